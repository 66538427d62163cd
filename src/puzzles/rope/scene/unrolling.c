#include "puzzles/rope/scene/unrolling.h"

#include "draw/shapes.h"
#include "puzzles/rope/scene/cord.h"
#include "puzzles/rope/scene/wedges.h"

#define GAP_SHARE 0.27 /* of the rope's radius, with the planet at its largest */
#define ROW_HEIGHT 2.4 /* of a line of words, in ems */

enum {
  POINTS = 65,
  WHOLE_GAPS = 6 /* in a circle */
};

typedef struct {
  AyPoint foot; /* of the rope's circle, from where it rolls out to the right */
  double body, gap;
  double full; /* the body at its largest */
} Coil;

static Coil coil_of(const AyRopeStage *stage) {
  const AyRect box = stage->box;
  const double outer = MIN(box.width / (AY_TURN + 1.1), 0.3 * box.height);
  const double left = ay_rect_centre(box).x - (AY_TURN - 1) * outer / 2;
  const double full = (1 - GAP_SHARE) * outer;
  return (Coil){{left, ay_rect_centre(box).y + 0.7 * outer},
                stage->is_held ? stage->held * full : full,
                GAP_SHARE * outer,
                full};
}

static AyPoint centre_of(const Coil *coil) {
  return (AyPoint){coil->foot.x, coil->foot.y - coil->body - coil->gap};
}

/* A part, from one share to another, of a circle that has rolled out to the right by the share `flat`. */
static void trace_curl(AyPoint foot, double radius, double flat, double from, double to, AyPoint *line) {
  for (int i = 0; i < POINTS; i++) {
    const double along = ay_mix(from, to, i / (POINTS - 1.0));
    const double angle = AY_TURN * MAX(0, along - flat);
    line[i] = (AyPoint){foot.x + radius * (AY_TURN * MIN(along, flat) + sin(angle)),
                        foot.y - radius * (1 - cos(angle))};
  }
}

static void draw_coil(const AyFrame *frame, const AyRopeStage *stage, const Coil *coil, double flat) {
  const double outer = coil->body + coil->gap, joint = coil->body / outer;
  AyPoint line[POINTS];
  ay_rope_stage_draw_body(frame, stage, centre_of(coil), coil->body, coil->full);
  ay_path_circle(frame->cr, centre_of(coil), outer);
  ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_MUTED), 0.7),
                   0.1 * stage->em, 0.4 * stage->em, 0.5 * stage->em);
  trace_curl((AyPoint){coil->foot.x, coil->foot.y - coil->gap}, coil->body, flat, 0, 1, line);
  for (int i = 0; i < POINTS; i++)
    cairo_line_to(frame->cr, line[i].x, line[i].y);
  ay_stroke(frame->cr, ay_rope_stage_colour(frame, AY_ROLE_SECOND), 0.5 * stage->cord);
  trace_curl(coil->foot, outer, flat, 0, joint, line);
  ay_rope_draw_cord(frame, line, POINTS, stage->cord);
  trace_curl(coil->foot, outer, flat, joint, 1, line);
  ay_rope_draw_extra_cord(frame, line, POINTS, stage->cord);
}

static void label_lines(const AyFrame *frame, const AyRopeStage *stage, const Coil *coil, double shown) {
  const double row = ROW_HEIGHT * stage->em, ground = coil->foot.y - coil->gap;
  const double joint = coil->foot.x + AY_TURN * coil->body, clear = coil->foot.x + coil->body + coil->gap;
  const double under = coil->foot.y + stage->cord, piece = AY_TURN * coil->gap;
  ay_path_line(frame->cr, (AyPoint){joint, ground - row / 2}, (AyPoint){joint, under + row});
  ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_INK), shown),
                   0.1 * stage->em, 0.3 * stage->em, 0.4 * stage->em);
  ay_rope_stage_say(frame, (AyRect){clear, ground - row, MAX(0, joint - clear), row},
                    _("The ground: 2π × radius"), AY_ROLE_SECOND, shown);
  ay_rope_stage_say(frame, (AyRect){coil->foot.x, under, joint - coil->foot.x, row},
                    _("The rope: 2π × radius"), AY_ROLE_INK, shown);
  ay_rope_stage_say(frame, (AyRect){joint, under, piece, row}, _("+ 2π × gap"), AY_ROLE_FIRST, shown);
  g_autofree char *extra = ay_length_format(stage->state->extra, 4);
  ay_rope_stage_tell_length(frame,
                            (AyRect){joint, coil->foot.y - stage->cord - 4 * stage->em, piece, 4 * stage->em},
                            _("Extra rope"), extra, AY_ROLE_FIRST, shown);
}

/* The two equal circles of the step before become one, and a planet grows inside it. */
void ay_rope_draw_unrolling(const AyFrame *frame, const AyRopeStage *stage) {
  const AyRopeCircles before = ay_rope_circles(stage);
  const double joined = ay_phase(stage->t, 0, 0.12), grown = ay_phase(stage->t, 0.12, 0.35);
  Coil coil = coil_of(stage);
  coil.foot = ay_point_mix((AyPoint){before.planet.x, before.planet.y + before.gap}, coil.foot, grown);
  coil.body *= grown;
  coil.gap = ay_mix(before.gap, coil.gap, grown);
  if (joined < 1) {
    const AyPoint centre = ay_point_mix(before.circle, before.planet, joined);
    draw_coil(frame, stage, &(Coil){{centre.x, centre.y + before.gap}, .gap = before.gap}, 0);
  }
  draw_coil(frame, stage, &coil, ay_phase(stage->t, 0.4, 0.88));
  label_lines(frame, stage, &coil, ay_phase(stage->t, 0.88, 1));
  ay_rope_stage_draw_note(frame, stage, _("Not to scale"));
}

AyRopeGrip ay_rope_unrolling_grip(const AyRopeStage *stage) {
  const Coil coil = coil_of(stage);
  const AyPoint start = {coil.foot.x, coil.foot.y - coil.gap};
  return (AyRopeGrip){AY_GRIP_SIZE, ay_point_polar(start, AY_TURN * coil.body, 0), start,
                      ay_point_polar(start, AY_TURN * coil.full, 0)};
}

/* Copies of the radius leave the circle one by one, and lie down along the rope. */
static void draw_gaps(const AyFrame *frame, const AyRopeStage *stage, AyPoint centre, AyPoint start,
                      double gap) {
  const AyColour ink = ay_rope_stage_colour(frame, AY_ROLE_INK);
  for (int i = 0; i <= WHOLE_GAPS; i++) {
    const double leaves = 0.3 + 0.07 * i, laid = ay_phase(stage->t, leaves, leaves + 0.14);
    const double share = MIN(1, AY_TURN - i);
    const AyPoint place = {start.x + i * gap, start.y + stage->cord + 0.5 * stage->em};
    const AyPoint from = ay_point_mix(centre, place, laid);
    g_autofree char *count = ay_number_format(i + share, 3);
    if (laid > 0)
      ay_draw_dimension(frame->cr, from, ay_point_polar(from, ay_mix(1, share, laid) * gap, 0), ink,
                        0.14 * stage->em);
    ay_rope_stage_say(frame,
                      ay_rect_around((AyPoint){place.x + share * gap / 2, place.y + 1.4 * stage->em},
                                     0.62 * gap, 1.6 * stage->em),
                      count, AY_ROLE_INK, ay_phase(laid, 0.8, 1));
  }
}

/* The extra piece grows until it spans the stage. */
void ay_rope_draw_measuring(const AyFrame *frame, const AyRopeStage *stage) {
  const AyRect box = stage->box;
  const Coil coil = coil_of(stage);
  const double em = stage->em, grown = ay_phase(stage->t, 0, 0.2), shown = ay_phase(stage->t, 0.2, 0.3);
  const double gap = MAX(1, MIN(box.width / (AY_TURN + 0.5), (box.height - 5 * em) / 2.4));
  const AyPoint start = {ay_rect_centre(box).x - G_PI * gap, ay_rect_centre(box).y + 1.2 * gap - 1.6 * em};
  const AyPoint centre = {start.x + gap, start.y - 1.3 * gap};
  AyPoint line[POINTS];
  line[0] = ay_point_mix(ay_point_polar(coil.foot, AY_TURN * coil.body, 0), start, grown);
  line[1] = ay_point_polar(line[0], AY_TURN * ay_mix(coil.gap, gap, grown), 0);
  ay_rope_draw_extra_cord(frame, line, 2, stage->cord);
  if (shown <= 0)
    return;
  trace_curl((AyPoint){centre.x, centre.y + gap}, gap, 0, 0, shown, line);
  ay_rope_draw_extra_cord(frame, line, POINTS, stage->cord);
  ay_draw_dimension(frame->cr, centre, ay_point_polar(centre, gap, 0),
                    ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_INK), shown), 0.14 * em);
  ay_rope_stage_say(frame, (AyRect){centre.x, centre.y - 2 * em, 0.9 * gap, 1.8 * em}, _("gap"), AY_ROLE_INK,
                    shown);
  draw_gaps(frame, stage, centre, start, gap);

  g_autofree char *extra = ay_length_format(stage->state->extra, 4);
  g_autofree char *height = ay_length_format(stage->state->height, 4);
  g_autofree char *whole = g_strdup_printf(_("%s of rope is 2π gaps long, so one gap is"), extra);
  ay_rope_stage_tell_length(
      frame, ay_rect_around((AyPoint){start.x + 4.3 * gap, centre.y}, 4 * gap, MIN(6 * em, 2.2 * gap)), whole,
      height, AY_ROLE_INK, ay_phase(stage->t, 0.88, 1));
}
