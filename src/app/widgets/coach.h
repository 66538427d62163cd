/* The card of a lesson's step or an exercise: its text, the ways to answer, and the answer. */
#pragma once

#include "app/model/tutor.h"

#include <adwaita.h>

#define AY_TYPE_COACH (ay_coach_get_type())
G_DECLARE_FINAL_TYPE(AyCoach, ay_coach, AY, COACH, GtkBox)

/* Under a scene in a narrow window it has no heading, and its buttons come first. */
void ay_coach_make_compact(AyCoach *self);
/* For a class it counts votes, and leaves Back and Next to the presenter. */
void ay_coach_set_tutor(AyCoach *self, AyTutor *tutor, gboolean for_class);
