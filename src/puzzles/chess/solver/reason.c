#include "puzzles/chess/solver/reason.h"

#include "puzzles/chess/solver/values.h"

enum {
  NEAR_MATE_PLIES = 3, /* a mate this near is clearer than any capture */
  PAWN_HEAD_START = 8,
  DRAWN_LINE = 2
};

static gboolean moves_kind(const AyChessBoard *board, AyChessMove move, AyChessKind kind) {
  return !ay_chess_is_pass(move) && board->men[move.from].kind == kind;
}

static AyChessKind victim_kind(const AyChessBoard *board, AyChessMove move) {
  const AyChessSquare victim = ay_chess_victim(board, move);
  return victim == AY_CHESS_NOWHERE ? AY_CHESS_NONE : board->men[victim].kind;
}

static gboolean can_be_taken_back(const AyChessBoard *board, AyChessMove move) {
  const AyChessBoard after = ay_chess_play(board, move);
  AyChessMoves replies;
  ay_chess_list_moves(&after, &replies);
  for (int i = 0; i < replies.count; i++)
    if (ay_chess_victim(&after, replies.list[i]) == move.to)
      return TRUE;
  return FALSE;
}

/* How plainly a move shows its result. Among the moves that keep the result, a line takes the plainest. */
static int plainness(const AyChessBoard *board, AyChessMove move, AyValue value) {
  const gboolean captures = victim_kind(board, move) != AY_CHESS_NONE;
  if (value.result == AY_RESULT_LOSS)
    return 0;
  if (value.result == AY_RESULT_DRAW) {
    const AyChessBoard after = ay_chess_play(board, move);
    return captures + (ay_chess_ending(&after) != AY_CHESS_GOES_ON);
  }
  if (value.plies <= NEAR_MATE_PLIES)
    return 3;
  return move.promotion || captures ? captures + !can_be_taken_back(board, move) : 0;
}

/* Pushing a pawn shows how a game is won, so it is worth a few plies. */
static AyValue with_head_start(const AyChessBoard *board, AyChessMove move, AyValue value) {
  if (value.result == AY_RESULT_WIN && value.plies > NEAR_MATE_PLIES &&
      moves_kind(board, move, AY_CHESS_PAWN))
    value.plies = MAX(value.plies - PAWN_HEAD_START, NEAR_MATE_PLIES + 1);
  return value;
}

/* Above 0 if a line should go on with `move` rather than `other`. Of equals, a king's step is easiest to
 * follow. */
static int compare_moves(const AyChessBoard *board, AyChessMove move, AyValue value, AyChessMove other,
                         AyValue other_value) {
  int order = ay_value_compare_outcome(value, other_value);
  if (order == 0)
    order = plainness(board, move, value) - plainness(board, other, other_value);
  if (order == 0)
    order = ay_value_compare(with_head_start(board, move, value), with_head_start(board, other, other_value));
  return order ? order : moves_kind(board, move, AY_CHESS_KING) - moves_kind(board, other, AY_CHESS_KING);
}

/* The next move of a line and its value. They mean nothing if the job stops. */
static gboolean choose(const AyChessBoard *board, AyChessMove *choice, AyValue *worth, const AyJob *job,
                       GError **error) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  g_autofree AyValue *values = g_new(AyValue, moves.count);
  if (!ay_chess_solve_moves(board, &moves, values, job, error))
    return FALSE;
  int best = 0;
  for (int i = 1; i < moves.count; i++)
    if (compare_moves(board, moves.list[i], values[i], moves.list[best], values[best]) > 0)
      best = i;
  *choice = moves.list[best];
  *worth = values[best];
  return TRUE;
}

/* Adds a move to the line, and says whether the line has come to its goal. */
static gboolean extend(AyChessLine *line, const AyChessBoard *board, AyChessMove move, AyValue value) {
  const AyChessBoard after = ay_chess_play(board, move);
  const AyChessEnding ending = ay_chess_ending(&after);
  line->moves[line->count++] = move;
  line->actor = value.result == AY_RESULT_LOSS ? after.to_move : board->to_move;
  line->kind = victim_kind(board, move);
  line->left = ay_value_distance(ay_value_flip(value).result, value.plies - 1);
  if (value.result == AY_RESULT_DRAW) {
    line->goal = ending == AY_CHESS_STALEMATE ? AY_CHESS_GOAL_STALEMATE
                 : line->kind                 ? AY_CHESS_GOAL_DRAWING_CAPTURE
                                              : AY_CHESS_GOAL_HELD;
    return line->goal != AY_CHESS_GOAL_HELD || line->count == DRAWN_LINE || ending != AY_CHESS_GOES_ON;
  }
  line->goal = ending == AY_CHESS_CHECKMATE ? AY_CHESS_GOAL_MATE : AY_CHESS_GOAL_DISTANT;
  if (value.result == AY_RESULT_WIN && value.plies > NEAR_MATE_PLIES && (line->kind || move.promotion) &&
      !can_be_taken_back(board, move)) {
    line->goal = move.promotion ? AY_CHESS_GOAL_PROMOTION : AY_CHESS_GOAL_CAPTURE;
    line->kind = move.promotion ? move.promotion : line->kind;
  }
  return line->goal != AY_CHESS_GOAL_DISTANT || line->count == AY_CHESS_MAX_LINE;
}

static gboolean play_out(AyChessBoard board, AyChessMove move, AyValue value, AyChessLine *line,
                         const AyJob *job, GError **error) {
  while (!extend(line, &board, move, value)) {
    board = ay_chess_play(&board, move);
    if (!choose(&board, &move, &value, job, error) || ay_job_stopped(job))
      return FALSE;
  }
  return TRUE;
}

/* Adds the duty if exactly one of the defender's men guards the square. */
static gboolean add_duty(AyChessReason *reason, const AyChessBoard *board, AySide defender,
                         AyChessSquare square, int pawn) {
  const AyChessSquares guards = ay_chess_guards(board, square, defender);
  if (__builtin_popcountll(guards) == 1 && reason->duty_count < AY_CHESS_MAX_DUTIES)
    reason->duties[reason->duty_count++] = (AyChessDuty){__builtin_ctzll(guards), square, pawn};
  return guards != 0;
}

static void find_duties(AyChessReason *reason, const AyChessBoard *board, AySide defender) {
  const AySide attacker = ay_side_other(defender);
  const int step = ay_chess_forward(attacker);
  for (AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN) & board->held[attacker]; pawns;) {
    const AyChessSquare pawn = ay_chess_take(&pawns);
    for (AyChessSquare square = pawn + step; square >= 0 && square < AY_CHESS_SQUARES; square += step)
      if (ay_chess_has(board->held[defender], square) || add_duty(reason, board, defender, square, pawn))
        break;
  }
  for (AyChessSquares men = board->held[defender] & ~ay_chess_only(board->kings[defender]); men;) {
    const AyChessSquare square = ay_chess_take(&men);
    if (ay_chess_guards(board, square, attacker))
      add_duty(reason, board, defender, square, AY_CHESS_NOWHERE);
  }
}

static int find_dropped(const AyChessReason *reason, const AyChessBoard *board, AyChessMove move) {
  const AyChessBoard after = ay_chess_play(board, move);
  for (int i = 0; i < reason->duty_count; i++) {
    const AyChessDuty duty = reason->duties[i];
    const gboolean runs_away = duty.pawn == AY_CHESS_NOWHERE && move.from == duty.square;
    if (board->men[duty.guard].side == board->to_move && !runs_away && move.to != duty.square &&
        move.to != duty.pawn && !ay_chess_guards(&after, duty.square, board->to_move))
      return i;
  }
  return AY_CHESS_NO_DUTY;
}

static gboolean add_pass(AyChessReason *reason, const AyChessBoard *board, const AyJob *job, GError **error) {
  const AyChessBoard passed = ay_chess_play(board, (AyChessMove){0});
  AyValue value = {0};
  if (ay_chess_in_check(board, board->to_move))
    return TRUE;
  return ay_chess_solve(&passed, 1, &value, &(AyTablesRequest){job}, error) && !ay_job_stopped(job) &&
         play_out(*board, (AyChessMove){0}, ay_value_before_move(value), &reason->lines[reason->line_count],
                  job, error);
}

AyChessReason *ay_chess_reason_find(const AyChessBoard *board, const AyAnalysis *analysis, const AyJob *job,
                                    GError **error) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  g_autofree AyChessReason *reason = g_malloc0(ay_chess_reason_size(moves.count));
  reason->line_count = moves.count;
  for (int i = 0; i < moves.count; i++)
    if (!play_out(*board, moves.list[i], ay_analysis_move(analysis, i)->value, &reason->lines[i], job, error))
      return NULL;
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard after = ay_chess_play(board, moves.list[i]);
    reason->costly_count += ay_analysis_move(analysis, i)->value.result == AY_RESULT_LOSS &&
                            victim_kind(&after, reason->lines[i].moves[1]);
  }
  const AySide other = ay_side_other(board->to_move);
  find_duties(reason, board, analysis->value.result == AY_RESULT_WIN ? other : board->to_move);
  if (analysis->value.result == AY_RESULT_DRAW && reason->duty_count == 0)
    find_duties(reason, board, other);
  for (int i = 0; i < moves.count; i++)
    reason->lines[i].dropped = find_dropped(reason, board, moves.list[i]);
  return add_pass(reason, board, job, error) ? g_steal_pointer(&reason) : NULL;
}

AyChessBoard ay_chess_line_board(const AyChessBoard *board, const AyChessLine *line, int count) {
  AyChessBoard after = *board;
  for (int i = 0; i < count; i++)
    after = ay_chess_play(&after, line->moves[i]);
  return after;
}
