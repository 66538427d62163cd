/* Turns what earlier releases stored into today's formats, as it is read. Nothing else knows of them. */
#pragma once

#include "session/document.h"
#include "teach/progress.h"

/* The first release kept one file for each page in this folder. Those are drafts without a [Draft] group. */
#define AY_OLD_DRAFTS_FOLDER "autosave"
void ay_upgrade_draft(GKeyFile *draft);

/* The first release wrote displaced work to files of their own. Lists of recent files point there, so those
 * stay where they are. This gives their documents, until it has been told that they have drafts. */
GPtrArray *ay_open_displaced_work(const char *folder);
void ay_mark_displaced_work_opened(const char *folder);

/* A class's place and votes went by numbers, which only the lesson can turn into names. So the built-in
 * lessons' are upgraded as the progress is read, and a teacher's when that is opened. TRUE if anything has
 * changed. */
gboolean ay_upgrade_progress(AyProgress *progress, const AyLesson *lesson);
void ay_upgrade_built_in_progress(AyProgress *progress);
