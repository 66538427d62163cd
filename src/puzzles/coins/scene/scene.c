#include "draw/scene.h"
#include "core/opponent.h"
#include "draw/badge.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/coins/scene/aim.h"
#include "puzzles/coins/scene/counting.h"
#include "puzzles/coins/scene/mirror.h"
#include "puzzles/coins/scene/sample.h"
#include "puzzles/coins/scene/swing.h"
#include "puzzles/coins/scene/why.h"
#include "puzzles/coins/solver/reason.h"
#include "puzzles/coins/solver/values.h"

#define STORY_SECONDS 3.5

static void draw_gaps(const AyFrame *frame, const AyCoinsView *view) {
  const GArray *gaps = ay_coins_gaps(frame);
  const double radius = MAX(0.3 * view->coin, 5);
  const AyColour colour = ay_colour(frame, AY_ROLE_HINT);
  for (guint i = 0; i < gaps->len; i++) {
    const AyPoint at = ay_coins_to_canvas(view, ay_coins_nth(gaps, i));
    ay_path_circle(frame->cr, at, radius);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_HINT_TINT), 0.6), colour,
                       radius / 5);
    ay_path_circle(frame->cr, at, radius / 4);
    ay_fill(frame->cr, colour);
  }
}

static gboolean shows_twins(const AyFrame *frame) {
  const AyIdea idea = frame->analysis ? frame->analysis->stand.idea : AY_IDEA_NONE;
  return frame->show & AY_SHOW_WHY && !ay_frame_picture(frame) &&
         !ay_position_is_over(frame->position, NULL) && (idea == AY_IDEA_NONE || idea == AY_IDEA_TWINS);
}

/* Everything but the last coin, which may be on its way. */
static void draw_still(const AyFrame *frame) {
  const AyCoinsView view = ay_coins_view(frame);
  const AyCoinsState *state = frame->position->state;
  const AyCoinsState *failure = ay_coins_find_failure(frame);
  ay_coins_draw_table(frame, &view);
  if (ay_frame_picture(frame) != AY_COINS_PICTURE_WHAT_IS_LEFT)
    ay_coins_draw_piles(frame, &view, state->room_left);
  if (frame->show & AY_SHOW_WHY && view.table.shape != AY_COINS_STRIP)
    ay_coins_draw_room(frame, &view);
  if (shows_twins(frame))
    ay_coins_draw_twins(frame, &view);
  if (failure)
    ay_coins_draw_copy_line(frame, &view, failure);
  if (!ay_frame_picture(frame) && (frame->interactive || frame->show & AY_SHOW_WHY))
    draw_gaps(frame, &view);
  for (state = state->previous; state && state->count > 0; state = state->previous)
    ay_coins_draw_coin(frame, ay_coins_to_canvas(&view, state->coin), view.coin, state->count, 0);
}

/* A copy travels from the coin that it copies. Any other coin is set down from above. */
static void draw_last_coin(const AyFrame *frame, const AyCoinsView *view) {
  const AyCoinsState *state = frame->position->state, *before = state->previous;
  const AyPoint from = ay_coins_to_canvas(view, before->coin);
  const double t = ay_frame_is_moving(frame) ? ay_phase(frame->t, 0, 1) : 1;
  const gboolean answers = t < 1 && before->count > 0;
  AyPoint at = ay_coins_to_canvas(view, state->coin);
  double lift = sin(G_PI * t);
  if (answers && ay_coins_same(state->coin, ay_coins_twin(before->coin))) {
    at = ay_coins_swing(frame, view, from, t);
    ay_coins_draw_swing(frame, view, from, t, 1 - ay_phase(t, 0.9, 1));
  } else if (answers && ay_coins_same(state->coin, ay_coins_reflect(before->coin))) {
    at = ay_point_mix(from, at, t);
  } else {
    lift = 1 - t;
  }
  ay_coins_draw_coin(frame, at, view->coin, state->count, lift);
}

static void draw_advice(const AyFrame *frame, const AyCoinsView *view) {
  const char *best = frame->analysis ? ay_analysis_best(frame->analysis) : NULL;
  const AyMoveValue *move = best ? ay_frame_move_value(frame, best) : NULL;
  AyCoinsSpot spot;
  if (move && view->table.shape != AY_COINS_STRIP && ay_coins_spot_parse(best, &spot, NULL)) {
    ay_coins_draw_ghost(frame, ay_coins_to_canvas(view, spot), view->coin, ay_colour(frame, AY_ROLE_WIN),
                        FALSE);
    ay_draw_badge_dot(frame, ay_coins_to_canvas(view, spot),
                      CLAMP(0.75 * view->coin, 14, 2.5 * ay_frame_em(frame)), move);
  }
  if (frame->hint && ay_coins_spot_parse(frame->hint, &spot, NULL))
    ay_draw_hint_ring(frame, ay_coins_to_canvas(view, spot), view->coin);
}

static void draw_cursor(const AyFrame *frame, AyPoint at) {
  const double em = ay_frame_em(frame);
  for (int arm = 0; arm < 4; arm++)
    ay_path_line(frame->cr, ay_point_polar(at, 0.2 * em, arm * G_PI_2),
                 ay_point_polar(at, 0.55 * em, arm * G_PI_2));
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), 0.13 * em);
}

static void draw_preview(const AyFrame *frame, const AyCoinsView *view) {
  const AyCoinsState *state = frame->position->state;
  const AySide mover = ay_position_to_move(frame->position);
  AyCoinsSpot spot;
  if (!frame->interactive || !state->room_left || !ay_player_is_person(frame->position->params, mover) ||
      !ay_coins_aim(frame, &spot))
    return;
  /* During Why an outline would pass for part of the argument, so it waits for a press. The arrow keys still
   * need to show where they are. */
  if (frame->show & AY_SHOW_WHY && g_strcmp0(frame->pressed, AY_COINS_TABLE_ID) != 0) {
    if (!frame->pressed)
      draw_cursor(frame, ay_coins_to_canvas(view, spot));
    return;
  }
  const gboolean legal = ay_coins_is_legal(state, spot, NULL);
  ay_coins_draw_ghost(frame, ay_coins_to_canvas(view, spot), view->coin,
                      legal ? ay_side_colour(frame, mover) : ay_colour(frame, AY_ROLE_INK), !legal);
}

static double story_seconds(const AyFrame *frame) {
  if (ay_coins_shows_mirror(frame))
    return ay_coins_mirror_seconds(frame);
  return frame->show & AY_SHOW_WHY ? STORY_SECONDS : 0;
}

static void draw_position(const AyFrame *frame, const AyCoinsView *view) {
  const AyCoinsState *state = frame->position->state;
  const AyCoinsState *failure = ay_coins_find_failure(frame);
  ay_draw_layer(ay_frame_settled(frame), frame->area, draw_still);
  if (state->count > 0)
    draw_last_coin(frame, view);
  if (failure)
    ay_coins_draw_failure(frame, view, failure);
  ay_coins_draw_counting(frame, view);
  if (shows_twins(frame))
    ay_coins_draw_tracing(frame, view, ay_coins_shown_layout(frame)->coins, state->count,
                          ay_phase(frame->story, 0.1, 0.72),
                          ay_phase(frame->story, 0, 0.1) - ay_phase(frame->story, 0.88, 1));
}

static void draw(const AyFrame *frame) {
  const AyCoinsView view = ay_coins_view(frame);
  if (ay_coins_shows_mirror(frame))
    ay_coins_draw_mirror(frame, &view);
  else
    draw_position(frame, &view);
  draw_advice(frame, &view);
  draw_preview(frame, &view);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  ay_coins_targets(frame, targets);
  ay_coins_add_tried_coin(frame, targets);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  if (g_str_equal(id, AY_COINS_TRIED_ID))
    ay_coins_drag_tried_coin(frame, action);
  else
    ay_coins_drop(frame, id, from, action);
}

static char *prompt(const AyFrame *frame) {
  const gboolean red = ay_position_to_move(frame->position) == AY_SIDE_FIRST;
  if (ay_coins_gaps(frame)->len)
    return g_strdup(red ? _("Red to move: the rings mark the last gaps.")
                        : _("Blue to move: the rings mark the last gaps."));
  if (frame->show & AY_SHOW_WHY)
    return g_strdup(red ? _("Red to move: a coin fits wherever its centre is on the shading.")
                        : _("Blue to move: a coin fits wherever its centre is on the shading."));
  return g_strdup(red ? _("Red to move: put a coin on the table, touching no other.")
                      : _("Blue to move: put a coin on the table, touching no other."));
}

static void thumbnail(const AyFrame *frame) {
  static const AyPoint coins[] = {{31, 33}, {69, 38}, {44, 69}};
  ay_path_rounded(frame->cr, (AyRect){7, 7, 86, 86}, 9);
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0xecce9b), ay_material(frame, 0xa06c38), 5);
  for (gsize i = 0; i < G_N_ELEMENTS(coins); i++)
    ay_coins_draw_blank(frame, coins[i], 16.5, i % 2, 0);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  ay_targets_add_part(parts, "table", ay_coins_view(frame).box);
}

const AyScene ay_coins_scene = {
    .draw = draw,
    .parts = list_parts,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = thumbnail,
    .drag = drag,
    .nudge = ay_coins_nudge_tried_coin,
    .story_seconds = story_seconds,
};
