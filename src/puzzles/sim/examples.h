/* What the files of Sim's page share. */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"

typedef enum {
  AY_SIM_VIEW_GAME,
  AY_SIM_VIEW_PROOF
} AySimView;

/* The shortest game after which every free edge is doomed. */
#define AY_SIM_NINE_MOVES "AB BE AC CE AD DE AF EF AE"
/* A game in which both sides play best. Its last edge is still to be played. */
#define AY_SIM_PERFECT_GAME "AB BF BE BD DE AD AF EF CE AE CF BC DF AC"

extern const AyPuzzle ay_sim_puzzle;
extern const AyExperiment ay_sim_experiments[];

/* The canonical link to a game between two people, so that it stays as it is when opened. */
char *ay_sim_link(int points, const char *moves);
