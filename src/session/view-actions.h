/* The actions on a view and its lesson, which each window offers under the prefix "view". */
#pragma once

#include "session/lesson-player.h"

#define AY_TYPE_VIEW_ACTIONS (ay_view_actions_get_type())
G_DECLARE_FINAL_TYPE(AyViewActions, ay_view_actions, AY, VIEW_ACTIONS, GSimpleActionGroup)

AyViewActions *ay_view_actions_new(void);
/* `player` is NULL when exploring. */
void ay_view_actions_attach(AyViewActions *self, AyView *view, AyLessonPlayer *player);
/* Undo and Redo then act on this document instead of the view's, unless it is NULL. */
void ay_view_actions_set_owner(AyViewActions *self, AyDocument *owner);
