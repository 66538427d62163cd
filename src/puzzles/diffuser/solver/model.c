#include "puzzles/diffuser/solver/model.h"

#include <math.h>

#define NEARLY_ZERO 1e-6 /* below this, a quotient of sines is replaced by its limit */

enum {
  DIRECTIONS = 37,
  BAND_FREQUENCIES = 48
};

static double complex turned(double angle) {
  return cos(angle) + (double complex)I * sin(angle);
}

void ay_echo_init(AyEcho *self, const AyPanel *panel, double hz) {
  const double radians_per_mm = 2 * G_PI * hz / (1000 * AY_SOUND_SPEED);
  const double delay_per_step = 2 * radians_per_mm * ay_panel_step_mm(panel);
  self->count = panel->count;
  self->periods = panel->periods;
  self->pitch = radians_per_mm * ay_panel_pitch_mm(panel);
  self->fin_share = panel->fin_mm / ay_panel_pitch_mm(panel);
  self->slant = sin(panel->incidence);
  for (int n = 0; n < panel->count; n++)
    self->wells[n] = turned(-delay_per_step * panel->steps[n]);
}

/* How much shorter the path by each well is than that by the one before, in radians of the tone. */
static double lead_of(const AyEcho *self, double direction) {
  return self->pitch * (sin(direction) + self->slant);
}

/* The mean of the arrows from all points of a level strip, at whose edge they are turned by `half`. */
static double spread(double half) {
  return fabs(half) < NEARLY_ZERO ? 1 : sin(half) / half;
}

/* The same for `count` equal arrows in a row, each turned by twice `half`: a geometric series. */
static double series(int count, double half) {
  return fabs(sin(half)) < NEARLY_ZERO ? cos(count * half) / cos(half)
                                       : sin(count * half) / (count * sin(half));
}

/* One period's arrows, by Horner's rule. Each well is `lead` radians nearer than the one before. */
static double complex add_arrows(const AyEcho *self, double lead) {
  const double complex turn = turned(lead);
  double complex sum = 0;
  for (int n = self->count - 1; n >= 0; n--)
    sum = sum * turn + self->wells[n];
  return sum;
}

double complex ay_echo_pressure(const AyEcho *self, double direction) {
  const double lead = lead_of(self, direction), half = lead / 2, period = half * self->count;
  const double open = 1 - self->fin_share;
  double complex one_period =
      add_arrows(self, lead) * turned(half - period) * (open * spread(open * half) / self->count);
  /* Half a fin lies on each side of a well, and its edge reflects at once. */
  if (self->fin_share > 0)
    one_period += (spread(half) - open * spread(open * half)) * series(self->count, half);
  return one_period * series(self->periods, period);
}

double complex ay_echo_arrow(const AyEcho *self, int well, double direction) {
  return self->wells[well] * turned(well * lead_of(self, direction));
}

double ay_echo_reach(const AyEcho *self, double direction) {
  return cabs(add_arrows(self, lead_of(self, direction)));
}

static double period_in_waves(const AyEcho *self) {
  return self->count * self->pitch / (2 * G_PI);
}

int ay_echo_first_lobe(const AyEcho *self) {
  return -(int)(period_in_waves(self) * (1 - self->slant) + 1e-9);
}

int ay_echo_last_lobe(const AyEcho *self) {
  return (int)(period_in_waves(self) * (1 + self->slant) + 1e-9);
}

double ay_echo_lobe_direction(const AyEcho *self, int lobe) {
  return asin(CLAMP(lobe / period_in_waves(self) - self->slant, -1, 1));
}

gboolean ay_echo_lobes_are_even(const AyEcho *self) {
  for (int lobe = ay_echo_first_lobe(self); lobe <= ay_echo_last_lobe(self); lobe++)
    if (fabs(ay_echo_reach(self, ay_echo_lobe_direction(self, lobe)) - sqrt(self->count)) > NEARLY_ZERO)
      return FALSE;
  return TRUE;
}

double ay_panel_diffusion(const AyPanel *panel, double hz) {
  AyEcho echo;
  double sum = 0, squares = 0;
  ay_echo_init(&echo, panel, hz);
  for (int i = 0; i < DIRECTIONS; i++) {
    const double complex pressure = ay_echo_pressure(&echo, G_PI * i / (DIRECTIONS - 1) - G_PI_2);
    const double energy = creal(pressure * conj(pressure));
    sum += energy;
    squares += energy * energy;
  }
  return squares > 0 ? CLAMP((sum * sum - squares) / ((DIRECTIONS - 1) * squares), 0, 1) : 0;
}

gboolean ay_panel_has_band(const AyPanel *panel) {
  return panel->design_hz < ay_panel_upper_hz(panel);
}

double ay_panel_band_diffusion(const AyPanel *panel) {
  const double ratio = ay_panel_upper_hz(panel) / panel->design_hz;
  double sum = 0;
  for (int i = 0; i < BAND_FREQUENCIES; i++)
    sum += ay_panel_diffusion(panel, panel->design_hz * pow(ratio, (i + 0.5) / BAND_FREQUENCIES));
  return sum / BAND_FREQUENCIES;
}

AyRecipe ay_panel_best_recipe(const AyPanel *panel, double hz) {
  AyRecipe best = AY_RECIPE_QUADRATIC;
  double highest = -1;
  for (AyRecipe recipe = 0; recipe < AY_RECIPE_CUSTOM; recipe++) {
    const AyPanel rival = ay_panel_with_recipe(panel, recipe);
    const double diffusion = ay_panel_diffusion(&rival, hz);
    if (diffusion > highest + 1e-9) {
      highest = diffusion;
      best = recipe;
    }
  }
  return best;
}
