/* An exploration: an undo stack of documents. Moves, set-up changes, restarts and opened files are all
 * entries in it, so each can be undone. */
#pragma once

#include "core/record.h"

typedef struct AyExploration AyExploration;

typedef enum {
  AY_STEP_PERSON,
  AY_STEP_COMPUTER, /* undone together with the step that it answered */
  AY_STEP_BROWSE,   /* a run of these is one entry */
  AY_STEP_MERGE,    /* replaces the current entry, so that a drag is one step */
} AyStep;

/* Takes the document. */
AyExploration *ay_exploration_new(AyRecord *record);
void ay_exploration_free(AyExploration *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyExploration, ay_exploration_free)

AyRecord *ay_exploration_record(const AyExploration *self);
const AyPosition *ay_exploration_position(const AyExploration *self);

/* Takes the document and makes it current. */
void ay_exploration_push(AyExploration *self, AyRecord *record, AyStep step);
gboolean ay_exploration_play(AyExploration *self, const char *move, AyStep step, GError **error);
void ay_exploration_go_to(AyExploration *self, AyNode *node);
void ay_exploration_restart(AyExploration *self);

gboolean ay_exploration_can_undo(const AyExploration *self);
gboolean ay_exploration_can_redo(const AyExploration *self);
void ay_exploration_undo(AyExploration *self);
void ay_exploration_redo(AyExploration *self);
