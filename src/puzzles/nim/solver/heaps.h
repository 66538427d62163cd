/* The values of positions with heaps. */
#pragma once

#include "core/position.h"
#include "puzzles/nim/solver/grundy.h"

/* For a position, and all that can follow it. */
typedef struct AyNimSolver AyNimSolver;

AyNimSolver *ay_nim_solver_new(const AyNimState *start, const AyJob *job);
void ay_nim_solver_free(AyNimSolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyNimSolver, ay_nim_solver_free)
gboolean ay_nim_solver_covers(const AyNimSolver *self, const AyNimState *state);
AyValue ay_nim_solver_value(const AyNimSolver *self, const AyNimState *state);

void ay_nim_analyse_heaps(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis);

/* How the heaps' Grundy numbers show that the player to move loses. */
typedef enum {
  AY_NIM_THEORY_NONE,
  AY_NIM_THEORY_PAIRS,   /* their powers of two pair off */
  AY_NIM_THEORY_ODD_ONES /* the last move loses, none is above 1, and an odd number of them are 1 */
} AyNimTheory;

AyNimTheory ay_nim_theory(const AyNimState *state);
/* The index of the only heap from which something can be taken, or -1. */
int ay_nim_lone_heap(const AyNimState *state);
/* For each size up to `largest`, whether a heap of that size alone loses for the player to move. */
gboolean *ay_nim_losing_sizes(const AyNimRules *rules, int largest);
void ay_nim_sort_heaps(AyNimState *state);
