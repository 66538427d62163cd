/* A proof as small boards joined by moves, in rings round the first. Lengths are in units of a board's side.
 */
#pragma once

#include "core/proof.h"
#include "draw/scene.h"

typedef struct AyProofMap AyProofMap;

AyProofMap *ay_proof_map_new(const AyScene *scene, const AyProof *proof);
void ay_proof_map_free(AyProofMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyProofMap, ay_proof_map_free)
const AyProof *ay_proof_map_get_proof(const AyProofMap *self);

/* How the map is looked at. */
typedef struct {
  AyPoint centre; /* the place of the map in the middle of the area */
  double zoom;    /* 1 shows all of it */
} AyMapLook;

/* It fits the map to an area, which may change its shape. */
void ay_proof_map_fit(AyProofMap *self, AyRect area);
/* The nearest look that keeps the map in sight. */
AyMapLook ay_proof_map_limit(const AyProofMap *self, AyMapLook look);
/* The nearest look that has a board in it, so that zooming never ends among bare lines. */
AyMapLook ay_proof_map_keep_in_sight(const AyProofMap *self, AyMapLook look);
/* Pixels to a unit. */
double ay_proof_map_scale(const AyProofMap *self, AyMapLook look);
AyPoint ay_proof_map_place(const AyProofMap *self, int node);
AyRect ay_proof_map_bounds(const AyProofMap *self, AyMapLook look, int node);
/* The moves that lead to a node from its parent; NULL for the first. */
const char *ay_proof_map_label(const AyProofMap *self, int node);

/* The way to the `lit` node stands out.  */
void ay_proof_map_draw(const AyProofMap *self, const AyFrame *frame, AyMapLook look, int lit);
/* What the map shows, in a sentence or two. */
char *ay_proof_map_describe(const AyProof *proof);
