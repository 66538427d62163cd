/* The triple quad: the apex as a hinge, with one arm fixed and one that swings. */
#include "puzzles/angles/scene/figure.h"
#include "puzzles/angles/scene/layout.h"

enum {
  COVERED_SWINGS = 8
};

/* The square on the fixed arm. Its u runs from the arm's end to the hinge. */
static AyPatch fixed_square(const AyFigure *self) {
  const AyPoint end = self->corners[self->proof.first];
  return (AyPatch){end, ay_minus(self->corners[self->proof.apex], end),
                   ay_figure_square(self, self->proof.second).v};
}

/* The turn that folds the hinge from open to shut. */
static double folding(const AyFigure *self) {
  const AyPatch fixed = fixed_square(self);
  return ay_dot(ay_turned(fixed.u, G_PI_2), fixed.v) > 0 ? -G_PI : G_PI;
}

/* How far the triangle itself is folded, from 0 to 1. */
static double own_fold(const AyFigure *self) {
  const AyPoint arm = ay_minus(self->corners[self->proof.second], self->corners[self->proof.apex]);
  return fabs(remainder(ay_heading(arm) - ay_heading(fixed_square(self).u), AY_TURN)) / G_PI;
}

/* The square on the swinging arm. Its u runs from the hinge to the arm's end. */
static AyPatch swinging_square(const AyFigure *self, double fold) {
  const AyPatch fixed = fixed_square(self);
  const gint64 *q = self->proof.triangle->quadrances;
  const double ratio = sqrt((double)q[self->proof.first] / (double)q[self->proof.second]);
  return (AyPatch){self->corners[self->proof.apex], ay_turned(ay_times(fixed.u, ratio), fold * folding(self)),
                   ay_turned(ay_times(fixed.v, ratio), fold * folding(self))};
}

static AyPoint swinging_end(const AyFigure *self, double fold) {
  return ay_patch_point(swinging_square(self, fold), 1, 0);
}

static double shown_fold(const AyFigure *self) {
  if (self->picture == AY_ANGLES_PICTURE_HINGE)
    return ay_phase(self->t, 0.2, 0.6) - (1 - own_fold(self)) * ay_phase(self->t, 0.7, 0.92);
  return own_fold(self) * (1 - ay_figure_since(self, AY_ANGLES_PICTURE_OPENED, 0.2, 0.8));
}

static AyPatch whole_square(const AyFigure *self) {
  const AyPatch fixed = fixed_square(self), other = swinging_square(self, 0);
  return (AyPatch){fixed.at, ay_plus(fixed.u, other.u), ay_plus(fixed.v, other.v)};
}

/* Beyond each square, as deep as the other one. */
static AyPatch rectangle_of(const AyFigure *self, int index) {
  const AyPatch squares[] = {fixed_square(self), swinging_square(self, 0)};
  return (AyPatch){ay_patch_point(squares[index], 0, 1), squares[index].u, squares[1 - index].v};
}

static void cover(const AyFigure *self, AyRect *bounds) {
  if (self->picture != AY_ANGLES_PICTURE_HINGE)
    ay_cover_patch(bounds,
                   self->picture == AY_ANGLES_PICTURE_OPENED ? fixed_square(self) : whole_square(self));
  for (int i = 0; i <= COVERED_SWINGS; i++) {
    const double share = i / (double)COVERED_SWINGS;
    if (self->picture == AY_ANGLES_PICTURE_OPENED)
      ay_cover_patch(bounds, swinging_square(self, share * own_fold(self)));
    else if (self->picture == AY_ANGLES_PICTURE_HINGE)
      ay_cover_point(bounds, swinging_end(self, share));
  }
}

static void draw_swing(const AyFrame *frame, const AyFigure *self, double from, double to) {
  const AyPatch open = swinging_square(self, 0);
  const double one = ay_heading(open.u) + from * folding(self),
               other = ay_heading(open.u) + to * folding(self);
  cairo_new_sub_path(frame->cr);
  cairo_arc(frame->cr, open.at.x, open.at.y, hypot(open.u.x, open.u.y), MIN(one, other), MAX(one, other));
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.18 * self->em, 0, 0.5 * self->em);
}

static void draw_rectangles(const AyFrame *frame, const AyFigure *self, double shown) {
  const AyAnglesProof *proof = &self->proof;
  for (int i = 0; i < 2; i++)
    ay_figure_draw_striped(frame, rectangle_of(self, i),
                           shown * ay_figure_since(self, AY_ANGLES_PICTURE_DISSECTED, 0.5, 0.85));
  AyPatch whole = whole_square(self);
  whole.v = ay_times(whole.v, ay_figure_since(self, AY_ANGLES_PICTURE_DISSECTED, 0.15, 0.5));
  ay_path_patch(frame->cr, whole);
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, ay_angles_series_role(proof->apex)), shown),
            0.22 * self->em);
  if (self->picture != AY_ANGLES_PICTURE_RECTANGLE)
    return;
  /* One side of each square moves over to the first rectangle. */
  const AyPatch rectangle = rectangle_of(self, 0), other = swinging_square(self, 0);
  const AyPoint along = ay_point_mix(whole.at, rectangle.at, ay_phase(self->t, 0.1, 0.45));
  const AyPoint across =
      ay_point_mix(other.at, ay_patch_point(rectangle, 1, 0), ay_phase(self->t, 0.5, 0.85));
  ay_figure_draw_bold(frame, along, ay_plus(along, rectangle.u), ay_angles_series_role(proof->second), 1);
  ay_figure_draw_bold(frame, across, ay_plus(across, rectangle.v), ay_angles_series_role(proof->first), 1);
}

static void draw(const AyFrame *frame, const AyFigure *self) {
  const AyAnglesProof *proof = &self->proof;
  const double fold = shown_fold(self), squares = 1 - ay_figure_since(self, AY_ANGLES_PICTURE_HINGE, 0, 0.15);
  const AyPoint hinge = self->corners[proof->apex], fixed_end = self->corners[proof->first];
  const AyPoint end = swinging_end(self, fold);
  const gboolean swings_freely = self->picture == AY_ANGLES_PICTURE_HINGE;
  ay_figure_draw_triangle(frame, self, swings_freely ? ay_mix(0.3, 1, ay_phase(self->t, 0.85, 1)) : 0.3);
  ay_figure_draw_patch(frame, fixed_square(self), ay_angles_series_role(proof->second), 0.6, squares);
  ay_figure_draw_patch(frame, swinging_square(self, fold), ay_angles_series_role(proof->first), 0.6, squares);
  if (self->picture > AY_ANGLES_PICTURE_OPENED)
    draw_rectangles(frame, self, squares);
  if (swings_freely) {
    draw_swing(frame, self, 0, ay_phase(self->t, 0.2, 0.6));
    ay_figure_draw_guide(frame, hinge, swinging_end(self, 0), 1);
    for (int shut = 0; shut <= (self->t > 0.6); shut++)
      ay_path_circle(frame->cr, swinging_end(self, shut), 0.45 * self->em);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WIN));
    ay_figure_draw_bold(frame, fixed_end, end, ay_angles_series_role(proof->apex), 1 - squares);
  } else {
    draw_swing(frame, self, fold, own_fold(self));
  }
  ay_figure_draw_bold(frame, fixed_end, hinge, AY_ROLE_INK, 1);
  ay_figure_draw_bold(frame, hinge, end, AY_ROLE_INK, 1);
}

static void label_hinge(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const double outwards = ay_heading(fixed_square(self).v);
  g_autofree char *opened = g_strconcat("✓ ", _("opened flat"), NULL);
  g_autofree char *folded = g_strconcat("✓ ", _("folded flat"), NULL);
  g_autofree char *quadrance = ay_figure_quadrance_text(self, self->proof.apex);
  g_autofree char *own = g_strconcat("✕ ", quadrance, NULL);
  ay_tags_draw(frame, tags, swinging_end(self, 0), 1.2 * self->em, outwards, opened, NULL, AY_ROLE_WIN);
  if (self->t > 0.6)
    ay_tags_draw(frame, tags, swinging_end(self, 1), 1.2 * self->em, outwards, folded, NULL, AY_ROLE_WIN);
  if (self->t > 0.92 && self->proof.triangle->cross)
    ay_figure_tag_line(frame, tags, self->corners[self->proof.first], self->corners[self->proof.second],
                       self->corners[self->proof.apex], own, AY_ROLE_LOSS);
}

static void label(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const AyAnglesProof *proof = &self->proof;
  if (self->picture == AY_ANGLES_PICTURE_HINGE) {
    label_hinge(frame, self, tags);
    return;
  }
  g_autofree char *fixed = ay_figure_quadrance_text(self, proof->second);
  g_autofree char *swinging = ay_figure_quadrance_text(self, proof->first);
  g_autofree char *whole = g_strconcat("Q", ay_corner_numbers[proof->apex], NULL);
  ay_figure_tag_patch(frame, tags, fixed_square(self), fixed, ay_angles_series_role(proof->second));
  ay_figure_tag_patch(frame, tags, swinging_square(self, shown_fold(self)), swinging,
                      ay_angles_series_role(proof->first));
  if (ay_figure_since(self, AY_ANGLES_PICTURE_DISSECTED, 0.5, 0.85) < 0.5)
    return;
  ay_figure_tag_beyond(frame, tags, whole_square(self), whole, ay_angles_series_role(proof->apex));
  for (int i = 0; i < 2; i++)
    ay_figure_tag_patch(frame, tags, rectangle_of(self, i), "R", AY_ROLE_WHY);
  if (ay_figure_since(self, AY_ANGLES_PICTURE_RECTANGLE, 0.8, 0.9) < 0.5)
    return;
  const AyPatch rectangle = rectangle_of(self, 0);
  const int sides[] = {proof->second, proof->first};
  for (int i = 0; i < 2; i++) {
    g_autofree char *root = g_strconcat("√Q", ay_corner_numbers[sides[i]], NULL);
    ay_figure_tag_line(frame, tags, ay_patch_point(rectangle, i, 0), ay_patch_point(rectangle, 1, i),
                       ay_patch_point(rectangle, 0.5, 0.5), root, ay_angles_series_role(sides[i]));
  }
}

const AyProofDrawing ay_hinge_drawing = {cover, draw, label};
