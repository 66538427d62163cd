/* The diffusion at every frequency, with a cursor that tunes the tone. */
#include "draw/controls.h"
#include "draw/layer.h"
#include "draw/plot.h"
#include "puzzles/diffuser/scene/chain.h"
#include "puzzles/diffuser/scene/fan.h"
#include "puzzles/diffuser/scene/section.h"

#define CURSOR "frequency"
#define USUAL_LOWEST_HZ 100.0
#define SNAP_PIXELS 4.0
#define NUDGES_PER_OCTAVE 12

enum {
  SAMPLES = 360,
  MOST_PLATES = 12, /* that are marked */
  LEGEND_ENTRIES = 5
};

typedef struct {
  AyRect card, legend, lobes;
  AyPlot plot;
  AyEchoLayout layout;
} Layout;

static AyAxis frequency_axis(const AyDiffuserState *self) {
  const AyPanel *panel = &self->panel;
  const double upper = ay_panel_upper_hz(panel);
  const double highest = MIN(AY_DIFFUSER_MAX_HZ, 2.2 * MAX(upper, panel->prime * panel->design_hz));
  return (AyAxis){MIN(self->hz, 0.6 * MIN(panel->design_hz, upper)) < USUAL_LOWEST_HZ ? AY_DIFFUSER_MIN_HZ
                                                                                      : USUAL_LOWEST_HZ,
                  self->hz > highest ? AY_DIFFUSER_MAX_HZ : floor(highest), TRUE, NULL,
                  ay_diffuser_format_hz};
}

static const char *legend_text(AyRecipe recipe, int entry) {
  const char *const texts[LEGEND_ENTRIES] = {ay_recipe_name(recipe), ay_recipe_name(AY_RECIPE_FLAT),
                                             _("Design band"), _("Acts flat"), _("Beyond the model")};
  return texts[entry];
}

/* Flows the legend's entries into lines of this width, and returns their height. */
static double flow_legend(const AyFrame *frame, AyRecipe recipe, double width,
                          AyPoint places[LEGEND_ENTRIES]) {
  const double small = ay_diffuser_small(frame);
  AyPoint pen = {0, 0.75 * small};
  for (int i = 0; i < LEGEND_ENTRIES; i++) {
    const double length =
        2 * small + ay_label_measure(frame, 0, legend_text(recipe, i), (AyLabelStyle){.size = small}).width;
    if (pen.x > 0 && pen.x + length > width)
      pen = (AyPoint){0, pen.y + 1.4 * small};
    places[i] = pen;
    pen.x += length + small;
  }
  return pen.y + 0.75 * small;
}

static Layout lay_out(const AyFrame *frame) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  AyRect rest = ay_diffuser_stage(frame);
  AyPoint places[LEGEND_ENTRIES];
  const gboolean wide = ay_diffuser_is_wide(rest);
  Layout layout = {.card = ay_diffuser_split(frame, &rest, wide ? AY_EDGE_LEFT : AY_EDGE_TOP, 0.68),
                   .plot = {frequency_axis(self), {0, 1, .title = _("Diffusion")}}};
  AyRect inner = ay_rect_inset(layout.card, 0.6 * ay_frame_em(frame));
  layout.legend =
      ay_rect_cut(&inner, AY_EDGE_BOTTOM, flow_legend(frame, self->panel.recipe, inner.width, places));
  ay_plot_layout(frame, &layout.plot, inner);
  if (frame->show & AY_SHOW_WHY)
    layout.lobes = ay_diffuser_split(frame, &rest, wide ? AY_EDGE_BOTTOM : AY_EDGE_RIGHT, 0.5);
  layout.layout = ay_echo_layout_new(frame, &self->panel, rest, 0.36, FALSE);
  return layout;
}

static double x_of(const AyPlot *plot, double hz) {
  return ay_plot_place(plot, (AyPoint){hz, 0}).x;
}

static AyRect span(const AyPlot *plot, double from_hz, double to_hz) {
  return (AyRect){x_of(plot, from_hz), plot->box.y, MAX(0, x_of(plot, to_hz) - x_of(plot, from_hz)),
                  plot->box.height};
}

static void draw_band(const AyFrame *frame, AyRect rect) {
  cairo_rectangle(frame->cr, rect.x, rect.y, rect.width, rect.height);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WIN_TINT));
}

static void draw_beyond(const AyFrame *frame, AyRect rect) {
  cairo_rectangle(frame->cr, rect.x, rect.y, rect.width, rect.height);
  ay_hatch(frame->cr, ay_colour(frame, AY_ROLE_LINE), 0.4 * ay_frame_em(frame), -G_PI_4);
}

static void draw_plate_mark(const AyFrame *frame, AyPoint centre) {
  const double size = 0.36 * ay_frame_em(frame);
  const AyPoint corners[] = {
      {centre.x - size, centre.y - size}, {centre.x + size, centre.y - size}, {centre.x, centre.y + size}};
  ay_path_polygon(frame->cr, corners, G_N_ELEMENTS(corners));
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
}

static void stroke_curve(const AyFrame *frame, gboolean flat) {
  const double width = MAX(1.4, ay_frame_em(frame) / 9);
  if (flat)
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 0.7 * width, 2 * width, 2 * width);
  else
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_FIRST), width);
}

static void draw_curve(const AyFrame *frame, const AyPlot *plot, const AyPanel *panel, gboolean flat) {
  const double plate = ay_panel_plate_hz(panel), ratio = pow(plot->x.max / plot->x.min, 1.0 / (SAMPLES - 1));
  AyPoint points[SAMPLES];
  for (int i = 0; i < SAMPLES; i++) {
    double hz = plot->x.min * pow(ratio, i);
    /* The dips are narrow, so the nearest sample is moved into each. */
    const double dip = plate > 0 ? plate * MAX(1, round(hz / plate)) : 0;
    if (dip > hz / sqrt(ratio) && dip <= hz * sqrt(ratio))
      hz = dip;
    points[i] = (AyPoint){hz, ay_panel_diffusion(panel, hz)};
  }
  ay_plot_path(frame, plot, points, SAMPLES);
  stroke_curve(frame, flat);
}

static void draw_legend(const AyFrame *frame, AyRecipe recipe, AyRect bounds) {
  const double small = ay_diffuser_small(frame);
  AyPoint places[LEGEND_ENTRIES];
  AyRect swatches[LEGEND_ENTRIES];
  flow_legend(frame, recipe, bounds.width, places);
  for (int i = 0; i < LEGEND_ENTRIES; i++) {
    const AyPoint left = {bounds.x + places[i].x, bounds.y + places[i].y};
    swatches[i] = (AyRect){left.x, left.y - small / 2, 1.6 * small, small};
    ay_label_at(frame, (AyPoint){left.x + 2 * small, left.y}, legend_text(recipe, i),
                (AyLabelStyle){.size = small, .align = AY_ALIGN_START});
    if (i < 2) {
      ay_path_line(frame->cr, left, (AyPoint){left.x + swatches[i].width, left.y});
      stroke_curve(frame, i == 1);
    }
  }
  draw_band(frame, swatches[2]);
  draw_plate_mark(frame, ay_rect_centre(swatches[3]));
  draw_beyond(frame, swatches[4]);
}

/* Writes the band's ends over it, if they fit beside the axis's title. */
static void label_band(const AyFrame *frame, const AyPlot *plot, const AyPanel *panel) {
  const double small = ay_diffuser_small(frame);
  const AyLabelStyle style = {.size = small, .role = AY_ROLE_WIN, .bold = TRUE, .optional = TRUE};
  const AyRect band = span(plot, panel->design_hz, ay_panel_upper_hz(panel));
  const double left =
      MAX(band.x, plot->box.x + ay_label_measure(frame, 0, plot->y.title, style).width + small);
  g_autofree char *low = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *high = ay_diffuser_format_hz(ay_panel_upper_hz(panel));
  g_autofree char *text = g_strdup_printf("%s – %s", low, high);
  ay_label(frame, (AyRect){left, band.y - 1.7 * small, MAX(band.x + band.width - left, 0), 1.3 * small}, text,
           style);
}

/* The plot marks powers of ten; these are the doubles and halves between them. */
static void draw_minor_ticks(const AyFrame *frame, const AyPlot *plot) {
  static const double ticks[] = {50, 200, 500, 2000, 5000};
  const double small = ay_diffuser_small(frame), bottom = plot->box.y + plot->box.height;
  const double room = plot->box.width * log(2) / log(plot->x.max / plot->x.min);
  for (gsize i = 0; i < G_N_ELEMENTS(ticks) && room > 4.6 * small; i++) {
    if (ticks[i] < plot->x.min || ticks[i] > plot->x.max)
      continue;
    const double x = x_of(plot, ticks[i]);
    g_autofree char *text = ay_diffuser_format_hz(ticks[i]);
    ay_path_line(frame->cr, (AyPoint){x, plot->box.y}, (AyPoint){x, bottom});
    ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.55), 1);
    ay_label_at(frame, (AyPoint){x, bottom + 1.1 * small}, text,
                (AyLabelStyle){.size = small, .role = AY_ROLE_MUTED});
  }
}

/* All that stays while the frequency is dragged. */
typedef struct {
  Layout layout;
  AyPanel panel;
} Chart;

static void draw_chart(const AyFrame *frame, gconstpointer value) {
  const Chart *chart = value;
  const Layout layout = chart->layout;
  const AyPlot *plot = &layout.plot;
  const AyPanel *panel = &chart->panel;
  const AyPanel flat = ay_panel_flattened(panel);
  const double upper = ay_panel_upper_hz(panel), plate = ay_panel_plate_hz(panel);
  ay_draw_card(frame, layout.card);
  draw_band(frame, span(plot, panel->design_hz, upper));
  draw_beyond(frame, span(plot, upper, plot->x.max));
  ay_plot_draw_axes(frame, plot);
  draw_minor_ticks(frame, plot);
  for (int i = 1; plate > 0 && i <= MOST_PLATES && i * plate <= plot->x.max; i++) {
    const double x = x_of(plot, i * plate);
    if (i * plate < plot->x.min)
      continue;
    ay_path_line(frame->cr, (AyPoint){x, plot->box.y}, (AyPoint){x, plot->box.y + plot->box.height});
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 1.2);
    draw_plate_mark(frame, (AyPoint){x, plot->box.y});
  }
  draw_curve(frame, plot, &flat, TRUE);
  draw_curve(frame, plot, panel, FALSE);
  label_band(frame, plot, panel);
  draw_legend(frame, panel->recipe, layout.legend);
  ay_fan_draw_ground(frame, layout.layout.centre, layout.layout.radius);
  ay_section_draw(frame, &layout.layout.section, panel);
}

static char *tell_cursor(const AyDiffuserState *self) {
  g_autofree char *tone = ay_diffuser_format_hz(self->hz);
  return g_strdup_printf(_("Diffusion at %s: %.3f"), tone, ay_panel_diffusion(&self->panel, self->hz));
}

static void draw(const AyFrame *frame) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  const Layout layout = lay_out(frame);
  const AyRect box = layout.plot.box;
  const AyPanel flat = ay_panel_flattened(&self->panel);
  const AyPoint dot =
      ay_plot_place(&layout.plot, (AyPoint){self->hz, ay_panel_diffusion(&self->panel, self->hz)});
  const double em = ay_frame_em(frame);
  g_autofree char *title = tell_cursor(self);
  const Chart chart = {layout, self->panel};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_chart, chart);
  ay_path_line(frame->cr, (AyPoint){dot.x, dot.y}, (AyPoint){dot.x, box.y + box.height});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), MAX(1.5, em / 10));
  ay_path_circle(frame->cr, dot, 0.3 * em);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_HINT));
  ay_draw_handle(frame, CURSOR, dot, 0.5 * em);

  AyFan fan;
  ay_echo_layout_draw_title(frame, &layout.layout, title);
  ay_fan_init(&fan, layout.layout.centre, layout.layout.radius, &self->panel, self->hz);
  ay_fan_draw_plot(frame, &fan);
  ay_fan_init(&fan, layout.layout.centre, layout.layout.radius, &flat, self->hz);
  ay_fan_draw_outline(frame, &fan);
  if (frame->show & AY_SHOW_WHY) {
    AyEcho echo;
    ay_echo_init(&echo, &self->panel, self->hz);
    ay_chain_draw_lobes(frame, layout.lobes, &echo);
  }
  ay_diffuser_draw_model_note(frame, ay_diffuser_passed_limit(frame));
}

static void tune(double hz, AyAction *action) {
  g_autofree char *set = ay_diffuser_setting("frequency", CLAMP(hz, AY_DIFFUSER_MIN_HZ, AY_DIFFUSER_MAX_HZ));
  ay_action_set(action, (AyAction){.set = set});
}

/* The cursor clings to multiples of the design frequency, where the interesting things happen. */
static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Layout layout = lay_out(frame);
  const double design = ay_diffuser_of(frame)->panel.design_hz,
               hz = ay_plot_read(&layout.plot, frame->pointer).x;
  const double multiple = design * MAX(1, round(hz / design));
  const gboolean clings = multiple >= layout.plot.x.min && multiple <= layout.plot.x.max &&
                          fabs(x_of(&layout.plot, multiple) - frame->pointer.x) < SNAP_PIXELS;
  tune(clings ? multiple : round(hz), action);
}

/* A semitone, but never past a multiple of the design frequency. */
static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const double hz = ay_diffuser_of(frame)->hz, design = ay_diffuser_of(frame)->panel.design_hz;
  const double next = round(hz * exp2((double)(dx - dy) / NUDGES_PER_OCTAVE));
  tune(dx - dy > 0 ? MIN(next, design * (floor(hz / design + 1e-9) + 1))
                   : MAX(next, design * (ceil(hz / design - 1e-9) - 1)),
       action);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const Layout layout = lay_out(frame);
  g_autofree char *name = tell_cursor(ay_diffuser_of(frame));
  g_auto(AyAction) lower = {0};
  g_auto(AyAction) higher = {0};
  nudge(frame, CURSOR, -1, 0, &lower);
  nudge(frame, CURSOR, 1, 0, &higher);
  ay_targets_add(targets, &(AyTarget){CURSOR, name, AY_TARGET_HANDLE, ay_shape_rect(layout.plot.box)});
  ay_targets_add_command(targets, "lower", _("Lower Tone"), lower);
  ay_targets_add_command(targets, "higher", _("Higher Tone"), higher);
  ay_diffuser_add_design_command(frame, targets);
}

const AyDiffuserView ay_diffuser_sweep_view = {draw, list_targets, drag, nudge,
                                               N_("Drag across the plot to change the tone.")};
