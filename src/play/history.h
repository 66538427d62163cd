/* A record that is being worked on. Everything that a person does to it is an edit that can be undone, and it
 * knows whether it has become somebody's work. */
#pragma once

#include "play/machine.h"
#include "play/undo-stack.h"

typedef struct AyHistory AyHistory;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyHistory, ay_machine_unref)

enum {
  AY_HISTORY_EDITED = 1 << 0,
  AY_HISTORY_SAVED = 1 << 1 /* or found to be unsaved */
};

/* Where it came from decides when it becomes the user's, and is kept until they close it. */
typedef enum {
  AY_ORIGIN_EXAMPLE, /* or a link: once it is modified */
  AY_ORIGIN_LESSON,  /* once something is typed into it */
  AY_ORIGIN_USER,    /* a file or pasted text: from the start */
} AyOrigin;

/* Changes that name the same gesture, one after the other, are one edit. */
typedef guint AyGesture;
#define AY_NO_GESTURE 0u
AyGesture ay_gesture_new(void);

/* Takes the record. `label` names it while it has no title, and may be NULL. */
AyHistory *ay_history_new(AyRecord *record, AyOrigin origin, const char *label);
AyRecord *ay_history_get_record(const AyHistory *self);
AyOrigin ay_history_get_origin(const AyHistory *self);
const char *ay_history_get_label(const AyHistory *self);
/* That of the last change. */
AyGesture ay_history_get_gesture(const AyHistory *self);
/* Names the lesson's step that it was made for, or is NULL. */
const char *ay_history_get_lesson_step(const AyHistory *self);
void ay_history_set_lesson_step(AyHistory *self, const char *step);
/* A host may note here what stands for it on the host's side. */
gpointer ay_history_get_owner(const AyHistory *self);
void ay_history_set_owner(AyHistory *self, gpointer owner);

/* Enough to tell whether the contents are the same, without writing a long game out at every move. */
typedef struct {
  AyParams *params; /* a reference; NULL matches nothing */
  guint version;
} AyRevision;

AyRevision ay_history_get_revision(const AyHistory *self);
/* Takes the revision, which a file now holds. */
void ay_history_mark_saved(AyHistory *self, AyRevision revision);
/* Says that it exists nowhere else. */
void ay_history_mark_unsaved(AyHistory *self);
/* Looking at other moves is no modification. */
gboolean ay_history_is_modified(const AyHistory *self);
gboolean ay_history_is_kept(const AyHistory *self);
/* Whether starting afresh in its place would cost more than a game that was merely played. */
gboolean ay_history_is_precious(const AyHistory *self);

/* Takes the record, which is of the same puzzle. */
void ay_history_change(AyHistory *self, AyRecord *record, AyGesture gesture);
gboolean ay_history_play(AyHistory *self, const char *move, AyEditKind kind, GError **error);
/* Nodes are those of the current tree. */
void ay_history_go_to(AyHistory *self, AyNode *node);
/* Plays the position's moves from the start, under its parameters. FALSE if it is of another set-up. */
gboolean ay_history_move_to(AyHistory *self, const AyPosition *position);
/* Takes out the move that led to the place, and all that follows it. */
void ay_history_delete_from_here(AyHistory *self);
/* Leads the main line through the place. */
void ay_history_make_main_line(AyHistory *self);
void ay_history_set_title(AyHistory *self, const char *title, AyGesture gesture);
void ay_history_set_note(AyHistory *self, AyNode *node, const char *note, AyGesture gesture);
/* Those of the place. They must be within the limit. */
void ay_history_set_marks(AyHistory *self, const char *marks);

/* Without any, Undo goes back through the moves that it came with. */
gboolean ay_history_has_edits(const AyHistory *self);
gboolean ay_history_can_undo(const AyHistory *self);
gboolean ay_history_can_redo(const AyHistory *self);
void ay_history_undo(AyHistory *self);
void ay_history_redo(AyHistory *self);
