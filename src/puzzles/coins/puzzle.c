#include "puzzles/coins/solver/exercises.h"

#include "puzzles/coins/rules/game.h"
#include "puzzles/coins/solver/analyse.h"
#include "puzzles/coins/solver/experiments.h"
#include "puzzles/coins/solver/players.h"
#include "puzzles/coins/solver/prover.h"
#include "puzzles/coins/solver/words.h"

enum {
  NEAR_THE_CENTRE = AY_COINS_UNIT / 4
};

static const AyChoice players[] = {AY_PLAYER_CHOICES, AY_COINS_WRONG_CHOICES, {NULL}};
static char *check_radius(const char *text, char **notice, GError **error) {
  int steps;
  return ay_coins_steps_parse(text, &steps, error) ? g_strdup(text) : NULL;
}

static const AyParamSpec params[] = {
    {"table", N_("Table"), AY_PARAM_CHOICE, "square", .choices = ay_coins_tables},
    {"radius", N_("Coin radius"), AY_PARAM_REAL, "0.15", .min = 0.02, .max = 1, .step = 0.01,
     .canonical = check_radius},
    AY_PLAYER_PARAMS(players, "perfect", "person"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("You go first"), "player1=person&player2=perfect"},
    {N_("The computer goes first"), ""},
    {N_("A quick game with large coins"), "radius=0.28"},
    {N_("A long table"), "table=rectangle"},
    {N_("A round table"), "table=circle"},
    {N_("Six sides"), "table=hexagon"},
    {N_("A table with a hole"), "table=hole&player1=person&player2=perfect"},
    {N_("Three sides"), "table=triangle&radius=0.12"},
    {N_("Red misses the centre"), "radius=0.4&player1=person&moves=0.1,0"},
    {N_("A narrow strip"), "table=strip&radius=0.1&player1=person&moves=0.3,0"},
    {N_("The computer reflects in a line"), "player1=line"},
    {N_("The computer skips the centre"), "player1=off-centre"},
    {NULL},
};

static char *move_label(const AyPosition *after) {
  return ay_coins_spot_tell(((const AyCoinsState *)after->state)->coin);
}

/* Nobody can find coordinates on the table. These words lead the eye, and the picture shows the very spot. */
static char *move_words(const AyPosition *after) {
  static const char *const regions[3][3] = {
      {N_("a coin at the top left"), N_("a coin at the top"), N_("a coin at the top right")},
      {N_("a coin on the left"), N_("a coin near the centre"), N_("a coin on the right")},
      {N_("a coin at the bottom left"), N_("a coin at the bottom"), N_("a coin at the bottom right")}};
  const AyCoinsState *state = after->state;
  const AyCoinsSpot spot = state->coin;
  if (ay_coins_same(spot, AY_COINS_CENTRE))
    return g_strdup(_("a coin in the very centre"));
  for (const AyCoinsState *other = state->previous; other && other->count > 0; other = other->previous)
    if (ay_coins_same(spot, ay_coins_twin(other->coin)))
      return g_strdup_printf(_("a coin exactly across the centre from coin %d"), other->count);
  const int row = 1 - (spot.y > NEAR_THE_CENTRE) + (spot.y < -NEAR_THE_CENTRE);
  const int column = 1 + (spot.x > NEAR_THE_CENTRE) - (spot.x < -NEAR_THE_CENTRE);
  return g_strdup(_(regions[row][column]));
}

static char *verdict(const AyPosition *position, AyValue value) {
  return value.result == AY_RESULT_UNKNOWN ? g_strdup(_("The winner is unknown")) : NULL;
}

static const AyGame game = {
    .outcome = ay_coins_outcome,
    .apply = ay_coins_apply,
    .analyse = ay_coins_analyse,
    .random_move = ay_coins_random_move,
    .strategy = ay_coins_play_by_rule,
    .split_moves = ay_coins_split_moves,
    .move_label = move_label,
    .move_words = move_words,
    .prover = &ay_coins_prover,
    .verdict = verdict,
    .ending = ay_coins_tell_ending,
    .on_paper = TRUE,
};

const AyPuzzle ay_coins_puzzle = {
    .id = "coins",
    .title = N_("Coins"),
    .question = N_("Who will place the last coin?"),
    .rules = N_("Red and Blue take turns to put equal coins on a table. Red begins, so Red’s coins have the "
                "odd numbers. A coin must lie wholly on the table, though it may reach the edge, and it must "
                "not touch another coin. Whoever places the last coin wins."),
    .controls = N_("Click or tap the table to place a coin, or steer it with the arrow keys and press Enter. "
                   "A coin slips into a free place close by. When little room is left, rings mark the gaps."),
    .first_hint = N_("Think of a move that you can always copy, however the game goes on."),
    .origin = N_("Alex Bellos set this classic puzzle in The Riddler (FiveThirtyEight, 10 March 2017)."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .opening = "player1=person&player2=perfect",
    .start = ay_coins_start,
    .free_state = g_free,
    .describe = ay_coins_describe,
    .game = &game,
    .figures = ay_coins_figures,
    .experiments = ay_coins_experiments,
    .exercise = ay_coins_exercise,
};
