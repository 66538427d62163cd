/* Why a panel scatters a tone as it does, in steps. */
#pragma once

#include "core/position.h"

typedef enum {
  /* The view of the arrows. */
  AY_DIFFUSER_PICTURE_ARROWS = 1,
  AY_DIFFUSER_PICTURE_WALK,
  AY_DIFFUSER_PICTURE_LOBES,
  /* Two lobes as rows of dials. */
  AY_DIFFUSER_PICTURE_SQUARES,
  AY_DIFFUSER_PICTURE_RAMP,
  AY_DIFFUSER_PICTURE_TURNED,
  AY_DIFFUSER_PICTURE_SLID,
  /* The square that explains them. */
  AY_DIFFUSER_PICTURE_COMPLETED
} AyDiffuserPicture;

void ay_diffuser_explain(const AyPosition *position, AyAnalysis *analysis);
