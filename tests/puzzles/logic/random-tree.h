#pragma once

#include "puzzles/logic/solver/exercises.h"

/* Sums and products inside each other, of at most 26 atoms. */
char *random_tree(GRand *random, AyLogicRecipe recipe, int occurrences);
