/* The rope's words, figures and exercises. */
#include "core/position.h"
#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/rules/state.h"

#include <math.h>

enum {
  DIGITS = 4,
  PEAK_DIGITS = 5,
  EXACT_DIGITS = 10
};

static gpointer start(const AyParams *params, GError **error) {
  const AyRopeSetup setup = ay_rope_setup(params);
  return g_memdup2(&setup, sizeof setup);
}

static char *describe(const AyPosition *position) {
  const AyRopeSetup *setup = position->state;
  g_autofree char *radius = ay_length_format(setup->radius, EXACT_DIGITS);
  g_autofree char *extra = ay_length_format(setup->extra, EXACT_DIGITS);
  g_autofree char *height = ay_length_format(setup->height, DIGITS);
  g_autofree char *body =
      setup->corners
          ? g_strdup_printf(
                ngettext("A rope runs round a planet with %d corner, %s from its centre to each side.",
                         "A rope runs round a planet with %d corners, %s from its centre to each side.",
                         setup->corners),
                setup->corners, radius)
          : g_strdup_printf(_("A rope runs round a ball with a radius of %s."), radius);
  g_autofree char *lift =
      g_strdup_printf(setup->pulled ? _("It is made %s longer and pulled up at one point.")
                                    : _("It is made %s longer and lifted evenly."),
                      extra);
  g_autofree char *result =
      setup->asking ? NULL : g_strdup_printf(_("It rises %s above the ground."), height);
  return g_strjoin(" ", body, lift, result, NULL);
}

static void add_length(AyFacts *facts, const char *key, const char *label, double metres, int digits,
                       AyShow needs) {
  ay_facts_add(facts,
               (AyFact){key, g_variant_new_double(metres), label, ay_length_format(metres, digits), needs});
}

static void figures(const AyPosition *position, AyFacts *facts) {
  const AyRopeSetup *setup = position->state;
  const AyRopePeak peak = ay_rope_peak(setup->radius, setup->extra);
  const AyShow needs = setup->asking ? AY_SHOW_ANSWERS | AY_SHOW_WHY : AY_SHOW_NOTHING;
  const double half_turn = setup->corners ? setup->corners * tan(G_PI / setup->corners) : G_PI;
  add_length(facts, "perimeter_m", _("Once round"), 2 * half_turn * setup->radius, DIGITS, AY_SHOW_NOTHING);
  add_length(facts, "gap_m", _("Gap, lifted evenly"), ay_rope_gap(setup->extra), DIGITS, needs);
  add_length(facts, "peak_height_m", setup->pulled ? _("Height of the peak") : NULL, peak.height, PEAK_DIGITS,
             needs);
  add_length(facts, "touch_down_m", setup->pulled ? _("Off the ground, each way") : NULL,
             peak.angle * setup->radius, DIGITS, needs);
}

static const char *question_for(const AyParams *params) {
  const AyRopeSetup setup = ay_rope_setup(params);
  if (setup.pulled)
    return N_("Pulled up at one point, how high does it reach?");
  if (setup.body != AY_BODY_EARTH || setup.extra != 1 || setup.corners)
    return N_("How high does the longer rope float?");
  return NULL;
}

/* In turn: the gap on a named body, the rope needed for a gap, and a planet with corners. */
static void exercise(int index, GRand *random, AyExercise *exercise) {
  const char *radius_id = ay_rope_bodies[g_rand_int_range(random, AY_BODY_MOON, AY_BODY_OTHER)].id;
  const int metres = g_rand_int_range(random, 2, 31);
  const gboolean backwards = index % 3 == 1, square = index % 3 == 2;
  const double extra = backwards ? 2 * G_PI * metres : metres;
  g_autofree char *radius = ay_length_format(g_ascii_strtod(radius_id, NULL), EXACT_DIGITS);
  g_autofree char *gap = ay_length_format(ay_rope_gap(extra), DIGITS);
  g_autofree char *added = ay_length_format(extra, DIGITS);

  exercise->query = g_strdup_printf("radius=%s&extra=%d&shape=%s", radius_id, backwards ? 0 : metres,
                                    square ? "square" : "round");
  if (backwards) {
    exercise->question = g_strdup_printf(
        _("A tight rope runs round a ball with a radius of %s. How much more rope lifts it evenly by %s?"),
        radius, gap);
    exercise->answer = g_strdup_printf(_("2π × %s = %s. The radius does not matter."), gap, added);
    return;
  }
  exercise->question =
      square ? g_strdup_printf(_("A tight rope round a square planet is made %s longer, and kept at the same "
                                 "distance from the ground all round. What is that distance?"),
                               added)
             : g_strdup_printf(_("A tight rope runs round a ball with a radius of %s. It is made %s longer "
                                 "and lifted evenly. How high does it float?"),
                               radius, added);
  exercise->answer = g_strdup_printf(_("%s ÷ 2π = %s. The size of the planet does not matter."), added, gap);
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
    .origin = N_("A classic puzzle. This page follows the puzzles that Alex Bellos set for The Riddler "
                 "(FiveThirtyEight, 10 March 2017)."),
    .group = AY_GROUP_MEASURE,
    .switches = AY_SHOW_ANSWERS | AY_SHOW_WHY,
    .params = ay_rope_params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .figures = figures,
    .question_for = question_for,
    .exercise = exercise,
};
