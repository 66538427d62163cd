#include "draw/scene.h"
#include "draw/badge.h"
#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/scene/board.h"
#include "puzzles/pizza/scene/editor.h"
#include "puzzles/pizza/scene/food.h"
#include "puzzles/pizza/scene/marks.h"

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

static void mark_slices(const AyFrame *frame, const AyPizzaSetting *setting) {
  const int chosen = chosen_slice(frame, setting);
  if (chosen >= 0)
    outline_slice(frame, setting, chosen, 1);
  ay_pizza_draw_marks(frame, setting);
}

static void draw_meal(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  ay_pizza_draw_board(frame, &setting);
  mark_slices(frame, &setting);
  ay_pizza_draw_plates(frame, &setting);
}

static void draw_uncut(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  ay_pizza_draw_wood(frame, &setting);
  ay_pizza_paint_uncut(frame, &setting);
}

/* The food is slow to paint, and stays as it is while the cuts move over it. */
static void draw_cutting(const AyFrame *frame, const AyPizzaSetting *setting) {
  ay_draw_layer(frame, frame->area, setting->meal.round << 2 | setting->explained << 1 | setting->toppings,
                draw_uncut);
  ay_hurry_while_moving(frame);
  ay_pizza_paint_cuts(frame, setting);
  mark_slices(frame, setting);
  ay_pizza_draw_forecast(frame, setting);
  ay_pizza_draw_tools(frame, setting);
}

static void draw(const AyFrame *frame) {
  const AyPizzaSetting setting = ay_pizza_setting(frame);
  const gboolean moving = ay_frame_is_moving(frame) && !setting.editing;
  const gboolean solved = frame->analysis && frame->analysis->value.result != AY_RESULT_UNKNOWN;
  const int chosen = chosen_slice(frame, &setting), hovered = ay_pizza_slice_named(&setting, frame->hover);
  const guint look = (chosen + 1) << 7 | frame->show << 3 | solved << 2 | moving << 1 | setting.toppings;
  if (setting.editing)
    draw_cutting(frame, &setting);
  else
    ay_draw_layer(frame, frame->area, frame->position->key + look, draw_meal);

  const gboolean dragging = frame->pressed && ay_pizza_slice_named(&setting, frame->pressed) < 0;
  if (hovered >= 0 && hovered != chosen && !dragging &&
      (setting.editing || ay_pizza_may_take(&setting.meal, hovered)))
    outline_slice(frame, &setting, hovered, 0.6);
  if (frame->hint && chosen >= 0 && !setting.editing) {
    const double along = ay_pizza_middle(ay_pizza_span(&setting, chosen));
    ay_draw_hint_ring(frame, ay_pizza_place(&setting.track, along, (1 + setting.rim) / 2),
                      1.1 * setting.number_size);
  }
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

static void add_take(AyTargets *targets, const char *id, int slice) {
  g_autofree char *move = ay_pizza_move(slice);
  g_autofree char *name = g_strdup_printf(_("Take Slice %s"), move);
  add_command(targets, id, name, (AyAction){.move = move});
}

/* Buttons step through the slices, but where only two are in reach each has its own. */
static void add_larger_way_in(const AyFrame *frame, const AyPizzaSetting *setting, AyTargets *targets) {
  const AyPizzaMeal *meal = &setting->meal;
  const int slice = ay_pizza_current_slice(frame, setting), count = meal->cutting->count;
  if (!setting->editing && !ay_pizza_is_whole(meal)) {
    add_take(targets, "take", meal->first);
    if (meal->left > 1)
      add_take(targets, "take-last", ay_pizza_last(meal));
    return;
  }
  g_autofree char *previous = ay_pizza_move((slice + count - 1) % count);
  g_autofree char *next = ay_pizza_move((slice + 1) % count);
  add_command(targets, "previous", _("Previous Slice"), (AyAction){.select = previous});
  if (!setting->editing)
    add_take(targets, "take", slice);
  add_command(targets, "next", _("Next Slice"), (AyAction){.select = next});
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
    add_command(targets, "serve", _("Serve It to the Computer"),
                (AyAction){.set = "challenge=play&player1=perfect&player2=person", .select = ""});
  else if (stage == AY_PIZZA_CHALLENGE_PLAY)
    add_command(targets, "recut", _("Cut Again"), (AyAction){.set = "challenge=cut&player1=person"});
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

static gboolean is_paused(const AyPosition *position) {
  return ay_params_choice(position->params, "challenge") == AY_PIZZA_CHALLENGE_CUT;
}

const AyScene ay_pizza_scene = {
    .draw = draw,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = ay_pizza_paint_emblem,
    .drag = ay_pizza_drag_cut,
    .nudge = ay_pizza_nudge_cut,
    .is_paused = is_paused,
    .edit_label = N_("Cut it yourself"),
};
