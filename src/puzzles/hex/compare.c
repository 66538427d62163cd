#include "puzzles/hex/compare.h"

#include "core/link.h"
#include "puzzles/puzzles.h"

static const AyPuzzle *look_up_logic(const char *id, GError **error) {
  return &ay_logic_puzzle;
}

static gboolean same_values(const AyAnalysis *board, const AyAnalysis *formula) {
  guint matched = 0;
  for (guint i = 0; i < board->moves->len; i++) {
    const AyMoveValue *cell = ay_analysis_move(board, i);
    g_autofree char *name = g_ascii_strup(cell->move, -1);
    const AyMoveValue *atom = ay_analysis_find(formula, name);
    /* A cell that no chain needs may be left out of the formula. */
    if (atom && atom->value.result != cell->value.result)
      return FALSE;
    matched += atom != NULL;
  }
  return matched == formula->moves->len && board->value.result == formula->value.result &&
         board->value.result != AY_RESULT_UNKNOWN;
}

static void compare_position(const AyPosition *board, const AyJob *job, AyHexComparison *comparison) {
  const char *link = ay_hex_formula_link(board);
  if (!link)
    return;
  g_autoptr(AyPosition) formula = ay_link_parse(link, look_up_logic, NULL);
  g_autoptr(AyAnalysis) as_board = ay_position_analyse(board, AY_SHOW_NOTHING, job, NULL);
  g_autoptr(AyAnalysis) as_formula =
      formula ? ay_position_analyse(formula, AY_SHOW_NOTHING, job, NULL) : NULL;
  comparison->positions++;
  comparison->agreed += as_formula && same_values(as_board, as_formula);
}

void ay_hex_compare_game(int size, int first_ply, GRand *random, const AyJob *job,
                         AyHexComparison *comparison) {
  AyJob quiet = ay_job_within(job, 0);
  quiet.progress = NULL;
  g_autofree char *query = g_strdup_printf("size=%d", size);
  g_autoptr(AyPosition) position = ay_position_from_query(&ay_hex_puzzle, query, NULL);
  while (!ay_position_is_over(position, NULL) && !ay_job_stopped(job)) {
    if (position->ply >= first_ply)
      compare_position(position, &quiet, comparison);
    g_autofree char *move = ay_position_random_move(position, random);
    g_autoptr(AyPosition) before = position;
    position = ay_position_play(before, move, NULL);
  }
}
