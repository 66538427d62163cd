#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/reason.h"

#define VEIL_ALPHA 0.62
#define CLAIM_WIDTH 0.3 /* of a rod's */

/* Thin lines on edges that a side could still take, with their numbers. Dashes would say that they are fatal.
 */
static void draw_claims(const AyFrame *frame, const AySimPegboard *pegboard, AySimEdges edges, AySide side) {
  const int shown = ay_sim_count(edges);
  const double width = CLAIM_WIDTH * pegboard->rod;
  AySimEdges rest = edges;
  for (int i = 0; i < shown; i++, rest &= rest - 1) {
    const AyShape shape = ay_sim_edge_shape(pegboard, ay_sim_first(rest));
    ay_sim_draw_glow(frame, pegboard, ay_sim_first(rest), ay_side_colour(frame, side));
    ay_path_line(frame->cr, shape.corners[0], shape.corners[1]);
    ay_stroke(frame->cr, ay_side_colour(frame, side), width);
  }
  rest = edges;
  for (int i = 0; i < shown; i++, rest &= rest - 1)
    ay_sim_draw_figure(frame, pegboard, ay_sim_first(rest), i + 1, side, TRUE);
}

void ay_sim_draw_count(const AyFrame *frame, const AySimPegboard *pegboard) {
  const AySimBoard *board = frame->position->state;
  const AyStand *stand = &frame->analysis->stand;
  const AySide doubter = ay_side_other(stand->prover);
  ay_sim_draw_veil(frame, pegboard, VEIL_ALPHA);
  if (frame->step->picture == AY_SIM_PICTURE_DOUBTERS_EDGES) {
    draw_claims(frame, pegboard, ay_sim_safe(board, doubter), doubter);
  } else {
    for (AySimEdges rest = ay_sim_safe(board, doubter); rest; rest &= rest - 1)
      ay_sim_draw_glow(frame, pegboard, ay_sim_first(rest), ay_side_colour(frame, doubter));
    draw_claims(frame, pegboard, *(const AySimEdges *)ay_stand_recall(stand), stand->prover);
  }
  ay_sim_draw_pegs(frame, pegboard, AY_SIM_ALL_PEGS, 0, (AyColour){0});
}
