#include "puzzles/diffuser/scene/chain.h"

#include "draw/coarse.h"
#include "puzzles/diffuser/scene/section.h"

#define ARROWS_END 0.85  /* the share of the growth that lays the arrows; the rest draws their sum */
#define LEAST_ARROW 11.0 /* in pixels; shorter ones have no room for a head */
#define LEAST_CELL 3.6   /* the side of a lobe's cell, in lines of small print */

enum {
  MOST_SIDE_LOBES = 4
};

/* Widens `extent`, in which y grows downwards, to hold the chain. */
static void cover_chain(const AyEcho *echo, double direction, AyRect *extent) {
  double complex tip = 0;
  for (int n = 0; n < echo->count; n++) {
    tip += ay_echo_arrow(echo, n, direction);
    const double left = MIN(extent->x, creal(tip)), top = MIN(extent->y, -cimag(tip));
    *extent = (AyRect){left, top, MAX(extent->x + extent->width, creal(tip)) - left,
                       MAX(extent->y + extent->height, -cimag(tip)) - top};
  }
}

static AyRect circle_extent(const AyEcho *echo) {
  return ay_rect_around((AyPoint){0, 0}, 2 * sqrt(echo->count), 2 * sqrt(echo->count));
}

static void draw_chain(const AyFrame *frame, AyRect box, AyRect extent, const AyEcho *echo, double direction,
                       double grown) {
  cairo_t *cr = frame->cr;
  const double unit = 0.94 * MIN(box.width / extent.width, box.height / extent.height);
  const double width = CLAMP(0.07 * unit, 1, 0.3 * ay_frame_em(frame)),
               laid = echo->count * grown / ARROWS_END;
  const AyPoint origin = {ay_rect_centre(box).x - unit * ay_rect_centre(extent).x,
                          ay_rect_centre(box).y - unit * ay_rect_centre(extent).y};
  if (frame->show & (AY_SHOW_WHY | AY_SHOW_ANSWERS)) {
    ay_path_circle(cr, origin, unit * sqrt(echo->count));
    ay_source(cr, ay_colour_mix(ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_WHY_TINT), 0.55));
    cairo_fill_preserve(cr);
    ay_stroke_plainly(cr, ay_colour(frame, AY_ROLE_WHY), MAX(1, width / 3));
  } else {
    const double arm = unit * sqrt(echo->count);
    ay_path_line(cr, (AyPoint){origin.x - arm, origin.y}, (AyPoint){origin.x + arm, origin.y});
    ay_path_line(cr, (AyPoint){origin.x, origin.y - arm}, (AyPoint){origin.x, origin.y + arm});
    ay_stroke(cr, ay_colour(frame, AY_ROLE_LINE), 1);
  }
  AyPoint tips[AY_DIFFUSER_MAX_WELLS + 1] = {origin};
  for (int n = 0; n < echo->count; n++) {
    const double complex arrow = unit * ay_echo_arrow(echo, n, direction);
    tips[n + 1] = (AyPoint){tips[n].x + creal(arrow), tips[n].y - cimag(arrow)};
  }
  if (grown > ARROWS_END)
    ay_diffuser_draw_arrow(frame, origin,
                           ay_point_mix(origin, tips[echo->count], ay_phase(grown, ARROWS_END, 1)),
                           ay_colour(frame, AY_ROLE_FIRST), 1.7 * width);
  for (int n = 0; n < echo->count && n < laid; n++) {
    const AyPoint tip = ay_point_mix(tips[n], tips[n + 1], MIN(1, laid - n));
    if (unit >= LEAST_ARROW)
      ay_diffuser_draw_arrow(frame, tips[n], tip, ay_diffuser_arrow_colour(frame, n, echo->count), width);
    else if (n == 0)
      ay_path_line(cr, origin, tip);
    else
      cairo_line_to(cr, tip.x, tip.y);
  }
  ay_stroke_plainly(cr, ay_colour(frame, AY_ROLE_SECOND), width);
  ay_path_circle(cr, origin, 1.4 * width);
  ay_fill(cr, ay_colour(frame, AY_ROLE_INK));
}

/* Cuts a caption off a card, unless it would take more than `most` of the height. */
static void draw_caption(const AyFrame *frame, AyRect *inner, AyEdge edge, double most, const char *text,
                         AyLabelStyle style) {
  style.wrap = style.optional = TRUE;
  const double height = ay_label_measure(frame, inner->width, text, style).height;
  if (height <= most * inner->height)
    ay_label(frame, ay_rect_cut(inner, edge, height + 0.2 * style.size), text, style);
}

void ay_chain_draw_card(const AyFrame *frame, AyRect card, const AyEcho *echo, double direction,
                        double grown) {
  const double em = ay_frame_em(frame);
  AyRect inner = ay_rect_inset(card, 0.5 * em), extent = circle_extent(echo);
  g_autofree char *angle = ay_diffuser_format_degrees(direction);
  g_autofree char *title =
      g_strdup_printf(_("Towards %s the arrows reach %.2f"), angle, ay_echo_reach(echo, direction));
  draw_caption(frame, &inner, AY_EDGE_TOP, 0.4, title, (AyLabelStyle){.size = em, .bold = TRUE});
  draw_caption(frame, &inner, AY_EDGE_BOTTOM, 0.15,
               _("One arrow for each well: the later its echo, the further it is turned."),
               (AyLabelStyle){.size = ay_diffuser_small(frame), .role = AY_ROLE_MUTED});
  cover_chain(echo, direction, &extent);
  draw_chain(frame, inner, extent, echo, direction, grown);
}

static char *tell_lobes(const AyEcho *echo) {
  g_autofree char *root = g_strdup_printf("√%d\u00A0=\u00A0%.2f", echo->count, sqrt(echo->count));
  /* Translators: %s is a length, such as "√7 = 2.65". */
  return g_strdup_printf(ay_echo_lobes_are_even(echo) ? _("At every dot the arrows reach %s")
                                                      : _("Even lobes would all reach the circle, %s"),
                         root);
}

void ay_chain_draw_lobes(const AyFrame *frame, AyRect card, const AyEcho *echo) {
  const double small = ay_diffuser_small(frame);
  AyRect inner = ay_rect_inset(card, 0.6 * small), extent = circle_extent(echo);
  g_autofree char *title = tell_lobes(echo);
  draw_caption(frame, &inner, AY_EDGE_TOP, 0.5, title,
               (AyLabelStyle){.size = small, .role = AY_ROLE_WHY, .bold = TRUE});

  const int middle = (ay_echo_first_lobe(echo) + ay_echo_last_lobe(echo)) / 2;
  int side = MIN((ay_echo_count_lobes(echo) - 1) / 2, MOST_SIDE_LOBES);
  for (; side > 1; side--) {
    const AyRect cell = ay_diffuser_cell(inner, 2 * side + 1, 0, 0.8, 0);
    if (MIN(cell.width, 0.8 * cell.height) >= LEAST_CELL * small)
      break;
  }
  for (int lobe = -side; lobe <= side; lobe++)
    cover_chain(echo, ay_echo_lobe_direction(echo, middle + lobe), &extent);
  for (int lobe = -side; lobe <= side; lobe++) {
    const double direction = ay_echo_lobe_direction(echo, middle + lobe);
    AyRect cell = ay_diffuser_cell(inner, 2 * side + 1, lobe + side, 0.8, 0.2 * small);
    cell = ay_rect_around(ay_rect_centre(cell), cell.width,
                          MIN(cell.height, cell.width * extent.height / extent.width + 1.3 * small));
    g_autofree char *angle = ay_diffuser_format_degrees(direction);
    ay_label(frame, ay_rect_cut(&cell, AY_EDGE_BOTTOM, 1.3 * small), angle,
             (AyLabelStyle){.size = small, .role = AY_ROLE_MUTED, .optional = TRUE});
    draw_chain(frame, cell, extent, echo, direction, 1);
  }
}
