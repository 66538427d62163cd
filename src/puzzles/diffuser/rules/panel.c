#include "puzzles/diffuser/rules/panel.h"

#include <math.h>

#define GOLDEN_RATIO 1.6180339887498948482

gboolean ay_is_odd_prime(int number) {
  if (number < 3 || number % 2 == 0)
    return FALSE;
  for (int divisor = 3; divisor * divisor <= number; divisor += 2)
    if (number % divisor == 0)
      return FALSE;
  return TRUE;
}

static int least_primitive_root(int prime) {
  for (int root = 2;; root++) {
    int order = 1;
    for (int power = root; power != 1; power = power * root % prime)
      order++;
    if (order == prime - 1)
      return root;
  }
}

AyPanel ay_panel_with_recipe(const AyPanel *self, AyRecipe recipe) {
  const int prime = self->prime;
  AyPanel panel = *self;
  panel.recipe = recipe;
  panel.count = recipe == AY_RECIPE_PRIMITIVE ? prime - 1 : prime;
  switch (recipe) {
  case AY_RECIPE_QUADRATIC:
    for (int n = 0; n < panel.count; n++)
      panel.steps[n] = n * n % prime;
    break;
  case AY_RECIPE_PRIMITIVE:
    for (int n = 0, root = least_primitive_root(prime), power = root; n < panel.count; n++) {
      panel.steps[n] = power;
      power = power * root % prime;
    }
    break;
  case AY_RECIPE_GOLDEN:
    for (int n = 0; n < panel.count; n++)
      panel.steps[n] = prime * fmod(n * GOLDEN_RATIO, 1);
    break;
  case AY_RECIPE_RANDOM: {
    g_autoptr(GRand) random = g_rand_new_with_seed(self->seed);
    for (int n = 0; n < panel.count; n++)
      panel.steps[n] = g_rand_int_range(random, 0, prime);
    break;
  }
  case AY_RECIPE_FLAT:
    return ay_panel_flattened(&panel);
  case AY_RECIPE_CUSTOM:
    g_assert_not_reached();
  }
  return panel;
}

AyPanel ay_panel_flattened(const AyPanel *self) {
  AyPanel panel = *self;
  panel.recipe = AY_RECIPE_FLAT;
  memset(panel.steps, 0, sizeof panel.steps);
  return panel;
}

double ay_panel_pitch_mm(const AyPanel *self) {
  return self->width_mm + self->fin_mm;
}

double ay_panel_step_mm(const AyPanel *self) {
  return 1000 * AY_SOUND_SPEED / (2 * self->prime * self->design_hz);
}

double ay_panel_deepest_step(const AyPanel *self) {
  double deepest = 0;
  for (int n = 0; n < self->count; n++)
    deepest = MAX(deepest, self->steps[n]);
  return deepest;
}

double ay_panel_upper_hz(const AyPanel *self) {
  return 1000 * AY_SOUND_SPEED / (2 * self->width_mm);
}

double ay_panel_plate_hz(const AyPanel *self) {
  for (int n = 0; n < self->count; n++)
    if (self->steps[n] != floor(self->steps[n]))
      return 0;
  return self->prime * self->design_hz;
}
