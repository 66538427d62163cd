#include "puzzles/coins/scene/why.h"

#include "draw/shapes.h"
#include "puzzles/coins/scene/aim.h"
#include "puzzles/coins/solver/values.h"

enum {
  MOST_OUTLINED = 60 /* coins on a tracing; more are plain discs, which are quicker to draw */
};

static void path_coins(cairo_t *cr, const AyCoinsView *view, const GArray *coins, double radius) {
  for (guint i = 0; i < coins->len; i++)
    ay_path_circle(cr, ay_coins_to_canvas(view, ay_coins_nth(coins, i)), radius);
}

/* All that is more than a radius from the edge is shaded and outlined, and then the wood is painted back
 * round the coins. This leaves just the outline of the room, with no need to work it out. */
void ay_coins_draw_room(const AyFrame *frame, const AyCoinsView *view) {
  cairo_t *cr = frame->cr;
  const GArray *coins = ay_coins_shown_layout(frame)->coins;
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  const double width = ay_coins_line_width(view);
  if (!((const AyCoinsState *)frame->position->state)->room_left)
    return;
  AyCoinsView whole = *view;
  whole.table.shape = view->table.shape == AY_COINS_HOLE ? AY_COINS_SQUARE : view->table.shape;
  cairo_save(cr);
  ay_coins_path_table(cr, &whole, view->coin);
  cairo_clip(cr);
  ay_coins_path_table(cr, view, view->coin);
  cairo_clip_preserve(cr);
  ay_source(cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.8));
  cairo_fill_preserve(cr);
  ay_hatch(cr, ay_colour_alpha(colour, 0.35), 5 * width, -G_PI_4);
  ay_coins_path_table(cr, view, view->coin);
  path_coins(cr, view, coins, 2 * view->coin);
  ay_stroke(cr, colour, 1.6 * width);
  cairo_restore(cr);

  cairo_save(cr);
  ay_coins_path_table(cr, view, view->coin / 2);
  cairo_clip(cr);
  path_coins(cr, view, coins, 2 * view->coin);
  cairo_clip(cr);
  ay_coins_paint_wood(frame, view);
  cairo_restore(cr);
}

static gboolean is_single(const AyCoinsArrangement *arrangement, AyCoinsSpot coin) {
  for (guint i = 0; i < arrangement->single->len; i++)
    if (ay_coins_same(ay_coins_nth(arrangement->single, i), coin))
      return TRUE;
  return FALSE;
}

void ay_coins_draw_twins(const AyFrame *frame, const AyCoinsView *view) {
  cairo_t *cr = frame->cr;
  const AyCoinsArrangement *arrangement = ay_coins_shown_layout(frame);
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  const double width = ay_coins_line_width(view);
  for (guint i = 0; i < arrangement->coins->len; i++)
    if (!is_single(arrangement, ay_coins_nth(arrangement->coins, i)))
      ay_path_line(cr, view->centre, ay_coins_to_canvas(view, ay_coins_nth(arrangement->coins, i)));
  ay_stroke(cr, ay_colour_alpha(colour, 0.85), MIN(1.3 * width, view->coin / 12));
  if (arrangement->single->len == 1) {
    const AyCoinsSpot coin = ay_coins_nth(arrangement->single, 0);
    const AyPoint twin = ay_coins_to_canvas(view, ay_coins_twin(coin));
    ay_path_line(cr, ay_coins_to_canvas(view, coin), twin);
    ay_stroke_dashed(cr, colour, 1.3 * width, 3 * width, 3.5 * width);
    ay_coins_draw_ghost(frame, twin, view->coin, colour,
                        !ay_coins_room_has(arrangement->room, ay_coins_twin(coin)));
  }
  ay_path_circle(cr, view->centre, 3 * width);
  ay_fill_and_stroke(cr, ay_colour(frame, AY_ROLE_SURFACE), colour, 1.3 * width);
}

void ay_coins_draw_tracing(const AyFrame *frame, const AyCoinsView *view, const GArray *coins, guint count,
                           double turned, double shown) {
  cairo_t *cr = frame->cr;
  const double width = ay_coins_line_width(view);
  const AyColour colour = ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), shown);
  if (shown <= 0)
    return;
  cairo_save(cr);
  cairo_rectangle(cr, frame->area.x, frame->area.y, frame->area.width, frame->area.height);
  cairo_clip(cr);
  cairo_translate(cr, view->centre.x, view->centre.y);
  cairo_rotate(cr, G_PI * turned);
  cairo_translate(cr, -view->centre.x, -view->centre.y);
  ay_coins_path_table(cr, view, 0);
  ay_fill_and_stroke(cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.2 * shown), colour, 3 * width);
  for (guint i = 0; i < count; i++) {
    ay_path_circle(cr, ay_coins_to_canvas(view, ay_coins_nth(coins, i)), view->coin);
    if (count > MOST_OUTLINED)
      ay_fill(cr, ay_colour_alpha(colour, 0.55));
    else
      ay_stroke(cr, colour, MIN(4 * width, view->coin / 4));
  }
  cairo_restore(cr);
}

const AyCoinsState *ay_coins_find_failure(const AyFrame *frame) {
  const AyCoinsState *state = frame->position->state;
  for (int back = 0; state && back < 2; back++, state = state->previous)
    if (ay_coins_reply_fails(frame->position->params, state))
      return state;
  return NULL;
}

static AyPoint failed_reply(const AyFrame *frame, const AyCoinsView *view, const AyCoinsState *failure) {
  return ay_coins_to_canvas(
      view, ay_coins_copy(ay_coins_next_player(frame->position->params, failure), failure->coin));
}

void ay_coins_draw_copy_line(const AyFrame *frame, const AyCoinsView *view, const AyCoinsState *failure) {
  const double width = ay_coins_line_width(view);
  if (ay_coins_next_player(frame->position->params, failure) == AY_COINS_LINE)
    ay_path_line(frame->cr, (AyPoint){view->centre.x, view->box.y},
                 (AyPoint){view->centre.x, view->box.y + view->box.height});
  else
    ay_path_line(frame->cr, ay_coins_to_canvas(view, failure->coin), failed_reply(frame, view, failure));
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), width, 5 * width, 4 * width);
}

void ay_coins_draw_failure(const AyFrame *frame, const AyCoinsView *view, const AyCoinsState *failure) {
  ay_coins_draw_ghost(frame, failed_reply(frame, view, failure), view->coin, ay_colour(frame, AY_ROLE_INK),
                      TRUE);
}
