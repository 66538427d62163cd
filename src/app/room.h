/* How much room a page has, measured against the size of its text. */
#pragma once

#include <glib.h>

typedef enum {
  AY_ROOM_AMPLE,   /* the panel is beside the stage */
  AY_ROOM_LOW,     /* the panel is folded, and the window is much wider than high: a laptop with large text */
  AY_ROOM_UPRIGHT, /* the panel is folded */
  AY_ROOM_SLIM     /* and even the header is short of width, as on a phone */
} AyRoom;

/* For a window of this size whose panel is folded. */
AyRoom ay_room_without_panel(int width, int height, double text_scale);
