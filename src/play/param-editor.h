/* What every front end's control for one parameter does. */
#pragma once

#include "play/match.h"

/* Applies a list of "key=value", or says why not. */
typedef gboolean (*AyParamApply)(gpointer owner, const char *const *settings, AyNotation notation,
                                 AyGesture gesture, GError **error);

typedef struct {
  const AyParamSpec *spec;
  AyParamApply apply;
  gpointer owner;
} AyParamEditor;

static inline gboolean ay_param_editor_set(const AyParamEditor *self, const char *value, AyNotation notation,
                                           AyGesture gesture, GError **error) {
  g_autofree char *setting = g_strconcat(self->spec->key, "=", value, NULL);
  return self->apply(self->owner, (const char *const[]){setting, NULL}, notation, gesture, error);
}

static inline gboolean ay_param_is_number(const AyParamSpec *spec) {
  return spec->type <= AY_PARAM_LENGTH;
}

/* An AyParamApply whose owner is an AyMatch. */
gboolean ay_param_apply_to_match(gpointer match, const char *const *settings, AyNotation notation,
                                 AyGesture gesture, GError **error);

/* The greatest number that a screen offers. */
double ay_param_most(const AyParamSpec *spec);
/* The value as a field shows it. */
char *ay_param_show(const AyParamSpec *spec, const AyParams *params);
/* Takes the way out that an error offered for the typed text. */
gboolean ay_param_editor_take_offer(const AyParamEditor *self, const char *offered, const char *typed,
                                    GError **error);
/* To the next whole number that the puzzle accepts. `way` is 1 or -1. */
void ay_param_editor_step(const AyParamEditor *self, const AyParams *params, int way);

/* A slider's own scale, which may be the logarithm of the number. */
typedef struct {
  double low, high, step;
} AySliderScale;

AySliderScale ay_param_slider_scale(const AyParamSpec *spec);
double ay_param_slider_place(const AyParamSpec *spec, const AyParams *params);
void ay_param_editor_slide(const AyParamEditor *self, const AyParams *params, double place,
                           AyGesture gesture);
