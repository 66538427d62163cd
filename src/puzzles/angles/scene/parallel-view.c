/* Two nearly parallel arrows, and the error of three ways to the sine between them. */
#include "draw/controls.h"
#include "draw/layer.h"
#include "draw/plot.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

#include <float.h>

#define PLOT_SHARE 0.62
#define WIDEST_FAN 0.55 /* the angle at which the arrows are drawn for the greatest one */
#define KEYS_WIDTH 15.5 /* in the least size of their text */
#define STEPS_PER_DECADE 4.0

enum {
  SAMPLES = 81
};

typedef struct {
  const AyAnglesState *self;
  AyPanes panes;
  AyRect arrows, keys;
  AyPlot plot;
  double em;
} Chart;

static Chart lay_out_state(const AyFrame *frame, const AyAnglesState *state) {
  Chart chart = {state, ay_angles_panes(frame, PLOT_SHARE), .em = ay_frame_em(frame)};
  AyRect rest = ay_rect_inset(chart.panes.main, 0.6 * chart.em);
  chart.keys = ay_rect_cut(&rest, AY_EDGE_TOP, CLAMP(0.22 * rest.height, 3.6 * chart.em, 5.4 * chart.em));
  chart.arrows = ay_rect_cut(&chart.keys, AY_EDGE_LEFT,
                             CLAMP(chart.keys.width - KEYS_WIDTH * MAX(frame->min_text, 0.7 * chart.em), 0,
                                   0.42 * chart.keys.width));
  ay_rect_cut(&chart.keys, AY_EDGE_LEFT, 0.6 * chart.em);
  const gboolean single = chart.self->precision == AY_PRECISION_SINGLE;
  chart.plot =
      (AyPlot){{AY_LEAST_ANGLE, AY_GREATEST_ANGLE, TRUE, _("Angle in radians"), ay_angles_scientific},
               {single ? 1e-8 : 1e-16, single ? 1e7 : 1e3, TRUE, _("Relative error of the sine"),
                ay_angles_scientific}};
  ay_plot_layout(frame, &chart.plot, rest);
  return chart;
}

static Chart lay_out(const AyFrame *frame) {
  return lay_out_state(frame, frame->position->state);
}

/* Below this angle the cosine is within one rounding step of 1. */
static void draw_reason(const AyFrame *frame, const Chart *chart) {
  const double blind =
      sqrt(chart->self->precision == AY_PRECISION_SINGLE ? (double)FLT_EPSILON : DBL_EPSILON);
  AyRect zone = chart->plot.box;
  zone.width = ay_plot_place(&chart->plot, (AyPoint){blind, 1}).x - zone.x;
  cairo_rectangle(frame->cr, zone.x, zone.y, zone.width, zone.height);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), 0.14));
  ay_label(frame, ay_rect_inset(ay_rect_cut(&zone, AY_EDGE_BOTTOM, 0.42 * zone.height), 0.2 * chart->em),
           _("Here u·v can hardly be told from 1"),
           (AyLabelStyle){
               .size = 0.85 * chart->em, .role = AY_ROLE_WHY, .bold = TRUE, .wrap = TRUE, .optional = TRUE});
}

static gboolean is_turning_dial(const AyFrame *frame) {
  return g_strcmp0(frame->pressed, "cosine") == 0;
}

/* All that stays while the angle is dragged. */
typedef struct {
  AyAnglesState state;
  gboolean has_dial;
} Backdrop;

static void draw_backdrop(const AyFrame *frame, gconstpointer value) {
  const Backdrop *backdrop = value;
  const Chart chart = lay_out_state(frame, &backdrop->state);
  AyPoint curves[AY_SINE_COUNT][SAMPLES];
  ay_draw_card(frame, chart.panes.main);
  ay_draw_card(frame, chart.panes.side);
  if (backdrop->has_dial)
    ay_six_draw(frame, chart.self, chart.panes.side);
  ay_plot_draw_axes(frame, &chart.plot);
  if (frame->show & AY_SHOW_WHY)
    draw_reason(frame, &chart);
  for (int i = 0; i < SAMPLES; i++) {
    const double angle = AY_LEAST_ANGLE * pow(AY_GREATEST_ANGLE / AY_LEAST_ANGLE, i / (SAMPLES - 1.0));
    const AySineErrors errors = ay_sine_errors(angle, chart.self->precision);
    for (AySineWay way = 0; way < AY_SINE_COUNT; way++)
      curves[way][i] = (AyPoint){angle, errors.worst[way]};
  }
  for (int way = AY_SINE_COUNT - 1; way >= 0; way--) {
    ay_plot_path(frame, &chart.plot, curves[way], SAMPLES);
    ay_angles_stroke_series(frame, way, 0.15 * chart.em);
  }
}

/* The fan closes by the same amount for each power of ten. */
static void draw_arrows(const AyFrame *frame, const Chart *chart) {
  AyRect box = chart->arrows;
  if (box.width < 3.5 * chart->em)
    return;
  g_autofree char *angle = ay_angles_scientific(chart->self->angle);
  g_autofree char *caption = g_strdup_printf(_("%s rad, not to scale"), angle);
  ay_label(frame, ay_rect_cut(&box, AY_EDGE_BOTTOM, 1.1 * chart->em), caption,
           (AyLabelStyle){.size = 0.8 * chart->em, .role = AY_ROLE_MUTED, .optional = TRUE});
  const double share = log(chart->self->angle / AY_LEAST_ANGLE) / log(AY_GREATEST_ANGLE / AY_LEAST_ANGLE);
  const double length = MAX(1, box.width - 1.6 * chart->em),
               widest = MIN(WIDEST_FAN, (box.height - chart->em) / length);
  const double half = widest / 2 * ay_mix(0.03, 1, share * share);
  const AyPoint tail = {box.x + 0.3 * chart->em, ay_rect_centre(box).y};
  cairo_move_to(frame->cr, tail.x, tail.y);
  cairo_arc(frame->cr, tail.x, tail.y, 0.85 * length, -half, half);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_HINT_TINT));
  for (int side = -1; side <= 1; side += 2) {
    const AyPoint tip = ay_point_polar(tail, length, side * half);
    ay_draw_arrow(frame->cr, tail, tip, 0, ay_colour(frame, side < 0 ? AY_ROLE_WHY : AY_ROLE_INK),
                  0.13 * chart->em);
    ay_label_at(
        frame,
        (AyPoint){tip.x + 0.55 * chart->em,
                  tail.y - 0.15 * chart->em + side * MAX(fabs(tip.y - tail.y), 0.42 * chart->em)},
        side < 0 ? "v" : "u",
        (AyLabelStyle){.size = 0.9 * chart->em, .bold = TRUE, .role = side < 0 ? AY_ROLE_WHY : AY_ROLE_INK});
  }
}

static AyPoint cursor(const Chart *chart) {
  return ay_plot_place(&chart->plot, (AyPoint){chart->self->angle, chart->plot.y.max / 10});
}

static void keep_backdrop(const AyFrame *frame, const AyAnglesState *self) {
  Backdrop backdrop = {.state.precision = self->precision, .has_dial = !is_turning_dial(frame)};
  if (backdrop.has_dial) {
    backdrop.state.below = self->below;
    memcpy(backdrop.state.functions, self->functions, sizeof self->functions);
  }
  AyFrame bare = ay_frame_bare(frame);
  bare.show = frame->show;
  AY_DRAW_LAYER_OF(bare, frame->area, draw_backdrop, backdrop);
}

static void draw(const AyFrame *frame) {
  const Chart chart = lay_out(frame);
  const AyPoint at = cursor(&chart);
  AyRect keys = chart.keys;
  keep_backdrop(frame, chart.self);
  draw_arrows(frame, &chart);
  ay_path_line(frame->cr, (AyPoint){at.x, chart.plot.box.y},
               (AyPoint){at.x, chart.plot.box.y + chart.plot.box.height});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), 0.1 * chart.em);
  for (AySineWay way = 0; way < AY_SINE_COUNT; way++) {
    const double error = chart.self->errors.worst[way];
    g_autofree char *value = ay_angles_scientific(error);
    ay_angles_draw_key(frame, ay_rect_cut(&keys, AY_EDGE_TOP, chart.keys.height / AY_SINE_COUNT), way,
                       ay_sine_formulas[way], value);
    ay_path_circle(frame->cr, ay_plot_place(&chart.plot, (AyPoint){chart.self->angle, error}),
                   (way == AY_SINE_ROOT ? 0.2 : 0.34) * chart.em);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, ay_angles_series_role(way)),
                       ay_colour(frame, AY_ROLE_SURFACE), 0.06 * chart.em);
  }
  ay_draw_handle(frame, "angle", at, 0.42 * chart.em);
  if (is_turning_dial(frame))
    ay_six_draw(frame, chart.self, chart.panes.side);
  ay_six_draw_handle(frame, chart.panes.side);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const Chart chart = lay_out(frame);
  const AyRect box = chart.plot.box;
  const double x = cursor(&chart).x;
  g_autofree char *angle = ay_angles_scientific(chart.self->angle);
  g_autofree char *name = g_strdup_printf(_("The angle between the arrows, %s radians"), angle);
  ay_targets_add(targets, &(AyTarget){"angle", name, AY_TARGET_HANDLE,
                                      ay_shape_line((AyPoint){x, box.y}, (AyPoint){x, box.y + box.height},
                                                    AY_FINGER / 2)});
  ay_six_add_target(frame, chart.panes.side, targets);
}

static char *set_angle(double angle) {
  return ay_angles_setting("angle", "%.2g", CLAMP(angle, AY_LEAST_ANGLE, AY_GREATEST_ANGLE));
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Chart chart = lay_out(frame);
  g_autofree char *set = g_str_equal(id, "angle") ? set_angle(ay_plot_read(&chart.plot, frame->pointer).x)
                                                  : ay_six_drag(frame, chart.panes.side);
  ay_action_set(action, (AyAction){.set = set});
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const double step =
      round(STEPS_PER_DECADE * log10(((const AyAnglesState *)frame->position->state)->angle)) + dx - dy;
  g_autofree char *set =
      g_str_equal(id, "angle") ? set_angle(pow(10, step / STEPS_PER_DECADE)) : ay_six_nudge(frame, dx, dy);
  ay_action_set(action, (AyAction){.set = set});
}

static char *prompt(const AyFrame *frame) {
  return g_strdup(
      frame->show & AY_SHOW_WHY
          ? _("The dot product u·v is so near 1 that rounding wipes out the angle. Avoiding acos cannot "
              "bring it back; only the cross product u × v helps.")
          : _("Drag the marker to the left to close the arrows. Lower curves are more accurate."));
}

const AyScene ay_parallel_view = {
    .draw = draw, .targets = targets, .prompt = prompt, .drag = drag, .nudge = nudge};
