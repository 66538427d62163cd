/* Nim's ladder against a table that tries every move from every number. */
#include "puzzles/nim/solver/values.h"
#include "support/support.h"

static void check_rules(const AyNimRules *rules, int top) {
  g_autofree AyValue *values = g_new0(AyValue, top + 1);
  values[0] = ay_value_distance(rules->last_wins ? AY_RESULT_LOSS : AY_RESULT_WIN, 0);
  for (int number = 1; number <= top; number++) {
    const AyNimRung rung = ay_nim_rung_below(rules, number);
    for (int taken = 1; taken <= MIN(number, ay_nim_limit(rules, number)); taken++) {
      const AyValue value = ay_value_before_move(values[number - taken]);
      if (ay_value_compare(value, values[number]) > 0)
        values[number] = value;
      g_assert_cmpint(
          ay_value_compare(ay_nim_value_near(rules, rung, number - taken), values[number - taken]), ==, 0);
    }
    g_assert_cmpint(ay_value_compare(ay_nim_value(rules, number), values[number]), ==, 0);
  }
}

static void test_ladder(void) {
  static const AyNimRules variants[] = {{AY_NIM_TENTH},    {AY_NIM_DIGIT},     {AY_NIM_FIXED, 1},
                                        {AY_NIM_FIXED, 3}, {AY_NIM_FIXED, 24}, {AY_NIM_FIXED, 100}};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(variants); i++) {
    AyNimRules rules = variants[i / 2];
    rules.last_wins = i % 2 == 1;
    check_rules(&rules, ay_test_full() ? 30000 : 2000);
  }
}

/* Skipping repeats lands on the rung that climbing does. */
static void test_repeats(void) {
  const AyNimRules rules = {AY_NIM_DIGIT};
  const int top = ay_test_full() ? 100000000 : 1000000;
  AyNimRung rung = {1};
  for (int next; (next = ay_nim_next_rung(&rules, rung.number)) <= top;)
    rung = (AyNimRung){next, rung.index + 1};
  g_assert_cmpint(ay_nim_rung_below(&rules, top).number, ==, rung.number);
  g_assert_cmpint(ay_nim_rung_below(&rules, top).index, ==, rung.index);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/nim/ladder", test_ladder);
  g_test_add_func("/nim/repeats", test_repeats);
  return g_test_run();
}
