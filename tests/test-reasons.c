/* What reasons say. The figures that a step states must hold in random positions; test-proofs.c plays the
 * strategies. */
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "support/support.h"
#include "teach/condition.h"

#define THREE_LADDERS "0,1,0,1,0,0,1,0,2,0,0,2,0,2,0"

enum {
  POSITIONS = 1000,
  SANITIZED_POSITIONS = 60
};

/* The first word is the puzzle. Games are played at random from these starts. */
static const char *const starts[][6] = {
    {"coins", "radius=0.4", "table=strip&radius=0.06", "table=strip&radius=0.04", "table=strip&radius=0.11"},
    {"nim", "start=60", "start=30&rule=fixed&last=wins", "heaps=3,5,7&rule=any",
     "heaps=6,9,12&rule=set&last=wins", "heaps=4,11,5"},
    {"sim", "points=5", "points=4", "points=6", "goal=make", "goal=make&points=4"},
    {"pizza", "", "slices=2,2,4,2", "shape=row&slices=2,3,9,8,4,8,7", "slices=1,4,2,8,5,7,3,3",
     "slices=1,5,1,2,9,2,0,3,0"},
    {"chess", "fen=8/5P2/8/8/5k2/2K5/8/8 b", "fen=8/8/8/4k3/8/8/4P3/4K3 w", "fen=8/8/8/4k3/8/8/8/R3K3 b",
     "fen=8/2k5/p1P5/P1K5/8/8/8/8 w&goal=queen"},
    {"logic", "", "formula=!BC+AD&mode=free", "formula=@hex3", "formula=(A!B+!AB)(C+!C)+DE&mode=free"},
    {"hex", "size=4", "size=3&swap=yes", "size=4&red=a1,c2&turn=blue", "size=4&blue=b2"},
};

static void check_steps(const AyPosition *position) {
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, position->puzzle->switches);

  for (guint i = 0; i < analysis->steps->len; i++) {
    const AyReasonStep *step = &g_array_index(analysis->steps, AyReasonStep, i);
    g_autoptr(GError) error = NULL;
    g_autofree char *link = ay_link_format(position);

    if (!ay_conditions_hold(step->expect, ay_analysis_show(analysis, position, step).position, NULL, &error))
      g_error("%s: “%s”: %s", link, step->text, error->message);
  }
  g_assert_true(analysis->steps->len > 0 ||
                (position->puzzle->game && analysis->value.result == AY_RESULT_UNKNOWN));
}

static void test_game(gconstpointer data) {
  const char *const *queries = data;
  const AyPuzzle *puzzle = ay_registry_find(queries[0], NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  int left = ay_test_sanitized() ? SANITIZED_POSITIONS : POSITIONS;
  for (gsize start = 1; left > 0;
       start = start + 1 < G_N_ELEMENTS(starts[0]) && queries[start + 1] ? start + 1 : 1) {
    g_autoptr(AyPosition) position = ay_test_position(puzzle, queries[start]);
    for (; left > 0 && position->ply < 20 && !ay_position_is_over(position, NULL); left--) {
      check_steps(position);
      g_autofree char *move = ay_position_random_move(position, random);
      g_autoptr(AyPosition) before = position;
      position = ay_test_play(before, move);
    }
  }
}

static char *random_rope(GRand *random) {
  static const char *const ways[] = {"shape=round", "shape=square", "lift=point"};
  const int radius = g_rand_int_range(random, 1, 7000000), extra = g_rand_int_range(random, 1, 50);
  return g_strdup_printf("after-you:rope?radius=%d&extra=%d&%s", radius, extra,
                         ways[extra % G_N_ELEMENTS(ways)]);
}

static char *random_angles(GRand *random) {
  static const char *const views[] = {"view=parallel", "view=turning&turn=3-4-5", "view=turning",
                                      "protractor=b"};
  const guint32 bits = g_rand_int(random);
  return g_strdup_printf("after-you:angles?b=%u,%u&c=%d,%u&%s", bits & 3, bits >> 2 & 1,
                         (int)(bits >> 3 & 7) - 3, bits >> 6 & 3, views[MIN(bits >> 8 & 15, 3)]);
}

static char *random_diffuser(GRand *random) {
  static const char *const recipes[] = {"quadratic", "primitive", "golden", "random", "flat"};
  const guint32 bits = g_rand_int(random);
  return g_strdup_printf("after-you:diffuser?sequence=%s&frequency=%u&direction=%d&periods=%u",
                         recipes[bits % 5], 250 * (1 + (bits >> 8 & 15)), (int)(bits >> 12 & 127) - 64,
                         1 + (bits >> 20 & 1));
}

static void test_figures(void) {
  static char *(*const makers[])(GRand * random) = {random_rope, random_angles, random_diffuser};
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  for (int i = 0; i < (ay_test_sanitized() ? SANITIZED_POSITIONS : POSITIONS); i++) {
    g_autofree char *link = makers[i % G_N_ELEMENTS(makers)](random);
    g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
    g_assert_nonnull(position);
    check_steps(position);
  }
}

/* Positions whose reasons were once another position's. */
static void test_words(void) {
  static const char *const rows[][3] = {
      {"chess?fen=8/5P2/8/8/5k2/2K5/8/8 b", "Having to move is not the trouble", "must"},
      {"chess?fen=3k4/3P4/4K3/8/8/8/8/8 b", "mutual zugzwang", "one side only"},
      {"chess?fen=8/8/8/4k3/8/8/8/R3K3 b", "one side only", "This is mutual"},
      {"pizza?slices=2,2,4,2&moves=4", "A ends with 4 in all, and B with 6", "at least half"},
      {"pizza?shape=row&slices=2,3,9,8,4,8,7", "A ends with", "try to"},
      {"pizza", "the ladder from slice 1 to slice 7", "lighter"},
      {"pizza?slices=" THREE_LADDERS, "B opens the lighter", "Working out"},
      {"sim?points=5&moves=AC BD", "Red wins with this move", "Only a mistake"},
      {"logic?formula=!BC+AD&mode=free", "B=1", "zugzwang"},
      {"diffuser?frequency=500", "even when it is flat", "dots"},
      {"sim", "a draw is impossible", "search"},
      {"hex?moves=b2", "Red is joined from edge to edge", "search"},
      {"pizza?slices=1,3,1,3,1,1,3,1,3,1,3,1,1,3,1,3,1,3,1,3,1", "golden step", "Working out"},
      {"nim?rule=fixed&limit=1&heaps=4,15,17,5", "exactly one counter, and there are 41", "search"},
      {"nim?rule=set&last=wins&takes=2,6&heaps=8,16", "Grundy number is 0", "something unpaired"},
      {"nim?heaps=16,8,14,7&rule=fixed&limit=5", "make them all pair off", "search"},
      {"nim?heaps=14,19,19&rule=digit", "odd number of 1s", "Take one case"},
      {"chess?fen=8/8/8/8/3P2K1/8/1k5P/8 b&goal=queen", "testing try is Kc3", "Ka1"},
      {"nim?rule=set&last=wins&takes=2,3,5&heaps=12,4,2,8", "make them all pair off", "from the heap of 8"},
      {"chess?fen=8/8/3k4/8/1P6/8/1K6/8 b", "draw", "With Kxb4"},
      {"chess?fen=8/8/8/5k1P/8/8/4K3/8 w", "Black does not lose either", "Black cannot win"},
      {"chess?fen=6k1/2p5/8/8/8/6P1/5P2/7K b&goal=queen", "all of them lose", "give up the guard"},
      {"sim?points=5&moves=AE BE BC AD AB", "it is a draw", "no safe edge left"},
      {"logic?formula=(B+I+L)(C+J)(F+I)(A+E+H)(E+F+I)(F+K)&moves=A E", "score 1, 2", "score 2, 1"},
      {"chess?fen=8/2P5/8/3k4/8/8/K6p/8 w&goal=queen", "the race is drawn", "upper hand"},
      {"chess?fen=8/7P/4Kp2/8/8/8/8/1k6 b&goal=queen", "h8=Q", "Kxf6"},
      {"chess?fen=8/8/8/6R1/3k4/8/8/2n2K2 b", "draw", "Nxe1"},
      {"chess?fen=8/5p2/4Pp2/8/8/5k2/8/5K2 b&goal=queen", "winning move", "sacrifice"},
      {"logic?formula=(!B+D+F)(!A+G+H)(!D+E+G)(!D+G)(A+C+H)(F+G+H)(A+!E+!F)(B+E+!H)&mode=free&first=false&"
       "moves=G=0",
       "like this: D=0", "C=0, D=1"},
      {"logic?formula=(!A+!B+!C)(!A+C)&mode=free&first=false", "like this: ", "like this: C=0."},
      {"chess?fen=8/8/8/8/8/7K/2P5/3k4 b&goal=queen", "No pawn is left", "mate"},
      {"nim?rule=any&last=wins&start=60", "takes it all", "powers"},
      {"nim?heaps=3,5,7&rule=any&last=wins", "taking 1 from the heap of 7", "search"},
      {"coins?table=strip&radius=0.1&moves=0.725,0", "Why 4?", "Worked out"},
      {"chess?fen=8/8/1K6/8/Q1r5/8/6k1/8 b", "White has lost the queen", "Black has lost"},
      {"logic?formula=A+BC", "{⊤|⊥}", "whoever starts."},
      {"sim?points=4&moves=BD AC CD AD AB", "cannot lose", "mistake"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *link = g_strconcat(AY_LINK_SCHEME, rows[i][0], NULL);
    g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    g_autoptr(GString) told = g_string_new(NULL);
    for (guint k = 0; k < analysis->steps->len; k++)
      g_string_append_printf(told, "%s ", ay_analysis_step(analysis, k)->text);
    if (!strstr(told->str, rows[i][1]) || strstr(told->str, rows[i][2]))
      g_test_fail_printf("%s: %s", link, told->str);
  }
}

static void test_legend(void) {
  g_autoptr(AyPosition) hex = ay_link_parse("after-you:hex?size=3", ay_registry_find, NULL);
  g_autoptr(AyPosition) sim = ay_link_parse("after-you:sim?points=4", ay_registry_find, NULL);
  g_autoptr(AyAnalysis) decided = ay_test_analyse(hex, AY_SHOW_ANSWERS),
                        drawn = ay_test_analyse(sim, AY_SHOW_ANSWERS);
  g_assert_null(strstr(ay_wording_badges(decided), "draws"));
  g_assert_nonnull(strstr(ay_wording_badges(drawn), "draws"));
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
    g_autofree char *path = g_strconcat("/reasons/", starts[i][0], NULL);
    g_test_add_data_func(path, starts[i], test_game);
  }
  g_test_add_func("/reasons/figures", test_figures);
  g_test_add_func("/reasons/words", test_words);
  g_test_add_func("/reasons/legend", test_legend);
  return g_test_run();
}
