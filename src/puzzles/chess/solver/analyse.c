#include "puzzles/chess/solver/analyse.h"

#include "core/wording.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/guess.h"
#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/race/analyse.h"
#include "puzzles/chess/solver/steps.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"

/* The boards of one question: the position, those after its moves, and perhaps the one after a pass. */
typedef struct {
  const AyPosition *position;
  const AyJob *job;
  AyChessMoves moves;
  gboolean with_pass;
  int count;
  AyChessBoard boards[AY_CHESS_MAX_MOVES + 2];
  AyValue values[AY_CHESS_MAX_MOVES + 2];
} Question;

static void fill(const Question *question, const AyValue *values, AyAnalysis *analysis) {
  analysis->value = values[0];
  for (int i = 0; i < question->moves.count; i++)
    ay_analysis_add_move(analysis, ay_chess_san(question->boards, question->moves.list[i]).text,
                         ay_value_before_move(values[1 + i]));
  analysis->remark = g_strdup(_("These values ignore the fifty-move rule."));
  analysis->can_pass = question->with_pass;
  ay_analysis_conclude(analysis);
  if (!question->with_pass)
    return;
  analysis->if_pass = ay_value_flip(values[question->count - 1]);

  /* If a pass helps the mover, then the other side, now on move, would like to pass it back. */
  if (ay_analysis_is_zugzwang(analysis))
    ay_facts_add(analysis->facts, (AyFact){.label = _("Mutual zugzwang"),
                                           .text = g_strdup(_("Each side wishes it were the other’s turn")),
                                           .needs = AY_SHOW_PASS});
}

static void publish(const AyValue *values, int count, gpointer data) {
  const Question *question = data;
  g_autoptr(AyAnalysis) partial = ay_analysis_new();
  fill(question, values, partial);
  ay_job_partial(question->job, partial);
}

static GVariant *value_variant(AyValue value) {
  GVariantDict entries;
  g_variant_dict_init(&entries, NULL);
  g_variant_dict_insert(&entries, "result", "s", ay_result_id(value.result));
  if (value.kind == AY_VALUE_DISTANCE)
    g_variant_dict_insert(&entries, "plies", "i", value.plies);
  return g_variant_dict_end(&entries);
}

/* That game has tables of its own. A side that wins without passing is spared the wait for them. */
static gboolean add_always_passing(const Question *question, AyAnalysis *analysis, GError **error) {
  AyChessBoard board = question->boards[0];
  AyValue value = {AY_RESULT_WIN};
  board.passes = ay_chess_passes_for(board.to_move);
  if (analysis->value.result != AY_RESULT_WIN &&
      !ay_chess_solve(&board, 1, &value, &(AyTablesRequest){question->job}, error))
    return FALSE;
  ay_facts_add(analysis->facts, (AyFact){"if_always_pass", value_variant(value),
                                         board.to_move == AY_CHESS_WHITE ? _("If White may always pass")
                                                                         : _("If Black may always pass"),
                                         ay_wording_verdict(question->position, value), AY_SHOW_PASS});
  return TRUE;
}

static gboolean value_boards(const AyChessBoard *boards, int count, AyValue *values, gpointer request,
                             GError **error) {
  return ay_chess_solve(boards, count, values, request, error);
}

/* Passing at will has tables of its own, so it is asked last, and only if they are quick to build. */
static AyChessZugzwang find_zugzwang(AyChessOracle *oracle, AyChessOracle *passing, const AyChessBoard *board,
                                     AyValue value) {
  const AyChessBoard passed = ay_chess_play(board, (AyChessMove){0});
  AyChessBoard free_to_pass = *board;
  free_to_pass.passes = ay_chess_passes_for(board->to_move);
  if (ay_chess_in_check(board, board->to_move) || value.result == AY_RESULT_WIN ||
      board->passes == free_to_pass.passes)
    return AY_CHESS_ZUGZWANG_NO;
  const AyValue once = ay_value_flip(ay_chess_oracle_value(oracle, &passed));
  if (once.result > value.result)
    return AY_CHESS_ZUGZWANG_MUTUAL;
  const AyValue always =
      board->passes == AY_CHESS_PASSES_NONE ? ay_chess_oracle_value(passing, &free_to_pass) : (AyValue){0};
  if (once.result == AY_RESULT_UNKNOWN || always.result == AY_RESULT_UNKNOWN)
    return AY_CHESS_ZUGZWANG_UNKNOWN;
  return always.result > value.result ? AY_CHESS_ZUGZWANG_ONE_SIDED : AY_CHESS_ZUGZWANG_NO;
}

static gboolean add_reason(const Question *question, AyAnalysis *analysis, GError **error) {
  const AyChessBoard *board = question->boards;
  AyChessOracle oracle = {value_boards, &(AyTablesRequest){question->job}, question->job};
  AyChessOracle passing = {value_boards, &(AyTablesRequest){question->job, AY_TABLES_QUICK_RESULT},
                           question->job};
  ay_chess_add_reason(&oracle, board, analysis);
  AyChessReason *reason = analysis->detail;
  if (reason) {
    reason->zugzwang = find_zugzwang(&oracle, &passing, board, analysis->value);
    ay_chess_set_zugzwang(reason->zugzwang, analysis);
  }
  if (reason && reason->zugzwang == AY_CHESS_ZUGZWANG_ONE_SIDED) {
    analysis->pass_remark = g_strdup_printf(
        _("One pass would not help %s here, but passing at will would: that is zugzwang too."),
        ay_position_side(question->position, board->to_move).name);
    if (analysis->value.result == AY_RESULT_LOSS)
      ay_chess_find_bite(&oracle, &passing, board, reason);
  }
  g_autoptr(GError) own = oracle.error;
  g_autoptr(GError) passings = passing.error;
  if (own || passings) {
    g_propagate_error(error, g_error_copy(own ? own : passings));
    return FALSE;
  }
  return TRUE;
}

/* With too many men, all that is known is which moves end the game. */
static void analyse_unsolvable(const Question *question, AyAnalysis *analysis) {
  for (int i = 0; i < question->moves.count; i++) {
    const AyChessEnding ending = ay_chess_ending(&question->boards[1 + i]);
    AyValue value = {ending == AY_CHESS_GOES_ON ? AY_RESULT_UNKNOWN : AY_RESULT_DRAW};
    if (ending == AY_CHESS_CHECKMATE)
      analysis->value = value = ay_value_distance(AY_RESULT_WIN, 1);
    ay_analysis_add_move(analysis, ay_chess_san(question->boards, question->moves.list[i]).text, value);
  }
  analysis->can_pass = question->with_pass;
  analysis->remark =
      g_strdup(_("After You cannot solve this many men: it solves up to five. Two people can still play."));
}

/* A pawn on another file has other tables, which may take minutes. Most squares are known before that. */
static gboolean add_map(const Question *question, AyAnalysis *analysis, GError **error) {
  const AyJob *job = question->job;
  if (job && job->partial && ay_chess_mapped_man(question->position) != AY_CHESS_NOWHERE) {
    g_autoptr(AyAnalysis) partial = ay_analysis_new();
    fill(question, question->values, partial);
    if (!ay_chess_add_map(question->position, value_boards, &(AyTablesRequest){job, AY_TABLES_QUICK_RESULT},
                          partial, error))
      return FALSE;
    ay_job_partial(job, partial);
  }
  return ay_chess_add_map(question->position, value_boards, &(AyTablesRequest){job, AY_TABLES_RESULT},
                          analysis, error);
}

gboolean ay_chess_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  const AyChessBoard *board = ay_chess_board(position);
  g_autofree Question *question = g_new(Question, 1);
  question->position = position;
  question->job = job;
  const gboolean in_check = ay_chess_in_check(board, board->to_move);
  ay_chess_set_zugzwang(in_check ? AY_CHESS_ZUGZWANG_NO : AY_CHESS_ZUGZWANG_UNKNOWN, analysis);
  if (board->is_race)
    return ay_race_analyse(position, wanted, job, analysis, error);
  question->with_pass = wanted & AY_SHOW_PASS && !in_check;
  question->count = 0;
  question->boards[question->count++] = *board;
  ay_chess_list_moves(board, &question->moves);
  for (int i = 0; i < question->moves.count; i++)
    question->boards[question->count++] = ay_chess_play(board, question->moves.list[i]);
  if (question->with_pass)
    question->boards[question->count++] = ay_chess_play(board, (AyChessMove){0});

  if (!ay_chess_is_solvable(board)) {
    analyse_unsolvable(question, analysis);
    analysis->guess = g_strdup(ay_chess_san(board, ay_chess_guess(board)).text);
    return TRUE;
  }
  const gboolean watched = job && job->partial;
  const AyTablesRequest request = {job, AY_TABLES_DISTANCE, watched ? publish : NULL, question};
  if (!ay_chess_solve(question->boards, question->count, question->values, &request, error))
    return FALSE;
  fill(question, question->values, analysis);

  const gboolean with_reason = wanted & AY_SHOW_WHY && !ay_job_stopped(job);
  const gboolean with_always = wanted & AY_SHOW_PASS && board->passes == AY_CHESS_PASSES_NONE &&
                               ay_params_flag(position->params, "always_pass");
  if (watched && (with_reason || with_always))
    publish(question->values, question->count, question);
  return (!wanted || add_map(question, analysis, error)) &&
         (!with_reason || add_reason(question, analysis, error)) &&
         (!with_always || add_always_passing(question, analysis, error));
}

/* Best play is followed only while a distance shrinks, so it ends. */
gboolean ay_chess_prepare(const AyPosition *start, const AyJob *job, GError **error) {
  g_autoptr(AyPosition) position = ay_position_ref(start);
  for (AyShow wanted = AY_SHOW_SOLVED; position; wanted = AY_SHOW_NOTHING) {
    g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, wanted, job, error);
    if (!analysis)
      return FALSE;
    if (ay_job_stopped(job)) {
      g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                          _("the time ran out; what is solved so far is kept"));
      return FALSE;
    }
    if (analysis->value.kind != AY_VALUE_DISTANCE || !ay_analysis_best(analysis))
      return TRUE;
    g_autoptr(AyPosition) before = position;
    position = ay_position_play(before, ay_analysis_best(analysis), error);
  }
  return FALSE;
}
