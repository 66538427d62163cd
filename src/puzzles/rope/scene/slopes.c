#include "puzzles/rope/scene/slopes.h"

#include "draw/coarse.h"
#include "draw/shapes.h"
#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/scene/cord.h"
#include "puzzles/rope/scene/globe.h"
#include "puzzles/rope/scene/powers.h"
#include "puzzles/rope/scene/things.h"

/* The angles at which the slopes are drawn when the true one would be too small or too large to see. */
#define ENLARGED_ANGLE (2 * AY_ROPE_GENTLE_ANGLE)
#define STEEPEST_ANGLE 1.2
#define LOWEST_HELD 0.04 /* of the first height, so that there are always slopes to speak of */
#define ZOOM_BEGINS 0.08 /* in the story; by then plain ground has covered the map */
#define ZOOM_ENDS 0.72

enum {
  POINTS = 49
};

typedef struct {
  AyPoint top;    /* of the ground, under the peak */
  double radius;  /* in pixels */
  double stretch; /* of all heights */
  double angle;   /* at the centre, from the peak to where the rope lands */
} Tent;

static double true_angle(const AyRopeStage *stage) {
  return ay_rope_peak(stage->state->radius, stage->state->extra).angle;
}

static gboolean is_gentle(const AyRopeStage *stage) {
  return true_angle(stage) < AY_ROPE_GENTLE_ANGLE;
}

static gboolean closes_in(const AyRopeStage *stage) {
  return stage->picture == AY_ROPE_PICTURE_PEAK && is_gentle(stage);
}

/* 1 − cos, in a form that keeps its digits for the smallest angles. */
static double sag(double angle) {
  return 2 * pow(sin(angle / 2), 2);
}

static double height_of(const Tent *self) {
  return self->stretch * self->radius * sag(self->angle) / cos(self->angle);
}

static AyPoint peak_of(const Tent *self) {
  return (AyPoint){self->top.x, self->top.y - height_of(self)};
}

/* Angles to the left are negative. */
static AyPoint ground_at(const Tent *self, double angle) {
  return (AyPoint){self->top.x + self->radius * sin(angle),
                   self->top.y + self->stretch * self->radius * sag(angle)};
}

/* The slopes with which the argument opens, as large as the stage allows. */
static Tent first_tent(const AyRopeStage *stage) {
  const AyRect box = stage->box;
  const double angle = is_gentle(stage) ? ENLARGED_ANGLE : MIN(true_angle(stage), STEEPEST_ANGLE);
  Tent self = {.stretch = 1, .angle = angle};
  self.radius = MIN(0.44 * box.width / sin(angle), 0.58 * box.height / (sin(angle) * tan(angle)));
  /* Under steep slopes the ball is small, and is shown whole. */
  if (angle > G_PI_4)
    self.radius = MIN(self.radius, 0.72 * box.height / (1 + 1 / cos(angle)));
  const double below = angle > G_PI_4 ? 0 : 0.5 * box.height;
  self.top = (AyPoint){ay_rect_centre(box).x, box.y + MAX(0.2 * box.height + height_of(&self), below)};
  return self;
}

/* The view closes in as the slopes shorten, until they are as good as flat. Then heights are stretched. */
static Tent close_in(const AyRopeStage *stage, const Tent *first) {
  const double zoom = ay_phase(stage->t, ZOOM_BEGINS, ZOOM_ENDS), from = first->angle / 2;
  const double span = first->radius * ay_mix(sin(from), sin(first->angle), ay_phase(zoom, 0, 0.2));
  Tent self = {first->top, .stretch = 1, .angle = from * pow(true_angle(stage) / from, zoom)};
  self.radius = span / sin(self.angle);
  self.stretch = ay_mix(1, height_of(first) / height_of(&self), ay_phase(stage->t, 0.78, 0.94));
  return self;
}

static Tent tent_of(const AyRopeStage *stage) {
  Tent self = first_tent(stage);
  if (closes_in(stage))
    return close_in(stage, &self);
  if (stage->is_held)
    self.angle = acos(self.radius / (self.radius + MAX(stage->held, LOWEST_HELD) * height_of(&self)));
  else if (stage->picture == AY_ROPE_PICTURE_SLOPES)
    self.angle *= sqrt(ay_phase(stage->t, 0.1, 0.8));
  else if (stage->picture == AY_ROPE_PICTURE_HALVED)
    self.angle *= ay_mix(1, 0.5, ay_phase(stage->t, 0.25, 0.8));
  return self;
}

AyRopeDome ay_rope_dome(const AyRopeStage *stage) {
  if (closes_in(stage) && stage->t >= ZOOM_BEGINS)
    return (AyRopeDome){0};
  const Tent tent = first_tent(stage);
  return (AyRopeDome){stage->state->body, tent.top, tent.radius};
}

void ay_rope_draw_dome(const AyFrame *frame, const AyRopeDome *dome, AyRect sky) {
  AyRopeGlobe globe = ay_rope_globe((AyPoint){dome->top.x, dome->top.y + dome->radius}, dome->radius);
  globe.tilt = G_PI_2;
  ay_path_rounded(frame->cr, sky, 0.8 * ay_frame_em(frame));
  cairo_clip(frame->cr);
  ay_rope_draw_globe(frame, &globe, dome->body);
}

/* The angle at which the ground leaves the sky, at its side or its foot; half a turn if it never does. */
static double last_angle(const AyRopeStage *stage, const Tent *self) {
  const double across = stage->sky.width / 2 / self->radius;
  const double down = (stage->sky.y + stage->sky.height - self->top.y) / (self->stretch * self->radius);
  return MIN(across < 1 ? asin(across) : G_PI, down < 2 ? 2 * asin(sqrt(down / 2)) : G_PI);
}

static void trace_ground(const Tent *self, double from, double to, AyPoint *line) {
  for (int i = 0; i < POINTS; i++)
    line[i] = ground_at(self, ay_mix(from, to, i / (POINTS - 1.0)));
}

static void path_through(cairo_t *cr, const AyPoint *line) {
  for (int i = 0; i < POINTS; i++)
    cairo_line_to(cr, line[i].x, line[i].y);
}

static void draw_plain_ground(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const double last = last_angle(stage, self), bottom = stage->sky.y + stage->sky.height;
  const double corner = 0.8 * stage->em;
  AyPoint line[POINTS];
  trace_ground(self, -last, last, line);
  path_through(frame->cr, line);
  if (line[0].y < bottom - corner) {
    cairo_arc(frame->cr, line[POINTS - 1].x - corner, bottom - corner, corner, 0, G_PI_2);
    cairo_arc(frame->cr, line[0].x + corner, bottom - corner, corner, G_PI_2, G_PI);
  }
  ay_fill(frame->cr, ay_colour_alpha(ay_rope_ground_colour(frame, stage->state->body),
                                     ay_phase(stage->t, 0, ZOOM_BEGINS)));
}

/* Daylight under the rope, in which the tallest thing that fits can be seen. */
static void draw_thing(const AyFrame *frame, const AyRopeStage *stage, const Tent *self, double shown) {
  const AyRopeThing thing = ay_rope_tallest_thing(stage->state->height);
  AyPoint line[POINTS];
  trace_ground(self, -self->angle, self->angle, line);
  path_through(frame->cr, line);
  cairo_line_to(frame->cr, peak_of(self).x, peak_of(self).y);
  ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, 0xcfe8fc), shown));
  if (thing == AY_THING_NONE || shown < 1 || !closes_in(stage))
    return;
  g_autofree char *height = ay_length_format(ay_rope_things[thing].height, 3);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), _(ay_rope_things[thing].name), height);
  ay_rope_draw_thing(frame, thing, self->top,
                     height_of(self) * ay_rope_things[thing].height / stage->state->height);
  ay_rope_draw_tag(
      frame, ay_rect_around((AyPoint){self->top.x, self->top.y + 1.3 * stage->em}, stage->box.width / 2, 0),
      name, (AyLabelStyle){.size = stage->em});
}

/* The share of a slope by which it is longer than the ground below it. */
static double tip_share(double angle) {
  return angle > 0 ? 1 - angle / tan(angle) : 0;
}

/* The ground under one slope, which straightens from where the rope lands until it lies along the rope. */
static void draw_laid_ground(const AyFrame *frame, const AyRopeStage *stage, const Tent *self, int side,
                             double laid) {
  const double length = self->radius * self->angle, bend = (1 - laid) * self->angle;
  const double heading = -self->angle;
  AyPoint at = ay_point_polar(ground_at(self, -self->angle), stage->cord, heading + G_PI_2);
  for (int i = 0; i < POINTS; i++) {
    cairo_line_to(frame->cr, self->top.x - side * (at.x - self->top.x), at.y);
    at = ay_point_polar(at, length / (POINTS - 1), heading + bend * (i + 0.5) / (POINTS - 1));
  }
  /* Its dark edge sets it off from a pale body. */
  ay_source(frame->cr, ay_rope_stage_colour(frame, AY_ROLE_BACKGROUND));
  cairo_set_line_width(frame->cr, 0.8 * stage->cord);
  cairo_stroke_preserve(frame->cr);
  ay_stroke_plainly(frame->cr, ay_rope_stage_colour(frame, AY_ROLE_INK), 0.45 * stage->cord);
}

static void draw_rope(const AyFrame *frame, const AyRopeStage *stage, const Tent *self, double tips) {
  const AyPoint peak = peak_of(self);
  AyPoint line[POINTS];
  for (int side = -1; side <= 1; side += 2) {
    const AyPoint landing = ground_at(self, side * self->angle);
    const AyPoint joint = ay_point_mix(peak, landing, tips * tip_share(self->angle));
    trace_ground(self, side * self->angle, side * last_angle(stage, self), line);
    ay_rope_draw_cord(frame, line, POINTS, stage->cord);
    ay_rope_draw_cord(frame, (const AyPoint[]){joint, landing}, 2, stage->cord);
    ay_rope_draw_extra_cord(frame, (const AyPoint[]){peak, joint}, 2, 1.2 * stage->cord);
    ay_path_circle(frame->cr, landing, 0.7 * stage->cord);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_INK),
                       0.2 * stage->cord);
  }
}

static void draw_former_slopes(const AyFrame *frame, const AyRopeStage *stage) {
  const Tent first = first_tent(stage);
  for (int side = -1; side <= 1; side += 2)
    ay_path_line(frame->cr, peak_of(&first), ground_at(&first, side * first.angle));
  ay_stroke_dashed(frame->cr, ay_rope_stage_colour(frame, AY_ROLE_MUTED), 0.1 * stage->em, 0.4 * stage->em,
                   0.5 * stage->em);
}

static void draw_landings_way(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const Tent first = first_tent(stage);
  Tent inside = first;
  inside.radius -= 2 * stage->cord;
  inside.top.y += 2 * stage->cord;
  for (int side = -1; side <= 1 && self->angle < 0.9 * first.angle; side += 2)
    ay_draw_arrow(frame->cr, ground_at(&inside, side * first.angle), ground_at(&inside, side * self->angle),
                  -0.03 * side, ay_rope_stage_colour(frame, AY_ROLE_INK), 0.22 * stage->em);
}

/* The sky to the left or the right of the peak. */
static AyRect corner_of(const AyRopeStage *stage, AyEdge edge) {
  AyRect box = stage->box;
  box.height = 0.42 * box.height;
  return ay_rect_cut(&box, edge, 0.32 * box.width);
}

static void draw_height(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const AyPoint foot = self->top, top = {foot.x, MIN(foot.y, peak_of(self).y + stage->cord)};
  ay_draw_dimension(frame->cr, foot, top, ay_rope_stage_colour(frame, AY_ROLE_HINT), 0.14 * stage->em);
}

static void label_slopes(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const double em = stage->em, shown = ay_phase(stage->t, 0.82, 0.96);
  const AyPoint peak = peak_of(self);
  if (stage->picture == AY_ROPE_PICTURE_TIPS) {
    const AyPoint middle = ay_point_mix(peak, ground_at(self, -self->angle), 0.55);
    ay_rope_stage_say(frame,
                      ay_rect_around((AyPoint){peak.x, peak.y - 3.6 * em}, 0.5 * stage->box.width, 2 * em),
                      _("Extra rope"), AY_ROLE_FIRST, shown);
    ay_rope_stage_say(
        frame, (AyRect){stage->box.x, middle.y - 3.6 * em, MAX(0, middle.x - stage->box.x - em), 3.4 * em},
        _("as long as the ground below"), AY_ROLE_INK, shown);
  } else if (height_of(self) > 4 * em) {
    /* As far as the slope leaves room. */
    const double width = MIN(5 * em, (height_of(self) - 2 * em) / tan(self->angle) - stage->cord);
    ay_rope_stage_say(frame, (AyRect){peak.x + 0.3 * em, self->top.y - 2 * em, MAX(0, width), 1.8 * em},
                      _("Height"), AY_ROLE_HINT, shown);
  }
}

/* The figures run while the view closes in, and end on the rope's own. */
static void label_peak(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const AyRopeState *state = stage->state;
  const gboolean is_running = closes_in(stage) && stage->t < ZOOM_ENDS;
  const double angle = is_running ? self->angle : true_angle(stage);
  const double metres = is_running ? state->radius * sag(angle) / cos(angle) : state->height;
  const double em = stage->em, shown = ay_phase(stage->t, 0, ZOOM_BEGINS);
  g_autofree char *height = ay_length_format(metres, is_running ? 3 : 5);
  g_autofree char *extra = is_running ? ay_length_format(ay_rope_extra_for_peak(state->radius, metres), 3)
                                      : ay_length_format(state->extra, 4);
  g_autofree char *distance = ay_length_format(angle * state->radius, is_running ? 3 : 4);
  const AyRect left = corner_of(stage, AY_EDGE_LEFT), right = corner_of(stage, AY_EDGE_RIGHT);
  ay_rope_stage_tell_length(frame, ay_rect_around(ay_rect_centre(left), left.width, 4.2 * em), _("Height"),
                            height, AY_ROLE_HINT, shown);
  ay_rope_stage_tell_length(frame, ay_rect_around(ay_rect_centre(right), right.width, 4.2 * em),
                            _("Extra rope"), extra, AY_ROLE_FIRST, shown);
  if (!closes_in(stage))
    return;
  const AyPoint landing = ground_at(self, self->angle);
  const double y = MAX(landing.y + 1.5 * em, self->top.y + 3.4 * em);
  ay_draw_dimension(frame->cr, (AyPoint){self->top.x, y}, (AyPoint){landing.x, y},
                    ay_rope_stage_colour(frame, AY_ROLE_INK), 0.14 * em);
  ay_rope_draw_tag(frame, (AyRect){self->top.x, y, landing.x - self->top.x, 0}, distance,
                   (AyLabelStyle){.size = 1.25 * em, .bold = TRUE});
}

static void draw_scale_note(const AyFrame *frame, const AyRopeStage *stage, const Tent *self) {
  const char *text = NULL;
  if (self->stretch > 1)
    text = _("Heights are stretched");
  else if (!closes_in(stage) && first_tent(stage).angle != true_angle(stage))
    text = _("Not to scale");
  if (text)
    ay_rope_draw_tag(frame, stage->note, text,
                     (AyLabelStyle){.size = 0.85 * stage->em, .role = AY_ROLE_MUTED});
}

void ay_rope_draw_slopes(const AyFrame *frame, const AyRopeStage *stage) {
  const Tent tent = tent_of(stage);
  const AyRopePicture picture = stage->picture;
  double tips = picture == AY_ROPE_PICTURE_SLOPES ? 0 : 1;
  cairo_save(frame->cr);
  cairo_rectangle(frame->cr, ceil(stage->sky.x), ceil(stage->sky.y), floor(stage->sky.width),
                  floor(stage->sky.height));
  cairo_clip(frame->cr);
  if (closes_in(stage))
    draw_plain_ground(frame, stage, &tent);
  if (closes_in(stage) && stage->t > ZOOM_ENDS)
    draw_thing(frame, stage, &tent, ay_phase(stage->t, 0.78, 0.94));
  else
    draw_height(frame, stage, &tent);
  if (picture == AY_ROPE_PICTURE_HALVED) {
    draw_former_slopes(frame, stage);
    draw_landings_way(frame, stage, &tent);
  }
  if (picture == AY_ROPE_PICTURE_TIPS) {
    tips = ay_phase(stage->t, 0.68, 0.82);
    for (int side = -1; side <= 1; side += 2) {
      draw_laid_ground(frame, stage, &tent, side, 0);
      draw_laid_ground(frame, stage, &tent, side, ay_phase(stage->t, 0.15, 0.65));
    }
  }
  draw_rope(frame, stage, &tent, tips);
  cairo_restore(frame->cr);

  if (picture == AY_ROPE_PICTURE_HALVED) {
    ay_rope_draw_square(frame, corner_of(stage, AY_EDGE_LEFT), ay_phase(stage->t, 0, 0.15),
                        ay_phase(stage->t, 0.25, 0.8));
    ay_rope_draw_cube(frame, corner_of(stage, AY_EDGE_RIGHT), ay_phase(stage->t, 0, 0.15),
                      ay_phase(stage->t, 0.25, 0.8));
  } else if (picture == AY_ROPE_PICTURE_PEAK) {
    label_peak(frame, stage, &tent);
  } else {
    label_slopes(frame, stage, &tent);
  }
  draw_scale_note(frame, stage, &tent);
}

AyRopeGrip ay_rope_slopes_grip(const AyRopeStage *stage) {
  const Tent tent = tent_of(stage), first = first_tent(stage);
  const AyRopeGripKind kind = stage->picture == AY_ROPE_PICTURE_PEAK ? AY_GRIP_EXTRA : AY_GRIP_HEIGHT;
  /* The knob hangs over the peak, so that it does not hide the tips. */
  const double above = stage->cord + 0.6 * stage->em;
  return (AyRopeGrip){kind, ay_point_polar(peak_of(&tent), above, -G_PI_2),
                      ay_point_polar(first.top, above, -G_PI_2),
                      ay_point_polar(peak_of(&first), above, -G_PI_2)};
}
