#include "puzzles/rope/scene/plot-card.h"

#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/plot.h"
#include "draw/shapes.h"
#include "puzzles/rope/rules/height.h"

#define LEAST_PLOTTED_EXTRA 1e-6

enum {
  POINTS = 65
};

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

void ay_rope_draw_plot(const AyFrame *frame, const AyRopeLayout *layout) {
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
