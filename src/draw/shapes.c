#include "draw/shapes.h"

#include "draw/coarse.h"

#define ARROW_HEAD_LENGTH 3.6 /* in line widths */
#define ARROW_HEAD_ANGLE 0.46
#define SHADOW_ALPHA 0.18

enum {
  SHADOW_STEPS = 4
};

void ay_source(cairo_t *cr, AyColour colour) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static void use_gradient(cairo_t *cr, cairo_pattern_t *pattern, AyColour first, AyColour last) {
  cairo_pattern_add_color_stop_rgba(pattern, 0, first.red, first.green, first.blue, first.alpha);
  cairo_pattern_add_color_stop_rgba(pattern, 1, last.red, last.green, last.blue, last.alpha);
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
}

void ay_source_linear(cairo_t *cr, AyPoint from, AyColour first, AyPoint to, AyColour last) {
  use_gradient(cr, cairo_pattern_create_linear(from.x, from.y, to.x, to.y), first, last);
}

void ay_source_ball(cairo_t *cr, AyPoint centre, double radius, AyColour lit, AyColour shaded) {
  const AyPoint light = {centre.x - 0.35 * radius, centre.y - 0.4 * radius};
  use_gradient(cr, cairo_pattern_create_radial(light.x, light.y, 0, centre.x, centre.y, radius), lit, shaded);
}

void ay_fill(cairo_t *cr, AyColour colour) {
  ay_source(cr, colour);
  cairo_fill(cr);
}

void ay_stroke(cairo_t *cr, AyColour colour, double width) {
  ay_source(cr, colour);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

void ay_stroke_dashed(cairo_t *cr, AyColour colour, double width, double dash, double gap) {
  cairo_set_dash(cr, (const double[]){MAX(dash, 0), MAX(gap, 1)}, 2, 0);
  ay_stroke(cr, colour, width);
  cairo_set_dash(cr, NULL, 0, 0);
}

void ay_fill_and_stroke(cairo_t *cr, AyColour fill, AyColour line, double width) {
  ay_source(cr, fill);
  cairo_fill_preserve(cr);
  ay_stroke(cr, line, width);
}

void ay_hatch(cairo_t *cr, AyColour colour, double spacing, double angle) {
  double left, top, right, bottom;
  cairo_save(cr);
  cairo_clip(cr);
  cairo_rotate(cr, angle);
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  spacing = MAX(spacing, 3);
  for (int i = (int)floor(top / spacing); i * spacing < bottom; i++)
    ay_path_line(cr, (AyPoint){left, i * spacing}, (AyPoint){right, i * spacing});
  ay_stroke(cr, colour, spacing / 6);
  cairo_restore(cr);
}

void ay_path_line(cairo_t *cr, AyPoint from, AyPoint to) {
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
}

void ay_path_circle(cairo_t *cr, AyPoint centre, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, AY_TURN);
}

void ay_path_rounded(cairo_t *cr, AyRect rect, double radius) {
  radius = MIN(radius, MIN(rect.width, rect.height) / 2);
  const AyRect inner = ay_rect_inset(rect, radius);
  cairo_new_sub_path(cr);
  cairo_arc(cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc(cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc(cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

void ay_path_polygon(cairo_t *cr, const AyPoint *corners, int count) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < count; i++)
    cairo_line_to(cr, corners[i].x, corners[i].y);
  cairo_close_path(cr);
}

void ay_draw_arrow(cairo_t *cr, AyPoint from, AyPoint to, double bend, AyColour colour, double width) {
  const AyPoint middle = ay_point_mix(from, to, 0.5);
  const AyPoint control = {middle.x + 2 * bend * (to.y - from.y), middle.y - 2 * bend * (to.x - from.x)};
  const double back = atan2(control.y - to.y, control.x - to.x);
  const double head = MIN(ARROW_HEAD_LENGTH * width, ay_point_distance(from, to) / 2);
  const AyPoint neck = ay_point_polar(to, 0.75 * head, back);
  const AyPoint a = ay_point_mix(from, control, 2.0 / 3), b = ay_point_mix(neck, control, 2.0 / 3);
  cairo_move_to(cr, from.x, from.y);
  cairo_curve_to(cr, a.x, a.y, b.x, b.y, neck.x, neck.y);
  ay_stroke(cr, colour, width);
  const AyPoint tip[] = {to, ay_point_polar(to, head, back - ARROW_HEAD_ANGLE),
                         ay_point_polar(to, head, back + ARROW_HEAD_ANGLE)};
  ay_path_polygon(cr, tip, G_N_ELEMENTS(tip));
  cairo_fill(cr);
}

void ay_draw_dimension(cairo_t *cr, AyPoint from, AyPoint to, AyColour colour, double width) {
  const double across = atan2(to.y - from.y, to.x - from.x) + G_PI_2, tick = 3 * width;
  ay_path_line(cr, from, to);
  ay_path_line(cr, ay_point_polar(from, tick, across), ay_point_polar(from, -tick, across));
  ay_path_line(cr, ay_point_polar(to, tick, across), ay_point_polar(to, -tick, across));
  ay_stroke(cr, colour, width);
}

void ay_draw_shadow(const AyFrame *frame, AyRect rect, double radius, double depth) {
  if (frame->palette == AY_PALETTE_PRINT)
    return;
  rect.y += 0.6 * depth;
  const int steps = ay_is_coarse(frame) ? 1 : SHADOW_STEPS;
  const double alpha = SHADOW_ALPHA * (ay_palette_is_dark(frame->palette) ? 2.5 : 1) / steps;
  /* What casts it covers its middle, which under a whole board would be most of a frame's work. */
  const AyRect middle = ay_rect_inset(rect, radius + 2 * depth);
  cairo_save(frame->cr);
  cairo_set_fill_rule(frame->cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int i = 0; i < steps; i++) {
    const double spread = depth * i / steps;
    ay_path_rounded(frame->cr, ay_rect_inset(rect, -spread), radius + spread);
    if (middle.width > 0 && middle.height > 0)
      cairo_rectangle(frame->cr, middle.x, middle.y, middle.width, middle.height);
    ay_fill(frame->cr, (AyColour){0.1, 0.06, 0.02, alpha});
  }
  cairo_restore(frame->cr);
}

void ay_draw_card(const AyFrame *frame, AyRect rect) {
  ay_path_rounded(frame->cr, rect, 0.7 * ay_frame_em(frame));
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE),
                     ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.7), 1);
}

AyColour ay_side_colour(const AyFrame *frame, AySide side) {
  return ay_colour(frame, side == AY_SIDE_FIRST ? AY_ROLE_FIRST : AY_ROLE_SECOND);
}

AyColour ay_side_tint(const AyFrame *frame, AySide side) {
  return ay_colour(frame, side == AY_SIDE_FIRST ? AY_ROLE_FIRST_TINT : AY_ROLE_SECOND_TINT);
}
