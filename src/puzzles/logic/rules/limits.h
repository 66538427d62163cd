/* The limits of a formula, and sets of its atoms. */
#pragma once

#include <glib.h>

enum {
  AY_LOGIC_MAX_ATOMS = 64,
  AY_LOGIC_MAX_OCCURRENCES = 5000,
  AY_LOGIC_MAX_DEPTH = 200, /* of brackets */
  AY_LOGIC_MAX_DIGITS = 6,  /* in an atom's name */
};

/* A bit for each atom, or for each cell of a board. */
typedef guint64 AyAtoms;

static inline AyAtoms ay_atom(int index) {
  return (AyAtoms)1 << index;
}

static inline int ay_atoms_count(AyAtoms atoms) {
  return __builtin_popcountll(atoms);
}

/* The set must not be empty. */
static inline int ay_atoms_first(AyAtoms atoms) {
  return __builtin_ctzll(atoms);
}

/* Takes the first atom out of a set that is not empty. */
static inline int ay_atoms_pop(AyAtoms *atoms) {
  const int first = ay_atoms_first(*atoms);
  *atoms &= *atoms - 1;
  return first;
}
