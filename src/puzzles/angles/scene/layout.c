#include "puzzles/angles/scene/layout.h"

#include "draw/shapes.h"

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
  return ((const AyAnglesState *)frame->position->state)->numbers || frame->show & AY_SHOW_SOLVED;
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
