#include "puzzles/pizza/solver/analyse.h"

#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/solver/reason.h"
#include "puzzles/pizza/solver/values.h"

static gint64 margin_by_taking(const AyPizzaState *state, int slice) {
  const AyPizzaState next = ay_pizza_take(state, slice);
  g_autofree gint64 *scratch = g_new(gint64, state->left);
  const gint64 *sizes = state->cutting->sizes;
  return sizes[slice] - ay_pizza_row_margin(sizes + next.first, next.left, scratch);
}

gboolean ay_pizza_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  const AyPizzaState *state = position->state;
  g_autofree gint64 *openings =
      ay_pizza_is_whole(state) ? ay_pizza_opening_margins(state->cutting, job) : NULL;
  const gboolean stopped = ay_pizza_is_whole(state) && !openings;
  gint64 best = G_MININT64;
  for (int slice = 0; slice < state->cutting->count; slice++) {
    if (!ay_pizza_may_take(state, slice))
      continue;
    g_autofree char *move = ay_pizza_move(slice);
    const gint64 margin = stopped ? 0 : openings ? openings[slice] : margin_by_taking(state, slice);
    ay_analysis_add_move(analysis, move, stopped ? (AyValue){0} : ay_pizza_final_shares(state, margin));
    best = MAX(best, margin);
  }
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  if (stopped)
    return TRUE;
  analysis->value = ay_pizza_final_shares(state, best);
  analysis->if_pass = ay_pizza_final_shares(state, -best);
  if (wanted & AY_SHOW_WHY)
    ay_pizza_explain(state, analysis);
  return TRUE;
}
