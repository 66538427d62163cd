/* The pawn race, solved exactly: each reachable placing of the pawns in turn, for all placings of the kings
 * at once. */
#pragma once

#include "core/job.h"
#include "puzzles/chess/rules/moves.h"

enum {
  AY_RACE_MAX_STRUCTURES = 300000 /* each takes 2 kB */
};

/* Keeps what it has solved, for further boards. */
typedef struct AyRace AyRace;

AyRace *ay_race_new(const AyJob *job);
void ay_race_free(AyRace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyRace, ay_race_free)

/* For the side to move. It is unknown past the limit, or once the job has stopped. */
AyValue ay_race_value(AyRace *self, const AyChessBoard *board);
/* How many placings of the pawns the boards so far can reach; more than the limit if that was passed. */
guint ay_race_count_structures(const AyRace *self);
/* In a position that is lost, how many turns the kings can keep the pawns as they are. Play that lowers this
 * gets on. */
int ay_race_delay(AyRace *self, const AyChessBoard *board);
