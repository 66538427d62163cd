/* Depth-first proof-number search, for one thread. Threads help each other through the table. */
#pragma once

#include "core/job.h"
#include "puzzles/hex/solver/transpositions.h"

typedef struct AyHexSearch AyHexSearch;

AyHexSearch *ay_hex_search_new(const AyJob *job);
void ay_hex_search_free(AyHexSearch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyHexSearch, ay_hex_search_free)

/* Works on a position until it is solved, `budget` more positions are expanded, or the job stops.
 * Call it again to go on. The result lists its moves only on boards above AY_HEX_NARROW_SIZE. */
AyHexNode ay_hex_search(AyHexSearch *self, const AyHexBoard *board, int budget);
/* The move among `moves` that looks best without any search. The game is not over. */
int ay_hex_hunch(AyHexSearch *self, const AyHexBoard *board, AyHexCells moves);
