/* Text as people type, paste and save it. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>

/* The most text that is read from a file, the clipboard or a link. */
#define AY_MAX_TEXT_BYTES (16 << 20)
/* The most characters of a title that can be typed, or that are shown. */
#define AY_MAX_TITLE 100

/* Trims, drops invisible marks, and makes odd spaces and minus signs plain. Line breaks stay. */
char *ay_text_clean(const char *text);

/* Trims, and leaves one space for each run of white space and control characters. */
char *ay_text_one_line(const char *text);

/* The start of a user's text on one line, short enough to quote in a message. */
char *ay_text_excerpt(const char *text);

/* A title for a heading or a list: on one line, and cut short past AY_MAX_TITLE characters. */
char *ay_text_title(const char *text);
/* A person's name for comparing, in which case and how an accent is encoded make no difference. */
char *ay_text_fold_name(const char *name);
/* Replaces a string that its holder owns, and tells whether it differs. Empty text is stored as NULL. */
gboolean ay_text_set(char **field, const char *text);

/* Splits at white space and at any of `separators`, leaving out empty words. */
GStrv ay_text_words(const char *text, const char *separators);

/* Joins the items with commas. Past `most` of them an ellipsis takes the place of the rest. */
char *ay_text_list(const GPtrArray *items, guint most);

/* The whole match and each of its groups, or NULL. The pattern is a literal, whose last group must always
 * take part. */
GStrv ay_text_match(const char *pattern, const char *text);

/* Takes a text, and gives its bytes unless it would be too large to open again. */
GBytes *ay_text_to_file(char *text, GError **error);
/* A path relative to the folder of the running program. */
char *ay_beside_program(const char *relative);
/* Sets the locale and finds the translations, beside the program first so that a build folder works. */
void ay_text_init_locale(void);
