/* Any text as the moves of a game of Hex. The first byte chooses the size. */
#include "core/link.h"
#include "fuzz/fuzz.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/puzzles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0)
    return 0;
  g_autofree char *query = g_strdup_printf("size=%d", CLAMP(data[0] - '0', AY_HEX_MIN_SIZE, AY_HEX_MAX_SIZE));
  g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
  g_autoptr(AyPosition) start = ay_position_from_query(&ay_hex_puzzle, query, NULL);
  g_autoptr(AyPosition) position = ay_position_play_all(start, text, NULL);
  if (!position)
    return 0;
  const AyHexBoard *board = ay_hex_board(position);
  g_assert_cmpint(ay_hex_count(ay_hex_empty(board)), ==, board->size * board->size - position->ply);
  g_autofree char *moves = ay_position_move_list(position);
  g_autoptr(AyPosition) again = ay_position_play_all(start, moves, NULL);
  g_assert_cmpuint(again->key, ==, position->key);
  return 0;
}
