/* How a panel scatters a tone: Fraunhofer's far field, in which each well sends the
 * tone back late by the trip to its floor. Directions are radians from straight out, positive to the right.
 */
#pragma once

#include "puzzles/diffuser/rules/panel.h"

#include <complex.h>

/* A panel's reply to one frequency. */
typedef struct {
  int count, periods;
  double pitch;     /* from well to well, in radians of the tone */
  double fin_share; /* of the pitch */
  double slant;     /* the sine of the direction from which the tone comes */
  double complex wells[AY_DIFFUSER_MAX_WELLS];
} AyEcho;

void ay_echo_init(AyEcho *self, const AyPanel *panel, double hz);
/* The pressure far away, with its phase at the panel's centre. A flat panel gives 1 straight out. */
double complex ay_echo_pressure(const AyEcho *self, double direction);
/* One well's share of that, as an arrow of length 1. */
double complex ay_echo_arrow(const AyEcho *self, int well, double direction);
/* The length of one period's arrows, added head to tail. */
double ay_echo_reach(const AyEcho *self, double direction);
/* Lobes are the directions in which all periods agree. Lobe 0 is a mirror's. */
int ay_echo_first_lobe(const AyEcho *self);
int ay_echo_last_lobe(const AyEcho *self);
static inline int ay_echo_count_lobes(const AyEcho *self) {
  return ay_echo_last_lobe(self) - ay_echo_first_lobe(self) + 1;
}
double ay_echo_lobe_direction(const AyEcho *self, int lobe);
/* Whether the arrows reach the root of their number in every lobe. */
gboolean ay_echo_lobes_are_even(const AyEcho *self);

/* The diffusion coefficient over 37 directions: 0 if one gets all the energy, 1 if all get the same. */
double ay_panel_diffusion(const AyPanel *panel, double hz);
/* Whether the design frequency is below the model's limit, so that there is a band between them. */
gboolean ay_panel_has_band(const AyPanel *panel);
/* The mean coefficient over that band, at frequencies spaced evenly in pitch. */
double ay_panel_band_diffusion(const AyPanel *panel);
/* The computed recipe with the highest coefficient. */
AyRecipe ay_panel_best_recipe(const AyPanel *panel, double hz);
