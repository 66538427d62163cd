/* The scene with what belongs round it: the question, the line that says what to do, and the buttons. */
#pragma once

#include "play/view.h"

#include <adwaita.h>

#define AY_TYPE_STAGE (ay_stage_get_type())
G_DECLARE_FINAL_TYPE(AyStage, ay_stage, AY, STAGE, GtkBox)

void ay_stage_set_view(AyStage *self, AyView *view);
/* A crowded stage gives up its question and its tabs. */
void ay_stage_set_crowded(AyStage *self, gboolean crowded);
/* A bare stage has no tabs or text field above the scene. */
void ay_stage_set_bare(AyStage *self, gboolean bare);
/* Gives the keyboard to the scene. */
void ay_stage_focus(AyStage *self);
/* Has a screen reader say the position, what to do, and the reason's step. */
void ay_stage_read(AyStage *self);
/* Toasts lie over the heading, where they cover neither the board nor a button under it. */
AdwToastOverlay *ay_stage_get_toasts(AyStage *self);
