/* The goal of a set-up task, chosen in words. It shows only while the chosen step is such a task. */
#pragma once

#include "session/lesson-editor.h"

#include <adwaita.h>

#define AY_TYPE_GOAL_FORM (ay_goal_form_get_type())
G_DECLARE_FINAL_TYPE(AyGoalForm, ay_goal_form, AY, GOAL_FORM, GtkBox)

void ay_goal_form_set_editor(AyGoalForm *self, AyLessonEditor *editor);
