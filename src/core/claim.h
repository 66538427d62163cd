/* A published claim, and the computation that checks it. */
#pragma once

#include "core/job.h"

typedef enum {
  AY_VERDICT_UNKNOWN,
  AY_VERDICT_HOLDS,
  AY_VERDICT_WRONG,
  AY_VERDICT_NEEDS_CARE
} AyVerdict;

typedef struct {
  AyVerdict verdict; /* decided by what was computed */
  char *found;       /* translated sentences with the figures, and the cases that were searched */
  char *link;        /* opens the evidence, or NULL */
} AyFinding;

typedef struct {
  const char *id;    /* NULL ends a table */
  const char *claim; /* marked with N_() */
  /* Runs on a worker thread. If the job stops, the finding is thrown away. */
  void (*check)(const AyJob *job, AyFinding *finding);
} AyClaim;
