/* Pictures of why the laws hold. */
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

static AyPoint plus(AyPoint a, AyPoint b) {
  return (AyPoint){a.x + b.x, a.y + b.y};
}

static AyPoint minus(AyPoint a, AyPoint b) {
  return (AyPoint){a.x - b.x, a.y - b.y};
}

static AyPoint turned(AyPoint step, double angle) {
  return ay_point_polar((AyPoint){0}, hypot(step.x, step.y), atan2(step.y, step.x) + angle);
}

/* The part of `step` that lies along `way`. */
static AyPoint shadow(AyPoint step, AyPoint way) {
  return ay_point_mix((AyPoint){0}, way, (step.x * way.x + step.y * way.y) / (way.x * way.x + way.y * way.y));
}

AyPoint ay_angles_outwards(const AyTriangle *triangle, const AyPoint corners[3], int side) {
  const AyPoint from = corners[(side + 1) % 3], to = corners[(side + 2) % 3];
  const double sign = triangle->cross < 0 ? -1 : 1;
  return (AyPoint){sign * (from.y - to.y), sign * (to.x - from.x)};
}

static void path_parallelogram(cairo_t *cr, AyPoint at, AyPoint u, AyPoint v) {
  ay_path_polygon(cr, (const AyPoint[]){at, plus(at, u), plus(plus(at, u), v), plus(at, v)}, 4);
}

static void draw_striped(const AyFrame *frame, AyPoint at, AyPoint u, AyPoint v) {
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  path_parallelogram(frame->cr, at, u, v);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.8), colour,
                     0.1 * ay_frame_em(frame));
  path_parallelogram(frame->cr, at, u, v);
  ay_hatch(frame->cr, ay_colour_alpha(colour, 0.5), 0.5 * ay_frame_em(frame), -G_PI_4);
}

/* Euclid's way: a piece of one square is sheared, turned about its corner and sheared again, into the square
 * opposite `apex`. What is left of its own square, at the apex, is striped. */
static void move_piece(const AyFrame *frame, const AyPoint corners[3], int apex, int pivot, double t) {
  const AyTriangle *triangle = &((const AyAnglesState *)frame->position->state)->triangle;
  const int other = 3 - apex - pivot;
  const AyPoint at = corners[pivot], leg = minus(corners[apex], at), base = minus(corners[other], at);
  const AyPoint out = ay_angles_outwards(triangle, corners, other), cut = shadow(base, leg);
  const double quarter = copysign(G_PI_2, out.x * leg.y - out.y * leg.x) * ay_phase(t, 0.35, 0.65);
  const AyPoint u = ay_point_mix(turned(out, quarter), shadow(leg, base), ay_phase(t, 0.7, 1));
  const AyPoint v = turned(ay_point_mix(cut, base, ay_phase(t, 0, 0.3)), quarter);
  const AyColour colour = ay_colour(frame, ay_angles_series_role(other));
  path_parallelogram(frame->cr, at, out, cut);
  ay_fill(frame->cr, ay_colour_alpha(colour, 0.3));
  draw_striped(frame, corners[apex], out, minus(cut, leg));
  path_parallelogram(frame->cr, at, u, v);
  ay_fill_and_stroke(frame->cr,
                     ay_colour_alpha(ay_colour_mix(colour, ay_colour(frame, AY_ROLE_SURFACE), 0.45), 0.85),
                     colour, 0.12 * ay_frame_em(frame));
}

static void draw_cut_squares(const AyFrame *frame, const AyPoint corners[3], int apex) {
  const AyTriangle *triangle = &((const AyAnglesState *)frame->position->state)->triangle;
  for (int side = 0; side < 3; side++) {
    const AyPoint from = corners[(side + 1) % 3];
    path_parallelogram(frame->cr, from, minus(corners[(side + 2) % 3], from),
                       ay_angles_outwards(triangle, corners, side));
    ay_stroke(frame->cr, ay_colour(frame, ay_angles_series_role(side)), 0.12 * ay_frame_em(frame));
  }
  for (int i = 1; i <= 2; i++)
    move_piece(frame, corners, apex, (apex + i) % 3, CLAMP(2 * frame->story - (i - 1), 0, 1));
}

static void draw_shared_height(const AyFrame *frame, const AyPoint corners[3], int apex) {
  const AyPoint top = corners[apex], from = corners[(apex + 1) % 3];
  const AyPoint foot = plus(from, shadow(minus(top, from), minus(corners[(apex + 2) % 3], from))),
                height = minus(top, foot);
  const double turn = ay_phase(frame->story, 0.4, 0.6);
  draw_striped(frame, foot, height, ay_point_mix(turned(height, G_PI_2), turned(height, -G_PI_2), turn));
  for (int i = 1; i <= 2; i++) {
    const AyColour colour = ay_colour(frame, ay_angles_series_role((apex + i) % 3));
    ay_path_polygon(frame->cr, (const AyPoint[]){corners[(apex + i) % 3], foot, top}, 3);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(colour, 0.3), colour, 0.18 * ay_frame_em(frame));
  }
}

static void draw_wedge(const AyFrame *frame, AyPoint at, AyPoint one, AyPoint other, double radius,
                       int corner) {
  const double from = atan2(one.y, one.x), sweep = remainder(atan2(other.y, other.x) - from, AY_TURN);
  const AyColour colour = ay_colour(frame, ay_angles_series_role(corner));
  cairo_move_to(frame->cr, at.x, at.y);
  cairo_arc(frame->cr, at.x, at.y, radius, MIN(from, from + sweep), MAX(from, from + sweep));
  cairo_close_path(frame->cr);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(colour, 0.45), colour, 0.08 * ay_frame_em(frame));
}

/* Half a turn about the middle of a side carries a corner up beside the apex. */
static void draw_corners_in_line(const AyFrame *frame, const AyPoint corners[3], int apex) {
  double radius = G_MAXDOUBLE;
  for (int i = 0; i < 3; i++)
    radius = MIN(radius, 0.4 * ay_point_distance(corners[i], corners[(i + 1) % 3]));
  const AyPoint base = minus(corners[(apex + 1) % 3], corners[(apex + 2) % 3]);
  ay_path_line(frame->cr, minus(corners[apex], base), plus(corners[apex], base));
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.12 * ay_frame_em(frame));
  for (int i = 0; i < 3; i++) {
    const AyPoint one = minus(corners[(i + 1) % 3], corners[i]),
                  other = minus(corners[(i + 2) % 3], corners[i]);
    const AyPoint middle = ay_point_mix(corners[i], corners[apex], 0.5);
    const double angle = G_PI * ay_phase(frame->story, 0.1, 0.6);
    draw_wedge(frame, corners[i], one, other, radius, i);
    if (i != apex)
      draw_wedge(frame, plus(middle, turned(minus(corners[i], middle), angle)), turned(one, angle),
                 turned(other, angle), radius, i);
  }
}

/* The apex sinks onto the longest side, and the area goes with it. */
static void draw_squashing(const AyFrame *frame, const AyPoint corners[3], int apex) {
  const AyPoint from = corners[(apex + 1) % 3], to = corners[(apex + 2) % 3];
  const AyPoint foot = plus(from, shadow(minus(corners[apex], from), minus(to, from)));
  const AyPoint top = ay_point_mix(corners[apex], foot,
                                   ay_phase(frame->story, 0.1, 0.45) - ay_phase(frame->story, 0.6, 0.95));
  ay_path_polygon(frame->cr, (const AyPoint[]){from, to, top}, 3);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), 0.45));
  ay_draw_arrow(frame->cr, corners[apex], foot, 0, ay_colour(frame, AY_ROLE_WHY), 0.14 * ay_frame_em(frame));
}

void ay_angles_draw_proof(const AyFrame *frame, const AyPoint corners[3]) {
  static void (*const pictures[AY_LAW_COUNT])(const AyFrame *frame, const AyPoint corners[3],
                                              int apex) = {[AY_LAW_PYTHAGORAS] = draw_cut_squares,
                                                           [AY_LAW_TRIPLE_QUAD] = draw_squashing,
                                                           [AY_LAW_SPREAD] = draw_shared_height,
                                                           [AY_LAW_CROSS] = draw_cut_squares,
                                                           [AY_LAW_TRIPLE_SPREAD] = draw_corners_in_line};
  const AyAnglesState *self = frame->position->state;
  pictures[frame->step->subject](
      frame, corners, frame->step->subject == AY_LAW_CROSS ? self->corner : self->triangle.longest);
  ay_path_polygon(frame->cr, corners, 3);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_INK), 0.15 * ay_frame_em(frame));
}
