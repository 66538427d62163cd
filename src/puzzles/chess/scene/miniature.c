#include "puzzles/chess/scene/miniature.h"

#include "draw/shapes.h"
#include "puzzles/chess/scene/board.h"
#include "puzzles/chess/scene/pieces.h"

void ay_chess_draw_miniature(const AyFrame *frame) {
  const AyChessBoard *board = ay_chess_board(frame->position);
  const AyRect outer = ay_rect_inset(frame->area, 0.03 * frame->area.width);
  const AyChessLayout layout = {frame, .flipped = ay_params_flag(frame->position->params, "flip"),
                                .outer = outer, .square = outer.width / AY_CHESS_FILES};
  cairo_rectangle(frame->cr, outer.x, outer.y, outer.width, outer.height);
  ay_fill(frame->cr, ay_chess_square_colour(frame, FALSE));
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    const AyRect rect = ay_chess_layout_rect(&layout, square);
    if ((ay_chess_file(square) + ay_chess_rank(square)) % 2 == 0)
      cairo_rectangle(frame->cr, rect.x, rect.y, rect.width, rect.height);
  }
  ay_fill(frame->cr, ay_chess_square_colour(frame, TRUE));
  for (AyChessSquares rest = ay_chess_occupied(board); rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    ay_chess_draw_man(frame, board->men[square], ay_chess_layout_centre(&layout, square),
                      1.15 * layout.square);
  }
}
