#include "core/position.h"
#include "puzzles/nim/rules/game.h"
#include "puzzles/nim/rules/heaps.h"
#include "puzzles/nim/solver/analyse.h"
#include "puzzles/nim/solver/exercises.h"
#include "puzzles/nim/solver/prover.h"

static const AyChoice limits[] = {{"tenth", N_("A tenth, plus 1")},    {"digit", N_("Tens digit, plus 1")},
                                  {"fixed", N_("A fixed number")},     {"any", N_("The whole heap")},
                                  {"set", N_("Only certain amounts")}, {NULL}};
static const AyChoice endings[] = {{"loses", N_("Loses the game")}, {"wins", N_("Wins the game")}, {NULL}};
static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static gboolean has_fixed_limit(const AyParams *settings) {
  return ay_params_choice(settings, "rule") == AY_NIM_FIXED;
}

static gboolean has_amounts(const AyParams *settings) {
  return ay_params_choice(settings, "rule") == AY_NIM_SET;
}

static gboolean has_start(const AyParams *settings) {
  return !*ay_params_text(settings, "heaps");
}

static gboolean has_ladder(const AyParams *settings) {
  return !ay_nim_uses_heaps(settings);
}

static const AyParamSpec params[] = {
    {"start", N_("Starting number"), AY_PARAM_INT, "99", .min = 1, .max = 1e9, .screen_max = 1000,
     .applies = has_start},
    {"choose", N_("Blue chooses the start"), AY_PARAM_FLAG, "no", .applies = has_ladder},
    {"heaps", N_("Several heaps, such as 3,5,7"), AY_PARAM_TEXT, "", .canonical = ay_nim_canonical_heaps,
     .place = AY_PLACE_FOLDED},
    {"rule", N_("Take at most"), AY_PARAM_CHOICE, "tenth", .choices = limits, .place = AY_PLACE_FOLDED},
    {"limit", N_("Fixed limit"), AY_PARAM_INT, "3", .min = 1, .max = 100, .applies = has_fixed_limit,
     .place = AY_PLACE_FOLDED},
    {"takes", N_("Amounts"), AY_PARAM_TEXT, "1,3,4", .canonical = ay_nim_canonical_takes,
     .applies = has_amounts, .place = AY_PLACE_FOLDED},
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
    {N_("And with several heaps?"), "heaps=3,5,7&rule=any&last=wins"},
    {N_("Heaps, taking 1, 3 or 4"), "heaps=6,9,12&rule=set&last=wins"},
    {NULL},
};

static char *move_label(const AyPosition *after) {
  const AyNimState *before = after->parent->state, *state = after->state;
  AyNimTake take;
  if (state->heap_count && ay_nim_take_parse(before, after->move, &take, NULL))
    return g_strdup_printf("%d → %d", before->heaps[take.heap], state->heaps[take.heap]);
  return before->choosing ? g_strdup_printf(_("start at %'d"), state->number)
                          : g_strdup_printf("−%s → %'d", after->move, state->number);
}

static char *move_words(const AyPosition *after) {
  const AyNimState *before = after->parent->state;
  AyNimTake take;
  if (before->choosing)
    return move_label(after);
  if (before->heap_count == 0)
    return g_strdup_printf(_("taking %1$s, down to %2$'d"), after->move,
                           ((const AyNimState *)after->state)->number);
  ay_nim_take_parse(before, after->move, &take, NULL);
  for (int other = 0; other < before->heap_count; other++)
    if (other != take.heap && before->heaps[other] == before->heaps[take.heap])
      /* Translators: two heaps are of one size, so the heap's place in the row is given too. */
      return g_strdup_printf(_("taking %1$d from the %2$d in heap %3$d"), take.amount,
                             before->heaps[take.heap], take.heap + 1);
  return g_strdup_printf(_("taking %1$d from the heap of %2$d"), take.amount, before->heaps[take.heap]);
}

static char *ending(const AyPosition *position) {
  if (((const AyNimState *)position->state)->heap_count)
    return g_strdup(_("No move is left."));
  return g_strdup_printf(_("%s took the last one."),
                         ay_position_side(position, ay_nim_side_to_move(position->parent)).name);
}

static const AyGame game = {
    .to_move = ay_nim_side_to_move,
    .outcome = ay_nim_outcome,
    .apply = ay_nim_apply,
    .list_moves = ay_nim_list_moves,
    .analyse = ay_nim_analyse,
    .prover = &ay_nim_prover,
    .move_label = move_label,
    .move_words = move_words,
    .ending = ending,
    .practice = ay_nim_practice,
    .on_paper = TRUE,
};

static char *tell_choice(const AyNimState *state) {
  const AyNimReach reach = ay_nim_reach(state);
  return g_strdup_printf(_("Blue chooses the start, from %'d to %'d. Then Red moves first."), reach.lowest,
                         reach.highest);
}

static char *describe(const AyPosition *position) {
  const AyNimState *state = position->state;
  if (state->heap_count) {
    g_autofree char *sizes = ay_nim_list_numbers(state->heaps, state->heap_count, ", ");
    /* Translators: %s is a list of numbers. */
    return g_strdup_printf(_("The heaps hold %s counters."), sizes);
  }
  const AyNimReach reach = ay_nim_reach(state);
  if (state->choosing)
    return tell_choice(state);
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

static char *tell_limit(const AyNimRules *rules) {
  if (rules->rule == AY_NIM_TENTH)
    return g_strdup(
        _("A move takes at least 1, and at most a tenth of what is there, rounded down, plus 1."));
  if (rules->rule == AY_NIM_DIGIT)
    return g_strdup(_("A move takes at least 1, and at most the tens digit of what is there, plus 1."));
  if (rules->rule == AY_NIM_ANY)
    return g_strdup(_("A move takes any amount, from 1 to the whole heap."));
  if (rules->rule == AY_NIM_FIXED)
    return g_strdup_printf(_("A move takes at least 1, and at most %d."), rules->fixed_limit);
  g_autofree char *amounts = ay_nim_list_numbers(rules->takes, rules->take_count, ", ");
  /* Translators: %s is a list of numbers. */
  return g_strdup_printf(_("A move takes one of these amounts: %s."), amounts);
}

static char *rules_for(const AyParams *settings) {
  g_autofree AyNimState *start = ay_nim_start(settings, NULL);
  const AyNimRules *rules = &start->rules;
  if (rules->rule == AY_NIM_TENTH && !rules->last_wins && !start->heap_count && !start->choosing)
    return NULL;
  const char *turns = start->heap_count ? _("Red and Blue take turns to take counters from one heap.")
                                        : _("Red and Blue take turns to subtract from a number.");
  const char *goal =
      rules->last_wins ? _("Whoever makes the last move wins.") : _("Whoever makes the last move loses.");
  g_autofree char *limit = tell_limit(rules);
  g_autofree char *choice = start->choosing ? tell_choice(start) : NULL;
  return g_strjoin(" ", turns, limit, goal, choice, NULL);
}

const AyPuzzle ay_nim_puzzle = {
    .id = "nim",
    .title = N_("Nim"),
    .question = N_("Who is forced to take the last one?"),
    .rules = N_(
        "Red and Blue take turns to subtract from a number: at least 1, and at most its tens digit plus 1. "
        "Above 99 the limit is a tenth of the number, rounded down, plus 1. Whoever makes the last "
        "subtraction loses."),
    .controls =
        N_("Click a raised number to move the counter there, or go to it with the arrow keys and press "
           "Enter. The buttons under the board do the same. With “Why it works” on, point at any number "
           "to read its reason."),
    .first_hint = N_("Work upwards from 0, and find the positions that lose for whoever must move."),
    .origin = N_("From the column “The Secrets of Zugzwang in Chess, Math and Pizzas” (2022). Seth Cohen "
                 "explained the ladder. In the original puzzle Blue first chooses the start, from 90 to 99."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = ay_nim_start,
    .free_state = g_free,
    .describe = describe,
    .game = &game,
    .question_for = question_for,
    .rules_for = rules_for,
};
