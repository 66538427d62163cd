/* The card of a lesson's step or an exercise: its text, the ways to answer, and the answer. */
#pragma once

#include "play/lesson-run.h"

#include <adwaita.h>

#define AY_TYPE_LESSON_CARD (ay_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(AyLessonCard, ay_lesson_card, AY, LESSON_CARD, GtkBox)

/* For a stage whose panel is folded. It has no heading, and puts its buttons into `foot`, which never
 * scrolls. */
AyLessonCard *ay_lesson_card_new_compact(GtkBox *foot);
/* For a class it counts votes, and leaves the question, Back and Next to the presenter. */
void ay_lesson_card_set_run(AyLessonCard *self, AyRun *run, gboolean for_class);
/* Has a screen reader say the step, its choices, and what has come of it. */
void ay_lesson_card_read(AyLessonCard *self);
/* Whether it holds more than the question. */
gboolean ay_lesson_card_has_content(AyLessonCard *self);
/* Gives the keyboard to the field in which the step is answered, if it has one. */
gboolean ay_lesson_card_focus_field(AyLessonCard *self);
