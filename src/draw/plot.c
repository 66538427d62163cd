#include "draw/plot.h"

#include "draw/badge.h"
#include "draw/label.h"
#include "draw/shapes.h"

enum {
  MAX_TICKS = 24
};

typedef struct {
  double values[MAX_TICKS];
  int count;
} Ticks;

static double scaled(const AyAxis *axis, double value) {
  return axis->logarithmic ? log10(MAX(value, G_MINDOUBLE)) : value;
}

static double share_of(const AyAxis *axis, double value) {
  const double share =
      (scaled(axis, value) - scaled(axis, axis->min)) / (scaled(axis, axis->max) - scaled(axis, axis->min));
  return CLAMP(share, 0, 1);
}

static double value_at(const AyAxis *axis, double share) {
  const double value = ay_mix(scaled(axis, axis->min), scaled(axis, axis->max), CLAMP(share, 0, 1));
  return axis->logarithmic ? pow(10, value) : value;
}

/* Round values, about as many as there is room for. */
static Ticks choose_ticks(const AyAxis *axis, double room) {
  const double low = scaled(axis, axis->min), high = scaled(axis, axis->max);
  const double rough = (high - low) / CLAMP(room, 1, 10), decade = pow(10, floor(log10(rough)));
  double step = decade * (rough <= decade ? 1 : rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
  if (axis->logarithmic)
    step = ceil(rough);
  Ticks ticks = {0};
  for (gint64 i = (gint64)ceil(low / step - 1e-9); i * step <= high + 1e-9 * step && ticks.count < MAX_TICKS;
       i++)
    ticks.values[ticks.count++] = axis->logarithmic ? pow(10, i * step) : i * step;
  return ticks;
}

static char *tick_text(const AyAxis *axis, double value) {
  return axis->format ? axis->format(value) : ay_number_format(value, 4);
}

static AyLabelStyle tick_style(const AyFrame *frame) {
  return (AyLabelStyle){.size = MAX(frame->min_text, 0.78 * ay_frame_em(frame)), .role = AY_ROLE_MUTED};
}

static double widest_tick(const AyFrame *frame, const AyAxis *axis, Ticks ticks) {
  double widest = 0;
  for (int i = 0; i < ticks.count; i++) {
    g_autofree char *text = tick_text(axis, ticks.values[i]);
    widest = fmax(widest, ay_label_measure(frame, 0, text, tick_style(frame)).width);
  }
  return widest;
}

static Ticks y_ticks(const AyFrame *frame, const AyPlot *plot) {
  return choose_ticks(&plot->y, plot->box.height / (2.4 * tick_style(frame).size));
}

static double x_tick_width(const AyFrame *frame, const AyPlot *plot) {
  return widest_tick(frame, &plot->x, choose_ticks(&plot->x, 10));
}

void ay_plot_layout(const AyFrame *frame, AyPlot *plot, AyRect bounds) {
  const double size = tick_style(frame).size, overhang = x_tick_width(frame, plot) / 2;
  plot->box = bounds;
  ay_rect_cut(&plot->box, AY_EDGE_TOP, size * (plot->y.title ? 2.1 : 0.7));
  ay_rect_cut(&plot->box, AY_EDGE_BOTTOM, size * (plot->x.title ? 3.1 : 1.8));
  ay_rect_cut(&plot->box, AY_EDGE_LEFT,
              fmax(overhang, widest_tick(frame, &plot->y, y_ticks(frame, plot)) + 0.5 * size));
  ay_rect_cut(&plot->box, AY_EDGE_RIGHT, overhang);
}

AyPoint ay_plot_place(const AyPlot *plot, AyPoint data) {
  return (AyPoint){plot->box.x + plot->box.width * share_of(&plot->x, data.x),
                   plot->box.y + plot->box.height * (1 - share_of(&plot->y, data.y))};
}

AyPoint ay_plot_read(const AyPlot *plot, AyPoint place) {
  return (AyPoint){value_at(&plot->x, (place.x - plot->box.x) / MAX(plot->box.width, 1)),
                   value_at(&plot->y, 1 - (place.y - plot->box.y) / MAX(plot->box.height, 1))};
}

void ay_plot_draw_axes(const AyFrame *frame, const AyPlot *plot) {
  const AyRect box = plot->box;
  const AyColour grid = ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.55);
  const double size = tick_style(frame).size, bottom = box.y + box.height;
  const Ticks across = choose_ticks(&plot->x, box.width / (x_tick_width(frame, plot) + size)),
              up = y_ticks(frame, plot);
  AyLabelStyle style = tick_style(frame);
  for (int i = 0; i < across.count; i++) {
    g_autofree char *text = tick_text(&plot->x, across.values[i]);
    const double x = box.x + box.width * share_of(&plot->x, across.values[i]);
    ay_path_line(frame->cr, (AyPoint){x, box.y}, (AyPoint){x, bottom});
    ay_stroke(frame->cr, grid, 1);
    ay_label_at(frame, (AyPoint){x, bottom + 1.1 * size}, text, style);
  }
  style.optional = TRUE;
  if (plot->x.title)
    ay_label(frame, (AyRect){box.x, bottom + 1.8 * size, box.width, 1.3 * size}, plot->x.title, style);
  style.align = AY_ALIGN_START;
  if (plot->y.title)
    ay_label(frame, (AyRect){box.x, box.y - 2 * size, box.width, 1.3 * size}, plot->y.title, style);
  style.align = AY_ALIGN_END;
  for (int i = 0; i < up.count; i++) {
    g_autofree char *text = tick_text(&plot->y, up.values[i]);
    const double y = bottom - box.height * share_of(&plot->y, up.values[i]);
    ay_path_line(frame->cr, (AyPoint){box.x, y}, (AyPoint){box.x + box.width, y});
    ay_stroke(frame->cr, grid, 1);
    ay_label_at(frame, (AyPoint){box.x - 0.4 * size, y}, text, style);
  }
  ay_path_line(frame->cr, (AyPoint){box.x, box.y}, (AyPoint){box.x, bottom});
  cairo_line_to(frame->cr, box.x + box.width, bottom);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1.2);
}

void ay_plot_path(const AyFrame *frame, const AyPlot *plot, const AyPoint *data, int count) {
  cairo_new_sub_path(frame->cr);
  for (int i = 0; i < count; i++) {
    const AyPoint place = ay_plot_place(plot, data[i]);
    cairo_line_to(frame->cr, place.x, place.y);
  }
}

void ay_draw_bars(const AyFrame *frame, AyRect bounds, const AyChartBar *bars, int count) {
  const double size = MAX(frame->min_text, 13);
  const AyRect labels = ay_rect_cut(&bounds, AY_EDGE_BOTTOM, 2.7 * size);
  const double width = bounds.width / MAX(count, 1), room = MAX(bounds.height - 1.5 * size, 1);
  double highest = G_MINDOUBLE;
  for (int i = 0; i < count; i++)
    highest = MAX(highest, bars[i].value);
  for (int i = 0; i < count; i++) {
    const double height = MAX(room * bars[i].value / highest, 1.5), left = bounds.x + i * width,
                 thickness = MIN(0.7 * width, 7 * size);
    const AyRect bar = {left + (width - thickness) / 2, labels.y - height, thickness, height};
    const AyRect above = {left, bar.y - 1.5 * size, width, 1.4 * size};
    ay_path_rounded(frame->cr, bar, 0.25 * size);
    ay_fill(frame->cr, ay_colour(frame, bars[i].marked ? AY_ROLE_WIN : AY_ROLE_WHY));
    const AyRect figure = ay_label(frame, above, bars[i].value_text,
                                   (AyLabelStyle){.size = size, .bold = TRUE, .optional = TRUE});
    if (bars[i].marked)
      ay_draw_badge_dot(frame, (AyPoint){figure.x + figure.width + 0.8 * size, ay_rect_centre(above).y}, size,
                        &(AyMoveValue){.value = {AY_RESULT_WIN}});
    ay_label(
        frame, (AyRect){left + 1, labels.y + 0.2 * size, width - 2, labels.height - 0.2 * size},
        bars[i].label,
        (AyLabelStyle){
            .size = size, .role = AY_ROLE_MUTED, .vertical = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE});
  }
}
