/* Sim positions in sentences. */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"

char *ay_sim_describe(const AyPosition *position);
/* Why a finished game is over. */
char *ay_sim_tell_ending(const AyPosition *position);
/* The figures of "Why it works". */
void ay_sim_add_counts(const AySimBoard *board, AyAnalysis *analysis);
/* "edge A to B, free", or with its colour. */
char *ay_sim_speak_edge(const AySimBoard *board, int edge);
