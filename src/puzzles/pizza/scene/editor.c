#include "puzzles/pizza/scene/editor.h"

#include "draw/controls.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/pizza/rules/game.h"

#define CUT_PREFIX "cut-" /* then the number of the slice before the cut */
#define HANDLE_OUT 0.945

/* The query for the pizza in which `new_count` sizes take the place of `old_count` from `first` on. */
static char *replace_slices(const AyPizzaCutting *cutting, int first, int old_count, const gint64 *sizes,
                            int new_count) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_array_append_vals(all, cutting->sizes, first);
  g_array_append_vals(all, sizes, new_count);
  g_array_append_vals(all, cutting->sizes + first + old_count, cutting->count - first - old_count);
  g_autofree char *text = ay_pizza_sizes_format(&g_array_index(all, gint64, 0), (int)all->len);
  return g_strconcat("slices=", text, NULL);
}

/* Moving a cut shares two slices out anew. */
static void move_cut(const AyPizzaCutting *cutting, int slice, gint64 size, AyAction *action) {
  const gint64 both = cutting->sizes[slice] + cutting->sizes[slice + 1];
  size = CLAMP(size, 0, both);
  g_autofree char *query = replace_slices(cutting, slice, 2, (const gint64[]){size, both - size}, 2);
  ay_action_set(action, (AyAction){.set = query});
}

void ay_pizza_drag_cut(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const int slice = ay_pizza_slice_named(&layout, id + strlen(CUT_PREFIX));
  const AyPizzaSpan both = {layout.cuts[slice], layout.cuts[slice + 2]};
  const gint64 *sizes = layout.state.cutting->sizes + slice;
  const double along = ay_pizza_along(&layout.track, frame->pointer, ay_pizza_middle(both));
  const double share = CLAMP((along - both.from) / (both.to - both.from), 0, 1);
  move_cut(layout.state.cutting, slice, llround(share * (double)(sizes[0] + sizes[1])), action);
}

void ay_pizza_nudge_cut(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const int slice = ay_pizza_slice_named(&layout, id + strlen(CUT_PREFIX));
  move_cut(layout.state.cutting, slice, layout.state.cutting->sizes[slice] + dx + dy, action);
}

/* Equal wedges have no cuts to drag, and the cut before slice 1 stays where it is. */
static int handle_count(const AyPizzaLayout *layout) {
  return layout->toppings ? 0 : layout->state.cutting->count - 1;
}

static AyPoint handle_place(const AyPizzaLayout *layout, int slice) {
  return ay_pizza_place(&layout->track, layout->cuts[slice + 1], HANDLE_OUT);
}

static double handle_radius(const AyFrame *frame, const AyPizzaLayout *layout) {
  return MIN(0.5 * ay_frame_em(frame), 0.25 * layout->track.length / layout->state.cutting->count);
}

/* The two large buttons stand where the plates will. */
static const struct {
  const char *id, *sign, *caption;
  int change;
} steppers[] = {
    {"smaller", "−", N_("smaller"), -1},
    {"larger", "+", N_("larger"), 1},
};

static AyRect stepper_place(const AyFrame *frame, const AyPizzaLayout *layout, gsize index) {
  const AyRect plate = layout->plates[index];
  const double side = MAX(AY_FINGER, MIN(0.8 * plate.height, 6 * ay_frame_em(frame)));
  const AyPoint centre = ay_rect_centre(plate);
  const gboolean caption_below = layout->tallies[index].y > plate.y + plate.height;
  return ay_rect_around((AyPoint){centre.x, caption_below ? plate.y + plate.height - side / 2 : centre.y},
                        side, side);
}

void ay_pizza_draw_forecast(const AyFrame *frame, const AyPizzaLayout *layout) {
  if (!frame->analysis || !(frame->show & AY_SHOW_ANSWERS) || frame->position->parent ||
      frame->analysis->value.kind != AY_VALUE_SHARES)
    return;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const AyValue value = frame->analysis->value;
    g_autofree char *share = ay_pizza_amount(side == AY_SIDE_FIRST ? value.mine : value.theirs);
    /* Translators: a player's name, and their share of the pizza with best play. Keep it short. */
    g_autofree char *text =
        g_strdup_printf(_("%s gets %s"), ay_position_side(frame->position, side).name, share);
    ay_label(frame, layout->forecasts[side], text,
             (AyLabelStyle){.size = 1.6 * ay_frame_em(frame),
                            .colour = ay_side_colour(frame, side),
                            .bold = TRUE,
                            .wrap = TRUE,
                            .optional = TRUE});
  }
}

void ay_pizza_draw_tools(const AyFrame *frame, const AyPizzaLayout *layout) {
  for (int slice = 0; slice < handle_count(layout); slice++) {
    g_autofree char *id = g_strdup_printf(CUT_PREFIX "%d", slice + 1);
    ay_draw_handle(frame, id, handle_place(layout, slice), handle_radius(frame, layout));
  }
  for (gsize i = 0; frame->interactive && i < G_N_ELEMENTS(steppers); i++) {
    ay_draw_button(frame, steppers[i].id, stepper_place(frame, layout, i), steppers[i].sign, FALSE);
    ay_label(frame, layout->tallies[i], _(steppers[i].caption),
             (AyLabelStyle){.role = AY_ROLE_MUTED, .optional = TRUE});
  }
}

/* A tool sets the query and selects a slice, unless there is a reason why it cannot. */
static void add_tool(AyTargets *targets, AyTarget tool, const char *query, int selected,
                     const char *obstacle) {
  g_autofree char *select = ay_pizza_move(selected);
  tool.action = obstacle ? (AyAction){.message = obstacle} : (AyAction){.set = query, .select = select};
  ay_targets_add(targets, &tool);
}

static void add_steppers(const AyFrame *frame, const AyPizzaLayout *layout, int slice, AyTargets *targets) {
  const AyPizzaCutting *cutting = layout->state.cutting;
  for (gsize i = 0; i < G_N_ELEMENTS(steppers); i++) {
    const gint64 size = cutting->sizes[slice] + steppers[i].change,
                 total = cutting->total + steppers[i].change;
    g_autofree char *name = g_strdup_printf(
        steppers[i].change < 0 ? _("Make slice %d smaller") : _("Make slice %d larger"), slice + 1);
    g_autofree char *query = replace_slices(cutting, slice, 1, &size, 1);
    add_tool(targets,
             (AyTarget){steppers[i].id, name, .shape = ay_shape_rect(stepper_place(frame, layout, i))}, query,
             slice,
             size < 0                     ? _("A slice cannot be smaller than 0.")
             : total == 0                 ? _("There has to be some pizza.")
             : total > AY_PIZZA_MAX_TOTAL ? _("The pizza cannot be any larger.")
                                          : NULL);
  }
}

static void add_knife(const AyPizzaCutting *cutting, int slice, AyTargets *targets) {
  const gint64 size = cutting->sizes[slice];
  g_autofree char *split = replace_slices(cutting, slice, 1, (const gint64[]){size - size / 2, size / 2}, 2);
  add_tool(targets, (AyTarget){"add-cut", _("Add a Cut"), AY_TARGET_COMMAND}, split, slice,
           cutting->count == AY_PIZZA_SCREEN_SLICES ? _("The picture has no room for more slices.") : NULL);

  const int first = MAX(0, MIN(slice, cutting->count - 2));
  const gint64 both = cutting->sizes[first] + cutting->sizes[first + 1];
  g_autofree char *joined = cutting->count > 1 ? replace_slices(cutting, first, 2, &both, 1) : NULL;
  add_tool(targets, (AyTarget){"remove-cut", _("Remove a Cut"), AY_TARGET_COMMAND}, joined, first,
           joined ? NULL : _("There is no cut left to remove."));
}

void ay_pizza_add_tools(const AyFrame *frame, const AyPizzaLayout *layout, AyTargets *targets) {
  for (int slice = 0; slice < handle_count(layout); slice++) {
    g_autofree char *id = g_strdup_printf(CUT_PREFIX "%d", slice + 1);
    g_autofree char *name = g_strdup_printf(_("cut between slices %d and %d"), slice + 1, slice + 2);
    const AyShape shape =
        ay_shape_circle(handle_place(layout, slice), MAX(AY_FINGER / 2, 2 * handle_radius(frame, layout)));
    ay_targets_add(targets,
                   &(AyTarget){id, name, AY_TARGET_HANDLE, shape, {.select = id + strlen(CUT_PREFIX)}});
  }
  add_steppers(frame, layout, ay_pizza_current_slice(frame, layout), targets);
  add_knife(layout->state.cutting, ay_pizza_current_slice(frame, layout), targets);
}
