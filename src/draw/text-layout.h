/* Text that a host has broken into lines. Scenes use draw/label.h, which fits it into boxes. */
#pragma once

#include "draw/label.h"

enum {
  AY_SIZES_PER_PIXEL = 2, /* sizes are rounded, so that layouts can be kept */
  AY_UNLIMITED = -1
};

typedef struct AyTextLayout AyTextLayout;

/* It wraps at `width`, and ends in an ellipsis past `height`. It is valid until the next call. */
AyTextLayout *ay_text_layout_get(const char *text, const AyLabelStyle *style, int width, int height);
AyRect ay_text_layout_extents(AyTextLayout *self);
/* Its text, its ink from its own origin, and whether it was cut short. */
AyDrawnLabel ay_text_layout_describe(AyTextLayout *self);
/* Draws it at the current point, in the current colour. */
void ay_text_layout_show(AyTextLayout *self, cairo_t *cr);
