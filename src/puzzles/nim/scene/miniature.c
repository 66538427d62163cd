#include "puzzles/nim/scene/miniature.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/nim/rules/heaps.h"

#define BRASS 0xc2943a

/* A bar for each heap, or the one number. */
void ay_nim_draw_miniature(const AyFrame *frame) {
  const AyNimState *state = frame->position->state;
  const AyPosition *start = frame->position;
  while (start->parent)
    start = start->parent;
  int largest = 1;
  for (int heap = 0; heap < state->heap_count; heap++)
    largest = MAX(largest, ((const AyNimState *)start->state)->heaps[heap]);
  AyRect rest = frame->area;
  g_autofree char *sizes = state->heap_count ? ay_nim_list_numbers(state->heaps, state->heap_count, " ")
                                             : g_strdup_printf("%d", state->number);
  const AyRect caption = state->heap_count > 1 ? ay_rect_cut(&rest, AY_EDGE_BOTTOM, 0.3 * rest.height) : rest;
  if (caption.height >= 1.3 * frame->min_text)
    ay_label(frame, caption, sizes, (AyLabelStyle){0.6 * caption.height, .bold = TRUE, .optional = TRUE});
  for (int heap = 0; state->heap_count > 1 && heap < state->heap_count; heap++) {
    const double pitch = rest.width / state->heap_count;
    const double height = MAX(rest.height * state->heaps[heap] / largest, 0.5);
    cairo_rectangle(frame->cr, rest.x + (heap + 0.18) * pitch, rest.y + rest.height - height, 0.64 * pitch,
                    height);
  }
  ay_fill(frame->cr, ay_material(frame, BRASS));
}
