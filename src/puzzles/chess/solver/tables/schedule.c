#include "puzzles/chess/solver/tables/schedule.h"

#include "puzzles/chess/solver/tables/cache.h"

static AyStage *find_stage(const GArray *stages, AyTableId table) {
  for (guint i = 0; i < stages->len; i++)
    if (g_array_index(stages, AyStage, i).table == table)
      return &g_array_index(stages, AyStage, i);
  return NULL;
}

/* Small tables are kept, as play soon gets there. Bounds are too quick to work out again to be worth it,
 * unless a rook may castle: it can block a pawn's promotion for good, and a file cannot be empty. */
static gboolean is_kept_whole(AyTableId table) {
  return ay_table_castling(table) ||
         (!ay_table_is_large(table) && ay_table_assumption(table) == AY_ASSUME_NOTHING);
}

static void add_parent(AyStage *stage, AyTableId parent) {
  for (int i = 0; i < stage->parent_count; i++)
    if (stage->parents[i] == parent)
      return;
  if (parent == AY_WHOLE_TABLE || stage->parent_count == AY_STAGE_MAX_PARENTS)
    *stage = (AyStage){stage->table};
  else if (stage->parent_count > 0)
    stage->parents[stage->parent_count++] = parent;
}

static void need(GArray *stages, AyFileId id) {
  if (ay_table_is_assumed(id.table))
    return;
  g_autoptr(AyTableFile) file = ay_cache_find_entrance(id);
  if (file)
    return;
  AyStage *planned = find_stage(stages, id.table);
  if (planned) {
    add_parent(planned, id.parent);
    return;
  }
  AyTableId children[AY_TABLE_MAX_CHILDREN];
  const int count = ay_table_has_five_men(id.table) ? ay_table_children(id.table, children) : 0;
  for (int i = 0; i < count; i++)
    need(stages, (AyFileId){children[i], id.table});
  const gboolean whole = id.parent == AY_WHOLE_TABLE || is_kept_whole(id.table);
  const AyStage stage = whole ? (AyStage){id.table} : (AyStage){id.table, 1, {id.parent}};
  g_array_append_val(stages, stage);
}

GArray *ay_schedule_new(const GArray *wanted) {
  GArray *stages = g_array_new(FALSE, FALSE, sizeof(AyStage));
  for (guint i = 0; i < wanted->len; i++)
    need(stages, (AyFileId){g_array_index(wanted, AyTableId, i), AY_WHOLE_TABLE});
  return stages;
}

/* Fitted to the 75 stages of KPPvKP. A man costs by the squares that it can stand on, and by its moves. */
double ay_stage_cost(const AyStage *self) {
  static const double by_kind[] = {[AY_TABLES_QUEEN] = 1.15,
                                   [AY_TABLES_ROOK] = 1.1,
                                   [AY_TABLES_BISHOP] = 0.55,
                                   [AY_TABLES_KNIGHT] = 0.85,
                                   [AY_TABLES_PAWN] = 0.65};
  const double for_twins = 0.5;
  const AyLayout layout = ay_table_sample(self->table);
  double cost = ay_table_is_large(self->table) ? 2.5 : 0.3;
  for (const AyTablesMan *man = layout.men; man < layout.men + layout.count; man++) {
    const gboolean is_twin = man > layout.men && man->kind == man[-1].kind && man->side == man[-1].side;
    cost *= by_kind[man->kind] * (is_twin ? for_twins : 1);
  }
  return cost;
}

double ay_schedule_cost(const GArray *stages) {
  double cost = 0;
  for (guint i = 0; i < stages->len; i++)
    cost += ay_stage_cost(&g_array_index(stages, AyStage, i));
  return cost;
}
