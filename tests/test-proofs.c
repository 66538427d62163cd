/* A proof is tested by playing it: the prover does only what its idea says, and the doubter tries everything.
 */
#include "core/analysis-parcel.h"
#include "core/plan.h"
#include "core/proof.h"
#include "core/proving.h"
#include "puzzles/registry.h"
#include "support/support.h"

enum {
  SEED = 29,
  POSITIONS = 200,
  SANITIZED_POSITIONS = 12,
  SAMPLED_GAMES = 3
};

typedef struct {
  const char *query;
  int least_moves, most_moves; /* that are played at random first */
  gboolean is_sampled;         /* it has too many games to play them all */
} Start;

typedef struct {
  const char *puzzle;
  char *(*invent)(GRand *random); /* the queries of starts that have none */
  Start starts[8];
} Series;

typedef struct {
  AySide prover;
  AyValue promise; /* as the prover sees it */
  GRand *sampling; /* or NULL, to try every move */
  AyProofWork work;
  GHashTable *survived;
} Trial;

static AyValue seen_by(AySide side, const AyPosition *position, AyValue value) {
  return ay_position_to_move(position) == side ? value : ay_value_flip(value);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Games that differ only in the order of each side's moves are one, if the proof remembers the same in both.
 */
static char *name_trial(const AyPosition *position, const AyStand *stand) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
  for (const AyPosition *at = position; at->parent; at = at->parent)
    g_ptr_array_add(parts, g_strdup_printf("%d%s", at->ply % 2, at->move));
  g_ptr_array_sort(parts, compare_texts);
  g_autofree char *moves = g_str_equal(position->puzzle->id, "nim")
                               ? position->puzzle->game->prover->form(position)
                               : ay_text_list(parts, G_MAXUINT);
  return g_strdup_printf("%s %d %u", moves, stand->idea, stand->memory ? g_bytes_hash(stand->memory) : 0);
}

static gboolean survives(Trial *trial, const AyPosition *position, const AyStand *stand);

static gboolean survives_move(Trial *trial, const AyPosition *position, const AyStand *stand,
                              const char *move) {
  g_autoptr(AyPosition) next = move ? ay_position_play(position, move, NULL) : NULL;
  AyValue end = {0};
  if (!next)
    return FALSE;
  if (ay_position_is_over(next, &end))
    return ay_value_compare_outcome(seen_by(trial->prover, next, end), trial->promise) >= 0;
  g_autoptr(AyAnalysis) analysis = ay_proof_settle(next, trial->prover, stand, &trial->work);
  return survives(trial, next, &analysis->stand);
}

static gboolean survives(Trial *trial, const AyPosition *position, const AyStand *stand) {
  const gboolean is_used_up =
      stand->idea == AY_IDEA_PLAN && ((const AyPlanNode *)ay_stand_recall(stand))->size == 1;
  if (stand->idea == AY_IDEA_NONE || is_used_up)
    return FALSE;
  if (ay_position_to_move(position) == trial->prover)
    return survives_move(trial, position, stand, stand->move);
  if (trial->sampling) {
    g_autofree char *move = ay_position_random_move(position, trial->sampling);
    return survives_move(trial, position, stand, move);
  }
  if (!g_hash_table_add(trial->survived, name_trial(position, stand)))
    return TRUE;
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++)
    if (!survives_move(trial, position, stand, moves->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean holds(const AyPosition *position, const AyStand *stand, AyValue promise, GRand *sampling) {
  Trial trial = {stand->prover, promise, sampling,
                 .survived = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  const gboolean held = survives(&trial, position, stand);
  ay_proof_work_clear(&trial.work);
  g_hash_table_unref(trial.survived);
  return held;
}

static AyPosition *play_at_random(const AyPuzzle *puzzle, const Series *series, const Start *start,
                                  GRand *random) {
  g_autofree char *query = start->query ? g_strdup(start->query) : series->invent(random);
  AyPosition *position = ay_test_position(puzzle, query);
  for (int left = g_rand_int_range(random, start->least_moves, start->most_moves + 1);
       left > 0 && !ay_position_is_over(position, NULL); left--) {
    g_autoptr(AyPosition) before = position;
    g_autofree char *move = ay_position_random_move(before, random);
    position = ay_test_play(before, move);
  }
  return position;
}

static void check_parcel(const AyPosition *position, const AyAnalysis *analysis) {
  g_autoptr(GVariant) parcel = g_variant_ref_sink(ay_analysis_pack(analysis, position));
  g_autoptr(AyAnalysis) copy = ay_analysis_unpack(parcel, position);
  g_autoptr(GVariant) again = g_variant_ref_sink(ay_analysis_pack(copy, position));
  g_assert_cmpstr(copy->why, ==, analysis->why);
  g_assert_cmpmem(copy->detail, copy->detail_size, analysis->detail, analysis->detail_size);
  g_assert_cmpvariant(parcel, again);
}

static void check_position(const AyPosition *position, const AyAnalysis *analysis, gboolean is_sampled,
                           GRand *random) {
  const AyValue promise = seen_by(analysis->stand.prover, position, analysis->value);
  g_autofree char *link = ay_link_format(position);
  for (int game = 0; game < (is_sampled ? SAMPLED_GAMES : 1); game++)
    if (!holds(position, &analysis->stand, promise, is_sampled ? random : NULL))
      g_error("the proof of %s can be beaten: %s", link, analysis->why);
  check_parcel(position, analysis);
  for (guint i = 0; i < analysis->steps->len; i++) {
    const AyReasonStep *step = ay_analysis_step(analysis, i);
    g_autoptr(AyPosition) reached = step->line ? ay_position_play_all(position, step->line, NULL) : NULL;
    g_assert_true(!step->line || reached);
  }
}

static void test_series(gconstpointer data) {
  const Series *series = data;
  const AyPuzzle *puzzle = ay_registry_find(series->puzzle, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int left = ay_test_sanitized() ? SANITIZED_POSITIONS : POSITIONS * (ay_test_full() ? 10 : 1);
  for (const Start *start = series->starts; left > 0;
       start = start[1].most_moves ? start + 1 : series->starts) {
    g_autoptr(AyPosition) position = play_at_random(puzzle, series, start, random);
    g_autoptr(AyAnalysis) analysis =
        ay_position_is_over(position, NULL) ? NULL : ay_test_analyse(position, AY_SHOW_WHY);
    if (!analysis || analysis->value.result == AY_RESULT_UNKNOWN)
      continue;
    check_position(position, analysis, start->is_sampled, random);
    left--;
  }
}

static char *invent_pizza(GRand *random) {
  GString *query = g_string_new(g_rand_boolean(random) ? "shape=row&slices=1" : "slices=1");
  for (int left = g_rand_int_range(random, 1, 13); left > 0; left--)
    g_string_append_printf(query, ",%d", g_rand_int_range(random, 0, 10));
  return g_string_free(query, FALSE);
}

static char *invent_formula(GRand *random) {
  const gboolean is_free = g_rand_boolean(random);
  const gboolean is_sum = g_rand_boolean(random);
  const int atoms = g_rand_int_range(random, 4, is_free ? 8 : 11);
  GString *query = g_string_new(is_free ? "mode=free&formula=" : "formula=");
  for (int term = g_rand_int_range(random, 3, 2 * atoms); term > 0; term--) {
    g_string_append_c(query, '(');
    for (int left = g_rand_int_range(random, 2, 5); left > 0; left--)
      g_string_append_printf(query, "%s%c%s", is_free && g_rand_int_range(random, 0, 3) == 0 ? "!" : "",
                             'A' + g_rand_int_range(random, 0, atoms), left > 1 && !is_sum ? "+" : "");
    g_string_append(query, term > 1 && is_sum ? ")+" : ")");
  }
  return g_string_free(query, FALSE);
}

static char *invent_nim(GRand *random) {
  static const char *const rules[] = {"rule=tenth", "rule=digit", "rule=fixed",
                                      "rule=any",   "rule=set",   "rule=set&takes=2,5"};
  const char *rule = rules[g_rand_int_range(random, 0, G_N_ELEMENTS(rules))];
  const char *last = g_rand_boolean(random) ? "wins" : "loses";
  const guint32 bits = g_rand_int(random);
  if (bits & 1)
    return g_strdup_printf("%s&last=%s&start=%u", rule, last, 1 + (bits >> 1) % 150);
  return g_strdup_printf("%s&last=%s&heaps=%u,%u,%u", rule, last, bits >> 1 & 15, bits >> 5 & 7,
                         bits >> 8 & 7);
}

static const Series all_series[] = {
    {"hex",
     NULL,
     {{"size=3", 0, 2},
      {"size=4", 4, 8},
      {"size=5", 13, 17},
      {"size=3&swap=yes", 0, 1},
      {"size=5", 0, 6, TRUE},
      {"size=6", 8, 20, TRUE}}},
    {"logic",
     invent_formula,
     {{NULL, 0, 2}, {NULL, 0, 1}, {"formula=@hex3", 0, 3}, {"formula=@hex4", 0, 4, TRUE}}},
    {"sim",
     NULL,
     {{"", 5, 11},
      {"points=5", 1, 7},
      {"points=4", 0, 3},
      {"goal=make", 3, 8},
      {"goal=make&points=5", 1, 5},
      {"", 0, 4, TRUE},
      {"points=7", 8, 14, TRUE}}},
    {"pizza", invent_pizza, {{NULL, 0, 1}, {NULL, 0, 4}, {"slices=0,1,0,1,0,0,1,0,2,0,0,2,0,2,0", 0, 3}}},
    {"nim", invent_nim, {{NULL, 0, 1}, {NULL, 0, 3}, {"choose=yes", 0, 2}, {"rule=digit&heaps=104,3", 0, 2}}},
    {"coins",
     NULL,
     {{"table=strip&radius=0.08", 0, 5, TRUE},
      {"radius=0.4", 0, 4, TRUE},
      {"table=circle&radius=0.3", 0, 6, TRUE},
      {"table=triangle&radius=0.15", 2, 7, TRUE}}},
};

static AyAnalysis *prove(const char *link, AyPosition **position) {
  *position = ay_link_parse(link, ay_registry_find, NULL);
  return ay_test_analyse(*position, AY_SHOW_WHY);
}

/* Each of its positions is played out, so together they cover every game. */
static void test_all_of_sim(void) {
  g_autoptr(AyPosition) position = ay_link_parse("after-you:sim", ay_registry_find, NULL);
  g_autoptr(AyProof) proof = ay_proof_find(position, AY_SIDE_SECOND, AY_PROOF_MAX_NODES, NULL);
  g_assert_true(ay_proof_is_complete(proof));
  g_assert_cmpuint(proof->nodes->len, <=, 150);
  for (guint i = 0; i < proof->nodes->len; i++) {
    const AyProofNode *node = ay_proof_node(proof, i);
    g_autoptr(GPtrArray) moves = ay_position_moves(node->position);
    if (node->analysis->stand.idea == AY_IDEA_CASES)
      g_assert_cmpuint(node->branches->len, ==, moves->len);
    else
      g_assert_true(holds(node->position, &node->analysis->stand, (AyValue){AY_RESULT_WIN}, NULL));
  }
  g_autoptr(GVariant) parcel = g_variant_ref_sink(ay_proof_pack(proof));
  g_autoptr(AyProof) copy = ay_proof_unpack(parcel, position);
  g_autoptr(GVariant) again = g_variant_ref_sink(ay_proof_pack(copy));
  g_assert_cmpvariant(parcel, again);
}

static void test_centre_of_hex(void) {
  g_autoptr(AyPosition) position = NULL;
  g_autoptr(AyAnalysis) analysis = prove("after-you:hex?moves=c3", &position);
  g_assert_cmpint(ay_plan_count_ways(ay_stand_recall(&analysis->stand)), <=, 24);
}

static void test_damaged_plan(void) {
  g_autoptr(AyPosition) position = NULL;
  g_autoptr(AyAnalysis) analysis = prove("after-you:hex?size=3&moves=b2", &position);
  const AyPlanNode *plan = ay_stand_recall(&analysis->stand);
  g_assert_true(holds(position, &analysis->stand, (AyValue){AY_RESULT_WIN}, NULL));
  /* Only the first of its two bridges. */
  AyPlanNode half[4];
  memcpy(half, plan, sizeof half);
  half[0].size = G_N_ELEMENTS(half);
  ay_stand_remember(&analysis->stand, half, sizeof half);
  g_assert_false(holds(position, &analysis->stand, (AyValue){AY_RESULT_WIN}, NULL));
}

static void test_damaged_count(void) {
  g_autoptr(AyPosition) start = ay_link_parse("after-you:sim", ay_registry_find, NULL);
  g_autoptr(AyProof) proof = ay_proof_find(start, AY_SIDE_SECOND, AY_PROOF_MAX_NODES, NULL);
  int counts = 0, beaten = 0;
  for (guint i = 0; i < proof->nodes->len; i++) {
    AyStand *stand = &ay_proof_node(proof, i)->analysis->stand;
    if (stand->idea != AY_IDEA_COUNT)
      continue;
    guint32 reserve = *(const guint32 *)ay_stand_recall(stand);
    reserve &= reserve - 1;
    ay_stand_remember(stand, &reserve, sizeof reserve);
    beaten += !holds(ay_proof_node(proof, i)->position, stand, (AyValue){AY_RESULT_WIN}, NULL);
    counts++;
  }
  /* A count is cautious, so some hold with an edge less. */
  g_assert_cmpint(2 * beaten, >, counts);
}

static void test_damaged_move(void) {
  static const char *const rows[][2] = {{"pizza?shape=row&slices=4,9,2,7,5,3", "1"},
                                        {"pizza", "2"},
                                        {"nim?start=23", "2"},
                                        {"nim?heaps=3,5,7&rule=any&last=wins", "1:2"},
                                        {"sim?moves=AB BE AC CE", "AD"}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *link = g_strconcat(AY_LINK_SCHEME, rows[i][0], NULL);
    g_autoptr(AyPosition) position = NULL;
    g_autoptr(AyAnalysis) analysis = prove(link, &position);
    g_assert_true(holds(position, &analysis->stand, analysis->value, NULL));
    ay_text_set(&analysis->stand.move, rows[i][1]);
    g_assert_false(holds(position, &analysis->stand, analysis->value, NULL));
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(all_series); i++) {
    g_autofree char *path = g_strconcat("/proofs/", all_series[i].puzzle, NULL);
    g_test_add_data_func(path, &all_series[i], test_series);
  }
  g_test_add_func("/proofs/all-of-sim", test_all_of_sim);
  g_test_add_func("/proofs/centre-of-hex", test_centre_of_hex);
  g_test_add_func("/proofs/damaged/plan", test_damaged_plan);
  g_test_add_func("/proofs/damaged/count", test_damaged_count);
  g_test_add_func("/proofs/damaged/move", test_damaged_move);
  return g_test_run();
}
