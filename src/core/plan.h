/* Plans, for games in which a player takes places, and an extra one never hurts.
 *
 * A plan is some links that share no place. A link has ways, and no place is in all of them. A way is a move
 * and a smaller plan. After a move in a link the prover plays a way that it has not touched, and that way's
 * plan takes the link's place. A bridge in Hex, and a pair of atoms, are the smallest links.
 *
 * A plan is a flat tree, which is named by its first node: a node is followed by its children. That first
 * node is a way, whose move is the prover's next one or AY_PLAN_NO_PLACE. */
#pragma once

#include "core/prover.h"

__extension__ typedef unsigned __int128 AyPlaces;

enum {
  AY_PLAN_NO_PLACE = -1,
  AY_PLAN_MAX_LINKS = 64
};

typedef struct {
  AyPlaces room;  /* all the places that it needs */
  int size;       /* of its subtree, in nodes */
  int place;      /* a way's move; AY_PLAN_NO_PLACE for a link */
  int goal;       /* what a link achieves, in the game's own terms */
  gboolean value; /* what a way's move sets its place to, where there is a choice */
} AyPlanNode;

static inline AyPlaces ay_place(int place) {
  return (AyPlaces)1 << place;
}
int ay_places_count(AyPlaces places);
/* The set must not be empty. */
int ay_places_first(AyPlaces places);

/* Runs a statement with `child` as each link of a way, or each way of a link. */
#define AY_PLAN_EACH(child, node)                                                                            \
  for (const AyPlanNode *child = (node) + 1; child < (node) + (node)->size; child += child->size)

static inline gboolean ay_plan_is_pair(const AyPlanNode *link) {
  return link->size == 3 && ay_places_count(link->room) == 2;
}
int ay_plan_count_children(const AyPlanNode *node);
/* All the ways of all its links. */
int ay_plan_count_ways(const AyPlanNode *plan);
/* The link that needs a place, or NULL. */
const AyPlanNode *ay_plan_link_at(const AyPlanNode *plan, int place);

/* How a game names places. */
typedef struct {
  char *(*move_text)(const AyPosition *position, const AyPlanNode *way);
  char *(*place_name)(const AyPosition *position, int place);
  int (*place_of)(const AyPosition *position, const char *move);
  char *(*tell_purpose)(const char *prover); /* what the patches are for */
  gboolean tells_rules;                      /* the AND and OR rules are spelt out even for mere pairs */
} AyPlanGame;

/* Lets a stand remember a plan, and on the prover's turn gives it the plan's move. */
void ay_plan_adopt(const AyPlanGame *game, const AyPosition *position, const AyPlanNode *plan,
                   AyStand *stand);
/* Carries on the plan that `before` remembers, if it has one. */
gboolean ay_plan_follow(const AyPlanGame *game, const AyPosition *position, const AyStand *before,
                        AyStand *stand);
/* Moves that are answered in the same way are alike, and so are the two of a pair. */
void ay_plan_list_cases(const AyPlanGame *game, const AyPosition *position, AyStand *stand);
void ay_plan_add_members(const AyPlanGame *game, const AyPosition *position, const AyStand *stand,
                         AyFacts *members);
