#include "puzzles/diffuser/scene/editor.h"

#include "draw/controls.h"

#define ID_PREFIX "well-"

static char *id_of(int well) {
  return g_strdup_printf(ID_PREFIX "%d", well + 1);
}

/* The well with this id, or -1. */
static int well_of(const AyFrame *frame, const char *id) {
  guint64 number = 0;
  if (id && g_str_has_prefix(id, ID_PREFIX))
    g_ascii_string_to_unsigned(id + strlen(ID_PREFIX), 10, 1, ay_diffuser_of(frame)->panel.count, &number,
                               NULL);
  return (int)number - 1;
}

/* The settings that give one well another depth. A well left as it is keeps the panel's recipe. */
static char *query_for(const AyFrame *frame, int well, double steps) {
  AyPanel panel = ay_diffuser_of(frame)->panel;
  steps = CLAMP(round(steps), 0, MAX(panel.prime - 1, round(panel.steps[well])));
  if (steps == round(panel.steps[well]))
    return g_strdup_printf("sequence=%s&wells=%s", ay_recipe_id(panel.recipe),
                           ay_params_text(frame->position->params, "wells"));
  panel.steps[well] = steps;
  g_autofree char *wells = ay_panel_wells_text(&panel);
  return g_strconcat("sequence=custom&wells=", wells, NULL);
}

static void move_well(const AyFrame *frame, const char *id, double change, AyAction *action) {
  const int well = well_of(frame, id);
  g_autofree char *set =
      well < 0 ? NULL : query_for(frame, well, ay_diffuser_of(frame)->panel.steps[well] + change);
  ay_action_set(action, (AyAction){.set = set});
}

void ay_wells_drag(const AyFrame *frame, const AySection *section, const char *id, AyPoint from,
                   AyAction *action) {
  move_well(frame, id, (frame->pointer.y - from.y) / MAX(section->step, 1e-3), action);
}

void ay_wells_nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  move_well(frame, id, dx + dy, action);
}

void ay_wells_add_targets(const AyFrame *frame, const AySection *section, AyTargets *targets) {
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  for (int n = 0; n < panel->count; n++) {
    const AyRect column = {section->block.x + n * section->pitch, section->block.y - AY_FINGER / 4,
                           section->pitch, section->block.height + AY_FINGER / 4};
    g_autofree char *id = id_of(n);
    g_autofree char *depth = ay_diffuser_format_mm(panel->steps[n] * ay_panel_step_mm(panel));
    g_autofree char *name = g_strdup_printf(_("well %d, %s deep"), n + 1, depth);
    g_autofree char *set = query_for(frame, n, fmod(round(panel->steps[n]) + 1, panel->prime));
    ay_targets_add(
        targets, &(AyTarget){id, name, AY_TARGET_HANDLE, ay_shape_rect(column), {.set = set, .select = id}});
  }
}

static gboolean needs_commands(const AyFrame *frame) {
  return frame->interactive && 0.5 * frame->area.width / ay_diffuser_of(frame)->panel.count < AY_FINGER;
}

static int chosen_well(const AyFrame *frame) {
  return MAX(well_of(frame, frame->selected), 0);
}

void ay_wells_add_commands(const AyFrame *frame, AyTargets *targets) {
  if (!needs_commands(frame))
    return;
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  const int well = chosen_well(frame);
  g_autofree char *id = id_of(well);
  g_autofree char *next = id_of((well + 1) % panel->count);
  g_autofree char *deeper = query_for(frame, well, panel->steps[well] + 1);
  g_autofree char *shallower = query_for(frame, well, panel->steps[well] - 1);
  ay_targets_add_command(targets, "next-well", _("Next Well"), (AyAction){.select = next});
  ay_targets_add_command(targets, "deeper", _("Deeper"), (AyAction){.set = deeper, .select = id});
  ay_targets_add_command(targets, "shallower", _("Shallower"), (AyAction){.set = shallower, .select = id});
}

gboolean ay_wells_are_dragged(const AyFrame *frame) {
  return well_of(frame, frame->pressed) >= 0;
}

AyPanel ay_wells_undug(const AyFrame *frame) {
  AyPanel panel = ay_diffuser_of(frame)->panel;
  panel.recipe = AY_RECIPE_CUSTOM;
  panel.steps[well_of(frame, frame->pressed)] = 0;
  return panel;
}

void ay_wells_draw_dragged(const AyFrame *frame, const AySection *section) {
  ay_section_redraw_well(frame, section, &ay_diffuser_of(frame)->panel, well_of(frame, frame->pressed));
}

void ay_wells_draw_handles(const AyFrame *frame, const AySection *section, const AyPanel *shown) {
  const double full = 0.42 * ay_frame_em(frame), fitting = MIN(full, 0.2 * section->pitch);
  const gboolean dots = fitting < 0.7 * full;
  const int hovered = well_of(frame, frame->hover), pressed = well_of(frame, frame->pressed),
            selected = needs_commands(frame) ? well_of(frame, frame->selected) : -1;
  for (int n = 0; n < section->count && dots && frame->interactive; n++)
    ay_path_circle(frame->cr, ay_section_point(section, n, shown->steps[n]), fitting);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_HINT));
  for (int n = 0; n < section->count; n++) {
    const gboolean in_use = n == hovered || n == pressed || n == selected;
    if (dots && !in_use)
      continue;
    g_autofree char *id = id_of(n);
    ay_draw_handle(frame, id, ay_section_point(section, n, shown->steps[n]), in_use ? 1.15 * full : fitting);
  }
}
