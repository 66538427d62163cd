/* Results that are dear to compute, written down on one computer to be looked up on another. A solver finds
 * it in its job, and chooses the keys. Any thread may use it. */
#pragma once

#include "core/value.h"

typedef struct AyNotebook AyNotebook;

/* An empty one, which takes notes. */
AyNotebook *ay_notebook_new(void);
/* One that holds what ay_notebook_save() gave, and takes no more. */
AyNotebook *ay_notebook_load(GBytes *saved);
GBytes *ay_notebook_save(AyNotebook *self);
void ay_notebook_free(AyNotebook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyNotebook, ay_notebook_free)

/* These two take NULL for `self`. A value has no shares; it may be unknown, and never replaces a fuller one.
 */
void ay_notebook_note(AyNotebook *self, guint64 key, AyValue value);
gboolean ay_notebook_find(AyNotebook *self, guint64 key, AyValue *value);
