/* The player's commands and switches as actions, which each window offers under the prefix "view". */
#pragma once

#include "play/commands.h"
#include "session/lesson-document.h"

#define AY_TYPE_VIEW_ACTIONS (ay_view_actions_get_type())
G_DECLARE_FINAL_TYPE(AyViewActions, ay_view_actions, AY, VIEW_ACTIONS, GSimpleActionGroup)

AyViewActions *ay_view_actions_new(void);
/* `run` is NULL when exploring. Without a view, all is disabled. */
void ay_view_actions_attach(AyViewActions *self, AyView *view, AyRun *run);
/* Undo and Redo then act on this lesson instead of the view's history, unless it is NULL. */
void ay_view_actions_set_lesson(AyViewActions *self, AyLessonDocument *lesson);
