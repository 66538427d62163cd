/* Random positions to practise on. */
#pragma once

#include "puzzles/hex/rules/game.h"

/* NULL if this try gave no good exercise, one in which at most two moves win. */
char *ay_hex_practice(AyGrade grade, GRand *random);
