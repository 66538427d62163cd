#include "puzzles/rope/scene/why.h"

#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/plot.h"
#include "draw/shapes.h"
#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/scene/cord.h"
#include "puzzles/rope/scene/globe.h"
#include "puzzles/rope/scene/orbit.h"

#define BODY_SHARE 0.76  /* of the rope's radius, and so of its length */
#define SUM_HEIGHT 1.6   /* in ems */
#define WORDS_APPEAR 0.9 /* in the story */
#define NAMES_HEIGHT 1.7
#define LEAST_PLOTTED_EXTRA 1e-6

enum {
  POINTS = 65
};

/* A part of a line whose first `flat` pixels lie straight, and whose rest curls up with this radius. */
static void trace_curl(AyPoint start, double length, double flat, double radius, double from, double to,
                       AyPoint *line) {
  for (int i = 0; i < POINTS; i++) {
    const double along = length * ay_mix(from, to, i / (POINTS - 1.0)), angle = MAX(0, along - flat) / radius;
    line[i] =
        (AyPoint){start.x + MIN(along, flat) + radius * sin(angle), start.y - radius * (1 - cos(angle))};
  }
}

static void draw_sum(const AyFrame *frame, const AyRopeLayout *layout, AyRect box) {
  g_autofree char *extra = ay_length_format(layout->state->extra, 4);
  g_autofree char *gap = ay_length_format(layout->state->height, 4);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, _("2π × gap = %s, so gap = %s"), extra, gap);
  g_string_replace(text, " = ", "\u00A0=\u00A0", 0);
  ay_label(frame, box, text->str,
           (AyLabelStyle){.size = 1.15 * layout->em, .bold = TRUE, .wrap = TRUE, .role = AY_ROLE_WHY});
}

static double coil_radius(AyRect box) {
  return MAX(1, MIN(0.47 * box.height, box.width / (AY_TURN + 1.1)));
}

/* Both circles roll out to the right. The rope's line is the body's line and one more piece. */
static void draw_unrolled(const AyFrame *frame, const AyRopeLayout *layout, AyRect box) {
  cairo_t *cr = frame->cr;
  const double em = layout->em, unrolled = ay_phase(frame->story, 0.08, 0.8);
  ay_rect_cut(&box, AY_EDGE_BOTTOM, SUM_HEIGHT * em);
  AyRect names = ay_rect_cut(&box, AY_EDGE_BOTTOM, NAMES_HEIGHT * em);
  const double outer = coil_radius(box), inner = BODY_SHARE * outer;
  const double cord = MAX(3, 0.13 * outer);
  /* Once they are flat, the lines are stretched alike to fill the card. */
  const double length = ay_mix(AY_TURN * outer, box.width - 2.5 * outer,
                               ay_phase(frame->story, 0.75, 0.95) * (box.width > (AY_TURN + 2.5) * outer));
  const double raised =
      MAX(0, outer - 1.2 * em) * ay_phase(frame->story, 0.75, 0.9) * (box.width > (AY_TURN + 2.5) * outer);
  names.y -= raised;
  const double left =
      box.x + outer +
      CLAMP(box.width - (AY_TURN + 1.1) * outer, 0, 1.4 * outer) * ay_phase(frame->story, 0.4, 0.85);
  const AyPoint start = {left, ay_rect_centre(box).y + outer - raised},
                ground = {left, start.y - (outer - inner)};

  const double joint = left + BODY_SHARE * length;
  AyPoint line[POINTS];

  trace_curl(ground, BODY_SHARE * length, unrolled * BODY_SHARE * length, inner, 0, 1, line);
  for (int i = 0; i < POINTS; i++)
    cairo_line_to(cr, line[i].x, line[i].y);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_SECOND), cord / 2);
  trace_curl(start, length, unrolled * length, outer, 0, BODY_SHARE, line);
  ay_rope_draw_cord(frame, line, POINTS, cord);
  trace_curl(start, length, unrolled * length, outer, BODY_SHARE, 1, line);
  ay_rope_draw_extra_cord(frame, line, POINTS, cord);
  if (frame->story < WORDS_APPEAR)
    return;

  const double words = MAX(left, box.x + 2.2 * outer);
  ay_path_line(cr, (AyPoint){joint, ground.y - em}, (AyPoint){joint, names.y + names.height});
  ay_stroke_dashed(cr, ay_colour(frame, AY_ROLE_MUTED), 1.2, 3, 4);
  ay_label(frame, (AyRect){words, ground.y - 1.7 * em, joint - words, 1.4 * em},
           _("Round the body: 2π × radius"),
           (AyLabelStyle){.role = AY_ROLE_SECOND, .bold = TRUE, .optional = TRUE});
  ay_label(frame, (AyRect){words, names.y, joint - words, names.height}, _("The rope: 2π × radius"),
           (AyLabelStyle){.bold = TRUE, .optional = TRUE});
  ay_label(frame, (AyRect){joint + 2, names.y, left + length - joint, names.height}, _("+ 2π × gap"),
           (AyLabelStyle){.role = AY_ROLE_FIRST, .bold = TRUE, .optional = TRUE});
  ay_label(frame, (AyRect){joint + 0.4 * em, box.y, left + length - joint - 0.4 * em, start.y - cord - box.y},
           _("The radius cancels. Only this piece is new."),
           (AyLabelStyle){.size = 0.85 * em,
                          .role = AY_ROLE_MUTED,
                          .vertical = AY_ALIGN_END,
                          .wrap = TRUE,
                          .optional = TRUE});
}

static AyRect content_of(const AyRopeLayout *layout) {
  return ay_rect_inset(layout->card_bounds, 0.7 * layout->em);
}

/* The corners leave the planet and close up. */
static void draw_corners(const AyFrame *frame, const AyRopeLayout *layout, AyRect box) {
  const int corners = layout->state->corners;
  const gboolean wide = box.width > 1.6 * box.height;
  AyRect words = wide ? ay_rect_cut(&box, AY_EDGE_RIGHT, 0.58 * box.width)
                      : ay_rect_cut(&box, AY_EDGE_BOTTOM, MIN(0.45 * box.height, 8 * layout->em));
  const double reach = 0.47 * MIN(box.width, box.height), closed = ay_phase(frame->story, 0.15, 0.85);
  const double radius = reach * ay_mix(0.35, 0.85, closed);
  const AyPoint centre = ay_rect_centre(box);
  AyPoint tips[AY_ROPE_MAX_CORNERS] = {0};
  for (int i = 0; i < corners; i++)
    tips[i] = ay_point_polar(centre, reach * ay_mix(0.65, 0.06, closed), ay_rope_corner_angle(corners, i));
  ay_path_polygon(frame->cr, tips, corners);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SECOND), 1 - closed));
  for (int i = 0; i < corners; i++)
    ay_rope_draw_corner(frame, tips[i], corners, i, radius, MAX(3, 0.08 * reach));
  draw_sum(frame, layout, ay_rect_cut(&words, AY_EDGE_BOTTOM, 0.42 * words.height));
  ay_label(frame, words, _("The corners make one circle. Its radius is the gap."),
           (AyLabelStyle){.wrap = TRUE, .optional = TRUE});
}

/* Ticks reach ten million kilometres, which is too long to write out. */
static char *format_tick(double metres) {
  static const char *const raised[] = {"⁶", "⁷"};
  return metres < 0.5e9 ? ay_length_format(metres, 1) : g_strdup_printf("10%s\u00A0km", raised[metres > 5e9]);
}

static AyPlot lay_out_plot(const AyFrame *frame, const AyRopeLayout *layout) {
  const double extra = MAX(layout->state->extra, LEAST_PLOTTED_EXTRA);
  AyPlot plot = {{AY_ROPE_MIN_RADIUS, AY_ROPE_MAX_RADIUS, TRUE, _("Radius"), format_tick},
                 {pow(10, floor(log10(ay_rope_gap(extra)) - 0.5)),
                  pow(10, ceil(log10(ay_rope_peak(AY_ROPE_MAX_RADIUS, extra).height))), TRUE, _("Height"),
                  format_tick}};
  ay_plot_layout(frame, &plot, ay_rect_inset(layout->card_bounds, 0.6 * layout->em));
  return plot;
}

typedef struct {
  AyRect card;
  AyPlot plot;
} Axes;

static void draw_axes(const AyFrame *frame, gconstpointer value) {
  cairo_t *cr = frame->cr;
  const Axes *axes = value;
  const AyPlot plot = axes->plot;
  const double em = ay_frame_em(frame);
  ay_plot_draw_axes(frame, &plot);
  /* On a wide plot the legend stands in the title's line, clear of the curves. */
  const gboolean above = plot.box.width > MAX(2 * plot.box.height, 24 * em);
  const double room = (above ? 0.43 : 0.85) * plot.box.width - 2 * em,
               row = (room < 9 * em && !above ? 2.1 : 1.25) * em;
  const char *const names[] = {_("Pulled at one point"), _("Lifted evenly")};
  for (int i = 0; i < 2 && (above || plot.box.height > 2.4 * row); i++) {
    const AyPoint at =
        above ? (AyPoint){plot.box.x + (0.18 + 0.45 * i) * plot.box.width, axes->card.y + 1.1 * em}
              : (AyPoint){plot.box.x + 0.5 * em, plot.box.y + (0.5 + i) * row};
    const AyRole role = i ? AY_ROLE_SECOND : AY_ROLE_FIRST;
    ay_path_line(cr, at, (AyPoint){at.x + 1.15 * em, at.y});
    ay_stroke_dashed(cr, ay_colour(frame, role), 0.16 * em, (i ? 0.4 : 2) * em, 0.35 * em);
    ay_label(frame, (AyRect){at.x + 1.6 * em, at.y - row / 2, room, row}, names[i],
             (AyLabelStyle){.size = 0.8 * em,
                            .role = role,
                            .bold = TRUE,
                            .align = AY_ALIGN_START,
                            .wrap = TRUE,
                            .optional = TRUE});
  }
}

static void draw_plot(const AyFrame *frame, const AyRopeLayout *layout) {
  cairo_t *cr = frame->cr;
  const AyRopeState *state = layout->state;
  const AyPlot plot = lay_out_plot(frame, layout);
  const double em = layout->em, gap = ay_rope_gap(state->extra);
  const AyPoint level[] = {{plot.x.min, gap}, {plot.x.max, gap}};
  AyPoint curve[POINTS];
  for (int i = 0; i < POINTS; i++) {
    const double radius = plot.x.min * pow(plot.x.max / plot.x.min, i / (POINTS - 1.0));
    curve[i] = (AyPoint){radius, ay_rope_peak(radius, state->extra).height};
  }
  const Axes axes = {layout->card_bounds, plot};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), layout->card_bounds, draw_axes, axes);
  ay_plot_path(frame, &plot, curve, POINTS);
  ay_stroke_plainly(cr, ay_colour(frame, AY_ROLE_FIRST), 0.16 * em);
  ay_plot_path(frame, &plot, level, G_N_ELEMENTS(level));
  ay_stroke_dashed(cr, ay_colour(frame, AY_ROLE_SECOND), 0.16 * em, 0.4 * em, 0.35 * em);

  const AyPoint peak = ay_plot_place(&plot, (AyPoint){state->radius, state->height});
  const AyPoint even = ay_plot_place(&plot, (AyPoint){state->radius, gap});
  ay_path_line(cr, peak, even);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_MUTED), 1);
  ay_path_circle(cr, even, 0.28 * em);
  ay_fill(cr, ay_colour(frame, AY_ROLE_SECOND));
  ay_path_circle(cr, peak, 0.28 * em);
  ay_fill(cr, ay_colour(frame, AY_ROLE_FIRST));
}

void ay_rope_draw_card(const AyFrame *frame, const AyRopeLayout *layout) {
  AyRect box = content_of(layout);
  if (layout->card == AY_CARD_CORNERS) {
    draw_corners(frame, layout, box);
  } else if (layout->card == AY_CARD_PLOT) {
    draw_plot(frame, layout);
  } else if (layout->card == AY_CARD_UNROLLED) {
    if (frame->story < 1)
      draw_unrolled(frame, layout, box);
    if (frame->story >= WORDS_APPEAR)
      draw_sum(frame, layout, ay_rect_cut(&box, AY_EDGE_BOTTOM, SUM_HEIGHT * layout->em));
  }
}

void ay_rope_draw_card_back(const AyFrame *frame, const AyRopeLayout *layout) {
  ay_draw_card(frame, layout->card_bounds);
  if (layout->card != AY_CARD_UNROLLED)
    return;
  AyRect box = content_of(layout);
  ay_rect_cut(&box, AY_EDGE_BOTTOM, (SUM_HEIGHT + NAMES_HEIGHT) * layout->em);
  const double outer = coil_radius(box);
  const AyRopeGlobe globe =
      ay_rope_globe((AyPoint){box.x + outer, ay_rect_centre(box).y}, BODY_SHARE * outer);
  ay_rope_draw_globe(frame, &globe, layout->state->body);
  ay_path_circle(frame->cr, globe.centre, outer);
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1.2, 2, 5);
  if (frame->story >= 1)
    draw_unrolled(frame, layout, content_of(layout));
}
