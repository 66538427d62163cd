#include "core/plan.h"

int ay_places_count(AyPlaces places) {
  return __builtin_popcountll((guint64)places) + __builtin_popcountll((guint64)(places >> 64));
}

int ay_places_first(AyPlaces places) {
  return (guint64)places ? __builtin_ctzll((guint64)places) : 64 + __builtin_ctzll((guint64)(places >> 64));
}

int ay_plan_count_children(const AyPlanNode *node) {
  int count = 0;
  AY_PLAN_EACH (child, node)
    count++;
  return count;
}

int ay_plan_count_ways(const AyPlanNode *plan) {
  int count = 0;
  for (int i = 1; i < plan->size; i++)
    count += plan[i].place != AY_PLAN_NO_PLACE;
  return count;
}

const AyPlanNode *ay_plan_link_at(const AyPlanNode *plan, int place) {
  AY_PLAN_EACH (link, plan)
    if (link->room & ay_place(place))
      return link;
  return NULL;
}

/* The way that answers the doubter's move. After a move outside the plan, the prover gets on with it. */
static const AyPlanNode *find_answer(const AyPlanNode *plan, int place) {
  g_assert(plan->size > 1);
  const AyPlanNode *link = ay_plan_link_at(plan, place);
  const AyPlanNode *plainest = NULL;
  if (!link) {
    link = plan + 1;
    AY_PLAN_EACH (other, plan)
      link = other->size > link->size ? other : link;
  }
  AY_PLAN_EACH (way, link)
    if (!(way->room & ay_place(place)) && (!plainest || way->size < plainest->size))
      plainest = way;
  g_assert(plainest);
  return plainest;
}

void ay_plan_adopt(const AyPlanGame *game, const AyPosition *position, const AyPlanNode *plan,
                   AyStand *stand) {
  ay_stand_remember(stand, plan, plan->size * sizeof *plan);
  /* The plan is that of the position after the prover's move, which is the one case here. */
  stand->idea = plan->place == AY_PLAN_NO_PLACE ? AY_IDEA_PLAN : AY_IDEA_CASES;
  if (plan->place != AY_PLAN_NO_PLACE)
    stand->move = game->move_text(position, plan);
}

/* The plan whose first node has the way's move, and in which the way's links take the place of its own. */
static GArray *take_way(const AyPlanNode *plan, const AyPlanNode *way) {
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(AyPlanNode));
  AyPlaces room = way->room;
  g_array_append_vals(nodes, way, 1);
  AY_PLAN_EACH (link, plan) {
    if (link < way && way < link + link->size) {
      g_array_append_vals(nodes, way + 1, way->size - 1);
    } else {
      g_array_append_vals(nodes, link, link->size);
      room |= link->room;
    }
  }
  g_array_index(nodes, AyPlanNode, 0).size = (int)nodes->len;
  g_array_index(nodes, AyPlanNode, 0).room = room;
  return nodes;
}

gboolean ay_plan_follow(const AyPlanGame *game, const AyPosition *position, const AyStand *before,
                        AyStand *stand) {
  const AyPlanNode *plan = ay_stand_recall(before);
  if (!plan)
    return FALSE;
  if (plan->place == AY_PLAN_NO_PLACE) {
    g_autoptr(GArray) nodes = take_way(plan, find_answer(plan, game->place_of(position, position->move)));
    ay_plan_adopt(game, position, &g_array_index(nodes, AyPlanNode, 0), stand);
    return TRUE;
  }
  g_autofree AyPlanNode *rest = g_memdup2(plan, plan->size * sizeof *plan);
  rest->room &= ~ay_place(plan->place);
  rest->place = AY_PLAN_NO_PLACE;
  ay_plan_adopt(game, position, rest, stand);
  return TRUE;
}

void ay_plan_list_cases(const AyPlanGame *game, const AyPosition *position, AyStand *stand) {
  const AyPlanNode *plan = ay_stand_recall(stand);
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    const int place = game->place_of(position, moves->pdata[i]);
    const AyPlanNode *link = ay_plan_link_at(plan, place);
    int group = G_MAXINT;
    if (link)
      group =
          ay_plan_is_pair(link) ? plan->size + (int)(link - plan) : (int)(find_answer(plan, place) - plan);
    ay_stand_add_case(stand, moves->pdata[i], group);
  }
}

static GVariant *describe_links(const AyPlanGame *game, const AyPosition *position, const AyPlanNode *plan) {
  GVariantBuilder links;
  g_variant_builder_init(&links, G_VARIANT_TYPE("aaa{sv}"));
  AY_PLAN_EACH (link, plan) {
    g_variant_builder_open(&links, G_VARIANT_TYPE("aa{sv}"));
    AY_PLAN_EACH (way, link) {
      g_variant_builder_open(&links, G_VARIANT_TYPE_VARDICT);
      g_variant_builder_add(&links, "{sv}", "move",
                            g_variant_new_take_string(game->move_text(position, way)));
      if (way->size > 1)
        g_variant_builder_add(&links, "{sv}", "plan", describe_links(game, position, way));
      g_variant_builder_close(&links);
    }
    g_variant_builder_close(&links);
  }
  return g_variant_builder_end(&links);
}

void ay_plan_add_members(const AyPlanGame *game, const AyPosition *position, const AyStand *stand,
                         AyFacts *members) {
  if (stand->idea == AY_IDEA_PLAN)
    ay_facts_add(members, (AyFact){"plan", describe_links(game, position, ay_stand_recall(stand))});
}
