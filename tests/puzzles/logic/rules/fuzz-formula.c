/* Any text is refused with a place inside it, or else its canonical form reads back as itself. */
#include "fuzz/fuzz.h"
#include "puzzles/logic/rules/state.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyLogicState) state = ay_logic_state_new(text, &error);
  if (!state) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_cmpint(ay_error_get_offset(error), <=, (int)size);
    return 0;
  }
  const AyFormula *formula = state->formula;
  g_autofree char *written = ay_formula_write(formula, formula->tree);
  g_autoptr(AyFormula) again = ay_formula_parse(written, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(again->tree, again->tree->size * sizeof(AyFormulaNode), formula->tree,
                  formula->tree->size * sizeof(AyFormulaNode));
  g_assert_cmpmem(again->names, sizeof again->names, formula->names, sizeof formula->names);

  g_autofree AyFormulaNode *circuit = ay_tree_circuit(state->rest);
  g_assert_cmpint(ay_tree_occurrences(circuit), ==, ay_tree_occurrences(state->rest));
  return 0;
}
