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
/* Whether Blue wins by keeping to it from here, whatever Red does and however ties are broken. It is proved
 * for the empty board, but fails in many positions that Blue could win. FALSE if the job stops. */
gboolean ay_sim_blue_rule_wins(const AySimBoard *board, const AyJob *job);
/* Adds the rule's steps where it wins. */
void ay_sim_explain_blue_rule(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
