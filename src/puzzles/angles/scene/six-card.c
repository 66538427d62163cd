/* A point on the unit circle: its cosine, its quadrant and one square root give all six functions. */
#include "draw/controls.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

#define NUDGE_STEP 0.05

typedef struct {
  AyRect title, table;
  AyPoint centre, point;
  double radius;
} Dial;

static Dial lay_out(const AyFrame *frame, const AyAnglesState *self, AyRect card) {
  const double em = ay_frame_em(frame);
  AyRect rest = ay_rect_inset(card, 0.6 * em);
  Dial dial = {ay_rect_cut(&rest, AY_EDGE_TOP, 1.5 * em)};
  dial.table = rest.width > 1.2 * rest.height
                   ? ay_rect_cut(&rest, AY_EDGE_RIGHT, 0.6 * rest.width)
                   : ay_rect_cut(&rest, AY_EDGE_BOTTOM, MIN(0.52 * rest.height, 9 * em));
  dial.centre = ay_rect_centre(rest);
  dial.radius = MAX(1, MIN(rest.width, rest.height) / 2 - 0.7 * em);
  dial.point = (AyPoint){dial.centre.x + dial.radius * self->functions[AY_TRIG_COS],
                         dial.centre.y - dial.radius * self->functions[AY_TRIG_SIN]};
  return dial;
}

static void draw_circle(const AyFrame *frame, const AyAnglesState *self, const Dial *dial) {
  cairo_t *cr = frame->cr;
  const AyPoint centre = dial->centre, foot = {dial->point.x, centre.y};
  const double em = ay_frame_em(frame);
  const gboolean left = self->functions[AY_TRIG_COS] < 0;
  const double from = G_PI_2 * (self->below ? left : 3 - left);
  cairo_move_to(cr, centre.x, centre.y);
  cairo_arc(cr, centre.x, centre.y, dial->radius, from, from + G_PI_2);
  ay_fill(cr, ay_colour(frame, AY_ROLE_HINT_TINT));
  for (int i = 0; i < 4; i++)
    ay_path_line(cr, centre, ay_point_polar(centre, dial->radius + 0.3 * em, i * G_PI_2));
  ay_path_circle(cr, centre, dial->radius);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_MUTED), 0.06 * em);
  /* The other point with this cosine, which the quadrant rules out. */
  const AyPoint twin = {foot.x, 2 * centre.y - dial->point.y};
  ay_path_line(cr, foot, twin);
  ay_stroke_dashed(cr, ay_colour(frame, AY_ROLE_MUTED), 0.06 * em, 0.1 * em, 0.3 * em);
  ay_path_circle(cr, twin, 0.2 * em);
  ay_fill_and_stroke(cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_MUTED), 0.06 * em);
  ay_path_line(cr, centre, dial->point);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_INK), 0.09 * em);
  ay_path_line(cr, centre, foot);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_SECOND), 0.2 * em);
  ay_path_line(cr, foot, dial->point);
  ay_stroke(cr, ay_colour(frame, AY_ROLE_WHY), 0.2 * em);
  ay_path_circle(cr, dial->point, 0.25 * em);
  ay_fill(cr, ay_colour(frame, AY_ROLE_INK));
  if (dial->radius < 2.5 * em)
    return;
  const double side = left ? -1 : 1, away = self->below ? -1 : 1;
  ay_label_at(frame, (AyPoint){(centre.x + foot.x) / 2, centre.y + away * 0.7 * em}, "c",
              (AyLabelStyle){.bold = TRUE, .role = AY_ROLE_SECOND});
  ay_label_at(frame,
              (AyPoint){foot.x + side * 0.55 * em,
                        centre.y - away * MAX(0.6 * em, 0.4 * fabs(dial->point.y - centre.y))},
              "s", (AyLabelStyle){.bold = TRUE, .role = AY_ROLE_WHY});
}

void ay_six_draw(const AyFrame *frame, const AyAnglesState *self, AyRect card) {
  const char *const formulas[AY_TRIG_COUNT] = {
      "cos = c",     self->below ? "sin = s = −√(1 − c²)" : "sin = s = +√(1 − c²)",
      "tan = s / c", "sec = 1 / c",
      "csc = 1 / s", "cot = c / s"};
  Dial dial = lay_out(frame, self, card);
  const double em = ay_frame_em(frame), height = dial.table.height / AY_TRIG_COUNT;
  ay_label(frame, dial.title, _("One root, six functions"), (AyLabelStyle){.bold = TRUE, .optional = TRUE});
  draw_circle(frame, self, &dial);
  for (AyTrig i = 0; i < AY_TRIG_COUNT; i++) {
    AyRect row = ay_rect_cut(&dial.table, AY_EDGE_TOP, height);
    g_autofree char *value =
        isfinite(self->functions[i]) ? ay_number_format(self->functions[i], 4) : g_strdup(_("undefined"));
    AyLabelStyle style = {.size = MIN(0.9 * em, 0.8 * height),
                          .role = i == AY_TRIG_COS   ? AY_ROLE_SECOND
                                  : i == AY_TRIG_SIN ? AY_ROLE_WHY
                                                     : AY_ROLE_INK,
                          .align = AY_ALIGN_END,
                          .bold = TRUE,
                          .optional = TRUE};
    if (i % 2 == 0) {
      ay_path_rounded(frame->cr, row, 0.3 * em);
      ay_fill(frame->cr, ay_colour(frame, AY_ROLE_TILE));
    }
    row = ay_rect_around(ay_rect_centre(row), MAX(1, row.width - 0.7 * em), row.height);
    ay_rect_cut(&row, AY_EDGE_RIGHT, ay_label(frame, row, value, style).width + 0.3 * em);
    style.align = AY_ALIGN_START;
    style.bold = FALSE;
    ay_label(frame, row, formulas[i], style);
  }
}

void ay_six_draw_handle(const AyFrame *frame, AyRect card) {
  ay_draw_handle(frame, "cosine", lay_out(frame, frame->position->state, card).point,
                 0.42 * ay_frame_em(frame));
}

void ay_six_add_target(const AyFrame *frame, AyRect card, AyTargets *targets) {
  const double *values = ((const AyAnglesState *)frame->position->state)->functions;
  g_autofree char *cosine = ay_number_format(values[AY_TRIG_COS], 4);
  g_autofree char *sine = ay_number_format(values[AY_TRIG_SIN], 4);
  g_autofree char *name =
      g_strdup_printf(_("The point on the circle, with cosine %s and sine %s"), cosine, sine);
  ay_targets_add(targets, &(AyTarget){"cosine", name, AY_TARGET_HANDLE,
                                      ay_shape_circle(lay_out(frame, frame->position->state, card).point,
                                                      AY_FINGER / 2)});
}

static char *set_point(double cosine, gboolean below) {
  g_autofree char *setting = ay_angles_setting("cosine", "%.2f", CLAMP(cosine, -1, 1));
  return g_strconcat(setting, "&below=", below ? "yes" : "no", NULL);
}

char *ay_six_drag(const AyFrame *frame, AyRect card) {
  const AyPoint centre = lay_out(frame, frame->position->state, card).centre, pointer = frame->pointer;
  return set_point((pointer.x - centre.x) / MAX(1, ay_point_distance(centre, pointer)), pointer.y > centre.y);
}

char *ay_six_nudge(const AyFrame *frame, int dx, int dy) {
  const AyAnglesState *self = frame->position->state;
  return set_point(self->functions[AY_TRIG_COS] + NUDGE_STEP * dx, dy ? dy > 0 : self->below);
}
