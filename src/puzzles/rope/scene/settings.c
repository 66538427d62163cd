#include "puzzles/rope/scene/settings.h"

#include <math.h>

#define STEPS_PER_DECADE 10.0

char *ay_rope_set(const AyRopeState *state, const char *key, const char *value) {
  return g_strdup_printf(state->asking ? "%s=%s" : "%s=%s&%s=skip", key, value, state->guess_key);
}

char *ay_rope_set_extra(const AyRopeState *state, double extra) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(digits, sizeof digits, "%.2g",
                  extra < 0.9 * AY_ROPE_LEAST_EXTRA ? 0 : MIN(extra, AY_ROPE_MAX_SHOWN_EXTRA));
  return ay_rope_set(state, "extra", digits);
}

double ay_rope_nudged_extra(const AyRopeState *state, int way) {
  const double step = round(STEPS_PER_DECADE * log10(MAX(state->extra, 0.8 * AY_ROPE_LEAST_EXTRA))) + way;
  return pow(10, step / STEPS_PER_DECADE);
}
