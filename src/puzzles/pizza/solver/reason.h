/* What is told round a pizza's proof: odd and even slices, or its ladders, and afterwards the picker's side.
 */
#pragma once

#include "core/prover.h"
#include "puzzles/pizza/solver/fusion.h"

/* A run of slices small, large, …, large, small, in which each large one beats both its neighbours. */
typedef struct {
  int first, count;
} AyPizzaLadder;

/* The longest ladders of the uneaten pizza, as AyPizzaLadder. None if the count of slices is even. */
GArray *ay_pizza_ladders(const AyPizzaState *state);

/* Whether they are the whole pizza, and each costs its opener something. */
gboolean ay_pizza_is_made_of_ladders(const AyPizzaState *state);

/* Adds the steps that come before the proof, and their figures. */
void ay_pizza_explain(const AyPizzaState *state, AyAnalysis *analysis);
/* An AyProver's. */
void ay_pizza_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
/* "−2", and "1 − 3 + 1 = −1". */
char *ay_pizza_tell_worth(gint64 worth);
char *ay_pizza_tell_fusion(const AyPizzaGroup three[3]);

typedef enum {
  AY_PIZZA_PICTURE_PATTERN = 1, /* the ladders, or odd and even */
  AY_PIZZA_PICTURE_BALANCE,     /* its subject is a ladder's index */
  AY_PIZZA_PICTURE_SHARES,      /* who gets which slice */
  AY_PIZZA_PICTURE_SLIDER,
  AY_PIZZA_PICTURE_FUSING,
  AY_PIZZA_PICTURE_ENDS,
  AY_PIZZA_PICTURE_CHOICE, /* its subject is how many slices have been eaten by then */
  AY_PIZZA_PICTURE_SECOND_SLICES,
  AY_PIZZA_PICTURE_HALF,
  AY_PIZZA_PICTURE_JUMPS,
} AyPizzaPicture;

/* The sums of a ladder's small and large slices. */
void ay_pizza_weigh(const AyPizzaState *state, AyPizzaLadder ladder, gint64 pans[2]);
/* The slices that are left of a row, in the order of one best game. */
GArray *ay_pizza_best_order(const AyPizzaState *state);
