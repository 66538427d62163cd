#include "puzzles/hex/scene/miniature.h"

#include "core/plan.h"
#include "draw/shapes.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/scene/layout.h"

void ay_hex_draw_miniature(const AyFrame *frame) {
  const AyHexBoard *board = ay_hex_board(frame->position);
  const AyStand *stand = &frame->analysis->stand;
  const AyPlanNode *plan = stand->move ? NULL : ay_stand_recall(stand);
  const double last = board->size - 1;
  const double radius = frame->area.width / (sqrt(3) * (1.5 * last + 1));
  const AyPoint centre = ay_rect_centre(frame->area);
  const AyHexGrid grid = {
      AY_HEX_RHOMBUS, board->size, radius,
      .origin = {centre.x - 0.75 * sqrt(3) * last * radius, centre.y - 0.75 * last * radius}};
  ay_hex_path_cells(frame->cr, &grid, ay_hex_empty(board), 0.88);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.5));
  ay_hex_path_cells(frame->cr, &grid, plan ? plan->room : 0, 1);
  ay_fill(frame->cr, ay_colour_alpha(ay_side_colour(frame, stand->prover), 0.3));
  /* Red's stones are discs, and Blue's rings. */
  AY_HEX_EACH (cell, board->stones[AY_SIDE_FIRST])
    ay_path_circle(frame->cr, ay_hex_place(&grid, cell), 0.82 * radius);
  ay_fill(frame->cr, ay_side_colour(frame, AY_SIDE_FIRST));
  AY_HEX_EACH (cell, board->stones[AY_SIDE_SECOND])
    ay_path_circle(frame->cr, ay_hex_place(&grid, cell), 0.55 * radius);
  ay_stroke(frame->cr, ay_side_colour(frame, AY_SIDE_SECOND), 0.54 * radius);
}
