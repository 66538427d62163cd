#include "puzzles/pizza/scene/board.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/wood.h"
#include "puzzles/pizza/scene/food.h"

AySide ay_pizza_eater(const AyPosition *position, int slice) {
  while (((const AyPizzaState *)position->state)->taken != slice)
    position = position->parent;
  return ay_position_to_move(position->parent);
}

void ay_pizza_draw_wood(const AyFrame *frame, const AyPizzaLayout *layout) {
  const AyPizzaTrack *track = &layout->track;
  const double em = ay_frame_em(frame), reach = layout->rim * track->depth, edge = 0.8 * em;
  if (track->round)
    ay_draw_wooden_board(frame, ay_rect_around(track->origin, 2 * reach, 2 * reach), reach);
  else
    ay_draw_wooden_board(
        frame,
        (AyRect){track->origin.x - edge, track->origin.y - reach, track->length + 2 * edge, reach + edge},
        em);
}

/* An eaten slice leaves its eater's colour behind: plain for A, striped for B. */
static void draw_trace(const AyFrame *frame, const AyPizzaLayout *layout, int slice) {
  const AySide side = ay_pizza_eater(frame->position, slice);
  const AyColour colour = ay_side_colour(frame, side);
  ay_pizza_path_slice(frame->cr, &layout->track, ay_pizza_span(layout, slice), 1);
  ay_fill_and_stroke(frame->cr, ay_side_tint(frame, side), ay_colour_alpha(colour, 0.4), 1);
  if (side == AY_SIDE_SECOND) {
    ay_pizza_path_slice(frame->cr, &layout->track, ay_pizza_span(layout, slice), 1);
    ay_hatch(frame->cr, ay_colour_alpha(colour, 0.16), 0.55 * ay_frame_em(frame), -G_PI_4);
  }
}

void ay_pizza_draw_board(const AyFrame *frame, const AyPizzaLayout *layout) {
  const AyPizzaState *state = &layout->state;
  ay_pizza_draw_wood(frame, layout);
  for (int slice = 0; slice < state->cutting->count; slice++)
    if (!ay_pizza_remains(state, slice))
      draw_trace(frame, layout, slice);
  for (int tops = 0; tops < 2; tops++) {
    for (int i = 0; i < state->left; i++) {
      const int slice = (state->first + i) % state->cutting->count;
      const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
      if (tops)
        ay_pizza_paint_top(frame, layout, &track, slice);
      else
        ay_pizza_paint_base(frame, &track, ay_pizza_span(layout, slice));
    }
  }
}

/* Where the slice that led to this position lies on its plate: next to those eaten before. */
static AyPizzaTrack served_track(const AyPizzaLayout *layout, const AyPosition *after) {
  const AySide side = ay_position_to_move(after->parent);
  AyPizzaTrack track = ay_pizza_plate_track(layout, side);
  track.shift = -layout->cuts[((const AyPizzaState *)after->state)->taken];
  for (const AyPosition *earlier = after->parent; earlier->parent; earlier = earlier->parent) {
    const AyPizzaSpan span = ay_pizza_span(layout, ((const AyPizzaState *)earlier->state)->taken);
    if (ay_position_to_move(earlier->parent) == side)
      track.shift += span.to - span.from;
  }
  return track;
}

static void draw_plate(const AyFrame *frame, const AyPizzaLayout *layout, AySide side) {
  cairo_t *cr = frame->cr;
  const AyRect plate = layout->plates[side];
  const double em = ay_frame_em(frame), unit = layout->track.round ? plate.width / 20 : 0.4 * em;
  const double radius = layout->track.round ? plate.width / 2 : em;
  const AyColour colour = ay_side_colour(frame, side), line = ay_colour(frame, AY_ROLE_LINE);
  ay_draw_shadow(frame, plate, radius, 0.4 * em);
  ay_path_rounded(cr, plate, radius);
  ay_fill_and_stroke(cr, ay_colour(frame, AY_ROLE_SURFACE), line, 1);
  ay_path_rounded(cr, ay_rect_inset(plate, 0.8 * unit), radius - 0.8 * unit);
  if (side == AY_SIDE_FIRST)
    ay_stroke(cr, colour, 0.3 * unit);
  else
    ay_stroke_dashed(cr, colour, 0.42 * unit, 0, 0.8 * unit);
  ay_path_rounded(cr, ay_rect_inset(plate, 1.8 * unit), radius - 1.8 * unit);
  ay_fill_and_stroke(cr, ay_colour_alpha(ay_side_tint(frame, side), 0.45), ay_colour_alpha(line, 0.6), 1);
}

/* The tally of the player to move is lit. */
static void draw_tally(const AyFrame *frame, const AyPizzaLayout *layout, AySide side) {
  const double em = ay_frame_em(frame);
  const gboolean lit = layout->state.left > 0 && ay_pizza_to_move(&layout->state) == side;
  g_autofree char *amount = ay_pizza_amount(layout->state.eaten[side]);
  /* Translators: a player's name and how much pizza they have eaten. Keep it short. */
  g_autofree char *text = g_strdup_printf(_("%s: %s"), ay_position_side(frame->position, side).name, amount);
  const AyLabelStyle style = {.size = 1.5 * em,
                              .bold = TRUE,
                              .optional = TRUE,
                              .colour =
                                  lit ? ay_colour(frame, AY_ROLE_ON_STRONG) : ay_side_colour(frame, side)};
  const AyRect box = layout->tallies[side];
  const double width = MIN(box.width - em / 2, ay_label_measure(frame, 0, text, style).width + 1.8 * em);
  const AyRect pill = ay_rect_around(ay_rect_centre(box), width, 2.2 * em);
  ay_path_rounded(frame->cr, pill, pill.height);
  ay_fill(frame->cr, lit ? ay_side_colour(frame, side) : ay_side_tint(frame, side));
  ay_label(frame, ay_rect_inset(pill, 0.25 * em), text, style);
}

void ay_pizza_draw_plates(const AyFrame *frame, const AyPizzaLayout *layout) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const gboolean has_eaten = frame->position->ply > (int)side;
    if (has_eaten || !frame->is_handout)
      draw_plate(frame, layout, side);
    draw_tally(frame, layout, side);
  }
  const AyPosition *latest = ay_frame_is_moving(frame) ? frame->position->parent : frame->position;
  for (int tops = 0; tops < 2; tops++) {
    for (const AyPosition *after = latest; after->parent; after = after->parent) {
      const int slice = ((const AyPizzaState *)after->state)->taken;
      const AyPizzaTrack track = served_track(layout, after);
      if (tops)
        ay_pizza_paint_top(frame, layout, &track, slice);
      else
        ay_pizza_paint_base(frame, &track, ay_pizza_span(layout, slice));
    }
  }
}

void ay_pizza_draw_moving_slice(const AyFrame *frame, const AyPizzaLayout *layout) {
  const int slice = layout->state.taken;
  const double t = 1 - pow(1 - frame->t, 3); /* pushed off, and gliding to a halt */
  const AyPizzaTrack from = layout->track, to = served_track(layout, frame->position);
  const AyPizzaTrack track = {from.round, ay_point_mix(from.origin, to.origin, t),
                              ay_mix(from.length, to.length, t), ay_mix(from.depth, to.depth, t),
                              t * (from.round ? remainder(to.shift, 1) : to.shift)};
  ay_pizza_paint_base(frame, &track, ay_pizza_span(layout, slice));
  ay_pizza_paint_top(frame, layout, &track, slice);
}
