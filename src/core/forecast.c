#include "core/forecast.h"

#include "core/text.h"

#include <math.h>

enum {
  MINUTE = 60,
  SECONDS_TOLD_AS_SUCH = 90,
  SECONDS_TOLD_SINGLY = 15, /* more go in steps of five, so that the figure holds still */
  SECONDS_STEP = 5
};
#define LEAST_SECONDS 1.0
#define LEAST_GAIN 0.02

void ay_forecast_note(AyForecast *self, double fraction, gint64 now) {
  if (!self->since || fraction < self->fraction || self->first < 0)
    *self = (AyForecast){.since = now, .first = fraction};
  self->now = now;
  self->fraction = fraction;
}

char *ay_forecast_tell(const AyForecast *self, const char *doing) {
  const double spent = (double)(self->now - self->since) / G_USEC_PER_SEC,
               gain = self->fraction - self->first;
  if (spent < LEAST_SECONDS || gain < LEAST_GAIN)
    return g_strdup(doing);
  const double left = spent * (1 - self->fraction) / gain;
  const int step = left > SECONDS_TOLD_SINGLY ? SECONDS_STEP : 1,
            seconds = step * (int)MAX(1, ceil(left / step));
  const int minutes = (int)round(left / MINUTE);
  /* Translators: %s says what is being done, such as "Solving…". */
  if (seconds <= SECONDS_TOLD_AS_SUCH)
    return g_strdup_printf(ngettext("%s (about %d second left)", "%s (about %d seconds left)", seconds),
                           doing, seconds);
  return g_strdup_printf(ngettext("%s (about %d minute left)", "%s (about %d minutes left)", minutes), doing,
                         minutes);
}
