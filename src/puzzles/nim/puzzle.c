#include "core/position.h"
#include "puzzles/nim/solver/values.h"

/* Parameters and examples. */

static const AyChoice limits[] = {{"tenth", N_("A tenth, plus 1")},
                                  {"digit", N_("Tens digit, plus 1")},
                                  {"fixed", N_("A fixed number")},
                                  {NULL}};
static const AyChoice endings[] = {{"loses", N_("Loses the game")}, {"wins", N_("Wins the game")}, {NULL}};
static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static gboolean has_fixed_limit(const AyParams *settings) {
  return ay_params_choice(settings, "rule") == AY_NIM_FIXED;
}

static const AyParamSpec params[] = {
    {"start", N_("Starting number"), AY_PARAM_INT, "99", .min = 1, .max = 1e9, .screen_max = 1000},
    {"choose", N_("Blue chooses the start"), AY_PARAM_FLAG, "no"},
    {"rule", N_("Take at most"), AY_PARAM_CHOICE, "tenth", .choices = limits, .place = AY_PLACE_FOLDED},
    {"limit", N_("Fixed limit"), AY_PARAM_INT, "3", .min = 1, .max = 100, .applies = has_fixed_limit,
     .place = AY_PLACE_FOLDED},
    {"last", N_("The last move"), AY_PARAM_CHOICE, "loses", .choices = endings, .place = AY_PLACE_FOLDED},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("From 99"), ""},
    {N_("You choose the start"), "choose=yes&player1=perfect&player2=person"},
    {N_("The computer chooses the start"), "choose=yes"},
    {N_("A short game"), "start=20"},
    {N_("From 1,000"), "start=1000"},
    {N_("Take up to three"), "start=30&rule=fixed"},
    {N_("The last move wins"), "last=wins"},
    {NULL},
};

/* The game. */

static gpointer start(const AyParams *settings, GError **error) {
  const gboolean choosing = ay_params_flag(settings, "choose");
  const AyNimState state = {
      .rules = {ay_params_choice(settings, "rule"), ay_params_int(settings, "limit"),
                g_str_equal(ay_params_text(settings, "last"), "wins")},
      .number = ay_params_int(settings, "start"),
      .choosing = choosing,
      .to_move = choosing ? AY_SIDE_SECOND : AY_SIDE_FIRST,
  };
  return g_memdup2(&state, sizeof state);
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return which == AY_SIDE_FIRST ? (AySideInfo){N_("Red"), AY_LOOK_RED}
                                : (AySideInfo){N_("Blue"), AY_LOOK_BLUE};
}

static AySide to_move(const AyPosition *position) {
  return ((const AyNimState *)position->state)->to_move;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AyNimState *state = position->state;
  if (state->number == 0)
    *value = ay_value_distance(state->rules.last_wins ? AY_RESULT_LOSS : AY_RESULT_WIN, 0);
  return state->number == 0;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AyNimState *state = position->state;
  const AyNimReach reach = ay_nim_reach(state);
  const int least = state->choosing ? reach.lowest : 1;
  const int most = state->choosing ? reach.highest : state->number - reach.lowest;
  gint64 figure = 0;
  if (!g_ascii_string_to_signed(move, 10, least, most, &figure, NULL)) {
    ay_refuse(error,
              state->choosing ? _("the start is a whole number from %d to %d")
                              : _("the amount taken is a whole number from %d to %d"),
              least, most);
    return NULL;
  }
  const AyNimState next = {state->rules, (int)(state->choosing ? figure : state->number - figure),
                           .to_move = ay_side_other(state->to_move)};
  *canonical = ay_nim_move_to(state, next.number);
  return g_memdup2(&next, sizeof next);
}

static void list_moves(const AyPosition *position, GPtrArray *moves) {
  const AyNimReach reach = ay_nim_reach(position->state);
  for (int number = reach.highest; number >= reach.lowest; number--)
    g_ptr_array_add(moves, ay_nim_move_to(position->state, number));
}

static gboolean analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  const AyNimState *state = position->state;
  const AyNimRung rung = ay_nim_rung_below(&state->rules, state->number);
  AyNimReach reach = ay_nim_reach(state);
  /* Of too many moves, list the one that wins. From a rung all lose equally slowly, so list the first. */
  analysis->only_best = reach.highest - reach.lowest >= AY_MAX_LISTED_MOVES;
  if (analysis->only_best && rung.number < state->number)
    reach = (AyNimReach){rung.number, rung.number};
  else if (analysis->only_best)
    reach.lowest = reach.highest - AY_MAX_LISTED_MOVES + 1;
  for (int number = reach.highest; number >= reach.lowest; number--) {
    g_autofree char *move = ay_nim_move_to(state, number);
    const AyValue after = state->choosing ? ay_nim_value(&state->rules, number)
                                          : ay_nim_value_near(&state->rules, rung, number);
    ay_analysis_add_move(analysis, move, ay_value_before_move(after));
  }
  analysis->can_pass = wanted & AY_SHOW_PASS && !state->choosing;
  analysis->if_pass = ay_value_flip(ay_nim_value_near(&state->rules, rung, state->number));
  if (wanted & AY_SHOW_WHY) {
    g_autofree char *reason = state->choosing ? NULL : ay_nim_reason(&state->rules, state->number);
    analysis->why = g_strconcat(_("The losing numbers form a ladder: whoever must move from a rung loses."),
                                reason ? " " : NULL, reason, NULL);
  }
  return TRUE;
}

static char *move_label(const AyPosition *after) {
  const AyNimState *before = after->parent->state, *state = after->state;
  return before->choosing ? g_strdup_printf(_("start at %'d"), state->number)
                          : g_strdup_printf("−%s → %'d", after->move, state->number);
}

static char *ending(const AyPosition *position) {
  return g_strdup_printf(_("%s took the last one."),
                         ay_position_side(position, to_move(position->parent)).name);
}

/* The higher the start, the more of the ladder has to be worked out. */
static char *practice(AyGrade grade, GRand *random) {
  static const int starts[] = {20, 35, 60, 100};
  return g_strdup_printf("start=%d", g_rand_int_range(random, starts[grade], starts[grade + 1]));
}

static const AyGame game = {
    .side = side,
    .to_move = to_move,
    .outcome = outcome,
    .apply = apply,
    .list_moves = list_moves,
    .analyse = analyse,
    .move_label = move_label,
    .ending = ending,
    .practice = practice,
    .on_paper = TRUE,
};

/* The words. */

static char *describe(const AyPosition *position) {
  const AyNimState *state = position->state;
  const AyNimReach reach = ay_nim_reach(state);
  if (state->choosing)
    return g_strdup_printf(_("Blue chooses the start, from %'d to %'d. Then Red moves first."), reach.lowest,
                           reach.highest);
  if (state->number == 0)
    return g_strdup(_("The counter has reached 0."));
  return g_strdup_printf(_("The counter is on %'d. A move takes at most %'d."), state->number,
                         state->number - reach.lowest);
}

static const char *question_for(const AyParams *settings) {
  if (ay_params_flag(settings, "choose"))
    return N_("Which start should Blue choose?");
  return g_str_equal(ay_params_text(settings, "last"), "wins") ? N_("Who gets to take the last one?") : NULL;
}

/* A variant's limits are written on its board, so one wording serves them all. */
static const char *rules_for(const AyParams *settings) {
  const gboolean last_wins = g_str_equal(ay_params_text(settings, "last"), "wins");
  if (ay_params_flag(settings, "choose"))
    return last_wins ? N_("Blue chooses the start among the raised numbers. Then Red and Blue take turns to "
                          "subtract from it: at least 1, and at most the limit beside its row. Whoever makes "
                          "the last subtraction wins.")
                     : N_("Blue chooses the start among the raised numbers. Then Red and Blue take turns to "
                          "subtract from it: at least 1, and at most the limit beside its row. Whoever makes "
                          "the last subtraction loses.");
  if (last_wins)
    return N_("Red and Blue take turns to subtract from a number: at least 1, and at most the limit beside "
              "its row. Whoever makes the last subtraction wins.");
  return ay_params_choice(settings, "rule") == AY_NIM_TENTH
             ? NULL
             : N_("Red and Blue take turns to subtract from a number: at least 1, and at most the limit "
                  "beside its row. Whoever makes the last subtraction loses.");
}

const AyPuzzle ay_nim_puzzle = {
    .id = "nim",
    .title = N_("Nim"),
    .question = N_("Who is forced to take the last one?"),
    .rules = N_(
        "Red and Blue take turns to subtract from a number: at least 1, and at most its tens digit plus 1. "
        "Above 99 the limit is a tenth of the number, rounded down, plus 1. Whoever makes the last "
        "subtraction loses. In the original puzzle Blue first chooses the start, from 90 to 99."),
    .controls =
        N_("Click a raised number to move the counter there, or go to it with the arrow keys and press "
           "Enter. The buttons under the board do the same. With “Why it works” on, point at any number "
           "to read its reason."),
    .origin = N_("From the column “The Secrets of Zugzwang in Chess, Math and Pizzas” (2022). Seth Cohen "
                 "explained the ladder."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .game = &game,
    .question_for = question_for,
    .rules_for = rules_for,
};
