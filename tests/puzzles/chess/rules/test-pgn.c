/* PGN as other programs write it, and what is written back. */
#include "core/wording.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/puzzles.h"
#include "puzzles/registry.h"
#include "support/support.h"

#define PUZZLE_TAG "[FEN \"" AY_CHESS_PUZZLE_FEN "\"]\n"

#define KING_TAG "[FEN \"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1\"]\n"

static GPtrArray *read_games(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AyReading) reading = ay_registry_read(text, &error);
  g_assert_no_error(error);
  return g_ptr_array_ref(reading->records);
}

/* The moves as they are written back, on one line. Writing must not change them a second time. */
static char *rewrite(const char *text) {
  g_autoptr(GPtrArray) games = read_games(text);
  g_assert_cmpuint(games->len, ==, 1);
  g_autofree char *written = ay_chess_pgn_write(games->pdata[0]);
  g_autoptr(GPtrArray) again = read_games(written);
  g_autofree char *rewritten = ay_chess_pgn_write(again->pdata[0]);
  g_assert_cmpstr(rewritten, ==, written);
  return g_strdup(g_strstrip(g_strdelimit(strstr(written, "\n\n"), "\n", ' ')));
}

static void test_forms(void) {
  static const char *const rows[][2] = {
      {PUZZLE_TAG "85... Nf3 86. h6", "85... Nf3 86. h6 *"},
      {"\uFEFF[Event \"x\"]\r\n[Result \"1-0\"]\r\n\r\n\r\n{Start} 1.e4 $1 e5!? {two\r\nlines} 2.Nf3 (2.f4 "
       "exf4 "
       "(2...d5 $14) 3.Nf3) (2.Nc3) 2...Nc6 ; rest\r\n3.Bc4 Bc5 4.0-0 1-0\r\n",
       "{Start} 1. e4 $1 e5 $5 {two lines} 2. Nf3 (2. f4 exf4 (2... d5 $14) 3. Nf3) (2. Nc3) 2... Nc6 {rest} "
       "3. "
       "Bc4 Bc5 4. O-O 1-0"},
      {"1. e4 ({Quieter is} 1. d4 {too}) e5 0-1", "1. e4 ({Quieter is} 1. d4 {too}) 1... e5 0-1"},
      {"% exported\n{about this file}\n[Event \"x\"]\n1. e4 ; a } in it\ne5",
       "1. e4 {a \uFF5D in it} 1... e5 *"},
      {KING_TAG "1. Kd2 (1. Kd2 Kd5 2. Kd3) 1... Ke4 2. e3", "1. Kd2 Ke4 (1... Kd5 2. Kd3) 2. e3 *"},
      {KING_TAG "1. Kd2! ({Or} 1. Kd2! Kd5 2. Kd3) Kd5 2. e3", "1. Kd2 $1 Kd5 2. e3 ({Or} 2. Kd3) *"},
      {KING_TAG "1. Kd2 (1. Kf2) {a} (1. Kd1) {b} Ke4", "1. Kd2 (1. Kf2) ({a} 1. Kd1) {b} 1... Ke4 *"},
      {KING_TAG "1. Kd2 ({empty}) Ke4", "1. Kd2 {empty} 1... Ke4 *"},
      {KING_TAG "1. Kd2 (1. -- Ke4) 1... Kd4 (1... -- 2. Kd3)",
       "1. Kd2 (1. -- Ke4) 1... Kd4 (1... -- 2. Kd3) *"},
      {KING_TAG "1. Kd2 {Step [%cal Ge2e4] up} {[%clk 0:03:00]}",
       "1. Kd2 {[%cal Ge2e4] [%clk 0:03:00] Step up} *"},
      {"1. e4 {a\n[After You]\nVersion=9}", "1. e4 {a  [After You] Version=9} *"},
      {"[Event \"a\"]\n{between}\n[Site \"b\"]\n1. e4", "{between} 1. e4 *"},
      {"1. e4 e5 ({Then} 1... e5 2. f4) 1-0", "1. e4 e5 ({Then} 1... e5 2. f4) 1-0"},
      {"e4 e5 Nf3", "1. e4 e5 2. Nf3 *"},
      {"1. e4 a6 2. e5 d5 3. exd6ep (3. exd6 e.p.!) (3. exd6e.p.) (3. exd6 ep)",
       "1. e4 a6 2. e5 d5 3. exd6 $1 *"},
      {"1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O\u2011O 0\u20140", "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O O-O *"},
      {"1. f3 e5 2. g4 Qh4", "1. f3 e5 2. g4 Qh4# 0-1"},
      {"1.\u00A0e4 e5 2. Nf3 +- ½–½", "1. e4 e5 2. Nf3 {+-} 1/2-1/2"},
      {"1. e4 -- 2. d4 Z0", "1. e4 -- 2. d4 -- *"},
      {"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4",
       "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"},
      {PUZZLE_TAG, "*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *moves = rewrite(rows[i][0]);
    g_assert_cmpstr(moves, ==, rows[i][1]);
  }
}

static void test_numbering(void) {
  g_autoptr(GPtrArray) games = read_games(PUZZLE_TAG "\n85... Nf3 86. h6 (86. Kg6) *");
  const AyPosition *position = ay_record_position(games->pdata[0]);
  g_autofree char *white = ay_wording_move(position), *black = ay_wording_move(position->parent);
  g_assert_cmpstr(black, ==, "85…\u00A0Nf3");
  g_assert_cmpstr(white, ==, "86.\u00A0h6");
}

static void test_several_games(void) {
  g_autoptr(GPtrArray) games =
      read_games("[Event \"The \\\"Open\\\"\"]\n[White \"<b>&amp;%s\"]\n[Black \"B\"]\n[Date "
                 "\"1971.05.18\"]\n[ECO \"B44\"]\n\n1. e4 1-0\n\n"
                 "[Event \"No \"escapes\" or result\"]\n\n1. d4\n\n[Event \"?\"]\n1. c4 * 1. g3 *");
  g_assert_cmpuint(games->len, ==, 4);
  const AyRecord *first = games->pdata[0], *second = games->pdata[1], *third = games->pdata[2];
  g_assert_cmpstr(first->tree->title, ==, "<b>&amp;%s – B, The \"Open\" 1971");
  g_assert_cmpstr(second->tree->title, ==, "No \"escapes\" or result");
  g_assert_null(third->tree->title);
  g_assert_cmpstr(third->place->move, ==, "c4");
  g_autofree char *written = ay_chess_pgn_write(first);
  g_assert_cmpstr(written, ==,
                  "[Event \"The \\\"Open\\\"\"]\n[Site \"?\"]\n[Date \"1971.05.18\"]\n[Round \"?\"]\n[White "
                  "\"<b>&amp;%s\"]\n"
                  "[Black \"B\"]\n[Result \"1-0\"]\n[ECO \"B44\"]\n\n1. e4 1-0\n\n");
}

static void test_own_settings(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, "passes=black&moves=Nf3");
  g_autoptr(AyRecord) record = ay_record_new(position);
  ay_text_set(&record->tree->title, "Class 9\\b");
  g_autofree char *written = ay_chess_pgn_write(record);
  g_autoptr(GPtrArray) games = read_games(written);
  const AyRecord *read = games->pdata[0];
  g_assert_cmpuint(ay_record_position(read)->key, ==, position->key);
  g_assert_cmpstr(read->tree->title, ==, record->tree->title);
}

static void test_deep_variations(void) {
  enum {
    DEPTH = 20000
  };
  g_autoptr(GString) text = g_string_new("1. e4");
  for (int i = 0; i < DEPTH; i++)
    g_string_append(text, " (1. d4");
  for (int i = 0; i < DEPTH; i++)
    g_string_append_c(text, ')');
  g_autofree char *moves = rewrite(text->str);
  g_assert_cmpstr(moves, ==, "1. e4 (1. d4) *");
}

/* Writes a random line with variations, which may repeat the move that they replace, and notes what each
 * comment must end up beside: it names the position's key. */
static void write_line(GString *text, const AyPosition *from, int depth, GRand *random, GString *main_line) {
  g_autoptr(AyPosition) position = ay_position_ref(from);
  for (int left = g_rand_int_range(random, 1, 6); left > 0 && !ay_position_is_over(position, NULL); left--) {
    g_autoptr(AyPosition) before = position;
    g_autoptr(GPtrArray) moves = ay_position_moves(before);
    position =
        ay_position_play(before, moves->pdata[g_rand_int_range(random, 0, MIN(3, (int)moves->len))], NULL);
    g_string_append_printf(text, " %s {#%" G_GINT64_MODIFIER "x}", position->move, position->key);
    if (main_line)
      g_string_append_printf(main_line, "%s%s", main_line->len ? " " : "", position->move);
    while (depth < 3 && g_rand_int_range(random, 0, 3) == 0) {
      write_line(g_string_append(text, " ("), before, depth + 1, random, NULL);
      g_string_append_c(text, ')');
    }
  }
}

static void assert_kept(const char *text, const char *original, const char *main_line) {
  g_autoptr(GPtrArray) games = read_games(text);
  const AyRecord *record = games->pdata[0];
  g_autofree char *moves = ay_position_move_list(ay_record_position(record));
  g_assert_cmpstr(moves, ==, main_line);
  for (const AyNode *node = record->place; node->parent; node = node->parent)
    g_assert_true(node == node->parent->first_child);
  g_autoptr(GHashTable) expected = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(GStrv) words = ay_text_words(original, "{}()");
  for (char **word = words; *word; word++)
    if (**word == '#')
      g_hash_table_add(expected, *word);
  g_assert_cmpuint(record->tree->moves, ==, g_hash_table_size(expected));
  g_autoptr(GList) nodes = g_hash_table_get_keys(record->tree->by_move);
  for (const GList *link = nodes; link; link = link->next) {
    AyNode *node = link->data;
    g_autofree char *own =
        g_strdup_printf("#%" G_GINT64_MODIFIER "x", ay_record_position_at(record, node)->key);
    g_auto(GStrv) comments = ay_text_words(node->note, "");
    for (char **comment = comments; *comment; comment++)
      g_assert_cmpstr(*comment, ==, own);
  }
}

static void test_keeps_everything(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) start = read_games("[Event \"a\"]");
  for (int i = 0; i < 200; i++) {
    g_autoptr(GString) text = g_string_new("[Event \"a\"]\n"), main_line = g_string_new(NULL);
    write_line(text, ay_record_position(start->pdata[0]), 0, random, main_line);
    assert_kept(text->str, text->str, main_line->str);
    g_autoptr(GPtrArray) games = read_games(text->str);
    g_autofree char *saved = ay_chess_pgn_write(games->pdata[0]);
    assert_kept(saved, text->str, main_line->str);
  }
}

static void test_refusals(void) {
  static const char *const rows[][2] = {
      {"[Event \"b\"]\n\n1. e4 e5\n2. Ke3", "Game 1, line 4: Move 3, “Ke3”"},
      {"1. e4 e5 2. Sf3 Sc6 3. Lb5", "look like German letters"},
      {"1. e4 e5 2. Cf3", "look like Spanish letters"},
      {"1. e4 {open", "comment is never closed"},
      {"1. e4 (1. d4", "variation is never closed"},
      {"1. e4 e5)", "closes no variation"},
      {"[Event \"a\"]\n(1. e4)", "must follow a move"},
      {"[Event \"a\"]\n[Site \"b\n1. e4", "line 2: a tag"},
      {"[Variant \"Chess960\"]\n1. e4", "Chess960"},
      {"[FEN \"8/8/8/8/8/8/8/8 w\"]", "one king"},
      {"1. f3 e5 2. g4 Qh4# 3. a3", "already over"},
      {"8/8/5K2/5BnP/5k2/8/8 b", "8 ranks"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(ay_registry_read(rows[i][0], &error));
    g_assert_error(error, AY_ERROR, AY_ERROR_INPUT);
    if (!strstr(error->message, rows[i][1]))
      g_assert_cmpstr(error->message, ==, rows[i][1]);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/chess/pgn/forms", test_forms);
  g_test_add_func("/chess/pgn/numbering", test_numbering);
  g_test_add_func("/chess/pgn/several-games", test_several_games);
  g_test_add_func("/chess/pgn/own-settings", test_own_settings);
  g_test_add_func("/chess/pgn/deep-variations", test_deep_variations);
  g_test_add_func("/chess/pgn/keeps-everything", test_keeps_everything);
  g_test_add_func("/chess/pgn/refusals", test_refusals);
  return g_test_run();
}
