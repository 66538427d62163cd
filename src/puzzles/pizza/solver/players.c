#include "puzzles/pizza/solver/players.h"

#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/solver/reason.h"

/* What the odd-or-even player counts on after taking a slice: every second one of the rest. If an even
 * number is left, it is the opponent who chooses which. */
static gint64 parity_hope(const AyPizzaState *state, int slice) {
  const AyPizzaState next = ay_pizza_take(state, slice);
  const gint64 *rest = state->cutting->sizes + next.first;
  const gint64 outer = ay_pizza_alternate_sum(rest, next.left);
  const gint64 inner = ay_pizza_alternate_sum(rest + 1, next.left - 1);
  return state->cutting->sizes[slice] + (next.left % 2 ? inner : MIN(inner, outer));
}

char *ay_pizza_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AyPizzaState *state = position->state;
  const gboolean greedy = g_str_equal(id, "greedy");
  gint64 highest = -1;
  int choice = 0, ties = 0;
  for (int slice = 0; slice < state->cutting->count; slice++) {
    if (!ay_pizza_may_take(state, slice))
      continue;
    const gint64 hope = greedy ? state->cutting->sizes[slice] : parity_hope(state, slice);
    if (hope > highest) {
      highest = hope;
      ties = 0;
    }
    if (hope == highest && g_rand_int_range(random, 0, ++ties) == 0)
      choice = slice;
  }
  if (!greedy && state->left % 2 == 1 && position->ply < 2)
    *remark = g_strdup(_("An odd number of slices is left, so the computer cannot keep to the odd or the "
                         "even ones."));
  return ay_pizza_move(choice);
}
