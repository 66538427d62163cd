#include "puzzles/chess/rules/drawing.h"

#include "core/text.h"
#include "puzzles/chess/rules/notation.h"

static int square_at(const char *text) {
  return ay_chess_square_named((const char[]){text[0], text[1], '\0'});
}

int ay_chess_read_strokes(const char *tags, AyChessStroke strokes[AY_CHESS_MAX_STROKES]) {
  g_auto(GStrv) words = ay_text_words(tags ? tags : "", "[],");
  gboolean draws = FALSE;
  int count = 0;
  for (char **word = words; *word && count < AY_CHESS_MAX_STROKES; word++) {
    const gsize length = strlen(*word);
    if (**word == '%')
      draws = g_str_equal(*word, "%cal") || g_str_equal(*word, "%csl");
    if (!draws || (length != strlen("Rd5") && length != strlen("Ge2e4")))
      continue;
    const AyChessStroke stroke = {g_ascii_toupper(**word), square_at(*word + 1),
                                  square_at(*word + length - 2)};
    if (stroke.from != AY_CHESS_NOWHERE && stroke.to != AY_CHESS_NOWHERE)
      strokes[count++] = stroke;
  }
  return count;
}

char *ay_chess_read_marks(const char *tags) {
  AyChessStroke strokes[AY_CHESS_MAX_STROKES];
  const int count = ay_chess_read_strokes(tags, strokes);
  GString *marks = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    const gboolean is_ring = strokes[i].from == strokes[i].to;
    g_string_append_printf(marks, "%s%s @%s", i ? "; " : "", is_ring ? "ring" : "arrow",
                           ay_chess_square_name(strokes[i].from));
    if (!is_ring)
      g_string_append_printf(marks, " @%s", ay_chess_square_name(strokes[i].to));
  }
  return g_string_free(marks, count == 0);
}
