#include "puzzles/diffuser/solver/cable.h"

#include <glib.h>
#include <math.h>

#define PERMEABILITY (4e-7 * G_PI)

enum {
  SPARE_TERMS = 40
};

double ay_skin_depth(double hz) {
  return sqrt(AY_COPPER_RESISTIVITY / (G_PI * hz * PERMEABILITY));
}

/* The Bessel quotient J₀(x)/J₁(x), as a continued fraction. It converges once the order is past |x|. */
static double complex bessel_quotient(double complex x) {
  double complex inverse = 0;
  for (int order = (int)cabs(x) + SPARE_TERMS; order > 1; order--)
    inverse = 1 / (2 * order / x - inverse);
  return 2 / x - inverse;
}

double complex ay_wire_impedance(double radius, double hz) {
  const double complex x = (1 - (double complex)I) * radius / ay_skin_depth(hz);
  return AY_COPPER_RESISTIVITY / (G_PI * radius * radius) * x / 2 * bessel_quotient(x);
}

double ay_cable_level(const AyCable *self, double hz) {
  double relative_area = 0;
  for (int i = 0; i < self->strands; i++)
    relative_area += pow(self->ratio, 2 * i);
  const double first_radius = sqrt(self->area / (G_PI * relative_area));
  double complex admittance = 0;
  for (int i = 0; i < self->strands; i++)
    admittance += 1 / ay_wire_impedance(first_radius * pow(self->ratio, i), hz);
  return 20 * log10(cabs(self->load / (self->load + self->length / admittance)));
}

AyCable ay_cable_of_five(bool golden) {
  return (AyCable){
      .strands = 5, .ratio = golden ? (1 + sqrt(5)) / 2 : 1, .area = 2.5e-6, .length = 6, .load = 8};
}
