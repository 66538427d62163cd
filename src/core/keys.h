/* What the key files of After You share: documents, lessons, drafts and progress. */
#pragma once

#include <glib.h>

/* The group that each kind starts with, and that holds its Version. */
#define AY_DOCUMENT_HEAD "After You"
#define AY_LESSON_HEAD "Lesson"

enum {
  AY_FORMAT_VERSION = 1
};

/* Fails with AY_ERROR_NEWER if the group `head` names a later version. */
GKeyFile *ay_keys_load(const char *text, const char *head, GError **error);
/* Whether it is a document or a lesson in a format that this version does not know. */
gboolean ay_keys_are_newer(const char *text);
/* A backslash that someone typed in an editor is no escape, and then the text is kept as it stands. */
char *ay_keys_get_text(GKeyFile *keys, const char *group, const char *key);
