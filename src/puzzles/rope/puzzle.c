/* The rope's words and examples. */
#include "core/position.h"
#include "puzzles/rope/rules/state.h"
#include "puzzles/rope/solver/exercises.h"
#include "puzzles/rope/solver/figures.h"
#include "puzzles/rope/solver/reason.h"

enum {
  DIGITS = 4,
  EXACT_DIGITS = 10
};

static gpointer start(const AyParams *params, GError **error) {
  const AyRopeState state = ay_rope_state(params);
  return g_memdup2(&state, sizeof state);
}

static char *describe(const AyPosition *position) {
  const AyRopeState *state = position->state;
  g_autofree char *radius = ay_length_format(state->radius, EXACT_DIGITS);
  g_autofree char *extra = ay_length_format(state->extra, EXACT_DIGITS);
  g_autofree char *height = ay_length_format(state->height, DIGITS);
  g_autofree char *body =
      state->corners
          ? g_strdup_printf(
                ngettext("A rope runs round a planet with %d corner, %s from its centre to each side.",
                         "A rope runs round a planet with %d corners, %s from its centre to each side.",
                         state->corners),
                state->corners, radius)
          : g_strdup_printf(_("A rope runs round a ball with a radius of %s."), radius);
  g_autofree char *lift =
      g_strdup_printf(state->pulled ? _("It is made %s longer and pulled up at one point.")
                                    : _("It is made %s longer and lifted evenly."),
                      extra);
  g_autofree char *result =
      state->asking ? NULL : g_strdup_printf(_("It rises %s above the ground."), height);
  return g_strjoin(" ", body, lift, result, NULL);
}

static const char *question_for(const AyParams *params) {
  const AyRopeState state = ay_rope_state(params);
  if (state.pulled)
    return N_("Pulled up at one point, how high does it reach?");
  if (state.body != AY_BODY_EARTH || state.extra != 1 || state.corners)
    return N_("How high does the longer rope float?");
  return NULL;
}

static char *rules_for(const AyParams *params) {
  const AyRopeState state = ay_rope_state(params);
  const char *start = state.corners ? _("A rope lies tight round a planet with flat sides.")
                                    : _("A rope lies tight round the equator of a perfectly smooth ball.");
  const char *lift =
      state.pulled
          ? _("You splice in some extra rope, and pull it up at a single point until it is taut again.")
          : _("You splice in some extra rope, and lift it until it is equally high all the way round.");
  return g_strjoin(" ", start, lift, _("The rope does not stretch or sag."), NULL);
}

static const AyExample examples[] = {
    {N_("Round the Earth"), ""},
    {N_("Round a basketball"), "radius=0.12"},
    {N_("Round the Sun"), "radius=695700000"},
    {N_("Ten metres more"), "extra=10"},
    {N_("Pulled up at one point"), "lift=point"},
    {N_("A square planet"), "shape=square"},
    {N_("A triangular planet"), "shape=triangle"},
    {N_("A hexagonal planet"), "shape=hexagon"},
    {NULL},
};

const AyPuzzle ay_rope_puzzle = {
    .id = "rope",
    .title = N_("Rope"),
    .question = N_("Add one metre of rope. How high does it float?"),
    .rules = N_("A rope lies tight round the equator of a perfectly smooth ball. You splice in some extra "
                "rope, and lift it until it is equally high all the way round. Or you pull it up at a single "
                "point until it is taut again. The rope does not stretch or sag."),
    .controls = N_(
        "Pick a guess to lift the rope. Then pick a body, or drag the rope up and down; with the focus on "
        "the rope, the arrow keys do the same. Lengths can be typed with a unit, such as 6371 km or 100 cm."),
    .first_hint = N_("A circle is 2π times as long as its radius, whatever that radius is."),
    .origin = N_("A classic puzzle. This page follows the puzzles that Alex Bellos set for The Riddler "
                 "(FiveThirtyEight, 10 March 2017)."),
    .group = AY_GROUP_MEASURE,
    .switches = AY_SHOW_ANSWERS | AY_SHOW_WHY,
    .params = ay_rope_params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .figures = ay_rope_figures,
    .explain = ay_rope_explain,
    .question_for = question_for,
    .rules_for = rules_for,
    .exercise = ay_rope_exercise,
};
