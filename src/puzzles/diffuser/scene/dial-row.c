#include "puzzles/diffuser/scene/dial-row.h"

#include "draw/coarse.h"
#include "puzzles/diffuser/scene/fan.h"
#include "puzzles/diffuser/scene/section.h"

#define LEAST_TICKED 14.0 /* a dial's radius in pixels, from which its clicks are marked */

enum {
  MOST_MARKED_LOBES = 41
};

AyDialRow ay_row_new(AyRect box, double em, gboolean is_wide, int wells) {
  AyDialRow self = {0};
  self.chain = ay_rect_cut(&box, AY_EDGE_RIGHT, MIN(0.26 * box.width, box.height));
  if (is_wide)
    self.fan = ay_rect_cut(&box, AY_EDGE_LEFT, 0.19 * box.width);
  const double line = MIN(1.8 * em, box.height / 5), dial = MIN(box.width / wells, box.height - 3 * line);
  box = ay_rect_around(ay_rect_centre(box), box.width, dial + 3 * line);
  self.title = ay_rect_cut(&box, AY_EDGE_TOP, line);
  self.above = ay_rect_cut(&box, AY_EDGE_TOP, line);
  self.below = ay_rect_cut(&box, AY_EDGE_BOTTOM, line);
  self.dials = box;
  return self;
}

static double angle_of(const AyArrows *arrows, int well) {
  return AY_TURN * arrows->of[well].clicks / arrows->count;
}

/* The tail of each arrow, when they are laid head to tail from the well `first` on. Returns the last head. */
static AyPoint lay_chain(const AyArrows *arrows, int first, AyPoint *tails) {
  AyPoint head = {0, 0};
  for (int i = 0; i < arrows->count; i++) {
    const int n = (first + i) % arrows->count;
    tails[n] = head;
    head = ay_point_polar(head, 1, angle_of(arrows, n));
  }
  return head;
}

double ay_arrows_radius(const AyArrows *arrows) {
  AyPoint tails[AY_DIFFUSER_SCREEN_WELLS];
  const AyPoint end = lay_chain(arrows, 0, tails);
  double most = hypot(end.x, end.y);
  for (int n = 0; n < arrows->count; n++)
    most = MAX(most, hypot(tails[n].x, tails[n].y));
  return most;
}

void ay_arrows_draw_chain(const AyFrame *frame, AyRect box, const AyArrows *arrows, double radius) {
  const double unit = 0.47 * MIN(box.width, box.height) / radius;
  const double width = CLAMP(0.09 * unit, 1, 0.25 * ay_frame_em(frame));
  const AyPoint origin = ay_rect_centre(box);
  AyPoint before[AY_DIFFUSER_SCREEN_WELLS], after[AY_DIFFUSER_SCREEN_WELLS];
  const AyPoint sum = lay_chain(arrows, 0, before);
  lay_chain(arrows, arrows->count - arrows->shift, after);
  ay_path_circle(frame->cr, origin, unit * sqrt(arrows->count));
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.55),
                     ay_colour(frame, AY_ROLE_WHY), 1);
  ay_diffuser_draw_arrow(frame, origin, (AyPoint){origin.x + unit * sum.x, origin.y + unit * sum.y},
                         ay_colour(frame, AY_ROLE_FIRST), MAX(2.5, 1.7 * width));
  for (int n = 0; n < arrows->count; n++) {
    const AyPoint step = ay_point_mix(before[n], after[n], arrows->slid);
    const AyPoint tail = {origin.x + unit * step.x, origin.y + unit * step.y};
    ay_diffuser_draw_arrow(frame, tail, ay_point_polar(tail, unit, angle_of(arrows, n)),
                           ay_diffuser_arrow_colour(frame, n, arrows->count), width);
  }
  ay_path_circle(frame->cr, origin, 1.4 * width);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
}

AyRect ay_row_cell(AyRect line, int count, double place) {
  return (AyRect){line.x + place * line.width / count, line.y, line.width / count, line.height};
}

static void write_in(const AyFrame *frame, AyRect box, const char *text, AyRole role, double shown) {
  ay_label(frame, box, text,
           (AyLabelStyle){1.2 * ay_frame_em(frame), .role = role, .bold = role != AY_ROLE_MUTED,
                          .optional = TRUE, .fade = 1 - shown});
}

gboolean ay_row_has_room(const AyFrame *frame, AyRect line, int count, const char *longest) {
  const AyLabelStyle least = {.size = frame->min_text, .bold = TRUE};
  return ay_label_measure(frame, 0, longest, least).width < 0.85 * line.width / count;
}

void ay_row_write_figure(const AyFrame *frame, AyRect line, int count, double place, const char *text,
                         AyRole role, double shown) {
  const AyRect cell = ay_row_cell(line, count, place);
  write_in(frame, ay_rect_around(ay_rect_centre(cell), 0.85 * cell.width, cell.height), text, role, shown);
}

static void draw_dial(const AyFrame *frame, const AyDialRow *row, const AyArrows *arrows, int well,
                      double place, double shown) {
  const AyRect cell = ay_row_cell(row->dials, arrows->count, place);
  const AyPoint centre = ay_rect_centre(cell);
  const double radius = 0.45 * MIN(cell.width, cell.height), angle = angle_of(arrows, well);
  const AyColour line = ay_colour_alpha(ay_colour(frame, AY_ROLE_MUTED), 0.7 * shown);
  ay_path_circle(frame->cr, centre, radius);
  for (int i = 0; i < arrows->count && radius >= LEAST_TICKED; i++)
    ay_path_line(frame->cr, ay_point_polar(centre, radius, AY_TURN * i / arrows->count),
                 ay_point_polar(centre, (i ? 0.85 : 0.65) * radius, AY_TURN * i / arrows->count));
  ay_stroke_plainly(frame->cr, line, MAX(1, radius / 22));
  ay_diffuser_draw_arrow(
      frame, ay_point_polar(centre, -0.55 * radius, angle), ay_point_polar(centre, 0.88 * radius, angle),
      ay_colour_alpha(ay_diffuser_arrow_colour(frame, well, arrows->count), shown), MAX(1.2, 0.17 * radius));
  g_autofree char *most = g_strdup_printf("%d", arrows->count - 1);
  const long whole = lround(arrows->of[well].clicks) % arrows->count;
  g_autofree char *clicks = g_strdup_printf("%ld", whole < 0 ? whole + arrows->count : whole);
  if (ay_row_has_room(frame, row->below, arrows->count, most))
    ay_row_write_figure(frame, row->below, arrows->count, place, clicks, AY_ROLE_INK, shown);
}

void ay_row_draw_dials(const AyFrame *frame, const AyDialRow *row, const AyArrows *arrows) {
  for (int n = 0; n < arrows->count; n++) {
    const double place = fmod(arrows->of[n].place + 0.5, arrows->count) - 0.5;
    const double outside = MAX(-place, place - (arrows->count - 1));
    draw_dial(frame, row, arrows, n, place, 1 - ay_phase(outside, 0, 0.5));
  }
}

AyPoint ay_row_fan_centre(const AyDialRow *row) {
  return (AyPoint){ay_rect_centre(row->fan).x, row->dials.y + 0.8 * row->dials.height};
}

double ay_row_fan_radius(const AyDialRow *row) {
  return MIN(0.42 * row->fan.width, 0.5 * row->fan.height);
}

void ay_row_draw_fan(const AyFrame *frame, const AyDialRow *row, double direction) {
  const AyDiffuserState *state = ay_diffuser_of(frame);
  const AyPoint centre = ay_row_fan_centre(row);
  const double radius = ay_row_fan_radius(row), em = ay_frame_em(frame);
  if (radius <= 0)
    return;
  AyEcho echo;
  ay_echo_init(&echo, &state->panel, state->hz);
  cairo_arc(frame->cr, centre.x, centre.y, radius, -G_PI, 0);
  cairo_close_path(frame->cr);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SECOND_TINT), ay_colour(frame, AY_ROLE_LINE), 1);
  for (int lobe = ay_echo_first_lobe(&echo);
       lobe <= ay_echo_last_lobe(&echo) && ay_echo_count_lobes(&echo) <= MOST_MARKED_LOBES; lobe++)
    ay_path_circle(frame->cr, ay_fan_point(centre, radius, ay_echo_lobe_direction(&echo, lobe)), 0.2 * em);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  ay_diffuser_draw_arrow(frame, centre, ay_fan_point(centre, 0.9 * radius, direction),
                         ay_colour(frame, AY_ROLE_HINT), 0.2 * em);
}

void ay_row_write_title(const AyFrame *frame, const AyDialRow *row, double direction, const char *clicks,
                        double shown) {
  g_autofree char *degrees = ay_diffuser_format_degrees(direction);
  /* Translators: a direction, and a formula such as "n² + 3". A click is one notch of a dial. */
  g_autofree char *title = g_strdup_printf(_("Towards %1$s: %2$s clicks"), degrees, clicks);
  write_in(frame, row->title, title, AY_ROLE_INK, shown);
}
