#include "app/room.h"

#define LEAST_LOW_ASPECT 1.3

enum {
  SLIM_WIDTH = 480 /* with text of the usual size */
};

AyRoom ay_room_without_panel(int width, int height, double text_scale) {
  if (width < SLIM_WIDTH * text_scale)
    return AY_ROOM_SLIM;
  return width >= LEAST_LOW_ASPECT * height ? AY_ROOM_LOW : AY_ROOM_UPRIGHT;
}
