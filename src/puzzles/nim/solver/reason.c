#include "puzzles/nim/solver/reason.h"

#include "puzzles/nim/solver/heaps.h"
#include "puzzles/nim/solver/values.h"

enum {
  SLOW_RUNGS = 3, /* that are found one by one */
  SLOW_SIZES = 3, /* the same for Grundy numbers */
  MOST_NAMED = 8
};

static void build_ladder(const AyPosition *position, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const AyNimRung top = ay_nim_rung_below(&state->rules, state->number);
  int rung = ay_nim_rung_below(&state->rules, 0).number;
  for (int index = 0; index <= MIN(top.index, SLOW_RUNGS - 1); index++) {
    rung = index ? ay_nim_next_rung(&state->rules, rung) : rung;
    ay_analysis_say(analysis, ay_nim_reason(&state->rules, rung));
    ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_RUNG, rung);
  }
  if (rung == top.number)
    return;
  ay_analysis_say(
      analysis,
      g_strdup_printf(
          _("And so on, up to %'d: each new rung is the first number that cannot reach the rung below it."),
          top.number));
  ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_GROWTH, rung);
}

static char *tell_from_rung(const AyPosition *position, const AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const char *doubter = ay_doubter_name(position, analysis);
  if (state->choosing)
    return g_strdup_printf(_("No number that %s may choose is a rung."), doubter);
  if (ay_nim_rung_below(&state->rules, state->number).index == 0)
    return g_strdup_printf(_("At 1, %s must take the last one, and loses."), doubter);
  /* Translators: the players' names, and three numbers. */
  return g_strdup_printf(_("From the rung %3$'d, %1$s can get no lower than %4$'d, and so misses the rung "
                           "%5$'d. %2$s can always land on it."),
                         doubter, ay_prover_name(position, analysis), state->number,
                         ay_nim_reach(state).lowest,
                         ay_nim_rung_below(&state->rules, state->number - 1).number);
}

static void tell_ladder(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const int rung = ay_nim_rung_below(&state->rules, state->number).number;
  if (telling != AY_TELL_AGAIN)
    ay_analysis_say(
        analysis,
        g_strdup(_(
            "The marked numbers are the rungs of a ladder. No move goes from a rung to a rung, and from any "
            "number between them a move lands on one. So whoever must move from a rung loses.")));
  if (telling == AY_TELL_FIRST)
    build_ladder(position, analysis);
  if (!analysis->stand.move)
    ay_analysis_say(analysis, tell_from_rung(position, analysis));
  else if (state->choosing)
    ay_prover_point(analysis, g_strdup_printf(_("So %1$s chooses the rung %2$'d."),
                                              ay_prover_name(position, analysis), rung));
  else
    ay_prover_point(analysis,
                    g_strdup_printf(_("So %1$s takes %2$'d, and lands on the rung %3$'d."),
                                    ay_prover_name(position, analysis), state->number - rung, rung));
}

static void tell_any_amount(const AyPosition *position, AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  if (!analysis->stand.move)
    ay_analysis_say(analysis, g_strdup_printf(_("%s must take the last counter, and loses."),
                                              ay_doubter_name(position, analysis)));
  else if (((const AyNimState *)position->state)->rules.last_wins)
    ay_prover_point(analysis,
                    g_strdup_printf(_("There is only one heap to take from, so %s takes it all."), prover));
  else
    ay_prover_point(
        analysis,
        g_strdup_printf(_("There is only one heap to take from, so %s takes all of it but one counter."),
                        prover));
}

static char *list_rungs(const AyNimRules *rules, int size) {
  g_autofree gboolean *losing = ay_nim_losing_sizes(rules, size);
  g_autoptr(GPtrArray) rungs = g_ptr_array_new_with_free_func(g_free);
  for (int each = size; each >= 0; each--)
    if (losing[each])
      g_ptr_array_add(rungs, g_strdup_printf("%d", each));
  return ay_text_list(rungs, MOST_NAMED);
}

static char *list_reached(const AyNimRules *rules, int size) {
  g_autoptr(GPtrArray) sizes = g_ptr_array_new_with_free_func(g_free);
  for (int amount = 0; (amount = ay_nim_next_amount(rules, size, amount));)
    g_ptr_array_add(sizes, g_strdup_printf("%d", size - amount));
  return ay_text_list(sizes, MOST_NAMED);
}

static void tell_lone_heap(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const int size = state->heaps[ay_nim_lone_heap(state)];
  g_autofree char *rungs = list_rungs(&state->rules, size);
  g_autofree char *reached = list_reached(&state->rules, size);
  AyNimTake take;
  if (telling != AY_TELL_AGAIN)
    /* Translators: in these two, %s is a list of numbers. */
    ay_analysis_say(
        analysis, g_strdup_printf(
                      state->rules.last_wins
                          ? _("Going up from 0, call a size of heap a rung if no move takes it to a rung. "
                              "Whoever must move from a rung loses. The rungs from here down: %s.")
                          : _("Going up from 0, call a size of heap a rung if it allows a move, but none to "
                              "a rung. Whoever must move from a rung loses. The rungs from here down: %s."),
                      rungs));
  if (analysis->stand.move && ay_nim_take_parse(state, analysis->stand.move, &take, NULL))
    ay_prover_point(analysis,
                    g_strdup_printf(_("So %1$s takes %2$'d, and lands on the rung %3$'d."),
                                    ay_prover_name(position, analysis), take.amount, size - take.amount));
  else
    /* Translators: a player's name, a number, and a list of numbers. */
    ay_analysis_say(
        analysis,
        g_strdup_printf(_("From the rung %2$d, %1$s can leave only %3$s, and so misses every rung."),
                        ay_doubter_name(position, analysis), size, reached));
}

static void build_numbers(const AyNimRules *rules, AyAnalysis *analysis) {
  g_autofree AyNimGrundy *grundy = g_new(AyNimGrundy, 1);
  ay_nim_grundy_init(grundy, rules);
  ay_analysis_say(
      analysis,
      g_strdup(_("Give each heap a Grundy number: the least of 0, 1, 2, … that no heap one move away has. "
                 "A move can make that number any smaller one, but never leaves it as it is.")));
  for (int size = 1, told = 0; told < SLOW_SIZES && size <= AY_NIM_MAX_HEAP; size++) {
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (int amount = 0; (amount = ay_nim_next_amount(rules, size, amount));)
      g_ptr_array_add(numbers, g_strdup_printf("%d", grundy->of[size - amount]));
    if (numbers->len == 0)
      continue;
    g_autofree char *reached = list_reached(rules, size);
    g_autofree char *had = ay_text_list(numbers, MOST_NAMED);
    /* Translators: the two %s are lists of numbers. */
    ay_analysis_say(analysis,
                    g_strdup_printf(_("A heap of %1$d can become: %2$s. Their Grundy numbers are: %3$s. "
                                      "The least one missing is %4$d."),
                                    size, reached, had, grundy->of[size]));
    ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_GRUNDY, size);
    told++;
  }
}

static void tell_restoring(const AyPosition *position, AyAnalysis *analysis) {
  g_autoptr(AyPosition) after = ay_position_play(position, analysis->stand.move, NULL);
  g_autofree char *move = ay_prover_move_in_words(position, analysis);
  const char *prover = ay_prover_name(position, analysis);
  /* Translators: in these two, a player's name and a move in words. */
  const AyNimState *state = after->state;
  if (ay_nim_theory(state) == AY_NIM_THEORY_PAIRS)
    ay_prover_point(analysis, g_strdup_printf(_("%1$s can make them all pair off: %2$s."), prover, move));
  else if (state->rules.rule != AY_NIM_ANY)
    ay_prover_point(
        analysis,
        g_strdup_printf(
            _("Here the exception applies. %1$s leaves an odd number of heaps with Grundy number 1: %2$s."),
            prover, move));
  else
    ay_prover_point(
        analysis,
        g_strdup_printf(_("Here the exception applies. %1$s leaves an odd number of single counters: %2$s."),
                        prover, move));
}

static gboolean are_all_zero(const AyNimState *state) {
  g_autofree AyNimGrundy *grundy = g_new(AyNimGrundy, 1);
  ay_nim_grundy_init(grundy, &state->rules);
  for (int heap = 0; heap < state->heap_count; heap++)
    if (grundy->of[state->heaps[heap]] != 0)
      return FALSE;
  return TRUE;
}

static void tell_pairing(const AyNimRules *rules, AyAnalysis *analysis) {
  const gboolean is_plain = rules->rule == AY_NIM_ANY;
  const char *rule = is_plain ? _("Split each heap into powers of two: 1, 2, 4, 8 and so on. Whoever must "
                                  "move when they all pair off loses.")
                              : _("Split each heap’s Grundy number into powers of two: 1, 2, 4, 8 and so on. "
                                  "Whoever must move when they all pair off loses.");
  const char *exception = is_plain ? _("As the last move loses, there is one exception: when only single "
                                       "counters will be left, leave an odd number of them.")
                                   : _("As the last move loses, there is one exception: when no Grundy "
                                       "number above 1 will be left, leave an odd number of 1s.");
  ay_analysis_say(analysis, g_strjoin(" ", rule, rules->last_wins ? NULL : exception, NULL));
  ay_analysis_say(
      analysis,
      g_strdup(
          _("Why powers of two? Each is more than all the smaller ones together. So a heap that gives up the "
            "largest unpaired power can afford whichever smaller ones are needed, and all pair off again.")));
  ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_POWERS, 0);
}

static void tell_balance(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyNimRules *rules = &((const AyNimState *)position->state)->rules;
  if (telling == AY_TELL_FIRST && rules->rule != AY_NIM_ANY)
    build_numbers(rules, analysis);
  if (telling != AY_TELL_AGAIN)
    tell_pairing(rules, analysis);
  if (analysis->stand.move)
    tell_restoring(position, analysis);
  else if (ay_nim_theory(position->state) == AY_NIM_THEORY_ODD_ONES)
    ay_analysis_say(
        analysis,
        g_strdup_printf(_("No Grundy number is above 1, and an odd number of them are 1. Any move of %1$s’s "
                          "changes that, and %2$s can restore it until %1$s has had to move last."),
                        ay_doubter_name(position, analysis), ay_prover_name(position, analysis)));
  else if (rules->rule != AY_NIM_ANY && are_all_zero(position->state))
    ay_analysis_say(analysis,
                    g_strdup_printf(_("Every heap’s Grundy number is 0, so nothing is unpaired. Any move of "
                                      "%1$s’s raises one, and %2$s brings it back to 0."),
                                    ay_doubter_name(position, analysis), ay_prover_name(position, analysis)));
  else
    ay_analysis_say(
        analysis,
        g_strdup_printf(rules->last_wins
                            ? _("They all pair off. %1$s can change only one heap, which leaves something "
                                "unpaired, and %2$s mends that every time.")
                            : _("They all pair off. %1$s can change only one heap, which leaves something "
                                "unpaired, and %2$s mends that until the exception applies."),
                        ay_doubter_name(position, analysis), ay_prover_name(position, analysis)));
}

static void tell_parity(const AyPosition *position, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  int count = 0;
  for (int heap = 0; heap < state->heap_count; heap++)
    count += state->heaps[heap];
  char *text =
      state->rules.last_wins
          ? g_strdup_printf(
                _("Every move takes exactly one counter, and there are %1$d. So %2$s gets the last."), count,
                ay_prover_name(position, analysis))
          : g_strdup_printf(
                _("Every move takes exactly one counter, and there are %1$d. So %2$s has to take the last."),
                count, ay_doubter_name(position, analysis));
  if (analysis->stand.move)
    ay_prover_point(analysis, text);
  else
    ay_analysis_say(analysis, text);
}

void ay_nim_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const AyIdea idea = analysis->stand.idea;
  if (!state->heap_count)
    tell_ladder(position, telling, analysis);
  else if (idea == AY_IDEA_RUNGS && state->rules.rule == AY_NIM_ANY)
    tell_any_amount(position, analysis);
  else if (idea == AY_IDEA_RUNGS)
    tell_lone_heap(position, telling, analysis);
  else if (idea == AY_IDEA_BALANCE)
    tell_balance(position, telling, analysis);
  else if (idea == AY_IDEA_PARITY)
    tell_parity(position, analysis);
  else
    ay_prover_tell_plainly(position, TRUE, analysis);
}
