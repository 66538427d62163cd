#include "puzzles/sim/solver/analyse.h"

#include "puzzles/sim/solver/values.h"
#include "puzzles/sim/solver/words.h"

gboolean ay_sim_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  const AySimBoard *board = position->state;
  const AySide mover = ay_sim_to_move(board);
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    const char *move = moves->pdata[i];
    ay_analysis_add_move(analysis, move, ay_sim_move_value(board, ay_sim_edge_named(move), job));
  }
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  if (analysis->can_pass)
    analysis->if_pass = ay_value_flip(ay_sim_value_for(board, ay_side_other(mover), job));

  if (wanted & AY_SHOW_WHY)
    ay_sim_add_counts(board, analysis);
  return TRUE;
}
