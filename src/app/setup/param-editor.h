/* What every widget that edits one parameter knows. */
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
