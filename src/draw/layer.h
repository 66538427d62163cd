/* Still parts of a scene, drawn once and kept as pixels, so that a frame of an animation is cheap. */
#pragma once

#include "draw/frame.h"

AyLayers *ay_layers_new(void);
void ay_layers_free(AyLayers *self);

/* Draws what `draw` draws within `bounds`. On screen it is redrawn only when `key`, the bounds, the area
 * or the palette change, so the key must cover all else that it depends on. Exports get real vectors.
 * The first layer of a frame is opaque, with the background in it, so draw it before anything else. */
void ay_draw_layer(const AyFrame *frame, AyRect bounds, guint64 key, void (*draw)(const AyFrame *frame));

/* The screen's pixels to a unit, where the target surface does not tell. */
void ay_layers_set_scale(AyLayers *self, double scale);
/* Call before each frame. It drops the layers that the last one did not use. */
void ay_layers_begin_frame(AyLayers *self);
