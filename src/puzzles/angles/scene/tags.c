#include "puzzles/angles/scene/tags.h"

#include "puzzles/angles/scene/layout.h"
#include "puzzles/angles/scene/vectors.h"

enum {
  TAG_DIRECTIONS = 8
};

AyTags ay_tags_new(AyRect paper, double em, const AyPoint corners[3]) {
  AyTags self = {paper, em};
  for (int i = 0; i < 3; i++)
    self.taken[self.count++] = ay_rect_around(corners[i], em, em);
  return self;
}

gboolean ay_tags_claim(AyTags *self, AyRect room) {
  const AyRect paper = ay_rect_inset(self->paper, 2);
  if (self->count == AY_MAX_TAGS || !ay_rect_contains(paper, (AyPoint){room.x, room.y}) ||
      !ay_rect_contains(paper, (AyPoint){room.x + room.width, room.y + room.height}))
    return FALSE;
  for (int i = 0; i < self->count; i++)
    if (ay_rect_overlaps(room, self->taken[i]))
      return FALSE;
  self->taken[self->count++] = room;
  return TRUE;
}

void ay_tags_draw(const AyFrame *frame, AyTags *self, AyPoint anchor, double distance, double towards,
                  const char *exact, const char *rounded, AyRole role) {
  const AyLabelStyle bold = {.size = 0.9 * self->em, .bold = TRUE, .role = role},
                     small = {.size = 0.75 * self->em, .role = AY_ROLE_MUTED};
  const AyRect first = ay_label_measure(frame, 0, exact, bold),
               second = rounded ? ay_label_measure(frame, 0, rounded, small) : (AyRect){0};
  const double width = MAX(first.width, second.width) + 0.7 * self->em,
               height = first.height + 0.9 * second.height + 0.1 * self->em;
  for (int attempt = 0; attempt < 4 * TAG_DIRECTIONS; attempt++) {
    const int ring = attempt / TAG_DIRECTIONS, swing = (attempt % TAG_DIRECTIONS + 1) / 2;
    const double angle = towards + (attempt % 2 ? 1 : -1) * swing * AY_TURN / TAG_DIRECTIONS;
    const double clearance =
        distance > 0 ? MIN(width / 2 / MAX(fabs(cos(angle)), 0.01), height / 2 / MAX(fabs(sin(angle)), 0.01))
                     : 0;
    const AyRect room = ay_rect_around(
        ay_point_polar(anchor, distance + clearance + ring * 1.6 * self->em, angle), width, height);
    if (!ay_tags_claim(self, room))
      continue;
    ay_path_rounded(frame->cr, room, 0.4 * self->em);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), 0.92),
                       ay_colour_alpha(ay_colour(frame, role), 0.35), 1);
    ay_label_at(frame, (AyPoint){ay_rect_centre(room).x, room.y + first.height / 2 + 0.05 * self->em}, exact,
                bold);
    if (rounded)
      ay_label_at(frame, (AyPoint){ay_rect_centre(room).x, room.y + first.height + 0.4 * second.height},
                  rounded, small);
    return;
  }
}

void ay_tags_draw_corner(const AyFrame *frame, AyTags *self, const AyPoint corners[3], int corner,
                         const AyFraction *spread, const char *rounded) {
  const AyPoint at = corners[corner];
  const AyPoint one = ay_point_polar(at, 1, ay_heading(ay_minus(corners[(corner + 1) % 3], at)));
  const AyPoint other = ay_point_polar(at, 1, ay_heading(ay_minus(corners[(corner + 2) % 3], at)));
  g_autofree char *value = spread ? ay_fraction_text(*spread) : NULL;
  g_autofree char *exact =
      value ? g_strdup_printf("%s: s%s = %s", ay_corner_names[corner], ay_corner_numbers[corner], value)
            : g_strdup(ay_corner_names[corner]);
  ay_tags_draw(frame, self, at, 0.9 * self->em, ay_heading(ay_minus(at, ay_point_mix(one, other, 0.5))),
               exact, value ? rounded : NULL, ay_angles_series_role(corner));
}
