#include "puzzles/chess/idea.h"

#include "puzzles/chess/solver.h"

enum {
  NEAR_MATE_PLIES = 3, /* a mate this near is clearer than any capture */
  DRAWN_LINE = 2
};

static AyChessKind victim_kind(const AyChessBoard *board, AyChessMove move) {
  const int victim = ay_chess_victim(board, move);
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

/* Of two equal moves a line takes the pawn's, and then the king's, as those are easiest to follow. */
static int steadiness(const AyChessBoard *board, AyChessMove move) {
  const AyChessKind kind = ay_chess_is_pass(move) ? AY_CHESS_NONE : board->men[move.from].kind;
  return kind == AY_CHESS_PAWN ? 2 : kind == AY_CHESS_KING;
}

/* The next move of a line and its value, which stays unknown if the job stops. */
static gboolean choose(const AyChessBoard *board, AyChessMove *choice, AyValue *worth, const AyJob *job,
                       GError **error) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  g_autofree AyValue *values = g_new(AyValue, moves.count);
  if (!ay_chess_solve_moves(board, &moves, values, job, error))
    return FALSE;
  int plainest = 0;
  *worth = (AyValue){0};
  for (int i = 0; i < moves.count; i++) {
    const int plain = plainness(board, moves.list[i], values[i]);
    int order = ay_value_compare_outcome(values[i], *worth);
    if (order == 0)
      order = plain != plainest ? plain - plainest : ay_value_compare(values[i], *worth);
    if (order == 0)
      order = steadiness(board, moves.list[i]) - steadiness(board, *choice);
    if (order > 0) {
      *choice = moves.list[i];
      *worth = values[i];
      plainest = plain;
    }
  }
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
static gboolean add_duty(AyChessIdea *idea, const AyChessBoard *board, AySide defender, int square,
                         int pawn) {
  const AyChessSquares guards = ay_chess_guards(board, square, defender);
  if (__builtin_popcountll(guards) == 1 && idea->duty_count < AY_CHESS_MAX_DUTIES)
    idea->duties[idea->duty_count++] = (AyChessDuty){__builtin_ctzll(guards), square, pawn};
  return guards != 0;
}

static void find_duties(AyChessIdea *idea, const AyChessBoard *board, AySide defender) {
  const AySide attacker = ay_side_other(defender);
  const int step = ay_chess_forward(attacker);
  for (AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN) & board->held[attacker]; pawns;) {
    const int pawn = ay_chess_take(&pawns);
    for (int square = pawn + step; square >= 0 && square < AY_CHESS_SQUARES; square += step)
      if (ay_chess_has(board->held[defender], square) || add_duty(idea, board, defender, square, pawn))
        break;
  }
  for (AyChessSquares men = board->held[defender] & ~ay_chess_only(board->kings[defender]); men;) {
    const int square = ay_chess_take(&men);
    if (ay_chess_guards(board, square, attacker))
      add_duty(idea, board, defender, square, AY_CHESS_NOWHERE);
  }
}

AyChessIdea *ay_chess_idea_find(const AyChessBoard *board, const AyAnalysis *analysis, const AyJob *job,
                                GError **error) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  g_autofree AyChessIdea *idea = g_malloc0(sizeof *idea + moves.count * sizeof(AyChessLine));
  idea->line_count = moves.count;
  for (int i = 0; i < moves.count; i++)
    if (!play_out(*board, moves.list[i], ay_analysis_move(analysis, i)->value, &idea->lines[i], job, error))
      return NULL;
  const AySide other = ay_side_other(board->to_move);
  find_duties(idea, board, analysis->value.result == AY_RESULT_WIN ? other : board->to_move);
  if (analysis->value.result == AY_RESULT_DRAW && idea->duty_count == 0)
    find_duties(idea, board, other);
  return g_steal_pointer(&idea);
}

AyChessBoard ay_chess_line_board(const AyChessBoard *board, const AyChessLine *line, int count) {
  AyChessBoard after = *board;
  for (int i = 0; i < count; i++)
    after = ay_chess_play(&after, line->moves[i]);
  return after;
}
