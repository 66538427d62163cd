/* A speaker cable of round copper strands in parallel. Only the skin effect within each strand is
 * modelled: the strands do not feel each other's fields, and the cable has no capacitance. */
#pragma once

#include <complex.h>
#include <stdbool.h>

#define AY_COPPER_RESISTIVITY 1.68e-8 /* ohm metres, at 20 °C */

typedef struct {
  int strands;
  double ratio;  /* of each strand's diameter to that of the one before */
  double area;   /* of all strands, in square metres */
  double length; /* of the way out and the way back together, in metres */
  double load;   /* the speaker, in ohms */
} AyCable;

#define AY_AUDIBLE_DECIBELS 0.1 /* a generous guess at the least change of level that anyone hears */

/* Five strands of 2.5 mm² together, which run 3 m to an 8 Ω speaker and back: equal, or in the golden ratio.
 */
AyCable ay_cable_of_five(bool golden);

/* The depth in copper at which a current has fallen to 1/e, in metres. */
double ay_skin_depth(double hz);
/* The internal impedance of one metre of wire, in ohms. */
double complex ay_wire_impedance(double radius, double hz);
/* The level at the speaker against that at the amplifier, in decibels. */
double ay_cable_level(const AyCable *self, double hz);
