/* The page's language. The browser's C library has no locales, so this gives it the parts that the player
 * uses: gettext(), and printf()'s decimal mark and groups of thousands. */
#pragma once

#include <glib.h>

/* While it is off, words and numbers are as programs read them: in English, with a decimal point. */
void ay_locale_set_translated(gboolean translated);
