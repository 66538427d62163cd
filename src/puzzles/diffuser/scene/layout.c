#include "puzzles/diffuser/scene/layout.h"

#include "draw/layer.h"

#define MARGIN 0.6 /* in ems, as is the gap */
#define GAP 0.7
#define HEAD_LENGTH 3.3 /* of an arrow, in its widths */
#define WIDE_ASPECT 1.2

AyPanel ay_diffuser_shown_panel(const AyFrame *frame) {
  AyPanel panel = ay_diffuser_of(frame)->panel;
  if (!frame->previous || frame->pressed || frame->previous->puzzle != frame->position->puzzle)
    return panel;
  const AyPanel *before = &((const AyDiffuserState *)frame->previous->state)->panel;
  for (int n = 0; before->prime == panel.prime && n < MIN(panel.count, before->count); n++)
    panel.steps[n] = ay_mix(before->steps[n], panel.steps[n], ay_phase(frame->t, 0, 1));
  return panel;
}

double ay_diffuser_small(const AyFrame *frame) {
  return MAX(frame->min_text, 0.78 * ay_frame_em(frame));
}

static const char *model_note(void) {
  return _("Predicted by Fraunhofer’s far-field model; not measured.");
}

static AyRect cut_model_note(const AyFrame *frame, AyRect *rest) {
  const AyLabelStyle style = {.size = ay_diffuser_small(frame), .wrap = TRUE};
  *rest = ay_rect_inset(frame->area, MARGIN * ay_frame_em(frame));
  const AyRect note =
      ay_rect_cut(rest, AY_EDGE_BOTTOM, ay_label_measure(frame, rest->width, model_note(), style).height);
  ay_rect_cut(rest, AY_EDGE_BOTTOM, 0.4 * style.size);
  return note;
}

AyRect ay_diffuser_stage(const AyFrame *frame) {
  AyRect stage;
  cut_model_note(frame, &stage);
  return stage;
}

void ay_diffuser_draw_model_note(const AyFrame *frame, double upper) {
  const gboolean beyond = upper > 0;
  g_autofree char *limit = ay_diffuser_format_hz(upper);
  g_autofree char *warning = g_strdup_printf(_("Above %s these wells are too wide for the model."), limit);
  AyRect stage;
  ay_label(frame, cut_model_note(frame, &stage), beyond ? warning : model_note(),
           (AyLabelStyle){.size = ay_diffuser_small(frame),
                          .role = beyond ? AY_ROLE_FIRST : AY_ROLE_MUTED,
                          .bold = beyond,
                          .wrap = TRUE});
}

static void draw_one_card(const AyFrame *frame, gconstpointer passed_limit) {
  ay_draw_card(frame, ay_diffuser_stage(frame));
  ay_diffuser_draw_model_note(frame, *(const double *)passed_limit);
}

void ay_diffuser_draw_one_card(const AyFrame *frame) {
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_one_card, ay_diffuser_passed_limit(frame));
}

gboolean ay_diffuser_is_wide(AyRect rect) {
  return rect.width > WIDE_ASPECT * rect.height;
}

AyRect ay_diffuser_split(const AyFrame *frame, AyRect *rect, AyEdge edge, double share) {
  const double gap = GAP * ay_frame_em(frame);
  const double whole = edge == AY_EDGE_LEFT || edge == AY_EDGE_RIGHT ? rect->width : rect->height;
  const AyRect part = ay_rect_cut(rect, edge, share * MAX(whole - gap, 0));
  ay_rect_cut(rect, edge, gap);
  return part;
}

AyRect ay_diffuser_cell(AyRect bounds, int count, int index, double aspect, double gap) {
  int columns = 1, rows = count;
  for (int across = 2; across <= count; across++) {
    const int down = (count + across - 1) / across;
    if (MIN(bounds.width / across, aspect * bounds.height / down) >
        MIN(bounds.width / columns, aspect * bounds.height / rows)) {
      columns = across;
      rows = down;
    }
  }
  const int row = index / columns, in_row = MIN(columns, count - row * columns);
  const double width = (bounds.width + gap) / columns, height = (bounds.height + gap) / rows;
  return (AyRect){bounds.x + width * (index % columns + (columns - in_row) / 2.0), bounds.y + height * row,
                  MAX(width - gap, 0), MAX(height - gap, 0)};
}

void ay_diffuser_draw_arrow(const AyFrame *frame, AyPoint from, AyPoint to, AyColour colour, double width) {
  const double length = ay_point_distance(from, to), head = MIN(HEAD_LENGTH * width, length / 2),
               barb = MAX(head, width) / 2;
  const AyPoint outline[] = {{0, width / 2}, {length - head, width / 2}, {length - head, barb},
                             {length, 0},    {length - head, -barb},     {length - head, -width / 2},
                             {0, -width / 2}};
  if (length <= 0)
    return;
  const AyPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};
  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
    cairo_line_to(frame->cr, from.x + outline[i].x * way.x - outline[i].y * way.y,
                  from.y + outline[i].x * way.y + outline[i].y * way.x);
  ay_fill(frame->cr, colour);
}

char *ay_diffuser_setting(const char *key, double number) {
  g_autofree char *plain = ay_number_to_plain(number + 0.0);
  return g_strconcat(key, "=", plain, NULL);
}

void ay_diffuser_turn_to(double direction, AyAction *action) {
  const double degrees = round(1e4 * direction * 180 / G_PI) / 1e4;
  g_autofree char *set = ay_diffuser_setting("direction", CLAMP(degrees, -90, 90));
  ay_action_set(action, (AyAction){.set = set});
}

void ay_diffuser_add_design_command(const AyFrame *frame, AyTargets *targets) {
  g_autofree char *set = ay_diffuser_setting("frequency", ay_diffuser_of(frame)->panel.design_hz);
  ay_targets_add_command(targets, "design", _("Design Frequency"), (AyAction){.set = set});
}

double ay_diffuser_passed_limit(const AyFrame *frame) {
  const double upper = ay_panel_upper_hz(&ay_diffuser_of(frame)->panel);
  return ay_diffuser_of(frame)->hz > upper ? upper : 0;
}
