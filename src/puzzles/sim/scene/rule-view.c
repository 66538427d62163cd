#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/blue-rule.h"

#define SUPPOSED_ALPHA 0.6
#define COUNT_ALONG 0.22 /* clear of the places where the diagonals cross */

void ay_sim_draw_figure(const AyFrame *frame, const AySimPegboard *pegboard, int edge, int count, AySide side,
                        gboolean kept) {
  const AyShape shape = ay_sim_edge_shape(pegboard, edge);
  const double size = MAX(frame->min_text, 0.085 * pegboard->radius);
  const AyPoint middle = ay_point_mix(shape.corners[0], shape.corners[1], 0.5);
  const gboolean through_centre = ay_point_distance(middle, pegboard->centre) < size;
  const gboolean on_rim = ay_point_distance(shape.corners[0], shape.corners[1]) <
                          1.2 * ay_point_distance(pegboard->pegs[0], pegboard->pegs[1]);
  int low = 0, high = 0;
  ay_sim_edge_ends(edge, &low, &high);
  const double along = on_rim                                ? 0.5
                       : through_centre                      ? 0.38
                       : 2 * (high - low) > pegboard->points ? 1 - COUNT_ALONG
                                                             : COUNT_ALONG;
  const AyPoint at = ay_point_mix(pegboard->pegs[low], pegboard->pegs[high], along);
  g_autofree char *text = g_strdup_printf("%d", count);
  ay_path_circle(frame->cr, at, 0.9 * size);
  ay_fill_and_stroke(frame->cr, kept ? ay_side_colour(frame, side) : ay_colour(frame, AY_ROLE_SURFACE),
                     ay_side_colour(frame, side), size / 12);
  ay_label_at(frame, at, text,
              (AyLabelStyle){size, kept ? ay_colour(frame, AY_ROLE_ON_STRONG) : ay_side_colour(frame, side),
                             .bold = TRUE});
}

void ay_sim_draw_blue_rule(const AyFrame *frame, const AySimPegboard *pegboard) {
  const AySimPicture picture = frame->step->picture;
  const AySimBlueRule rule = ay_sim_blue_rule(frame->position->state);
  const int round = MAX((int)picture - AY_SIM_PICTURE_BLUE_COUNTS, 0);
  for (AySimEdges rest = rule.kept[round]; rest; rest &= rest - 1) {
    ay_sim_draw_glow(frame, pegboard, ay_sim_first(rest), ay_colour(frame, AY_ROLE_WHY));
    if (picture == AY_SIM_PICTURE_CHOICE && rest == rule.kept[round])
      ay_sim_draw_edge(frame, pegboard, ay_sim_first(rest), AY_SIDE_SECOND, 1, SUPPOSED_ALPHA);
  }
  ay_sim_draw_pegs(frame, pegboard, AY_SIM_ALL_PEGS, rule.points, ay_colour(frame, AY_ROLE_WHY));
  if (picture != AY_SIM_PICTURE_BLUE_COUNTS && picture != AY_SIM_PICTURE_RED_COUNTS)
    return;
  const AySide side = picture == AY_SIM_PICTURE_BLUE_COUNTS ? AY_SIDE_SECOND : AY_SIDE_FIRST;
  for (AySimEdges rest = rule.kept[round]; rest; rest &= rest - 1)
    ay_sim_draw_figure(frame, pegboard, ay_sim_first(rest), rule.counts[side][ay_sim_first(rest)], side,
                       ay_sim_has(rule.kept[round + 1], ay_sim_first(rest)));
}
