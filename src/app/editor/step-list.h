/* A lesson's steps with their pictures, to be chosen and dragged into order. */
#pragma once

#include "session/lesson-editor.h"

#include <adwaita.h>

#define AY_TYPE_STEP_LIST (ay_step_list_get_type())
G_DECLARE_FINAL_TYPE(AyStepList, ay_step_list, AY, STEP_LIST, AdwBin)

void ay_step_list_set_editor(AyStepList *self, AyLessonEditor *editor);
