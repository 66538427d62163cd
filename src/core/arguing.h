/* "But what if I play here?" */
#pragma once

#include "core/position.h"

/* The reason after a viewer's move, which has led to `position` from one where the proof stood at `before`. A
 * doubter's move is answered from the proof. After a move for the prover, whoever can prove something takes
 * over.
 */
AyAnalysis *ay_argue(const AyPosition *position, const AyStand *before, const AyJob *job, GError **error);

/* Whether that move is one that the proof provides for. */
gboolean ay_keeps_to_proof(const AyPosition *position, const AyStand *before);
