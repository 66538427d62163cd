#include "puzzles/chess/solver/values.h"

G_STATIC_ASSERT(AY_CHESS_PAWN - AY_CHESS_KING == AY_TABLES_PAWN - AY_TABLES_KING);

/* The boards that go to the tables, and where their values belong. */
typedef struct {
  int *places;
  AyValue *values;
  int count;
  const AyTablesRequest *request;
} Batch;

gboolean ay_chess_is_solvable(const AyChessBoard *board) {
  return !board->is_race && __builtin_popcountll(ay_chess_occupied(board)) <= AY_TABLES_MAX_MEN;
}

static AyTablesPosition to_tables(const AyChessBoard *board) {
  AyTablesPosition position = {
      .to_move = board->to_move, .en_passant = board->en_passant, .castling = board->castling};
  for (AyChessSquares rest = ay_chess_occupied(board); rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    const AyChessMan man = board->men[square];
    g_assert(man.kind != AY_CHESS_NONE && position.count < AY_TABLES_MAX_MEN);
    position.men[position.count++] = (AyTablesMan){man.kind - AY_CHESS_KING, man.side, square};
  }
  return position;
}

AyChessBoard ay_chess_board_from_tables(const AyTablesPosition *position) {
  AyChessBoard board = ay_chess_empty_board();
  board.to_move = position->to_move;
  for (int i = 0; i < position->count; i++)
    ay_chess_put(&board, position->men[i].square,
                 (AyChessMan){position->men[i].kind + AY_CHESS_KING, position->men[i].side});
  return board;
}

static void put_in_place(const Batch *batch, const AyValue *probed, int count) {
  for (int i = 0; i < count; i++)
    batch->values[batch->places[i]] = probed[i];
}

static void pass_on(const AyValue *probed, int count, gpointer data) {
  const Batch *batch = data;
  put_in_place(batch, probed, count);
  batch->request->partial(batch->values, batch->count, batch->request->data);
}

gboolean ay_chess_solve(const AyChessBoard *boards, int count, AyValue *values,
                        const AyTablesRequest *request, GError **error) {
  g_autofree AyTablesPosition *positions = g_new(AyTablesPosition, count);
  g_autofree AyValue *probed = g_new0(AyValue, count);
  g_autofree int *places = g_new(int, count);
  Batch batch = {places, values, count, request};
  int asked = 0;
  for (int i = 0; i < count; i++) {
    const AyChessEnding ending = ay_chess_ending(&boards[i]);
    values[i] = (AyValue){0};
    if (ending != AY_CHESS_GOES_ON) {
      values[i] = ay_chess_ending_value(ending);
    } else if (ay_chess_is_solvable(&boards[i])) {
      positions[asked] = to_tables(&boards[i]);
      places[asked++] = i;
    }
  }
  const AyTablesRequest inner = {request->job, request->need, request->partial ? pass_on : NULL, &batch};
  if (asked && !ay_tables_probe(positions, asked, boards->passes, probed, &inner, error))
    return FALSE;
  put_in_place(&batch, probed, asked);
  return TRUE;
}

gboolean ay_chess_solve_moves(const AyChessBoard *board, const AyChessMoves *moves, AyValue *values,
                              const AyJob *job, GError **error) {
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, moves->count);
  for (int i = 0; i < moves->count; i++)
    boards[i] = ay_chess_play(board, moves->list[i]);
  if (!ay_chess_solve(boards, moves->count, values, &(AyTablesRequest){job}, error))
    return FALSE;
  for (int i = 0; i < moves->count; i++)
    values[i] = ay_value_before_move(values[i]);
  return TRUE;
}
