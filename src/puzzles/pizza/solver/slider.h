/* One pizza with its smallest slices grown and shrunk, to see when the cutter wins. */
#pragma once

#include "puzzles/pizza/rules/cutting.h"

/* The slider takes the smallest slices from nothing up to the next size, in so many notches. */
enum {
  AY_PIZZA_NOTCHES = 20
};
/* The cutting at a notch. It needs slices of two sizes. */
AyPizzaCutting *ay_pizza_recut(const AyPizzaCutting *cutting, int notch);
/* The notch that is nearest to the cutting as it is. */
int ay_pizza_own_notch(const AyPizzaCutting *cutting);
/* The cutter's part of a whole round pizza with best play, from 0 to 1. */
double ay_pizza_cutter_share(const AyPizzaCutting *cutting);
