#include "puzzles/pizza/scene/why.h"

#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/pizza/scene/fused-row.h"
#include "puzzles/pizza/solver/slider.h"

#define MOST_TILT 0.3

/* Two rails from `inner` to `outer`. Each ladder has a colour of its own, and straight, slanted or crossed
 * rungs. */
static void draw_ladder(const AyFrame *frame, const AyPizzaTrack *track, AyPizzaSpan span, double inner,
                        double outer, int index) {
  static const AyRole roles[] = {AY_ROLE_WHY, AY_ROLE_WIN, AY_ROLE_HINT};
  const AyColour colour = ay_colour(frame, roles[index % 3]);
  cairo_t *cr = frame->cr;
  const double width = (outer - inner) * track->depth;
  const int rungs = MAX(2, (int)(ay_pizza_width(track, span, inner) / width / 1.2));
  cairo_new_sub_path(cr);
  ay_pizza_path_along(cr, track, span.from, span.to, inner);
  cairo_new_sub_path(cr);
  ay_pizza_path_along(cr, track, span.from, span.to, outer);
  ay_stroke_plainly(cr, colour, 0.2 * width);
  for (int i = 0; i < rungs; i++) {
    const double along = ay_mix(span.from, span.to, (i + 0.5) / rungs);
    const double slant = index % 3 ? 0.3 * (span.to - span.from) / rungs : 0;
    ay_path_line(cr, ay_pizza_place(track, along - slant, inner),
                 ay_pizza_place(track, along + slant, outer));
    if (index % 3 == 2)
      ay_path_line(cr, ay_pizza_place(track, along + slant, inner),
                   ay_pizza_place(track, along - slant, outer));
  }
  ay_stroke_plainly(cr, colour, 0.14 * width);
}

/* A stretch of slices, a little shorter so that it stands apart from the next. It may pass slice 1. */
static AyPizzaSpan stretch(const AyPizzaLayout *layout, int first, int slices, double gap) {
  const int count = layout->state.cutting->count, end = first + slices;
  const double from = layout->cuts[first],
               to = end > count ? 1 + layout->cuts[end - count] : layout->cuts[end];
  const double trim = MIN((to - from) / 5, gap / layout->track.length);
  return (AyPizzaSpan){from + trim, to - trim};
}

static void show_parity(const AyFrame *frame, const AyPizzaLayout *layout, gboolean *marked) {
  const int count = layout->state.cutting->count;
  const double thickness = MIN(0.5 * ay_frame_em(frame), layout->track.length / count / 2);
  for (int slice = 0; slice < count; slice += 2) {
    const AyPizzaSpan span = stretch(layout, slice, 1, thickness / 2);
    marked[slice] = TRUE;
    cairo_new_sub_path(frame->cr);
    ay_pizza_path_along(frame->cr, &layout->track, span.from, span.to,
                        ay_mix(layout->rim, layout->ring, 0.55));
  }
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), thickness);
}

static void path_slice(const AyFrame *frame, const AyPizzaLayout *layout, int slice) {
  const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
  ay_pizza_path_slice(frame->cr, &track, ay_pizza_span(layout, slice), 1);
}

static void show_ladders(const AyFrame *frame, const AyPizzaLayout *layout, gboolean *marked) {
  g_autoptr(GArray) ladders = ay_pizza_ladders(&layout->state);
  const int count = layout->state.cutting->count,
            only = layout->picture == AY_PIZZA_PICTURE_BALANCE ? frame->step->subject : -1;
  for (int i = 0; i < (int)ladders->len; i++) {
    const AyPizzaLadder ladder = g_array_index(ladders, AyPizzaLadder, i);
    if (only >= 0 && i != only)
      continue;
    for (int step = 1; step < ladder.count; step += 2)
      marked[(ladder.first + step) % count] = TRUE;
    draw_ladder(frame, &layout->track, stretch(layout, ladder.first, ladder.count, 0.5 * ay_frame_em(frame)),
                ay_mix(layout->rim, layout->ring, 0.42), ay_mix(layout->rim, layout->ring, 0.92), i);
    for (int step = ladder.count; only >= 0 && step < count; step++)
      path_slice(frame, layout, (ladder.first + step) % count);
    ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_BACKGROUND), 0.7));
  }
}

static int count_shared(const AyFrame *frame, const AyPizzaLayout *layout) {
  if (layout->picture == AY_PIZZA_PICTURE_CHOICE)
    return frame->step->subject;
  if (layout->picture != AY_PIZZA_PICTURE_SHARES)
    return 0;
  const int shared = frame->beat ? frame->beat - 1 : (int)(frame->story * layout->state.left);
  return CLAMP(shared, 0, layout->state.left);
}

int ay_pizza_beat_reached(const AyFrame *frame, const AyPizzaLayout *layout) {
  if (layout->picture == AY_PIZZA_PICTURE_FUSING)
    return 1 + (int)ay_pizza_fusions_shown(frame, &layout->state) - frame->step->subject;
  return 1 + count_shared(frame, layout);
}

AyPizzaState ay_pizza_state_shown(const AyFrame *frame, const AyPizzaLayout *layout) {
  AyPizzaState state = layout->state;
  for (int i = count_shared(frame, layout); i > 0; i--)
    state = ay_pizza_take(&state, ay_pizza_larger_end(&state));
  return state;
}

/* The turn on which a slice is eaten, near its crust. */
static void number_slice(const AyFrame *frame, const AyPizzaLayout *layout, int slice, int turn,
                         AySide side) {
  const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
  const AyPizzaSpan span = ay_pizza_span(layout, slice);
  const double size = MAX(0.85 * ay_frame_em(frame), frame->min_text);
  const double out = 1 - 1.1 * size / track.depth;
  g_autofree char *number = g_strdup_printf("%d.", turn);
  if (ay_pizza_width(&track, span, out) < 1.7 * size)
    return;
  ay_path_circle(frame->cr, ay_pizza_place(&track, ay_pizza_middle(span), out), 0.85 * size);
  ay_fill(frame->cr, ay_side_colour(frame, side));
  ay_label_at(frame, ay_pizza_place(&track, ay_pizza_middle(span), out), number,
              (AyLabelStyle){size, .role = AY_ROLE_ON_STRONG, .bold = TRUE});
}

/* Tints each slice that has been handed out for its eater. */
static void share_out(const AyFrame *frame, const AyPizzaLayout *layout) {
  AyPizzaState state = layout->state;
  for (int i = 0; i < count_shared(frame, layout); i++) {
    const AySide side = ay_pizza_to_move(&state);
    state = ay_pizza_take(&state, ay_pizza_larger_end(&state));
    path_slice(frame, layout, state.taken);
    ay_fill_and_stroke(
        frame->cr,
        ay_colour_alpha(ay_colour_mix(ay_side_tint(frame, side), ay_side_colour(frame, side), 0.35), 0.85),
        ay_colour(frame, AY_ROLE_SURFACE), 1.5);
    if (side == AY_SIDE_SECOND) {
      path_slice(frame, layout, state.taken);
      ay_hatch(frame->cr, ay_colour_alpha(ay_side_colour(frame, side), 0.5), 0.55 * ay_frame_em(frame),
               -G_PI_4);
    }
    number_slice(frame, layout, state.taken, i + 1, side);
  }
}

/* A ladder round each group that has fused so far. */
static void show_groups(const AyFrame *frame, const AyPizzaLayout *layout) {
  const AyPizzaState state = ay_pizza_state_shown(frame, layout);
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(&state, (int)ay_pizza_fusions_shown(frame, &state));
  for (int i = 0; i < (int)fusion.groups->len; i++) {
    const AyPizzaGroup *group = ay_pizza_group(&fusion, i);
    if (group->count > 1)
      draw_ladder(
          frame, &layout->track,
          stretch(layout, ay_pizza_slice_at(&state, group->first), group->count, 0.5 * ay_frame_em(frame)),
          ay_mix(layout->rim, layout->ring, 0.42), ay_mix(layout->rim, layout->ring, 0.92), 0);
  }
}

void ay_pizza_draw_pattern(const AyFrame *frame, const AyPizzaLayout *layout, gboolean *marked) {
  const AyPizzaState *state = &layout->state;
  const gboolean is_row = !ay_pizza_is_whole(state) && state->left > 0;
  const gboolean shows_pattern = layout->picture || !frame->step;
  share_out(frame, layout);
  if (layout->picture == AY_PIZZA_PICTURE_SHARES)
    return;
  if (is_row && (layout->fused_row.height > 0 || !layout->picture))
    show_groups(frame, layout);
  else if (shows_pattern && state->cutting->count % 2 == 0)
    show_parity(frame, layout, marked);
  else if (ay_pizza_is_made_of_ladders(state))
    show_ladders(frame, layout, marked);
}

static void draw_pan(const AyFrame *frame, AyPoint hook, double size, gint64 weight, const char *name,
                     gboolean marked) {
  const AyPoint pan = {hook.x, hook.y + 0.3 * size};
  const AyRect load = ay_rect_around((AyPoint){pan.x, pan.y - 0.085 * size}, 0.26 * size, 0.16 * size);
  g_autofree char *amount = ay_pizza_amount(weight);
  ay_path_polygon(frame->cr,
                  (const AyPoint[]){hook, {pan.x + 0.18 * size, pan.y}, {pan.x - 0.18 * size, pan.y}}, 3);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 0.012 * size);
  ay_path_rounded(frame->cr, load, 0.05 * size);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, marked ? AY_ROLE_WHY : AY_ROLE_SURFACE),
                     ay_colour(frame, AY_ROLE_WHY), 1);
  ay_label(frame, load, amount,
           (AyLabelStyle){0.13 * size, .role = marked ? AY_ROLE_ON_STRONG : AY_ROLE_INK, .bold = TRUE,
                          .optional = TRUE});
  ay_label(frame, (AyRect){pan.x - 0.24 * size, pan.y + 0.02 * size, 0.48 * size, 0.16 * size}, name,
           (AyLabelStyle){.role = AY_ROLE_MUTED, .optional = TRUE});
}

/* The second pan is that of the marked slices. */
static void draw_balance(const AyFrame *frame, const AyPizzaLayout *layout, const gint64 pans[2],
                         const char *plain, const char *marked) {
  const AyRect plate = layout->plates[AY_SIDE_FIRST], tally = layout->tallies[AY_SIDE_FIRST];
  const double size =
      MIN(MAX(plate.width, tally.y > plate.y + plate.height ? 0.95 * tally.width : 0), 1.25 * plate.height);
  const AyPoint pivot = {ay_rect_centre(plate).x, ay_rect_centre(plate).y - 0.27 * size};
  const double tilt = MOST_TILT * (double)(pans[1] - pans[0]) / MAX(1, (double)MAX(pans[0], pans[1]));
  const AyPoint hooks[] = {ay_point_polar(pivot, -0.29 * size, tilt),
                           ay_point_polar(pivot, 0.29 * size, tilt)};
  ay_path_line(frame->cr, pivot, (AyPoint){pivot.x, pivot.y + 0.62 * size});
  ay_path_line(frame->cr, (AyPoint){pivot.x - 0.15 * size, pivot.y + 0.62 * size},
               (AyPoint){pivot.x + 0.15 * size, pivot.y + 0.62 * size});
  ay_path_line(frame->cr, hooks[0], hooks[1]);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_INK), 0.025 * size);
  draw_pan(frame, hooks[0], size, pans[0], plain, FALSE);
  draw_pan(frame, hooks[1], size, pans[1], marked, TRUE);
}

static void draw_total(const AyFrame *frame, const AyPizzaLayout *layout, AySide side, const char *amount) {
  g_autofree char *text = g_strdup_printf(_("%s: %s"), ay_position_side(frame->position, side).name, amount);
  ay_label(frame, layout->plates[side], text,
           (AyLabelStyle){2.2 * ay_frame_em(frame), ay_side_colour(frame, side), .bold = TRUE, .wrap = TRUE,
                          .optional = TRUE});
}

static AyPoint notch_place(const AyFrame *frame, const AyPizzaLayout *layout, double notch) {
  const double length = MIN(layout->slider.width - AY_FINGER, 26 * ay_frame_em(frame));
  return (AyPoint){ay_rect_centre(layout->slider).x + (notch / AY_PIZZA_NOTCHES - 0.5) * length,
                   layout->slider.y + 0.35 * layout->slider.height};
}

static double share_at(const AyPizzaLayout *layout, int notch) {
  g_autoptr(AyPizzaCutting) recut = ay_pizza_recut(layout->state.cutting, notch);
  return ay_pizza_cutter_share(recut);
}

static char *tell_percent(double share) {
  return g_strdup_printf(_("%.1f%%"), 100 * share);
}

static char *tell_notch(const AyPizzaLayout *layout) {
  return g_strdup_printf(_("The smallest slices are %d%% of the next size"),
                         100 * layout->notch / AY_PIZZA_NOTCHES);
}

static void draw_slider(const AyFrame *frame, const AyPizzaLayout *layout) {
  const double em = ay_frame_em(frame), share = share_at(layout, layout->notch);
  for (int notch = 0; notch <= AY_PIZZA_NOTCHES; notch++) {
    const AyPoint from = notch_place(frame, layout, notch - 0.46),
                  to = notch_place(frame, layout, notch + 0.46);
    const gboolean cutter_wins = share_at(layout, notch) > 0.5;
    cairo_rectangle(frame->cr, from.x, from.y - 0.4 * em, to.x - from.x, 0.8 * em);
    ay_fill(frame->cr, cutter_wins ? ay_side_colour(frame, AY_SIDE_SECOND) : ay_colour(frame, AY_ROLE_LINE));
    if (cutter_wins) {
      cairo_rectangle(frame->cr, from.x, from.y - 0.4 * em, to.x - from.x, 0.8 * em);
      ay_hatch(frame->cr, ay_side_tint(frame, AY_SIDE_SECOND), 0.4 * em, -G_PI_4);
    }
  }
  ay_draw_handle(frame, AY_PIZZA_SLIDER, notch_place(frame, layout, layout->notch), 0.6 * em);
  AyRect room = layout->slider;
  g_autofree char *caption = tell_notch(layout), *first = tell_percent(1 - share),
                  *second = tell_percent(share);
  ay_label(frame, ay_rect_cut(&room, AY_EDGE_BOTTOM, 0.4 * room.height), caption,
           (AyLabelStyle){.optional = TRUE});
  draw_total(frame, layout, AY_SIDE_FIRST, first);
  draw_total(frame, layout, AY_SIDE_SECOND, second);
}

void ay_pizza_draw_evidence(const AyFrame *frame, const AyPizzaLayout *layout) {
  const AyPizzaState *state = &layout->state;
  gint64 pans[2] = {0};
  if (layout->picture == AY_PIZZA_PICTURE_SLIDER) {
    draw_slider(frame, layout);
  } else if (layout->picture == AY_PIZZA_PICTURE_BALANCE) {
    g_autoptr(GArray) ladders = ay_pizza_ladders(state);
    ay_pizza_weigh(state, g_array_index(ladders, AyPizzaLadder, frame->step->subject), pans);
    draw_balance(frame, layout, pans, C_("slices", "small"), C_("slices", "large"));
  } else if (layout->picture == AY_PIZZA_PICTURE_SHARES || layout->fused_row.height > 0) {
    const AyPizzaState shared = ay_pizza_state_shown(frame, layout);
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
      g_autofree char *amount = ay_pizza_amount(shared.eaten[side]);
      draw_total(frame, layout, side, amount);
    }
  } else if (state->cutting->count % 2 == 0) {
    for (int slice = 0; slice < state->cutting->count; slice++)
      pans[slice % 2 == 0] += ay_pizza_remains(state, slice) ? state->cutting->sizes[slice] : 0;
    draw_balance(frame, layout, pans, C_("slices", "even"), C_("slices", "odd"));
  }
}

void ay_pizza_add_why_targets(const AyFrame *frame, const AyPizzaLayout *layout, AyTargets *targets) {
  if (layout->picture == AY_PIZZA_PICTURE_SLIDER) {
    g_autofree char *size = tell_notch(layout), *share = tell_percent(share_at(layout, layout->notch));
    g_autofree char *gets = g_strdup_printf(_("%s gets %s"),
                                            ay_position_side(frame->position, AY_SIDE_SECOND).name, share),
                    *name = g_strjoin(". ", size, gets, NULL);
    ay_targets_add(targets,
                   &(AyTarget){AY_PIZZA_SLIDER, name, AY_TARGET_HANDLE,
                               ay_shape_circle(notch_place(frame, layout, layout->notch), AY_FINGER / 2)});
  }
}

void ay_pizza_slide(const AyFrame *frame, int nudge, AyAction *action) {
  const AyPizzaLayout layout = ay_pizza_layout(frame);
  const double left = notch_place(frame, &layout, 0).x, pitch = notch_place(frame, &layout, 1).x - left;
  const int notch = nudge ? layout.notch + nudge : (int)lround((frame->pointer.x - left) / pitch);
  const AyPizzaSlider slider = {CLAMP(notch, 0, AY_PIZZA_NOTCHES)};
  ay_action_set(action, (AyAction){.draft = AY_DRAFT(AyPizzaSlider, slider)});
}
