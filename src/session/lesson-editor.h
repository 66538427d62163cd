/* A lesson's document being edited: the chosen step, a live view of it, and the solver's advice. What is
 * played, switched or drawn in the view becomes part of the step. Every change is one of the document, and is
 * undone there.
 *
 * Signals: "changed" (the lesson, or which step is chosen), "turned" (to another view), "advised", and
 * "refused" (a change, with the reason). */
#pragma once

#include "play/view.h"
#include "session/lesson-document.h"
#include "teach/advice.h"

#define AY_TYPE_LESSON_EDITOR (ay_lesson_editor_get_type())
G_DECLARE_FINAL_TYPE(AyLessonEditor, ay_lesson_editor, AY, LESSON_EDITOR, GObject)

AyLessonEditor *ay_lesson_editor_new(AyLessonDocument *document);
AyLessonDocument *ay_lesson_editor_get_document(AyLessonEditor *self);
AyView *ay_lesson_editor_get_view(AyLessonEditor *self);
/* NULL until it is known. It is only looked for while the view is on the screen. */
const AyAdvice *ay_lesson_editor_get_advice(AyLessonEditor *self);

/* Change these in place, and then commit. */
AyLesson *ay_lesson_editor_get_lesson(AyLessonEditor *self);
AyLessonStep *ay_lesson_editor_get_step(AyLessonEditor *self);
void ay_lesson_editor_commit(AyLessonEditor *self, AyGesture gesture);

int ay_lesson_editor_get_index(AyLessonEditor *self);
/* The view shows the step as it is asked, or once it is answered. */
void ay_lesson_editor_select(AyLessonEditor *self, int index, gboolean answered);
gboolean ay_lesson_editor_is_answered(AyLessonEditor *self);
/* Takes a step, and puts it after the chosen one. */
gboolean ay_lesson_editor_add(AyLessonEditor *self, AyLessonStep step, GError **error);
/* A new step of this kind, on the last position up to the chosen step. */
AyLessonStep ay_lesson_editor_follow_on(AyLessonEditor *self, AyAsk ask);
/* A lesson keeps its last step. */
void ay_lesson_editor_remove(AyLessonEditor *self);
void ay_lesson_editor_move(AyLessonEditor *self, int from, int to);

/* A step that shows what the view shows, with its note or its question as the text. */
AyLessonStep ay_lesson_step_from_view(AyView *view);
/* With NULL it is one of text alone. */
AyLessonStep ay_lesson_step_for_puzzle(const AyPuzzle *puzzle);
