/* What a game adds to have proofs. A proof is found one position at a time, so that it can be followed as far
 * as someone cares to argue, and its sentences are made from the very strategy that is played. */
#pragma once

#include "core/position.h"

/* What the positions of one proof share. */
typedef struct {
  const AyJob *job;
  gpointer memo; /* the game's own. It only saves time */
  GDestroyNotify free_memo;
} AyProofWork;

void ay_proof_work_clear(AyProofWork *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyProofWork, ay_proof_work_clear)

/* How much has been said already. */
typedef enum {
  AY_TELL_FIRST, /* nothing: this position was asked about, and its analysis has the moves' values */
  AY_TELL_NEW,   /* nothing about this idea */
  AY_TELL_AGAIN  /* the idea, a move or two ago */
} AyTelling;

/* In each function the game is not over, and `analysis->stand.prover` is set. */
struct AyProver {
  /* Sets the stand's idea, and on the prover's turn its move. `before` is the stand one move earlier, whose
   * idea must be carried on, or NULL. The idea stays AY_IDEA_NONE if the job stops, or nothing is known. */
  void (*settle)(const AyPosition *position, const AyStand *before, AyProofWork *work, AyAnalysis *analysis);
  /* Adds at least one step. On the prover's turn the last one names the move. */
  void (*tell)(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);

  /* The rest is optional. */
  /* Adds the doubter's moves to the stand. */
  void (*list_cases)(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis);
  /* Why the prover's move answers the last one, in whole sentences that name it; or NULL. */
  char *(*tell_answer)(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis);
  /* Adds what is told after the proof of the position that was asked about. */
  void (*add_postscript)(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
  /* The same text for positions that have the same proof, up to the game's symmetry. */
  char *(*form)(const AyPosition *position);
  /* Adds the idea's own members of the JSON. */
  void (*add_members)(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members);
  /* A move as short as it can be, where its own text would mislead. */
  char *(*label_move)(const AyPosition *position, const char *move);
};

/* These serve a game's functions. */
gboolean ay_is_provers_turn(const AyPosition *position, const AyAnalysis *analysis);
const char *ay_prover_name(const AyPosition *position, const AyAnalysis *analysis);
const char *ay_doubter_name(const AyPosition *position, const AyAnalysis *analysis);
/* The prover's move, as ay_wording_move_in_words() gives it. */
char *ay_prover_move_in_words(const AyPosition *position, const AyAnalysis *analysis);
/* A move as short as it can be, for a case or a map. */
char *ay_prover_label_move(const AyPosition *position, const char *move);
/* Adds a step that points at the prover's move, and takes its text. */
void ay_prover_point(AyAnalysis *analysis, char *text);
/* The usual step for AY_IDEA_CASES or AY_IDEA_SEARCH. Unless the prover `wins`, it is a draw. */
void ay_prover_tell_plainly(const AyPosition *position, gboolean wins, AyAnalysis *analysis);
