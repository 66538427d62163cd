#include "puzzles/diffuser/solver/squares.h"

#include "puzzles/diffuser/solver/model.h"

#include <math.h>

#define IN_TUNE 1e-12 /* what the rounding of a typed frequency may leave, as a share of it */

static int modulo(int number, int prime) {
  return (number % prime + prime) % prime;
}

gboolean ay_panel_is_of_squares(const AyPanel *panel) {
  for (int n = 0; n < panel->count; n++)
    if (panel->steps[n] != n * n % panel->prime)
      return FALSE;
  return panel->count == panel->prime;
}

/* At a multiple of the prime, the panel acts flat. */
static gboolean shows_at(const AyPanel *panel, int multiple) {
  AyEcho echo;
  ay_echo_init(&echo, panel, multiple * panel->design_hz);
  return multiple % panel->prime != 0 && ay_echo_count_lobes(&echo) > 1;
}

double ay_squares_lowest_tone(const AyPanel *panel) {
  for (int multiple = 1; multiple * panel->design_hz <= AY_DIFFUSER_MAX_HZ; multiple++)
    if (shows_at(panel, multiple))
      return multiple * panel->design_hz;
  return 0;
}

static int nearest_lobe(const AyEcho *echo, double direction) {
  int nearest = 0;
  double least = G_PI * 2;
  /* From the right, which wins a tie. */
  for (int lobe = ay_echo_last_lobe(echo); lobe >= ay_echo_first_lobe(echo); lobe--) {
    const double distance = fabs(ay_echo_lobe_direction(echo, lobe) - direction);
    if (lobe % echo->count != 0 && distance < least) {
      least = distance;
      nearest = lobe;
    }
  }
  return nearest;
}

gboolean ay_squares_find(const AyDiffuserState *state, AySquares *self) {
  const AyPanel *panel = &state->panel;
  const int prime = panel->prime, multiple = (int)lround(state->hz / panel->design_hz);
  if (!ay_panel_is_of_squares(panel) || fabs(multiple * panel->design_hz / state->hz - 1) > IN_TUNE ||
      !shows_at(panel, multiple))
    return FALSE;
  AyEcho echo;
  ay_echo_init(&echo, panel, state->hz);
  *self = (AySquares){prime, multiple, nearest_lobe(&echo, state->direction)};
  self->direction = ay_echo_lobe_direction(&echo, self->lobe);
  self->mirror_direction = ay_echo_lobe_direction(&echo, 0);
  /* To the right each well is nearer than the one before, so its echo is earlier. */
  self->ramp = modulo(-self->lobe + prime / 2, prime) - prime / 2;
  /* k(n + j)² = kn² + 2kjn + kj². As the prime is odd and does not divide k, some j makes 2kj the ramp. */
  while (modulo(2 * multiple * self->shift - self->ramp, prime) != 0)
    self->shift++;
  self->turn = ay_squares_own_clicks(self, self->shift);
  return TRUE;
}

double ay_squares_next_direction(const AySquares *self, const AyDiffuserState *state, int way) {
  AyEcho echo;
  ay_echo_init(&echo, &state->panel, state->hz);
  const int first = ay_echo_first_lobe(&echo);
  int lobe = self->lobe;
  do
    lobe = first + modulo(lobe + way - first, ay_echo_count_lobes(&echo));
  while (lobe % self->prime == 0);
  return ay_echo_lobe_direction(&echo, lobe);
}

int ay_squares_own_clicks(const AySquares *self, int well) {
  return self->multiple * (well * well % self->prime) % self->prime;
}

int ay_squares_lobe_clicks(const AySquares *self, int well) {
  return modulo(ay_squares_own_clicks(self, well) + self->ramp * well, self->prime);
}

char *ay_squares_times(const AySquares *self, const char *term) {
  return self->multiple == 1 ? g_strdup(term) : g_strdup_printf("%d\u00A0×\u00A0%s", self->multiple, term);
}
