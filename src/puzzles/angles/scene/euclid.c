/* Pythagoras and the cross law by Euclid's way: a piece of each square at the apex slides, turns and slides
 * into the square opposite. What the pieces leave out is striped. */
#include "puzzles/angles/scene/figure.h"
#include "puzzles/angles/scene/layout.h"

/* How far a piece has come, from 0 to 3: a whole number for each of its three moves. */
static double progress_of(const AyFigure *self, int pivot) {
  const gboolean is_first = pivot == self->proof.first;
  double begin = 0.05, length = 0.9;
  if (self->picture == AY_ANGLES_PICTURE_CUT || self->picture > AY_ANGLES_PICTURE_BOTH_PIECES)
    return self->picture == AY_ANGLES_PICTURE_CUT ? 0 : 3;
  if (self->picture < AY_ANGLES_PICTURE_SECOND_PIECE)
    return is_first ? (int)self->picture - AY_ANGLES_PICTURE_SLID + ay_phase(self->t, 0.2, 0.85) : 0;
  if (self->picture == AY_ANGLES_PICTURE_SECOND_PIECE && is_first)
    return 3;
  if (self->picture == AY_ANGLES_PICTURE_BOTH_PIECES) {
    begin = is_first ? 0.03 : 0.52;
    length = 0.45;
  }
  const double moves = 3 * CLAMP((self->t - begin) / length, 0, 1);
  return floor(moves) + ay_phase(moves - floor(moves), 0, 0.85);
}

/* The side whose square the piece comes from. */
static int source_of(const AyFigure *self, int pivot) {
  return 3 - self->proof.apex - pivot;
}

static AyPatch piece_at(const AyFigure *self, int pivot, double progress) {
  const int source = source_of(self, pivot);
  const AyPoint at = self->corners[pivot], out = ay_figure_square(self, source).v;
  const AyPoint leg = ay_minus(self->corners[self->proof.apex], at),
                base = ay_minus(self->corners[source], at);
  const double quarter = copysign(G_PI_2, out.x * leg.y - out.y * leg.x) * CLAMP(progress - 1, 0, 1);
  return (AyPatch){at, ay_point_mix(ay_turned(out, quarter), ay_shadow(leg, base), MAX(progress - 2, 0)),
                   ay_turned(ay_point_mix(ay_shadow(base, leg), base, MIN(progress, 1)), quarter)};
}

/* Between the apex and the foot of a height. */
static AyPatch striped_at(const AyFigure *self, int pivot) {
  const int source = source_of(self, pivot);
  const AyPoint apex = self->corners[self->proof.apex];
  return (AyPatch){apex, ay_minus(ay_figure_foot(self, source), apex), ay_figure_square(self, source).v};
}

static void cover(const AyFigure *self, AyRect *bounds) {
  for (int i = 0; i < 3; i++) {
    ay_cover_patch(bounds, ay_figure_square(self, i));
    for (int move = 0; move <= 3 && i != self->proof.apex; move++)
      ay_cover_patch(bounds, piece_at(self, i, move));
  }
}

static void draw_rail(const AyFrame *frame, AyPoint through, AyPoint way, double shown) {
  const double reach = frame->area.width + frame->area.height;
  ay_path_line(frame->cr, ay_point_polar(through, -reach, ay_heading(way)),
               ay_point_polar(through, reach, ay_heading(way)));
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), shown), 0.14 * ay_frame_em(frame));
}

/* For a move that has a step to itself: where the piece came from, and the lines that it slides between. */
static void draw_single_move(const AyFrame *frame, const AyFigure *self) {
  const int pivot = self->proof.first, move = (int)self->picture - AY_ANGLES_PICTURE_SLID;
  const AyPatch from = piece_at(self, pivot, move), now = piece_at(self, pivot, progress_of(self, pivot));
  const double shown = ay_phase(self->t, 0, 0.15);
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  ay_path_patch(frame->cr, from);
  ay_stroke_dashed(frame->cr, ay_colour(frame, ay_angles_series_role(source_of(self, pivot))),
                   0.12 * self->em, 0.3 * self->em, 0.35 * self->em);
  if (self->picture == AY_ANGLES_PICTURE_TURNED) {
    const double bend = ay_dot(ay_turned(from.v, G_PI_2), now.v) > 0 ? 0.2 : -0.2;
    if (ay_point_distance(from.v, now.v) > 2 * self->em)
      ay_draw_arrow(frame->cr, ay_patch_point(from, 0, 0.75), ay_patch_point(now, 0, 0.75),
                    bend * (progress_of(self, pivot) - 1), colour, 0.25 * self->em);
    return;
  }
  const gboolean is_first = self->picture == AY_ANGLES_PICTURE_SLID;
  const AyPoint base = is_first ? from.u : from.v, other = is_first ? from.v : from.u;
  draw_rail(frame, from.at, base, shown);
  draw_rail(frame, ay_plus(from.at, other), base, shown);
  ay_figure_draw_bold(frame, from.at, ay_plus(from.at, base), AY_ROLE_WHY, shown);
  if (ay_point_distance(ay_patch_point(from, 1, 1), ay_patch_point(now, 1, 1)) > 2 * self->em)
    ay_draw_arrow(frame->cr, ay_patch_point(from, 1, 1), ay_patch_point(now, 1, 1), 0, colour,
                  0.3 * self->em);
}

static double stripes_shown(const AyFigure *self) {
  if (ay_angles_piece_area(self->proof.triangle, self->proof.apex) == 0)
    return 0;
  return ay_figure_since(self, AY_ANGLES_PICTURE_LEFT_OVER, 0.1, 0.6);
}

static void draw_striped_sides(const AyFrame *frame, const AyFigure *self) {
  const AyPatch striped = striped_at(self, self->proof.first);
  const AyRole role = ay_angles_series_role(self->proof.second);
  const double swung = ay_phase(self->t, 0.3, 0.7);
  const AyPoint side = ay_minus(self->corners[self->proof.first], striped.at);
  const double quarter = remainder(ay_heading(striped.v) - ay_heading(side), AY_TURN);
  ay_figure_draw_bold(frame, striped.at, ay_plus(striped.at, ay_turned(side, swung * quarter)), role, 1);
  ay_figure_draw_bold(frame, striped.at, ay_plus(striped.at, striped.u), AY_ROLE_INK, 1);
}

static void draw(const AyFrame *frame, const AyFigure *self) {
  const AyAnglesProof *proof = &self->proof;
  const int pivots[] = {proof->first, proof->second};
  const double cut = ay_figure_since(self, AY_ANGLES_PICTURE_CUT, 0.15, 0.65);
  const double filled = ay_figure_since(self, AY_ANGLES_PICTURE_CUT, 0.65, 0.9);
  const double moved_on = self->picture > AY_ANGLES_PICTURE_LEFT_OVER ? 0.35 : 1;
  ay_figure_draw_triangle(frame, self, 1);
  for (int side = 0; side < 3; side++)
    ay_figure_draw_patch(frame, ay_figure_square(self, side), ay_angles_series_role(side), 0.1, 1);
  for (int i = 0; i < 2; i++) {
    const AyRole role = ay_angles_series_role(source_of(self, pivots[i]));
    const double progress = progress_of(self, pivots[i]);
    ay_figure_draw_patch(frame, piece_at(self, pivots[i], 0), role, 0.2, filled * MIN(progress, 1));
    ay_figure_draw_patch(frame, piece_at(self, pivots[i], progress), role, moved_on, filled);
  }
  for (int i = 0; i < 2; i++)
    ay_figure_draw_striped(frame, striped_at(self, pivots[i]), stripes_shown(self));
  for (int corner = 0; corner < 3; corner++) {
    const AyPoint from = self->corners[corner];
    const AyPoint to = ay_plus(ay_figure_foot(self, corner), ay_figure_square(self, corner).v);
    ay_figure_draw_guide(frame, from, ay_point_mix(from, to, cut), cut > 0);
  }
  if (self->picture >= AY_ANGLES_PICTURE_SLID && self->picture <= AY_ANGLES_PICTURE_DROPPED)
    draw_single_move(frame, self);
  if (self->picture == AY_ANGLES_PICTURE_STRIPED_SIDES)
    draw_striped_sides(frame, self);
}

static void tag_area(const AyFrame *frame, AyTags *tags, AyPatch patch, int area, AyRole role) {
  g_autofree char *text = g_strdup_printf("%d", ABS(area));
  if (area != 0)
    ay_figure_tag_patch(frame, tags, patch, text, role);
}

static void label(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const AyAnglesProof *proof = &self->proof;
  const int pivots[] = {proof->first, proof->second};
  const AyPatch striped = striped_at(self, proof->first);
  if (self->picture == AY_ANGLES_PICTURE_STRIPED_SIDES)
    ay_figure_tag_line(frame, tags, striped.at, ay_plus(striped.at, striped.u),
                       ay_patch_point(striped, 0.5, 1), "x", AY_ROLE_INK);
  for (int side = 0; side < 3; side++) {
    g_autofree char *text = ay_figure_quadrance_text(self, side);
    ay_figure_tag_beyond(frame, tags, ay_figure_square(self, side), text, ay_angles_series_role(side));
  }
  for (int i = 0; i < 2 && stripes_shown(self) > 0.5; i++)
    tag_area(frame, tags, striped_at(self, pivots[i]), ay_angles_piece_area(proof->triangle, proof->apex),
             AY_ROLE_WHY);
  if (self->picture > AY_ANGLES_PICTURE_LEFT_OVER ||
      ay_figure_since(self, AY_ANGLES_PICTURE_CUT, 0.65, 0.9) < 0.5)
    return;
  for (int i = 0; i < 2; i++) {
    const double progress = progress_of(self, pivots[i]);
    const int area = ay_angles_piece_area(proof->triangle, pivots[i]);
    const AyRole role = ay_angles_series_role(source_of(self, pivots[i]));
    tag_area(frame, tags, piece_at(self, pivots[i], progress), area, role);
    if (progress >= 3)
      tag_area(frame, tags, piece_at(self, pivots[i], 0), area, role);
  }
}

const AyProofDrawing ay_euclid_drawing = {cover, draw, label};
