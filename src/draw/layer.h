/* Still parts of a scene, drawn once and kept as pixels, so that a frame of an animation is cheap.
 *
 * A layer is drawn again whenever anything that it was given differs, and can read nothing else, so it is
 * never stale. To make it last, give it less. Exports get real vectors. The first layer of a frame is opaque,
 * with the background in it, so draw it before anything else. */
#pragma once

#include "draw/frame.h"

AyLayers *ay_layers_new(void);
void ay_layers_free(AyLayers *self);
/* Call before each frame, with the screen's pixels to a unit. It drops the layers that the last one did not
 * use. */
void ay_layers_begin_frame(AyLayers *self, double scale);
/* Says that something has been drawn, which no layer may cover. */
void ay_layers_keep_clear(AyLayers *self);

/* The frame without the pointer, and with each animation that is running held at its start. */
AyFrame ay_frame_still(const AyFrame *frame);
/* The still frame as it will be at rest, for what no animation touches. */
AyFrame ay_frame_settled(const AyFrame *frame);
/* Only the frame's area and looks, for what lasts from one position to the next. */
AyFrame ay_frame_bare(const AyFrame *frame);

void ay_draw_layer(AyFrame frame, AyRect bounds, void (*draw)(const AyFrame *frame));

/* A struct's padding holds whatever lay on the stack, which would make equal values differ. That only costs
 * time, so a compiler that cannot clear it still draws the right picture. */
#if __has_builtin(__builtin_clear_padding)
#define AY_CLEAR_PADDING(pointer) __builtin_clear_padding(pointer)
#else
#define AY_CLEAR_PADDING(pointer) (void)(pointer)
#endif

/* The same with a value of the scene's own, compared byte by byte. It may point only to constants. */
#define AY_DRAW_LAYER_OF(frame, bounds, draw, value)                                                         \
  G_STMT_START {                                                                                             \
    __auto_type compared = (value);                                                                          \
    AY_CLEAR_PADDING(&compared);                                                                             \
    ay_draw_layer_of(frame, bounds, draw, &compared, sizeof compared);                                       \
  }                                                                                                          \
  G_STMT_END
void ay_draw_layer_of(AyFrame frame, AyRect bounds, void (*draw)(const AyFrame *frame, gconstpointer value),
                      gconstpointer value, gsize size);
