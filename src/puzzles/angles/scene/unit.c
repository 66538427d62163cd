/* The triple spread: in a larger unit, each square's area is the spread opposite. */
#include "puzzles/angles/scene/figure.h"
#include "puzzles/angles/scene/layout.h"

static void cover_squares(const AyFigure *self, AyRect *bounds) {
  for (int side = 0; side < 3; side++)
    ay_cover_patch(bounds, ay_figure_square(self, side));
}

/* Beside the figure. It grows from one cell. */
static AyPatch unit_square(const AyFigure *self, double grown) {
  const AyFraction ratio = ay_angles_common_ratio(self->proof.triangle);
  const double side = self->cell * ay_mix(1, sqrt((double)ratio.top / (double)ratio.bottom), grown);
  AyRect figure = {self->corners[0].x, self->corners[0].y};
  cover_squares(self, &figure);
  return (AyPatch){{figure.x + 1.08 * figure.width, figure.y + figure.height}, {side, 0}, {0, -side}};
}

static void cover(const AyFigure *self, AyRect *bounds) {
  cover_squares(self, bounds);
  if (self->picture == AY_ANGLES_PICTURE_UNIT)
    ay_cover_patch(bounds, unit_square(self, 1));
  else if (self->picture == AY_ANGLES_PICTURE_SUBSTITUTED)
    ay_euclid_drawing.cover(self, bounds);
}

static void draw(const AyFrame *frame, const AyFigure *self) {
  if (self->picture == AY_ANGLES_PICTURE_SUBSTITUTED) {
    AyFigure cross_law = *self;
    cross_law.picture = self->t < 0.8 ? AY_ANGLES_PICTURE_BOTH_PIECES : AY_ANGLES_PICTURE_LEFT_OVER;
    cross_law.t = self->t < 0.8 ? self->t / 0.8 : (self->t - 0.8) / 0.2;
    ay_euclid_drawing.draw(frame, &cross_law);
    return;
  }
  ay_figure_draw_triangle(frame, self, 1);
  for (int side = 0; side < 3; side++) {
    const double shown =
        ay_figure_since(self, AY_ANGLES_PICTURE_PROPORTION, 0.1 + 0.27 * side, 0.3 + 0.27 * side);
    const AyPatch square = ay_figure_square(self, side);
    const AyRole role = ay_angles_series_role(side);
    ay_figure_draw_patch(frame, square, role, 0.6 * shown, 1);
    if (self->picture == AY_ANGLES_PICTURE_PROPORTION && shown > 0)
      ay_draw_arrow(frame->cr, self->corners[side],
                    ay_point_mix(self->corners[side], ay_patch_point(square, 0.5, 0.25), shown), 0,
                    ay_colour(frame, role), 0.18 * self->em);
  }
  if (self->picture == AY_ANGLES_PICTURE_UNIT)
    ay_figure_draw_patch(frame, unit_square(self, ay_phase(self->t, 0.25, 0.7)), AY_ROLE_WHY, 0.4, 1);
}

static void label(const AyFrame *frame, const AyFigure *self, AyTags *tags) {
  const AyTriangle *triangle = self->proof.triangle;
  const gboolean is_rescaled = ay_figure_since(self, AY_ANGLES_PICTURE_UNIT, 0.65, 0.75) > 0.5;
  g_autofree char *ratio = ay_fraction_text(ay_angles_common_ratio(triangle));
  if (self->picture == AY_ANGLES_PICTURE_UNIT)
    ay_figure_tag_patch(frame, tags, unit_square(self, ay_phase(self->t, 0.25, 0.7)), "1", AY_ROLE_WHY);
  for (int side = 0; side < 3; side++) {
    g_autofree char *spread = ay_fraction_text(triangle->spreads[side]);
    g_autofree char *text =
        is_rescaled ? g_strdup_printf("s%s = %s", ay_corner_numbers[side], spread)
                    : g_strdup_printf("%d = %s · %s", (int)triangle->quadrances[side], ratio, spread);
    const AyPatch square = ay_figure_square(self, side);
    if (self->picture == AY_ANGLES_PICTURE_SUBSTITUTED)
      ay_figure_tag_beyond(frame, tags, square, text, ay_angles_series_role(side));
    else
      ay_figure_tag_patch(frame, tags, square, text, ay_angles_series_role(side));
  }
}

const AyProofDrawing ay_unit_drawing = {cover, draw, label};
