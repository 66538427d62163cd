/* A set of free places, and exact answers to what coins on it can touch. `reach` is a coin's diameter. */
#pragma once

#include "puzzles/coins/rules/room.h"

typedef struct {
  GArray *runs;          /* of AyCoinsRun, in the room's order */
  GArray *corners;       /* of AyCoinsSpot: its convex hull */
  AyCoinsSpot low, high; /* the box round it */
  AyCoinsSpot ends[2];   /* two places that are furthest apart */
} AyCoinsPatch;

void ay_coins_patch_free(AyCoinsPatch *self);
/* The connected parts of some runs; NULL as soon as one is wider or taller than `largest`. */
GPtrArray *ay_coins_patches_of(const GArray *runs, int largest);
AyCoinsPatch *ay_coins_patch_join(const AyCoinsPatch *a, const AyCoinsPatch *b);
/* The places nearer to one of its ends than to the other. It has at least two places. */
AyCoinsPatch *ay_coins_patch_half(const AyCoinsPatch *self, int end);
AyCoinsSpot ay_coins_patch_middle(const AyCoinsPatch *self);

/* Whether a coin anywhere on one would touch a coin anywhere on the other, which may be the same patch. */
gboolean ay_coins_patches_exclude(const AyCoinsPatch *a, const AyCoinsPatch *b, int reach);
/* Whether some coin on one would touch some coin on the other. */
gboolean ay_coins_patches_meet(const AyCoinsPatch *a, const AyCoinsPatch *b, int reach);
gboolean ay_coins_patch_is_touched(const AyCoinsPatch *self, AyCoinsRun run, int reach);
/* Finds a place on `self` at which a coin blocks all of `other`. */
gboolean ay_coins_patch_find_blocker(const AyCoinsPatch *self, const AyCoinsPatch *other, int reach,
                                     AyCoinsSpot *spot);
/* The runs that a coin leaves. */
GArray *ay_coins_runs_without(const GArray *runs, AyCoinsSpot coin, int reach);

/* What a coin leaves of it; NULL if that is nothing. */
AyCoinsPatch *ay_coins_patch_without(const AyCoinsPatch *self, AyCoinsSpot coin, int reach);
