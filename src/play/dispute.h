/* "But what if I play here?" The cases that a viewer has tried against a proof, and its map. None of it
 * touches the match's history. */
#pragma once

#include "play/match.h"

typedef struct AyDispute AyDispute;

enum {
  AY_DISPUTE_MOVED = 1 << 0
};

AyDispute *ay_dispute_new(AyMatch *match);
/* All that was tried is forgotten if this is another position, or has no reason. `reason` may be NULL. */
void ay_dispute_set_root(AyDispute *self, const AyPosition *position, const AyAnalysis *reason);

/* The reason that is being told, with the position from which it starts, and the step at which to take it up.
 */
typedef struct {
  AyPosition *position;
  AyAnalysis *reason;
  guint step;
  gboolean begins_proof; /* its move has left the proof of the case before */
} AyDisputeCase;

const AyDisputeCase *ay_dispute_get_case(const AyDispute *self);
/* It changes whenever another case is taken up. */
guint ay_dispute_get_serial(const AyDispute *self);
/* Notes where the viewer is in the present case, to come back there. */
void ay_dispute_note_step(AyDispute *self, guint step);

/* Plays a move on what a step shows. The case changes when the answer is there. */
gboolean ay_dispute_try(AyDispute *self, AyShown shown, const char *move, GError **error);
gboolean ay_dispute_has_seen(const AyDispute *self, const AyPosition *position, const char *move);
gboolean ay_dispute_can_go_back(const AyDispute *self);
/* Closes the map, or else returns to the case before. */
void ay_dispute_go_back(AyDispute *self);
/* Goes all the way back. The ticks stay. */
void ay_dispute_restart(AyDispute *self);

/* The map opens when it is ready. */
void ay_dispute_open_map(AyDispute *self, AyShown shown);
/* NULL unless it is open. */
const AyProof *ay_dispute_get_map(const AyDispute *self);
/* The node of the case from which it was opened. */
int ay_dispute_get_lit_node(const AyDispute *self);
/* Closes the map, and takes up the case of a node. Back then leads along its parents. */
void ay_dispute_go_to_node(AyDispute *self, int node);
