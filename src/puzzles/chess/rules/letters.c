#include "puzzles/chess/rules/letters.h"

#include <string.h>

static const struct {
  const char *code, *letters;
} languages[] = {[AY_CHESS_ENGLISH] = {"en", "KQRBN"},
                 [AY_CHESS_GERMAN] = {"de", "KDTLS"},
                 [AY_CHESS_SPANISH] = {"es", "RDTAC"}};

AyChessLanguage ay_chess_language(void) {
  for (const char *const *name = g_get_language_names(); *name; name++)
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
      if (g_str_equal(*name, languages[i].code))
        return (AyChessLanguage)i;
  return AY_CHESS_ENGLISH;
}

char *ay_chess_into_english(const char *move, AyChessLanguage language) {
  const char *letters = languages[language].letters;
  char *english = g_strdup(move);
  for (char *at = english; *at; at++)
    if (strchr(letters, *at))
      *at = languages[AY_CHESS_ENGLISH].letters[strchr(letters, *at) - letters];
  return english;
}
