#include "puzzles/angles/scene/figure.h"

void ay_cover_point(AyRect *bounds, AyPoint point) {
  const double right = MAX(bounds->x + bounds->width, point.x),
               bottom = MAX(bounds->y + bounds->height, point.y);
  bounds->x = MIN(bounds->x, point.x);
  bounds->y = MIN(bounds->y, point.y);
  bounds->width = right - bounds->x;
  bounds->height = bottom - bounds->y;
}

void ay_cover_patch(AyRect *bounds, AyPatch patch) {
  for (int u = 0; u <= 1; u++)
    for (int v = 0; v <= 1; v++)
      ay_cover_point(bounds, ay_patch_point(patch, u, v));
}

AyPatch ay_figure_square(const AyFigure *self, int side) {
  return ay_angles_square(self->proof.triangle, self->corners, side);
}

AyPoint ay_figure_foot(const AyFigure *self, int corner) {
  const AyPatch square = ay_figure_square(self, corner);
  return ay_plus(square.at, ay_shadow(ay_minus(self->corners[corner], square.at), square.u));
}

double ay_figure_since(const AyFigure *self, AyAnglesPicture picture, double begin, double end) {
  return self->picture == picture ? ay_phase(self->t, begin, end) : self->picture > picture;
}

void ay_figure_draw_patch(const AyFrame *frame, AyPatch patch, AyRole role, double strength, double shown) {
  const AyColour colour = ay_colour_alpha(ay_colour(frame, role), shown);
  if (shown <= 0)
    return;
  ay_path_patch(frame->cr, patch);
  /* A strong patch hides most of what lies under it, or the colours would turn to mud. */
  const double cover = 0.85 * strength;
  const AyColour fill = ay_colour_mix(ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, role), 0.5);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(fill, cover * shown), colour, 0.11 * ay_frame_em(frame));
}

void ay_figure_draw_striped(const AyFrame *frame, AyPatch patch, double shown) {
  const AyColour colour = ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), shown);
  if (shown <= 0)
    return;
  ay_path_patch(frame->cr, patch);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.9 * shown), colour,
                     0.11 * ay_frame_em(frame));
  ay_path_patch(frame->cr, patch);
  ay_hatch(frame->cr, ay_colour_alpha(colour, 0.6), 0.6 * ay_frame_em(frame), -0.6);
}

void ay_figure_draw_guide(const AyFrame *frame, AyPoint from, AyPoint to, double shown) {
  const double em = ay_frame_em(frame);
  ay_path_line(frame->cr, from, to);
  ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), 0.8 * shown), 0.1 * em,
                   0.35 * em, 0.4 * em);
}

void ay_figure_draw_bold(const AyFrame *frame, AyPoint from, AyPoint to, AyRole role, double shown) {
  ay_path_line(frame->cr, from, to);
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, role), shown), 0.3 * ay_frame_em(frame));
}

void ay_figure_draw_triangle(const AyFrame *frame, const AyFigure *self, double shown) {
  ay_path_polygon(frame->cr, self->corners, 3);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_HINT_TINT), 0.85 * shown),
                     ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), shown), 0.15 * self->em);
}

void ay_figure_tag_patch(const AyFrame *frame, AyTags *tags, AyPatch patch, const char *text, AyRole role) {
  ay_tags_draw(frame, tags, ay_patch_point(patch, 0.5, 0.5), 0, ay_heading(patch.v), text, NULL, role);
}

void ay_figure_tag_beyond(const AyFrame *frame, AyTags *tags, AyPatch patch, const char *text, AyRole role) {
  /* A slanted side would cut the tag's corner. */
  const double heading = ay_heading(patch.v), distance = (0.25 + 1.1 * fabs(sin(2 * heading))) * tags->em;
  ay_tags_draw(frame, tags, ay_patch_point(patch, 0.5, 1), distance, heading, text, NULL, role);
}

void ay_figure_tag_line(const AyFrame *frame, AyTags *tags, AyPoint from, AyPoint to, AyPoint away_from,
                        const char *text, AyRole role) {
  const AyPoint middle = ay_point_mix(from, to, 0.5), across = ay_turned(ay_minus(to, from), G_PI_2);
  const double sign = ay_dot(across, ay_minus(middle, away_from)) < 0 ? -1 : 1;
  ay_tags_draw(frame, tags, middle, 0.3 * tags->em, ay_heading(ay_times(across, sign)), text, NULL, role);
}

char *ay_figure_quadrance_text(const AyFigure *self, int side) {
  return g_strdup_printf("Q%s = %d", ay_corner_numbers[side], (int)self->proof.triangle->quadrances[side]);
}
