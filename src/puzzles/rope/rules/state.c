#include "puzzles/rope/rules/state.h"

#include "core/text.h"
#include "puzzles/rope/rules/height.h"

enum {
  GUESS_NONE,
  GUESS_SKIP,
  FIRST_GUESS
};

const AyChoice ay_rope_bodies[] = {
    {"0.008", N_("Marble")},  {"0.12", N_("Basketball")},  {"1737400", N_("Moon")},  {"3389500", N_("Mars")},
    {"6371000", N_("Earth")}, {"69911000", N_("Jupiter")}, {"695700000", N_("Sun")}, {NULL},
};

const AyRopeThingInfo ay_rope_things[AY_THING_COUNT] = {
    [AY_THING_HAIR] = {N_("Hair"), 70e-6},
    [AY_THING_SALT] = {N_("Grain of salt"), 0.3e-3},
    [AY_THING_ANT] = {N_("Ant"), 1.5e-3},
    [AY_THING_LADYBIRD] = {N_("Ladybird"), 4e-3},
    /* Translators: the cube with spots. */
    [AY_THING_DIE] = {N_("Die"), 16e-3},
    [AY_THING_TENNIS_BALL] = {N_("Tennis ball"), 0.067},
    [AY_THING_KITTEN] = {N_("Kitten"), 0.15},
    [AY_THING_PENGUIN] = {N_("Penguin"), 0.6},
    [AY_THING_PERSON] = {N_("Child"), 1.4},
    [AY_THING_GIRAFFE] = {N_("Giraffe"), 5},
    [AY_THING_HOUSE] = {N_("House"), 9},
    [AY_THING_LIGHTHOUSE] = {N_("Lighthouse"), 40},
    [AY_THING_BIG_BEN] = {N_("Big Ben"), 96},
    [AY_THING_EIFFEL_TOWER] = {N_("Eiffel Tower"), 330},
    [AY_THING_BURJ_KHALIFA] = {N_("Burj Khalifa"), 828},
    [AY_THING_FUJI] = {N_("Mount Fuji"), 3776},
    [AY_THING_EVEREST] = {N_("Mount Everest"), 8849},
    [AY_THING_MOON] = {N_("Moon"), 3474800},
};

static const AyChoice lifts[] = {{"even", N_("Lift evenly")}, {"point", N_("Pull at one point")}, {NULL}};
static const AyChoice shapes[] = {{"round", N_("Round")},
                                  {"triangle", N_("Triangle")},
                                  {"square", N_("Square")},
                                  {"hexagon", N_("Hexagon")},
                                  {NULL}};
static const int corner_counts[] = {0, 3, 4, 6};

static const AyChoice guesses[] = {
    {"none", N_("Not guessed yet")},
    {"skip", N_("No guess")},
    {"hair", N_("Hair")},
    {"ant", N_("Ant")},
    {"kitten", N_("Kitten")},
    {"child", N_("Child")},
    {"house", N_("House")},
    {"tower", N_("Big Ben")},
    {NULL},
};
static const AyRopeThing guessed_things[AY_ROPE_GUESSES] = {
    AY_THING_HAIR, AY_THING_ANT, AY_THING_KITTEN, AY_THING_PERSON, AY_THING_HOUSE, AY_THING_BIG_BEN};

static gboolean is_even(const AyParams *params) {
  return ay_params_choice(params, "lift") == 0;
}

const AyParamSpec ay_rope_params[] = {
    {"radius", N_("Radius"), AY_PARAM_LENGTH, "6371000", AY_ROPE_MIN_RADIUS, AY_ROPE_MAX_RADIUS,
     .step = AY_ROPE_MIN_RADIUS, .logarithmic = TRUE, .choices = ay_rope_bodies,
     /* Translators: a ball or a heavenly body. */
     .choices_label = N_("Body")},
    {"extra", N_("Extra rope"), AY_PARAM_LENGTH, "1", 0, AY_ROPE_MAX_EXTRA,
     .screen_max = AY_ROPE_MAX_SHOWN_EXTRA, .step = 1e-3, .logarithmic = TRUE},
    {"lift", N_("Way of lifting"), AY_PARAM_CHOICE, "even", .choices = lifts, .place = AY_PLACE_TOP},
    {"shape", N_("Shape"), AY_PARAM_CHOICE, "round", .choices = shapes, .applies = is_even},
    {"guess", N_("Guess at the gap"), AY_PARAM_CHOICE, "none", .choices = guesses, .place = AY_PLACE_NONE},
    {"peak_guess", N_("Guess at the peak"), AY_PARAM_CHOICE, "none", .choices = guesses,
     .place = AY_PLACE_NONE},
    {NULL},
};

AyRopeState ay_rope_state(const AyParams *params) {
  AyRopeState state = {.radius = ay_params_real(params, "radius"),
                       .extra = ay_params_real(params, "extra"),
                       .pulled = !is_even(params)};
  const int body = ay_params_choice(params, "radius");
  state.body = body < 0 ? AY_BODY_OTHER : (AyRopeBody)body;
  state.corners = state.pulled ? 0 : corner_counts[ay_params_choice(params, "shape")];
  state.height = state.pulled ? ay_rope_peak(state.radius, state.extra).height : ay_rope_gap(state.extra);
  state.guess_key = state.pulled ? "peak_guess" : "guess";
  const int guess = ay_params_choice(params, state.guess_key);
  state.asking = guess == GUESS_NONE;
  state.guess = guess < FIRST_GUESS ? AY_THING_NONE : guessed_things[guess - FIRST_GUESS];
  return state;
}

AyRopeThing ay_rope_guess_thing(int index) {
  return guessed_things[index];
}

const char *ay_rope_guess_id(int index) {
  return guesses[FIRST_GUESS + index].id;
}

AyRopeThing ay_rope_tallest_thing(double height) {
  AyRopeThing thing = AY_THING_COUNT - 1;
  while (thing > AY_THING_NONE && ay_rope_things[thing].height > height)
    thing--;
  return thing;
}

AyRopeThing ay_rope_best_guess(double height) {
  for (int i = AY_ROPE_GUESSES - 1; i >= 0; i--)
    if (ay_rope_things[guessed_things[i]].height <= height)
      return guessed_things[i];
  return AY_THING_NONE;
}
