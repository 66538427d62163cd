/* The words, figures and exercises of geometry without angles. */
#include "core/position.h"
#include "puzzles/angles/rules/state.h"
#include "puzzles/angles/solver/experiments.h"

#include <math.h>

static gpointer start(const AyParams *params, GError **error) {
  return ay_angles_new(params);
}

static char *spread_text(const AyTriangle *triangle, int corner) {
  char *text = ay_fraction_text(triangle->spreads[corner]);
  return text ? text : g_strdup(_("undefined"));
}

static char *describe_measures(const AyTriangle *triangle) {
  g_autofree char *a = spread_text(triangle, 0);
  g_autofree char *b = spread_text(triangle, 1);
  g_autofree char *c = spread_text(triangle, 2);
  return g_strdup_printf(
      _("The quadrances of BC, CA and AB are %d, %d and %d. The spreads at A, B and C are %s, %s and %s."),
      (int)triangle->quadrances[0], (int)triangle->quadrances[1], (int)triangle->quadrances[2], a, b, c);
}

static char *describe_corners(const AyTriangle *triangle) {
  const AyGridPoint *at = triangle->corners;
  return g_strdup_printf(_("A triangle has the corners A (%d, %d), B (%d, %d) and C (%d, %d)."), at[0].x,
                         at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
}

static char *describe(const AyPosition *position) {
  const AyAngles *self = position->state;
  if (self->view == AY_ANGLES_TURNING) {
    g_autofree char *polar = ay_angles_drift_text(self->drift.drift[AY_ROUTE_POLAR]);
    g_autofree char *direct = ay_angles_drift_text(self->drift.drift[AY_ROUTE_DIRECT]);
    g_autofree char *turns = g_strdup_printf(
        ngettext("A boat is turned %d time.", "A boat is turned %d times.", self->repeats), self->repeats);
    g_autofree char *drifts =
        g_strdup_printf(_("Drift with an angle: %s. Drift without one: %s."), polar, direct);
    return g_strjoin(" ", turns, self->numbers ? drifts : NULL, NULL);
  }
  if (self->view == AY_ANGLES_PARALLEL) {
    g_autofree char *angle = ay_angles_scientific(self->angle);
    g_autofree char *by_angle = ay_angles_scientific(self->errors.worst[AY_SINE_ACOS]);
    g_autofree char *by_root = ay_angles_scientific(self->errors.worst[AY_SINE_ROOT]);
    g_autofree char *by_cross = ay_angles_scientific(self->errors.worst[AY_SINE_CROSS]);
    return g_strdup_printf(_("Two arrows are %s radians apart. The relative error of the sine is up to %s by "
                             "way of the angle, %s with a square root, and %s with the cross product."),
                           angle, by_angle, by_root, by_cross);
  }
  g_autofree char *corners = describe_corners(&self->triangle);
  g_autofree char *measures = self->numbers ? describe_measures(&self->triangle) : NULL;
  return g_strjoin(" ", corners, measures, NULL);
}

static GVariant *maybe(const GVariantType *type, gboolean defined, GVariant *value) {
  g_autoptr(GVariant) owned = g_variant_ref_sink(value);
  return g_variant_new_maybe(type, defined ? owned : NULL);
}

static AyShow switches_needed(const AyAngles *self) {
  return self->numbers ? AY_SHOW_NOTHING : AY_SHOW_ANSWERS | AY_SHOW_WHY;
}

static void add_triangle(const AyAngles *self, AyFacts *facts) {
  const AyTriangle *triangle = &self->triangle;
  const gboolean shown = self->view == AY_ANGLES_TRIANGLE;
  const AyShow needs = switches_needed(self);
  GVariant *quadrances[3], *spreads[3], *laws[AY_LAW_COUNT];
  g_auto(GStrv) quadrance_texts = g_new0(char *, 4);
  g_auto(GStrv) spread_texts = g_new0(char *, 4);
  for (int i = 0; i < 3; i++) {
    quadrance_texts[i] = g_strdup_printf("%d", (int)triangle->quadrances[i]);
    spread_texts[i] = spread_text(triangle, i);
    quadrances[i] = g_variant_new_string(quadrance_texts[i]);
    spreads[i] =
        maybe(G_VARIANT_TYPE_STRING, triangle->spreads[i].bottom != 0, g_variant_new_string(spread_texts[i]));
  }
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    const AyLawCheck check = ay_triangle_check(triangle, law, self->corner);
    laws[law] = maybe(G_VARIANT_TYPE_BOOLEAN, check.defined, g_variant_new_boolean(check.balances));
  }
  ay_facts_add(facts, (AyFact){"quadrances", g_variant_new_array(NULL, quadrances, 3),
                               shown ? _("Quadrances") : NULL, g_strjoinv("; ", quadrance_texts), needs});
  ay_facts_add(facts, (AyFact){"spreads", g_variant_new_array(NULL, spreads, 3), shown ? _("Spreads") : NULL,
                               g_strjoinv("; ", spread_texts), needs});
  ay_facts_add(facts, (AyFact){"laws", g_variant_new_array(NULL, laws, AY_LAW_COUNT)});
}

static void figures(const AyPosition *position, AyFacts *facts) {
  static const char *const drift_keys[AY_ROUTE_COUNT] = {"drift_polar", "drift_direct"};
  static const char *const drift_labels[AY_ROUTE_COUNT] = {N_("Drift with an angle"),
                                                           N_("Drift without one")};
  static const char *const error_keys[AY_SINE_COUNT] = {"error_acos", "error_root", "error_cross"};
  static const char *const error_labels[AY_SINE_COUNT] = {
      N_("Error by way of the angle"), N_("Error with a square root"), N_("Error of the cross product")};
  const AyAngles *self = position->state;
  add_triangle(self, facts);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT && self->view == AY_ANGLES_TURNING; route++)
    ay_facts_add(facts, (AyFact){drift_keys[route], g_variant_new_double(self->drift.drift[route]),
                                 _(drift_labels[route]), ay_angles_drift_text(self->drift.drift[route]),
                                 switches_needed(self)});
  if (self->view != AY_ANGLES_PARALLEL)
    return;
  for (AySineWay way = 0; way < AY_SINE_COUNT; way++)
    ay_facts_add(facts, (AyFact){error_keys[way], g_variant_new_double(self->errors.worst[way]),
                                 _(error_labels[way]), ay_angles_scientific(self->errors.worst[way])});
  GVariant *functions[AY_TRIG_COUNT];
  for (AyTrig i = 0; i < AY_TRIG_COUNT; i++)
    functions[i] =
        maybe(G_VARIANT_TYPE_DOUBLE, isfinite(self->functions[i]), g_variant_new_double(self->functions[i]));
  ay_facts_add(facts, (AyFact){"functions", g_variant_new_array(NULL, functions, AY_TRIG_COUNT)});
}

static const char *question_for(const AyParams *params) {
  static const char *const questions[] = {[AY_ANGLES_TURNING] = N_("Do you need an angle to turn something?"),
                                          [AY_ANGLES_PARALLEL] =
                                              N_("Which formula tells two close arrows apart?")};
  return questions[ay_params_choice(params, "view")];
}

/* A small triangle with a level base; every third one has a right corner. */
static void exercise(int index, GRand *random, AyExercise *exercise) {
  AyTriangle triangle;
  do {
    AyGridPoint corners[3] = {{0, 0}, {g_rand_int_range(random, 2, 7), 0}};
    corners[2].x = g_rand_int_range(random, -1, 7);
    corners[2].y = g_rand_int_range(random, 1, 5);
    triangle = ay_triangle(corners);
  } while ((triangle.kind == AY_TRIANGLE_RIGHT) != (index % 3 == 1));
  g_autofree char *corners = describe_corners(&triangle);
  g_autofree char *measures = describe_measures(&triangle);
  exercise->query = g_strdup_printf("b=%d,0&c=%d,%d&numbers=no", triangle.corners[1].x, triangle.corners[2].x,
                                    triangle.corners[2].y);
  exercise->question = g_strjoin(
      " ", corners, _("Find the three quadrances and the three spreads. Is one corner a right angle?"), NULL);
  exercise->answer =
      g_strjoin(" ", measures,
                triangle.kind == AY_TRIANGLE_RIGHT ? _("The corner with spread 1 is a right angle.")
                                                   : _("No corner is a right angle."),
                NULL);
}

static const AyExample examples[] = {
    {N_("A plain triangle"), ""},
    {N_("Sides of 3, 4 and 5"), "b=4,0&c=0,3"},
    {N_("Three points in a line"), "a=-1,0&b=5,2&c=2,1"},
    {N_("Two corners in one place"), "c=0,0"},
    {N_("A thousand and one half-turns"), "view=turning&repeats=1001&precision=single"},
    {N_("Turning by (3/5, 4/5)"), "view=turning&turn=3-4-5&repeats=1000"},
    {N_("A hundred-millionth of a radian"), "view=parallel&angle=1e-8"},
    {NULL},
};

const AyPuzzle ay_angles_puzzle = {
    .id = "angles",
    .title = N_("Angles"),
    .question = N_("Can you measure a triangle without angles?"),
    .rules = N_("The quadrance of a side is its length squared: the area of the square on it. The spread of "
                "a corner says how far two lines are from parallel, from 0 up to 1 at a right angle. Drop a "
                "perpendicular from one line to the other, and divide its quadrance by that of the slanted "
                "side. On a grid, both are always exact fractions. Programs can often do without angles too: "
                "the other two views show where that helps, and where it does not."),
    .controls = N_("Drag a corner, the boat, the marker on a plot or the point on the circle. The arrow keys "
                   "move whichever has the focus, and the panel takes typed values. Tap a corner to lay the "
                   "protractor on it."),
    .origin = N_("Quadrance, spread and the five laws are Norman Wildberger’s rational trigonometry. The "
                 "questions about programs come from the blog post “A Farewell to Angles”."),
    .group = AY_GROUP_MEASURE,
    .switches = AY_SHOW_WHY,
    .params = ay_angles_params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .figures = figures,
    .question_for = question_for,
    .experiments = ay_angles_experiments,
    .exercise = exercise,
};
