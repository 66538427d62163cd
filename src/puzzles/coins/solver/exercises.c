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

static void ask_for_reply(AyGrade grade, GRand *random, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(pick_plain_shape(random));
  ay_coins_arrangement_add(&arrangement, AY_COINS_CENTRE);
  for (int pairs = 1 + (int)grade; pairs > 0; pairs--)
    ay_coins_arrangement_add(&arrangement, ay_coins_twin(add_coin(&arrangement, random)));
  add_coin(&arrangement, random);
  exercise->query = query_of(&arrangement, "person");
  exercise->question = g_strdup(_("Red has a plan that cannot fail. Where does Red’s next coin go?"));
  exercise->reply = AY_REPLY_MOVE;
  exercise->clue = g_strdup_printf(_("Coin %u is the only one without a partner."), arrangement.coins->len);
  exercise->reason = g_strdup(_("Then the table looks the same after half a turn. So wherever Blue finds "
                                "room, Red finds room opposite."));
  exercise->answer = g_strdup_printf(_("Exactly across the centre from coin %u."), arrangement.coins->len);
}

static void ask_for_winner(AyCoinsShape shape, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(shape);
  const AyResult result = ay_coins_prove(&arrangement).value.result;
  exercise->query = query_of(&arrangement, "person");
  exercise->question = g_strdup(_("Red begins. Who can make sure of winning here by copying?"));
  exercise->reply = AY_REPLY_CHOICE;
  exercise->choices[0] = _("Red");
  exercise->choices[1] = _("Blue");
  exercise->choices[2] = _("Neither");
  exercise->number = result == AY_RESULT_WIN ? 1 : result == AY_RESULT_LOSS ? 2 : 3;
  exercise->answer = g_strdup(exercise->choices[(int)exercise->number - 1]);
  exercise->clue =
      g_strdup(_("Give the table half a turn. Does it look the same, and is there a place that stays put?"));
  exercise->reason = g_strdup(
      result == AY_RESULT_WIN ? _("Red can: take the centre, then answer each coin half a turn away.")
      : result == AY_RESULT_LOSS
          ? _("Blue can: nobody can take the centre, so answer each coin half a turn away.")
          : _("Half a turn does not bring this table back onto itself, so a copy may fall off it."));
}

static void ask_for_refutation(GRand *random, AyExercise *exercise) {
  g_auto(AyCoinsArrangement) arrangement = new_layout(pick_plain_shape(random));
  ay_coins_arrangement_add(&arrangement, AY_COINS_CENTRE);
  exercise->query = query_of(&arrangement, "person");
  exercise->question = g_strdup(
      _("Red will reflect each blue coin from left to right. Draw a blue coin that spoils this plan."));
  exercise->answer = g_strdup(_("Any coin that reaches the upright line through the centre."));
  exercise->reason = g_strdup(_("It touches its own reflection, so Red has no room to copy it."));
}

/* Coins are added until each stretch takes just one, so that counting decides. */
static void ask_on_strip(GRand *random, AyExercise *exercise) {
  for (;;) {
    g_auto(AyCoinsArrangement) arrangement = new_layout(AY_COINS_STRIP);
    for (int coins = g_rand_int_range(random, 2, 4); coins > 0; coins--)
      add_coin(&arrangement, random);
    g_autoptr(GArray) runs = ay_coins_room_runs(arrangement.room);
    gboolean is_plain = runs->len > 0;
    for (guint i = 0; i < runs->len; i++) {
      const int length = g_array_index(runs, AyCoinsRun, i).last - g_array_index(runs, AyCoinsRun, i).first;
      is_plain &= length >= GRID / 3 && length <= 2 * RADIUS - GRID / 3;
    }
    if (!is_plain)
      continue;
    *exercise = (AyExercise){query_of(&arrangement, "person"), .reply = AY_REPLY_CHOICE,
                             .choices = {_("Red"), _("Blue")}};
    exercise->number = (arrangement.coins->len + runs->len) % 2 ? 1 : 2;
    exercise->question = g_strdup_printf(_("%s to move. Who wins with best play?"),
                                         exercise->choices[arrangement.coins->len % 2]);
    exercise->answer = g_strdup(exercise->choices[(int)exercise->number - 1]);
    exercise->clue = g_strdup(_("Count the gaps that are wide enough for a coin."));
    exercise->reason =
        g_strdup_printf(_("No gap takes two coins, so the game ends with coin %u, however they are placed."),
                        arrangement.coins->len + runs->len);
    return;
  }
}

void ay_coins_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise) {
  if (grade == AY_GRADE_HARD && variant % 4 == 0)
    ask_on_strip(random, exercise);
  else if (grade != AY_GRADE_MEDIUM && variant % 2 == 1)
    ask_for_winner(grade == AY_GRADE_EASY ? pick_plain_shape(random) : AY_COINS_TRIANGLE, exercise);
  else if (grade != AY_GRADE_MEDIUM || variant % 3 == 1)
    ask_for_reply(grade, random, exercise);
  else if (variant % 3 == 0)
    ask_for_winner(AY_COINS_HOLE, exercise);
  else
    ask_for_refutation(random, exercise);
}
