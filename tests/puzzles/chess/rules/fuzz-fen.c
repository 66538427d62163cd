/* A FEN that is read is written in a form that reads back unchanged, and each of its moves leaves a legal
 * board. */
#include "fuzz/fuzz.h"
#include "puzzles/chess/rules/fen.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(GError) error = NULL;
  AyChessBoard board, again;
  if (!ay_chess_fen_parse(text, &board, NULL, &error)) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autofree char *written = ay_chess_fen_format(&board);
  g_autofree char *notice = NULL;
  g_assert_true(ay_chess_fen_parse(written, &again, &notice, NULL));
  g_assert_true(ay_chess_same_position(&board, &again) && !notice);

  AyChessMoves moves;
  ay_chess_list_moves(&board, &moves);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(&board, moves.list[i]);
    g_assert_true(ay_chess_check_legal(&next, NULL));
  }
  return 0;
}
