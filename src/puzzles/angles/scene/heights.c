/* A height and its square: what a spread is, why two corners' spreads are in proportion, and what is left
 * for the foot of the height. */
#include "puzzles/angles/scene/figure.h"
#include "puzzles/angles/scene/layout.h"

/* The corner from which the height is dropped. */
static int top_of(const AyFigure *self) {
  return self->picture == AY_ANGLES_PICTURE_OTHER_HEIGHT ? self->proof.first : self->proof.second;
}

/* The slanted side from a corner up to the top. */
static int slanted_of(const AyFigure *self, int corner) {
  return 3 - corner - top_of(self);
}

/* The square on a line, on the side away from a point. */
static AyPatch square_away(AyPoint from, AyPoint to, AyPoint away_from) {
  const AyPoint along = ay_minus(to, from), across = ay_turned(along, G_PI_2);
  return (AyPatch){from, along, ay_times(across, ay_dot(across, ay_minus(from, away_from)) < 0 ? -1 : 1)};
}

static AyPatch height_square(const AyFigure *self, int corner) {
  const AyPoint foot = ay_figure_foot(self, top_of(self));
  const int other = slanted_of(self, corner);
  /* At a right angle the corner is the foot itself, and the square goes over the triangle. */
  const AyPoint away_from = ay_angles_piece_area(self->proof.triangle, corner)
                                ? self->corners[corner]
                                : ay_point_mix(self->corners[other], foot, 2);
  return square_away(foot, self->corners[top_of(self)], away_from);
}

/* Alone with its height, a slanted side has its square away from that. Else it is away from the triangle. */
static AyPatch slanted_square(const AyFigure *self, int corner) {
  if (self->picture != AY_ANGLES_PICTURE_FOOT)
    return ay_figure_square(self, slanted_of(self, corner));
  return square_away(self->corners[corner], self->corners[top_of(self)], ay_figure_foot(self, top_of(self)));
}

static AyPatch foot_square(const AyFigure *self) {
  return square_away(self->corners[self->proof.apex], ay_figure_foot(self, top_of(self)),
                     self->corners[top_of(self)]);
}

static double spread_at(const AyFigure *self, int corner) {
  const AyFraction spread = self->proof.triangle->spreads[corner];
  return (double)spread.top / (double)spread.bottom;
}

/* A band of the slanted square, between two shares of it. */
static AyPatch band_of(const AyFigure *self, int corner, double from, double to) {
  const AyPatch square = slanted_square(self, corner);
  return (AyPatch){ay_patch_point(square, 0, from), square.u, ay_times(square.v, to - from)};
}

/* The same patch from the corner, and with its sides in the order, that lie nearest to another's. */
static AyPatch match(AyPatch patch, AyPatch other) {
  AyPatch best = patch;
  for (int i = 0; i < 8; i++) {
    if (i == 4)
      patch = (AyPatch){patch.at, patch.v, patch.u};
    patch = (AyPatch){ay_plus(patch.at, patch.u), patch.v, ay_times(patch.u, -1)};
    if (ay_dot(patch.u, other.u) + ay_dot(patch.v, other.v) >
        ay_dot(best.u, other.u) + ay_dot(best.v, other.v))
      best = patch;
  }
  return best;
}

static AyPatch pour(AyPatch from, AyPatch to, double t) {
  from = match(from, to);
  return (AyPatch){ay_point_mix(from.at, to.at, t), ay_point_mix(from.u, to.u, t),
                   ay_point_mix(from.v, to.v, t)};
}

/* The area of the height's square as the picture has it for one corner: on the height, or poured into the
 * slanted square. */
static AyPatch height_area(const AyFigure *self, int corner) {
  const AyPatch square = height_square(self, corner),
                band = band_of(self, corner, 0, spread_at(self, corner));
  switch (self->picture) {
  case AY_ANGLES_PICTURE_OTHER_SPREAD: {
    const AyPoint before = height_square(self, self->proof.apex).v;
    return (AyPatch){square.at, square.u, ay_point_mix(before, square.v, ay_phase(self->t, 0.25, 0.6))};
  }
  case AY_ANGLES_PICTURE_SHARES:
    return pour(height_square(self, self->proof.first), band, ay_phase(self->t, 0.2, 0.8));
  case AY_ANGLES_PICTURE_OTHER_HEIGHT:
    return pour(square, band, ay_phase(self->t, 0.55, 0.9));
  default:
    return (AyPatch){square.at, square.u, ay_times(square.v, ay_phase(self->t, 0.35, 0.6))};
  }
}

/* Whether the picture is about the spread at this corner. */
static gboolean is_subject(const AyFigure *self, int corner) {
  if (self->picture == AY_ANGLES_PICTURE_SPREAD || self->picture == AY_ANGLES_PICTURE_FOOT)
    return corner == self->proof.apex;
  return self->picture == AY_ANGLES_PICTURE_OTHER_SPREAD ? corner == self->proof.first
                                                         : corner != top_of(self);
}

static void cover(const AyFigure *self, AyRect *bounds) {
  for (int corner = 0; corner < 3; corner++) {
    if (is_subject(self, corner)) {
      ay_cover_patch(bounds, slanted_square(self, corner));
      ay_cover_patch(bounds, height_square(self, corner));
    }
  }
  if (self->picture == AY_ANGLES_PICTURE_FOOT)
    ay_cover_patch(bounds, foot_square(self));
}

static double dropped(const AyFigure *self) {
  const gboolean is_new =
      self->picture != AY_ANGLES_PICTURE_OTHER_SPREAD && self->picture != AY_ANGLES_PICTURE_SHARES;
  return is_new ? ay_phase(self->t, 0.1, 0.35) : 1;
}

static void draw_corner_arc(const AyFrame *frame, const AyFigure *self, int corner) {
  const AyPoint at = self->corners[corner];
  const double from = ay_heading(ay_minus(self->corners[(corner + 1) % 3], at));
  const double sweep = remainder(ay_heading(ay_minus(self->corners[(corner + 2) % 3], at)) - from, AY_TURN);
  const AyColour colour = ay_colour(frame, ay_angles_series_role(corner));
  cairo_move_to(frame->cr, at.x, at.y);
  cairo_arc(frame->cr, at.x, at.y, 2.2 * self->em, MIN(from, from + sweep), MAX(from, from + sweep));
  cairo_close_path(frame->cr);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(colour, 0.5), colour, 0.08 * self->em);
}

/* The squares on the height and on its foot are poured into the slanted one, and fill it between them. */
static void draw_foot(const AyFrame *frame, const AyFigure *self) {
  const int apex = self->proof.apex;
  const double spread = spread_at(self, apex), shown = ay_phase(self->t, 0.35, 0.6);
  const double poured = ay_phase(self->t, 0.62, 0.95);
  const AyPatch foot = foot_square(self);
  ay_figure_draw_patch(frame, foot, AY_ROLE_MUTED, 0.4, shown);
  ay_figure_draw_patch(frame, pour(height_square(self, apex), band_of(self, apex, 0, spread), poured),
                       AY_ROLE_WHY, 0.8, poured > 0);
  ay_figure_draw_patch(frame, pour(foot, band_of(self, apex, spread, 1), poured), AY_ROLE_MUTED, 0.4,
                       poured > 0);
  ay_figure_draw_bold(frame, foot.at, ay_plus(foot.at, foot.u), AY_ROLE_INK, shown);
}

static void draw(const AyFrame *frame, const AyFigure *self) {
  const int top = top_of(self);
  const AyPoint peak = self->corners[top], foot = ay_figure_foot(self, top);
  ay_figure_draw_triangle(frame, self, 1);
  for (int corner = 0; corner < 3; corner++) {
    if (!is_subject(self, corner))
      continue;
    ay_figure_draw_guide(frame, self->corners[corner], foot, 1);
    draw_corner_arc(frame, self, corner);
    ay_figure_draw_patch(frame, slanted_square(self, corner), ay_angles_series_role(slanted_of(self, corner)),
                         0.25, self->picture == AY_ANGLES_PICTURE_SHARES ? 1 : ay_phase(self->t, 0, 0.2));
    ay_figure_draw_patch(frame, height_area(self, corner), AY_ROLE_WHY, 0.8, floor(dropped(self)));
  }
  if (self->picture == AY_ANGLES_PICTURE_FOOT)
    draw_foot(frame, self);
  ay_figure_draw_bold(frame, peak, ay_point_mix(peak, foot, dropped(self)), AY_ROLE_WHY, 1);
}

static void label_foot(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const int apex = self->proof.apex;
  const AyPatch foot = foot_square(self);
  g_autofree char *share = g_strdup_printf("s%s", ay_corner_numbers[apex]);
  g_autofree char *rest = g_strdup_printf("1 − %s", share);
  ay_figure_tag_line(frame, tags, foot.at, ay_plus(foot.at, foot.u), ay_patch_point(foot, 0.5, 1), "x",
                     AY_ROLE_INK);
  ay_figure_tag_patch(frame, tags, foot, "x²", AY_ROLE_INK);
  ay_figure_tag_patch(frame, tags, height_square(self, apex), "h²", AY_ROLE_WHY);
  if (self->t < 0.95)
    return;
  ay_figure_tag_patch(frame, tags, band_of(self, apex, 0, spread_at(self, apex)), share, AY_ROLE_WHY);
  ay_figure_tag_patch(frame, tags, band_of(self, apex, spread_at(self, apex), 1), rest, AY_ROLE_INK);
}

static void label(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const int top = top_of(self);
  g_autofree char *area = ay_fraction_text(ay_angles_height_area(self->proof.triangle, top));
  g_autofree char *height = g_strdup_printf("h² = %s", area);
  if (self->picture == AY_ANGLES_PICTURE_FOOT && self->t > 0.6)
    label_foot(frame, self, tags);
  for (int corner = 0; corner < 3; corner++) {
    if (!is_subject(self, corner))
      continue;
    const int side = slanted_of(self, corner);
    g_autofree char *quadrance = ay_figure_quadrance_text(self, side);
    ay_figure_tag_beyond(frame, tags, slanted_square(self, corner), quadrance, ay_angles_series_role(side));
    if (self->picture != AY_ANGLES_PICTURE_FOOT && dropped(self) >= 1)
      ay_figure_tag_patch(frame, tags, height_area(self, corner), height, AY_ROLE_WHY);
  }
  if (dropped(self) >= 1) {
    const int corner = self->picture == AY_ANGLES_PICTURE_OTHER_SPREAD ? self->proof.first : self->proof.apex;
    const AyPatch square = height_square(self, corner);
    ay_figure_tag_line(frame, tags, square.at, ay_plus(square.at, square.u), ay_patch_point(square, 0.5, 1),
                       "h", AY_ROLE_WHY);
  }
}

const AyProofDrawing ay_height_drawing = {cover, draw, label};
