/* Writes a formula in its one canonical spelling. */
#include "puzzles/logic/rules/formula.h"

/* If the atoms at the end of the text spell a word, puts stars between them. */
static void part_keyword(GString *text) {
  gsize start = text->len;
  while (start > 0 && g_ascii_isupper(text->str[start - 1]))
    start--;
  if (ay_formula_is_keyword(text->str + start, text->len - start))
    for (gsize i = text->len - 1; i > start; i--)
      g_string_insert_c(text, (gssize)i, '*');
}

char *ay_formula_write(const AyFormula *self, const AyFormulaNode *tree) {
  static const char *const signs[] = {
      [AY_TOKEN_NOT] = "!", [AY_TOKEN_PLUS] = "+", [AY_TOKEN_OPEN] = "(", [AY_TOKEN_CLOSE] = ")"};
  g_autoptr(GArray) tokens = ay_tree_tokens(tree);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < tokens->len; i++) {
    const AyToken *token = &g_array_index(tokens, AyToken, i);
    const gboolean leaf = token->kind == AY_TOKEN_LEAF, atom = leaf && token->node.kind == AY_NODE_ATOM;
    if (!atom)
      part_keyword(text);
    if (leaf && i > 0 && token[-1].kind == AY_TOKEN_LEAF && (!atom || token[-1].node.kind != AY_NODE_ATOM))
      g_string_append_c(text, '*');
    if (atom)
      g_string_append(text, self->names[token->node.atom]);
    else
      g_string_append(text, !leaf ? signs[token->kind] : token->node.kind == AY_NODE_TRUE ? "true" : "false");
  }
  part_keyword(text);
  return g_string_free(text, FALSE);
}
