/* Random endings to practise on, of kinds whose tables are built in moments. */
#pragma once

#include "core/puzzle.h"

/* An AyGame's `practice`. */
char *ay_chess_practice(AyGrade grade, GRand *random);
