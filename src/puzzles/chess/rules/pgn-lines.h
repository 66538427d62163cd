/* Which line breaks in a PGN comment its author typed, and which only keep the file's lines short. */
#pragma once

#include <glib.h>

enum {
  AY_PGN_LEAST_WRAP = 70, /* programs wrap their lines somewhere between these two lengths */
  AY_PGN_MOST_WRAP = 100
};

static inline gboolean ay_pgn_is_wrapped(gsize line_length, gsize next_word_length) {
  return next_word_length > 0 && line_length > 0 && line_length + 1 + next_word_length > AY_PGN_LEAST_WRAP &&
         line_length <= AY_PGN_MOST_WRAP;
}
