/* The rope to play with: the night sky, the guesses, the row of bodies, and what can be tapped and dragged.
 */
#pragma once

#include "draw/scene.h"

/* It has no thumbnail. */
extern const AyScene ay_rope_explore_scene;
