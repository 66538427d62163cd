/* What the picker, A, can be sure of on a whole round pizza if she mostly takes the neighbour of the slice
 * that B has just taken. To take the other end instead is a jump (Cibulka and others, arXiv 0812.4322). */
#pragma once

#include "core/job.h"
#include "puzzles/pizza/rules/cutting.h"

enum {
  AY_PIZZA_JUMP_COUNTS = 3 /* 0, 1 and 2 */
};

/* An analysis's detail. */
typedef struct {
  gint64 shares[AY_PIZZA_JUMP_COUNTS]; /* with at most so many jumps */
} AyPizzaJumps;

/* FALSE if the job stops. */
gboolean ay_pizza_find_jumps(const AyPizzaCutting *cutting, const AyJob *job, AyPizzaJumps *jumps);

/* On the circle of every second slice of an odd pizza, the slice at place i is 2i. Without a jump A eats one
 * half of that circle: she chooses a slice of it, and B the half. Both are given as places. */
typedef struct {
  int opening, first, count;
  gint64 share;
} AyPizzaHalf;

AyPizzaHalf ay_pizza_half_without_jumps(const AyPizzaCutting *cutting);
