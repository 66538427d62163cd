#include "puzzles/pizza/solver/reason.h"

#include "core/text.h"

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

static char *explain_parity(const AyPizzaCutting *cutting, AyAnalysis *analysis) {
  const gint64 odd = ay_pizza_alternate_sum(cutting->sizes, cutting->count);
  g_autofree char *odd_text = ay_pizza_amount(odd);
  g_autofree char *even_text = ay_pizza_amount(cutting->total - odd);
  add_figure(analysis, "odd_total", odd);
  add_figure(analysis, "even_total", cutting->total - odd);
  return g_strdup_printf(
      _("The odd-numbered slices add up to %s, the even-numbered ones to %s. If A keeps to "
        "one kind from the start, B can only ever reach the other. So A can be sure of at "
        "least half."),
      odd_text, even_text);
}

static const char *explain_ladders(const AyPizzaState *state, AyAnalysis *analysis) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(state);
  int covered = 0;
  for (guint i = 0; i < ladders->len; i++)
    covered += g_array_index(ladders, AyPizzaLadder, i).count;
  const gboolean only_ladders = covered == state->cutting->count, whole = ay_pizza_is_whole(state);
  add_figure(analysis, "ladders", ladders->len);
  if (ladders->len == 0)
    return _("No slice is larger than both its neighbours, so this pizza has no ladders. The shares come "
             "from working out every stretch of slices that can be left, the shortest first.");
  if (whole && only_ladders && ladders->len == 1)
    return _("The pizza is one ladder. Whoever opens a ladder at an end gives away its large slices, but A "
             "may start in the middle of it, and then B has to open what is left.");
  if (whole && only_ladders && ladders->len == 3 && analysis->value.result == AY_RESULT_LOSS)
    return _("Whoever opens a ladder gives away its large slices. Once A’s first ladder is eaten, it is B’s "
             "turn: B opens the lighter of the other two, and A must open the heavier.");
  return _("A ladder goes small, large, …, large, small. Whoever opens one at an end gives away its large "
           "slices, so try to leave that to the other player.");
}

void ay_pizza_explain(const AyPizzaState *state, AyAnalysis *analysis) {
  analysis->why = state->cutting->count % 2 == 0 ? explain_parity(state->cutting, analysis)
                                                 : g_strdup(explain_ladders(state, analysis));
}
