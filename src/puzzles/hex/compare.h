/* Hex solved as a board, held against Hex solved as a formula in True or False. */
#pragma once

#include "puzzles/hex/rules/game.h"

typedef struct {
  int positions; /* that had a formula, and were solved both ways */
  int agreed;    /* of those, how many had the same value for every move */
} AyHexComparison;

/* Plays one random game, and compares its positions from move `first_ply` on. */
void ay_hex_compare_game(int size, int first_ply, GRand *random, const AyJob *job,
                         AyHexComparison *comparison);
