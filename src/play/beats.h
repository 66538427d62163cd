/* The one way to step through a picture that unfolds. See AyBeats in draw/scene.h. */
#pragma once

#include "draw/scene.h"

/* The ids of its two commands. */
#define AY_NEXT_BEAT "next-beat"
#define AY_PREVIOUS_BEAT "previous-beat"

/* Adds them, if the picture has beats. */
void ay_beats_add_commands(const AyScene *scene, const AyFrame *frame, AyTargets *targets);
