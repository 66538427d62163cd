/* A wall of wells: the recipes for their depths, and its measurements. */
#pragma once

#include <glib.h>

#define AY_SOUND_SPEED 343.0 /* metres a second */
#define AY_DIFFUSER_MAX_WELLS 997

/* In the order of the `sequence` parameter's choices. */
typedef enum {
  AY_RECIPE_QUADRATIC,
  AY_RECIPE_PRIMITIVE,
  AY_RECIPE_GOLDEN,
  AY_RECIPE_RANDOM,
  AY_RECIPE_FLAT,
  AY_RECIPE_CUSTOM, /* the last: those before it are computed */
} AyRecipe;

typedef struct {
  AyRecipe recipe;
  int prime;
  int periods;
  guint32 seed; /* of the random recipe */
  double design_hz;
  double width_mm;                     /* of one well */
  double fin_mm;                       /* the wall between two wells */
  double incidence;                    /* the direction from which the sound comes, in radians */
  int count;                           /* wells in one period */
  double steps[AY_DIFFUSER_MAX_WELLS]; /* their depths; `prime` steps are half the design wavelength */
} AyPanel;

gboolean ay_is_odd_prime(int number);

/* The same panel with the depths of a computed recipe. */
AyPanel ay_panel_with_recipe(const AyPanel *self, AyRecipe recipe);
/* A flat panel with as many wells. */
AyPanel ay_panel_flattened(const AyPanel *self);

/* From the middle of one well to that of the next. */
double ay_panel_pitch_mm(const AyPanel *self);
double ay_panel_step_mm(const AyPanel *self);
double ay_panel_deepest_step(const AyPanel *self);
/* Above this a well is wider than half a wavelength, and the model fails. */
double ay_panel_upper_hz(const AyPanel *self);
/* At multiples of this every well's echo is whole waves late. 0 unless all depths are whole steps. */
double ay_panel_plate_hz(const AyPanel *self);
