#include "puzzles/chess/solver/tables/pace.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONG_COST = 12,
  TRUSTED_COST = 8, /* after so much, this computer's own speed counts for as much as the expected one */
  MINUTE = 60,
  SECONDS_STEP = 10
};

gboolean ay_pace_is_long(double cost) {
  return cost > LONG_COST;
}

static char *tell_time_left(double seconds) {
  if (seconds > MINUTE - SECONDS_STEP) {
    const int minutes = (int)MAX(1, round(seconds / MINUTE));
    return g_strdup_printf(ngettext("Working backwards from checkmate: about %d minute left",
                                    "Working backwards from checkmate: about %d minutes left", minutes),
                           minutes);
  }
  /* Translators: the number is a multiple of ten. */
  return g_strdup_printf(_("Working backwards from checkmate: about %d seconds left"),
                         SECONDS_STEP * (int)MAX(1, ceil(seconds / SECONDS_STEP)));
}

void ay_pace_report(AyPace *self, double more, const AyJob *job) {
  const double total = self->done + self->left;
  const double seconds_per_cost =
      (self->seconds + (double)TRUSTED_COST / ay_worker_count()) / (self->done + TRUSTED_COST);
  g_autofree char *doing = ay_pace_is_long(total) ? tell_time_left((self->left - more) * seconds_per_cost)
                                                  : g_strdup(_("Working backwards from checkmate"));
  self->fraction = MAX(self->fraction, (self->done + more) / total);
  ay_job_progress(job, self->fraction, doing);
}
