/* The states that one document has been in. Moves, set-up changes, restarts, notes and titles are all
 * steps in it. */
#pragma once

#include "core/record.h"

typedef struct AyUndoStack AyUndoStack;

typedef enum {
  AY_STEP_PERSON,
  AY_STEP_COMPUTER, /* undone together with the step that it answered */
  AY_STEP_BROWSE,   /* a run of these is one step */
  AY_STEP_MERGE,    /* joins the step before it, so that a drag or a typed sentence is one step */
} AyStep;

/* Takes the record. */
AyUndoStack *ay_undo_stack_new(AyRecord *record);
void ay_undo_stack_free(AyUndoStack *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyUndoStack, ay_undo_stack_free)

AyRecord *ay_undo_stack_record(const AyUndoStack *self);
/* Equal numbers mean that the notes and the title are the same. It is 0 until one is changed. */
guint ay_undo_stack_text_version(const AyUndoStack *self);

/* Takes the record and makes it current. */
void ay_undo_stack_push(AyUndoStack *self, AyRecord *record, AyStep step);
/* Sets the title, or a node's note, of the current record's tree. */
void ay_undo_stack_write(AyUndoStack *self, char **field, const char *text, AyStep step);

gboolean ay_undo_stack_can_undo(const AyUndoStack *self);
gboolean ay_undo_stack_can_redo(const AyUndoStack *self);
void ay_undo_stack_undo(AyUndoStack *self);
void ay_undo_stack_redo(AyUndoStack *self);
