/* Links such as after-you:pizza?slices=1,3,1&moves=2%203. A query is the part after the question mark. */
#pragma once

#include "core/position.h"

#define AY_LINK_SCHEME "after-you:"

/* Whether the text starts as a link does. */
gboolean ay_link_recognise(const char *text);
/* Such an address is read as text, since it may spell out a position. It is never fetched. */
gboolean ay_is_web_address(const char *text);
AyPosition *ay_link_parse(const char *text, AyPuzzleLookup lookup, GError **error);
/* The canonical link: the keys that differ from their defaults, in the table's order, then the moves. */
char *ay_link_format(const AyPosition *position);

/* Decodes a query into a list of "key=value". Spaces need no escape; '&' and '%' in a value do. */
GStrv ay_query_split(const char *query, GError **error);
/* "key=value" with the value escaped. */
char *ay_query_setting(const char *key, const char *value);

/* The position that a list of "key=value", "moves" among them, gives. `base` is NULL for the defaults. */
AyPosition *ay_position_from_settings(const AyPuzzle *puzzle, const AyParams *base,
                                      const char *const *settings, GError **error);
AyPosition *ay_position_from_query(const AyPuzzle *puzzle, const char *query, GError **error);
/* What a new page shows. */
AyPosition *ay_position_opening(const AyPuzzle *puzzle);
