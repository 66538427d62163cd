/* A game that is read is written so that it reads back with the same tree of moves. */
#include "fuzz/fuzz.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/puzzles.h"

static GPtrArray *new_documents(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)ay_record_free);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(GPtrArray) games = new_documents();
  g_autoptr(GError) error = NULL;
  ay_chess_pgn_recognise(text);
  if (!ay_chess_pgn_read(&ay_chess_puzzle, text, games, &error))
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  for (guint i = 0; i < games->len; i++) {
    const AyRecord *game = games->pdata[i];
    g_autofree char *written = ay_chess_pgn_write(game);
    g_autoptr(GPtrArray) again = new_documents();
    g_assert_true(ay_chess_pgn_recognise(written) &&
                  ay_chess_pgn_read(&ay_chess_puzzle, written, again, NULL));
    g_assert_cmpuint(again->len, ==, 1);
    g_assert_cmpuint(g_hash_table_size(((AyRecord *)again->pdata[0])->tree->nodes), ==,
                     g_hash_table_size(game->tree->nodes));
  }
  return 0;
}
