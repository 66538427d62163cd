/* Builds a plan from what a game's solver knows. The game splits an aim into links, which is the AND rule.
 * Ways are gathered here until no move spoils them all, which is the OR rule. */
#pragma once

#include "core/plan.h"

/* Something for the prover to achieve, who has `own` and may use `room`. */
typedef struct {
  AyPlaces own, room;
  int goal;
} AyPlanAim;

typedef struct {
  /* For an aim that can be achieved with the doubter to move: fills in aims that share no room and achieve it
   * together, and returns how many. Any of two places is a pair. It gives 0 if the aim is achieved already.
   */
  int (*split)(gpointer game, AyPlanAim aim, AyPlanAim links[AY_PLAN_MAX_LINKS]);
  /* A move that achieves the aim, or AY_PLAN_NO_PLACE if none is found. It may narrow the room. */
  int (*choose)(gpointer game, AyPlanAim *aim);
  gpointer game;
  int most_ways; /* that are tried */
  const AyJob *job;
} AyPlanSearch;

/* NULL if none is found within the limit. Free it with g_free(). */
AyPlanNode *ay_plan_search(AyPlanSearch search, AyPlanAim aim, gboolean is_provers_turn);
