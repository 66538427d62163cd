/* The strip and the pockets, against plain play. */
#include "puzzles/coins/solver/pockets.h"
#include "puzzles/coins/solver/strip.h"
#include "support/support.h"

enum {
  SEED = 5,
  GAMES = 12,
  REPLAYS = 2
};

static AyCoinsArrangement copy_of(const AyCoinsArrangement *arrangement) {
  AyCoinsArrangement copy = ay_coins_arrangement_of(&(AyCoinsState){.table = arrangement->table});
  for (guint i = 0; i < arrangement->coins->len; i++)
    ay_coins_arrangement_add(&copy, ay_coins_nth(arrangement->coins, i));
  return copy;
}

/* The loser plays at random, and the winner as the proofs say. Returns FALSE if the proofs give out. */
static gboolean replay(const AyCoinsArrangement *start, gboolean first_wins, GRand *random) {
  g_auto(AyCoinsArrangement) game = copy_of(start);
  gboolean winner_moves = first_wins;
  for (; ay_coins_room_size(game.room) > 0; winner_moves = !winner_moves) {
    AyCoinsPockets *pockets = ay_coins_pockets_solve(&game, NULL);
    if (!pockets && winner_moves)
      return FALSE;
    g_assert_true(!pockets || pockets->wins == winner_moves);
    ay_coins_arrangement_add(&game, winner_moves ? pockets->move : ay_coins_room_pick(game.room, random));
    g_clear_pointer(&pockets, g_free);
  }
  g_assert_false(winner_moves);
  return TRUE;
}

static void test_pockets(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int replays = 0, finished = 0, with_pairs = 0;
  for (int round = 0; round < GAMES; round++) {
    const AyCoinsState empty = {
        .table = {round % (AY_COINS_TRIANGLE + 1), g_rand_int_range(random, 2000, 3000)}};
    g_auto(AyCoinsArrangement) game = ay_coins_arrangement_of(&empty);
    AyCoinsPockets *pockets = NULL;
    while (!(pockets = ay_coins_pockets_solve(&game, NULL)))
      ay_coins_arrangement_add(&game, ay_coins_room_pick(game.room, random));
    for (int i = 0; i < REPLAYS; i++, replays++)
      finished += replay(&game, pockets->wins, random);
    with_pairs += pockets->pairs > 0;
    g_free(pockets);
  }
  g_test_message("%d of %d replays finished; %d games had pairs", finished, replays, with_pairs);
  g_assert_cmpint(10 * finished, >=, 9 * replays);
  g_assert_cmpint(with_pairs, >, 0);
}

static gboolean is_winning(const AyCoinsStrip *strip, int x) {
  for (const AyCoinsBand *band = strip->bands; band < strip->bands + strip->band_count; band++)
    if (band->run.first <= x && x <= band->run.last)
      return ay_coins_band_wins(strip, band);
  g_assert_not_reached();
}

static void test_a_place_wins_if_it_leaves_a_loss(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < GAMES; round++) {
    const AyCoinsState empty = {.table = {AY_COINS_STRIP, g_rand_int_range(random, 600, 3000)}};
    g_auto(AyCoinsArrangement) game = ay_coins_arrangement_of(&empty);
    for (gboolean lost = FALSE, known = FALSE; ay_coins_room_size(game.room) > 0; known = TRUE) {
      AyCoinsStrip *strip = ay_coins_strip_solve(&game);
      const AyCoinsSpot spot = strip->sum && g_rand_boolean(random) ? ay_coins_strip_move(strip)
                                                                    : ay_coins_room_pick(game.room, random);
      g_assert_true(!known || lost == (strip->sum == 0));
      lost = is_winning(strip, spot.x);
      ay_coins_arrangement_add(&game, spot);
      g_free(strip);
    }
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/pockets", test_pockets);
  g_test_add_func("/strip", test_a_place_wins_if_it_leaves_a_loss);
  return g_test_run();
}
