#include "puzzles/rope/scene/wedges.h"

#include "draw/coarse.h"
#include "draw/shapes.h"
#include "puzzles/rope/scene/cord.h"
#include "puzzles/rope/scene/orbit.h"

#define PLANET_SHARE 0.64  /* of the stage; the circle has the rest */
#define MOST_GAP 0.2       /* of the planet's part of the stage */
#define CAPTION_HEIGHT 4.0 /* in ems */

enum {
  USUAL_CORNERS = 4,
  MOST_CORNERS = 48,
  MOST_ARC_POINTS = 17
};

/* Between the directions in which two neighbouring sides face. */
typedef struct {
  AyPoint tip;
  double from, to;
  int corner; /* the first corner that it was cut from */
} Wedge;

typedef struct {
  int corners; /* at first */
  AyPoint centre;
  double apothem; /* from the centre to a side */
  double full;    /* the same before the planet shrinks */
  double reach;   /* from the centre to a corner, at first */
  double gap;
  AyPoint circle;
  AyRect caption; /* the circle's */
  Wedge wedges[MOST_CORNERS];
  int count;
} Planet;

static int count_doublings(int corners) {
  return (int)floor(log2((double)MOST_CORNERS / corners));
}

/* From 0 with the first corners, to 1 when it is round. It rests after each doubling. */
static double roundness(const AyRopeStage *stage, int corners) {
  if (stage->picture != AY_ROPE_PICTURE_MORE_SIDES)
    return stage->picture > AY_ROPE_PICTURE_MORE_SIDES;
  const int doublings = count_doublings(corners);
  const double done = stage->t * doublings;
  return (floor(done) + ay_phase(done - floor(done), 0.15, 0.9)) / doublings;
}

static double size_of(const AyRopeStage *stage) {
  if (stage->picture != AY_ROPE_PICTURE_POINT)
    return 1;
  return stage->is_held ? stage->held : 1 - ay_phase(stage->t, 0.1, 0.9);
}

/* Cutting a corner off splits its wedge, and the halves slide apart along the two sides. */
static void place_wedges(Planet *self, double doublings) {
  const int parts = 1 << (int)doublings;
  const double cut = doublings - floor(doublings);
  const double half = G_PI / (self->corners * parts);
  const double along = self->apothem * ay_mix(tan(half), tan(half / 2), cut);
  for (int i = 0; i < self->corners * parts; i++) {
    const double from = G_PI_2 + 2 * half * i, to = from + 2 * half;
    const AyPoint first =
        ay_point_polar(ay_point_polar(self->centre, self->apothem, from), along, from + G_PI_2);
    const AyPoint second =
        ay_point_polar(ay_point_polar(self->centre, self->apothem, to), along, to - G_PI_2);
    self->wedges[self->count++] = (Wedge){first, from, cut > 0 ? from + half : to, i / parts};
    if (cut > 0)
      self->wedges[self->count++] = (Wedge){second, from + half, to, i / parts};
  }
}

/* Of a planet that stands on a side, in apothems. */
static double half_width(int corners) {
  double most = 0;
  for (int i = 0; i < corners; i++)
    most = MAX(most, cos(ay_rope_corner_angle(corners, i)) / cos(G_PI / corners));
  return most;
}

static Planet lay_out(const AyRopeStage *stage) {
  Planet self = {stage->state->corners ? stage->state->corners : USUAL_CORNERS};
  AyRect beside = stage->box;
  const gboolean wide = beside.width > beside.height;
  const AyRect room = wide ? ay_rect_cut(&beside, AY_EDGE_LEFT, PLANET_SHARE * beside.width)
                           : ay_rect_cut(&beside, AY_EDGE_TOP, PLANET_SHARE * beside.height);
  const double side = MIN(room.width, room.height) - stage->cord;
  self.gap = MOST_GAP * side * ay_mix(0.5, 1, ay_rope_enlarged(stage->state->extra));
  if (wide) {
    self.circle = ay_rect_centre(beside);
    self.caption =
        (AyRect){beside.x, self.circle.y + self.gap + stage->cord, beside.width, CAPTION_HEIGHT * stage->em};
  } else {
    self.circle = ay_rect_centre(ay_rect_cut(&beside, AY_EDGE_LEFT, 0.5 * beside.width));
    self.caption = ay_rect_around(ay_rect_centre(beside), beside.width, CAPTION_HEIGHT * stage->em);
  }

  /* The planet has the stage to itself until there is a circle. */
  double aside = stage->picture == AY_ROPE_PICTURE_SIDES ? 0 : 1;
  if (stage->picture == AY_ROPE_PICTURE_WEDGES)
    aside = ay_phase(stage->t, 0.22, 0.38);
  self.centre = ay_point_mix(ay_rect_centre(stage->box), ay_rect_centre(room), aside);

  /* A triangle or a hexagon reaches further than its sides, so it starts smaller. */
  const double round = roundness(stage, self.corners);
  const double pointed = 1 - MIN(1, round * count_doublings(self.corners));
  const double overhang = half_width(self.corners);
  self.full = (0.5 - MOST_GAP) * side / ay_mix(1, overhang, pointed);
  self.reach = (0.5 - MOST_GAP) * side / overhang / cos(G_PI / self.corners);
  self.apothem = self.full * size_of(stage);
  if (self.corners == 3)
    self.centre.y += pointed * self.apothem / 2;
  place_wedges(&self, round * count_doublings(self.corners));
  return self;
}

AyRopeCircles ay_rope_circles(const AyRopeStage *stage) {
  const Planet planet = lay_out(stage);
  return (AyRopeCircles){planet.centre, planet.circle, planet.gap};
}

static double lifted_gap(const AyRopeStage *stage, const Planet *self) {
  return stage->picture == AY_ROPE_PICTURE_SIDES
             ? ay_mix(stage->cord / 2, self->gap, ay_phase(stage->t, 0.15, 0.7))
             : self->gap;
}

static void path_outline(cairo_t *cr, const Planet *self) {
  for (int i = 0; i < self->count; i++)
    cairo_line_to(cr, self->wedges[i].tip.x, self->wedges[i].tip.y);
  cairo_close_path(cr);
}

static void draw_body(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  cairo_t *cr = frame->cr;
  cairo_save(cr);
  /* With all its corners cut off, the outline is within a pixel or two of the globe's. */
  if (roundness(stage, self->corners) < 1) {
    path_outline(cr, self);
    cairo_clip(cr);
  }
  ay_rope_stage_draw_body(frame, stage, self->centre, ay_point_distance(self->centre, self->wedges[0].tip),
                          self->reach);
  cairo_restore(cr);
  path_outline(cr, self);
  ay_stroke_plainly(cr, ay_rope_stage_colour(frame, AY_ROLE_SECOND), 0.3 * stage->cord);
}

/* Each side with its piece of rope, and the rectangle between them. */
static void draw_sides(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  const double gap = lifted_gap(stage, self);
  AyPoint pieces[MOST_CORNERS][2];
  for (int i = 0; i < self->count; i++) {
    const Wedge *wedge = &self->wedges[i], *next = &self->wedges[(i + 1) % self->count];
    pieces[i][0] = ay_point_polar(wedge->tip, gap, wedge->to);
    pieces[i][1] = ay_point_polar(next->tip, gap, wedge->to);
    ay_path_polygon(frame->cr, (const AyPoint[]){wedge->tip, pieces[i][0], pieces[i][1], next->tip}, 4);
  }
  const double tint = frame->palette == AY_PALETTE_PRINT ? 0.05 : 0.16;
  ay_fill(frame->cr, ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_SECOND), tint));
  ay_rope_draw_cords(frame, pieces[0], self->count, 2, stage->cord);
}

/* Those of one first corner are of one shade, so that the eye can follow them into the circle. */
static void draw_slices(const AyFrame *frame, const AyRopeStage *stage, const Wedge *wedges, int count,
                        double radius) {
  static const guint32 shades[] = {0xf08a6e, 0xffc9a3};
  const int points = CLAMP(2 * MOST_CORNERS / count, 3, MOST_ARC_POINTS);
  AyPoint arcs[MOST_CORNERS * MOST_ARC_POINTS];
  for (int i = 0; i < count; i++) {
    AyPoint *arc = &arcs[(ptrdiff_t)i * points];
    cairo_move_to(frame->cr, wedges[i].tip.x, wedges[i].tip.y);
    for (int j = 0; j < points; j++) {
      arc[j] =
          ay_point_polar(wedges[i].tip, radius, ay_mix(wedges[i].from, wedges[i].to, j / (points - 1.0)));
      cairo_line_to(frame->cr, arc[j].x, arc[j].y);
    }
    cairo_close_path(frame->cr);
    ay_fill(frame->cr, ay_material(frame, shades[wedges[i].corner % 2]));
    ay_path_line(frame->cr, wedges[i].tip, arc[0]);
    ay_stroke_plainly(frame->cr, ay_colour_alpha(ay_material(frame, 0x7a1c10), 0.6), 0.1 * stage->cord);
  }
  ay_rope_draw_extra_cords(frame, arcs, count, points, stage->cord);
}

static void number_slice(const AyFrame *frame, const Wedge *wedge, double radius, double shown) {
  g_autofree char *number = g_strdup_printf("%d", wedge->corner + 1);
  const AyPoint middle = ay_point_polar(wedge->tip, 0.58 * radius, (wedge->from + wedge->to) / 2);
  ay_label(frame, ay_rect_around(middle, 0.4 * radius, 0.4 * radius), number,
           (AyLabelStyle){0.3 * radius, .colour = {0.2, 0.03, 0, 1}, .bold = TRUE, .optional = TRUE,
                          .fade = 1 - shown});
}

static double numbers_shown(const AyRopeStage *stage) {
  if (stage->picture == AY_ROPE_PICTURE_WEDGES)
    return ay_phase(stage->t, 0.15, 0.25);
  return stage->picture == AY_ROPE_PICTURE_MORE_SIDES ? 1 - ay_phase(stage->t, 0, 0.04) : 0;
}

/* At the corners the wedges open like fans. Then a copy of each slides over to the circle, without turning.
 */
static void draw_wedges(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  const double t = stage->picture == AY_ROPE_PICTURE_WEDGES ? stage->t : 1;
  Wedge opened[MOST_CORNERS], copies[MOST_CORNERS];
  for (int i = 0; i < self->count; i++) {
    const double start = ay_mix(0.38, 0.68, i / (self->count - 1.0));
    opened[i] = copies[i] = self->wedges[i];
    opened[i].to = ay_mix(opened[i].from, opened[i].to, ay_phase(t, 0, 0.2));
    copies[i].tip = ay_point_mix(copies[i].tip, self->circle, ay_phase(t, start, start + 0.22));
  }
  const Wedge *const sets[] = {opened, copies};
  for (int set = 0; set < (t > 0.38 ? 2 : 1); set++) {
    draw_slices(frame, stage, sets[set], self->count, self->gap);
    for (int i = 0; i < self->count && numbers_shown(stage) > 0; i++)
      number_slice(frame, &sets[set][i], self->gap, numbers_shown(stage));
  }
}

/* Its radius is measured above it, where no wedge is in the way. */
static void label_circle(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  const double shown = stage->picture == AY_ROPE_PICTURE_WEDGES ? ay_phase(stage->t, 0.9, 1) : 1;
  const double em = stage->em, above = self->circle.y - self->gap - 1.4 * stage->cord;
  g_autofree char *extra = ay_length_format(stage->state->extra, 4);
  ay_rope_stage_tell_length(frame, self->caption, _("Extra rope"), extra, AY_ROLE_FIRST, shown);
  ay_draw_dimension(frame->cr, (AyPoint){self->circle.x, above}, (AyPoint){self->circle.x + self->gap, above},
                    ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_INK), shown), 0.12 * em);
  ay_rope_stage_say(frame,
                    ay_rect_around((AyPoint){self->circle.x + self->gap / 2, above - em}, 6 * em, 1.5 * em),
                    _("gap"), AY_ROLE_INK, shown);
}

/* In the rectangle under the planet, which every shape has. */
static void label_side(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  const double shown = stage->picture == AY_ROPE_PICTURE_SIDES ? ay_phase(stage->t, 0.72, 0.9)
                                                               : 1 - ay_phase(stage->t, 0, 0.1);
  const AyPoint left = self->wedges[0].tip, right = self->wedges[self->count - 1].tip;
  const AyColour colour = ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_INK), shown);
  const double em = stage->em, margin = 0.17 * self->gap;
  for (int edge = 0; edge < 2; edge++) {
    const double y = left.y + (edge ? self->gap - margin - stage->cord / 2 : margin);
    ay_draw_dimension(frame->cr, (AyPoint){left.x, y}, (AyPoint){right.x, y}, colour, 0.12 * em);
  }
  ay_rope_stage_say(
      frame, (AyRect){left.x, left.y + margin, right.x - left.x, self->gap - 2 * margin - stage->cord / 2},
      _("same length"), AY_ROLE_INK, shown);
  /* The gap is measured over the top side, or beside the bottom one of a triangle. */
  const AyPoint top = self->corners % 2
                          ? (AyPoint){right.x + em, right.y}
                          : (AyPoint){left.x + 0.6 * em, self->centre.y - self->apothem - self->gap};
  ay_draw_dimension(frame->cr, top, (AyPoint){top.x, top.y + self->gap}, colour, 0.12 * em);
  ay_rope_stage_say(frame, (AyRect){top.x + 0.3 * em, top.y, 4.5 * em, self->gap}, _("gap"), AY_ROLE_INK,
                    shown);
}

/* What the planet and its rope were before they shrank. */
static void draw_former_size(const AyFrame *frame, const AyRopeStage *stage, const Planet *self) {
  const double shown = 1 - self->apothem / self->full;
  const AyColour colour = ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_MUTED), 0.7 * shown);
  const double outer = self->full + self->gap, inner = self->apothem + self->gap + 2 * stage->cord;
  ay_path_circle(frame->cr, self->centre, outer);
  ay_stroke_dashed(frame->cr, colour, 0.1 * stage->em, 0.4 * stage->em, 0.5 * stage->em);
  for (int i = 0; i < 4 && outer - inner > 3 * stage->cord; i++) {
    const double angle = G_PI_4 + i * G_PI_2;
    ay_draw_arrow(frame->cr, ay_point_polar(self->centre, outer - stage->cord, angle),
                  ay_point_polar(self->centre, inner, angle), 0, colour, 0.2 * stage->em);
  }
}

void ay_rope_draw_wedges(const AyFrame *frame, const AyRopeStage *stage) {
  const Planet planet = lay_out(stage);
  if (stage->picture == AY_ROPE_PICTURE_POINT)
    draw_former_size(frame, stage, &planet);
  draw_sides(frame, stage, &planet);
  draw_body(frame, stage, &planet);
  if (stage->picture <= AY_ROPE_PICTURE_WEDGES)
    label_side(frame, stage, &planet);
  if (stage->picture >= AY_ROPE_PICTURE_WEDGES) {
    draw_wedges(frame, stage, &planet);
    label_circle(frame, stage, &planet);
  }
  if (planet.apothem < stage->cord / 2) {
    ay_path_circle(frame->cr, planet.centre, stage->cord / 2);
    ay_fill(frame->cr, ay_material(frame, 0x1760bd));
  }
  ay_rope_stage_draw_note(frame, stage, _("Not to scale"));
}

AyRopeGrip ay_rope_wedges_grip(const AyRopeStage *stage) {
  const Planet planet = lay_out(stage);
  const double way = planet.corners == USUAL_CORNERS || stage->picture > AY_ROPE_PICTURE_WEDGES
                         ? G_PI
                         : G_PI_2 + AY_TURN / planet.corners;
  const AyPoint rope = ay_point_polar(planet.centre, planet.apothem + lifted_gap(stage, &planet), way);
  return (AyRopeGrip){stage->picture == AY_ROPE_PICTURE_POINT ? AY_GRIP_SIZE : AY_GRIP_EXTRA, rope,
                      ay_point_polar(planet.centre, planet.gap, way),
                      ay_point_polar(planet.centre, planet.gap + planet.full, way)};
}
