/* Wrzos-Kaminska's rule, by which Blue wins on six points (arXiv 2001.04024). */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"

/* The pictures of its steps. Their subject is 0, or 1 more than the edge that Red is supposed to take first.
 */
typedef enum {
  AY_SIM_PICTURE_POINTS = 1,
  AY_SIM_PICTURE_BLUE_COUNTS,
  AY_SIM_PICTURE_RED_COUNTS,
  AY_SIM_PICTURE_CHOICE
} AySimPicture;

typedef struct {
  guint points;       /* as bits: a smallest set with all coloured edges and a safe one for Blue */
  AySimEdges kept[3]; /* Blue's safe edges there; then after each of the two counts */
  int counts[2][AY_SIM_MAX_EDGES]; /* by side: in how many of its largest safe sets each edge lies */
} AySimBlueRule;

/* Blue is to move. It keeps no edge if Blue has no safe one. Points without an edge are all alike, so the
 * first smallest set stands for all. */
AySimBlueRule ay_sim_blue_rule(const AySimBoard *board);
/* Adds the rule's steps, if Blue wins and the rule finds a way. */
gboolean ay_sim_explain_blue_rule(const AyPosition *position, AyAnalysis *analysis);
