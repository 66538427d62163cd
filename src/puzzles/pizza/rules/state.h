/* A pizza part-way through being eaten. Slices are counted from 0 here, and from 1
 * wherever people see them. */
#pragma once

#include "core/value.h"
#include "puzzles/pizza/rules/cutting.h"

typedef struct {
  AyPizzaCutting *cutting;
  gboolean round;
  int first, left; /* what remains is `left` slices, going on from `first` */
  int taken;       /* the slice that was taken last, or -1 */
  gint64 eaten[2]; /* by AySide */
} AyPizzaState;

/* The stages of the challenge, in the order of the parameter's choices. */
typedef enum {
  AY_PIZZA_CHALLENGE_OFF,
  AY_PIZZA_CHALLENGE_CUT,
  AY_PIZZA_CHALLENGE_PLAY
} AyPizzaChallenge;

static inline AySide ay_pizza_to_move(const AyPizzaState *state) {
  return (AySide)((state->cutting->count - state->left) % 2);
}

/* Whether any slice may be taken, as there is no gap and no end yet. */
static inline gboolean ay_pizza_is_whole(const AyPizzaState *state) {
  return state->round && state->left == state->cutting->count;
}

static inline int ay_pizza_last(const AyPizzaState *state) {
  return (state->first + state->left - 1) % state->cutting->count;
}

static inline gboolean ay_pizza_remains(const AyPizzaState *state, int slice) {
  return (slice - state->first + state->cutting->count) % state->cutting->count < state->left;
}

static inline gboolean ay_pizza_may_take(const AyPizzaState *state, int slice) {
  return state->left > 0 &&
         (ay_pizza_is_whole(state) || slice == state->first || slice == ay_pizza_last(state));
}

/* The state after a legal move. It borrows the cutting. */
static inline AyPizzaState ay_pizza_take(const AyPizzaState *state, int slice) {
  AyPizzaState next = *state;
  if (ay_pizza_is_whole(state) || slice == state->first)
    next.first = (slice + 1) % state->cutting->count;
  next.left--;
  next.taken = slice;
  next.eaten[ay_pizza_to_move(state)] += state->cutting->sizes[slice];
  return next;
}
