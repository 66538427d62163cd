#define AY_HEX_NARROW 1

#include "puzzles/hex/solver/narrow.h"

#include "puzzles/hex/solver/search.h"

static int widen_cell(int cell) {
  return cell == AY_HEX_NOWHERE ? cell : ay_hex_row(cell) * AY_HEX_WIDE_SIZE + ay_hex_column(cell);
}

AyHexWideResult ay_hex_search_narrowly(gpointer *search, const AyJob *job, AyHexWideBoard board, int budget) {
  AyHexBoard narrow = {board.size, board.to_move};
  AY_HEX_EACH (cell, ay_hex_all(board.size))
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      narrow.stones[side] |= (AyHexCells)(board.stones[side] >> widen_cell(cell) & 1) << cell;
  if (!*search)
    *search = ay_hex_search_new(job);
  const AyHexNode node = ay_hex_search(*search, &narrow, budget);
  AyHexWideResult result = {node.to_win, node.to_lose, 0, widen_cell(node.best)};
  AY_HEX_EACH (cell, node.carrier & ay_hex_all(board.size))
    result.carrier |= (AyHexWideCells)1 << widen_cell(cell);
  return result;
}
