/* Why a pizza is worth what it is: odd and even slices when their count is even, and else ladders. */
#pragma once

#include "core/analysis.h"
#include "puzzles/pizza/rules/state.h"

/* A run of slices small, large, …, large, small, in which each large one beats both its neighbours. */
typedef struct {
  int first, count;
} AyPizzaLadder;

/* The longest ladders of the uneaten pizza, as AyPizzaLadder. None if the count of slices is even. */
GArray *ay_pizza_ladders(const AyPizzaState *state);

/* Adds the sentence for "Why it works" and its figures to an analysis whose value is known. */
void ay_pizza_explain(const AyPizzaState *state, AyAnalysis *analysis);

typedef enum {
  AY_PIZZA_PICTURE_PATTERN = 1, /* the ladders, or odd and even */
  AY_PIZZA_PICTURE_BALANCE,     /* its subject is a ladder's index */
  AY_PIZZA_PICTURE_SHARES,      /* who gets which slice */
  AY_PIZZA_PICTURE_SLIDER,
} AyPizzaPicture;

/* The sums of a ladder's small and large slices. */
void ay_pizza_weigh(const AyPizzaState *state, AyPizzaLadder ladder, gint64 pans[2]);
/* The slices that are left, in the order of one best game. */
GArray *ay_pizza_best_order(const AyPizzaState *state);
