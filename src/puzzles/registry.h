/* All the puzzles. The folder of puzzle ID defines ay_ID_puzzle, ay_ID_scene and ay_ID_claims. */
#pragma once

#include "core/claim.h"
#include "core/reading.h"
#include "draw/scene.h"

typedef struct {
  const AyPuzzle *puzzle;
  const AyScene *scene;
  const AyClaim *claims;
} AyEntry;

guint ay_registry_count(void);
const AyEntry *ay_registry_get(guint index);
guint ay_registry_index(const AyPuzzle *puzzle);
const AyScene *ay_registry_scene(const AyPuzzle *puzzle);
/* An AyPuzzleLookup. */
const AyPuzzle *ay_registry_find(const char *id, GError **error);

/* The games in a link, a saved document or a puzzle's own format. At least one of them is readable. */
AyReading *ay_registry_read(const char *text, GError **error);
