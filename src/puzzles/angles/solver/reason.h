/* The sentences for the proof of the chosen law, and for why turning drifts and close arrows blur. */
#pragma once

#include "core/position.h"

void ay_angles_explain(const AyPosition *position, AyAnalysis *analysis);
