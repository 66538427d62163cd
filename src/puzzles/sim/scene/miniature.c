#include "puzzles/sim/scene/miniature.h"

#include "draw/coarse.h"
#include "draw/shapes.h"
#include "puzzles/sim/rules/state.h"

static AyPoint peg(const AyFrame *frame, int point) {
  const AySimBoard *board = frame->position->state;
  return ay_point_polar(ay_rect_centre(frame->area), 0.46 * frame->area.width,
                        AY_TURN * point / board->points - G_PI_2);
}

static void path_edges(const AyFrame *frame, AySimEdges edges) {
  for (int low = 0, high = 0; edges; edges &= edges - 1) {
    ay_sim_edge_ends(ay_sim_first(edges), &low, &high);
    ay_path_line(frame->cr, peg(frame, low), peg(frame, high));
  }
}

/* Red's edges are thicker than Blue's, so that they differ in grey too. The pegs hide their ends. */
void ay_sim_draw_miniature(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const double unit = frame->area.width / 100;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    path_edges(frame, board->coloured[side]);
    ay_stroke_plainly(frame->cr, ay_side_colour(frame, side), (side == AY_SIDE_FIRST ? 6.5 : 3.8) * unit);
  }
  for (int point = 0; point < board->points; point++)
    ay_path_circle(frame->cr, peg(frame, point), 5 * unit);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_MUTED));
}
