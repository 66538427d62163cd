/* Board games as formulas. A cell is an atom, named by its column and row, such as C3. True joins the first
 * row to the last in Hex and Bridg-It, joins all three sides in Y, and fills a line in tic-tac-toe.
 *
 * A board's name stands for its formula wherever one is typed: "@hex3", "@y4", "@bridgit3", "@tictactoe3".
 * Hex may have stones built in, True's and then False's: "@hex6:C3,D4:B2". */
#pragma once

#include <glib.h>

#define AY_LOGIC_BOARD_MARK '@'
#define AY_LOGIC_BOARD_STRIDE 8 /* a cell is row * stride + column, counted from 0 */

typedef enum {
  AY_LOGIC_HEX,
  AY_LOGIC_Y,
  AY_LOGIC_BRIDGIT,
  AY_LOGIC_TICTACTOE
} AyLogicBoardKind;

typedef struct {
  AyLogicBoardKind kind;
  int size;
  guint64 true_stones, false_stones; /* sets of cells that are built into the formula */
} AyLogicBoard;

/* The query that opens a game of Hex in True or False, or NULL if its formula is past the limits there.
 * `moves` are the cells played on an empty board, such as "c3 b2", or NULL if the stones came otherwise. Red
 * is True. Up to size 5 moves stay moves. Otherwise the stones, `red` and `blue`, are built in, and cells
 * that no longer matter are no atoms; finding that out takes some milliseconds, so keep the result. */
char *ay_logic_hex_query(int size, const char *moves, const char *red, const char *blue, gboolean red_moves);

gboolean ay_logic_board_parse(const char *name, AyLogicBoard *board, GError **error);
char *ay_logic_board_name(const AyLogicBoard *board);
/* The formula as text, or NULL if it is past the limits. */
char *ay_logic_board_formula(const AyLogicBoard *board);

guint64 ay_logic_board_cells(const AyLogicBoard *board);
/* The cell of an atom in either case, or -1. */
int ay_logic_cell_named(const char *name);
