/* What a file or a pasted text holds: one game or several, some of which may be unreadable. */
#pragma once

#include "core/record.h"

/* The most games, and moves in all of them, that are read from one text. */
#define AY_MAX_GAMES 10000
#define AY_MAX_FILE_MOVES 500000

struct AyReading {
  GPtrArray *records;   /* NULL for a game that could not be read */
  GPtrArray *errors;    /* and then why, at the same index */
  gboolean is_document; /* it is in our own format */
  gboolean is_study;    /* the games are chapters, to be read in order */
};

AyReading *ay_reading_new(void);
void ay_reading_free(AyReading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyReading, ay_reading_free)

/* Takes the next game, or else the cause of its refusal. It fails only past the limit on games. */
gboolean ay_reading_add(AyReading *self, AyRecord *record, GError *cause, GError **error);
/* Adds the game that these "key=value" settings give, and returns it, or NULL with an error. */
AyRecord *ay_reading_add_settings(AyReading *self, const AyPuzzle *puzzle, const char *const *settings,
                                  GError **error);
/* Fails with the first game's error if none could be read. */
gboolean ay_reading_check(const AyReading *self, GError **error);
