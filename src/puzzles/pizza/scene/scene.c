#include "draw/scene.h"
#include "draw/badge.h"
#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/scene/board.h"
#include "puzzles/pizza/scene/editor.h"
#include "puzzles/pizza/scene/food.h"
#include "puzzles/pizza/scene/fused-row.h"
#include "puzzles/pizza/scene/jumps-view.h"
#include "puzzles/pizza/scene/marks.h"
#include "puzzles/pizza/scene/miniature.h"
#include "puzzles/pizza/scene/why.h"

/* A thinner slice than this share may be too thin for a finger, so buttons step through the slices. */
#define FINGER_SHARE (1.0 / 18)
#define SECONDS_PER_SLICE 0.6
#define SECONDS_PER_FUSION 1.6
#define SHORT_STORY 2.0
#define LONGEST_STORY 10.0

static void outline_slice(const AyFrame *frame, const AyPizzaLayout *layout, int slice, double strength) {
  const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
  const AyPizzaSpan span = ay_pizza_span(layout, slice);
  const double width = strength * MIN(0.3 * ay_frame_em(frame), ay_pizza_width(&track, span, 1) / 5);
  ay_pizza_path_slice(frame->cr, &track, span, 1);
  ay_fill_and_stroke(frame->cr, (AyColour){1, 1, 1, 0.16 * strength}, ay_colour(frame, AY_ROLE_HINT_TINT),
                     1.9 * width);
  ay_pizza_path_slice(frame->cr, &track, span, 1);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), width);
}

/* The slice that is hinted or selected, or -1. */
static int chosen_slice(const AyFrame *frame, const AyPizzaLayout *layout) {
  if (frame->hint && !layout->editing)
    return ay_pizza_slice_named(layout, frame->hint);
  const gboolean selecting = layout->editing || ay_pizza_slice_named(layout, frame->selected) >= 0;
  return frame->interactive && layout->state.left > 0 && selecting ? ay_pizza_current_slice(frame, layout)
                                                                   : -1;
}

static void mark_slices(const AyFrame *frame, const AyPizzaLayout *layout) {
  const int chosen = chosen_slice(frame, layout);
  if (chosen >= 0)
    outline_slice(frame, layout, chosen, 1);
  ay_pizza_draw_marks(frame, layout);
}

static void draw_food(const AyFrame *frame, gconstpointer layout) {
  ay_pizza_draw_board(frame, layout);
}

/* The food stays as it is while one picture after another unfolds over it. */
static void keep_food(const AyFrame *frame, const AyPizzaLayout *layout) {
  AyFrame bare = ay_frame_bare(frame);
  bare.position = frame->position;
  AyPizzaLayout food = {.state = layout->state,
                        .toppings = layout->toppings,
                        .explained = layout->explained,
                        .figures = layout->figures,
                        .largest = layout->largest,
                        .track = layout->track,
                        .rim = layout->rim};
  memcpy(food.cuts, layout->cuts, sizeof food.cuts);
  AY_DRAW_LAYER_OF(bare, frame->area, draw_food, food);
}

static void draw_meal(const AyFrame *frame) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  if (!layout.picture)
    ay_pizza_draw_board(frame, &layout);
  mark_slices(frame, &layout);
  if (ay_pizza_shows_evidence(&layout))
    ay_pizza_draw_evidence(frame, &layout);
  else if (!layout.is_alone)
    ay_pizza_draw_plates(frame, &layout);
}

typedef struct {
  AyPizzaTrack track;
  double rim;
  gboolean toppings, explained;
} Uncut;

static void draw_uncut(const AyFrame *frame, gconstpointer value) {
  const Uncut *uncut = value;
  const AyPizzaLayout layout = {
      .track = uncut->track, .rim = uncut->rim, .toppings = uncut->toppings, .explained = uncut->explained};
  ay_pizza_draw_wood(frame, &layout);
  ay_pizza_paint_uncut(frame, &layout);
}

/* The food is slow to paint, and stays as it is while the cuts move over it. */
static void draw_cutting(const AyFrame *frame, const AyPizzaLayout *layout) {
  const Uncut uncut = {layout->track, layout->rim, layout->toppings, layout->explained};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_uncut, uncut);
  ay_coarsen_while_moving(frame);
  ay_pizza_paint_cuts(frame, layout);
  mark_slices(frame, layout);
  if (layout->is_alone)
    return;
  ay_pizza_draw_forecast(frame, layout);
  ay_pizza_draw_tools(frame, layout);
}

static void draw_pizza(const AyFrame *frame) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const gboolean moving = ay_frame_is_moving(frame) && !layout.editing &&
                          (!layout.picture || layout.picture == AY_PIZZA_PICTURE_ENDS);
  const int chosen = chosen_slice(frame, &layout), hovered = ay_pizza_slice_named(&layout, frame->hover);
  /* What a story has handed out or fused so far is that of a beat. */
  AyFrame still = ay_frame_still(frame);
  still.beat = ay_pizza_beat_reached(frame, &layout);
  still.story = 1;
  if (layout.picture)
    keep_food(frame, &layout);
  if (layout.editing)
    draw_cutting(frame, &layout);
  else
    ay_draw_layer(still, frame->area, draw_meal);

  const gboolean dragging = frame->pressed && ay_pizza_slice_named(&layout, frame->pressed) < 0;
  if (hovered >= 0 && hovered != chosen && !dragging &&
      (layout.editing || ay_pizza_may_take(&layout.state, hovered)))
    outline_slice(frame, &layout, hovered, 0.6);
  if (frame->hint && chosen >= 0 && !layout.editing) {
    const double along = ay_pizza_middle(ay_pizza_span(&layout, chosen));
    ay_draw_hint_ring(frame, ay_pizza_place(&layout.track, along, (1 + layout.rim) / 2),
                      1.1 * layout.number_size);
  }
  if (layout.fused_row.height > 0) {
    const AyPizzaState shown = ay_pizza_state_shown(frame, &layout);
    ay_pizza_draw_fused_row(frame, &layout, &shown);
  }
  if (moving)
    ay_pizza_draw_moving_slice(frame, &layout);
}

static void draw(const AyFrame *frame) {
  (ay_pizza_shows_jumps(frame) ? ay_pizza_draw_jumps : draw_pizza)(frame);
}

static void add_slice(const AyFrame *frame, const AyPizzaLayout *layout, int slice, AyTargets *targets) {
  const AyPizzaState *state = &layout->state;
  g_autofree char *id = ay_pizza_move(slice);
  g_autofree char *size = ay_pizza_amount(state->cutting->sizes[slice]);
  g_autofree char *name = NULL;
  AyAction action = {0};
  if (layout->editing) {
    name = g_strdup_printf(slice == ay_pizza_current_slice(frame, layout) ? _("slice %s, size %s, selected")
                                                                          : _("slice %s, size %s"),
                           id, size);
    action.select = id;
  } else if (ay_pizza_may_take(state, slice)) {
    name = g_strdup_printf(_("slice %s, size %s, can be taken"), id, size);
    action.move = id;
  } else if (ay_pizza_remains(state, slice)) {
    name = g_strdup_printf(_("slice %s, size %s, out of reach"), id, size);
    action.message = state->round ? _("Take a slice beside the gap.") : _("Take a slice from either end.");
  } else {
    name = g_strdup_printf(_("slice %s, size %s, eaten by %s"), id, size,
                           ay_position_side(frame->position, ay_pizza_eater(frame->position, slice)).name);
    action.message = _("That slice is already eaten.");
  }
  ay_targets_add(targets,
                 &(AyTarget){id, name, .shape = ay_pizza_slice_shape(layout, slice), .action = action});
}

static gboolean has_slivers(const AyPizzaLayout *layout) {
  for (int slice = 0; slice < layout->state.cutting->count; slice++)
    if (layout->cuts[slice + 1] - layout->cuts[slice] < FINGER_SHARE)
      return TRUE;
  return FALSE;
}

static void add_take(AyTargets *targets, const char *id, int slice) {
  g_autofree char *move = ay_pizza_move(slice);
  g_autofree char *name = g_strdup_printf(_("Take Slice %s"), move);
  ay_targets_add_command(targets, id, name, (AyAction){.move = move});
}

/* Buttons step through the slices, but where only two are in reach each has its own. */
static void add_larger_way_in(const AyFrame *frame, const AyPizzaLayout *layout, AyTargets *targets) {
  const AyPizzaState *state = &layout->state;
  const int slice = ay_pizza_current_slice(frame, layout), count = state->cutting->count;
  if (!layout->editing && !ay_pizza_is_whole(state)) {
    add_take(targets, "take", state->first);
    if (state->left > 1)
      add_take(targets, "take-last", ay_pizza_last(state));
    return;
  }
  g_autofree char *previous = ay_pizza_move((slice + count - 1) % count);
  g_autofree char *next = ay_pizza_move((slice + 1) % count);
  ay_targets_add_command(targets, "previous", _("Previous Slice"), (AyAction){.select = previous});
  if (!layout->editing)
    add_take(targets, "take", slice);
  ay_targets_add_command(targets, "next", _("Next Slice"), (AyAction){.select = next});
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const AyPizzaChallenge stage = ay_params_choice(frame->position->params, "challenge");
  if (ay_pizza_shows_jumps(frame))
    return;
  for (int slice = 0; slice < layout.state.cutting->count; slice++)
    add_slice(frame, &layout, slice, targets);
  if (layout.editing)
    ay_pizza_add_tools(frame, &layout, targets);
  ay_pizza_add_why_targets(frame, &layout, targets);
  if (layout.state.left > 0 && (!layout.picture || layout.picture == AY_PIZZA_PICTURE_ENDS) &&
      has_slivers(&layout))
    add_larger_way_in(frame, &layout, targets);
  if (stage == AY_PIZZA_CHALLENGE_CUT)
    ay_targets_add_command(targets, "serve", _("Serve It to the Computer"),
                           (AyAction){.set = "challenge=play&player1=perfect&player2=person", .select = ""});
  else if (stage == AY_PIZZA_CHALLENGE_PLAY)
    ay_targets_add_command(targets, "recut", _("Cut Again"),
                           (AyAction){.set = "challenge=cut&player1=person"});
}

static char *prompt(const AyFrame *frame) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const char *mover = ay_position_mover_name(frame->position);
  if (layout.editing)
    return g_strdup(layout.toppings ? _("Pick a slice, then press + or − to change its size.")
                                    : _("Drag a cut, or pick a slice and press + or −."));
  if (ay_pizza_is_whole(&layout.state))
    return g_strdup_printf(_("%s picks first: take any slice."), mover);
  return g_strdup_printf(layout.state.round ? _("%s to move: take a slice beside the gap.")
                                            : _("%s to move: take a slice from either end."),
                         mover);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  if (g_str_equal(id, AY_PIZZA_SLIDER))
    ay_pizza_slide(frame, 0, action);
  else
    ay_pizza_drag_cut(frame, id, from, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  if (g_str_equal(id, AY_PIZZA_SLIDER))
    ay_pizza_slide(frame, dx - dy, action);
  else
    ay_pizza_nudge_cut(frame, id, dx, dy, action);
}

static AyBeats count_beats(const AyFrame *frame) {
  const AyPizzaState *state = frame->position->state;
  if (ay_frame_picture(frame) != AY_PIZZA_PICTURE_FUSING)
    return (AyBeats){ay_frame_picture(frame) == AY_PIZZA_PICTURE_SHARES ? state->left + 1 : 0};
  return (AyBeats){ay_pizza_fusions_in_step(frame, state) + 1};
}

static double story_seconds(const AyFrame *frame) {
  const int changes = count_beats(frame).count - 1;
  switch (ay_frame_picture(frame)) {
  case AY_PIZZA_PICTURE_SHARES:
    return MIN(SECONDS_PER_SLICE * changes, LONGEST_STORY);
  case AY_PIZZA_PICTURE_FUSING:
    return MIN(SECONDS_PER_FUSION * changes, 2 * LONGEST_STORY);
  case AY_PIZZA_PICTURE_ENDS:
  case AY_PIZZA_PICTURE_SECOND_SLICES:
  case AY_PIZZA_PICTURE_HALF:
  case AY_PIZZA_PICTURE_JUMPS:
    return SHORT_STORY;
  default:
    return 0;
  }
}

static gboolean is_paused(const AyPosition *position) {
  return ay_params_choice(position->params, "challenge") == AY_PIZZA_CHALLENGE_CUT;
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const AyPizzaTrack track = ay_pizza_layout(frame).track;
  ay_targets_add_part(
      parts, "pizza",
      track.round ? ay_rect_around(track.origin, 2 * track.depth, 2 * track.depth)
                  : (AyRect){track.origin.x, track.origin.y - track.depth, track.length, track.depth});
}

const AyScene ay_pizza_scene = {
    .draw = draw,
    .parts = list_parts,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = ay_pizza_paint_emblem,
    .miniature = ay_pizza_draw_miniature,
    .drag = drag,
    .nudge = nudge,
    .story_seconds = story_seconds,
    .beats = count_beats,
    .is_paused = is_paused,
    .edit_label = N_("Cut it yourself"),
};
