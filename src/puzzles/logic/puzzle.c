#include "core/link.h"
#include "puzzles/logic/rules/dimacs.h"
#include "puzzles/logic/rules/game.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/logic/solver/prover.h"

#define PATIENCE_SECONDS 4.0

enum {
  MAX_SPOKEN_OCCURRENCES = 60
};

static char *canonical_formula(const char *text, char **notice, GError **error) {
  g_autoptr(AyLogicState) state = ay_logic_state_new(text, error);
  if (!state)
    return NULL;
  if (state->has_board)
    return ay_logic_board_name(&state->board);
  char *canonical = ay_formula_write(state->formula, state->formula->tree);
  g_autofree char *excerpt = ay_text_excerpt(canonical);
  if (notice && strchr(text, '^'))
    *notice = g_strdup(_("^ is read as “and”. For “exclusive or”, write xor."));
  else if (notice && state->formula->is_rewritten)
    /* Translators: %s is a formula, written with "and", "or" and "not" alone. */
    *notice = g_strdup_printf(_("Read as %s"), excerpt);
  return canonical;
}

static const AyChoice modes[] = {{"own", N_("Your own value")}, {"free", N_("Either value")}, {NULL}};
static const AyChoice starters[] = {{"true", N_("True")}, {"false", N_("False")}, {NULL}};
static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static const AyParamSpec params[] = {
    {"formula", N_("Formula"), AY_PARAM_TEXT, "(A+B)(C+D)(E+F)", .canonical = canonical_formula,
     .place = AY_PLACE_TOP},
    {"mode", N_("A move sets"), AY_PARAM_CHOICE, "own", .choices = modes},
    {"first", N_("Who starts"), AY_PARAM_CHOICE, "true", .choices = starters},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Three brackets"), ""},
    {N_("Three switches"), "formula=AB+C"},
    {N_("A tangle"), "formula=(A+C)(A+D+F)(B+E)(C+D+F)(B+D+G)(E+G+H)(A+H)"},
    {N_("One or the other"), "formula=A!B+!AB&mode=free"},
    {N_("With a spare atom"), "formula=(A!B+!AB)(C+!C)&mode=free"},
    {N_("Hex, 3×3"), "formula=@hex3"},
    {N_("Hex, 4×4"), "formula=@hex4"},
    {N_("The game of Y"), "formula=@y4"},
    {N_("Bridg-It"), "formula=@bridgit3"},
    {N_("Maker–Breaker tic-tac-toe"), "formula=@tictactoe3"},
    {N_("Four in a row, 4×4"), "formula=@tictactoe4"},
    {N_("Five in a row, 5×5"), "formula=@tictactoe5"},
    {NULL},
};

/* The formula with words for its signs. */
static char *speak(const AyLogicState *state) {
  g_autoptr(GArray) tokens = ay_tree_tokens(state->rest);
  GString *text = g_string_new(NULL);
  gboolean after_factor = FALSE;
  for (guint i = 0; i < tokens->len; i++) {
    const AyToken *token = &g_array_index(tokens, AyToken, i);
    /* Translators: a formula is read aloud with these five, as in "open A or not B close and C". */
    const char *const words[] = {[AY_TOKEN_LEAF] = state->formula->names[token->node.atom],
                                 [AY_TOKEN_NOT] = C_("formula", "not"),
                                 [AY_TOKEN_PLUS] = C_("formula", "or"),
                                 [AY_TOKEN_OPEN] = C_("formula", "open bracket"),
                                 [AY_TOKEN_CLOSE] = C_("formula", "close bracket")};
    if (after_factor && token->kind != AY_TOKEN_PLUS && token->kind != AY_TOKEN_CLOSE)
      g_string_append_printf(text, " %s", C_("formula", "and"));
    g_string_append_printf(text, "%s%s", i ? " " : "", words[token->kind]);
    after_factor = token->kind == AY_TOKEN_LEAF || token->kind == AY_TOKEN_CLOSE;
  }
  return g_string_free(text, FALSE);
}

static char *ending(const AyPosition *position) {
  const AyLogicState *state = position->state;
  return g_strdup(state->rest->kind == AY_NODE_TRUE ? _("The formula is true, and the lamp is lit.")
                                                    : _("The formula is false: no way to the lamp is left."));
}

static char *describe(const AyPosition *position) {
  const AyLogicState *state = position->state;
  const int occurrences = ay_tree_occurrences(state->rest);
  if (ay_logic_is_over(state))
    return ending(position);
  GString *text = g_string_new(NULL);
  g_autofree char *spoken = occurrences > MAX_SPOKEN_OCCURRENCES ? NULL : speak(state);
  if (spoken)
    g_string_printf(text, _("The formula is now: %s."), spoken);
  else
    g_string_printf(text,
                    ngettext("The formula is long: atoms occur in it %d time.",
                             "The formula is long: atoms occur in it %d times.", occurrences),
                    occurrences);
  for (int value = TRUE; value >= FALSE; value--) {
    g_autofree char *list = ay_formula_list(state->formula, state->values.of[value]);
    if (*list)
      g_string_append_printf(g_string_append_c(text, ' '),
                             value ? _("Set to true: %s.") : _("Set to false: %s."), list);
  }
  return g_string_free(text, FALSE);
}

static void figures(const AyPosition *position, AyFacts *facts) {
  const AyLogicState *state = position->state;
  const int unset = ay_atoms_count(ay_logic_unset(state)),
            occurrences = ay_logic_is_over(state) ? 0 : ay_tree_occurrences(state->rest);
  ay_facts_add(facts,
               (AyFact){"formula", g_variant_new_take_string(ay_formula_write(state->formula, state->rest))});
  ay_facts_add(facts, (AyFact){"atoms", g_variant_new_int32(unset)});
  ay_facts_add(facts, (AyFact){"occurrences", g_variant_new_int32(occurrences)});
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return (which == AY_SIDE_FIRST) == ay_logic_starter(settings) ? (AySideInfo){N_("True"), AY_SIDE_RED}
                                                                : (AySideInfo){N_("False"), AY_SIDE_BLUE};
}

static char *rules_for(const AyParams *settings) {
  if (!g_str_equal(ay_params_text(settings, "mode"), "free"))
    return NULL;
  return g_strdup(
      _("The board is a formula. Its letters are atoms: side by side they mean “and”, + means “or”, and "
        "a bar means “not”. True and False take turns to set one atom, everywhere it occurs, to either "
        "value: true (1) or false (0). Whoever’s value the formula ends with wins."));
}

/* Where a player can set only their own value, the atom's name says it all. */
static char *move_words(const AyPosition *after) {
  g_auto(GStrv) parts = g_strsplit(after->move, "=", 2);
  if (!parts[1])
    return g_strdup(after->move);
  /* Translators: %s is an atom's letter. */
  return g_strdup_printf(g_str_equal(parts[1], "1") ? _("setting %s to true") : _("setting %s to false"),
                         parts[0]);
}

static const AyFormat formats[] = {
    {"cnf", .recognise = ay_logic_dimacs_recognise, .read = ay_logic_dimacs_read},
    {NULL},
};

static const AyGame game = {.side = side,
                            .to_move = ay_logic_side_to_move,
                            .outcome = ay_logic_outcome,
                            .apply = ay_logic_apply,
                            .list_moves = ay_logic_list_moves,
                            .analyse = ay_logic_analyse,
                            .prover = &ay_logic_prover,
                            .move_words = move_words,
                            .ending = ending,
                            .practice = ay_logic_practice,
                            .patience = PATIENCE_SECONDS,
                            .on_paper = TRUE};

const AyPuzzle ay_logic_puzzle = {
    .id = "logic",
    .title = N_("True or False"),
    .question = N_("Can True light the lamp?"),
    .rules =
        N_("The board is a formula. Its letters are atoms: side by side they mean “and”, and + means “or”. "
           "True and False take turns to set one atom, everywhere it occurs, to their own value. Whoever’s "
           "value the formula ends with wins."),
    .controls =
        N_("Click an atom in the formula, the circuit or the row below, or choose it with the arrow keys and "
           "press Enter. Type any formula above, with up to 64 atoms and 5,000 occurrences: and, &, * or "
           "nothing; or, + or |; not, ! or '. An atom is a letter, perhaps with digits. Type @hex4, @y5, "
           "@bridgit3 or @tictactoe3 for a board."),
    .first_hint = N_("Look for a letter that makes two threats at once, or that stops two."),
    .origin = N_(
        "The game and its five questions come from the blog post “A Game of Logic”. Thomas Schaefer studied "
        "games on formulas in 1978, and Md Lutfar Rahman and Thomas Watson the version with “not”."),
    .group = AY_GROUP_LOGIC,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = ay_logic_start,
    .free_state = (GDestroyNotify)ay_logic_state_free,
    .describe = describe,
    .game = &game,
    .figures = figures,
    .rules_for = rules_for,
    .formats = formats,
};
