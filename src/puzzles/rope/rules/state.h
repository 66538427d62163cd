/* What the parameters of the rope mean: the body, its shape, the way of lifting and the guess; and the
 * familiar things that the height is compared with. */
#pragma once

#include "core/params.h"

#define AY_ROPE_MIN_RADIUS 1e-3
#define AY_ROPE_MAX_RADIUS 1e10
#define AY_ROPE_MAX_EXTRA 1e10
#define AY_ROPE_MAX_SHOWN_EXTRA 1e5

typedef enum {
  AY_BODY_MARBLE,
  AY_BODY_BASKETBALL,
  AY_BODY_MOON,
  AY_BODY_MARS,
  AY_BODY_EARTH,
  AY_BODY_JUPITER,
  AY_BODY_SUN,
  AY_BODY_OTHER, /* any other radius */
} AyRopeBody;

/* From the lowest to the tallest. */
typedef enum {
  AY_THING_NONE = -1,
  AY_THING_HAIR,
  AY_THING_SALT,
  AY_THING_ANT,
  AY_THING_LADYBIRD,
  AY_THING_DIE,
  AY_THING_TENNIS_BALL,
  AY_THING_KITTEN,
  AY_THING_PENGUIN,
  AY_THING_PERSON,
  AY_THING_GIRAFFE,
  AY_THING_HOUSE,
  AY_THING_LIGHTHOUSE,
  AY_THING_BIG_BEN,
  AY_THING_EIFFEL_TOWER,
  AY_THING_BURJ_KHALIFA,
  AY_THING_FUJI,
  AY_THING_EVEREST,
  AY_THING_MOON,
  AY_THING_COUNT,
} AyRopeThing;

enum {
  AY_ROPE_GUESSES = 6,
  AY_ROPE_MAX_CORNERS = 6
};

typedef struct {
  const char *name; /* marked with N_() */
  double height;
} AyRopeThingInfo;

typedef struct {
  double radius, extra;
  double height; /* of the gap, or of the peak */
  AyRopeBody body;
  int corners;           /* 0 for a round body */
  gboolean pulled;       /* at one point */
  const char *guess_key; /* each way of lifting asks for its own guess */
  gboolean asking;       /* no guess has been made or waived */
  AyRopeThing guess;
} AyRopeState;

extern const AyParamSpec ay_rope_params[];
extern const AyChoice ay_rope_bodies[]; /* by AyRopeBody; the id is the radius */
extern const AyRopeThingInfo ay_rope_things[AY_THING_COUNT];

AyRopeState ay_rope_state(const AyParams *params);
/* One of the things on offer as a guess, and its value in a link. They never depend on the answer. */
AyRopeThing ay_rope_guess_thing(int index);
const char *ay_rope_guess_id(int index);
/* The tallest thing, and the tallest of those on offer, that fits under this height. */
AyRopeThing ay_rope_tallest_thing(double height);
AyRopeThing ay_rope_best_guess(double height);
