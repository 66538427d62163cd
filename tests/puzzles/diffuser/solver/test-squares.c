/* The argument about squares counts in whole clicks. Here it is held against the model's own arrows. */
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/diffuser/solver/squares.h"
#include "puzzles/registry.h"
#include "support/support.h"

#include <math.h>

static AyDiffuserState state_of(const char *query) {
  g_autoptr(AyPosition) position = ay_test_position(ay_registry_find("diffuser", NULL), query);
  return *(const AyDiffuserState *)position->state;
}

static void assert_turned(double complex arrow, int clicks, int prime) {
  g_assert_cmpfloat(cabs(arrow - cexp(-2 * G_PI * (double complex)I * clicks / prime)), <, 1e-6);
}

static void check_lobe(const AyDiffuserState *state, const AySquares *squares) {
  const int prime = squares->prime;
  AyEcho echo;
  ay_echo_init(&echo, &state->panel, state->hz);
  g_assert_cmpint(squares->shift, >, 0);
  g_assert_cmpint(squares->shift, <, prime);
  for (int n = 0; n < prime; n++) {
    const int clicks = ay_squares_lobe_clicks(squares, n);
    assert_turned(ay_echo_arrow(&echo, n, squares->mirror_direction), ay_squares_own_clicks(squares, n),
                  prime);
    assert_turned(ay_echo_arrow(&echo, n, squares->direction), clicks, prime);
    assert_turned(ay_echo_arrow(&echo, (n + squares->shift) % prime, squares->mirror_direction),
                  clicks + squares->turn, prime);
  }
}

static void test_every_lobe_is_the_first_reordered(void) {
  static const char *const queries[] = {
      "", "prime=3&width=400&frequency=2000", "prime=17&incidence=-40&frequency=1500",
      "prime=61&fin=3&frequency=3000", "sequence=custom&design=333.3&frequency=999.9&width=120"};
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    AyDiffuserState state = state_of(queries[i]);
    AySquares squares;
    g_assert_true(ay_squares_find(&state, &squares));
    const int first = squares.lobe;
    int visited = 0;
    do {
      check_lobe(&state, &squares);
      state.direction = ay_squares_next_direction(&squares, &state, 1);
      g_assert_true(ay_squares_find(&state, &squares));
      visited++;
    } while (squares.lobe != first);
    g_assert_cmpint(visited, >, 1);
  }
}

static void test_only_where_it_is_true(void) {
  static const char *const queries[] = {"frequency=500",
                                        "frequency=1001",
                                        "frequency=3500",
                                        "frequency=100",
                                        "sequence=primitive",
                                        "sequence=custom&wells=0,1,4,2,2,4,2",
                                        "sequence=custom&wells=0,1,4"};
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    const AyDiffuserState state = state_of(queries[i]);
    AySquares squares;
    g_assert_false(ay_squares_find(&state, &squares));
  }
}

static void test_lowest_tone(void) {
  const AyDiffuserState usual = state_of(""), tiny = state_of("width=1");
  g_assert_cmpfloat(ay_squares_lowest_tone(&usual.panel), ==, 1000);
  g_assert_cmpfloat(ay_squares_lowest_tone(&tiny.panel), ==, 0);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/diffuser/squares/every-lobe-is-the-first-reordered",
                  test_every_lobe_is_the_first_reordered);
  g_test_add_func("/diffuser/squares/only-where-it-is-true", test_only_where_it_is_true);
  g_test_add_func("/diffuser/squares/lowest-tone", test_lowest_tone);
  return g_test_run();
}
