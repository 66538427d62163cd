/* What every registered puzzle must do. Its positions come from tests/data/positions: those under
 * [play] are played at random and solved, those under [open] too but may be unknown,
 * and those under [small] are held against the plain solver. */
#include "core/opponent.h"
#include "core/plain-solver.h"
#include "core/record-file.h"
#include "play/history.h"
#include "puzzles/registry.h"
#include "support/support.h"

enum {
  GAMES = 3,
  MAX_PLIES = 40,
  SEED = 2017
};

static void check_round_trips(const AyPosition *position) {
  g_autofree char *link = ay_link_format(position);
  g_autoptr(AyPosition) linked = ay_link_parse(link, ay_registry_find, NULL);
  g_assert_nonnull(linked);
  g_autofree char *again = ay_link_format(linked);
  g_assert_cmpstr(again, ==, link);
  g_assert_cmpuint(linked->key, ==, position->key);

  g_autoptr(AyRecord) record = ay_record_new(position);
  g_autofree char *text = ay_record_format(record);
  g_autoptr(AyRecord) opened = ay_record_parse(text, ay_registry_find, NULL);
  g_assert_nonnull(opened);
  g_autofree char *filed = ay_link_format(ay_record_position(opened));
  g_assert_cmpstr(filed, ==, link);

  g_autofree char *words = position->puzzle->describe(position);
  g_assert_cmpuint(strlen(words), >, 0);
}

static void test_examples(gconstpointer data) {
  const AyPuzzle *puzzle = data;
  g_autoptr(AyParams) defaults = ay_params_new(puzzle->params);
  for (const AyParamSpec *spec = puzzle->params; spec->key; spec++) {
    g_autofree char *query = ay_query_setting(spec->key, spec->preset);
    g_autoptr(AyPosition) position = ay_test_position(puzzle, query);
    g_assert_false(ay_params_differ(defaults, position->params, AY_CHANGE_APPEARANCE));
    g_assert_nonnull(spec->label);
  }
  for (const AyExample *example = puzzle->examples; example->name; example++) {
    g_autoptr(AyPosition) position = ay_test_position(puzzle, example->query);
    g_assert_true(ay_position_fits_screen(position, NULL));
    check_round_trips(position);
  }
}

static void test_bad_moves(gconstpointer data) {
  static const char *const moves[] = {"",     "?", "zz99",  "-",   "1e999", "99999999999999999999",
                                      "%s%n", "é", "0,0,0", "\xff"};
  g_autoptr(AyPosition) position = ay_test_position(data, "");
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(ay_position_play(position, moves[i], &error));
    g_assert_error(error, AY_ERROR, AY_ERROR_INPUT);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
}

/* The value is that of the best move, and each move's is that of the position after it. */
static void check_values(const AyPosition *position, const AyPosition *next, gboolean may_be_unknown) {
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_SOLVED);
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  const AyMoveValue *played = ay_analysis_find(analysis, next->move);
  if (analysis->value.result == AY_RESULT_UNKNOWN) {
    g_assert_true(may_be_unknown && analysis->remark);
    return;
  }
  if (moves->len)
    g_assert_true(analysis->moves->len == moves->len && played &&
                  (may_be_unknown || played->value.result != AY_RESULT_UNKNOWN));
  if (analysis->moves->len)
    g_assert_cmpint(
        ay_value_compare(ay_analysis_find(analysis, ay_analysis_best(analysis))->value, analysis->value), ==,
        0);
  if (!played || played->value.result == AY_RESULT_UNKNOWN)
    return;
  g_autoptr(AyAnalysis) after = ay_test_analyse(next, AY_SHOW_NOTHING);
  /* A repetition ends a game whatever its position is worth. */
  if (ay_position_is_over(next, NULL) && after->value.result == AY_RESULT_DRAW)
    return;
  g_assert_cmpint(ay_value_compare(played->value, ay_value_before_move(after->value)), ==, 0);
}

static const AyPosition *position_of(AyHistory *history) {
  return ay_record_position(ay_history_get_record(history));
}

static void play_at_random(const AyPosition *start, GRand *random, gboolean may_be_unknown) {
  g_autoptr(AyHistory) history = ay_history_new(ay_record_new(start), AY_ORIGIN_EXAMPLE, NULL);
  int plies = 0;
  for (; plies < MAX_PLIES && !ay_position_is_over(position_of(history), NULL); plies++) {
    const AyPosition *position = position_of(history);
    g_autofree char *move = ay_position_random_move(position, random);
    g_assert_true(ay_history_play(history, move, AY_EDIT_PERSON, NULL));
    g_assert_cmpstr(position_of(history)->move, ==, move);
    check_values(position, position_of(history), may_be_unknown);
  }
  const guint64 end = position_of(history)->key;
  check_round_trips(position_of(history));
  for (int i = 0; i < plies; i++)
    ay_history_undo(history);
  g_assert_cmpuint(position_of(history)->key, ==, start->key);
  for (int i = 0; i < plies; i++)
    ay_history_redo(history);
  g_assert_cmpuint(position_of(history)->key, ==, end);
}

static void check_players(const AyPosition *position, GRand *random) {
  for (const AyChoice *player = ay_params_find(position->params, "player1")->choices + 1; player->id;
       player++) {
    g_autofree char *remark = NULL;
    g_autofree char *move = ay_opponent_choose(position, player->id, random, NULL, &remark, NULL);
    g_autoptr(AyPosition) next = ay_test_play(position, move);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_NOTHING);
    if (g_str_equal(player->id, "perfect") && ay_analysis_best(analysis) && !remark)
      g_assert_true(ay_analysis_find(analysis, next->move)->best);
  }
}

static guint play_under(const AyPuzzle *puzzle, const char *heading, gboolean may_be_unknown) {
  g_auto(GStrv) queries = ay_test_queries(puzzle, heading);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (gsize i = 0; queries[i]; i++) {
    g_autoptr(AyPosition) start = ay_test_position(puzzle, queries[i]);
    check_players(start, random);
    for (int game = 0; game < GAMES; game++)
      play_at_random(start, random, may_be_unknown);
  }
  return g_strv_length(queries);
}

static void test_play(gconstpointer data) {
  g_assert_cmpuint(play_under(data, "[play]", FALSE), >, 0);
  play_under(data, "[open]", TRUE);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* In every game that has [small] positions, the order in which a side made its moves does not matter. */
static char *identify(const AyPosition *position) {
  g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
  for (; position->parent; position = position->parent)
    g_ptr_array_add(moves, g_strdup_printf("%d:%s", position->ply % 2, position->move));
  g_ptr_array_sort(moves, compare_texts);
  g_ptr_array_add(moves, NULL);
  return g_strjoinv(" ", (GStrv)moves->pdata);
}

static void test_against_the_plain_solver(gconstpointer data) {
  g_auto(GStrv) queries = ay_test_queries(data, "[small]");
  if (!queries[0])
    g_test_skip("its games cannot be listed to the end; its own tests have a slow solver");
  for (gsize i = 0; queries[i]; i++) {
    g_autoptr(AyPosition) position = ay_test_position(data, queries[i]);
    g_autoptr(AyAnalysis) fast = ay_test_analyse(position, AY_SHOW_NOTHING), plain = ay_analysis_new();
    ay_plain_solve(position, identify, NULL, plain);
    g_assert_true(plain->moves->len > 0 && plain->moves->len == fast->moves->len);
    for (guint j = 0; j < plain->moves->len; j++) {
      const AyMoveValue *move = ay_analysis_move(plain, j);
      g_assert_cmpint(move->value.result, !=, AY_RESULT_UNKNOWN);
      g_assert_cmpint(ay_value_compare(ay_analysis_find(fast, move->move)->value, move->value), ==, 0);
    }
  }
}

static void add_test(const AyPuzzle *puzzle, const char *name, GTestDataFunc test) {
  g_autofree char *path = g_strdup_printf("/%s/%s", puzzle->id, name);
  g_test_add_data_func(path, puzzle, test);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    add_test(puzzle, "examples", test_examples);
    add_test(puzzle, "bad-moves", test_bad_moves);
    if (puzzle->game) {
      add_test(puzzle, "play", test_play);
      add_test(puzzle, "plain-solver", test_against_the_plain_solver);
    }
  }
  return g_test_run();
}
