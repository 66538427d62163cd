/* The first line is a FEN and the rest are moves. A move that is read is written so that it reads back the
 * same. */
#include "fuzz/fuzz.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autofree char *fen = g_strndup(text, strcspn(text, "\n"));
  g_auto(GStrv) words = ay_chess_split_moves(text + strlen(fen));
  AyChessBoard board;
  if (!ay_chess_fen_parse(fen, &board, NULL, NULL))
    ay_chess_fen_parse(AY_CHESS_OPENING_FEN, &board, NULL, NULL);
  board.passes = AY_CHESS_PASSES_BLACK;
  for (gsize i = 0; words[i]; i++) {
    AyChessMove move, again;
    if (!ay_chess_move_parse(&board, words[i], &move, NULL))
      continue;
    g_assert_true(ay_chess_move_parse(&board, ay_chess_san(&board, move).text, &again, NULL));
    g_assert_cmpmem(&move, sizeof move, &again, sizeof again);
    board = ay_chess_play(&board, move);
  }
  return 0;
}
