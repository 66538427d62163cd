/* One arrow for each well, added up for a listener who walks round the panel. */
#include "draw/controls.h"
#include "draw/layer.h"
#include "puzzles/diffuser/scene/chain.h"
#include "puzzles/diffuser/scene/editor.h"
#include "puzzles/diffuser/scene/fan.h"

#define LISTENER "listener"
#define DEGREE (G_PI / 180)
#define SNAP (1.5 * DEGREE)
#define NUDGE (3 * DEGREE)
#define SAME_DIRECTION (1e-3 * DEGREE)

enum {
  OUTLINE_RAYS = 181,
  MOST_MARKED_LOBES = 40 /* on each side */
};

typedef struct {
  AyEchoLayout echo_layout;
  AyRect chain, lobes;
} Layout;

static gboolean shows_lobes(const AyFrame *frame) {
  return frame->step ? frame->step->picture == AY_DIFFUSER_PICTURE_LOBES : (frame->show & AY_SHOW_WHY) != 0;
}

/* On the walk the listener goes to the far left, to the far right, and back to their place. */
static double shown_direction(const AyFrame *frame) {
  const double own = ay_diffuser_of(frame)->direction, t = frame->story;
  if (ay_frame_picture(frame) != AY_DIFFUSER_PICTURE_WALK || frame->pressed)
    return own;
  return own + (-G_PI_2 - own) * ay_phase(t, 0, 0.2) + G_PI * ay_phase(t, 0.2, 0.8) +
         (own - G_PI_2) * ay_phase(t, 0.8, 1);
}

static Layout lay_out(const AyFrame *frame) {
  Layout layout = {.chain = ay_diffuser_stage(frame)};
  const gboolean wide = ay_diffuser_is_wide(layout.chain);
  const AyRect echo_layout =
      ay_diffuser_split(frame, &layout.chain, wide ? AY_EDGE_LEFT : AY_EDGE_TOP, wide ? 0.52 : 0.56);
  layout.echo_layout = ay_echo_layout_new(frame, &ay_diffuser_of(frame)->panel, echo_layout, 0.42, TRUE);
  if (shows_lobes(frame))
    layout.lobes =
        ay_diffuser_split(frame, &layout.chain, wide ? AY_EDGE_BOTTOM : AY_EDGE_RIGHT, wide ? 0.42 : 0.5);
  return layout;
}

static AyPoint listener_at(const AyFrame *frame, const AyEchoLayout *echo_layout) {
  return ay_fan_point(echo_layout->centre, 0.94 * echo_layout->radius, shown_direction(frame));
}

/* All that stays while the depths change. */
typedef struct {
  Layout layout;
  double passed_limit;
  AyPanel undug; /* the wells that are not being dragged; it has none unless one is */
} Ground;

static Ground ground_of(const AyFrame *frame) {
  return (Ground){lay_out(frame), ay_diffuser_passed_limit(frame),
                  ay_wells_are_dragged(frame) ? ay_wells_undug(frame) : (AyPanel){0}};
}

static void draw_ground(const AyFrame *frame, gconstpointer value) {
  const Ground *ground = value;
  const Layout *layout = &ground->layout;
  ay_fan_draw_ground(frame, layout->echo_layout.centre, layout->echo_layout.radius);
  ay_echo_layout_draw_dials(frame, &layout->echo_layout);
  ay_draw_card(frame, layout->chain);
  if (layout->lobes.width > 0)
    ay_draw_card(frame, layout->lobes);
  ay_diffuser_draw_model_note(frame, ground->passed_limit);
  if (ground->undug.count > 0)
    ay_section_draw(frame, &layout->echo_layout.section, &ground->undug);
}

/* The outline is the arrows' own reach, so that it meets the dashed circle wherever the cards say that they
 * do. */
static void draw_reach(const AyFrame *frame, const AyEchoLayout *layout, const AyEcho *echo) {
  double reach[OUTLINE_RAYS], most = sqrt(echo->count);
  for (int i = 0; i < OUTLINE_RAYS; i++) {
    reach[i] = ay_echo_reach(echo, G_PI * i / (OUTLINE_RAYS - 1) - G_PI_2);
    most = MAX(most, reach[i]);
  }
  const double unit = 0.84 * layout->radius / most, width = MAX(1.5, layout->radius / 110);
  cairo_move_to(frame->cr, layout->centre.x, layout->centre.y);
  for (int i = 0; i < OUTLINE_RAYS; i++) {
    const AyPoint at = ay_fan_point(layout->centre, unit * reach[i], G_PI * i / (OUTLINE_RAYS - 1) - G_PI_2);
    cairo_line_to(frame->cr, at.x, at.y);
  }
  cairo_close_path(frame->cr);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_FIRST), 0.14),
                     ay_colour(frame, AY_ROLE_FIRST), width);
  if (!shows_lobes(frame))
    return;
  cairo_arc(frame->cr, layout->centre.x, layout->centre.y, unit * sqrt(echo->count), -G_PI, 0);
  for (int lobe = ay_echo_first_lobe(echo);
       lobe <= ay_echo_last_lobe(echo) && ay_echo_last_lobe(echo) <= MOST_MARKED_LOBES; lobe++)
    ay_path_line(frame->cr, layout->centre,
                 ay_fan_point(layout->centre, 0.94 * layout->radius, ay_echo_lobe_direction(echo, lobe)));
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.8 * width, 3 * width, 3 * width);
}

/* All that the depths change, and the listener's place does not. */
static void draw_panel(const AyFrame *frame, const Layout *layout, const AyPanel *shown, double hz) {
  const AyEchoLayout *echo_layout = &layout->echo_layout;
  AyEcho echo;
  ay_echo_init(&echo, shown, hz);

  ay_echo_layout_draw_title(frame, echo_layout, ay_recipe_name(shown->recipe));
  draw_reach(frame, echo_layout, &echo);
  const int last = ay_echo_last_lobe(&echo);
  for (int lobe = ay_echo_first_lobe(&echo); lobe <= last && last <= MOST_MARKED_LOBES; lobe++)
    ay_path_circle(
        frame->cr,
        ay_fan_point(echo_layout->centre, 0.94 * echo_layout->radius, ay_echo_lobe_direction(&echo, lobe)),
        MAX(1.5, echo_layout->radius / 60));
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  if (frame->pressed && ay_wells_are_dragged(frame))
    ay_wells_draw_dragged(frame, &echo_layout->section);
  else
    ay_section_draw(frame, &echo_layout->section, shown);
  if (shows_lobes(frame))
    ay_chain_draw_lobes(frame, layout->lobes, &echo);
}

/* All that stays while the listener moves. */
typedef struct {
  Ground ground;
  AyPanel panel;
  double hz;
} Backdrop;

static void draw_backdrop(const AyFrame *frame, gconstpointer value) {
  const Backdrop *backdrop = value;
  draw_ground(frame, &backdrop->ground);
  draw_panel(frame, &backdrop->ground.layout, &backdrop->panel, backdrop->hz);
}

static gboolean has_same_depths(const AyPanel *a, const AyPanel *b) {
  for (int n = 0; n < a->count; n++)
    if (a->steps[n] != b->steps[n])
      return FALSE;
  return TRUE;
}

static void draw(const AyFrame *frame) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  const Layout layout = lay_out(frame);
  const AyPanel shown = ay_diffuser_shown_panel(frame);
  const AyPoint listener = listener_at(frame, &layout.echo_layout);
  const double em = ay_frame_em(frame);
  const Backdrop backdrop = {ground_of(frame), shown, self->hz};
  AyFrame bare = ay_frame_bare(frame);
  bare.show = frame->show;
  bare.step = frame->step;
  if (ay_wells_are_dragged(frame) || !has_same_depths(&shown, &self->panel)) {
    AY_DRAW_LAYER_OF(bare, frame->area, draw_ground, backdrop.ground);
    draw_panel(frame, &layout, &shown, self->hz);
  } else {
    AY_DRAW_LAYER_OF(bare, frame->area, draw_backdrop, backdrop);
  }
  AyEcho echo;
  ay_echo_init(&echo, &shown, self->hz);
  ay_path_line(frame->cr, layout.echo_layout.centre, listener);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), MAX(1.5, em / 9));
  ay_echo_layout_draw_hands(frame, &layout.echo_layout, &echo, shown_direction(frame));
  ay_wells_draw_handles(frame, &layout.echo_layout.section, &shown);
  ay_path_circle(frame->cr, listener, 0.3 * em);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_HINT));
  ay_draw_handle(frame, LISTENER, listener, 0.55 * em);
  ay_chain_draw_card(frame, layout.chain, &echo, shown_direction(frame),
                     ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_WALK ? 1 : MIN(frame->story, frame->t));
}

/* The first lobe past `direction`, going right if `way` is 1 and left if it is -1; or NAN. */
static double lobe_past(const AyFrame *frame, double direction, int way) {
  AyEcho echo;
  ay_echo_init(&echo, &ay_diffuser_of(frame)->panel, ay_diffuser_of(frame)->hz);
  for (int lobe = ay_echo_first_lobe(&echo); lobe <= ay_echo_last_lobe(&echo); lobe++)
    if (ay_echo_lobe_direction(&echo, lobe) > way * direction + SAME_DIRECTION)
      return way * ay_echo_lobe_direction(&echo, lobe);
  return (double)NAN;
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Layout layout = lay_out(frame);
  if (!g_str_equal(id, LISTENER)) {
    ay_wells_drag(frame, &layout.echo_layout.section, id, from, action);
    return;
  }
  const double direction = atan2(frame->pointer.x - layout.echo_layout.centre.x,
                                 MAX(0, layout.echo_layout.centre.y - frame->pointer.y));
  const double lobe = lobe_past(frame, direction - SNAP, 1);
  ay_diffuser_turn_to(lobe < direction + SNAP ? lobe : DEGREE * round(2 * direction / DEGREE) / 2, action);
}

/* A few degrees, but never past a lobe. */
static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  if (!g_str_equal(id, LISTENER)) {
    ay_wells_nudge(frame, id, dx, dy, action);
    return;
  }
  const int way = dx + dy > 0 ? 1 : -1;
  const double direction = ay_diffuser_of(frame)->direction, lobe = lobe_past(frame, direction, way);
  ay_diffuser_turn_to(
      fabs(lobe - direction) < NUDGE ? lobe : DEGREE * round((direction + way * NUDGE) / DEGREE), action);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  const Layout layout = lay_out(frame);
  const double next = lobe_past(frame, self->direction, 1);
  AyEcho echo;
  ay_echo_init(&echo, &self->panel, self->hz);
  g_autofree char *angle = ay_diffuser_format_degrees(self->direction);
  g_autofree char *name = g_strdup_printf(_("listener at %s, where the arrows reach %.2f"), angle,
                                          ay_echo_reach(&echo, self->direction));
  g_auto(AyAction) onwards = {0};
  ay_diffuser_turn_to(isnan(next) ? lobe_past(frame, -G_PI, 1) : next, &onwards);
  ay_wells_add_targets(frame, &layout.echo_layout.section, targets);
  ay_targets_add(targets, &(AyTarget){LISTENER, name, AY_TARGET_HANDLE,
                                      ay_shape_circle(listener_at(frame, &layout.echo_layout),
                                                      MAX(AY_FINGER / 2, ay_frame_em(frame))),
                                      onwards});
  ay_targets_add_command(targets, "next-lobe", _("Next Lobe"), onwards);
  ay_diffuser_add_design_command(frame, targets);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const Layout layout = lay_out(frame);
  ay_echo_layout_add_parts(&layout.echo_layout, parts);
  ay_targets_add_part(parts, "chain", ay_rect_fit(layout.chain, 1));
}

const AyDiffuserView ay_diffuser_arrows_view = {
    draw,
    list_targets,
    drag,
    nudge,
    N_("Drag the listener. Dots mark the lobes, where a long wall sends its sound."),
    3,
    list_parts};
