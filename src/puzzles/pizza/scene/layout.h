/* Where everything lies on the table. A round pizza and a straight one share their drawing code: a place
 * on either is how far `along` it is, from 0 to 1, and how far `out`, from the tip to the crust at 1. */
#pragma once

#include "draw/frame.h"
#include "draw/target.h"
#include "puzzles/pizza/rules/state.h"
#include "puzzles/pizza/solver/reason.h"

typedef struct {
  gboolean round;
  AyPoint origin; /* the centre, or the lower left corner */
  double length;  /* along the crust */
  double depth;   /* the radius, or the height */
  double shift;   /* added to `along`, which turns or slides a slice to its place on a plate */
} AyPizzaTrack;

typedef struct {
  double from, to;
} AyPizzaSpan;

/* The draft, once the slider has been moved. */
typedef struct {
  int notch;
} AyPizzaSlider;

typedef struct {
  AyPizzaState state; /* uneaten while it is being cut */
  gboolean editing, toppings, explained;
  AyPizzaPicture picture; /* of the reason's step, or 0 */
  int notch;              /* of that picture's slider */
  AyRect slider;
  AyRect fused_row; /* where the picture has one */
  gboolean figures; /* sizes are written on the slices */
  gint64 largest;
  double cuts[AY_PIZZA_SCREEN_SLICES + 1]; /* along the track; the first is 0 and the last is 1 */
  AyPizzaTrack track;
  double number_size; /* of the slices' numbers */
  double rim, ring;   /* as `out`: the edge of the board, and that of the ladders round it */
  gboolean is_alone;  /* nothing stands beside the pizza */
  AyRect plates[2], tallies[2], forecasts[2];
} AyPizzaLayout;

AyPizzaLayout ay_pizza_layout(const AyFrame *frame);

static inline AyPizzaSpan ay_pizza_span(const AyPizzaLayout *layout, int slice) {
  return (AyPizzaSpan){layout->cuts[slice], layout->cuts[slice + 1]};
}

static inline double ay_pizza_middle(AyPizzaSpan span) {
  return (span.from + span.to) / 2;
}

/* The track on which a slice lies: one beside the gap is pulled out a little. */
AyPizzaTrack ay_pizza_slice_track(const AyPizzaLayout *layout, int slice);
/* The small track of the slices on a plate. */
AyPizzaTrack ay_pizza_plate_track(const AyPizzaLayout *layout, AySide side);
/* Whether a step of the reason takes the plates' places. */
gboolean ay_pizza_shows_evidence(const AyPizzaLayout *layout);
/* The slice that is selected, or else the first that may be taken. */
int ay_pizza_current_slice(const AyFrame *frame, const AyPizzaLayout *layout);
/* The slice with this target id, or -1. */
int ay_pizza_slice_named(const AyPizzaLayout *layout, const char *id);

AyPoint ay_pizza_place(const AyPizzaTrack *track, double along, double out);
/* How far along a point is. On a round track the answer is within half a turn of `near`. */
double ay_pizza_along(const AyPizzaTrack *track, AyPoint point, double near);
/* In pixels. */
double ay_pizza_width(const AyPizzaTrack *track, AyPizzaSpan span, double out);
/* Continues the path from one place along the track to another, either way. */
void ay_pizza_path_along(cairo_t *cr, const AyPizzaTrack *track, double from, double to, double out);
/* A slice as far as `out`. A straight one stops as short of its other crust. */
void ay_pizza_path_slice(cairo_t *cr, const AyPizzaTrack *track, AyPizzaSpan span, double out);
/* A slice's target, with its number. */
AyShape ay_pizza_slice_shape(const AyPizzaLayout *layout, int slice);
