/* The page's parameters: their table, the state that they give, and how its values are written. */
#pragma once

#include "core/params.h"
#include "puzzles/diffuser/rules/panel.h"

#define AY_DIFFUSER_MIN_HZ 20.0
#define AY_DIFFUSER_MAX_HZ 20000.0
#define AY_DIFFUSER_MAX_SEED 999999
#define AY_DIFFUSER_SCREEN_WELLS 61
#define AY_DIFFUSER_STEP_GAP "\u2002" /* between listed steps, which a plain space would run together */

/* In the order of the `view` parameter's choices. */
typedef enum {
  AY_DIFFUSER_ECHO,
  AY_DIFFUSER_SWEEP,
  AY_DIFFUSER_ARROWS,
  AY_DIFFUSER_COMPARE,
  AY_DIFFUSER_DRAWING,
} AyDiffuserViewId;

typedef struct {
  AyPanel panel;
  double hz;
  double direction; /* in which the arrows are added, in radians */
  gboolean shows_parts;
} AyDiffuserState;

extern const AyParamSpec ay_diffuser_params[];

AyDiffuserState ay_diffuser_from_params(const AyParams *params);

const char *ay_recipe_id(AyRecipe recipe);
const char *ay_recipe_name(AyRecipe recipe);
const char *ay_recipe_short_name(AyRecipe recipe); /* translated */
/* The depths as the `wells` parameter takes them, rounded to whole steps. */
char *ay_panel_wells_text(const AyPanel *panel);

/* These are for the screen. */
char *ay_diffuser_format_steps(const AyPanel *panel);
char *ay_diffuser_format_hz(double hz);
char *ay_diffuser_format_mm(double mm);
char *ay_diffuser_format_degrees(double direction);
char *ay_diffuser_format_score(double diffusion);
