#include "puzzles/pizza/rules/game.h"

#include "puzzles/pizza/solver/reason.h"
#include "puzzles/pizza/solver/values.h"

static AySideInfo side(const AyParams *params, AySide which) {
  /* Translators: the name of the player who picks first. */
  static const AySideInfo picker = {N_("A"), AY_LOOK_RED};
  /* Translators: the name of the player who cuts the pizza. */
  static const AySideInfo cutter = {N_("B"), AY_LOOK_BLUE};
  return which == AY_SIDE_FIRST ? picker : cutter;
}

static AySide to_move(const AyPosition *position) {
  return ay_pizza_to_move(position->state);
}

/* The final shares for the player to move, who gets `margin` more of what is left. */
static AyValue final_shares(const AyPizzaMeal *meal, gint64 margin) {
  const AySide mover = ay_pizza_to_move(meal);
  return ay_pizza_shares(meal->cutting->total,
                         meal->eaten[mover] - meal->eaten[ay_side_other(mover)] + margin);
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AyPizzaMeal *meal = position->state;
  if (meal->left == 0)
    *value = final_shares(meal, 0);
  return meal->left == 0;
}

static gboolean check_move(const AyPizzaMeal *meal, const char *move, int *slice, GError **error) {
  gint64 number = 0;
  if (!g_ascii_string_to_signed(move, 10, 1, meal->cutting->count, &number, NULL))
    return ay_refuse(error, _("a move is a slice’s number, from 1 to %d"), meal->cutting->count);
  *slice = (int)number - 1;
  if (!ay_pizza_remains(meal, *slice))
    return ay_refuse(error, _("that slice is already eaten"));
  if (!ay_pizza_may_take(meal, *slice))
    return ay_refuse(error, _("only slices %d and %d can be reached"), meal->first + 1,
                     ay_pizza_last(meal) + 1);
  return TRUE;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  int slice = 0;
  if (!check_move(position->state, move, &slice, error))
    return NULL;
  const AyPizzaMeal next = ay_pizza_take(position->state, slice);
  g_atomic_rc_box_acquire(next.cutting);
  *canonical = ay_pizza_move(slice);
  return g_memdup2(&next, sizeof next);
}

static void list_moves(const AyPosition *position, GPtrArray *moves) {
  const AyPizzaMeal *meal = position->state;
  for (int slice = 0; slice < meal->cutting->count; slice++)
    if (ay_pizza_may_take(meal, slice))
      g_ptr_array_add(moves, ay_pizza_move(slice));
}

static gint64 margin_by_taking(const AyPizzaMeal *meal, int slice) {
  const AyPizzaMeal next = ay_pizza_take(meal, slice);
  g_autofree gint64 *scratch = g_new(gint64, meal->left);
  const gint64 *sizes = meal->cutting->sizes;
  return sizes[slice] - ay_pizza_row_margin(sizes + next.first, next.left, scratch);
}

static gboolean analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  const AyPizzaMeal *meal = position->state;
  g_autofree gint64 *openings = ay_pizza_is_whole(meal) ? ay_pizza_opening_margins(meal->cutting, job) : NULL;
  const gboolean stopped = ay_pizza_is_whole(meal) && !openings;
  gint64 best = G_MININT64;
  for (int slice = 0; slice < meal->cutting->count; slice++) {
    if (!ay_pizza_may_take(meal, slice))
      continue;
    g_autofree char *move = ay_pizza_move(slice);
    const gint64 margin = stopped ? 0 : openings ? openings[slice] : margin_by_taking(meal, slice);
    ay_analysis_add_move(analysis, move, stopped ? (AyValue){0} : final_shares(meal, margin));
    best = MAX(best, margin);
  }
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  if (stopped)
    return TRUE;
  analysis->value = final_shares(meal, best);
  analysis->if_pass = final_shares(meal, -best);
  if (wanted & AY_SHOW_WHY)
    ay_pizza_explain(meal, analysis);
  return TRUE;
}

/* What the odd-or-even player counts on after taking a slice: every second one of the rest. If an even
 * number is left, it is the opponent who chooses which. */
static gint64 parity_hope(const AyPizzaMeal *meal, int slice) {
  const AyPizzaMeal next = ay_pizza_take(meal, slice);
  const gint64 *rest = meal->cutting->sizes + next.first;
  const gint64 outer = ay_pizza_alternate_sum(rest, next.left);
  const gint64 inner = ay_pizza_alternate_sum(rest + 1, next.left - 1);
  return meal->cutting->sizes[slice] + (next.left % 2 ? inner : MIN(inner, outer));
}

static char *strategy(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AyPizzaMeal *meal = position->state;
  const gboolean greedy = g_str_equal(id, "greedy");
  gint64 highest = -1;
  int choice = 0, ties = 0;
  for (int slice = 0; slice < meal->cutting->count; slice++) {
    if (!ay_pizza_may_take(meal, slice))
      continue;
    const gint64 hope = greedy ? meal->cutting->sizes[slice] : parity_hope(meal, slice);
    if (hope > highest) {
      highest = hope;
      ties = 0;
    }
    if (hope == highest && g_rand_int_range(random, 0, ++ties) == 0)
      choice = slice;
  }
  if (!greedy && meal->left % 2 == 1 && position->ply < 2)
    *remark = g_strdup(_("An odd number of slices is left, so the computer cannot keep to the odd or the "
                         "even ones."));
  return ay_pizza_move(choice);
}

static char *move_label(const AyPosition *after) {
  return g_strdup_printf(_("slice %s"), after->move);
}

static char *ending(const AyPosition *position) {
  const AyPizzaMeal *meal = position->state;
  if (ay_params_choice(position->params, "challenge") != AY_PIZZA_CHALLENGE_PLAY)
    return g_strdup(_("The last slice is gone."));
  return g_strdup(meal->eaten[AY_SIDE_SECOND] > meal->eaten[AY_SIDE_FIRST]
                      ? _("You cut the pizza and still got more than half!")
                      : _("The picker got at least half. Cut again, or play it differently."));
}

/* Whether no largest slice is a best first slice. */
static gboolean punishes_greed(const gint64 *sizes, int count) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_new(sizes, count);
  g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
  int best = 0, largest = 0;
  for (int i = 1; i < count; i++) {
    best = margins[i] > margins[best] ? i : best;
    if (sizes[i] > sizes[largest] || (sizes[i] == sizes[largest] && margins[i] > margins[largest]))
      largest = i;
  }
  return margins[largest] < margins[best];
}

static char *practice(AyGrade grade, GRand *random) {
  enum {
    MOST_SLICES = 12,
    LARGEST = 9,
    TRIES = 200
  };
  static const int fewest[] = {[AY_GRADE_EASY] = 4, [AY_GRADE_MEDIUM] = 6, [AY_GRADE_HARD] = MOST_SLICES - 3};
  const int count = fewest[grade] + g_rand_int_range(random, 0, 2 + (int)grade);
  gint64 sizes[MOST_SLICES] = {0};
  for (int attempt = 0; attempt < TRIES; attempt++) {
    for (int i = 0; i < count; i++)
      sizes[i] = g_rand_int_range(random, 1, LARGEST + 1);
    if (grade == AY_GRADE_EASY || punishes_greed(sizes, count))
      break;
  }
  g_autofree char *text = ay_pizza_sizes_format(sizes, count);
  return g_strconcat("slices=", text, NULL);
}

const AyGame ay_pizza_game = {
    .side = side,
    .to_move = to_move,
    .outcome = outcome,
    .apply = apply,
    .list_moves = list_moves,
    .analyse = analyse,
    .strategy = strategy,
    .move_label = move_label,
    .ending = ending,
    .practice = practice,
    .on_paper = TRUE,
};
