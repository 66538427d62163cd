/* Any text is either refused as Sim moves, or gives one coloured edge for each move. */
#include "fuzz/fuzz.h"
#include "puzzles/puzzles.h"
#include "puzzles/sim/rules/state.h"
#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) start = ay_test_position(&ay_sim_puzzle, "points=7");
  g_autoptr(AyPosition) end = ay_position_play_all(start, text, &error);
  if (end)
    g_assert_cmpint(ay_sim_count(ay_sim_free(end->state)), ==, AY_SIM_MAX_EDGES - end->ply);
  else
    g_assert_true(ay_error_is_input(error));
  return 0;
}
