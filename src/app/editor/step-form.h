/* The words and the answer of a lesson's step, with the solver's advice; and the lesson's own details. */
#pragma once

#include "session/lesson-editor.h"

#include <adwaita.h>

#define AY_TYPE_STEP_FORM (ay_step_form_get_type())
G_DECLARE_FINAL_TYPE(AyStepForm, ay_step_form, AY, STEP_FORM, GtkBox)

void ay_step_form_set_editor(AyStepForm *self, AyLessonEditor *editor);
/* Selects the question, to be typed over. */
void ay_step_form_focus(AyStepForm *self);
