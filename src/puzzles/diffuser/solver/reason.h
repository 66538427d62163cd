/* Why a panel scatters a tone as it does, in steps. */
#pragma once

#include "core/position.h"

/* All of them are the view of the arrows. */
typedef enum {
  AY_DIFFUSER_PICTURE_ARROWS = 1,
  AY_DIFFUSER_PICTURE_WALK,
  AY_DIFFUSER_PICTURE_LOBES
} AyDiffuserPicture;

void ay_diffuser_explain(const AyPosition *position, AyAnalysis *analysis);
