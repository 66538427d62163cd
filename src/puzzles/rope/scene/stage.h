/* The night sky on which Why shows one picture at a time, and what those pictures share. */
#pragma once

#include "puzzles/rope/scene/layout.h"
#include "puzzles/rope/solver/reason.h"

typedef struct {
  const AyRopeState *state;
  AyRopePicture picture;
  AyRect sky;
  AyRect box;  /* for the picture */
  AyRect note; /* under it, for a word on the scale */
  double em;
  double cord; /* the rope's width */
  double t;    /* the story, which a hand on the knob ends */
  gboolean is_held;
  double held; /* if so, where the viewer has put the knob on its track, from 0 to 1 */
} AyRopeStage;

typedef enum {
  AY_GRIP_NONE,
  AY_GRIP_EXTRA, /* sets the extra length, in powers of ten */
  AY_GRIP_SIZE,  /* these two only change the picture */
  AY_GRIP_HEIGHT
} AyRopeGripKind;

/* A picture's one knob. */
typedef struct {
  AyRopeGripKind kind;
  AyPoint at;
  AyPoint least, most; /* the ends of its track */
} AyRopeGrip;

/* The draft: where a knob that only changes the picture was left. */
typedef struct {
  double share;
} AyRopeHold;

AyRopeStage ay_rope_stage(const AyFrame *frame);
/* A strong colour that reads on the sky. */
AyColour ay_rope_stage_colour(const AyFrame *frame, AyRole role);
/* Bold words on the sky, `shown` from 0 to 1. They wrap, and are left out if they do not fit. */
void ay_rope_stage_say(const AyFrame *frame, AyRect box, const char *text, AyRole role, double shown);
/* The same with a length in large figures under the words. */
void ay_rope_stage_tell_length(const AyFrame *frame, AyRect box, const char *name, const char *length,
                               AyRole role, double shown);
void ay_rope_stage_draw_note(const AyFrame *frame, const AyRopeStage *stage, const char *text);
/* The body, cheaply even while it shrinks from the radius `full`. */
void ay_rope_stage_draw_body(const AyFrame *frame, const AyRopeStage *stage, AyPoint centre, double radius,
                             double full);
