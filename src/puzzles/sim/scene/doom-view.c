/* One doomed edge in its quadrilateral: it is tried in red, and then in blue. */
#include "draw/shapes.h"
#include "puzzles/sim/scene/views.h"

#define FADED 0.15

void ay_sim_draw_doom(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const AySimPegboard pegboard = ay_sim_set_stage(frame, board->points);
  const int doomed = frame->step->subject;
  int ends[2];
  ay_sim_edge_ends(doomed, &ends[0], &ends[1]);

  ay_sim_draw_free(frame, &pegboard, ay_sim_free(board));
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    for (AySimEdges rest = board->coloured[side]; rest; rest &= rest - 1)
      ay_sim_draw_edge(frame, &pegboard, ay_sim_first(rest), side, 1, FADED);
  const AyPoint middle = ay_point_mix(pegboard.pegs[ends[0]], pegboard.pegs[ends[1]], 0.5);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const int apex = ay_sim_first(ay_sim_apexes(board->points, board->coloured[side], doomed));
    const double shown = ay_phase(frame->story, 0.5 * side, 0.5 * side + 0.35);
    ay_sim_draw_triangle(frame, &pegboard, doomed, apex, side, 1.2 * shown);
    for (int i = 0; i < 2; i++)
      ay_sim_draw_edge(frame, &pegboard, ay_sim_edge(ends[i], apex), side, 1, ay_mix(FADED, 1, shown));
  }
  ay_sim_draw_glow(frame, &pegboard, doomed, ay_colour(frame, AY_ROLE_WHY));
  ay_path_line(frame->cr, pegboard.pegs[ends[0]], pegboard.pegs[ends[1]]);
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), pegboard.rod / 2, pegboard.rod, pegboard.rod);
  ay_path_circle(frame->cr, middle, 0.6 * pegboard.peg);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
  for (int arm = 0; arm < 2; arm++)
    ay_path_line(frame->cr, ay_point_polar(middle, 0.33 * pegboard.peg, G_PI_4 + arm * G_PI_2),
                 ay_point_polar(middle, -0.33 * pegboard.peg, G_PI_4 + arm * G_PI_2));
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), pegboard.peg / 7);
  ay_sim_draw_pegs(frame, &pegboard, AY_SIM_ALL_PEGS, 1U << ends[0] | 1U << ends[1],
                   ay_colour(frame, AY_ROLE_WHY));
}
