#include "puzzles/rope/scene/why.h"

#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/layer.h"
#include "puzzles/rope/scene/settings.h"
#include "puzzles/rope/scene/slopes.h"
#include "puzzles/rope/scene/unrolling.h"
#include "puzzles/rope/scene/wedges.h"

#define KNOB "knob"
#define DRAG_PER_DECADE 0.12 /* of the stage's shorter side */
#define NUDGE 0.1            /* of a track */

static const struct {
  void (*draw)(const AyFrame *frame, const AyRopeStage *stage);
  AyRopeGrip (*grip)(const AyRopeStage *stage);
  double seconds;
} pictures[] = {
    [AY_ROPE_PICTURE_SIDES] = {ay_rope_draw_wedges, ay_rope_wedges_grip, 3.5},
    [AY_ROPE_PICTURE_WEDGES] = {ay_rope_draw_wedges, ay_rope_wedges_grip, 7},
    [AY_ROPE_PICTURE_MORE_SIDES] = {ay_rope_draw_wedges, ay_rope_wedges_grip, 8},
    [AY_ROPE_PICTURE_POINT] = {ay_rope_draw_wedges, ay_rope_wedges_grip, 5},
    [AY_ROPE_PICTURE_UNROLLED] = {ay_rope_draw_unrolling, ay_rope_unrolling_grip, 7},
    [AY_ROPE_PICTURE_MEASURED] = {ay_rope_draw_measuring, NULL, 7},
    [AY_ROPE_PICTURE_SLOPES] = {ay_rope_draw_slopes, ay_rope_slopes_grip, 3.5},
    [AY_ROPE_PICTURE_TIPS] = {ay_rope_draw_slopes, ay_rope_slopes_grip, 5},
    [AY_ROPE_PICTURE_HALVED] = {ay_rope_draw_slopes, NULL, 5},
    [AY_ROPE_PICTURE_PEAK] = {ay_rope_draw_slopes, ay_rope_slopes_grip, 10},
};

static AyRopeGrip grip_of(const AyRopeStage *stage) {
  return pictures[stage->picture].grip ? pictures[stage->picture].grip(stage) : (AyRopeGrip){AY_GRIP_NONE};
}

typedef struct {
  AyRect sky;
  AyRopeDome dome;
} Backdrop;

static void draw_backdrop(const AyFrame *frame, gconstpointer value) {
  const Backdrop *backdrop = value;
  ay_rope_draw_night(frame, backdrop->sky);
  if (backdrop->dome.radius > 0)
    ay_rope_draw_dome(frame, &backdrop->dome, backdrop->sky);
}

static void draw(const AyFrame *frame) {
  const AyRopeStage stage = ay_rope_stage(frame);
  const AyRopeGrip grip = grip_of(&stage);
  const Backdrop backdrop = {stage.sky, stage.state->pulled ? ay_rope_dome(&stage) : (AyRopeDome){0}};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_backdrop, backdrop);
  ay_coarsen_while_moving(frame);
  pictures[stage.picture].draw(frame, &stage);
  if (grip.kind != AY_GRIP_NONE && stage.t >= 1)
    ay_draw_handle(frame, KNOB, grip.at, 0.5 * stage.em);
}

/* How far along the track a point lies, which may be outside 0 to 1. */
static double share_at(const AyRopeGrip *grip, AyPoint point) {
  const AyPoint way = {grip->most.x - grip->least.x, grip->most.y - grip->least.y};
  const double along = (point.x - grip->least.x) * way.x + (point.y - grip->least.y) * way.y;
  return along / MAX(1, way.x * way.x + way.y * way.y);
}

static char *name_grip(const AyRopeStage *stage, const AyRopeGrip *grip) {
  g_autofree char *extra = ay_length_format(stage->state->extra, 4);
  const int percent = (int)lround(100 * share_at(grip, grip->at));
  if (grip->kind == AY_GRIP_EXTRA)
    return g_strdup_printf(_("The rope, %s longer"), extra);
  return g_strdup_printf(grip->kind == AY_GRIP_SIZE ? _("The planet, at %d%% of its size")
                                                    : _("The peak, at %d%% of its height"),
                         percent);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyRopeStage stage = ay_rope_stage(frame);
  const AyRopeGrip grip = grip_of(&stage);
  if (grip.kind == AY_GRIP_NONE)
    return;
  g_autofree char *name = name_grip(&stage, &grip);
  ay_targets_add(targets, &(AyTarget){KNOB, name, AY_TARGET_HANDLE, ay_shape_circle(grip.at, AY_FINGER / 2)});
}

static void hold(double share, AyAction *action) {
  const AyRopeHold held = {CLAMP(share, 0, 1)};
  ay_action_set(action, (AyAction){.draft = AY_DRAFT(AyRopeHold, held)});
}

/* Some is always left, since without it there would be nothing to explain. */
static void set_extra(const AyRopeState *state, double extra, AyAction *action) {
  g_autofree char *set = ay_rope_set_extra(state, MAX(extra, AY_ROPE_LEAST_EXTRA));
  ay_action_set(action, (AyAction){.set = set});
}

/* Knobs are where the story leaves them. */
static AyRopeStage stage_at_rest(const AyFrame *frame) {
  const AyFrame settled = ay_frame_settled(frame);
  return ay_rope_stage(&settled);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyRopeStage stage = stage_at_rest(frame);
  const AyRopeGrip grip = grip_of(&stage);
  const double moved = share_at(&grip, frame->pointer) - share_at(&grip, from);
  const double decades = moved * ay_point_distance(grip.least, grip.most) /
                         (DRAG_PER_DECADE * MIN(stage.box.width, stage.box.height));
  if (grip.kind == AY_GRIP_EXTRA)
    set_extra(stage.state, stage.state->extra * pow(10, decades), action);
  else
    hold(share_at(&grip, frame->pointer), action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyRopeStage stage = stage_at_rest(frame);
  const AyRopeGrip grip = grip_of(&stage);
  if (grip.kind == AY_GRIP_EXTRA)
    set_extra(stage.state, ay_rope_nudged_extra(stage.state, dx - dy), action);
  else
    hold(share_at(&grip, grip.at) + NUDGE * (dx - dy), action);
}

static double story_seconds(const AyFrame *frame) {
  return pictures[ay_rope_stage(frame).picture].seconds;
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  ay_targets_add_part(parts, "stage", ay_rope_stage(frame).box);
}

const AyScene ay_rope_why_scene = {.draw = draw,
                                   .parts = list_parts,
                                   .targets = list_targets,
                                   .drag = drag,
                                   .nudge = nudge,
                                   .story_seconds = story_seconds};
