/* All the published claims, and their verdicts in words. */
#pragma once

#include "core/claim.h"
#include "core/puzzle.h"

typedef struct {
  const AyPuzzle *puzzle;
  const AyClaim *claim;
} AyListedClaim;

/* An array of AyListedClaim, in the order of the puzzles. */
GArray *ay_claims_list(void);
/* Blocks. If the job stops, the verdict is unknown. */
AyFinding *ay_claim_check(const AyClaim *claim, const AyJob *job);
void ay_finding_free(AyFinding *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyFinding, ay_finding_free)

const char *ay_verdict_id(AyVerdict verdict);
const char *ay_verdict_label(AyVerdict verdict);
