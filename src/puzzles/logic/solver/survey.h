/* What can be read off a circuit without searching. A circuit is a tree with no constants in which only
 * atoms are negated. Arrays of two are indexed by a side, which is the value that it plays for. */
#pragma once

#include "puzzles/logic/rules/tree.h"

/* What is known of one subtree. */
typedef struct {
  guint64 hash; /* the order of a group's children does not change it */
  AyAtoms atoms;
  AyAtoms decisive[2]; /* the atoms that win it for a side at once, if no atom has both signs */
  /* The sum of 2^-n over the side's winning sets, where n is a set's size, or a number above that. */
  double potential[2];
} AyAtomNote;

/* Fills in a note for each group, and for the root, at the node's index. Returns the atoms by sign: those
 * that occur negated in `of[FALSE]`, and those that occur plain in `of[TRUE]`. */
AyAssignment ay_survey(const AyFormulaNode *circuit, AyAtomNote *notes);

/* Splits a surveyed circuit into parts that share no atom, and returns how many there are. */
int ay_survey_parts(const AyFormulaNode *circuit, const AyAtomNote *notes, AyAtoms parts[AY_LOGIC_MAX_ATOMS]);

typedef struct {
  double weight[AY_LOGIC_MAX_ATOMS][2]; /* the potential that rests on an atom, plain or negated */
  /* For each atom, those that are at least as good a move for both sides, if no atom has both signs. */
  AyAtoms betters[AY_LOGIC_MAX_ATOMS];
} AyRanking;

/* Fills in the entries of a surveyed circuit's own atoms. */
void ay_survey_rank(const AyFormulaNode *circuit, const AyAtomNote *notes, AyRanking *ranking);
