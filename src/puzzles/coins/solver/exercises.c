#include "puzzles/coins/solver/exercises.h"
#include "puzzles/coins/solver/values.h"

enum {
  RADIUS = 1500, /* the default, so that queries need not give it */
  GRID = 1000,   /* coins go on tenths, which can be measured on paper */
  TRIES = 1000
};

static AyCoinsArrangement new_layout(AyCoinsShape shape) {
  return ay_coins_arrangement_of(&(AyCoinsState){.table = {shape, RADIUS}});
}

/* Adds a coin on the coarse grid. */
static AyCoinsSpot add_coin(AyCoinsArrangement *arrangement, GRand *random) {
  AyCoinsSpot spot = ay_coins_room_pick(arrangement->room, random);
  for (int i = 0; i < TRIES; i++) {
    const AyCoinsSpot coarse = {
        GRID * g_rand_int_range(random, -AY_COINS_UNIT / GRID, AY_COINS_UNIT / GRID + 1),
        GRID * g_rand_int_range(random, -AY_COINS_UNIT / GRID, AY_COINS_UNIT / GRID + 1)};
    if (ay_coins_room_has(arrangement->room, coarse)) {
      spot = coarse;
      break;
    }
  }
  ay_coins_arrangement_add(arrangement, spot);
  return spot;
}

static char *query_of(const AyCoinsArrangement *arrangement, const char *player) {
  g_autofree char *moves = ay_coins_arrangement_moves(arrangement, arrangement->coins->len);
  return g_strdup_printf("table=%s&player1=%s&moves=%s", ay_coins_tables[arrangement->table.shape].id, player,
                         moves);
}

static AyCoinsShape pick_plain_shape(GRand *random) {
  return g_rand_int_range(random, AY_COINS_SQUARE, AY_COINS_HEXAGON + 1);
}

static void ask_for_reply(GRand *random, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(pick_plain_shape(random));
  ay_coins_arrangement_add(&arrangement, AY_COINS_CENTRE);
  for (int pairs = g_rand_int_range(random, 1, 3); pairs > 0; pairs--)
    ay_coins_arrangement_add(&arrangement, ay_coins_twin(add_coin(&arrangement, random)));
  add_coin(&arrangement, random);
  exercise->query = query_of(&arrangement, "person");
  exercise->question = g_strdup(_("Red has a plan that cannot fail. Draw Red’s next coin."));
  exercise->answer =
      g_strdup_printf(_("At the tick: exactly across the centre from coin %u."), arrangement.coins->len);
}

static void ask_for_winner(AyCoinsShape shape, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(shape);
  const AyResult result = ay_coins_prove(&arrangement).value.result;
  exercise->query = query_of(&arrangement, "person");
  exercise->question =
      g_strdup(_("Red begins. Can either player make sure of winning here by copying? How?"));
  exercise->answer = g_strdup(
      result == AY_RESULT_WIN ? _("Red can: take the centre, then answer each coin half a turn away.")
      : result == AY_RESULT_LOSS
          ? _("Blue can: nobody can take the centre, so answer each coin half a turn away.")
          : _("No. Half a turn does not bring this table back onto itself, so a copy may fall off it."));
}

static void ask_for_refutation(GRand *random, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(pick_plain_shape(random));
  ay_coins_arrangement_add(&arrangement, AY_COINS_CENTRE);
  exercise->query = query_of(&arrangement, "person");
  exercise->question = g_strdup(
      _("Red will reflect each blue coin from left to right. Draw a blue coin that spoils this plan."));
  exercise->answer = g_strdup(
      _("Any coin that reaches the upright line through the centre. It touches its own reflection."));
}

void ay_coins_exercise(int index, GRand *random, AyExercise *exercise) {
  switch (index % 6) {
  case 1:
    ask_for_winner(pick_plain_shape(random), exercise);
    break;
  case 2:
    ask_for_refutation(random, exercise);
    break;
  case 3:
    ask_for_winner(AY_COINS_HOLE, exercise);
    break;
  case 5:
    ask_for_winner(AY_COINS_TRIANGLE, exercise);
    break;
  default:
    ask_for_reply(random, exercise);
  }
}
