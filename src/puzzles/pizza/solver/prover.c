#include "puzzles/pizza/solver/prover.h"

#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/solver/fusion.h"
#include "puzzles/pizza/solver/reason.h"
#include "puzzles/pizza/solver/values.h"

enum {
  MOST_NAMED_WORTHS = 8
};

/* A's margin by her first slice. */
static const gint64 *openings_of(const AyPizzaState *state, AyProofWork *work) {
  if (!work->memo) {
    work->memo = ay_pizza_opening_margins(state->cutting, work->job);
    work->free_memo = g_free;
  }
  return work->memo;
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  const AyPizzaState *state = position->state;
  AyStand *stand = &analysis->stand;
  if (!ay_pizza_is_whole(state)) {
    g_autofree gint64 *scratch = g_new(gint64, state->left);
    analysis->value = ay_pizza_final_shares(
        state, ay_pizza_row_margin(state->cutting->sizes + state->first, state->left, scratch));
    stand->idea = AY_IDEA_LADDERS;
    stand->move = ay_is_provers_turn(position, analysis) ? ay_pizza_move(ay_pizza_larger_end(state)) : NULL;
    return;
  }
  const gint64 *margins = openings_of(state, work);
  if (!margins)
    return;
  int best = 0;
  for (int slice = 1; slice < state->left; slice++)
    best = margins[slice] > margins[best] ? slice : best;
  analysis->value = ay_pizza_final_shares(state, margins[best]);
  stand->idea = AY_IDEA_CASES;
  stand->move = ay_is_provers_turn(position, analysis) ? ay_pizza_move(best) : NULL;
}

/* First slices are alike if they bring A as much. */
static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AyPizzaState *state = position->state;
  const gint64 *margins = ay_pizza_is_whole(state) ? openings_of(state, work) : NULL;
  for (int slice = 0; slice < state->cutting->count; slice++) {
    if (!ay_pizza_may_take(state, slice))
      continue;
    g_autofree char *move = ay_pizza_move(slice);
    int group = !margins && slice != ay_pizza_larger_end(state);
    for (int other = 0; margins && other < state->left; other++)
      group += margins[other] > margins[slice];
    ay_stand_add_case(&analysis->stand, move, group);
  }
}

static char *share_of(const AyPosition *position, AySide side, const AyAnalysis *analysis) {
  return ay_pizza_amount(side == ay_position_to_move(position) ? analysis->value.mine
                                                               : analysis->value.theirs);
}

static char *tell_sum(const AyPizzaState *state, int fusions_before) {
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(state, fusions_before);
  return ay_pizza_tell_fusion(ay_pizza_group(&fusion, fusion.next));
}

static void tell_fusing(const AyPizzaState *state, AyAnalysis *analysis) {
  g_auto(AyPizzaFusion) whole = ay_pizza_fuse(state, G_MAXINT);
  if (whole.fusions == 0)
    return;
  g_autofree char *first = tell_sum(state, 0), *last = tell_sum(state, whole.fusions - 1);
  /* Translators: in these two, %s is a sum such as "1 − 3 + 1 = −1". */
  ay_analysis_say(analysis,
                  g_strdup_printf(_("Find three neighbours whose middle one is as large as the others, or "
                                    "larger. Whoever opens them offers the middle one, and gets the third in "
                                    "return, so they fuse into one ladder, worth %s to its opener."),
                                  first));
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_FUSING, 0);
  if (whole.fusions == 1)
    return;
  ay_analysis_say(analysis, g_strdup_printf(_("Go on wherever you can, and treat a ladder like a slice of "
                                              "that worth. The last sum is %s."),
                                            last));
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_FUSING, 1);
}

static char *list_worths(const AyPizzaFusion *fusion, const int *turns, int parity) {
  g_autoptr(GPtrArray) worths = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_set_size(worths, ((int)fusion->groups->len + 1 - parity) / 2);
  for (int i = 0; i < (int)fusion->groups->len; i++)
    if (turns[i] % 2 == parity)
      worths->pdata[turns[i] / 2] = ay_pizza_tell_worth(ay_pizza_group(fusion, i)->worth);
  return ay_text_list(worths, MOST_NAMED_WORTHS);
}

static void tell_ends(const AyPosition *position, AyAnalysis *analysis) {
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(position->state, G_MAXINT);
  g_autofree int *turns = ay_pizza_fusion_turns(&fusion);
  g_autofree char *movers = list_worths(&fusion, turns, 0);
  g_autofree char *others = list_worths(&fusion, turns, 1);
  const char *mover = ay_position_mover_name(position);
  const char *other = ay_position_side(position, ay_side_other(ay_position_to_move(position))).name;
  if (fusion.groups->len == 1 && fusion.fusions == 0)
    ay_analysis_say(analysis, g_strdup_printf(_("One slice is left, and %s gets it."), mover));
  else if (fusion.groups->len == 1)
    ay_analysis_say(
        analysis, g_strdup_printf(_("All of it has become one ladder, worth %1$s, and %2$s has to open it."),
                                  movers, mover));
  else
    /* Translators: a player's name and a list of numbers, twice. */
    ay_analysis_say(
        analysis,
        g_strdup_printf(
            _("Nothing in the middle beats both its neighbours, so the best is always at an end. "
              "Each takes the larger end in turn. So %1$s takes the worths (%2$s), and %3$s takes (%4$s)."),
            mover, movers, other, others));
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_ENDS, 0);
}

/* The moment of best play at which only ladders that cost their opener are left, and B chooses among them. */
static void tell_choice(const AyPosition *position, AyAnalysis *analysis) {
  AyPizzaState state = *(const AyPizzaState *)position->state;
  g_autoptr(GString) line = g_string_new(NULL);
  for (int eaten = 0; state.left > 0; eaten++) {
    g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(&state, G_MAXINT);
    const gint64 first = ay_pizza_group(&fusion, 0)->worth;
    const gint64 last = ay_pizza_group(&fusion, (int)fusion.groups->len - 1)->worth;
    if (ay_pizza_to_move(&state) == AY_SIDE_SECOND && fusion.groups->len == 2 && MAX(first, last) < 0 &&
        first != last) {
      g_autofree char *lighter = ay_pizza_amount(-MAX(first, last));
      g_autofree char *heavier = ay_pizza_amount(-MIN(first, last));
      ay_analysis_say(
          analysis,
          g_strdup_printf(
              _("This is the golden step. Two ladders are left, and B chooses: B opens the lighter one, "
                "which costs %1$s, and A must open the heavier, which costs %2$s."),
              lighter, heavier));
      ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_CHOICE, eaten);
      ay_analysis_last_step(analysis)->line = line->len ? g_strdup(line->str) : NULL;
      return;
    }
    state = ay_pizza_take(&state, ay_pizza_larger_end(&state));
    g_string_append_printf(line, "%s%d", line->len ? " " : "", state.taken + 1);
  }
}

static void tell_shares(const AyPosition *position, AyAnalysis *analysis) {
  const AyPizzaState *state = position->state;
  g_autofree char *first = share_of(position, AY_SIDE_FIRST, analysis);
  g_autofree char *second = share_of(position, AY_SIDE_SECOND, analysis);
  ay_analysis_say(
      analysis,
      g_strdup_printf(
          _("Here is one perfect game. A ends with %1$s in all, and B with %2$s. Neither can do better."),
          first, second));
  if (state->left > AY_PIZZA_SCREEN_SLICES)
    return;
  g_autoptr(GArray) order = ay_pizza_best_order(state);
  GString *line = g_string_new(NULL);
  for (guint i = 0; i < order->len; i++)
    g_string_append_printf(line, "%s%d", i ? " " : "", g_array_index(order, int, i) + 1);
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_SHARES, 0);
  ay_analysis_last_step(analysis)->line = g_string_free(line, FALSE);
}

static void tell_row(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyPizzaState *state = position->state;
  const char *prover = ay_prover_name(position, analysis);
  g_autofree char *share = share_of(position, analysis->stand.prover, analysis);
  if (telling == AY_TELL_AGAIN) {
    /* Translators: the players' names, and an amount. */
    ay_analysis_say(
        analysis,
        g_strdup_printf(
            _("Whatever %1$s takes now, %2$s goes on in the same way, and gets at least %3$s in all."),
            ay_doubter_name(position, analysis), prover, share));
    ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_ENDS, 0);
    return;
  }
  const gboolean cutter_wins =
      analysis->value.result ==
      (ay_position_to_move(position) == AY_SIDE_SECOND ? AY_RESULT_WIN : AY_RESULT_LOSS);
  tell_fusing(state, analysis);
  tell_ends(position, analysis);
  if (cutter_wins && state->left <= AY_PIZZA_SCREEN_SLICES)
    tell_choice(position, analysis);
  tell_shares(position, analysis);
  if (analysis->stand.move)
    /* Translators: a player's name, and the number of a slice. */
    ay_prover_point(analysis, g_strdup_printf(_("So %1$s takes slice #%2$s."), prover, analysis->stand.move));
}

static void tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  g_autofree char *share = share_of(position, analysis->stand.prover, analysis);
  if (analysis->stand.idea == AY_IDEA_LADDERS)
    tell_row(position, telling, analysis);
  else if (analysis->stand.move)
    ay_prover_point(
        analysis,
        g_strdup_printf(
            _("A starts with slice #%1$s, and is then sure of %2$s. That will leave a row with two ends."),
            analysis->stand.move, share));
  else
    ay_analysis_say(
        analysis,
        g_strdup_printf(_("Wherever A starts, what is left is a row with two ends, and B gets at least %s."),
                        share));
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  /* Translators: a player's name, and the number of a slice. */
  return g_strdup_printf(_("%1$s answers with slice #%2$s."), ay_prover_name(position, analysis),
                         analysis->stand.move);
}

static void add_members(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members) {
  if (analysis->stand.idea != AY_IDEA_LADDERS)
    return;
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(position->state, G_MAXINT);
  GVariantBuilder groups;
  g_variant_builder_init(&groups, G_VARIANT_TYPE("aai"));
  for (int i = 0; i < (int)fusion.groups->len; i++) {
    g_variant_builder_open(&groups, G_VARIANT_TYPE("ai"));
    for (int k = 0; k < ay_pizza_group(&fusion, i)->count; k++)
      g_variant_builder_add(&groups, "i",
                            ay_pizza_slice_at(position->state, ay_pizza_group(&fusion, i)->first + k) + 1);
    g_variant_builder_close(&groups);
  }
  ay_facts_add(members, (AyFact){"groups", g_variant_builder_end(&groups)});
}

static char *label_move(const AyPosition *position, const char *move) {
  return g_strconcat("#", move, NULL);
}

const AyProver ay_pizza_prover = {.settle = settle,
                                  .tell = tell,
                                  .list_cases = list_cases,
                                  .tell_answer = tell_answer,
                                  .add_postscript = ay_pizza_add_postscript,
                                  .add_members = add_members,
                                  .label_move = label_move};
