#include "core/wording.h"
#include "puzzles/pizza/examples.h"
#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/rules/state.h"
#include "puzzles/pizza/solver/analyse.h"
#include "puzzles/pizza/solver/exercises.h"
#include "puzzles/pizza/solver/experiments.h"
#include "puzzles/pizza/solver/players.h"
#include "puzzles/pizza/solver/prover.h"

static char *canonical_sizes(const char *text, char **notice, GError **error) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_parse(text, error);
  return cutting ? ay_pizza_sizes_format(cutting->sizes, cutting->count) : NULL;
}

static const AyChoice shapes[] = {{"round", N_("Round")}, {"row", N_("Straight row")}, {NULL}};
static const AyChoice looks[] = {{"area", N_("Width")}, {"toppings", N_("Toppings")}, {NULL}};
static const AyChoice stages[] = {{"off", N_("Off")}, {"cut", N_("Cutting")}, {"play", N_("Eating")}, {NULL}};
static const AyChoice players[] = {
    AY_PLAYER_CHOICES, {"greedy", N_("Greedy computer")}, {"parity", N_("Odd-or-even computer")}, {NULL}};

static const AyParamSpec params[] = {
    {"slices", N_("Sizes"), AY_PARAM_TEXT, AY_PIZZA_SEVEN, .canonical = canonical_sizes},
    {"shape", N_("Shape"), AY_PARAM_CHOICE, "round", .choices = shapes, .place = AY_PLACE_FOLDED},
    {"look", N_("Show size as"), AY_PARAM_CHOICE, "area", .choices = looks, .place = AY_PLACE_FOLDED,
     .change = AY_CHANGE_APPEARANCE},
    {"challenge", N_("Challenge"), AY_PARAM_CHOICE, "off", .choices = stages, .place = AY_PLACE_NONE},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Seven slices"), ""},
    {N_("Challenge: you cut"), "challenge=cut&player2=person"},
    {N_("Eight slices"), "slices=" AY_PIZZA_EIGHT},
    {N_("A straight row"), "shape=row"},
    {N_("Against a greedy eater"), "shape=row&slices=" AY_PIZZA_BAIT "&player1=greedy&player2=person"},
    {N_("Against an odd-or-even eater"), "shape=row&slices=" AY_PIZZA_BAIT "&player1=parity&player2=person"},
    {N_("21 slices of sizes 1 and 3"), "slices=" AY_PIZZA_TWENTY_ONE(1, 3)},
    {N_("21 slices of sizes 0 and 1"), "look=toppings&slices=" AY_PIZZA_TWENTY_ONE(0, 1)},
    {N_("15 slices of sizes 1, 3 and 6"), "slices=" AY_PIZZA_FIFTEEN(1, 3, 6)},
    {N_("15 slices of sizes 1, 3 and 5"), "slices=" AY_PIZZA_FIFTEEN(1, 3, 5)},
    {N_("15 slices of sizes 1, 10 and 20"), "slices=" AY_PIZZA_FIFTEEN(1, 10, 20)},
    {N_("15 slices of sizes 0, 1 and 2"), "look=toppings&slices=" AY_PIZZA_FIFTEEN(0, 1, 2)},
    {N_("17 slices of sizes 1, 3 and 5"), "slices=" AY_PIZZA_PADDED},
    {NULL},
};

static gboolean fits_screen(const AyParams *settings, GError **error) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_parse(ay_params_text(settings, "slices"), error);
  return cutting && (cutting->count <= AY_PIZZA_SCREEN_SLICES ||
                     ay_refuse(error, _("Pictures show up to %d slices; the command line solves up to %d"),
                               AY_PIZZA_SCREEN_SLICES, AY_PIZZA_MAX_SLICES));
}

static char *describe(const AyPosition *position) {
  const AyPizzaState *state = position->state;
  g_autoptr(GString) sizes = g_string_new(NULL);
  for (int i = 0; i < state->left; i++)
    g_string_append_printf(sizes, "%s%" G_GINT64_FORMAT, i ? ", " : "",
                           state->cutting->sizes[state->first + i]);
  g_autofree char *first = ay_pizza_amount(state->eaten[AY_SIDE_FIRST]);
  g_autofree char *second = ay_pizza_amount(state->eaten[AY_SIDE_SECOND]);
  if (ay_pizza_is_whole(state))
    return g_strdup_printf(_("A whole round pizza. The sizes, clockwise from slice 1: %s."), sizes->str);
  if (state->left == 0)
    return g_strdup_printf(_("The pizza is eaten. A has %s and B has %s."), first, second);
  return g_strdup_printf(_("The sizes that are left, from slice %d to slice %d: %s. A has %s and B has %s."),
                         state->first + 1, ay_pizza_last(state) + 1, sizes->str, first, second);
}

static const char *question_for(const AyParams *settings) {
  return ay_params_choice(settings, "challenge") == AY_PIZZA_CHALLENGE_OFF
             ? NULL
             : N_("Can you cut a pizza that beats the computer?");
}

static const char round_rules[] =
    N_("B cuts a pizza into slices of any sizes. A takes any slice. From then on they take turns, "
       "and each must take a slice beside the gap. Both want as much pizza as they can get. A "
       "slice’s size is on the slice, and its number is on the rim.");

static char *rules_for(const AyParams *settings) {
  const char *turns =
      g_str_equal(ay_params_text(settings, "shape"), "round")
          ? _(round_rules)
          : _("B cuts a straight pizza into slices of any sizes. A begins, and they take turns to take a "
              "slice from either end. Both want as much pizza as they can get. A slice’s size is on the "
              "slice, and its number is on the rim.");
  const gboolean has_toppings = g_str_equal(ay_params_text(settings, "look"), "toppings");
  return g_strjoin(" ", turns, has_toppings ? _("Here a slice’s size is its number of toppings.") : NULL,
                   NULL);
}

static AySideInfo side(const AyParams *settings, AySide which) {
  /* Translators: the name of the player who picks first. */
  static const AySideInfo picker = {N_("A"), AY_SIDE_RED};
  /* Translators: the name of the player who cuts the pizza. */
  static const AySideInfo cutter = {N_("B"), AY_SIDE_BLUE};
  return which == AY_SIDE_FIRST ? picker : cutter;
}

static char *move_label(const AyPosition *after) {
  return g_strdup_printf(_("slice #%s"), after->move);
}

/* "A wins" under "Can the cutter get more than half?" would read as a no for all pizzas. */
static char *answer(const AyPosition *position, AyValue value) {
  g_autofree char *verdict = ay_wording_verdict(position, value);
  if (question_for(position->params) || value.result == AY_RESULT_UNKNOWN)
    return NULL;
  return g_strdup_printf(value.result != AY_RESULT_DRAW && ay_winner(position, value) == AY_SIDE_SECOND
                             ? _("Yes, and B, the cutter, does so here. %s.")
                             : _("Yes, with the right cuts, but B, the cutter, does not here. %s."),
                         verdict);
}

static char *ending(const AyPosition *position) {
  const AyPizzaState *state = position->state;
  if (ay_params_choice(position->params, "challenge") != AY_PIZZA_CHALLENGE_PLAY)
    return g_strdup(_("The last slice is gone."));
  return g_strdup(state->eaten[AY_SIDE_SECOND] > state->eaten[AY_SIDE_FIRST]
                      ? _("You cut the pizza and still got more than half!")
                      : _("The picker got at least half. Cut again, or play it differently."));
}

static const AyGame game = {
    .side = side,
    .outcome = ay_pizza_outcome,
    .apply = ay_pizza_apply,
    .list_moves = ay_pizza_list_moves,
    .analyse = ay_pizza_analyse,
    .prover = &ay_pizza_prover,
    .strategy = ay_pizza_play_by_rule,
    .move_label = move_label,
    .ending = ending,
    .practice = ay_pizza_practice,
    .on_paper = TRUE,
};

const AyPuzzle ay_pizza_puzzle = {
    .id = "pizza",
    .title = N_("Pizza"),
    .question = N_("Can the cutter get more than half?"),
    .rules = round_rules,
    .controls = N_("Click a slice to take it, or go to it with the arrow keys and press Enter. With “Cut it "
                   "yourself” on, drag a cut or nudge it with the arrow keys, pick a slice and press + or −, "
                   "or add and remove cuts with the buttons. You can also type or paste the sizes."),
    .first_hint =
        N_("Ask what each slice lays bare for the other player. The largest is not always the best."),
    .origin = N_("Peter Winkler made the puzzle popular. Cibulka and others proved how much the first player "
                 "can always get (arXiv 0812.4322). The pizza of 21 slices is by witzar, a reader of the "
                 "column “The Secrets of Zugzwang in Chess, Math and Pizzas” (2022)."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = ay_pizza_start,
    .free_state = ay_pizza_free_state,
    .describe = describe,
    .game = &game,
    .question_for = question_for,
    .answer = answer,
    .rules_for = rules_for,
    .fits_screen = fits_screen,
    .experiments = ay_pizza_experiments,
};
