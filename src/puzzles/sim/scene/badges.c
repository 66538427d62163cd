#include "puzzles/sim/scene/badges.h"

#include "draw/badge.h"

#define BADGE 0.085 /* its height, as a share of the board's radius */

enum {
  BADGE_PLACES = 40 /* tried along each edge */
};

static double distance_to_edge(const AySimPegboard *pegboard, int edge, AyPoint point) {
  const AyShape shape = ay_sim_edge_shape(pegboard, edge);
  const AyPoint a = shape.corners[0], b = shape.corners[1];
  return fabs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / ay_point_distance(a, b);
}

/* The place on an edge that is clearest of the other edges, the pegs, and the badges so far. */
static AyRect place_badge(const AySimPegboard *pegboard, int edge, AyRect size, const AyRect *taken,
                          int count) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  /* Going clockwise along every edge breaks ties in the same way all round the board. */
  const gboolean back = 2 * (high - low) > pegboard->points;
  AyRect best = size;
  double highest = -G_MAXDOUBLE;
  for (int i = 1; i < BADGE_PLACES; i++) {
    const double along = (double)i / BADGE_PLACES;
    const AyPoint at =
        ay_point_mix(pegboard->pegs[back ? high : low], pegboard->pegs[back ? low : high], along);
    const AyRect rect = ay_rect_around(at, size.width, size.height);
    double score = size.width;
    for (int other = 0; other < ay_sim_edge(0, pegboard->points); other++)
      if (other != edge)
        score = MIN(score, distance_to_edge(pegboard, other, at));
    score -= fabs(along - 0.49) * size.height;
    for (int j = 0; j < count; j++)
      score -= ay_rect_overlaps(ay_rect_inset(rect, -0.28 * size.height), taken[j]) ? pegboard->radius : 0;
    if (score > highest) {
      highest = score;
      best = rect;
    }
  }
  return best;
}

typedef struct {
  int count;
  AyRect taken[AY_SIM_MAX_POINTS + AY_SIM_MAX_EDGES]; /* by the pegs, and then the badges */
  const AyMoveValue *moves[AY_SIM_MAX_POINTS + AY_SIM_MAX_EDGES];
  gboolean crowded;
} Badges;

static Badges place_badges(const AyFrame *frame, const AySimPegboard *pegboard, double height,
                           gboolean with_figures) {
  const int points = pegboard->points;
  Badges self = {0};
  for (; self.count < points; self.count++)
    self.taken[self.count] =
        ay_rect_around(pegboard->pegs[self.count], 1.6 * pegboard->peg, 1.6 * pegboard->peg);
  /* Short edges come first, since they have the least room. */
  for (int i = 0; i < ay_sim_edge(0, points); i++) {
    const int from = i % points, edge = ay_sim_edge(from, (from + 1 + i / points) % points);
    const AyMoveValue *move = ay_frame_move_value(frame, ay_sim_edge_name(edge).text);
    if (!move)
      continue;
    const AyRect size = with_figures ? ay_badge_bounds(frame, pegboard->centre, height, move)
                                     : (AyRect){0, 0, height, height};
    const AyRect place = place_badge(pegboard, edge, size, self.taken, self.count);
    for (int j = 0; j < self.count; j++)
      self.crowded |= ay_rect_overlaps(place, self.taken[j]);
    self.moves[self.count] = move;
    self.taken[self.count++] = place;
  }
  return self;
}

/* Where the figures would not fit, the badges show the result alone. */
void ay_sim_draw_badges(const AyFrame *frame, const AySimPegboard *pegboard) {
  const double height = MAX(BADGE * pegboard->radius, 14);
  const Badges full = place_badges(frame, pegboard, height, TRUE);
  const Badges badges = full.crowded ? place_badges(frame, pegboard, height, FALSE) : full;
  for (int i = pegboard->points; i < badges.count; i++)
    (full.crowded ? ay_draw_badge_dot : ay_draw_badge)(frame, ay_rect_centre(badges.taken[i]), height,
                                                       badges.moves[i]);
}
