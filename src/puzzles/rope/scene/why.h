/* Why it works: a scene of its own, with one picture and one knob at a time. */
#pragma once

#include "draw/scene.h"

/* It has no prompt or thumbnail, and needs some extra rope. */
extern const AyScene ay_rope_why_scene;
