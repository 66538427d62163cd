#include "puzzles/rope/scene/orbit.h"

#include "draw/shapes.h"
#include "puzzles/rope/scene/cord.h"

#define RING_ROOM 0.3 /* for the gap, in radii */
#define PEAK_ROOM 0.5
#define TIGHT_ROOM 0.13
#define SPLICE 0.13 /* half the least angle at which the new piece is drawn */

enum {
  ARC_POINTS = 33,
  CORNER_POINTS = 17
};

double ay_rope_corner_angle(int corners, int index) {
  return G_PI_2 + AY_TURN * (index + 0.5) / corners;
}

double ay_rope_enlarged(double extra) {
  return MIN(1, log10(1 + extra / 1e-4) / 5.5);
}

static AyPoint corner_of(const AyRopeOrbit *orbit, int corners, int index) {
  return ay_point_polar(orbit->globe.centre, orbit->globe.radius, ay_rope_corner_angle(corners, index));
}

static AyPoint on_equator(const AyRopeOrbit *orbit, double radius, double angle) {
  return ay_rope_globe_place(&orbit->globe, ay_point_polar((AyPoint){0, 0}, radius, angle));
}

static double ring_radius(const AyRopeOrbit *orbit) {
  return orbit->globe.radius + orbit->gap + orbit->cord / 2;
}

AyRopeOrbit ay_rope_orbit(const AyRopeLayout *layout) {
  const AyRopeState *state = layout->state;
  const AyRect box = layout->orbit;
  const double room = !layout->revealed ? TIGHT_ROOM : state->pulled ? PEAK_ROOM : RING_ROOM;
  const double real = layout->revealed
                          ? state->height / state->radius * (state->corners ? cos(G_PI / state->corners) : 1)
                          : 0;
  const double share = MAX(real, room * ay_rope_enlarged(state->extra)), reach = 1 + MAX(real, room);
  AyRopeOrbit orbit = {.to_scale = real >= share, .shrunk = real > room};

  double radius = 0.47 * MIN(box.width, box.height) / reach;
  AyPoint centre = ay_rect_centre(box);
  if (state->pulled) {
    radius = MIN(0.43 * box.width, 0.92 * box.height / (1 + reach));
    centre.y += radius * (reach - 1) / 2;
  } else if (state->corners) {
    radius *= state->corners == 4 ? 1.2 : 1.06;
    centre.y += state->corners == 3 ? radius / 4 : 0;
  } else {
    radius = MIN(0.48 * box.width / reach, 0.45 * box.height / MAX(1, 0.5 * reach));
  }
  orbit.globe = ay_rope_globe(centre, radius);
  orbit.cord = MAX(3, 0.028 * MIN(box.width, box.height));
  orbit.gap = radius * share * layout->rise;

  if (state->pulled) {
    orbit.globe.tilt = G_PI_2;
    orbit.spot = orbit.grip = ay_point_polar(centre, ring_radius(&orbit), -G_PI_2);
  } else if (state->corners) {
    const double side = radius * cos(G_PI / state->corners), out = orbit.gap + orbit.cord / 2;
    orbit.spot = ay_point_polar(centre, side + out / 2, G_PI_2 - AY_TURN / state->corners);
    orbit.grip = ay_point_polar(centre, side + out, G_PI_2 + AY_TURN / state->corners);
  } else {
    orbit.spot = on_equator(&orbit, radius + orbit.gap / 2, 0);
    orbit.grip = on_equator(&orbit, ring_radius(&orbit), G_PI);
  }
  return orbit;
}

AyRopeBackdrop ay_rope_backdrop(const AyRopeLayout *layout) {
  return (AyRopeBackdrop){ay_rope_still(layout), !ay_rope_orbit(layout).shrunk};
}

void ay_rope_draw_backdrop(const AyFrame *frame, const AyRopeBackdrop *self) {
  const AyRopeLayout layout = ay_rope_still_layout(&self->still);
  const AyRopeOrbit orbit = ay_rope_orbit(&layout);
  ay_rope_draw_sky(frame, &layout);
  if (self->has_glow)
    ay_rope_draw_glow(frame, &layout, &orbit);
}

void ay_rope_draw_glow(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  if (!layout->state->corners)
    ay_rope_draw_halo(frame, &orbit->globe, layout->state->body, 0.3 * orbit->globe.radius);
}

void ay_rope_draw_body(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  const int corners = layout->state->corners;
  AyPoint outline[AY_ROPE_MAX_CORNERS] = {0};
  for (int i = 0; i < corners; i++)
    outline[i] = corner_of(orbit, corners, i);
  cairo_save(frame->cr);
  if (corners) {
    ay_path_polygon(frame->cr, outline, corners);
    cairo_clip(frame->cr);
  }
  ay_rope_draw_globe(frame, &orbit->globe, layout->state->body);
  if (corners) {
    ay_path_polygon(frame->cr, outline, corners);
    ay_stroke(frame->cr, (AyColour){1, 1, 1, 0.35}, 0.03 * orbit->globe.radius);
  }
  cairo_restore(frame->cr);
}

static void trace_equator(const AyRopeOrbit *orbit, double radius, double from, double to, AyPoint *line) {
  for (int i = 0; i < ARC_POINTS; i++)
    line[i] = on_equator(orbit, radius, ay_mix(from, to, i / (ARC_POINTS - 1.0)));
}

/* The far half of the rope, from one end of the near half to where the globe hides it, or to `most` radians.
 */
static void draw_far_piece(const AyFrame *frame, const AyRopeOrbit *orbit, int side, double most,
                           gboolean extra) {
  const AyRopeGlobe *globe = &orbit->globe;
  const double radius = ring_radius(orbit), end = G_PI_2 + side * G_PI_2,
               covered = MAX(0, globe->radius - orbit->cord) / radius;
  const double hidden = asin(MIN(1, sqrt(1 - covered * covered) / cos(globe->tilt)));
  AyPoint line[ARC_POINTS];
  trace_equator(orbit, radius, end, end + side * MIN(hidden, most), line);
  (extra ? ay_rope_draw_extra_cord : ay_rope_draw_cord)(frame, line, ARC_POINTS, orbit->cord);
}

static double splice_angle(const AyRopeLayout *layout) {
  const double share = layout->state->extra / (layout->state->extra + AY_TURN * layout->state->radius);
  return CLAMP(G_PI * share * layout->rise, SPLICE, G_PI);
}

void ay_rope_draw_far_side(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  for (int side = -1; side <= 1 && !layout->state->pulled && !layout->state->corners; side += 2) {
    draw_far_piece(frame, orbit, side, G_PI_2, FALSE);
    if (splice_angle(layout) > G_PI_2)
      draw_far_piece(frame, orbit, side, splice_angle(layout) - G_PI_2, TRUE);
  }
}

/* A strip that is squeezed where it would leave the globe. */
static void draw_shadow(const AyFrame *frame, const AyRopeOrbit *orbit) {
  const AyRopeGlobe *globe = &orbit->globe;
  AyPoint line[ARC_POINTS];
  for (int edge = 0; edge < 2; edge++) {
    trace_equator(orbit, globe->radius, edge * G_PI, (1 - edge) * G_PI, line);
    for (int i = 0; i < ARC_POINTS; i++) {
      AyPoint at = {line[i].x, line[i].y + edge * orbit->cord + 0.7 * orbit->gap};
      at = ay_point_mix(globe->centre, at,
                        MIN(1, globe->radius / MAX(1, ay_point_distance(globe->centre, at))));
      cairo_line_to(frame->cr, at.x, at.y);
    }
  }
  ay_fill(frame->cr, (AyColour){0.02, 0.03, 0.12, 0.28});
}

static void draw_round(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  const double radius = ring_radius(orbit), splice = splice_angle(layout);
  AyPoint line[ARC_POINTS];
  draw_shadow(frame, orbit);
  trace_equator(orbit, radius, 0, G_PI, line);
  ay_rope_draw_cord(frame, line, ARC_POINTS, orbit->cord);
  if (layout->state->extra <= 0)
    return;
  g_autofree char *length = ay_length_format(layout->state->extra, 4);
  g_autofree char *text = g_strconcat("+", length, NULL);
  const AyPoint middle = on_equator(orbit, radius, G_PI_2);
  trace_equator(orbit, radius, MAX(0, G_PI_2 - splice), MIN(G_PI, G_PI_2 + splice), line);
  ay_rope_draw_extra_cord(frame, line, ARC_POINTS, 1.15 * orbit->cord);
  if (layout->orbit.height > 9 * layout->em)
    ay_rope_draw_tag(
        frame,
        ay_rect_around((AyPoint){middle.x + 0.3 * layout->em, middle.y + orbit->cord + layout->em}, radius,
                       0),
        text, (AyLabelStyle){.size = layout->em, .bold = TRUE, .role = AY_ROLE_FIRST});
}

/* The slice of a circle that rounds off one corner, with its piece of rope. */
static void draw_corner(const AyFrame *frame, AyPoint tip, int corners, int index, double radius,
                        double cord) {
  const double middle = ay_rope_corner_angle(corners, index), half = G_PI / corners;
  AyPoint line[CORNER_POINTS];
  for (int i = 0; i < CORNER_POINTS; i++)
    line[i] = ay_point_polar(tip, radius, middle - half + 2 * half * i / (CORNER_POINTS - 1));
  cairo_move_to(frame->cr, tip.x, tip.y);
  cairo_arc(frame->cr, tip.x, tip.y, radius, middle - half, middle + half);
  cairo_close_path(frame->cr);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_material(frame, 0xff8a70), 0.4),
                     ay_material(frame, 0xe8604a), 0.14 * cord);
  ay_rope_draw_extra_cord(frame, line, CORNER_POINTS, cord);
}

static void draw_cornered(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  const int corners = layout->state->corners;
  const double out = orbit->gap + orbit->cord / 2;
  for (int i = 0; i < corners; i++) {
    const double normal = ay_rope_corner_angle(corners, i) + G_PI / corners;
    const AyPoint side[] = {ay_point_polar(corner_of(orbit, corners, i), out, normal),
                            ay_point_polar(corner_of(orbit, corners, i + 1), out, normal)};
    ay_rope_draw_cord(frame, side, G_N_ELEMENTS(side), orbit->cord);
  }
  for (int i = 0; i < corners && orbit->gap > 0; i++)
    draw_corner(frame, corner_of(orbit, corners, i), corners, i, out, orbit->cord);
}

/* Seen from above the pole: two straight pieces meet at the peak, and the rest hugs the ground. */
static void draw_pulled(const AyFrame *frame, const AyRopeOrbit *orbit) {
  const AyPoint centre = orbit->globe.centre;
  const double radius = orbit->globe.radius + orbit->cord / 2,
               angle = acos(MIN(1, radius / ring_radius(orbit)));
  AyPoint line[2 * ARC_POINTS + 2];
  const int last = G_N_ELEMENTS(line) - 1;
  line[0] = line[last] = orbit->spot;
  for (int i = 1; i < last; i++)
    line[i] =
        ay_point_polar(centre, radius, -G_PI_2 + ay_mix(angle, AY_TURN - angle, (i - 1.0) / (last - 2)));
  ay_rope_draw_cord(frame, line, last + 1, orbit->cord);
}

void ay_rope_draw_ring(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  if (layout->state->pulled)
    draw_pulled(frame, orbit);
  else if (layout->state->corners)
    draw_cornered(frame, layout, orbit);
  else
    draw_round(frame, layout, orbit);
}
