#include "puzzles/chess/rules/moves.h"

#include <stdlib.h>

enum {
  KING_FILE = 4,
  LAST = AY_CHESS_FILES - 1
};

typedef struct {
  int files, ranks;
} Step;

/* Four straight steps, then four diagonal ones. */
static const Step king_steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
static const Step knight_steps[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static const struct {
  const Step *steps;
  int count, range;
} gaits[AY_CHESS_KINDS] = {
    [AY_CHESS_KING] = {king_steps, 8, 1},     [AY_CHESS_QUEEN] = {king_steps, 8, LAST},
    [AY_CHESS_ROOK] = {king_steps, 4, LAST},  [AY_CHESS_BISHOP] = {king_steps + 4, 4, LAST},
    [AY_CHESS_KNIGHT] = {knight_steps, 8, 1}, [AY_CHESS_PAWN] = {king_steps + 4, 2, 1},
};

static int home_rank(AySide side) {
  return side == AY_CHESS_WHITE ? 0 : LAST;
}

AyChessBoard ay_chess_empty_board(void) {
  return (AyChessBoard){.en_passant = AY_CHESS_NOWHERE, .move_number = 1};
}

void ay_chess_put(AyChessBoard *board, AyChessSquare square, AyChessMan man) {
  board->held[board->men[square].side] &= ~ay_chess_only(square);
  board->men[square] = man;
  if (man.kind)
    board->held[man.side] |= ay_chess_only(square);
  if (man.kind == AY_CHESS_KING)
    board->kings[man.side] = square;
}

AyChessSquares ay_chess_find(const AyChessBoard *board, AyChessKind kind) {
  AyChessSquares found = 0;
  for (AyChessSquares rest = ay_chess_occupied(board); rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    if (board->men[square].kind == kind)
      found |= ay_chess_only(square);
  }
  return found;
}

AyChessSquares ay_chess_rooks_at_home(const AyChessBoard *board) {
  const AyChessSquares kings = ay_chess_find(board, AY_CHESS_KING);
  AyChessSquares corners = 0;
  for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++) {
    const int left = ay_chess_square(0, home_rank(side));
    if (ay_chess_has(kings & board->held[side], left + KING_FILE))
      corners |= board->held[side] & (ay_chess_only(left) | ay_chess_only(left + LAST));
  }
  return corners & ay_chess_find(board, AY_CHESS_ROOK);
}

static AyChessSquares reach(AyChessMan man, AyChessSquare square, AyChessSquares occupied) {
  const int way = man.side == AY_CHESS_WHITE ? 1 : -1;
  AyChessSquares squares = 0;
  for (int i = 0; i < gaits[man.kind].count; i++) {
    int file = ay_chess_file(square), rank = ay_chess_rank(square);
    for (int steps = 0; steps < gaits[man.kind].range; steps++) {
      file += gaits[man.kind].steps[i].files;
      rank += gaits[man.kind].steps[i].ranks * way;
      if ((guint)file > LAST || (guint)rank > LAST)
        break;
      squares |= ay_chess_only(ay_chess_square(file, rank));
      if (ay_chess_has(occupied, ay_chess_square(file, rank)))
        break;
    }
  }
  return squares;
}

AyChessSquares ay_chess_guarded(const AyChessBoard *board, AyChessSquare square) {
  return reach(board->men[square], square, ay_chess_occupied(board));
}

/* A quick test that spares most men the walk along their lines. */
static gboolean might_reach(AyChessKind kind, AyChessSquare from, AyChessSquare to) {
  const int files = abs(ay_chess_file(from) - ay_chess_file(to));
  const int ranks = abs(ay_chess_rank(from) - ay_chess_rank(to));
  if (kind == AY_CHESS_KNIGHT)
    return files * ranks == 2;
  return MAX(files, ranks) <= gaits[kind].range && (files == ranks || files * ranks == 0);
}

AyChessSquares ay_chess_guards(const AyChessBoard *board, AyChessSquare square, AySide side) {
  AyChessSquares guards = 0;
  for (AyChessSquares rest = board->held[side]; rest;) {
    const AyChessSquare from = ay_chess_take(&rest);
    if (might_reach(board->men[from].kind, from, square) &&
        ay_chess_has(ay_chess_guarded(board, from), square))
      guards |= ay_chess_only(from);
  }
  return guards;
}

gboolean ay_chess_in_check(const AyChessBoard *board, AySide side) {
  return ay_chess_guards(board, board->kings[side], ay_side_other(side)) != 0;
}

AyChessSquare ay_chess_victim(const AyChessBoard *board, AyChessMove move) {
  if (ay_chess_is_pass(move))
    return AY_CHESS_NOWHERE;
  if (board->men[move.from].kind == AY_CHESS_PAWN && move.to == board->en_passant)
    return move.to - ay_chess_forward(board->to_move);
  return board->men[move.to].kind ? move.to : AY_CHESS_NOWHERE;
}

AyChessMove ay_chess_rook_move(const AyChessBoard *board, AyChessMove move) {
  if (board->men[move.from].kind != AY_CHESS_KING || abs(move.to - move.from) != 2)
    return (AyChessMove){0};
  return (AyChessMove){ay_chess_square(move.to > move.from ? LAST : 0, ay_chess_rank(move.from)),
                       (move.from + move.to) / 2};
}

static void shift_man(AyChessBoard *board, AyChessMove move) {
  const AyChessMan man = board->men[move.from];
  ay_chess_put(board, move.from, (AyChessMan){0});
  ay_chess_put(board, move.to, (AyChessMan){move.promotion ? move.promotion : man.kind, man.side});
}

static void move_men(AyChessBoard *board, AyChessMove move) {
  const AyChessSquare victim = ay_chess_victim(board, move);
  const AyChessMove rook = ay_chess_rook_move(board, move);
  if (victim != AY_CHESS_NOWHERE)
    ay_chess_put(board, victim, (AyChessMan){0});
  if (!ay_chess_is_pass(rook))
    shift_man(board, rook);
  shift_man(board, move);
}

static gboolean keeps_king_safe(const AyChessBoard *board, AyChessSquare from, AyChessSquare to) {
  AyChessBoard after = *board;
  move_men(&after, (AyChessMove){from, to});
  return !ay_chess_in_check(&after, board->to_move);
}

gboolean ay_chess_can_take_en_passant(const AyChessBoard *board) {
  if (board->en_passant == AY_CHESS_NOWHERE)
    return FALSE;
  for (AyChessSquares rest = ay_chess_guards(board, board->en_passant, board->to_move); rest;) {
    const AyChessSquare from = ay_chess_take(&rest);
    if (board->men[from].kind == AY_CHESS_PAWN && keeps_king_safe(board, from, board->en_passant))
      return TRUE;
  }
  return FALSE;
}

AyChessBoard ay_chess_play(const AyChessBoard *board, AyChessMove move) {
  g_assert(ay_chess_is_pass(move) || (ay_chess_has(board->held[board->to_move], move.from) &&
                                      !ay_chess_has(board->held[board->to_move], move.to)));
  AyChessBoard next = *board;
  const AyChessKind kind = ay_chess_is_pass(move) ? AY_CHESS_NONE : board->men[move.from].kind;
  if (kind) {
    move_men(&next, move);
    next.castling &= ~(ay_chess_only(move.from) | ay_chess_only(move.to));
  }
  if (kind == AY_CHESS_KING)
    next.castling &= ~board->held[board->to_move];
  next.quiet_plies =
      kind == AY_CHESS_PAWN || ay_chess_victim(board, move) != AY_CHESS_NOWHERE ? 0 : board->quiet_plies + 1;
  next.move_number += board->to_move == AY_CHESS_BLACK;
  next.to_move = ay_side_other(board->to_move);
  next.en_passant = (move.from + move.to) / 2;
  if (kind != AY_CHESS_PAWN || abs(move.to - move.from) != 2 * AY_CHESS_FILES ||
      !ay_chess_can_take_en_passant(&next))
    next.en_passant = AY_CHESS_NOWHERE;
  return next;
}

static AyChessSquares pawn_destinations(const AyChessBoard *board, AyChessSquare from) {
  const int step = ay_chess_forward(board->to_move);
  AyChessSquares prey = board->held[ay_side_other(board->to_move)];
  if (board->en_passant != AY_CHESS_NOWHERE)
    prey |= ay_chess_only(board->en_passant);
  AyChessSquares ahead = ay_chess_only(from + step) & ~ay_chess_occupied(board);
  if (ahead && ay_chess_rank(from - step) == home_rank(board->to_move))
    ahead |= ay_chess_only(from + 2 * step) & ~ay_chess_occupied(board);
  return ahead | (ay_chess_guarded(board, from) & prey);
}

static AyChessSquares castling_destinations(const AyChessBoard *board) {
  const AyChessSquare king = board->kings[board->to_move];
  AyChessSquares squares = 0;
  for (AyChessSquares rooks = board->castling & board->held[board->to_move]; rooks;) {
    const int rook = ay_chess_take(&rooks), step = rook > king ? 1 : -1;
    if (ay_chess_has(ay_chess_guarded(board, rook), king) && !ay_chess_in_check(board, board->to_move) &&
        keeps_king_safe(board, king, king + step))
      squares |= ay_chess_only(king + 2 * step);
  }
  return squares;
}

static void add_moves_from(const AyChessBoard *board, AyChessSquare from, AyChessMoves *moves) {
  const AyChessKind kind = board->men[from].kind;
  AyChessSquares squares = kind == AY_CHESS_PAWN
                               ? pawn_destinations(board, from)
                               : ay_chess_guarded(board, from) & ~board->held[board->to_move];
  if (kind == AY_CHESS_KING)
    squares |= castling_destinations(board);
  while (squares) {
    const AyChessSquare to = ay_chess_take(&squares);
    if (!keeps_king_safe(board, from, to))
      continue;
    if (kind == AY_CHESS_PAWN && ay_chess_rank(to) == home_rank(ay_side_other(board->to_move)))
      for (int promotion = AY_CHESS_QUEEN; promotion <= (board->is_race ? AY_CHESS_QUEEN : AY_CHESS_KNIGHT);
           promotion++)
        moves->list[moves->count++] = (AyChessMove){from, to, promotion};
    else
      moves->list[moves->count++] = (AyChessMove){from, to};
  }
}

static gboolean may_pass(const AyChessBoard *board) {
  return board->passes == ay_chess_passes_for(board->to_move) && !ay_chess_in_check(board, board->to_move);
}

void ay_chess_list_moves(const AyChessBoard *board, AyChessMoves *moves) {
  moves->count = 0;
  for (AyChessSquares rest = board->held[board->to_move]; rest;)
    add_moves_from(board, ay_chess_take(&rest), moves);
  if (may_pass(board))
    moves->list[moves->count++] = (AyChessMove){0};
}

static gboolean can_move(const AyChessBoard *board) {
  AyChessMoves moves;
  moves.count = 0;
  for (AyChessSquares rest = board->held[board->to_move]; rest && !moves.count;)
    add_moves_from(board, ay_chess_take(&rest), &moves);
  return moves.count > 0 || may_pass(board);
}

gboolean ay_chess_is_pawn_ending(const AyChessBoard *board) {
  return ay_chess_occupied(board) ==
         (ay_chess_find(board, AY_CHESS_KING) | ay_chess_find(board, AY_CHESS_PAWN));
}

AyValue ay_chess_ending_value(AyChessEnding ending) {
  return ay_value_distance(ending == AY_CHESS_CHECKMATE      ? AY_RESULT_LOSS
                           : ending == AY_CHESS_QUEEN_STANDS ? AY_RESULT_WIN
                                                             : AY_RESULT_DRAW,
                           0);
}

AyChessEnding ay_chess_ending(const AyChessBoard *board) {
  const AyChessSquares queens = board->is_race ? ay_chess_find(board, AY_CHESS_QUEEN) : 0;
  if (queens & board->held[board->to_move])
    return queens & ~board->held[board->to_move] ? AY_CHESS_BOTH_QUEEN : AY_CHESS_QUEEN_STANDS;
  if (!can_move(board))
    return ay_chess_in_check(board, board->to_move) ? AY_CHESS_CHECKMATE : AY_CHESS_STALEMATE;
  const int men = __builtin_popcountll(ay_chess_occupied(board));
  if (men == 2 ||
      (men == 3 && (ay_chess_find(board, AY_CHESS_BISHOP) | ay_chess_find(board, AY_CHESS_KNIGHT))))
    return AY_CHESS_TOO_FEW_MEN;
  return AY_CHESS_GOES_ON;
}

gboolean ay_chess_same_position(const AyChessBoard *a, const AyChessBoard *b) {
  return ay_chess_occupied(a) == ay_chess_occupied(b) && a->to_move == b->to_move &&
         a->castling == b->castling && a->en_passant == b->en_passant &&
         memcmp(a->men, b->men, sizeof a->men) == 0;
}
