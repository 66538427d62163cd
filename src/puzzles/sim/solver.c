#include "puzzles/sim/solver.h"

static AyValue search(GHashTable *known, int points, AySimEdges mine, AySimEdges theirs, const AyJob *job) {
  const AySimEdges free = ay_sim_free(&(AySimBoard){points, {mine, theirs}});
  gpointer key = GSIZE_TO_POINTER((gsize)mine << AY_SIM_MAX_EDGES | theirs);
  const int packed = GPOINTER_TO_INT(g_hash_table_lookup(known, key));
  if (packed)
    return ay_value_distance((AyResult)(packed & 3), packed >> 2);
  if (!free)
    return (AyValue){AY_RESULT_DRAW};
  AyValue best = ay_value_distance(AY_RESULT_LOSS, 1);
  for (int edge = 0; free >> edge; edge++) {
    if (!(free >> edge & 1) || ay_sim_apex(points, mine, edge) >= 0)
      continue;
    if (ay_job_stopped(job))
      return (AyValue){0};
    const AyValue value = ay_value_before_move(search(known, points, theirs, mine | 1U << edge, job));
    if (value.result == AY_RESULT_UNKNOWN)
      return value;
    if (ay_value_compare(value, best) > 0)
      best = value;
  }
  g_hash_table_insert(known, key, GINT_TO_POINTER(best.plies << 2 | best.result));
  return best;
}

AyValue ay_sim_solve(int points, AySimEdges mine, AySimEdges theirs, const AyJob *job) {
  static GMutex lock;
  static GHashTable *known[AY_SIM_MAX_POINTS + 1];
  g_mutex_lock(&lock);
  if (!known[points])
    known[points] = g_hash_table_new(NULL, NULL);
  const AyValue value = search(known[points], points, mine, theirs, job);
  g_mutex_unlock(&lock);
  return value;
}
