/* The documents that one file or pasted text gave: one, or several games or chapters. */
#pragma once

#include "core/reading.h"
#include "session/game-document.h"

typedef struct {
  GPtrArray *documents; /* NULL for a game that could not be read */
  GPtrArray *names;     /* numbered, or else the cause of the refusal */
  gboolean is_study;

} AyCollection;

/* `file` is NULL for pasted text. Without its `tag` a document is never written back to it. */
AyCollection *ay_collection_new(const AyReading *reading, GFile *file, const char *tag);
/* Takes the document. */
AyCollection *ay_collection_new_for_document(AyDocument *document);
AyCollection *ay_collection_ref(AyCollection *self);
void ay_collection_unref(AyCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyCollection, ay_collection_unref)

/* The document to show at once, or NULL if the user should see the list first. */
AyDocument *ay_collection_first(const AyCollection *self);
/* The readable document after this one, or with a `step` of -1 before it; NULL if there is none. */
AyDocument *ay_collection_step(const AyCollection *self, AyDocument *from, int step);
