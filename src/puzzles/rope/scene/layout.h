/* Where the parts of the rope's scene go, and how far the rope has risen, in one frame. */
#pragma once

#include "draw/label.h"
#include "puzzles/rope/rules/state.h"

typedef struct {
  const AyRopeState *state;
  gboolean revealed;            /* if not, nothing that is drawn may depend on the height */
  gboolean has_card;            /* with the plot of height against radius */
  int first_guess, guess_count; /* the cards that are on show */
  double em;
  AyRect sky;
  AyRect orbit, orbit_caption; /* the whole body with its rope */
  AyRect side;                 /* the guesses, or the magnifier */
  AyRect lens_caption;
  AyRect picker; /* the row of bodies; empty if there is none */
  AyRect card_bounds;
  double rise;   /* from 0 to 1 while the rope is first lifted */
  double height; /* in metres, on its way to the true one */
} AyRopeLayout;

/* What stands still while the rope moves, for a layer. */
typedef struct {
  AyRopeState state;   /* without the rope's length, and with the body's own radius as the unit */
  AyRopeLayout layout; /* without the state */
} AyRopeStill;

AyRopeLayout ay_rope_layout(const AyFrame *frame);
AyRopeStill ay_rope_still(const AyRopeLayout *layout);
AyRopeLayout ay_rope_still_layout(const AyRopeStill *still);
/* The sky without its stars, which beside a figure would read as decimal points. */
void ay_rope_draw_night(const AyFrame *frame, AyRect sky);
void ay_rope_draw_sky(const AyFrame *frame, const AyRopeLayout *layout);
/* A style for text on the night sky. */
AyLabelStyle ay_rope_sky_text(const AyFrame *frame, double size, gboolean bold);
/* Text on a plate of its own, which reads on any picture. It is left out if it does not fit the box. */
void ay_rope_draw_tag(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style);
