/* The scene with what belongs round it: the question, the line that says what to do, and the buttons. */
#pragma once

#include "app/model/view.h"

#include <adwaita.h>

#define AY_TYPE_STAGE (ay_stage_get_type())
G_DECLARE_FINAL_TYPE(AyStage, ay_stage, AY, STAGE, GtkBox)

void ay_stage_set_view(AyStage *self, AyView *view);
/* Gives the keyboard to the scene. */
void ay_stage_focus(AyStage *self);
