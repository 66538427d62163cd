/* A window's actions that open, save and close documents, with the questions that they ask; and its list of
 * recent files. It emits "opening" when something is about to be shown, or refused. */
#pragma once

#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_FILE_ACTIONS (ay_file_actions_get_type())
G_DECLARE_FINAL_TYPE(AyFileActions, ay_file_actions, AY, FILE_ACTIONS, GObject)

/* Adds the actions to the window, and takes what is dropped on it. */
AyFileActions *ay_file_actions_new(GtkApplicationWindow *window, AyWorkspace *workspace, GSettings *settings,
                                   GMenu *recent);
/* Opens a link, or a file given by its path or URI. What cannot be opened is reported and changes nothing. */
void ay_file_actions_open(AyFileActions *self, const char *link_or_file);
