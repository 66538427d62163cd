#include "puzzles/rope/scene/things.h"

#include "draw/art.h"
#include "puzzles/rope/scene/globe.h"

static const char *const names[AY_THING_MOON] = {
    "things/hair",        "things/salt",       "things/ant",     "things/ladybird",     "things/die",
    "things/tennis-ball", "things/kitten",     "things/penguin", "things/child",        "things/giraffe",
    "things/house",       "things/lighthouse", "things/big-ben", "things/eiffel-tower", "things/burj-khalifa",
    "things/fuji",        "things/everest"};

double ay_rope_thing_aspect(AyRopeThing thing) {
  return thing == AY_THING_MOON ? 1 : ay_art_aspect(names[thing]);
}

static void draw_named(const AyFrame *frame, const char *name, AyPoint foot, double height) {
  /* Pale greys need an outline. */
  const char *css =
      frame->palette == AY_PALETTE_PRINT ? ".solid{stroke:rgb(69,69,69); stroke-width:0.6}" : "";
  ay_draw_art(frame, name, css,
              ay_rect_around((AyPoint){foot.x, foot.y - height / 2}, ay_art_aspect(name) * height, height));
}

void ay_rope_draw_thing(const AyFrame *frame, AyRopeThing thing, AyPoint foot, double height) {
  if (height < 1)
    return;
  if (thing == AY_THING_MOON) {
    const AyRopeGlobe moon = ay_rope_globe((AyPoint){foot.x, foot.y - height / 2}, height / 2);
    ay_rope_draw_globe(frame, &moon, AY_BODY_MOON);
    return;
  }
  draw_named(frame, names[thing], foot, height);
}

void ay_rope_draw_emblem(const AyFrame *frame, AyRopeThing thing, AyRect box) {
  const AyRect picture = ay_rect_fit(box, thing == AY_THING_HAIR ? 1 : ay_rope_thing_aspect(thing));
  const AyPoint foot = {ay_rect_centre(picture).x, picture.y + picture.height};
  /* From close by a hair looks like a log, so its emblem is a whole strand. */
  if (thing == AY_THING_HAIR && picture.height >= 1)
    draw_named(frame, "things/strand", foot, picture.height);
  else
    ay_rope_draw_thing(frame, thing, foot, picture.height);
}
