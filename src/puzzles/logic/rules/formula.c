#include "puzzles/logic/rules/formula.h"

enum {
  MAX_LISTED = 10
};

AyFormula *ay_formula_ref(const AyFormula *self) {
  return g_atomic_rc_box_acquire((AyFormula *)self);
}

static void clear_formula(gpointer data) {
  g_free(((AyFormula *)data)->tree);
}

void ay_formula_unref(AyFormula *self) {
  g_atomic_rc_box_release_full(self, clear_formula);
}

int ay_formula_find(const AyFormula *self, const char *name) {
  for (int atom = 0; atom < self->atom_count; atom++)
    if (g_ascii_strcasecmp(self->names[atom], name) == 0)
      return atom;
  return -1;
}

AyAtoms ay_formula_atoms(const AyFormula *self) {
  return self->atom_count ? G_MAXUINT64 >> (AY_LOGIC_MAX_ATOMS - self->atom_count) : 0;
}

gboolean ay_formula_has_not(const AyFormula *self) {
  for (int i = 0; i < self->tree->size; i++)
    if (self->tree[i].negated)
      return TRUE;
  return FALSE;
}

static void add_token(GArray *tokens, AyTokenKind kind, const AyFormulaNode *node) {
  g_array_append_vals(tokens, &(AyToken){kind, *node}, 1);
}

static void add_tokens(GArray *tokens, const AyFormulaNode *tree, gboolean in_product) {
  if (tree->negated)
    add_token(tokens, AY_TOKEN_NOT, tree);
  if (!ay_tree_is_group(tree)) {
    add_token(tokens, AY_TOKEN_LEAF, tree);
    return;
  }
  const gboolean bracketed = tree->negated || (in_product && tree->kind == AY_NODE_OR);
  if (bracketed)
    add_token(tokens, AY_TOKEN_OPEN, tree);
  for (const AyFormulaNode *child = tree + 1; child < ay_tree_end(tree); child = ay_tree_end(child)) {
    if (child > tree + 1 && tree->kind == AY_NODE_OR)
      add_token(tokens, AY_TOKEN_PLUS, child);
    add_tokens(tokens, child, tree->kind == AY_NODE_AND);
  }
  if (bracketed)
    add_token(tokens, AY_TOKEN_CLOSE, tree);
}

GArray *ay_tree_tokens(const AyFormulaNode *tree) {
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(AyToken));
  add_tokens(tokens, tree, FALSE);
  return tokens;
}

char *ay_formula_list(const AyFormula *self, AyAtoms atoms) {
  GString *list = g_string_new(NULL);
  for (int count = 0; atoms && count < MAX_LISTED; count++)
    g_string_append_printf(list, "%s%s", count ? ", " : "", self->names[ay_atoms_pop(&atoms)]);
  return g_string_free(g_string_append(list, atoms ? ", …" : ""), FALSE);
}
