#include "puzzles/rope/scene/gradient.h"

#include "draw/shapes.h"

enum {
  BANDS = 64,
  SAMPLES = 112 /* across a disc */
};

void ay_rope_gradient_rect(const AyFrame *frame, AyRect rect, double radius, AyColour top, AyColour bottom) {
  cairo_t *cr = frame->cr;
  const double from = ceil(rect.y + radius), to = floor(rect.y + rect.height - radius);
  if (!frame->interactive || to - from < 2 * radius) {
    ay_path_rounded(cr, rect, radius);
    ay_source_linear(cr, (AyPoint){0, rect.y}, top, (AyPoint){0, rect.y + rect.height}, bottom);
    cairo_fill(cr);
    return;
  }
  const double left = round(rect.x), width = round(rect.x + rect.width) - left;
  ay_path_rounded(cr, (AyRect){left, rect.y, width, 3 * radius}, radius);
  ay_fill(cr, top);
  ay_path_rounded(cr, (AyRect){left, rect.y + rect.height - 3 * radius, width, 3 * radius}, radius);
  ay_fill(cr, bottom);
  for (int band = 0; band < BANDS; band++) {
    const double y = round(ay_mix(from, to, band / (double)BANDS));
    cairo_rectangle(cr, left, y, width, round(ay_mix(from, to, (band + 1.0) / BANDS)) - y);
    ay_fill(cr, ay_colour_mix(top, bottom, band / (BANDS - 1.0)));
  }
}

/* Swaps the source for a small picture of it, stretched over the square. */
static void sample_source(cairo_t *cr, AyRect square) {
  cairo_matrix_t shrink;
  cairo_matrix_init_scale(&shrink, SAMPLES / square.width, SAMPLES / square.height);
  cairo_matrix_translate(&shrink, -square.x, -square.y);
  cairo_surface_t *samples = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SAMPLES, SAMPLES);
  cairo_t *small = cairo_create(samples);
  cairo_set_matrix(small, &shrink);
  cairo_set_source(small, cairo_get_source(cr));
  cairo_paint(small);
  cairo_destroy(small);
  cairo_set_source_surface(cr, samples, 0, 0);
  cairo_surface_destroy(samples);
  cairo_pattern_set_matrix(cairo_get_source(cr), &shrink);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
}

void ay_rope_gradient_disc(const AyFrame *frame, AyPoint centre, double radius) {
  if (frame->interactive && 2 * radius > 1.3 * SAMPLES)
    sample_source(frame->cr, ay_rect_around(centre, 2.04 * radius, 2.04 * radius));
  ay_path_circle(frame->cr, centre, radius);
  cairo_fill(frame->cr);
}

/* On screen, cutting the disc out once costs less than clipping each shape to it. Exports are clipped,
 * since Cairo 1.16 leaks the groups of an SVG picture. */
void ay_rope_begin_disc(const AyFrame *frame, AyPoint centre, double radius) {
  const double side = ceil(2 * radius) + 1;
  cairo_save(frame->cr);
  if (frame->interactive)
    cairo_rectangle(frame->cr, floor(centre.x - radius), floor(centre.y - radius), side, side);
  else
    ay_path_circle(frame->cr, centre, radius);
  cairo_clip(frame->cr);
  if (frame->interactive)
    cairo_push_group(frame->cr);
}

void ay_rope_end_disc(const AyFrame *frame, AyPoint centre, double radius) {
  if (frame->interactive) {
    cairo_pop_group_to_source(frame->cr);
    ay_path_circle(frame->cr, centre, radius);
    cairo_fill(frame->cr);
  }
  cairo_restore(frame->cr);
}
