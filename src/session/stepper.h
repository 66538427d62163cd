/* The place in the steps of a reason, which the viewer moves by hand or lets play.
 *
 * Properties: "text" (NULL without a reason), "counter" and "play-label". "moved" is emitted when the place
 * changes by hand or by playing. */
#pragma once

#include "core/analysis.h"

#include <gio/gio.h>

#define AY_TYPE_STEPPER (ay_stepper_get_type())
G_DECLARE_FINAL_TYPE(AyStepper, ay_stepper, AY, STEPPER, GObject)

/* The place stays. `reason` may be NULL. */
void ay_stepper_set_reason(AyStepper *self, const AyAnalysis *reason);
const AyReasonStep *ay_stepper_get_step(AyStepper *self);
guint ay_stepper_get_index(AyStepper *self);
/* This stops playing. The index may be that of a step which is not known yet. */
void ay_stepper_go_to(AyStepper *self, guint index);
/* `way` is 1 or -1. */
gboolean ay_stepper_can_move(AyStepper *self, int way);
void ay_stepper_move(AyStepper *self, int way);
/* On the last step, playing starts from the first. */
void ay_stepper_toggle_playing(AyStepper *self);
/* Playing waits for an animation that has just begun. */
void ay_stepper_wait_for(AyStepper *self, double seconds);
/* Notifies the properties. The view chooses when, since a drag changes the reason in every frame. */
void ay_stepper_publish(AyStepper *self);
