/* Colours by role. Every strong colour reads as text on the background, the surface and its own tint,
 * and AY_ROLE_ON_STRONG reads on it. */
#pragma once

#include <glib.h>

typedef struct {
  double red, green, blue, alpha;
} AyColour;

typedef enum {
  /* Strong colours. */
  AY_ROLE_INK,
  AY_ROLE_MUTED,
  AY_ROLE_FIRST,  /* the red player */
  AY_ROLE_SECOND, /* the blue player */
  AY_ROLE_WIN,
  AY_ROLE_LOSS,
  AY_ROLE_WHY,  /* what "Why it works" draws */
  AY_ROLE_HINT, /* hints, selections and handles */
  /* Grounds. */
  AY_ROLE_BACKGROUND,
  AY_ROLE_SURFACE, /* a card or a plate on the background */
  AY_ROLE_TILE,    /* an empty cell */
  AY_ROLE_FIRST_TINT,
  AY_ROLE_SECOND_TINT,
  AY_ROLE_WIN_TINT,
  AY_ROLE_WHY_TINT,
  AY_ROLE_HINT_TINT,
  /* Others. */
  AY_ROLE_ON_STRONG,
  AY_ROLE_LINE, /* grids and outlines; not for text */
  AY_ROLE_COUNT,
} AyRole;

typedef enum {
  AY_PALETTE_LIGHT,
  AY_PALETTE_DARK,
  AY_PALETTE_LIGHT_CONTRAST,
  AY_PALETTE_DARK_CONTRAST,
  AY_PALETTE_PRINT, /* black, white and greys */
  AY_PALETTE_COUNT,
} AyPalette;

/* The roles that style sheets use. A NULL name ends them. */
typedef struct {
  const char *name;
  AyRole role;
} AyRoleName;

extern const AyRoleName ay_role_names[];

gboolean ay_palette_is_dark(AyPalette palette);
AyColour ay_palette_colour(AyPalette palette, AyRole role);
/* The colour of a thing, such as crust or wood, given as 0xRRGGBB: dimmed in the dark, grey in print. */
AyColour ay_palette_material(AyPalette palette, guint32 rgb);

AyColour ay_colour_mix(AyColour from, AyColour to, double t);
AyColour ay_colour_alpha(AyColour colour, double alpha);
