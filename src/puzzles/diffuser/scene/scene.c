/* Hands each of the scene's jobs to the chosen view. */
#include "draw/scene.h"
#include "draw/coarse.h"
#include "puzzles/diffuser/scene/section.h"

#define WALK_SECONDS 8.0
#define BARE_ASPECT 1.8

/* The panel alone, for an exercise. */
static void draw_bare(const AyFrame *frame) {
  const AyPanel *panel = &((const AyDiffuserState *)frame->position->state)->panel;
  const AySection section =
      ay_section_new(panel, ay_rect_fit(ay_rect_inset(frame->area, ay_frame_em(frame)), BARE_ASPECT));
  ay_section_draw(frame, &section, panel);
}

static const AyDiffuserView *view_of(const AyFrame *frame) {
  static const AyDiffuserView *const views[] = {
      [AY_DIFFUSER_ECHO] = &ay_diffuser_echo_view,       [AY_DIFFUSER_SWEEP] = &ay_diffuser_sweep_view,
      [AY_DIFFUSER_ARROWS] = &ay_diffuser_arrows_view,   [AY_DIFFUSER_COMPARE] = &ay_diffuser_compare_view,
      [AY_DIFFUSER_DRAWING] = &ay_diffuser_drawing_view,
  };
  static const AyDiffuserView bare = {draw_bare,
                                      .prompt = N_("The numbers are hidden, for you to work out.")};
  if (!ay_params_flag(frame->position->params, "numbers") && !(frame->show & AY_SHOW_SOLVED))
    return &bare;
  if (ay_diffuser_of(frame)->shows_parts && !ay_frame_picture(frame))
    return &ay_diffuser_parts_view;
  if (ay_params_flag(frame->position->params, "cable"))
    return &ay_diffuser_cable_view;
  if (ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_COMPLETED)
    return &ay_diffuser_square_view;
  if (ay_frame_picture(frame) >= AY_DIFFUSER_PICTURE_SQUARES)
    return &ay_diffuser_dials_view;
  return views[ay_frame_picture(frame) ? AY_DIFFUSER_ARROWS
                                       : ay_params_choice(frame->position->params, "view")];
}

static void draw(const AyFrame *frame) {
  ay_coarsen_while_moving(frame);
  view_of(frame)->draw(frame);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  if (view_of(frame)->targets)
    view_of(frame)->targets(frame, targets);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  if (view_of(frame)->drag)
    view_of(frame)->drag(frame, id, from, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  if (view_of(frame)->nudge)
    view_of(frame)->nudge(frame, id, dx, dy, action);
}

static char *prompt(const AyFrame *frame) {
  return g_strdup(_(view_of(frame)->prompt));
}

static double story_seconds(const AyFrame *frame) {
  return ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_WALK ? WALK_SECONDS : view_of(frame)->story_seconds;
}

static void thumbnail(const AyFrame *frame) {
  static const AyPanel panel = {.prime = 5, .count = 5, .steps = {1, 4, 2, 3, 0}};
  const AySection section = ay_section_new(&panel, (AyRect){10, 56, 80, 36});
  ay_section_draw(frame, &section, &panel);
  for (int crest = 1; crest <= 3; crest++) {
    cairo_arc(frame->cr, 50, 58, 4 + 14.5 * crest, -0.84 * G_PI, -0.16 * G_PI);
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_SECOND), 6.5);
  }
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  if (view_of(frame)->parts)
    view_of(frame)->parts(frame, parts);
  else
    ay_targets_add_part(parts, "stage", ay_diffuser_stage(frame));
}

const AyScene ay_diffuser_scene = {.draw = draw,
                                   .parts = list_parts,
                                   .targets = list_targets,
                                   .prompt = prompt,
                                   .thumbnail = thumbnail,
                                   .drag = drag,
                                   .nudge = nudge,
                                   .story_seconds = story_seconds};
