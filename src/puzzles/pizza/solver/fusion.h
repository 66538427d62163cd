/* The slices that are left of a row, fused into groups as values.c explains. */
#pragma once

#include "puzzles/pizza/rules/state.h"

typedef struct {
  int first, count; /* `first` counts along the row from 0 */
  gint64 worth;     /* how much more of it its opener gets than the other player */
} AyPizzaGroup;

typedef struct {
  GArray *groups; /* of AyPizzaGroup */
  int fusions;    /* that have been made */
  int next;       /* the index of the first of the three groups that fuse next, or -1 if none do */
} AyPizzaFusion;

/* After so many fusions at most. The pizza is not whole. */
AyPizzaFusion ay_pizza_fuse(const AyPizzaState *state, int most);
void ay_pizza_fusion_clear(AyPizzaFusion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyPizzaFusion, ay_pizza_fusion_clear)

static inline const AyPizzaGroup *ay_pizza_group(const AyPizzaFusion *self, int index) {
  return &g_array_index(self->groups, AyPizzaGroup, index);
}

/* The slice at a place along the row. */
static inline int ay_pizza_slice_at(const AyPizzaState *state, int place) {
  return (state->first + place) % state->cutting->count;
}

/* For each group, the turn from 0 on which it is taken if both players always take the larger end. */
int *ay_pizza_fusion_turns(const AyPizzaFusion *self);
/* The slice at the end whose group is worth more. */
int ay_pizza_larger_end(const AyPizzaState *state);
