#include "puzzles/chess/solver/race/analyse.h"

#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/guess.h"
#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/race/race.h"
#include "puzzles/chess/solver/steps.h"

enum {
  PACE_BASE = 100 /* so that no line takes mate to be near */
};

/* Without distances a winner could shuffle for ever. So it changes the pawns if that wins, and else draws
 * nearer to doing so. */
static AyChessMove choose_win(AyRace *race, const AyChessBoard *board, const AyChessMoves *moves,
                              const AyAnalysis *analysis) {
  AyChessMove best = {0};
  int least = G_MAXINT;
  for (int i = 0; i < moves->count; i++) {
    const AyChessBoard next = ay_chess_play(board, moves->list[i]);
    if (ay_analysis_move(analysis, i)->value.result != AY_RESULT_WIN)
      continue;
    const int delay =
        next.quiet_plies == 0 ? -(moves->list[i].promotion != AY_CHESS_NONE) : 1 + ay_race_delay(race, &next);
    if (delay < least) {
      least = delay;
      best = moves->list[i];
    }
  }
  return best;
}

/* The race has no distances. For lines, a loser's plies say how long the kings can keep the pawns as they
 * are. */
static gboolean pace_boards(const AyChessBoard *boards, int count, AyValue *values, gpointer race,
                            GError **error) {
  for (int i = 0; i < count; i++) {
    const AyResult result = ay_race_value(race, &boards[i]).result;
    const gboolean is_shuffling = result == AY_RESULT_LOSS && boards[i].quiet_plies > 0;
    values[i] =
        ay_value_distance(result, PACE_BASE + (is_shuffling ? 2 + 2 * ay_race_delay(race, &boards[i]) : 0));
  }
  return TRUE;
}

static gboolean value_boards(const AyChessBoard *boards, int count, AyValue *values, gpointer race,
                             GError **error) {
  for (int i = 0; i < count; i++)
    values[i] = ay_race_value(race, &boards[i]);
  return TRUE;
}

gboolean ay_race_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                         GError **error) {
  const AyChessBoard *board = ay_chess_board(position), passed = ay_chess_play(board, (AyChessMove){0});
  const gboolean in_check = ay_chess_in_check(board, board->to_move);
  g_autoptr(AyRace) race = ay_race_new(job);
  AyChessMoves moves;
  analysis->value = ay_race_value(race, board);
  const guint structures = ay_race_count_structures(race);
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(board, moves.list[i]);
    ay_analysis_add_move(analysis, ay_chess_san(board, moves.list[i]).text,
                         ay_value_flip(ay_race_value(race, &next)));
  }
  analysis->can_pass = wanted & AY_SHOW_PASS && !in_check;
  analysis->if_pass = in_check ? (AyValue){0} : ay_value_flip(ay_race_value(race, &passed));
  analysis->remark =
      structures > AY_RACE_MAX_STRUCTURES
          ? g_strdup_printf(_("These pawns can reach more than %d placings, which is too many to solve."),
                            AY_RACE_MAX_STRUCTURES)
          : g_strdup(_("These are values of the pawn race. In chess they may differ."));
  if (analysis->value.result == AY_RESULT_UNKNOWN) {
    analysis->guess = g_strdup(ay_chess_san(board, ay_chess_guess(board)).text);
    return TRUE;
  }
  ay_facts_add(analysis->facts, (AyFact){"structures", g_variant_new_int32((int)structures)});
  if (analysis->value.result == AY_RESULT_WIN)
    analysis->guess = g_strdup(ay_chess_san(board, choose_win(race, board, &moves, analysis)).text);
  AyChessZugzwang sense = AY_CHESS_ZUGZWANG_UNKNOWN;
  if (in_check || analysis->value.result == AY_RESULT_WIN)
    sense = AY_CHESS_ZUGZWANG_NO;
  else if (analysis->if_pass.result > analysis->value.result)
    sense = AY_CHESS_ZUGZWANG_MUTUAL;
  ay_chess_set_zugzwang(sense, analysis);
  if (wanted && !ay_chess_add_map(position, value_boards, race, analysis, error))
    return FALSE;
  if (wanted & AY_SHOW_WHY)
    ay_chess_add_reason(&(AyChessOracle){pace_boards, race, job}, board, analysis);
  if (analysis->detail)
    ((AyChessReason *)analysis->detail)->zugzwang = sense;
  return TRUE;
}
