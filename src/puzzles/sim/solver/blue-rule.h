/* Wrzos-Kaminska's rule, by which Blue wins on six points (arXiv 2001.04024). */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"
#include "puzzles/sim/solver/reason.h"

typedef struct {
  guint points;       /* as bits: a smallest set with all coloured edges and a safe one for Blue */
  AySimEdges kept[3]; /* Blue's safe edges there; then after each of the two counts */
  int counts[2][AY_SIM_MAX_EDGES]; /* by side: in how many of its largest safe sets each edge lies */
} AySimBlueRule;

/* Blue is to move. It keeps no edge if Blue has no safe one. Points without an edge are all alike, so the
 * first smallest set stands for all. */
AySimBlueRule ay_sim_blue_rule(const AySimBoard *board);
/* Adds the rule's steps where it wins. */
void ay_sim_explain_blue_rule(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
