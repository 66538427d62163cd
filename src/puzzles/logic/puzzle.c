#include "core/link.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/exercises.h"

#define PATIENCE_SECONDS 4.0

enum {
  MAX_SPOKEN_OCCURRENCES = 60
};

static char *canonical_formula(const char *text, char **notice, GError **error) {
  g_autoptr(AyLogicState) state = ay_logic_state_new(text, error);
  if (!state)
    return NULL;
  return state->has_board ? ay_logic_board_name(&state->board)
                          : ay_formula_write(state->formula, state->formula->tree);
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

static gboolean starter_of(const AyParams *settings) {
  return g_str_equal(ay_params_text(settings, "first"), "true");
}

static gpointer start(const AyParams *settings, GError **error) {
  g_autoptr(AyLogicState) state = ay_logic_state_new(ay_params_text(settings, "formula"), error);
  if (!state)
    return NULL;
  state->mover = starter_of(settings);
  state->free_choice = g_str_equal(ay_params_text(settings, "mode"), "free");
  if (!state->free_choice && ay_formula_has_not(state->formula)) {
    ay_refuse(error, _("A formula with “not” needs the mode in which a move sets either value (mode=free)"));
    ay_error_offer(error, _("Allow Either Value"), "mode=free");
    return NULL;
  }
  return g_steal_pointer(&state);
}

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
  return (which == AY_SIDE_FIRST) == starter_of(settings) ? (AySideInfo){N_("True"), AY_LOOK_RED}
                                                          : (AySideInfo){N_("False"), AY_LOOK_BLUE};
}

static AySide to_move(const AyPosition *position) {
  return position->ply % 2 ? AY_SIDE_SECOND : AY_SIDE_FIRST;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AyLogicState *state = position->state;
  if (!ay_logic_is_over(state))
    return FALSE;
  *value = ay_value_distance(state->rest->kind == state->mover ? AY_RESULT_WIN : AY_RESULT_LOSS, 0);
  return TRUE;
}

/* Returns -1 for what is no value. */
static int read_value(const char *text) {
  static const char *const spellings[] = {"0", "1", "false", "true"};
  for (int i = 0; i < (int)G_N_ELEMENTS(spellings); i++)
    if (g_ascii_strcasecmp(text, spellings[i]) == 0)
      return i % 2;
  return -1;
}

static gboolean read_move(const AyLogicState *state, const char *text, AyLogicMove *move, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, "=", 2);
  const int atom = parts[0] ? ay_formula_find(state->formula, parts[0]) : -1;
  if (atom < 0)
    return ay_refuse(error, _("the formula has no such atom"));
  if (!(ay_logic_unset(state) & ay_atom(atom)))
    return ay_refuse(error, _("that atom is already set"));
  const int value = parts[1] ? read_value(parts[1]) : state->free_choice ? -1 : state->mover;
  if (value < 0)
    return ay_refuse(error, _("say which value, as in %1$s=1 or %1$s=0"), state->formula->names[atom]);
  if (!state->free_choice && value != state->mover)
    return ay_refuse(error, _("in this mode a player sets only their own value"));
  *move = (AyLogicMove){atom, value};
  return TRUE;
}

static gpointer apply(const AyPosition *position, const char *text, char **canonical, GError **error) {
  AyLogicMove move = {0};
  if (!read_move(position->state, text, &move, error))
    return NULL;
  *canonical = ay_logic_move_text(position->state, move.atom, move.value);
  return ay_logic_state_play(position->state, move.atom, move.value);
}

static void list_moves(const AyPosition *position, GPtrArray *texts) {
  const AyLogicState *state = position->state;
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  const int count = ay_logic_moves(state, state->mover, moves);
  for (int i = 0; i < count; i++)
    g_ptr_array_add(texts, ay_logic_move_text(state, moves[i].atom, moves[i].value));
}

/* Sums of products and products of sums. The hardest grade has "not" in one formula of three. */
static char *practice(AyGrade grade, GRand *random) {
  static const struct {
    int atoms, clauses;
  } sizes[] = {[AY_GRADE_EASY] = {5, 3}, [AY_GRADE_MEDIUM] = {7, 5}, [AY_GRADE_HARD] = {9, 8}};
  const gboolean negations = grade == AY_GRADE_HARD && g_rand_int_range(random, 0, 3) == 0;
  const AyLogicRecipe recipe = {sizes[negations ? AY_GRADE_MEDIUM : grade].atoms, 2, 3, negations};
  const int clauses = sizes[negations ? AY_GRADE_MEDIUM : grade].clauses + g_rand_int_range(random, 0, 2);
  g_autofree char *formula = ay_logic_random_clauses(random, recipe, clauses, g_rand_boolean(random));
  g_autofree char *setting = ay_query_setting("formula", formula);
  return g_strconcat(setting, negations ? "&mode=free" : "", g_rand_boolean(random) ? "&first=false" : "",
                     NULL);
}

static const char *rules_for(const AyParams *settings) {
  if (!g_str_equal(ay_params_text(settings, "mode"), "free"))
    return NULL;
  return N_("The board is a formula. Its letters are atoms: side by side they mean “and”, + means “or”, and "
            "a bar means “not”. True and False take turns to set one atom, everywhere it occurs, to either "
            "value: true (1) or false (0). Whoever’s value the formula ends with wins.");
}

static const AyGame game = {.side = side,
                            .to_move = to_move,
                            .outcome = outcome,
                            .apply = apply,
                            .list_moves = list_moves,
                            .analyse = ay_logic_analyse,
                            .ending = ending,
                            .practice = practice,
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
    .origin = N_(
        "The game and its five questions come from the blog post “A Game of Logic”. Thomas Schaefer studied "
        "games on formulas in 1978, and Md Lutfar Rahman and Thomas Watson the version with “not”."),
    .group = AY_GROUP_LOGIC,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = (GDestroyNotify)ay_logic_state_free,
    .describe = describe,
    .game = &game,
    .figures = figures,
    .rules_for = rules_for,
};
