/* How long a job will still take, judged by how fast its progress has grown. */
#pragma once

#include <glib.h>

/* Starts as all zeros. Times are on the monotonic clock. */
typedef struct {
  gint64 since, now;
  double first, fraction; /* the progress at those times */
} AyForecast;

/* Progress that goes back is that of another task, and is judged afresh. */
void ay_forecast_note(AyForecast *self, double fraction, gint64 now);
/* What is being done, and the time left if that can be told yet. */
char *ay_forecast_tell(const AyForecast *self, const char *doing);
