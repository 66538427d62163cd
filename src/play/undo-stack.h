/* The edits that have been made to one record, each of which can be taken back. */
#pragma once

#include "core/record.h"

typedef struct AyUndoStack AyUndoStack;

typedef enum {
  AY_EDIT_PERSON,
  AY_EDIT_COMPUTER, /* undone together with the edit that it answered */
  AY_EDIT_BROWSE,   /* a run of these is one edit, and it leaves what could be redone */
  AY_EDIT_MERGE,    /* joins the edit before it, so that a drag or a typed sentence is one */
} AyEditKind;

/* Takes the record. */
AyUndoStack *ay_undo_stack_new(AyRecord *record);
void ay_undo_stack_free(AyUndoStack *self);

AyRecord *ay_undo_stack_record(const AyUndoStack *self);
/* Equal numbers mean that the moves and the texts are the same. */
guint ay_undo_stack_version(const AyUndoStack *self);
/* Says that the last edit changed those. */
void ay_undo_stack_renew_version(AyUndoStack *self);

/* Takes the record, which has other parameters, another place or another tree, and makes it current. */
void ay_undo_stack_push(AyUndoStack *self, AyRecord *record, AyEditKind kind);
/* Sets the title, or a node's note or marks. */
void ay_undo_stack_write(AyUndoStack *self, char **field, const char *text, AyEditKind kind);
/* These two belong to the last push. The first notes a move that has been added to the tree. */
void ay_undo_stack_note_added(AyUndoStack *self, AyNode *node);
void ay_undo_stack_put(AyUndoStack *self, AyNodeSlot slot);

gboolean ay_undo_stack_has_edits(const AyUndoStack *self);
gboolean ay_undo_stack_can_undo(const AyUndoStack *self);
gboolean ay_undo_stack_can_redo(const AyUndoStack *self);
/* Past the first edit it goes back through the moves that the record came with. With `prunes`, it takes out
 * those that have nothing after them and nothing written on them. */
void ay_undo_stack_undo(AyUndoStack *self, gboolean prunes);
void ay_undo_stack_redo(AyUndoStack *self);
