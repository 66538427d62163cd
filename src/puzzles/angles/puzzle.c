/* The words, figures and exercises of geometry without angles. */
#include "core/position.h"
#include "puzzles/angles/rules/state.h"
#include "puzzles/angles/solver/exercises.h"
#include "puzzles/angles/solver/experiments.h"
#include "puzzles/angles/solver/figures.h"
#include "puzzles/angles/solver/laws.h"
#include "puzzles/angles/solver/reason.h"

#include <math.h>

static gpointer start(const AyParams *params, GError **error) {
  return ay_angles_new(params);
}

static char *describe(const AyPosition *position) {
  const AyAnglesState *self = position->state;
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
  g_autofree char *corners = ay_angles_tell_corners(&self->triangle);
  g_autofree char *measures = self->numbers ? ay_angles_tell_measures(&self->triangle) : NULL;
  g_autofree char *law =
      self->numbers ? ay_angles_tell_law(self, ay_params_choice(position->params, "law")) : NULL;
  return g_strjoin(" ", corners, measures, law, NULL);
}

static const char *question_for(const AyParams *params) {
  static const char *const questions[] = {[AY_ANGLES_TURNING] = N_("Do you need an angle to turn something?"),
                                          [AY_ANGLES_PARALLEL] =
                                              N_("Which formula tells two close arrows apart?")};
  return questions[ay_params_choice(params, "view")];
}

#define RIGHT_ANGLED "c=4,2"

static const AyExample examples[] = {
    {N_("A right angle"), RIGHT_ANGLED},
    {N_("A plain triangle"), "c=2,3"},
    {N_("Two equal sides"), ""},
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
                "side. On a grid, both are always exact fractions."),
    .controls = N_("Drag a corner, the boat, the marker on a plot or the point on the circle. The arrow keys "
                   "move whichever has the focus, and the panel takes typed values. Tap a corner to lay the "
                   "protractor on it."),
    .concealed = "numbers=no",
    .first_hint = N_("A quadrance is the square of a length, and a spread is the ratio of two quadrances."),
    .origin = N_("Quadrance, spread and the five laws are Norman Wildberger’s rational trigonometry. The "
                 "questions about programs come from the blog post “A Farewell to Angles”."),
    .group = AY_GROUP_MEASURE,
    .switches = AY_SHOW_WHY,
    .params = ay_angles_params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .figures = ay_angles_figures,
    .explain = ay_angles_explain,
    .opening = RIGHT_ANGLED,
    .question_for = question_for,
    .experiments = ay_angles_experiments,
    .exercise = ay_angles_exercise,
};
