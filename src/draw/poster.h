/* The map of a proof on one sheet. */
#pragma once

#include "core/proof.h"
#include "draw/picture.h"

/* The sheet grows with the map, so that its moves can be read. */
GBytes *ay_poster_export(const AyScene *scene, const AyProof *proof, AyPalette palette,
                         AyPictureFormat format);
