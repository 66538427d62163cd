/* The lengths that the page tells. */
#pragma once

#include "core/position.h"

void ay_rope_figures(const AyPosition *position, AyFacts *facts);
