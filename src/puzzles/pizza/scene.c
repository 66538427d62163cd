#include "draw/scene.h"
#include "draw/badge.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/pizza/editor.h"
#include "puzzles/pizza/food.h"
#include "puzzles/pizza/game.h"
#include "puzzles/pizza/marks.h"
#include "puzzles/pizza/table.h"

/* A thinner slice than this share may be too thin for a finger, so buttons step through the slices. */
#define FINGER_SHARE (1.0 / 18)

static void outline_slice(const AyFrame *frame, const AyPizzaSetting *setting, int slice, double strength) {
  const AyPizzaTrack track = ay_pizza_slice_track(setting, slice);
  const AyPizzaSpan span = ay_pizza_span(setting, slice);
  const double width = strength * MIN(0.3 * ay_frame_em(frame), ay_pizza_width(&track, span, 1) / 5);
  ay_pizza_path_slice(frame->cr, &track, span, 1);
  ay_fill_and_stroke(frame->cr, (AyColour){1, 1, 1, 0.16 * strength}, ay_colour(frame, AY_ROLE_HINT_TINT),
                     1.9 * width);
  ay_pizza_path_slice(frame->cr, &track, span, 1);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), width);
}

/* The slice that is hinted or selected, or -1. */
static int chosen_slice(const AyFrame *frame, const AyPizzaSetting *setting) {
  if (frame->hint && !setting->editing)
    return ay_pizza_slice_named(setting, frame->hint);
  const gboolean selecting = setting->editing || ay_pizza_slice_named(setting, frame->selected) >= 0;
  return frame->interactive && setting->meal.left > 0 && selecting ? ay_pizza_current_slice(frame, setting)
                                                                   : -1;
}

static void draw_still(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  const int chosen = chosen_slice(frame, &setting);
  ay_pizza_draw_board(frame, &setting);
  if (chosen >= 0)
    outline_slice(frame, &setting, chosen, 1);
  ay_pizza_draw_marks(frame, &setting);
  (setting.editing ? ay_pizza_draw_forecast : ay_pizza_draw_plates)(frame, &setting);
}

static void draw(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  const gboolean moving = ay_frame_is_moving(frame) && !setting.editing;
  const gboolean solved = frame->analysis && frame->analysis->value.result != AY_RESULT_UNKNOWN;
  const int chosen = chosen_slice(frame, &setting), hovered = ay_pizza_slice_named(&setting, frame->hover);
  const guint look = (chosen + 1) << 7 | frame->show << 3 | solved << 2 | moving << 1 | setting.toppings;
  ay_draw_layer(frame, frame->area, frame->position->key + look, draw_still);

  if (hovered >= 0 && hovered != chosen && (setting.editing || ay_pizza_may_take(&setting.meal, hovered)))
    outline_slice(frame, &setting, hovered, 0.6);
  if (frame->hint && chosen >= 0 && !setting.editing) {
    const double along = ay_pizza_middle(ay_pizza_span(&setting, chosen));
    ay_draw_hint_ring(frame, ay_pizza_place(&setting.track, along, (1 + setting.rim) / 2),
                      1.1 * setting.number_size);
  }
  if (setting.editing)
    ay_pizza_draw_tools(frame, &setting);
  if (moving)
    ay_pizza_draw_moving_slice(frame, &setting);
}

static void add_slice(const AyFrame *frame, const AyPizzaSetting *setting, int slice, AyTargets *targets) {
  const AyPizzaMeal *meal = &setting->meal;
  g_autofree char *id = ay_pizza_move(slice);
  g_autofree char *size = ay_pizza_amount(meal->cutting->sizes[slice]);
  g_autofree char *name = NULL;
  AyAction action = {0};
  if (setting->editing) {
    name = g_strdup_printf(slice == ay_pizza_current_slice(frame, setting) ? _("slice %s, size %s, selected")
                                                                           : _("slice %s, size %s"),
                           id, size);
    action.select = id;
  } else if (ay_pizza_may_take(meal, slice)) {
    name = g_strdup_printf(_("slice %s, size %s, can be taken"), id, size);
    action.move = id;
  } else if (ay_pizza_remains(meal, slice)) {
    name = g_strdup_printf(_("slice %s, size %s, out of reach"), id, size);
    action.message = meal->round ? _("Take a slice beside the gap.") : _("Take a slice from either end.");
  } else {
    name = g_strdup_printf(_("slice %s, size %s, eaten by %s"), id, size,
                           ay_position_side(frame->position, ay_pizza_eater(frame->position, slice)).name);
    action.message = _("That slice is already eaten.");
  }
  ay_targets_add(targets,
                 &(AyTarget){id, name, .shape = ay_pizza_slice_shape(setting, slice), .action = action});
}

static void add_command(AyTargets *targets, const char *id, const char *name, AyAction action) {
  ay_targets_add(targets, &(AyTarget){id, name, AY_TARGET_COMMAND, .action = action});
}

static gboolean has_slivers(const AyPizzaSetting *setting) {
  for (int slice = 0; slice < setting->meal.cutting->count; slice++)
    if (setting->cuts[slice + 1] - setting->cuts[slice] < FINGER_SHARE)
      return TRUE;
  return FALSE;
}

static char *neighbour(const AyPizzaSetting *setting, int slice, int way) {
  const int count = setting->meal.cutting->count;
  do
    slice = (slice + way + count) % count;
  while (!setting->editing && !ay_pizza_may_take(&setting->meal, slice));
  return ay_pizza_move(slice);
}

static void add_larger_way_in(const AyFrame *frame, const AyPizzaSetting *setting, AyTargets *targets) {
  const int slice = ay_pizza_current_slice(frame, setting);
  g_autofree char *previous = neighbour(setting, slice, -1);
  g_autofree char *next = neighbour(setting, slice, 1);
  g_autofree char *move = ay_pizza_move(slice);
  g_autofree char *take = g_strdup_printf(_("Take slice %s"), move);
  add_command(targets, "previous", _("Previous slice"), (AyAction){.select = previous});
  if (!setting->editing)
    add_command(targets, "take", take, (AyAction){.move = move});
  add_command(targets, "next", _("Next slice"), (AyAction){.select = next});
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  const AyPizzaChallenge stage = ay_params_choice(frame->position->params, "challenge");
  for (int slice = 0; slice < setting.meal.cutting->count; slice++)
    add_slice(frame, &setting, slice, targets);
  if (setting.editing)
    ay_pizza_add_tools(frame, &setting, targets);
  if (setting.meal.left > 0 && has_slivers(&setting))
    add_larger_way_in(frame, &setting, targets);
  if (stage == AY_PIZZA_CHALLENGE_CUT)
    add_command(targets, "serve", _("Serve it to the computer"),
                (AyAction){.set = "challenge=play&player1=perfect&player2=person", .select = ""});
  else if (stage == AY_PIZZA_CHALLENGE_PLAY)
    add_command(targets, "recut", _("Cut again"), (AyAction){.set = "challenge=cut&player1=person"});
}

static char *prompt(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  const char *mover = ay_position_side(frame->position, ay_position_to_move(frame->position)).name;
  if (setting.editing)
    return g_strdup(setting.toppings ? _("Pick a slice, then press + or − to change its size.")
                                     : _("Drag a cut, or pick a slice and press + or −."));
  if (ay_pizza_is_whole(&setting.meal))
    return g_strdup_printf(_("%s picks first: take any slice."), mover);
  return g_strdup_printf(setting.meal.round ? _("%s to move: take a slice beside the gap.")
                                            : _("%s to move: take a slice from either end."),
                         mover);
}

const AyScene ay_pizza_scene = {
    .draw = draw,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = ay_pizza_paint_emblem,
    .drag = ay_pizza_drag_cut,
    .nudge = ay_pizza_nudge_cut,
    .edit_label = N_("Cut it yourself"),
};
