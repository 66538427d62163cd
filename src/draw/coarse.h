/* Coarser edges for what moves: the eye cannot follow them, and they take half the time to draw. */
#pragma once

#include "draw/frame.h"

#define AY_COARSE_TOLERANCE 0.4 /* how far a drawn curve may stray, in pixels */

/* Also for what is too faint for its edges to show, such as the grain of wood. */
static inline void ay_coarsen(cairo_t *cr) {
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance(cr, AY_COARSE_TOLERANCE);
}

/* Applies during a drag or an animation on screen. Layers keep their full quality. */
static inline void ay_coarsen_while_moving(const AyFrame *frame) {
  if (frame->layers && (frame->pressed || frame->t < 1 || frame->story < 1))
    ay_coarsen(frame->cr);
}

static inline gboolean ay_is_coarse(const AyFrame *frame) {
  return cairo_get_antialias(frame->cr) == CAIRO_ANTIALIAS_FAST;
}

/* Uses up the path, like ay_stroke(), but with flat ends and corners, which cost far less. */
static inline void ay_stroke_plainly(cairo_t *cr, AyColour colour, double width) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke(cr);
}
