#include "puzzles/chess/solver/prover.h"

#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/analyse.h"
#include "puzzles/chess/solver/motifs.h"
#include "puzzles/chess/solver/steps.h"
#include "puzzles/chess/solver/words.h"

/* Cases come in this order. */
enum {
  GROUP_MODEL,
  GROUP_SECOND,
  GROUP_SOUND,
  GROUP_BY_DUTY,
  GROUP_COSTLY = GROUP_BY_DUTY + AY_CHESS_NO_DUTY + 1
};

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  if (analysis->moves->len == 0 && ay_chess_analyse(position, AY_SHOW_WHY, work->job, analysis, NULL))
    ay_analysis_conclude(analysis);
  const AyChessReason *reason = analysis->detail;
  if (!reason)
    return;
  AyStand *stand = &analysis->stand;
  if (ay_is_provers_turn(position, analysis))
    stand->move = g_strdup(ay_analysis_move(analysis, reason->model)->move);
  const AyChessLine *model = &reason->lines[reason->model];
  if (stand->move && model->count > 1)
    stand->idea = AY_IDEA_CASES;
  else
    stand->idea = ay_chess_line_arrives(model) ? AY_IDEA_LINE : AY_IDEA_SEARCH;
}

static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AyChessReason *reason = analysis->detail;
  for (int i = 0; i < reason->line_count; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    const AyChessLine *line = &reason->lines[i];
    int group = move->value.result == AY_RESULT_DRAW ? GROUP_SOUND : GROUP_BY_DUTY + line->dropped;
    if (i == reason->model || i == reason->second)
      group = i == reason->model ? GROUP_MODEL : GROUP_SECOND;
    else if (line->count == 2 && line->dropped == AY_CHESS_NO_DUTY && group != GROUP_SOUND)
      group = GROUP_COSTLY;
    ay_stand_add_case(&analysis->stand, move->move, group);
  }
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  const AyChessReason *reason = analysis->detail;
  const AyChessLine *line = &reason->lines[reason->model];
  g_autofree char *point = NULL;
  if (line->motif_count > 0 && line->motifs[0].played == 1)
    point = ay_chess_tell_motif(ay_chess_board(position), line, line->motifs);
  else if (line->count == 1 && line->goal != AY_CHESS_GOAL_MATE)
    point = ay_chess_tell_goal(line);
  /* Translators: a move, the other player's name, and the answer. */
  g_autofree char *answer = g_strdup_printf(_("After %1$s, %2$s answers %3$s."), position->move,
                                            ay_prover_name(position, analysis), analysis->stand.move);
  return g_strjoin(" ", answer, point, NULL);
}

static void add_members(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members) {
  static const char *const milestones[] = {[AY_CHESS_GOAL_CAPTURE] = "capture",
                                           [AY_CHESS_GOAL_PROMOTION] = "promotion",
                                           [AY_CHESS_GOAL_MATE] = "mate",
                                           [AY_CHESS_GOAL_STALEMATE] = "stalemate",
                                           [AY_CHESS_GOAL_DRAWING_CAPTURE] = "no-pawns",
                                           [AY_CHESS_GOAL_BOTH_QUEEN] = "both-queen",
                                           [AY_CHESS_GOAL_REPETITION] = "repetition"};
  if (analysis->stand.idea != AY_IDEA_LINE)
    return;
  const AyChessReason *reason = analysis->detail;
  const AyChessLine *line = &reason->lines[reason->model];
  g_autofree char *text = ay_chess_list_line(ay_chess_board(position), line, line->count);
  g_auto(GStrv) moves = g_strsplit(text, " ", -1);
  ay_facts_add(members, (AyFact){"line", g_variant_new_strv((const char *const *)moves, -1)});
  ay_facts_add(members, (AyFact){"milestone", g_variant_new_string(milestones[line->goal])});
}

const AyProver ay_chess_prover = {.settle = settle,
                                  .tell = ay_chess_tell,
                                  .list_cases = list_cases,
                                  .tell_answer = tell_answer,
                                  .add_postscript = ay_chess_tell_zugzwang,
                                  .add_members = add_members};
