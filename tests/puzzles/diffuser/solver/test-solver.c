/* The scattering model against its plain definition and Gauss's sums, and the cable against its limits. */
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/cable.h"
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/registry.h"
#include "support/support.h"

#include <math.h>

enum {
  SEED = 1975,
  TRIALS = 300
};

static AyPanel panel_of(AyRecipe recipe, int prime) {
  return ay_panel_with_recipe(&(AyPanel){.prime = prime, .periods = 1, .design_hz = 500, .width_mm = 300},
                              recipe);
}

static AyPanel random_panel(GRand *random) {
  AyPanel panel = {.seed = g_rand_int(random)};
  while (!ay_is_odd_prime(panel.prime))
    panel.prime = g_rand_int_range(random, 3, 62);
  panel.periods = g_rand_int_range(random, 1, 13);
  panel.design_hz = g_rand_double_range(random, 100, 2000);
  panel.width_mm = g_rand_double_range(random, 10, 200);
  return ay_panel_with_recipe(&panel, g_rand_int_range(random, 0, AY_RECIPE_CUSTOM));
}

/* Every well of every period, one by one. */
static double complex slow_pressure(const AyPanel *panel, double hz, double direction) {
  const double k = 2 * G_PI * hz / 343, width = panel->width_mm / 1000, u = k * width * sin(direction) / 2;
  const int wells = panel->count * panel->periods;
  double complex sum = 0;
  for (int n = 0; n < wells; n++) {
    const double depth = panel->steps[n % panel->count] * 343 / (2 * panel->prime * panel->design_hz);
    sum += cexp((double complex)I * k * ((n - (wells - 1) / 2.0) * width * sin(direction) - 2 * depth));
  }
  return sum / wells * (u == 0 ? 1 : sin(u) / u);
}

static void test_pressure(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < TRIALS; i++) {
    const AyPanel panel = random_panel(random);
    const double hz = g_rand_double_range(random, 20, 20000);
    AyEcho echo;
    ay_echo_init(&echo, &panel, hz);
    /* In a lobe the quotient for the periods is zero over zero. */
    const double lobe =
        ay_echo_lobe_direction(&echo, g_rand_int_range(random, 0, ay_echo_last_lobe(&echo) + 1));
    const double directions[] = {0, G_PI_2, lobe, lobe + 1e-8, g_rand_double_range(random, -G_PI_2, G_PI_2)};
    for (gsize j = 0; j < G_N_ELEMENTS(directions); j++)
      g_assert_cmpfloat(
          cabs(ay_echo_pressure(&echo, directions[j]) - slow_pressure(&panel, hz, directions[j])), <, 1e-7);
  }
}

static void test_gauss_sums(void) {
  for (int prime = 3; prime <= 101; prime++) {
    if (!ay_is_odd_prime(prime))
      continue;
    const AyPanel panel = panel_of(AY_RECIPE_QUADRATIC, prime);
    for (int multiple = 1; multiple < MIN(prime, 4); multiple++) {
      AyEcho echo;
      ay_echo_init(&echo, &panel, multiple * panel.design_hz);
      g_assert_cmpint(ay_echo_last_lobe(&echo), >, 0);
      for (int lobe = -ay_echo_last_lobe(&echo); lobe <= ay_echo_last_lobe(&echo); lobe++) {
        const double direction = ay_echo_lobe_direction(&echo, lobe);
        double complex tip = 0;
        for (int n = 0; n < prime; n++)
          tip += ay_echo_arrow(&echo, n, direction);
        g_assert_cmpfloat_with_epsilon(cabs(tip), sqrt(prime), 1e-9);
        g_assert_cmpfloat_with_epsilon(ay_echo_reach(&echo, direction), sqrt(prime), 1e-9);
      }
    }
  }
}

static void test_primitive_roots(void) {
  for (int prime = 3; prime <= AY_DIFFUSER_MAX_WELLS; prime++) {
    if (!ay_is_odd_prime(prime))
      continue;
    const AyPanel panel = panel_of(AY_RECIPE_PRIMITIVE, prime);
    gboolean seen[AY_DIFFUSER_MAX_WELLS] = {TRUE};
    g_assert_cmpint(panel.count, ==, prime - 1);
    for (int n = 0; n < panel.count; n++) {
      g_assert_false(seen[(int)panel.steps[n]]);
      seen[(int)panel.steps[n]] = TRUE;
    }
    AyEcho echo;
    ay_echo_init(&echo, &panel, panel.design_hz);
    g_assert_cmpfloat_with_epsilon(ay_echo_reach(&echo, 0), 1, 1e-9);
  }
}

static void test_acts_flat(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < TRIALS; i++) {
    const AyPanel panel = random_panel(random), flat = ay_panel_flattened(&panel);
    const double hz = ay_panel_plate_hz(&panel) * (1 + i % 3);
    g_assert_cmpint(hz == 0, ==, panel.recipe == AY_RECIPE_GOLDEN);
    if (hz > 0)
      g_assert_cmpfloat_with_epsilon(ay_panel_diffusion(&panel, hz), ay_panel_diffusion(&flat, hz), 1e-9);
  }
}

static void test_skin_effect(void) {
  const double radius = 2e-3, steady = AY_COPPER_RESISTIVITY / (G_PI * radius * radius);
  g_assert_cmpfloat_with_epsilon(ay_skin_depth(1e6), 65.2e-6, 0.1e-6);
  /* At low frequencies the resistance grows with (a/δ)⁴/48, and the inductance is μ₀/8π. */
  for (int hz = 1; hz <= 100; hz *= 10) {
    const double complex impedance = ay_wire_impedance(radius, hz);
    g_assert_cmpfloat_with_epsilon((creal(impedance) / steady - 1) / pow(radius / ay_skin_depth(hz), 4),
                                   1.0 / 48, 1e-5);
    g_assert_cmpfloat_with_epsilon(cimag(impedance) / (2 * G_PI * hz), 5e-8, 1e-11);
  }
  /* At high frequencies the current keeps to a skin, and resistance and reactance become equal. */
  for (int hz = 1000000; hz <= 100000000; hz *= 10) {
    const double complex ratio = ay_wire_impedance(radius, hz) / steady;
    const double skins = radius / ay_skin_depth(hz);
    g_assert_cmpfloat_with_epsilon(creal(ratio), skins / 2 + 0.25 + 3 / (32 * skins), 1e-4);
    g_assert_cmpfloat_with_epsilon(cimag(ratio), skins / 2 - 3 / (32 * skins), 2e-4);
  }
}

static void test_cable_at_rest(void) {
  const double expected = 20 * log10(8 / (8 + 6 * AY_COPPER_RESISTIVITY / 2.5e-6));
  for (int tenths = 10; tenths <= 20; tenths += 5)
    g_assert_cmpfloat_with_epsilon(ay_cable_level(&(AyCable){5, tenths / 10.0, 2.5e-6, 6, 8}, 1), expected,
                                   1e-9);
}

static void test_exercises(void) {
  const AyPuzzle *puzzle = ay_registry_find("diffuser", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (guint i = 0; i < 60; i++) {
    AyExercise exercise = {0};
    puzzle->exercise(i % 3, i % 2, random, &exercise);
    g_autofree char *query = exercise.query, *question = exercise.question, *answer = exercise.answer,
                    *reason = exercise.reason, *clue = exercise.clue, *answered = exercise.answered;
    g_autoptr(AyPosition) position = ay_test_position(puzzle, query);
    const AyPanel panel =
        ay_panel_with_recipe(&((const AyDiffuserState *)position->state)->panel, AY_RECIPE_QUADRATIC);
    const double plate = panel.prime * panel.design_hz, upper = 171500 / panel.width_mm;
    /* An easy one's panel is wider than the wave, so that it scatters. The others speak of `plate`. */
    if (i % 3 == AY_GRADE_EASY)
      g_assert_cmpfloat(panel.prime * panel.width_mm, >, 343000 / panel.design_hz);
    else
      g_assert_cmpfloat(plate, <=, upper);
    if (i % 3 == AY_GRADE_MEDIUM)
      g_assert_cmpfloat_with_epsilon(exercise.number, i % 2 ? plate : upper, 1e-6);
    const double deepest = ay_panel_deepest_step(&panel) * 171500 / plate;
    if (i % 3 == AY_GRADE_HARD)
      g_assert_cmpfloat_with_epsilon(exercise.number, i % 2 ? panel.design_hz : deepest, 1e-6);
    g_assert_true(question && answer && answered && reason && (clue || exercise.reply == AY_REPLY_WRITTEN));
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/diffuser/pressure", test_pressure);
  g_test_add_func("/diffuser/gauss-sums", test_gauss_sums);
  g_test_add_func("/diffuser/primitive-roots", test_primitive_roots);
  g_test_add_func("/diffuser/acts-flat", test_acts_flat);
  g_test_add_func("/diffuser/exercises", test_exercises);
  g_test_add_func("/cable/skin-effect", test_skin_effect);
  g_test_add_func("/cable/at-rest", test_cable_at_rest);
  return g_test_run();
}
