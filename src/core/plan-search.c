#include "core/plan-search.h"

typedef struct {
  AyPlanSearch search;
  GArray *nodes;
} Builder;

static AyPlanNode *node_at(const Builder *self, guint index) {
  return &g_array_index(self->nodes, AyPlanNode, index);
}

static guint begin_node(Builder *self, int place, int goal) {
  const AyPlanNode node = {place == AY_PLAN_NO_PLACE ? 0 : ay_place(place), 1, place, goal};
  g_array_append_val(self->nodes, node);
  return self->nodes->len - 1;
}

static void end_node(Builder *self, guint index) {
  AyPlanNode *node = node_at(self, index);
  node->size = (int)(self->nodes->len - index);
  AY_PLAN_EACH (child, node)
    node->room |= child->room;
}

/* The places that are in every way of the unfinished link, but for the way at `skipped`. */
static AyPlaces find_common(const Builder *self, guint link, guint skipped) {
  AyPlaces common = ~(AyPlaces)0;
  for (guint way = link + 1; way < self->nodes->len; way += node_at(self, way)->size)
    if (way != skipped)
      common &= node_at(self, way)->room;
  return common;
}

/* Later ways may have made an earlier one needless. */
static void drop_spare_ways(Builder *self, guint link) {
  for (guint way = link + 1; way < self->nodes->len;) {
    if (find_common(self, link, way))
      way += node_at(self, way)->size;
    else
      g_array_remove_range(self->nodes, way, node_at(self, way)->size);
  }
}

static gboolean add_way(Builder *self, AyPlanAim aim, gboolean moves);

static gboolean add_link(Builder *self, AyPlanAim aim) {
  const guint link = begin_node(self, AY_PLAN_NO_PLACE, aim.goal);
  if (ay_places_count(aim.room) == 2) {
    begin_node(self, ay_places_first(aim.room), aim.goal);
    begin_node(self, ay_places_first(aim.room & (aim.room - 1)), aim.goal);
    end_node(self, link);
    return TRUE;
  }
  for (AyPlaces common = aim.room, taken = 0; common;) {
    const guint way = self->nodes->len;
    if (!add_way(self, (AyPlanAim){aim.own, aim.room & ~taken, aim.goal}, TRUE))
      return FALSE;
    common &= node_at(self, way)->room;
    /* The doubter's best try is mostly the prover's own move. */
    taken = common & ay_place(node_at(self, way)->place);
    if (!taken)
      taken = common & -common;
  }
  drop_spare_ways(self, link);
  end_node(self, link);
  return TRUE;
}

static gboolean add_way(Builder *self, AyPlanAim aim, gboolean moves) {
  if (self->search.most_ways-- <= 0 || ay_job_stopped(self->search.job))
    return FALSE;
  const int place = moves ? self->search.choose(self->search.game, &aim) : AY_PLAN_NO_PLACE;
  if (moves && place == AY_PLAN_NO_PLACE)
    return FALSE;
  const guint way = begin_node(self, place, aim.goal);
  aim.own |= node_at(self, way)->room;
  aim.room &= ~aim.own;
  AyPlanAim links[AY_PLAN_MAX_LINKS];
  const int count = self->search.split(self->search.game, aim, links);
  for (int i = 0; i < count; i++)
    if (!add_link(self, links[i]))
      return FALSE;
  end_node(self, way);
  return TRUE;
}

AyPlanNode *ay_plan_search(AyPlanSearch search, AyPlanAim aim, gboolean is_provers_turn) {
  Builder builder = {search, g_array_new(FALSE, FALSE, sizeof(AyPlanNode))};
  const gboolean is_found = add_way(&builder, aim, is_provers_turn);
  return (AyPlanNode *)(void *)g_array_free(builder.nodes, !is_found);
}
