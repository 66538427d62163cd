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

static void add_token(GArray *tokens, AyTokenKind kind, const AyNode *node) {
  g_array_append_vals(tokens, &(AyToken){kind, *node}, 1);
}

static void add_tokens(GArray *tokens, const AyNode *tree, gboolean in_product) {
  if (tree->negated)
    add_token(tokens, AY_TOKEN_NOT, tree);
  if (!ay_tree_is_group(tree)) {
    add_token(tokens, AY_TOKEN_LEAF, tree);
    return;
  }
  const gboolean bracketed = tree->negated || (in_product && tree->kind == AY_NODE_OR);
  if (bracketed)
    add_token(tokens, AY_TOKEN_OPEN, tree);
  for (const AyNode *child = tree + 1; child < ay_tree_end(tree); child = ay_tree_end(child)) {
    if (child > tree + 1 && tree->kind == AY_NODE_OR)
      add_token(tokens, AY_TOKEN_PLUS, child);
    add_tokens(tokens, child, tree->kind == AY_NODE_AND);
  }
  if (bracketed)
    add_token(tokens, AY_TOKEN_CLOSE, tree);
}

GArray *ay_tree_tokens(const AyNode *tree) {
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(AyToken));
  add_tokens(tokens, tree, FALSE);
  return tokens;
}

/* If the atoms at the end of the text spell a word, puts stars between them. */
static void part_keyword(GString *text) {
  gsize start = text->len;
  while (start > 0 && g_ascii_isupper(text->str[start - 1]))
    start--;
  if (ay_formula_is_keyword(text->str + start, text->len - start))
    for (gsize i = text->len - 1; i > start; i--)
      g_string_insert_c(text, (gssize)i, '*');
}

char *ay_formula_write(const AyFormula *self, const AyNode *tree) {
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

char *ay_formula_list(const AyFormula *self, AyAtoms atoms) {
  GString *list = g_string_new(NULL);
  for (int count = 0; atoms && count < MAX_LISTED; count++)
    g_string_append_printf(list, "%s%s", count ? ", " : "", self->names[ay_atoms_pop(&atoms)]);
  return g_string_free(g_string_append(list, atoms ? ", …" : ""), FALSE);
}
