/* The builder's drawing: one period to scale with its dimensions, the whole wall, and a table of depths. */
#include "draw/layer.h"
#include "puzzles/diffuser/scene/layout.h"

#define BACKING_SHARE 0.08 /* of the larger of a panel's depth and a well's width */
#define TABLE_ROW 2.7      /* in lines of small print, as is the room for dimensions */
#define DIMENSION_ROOM 2.4

typedef struct {
  AyRect block;
  double scale; /* pixels to the millimetre */
} Outline;

static AyLabelStyle figure_style(const AyFrame *frame) {
  return (AyLabelStyle){.size = ay_diffuser_small(frame), .optional = TRUE};
}

static double line_width(const AyFrame *frame) {
  return MAX(0.7, ay_frame_em(frame) / 22);
}

static double depth_mm(const AyPanel *panel, int well) {
  return panel->steps[well] * ay_panel_step_mm(panel);
}

static char *depth_text(const AyPanel *panel, int well) {
  return g_strdup_printf("%.1f", depth_mm(panel, well));
}

static double widest_depth(const AyFrame *frame, const AyPanel *panel) {
  g_autofree char *text = g_strdup_printf("%.1f", ay_panel_deepest_step(panel) * ay_panel_step_mm(panel));
  return ay_label_measure(frame, 0, text, (AyLabelStyle){.size = ay_diffuser_small(frame), .bold = TRUE})
      .width;
}

static Outline fit_outline(const AyPanel *panel, int wells, AyRect room) {
  const double deepest = ay_panel_deepest_step(panel) * ay_panel_step_mm(panel),
               width = wells * ay_panel_pitch_mm(panel);
  const double height = deepest + BACKING_SHARE * MAX(deepest, 3 * panel->width_mm);
  const AyRect block = ay_rect_fit(room, width / height);
  return (Outline){block, block.width / width};
}

static void path_material(cairo_t *cr, const AyPanel *panel, int wells, Outline outline) {
  const AyRect block = outline.block;
  cairo_move_to(cr, block.x, block.y + block.height);
  for (int n = 0, well = 0; n < wells; n++, well = well + 1 < panel->count ? well + 1 : 0) {
    cairo_line_to(cr, block.x + block.width * n / wells, block.y + outline.scale * depth_mm(panel, well));
    cairo_rel_line_to(cr, block.width / wells, 0);
  }
  cairo_line_to(cr, block.x + block.width, block.y + block.height);
  cairo_close_path(cr);
}

static void draw_width(const AyFrame *frame, double left, double right, double y, double mm, int side) {
  const double small = ay_diffuser_small(frame);
  g_autofree char *text = ay_diffuser_format_mm(mm);
  AyLabelStyle style = figure_style(frame);
  style.vertical = side < 0 ? AY_ALIGN_END : AY_ALIGN_START;
  ay_draw_dimension(frame->cr, (AyPoint){left, y}, (AyPoint){right, y}, ay_colour(frame, AY_ROLE_SECOND),
                    line_width(frame));
  ay_label_at(frame, (AyPoint){(left + right) / 2, y + side * 0.2 * small}, text, style);
}

/* Over each well stands its depth or, if the wells are too narrow for that, its number in the table. */
static void draw_depths(const AyFrame *frame, const AyPanel *panel, Outline outline) {
  const double pitch = outline.block.width / panel->count, small = ay_diffuser_small(frame),
               top = outline.block.y;
  const gboolean roomy = widest_depth(frame, panel) < 0.92 * pitch;
  for (int n = 0; n < panel->count; n++) {
    const double x = outline.block.x + (n + 0.5) * pitch, depth = outline.scale * depth_mm(panel, n);
    g_autofree char *text = roomy ? depth_text(panel, n) : g_strdup_printf("%d", n + 1);
    if (depth > 0 && pitch > small)
      ay_draw_arrow(frame->cr, (AyPoint){x, top}, (AyPoint){x, top + depth}, 0,
                    ay_colour(frame, AY_ROLE_SECOND), 1.6 * line_width(frame));
    if (roomy || pitch > 1.4 * small || (n % 5 == 4 && pitch > 0.3 * small))
      ay_label_at(frame, (AyPoint){x, top - 0.8 * small}, text,
                  (AyLabelStyle){.size = small, .role = roomy ? AY_ROLE_INK : AY_ROLE_MUTED, .bold = roomy});
  }
}

static void draw_period(const AyFrame *frame, const AyPanel *panel, AyRect room) {
  cairo_t *cr = frame->cr;
  const double small = ay_diffuser_small(frame),
               deepest = ay_panel_deepest_step(panel) * ay_panel_step_mm(panel);
  const AyColour ink = ay_colour(frame, AY_ROLE_INK);
  g_autofree char *depth = ay_diffuser_format_mm(deepest);
  const double side = ay_label_measure(frame, 0, depth, figure_style(frame)).width + 1.4 * small;
  ay_rect_cut(&room, AY_EDGE_TOP, (1.1 + DIMENSION_ROOM) * small);
  ay_rect_cut(&room, AY_EDGE_BOTTOM, DIMENSION_ROOM * small);
  ay_rect_cut(&room, AY_EDGE_LEFT, 2 * small);
  ay_rect_cut(&room, AY_EDGE_RIGHT, side);
  const Outline outline = fit_outline(panel, panel->count, room);
  const AyRect block = outline.block;
  const double pitch = block.width / panel->count, right = block.x + block.width,
               foot = block.y + outline.scale * deepest;

  path_material(cr, panel, panel->count, outline);
  ay_fill(cr, ay_colour(frame, AY_ROLE_TILE));
  path_material(cr, panel, panel->count, outline);
  ay_hatch(cr, ay_colour(frame, AY_ROLE_MUTED), 0.4 * small, -G_PI_4);
  path_material(cr, panel, panel->count, outline);
  for (int edge = 0; edge <= panel->count; edge++) {
    const double x = block.x + edge * pitch;
    ay_path_line(cr, (AyPoint){x, block.y},
                 (AyPoint){x, block.y + outline.scale * depth_mm(panel, MIN(edge, panel->count - 1))});
  }
  ay_stroke(cr, ink, MAX(outline.scale * panel->fin_mm, MIN(2 * line_width(frame), MAX(0.5, pitch / 8))));
  ay_path_line(cr, (AyPoint){block.x, block.y}, (AyPoint){right + small, block.y});
  ay_stroke_dashed(cr, ay_colour(frame, AY_ROLE_MUTED), line_width(frame), 0.4 * small, 0.3 * small);

  draw_depths(frame, panel, outline);
  draw_width(frame, block.x, block.x + pitch, block.y - 1.9 * small, ay_panel_pitch_mm(panel), -1);
  draw_width(frame, block.x, right, block.y + block.height + 0.8 * small,
             panel->count * ay_panel_pitch_mm(panel), 1);
  if (deepest > 0) {
    ay_draw_dimension(cr, (AyPoint){right + 0.8 * small, block.y}, (AyPoint){right + 0.8 * small, foot},
                      ay_colour(frame, AY_ROLE_SECOND), line_width(frame));
    ay_label_at(frame, (AyPoint){right + 1.2 * small, MAX((block.y + foot) / 2, block.y + 0.6 * small)},
                depth, (AyLabelStyle){.size = small, .align = AY_ALIGN_START});
  }
}

static void draw_wall(const AyFrame *frame, const AyPanel *panel, AyRect room) {
  const double small = ay_diffuser_small(frame);
  const int wells = panel->count * panel->periods;
  ay_rect_cut(&room, AY_EDGE_BOTTOM, DIMENSION_ROOM * small);
  ay_label(frame, ay_rect_cut(&room, AY_EDGE_TOP, 1.8 * small), _("The whole wall"),
           (AyLabelStyle){.size = small, .bold = TRUE, .optional = TRUE});
  const Outline outline = fit_outline(panel, wells, room);
  const AyRect block = outline.block;
  path_material(frame->cr, panel, wells, outline);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_MUTED));
  draw_width(frame, block.x, block.x + block.width, block.y + block.height + 0.6 * small,
             wells * ay_panel_pitch_mm(panel), 1);
}

static void draw_cell(const AyFrame *frame, AyRect cell, const char *upper, const char *lower,
                      gboolean bold) {
  const double small = ay_diffuser_small(frame);
  cairo_rectangle(frame->cr, cell.x, cell.y, cell.width, cell.height / 2);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_TILE));
  cairo_rectangle(frame->cr, cell.x, cell.y, cell.width, cell.height);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), line_width(frame));
  ay_label(frame, ay_rect_cut(&cell, AY_EDGE_TOP, cell.height / 2), upper,
           (AyLabelStyle){.size = small, .role = AY_ROLE_MUTED});
  ay_label(frame, cell, lower, (AyLabelStyle){.size = small, .bold = bold});
}

/* Cuts the table off the bottom of `room`, unless it would leave too little for the drawing. */
static void draw_table(const AyFrame *frame, const AyPanel *panel, AyRect *room) {
  const double small = ay_diffuser_small(frame), height = TABLE_ROW * small;
  /* Translators: heads the row of well numbers in a table; keep it short. */
  const char *heading = _("Well");
  const double first =
      fmax(ay_label_measure(frame, 0, heading, figure_style(frame)).width, 2 * small) + 0.8 * small;
  const int most = MAX(1, (int)((room->width - first) / (widest_depth(frame, panel) + 0.5 * small)));
  const int rows = (panel->count + most - 1) / most, columns = (panel->count + rows - 1) / rows;
  if (rows * height > room->height - 8 * small)
    return;
  const AyRect table = ay_rect_cut(room, AY_EDGE_BOTTOM, rows * height);
  const double width = (table.width - first) / columns;
  for (int row = 0; row < rows; row++)
    draw_cell(frame, (AyRect){table.x, table.y + row * height, first, height}, heading, "mm", FALSE);
  for (int n = 0; n < panel->count; n++) {
    const int row = n / columns;
    g_autofree char *number = g_strdup_printf("%d", n + 1);
    g_autofree char *depth = depth_text(panel, n);
    draw_cell(frame, (AyRect){table.x + first + n % columns * width, table.y + row * height, width, height},
              number, depth, TRUE);
  }
}

static void draw_notes(const AyFrame *frame, const AyPanel *panel, AyRect *room) {
  g_autofree char *design = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *upper = ay_diffuser_format_hz(ay_panel_upper_hz(panel));
  g_autofree char *text = g_strdup_printf(
      /* Translators: the first %s is a recipe, such as "Quadratic residues". */
      _("%s, N = %d, periods: %d. Designed for %s; the model ends at %s. Depths are in mm from the face. "
        "Widths "
        "are between the centres of the dividers, which should be thin and stiff."),
      ay_recipe_name(panel->recipe), panel->prime, panel->periods, design, upper);
  const AyLabelStyle style = {.size = ay_diffuser_small(frame), .align = AY_ALIGN_START, .wrap = TRUE};
  const double height = ay_label_measure(frame, room->width, text, style).height;
  ay_label(frame, ay_rect_cut(room, AY_EDGE_BOTTOM, height), text, style);
  ay_rect_cut(room, AY_EDGE_BOTTOM, 0.5 * style.size);
}

static void draw_sheet(const AyFrame *frame) {
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  const double em = ay_frame_em(frame), small = ay_diffuser_small(frame);
  const AyRect sheet = ay_rect_inset(frame->area, 0.6 * em);
  AyRect room = ay_rect_inset(sheet, 0.7 * em);
  cairo_rectangle(frame->cr, sheet.x, sheet.y, sheet.width, sheet.height);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_MUTED),
                     line_width(frame));
  draw_notes(frame, panel, &room);
  draw_table(frame, panel, &room);
  ay_rect_cut(&room, AY_EDGE_BOTTOM, 0.4 * small);
  if (panel->periods > 1 && room.height > 19 * small)
    draw_wall(frame, panel, ay_rect_cut(&room, AY_EDGE_BOTTOM, 6.5 * small));
  draw_period(frame, panel, room);
}

static void draw(const AyFrame *frame) {
  ay_draw_layer(ay_frame_settled(frame), frame->area, draw_sheet);
}

const AyDiffuserView ay_diffuser_drawing_view = {
    draw, .prompt = N_("One period, to scale. Print it, or export the depths as CSV from the menu.")};
