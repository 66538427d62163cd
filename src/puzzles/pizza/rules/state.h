/* The rules: a meal is a pizza part-way through being eaten. Slices are counted from 0 here, and from 1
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
} AyPizzaMeal;

/* The stages of the challenge, in the order of the parameter's choices. */
typedef enum {
  AY_PIZZA_CHALLENGE_OFF,
  AY_PIZZA_CHALLENGE_CUT,
  AY_PIZZA_CHALLENGE_PLAY
} AyPizzaChallenge;

static inline AySide ay_pizza_to_move(const AyPizzaMeal *meal) {
  return (AySide)((meal->cutting->count - meal->left) % 2);
}

/* Whether any slice may be taken, as there is no gap and no end yet. */
static inline gboolean ay_pizza_is_whole(const AyPizzaMeal *meal) {
  return meal->round && meal->left == meal->cutting->count;
}

static inline int ay_pizza_last(const AyPizzaMeal *meal) {
  return (meal->first + meal->left - 1) % meal->cutting->count;
}

static inline gboolean ay_pizza_remains(const AyPizzaMeal *meal, int slice) {
  return (slice - meal->first + meal->cutting->count) % meal->cutting->count < meal->left;
}

static inline gboolean ay_pizza_may_take(const AyPizzaMeal *meal, int slice) {
  return meal->left > 0 && (ay_pizza_is_whole(meal) || slice == meal->first || slice == ay_pizza_last(meal));
}

/* The meal after a legal move. It borrows the cutting. */
static inline AyPizzaMeal ay_pizza_take(const AyPizzaMeal *meal, int slice) {
  AyPizzaMeal next = *meal;
  if (ay_pizza_is_whole(meal) || slice == meal->first)
    next.first = (slice + 1) % meal->cutting->count;
  next.left--;
  next.taken = slice;
  next.eaten[ay_pizza_to_move(meal)] += meal->cutting->sizes[slice];
  return next;
}
