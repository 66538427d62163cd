#include "core/plain-solver.h"

enum {
  MAX_POSITIONS = 2000000 /* about 200 MB */
};

typedef struct {
  AyIdentify identify;
  const AyJob *job;
  GHashTable *known; /* identity to AyValue */
} Search;

static AyValue value_of(Search *search, const AyPosition *position);

static AyValue value_of_move(Search *search, const AyPosition *position, const char *move) {
  g_autoptr(AyPosition) next = ay_position_play(position, move, NULL);
  g_assert(next && ay_position_to_move(next) != ay_position_to_move(position));
  return ay_value_before_move(value_of(search, next));
}

static AyValue value_of(Search *search, const AyPosition *position) {
  AyValue best = {0};
  if (ay_position_is_over(position, &best) || ay_job_stopped(search->job) ||
      g_hash_table_size(search->known) >= MAX_POSITIONS)
    return best;
  g_autofree char *identity = (search->identify ? search->identify : ay_position_move_list)(position);
  const AyValue *known = g_hash_table_lookup(search->known, identity);
  if (known)
    return *known;
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    const AyValue value = value_of_move(search, position, moves->pdata[i]);
    if (value.result == AY_RESULT_UNKNOWN)
      return value;
    if (i == 0 || ay_value_compare(value, best) > 0)
      best = value;
  }
  g_hash_table_insert(search->known, g_steal_pointer(&identity), g_memdup2(&best, sizeof best));
  return best;
}

void ay_plain_solve(const AyPosition *position, AyIdentify identify, const AyJob *job, AyAnalysis *analysis) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  Search search = {identify, job, known};
  for (guint i = 0; i < moves->len; i++)
    ay_analysis_add_move(analysis, moves->pdata[i], value_of_move(&search, position, moves->pdata[i]));
}
