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
} AyLogicProof;

typedef struct {
  guint64 hash;
  AyAtoms atoms; /* never empty */
} AyLogicProofKey;

typedef struct AyLogicProofTable AyLogicProofTable;

AyLogicProofTable *ay_logic_table_new(gsize max_bytes);
void ay_logic_table_free(AyLogicProofTable *self);

gboolean ay_logic_table_find(const AyLogicProofTable *self, AyLogicProofKey key, AyLogicProof *proof);
/* `work` is the number of positions that the proof took. */
void ay_logic_table_store(AyLogicProofTable *self, AyLogicProofKey key, AyLogicProof proof, guint64 work);
