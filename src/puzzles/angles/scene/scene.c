/* Hands each call to the chosen view, and holds what the views share. */
#include "draw/coarse.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

#define BESIDE_FROM 1.15
#define LEAST_SHRINK 0.72

AyPanes ay_angles_panes(const AyFrame *frame, double share) {
  const double gap = 0.5 * ay_frame_em(frame);
  AyPanes panes = {.side = ay_rect_inset(frame->area, gap)};
  const gboolean beside = panes.side.width > BESIDE_FROM * panes.side.height;
  const AyEdge edge = beside ? AY_EDGE_LEFT : AY_EDGE_TOP;
  panes.main = ay_rect_cut(&panes.side, edge, share * (beside ? panes.side.width : panes.side.height));
  ay_rect_cut(&panes.side, edge, gap);
  return panes;
}

gboolean ay_angles_shows_numbers(const AyFrame *frame) {
  return ((const AyAngles *)frame->position->state)->numbers || frame->show & AY_SHOW_SOLVED;
}

gboolean ay_angles_fits(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style) {
  style.size *= LEAST_SHRINK;
  const AyRect size = ay_label_measure(frame, box.width, text, style);
  return size.width <= box.width && size.height <= box.height + 0.3 * style.size;
}

AyRole ay_angles_series_role(int series) {
  static const AyRole roles[] = {AY_ROLE_FIRST, AY_ROLE_SECOND, AY_ROLE_WIN};
  return roles[series];
}

void ay_angles_stroke_series(const AyFrame *frame, int series, double width) {
  const AyColour colour = ay_colour(frame, ay_angles_series_role(series));
  if (series == 0)
    ay_stroke_dashed(frame->cr, colour, 1.15 * width, 2.6 * width, 2.6 * width);
  else
    ay_stroke(frame->cr, colour, series == 1 ? 0.75 * width : 1.6 * width);
}

void ay_angles_draw_key(const AyFrame *frame, AyRect row, int series, const char *name, const char *value) {
  const double size = MIN(0.92 * ay_frame_em(frame), 0.75 * row.height), y = ay_rect_centre(row).y;
  const AyRect sample = ay_rect_cut(&row, AY_EDGE_LEFT, 2.1 * size);
  AyLabelStyle style = {.size = size,
                        .role = ay_angles_series_role(series),
                        .align = AY_ALIGN_END,
                        .bold = TRUE,
                        .optional = TRUE};
  ay_path_line(frame->cr, (AyPoint){sample.x + 0.2 * size, y}, (AyPoint){sample.x + 1.55 * size, y});
  ay_angles_stroke_series(frame, series, 0.16 * size);
  ay_rect_cut(&row, AY_EDGE_RIGHT, ay_label(frame, row, value, style).width + 0.4 * size);
  style.align = AY_ALIGN_START;
  ay_label(frame, row, name, style);
}

char *ay_angles_setting(const char *key, const char *format, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strconcat(key, "=", g_ascii_formatd(digits, sizeof digits, format, number), NULL);
}

static const AyScene *view_of(const AyFrame *frame) {
  static const AyScene *const views[] = {&ay_triangle_view, &ay_turning_view, &ay_parallel_view};
  return views[((const AyAngles *)frame->position->state)->view];
}

static void draw(const AyFrame *frame) {
  ay_hurry_while_moving(frame);
  view_of(frame)->draw(frame);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  view_of(frame)->targets(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  return view_of(frame)->prompt(frame);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  view_of(frame)->drag(frame, id, from, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  view_of(frame)->nudge(frame, id, dx, dy, action);
}

static double story_seconds(const AyFrame *frame) {
  return view_of(frame)->story_seconds ? view_of(frame)->story_seconds(frame) : 0;
}

/* A triangle with a square on each side. */
static void thumbnail(const AyFrame *frame) {
  static const AyPoint corners[] = {{28, 60}, {65, 60}, {38, 35}};
  for (int i = 0; i < 3; i++) {
    const AyPoint from = corners[(i + 1) % 3], to = corners[(i + 2) % 3],
                  out = {from.y - to.y, to.x - from.x};
    const AyPoint square[] = {from, to, {to.x + out.x, to.y + out.y}, {from.x + out.x, from.y + out.y}};
    ay_path_polygon(frame->cr, square, G_N_ELEMENTS(square));
    ay_fill(frame->cr, ay_material(frame, (const guint32[]){0xe2604a, 0x3f88e0, 0x35a874}[i]));
  }
  ay_path_polygon(frame->cr, corners, G_N_ELEMENTS(corners));
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0xffd766), ay_colour(frame, AY_ROLE_INK), 3);
}

const AyScene ay_angles_scene = {.draw = draw,
                                 .targets = targets,
                                 .prompt = prompt,
                                 .thumbnail = thumbnail,
                                 .drag = drag,
                                 .nudge = nudge,
                                 .story_seconds = story_seconds};
