#include "puzzles/pizza/scene/marks.h"

#include "draw/badge.h"
#include "draw/coarse.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/pizza/rules/game.h"
#include "puzzles/pizza/scene/board.h"
#include "puzzles/pizza/scene/why.h"

#define BADGE_OUT 0.925
#define BADGE_STEP 0.035

enum {
  BADGE_STEPS = 18,
  SPREADING_ROUNDS = 40
};

/* Where labels crowd, the first to claim a place gets it, and the others try another or stay away. */
typedef struct {
  const AyFrame *frame;
  const AyPizzaLayout *layout;
  GArray *claimed;                         /* of AyRect */
  int order[AY_PIZZA_SCREEN_SLICES];       /* the slices, those that matter most first */
  gboolean marked[AY_PIZZA_SCREEN_SLICES]; /* odd, or large in a ladder */
} Marker;

static gboolean claim(Marker *marker, AyRect rect) {
  const AyRect area = marker->frame->area;
  if (rect.x < area.x || rect.x + rect.width > area.x + area.width)
    return FALSE;
  for (guint i = 0; i < marker->claimed->len; i++)
    if (ay_rect_overlaps(rect, g_array_index(marker->claimed, AyRect, i)))
      return FALSE;
  g_array_append_val(marker->claimed, rect);
  return TRUE;
}

static const AyMoveValue *value_of(const Marker *marker, int slice) {
  g_autofree char *move = ay_pizza_move(slice);
  return marker->layout->editing ? NULL : ay_frame_move_value(marker->frame, move);
}

static int importance(const Marker *marker, int slice) {
  const AyMoveValue *value = value_of(marker, slice);
  const AyPizzaState *state = &marker->layout->state;
  return (value && value->best) + ay_pizza_may_take(state, slice) + ay_pizza_remains(state, slice);
}

static void order_slices(Marker *marker) {
  int done = 0;
  for (int level = 3; level >= 0; level--)
    for (int slice = 0; slice < marker->layout->state.cutting->count; slice++)
      if (importance(marker, slice) == level)
        marker->order[done++] = slice;
}

/* The numbers of neighbouring slivers push each other apart, if the rim has room for them all. */
static void spread(double *places, int count, double gap, gboolean round) {
  for (int turn = 0; count * gap < 0.8 && turn < SPREADING_ROUNDS; turn++) {
    for (int i = 0; i < count - !round; i++) {
      const int next = (i + 1) % count;
      const double push = MAX(0, gap - (places[next] + (next == 0) - places[i])) / 2;
      places[i] -= push;
      places[next] += push;
    }
  }
}

static void draw_numbers(Marker *marker) {
  const AyPizzaLayout *layout = marker->layout;
  const int count = layout->state.cutting->count;
  const double size = layout->number_size, out = ay_mix(1, layout->rim, 0.54);
  double places[AY_PIZZA_SCREEN_SLICES] = {0};
  for (int slice = 0; slice < count; slice++)
    places[slice] = ay_pizza_middle(ay_pizza_span(layout, slice));
  spread(places, count, 1.6 * size / ay_pizza_width(&layout->track, (AyPizzaSpan){0, 1}, out),
         layout->track.round);
  for (int i = 0; i < count; i++) {
    const int slice = marker->order[i];
    g_autofree char *number = g_strdup_printf("#%d", slice + 1);
    const AyLabelStyle style = {.size = size,
                                .bold = !layout->editing && ay_pizza_may_take(&layout->state, slice)};
    const AyPoint at = ay_pizza_place(&layout->track, places[slice], out);
    if (claim(marker,
              ay_rect_around(at, ay_label_measure(marker->frame, 0, number, style).width + 0.15 * size,
                             0.9 * size)))
      ay_label_at(marker->frame, at, number, style);
  }
}

/* Discs lie on cheese, which is light in every palette. */
static AyColour disc_colour(const AyFrame *frame, AyRole role) {
  return ay_palette_colour(frame->palette == AY_PALETTE_DARK            ? AY_PALETTE_LIGHT
                           : frame->palette == AY_PALETTE_DARK_CONTRAST ? AY_PALETTE_LIGHT_CONTRAST
                                                                        : frame->palette,
                           role);
}

static void draw_disc(const AyFrame *frame, AyRect rect, gboolean marked) {
  if (!ay_is_coarse(frame))
    ay_draw_shadow(frame, rect, rect.height / 2, 0.08 * rect.height);
  ay_path_rounded(frame->cr, rect, rect.height);
  ay_fill_and_stroke(frame->cr, disc_colour(frame, marked ? AY_ROLE_WHY : AY_ROLE_SURFACE),
                     disc_colour(frame, marked ? AY_ROLE_SURFACE : AY_ROLE_LINE),
                     marked ? 0.05 * rect.height : 1);
}

static void draw_size(Marker *marker, int slice) {
  static const double plain[] = {0.66, 0.49, 0.33, 0.2}, topped[] = {0.74, 0.56, 0.39, 0.22};
  static const double straight[] = {0.5, 0.67, 0.33, 0.2};
  const AyFrame *frame = marker->frame;
  const AyPizzaLayout *layout = marker->layout;
  const gboolean remains = ay_pizza_remains(&layout->state, slice), marked = marker->marked[slice];
  const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
  const AyPizzaSpan span = ay_pizza_span(layout, slice);
  const double *outs = layout->toppings ? topped : track.round ? plain : straight;
  const double em = ay_frame_em(frame), room = MIN(ay_pizza_width(&track, span, outs[0]), 0.17 * track.depth);
  const double least =
      (frame->palette == AY_PALETTE_PRINT ? 1.5 : 0.85) * em; /* worksheets shrink the scene */
  const double size = MAX(frame->min_text, CLAMP(0.56 * room, least, 1.6 * em));
  g_autofree char *text = ay_pizza_amount(layout->state.cutting->sizes[slice]);
  AyLabelStyle style = {size, disc_colour(frame, marked ? AY_ROLE_ON_STRONG : AY_ROLE_INK), .bold = TRUE};
  if (!remains)
    style.colour = ay_side_colour(frame, ay_pizza_eater(frame->position, slice));
  const double width = MAX(1.45 * size, ay_label_measure(frame, 0, text, style).width + 0.55 * size);
  for (gsize i = 0; i < G_N_ELEMENTS(plain); i++) {
    const double out = outs[i];
    const AyRect rect =
        ay_rect_around(ay_pizza_place(&track, ay_pizza_middle(span), out), width, 1.45 * size);
    /* Near the tip of a thin wedge it would be unclear whose size it is. */
    if ((i > 0 && ay_pizza_width(&track, span, out) < 0.2 * width) ||
        !claim(marker, ay_rect_inset(rect, 0.1 * size)))
      continue;
    if (remains)
      draw_disc(frame, rect, marked);
    ay_label_at(frame, ay_rect_centre(rect), text, style);
    return;
  }
}

/* A badge goes on the crust, or further in if it matters enough. Failing that it shrinks to its glyph. */
static void draw_value(Marker *marker, int slice) {
  const AyMoveValue *value = value_of(marker, slice);
  if (!value)
    return;
  const AyPizzaLayout *layout = marker->layout;
  const AyPizzaTrack track = ay_pizza_slice_track(layout, slice);
  const double em = ay_frame_em(marker->frame), along = ay_pizza_middle(ay_pizza_span(layout, slice));
  const double usual =
      ay_pizza_is_whole(&layout->state) ? track.length / layout->state.cutting->count : track.length;
  const double height = CLAMP(usual / 4, em, 1.5 * em), dot = CLAMP(0.8 * usual, 0.5 * em, 0.9 * em);
  const int steps = value->best || !ay_pizza_is_whole(&layout->state) ? BADGE_STEPS : BADGE_STEPS / 3;
  for (int step = 0; usual > 2 * height && step < steps; step++) {
    const double out = BADGE_OUT - step * BADGE_STEP;
    const AyPoint at = ay_pizza_place(&track, along, track.round ? out : 1 - out);
    if (claim(marker, ay_rect_inset(ay_badge_bounds(marker->frame, at, height, value), -0.1 * height))) {
      ay_draw_badge(marker->frame, at, height, value);
      return;
    }
  }
  const AyPoint at = ay_pizza_place(&track, along, track.round ? BADGE_OUT : 1 - BADGE_OUT);
  if (claim(marker, ay_rect_around(at, 0.7 * dot, 0.7 * dot)))
    ay_draw_badge_dot(marker->frame, at, dot, value);
}

void ay_pizza_draw_marks(const AyFrame *frame, const AyPizzaLayout *layout) {
  const int count = layout->state.cutting->count;
  g_autoptr(GArray) claimed = g_array_new(FALSE, FALSE, sizeof(AyRect));
  Marker marker = {frame, layout, claimed};
  order_slices(&marker);
  if (layout->explained)
    ay_pizza_draw_pattern(frame, layout, marker.marked);
  if (layout->picture == AY_PIZZA_PICTURE_SLIDER)
    return;
  /* Even where the reason names no slice, an answer beside it may. */
  draw_numbers(&marker);
  /* Two badges get the first choice of places, but a ring of them gives way to the sizes. */
  const gboolean whole = ay_pizza_is_whole(&layout->state);
  for (int i = 0; !whole && i < count; i++)
    draw_value(&marker, marker.order[i]);
  for (int i = 0; i < count; i++)
    if (layout->figures || !ay_pizza_remains(&layout->state, marker.order[i]))
      draw_size(&marker, marker.order[i]);
  for (int i = 0; whole && i < count; i++)
    draw_value(&marker, marker.order[i]);
}
