/* Seeded random formulas, for practice, tests and benchmarks. */
#pragma once

#include "core/position.h"

#include <glib.h>

typedef struct {
  int atoms;
  int shortest, longest; /* the atoms in a clause, or the children of a group */
  gboolean negations;
} AyLogicRecipe;

/* A product of different sums, or with `dual` a sum of different products. Every atom occurs if there is
 * room for it. The recipe must allow many more clauses than are asked for. */
char *ay_logic_random_clauses(GRand *random, AyLogicRecipe recipe, int clauses, gboolean dual);
char *ay_logic_practice(AyGrade grade, GRand *random);
