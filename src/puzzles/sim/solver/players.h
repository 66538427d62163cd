/* A published rule of thumb for Sim: play so as to leave few doomed edges. */
#pragma once

#include "puzzles/sim/rules/state.h"

typedef struct {
  int tolerated;       /* so many doomed edges count as none */
  gboolean lucky_ties; /* among equal edges Blue picks the best, not the worst */
} AySimThrift;

/* The safe edges that the rule allows the player to move. */
AySimEdges ay_sim_thrifty_edges(const AySimBoard *board, int tolerated);
/* Whether Blue wins on six points by the rule, whatever Red does. */
gboolean ay_sim_thrift_wins(AySimThrift rule);
