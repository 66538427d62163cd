/* The named positions of the chess page. */
#pragma once

#include "core/puzzle.h"

extern const AyExample ay_chess_examples[];
