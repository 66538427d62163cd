/* A whole proof: its positions, with equal ones merged, and the moves between them. It is immutable. */
#pragma once

#include "core/position.h"

/* The most positions of a proof. Cases that do not fit are left to AY_IDEA_SEARCH. */
#define AY_PROOF_MAX_NODES 50000
/* The most positions on a map. */
#define AY_MAP_MAX_NODES 300
#define AY_PROOF_NO_NODE (-1)

typedef struct {
  char *move;
  char *reply; /* the prover's, or NULL */
  int next;    /* the index of the node then reached, or AY_PROOF_NO_NODE if the game is over */
} AyProofBranch;

typedef struct {
  AyPosition *position; /* as it is reached by way of its parent */
  AyAnalysis *analysis; /* its stand and its own steps */
  GArray *branches;     /* of AyProofBranch */
  int parent;           /* the first node that leads here, or AY_PROOF_NO_NODE */
  gboolean is_cut_off;  /* its cases did not fit */
} AyProofNode;

typedef struct {
  GArray *nodes; /* of AyProofNode, those nearer to the first one first */
} AyProof;

/* The prover must be sure of something in the position. */
AyProof *ay_proof_find(const AyPosition *position, AySide prover, guint most_nodes, const AyJob *job);
/* The proof from where it stands, to be looked at. In a small one, ideas are opened into their cases too. */
AyProof *ay_proof_map(const AyPosition *position, const AyAnalysis *analysis, const AyJob *job);
AyProof *ay_proof_ref(const AyProof *self);
void ay_proof_unref(AyProof *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyProof, ay_proof_unref)

static inline const AyProofNode *ay_proof_node(const AyProof *self, guint index) {
  return &g_array_index(self->nodes, AyProofNode, index);
}
static inline const AyProofBranch *ay_proof_branch(const AyProofNode *node, guint index) {
  return &g_array_index(node->branches, AyProofBranch, index);
}
/* The stand's idea, unless nothing that the proof holds backs it. */
AyIdea ay_proof_node_idea(const AyProofNode *node);
gboolean ay_proof_is_complete(const AyProof *self);
/* Whether a person could be asked to find it. `analysis` has the position's reason. */
gboolean ay_proof_is_short(const AyPosition *position, const AyAnalysis *analysis, const AyJob *job);
/* The index of the node that stands for a position, or AY_PROOF_NO_NODE. */
int ay_proof_locate(const AyProof *self, const AyPosition *position);

/* As in core/analysis-parcel.h. `position` is the first one. */
GVariant *ay_proof_pack(const AyProof *self);
AyProof *ay_proof_unpack(GVariant *parcel, const AyPosition *position);
