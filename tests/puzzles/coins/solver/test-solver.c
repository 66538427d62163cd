/* The room left against testing places one by one, the proofs against play, and the ways to reach a gap. */
#include "puzzles/coins/scene/aim.h"
#include "puzzles/coins/solver/exercises.h"
#include "puzzles/coins/solver/values.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

enum {
  UNIT = AY_COINS_UNIT,
  SEED = 2017,
  MOST_COINS = 400
};

/* A game kept in both forms. Its states are made by hand, so that they owe nothing to the room. */
typedef struct {
  AyCoinsState states[MOST_COINS];
  const AyCoinsState *now;
  AyCoinsArrangement arrangement;
} Game;

static void begin(Game *game, AyCoinsShape shape, int radius) {
  game->states[0] = (AyCoinsState){{shape, radius}};
  game->now = game->states;
  game->arrangement = ay_coins_arrangement_of(game->now);
}

static void play(Game *game, AyCoinsSpot spot) {
  const int count = game->now->count + 1;
  g_assert_true(ay_coins_is_legal(game->now, spot, NULL));
  game->states[count] = (AyCoinsState){game->now->table, count, spot, game->now};
  game->now = &game->states[count];
  ay_coins_arrangement_add(&game->arrangement, spot);
}

static void test_outlines(void) {
  static const struct {
    int sides;
    double distance, first_normal;
  } polygons[] = {[AY_COINS_SQUARE] = {4, 1, 0},
                  [AY_COINS_HEXAGON] = {6, 0.8660254037844386, G_PI_2},
                  [AY_COINS_TRIANGLE] = {3, 0.5, -G_PI_2}};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (AyCoinsShape shape = 0; shape <= AY_COINS_TRIANGLE; shape++) {
    for (int i = 0; polygons[shape].sides && i < 300000; i++) {
      const AyCoinsTable table = {shape, g_rand_int_range(random, 200, UNIT / 2)};
      const AyCoinsSpot spot = {g_rand_int_range(random, -UNIT, UNIT), g_rand_int_range(random, -UNIT, UNIT)};
      double overhang = -UNIT;
      for (int side = 0; side < polygons[shape].sides; side++) {
        const double normal = polygons[shape].first_normal + AY_TURN * side / polygons[shape].sides;
        overhang = MAX(overhang, spot.x * cos(normal) + spot.y * sin(normal) + table.radius -
                                     polygons[shape].distance * UNIT);
      }
      g_assert_cmpint(ay_coins_within_edge(table, spot), ==, overhang < 1e-9);
    }
  }
}

static int check_row(const Game *game, int y) {
  int free = 0;
  for (AyCoinsSpot spot = {-UNIT, y}; spot.x <= UNIT; spot.x++) {
    const gboolean legal = ay_coins_within_edge(game->now->table, spot) &&
                           !ay_coins_find_touched(game->now, spot) &&
                           ay_coins_quadrance(spot, AY_COINS_CENTRE) > ay_coins_hole_reach(game->now->table);
    g_assert_cmpint(ay_coins_room_has(game->arrangement.room, spot), ==, legal);
    free += legal;
  }
  return free;
}

static void test_room(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (AyCoinsShape shape = 0; shape <= AY_COINS_TRIANGLE; shape++) {
    Game game;
    begin(&game, shape, g_rand_int_range(random, 1200, 2500));
    while (ay_coins_room_size(game.arrangement.room) > 0) {
      const AyCoinsSpot spot = ay_coins_room_pick(game.arrangement.room, random);
      g_assert_cmpint(check_row(&game, spot.y), >, 0);
      play(&game, spot);
      check_row(&game, spot.y + 2 * game.now->table.radius);
      check_row(&game, g_rand_int_range(random, -UNIT, UNIT));
    }
    ay_coins_arrangement_clear(&game.arrangement);
  }
}

/* All 400 million places, on each table. */
static void test_every_place(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  if (!ay_test_full() || ay_test_sanitized()) {
    g_test_skip("it is exhaustive");
    return;
  }
  for (AyCoinsShape shape = 0; shape <= AY_COINS_TRIANGLE; shape++) {
    Game game;
    int free = 0;
    begin(&game, shape, 2000);
    for (int i = 0; i < 3 && ay_coins_room_size(game.arrangement.room) > 0; i++)
      play(&game, ay_coins_room_pick(game.arrangement.room, random));
    for (int y = -UNIT; y <= UNIT; y++)
      free += check_row(&game, y);
    g_assert_cmpint(ay_coins_room_size(game.arrangement.room), ==, free);
    ay_coins_arrangement_clear(&game.arrangement);
  }
}

/* Tightly packed coins split rows the most, and leave the smallest gaps. */
static void test_packing(void) {
  Game game;
  begin(&game, AY_COINS_SQUARE, 600);
  g_autoptr(AyPosition) position = ay_test_position(&ay_coins_puzzle, "radius=0.06");
  while (ay_coins_room_size(game.arrangement.room) > 0) {
    g_autoptr(AyPosition) before = position;
    play(&game, ay_coins_room_at(game.arrangement.room, 0));
    g_autofree char *move = ay_coins_spot_format(game.now->coin);
    position = ay_test_play(before, move);
  }
  g_assert_true(ay_position_is_over(position, NULL));
  g_assert_cmpint(position->ply, >, 250);
  ay_coins_arrangement_clear(&game.arrangement);
}

/* Once a winner is proved, the proof must last to the end, wherever the loser plays: here often as close to
 * the centre as can be. Games open with twins, to reach balanced tables that have no centre coin. */
static void test_proofs(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int seen[AY_COINS_TAKE_LAST + 1] = {0};
  for (int round = 0; round < (ay_test_full() ? 3000 : 120); round++) {
    Game game;
    int winner = -1;
    begin(&game, round % (AY_COINS_TRIANGLE + 1), g_rand_int_range(random, 1500, 3000));
    while (ay_coins_room_size(game.arrangement.room) > 0) {
      const AyCoinsProof proof = ay_coins_prove(&game.arrangement);
      const int proved =
          proof.reason == AY_COINS_UNKNOWN ? -1 : (game.now->count + (proof.reason == AY_COINS_BALANCED)) % 2;
      AyCoinsSpot spot = game.now->count == 1 ? ay_coins_twin(game.now->coin)
                                              : ay_coins_room_pick(game.arrangement.room, random);
      if (game.now->count >= 2) {
        g_assert_true(winner < 0 || proved == winner);
        winner = proved;
        seen[proof.reason]++;
      }
      if (winner >= 0 && proof.value.result == AY_RESULT_WIN)
        spot = proof.move;
      else if (game.now->count != 1 && g_rand_boolean(random))
        spot = (AyCoinsSpot){spot.x / 3, spot.y / 3};
      g_assert_true(ay_coins_room_snap(game.arrangement.room, &spot, AY_COINS_EVERYWHERE));
      play(&game, spot);
    }
    g_assert_true(winner < 0 || winner == (game.now->count - 1) % 2);
    ay_coins_arrangement_clear(&game.arrangement);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(seen); i++)
    g_assert_cmpint(seen[i], >, 0);
}

static void check_drop(const char *query, AyCoinsSpot near, const char *move) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_coins_puzzle, query);
  g_auto(AyAction) action = {0};
  AyFrame frame = {.area = {0, 0, 800, 600}, .position = position, .has_pointer = TRUE};
  const AyCoinsView view = ay_coins_view(&frame);
  frame.pointer = ay_coins_to_canvas(&view, near);
  ay_coins_drop(&frame, "table", frame.pointer, &action);
  g_assert_cmpstr(action.move, ==, move);
  g_assert_true(!move == !!action.message);
}

static void test_pointer(void) {
  check_drop("", (AyCoinsSpot){200, -200}, "0,0");
  check_drop("", (AyCoinsSpot){9000, 1234}, "0.85,0.1234");
  check_drop("moves=0,0 0.4321,0.5", (AyCoinsSpot){-4500, -4800}, "-0.4321,-0.5");
  check_drop("moves=0,0", (AyCoinsSpot){2800, 0}, "0.3,0.0001");
  check_drop("moves=0,0", (AyCoinsSpot){500, 0}, NULL);
  check_drop("radius=0.5&moves=0.2072,0.2071", (AyCoinsSpot){-6000, -3500}, "-0.5,-0.5");
}

static void test_last_gap(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_coins_puzzle, "radius=0.5&moves=0.2072,0.2071");
  g_autoptr(AyTargets) targets = ay_targets_new();
  const AyFrame frame = {.area = {0, 0, 360, 380}, .position = position};
  g_assert_cmpint(ay_coins_room_size(ay_coins_shown_layout(&frame)->room), ==, 1);
  g_assert_cmpuint(ay_coins_gaps(&frame)->len, ==, 1);
  ay_coins_targets(&frame, targets);
  g_assert_cmpstr(ay_targets_find(targets, "place1")->action.move, ==, "-0.5,-0.5");
  g_assert_cmpstr(ay_targets_find(targets, "anywhere")->action.move, ==, "-0.5,-0.5");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/coins/outlines", test_outlines);
  g_test_add_func("/coins/room", test_room);
  g_test_add_func("/coins/every-place", test_every_place);
  g_test_add_func("/coins/packing", test_packing);
  g_test_add_func("/coins/proofs", test_proofs);
  g_test_add_func("/coins/pointer", test_pointer);
  g_test_add_func("/coins/last-gap", test_last_gap);
  return g_test_run();
}
