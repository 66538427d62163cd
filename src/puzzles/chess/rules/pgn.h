/* Games in Portable Game Notation, with their tags, variations and comments. */
#pragma once

#include "core/reading.h"

/* Tags of our own, for what PGN has no tag for. */
#define AY_CHESS_TAG_PASSES "Passes"
#define AY_CHESS_TAG_VARIANT "Variant"
#define AY_CHESS_VARIANT_RACE "Pawn race"
#define AY_CHESS_TAG_TITLE "Title"
#define AY_CHESS_TAG_ORIENTATION "Orientation"
/* PGN has no way to put a closing brace into a comment, so its full-width twin stands in for it. */
#define AY_CHESS_PGN_BRACE "\uFF5D"

/* The marks that the glyphs $1 to $6 stand for, from index 1. A move's note starts with its marks. */
extern const char *const ay_chess_pgn_marks[7];

gboolean ay_chess_pgn_recognise(const char *text);
gboolean ay_chess_pgn_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);
char *ay_chess_pgn_write(const AyRecord *record);

typedef struct {
  char *name, *value;
} AyChessTag;

typedef GArray AyChessTags; /* of AyChessTag, in their order */

AyChessTags *ay_chess_tags_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyChessTags, g_array_unref)
/* Reads one tag, and returns what follows it, or NULL if the text does not start with one. */
const char *ay_chess_tag_read(AyChessTags *self, const char *text);
/* Reads the tags that the text starts with, and returns what follows them. */
const char *ay_chess_tags_read(AyChessTags *self, const char *text);
/* NULL if the tag is missing. */
const char *ay_chess_tags_get(const AyChessTags *self, const char *name);
/* A title from the players, the event and the year, or NULL if they are all unknown. */
char *ay_chess_tags_title(const AyChessTags *self);
/* Whether the game is a chapter of a study. */
gboolean ay_chess_tags_mark_study(const AyChessTags *self);
void ay_chess_tag_write(GString *text, const char *name, const char *value);
/* Whether a tag is made from the document when it is written, and so is not kept when it is read. */
gboolean ay_chess_tag_is_derived(const char *name);
/* That tag is derived only for a pawn race; other programs' words for ordinary chess are kept. */
gboolean ay_chess_tag_is_variant(const char *name);
