#include "puzzles/coins/scene/swing.h"

#include "draw/shapes.h"

enum {
  POINTS = 48
};

/* Where a circle would leave the picture, as on the strip, the way bends in. */
AyPoint ay_coins_swing(const AyFrame *frame, const AyCoinsView *view, AyPoint from, double t) {
  const double reach = ay_point_distance(from, view->centre);
  const double room = MIN(frame->area.width, frame->area.height) / 2 - view->coin;
  const double start = atan2(from.y - view->centre.y, from.x - view->centre.x);
  return ay_point_polar(view->centre, ay_mix(reach, CLAMP(room, 0, reach), sin(G_PI * t)), start + G_PI * t);
}

void ay_coins_draw_swing(const AyFrame *frame, const AyCoinsView *view, AyPoint from, double t,
                         double shown) {
  const AyColour colour = ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), 0.8 * shown);
  const double width = 1.3 * ay_coins_line_width(view);
  const double length = MAX(1, G_PI * ay_point_distance(from, view->centre));
  const double tip = t - (view->coin + 2 * width) / length, neck = tip - 12 * width / length;
  ay_path_line(frame->cr, from, view->centre);
  cairo_line_to(frame->cr, ay_coins_swing(frame, view, from, t).x, ay_coins_swing(frame, view, from, t).y);
  ay_stroke(frame->cr, colour, width);
  if (neck <= 0)
    return;
  for (int i = 0; i <= POINTS; i++) {
    const AyPoint at = ay_coins_swing(frame, view, from, neck * i / POINTS);
    cairo_line_to(frame->cr, at.x, at.y);
  }
  ay_stroke_dashed(frame->cr, colour, 2.2 * width, 0, 5 * width);
  ay_draw_arrow(frame->cr, ay_coins_swing(frame, view, from, neck - 10 * width / length),
                ay_coins_swing(frame, view, from, tip), 0, colour, 2.4 * width);
}
