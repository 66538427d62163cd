#include "puzzles/diffuser/scene/section.h"
#include "draw/coarse.h"

#define WOOD_FACE 0xdcab6b
#define WOOD_FLOOR 0xf5d7a4
#define WOOD_SIDE 0xa97442
#define WOOD_BACK 0x7d522c
#define WOOD_EDGE 0x5d3b1c
#define BASE_SHARE 0.1    /* of the block, under the deepest well */
#define FIN_SHARE 0.07    /* of a well's width */
#define WELL_ASPECT 0.42  /* a well's width over the block's height, where there is room */
#define LEAST_DIAL 3.0    /* its radius in pixels */
#define MEASURE_LINES 3.3 /* of small print, under a section */

enum {
  GRAIN_LINES = 9
};

AySection ay_section_new(const AyPanel *panel, AyRect block) {
  const double deepest =
      MAX(panel->prime - (panel->recipe == AY_RECIPE_GOLDEN ? 0 : 1), ay_panel_deepest_step(panel));
  return (AySection){
      block,       block.width / panel->count, (1 - BASE_SHARE) * block.height / deepest, panel->count, 0,
      panel->count};
}

AyPoint ay_section_point(const AySection *self, int well, double steps) {
  return (AyPoint){self->block.x + (well + 0.5) * self->pitch, self->block.y + steps * self->step};
}

static double fin_width(const AySection *self) {
  return MAX(1, round(FIN_SHARE * self->pitch));
}

/* Whole pixels keep the edges crisp, and let Cairo fill plain boxes. */
static double edge_x(const AySection *self, int edge) {
  return round(self->block.x + edge * self->pitch - fin_width(self) / 2);
}

static double floor_y(const AySection *self, const AyPanel *panel, int well) {
  return round(ay_section_point(self, well, panel->steps[well]).y);
}

/* The inside of each well: its far end in shade, the side of its left divider, and its lit floor. */
static void draw_hollows(const AyFrame *frame, const AySection *self, const AyPanel *panel) {
  cairo_t *cr = frame->cr;
  const double top = round(self->block.y), fin = fin_width(self), side = round(0.3 * self->pitch);
  const double rise = round(MIN(0.2 * self->pitch, 0.5 * self->step + 1));
  for (int n = self->first; n < self->end; n++)
    cairo_rectangle(cr, edge_x(self, n), top, edge_x(self, n + 1) - edge_x(self, n),
                    floor_y(self, panel, n) - top);
  ay_fill(cr, ay_colour_mix(ay_colour(frame, AY_ROLE_BACKGROUND), ay_material(frame, WOOD_BACK),
                            ay_palette_is_dark(frame->palette) ? 0.3 : 0.16));
  for (int n = self->first; n < self->end; n++)
    cairo_rectangle(cr, edge_x(self, n), top, fin + side, floor_y(self, panel, n) - top);
  ay_fill(cr, ay_material(frame, WOOD_SIDE));
  for (int n = self->first; n < self->end; n++) {
    const double left = edge_x(self, n) + fin, right = edge_x(self, n + 1), y = floor_y(self, panel, n);
    const double back = MAX(top, y - rise);
    ay_path_polygon(cr, (const AyPoint[]){{left, y}, {left + side, back}, {right, back}, {right, y}}, 4);
    ay_fill(cr, ay_material(frame, WOOD_FLOOR));
  }
}

static void draw_grain(const AyFrame *frame, const AySection *self, const AyPanel *panel) {
  const AyRect block = self->block;
  const int lines = MIN(GRAIN_LINES, (int)(block.height / 7));
  for (int n = self->first; n < self->end; n++) {
    const double left = edge_x(self, n), right = edge_x(self, n + 1);
    for (int line = 0; line < lines; line++) {
      const double share = (line + 0.55 + 0.22 * sin(2.4 * line)) / lines,
                   swell = 0.14 * block.height / lines;
      const double y = block.y + share * block.height, from = 9.0 * n / self->count + 0.7 * line;
      if (y - swell < floor_y(self, panel, n) + 2)
        continue;
      const double third = 3.0 / self->count;
      cairo_move_to(frame->cr, left, y + swell * sin(from));
      for (int i = 1; i <= 3; i++)
        cairo_line_to(frame->cr, ay_mix(left, right, i / 3.0), y + swell * sin(from + i * third));
    }
  }
  ay_stroke_plainly(frame->cr,
                    ay_colour_mix(ay_material(frame, WOOD_FACE), ay_material(frame, WOOD_SIDE), 0.4),
                    MAX(1, block.height / 170));
}

void ay_section_draw(const AyFrame *frame, const AySection *self, const AyPanel *panel) {
  cairo_t *cr = frame->cr;
  const double top = round(self->block.y), bottom = round(self->block.y + self->block.height),
               fin = fin_width(self);
  const double left = edge_x(self, 0), width = edge_x(self, self->count) + fin - left,
               line = MAX(1, round(fin / 3));
  if (self->end - self->first == self->count)
    ay_draw_shadow(frame, (AyRect){left, bottom - 2, width, 2}, 1, self->block.height / 50);
  draw_hollows(frame, self, panel);
  for (int n = self->first; n < self->end; n++)
    cairo_rectangle(cr, edge_x(self, n), floor_y(self, panel, n), edge_x(self, n + 1) - edge_x(self, n),
                    bottom - floor_y(self, panel, n));
  ay_fill(cr, ay_material(frame, WOOD_FACE));
  draw_grain(frame, self, panel);

  for (int edge = self->first; edge <= self->end; edge++) {
    const gboolean outer = edge == 0 || edge == self->count;
    const double foot =
        outer ? bottom : MAX(floor_y(self, panel, edge - 1), floor_y(self, panel, edge)) + line;
    cairo_rectangle(cr, edge_x(self, edge), top, fin, foot - top);
    if (edge < self->count)
      cairo_rectangle(cr, edge_x(self, edge), floor_y(self, panel, edge),
                      edge_x(self, edge + 1) - edge_x(self, edge), line);
  }
  cairo_rectangle(cr, left, bottom - line, width, line);
  ay_fill(cr, ay_material(frame, ay_palette_is_dark(frame->palette) ? WOOD_BACK : WOOD_EDGE));
}

void ay_section_redraw_well(const AyFrame *frame, const AySection *self, const AyPanel *panel, int well) {
  AySection part = *self;
  part.first = well;
  part.end = well + 1;
  ay_section_draw(frame, &part, panel);
}

AyColour ay_diffuser_arrow_colour(const AyFrame *frame, int well, int count) {
  return ay_colour_mix(ay_colour(frame, AY_ROLE_SECOND), ay_colour(frame, AY_ROLE_WIN), well / (count - 1.0));
}

static double dial_radius(const AyEchoLayout *layout) {
  return 0.44 * MIN(layout->section.pitch, layout->measures.height);
}

static AyPoint dial_centre(const AyEchoLayout *layout, int well) {
  return (AyPoint){ay_section_point(&layout->section, well, 0).x,
                   layout->measures.y + 1.25 * dial_radius(layout)};
}

void ay_echo_layout_draw_dials(const AyFrame *frame, const AyEchoLayout *layout) {
  for (int n = 0; n < layout->section.count && dial_radius(layout) >= LEAST_DIAL; n++)
    ay_path_circle(frame->cr, dial_centre(layout, n), dial_radius(layout));
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_LINE), 1);
}

void ay_echo_layout_draw_hands(const AyFrame *frame, const AyEchoLayout *layout, const AyEcho *echo,
                               double direction) {
  const double radius = dial_radius(layout);
  for (int n = 0; n < layout->section.count && radius >= LEAST_DIAL; n++) {
    const AyPoint centre = dial_centre(layout, n);
    const double angle = -carg(ay_echo_arrow(echo, n, direction));
    ay_diffuser_draw_arrow(frame, ay_point_polar(centre, -0.7 * radius, angle),
                           ay_point_polar(centre, 0.85 * radius, angle),
                           ay_diffuser_arrow_colour(frame, n, layout->section.count), 0.2 * radius);
  }
}

AyEchoLayout ay_echo_layout_new(const AyFrame *frame, const AyPanel *panel, AyRect bounds, double thickness,
                                gboolean measured) {
  const double small = ay_diffuser_small(frame), title = 1.6 * ay_frame_em(frame);
  const double below = measured ? MEASURE_LINES * small : 0, room = MAX(bounds.height - title - below, 1);
  const double radius = MAX(1, MIN(bounds.width / 2 - 2, room / (1 + thickness)));
  const double height = MIN(room - radius, 1.5 * thickness * radius),
               top = bounds.y + (room - radius - height) / 2;
  const double widest = MAX(1, measured ? bounds.width - 11.5 * small : 2 * radius);
  const double width =
      measured ? MIN(widest, MAX(panel->count * WELL_ASPECT * height, radius)) : 1.3 * radius;
  const AyPoint centre = {ay_rect_centre(bounds).x, round(top + title + radius)};
  return (AyEchoLayout){{bounds.x, top, bounds.width, 0.9 * title},
                        centre,
                        radius,
                        ay_section_new(panel, (AyRect){centre.x - width / 2, centre.y, width, height}),
                        {bounds.x, centre.y + height, bounds.width, below}};
}

void ay_echo_layout_draw_title(const AyFrame *frame, const AyEchoLayout *self, const char *title) {
  ay_label(frame, self->title, title, (AyLabelStyle){.bold = TRUE, .optional = TRUE});
}

static void draw_steps(const AyFrame *frame, const AyEchoLayout *self, const AyPanel *panel,
                       AyLabelStyle style) {
  g_autofree char *all = ay_diffuser_format_steps(panel);
  g_auto(GStrv) texts = g_strsplit(all, AY_DIFFUSER_STEP_GAP, -1);
  for (int n = 0; n < panel->count; n++)
    if (ay_label_measure(frame, 0, texts[n], style).width > self->section.pitch - 0.3 * style.size)
      return;
  for (int n = 0; n < panel->count; n++)
    ay_label_at(frame,
                (AyPoint){ay_section_point(&self->section, n, 0).x, self->measures.y + 0.8 * style.size},
                texts[n], style);
}

/* Pencil lines that show where the wells of an uncut block would go. */
static void draw_pencil_lines(const AyFrame *frame, const AySection *section) {
  for (int edge = 1; edge < section->count; edge++) {
    const double x = round(section->block.x + edge * section->pitch) + 0.5;
    ay_path_line(frame->cr, (AyPoint){x, section->block.y + 2},
                 (AyPoint){x, section->block.y + (1 - BASE_SHARE) * section->block.height});
  }
  ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_material(frame, WOOD_EDGE), 0.6), 1, 3, 4);
}

void ay_echo_layout_draw_measures(const AyFrame *frame, const AyEchoLayout *self, const AyPanel *panel) {
  const double small = ay_diffuser_small(frame), deepest = ay_panel_deepest_step(panel);
  const AyRect block = self->section.block;
  const AyColour muted = ay_colour(frame, AY_ROLE_MUTED);
  AyLabelStyle style = {.size = small, .role = AY_ROLE_MUTED, .optional = TRUE};
  draw_steps(frame, self, panel, (AyLabelStyle){.size = small, .bold = TRUE});

  g_autofree char *well = ay_diffuser_format_mm(panel->width_mm);
  g_autofree char *period = ay_diffuser_format_mm(ay_panel_pitch_mm(panel) * panel->count);
  g_autofree char *across =
      panel->periods == 1 ? g_strdup_printf("%d × %s = %s", panel->count, well, period)
                          /* Translators: wells times their width, as in "7 × 50 mm, one of 3 periods". */
                          : g_strdup_printf(ngettext("%d × %s, one of %d period",
                                                     "%d × %s, one of %d periods", panel->periods),
                                            panel->count, well, panel->periods);
  const double y = self->measures.y + 1.75 * small;
  ay_draw_dimension(frame->cr, (AyPoint){block.x, y}, (AyPoint){block.x + block.width, y}, muted,
                    MAX(1, small / 14));
  ay_label(frame, (AyRect){self->measures.x, y + 0.25 * small, self->measures.width, 1.3 * small}, across,
           style);
  if (deepest == 0) {
    draw_pencil_lines(frame, &self->section);
    return;
  }

  g_autofree char *down = ay_diffuser_format_mm(deepest * ay_panel_step_mm(panel));
  const double x = block.x - 0.7 * small, foot = ay_section_point(&self->section, 0, deepest).y;
  ay_draw_dimension(frame->cr, (AyPoint){x, block.y}, (AyPoint){x, foot}, muted, MAX(1, small / 14));
  style.align = AY_ALIGN_END;
  ay_label(frame,
           (AyRect){self->measures.x, block.y, x - self->measures.x - 0.3 * small,
                    MAX(foot - block.y, 1.4 * small)},
           down, style);
}

void ay_echo_layout_add_parts(const AyEchoLayout *self, AyTargets *parts) {
  ay_targets_add_part(
      parts, "fan",
      (AyRect){self->centre.x - self->radius, self->centre.y - self->radius, 2 * self->radius, self->radius});
  ay_targets_add_part(parts, "panel", self->section.block);
}
