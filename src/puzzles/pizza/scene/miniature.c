#include "puzzles/pizza/scene/miniature.h"

#include "draw/shapes.h"
#include "puzzles/pizza/scene/board.h"

#define CHEESE 0xf0b840
#define LEAST_SHARE 0.25 /* of an equal slice, which even one of size 0 is given */

/* An eaten slice is a stub in its eater's colour: A's reaches further out than B's. */
void ay_pizza_draw_miniature(const AyFrame *frame) {
  const AyPizzaState *state = frame->position->state;
  const AyPizzaCutting *cutting = state->cutting;
  const double spare = LEAST_SHARE * (double)MAX(cutting->total, 1) / cutting->count;
  const double whole = (double)cutting->total + spare * cutting->count;
  const AyRect area = frame->area;
  const AyPizzaTrack track =
      state->round
          ? (AyPizzaTrack){TRUE, ay_rect_centre(area), G_PI * area.width, area.width / 2}
          : (AyPizzaTrack){FALSE, {area.x, area.y + 0.75 * area.height}, area.width, area.height / 2};
  AyPizzaSpan span = {0};
  for (int slice = 0; slice < cutting->count; slice++) {
    span = (AyPizzaSpan){span.to, span.to + ((double)cutting->sizes[slice] + spare) / whole};
    const gboolean remains = ay_pizza_remains(state, slice);
    const AySide eater = remains ? AY_SIDE_FIRST : ay_pizza_eater(frame->position, slice);
    const double eaten_reach = eater == AY_SIDE_FIRST ? 0.9 : 0.75;
    ay_pizza_path_slice(frame->cr, &track, span, remains ? 1 : eaten_reach);
    ay_fill_and_stroke(frame->cr, remains ? ay_material(frame, CHEESE) : ay_side_colour(frame, eater),
                       ay_colour(frame, AY_ROLE_SURFACE), area.width / 90);
  }
}
