/* The values in the tables, against the plain rules. These tests use the cache that all tests share. */
#include "plain.h"
#include "support/support.h"

enum {
  PLACEMENTS = 2 * 64 * 64 * 64,
  KINDS = AY_TABLES_PAWN + 1
};

/* Three-man positions are numbered by the third man's kind, the side to move and the squares. That man is
 * White's. The kind "king" stands for none. */
static AyTablesPosition position_of(int number) {
  const AyTablesKind kind = number / PLACEMENTS;
  return (AyTablesPosition){
      .count = kind == AY_TABLES_KING ? 2 : 3,
      .men = {{AY_TABLES_KING, AY_SIDE_FIRST, number % 64},
              {AY_TABLES_KING, AY_SIDE_SECOND, number / 64 % 64},
              {kind, AY_SIDE_FIRST, number / (64 * 64) % 64}},
      .to_move = number / (64 * 64 * 64) % 2,
  };
}

static int number_of(const AyTablesPosition *position) {
  const AyTablesMan third = position->count == 3 ? position->men[2] : (AyTablesMan){0};
  return (((int)third.kind * 2 + (int)position->to_move) * 64 + third.square) * 64 * 64 +
         position->men[1].square * 64 + position->men[0].square;
}

typedef struct {
  int number;
  guint first, end; /* its successors */
} Open;

/* Solves by the definition: at each ply, it looks at every move of every position that is still open. */
static void solve_slowly(AyChessPasses passes, AyValue *values) {
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Open));
  g_autoptr(GArray) successors = g_array_new(FALSE, FALSE, sizeof(int));
  for (int number = 0; number < KINDS * PLACEMENTS; number++) {
    const AyTablesPosition position = position_of(number);
    if (number_of(&position) != number || !plain_legal(&position))
      continue;
    AyTablesPosition after[PLAIN_MAX_MOVES];
    const int count = plain_successors(&position, passes, after);
    const gboolean mated = count == 0 && plain_in_check(&position, position.to_move);
    values[number] = ay_value_distance(mated ? AY_RESULT_LOSS : AY_RESULT_DRAW, 0);
    const Open entry = {number, successors->len, successors->len + count};
    g_array_set_size(successors, entry.end);
    for (int i = 0; i < count; i++)
      g_array_index(successors, int, entry.first + i) = number_of(&after[i]);
    if (count > 0)
      g_array_append_val(open, entry);
  }

  for (guint ply = 1, before = 0; open->len != before; ply++) {
    before = open->len;
    for (guint i = before; i-- > 0;) {
      const Open *entry = &g_array_index(open, Open, i);
      /* A win needs one move to a loss. A loss needs no move to anything but a win. */
      const gboolean winning = ply % 2;
      gboolean found = FALSE;
      for (guint move = entry->first; move < entry->end && !found; move++) {
        const AyResult reply = values[g_array_index(successors, int, move)].result;
        found = winning ? reply == AY_RESULT_LOSS : reply != AY_RESULT_WIN;
      }
      if (found == winning) {
        values[entry->number] = ay_value_distance(winning ? AY_RESULT_WIN : AY_RESULT_LOSS, (int)ply);
        g_array_remove_index_fast(open, i);
      }
    }
  }
}

static AyTablesPosition with_colours_swapped(AyTablesPosition position) {
  position.to_move = ay_side_other(position.to_move);
  for (int i = 0; i < position.count; i++) {
    position.men[i].side = ay_side_other(position.men[i].side);
    position.men[i].square ^= 56;
  }
  return position;
}

static void test_three_men(gconstpointer data) {
  static const AyChessPasses other[] = {AY_CHESS_PASSES_NONE, AY_CHESS_PASSES_BLACK, AY_CHESS_PASSES_WHITE};
  const AyChessPasses passes = GPOINTER_TO_INT(data);
  if (ay_test_sanitized() && passes != AY_CHESS_PASSES_BLACK) {
    g_test_skip("One kind of passing is enough for the sanitizers");
    return;
  }
  g_autofree AyValue *expected = g_new0(AyValue, KINDS * PLACEMENTS);
  solve_slowly(passes, expected);
  for (int number = 0; number < KINDS * PLACEMENTS; number += ay_test_sanitized() ? 11 : 1) {
    const AyTablesPosition position = position_of(number), twin = with_colours_swapped(position);
    if (number_of(&position) != number)
      continue;
    plain_assert_value(&position, plain_probe(&position, passes), expected[number]);
    if (ay_test_full() || number % 7 == 0)
      plain_assert_value(&twin, plain_probe(&twin, other[passes]), expected[number]);
  }
}

static void sample(const char *ending, AyChessPasses passes, int count) {
  for (int i = 0; i < count; i++) {
    const AyTablesPosition position = plain_random(ending);
    plain_assert_consistent(&position, passes);
  }
}

static void test_four_men(void) {
  const int count = ay_test_full() ? 3000 : ay_test_sanitized() ? 5 : 40;
  for (const char *first = "QRBNP"; *first; first++) {
    for (const char *second = first; *second; second++) {
      g_autofree char *together = g_strdup_printf("K%c%cvK", *first, *second);
      g_autofree char *opposed = g_strdup_printf("K%cvK%c", *second, *first);
      for (AyChessPasses passes = AY_CHESS_PASSES_NONE; passes <= AY_CHESS_PASSES_BLACK; passes++) {
        sample(together, passes, count);
        sample(opposed, passes, count);
      }
    }
  }
}

/* A pawn at home, with an enemy pawn ready to take it in passing: before and after each move. */
static void test_en_passant(void) {
  int differences = 0;
  for (int i = 0; i < 600; i++) {
    AyTablesPosition position = plain_random("KPvKP"), after[PLAIN_MAX_MOVES];
    const int file = g_test_rand_int_range(0, 7), right = g_test_rand_bit();
    position.men[1].square = 8 + file + right;
    position.men[3].square = 24 + file + !right;
    position.to_move = AY_SIDE_FIRST;
    position = g_test_rand_bit() ? position : with_colours_swapped(position);
    if (!plain_legal(&position))
      continue;
    const AyChessPasses passes = i % 3;
    plain_assert_consistent(&position, passes);
    for (int move = plain_successors(&position, passes, after); move-- > 0;) {
      if (!after[move].en_passant)
        continue;
      plain_assert_consistent(&after[move], passes);
      const AyValue with = plain_probe(&after[move], passes);
      after[move].en_passant = 0;
      differences += with.result != plain_probe(&after[move], passes).result;
    }
  }
  g_assert_cmpint(differences, >, 20);
}

static void test_five_men(void) {
  if (ay_test_sanitized()) {
    g_test_skip("Sanitizer runs stop at four men");
    return;
  }
  const AyTablesPosition puzzle = plain_position("Kf6 Bf5 Ph5 kf4 ng5", AY_SIDE_SECOND);
  plain_assert_value(&puzzle, plain_probe(&puzzle, AY_CHESS_PASSES_NONE),
                     ay_value_distance(AY_RESULT_LOSS, 32));

  /* The puzzle's own tables: a pawn on the h-file with a light bishop, and what it promotes to. */
  static const char *const endings[] = {"KBPvKN", "KBQvKN", "KBRvKN", "KBBvKN", "KBNvKN"};
  for (int done = 0; done < (ay_test_full() ? 50000 : 1500);) {
    const AyTablesPosition position = plain_random(endings[done % G_N_ELEMENTS(endings)]);
    const int bishop = position.men[1].square, other = position.men[2].square;
    const AyTablesKind kind = position.men[2].kind;
    if ((bishop + bishop / 8) % 2 == 1 && (kind != AY_TABLES_PAWN || other % 8 == 7) &&
        (kind != AY_TABLES_BISHOP || (other + other / 8) % 2 == 0)) {
      plain_assert_consistent(&position, AY_CHESS_PASSES_NONE);
      done++;
    }
  }
}

/* Three men alike, a pawn on the weaker side, the longest mates of all, and passes. */
static void test_more_five_men(void) {
  if (!ay_test_full() || ay_test_sanitized()) {
    g_test_skip("Only in a full run");
    return;
  }
  sample("KNNNvK", AY_CHESS_PASSES_NONE, 2000);
  sample("KvKBBB", AY_CHESS_PASSES_WHITE, 2000);
  sample("KNNvKP", AY_CHESS_PASSES_NONE, 2000);
  sample("KRvKRR", AY_CHESS_PASSES_BLACK, 2000);
  const AyTablesPosition puzzle = plain_position("Kf6 Bf5 Ph5 kf4 ng5", AY_SIDE_SECOND);
  plain_assert_consistent(&puzzle, AY_CHESS_PASSES_BLACK);
  g_assert_cmpint(plain_probe(&puzzle, AY_CHESS_PASSES_BLACK).result, ==, AY_RESULT_DRAW);
}

/* The pawns keep their files, so that one table serves; a side with two may have them in either order. */
static void sample_pawns(const char *men, int count) {
  int passers = 0;
  for (int done = 0; done < count;) {
    AyTablesPosition position = plain_position(men, g_test_rand_bit()), after[PLAIN_MAX_MOVES];
    for (AyTablesMan *man = position.men; man < position.men + position.count; man++)
      man->square = man->kind == AY_TABLES_PAWN ? man->square % 8 + 8 * g_test_rand_int_range(1, 7)
                                                : g_test_rand_int_range(0, 64);
    if (!plain_legal(&position))
      continue;
    plain_assert_consistent(&position, AY_CHESS_PASSES_NONE);
    for (int move = plain_successors(&position, AY_CHESS_PASSES_NONE, after); move-- > 0;) {
      if (after[move].en_passant)
        plain_assert_consistent(&after[move], AY_CHESS_PASSES_NONE);
      passers += after[move].en_passant != 0;
    }
    done++;
  }
  g_assert_cmpint(passers, >, count / 20);
}

/* Two pawns that can take one en passant, or be taken by it. */
static void test_three_pawns(void) {
  if (!ay_test_full() || ay_test_sanitized())
    g_test_skip("Only in a full run");
  else
    sample_pawns("Ka1 Pc2 Pe2 kh8 pd7", 20000);
}

static void test_not_covered(void) {
  static const char *const refused[] = {"Ka1 Re1 ke8", "Kd5 ke5", "Kf6 Kf4 ka1",
                                        "Ka1 Pb8 kh1", "Ka1 Qb3", "Ka1 Nc3 rc3 kh8"};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    const AyTablesPosition position = plain_position(refused[i], AY_SIDE_FIRST);
    g_assert_cmpint(plain_probe(&position, AY_CHESS_PASSES_NONE).result, ==, AY_RESULT_UNKNOWN);
  }
}

static void test_material(void) {
  static const char *const good[] = {"KRvKN", "krvkn", "KR-KN", "KRKN"};
  static const char *const bad[] = {"",     "KR",      "RvKN",   "KRvvKN",  "KRvKNK",
                                    "KXvK", "KRvKN\n", "KPPvKR", "KRRvKRR", "K\xffvK"};
  AyTablesPosition material;
  for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(ay_tables_parse_material(good[i], &material, NULL));
    g_assert_cmpint(material.count, ==, 4);
    g_assert_true(material.men[1].kind == AY_TABLES_ROOK && material.men[1].side == AY_SIDE_FIRST);
    g_assert_true(material.men[3].kind == AY_TABLES_KNIGHT && material.men[3].side == AY_SIDE_SECOND);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(ay_tables_parse_material(bad[i], &material, &error));
    g_assert_error(error, AY_ERROR, AY_ERROR_INPUT);
  }
}

static void test_survey(void) {
  static const struct {
    const char *ending;
    guint zugzwangs;
    int longest;
  } rows[] = {{"KvK", 0, 0},    {"KPvK", 80, 55},  {"KvKP", 80, 0},    {"KRvKN", 18, 79},
              {"KNvKR", 18, 1}, {"KPPvK", 43, 63}, {"KPvKP", 121, 65}, {"KRvKB", 5, 57}};
  for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
    AyTablesPosition material;
    g_assert_true(ay_tables_parse_material(rows[row].ending, &material, NULL));
    g_autoptr(AyTablesSurvey) survey = ay_tables_survey(&material, NULL, NULL);
    g_assert_cmpuint(survey->zugzwangs->len, ==, rows[row].zugzwangs);
    g_assert_cmpint(survey->longest_white_mate, ==, rows[row].longest);
    if (rows[row].longest)
      plain_assert_value(&survey->longest_example,
                         plain_probe(&survey->longest_example, AY_CHESS_PASSES_NONE),
                         ay_value_distance(AY_RESULT_WIN, rows[row].longest));
    for (guint i = 0; i < survey->zugzwangs->len; i++) {
      AyTablesZugzwang found = g_array_index(survey->zugzwangs, AyTablesZugzwang, i);
      g_assert_true(found.values[0].result == AY_RESULT_LOSS || found.values[1].result == AY_RESULT_LOSS);
      for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
        found.position.to_move = side;
        g_assert_cmpint(found.values[side].result, !=, AY_RESULT_WIN);
        plain_assert_value(&found.position, found.values[side],
                           plain_probe(&found.position, AY_CHESS_PASSES_NONE));
      }
    }
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_data_func("/values/three-men/no-passes", GINT_TO_POINTER(AY_CHESS_PASSES_NONE), test_three_men);
  g_test_add_data_func("/values/three-men/white-passes", GINT_TO_POINTER(AY_CHESS_PASSES_WHITE),
                       test_three_men);
  g_test_add_data_func("/values/three-men/black-passes", GINT_TO_POINTER(AY_CHESS_PASSES_BLACK),
                       test_three_men);
  g_test_add_func("/values/four-men", test_four_men);
  g_test_add_func("/values/en-passant", test_en_passant);
  g_test_add_func("/values/five-men", test_five_men);
  g_test_add_func("/values/more-five-men", test_more_five_men);
  g_test_add_func("/values/three-pawns", test_three_pawns);
  g_test_add_func("/values/not-covered", test_not_covered);
  g_test_add_func("/values/material", test_material);
  g_test_add_func("/values/survey", test_survey);
  return g_test_run();
}
