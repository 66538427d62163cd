/* Why the laws hold, one at a time, and why turning drifts. */
#pragma once

#include "core/position.h"

typedef enum {
  AY_ANGLES_PICTURE_SPREAD = 1,
  AY_ANGLES_PICTURE_LAW, /* its subject is an AyLaw */
  AY_ANGLES_PICTURE_WRAP,
} AyAnglesPicture;

void ay_angles_explain(const AyPosition *position, AyAnalysis *analysis);
