#include "puzzles/sim/solver/census.h"

#include "puzzles/sim/solver/symmetry.h"

AySimCensus ay_sim_census(int points, const AyJob *job) {
  AySimCensus census = {g_array_new(FALSE, FALSE, sizeof(AySimBoard)), 1};
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  int labellings = 1;
  for (int factor = 2; factor <= points; factor++)
    labellings *= factor;

  g_array_append_vals(census.boards, &(AySimBoard){.points = points}, 1);
  for (guint i = 0; i < census.boards->len && !ay_job_stopped(job); i++) {
    const AySimBoard board = g_array_index(census.boards, AySimBoard, i);
    for (AySimEdges rest = ay_sim_safe(&board, ay_sim_to_move(&board)); rest; rest &= rest - 1) {
      const AySimBoard next = ay_sim_play(&board, ay_sim_first(rest));
      const AySimForm form = ay_sim_form(points, next.coloured[0], next.coloured[1]);
      const guint64 key = ay_sim_form_key(form);
      if (g_hash_table_contains(seen, &key))
        continue;
      g_hash_table_add(seen, g_memdup2(&key, sizeof key));
      g_array_append_val(census.boards, next);
      census.labelled += labellings / form.symmetries;
    }
  }
  return census;
}

void ay_sim_census_clear(AySimCensus *self) {
  g_clear_pointer(&self->boards, g_array_unref);
}
