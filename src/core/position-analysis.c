/* Apart from position.c, since the plain solver plays positions. */
#include "core/plain-solver.h"

AyAnalysis *ay_position_analyse(const AyPosition *self, AyShow wanted, const AyJob *job, GError **error) {
  g_autoptr(AyAnalysis) analysis = ay_analysis_new();
  if (self->puzzle->figures)
    self->puzzle->figures(self, analysis->facts);
  if (self->puzzle->explain && wanted & AY_SHOW_WHY)
    self->puzzle->explain(self, analysis);
  if (self->puzzle->game && !ay_position_is_over(self, &analysis->value)) {
    if (!self->puzzle->game->analyse)
      ay_plain_solve(self, self->puzzle->game->identify, job, analysis);
    else if (!self->puzzle->game->analyse(self, wanted, job, analysis, error))
      return NULL;
    ay_analysis_conclude(analysis);
  }
  return g_steal_pointer(&analysis);
}
