/* Five men with pawns: the order of their tables, what is kept of each, and what bounds can spare. */
#include "plain.h"
#include "puzzles/chess/solver/tables/build.h"
#include "puzzles/chess/solver/tables/cache.h"
#include "support/support.h"

#define NO_PASSES AY_CHESS_PASSES_NONE

static GArray *schedule_for(const AyTablesPosition *position) {
  ay_geometry_init();
  const AyTableId table = ay_address_of(position, NO_PASSES, FALSE).table;
  g_autoptr(GArray) wanted = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof table), &table, 1);
  return ay_schedule_new(wanted);
}

static guint stages_left(const AyTablesPosition *position) {
  g_autoptr(GArray) stages = schedule_for(position);
  return stages->len;
}

/* White's two pawns become 10 pairs of pieces, or 4 beside a pawn, or stay; Black's becomes 4, or stays. */
static void test_order(void) {
  const AyTablesPosition position = plain_position("Kd1 Pe3 Pe4 kb2 pb4", AY_SIDE_FIRST);
  g_autoptr(GArray) stages = schedule_for(&position);
  g_autoptr(GHashTable) solved = g_hash_table_new(NULL, NULL);
  g_assert_cmpuint(stages->len, ==, (10 + 4 + 1) * (4 + 1));
  for (guint i = 0; i < stages->len; i++) {
    const AyStage *stage = &g_array_index(stages, AyStage, i);
    AyTableId children[AY_TABLE_MAX_CHILDREN];
    for (int child = ay_table_children(stage->table, children); child-- > 0;)
      g_assert_true(g_hash_table_contains(solved, GUINT_TO_POINTER(children[child])));
    g_assert_true(g_hash_table_add(solved, GUINT_TO_POINTER(stage->table)));
    g_assert_cmpint(stage->parent_count > 0, ==, ay_table_pawns(stage->table) < 2);
  }
}

static void stop_after_two_stages(double fraction, const char *doing, gpointer cancelled) {
  const AyTablesPosition position = plain_position("Ka1 Bc1 Bd2 Pa7 kc7", AY_SIDE_FIRST);
  if (stages_left(&position) == 3)
    *(atomic_bool *)cancelled = TRUE;
}

/* A promotion's value is there at once, and its table is built again only when play goes on in it. */
static void test_entrances_and_restart(void) {
  const AyTablesPosition position = plain_position("Ka1 Bc1 Bd2 Pa7 kc7", AY_SIDE_FIRST);
  const AyTablesPosition promoted = plain_position("Ka1 Bc1 Bd2 Qa8 kc7", AY_SIDE_SECOND);
  const AyTablesPosition later = plain_position("Ka1 Bc1 Bd2 Qa8 kd6", AY_SIDE_FIRST);
  atomic_bool cancelled = FALSE;
  const AyJob job = {.cancelled = &cancelled, .progress = stop_after_two_stages, .data = &cancelled};
  AyValue value;
  g_assert_cmpuint(stages_left(&position), ==, 5);
  g_assert_true(ay_tables_probe(&position, 1, NO_PASSES, &value, &(AyTablesRequest){&job}, NULL));
  g_assert_cmpint(value.result, ==, AY_RESULT_UNKNOWN);
  ay_build_forget();
  ay_cache_forget();
  g_assert_cmpuint(stages_left(&position), ==, 3);

  plain_assert_consistent(&position, NO_PASSES);
  const AyValue entered = plain_peek(&promoted, NO_PASSES);
  g_assert_cmpint(entered.result, ==, AY_RESULT_LOSS);
  g_assert_cmpint(plain_peek(&later, NO_PASSES).result, ==, AY_RESULT_UNKNOWN);
  plain_assert_consistent(&promoted, NO_PASSES);
  plain_assert_value(&promoted, plain_peek(&promoted, NO_PASSES), entered);
}

/* Only one pawn can promote while there are five men, so no large table matters. The a-pawn may be taken en
 * passant. */
static void test_bounds_that_meet(void) {
  AyTablesPosition position = plain_position("Ka1 Pa2 Pb3 kh8 pb4", AY_SIDE_FIRST), after[PLAIN_MAX_MOVES];
  int differences = 0;
  for (int i = 0; i < 400; i++) {
    position.men[0].square = g_test_rand_int_range(0, 64);
    position.men[3].square = g_test_rand_int_range(0, 64);
    if (!plain_legal(&position))
      continue;
    plain_assert_consistent(&position, NO_PASSES);
    for (int move = plain_successors(&position, NO_PASSES, after); move-- > 0;) {
      if (!after[move].en_passant)
        continue;
      plain_assert_consistent(&after[move], NO_PASSES);
      const AyValue with = plain_probe(&after[move], NO_PASSES);
      after[move].en_passant = 0;
      differences += with.result != plain_probe(&after[move], NO_PASSES).result;
    }
  }
  g_assert_cmpint(differences, >, 10);
  g_assert_cmpuint(stages_left(&position), >, 75);

  /* In the same tables, pawns that have passed each other are known to win before it is known how fast. */
  const AyTablesPosition loose = plain_position("Kh3 Pa6 Pb4 kh6 pb3", AY_SIDE_FIRST);
  const AyTablesPosition ahead = plain_position("Kc1 Pa5 Pb4 kh8 pb3", AY_SIDE_FIRST);
  AyValue value;
  g_assert_true(
      ay_tables_probe(&ahead, 1, NO_PASSES, &value, &(AyTablesRequest){.need = AY_TABLES_RESULT}, NULL));
  g_assert_cmpint(value.result, ==, AY_RESULT_WIN);
  g_assert_cmpint(value.kind, ==, AY_VALUE_PLAIN);
  g_assert_true(ay_tables_probe(&loose, 1, NO_PASSES, &value,
                                &(AyTablesRequest){.need = AY_TABLES_QUICK_RESULT}, NULL));
  g_assert_cmpint(value.result, ==, AY_RESULT_UNKNOWN);
  g_assert_cmpuint(stages_left(&position), >, 75);
}

/* While the rook may castle, White's pawn can never promote. */
static void test_castling_blocks_a_pawn(void) {
  AyTablesPosition position = plain_position("Kh1 Pa5 ke8 ra8 pa6", AY_SIDE_SECOND);
  AyValue value;
  position.castling = ay_chess_only(ay_chess_square(0, 7));
  g_assert_true(ay_tables_probe(&position, 1, NO_PASSES, &value, &(AyTablesRequest){0}, NULL));
  g_assert_cmpint(value.result, ==, AY_RESULT_WIN);
  g_assert_cmpint(value.kind, ==, AY_VALUE_DISTANCE);
}

int main(int argc, char **argv) {
  static const PlainTest tests[] = {
      {"/schedule/order", test_order},
      {"/schedule/entrances-and-restart", test_entrances_and_restart},
      {"/schedule/bounds", test_bounds_that_meet},
      {"/schedule/castling-blocks-a-pawn", test_castling_blocks_a_pawn},
  };
  return plain_run_with_own_cache(argc, argv, tests, G_N_ELEMENTS(tests));
}
