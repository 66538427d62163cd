/* Reading, writing and folding formulas. */
#include "puzzles/logic/minimax.h"
#include "puzzles/logic/random-tree.h"
#include "puzzles/logic/rules/state.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

static void test_spellings(void) {
  static const char *const rows[][2] = {{"(A and B) or C", "AB+C"},
                                        {"A&B|C", "AB+C"},
                                        {"A∧B∨C", "AB+C"},
                                        {"A*B+C", "AB+C"},
                                        {"a b + c", "AB+C"},
                                        {"a && b || c", "AB+C"},
                                        {" A\u00A0B + C\n", "AB+C"},
                                        {"!A", "!A"},
                                        {"¬A", "!A"},
                                        {"~A", "!A"},
                                        {"not A", "!A"},
                                        {"NoT(A)", "!A"},
                                        {"A'", "!A"},
                                        {"AB'", "A!B"},
                                        {"(A+B)'C", "!(A+B)C"},
                                        {"!A'", "A"},
                                        {"!(!(A+B))+C", "A+B+C"},
                                        {"ORTWZ", "ORTWZ"},
                                        {"o r", "O*R"},
                                        {"n o t+X", "N*O*T+X"},
                                        {"!O R", "!O*R"},
                                        {"A1 o r", "A1O*R"},
                                        {"or1", "OR1"},
                                        {"f o r", "FOR"},
                                        {"TRUE a", "true*A"},
                                        {"a false b", "A*false*B"},
                                        {"o r true", "O*R*true"},
                                        {"((x10)(x2))", "X10X2"},
                                        {"@HEX3", "@hex3"},
                                        {"@hex4:b2,a1", "@hex4:A1,B2:"}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *setting = ay_query_setting("formula", rows[i][0]);
    g_autofree char *query = g_strconcat("mode=free&", setting, NULL);
    g_autoptr(AyPosition) position = ay_test_position(&ay_logic_puzzle, query);
    g_assert_cmpstr(ay_params_text(position->params, "formula"), ==, rows[i][1]);
  }
}

static void check_refused(const char *text, int offset, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_autofree char *query = ay_query_setting("formula", text);
  g_assert_null(ay_position_from_query(&ay_logic_puzzle, query, &error));
  g_assert_error(error, AY_ERROR, AY_ERROR_INPUT);
  g_assert_nonnull(strstr(error->message, cause));
  g_assert_cmpint(ay_error_get_offset(error), ==, offset);
}

static void test_errors(void) {
  check_refused("A+", 2, "ends");
  check_refused("(AB", 0, "never closed");
  check_refused("A)(", 1, "never opened");
  check_refused("", 0, "empty");
  check_refused("A∧∨B", 2, "before “∨”");
  check_refused("A()", 2, "before “)”");
  check_refused("'A", 0, "before “'”");
  check_refused("A 1", 2, "“1”");
  check_refused("<b>&amp;%s", 0, "“<”");
  check_refused("B+A1234567", 2, "6 digits");
  check_refused("@hex9", -1, "@hex2…7");
  check_refused("@hex7", -1, "5000");
  check_refused("@hex3:a1:a1", -1, "“a1”");
}

static char *repeat(const char *piece, int count, const char *end) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append(text, piece);
  return g_string_free(g_string_append(text, end), FALSE);
}

static void test_limits(void) {
  g_autofree char *deep = repeat("(", 100000, "A");
  g_autofree char *lengthy = repeat("A", AY_LOGIC_MAX_OCCURRENCES, "A");
  g_autofree char *nots = repeat("!", 100000, "A");
  g_autoptr(GString) wide = g_string_new(NULL);
  check_refused(deep, AY_LOGIC_MAX_DEPTH, "200 brackets");
  check_refused(lengthy, AY_LOGIC_MAX_OCCURRENCES, "5000 occurrences");
  for (int i = 0; i < AY_LOGIC_MAX_ATOMS; i++)
    g_string_append_printf(wide, "X%d", i);
  g_autofree char *closing = repeat(")", AY_LOGIC_MAX_DEPTH, "");
  g_autofree char *middle = g_strconcat("A", closing, NULL);
  g_autofree char *deepest = repeat("A+B(", AY_LOGIC_MAX_DEPTH, middle);
  const char *const largest[] = {lengthy + 1, nots, wide->str, deepest};
  for (gsize i = 0; i < G_N_ELEMENTS(largest); i++) {
    g_autofree char *query = ay_query_setting("formula", largest[i]);
    g_autoptr(AyPosition) position = ay_test_position(&ay_logic_puzzle, query);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_SOLVED);
    g_assert_cmpint(analysis->value.result, ==, largest[i] == wide->str ? AY_RESULT_LOSS : AY_RESULT_WIN);
  }
  const int end = (int)wide->len;
  check_refused(g_string_append_c(wide, 'Y')->str, end, "64 different atoms");
}

static void test_offer(void) {
  g_autoptr(GError) error = NULL;
  const char *label = NULL, *offer = NULL;
  g_assert_null(ay_position_from_query(&ay_logic_puzzle, "formula=A!B", &error));
  g_assert_true(ay_error_get_offer(error, &label, &offer));
  g_autofree char *query = g_strconcat("formula=A!B&", offer, NULL);
  ay_position_unref(ay_test_position(&ay_logic_puzzle, query));
}

static void test_moves(void) {
  g_autoptr(AyPosition) own = ay_test_position(&ay_logic_puzzle, "moves=a c=0");
  g_autoptr(AyPosition) either = ay_test_position(&ay_logic_puzzle, "mode=free&moves=a=TRUE b=false");
  g_assert_cmpstr(own->move, ==, "C");
  g_assert_cmpstr(either->move, ==, "B=0");
  ay_test_refused(&ay_logic_puzzle, "moves=A A", "already set");
  ay_test_refused(&ay_logic_puzzle, "moves=Z", "no such atom");
  ay_test_refused(&ay_logic_puzzle, "moves=A=0", "own value");
  ay_test_refused(&ay_logic_puzzle, "mode=free&moves=A", "A=1 or A=0");
  ay_test_refused(&ay_logic_puzzle, "formula=AB+C&moves=C A", "over");
}

/* Folding at once, folding in steps and the circuit all agree with plain evaluation. */
static void test_folding(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int i = 0; i < 2000; i++) {
    g_autofree char *text = random_tree(random, (AyLogicRecipe){6, 2, 3, TRUE}, 1 + i % 16);
    g_autoptr(AyFormula) formula = ay_formula_parse(text, NULL);
    const AyAtoms set = g_rand_int(random), truths = g_rand_int(random);
    const AyAssignment some = {{set & ~truths, set & truths}}, all = {{~truths, truths}};
    g_autofree AyFormulaNode *folded = ay_tree_folded(formula->tree, some);
    g_autofree AyFormulaNode *circuit = ay_tree_circuit(folded);
    g_autofree AyFormulaNode *stepped = ay_tree_substituted(formula->tree, some);
    for (AyFormulaNode *next; (next = ay_tree_stepped(stepped)); stepped = next)
      g_free(stepped);
    g_autofree char *at_once = ay_formula_write(formula, folded);
    g_autofree char *in_steps = ay_formula_write(formula, stepped);
    g_assert_cmpstr(at_once, ==, in_steps);
    g_assert_cmpint(ay_tree_is_constant(folded) ? folded->kind : -1, ==,
                    minimax_evaluate(formula->tree, some));
    g_assert_cmpint(minimax_evaluate(circuit, all), ==, minimax_evaluate(formula->tree, all));
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/formula/spellings", test_spellings);
  g_test_add_func("/formula/errors", test_errors);
  g_test_add_func("/formula/limits", test_limits);
  g_test_add_func("/formula/offer", test_offer);
  g_test_add_func("/formula/moves", test_moves);
  g_test_add_func("/formula/folding", test_folding);
  return g_test_run();
}
