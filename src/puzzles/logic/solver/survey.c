#include "puzzles/logic/solver/survey.h"

#define LEAF_POTENTIAL 0.5
#define MAX_POTENTIAL 1e100 /* far above every threshold, and far from overflow */

/* SplitMix64. Hashes are added up, and a cheaper mixer leaves sums that collide. */
static guint64 scramble(guint64 number) {
  number += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  number = (number ^ number >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  number = (number ^ number >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  return number ^ number >> 31;
}

static AyAtomNote note_leaf(const AyFormulaNode *leaf, AyAssignment *signs) {
  const AyAtoms atom = ay_atom(leaf->atom);
  signs->of[!leaf->negated] |= atom;
  return (AyAtomNote){
      scramble(2 * leaf->atom + leaf->negated + 1), atom, {atom, atom}, {LEAF_POTENTIAL, LEAF_POTENTIAL}};
}

/* The owner of a group needs one child, and the other side needs them all. */
static void note_group(const AyFormulaNode *group, AyAtomNote *notes, AyAssignment *signs) {
  const gboolean owner = ay_tree_owner(group);
  guint64 hash = group->kind;
  AyAtoms atoms = 0, any = 0, all = G_MAXUINT64;
  double sum = 0, product = 1;
  for (int i = 1; i < group->size; i += group[i].size) {
    if (ay_tree_is_group(group + i))
      note_group(group + i, notes + i, signs);
    const AyAtomNote child = ay_tree_is_group(group + i) ? notes[i] : note_leaf(group + i, signs);
    hash += child.hash;
    any |= child.decisive[owner];
    all &= child.decisive[!owner];
    sum += child.potential[owner];
    product *= child.potential[!owner];
    /* Two sets that overlap have a smaller union, which weighs more. */
    if (atoms & child.atoms && product < MAX_POTENTIAL)
      product *= (double)ay_atom(ay_atoms_count(atoms & child.atoms) - 1) * 2;
    product = MIN(product, MAX_POTENTIAL);
    atoms |= child.atoms;
  }
  notes->hash = scramble(hash);
  notes->atoms = atoms;
  notes->decisive[owner] = any;
  notes->decisive[!owner] = all;
  notes->potential[owner] = sum;
  notes->potential[!owner] = product;
}

AyAssignment ay_survey(const AyFormulaNode *circuit, AyAtomNote *notes) {
  AyAssignment signs = {0};
  if (ay_tree_is_group(circuit))
    note_group(circuit, notes, &signs);
  else
    *notes = note_leaf(circuit, &signs);
  return signs;
}

int ay_survey_parts(const AyFormulaNode *circuit, const AyAtomNote *notes,
                    AyAtoms parts[AY_LOGIC_MAX_ATOMS]) {
  int count = 0;
  parts[0] = notes->atoms;
  for (int i = 1; i < circuit->size; i += circuit[i].size) {
    AyAtoms joined = ay_tree_is_group(circuit + i) ? notes[i].atoms : ay_atom(circuit[i].atom);
    int kept = 0;
    for (int part = 0; part < count; part++) {
      if (parts[part] & joined)
        joined |= parts[part];
      else
        parts[kept++] = parts[part];
    }
    parts[kept] = joined;
    count = kept + 1;
    if (joined == notes->atoms)
      break;
  }
  return MAX(count, 1);
}

/* `share` is the part of the side's potential that passes through the node. `needed` holds atoms that are
 * in every winning set through it. */
static void rank_group(const AyFormulaNode *group, const AyAtomNote *notes, gboolean side, double share,
                       AyAtoms needed, AyRanking *ranking) {
  const gboolean splits = ay_tree_owner(group) == side;
  const double scale = splits ? share / notes->potential[side] : 0;
  needed |= notes->decisive[!side];
  for (int i = 1; i < group->size; i += group[i].size) {
    const AyFormulaNode *child = group + i;
    if (ay_tree_is_group(child)) {
      rank_group(child, notes + i, side, splits ? scale * notes[i].potential[side] : share, needed, ranking);
    } else {
      ranking->weight[child->atom][!child->negated] += splits ? scale * LEAF_POTENTIAL : share;
      ranking->betters[child->atom] &= needed;
    }
  }
}

void ay_survey_rank(const AyFormulaNode *circuit, const AyAtomNote *notes, AyRanking *ranking) {
  for (AyAtoms rest = notes->atoms; rest;) {
    const int atom = ay_atoms_pop(&rest);
    ranking->weight[atom][FALSE] = ranking->weight[atom][TRUE] = 0;
    ranking->betters[atom] = notes->atoms & ~ay_atom(atom);
  }
  /* The side with the lower potential is the one whose winning sets the formula spells out. */
  if (ay_tree_is_group(circuit))
    rank_group(circuit, notes, notes->potential[TRUE] <= notes->potential[FALSE], 1, 0, ranking);
}
