/* Text on the canvas. It is always plain text, never markup. */
#pragma once

#include "draw/frame.h"

typedef enum {
  AY_ALIGN_CENTRE,
  AY_ALIGN_START,
  AY_ALIGN_END
} AyAlign;

/* All zeros is a centred caption in ink. */
typedef struct {
  double size;     /* in pixels, or 0 for ay_frame_em(); never below frame->min_text */
  AyColour colour; /* if it is all zeros, `role` is used */
  AyRole role;
  AyAlign align;
  AyAlign vertical;
  gboolean bold;
  gboolean italic;
  gboolean wrap;
  gboolean optional; /* left out if it does not fit at the smallest size; other text gets an ellipsis */
  double fade;       /* from 0 to 1, at which it is gone */
} AyLabelStyle;

typedef struct {
  AyRect ink;
  double size;
  gboolean cut;
  char text[96];
} AyDrawnLabel;

/* Draws text in a box, smaller if need be, and returns the room that it took. */
AyRect ay_label(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style);
/* Draws one line at its own size. The style's alignments say which part of it lies on the point. */
AyRect ay_label_at(const AyFrame *frame, AyPoint point, const char *text, AyLabelStyle style);
/* The width and height of the text, wrapped at `width` if the style wraps. Needs no frame->cr. */
AyRect ay_label_measure(const AyFrame *frame, double width, const char *text, AyLabelStyle style);
