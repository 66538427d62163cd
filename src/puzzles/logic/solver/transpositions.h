/* Proofs that the solver has found, in a table that grows up to a cap and then forgets the cheap ones. */
#pragma once

#include "puzzles/logic/rules/limits.h"

/* Who wins a position, and how. */
typedef struct {
  /* The winner still wins if the loser is given all atoms but these. It holds where no atom has both signs.
   */
  AyAtoms carrier;
  gboolean wins;  /* whether the player to move does */
  int atom;       /* if so, a winning move; -1 for any atom that is no longer in the formula */
  gboolean value; /* what that move sets the atom to */
} AyProof;

typedef struct {
  guint64 hash;
  AyAtoms atoms; /* never empty */
} AyProofKey;

typedef struct AyProofTable AyProofTable;

AyProofTable *ay_proof_table_new(gsize max_bytes);
void ay_proof_table_free(AyProofTable *self);

gboolean ay_proof_table_find(const AyProofTable *self, AyProofKey key, AyProof *proof);
/* `work` is the number of positions that the proof took. */
void ay_proof_table_store(AyProofTable *self, AyProofKey key, AyProof proof, guint64 work);
