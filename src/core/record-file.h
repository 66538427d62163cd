/* The .afteryou format, which docs/files.md describes. */
#pragma once

#include "core/record.h"

#define AY_DOCUMENT_ENDING "afteryou"

gboolean ay_record_recognise(const char *text);
AyRecord *ay_record_parse(const char *text, AyPuzzleLookup lookup, GError **error);
char *ay_record_format(const AyRecord *self);

/* Writes a file whole or not at all, and never over a document from a later version. */
gboolean ay_file_save(const char *path, const char *bytes, gssize length, GError **error);
