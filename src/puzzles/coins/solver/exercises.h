/* What the files of the coin page share. */
#pragma once

#include "core/position.h"

extern const AyPuzzle ay_coins_puzzle;

void ay_coins_exercise(int index, GRand *random, AyExercise *exercise);
