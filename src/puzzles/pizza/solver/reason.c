#include "puzzles/pizza/solver/reason.h"

#include "core/text.h"
#include "puzzles/pizza/solver/slider.h"
#include "puzzles/pizza/solver/values.h"

enum {
  MOST_BALANCES = 3,
  MOST_WEIGHED = 99 /* slices; weighing the ladders takes cubic time */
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
                              "to %2$s. By keeping to one kind, A can be sure of %3$s in all."),
                            odd_text, even_text, sure_text),
      "first >= %" G_GINT64_FORMAT, sure);
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_PATTERN, 0);
}

static int ladder_of(const GArray *ladders, int slice, int count) {
  int index = 0;
  while ((slice - g_array_index(ladders, AyPizzaLadder, index).first + count) % count >=
         g_array_index(ladders, AyPizzaLadder, index).count)
    index++;
  return index;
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

/* The margin of whoever starts on this slice, if only its ladder could be eaten. */
static gint64 margin_within(const AyPizzaState *state, AyPizzaLadder ladder, int start) {
  const gint64 *sizes = state->cutting->sizes + ladder.first;
  /* For the gap from `low` to `high`, the mover's margin is kept at `high`. Wider gaps come first. */
  g_autofree gint64 *margins = g_new0(gint64, ladder.count + 1);
  for (int low = 0; low <= start; low++) {
    for (int high = ladder.count - 1; high >= start; high--) {
      const gint64 left = low > 0 ? sizes[low - 1] - margins[high] : G_MININT64;
      const gint64 right = high + 1 < ladder.count ? sizes[high + 1] - margins[high + 1] : G_MININT64;
      margins[high] = low > 0 || high + 1 < ladder.count ? MAX(left, right) : 0;
    }
  }
  return sizes[start] - margins[start];
}

/* Whether each best opening of A is worth just what it would be if its ladder were eaten first, B then opened
 * the lighter of the other two, and A the heavier. */
static gboolean follows_the_ladders(const AyPizzaState *state, const GArray *ladders,
                                    const AyAnalysis *analysis) {
  const int count = state->cutting->count;
  for (int slice = 0; slice < count; slice++) {
    if (ay_value_compare(ay_analysis_move(analysis, slice)->value, analysis->value) < 0)
      continue;
    const int index = ladder_of(ladders, slice, count);
    const AyPizzaLadder own = g_array_index(ladders, AyPizzaLadder, index);
    const gint64 gain = margin_within(state, own, (slice - own.first + count) % count);
    const gint64 gap = weight_of(state, g_array_index(ladders, AyPizzaLadder, (index + 1) % 3)) -
                       weight_of(state, g_array_index(ladders, AyPizzaLadder, (index + 2) % 3));
    if (gain - ABS(gap) != analysis->value.mine - analysis->value.theirs)
      return FALSE;
  }
  return TRUE;
}

static gboolean starts_large(const AyPizzaState *state, const AyAnalysis *analysis) {
  for (int slice = 0; slice < state->cutting->count; slice++)
    if (ay_value_compare(ay_analysis_move(analysis, slice)->value, analysis->value) == 0 &&
        is_large(state, slice))
      return TRUE;
  return FALSE;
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

static int best_slice(const AyPizzaState *state, gint64 *scratch) {
  const gint64 *sizes = state->cutting->sizes + state->first;
  if (!ay_pizza_is_whole(state))
    return sizes[0] - ay_pizza_row_margin(sizes + 1, state->left - 1, scratch) >=
                   sizes[state->left - 1] - ay_pizza_row_margin(sizes, state->left - 1, scratch)
               ? state->first
               : ay_pizza_last(state);
  g_autofree gint64 *margins = ay_pizza_opening_margins(state->cutting, NULL);
  int best = 0;
  for (int slice = 1; slice < state->left; slice++)
    best = margins[slice] > margins[best] ? slice : best;
  return best;
}

GArray *ay_pizza_best_order(const AyPizzaState *state) {
  GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree gint64 *scratch = g_new(gint64, state->left);
  for (AyPizzaState at = *state; at.left > 0;
       at = ay_pizza_take(&at, g_array_index(order, int, order->len - 1)))
    g_array_append_vals(order, (const int[]){best_slice(&at, scratch)}, 1);
  return order;
}

/* Returns whether the ladders account for the shares. */
static gboolean explain_ladders(const AyPizzaState *state, AyAnalysis *analysis) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(state);
  int covered = 0;
  for (guint i = 0; i < ladders->len; i++)
    covered += g_array_index(ladders, AyPizzaLadder, i).count;
  add_figure(analysis, "ladders", ladders->len);
  /* Once slices have gone, the ladders of the uneaten pizza say little. */
  if (ladders->len > 0 && state->left == state->cutting->count)
    tell_ladders(state, ladders, analysis);
  const gboolean only_ladders = ay_pizza_is_whole(state) && covered == state->cutting->count;
  if (only_ladders && ladders->len == 1 && starts_large(state, analysis)) {
    ay_analysis_explain(analysis,
                        g_strdup(_("The pizza is one ladder. But A may start inside it, on a large slice, "
                                   "and then B has to open what is left.")),
                        "ladders = 1");
    ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_PATTERN, 1);
  }
  if (!only_ladders || covered > MOST_WEIGHED || ladders->len != 3 ||
      analysis->value.result != AY_RESULT_LOSS || !follows_the_ladders(state, ladders, analysis))
    return FALSE;
  ay_analysis_explain(analysis,
                      g_strdup(_("Once A’s first ladder is eaten, it is B’s turn: B opens the lighter of the "
                                 "other two, and A must open the heavier.")),
                      "winner = second; ladders = 3");
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_SHARES, 1);
  return TRUE;
}

static void explain_shares(const AyPizzaState *state, AyAnalysis *analysis) {
  const AyValue of_first =
      ay_pizza_to_move(state) == AY_SIDE_FIRST ? analysis->value : ay_value_flip(analysis->value);
  if (state->cutting->count % 2 == 0)
    explain_parity(state, analysis);
  else if (explain_ladders(state, analysis))
    return;
  g_autofree char *first = ay_pizza_amount(of_first.mine), *second = ay_pizza_amount(of_first.theirs);
  ay_analysis_explain(analysis,
                      g_strdup_printf(_("Working out every stretch of slices that can be left, the shortest "
                                        "first, gives A %1$s and B %2$s."),
                                      first, second),
                      "first = %" G_GINT64_FORMAT "; second = %" G_GINT64_FORMAT, of_first.mine,
                      of_first.theirs);
  ay_analysis_illustrate(analysis, AY_PIZZA_PICTURE_SHARES, 0);
}

void ay_pizza_explain(const AyPizzaState *state, AyAnalysis *analysis) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(state);
  explain_shares(state, analysis);
  if (ladders->len > 0 && ay_pizza_is_whole(state) && state->left <= MOST_WEIGHED &&
      state->cutting->total <= AY_PIZZA_MAX_TOTAL / AY_PIZZA_NOTCHES / MOST_WEIGHED)
    tell_slider(state->cutting, analysis);
}
