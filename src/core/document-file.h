/* The .afteryou format, which docs/files.md describes. */
#pragma once

#include "core/document.h"

#define AY_DOCUMENT_ENDING "afteryou"

gboolean ay_document_recognise(const char *text);
AyDocument *ay_document_parse(const char *text, AyPuzzleLookup lookup, GError **error);
char *ay_document_format(const AyDocument *self);

/* Writes a file whole or not at all, and never over a document from a later version. */
gboolean ay_file_save(const char *path, const char *bytes, gssize length, GError **error);
