/* Formulas as text: read in many spellings, and written in one. */
#pragma once

#include "puzzles/logic/rules/tree.h"

/* Immutable, and shared between threads. */
typedef struct {
  AyFormulaNode *tree;
  int atom_count;
  gboolean is_rewritten; /* the text had an operator, such as xor, that the tree puts in other words */
  char names[AY_LOGIC_MAX_ATOMS][AY_LOGIC_MAX_DIGITS + 2]; /* sorted by letter, then by number */
} AyFormula;

/* An error names the character at which it arose, and points at it. */
AyFormula *ay_formula_parse(const char *text, GError **error);
AyFormula *ay_formula_ref(const AyFormula *self);
void ay_formula_unref(AyFormula *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyFormula, ay_formula_unref)

/* The atom with this name in either case, or -1. */
int ay_formula_find(const AyFormula *self, const char *name);
/* Every atom that is written. */
AyAtoms ay_formula_atoms(const AyFormula *self);
gboolean ay_formula_has_not(const AyFormula *self);
/* Whether a whole run of letters is read as a word, not as atoms. */
gboolean ay_formula_is_keyword(const char *letters, gsize length);

typedef enum {
  AY_TOKEN_LEAF,
  AY_TOKEN_NOT,
  AY_TOKEN_PLUS,
  AY_TOKEN_OPEN,
  AY_TOKEN_CLOSE
} AyTokenKind;

typedef struct {
  AyTokenKind kind;
  AyFormulaNode node; /* the leaf, what is negated, the term that follows, or the group in the brackets */
} AyToken;

/* The AyTokens of a tree, with no more brackets than it needs. */
GArray *ay_tree_tokens(const AyFormulaNode *tree);
/* The canonical text of a tree over this formula's atoms. */
char *ay_formula_write(const AyFormula *self, const AyFormulaNode *tree);
/* The names of some atoms, with commas between them. A long list ends in an ellipsis. */
char *ay_formula_list(const AyFormula *self, AyAtoms atoms);
