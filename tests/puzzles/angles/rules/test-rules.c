/* The laws on seeded triangles, the two routes of turning, the three sines, and dragging. */
#include "draw/picture.h"
#include "puzzles/angles/rules/state.h"
#include "puzzles/angles/solver/experiments.h"
#include "puzzles/registry.h"
#include "support/support.h"

#include <float.h>

enum {
  TRIANGLES = 30000,
  BOUND = AY_CORNER_BOUND
};

static void check_laws(const AyGridPoint *corners) {
  const AyTriangle triangle = ay_triangle(corners);
  gboolean coinciding = FALSE, right = FALSE, in_line = FALSE;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint at = corners[i], one = corners[(i + 1) % 3], other = corners[(i + 2) % 3];
    coinciding |= at.x == one.x && at.y == one.y;
    right |= (one.x - at.x) * (other.x - at.x) == -(one.y - at.y) * (other.y - at.y);
    in_line |= (one.x - at.x) * (other.y - at.y) == (one.y - at.y) * (other.x - at.x);
  }
  for (int corner = 0; corner < 3; corner++) {
    g_assert_cmpint(ay_triangle_check(&triangle, AY_LAW_PYTHAGORAS, corner).balances, ==,
                    right && !coinciding);
    g_assert_cmpint(ay_triangle_check(&triangle, AY_LAW_TRIPLE_QUAD, corner).balances, ==, in_line);
    for (AyLaw law = AY_LAW_SPREAD; law < AY_LAW_COUNT; law++) {
      const AyLawCheck check = ay_triangle_check(&triangle, law, corner);
      g_assert_cmpint(check.balances, ==, check.defined);
      g_assert_true(check.defined || coinciding);
    }
    if (!coinciding)
      g_assert_cmpfloat_with_epsilon(
          pow(sin(ay_triangle_degrees(&triangle, corner) * G_PI / 180), 2),
          (double)triangle.spreads[corner].top / (double)triangle.spreads[corner].bottom, 1e-12);
  }
}

/* In turn: tiny triangles, which are often special; any; and those near the bounds' corners. */
static void test_seeded_laws(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2005);
  for (int i = 0; i < TRIANGLES; i++) {
    int numbers[6];
    for (int j = 0; j < 6; j++) {
      const int reach = i % 3 == 0   ? 2
                        : i % 3 == 1 ? BOUND
                                     : 8,
                number = g_rand_int_range(random, -reach, reach + 1);
      numbers[j] = i % 3 < 2 ? number : number < 0 ? -BOUND - 1 - number : BOUND - number;
    }
    check_laws((AyGridPoint[]){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}});
  }
}

static void test_extreme_laws(void) {
  static const int values[] = {-BOUND, 1 - BOUND, BOUND - 1, BOUND};
  for (int bits = 0; bits < 1 << 12; bits++) {
    AyGridPoint corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] = (AyGridPoint){values[bits >> 4 * i & 3], values[bits >> (4 * i + 2) & 3]};
    check_laws(corners);
  }
}

static void test_turning(void) {
  static const AyRotation rotations[] = {{-1, 0, 1}, {0, 1, 1}, {3, 4, 5}, {24, 7, 25}};
  g_autofree AyDrift *drift = g_new0(AyDrift, 1);
  for (gsize i = 0; i < G_N_ELEMENTS(rotations); i++) {
    for (AyPrecision precision = AY_PRECISION_DOUBLE; precision <= AY_PRECISION_SINGLE; precision++) {
      const double epsilon = precision == AY_PRECISION_SINGLE ? (double)FLT_EPSILON : DBL_EPSILON;
      const double angle = AY_MAX_REPEATS * atan2(rotations[i].sine, rotations[i].cosine);
      ay_drift_measure(drift, (AyVector){0.55, 0.3}, rotations[i], AY_MAX_REPEATS, precision);
      g_assert_cmpfloat_with_epsilon(drift->end[0].x,
                                     drift->start[0].x * cos(angle) - drift->start[0].y * sin(angle), 1e-10);
      g_assert_cmpint(drift->drift[AY_ROUTE_DIRECT] == 0, ==, rotations[i].hypotenuse == 1);
      g_assert_cmpfloat(drift->drift[AY_ROUTE_POLAR], >, epsilon / 4);
      for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
        g_assert_cmpfloat(drift->drift[route], <, 4 * AY_MAX_REPEATS * epsilon);
      g_assert_cmpint(drift->samples, <, AY_MAX_DRIFT_SAMPLES);
    }
  }
}

static void test_race(void) {
  const AyRace race = ay_race_routes((AyRotation){-1, 0, 1}, AY_PRECISION_DOUBLE, 0.001, NULL);
  g_assert_cmpfloat(race.exact[AY_ROUTE_DIRECT], ==, 1);
  g_assert_cmpfloat_with_epsilon(race.exact[AY_ROUTE_POLAR], 0.07, 0.04);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
    g_assert_true(race.nanoseconds[route] > 0 && race.nanoseconds[route] < G_MAXDOUBLE);
}

/* The dot product loses twice as many digits as the cross product. */
static void test_sines(void) {
  for (int power = -7; power < 0; power++) {
    const double angle = pow(10, power);
    const AySineErrors errors = ay_sine_errors(angle, AY_PRECISION_DOUBLE);
    g_assert_cmpfloat_with_epsilon(log10(errors.worst[AY_SINE_CROSS] * angle), -16, 0.7);
    g_assert_cmpfloat_with_epsilon(log10(errors.worst[AY_SINE_ACOS] * angle * angle), -16, 0.7);
    g_assert_cmpfloat_with_epsilon(log10(errors.worst[AY_SINE_ROOT] * angle * angle), -16, 0.7);
  }
}

static void test_six_functions(void) {
  for (int degrees = 5; degrees < 360; degrees += 10) {
    const double t = degrees * G_PI / 180,
                 expected[] = {cos(t), sin(t), tan(t), 1 / cos(t), 1 / sin(t), 1 / tan(t)};
    double values[AY_TRIG_COUNT];
    ay_six_functions(cos(t), degrees > 180, values);
    for (AyTrig i = 0; i < AY_TRIG_COUNT; i++)
      g_assert_cmpfloat_with_epsilon(values[i], expected[i], 1e-11);
  }
}

static void test_drag(void) {
  const AyPuzzle *puzzle = ay_registry_find("angles", NULL);
  const AyScene *scene = ay_registry_scene(puzzle);
  g_autoptr(AyPosition) position = ay_test_position(puzzle, "b=40,-9");
  g_autoptr(AyTargets) targets = ay_targets_new();
  g_auto(AyAction) action = {0};
  AyFrame frame = ay_picture_frame(&(AyPicture){.position = position}, NULL, (AyRect){0, 0, 900, 600});
  scene->targets(&frame, targets);
  frame.pointer = ay_targets_find(targets, "c")->shape.corners[0];
  scene->drag(&frame, "b", ay_targets_find(targets, "b")->shape.corners[0], &action);
  g_assert_cmpstr(action.set, ==, "b=1,3&grid=50");
  scene->nudge(&frame, "c", 0, -1, &action);
  g_assert_cmpstr(action.set, ==, "c=1,4&grid=50");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/angles/seeded-laws", test_seeded_laws);
  g_test_add_func("/angles/extreme-laws", test_extreme_laws);
  g_test_add_func("/angles/turning", test_turning);
  g_test_add_func("/angles/race", test_race);
  g_test_add_func("/angles/sines", test_sines);
  g_test_add_func("/angles/six-functions", test_six_functions);
  g_test_add_func("/angles/drag", test_drag);
  return g_test_run();
}
