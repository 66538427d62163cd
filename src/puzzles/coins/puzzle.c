#include "puzzles/coins/solver/exercises.h"

#include "puzzles/coins/solver/experiments.h"
#include "puzzles/coins/solver/words.h"

static const AyChoice players[] = {AY_PLAYER_CHOICES, AY_COINS_WRONG_CHOICES, {NULL}};
static const AyChoice tables[] = {
    [AY_COINS_SQUARE] = {"square", N_("Square")},
    [AY_COINS_RECTANGLE] = {"rectangle", N_("Rectangle")},
    [AY_COINS_CIRCLE] = {"circle", N_("Circle")},
    [AY_COINS_HEXAGON] = {"hexagon", N_("Hexagon")},
    [AY_COINS_HOLE] = {"hole", N_("Square with a hole")},
    [AY_COINS_TRIANGLE] = {"triangle", N_("Triangle")},
    {NULL},
};

static char *check_radius(const char *text, char **notice, GError **error) {
  int steps;
  return ay_coins_steps_parse(text, &steps, error) ? g_strdup(text) : NULL;
}

static const AyParamSpec params[] = {
    {"table", N_("Table"), AY_PARAM_CHOICE, "square", .choices = tables},
    {"radius", N_("Coin radius"), AY_PARAM_REAL, "0.15", .min = 0.02, .max = 1, .step = 0.01,
     .canonical = check_radius},
    AY_PLAYER_PARAMS(players, "perfect", "person"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("The square table"), ""},
    {N_("You go first"), "player1=person&player2=perfect"},
    {N_("A quick game with large coins"), "radius=0.28"},
    {N_("A long table"), "table=rectangle"},
    {N_("A round table"), "table=circle"},
    {N_("Six sides"), "table=hexagon"},
    {N_("A table with a hole"), "table=hole&player1=person&player2=perfect"},
    {N_("Three sides"), "table=triangle&radius=0.12"},
    {N_("The computer reflects in a line"), "player1=line"},
    {N_("The computer skips the centre"), "player1=off-centre"},
    {NULL},
};

static gpointer start(const AyParams *settings, GError **error) {
  return ay_coins_state_new(ay_coins_table(settings), error);
}

/* These are for JSON and lessons. The page shows an illegal reply on the table instead: it depends on the
 * players, and the window keeps an analysis when they change. */
static void figures(const AyPosition *position, AyFacts *facts) {
  const AyCoinsState *state = position->state;
  int failure = 0;

  ay_facts_add(facts, (AyFact){"room_left", g_variant_new_boolean(state->room_left)});
  ay_facts_add(facts, (AyFact){"coins", g_variant_new_int32(state->count)});
  for (const AyCoinsState *each = state; each; each = each->previous)
    if (ay_coins_reply_fails(position->params, each))
      failure = each->count + 1;
  if (failure)
    ay_facts_add(facts, (AyFact){"illegal_reply", g_variant_new_int32(failure)});
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return which == AY_SIDE_FIRST ? (AySideInfo){N_("Red"), AY_LOOK_RED}
                                : (AySideInfo){N_("Blue"), AY_LOOK_BLUE};
}

static AySide to_move(const AyPosition *position) {
  return position->ply % 2;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AyCoinsState *state = position->state;
  if (!state->room_left)
    *value = ay_value_distance(AY_RESULT_LOSS, 0);
  return !state->room_left;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  AyCoinsSpot spot;
  if (!ay_coins_spot_parse(move, &spot, error))
    return NULL;
  *canonical = ay_coins_spot_format(spot);
  return ay_coins_state_play(position->state, spot, error);
}

/* A comma belongs to its move, with any spaces round it. */
static GStrv split_moves(const char *text) {
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);
  for (gsize i = 0; parts[i]; i++)
    g_strstrip(parts[i]);
  g_autofree char *tight = g_strjoinv(",", parts);
  return ay_text_words(tight, ";");
}

static char *move_label(const AyPosition *after) {
  return ay_coins_spot_tell(((const AyCoinsState *)after->state)->coin);
}

static char *verdict(const AyPosition *position, AyValue value) {
  return value.result == AY_RESULT_UNKNOWN ? g_strdup(_("The winner is unknown")) : NULL;
}

static gboolean analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  g_auto(AyCoinsLayout) layout = ay_coins_layout_of(position->state);
  const AyCoinsProof proof = ay_coins_prove(&layout);
  analysis->value = proof.value;
  analysis->only_best = TRUE;
  if (proof.value.result == AY_RESULT_WIN) {
    g_autofree char *move = ay_coins_spot_format(proof.move);
    ay_analysis_add_move(analysis, move, proof.value);
  } else if (proof.value.result == AY_RESULT_LOSS) {
    g_autoptr(GRand) random = g_rand_new();
    analysis->guess = ay_coins_spot_format(ay_coins_resist(&layout, random));
  }
  if (proof.reason == AY_COINS_UNKNOWN)
    analysis->remark = g_strdup(ay_coins_tell_why(&layout, proof.reason));
  else if (proof.reason != AY_COINS_TAKE_LAST)
    analysis->remark = g_strdup(_("Proved by the half-turn strategy."));
  if (proof.reason != AY_COINS_UNKNOWN && wanted & AY_SHOW_WHY)
    analysis->why = g_strdup(ay_coins_tell_why(&layout, proof.reason));
  /* Both sides have the same moves, so a pass hands the position over with its value. */
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass = ay_value_flip(proof.value);
  return TRUE;
}

static char *strategy(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AyCoinsState *state = position->state;
  g_auto(AyCoinsLayout) layout = ay_coins_layout_of(state);
  gboolean failed;
  const AyCoinsSpot spot = ay_coins_choose(&layout, ay_coins_player(id), random, &failed);
  if (failed)
    *remark = ay_coins_tell_failure(state, ay_coins_copy(ay_coins_player(id), state->coin));
  return ay_coins_spot_format(spot);
}

static char *random_move(const AyPosition *position, GRand *random) {
  g_auto(AyCoinsLayout) layout = ay_coins_layout_of(position->state);
  return ay_coins_spot_format(ay_coins_room_pick(layout.room, random));
}

static const AyGame game = {
    .side = side,
    .to_move = to_move,
    .outcome = outcome,
    .apply = apply,
    .analyse = analyse,
    .random_move = random_move,
    .strategy = strategy,
    .split_moves = split_moves,
    .move_label = move_label,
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
    .origin = N_("Alex Bellos set this classic puzzle in The Riddler (FiveThirtyEight, 10 March 2017)."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = ay_coins_describe,
    .game = &game,
    .figures = figures,
    .experiments = ay_coins_experiments,
    .exercise = ay_coins_exercise,
};
