/* The letters that other languages give the men. Files and links always hold the English ones. */
#pragma once

#include <glib.h>

typedef enum {
  AY_CHESS_ENGLISH,
  AY_CHESS_GERMAN,
  AY_CHESS_SPANISH,
} AyChessLanguage;

/* The user's, or English if its letters are not known. */
AyChessLanguage ay_chess_language(void);
/* A move in that language, with English letters. */
char *ay_chess_into_english(const char *move, AyChessLanguage language);
