/* A field for a parameter that is typed, with a slider or steppers if it is a number, and room for an error.
 */
#pragma once

#include "play/param-editor.h"

#include <adwaita.h>

#define AY_TYPE_PARAM_FIELD (ay_param_field_get_type())
G_DECLARE_FINAL_TYPE(AyParamField, ay_param_field, AY, PARAM_FIELD, GtkBox)

/* A `wide` one lies above the scene, and has its title beside it. */
GtkWidget *ay_param_field_new(AyParamEditor editor, const char *title, gboolean wide);
void ay_param_field_show(AyParamField *self, const AyParams *params);
