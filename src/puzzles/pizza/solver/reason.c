#include "puzzles/pizza/solver/reason.h"

#include "core/text.h"
#include "puzzles/pizza/solver/jumps.h"
#include "puzzles/pizza/solver/slider.h"

enum {
  MOST_BALANCES = 3,
  LEAST_JUMPING = 5 /* slices; on fewer there is nothing to see */
};

static gboolean is_large(const AyPizzaState *state, int slice) {
  const int count = state->cutting->count;
  if (!state->round && (slice < 1 || slice > count - 2))
    return FALSE;
  const gint64 *before = state->cutting->sizes + (slice + 3 * count - 1) % count;
  return count >= 3 && before[1] > before[0] && before[1] > before[2];
}

GArray *ay_pizza_ladders(const AyPizzaState *state) {
  GArray *ladders = g_array_new(FALSE, FALSE, sizeof(AyPizzaLadder));
  for (int first = 0; state->cutting->count % 2 == 1 && first < state->cutting->count; first++) {
    if (!is_large(state, first + 1) || is_large(state, first - 1))
      continue;
    AyPizzaLadder ladder = {first, 3};
    while (is_large(state, first + ladder.count))
      ladder.count += 2;
    g_array_append_val(ladders, ladder);
  }
  return ladders;
}

static void add_figure(AyAnalysis *analysis, const char *key, gint64 figure) {
  ay_facts_add(analysis->facts, (AyFact){key, g_variant_new_int64(figure), .needs = AY_SHOW_WHY});
}

/* With an even count A always finds one end odd and the other even, and can leave B two of a kind. */
static void explain_parity(const AyPizzaState *state, AyAnalysis *analysis) {
  const AyPizzaCutting *cutting = state->cutting;
  const gint64 odd = ay_pizza_alternate_sum(cutting->sizes, cutting->count);
  add_figure(analysis, "odd_total", odd);
  add_figure(analysis, "even_total", cutting->total - odd);
  if (ay_pizza_to_move(state) != AY_SIDE_FIRST)
    return;
  gint64 left[2] = {0};
  for (int slice = 0; slice < cutting->count; slice++)
    left[slice % 2] += ay_pizza_remains(state, slice) ? cutting->sizes[slice] : 0;
  const gint64 sure = state->eaten[AY_SIDE_FIRST] + MAX(left[0], left[1]);
  g_autofree char *odd_text = ay_pizza_amount(left[0]), *even_text = ay_pizza_amount(left[1]),
                  *sure_text = ay_pizza_amount(sure);
  ay_analysis_explain(
      analysis,
      state->left == cutting->count
          ? g_strdup_printf(
                _("The odd-numbered slices add up to %s, the even-numbered ones to %s. If A keeps to "
                  "one kind from the start, B can only ever reach the other. So A can be sure of at "
                  "least half."),
                odd_text, even_text)
          : g_strdup_printf(_("The odd-numbered slices that are left add up to %1$s, the even-numbered ones "
                              "to %2$s. By keeping to the right kind, A can be sure of %3$s in all."),
                            odd_text, even_text, sure_text),
      "first >= %" G_GINT64_FORMAT, sure);
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_PATTERN, 0);
}

void ay_pizza_weigh(const AyPizzaState *state, AyPizzaLadder ladder, gint64 pans[2]) {
  pans[0] = pans[1] = 0;
  for (int step = 0; step < ladder.count; step++)
    pans[step % 2] += state->cutting->sizes[(ladder.first + step) % state->cutting->count];
}

/* What the opener of a ladder gives away, less what they get. */
static gint64 weight_of(const AyPizzaState *state, AyPizzaLadder ladder) {
  gint64 pans[2];
  ay_pizza_weigh(state, ladder, pans);
  return pans[1] - pans[0];
}

static void tell_ladders(const AyPizzaState *state, const GArray *ladders, AyAnalysis *analysis) {
  ay_analysis_explain(analysis,
                      g_strdup(_("A ladder goes small, large, …, large, small. Whoever opens one at an end "
                                 "lets the other player reach a large slice.")),
                      "ladders = %u", ladders->len);
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_PATTERN, 0);
  for (guint i = 0; i < ladders->len && ladders->len <= MOST_BALANCES; i++) {
    const AyPizzaLadder ladder = g_array_index(ladders, AyPizzaLadder, i);
    gint64 pans[2];
    ay_pizza_weigh(state, ladder, pans);
    g_autofree char *small = ay_pizza_amount(pans[0]), *large = ay_pizza_amount(pans[1]);
    ay_analysis_explain(analysis,
                        g_strdup_printf(_("Eaten from one end, the ladder from slice %1$d to slice %2$d "
                                          "gives its opener %3$s, and the other player %4$s."),
                                        ladder.first + 1,
                                        (ladder.first + ladder.count - 1) % state->cutting->count + 1, small,
                                        large),
                        "ladders = %u", ladders->len);
    ay_analysis_illustrate_aside(analysis, AY_PIZZA_PICTURE_BALANCE, (int)i);
  }
}

static void tell_slider(const AyPizzaCutting *cutting, AyAnalysis *analysis) {
  int wins = -1;
  for (int notch = 0; notch <= AY_PIZZA_NOTCHES; notch++) {
    g_autoptr(AyPizzaCutting) recut = ay_pizza_recut(cutting, notch);
    wins = ay_pizza_cutter_share(recut) > 0.5 ? notch : wins;
  }
  g_autoptr(AyPizzaCutting) evidence = ay_pizza_recut(cutting, MAX(wins, 0));
  g_autofree char *sizes = ay_pizza_sizes_format(evidence->sizes, evidence->count);
  ay_analysis_explain(analysis,
                      g_strdup(wins >= 0 ? _("Slide the smallest slices from nothing up to the next size. "
                                             "Where the bar is striped, the cutter gets more than half.")
                                         : _("Slide the smallest slices from nothing up to the next size. At "
                                             "no notch does the cutter get more than half.")),
                      "after-you:pizza?slices=%s @ winner %s second", sizes, wins >= 0 ? "=" : "!=");
  ay_analysis_illustrate_aside(analysis, AY_PIZZA_PICTURE_SLIDER, 0);
}

GArray *ay_pizza_best_order(const AyPizzaState *state) {
  GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
  for (AyPizzaState at = *state; at.left > 0;) {
    at = ay_pizza_take(&at, ay_pizza_larger_end(&at));
    g_array_append_val(order, at.taken);
  }
  return order;
}

char *ay_pizza_tell_worth(gint64 worth) {
  g_autofree char *amount = ay_pizza_amount(ABS(worth));
  return g_strconcat(worth < 0 ? "−" : "", amount, NULL);
}

char *ay_pizza_tell_fusion(const AyPizzaGroup three[3]) {
  static const char *const signs[] = {"", " − ", " + "};
  GString *text = g_string_new(NULL);
  for (int i = 0; i < 3; i++) {
    g_autofree char *worth = ay_pizza_tell_worth(three[i].worth);
    g_string_append_printf(text, i > 0 && three[i].worth < 0 ? "%s(%s)" : "%s%s", signs[i], worth);
  }
  g_autofree char *sum = ay_pizza_tell_worth(three[0].worth - three[1].worth + three[2].worth);
  g_string_append_printf(text, " = %s", sum);
  return g_string_free(text, FALSE);
}

gboolean ay_pizza_is_made_of_ladders(const AyPizzaState *state) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(state);
  int covered = 0;
  for (guint i = 0; i < ladders->len; i++) {
    const AyPizzaLadder ladder = g_array_index(ladders, AyPizzaLadder, i);
    covered += weight_of(state, ladder) > 0 ? ladder.count : 0;
  }
  return covered == state->cutting->count;
}

void ay_pizza_explain(const AyPizzaState *state, AyAnalysis *analysis) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(state);
  if (state->cutting->count % 2 == 0) {
    explain_parity(state, analysis);
    return;
  }
  add_figure(analysis, "ladders", ladders->len);
  /* Once slices have gone, the ladders of the uneaten pizza say little. */
  if (state->left == state->cutting->count && ay_pizza_is_made_of_ladders(state))
    tell_ladders(state, ladders, analysis);
}

static void tell_jumps(const AyPizzaCutting *cutting, const AyPizzaJumps *jumps, AyAnalysis *analysis) {
  const AyPizzaHalf half = ay_pizza_half_without_jumps(cutting);
  g_autoptr(GPtrArray) shares = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < AY_PIZZA_JUMP_COUNTS; i++)
    g_ptr_array_add(shares, ay_pizza_amount(jumps->shares[i]));
  g_autofree char *plain = ay_pizza_amount(half.share);
  ay_analysis_say(
      analysis,
      g_strdup(
          _("Now A’s side. Suppose that A always takes the neighbour of B’s last slice. She then gets every "
            "second slice, so put the slices on a circle in that order.")));
  ay_analysis_illustrate_aside(analysis, AY_PIZZA_PICTURE_SECOND_SLICES, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(
          _("Her slices are one half of this circle, and B chooses which, among the halves that hold her "
            "first slice. By starting with slice #%1$d she is sure of %2$s."),
          2 * half.opening % cutting->count + 1, plain),
      "jumps.0 = %" G_GINT64_FORMAT, half.share);
  ay_analysis_illustrate_aside(analysis, AY_PIZZA_PICTURE_HALF, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(
          _("To take the other end instead is a jump. Here A is sure of %1$s "
            "with no jump, %2$s with one at most, and "
            "%3$s with two. Two jumps get her at least 4/9 of any pizza, so B never gets more than 5/9."),
          (const char *)shares->pdata[0], (const char *)shares->pdata[1], (const char *)shares->pdata[2]),
      "jumps.2 >= %" G_GINT64_FORMAT, (4 * cutting->total + 8) / 9);
  ay_analysis_illustrate_aside(analysis, AY_PIZZA_PICTURE_JUMPS, 0);
}

void ay_pizza_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  const AyPizzaState *state = position->state;
  const AyPizzaCutting *cutting = state->cutting;
  AyPizzaJumps jumps;
  if (!ay_pizza_is_whole(state) || !ay_pizza_find_jumps(cutting, job, &jumps))
    return;
  ay_analysis_set_detail(analysis, g_memdup2(&jumps, sizeof jumps), sizeof jumps);
  ay_facts_add(analysis->facts, (AyFact){"jumps",
                                         g_variant_new_fixed_array(G_VARIANT_TYPE_INT64, jumps.shares,
                                                                   AY_PIZZA_JUMP_COUNTS, sizeof(gint64)),
                                         .needs = AY_SHOW_WHY});
  if (cutting->count > AY_PIZZA_SCREEN_SLICES)
    return;
  if (ay_pizza_is_made_of_ladders(state) &&
      cutting->total <= AY_PIZZA_MAX_TOTAL / AY_PIZZA_NOTCHES / AY_PIZZA_SCREEN_SLICES)
    tell_slider(cutting, analysis);
  if (cutting->count % 2 == 1 && cutting->count >= LEAST_JUMPING)
    tell_jumps(cutting, &jumps, analysis);
}
