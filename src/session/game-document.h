/* A history as a document: a game with its variations, or the values of a puzzle that is no game. */
#pragma once

#include "play/history.h"
#include "session/document.h"

#define AY_TYPE_GAME_DOCUMENT (ay_game_document_get_type())
G_DECLARE_FINAL_TYPE(AyGameDocument, ay_game_document, AY, GAME_DOCUMENT, AyDocument)

/* A reference to the document that stands for the history, which is made if there is none. */
AyDocument *ay_game_document_for(AyHistory *history);
/* These take the record. `label` names a document without a file or a title; it may be NULL. */
AyDocument *ay_game_document_new(AyRecord *record, AyOrigin origin, const char *label);
AyDocument *ay_game_document_new_for_file(AyRecord *record, GFile *file, const char *tag);
AyDocument *ay_game_document_new_from_draft(const char *id, GKeyFile *draft, GError **error);

/* These two give NULL for any other kind of document, and for NULL. */
AyHistory *ay_document_get_history(AyDocument *document);
AyRecord *ay_document_get_record(AyDocument *document);
