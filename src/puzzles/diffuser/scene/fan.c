#include "puzzles/diffuser/scene/fan.h"
#include "draw/coarse.h"

/* The radius stands for this much when crests are spaced, within the bounds below. */
#define ROOM_METRES 3.2
#define MOST_CRESTS 14.0
#define FEWEST_CRESTS 4.0
#define CREST_WIDTH 0.25    /* half that of the strongest crest, in wavelengths */
#define THINNEST_CREST 0.3  /* in pixels */
#define FAINTEST_CREST 0.12 /* weaker ones are left out, or side lobes would speckle the picture */
#define FINEST_DETAIL 5.0   /* times the tolerance of curves */
#define LEAST_NEEDLE 0.05   /* shorter ones are lost among the others */
#define PLOT_SHARE 0.86     /* of the radius, for the loudest direction */

enum {
  MIN_RAYS = 91,
  RAYS_PER_WAVE = 16, /* of the wall's width: enough to follow its narrowest lobe */
  BRISTLY_RAYS = 270,
  NEEDLE_RAYS = 400,
  ARRIVING_CRESTS = 4,
  SPOKES = 6
};

void ay_fan_init(AyFan *self, AyPoint centre, double radius, const AyPanel *panel, double hz) {
  AyEcho echo;
  ay_echo_init(&echo, panel, hz);
  const double waves = echo.count * echo.periods * echo.pitch / AY_TURN;
  self->centre = centre;
  self->radius = radius;
  self->incidence = panel->incidence;
  self->spacing = radius / CLAMP(ROOM_METRES * hz / AY_SOUND_SPEED, FEWEST_CRESTS, MOST_CRESTS);
  self->rays = (int)CLAMP(RAYS_PER_WAVE * waves, MIN_RAYS, AY_FAN_MAX_RAYS) | 1;
  double loudest = G_MINDOUBLE;
  for (int i = 0; i < self->rays; i++) {
    const double direction = G_PI * i / (self->rays - 1) - G_PI_2;
    const double complex pressure = ay_echo_pressure(&echo, direction);
    const double lead = carg(pressure) / AY_TURN;
    self->way[i] = ay_fan_point((AyPoint){0, 0}, 1, direction);
    self->strength[i] = sqrt(creal(pressure) * creal(pressure) + cimag(pressure) * cimag(pressure));
    /* Across a silence the phase jumps by half a wave. The bias joins all such jumps the same way. */
    self->lead[i] = i ? lead - round(lead - self->lead[i - 1] + (2 * i < self->rays ? 1e-6 : -1e-6)) : lead;
    loudest = MAX(loudest, self->strength[i]);
  }
  for (int i = 0; i < self->rays; i++)
    self->strength[i] /= loudest;
}

AyPoint ay_fan_point(AyPoint centre, double distance, double direction) {
  return ay_point_polar(centre, distance, direction - G_PI_2);
}

/* Whether the wall is so wide that its lobes are needles. */
static gboolean is_bristly(const AyFan *self) {
  return self->rays > BRISTLY_RAYS;
}

static void line_along(cairo_t *cr, const AyFan *self, int ray, double distance) {
  cairo_line_to(cr, self->centre.x + distance * self->way[ray].x,
                self->centre.y + distance * self->way[ray].y);
}

static void path_arch(cairo_t *cr, AyPoint centre, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, G_PI, AY_TURN);
}

void ay_fan_draw_plain_ground(const AyFrame *frame, AyPoint centre, double radius) {
  cairo_t *cr = frame->cr;
  const AyColour line = ay_colour(frame, AY_ROLE_LINE);
  path_arch(cr, centre, radius);
  cairo_close_path(cr);
  ay_fill_and_stroke(
      cr, ay_colour_mix(ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_SECOND_TINT), 0.4), line,
      1);
  path_arch(cr, centre, PLOT_SHARE * radius);
  path_arch(cr, centre, PLOT_SHARE * radius / 2);
  for (int i = 1; i < SPOKES; i++)
    ay_path_line(cr, centre, ay_fan_point(centre, radius, G_PI * i / SPOKES - G_PI_2));
  ay_stroke(cr, ay_colour_alpha(line, 0.5), 1);
}

void ay_fan_draw_ground(const AyFrame *frame, AyPoint centre, double radius) {
  ay_fan_draw_plain_ground(frame, centre, radius);
  const double small = ay_diffuser_small(frame);
  for (int i = 1; i < SPOKES && radius > 16 * small; i++) {
    const double direction = G_PI * i / SPOKES - G_PI_2;
    g_autofree char *text = ay_diffuser_format_degrees(direction);
    if (2 * i != SPOKES)
      ay_label_at(frame, ay_fan_point(centre, radius + 1.25 * small, direction), text,
                  (AyLabelStyle){.size = small, .role = AY_ROLE_MUTED});
  }
}

void ay_fan_draw_arrival(const AyFrame *frame, const AyFan *self, double travelled) {
  const double thickness = 0.8 * CREST_WIDTH * self->spacing;
  cairo_save(frame->cr);
  cairo_rectangle(frame->cr, self->centre.x - self->radius, self->centre.y - self->radius, 2 * self->radius,
                  self->radius);
  cairo_clip(frame->cr);
  cairo_translate(frame->cr, self->centre.x, self->centre.y);
  cairo_rotate(frame->cr, self->incidence);
  cairo_translate(frame->cr, -self->centre.x, -self->centre.y);
  for (int crest = 0; crest < ARRIVING_CRESTS; crest++) {
    const double height = self->radius - travelled + crest * self->spacing, top = height + thickness;
    if (height < 0 || top > self->radius)
      continue;
    const double half = sqrt(self->radius * self->radius - top * top);
    ay_path_rounded(frame->cr, (AyRect){self->centre.x - half, self->centre.y - top, 2 * half, thickness},
                    thickness);
    ay_fill(frame->cr,
            ay_colour_alpha(ay_colour(frame, AY_ROLE_SECOND), 0.85 - 0.6 * crest / ARRIVING_CRESTS));
  }
  cairo_restore(frame->cr);
  if (self->incidence != 0)
    ay_draw_arrow(frame->cr, ay_fan_point(self->centre, self->radius, self->incidence),
                  ay_fan_point(self->centre, 0.6 * self->radius, self->incidence), 0,
                  ay_colour(frame, AY_ROLE_INK), self->radius / 50);
}

/* Adds one crest to the path: a ribbon for each run of rays in which it is thick enough to see. */
static void path_crest(cairo_t *cr, const AyFan *self, double offset, double front) {
  const double widest = CREST_WIDTH * self->spacing * (is_bristly(self) ? 0.55 : 1);
  double middle[AY_FAN_MAX_RAYS], half[AY_FAN_MAX_RAYS];
  for (int i = 0; i < self->rays; i++) {
    half[i] = middle[i] = 0;
    if (self->strength[i] <= FAINTEST_CREST)
      continue;
    middle[i] = CLAMP(offset + self->lead[i] * self->spacing, 0, front);
    const double fading = MIN(middle[i] / self->spacing - 0.7, 1.5 * (front - middle[i]) / self->spacing);
    half[i] = widest * (self->strength[i] - FAINTEST_CREST) * CLAMP(fading, 0, 1);
  }
  for (int first = 0; first < self->rays; first++) {
    if (half[first] < THINNEST_CREST)
      continue;
    int last = first;
    while (last + 1 < self->rays && half[last + 1] >= THINNEST_CREST &&
           fabs(self->lead[last + 1] - self->lead[last]) < 0.3)
      last++;
    cairo_new_sub_path(cr);
    for (int i = first; i <= last; i++)
      line_along(cr, self, i, middle[i] + half[i]);
    for (int i = last; i >= first; i--)
      line_along(cr, self, i, middle[i] - half[i]);
    cairo_close_path(cr);
    first = last;
  }
}

void ay_fan_draw_crests(const AyFrame *frame, const AyFan *self, double travelled) {
  const double front = MIN(travelled, self->radius), shift = fmod(travelled, self->spacing);
  double least = 0, most = 0;
  if (is_bristly(self) && frame->pressed && ay_is_coarse(frame))
    return; /* hundreds of specks would only flicker while a well is dug */
  for (int i = 0; i < self->rays; i++) {
    least = MIN(least, self->lead[i]);
    most = MAX(most, self->lead[i]);
  }

  for (int crest = (int)floor(-most) - 1; front > 0 && crest + least < front / self->spacing; crest++)
    path_crest(frame->cr, self, shift + crest * self->spacing, front);
  ay_fill(frame->cr, ay_colour_mix(ay_colour(frame, AY_ROLE_SECOND_TINT), ay_colour(frame, AY_ROLE_SECOND),
                                   is_bristly(self) ? 0.7 : 0.42));
}

static void path_plot(cairo_t *cr, const AyFan *self, double share) {
  const double finest = FINEST_DETAIL * cairo_get_tolerance(cr);
  cairo_new_sub_path(cr);
  for (int i = 0; i < self->rays; i++) {
    /* The flanks of a needle that is thinner than the pen add nothing but cost. */
    const double distance = share * PLOT_SHARE * self->radius * self->strength[i];
    const gboolean flank =
        i > 0 && i + 1 < self->rays &&
        (self->strength[i - 1] < self->strength[i]) == (self->strength[i] < self->strength[i + 1]);
    if (!flank || distance * G_PI / self->rays > finest || !is_bristly(self))
      line_along(cr, self, i, distance);
  }
}

void ay_fan_fill_plot(const AyFrame *frame, const AyFan *self, double share) {
  if (is_bristly(self) && ay_is_coarse(frame))
    return; /* the needles have hardly any inside */

  path_plot(frame->cr, self, share);
  cairo_line_to(frame->cr, self->centre.x, self->centre.y);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_FIRST_TINT));
}

/* Each lobe as one sliver, which has half the edges of its outline. */
static void fill_needles(const AyFrame *frame, const AyFan *self, double share) {
  const double half = MAX(1, self->radius / 200);
  for (int i = 1; i + 1 < self->rays; i++) {
    if (self->strength[i] < LEAST_NEEDLE || self->strength[i] <= self->strength[i - 1] ||
        self->strength[i] < self->strength[i + 1])
      continue;
    const AyPoint across = {-half * self->way[i].y, half * self->way[i].x};
    cairo_move_to(frame->cr, self->centre.x - across.x, self->centre.y - across.y);
    cairo_rel_line_to(frame->cr, 2 * across.x, 2 * across.y);
    const double length = share * PLOT_SHARE * self->radius * self->strength[i];
    cairo_rel_line_to(frame->cr, length * self->way[i].x - across.x / 3,
                      length * self->way[i].y - across.y / 3);
    cairo_rel_line_to(frame->cr, -4 * across.x / 3, -4 * across.y / 3);
  }
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_FIRST));
}

void ay_fan_stroke_plot(const AyFrame *frame, const AyFan *self, double share) {
  if (self->rays > NEEDLE_RAYS && frame->pressed && ay_is_coarse(frame)) {
    fill_needles(frame, self, share);
    return;
  }

  path_plot(frame->cr, self, share);
  ay_stroke_plainly(frame->cr, ay_colour(frame, AY_ROLE_FIRST),
                    MAX(1.3, self->radius / (is_bristly(self) ? 300 : 110)));
}

void ay_fan_draw_plot(const AyFrame *frame, const AyFan *self) {
  ay_fan_fill_plot(frame, self, 1);
  ay_fan_stroke_plot(frame, self, 1);
}

void ay_fan_draw_outline(const AyFrame *frame, const AyFan *self) {
  const double width = MAX(1.2, self->radius / 160);
  path_plot(frame->cr, self, 1);
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), width, 3 * width, 3 * width);
}
