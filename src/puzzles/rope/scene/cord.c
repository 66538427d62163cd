#include "puzzles/rope/scene/cord.h"

#include "draw/coarse.h"
#include "draw/shapes.h"

#define PITCH 0.72       /* from one strand to the next, in widths */
#define LEAST_PITCH 2.5  /* in pixels */
#define HASTY_BELLY 1.05 /* a moving strand is a rhombus of about the same area */
#define SHEEN_SHARE 0.35 /* of a strand's area; a moving one is of one colour */
#define CORE_WIDTH 0.88
#define PRINTED_CORE_WIDTH 1.15 /* on white paper it needs an outline */

typedef struct {
  guint32 shade, strand, sheen;
  gboolean is_dark;
} Fibre;

/* A spindle that crosses the rope at a slant. `along` is one width long. */
static void add_strand(cairo_t *cr, AyPoint centre, AyPoint along, double length, double belly,
                       double shift) {
  const AyPoint outline[] = {{-0.62, 0.44}, {-0.2 - belly, 0.1 - belly / 2}, {0.2 - belly, -0.66},
                             {0.62, -0.44}, {0.2 + belly, -0.1 + belly / 2}, {-0.2 + belly, 0.66}};
  AyPoint at[G_N_ELEMENTS(outline)];
  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++) {
    const double x = length * outline[i].x, y = length * outline[i].y;
    at[i] = (AyPoint){centre.x + x * along.x - y * along.y, centre.y + x * along.y + y * along.x - shift};
  }
  cairo_move_to(cr, at[0].x, at[0].y);
  for (int half = 0; half < 2; half++) {
    const AyPoint *from = at + (ptrdiff_t)3 * half, end = at[3 - 3 * half];
    if (cairo_get_antialias(cr) == CAIRO_ANTIALIAS_FAST) {
      const AyPoint widest =
          ay_point_mix(ay_point_mix(from[0], end, 0.5), ay_point_mix(from[1], from[2], 0.5), HASTY_BELLY);
      cairo_line_to(cr, widest.x, widest.y);
      cairo_line_to(cr, end.x, end.y);
    } else {
      cairo_curve_to(cr, from[1].x, from[1].y, from[2].x, from[2].y, end.x, end.y);
    }
  }
}

static void add_strands(cairo_t *cr, const AyPoint *line, int count, double width, double length,
                        double belly, double shift) {
  const double pitch = MAX(PITCH * width, LEAST_PITCH);
  double next = pitch / 2;
  for (int i = 1; i < count; i++) {
    const double span = ay_point_distance(line[i - 1], line[i]);
    while (next < span) {
      const AyPoint along = {width * (line[i].x - line[i - 1].x) / span,
                             width * (line[i].y - line[i - 1].y) / span};
      add_strand(cr, ay_point_mix(line[i - 1], line[i], next / span), along, length, belly, shift);
      next += pitch;
    }
    next -= span;
  }
}

static const Fibre hemp = {0x5e3a14, 0xd9a458, 0xf8dca0}, dyed = {0x3d0803, 0xd8352a, 0xff8a70, TRUE};

static void draw(const AyFrame *frame, const AyPoint *lines, int pieces, int count, double width,
                 Fibre fibre) {
  cairo_t *cr = frame->cr;
  const AyPoint *end = lines + (ptrdiff_t)pieces * count;
  for (const AyPoint *line = lines; line < end; line += count) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
      cairo_line_to(cr, line[i].x, line[i].y);
  }
  ay_stroke_plainly(cr,
                    frame->palette == AY_PALETTE_PRINT ? ay_colour(frame, AY_ROLE_MUTED)
                                                       : ay_material(frame, fibre.shade),
                    (frame->palette == AY_PALETTE_PRINT ? PRINTED_CORE_WIDTH : CORE_WIDTH) * width);
  for (const AyPoint *line = lines; line < end; line += count)
    add_strands(cr, line, count, width, 1, 0.36, 0);
  /* On paper only darkness can tell the extra piece from the rest. */
  if (frame->palette == AY_PALETTE_PRINT && fibre.is_dark) {
    ay_fill(cr, ay_colour(frame, AY_ROLE_INK));
    return;
  }
  if (ay_is_coarse(frame)) {
    ay_fill(cr,
            ay_colour_mix(ay_material(frame, fibre.strand), ay_material(frame, fibre.sheen), SHEEN_SHARE));
    return;
  }
  ay_fill(cr, ay_material(frame, fibre.strand));
  for (const AyPoint *line = lines; line < end; line += count)
    add_strands(cr, line, count, width, 0.6, 0.2, 0.08 * width);
  ay_fill(cr, ay_material(frame, fibre.sheen));
}

void ay_rope_draw_cord(const AyFrame *frame, const AyPoint *line, int count, double width) {
  draw(frame, line, 1, count, width, hemp);
}

void ay_rope_draw_extra_cord(const AyFrame *frame, const AyPoint *line, int count, double width) {
  draw(frame, line, 1, count, width, dyed);
}

void ay_rope_draw_cords(const AyFrame *frame, const AyPoint *lines, int pieces, int count, double width) {
  draw(frame, lines, pieces, count, width, hemp);
}

void ay_rope_draw_extra_cords(const AyFrame *frame, const AyPoint *lines, int pieces, int count,
                              double width) {
  draw(frame, lines, pieces, count, width, dyed);
}
