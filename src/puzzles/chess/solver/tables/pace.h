/* How far a build has come, and how long the rest will take. */
#pragma once

#include "core/job.h"

/* Costs are those of ay_stage_cost(). */
typedef struct {
  double seconds; /* spent on the stages that are done */
  double done, left;
  double fraction; /* the most reported, so that it never goes back */
} AyPace;

/* Whether work of that cost is worth a warning, and a quicker answer first. */
gboolean ay_pace_is_long(double cost);
/* Reports to the job, when so much more than `done` has been got through. */
void ay_pace_report(AyPace *self, double more, const AyJob *job);
