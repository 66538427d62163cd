/* The scene with what belongs round it: the question, the line that says what to do, and the buttons. */
#pragma once

#include "app/room.h"
#include "play/view.h"

#include <adwaita.h>

#define AY_TYPE_STAGE (ay_stage_get_type())
G_DECLARE_FINAL_TYPE(AyStage, ay_stage, AY, STAGE, GtkBox)

void ay_stage_set_view(AyStage *self, AyView *view);
/* Without ample room it leaves Draw to the window's menu. In a low one its words stand beside the scene. */
void ay_stage_set_room(AyStage *self, AyRoom room);
/* Puts a widget under the question, for what a folded panel cannot show. */
void ay_stage_add_words(AyStage *self, GtkWidget *words);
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
