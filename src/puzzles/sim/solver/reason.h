/* Sim's proofs in sentences. */
#pragma once

#include "core/prover.h"

typedef enum {
  AY_SIM_PICTURE_DOUBTERS_EDGES = 1,
  AY_SIM_PICTURE_RESERVE,
  AY_SIM_PICTURE_DOOMED, /* the edge that is its subject */
  AY_SIM_PICTURE_FORCED, /* its subject is an AySimStep */
  /* Those of the count that forces two triangles. */
  AY_SIM_PICTURE_MIXED_TRIANGLE,
  AY_SIM_PICTURE_CORNERS,
  AY_SIM_PICTURE_ALL_TRIANGLES,
  /* Those of Blue's rule. */
  AY_SIM_PICTURE_POINTS,
  AY_SIM_PICTURE_BLUE_COUNTS,
  AY_SIM_PICTURE_RED_COUNTS,
  AY_SIM_PICTURE_CHOICE
} AySimPicture;

/* These are an AyProver's. */
void ay_sim_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);
char *ay_sim_tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis);
void ay_sim_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
