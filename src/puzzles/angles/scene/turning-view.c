/* A boat that is turned by both routes, with their errors magnified, and a plot of the drift. */
#include "draw/controls.h"
#include "draw/layer.h"
#include "draw/plot.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

#define POND_SHARE 0.52
#define POND_RADIUS 1.3  /* in the boat's units */
#define SHOWN_DRIFT 0.24 /* the most that an error is magnified to */
#define STORY_SECONDS 2.4
#define NUDGE_STEP 0.05

enum {
  MAX_GHOSTS = 6,     /* turns that are shown on the way */
  STRING_POINTS = 40, /* to a turn */
  SPOKES = 24
};

static const struct {
  int first, count;
  guint32 colour;
} parts[] = {{0, 4, 0xb9692f}, {4, 3, 0xfffdf5}, {7, 3, 0xffc94a}};

typedef struct {
  const AyAnglesState *self;
  AyPanes panes;
  AyPoint centre;
  double unit; /* in pixels */
  double em;
  AyRect caption, keys;
  AyPlot plot;
} Pond;

/* The foot of the plot lies below the smallest rounding error, and stands for none at all. */
static const double floors[] = {[AY_PRECISION_DOUBLE] = 1e-18, [AY_PRECISION_SINGLE] = 1e-9};

static char *format_drift(double drift) {
  const double foot =
      floors[drift > floors[AY_PRECISION_SINGLE] / 2 ? AY_PRECISION_SINGLE : AY_PRECISION_DOUBLE];
  return ay_angles_scientific(drift < 2 * foot ? 0 : drift);
}

static Pond lay_out_state(const AyFrame *frame, const AyAnglesState *state) {
  Pond pond = {state, ay_angles_panes(frame, POND_SHARE), .em = ay_frame_em(frame)};
  AyRect water = ay_rect_inset(pond.panes.main, 0.5 * pond.em),
         side = ay_rect_inset(pond.panes.side, 0.6 * pond.em);
  pond.caption = water.width > 1.6 * water.height ? ay_rect_cut(&water, AY_EDGE_RIGHT, 0.36 * water.width)
                                                  : ay_rect_cut(&water, AY_EDGE_BOTTOM, 1.7 * pond.em);
  pond.centre = ay_rect_centre(water);
  pond.unit = MAX(1, MIN(water.width, water.height) / 2 / POND_RADIUS);
  pond.keys = ay_rect_cut(&side, AY_EDGE_TOP, (side.height > 17 * pond.em ? 8.4 : 2.6) * pond.em);
  const double least = floors[pond.self->precision];
  pond.plot = (AyPlot){{1, AY_MAX_REPEATS, TRUE, _("Number of turns")},
                       {least, 1e7 * least, TRUE, _("Drift"), format_drift}};
  ay_plot_layout(frame, &pond.plot, side);
  return pond;
}

static Pond lay_out(const AyFrame *frame) {
  return lay_out_state(frame, frame->position->state);
}

static AyPoint place(const Pond *pond, AyVector at, double turned) {
  return (AyPoint){pond->centre.x + pond->unit * (at.x * cos(turned) - at.y * sin(turned)),
                   pond->centre.y - pond->unit * (at.x * sin(turned) + at.y * cos(turned))};
}

static double turn_angle(const AyAnglesState *self) {
  return atan2(self->rotation.sine, self->rotation.cosine);
}

static char *write_route(const AyAnglesState *self, AyRoute route, gboolean brief) {
  const AyRotation turn = self->rotation;
  if (route == AY_ROUTE_POLAR) {
    g_autofree char *degrees = ay_number_format(turn_angle(self) * 180 / G_PI, 4);
    return g_strdup_printf("%sθ = atan2(y, x) + %s°\n(x, y) → (r cos θ, r sin θ)",
                           brief ? "" : "r = √(x² + y²);  ", degrees);
  }
  if (turn.hypotenuse == 1)
    return g_strdup(turn.sine ? "(x, y) → (−y, x)" : "(x, y) → (−x, −y)");
  return g_strdup_printf("c = %d/%d;  s = %d/%d\n(x, y) → (cx − sy, sx + cy)", turn.cosine, turn.hypotenuse,
                         turn.sine, turn.hypotenuse);
}

/* A route's line in the legend, with room under it for its formula if the legend is tall. */
static AyRect key_bounds(const Pond *pond, AyRoute route) {
  const double height = pond->keys.height / AY_ROUTE_COUNT;
  return (AyRect){pond->keys.x, pond->keys.y + route * height, pond->keys.width, height};
}

static void draw_formula(const AyFrame *frame, const Pond *pond, AyRoute route) {
  AyRect box = key_bounds(pond, route);
  const gboolean brief = box.width < 20 * frame->min_text;
  g_autofree char *formula = write_route(pond->self, route, brief);
  ay_rect_cut(&box, AY_EDGE_TOP, 1.3 * pond->em);
  ay_rect_cut(&box, AY_EDGE_LEFT, brief ? 0 : 1.95 * pond->em);
  if (box.height > pond->em)
    ay_label(
        frame, box, formula,
        (AyLabelStyle){
            .size = 0.88 * pond->em, .align = AY_ALIGN_START, .vertical = AY_ALIGN_START, .optional = TRUE});
}

static void draw_backdrop(const AyFrame *frame, gconstpointer state) {
  cairo_t *cr = frame->cr;
  const Pond pond = lay_out_state(frame, state);
  const double radius = POND_RADIUS * pond.unit;
  const AyColour tint = ay_colour(frame, AY_ROLE_SECOND_TINT), line = ay_colour(frame, AY_ROLE_SECOND);
  ay_draw_card(frame, pond.panes.main);
  ay_draw_card(frame, pond.panes.side);
  ay_path_circle(cr, pond.centre, radius);
  ay_source_ball(cr, pond.centre, radius, tint, ay_colour_mix(tint, ay_material(frame, 0x4aa8e0), 0.3));
  cairo_fill(cr);
  for (int ring = 1; ring <= 4; ring++)
    ay_path_circle(cr, pond.centre, radius * ring / 4);
  for (int i = 0; i < SPOKES; i++)
    ay_path_line(cr, ay_point_polar(pond.centre, i % (SPOKES / 4) ? 0.95 * radius : 0, AY_TURN * i / SPOKES),
                 ay_point_polar(pond.centre, radius, AY_TURN * i / SPOKES));
  ay_stroke(cr, ay_colour_alpha(line, 0.22), 1);
  ay_plot_draw_axes(frame, &pond.plot);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
    draw_formula(frame, &pond, route);
}

static void trace_part(cairo_t *cr, const Pond *pond, const AyVector *points, gsize part, double turned) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < parts[part].count; i++) {
    const AyPoint at = place(pond, points[parts[part].first + i], turned);
    cairo_line_to(cr, at.x, at.y);
  }
  cairo_close_path(cr);
}

static void draw_boat(const AyFrame *frame, const Pond *pond, double turned, double alpha) {
  for (gsize part = 0; part < G_N_ELEMENTS(parts); part++) {
    trace_part(frame->cr, pond, pond->self->drift.start, part, turned);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_material(frame, parts[part].colour), alpha),
                       ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), 0.6 * alpha), 0.05 * pond->em);
  }
}

/* 1, 2 or 5 times a power of ten. */
static double magnification(const AyDrift *drift) {
  const double worst = MAX(drift->drift[AY_ROUTE_POLAR], drift->drift[AY_ROUTE_DIRECT]);
  const double most = worst > 0 ? SHOWN_DRIFT / worst : 1, decade = pow(10, floor(log10(most)));
  return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

static void draw_routes(const AyFrame *frame, const Pond *pond, double grown) {
  const AyDrift *drift = &pond->self->drift;
  const double factor = grown * magnification(drift);
  for (int route = AY_ROUTE_COUNT - 1; route >= 0; route--) {
    AyVector points[AY_FIGURE_POINTS];
    for (int i = 0; i < AY_FIGURE_POINTS; i++)
      points[i] = (AyVector){drift->end[i].x + factor * drift->errors[route][i].x,
                             drift->end[i].y + factor * drift->errors[route][i].y};
    for (gsize part = 0; part < G_N_ELEMENTS(parts); part++)
      trace_part(frame->cr, pond, points, part, 0);
    ay_angles_stroke_series(frame, route, 0.15 * pond->em);
  }
}

/* The boat's steps across and up, before and after a turn: the same two steps, turned. */
static void draw_reason(const AyFrame *frame, const Pond *pond, double turned) {
  const AyVector boat = pond->self->boat;
  const AyPoint bend = place(pond, (AyVector){boat.x, 0}, turned), end = place(pond, boat, turned);
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  ay_path_polygon(frame->cr, (const AyPoint[]){pond->centre, bend, end}, 3);
  ay_fill(frame->cr, ay_colour_alpha(colour, 0.22));
  ay_draw_arrow(frame->cr, pond->centre, bend, 0, colour, 0.16 * pond->em);
  ay_draw_arrow(frame->cr, bend, end, 0, colour, 0.16 * pond->em);
}

/* A string with a knot for each turn winds onto the circle. It spirals out a little, so that each lap shows.
 */
static void draw_wrapping(const AyFrame *frame, const Pond *pond) {
  const int turns = MIN(pond->self->repeats, MAX_GHOSTS);
  const double step = turn_angle(pond->self), whole = turns * step,
               wound = whole * ay_phase(frame->story, 0.05, 0.95);
  AyPoint knots[MAX_GHOSTS + 1] = {0};
  cairo_save(frame->cr);
  ay_path_rounded(frame->cr, pond->panes.main, pond->em);
  cairo_clip(frame->cr);
  for (int i = 0; i <= turns * STRING_POINTS; i++) {
    const double along = step * i / STRING_POINTS, curled = MIN(along, wound),
                 radius = 0.8 + 0.12 * curled / AY_TURN;
    const AyPoint at = place(pond, (AyVector){radius, radius * (along - curled)}, curled);
    cairo_line_to(frame->cr, at.x, at.y);
    if (i % STRING_POINTS == 0)
      knots[i / STRING_POINTS] = at;
  }
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.22 * pond->em);
  for (int i = 0; i <= turns; i++)
    ay_path_circle(frame->cr, knots[i], 0.36 * pond->em);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY_TINT), ay_colour(frame, AY_ROLE_WHY),
                     0.12 * pond->em);
  draw_boat(frame, pond, wound, 1);
  cairo_restore(frame->cr);
}

static void draw_pond(const AyFrame *frame, const Pond *pond) {
  const AyAnglesState *self = pond->self;
  const double step = turn_angle(self), whole = step * self->repeats;
  /* The voyage shows where the boat ends, with at most one extra lap. */
  const double voyage = whole < 2 * AY_TURN ? whole : AY_TURN + fmod(whole, AY_TURN);
  const double turned = voyage * ay_phase(frame->story, 0, 0.7),
               orbit = pond->unit * hypot(self->boat.x, self->boat.y);
  const double dot = MAX(1, round(0.1 * pond->em));
  for (int i = 0; i * 0.35 * pond->em < orbit * MIN(turned, AY_TURN); i++) {
    const AyPoint at = place(pond, self->boat, i * 0.35 * pond->em / orbit);
    cairo_rectangle(frame->cr, round(at.x - dot / 2), round(at.y - dot / 2), dot, dot);
  }
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_MUTED));
  for (int i = 1; i < MIN(self->repeats, MAX_GHOSTS) && i * step < MIN(turned, AY_TURN - 0.1); i++)
    draw_boat(frame, pond, i * step, 0.14);
  draw_boat(frame, pond, 0, 0.5);
  draw_boat(frame, pond, turned, 1);
  if (frame->story > 0.7 && ay_angles_shows_numbers(frame))
    draw_routes(frame, pond, ay_phase(frame->story, 0.7, 1));
  if (frame->show & AY_SHOW_WHY) {
    draw_reason(frame, pond, 0);
    draw_reason(frame, pond, turned);
  }
  ay_path_circle(frame->cr, pond->centre, 0.2 * pond->em);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
  ay_draw_handle(frame, "boat", place(pond, self->boat, 0), 0.42 * pond->em);
  if (!ay_angles_shows_numbers(frame))
    return;
  g_autofree char *factor = ay_angles_scientific(magnification(&self->drift));
  g_autofree char *caption = g_strdup_printf(_("Outlines: errors magnified %s times"), factor);
  ay_label(frame, pond->caption, caption,
           (AyLabelStyle){.size = 0.9 * pond->em, .role = AY_ROLE_MUTED, .wrap = TRUE, .optional = TRUE});
}

static AyPoint marker(const Pond *pond) {
  const double drift = pond->self->numbers ? pond->self->drift.drift[AY_ROUTE_POLAR] : pond->plot.y.max / 10;
  return ay_plot_place(&pond->plot, (AyPoint){pond->self->repeats, drift});
}

static void draw_drift(const AyFrame *frame, const Pond *pond) {
  const AyDrift *drift = &pond->self->drift;
  const AyPoint at = marker(pond);
  ay_path_line(frame->cr, (AyPoint){at.x, pond->plot.box.y},
               (AyPoint){at.x, pond->plot.box.y + pond->plot.box.height});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), 0.08 * pond->em);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++) {
    g_autofree char *value =
        ay_angles_shows_numbers(frame) ? ay_angles_drift_text(drift->drift[route]) : g_strdup("?");
    AyRect key = key_bounds(pond, route);
    ay_angles_draw_key(frame, ay_rect_cut(&key, AY_EDGE_TOP, 1.3 * pond->em), route, ay_route_name(route),
                       value);
    if (!ay_angles_shows_numbers(frame))
      continue;
    AyPoint history[AY_MAX_DRIFT_SAMPLES] = {0};
    for (int i = 0; i < drift->samples; i++)
      history[i] = (AyPoint){drift->history[route][i].x, drift->history[route][i].y};
    ay_plot_path(frame, &pond->plot, history, drift->samples);
    ay_angles_stroke_series(frame, route, (route == AY_ROUTE_POLAR ? 0.14 : 0.2) * pond->em);
    ay_path_circle(frame->cr, ay_plot_place(&pond->plot, history[drift->samples - 1]), 0.25 * pond->em);
    ay_fill(frame->cr, ay_colour(frame, ay_angles_series_role(route)));
  }
  ay_draw_handle(frame, "repeats", at, 0.42 * pond->em);
}

static void draw(const AyFrame *frame) {
  const Pond pond = lay_out(frame);
  const AyAnglesState lasting = {.precision = pond.self->precision, .rotation = pond.self->rotation};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_backdrop, lasting);
  (ay_frame_picture(frame) == AY_ANGLES_PICTURE_WRAP ? draw_wrapping : draw_pond)(frame, &pond);
  draw_drift(frame, &pond);
}

static char *set_repeats(double repeats) {
  return ay_angles_setting("repeats", "%.0f", CLAMP(repeats, 1, AY_MAX_REPEATS));
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const Pond pond = lay_out(frame);
  const int repeats = pond.self->repeats;
  g_autofree char *x = ay_number_format(pond.self->boat.x, 2);
  g_autofree char *y = ay_number_format(pond.self->boat.y, 2);
  g_autofree char *boat = g_strdup_printf(_("The boat, at %s across and %s up"), x, y);
  g_autofree char *turns = g_strdup_printf(ngettext("%d turn", "%d turns", repeats), repeats);
  g_autofree char *once = set_repeats(repeats + 1);
  g_autofree char *tenfold = set_repeats(10 * repeats);
  ay_targets_add(targets, &(AyTarget){"boat", boat, AY_TARGET_HANDLE,
                                      ay_shape_circle(place(&pond, pond.self->boat, 0),
                                                      MAX(AY_FINGER / 2, 0.25 * pond.unit))});
  ay_targets_add(targets, &(AyTarget){"repeats", turns, AY_TARGET_HANDLE,
                                      ay_shape_circle(marker(&pond), AY_FINGER / 2)});
  if (repeats < AY_MAX_REPEATS) {
    ay_targets_add_command(targets, "once", _("Turn Again"), (AyAction){.set = once});
    ay_targets_add_command(targets, "tenfold", _("Ten Times as Often"), (AyAction){.set = tenfold});
  }
  ay_targets_add_command(targets, "coins", _("Coin Game"), (AyAction){.open = "after-you:coins"});
}

static char *set_boat(double x, double y) {
  g_autofree char *across = ay_angles_setting("x", "%.2f", CLAMP(x, -AY_BOAT_BOUND, AY_BOAT_BOUND));
  g_autofree char *up = ay_angles_setting("y", "%.2f", CLAMP(y, -AY_BOAT_BOUND, AY_BOAT_BOUND));
  return g_strconcat(across, "&", up, NULL);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Pond pond = lay_out(frame);
  const AyVector boat = pond.self->boat;
  g_autofree char *set = g_str_equal(id, "boat") ? set_boat(boat.x + (frame->pointer.x - from.x) / pond.unit,
                                                            boat.y - (frame->pointer.y - from.y) / pond.unit)
                                                 : set_repeats(ay_plot_read(&pond.plot, frame->pointer).x);
  ay_action_set(action, (AyAction){.set = set});
}

/* On the plot, left and right go a turn at a time, and up and down double and halve. */
static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyAnglesState *self = frame->position->state;
  g_autofree char *set = g_str_equal(id, "boat")
                             ? set_boat(self->boat.x + NUDGE_STEP * dx, self->boat.y - NUDGE_STEP * dy)
                             : set_repeats(ldexp(self->repeats, -dy) + dx);
  ay_action_set(action, (AyAction){.set = set});
}

static char *prompt(const AyFrame *frame) {
  if (!ay_angles_shows_numbers(frame))
    return g_strdup(_("The boat is turned in two ways. Which of them will drift?"));
  return g_strdup(_("Drag the marker to turn the boat many times. Which route drifts?"));
}

static double story_seconds(const AyFrame *frame) {
  return (ay_frame_picture(frame) ? 3 : 1) * STORY_SECONDS;
}

static void list_parts(const AyFrame *frame, AyTargets *list) {
  const Pond pond = lay_out(frame);
  ay_targets_add_part(list, "pond",
                      ay_rect_around(pond.centre, 2 * POND_RADIUS * pond.unit, 2 * POND_RADIUS * pond.unit));
  ay_targets_add_part(list, "plot", pond.plot.box);
}

const AyScene ay_turning_view = {.draw = draw,
                                 .targets = targets,
                                 .prompt = prompt,
                                 .drag = drag,
                                 .nudge = nudge,
                                 .story_seconds = story_seconds,
                                 .parts = list_parts};
