/* Hands each call to the rope itself, or to Why. */
#include "puzzles/rope/scene/explore.h"
#include "puzzles/rope/scene/orbit.h"
#include "puzzles/rope/scene/why.h"

static const AyScene *scene_of(const AyFrame *frame) {
  const AyRopeState *state = frame->position->state;
  return frame->show & AY_SHOW_WHY && state->extra > 0 ? &ay_rope_why_scene : &ay_rope_explore_scene;
}

static void draw(const AyFrame *frame) {
  scene_of(frame)->draw(frame);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  scene_of(frame)->parts(frame, parts);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  scene_of(frame)->targets(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  return ay_rope_explore_scene.prompt(frame);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  scene_of(frame)->drag(frame, id, from, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  scene_of(frame)->nudge(frame, id, dx, dy, action);
}

static double story_seconds(const AyFrame *frame) {
  return scene_of(frame)->story_seconds(frame);
}

static void thumbnail(const AyFrame *frame) {
  static const AyRopeState earth = {.radius = 1, .body = AY_BODY_EARTH};
  const AyRopeLayout layout = {.state = &earth};
  AyRopeOrbit orbit = {
      ay_rope_globe((AyPoint){AY_THUMBNAIL_SIZE / 2, AY_THUMBNAIL_SIZE / 2}, 0.4 * AY_THUMBNAIL_SIZE),
      .cord = 0.1 * AY_THUMBNAIL_SIZE};
  ay_rope_draw_far_side(frame, &layout, &orbit);
  ay_rope_draw_globe(frame, &orbit.globe, AY_BODY_EARTH);
  ay_rope_draw_ring(frame, &layout, &orbit);
}

const AyScene ay_rope_scene = {.draw = draw,
                               .parts = list_parts,
                               .targets = list_targets,
                               .prompt = prompt,
                               .thumbnail = thumbnail,
                               .drag = drag,
                               .nudge = nudge,
                               .story_seconds = story_seconds};
