/* A puzzle with its parameters, after some moves. Immutable, and shared between threads. */
#pragma once

#include "core/puzzle.h"

/* The most moves in a link or a document, variations included. */
#define AY_MAX_MOVES 200000

struct AyPosition {
  const AyPuzzle *puzzle;
  AyParams *params;
  AyPosition *parent; /* NULL at the start */
  char *move;         /* the canonical move that led here */
  int ply;
  guint64 key; /* equal for positions with the same rules and moves, however they look */
  gpointer state;
  gatomicrefcount references;
};

AyPosition *ay_position_new(const AyPuzzle *puzzle, const AyParams *params, GError **error);
AyPosition *ay_position_ref(const AyPosition *self);
void ay_position_unref(AyPosition *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPosition, ay_position_unref)

AyPosition *ay_position_play(const AyPosition *self, const char *move, GError **error);
/* `moves` ends with NULL. */
AyPosition *ay_position_play_words(const AyPosition *self, const char *const *moves, GError **error);
/* Plays a list of moves as people type it. */
AyPosition *ay_position_play_all(const AyPosition *self, const char *moves, GError **error);
/* Whether these parameters of its puzzle leave it the same game, or without a game the same figures. */
gboolean ay_position_has_setup(const AyPosition *self, const AyParams *params);
/* The position that has the moves of `other`, which is of the same game, and the parameters of this one. */
AyPosition *ay_position_go_to(const AyPosition *self, const AyPosition *other);
/* The positions from the start to this one, which keeps them alive. */
GPtrArray *ay_position_history(const AyPosition *self);

/* The moves from the start, with spaces between them. */
char *ay_position_move_list(const AyPosition *self);

/* Whether a game is over. Only then is `value` set, which may be NULL. */
gboolean ay_position_is_over(const AyPosition *self, AyValue *value);
AySide ay_position_to_move(const AyPosition *self);
/* The side's colour and its translated name. */
AySideInfo ay_position_side(const AyPosition *self, AySide side);
const char *ay_position_mover_name(const AyPosition *self);
/* The legal moves; none if the game is over or cannot list them. */
GPtrArray *ay_position_moves(const AyPosition *self);
char *ay_position_random_move(const AyPosition *self, GRand *random);
gboolean ay_position_fits_screen(const AyPosition *self, GError **error);

/* Blocks until it is solved or the job stops. Without a game, the analysis holds the figures alone. */
AyAnalysis *ay_position_analyse(const AyPosition *self, AyShow wanted, const AyJob *job, GError **error);

enum {
  AY_LOST_FROM_THE_START = 0,
  AY_LOST_UNKNOWN_WHERE = -1
};
/* The ply of the move with which the loser of a finished game gave it away, or one of the two above. */
int ay_find_losing_move(const AyPosition *end, const AyJob *job);
