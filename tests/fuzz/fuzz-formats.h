/* What the fuzz targets of the puzzles' own formats share. */
#pragma once

#include "core/reading.h"
#include "fuzz/fuzz.h"

/* Text is refused with a readable cause, or its games are written so that they read back the same. */
static inline void ay_fuzz_format(const AyPuzzle *puzzle, const char *ending, const uint8_t *data,
                                  size_t size) {
  const AyFormat *format = puzzle->formats;
  while (!g_str_equal(format->ending, ending))
    format++;
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(AyReading) games = ay_reading_new();
  g_autoptr(GError) error = NULL;
  if (!format->recognise(text))
    return;
  if (!format->read(puzzle, text, games, &error))
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  for (guint i = 0; i < games->records->len; i++) {
    const AyRecord *game = games->records->pdata[i];
    if (!game)
      g_assert_true(g_utf8_validate(((const GError *)games->errors->pdata[i])->message, -1, NULL));
    if (!game || !format->write)
      continue;
    g_autofree char *written = format->write(game);
    g_autoptr(AyReading) again = ay_reading_new();
    g_assert_true(format->recognise(written) && format->read(puzzle, written, again, NULL));
    g_assert_cmpuint(again->records->len, ==, 1);
    g_assert_no_error((GError *)again->errors->pdata[0]);
    g_assert_cmpuint(((AyRecord *)again->records->pdata[0])->tree->moves, ==, game->tree->moves);
  }
}
