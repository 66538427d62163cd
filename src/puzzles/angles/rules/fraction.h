/* Exact fractions that are never negative, always in lowest terms. Overflow is a programming error. */
#pragma once

#include <glib.h>

typedef unsigned __int128 AyWide;

typedef struct {
  AyWide top;
  AyWide bottom; /* 0 if the fraction is undefined, and then so is all that is made from it */
} AyFraction;

AyFraction ay_fraction(AyWide top, AyWide bottom);
AyFraction ay_fraction_add(AyFraction a, AyFraction b);
AyFraction ay_fraction_multiply(AyFraction a, AyFraction b);
/* Whether both are defined, and the same. */
gboolean ay_fraction_equal(AyFraction a, AyFraction b);
/* "25" or "9/25"; NULL if it is undefined. */
char *ay_fraction_text(AyFraction self);
