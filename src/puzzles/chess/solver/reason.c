#include "puzzles/chess/solver/reason.h"

#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/motifs.h"

enum {
  MOST_SECOND_TRIES = 8
};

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

/* The duty that a line's first move gives up, if the reply makes use of that. A race is about speed instead.
 */
static int find_dropped(const AyChessReason *reason, const AyChessBoard *board, const AyChessLine *line) {
  const AyChessMove move = line->moves[0], reply = line->moves[1];
  const AyChessBoard after = ay_chess_play(board, move);
  for (int i = 0; i < reason->duty_count; i++) {
    const AyChessDuty duty = reason->duties[i];
    const gboolean runs_away = duty.pawn == AY_CHESS_NOWHERE && move.from == duty.square;
    const gboolean is_used = !board->is_race && line->count > 1 &&
                             (reply.to == duty.square || reply.to == move.to || reply.from == duty.pawn);
    if (board->men[duty.guard].side == board->to_move && is_used && !runs_away && move.to != duty.square &&
        move.to != duty.pawn && !ay_chess_guards(&after, duty.square, board->to_move))
      return i;
  }
  return AY_CHESS_NO_DUTY;
}

/* In an ending of pawns, a try that needs another kind of answer shows more than the model does alone. */
static void find_second_try(AyChessOracle *oracle, const AyChessBoard *board, const AyChessMoves *moves,
                            AyChessReason *reason) {
  const AyChessLine *model = &reason->lines[reason->model];
  for (int i = 0, tried = 0; i < moves->count && tried < MOST_SECOND_TRIES && reason->second < 0; i++) {
    if (i == reason->model || reason->lines[i].left.result != AY_RESULT_DRAW)
      continue;
    tried++;
    AyChessLine line = ay_chess_play_out(oracle, board, moves->list[i], TRUE);
    ay_chess_find_motifs(oracle, board, &line);
    if (line.goal != model->goal && ay_chess_line_arrives(&line) && line.motif_count > 0) {
      reason->lines[i] = line;
      reason->second = i;
    }
  }
}

static gboolean has_locked_pawns(const AyChessBoard *board) {
  AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN);
  gboolean is_locked = pawns && ay_chess_is_pawn_ending(board);
  while (pawns) {
    const AyChessSquare pawn = ay_chess_take(&pawns);
    is_locked &= board->men[pawn + ay_chess_forward(board->men[pawn].side)].kind == AY_CHESS_PAWN;
  }
  return is_locked;
}

static void find_lines(AyChessOracle *oracle, const AyChessBoard *board, const AyChessMoves *moves,
                       AyChessReason *reason) {
  for (int i = 0; i < moves->count; i++)
    reason->lines[i] = ay_chess_play_out(oracle, board, moves->list[i], i == reason->model);
  ay_chess_find_motifs(oracle, board, &reason->lines[reason->model]);
  if (reason->lines[reason->model].left.result == AY_RESULT_DRAW && ay_chess_is_pawn_ending(board))
    find_second_try(oracle, board, moves, reason);
  if (!ay_chess_in_check(board, board->to_move))
    reason->lines[moves->count] = ay_chess_play_out(oracle, board, (AyChessMove){0}, FALSE);
}

void ay_chess_add_reason(AyChessOracle *oracle, const AyChessBoard *board, AyAnalysis *analysis) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  g_autofree AyChessReason *reason = g_malloc0(ay_chess_reason_size(moves.count));
  reason->line_count = moves.count;
  reason->model = ay_chess_choose_model(oracle, board);
  reason->second = -1;
  find_lines(oracle, board, &moves, reason);
  if (has_locked_pawns(board) && !ay_chess_has_kings_map(analysis) && !ay_chess_oracle_is_silent(oracle))
    ay_chess_add_kings_map(board, oracle->valuer, oracle->data, analysis, &oracle->error);
  if (ay_chess_oracle_is_silent(oracle))
    return;

  const AySide other = ay_side_other(board->to_move);
  find_duties(reason, board, analysis->value.result == AY_RESULT_WIN ? other : board->to_move);
  if (analysis->value.result == AY_RESULT_DRAW && reason->duty_count == 0)
    find_duties(reason, board, other);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard after = ay_chess_play(board, moves.list[i]);
    const gboolean loses = ay_analysis_move(analysis, i)->value.result == AY_RESULT_LOSS;
    reason->costly_count += loses && ay_chess_victim_kind(&after, reason->lines[i].moves[1]);
    reason->lines[i].dropped = find_dropped(reason, board, &reason->lines[i]);
  }
  ay_facts_add(analysis->facts, (AyFact){"moves_losing_a_man", g_variant_new_int32(reason->costly_count),
                                         .needs = AY_SHOW_WHY});
  ay_analysis_set_detail(analysis, g_steal_pointer(&reason), ay_chess_reason_size(moves.count));
}

/* The real move that lasts longest among those that would still hold if passing were allowed; or -1. */
static int find_holding_move(AyChessOracle *passing, const AyChessBoard *board, const AyChessMoves *moves,
                             const AyValue *values) {
  int best = -1;
  for (int i = 0; i < moves->count; i++) {
    AyChessBoard after = ay_chess_play(board, moves->list[i]);
    after.passes = ay_chess_passes_for(board->to_move);
    const gboolean holds = ay_chess_oracle_value(passing, &after).result != AY_RESULT_WIN;
    if (holds && (best < 0 || values[i].plies > values[best].plies))
      best = i;
  }
  return best;
}

/* The winner hurries, and the loser keeps to what would hold with passes. Mate draws nearer all the while, so
 * a position must come in which no move does. */
void ay_chess_find_bite(AyChessOracle *oracle, AyChessOracle *passing, const AyChessBoard *board,
                        AyChessReason *reason) {
  AyChessLine line = {.goal = AY_CHESS_GOAL_DISTANT, .actor = ay_side_other(board->to_move)};
  for (AyChessBoard at = *board; line.count < AY_CHESS_MAX_LINE && !ay_chess_oracle_is_silent(oracle);
       at = ay_chess_play(&at, line.moves[line.count++])) {
    AyChessMoves moves;
    g_autofree AyValue *values = ay_chess_oracle_moves(oracle, &at, &moves);
    int chosen = at.to_move == board->to_move ? find_holding_move(passing, &at, &moves, values) : 0;
    for (int i = 1; at.to_move != board->to_move && i < moves.count; i++)
      chosen = ay_value_compare(values[i], values[chosen]) > 0 ? i : chosen;
    if (chosen < 0) {
      line.left = ay_chess_oracle_value(oracle, &at);
      reason->lines[reason->line_count] = line;
      reason->has_bite = !ay_chess_oracle_is_silent(passing) && !ay_chess_oracle_is_silent(oracle);
      return;
    }
    line.moves[line.count] = moves.list[chosen];
  }
}
