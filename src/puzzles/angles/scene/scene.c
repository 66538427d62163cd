/* Hands each call to the chosen view. */
#include "draw/coarse.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

static const AyScene *view_of(const AyFrame *frame) {
  static const AyScene *const views[] = {&ay_triangle_view, &ay_turning_view, &ay_parallel_view};
  const AyAnglesView view = ((const AyAnglesState *)frame->position->state)->view;
  if (view == AY_ANGLES_TRIANGLE && frame->show & AY_SHOW_WHY && ay_angles_proof(frame->position).count > 0)
    return &ay_proof_view;
  return views[view];
}

static void draw(const AyFrame *frame) {
  ay_coarsen_while_moving(frame);
  view_of(frame)->draw(frame);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  view_of(frame)->targets(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  return view_of(frame)->prompt(frame);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  view_of(frame)->drag(frame, id, from, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  view_of(frame)->nudge(frame, id, dx, dy, action);
}

static double story_seconds(const AyFrame *frame) {
  return view_of(frame)->story_seconds ? view_of(frame)->story_seconds(frame) : 0;
}

/* A triangle with a square on each side. */
static void thumbnail(const AyFrame *frame) {
  static const AyPoint corners[] = {{28, 60}, {65, 60}, {38, 35}};
  for (int i = 0; i < 3; i++) {
    const AyPoint from = corners[(i + 1) % 3], to = corners[(i + 2) % 3],
                  out = {from.y - to.y, to.x - from.x};
    const AyPoint square[] = {from, to, {to.x + out.x, to.y + out.y}, {from.x + out.x, from.y + out.y}};
    ay_path_polygon(frame->cr, square, G_N_ELEMENTS(square));
    ay_fill(frame->cr, ay_material(frame, (const guint32[]){0xe2604a, 0x3f88e0, 0x35a874}[i]));
  }
  ay_path_polygon(frame->cr, corners, G_N_ELEMENTS(corners));
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0xffd766), ay_colour(frame, AY_ROLE_INK), 3);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  if (view_of(frame)->parts)
    view_of(frame)->parts(frame, parts);
}

const AyScene ay_angles_scene = {.draw = draw,
                                 .parts = list_parts,
                                 .targets = targets,
                                 .prompt = prompt,
                                 .thumbnail = thumbnail,
                                 .drag = drag,
                                 .nudge = nudge,
                                 .story_seconds = story_seconds};
