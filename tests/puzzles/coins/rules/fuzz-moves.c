/* Any text is either refused as coin moves, or gives moves whose canonical text reads back the same. */
#include "fuzz/fuzz.h"
#include "puzzles/coins/rules/state.h"
#include "puzzles/coins/solver/exercises.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static AyPosition *start;
  if (!start)
    start = ay_test_position(&ay_coins_puzzle, "");
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) end = ay_position_play_all(start, text, &error);
  g_assert_true(end || ay_error_is_input(error));
  for (const AyPosition *position = end; position && position->move; position = position->parent) {
    AyCoinsSpot spot;
    g_assert_true(ay_coins_spot_parse(position->move, &spot, NULL));
    g_assert_true(ay_coins_same(spot, ((const AyCoinsState *)position->state)->coin));
  }
  return 0;
}
