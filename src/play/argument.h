/* The viewer's place in an explanation: a step of the reason, which they move by hand or let play, and a beat
 * of that step's picture. See AyBeats in draw/scene.h. */
#pragma once

#include "play/task.h"

typedef struct AyArgument AyArgument;

enum {
  AY_ARGUMENT_MOVED = 1 << 0 /* or has started or stopped playing */
};

AyArgument *ay_argument_new(const AyHost *host);
/* The place stays. `reason` may be NULL. */
void ay_argument_set_reason(AyArgument *self, const AyAnalysis *reason, AyExtent extent);
guint ay_argument_count_steps(const AyArgument *self);
/* NULL without a reason. */
const AyReasonStep *ay_argument_get_step(const AyArgument *self);
guint ay_argument_get_index(const AyArgument *self);

/* This stops playing. The index may be that of a step which is not known yet. */
void ay_argument_go_to(AyArgument *self, guint index);
/* `way` is 1 or -1. */
gboolean ay_argument_can_move(const AyArgument *self, int way);
void ay_argument_move(AyArgument *self, int way);
gboolean ay_argument_is_playing(const AyArgument *self);
/* Playing shows the present step again, and then goes on. On the last step, it starts from the first. */
void ay_argument_toggle_playing(AyArgument *self);
/* How often playing has been started. */
guint ay_argument_count_plays(const AyArgument *self);
/* Playing waits for an animation that has just begun. */
void ay_argument_wait_for(AyArgument *self, double seconds);

/* From 1, or 0 while the picture runs by itself. Holding one stops playing, and another step lets go of it.
 */
int ay_argument_get_beat(const AyArgument *self);
void ay_argument_hold_beat(AyArgument *self, int beat);
