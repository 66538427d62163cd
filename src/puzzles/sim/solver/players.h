/* A published rule of thumb for Sim: play so as to leave few doomed edges. */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"

typedef struct {
  int tolerated;       /* so many doomed edges count as none */
  gboolean lucky_ties; /* among equal edges Blue picks the best, not the worst */
} AySimRuleOfThumb;

/* Whether Blue wins on six points by the rule, whatever Red does. */
gboolean ay_sim_rule_wins(AySimRuleOfThumb rule);
int ay_sim_pick_edge(AySimEdges edges, GRand *random);
char *ay_sim_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark);
