#include "puzzles/hex/scene/editor.h"

#include "puzzles/hex/rules/game.h"

/* The moves so far become stones of the set-up. */
static char *query_of(AyHexBoard board) {
  g_autofree char *red = ay_hex_names(board.stones[AY_SIDE_FIRST], ","),
                  *blue = ay_hex_names(board.stones[AY_SIDE_SECOND], ",");
  return g_strdup_printf("swap=no&red=%s&blue=%s&turn=%s&moves=", red, blue,
                         board.to_move == AY_SIDE_FIRST ? "red" : "blue");
}

char *ay_hex_edit_cell(const AyFrame *frame, int cell) {
  AyHexBoard board = *ay_hex_board(frame->position);
  const AyHexCells red = board.stones[AY_SIDE_FIRST] & ay_hex_only(cell),
                   empty = ay_hex_empty(&board) & ay_hex_only(cell);
  board.stones[AY_SIDE_FIRST] ^= red | empty;
  board.stones[AY_SIDE_SECOND] = (board.stones[AY_SIDE_SECOND] & ~ay_hex_only(cell)) | red;
  return query_of(board);
}

void ay_hex_add_edit_commands(const AyFrame *frame, AyTargets *targets) {
  AyHexBoard board = *ay_hex_board(frame->position);
  g_autofree char *cleared = query_of((AyHexBoard){board.size});
  board.to_move = ay_side_other(board.to_move);
  g_autofree char *turned = query_of(board);
  ay_targets_add_command(targets, "turn",
                         board.to_move == AY_SIDE_FIRST ? _("Let Red Move") : _("Let Blue Move"),
                         (AyAction){.set = turned});
  ay_targets_add_command(targets, "clear", _("Clear the Board"), (AyAction){.set = cleared});
}
