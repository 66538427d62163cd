#include "core/claim.h"
#include "core/text.h"
#include "puzzles/pizza/examples.h"
#include "puzzles/pizza/solver/experiments.h"
#include "puzzles/pizza/solver/reason.h"
#include "puzzles/pizza/solver/values.h"

#define LINK "after-you:pizza?slices="

/* Best play on a round pizza with small sizes. */
typedef struct {
  int picker, cutter;
  int best_slice; /* the first of A's best first slices, from 1 */
} Split;

static Split split_cutting(const AyPizzaCutting *cutting) {
  g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
  int best = 0;
  for (int i = 0; i < cutting->count; i++)
    best = margins[i] > margins[best] ? i : best;
  const AyValue shares = ay_pizza_shares(cutting->total, margins[best]);
  return (Split){(int)shares.mine, (int)shares.theirs, best + 1};
}

static Split split(const char *sizes) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_parse(sizes, NULL);
  return split_cutting(cutting);
}

static void conclude(AyFinding *finding, gboolean holds, const char *link, char *found) {
  *finding = (AyFinding){holds ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG, found, g_strdup(link)};
}

static void check_even(const AyJob *job, AyFinding *finding) {
  enum {
    MOST_SLICES = 10,
    LARGEST = 4
  };
  gint64 tried = 0, won = 0;
  for (int slices = 2; slices <= MOST_SLICES; slices += 2) {
    g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(slices, LARGEST, job);
    tried += (gint64)hunt.tried;
    won += (gint64)hunt.won;
  }
  g_autofree char *tried_text = ay_pizza_amount(tried);
  conclude(
      finding, won == 0, LINK AY_PIZZA_EIGHT,
      g_strdup_printf(_("A can keep to the odd slices or to the even ones. B wins on %d of the %s cuttings "
                        "with an even count of up to %d slices and sizes from 0 to %d."),
                      (int)won, tried_text, MOST_SLICES, LARGEST));
}

static void check_row(const AyJob *job, AyFinding *finding) {
  gint64 sizes[AY_PIZZA_SCREEN_SLICES], scratch[AY_PIZZA_SCREEN_SLICES];
  int rows = 0, given_away = 0;
  for (int i = 0; i < AY_PIZZA_SCREEN_SLICES; i++)
    sizes[i] = i % 2 ? 3 : 1;
  for (int large = 1; 2 * large + 1 <= AY_PIZZA_SCREEN_SLICES; large++, rows++)
    given_away += ay_pizza_row_margin(sizes, 2 * large + 1, scratch) == (large + 1) - 3 * large;
  conclude(
      finding, given_away == rows, LINK AY_PIZZA_SEVEN "&shape=row",
      g_strdup_printf(_("The opener gets only the small slices in %d of the %d such rows of 3 to %d slices."),
                      given_away, rows, AY_PIZZA_SCREEN_SLICES));
}

static void check_seven(const AyJob *job, AyFinding *finding) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_parse(AY_PIZZA_SEVEN, NULL);
  g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
  g_autoptr(GString) totals = g_string_new(NULL);
  gboolean only_middle = TRUE;
  for (int i = 0; i < cutting->count; i++) {
    g_string_append_printf(totals, "%s%d", i ? ", " : "",
                           (int)ay_pizza_shares(cutting->total, margins[i]).mine);
    only_middle &= (margins[i] > 0) == (i == cutting->count / 2);
  }
  conclude(finding, only_middle, LINK AY_PIZZA_SEVEN,
           g_strdup_printf(_("Starting with each slice in turn, A gets %s out of %d."), totals->str,
                           (int)cutting->total));
}

static void check_twenty_one(const AyJob *job, AyFinding *finding) {
  const Split thick = split(AY_PIZZA_TWENTY_ONE(1, 3)), thin = split(AY_PIZZA_TWENTY_ONE(0, 1));
  conclude(
      finding, thick.cutter > thick.picker && thin.cutter > thin.picker, LINK AY_PIZZA_TWENTY_ONE(1, 3),
      g_strdup_printf(_("B gets %d against %d with sizes 1 and 3, and %d against %d with sizes 0 and 1."),
                      thick.cutter, thick.picker, thin.cutter, thin.picker));
}

static void check_fifteen(const AyJob *job, AyFinding *finding) {
  const Split published = split(AY_PIZZA_FIFTEEN(1, 3, 6));
  const Split mended = split(AY_PIZZA_FIFTEEN(1, 3, 5)), thinner = split(AY_PIZZA_FIFTEEN(1, 10, 20));
  conclude(
      finding, published.cutter > published.picker, LINK AY_PIZZA_FIFTEEN(1, 3, 6),
      g_strdup_printf(_("B gets %d against %d if A starts with slice %d. The pattern is a good one, but the "
                        "sizes matter: with 1, 3 and 5, B gets %d against %d, and with 1, 10 and 20 it is "
                        "%d against %d."),
                      published.cutter, published.picker, published.best_slice, mended.cutter, mended.picker,
                      thinner.cutter, thinner.picker));
}

static void check_five_ninths(const AyJob *job, AyFinding *finding) {
  const Split best = split(AY_PIZZA_FIFTEEN(0, 1, 2));
  g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(15, 2, job);
  int better = 0;
  for (guint i = 0; i < hunt.best->len; i++) {
    const AyPizzaFind *find = &g_array_index(hunt.best, AyPizzaFind, i);
    better += 4 * find->cutter > 5 * find->picker;
  }
  conclude(finding, 4 * best.cutter == 5 * best.picker && better == 0,
           LINK AY_PIZZA_FIFTEEN(0, 1, 2) "&look=toppings",
           g_strdup_printf(_("On %s, B gets %d against %d. Cuttings of 15 slices with sizes from 0 to 2 that "
                             "give B more: %d. That no pizza at all does is a theorem of Cibulka and others "
                             "(arXiv 0812.4322), which is not recomputed here."),
                           AY_PIZZA_FIFTEEN(0, 1, 2), best.cutter, best.picker, better));
}

static void check_fewest(const AyJob *job, AyFinding *finding) {
  enum {
    FEWEST = 15,
    LARGEST = 2
  };
  guint64 won_below = 0, tried_13 = 0;
  for (int slices = 1; slices < FEWEST; slices++) {
    g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(slices, LARGEST, job);
    won_below += hunt.won;
    tried_13 = slices == FEWEST - 2 ? hunt.tried : tried_13;
  }
  g_auto(AyPizzaHunt) fifteen = ay_pizza_hunt(FEWEST, LARGEST, job);
  g_auto(AyPizzaHunt) seventeen = ay_pizza_hunt(FEWEST + 2, LARGEST, job);
  g_autofree char *thirteen_text = ay_pizza_amount((gint64)tried_13);
  g_autofree char *fifteen_text = ay_pizza_amount((gint64)fifteen.tried);
  conclude(
      finding, won_below == 0 && fifteen.won > 0, LINK AY_PIZZA_FIFTEEN(0, 1, 2) "&look=toppings",
      g_strdup_printf(_("With sizes from 0 to 2, up to turning and flipping, B wins on %d of the cuttings "
                        "of up to 14 slices (13 slices alone have %s), on %d of the %s with 15 slices, and "
                        "on %d with 17. Larger sizes were not searched."),
                      (int)won_below, thirteen_text, (int)fifteen.won, fifteen_text, (int)seventeen.won));
}

enum {
  PADDINGS = 4, /* after each of three ladders come 0 to 3 pairs */
  PADDING_CASES = PADDINGS * PADDINGS * PADDINGS
};

/* The digits of `pairs` in base PADDINGS say how many pairs follow each ladder. */
static int padded_margin(const char *text, int pairs) {
  g_autoptr(AyPizzaCutting) plain = ay_pizza_cutting_parse(text, NULL);
  g_autoptr(GArray) ladders = ay_pizza_ladders(&(AyPizzaState){plain, .round = TRUE});
  g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(gint64));
  for (guint i = 0; i < ladders->len; i++, pairs /= PADDINGS) {
    const AyPizzaLadder ladder = g_array_index(ladders, AyPizzaLadder, i);
    g_array_append_vals(sizes, plain->sizes + ladder.first, ladder.count);
    for (int added = 0; added < 2 * (pairs % PADDINGS); added++)
      g_array_append_vals(sizes, plain->sizes + ladder.first, 1);
  }
  g_autoptr(AyPizzaCutting) padded = ay_pizza_cutting_new(&g_array_index(sizes, gint64, 0), (int)sizes->len);
  const Split result = split_cutting(padded);
  return result.cutter - result.picker;
}

static void check_padding(const AyJob *job, AyFinding *finding) {
  static const char *const pizzas[] = {AY_PIZZA_TWENTY_ONE(1, 3), AY_PIZZA_TWENTY_ONE(0, 1),
                                       AY_PIZZA_FIFTEEN(1, 3, 5), AY_PIZZA_FIFTEEN(0, 1, 2)};
  int cases = 0, kept = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(pizzas); i++) {
    const int margin = padded_margin(pizzas[i], 0);
    for (int pairs = 1; pairs < PADDING_CASES; pairs++, cases++)
      kept += margin > 0 && padded_margin(pizzas[i], pairs) == margin;
  }
  conclude(finding, kept == cases, LINK AY_PIZZA_PADDED,
           g_strdup_printf(_("B wins by the same margin in %d of %d cases: four pizzas of 15 and 21 slices, "
                             "with up to three pairs after each ladder."),
                           kept, cases));
}

const AyClaim ay_pizza_claims[] = {
    {"pizza-even", N_("If the count of slices is even, whoever picks first gets at least half."), check_even},
    {"pizza-row", N_("Whoever has to start on a straight row 1, 3, 1, …, 3, 1 loses."), check_row},
    {"pizza-seven", N_("To win on 1, 3, 1, 3, 1, 3, 1, A has to take the middle large slice first."),
     check_seven},
    {"pizza-21", N_("The cutter wins with three ladders of 5, 7 and 9 slices."), check_twenty_one},
    {"pizza-15", N_("The cutter wins on 1, 3, 1, 3, 1, 1, 6, 1, 6, 1, 1, 3, 1, 6, 1."), check_fifteen},
    {"pizza-five-ninths", N_("Five ninths is the most that the cutter can be sure of."), check_five_ninths},
    {"pizza-fewest", N_("The cutter cannot win with fewer than 15 slices."), check_fewest},
    {"pizza-padding", N_("The cutter still wins if pairs of small slices are put between the ladders."),
     check_padding},
    {NULL},
};
