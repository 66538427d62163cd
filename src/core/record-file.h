/* The .afteryou format, which docs/files.md describes. */
#pragma once

#include "core/keys.h"
#include "core/record.h"

#define AY_DOCUMENT_ENDING "afteryou"

gboolean ay_record_recognise(const char *text);
AyRecord *ay_record_parse(const char *text, AyPuzzleLookup lookup, GError **error);
char *ay_record_format(const AyRecord *self);
/* The same in two steps, for a file that has groups of its own beside the record's. */
GKeyFile *ay_record_load_keys(const char *text, GError **error);
AyRecord *ay_record_from_keys(GKeyFile *keys, AyPuzzleLookup lookup, GError **error);
GKeyFile *ay_record_to_keys(const AyRecord *self);

/* The contents of a file in one of the puzzle's formats, or with NULL in our own. It refuses what would be
 * too large to open again. */
GBytes *ay_record_write(const AyRecord *self, const AyFormat *format, GError **error);
