/* Races the two routes of turning on this computer. */
#pragma once

#include "core/experiment.h"
#include "puzzles/angles/rules/turning.h"

enum {
  AY_TIMED_POINTS = 2000
};

typedef struct {
  double nanoseconds[AY_ROUTE_COUNT]; /* for one point, in the fastest round */
  double exact[AY_ROUTE_COUNT];       /* the share of points that landed on the nearest possible place */
} AyRace;

extern const AyExperiment ay_angles_experiments[];

/* Each route runs for about `seconds`, on the same seeded points. */
AyRace ay_race_routes(AyRotation rotation, AyPrecision precision, double seconds, const AyJob *job);
