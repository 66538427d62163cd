#include "play/history.h"

struct AyHistory {
  AyMachine machine;
  AyUndoStack *edits;
  AyOrigin origin;
  char *label, *lesson_step;
  gpointer owner;
  AyGesture gesture;
  AyRevision saved; /* or as it was opened */
  gboolean has_file;
};

AyGesture ay_gesture_new(void) {
  static AyGesture last;
  return ++last;
}

static void set_saved(AyHistory *self, AyRevision revision) {
  g_clear_pointer(&self->saved.params, ay_params_unref);
  self->saved = revision;
}

static void clear_history(gpointer data) {
  AyHistory *self = data;
  ay_undo_stack_free(self->edits);
  set_saved(self, (AyRevision){0});
  g_free(self->label);
  g_free(self->lesson_step);
}

AyHistory *ay_history_new(AyRecord *record, AyOrigin origin, const char *label) {
  g_return_val_if_fail(record, NULL);
  AyHistory *self = ay_machine_new(sizeof *self, clear_history);
  self->edits = ay_undo_stack_new(record);
  self->origin = origin;
  self->label = g_strdup(label);
  self->saved = ay_history_get_revision(self);
  return self;
}

AyRecord *ay_history_get_record(const AyHistory *self) {
  return ay_undo_stack_record(self->edits);
}

AyOrigin ay_history_get_origin(const AyHistory *self) {
  return self->origin;
}

const char *ay_history_get_label(const AyHistory *self) {
  return self->label;
}

AyGesture ay_history_get_gesture(const AyHistory *self) {
  return self->gesture;
}

const char *ay_history_get_lesson_step(const AyHistory *self) {
  return self->lesson_step;
}

void ay_history_set_lesson_step(AyHistory *self, const char *step) {
  ay_text_set(&self->lesson_step, step);
}

gpointer ay_history_get_owner(const AyHistory *self) {
  return self->owner;
}

void ay_history_set_owner(AyHistory *self, gpointer owner) {
  self->owner = owner;
}

AyRevision ay_history_get_revision(const AyHistory *self) {
  return (AyRevision){ay_params_ref(ay_history_get_record(self)->params), ay_undo_stack_version(self->edits)};
}

void ay_history_mark_saved(AyHistory *self, AyRevision revision) {
  set_saved(self, revision);
  self->has_file = TRUE;
  self->origin = AY_ORIGIN_USER;
  ay_machine_announce(self, AY_HISTORY_SAVED);
}

void ay_history_mark_unsaved(AyHistory *self) {
  set_saved(self, (AyRevision){0});
  ay_machine_announce(self, AY_HISTORY_SAVED);
}

gboolean ay_history_is_modified(const AyHistory *self) {
  const AyRecord *record = ay_history_get_record(self);
  if (!self->saved.params || self->saved.version != ay_undo_stack_version(self->edits))
    return TRUE;
  /* Turning the board of an example does not make it anyone's work, but a file would record it. */
  const gboolean looks_count = self->has_file || !record->puzzle->game;
  return ay_params_differ(self->saved.params, record->params,
                          looks_count ? AY_CHANGE_APPEARANCE : AY_CHANGE_RESOLVES);
}

gboolean ay_history_is_kept(const AyHistory *self) {
  return self->origin == AY_ORIGIN_USER ||
         (self->origin == AY_ORIGIN_EXAMPLE && ay_history_is_modified(self));
}

gboolean ay_history_is_precious(const AyHistory *self) {
  const AyRecord *record = ay_history_get_record(self);
  if (!ay_history_is_kept(self))
    return FALSE;
  /* Without a game, the values themselves are the work. */
  const gboolean has_content = !record->puzzle->game || record->tree->root->first_child;
  const gboolean is_named = self->origin == AY_ORIGIN_USER || record->tree->title;
  return ay_record_is_annotated(record) || (has_content && is_named);
}

static void finish_edit(AyHistory *self, AyGesture gesture) {
  self->gesture = gesture;
  ay_machine_announce(self, AY_HISTORY_EDITED);
}

static AyEditKind kind_of_gesture(const AyHistory *self, AyGesture gesture) {
  return gesture != AY_NO_GESTURE && gesture == self->gesture ? AY_EDIT_MERGE : AY_EDIT_PERSON;
}

void ay_history_change(AyHistory *self, AyRecord *record, AyGesture gesture) {
  const AyRecord *old = ay_history_get_record(self);
  g_return_if_fail(record->puzzle == old->puzzle);
  const gboolean is_new_tree = record->tree != old->tree;
  if (is_new_tree)
    ay_text_set(&record->tree->title, old->tree->title);
  /* An example's name is no longer true of another set-up. */
  if (self->origin == AY_ORIGIN_EXAMPLE && ay_params_differ(old->params, record->params, AY_CHANGE_RESTARTS))
    g_clear_pointer(&self->label, g_free);
  ay_undo_stack_push(self->edits, record, kind_of_gesture(self, gesture));
  if (is_new_tree)
    ay_undo_stack_renew_version(self->edits);
  finish_edit(self, gesture);
}

static void push_place(AyHistory *self, AyNode *node, AyEditKind kind) {
  AyRecord *copy = ay_record_copy(ay_history_get_record(self));
  ay_record_go_to(copy, node);
  ay_undo_stack_push(self->edits, copy, kind);
}

gboolean ay_history_play(AyHistory *self, const char *move, AyEditKind kind, GError **error) {
  g_return_val_if_fail(kind == AY_EDIT_PERSON || kind == AY_EDIT_COMPUTER, FALSE);
  AyRecord *record = ay_history_get_record(self);
  /* What the computer plays by itself on an example is nobody's work. */
  const gboolean is_work = kind == AY_EDIT_PERSON || ay_history_is_kept(self);
  const guint moves_before = record->tree->moves;
  AyNode *node = ay_record_add_move(record, record->place, move, error);
  if (!node)
    return FALSE;

  const gboolean is_new = record->tree->moves > moves_before;
  push_place(self, node, kind);
  if (is_new)
    ay_undo_stack_note_added(self->edits, node);
  if (is_new && is_work)
    ay_undo_stack_renew_version(self->edits);
  finish_edit(self, AY_NO_GESTURE);
  return TRUE;
}

void ay_history_go_to(AyHistory *self, AyNode *node) {
  g_return_if_fail(node);
  push_place(self, node, AY_EDIT_BROWSE);
  finish_edit(self, AY_NO_GESTURE);
}

gboolean ay_history_move_to(AyHistory *self, const AyPosition *position) {
  const AyRecord *old = ay_history_get_record(self);
  if (old->puzzle != position->puzzle || old->tree->moves + position->ply > AY_MAX_MOVES)
    return FALSE;
  if (!ay_position_has_setup(position, old->params))
    return FALSE;

  AyRecord *record = ay_record_with_params(old, position->params, NULL);
  ay_undo_stack_push(self->edits, record, AY_EDIT_PERSON);
  g_autoptr(GPtrArray) line = ay_position_history(position);
  AyNode *node = record->tree->root;
  for (guint ply = 1; ply < line->len; ply++) {
    const guint moves_before = record->tree->moves;
    node = ay_record_add_move(record, node, ((const AyPosition *)line->pdata[ply])->move, NULL);
    if (record->tree->moves > moves_before) {
      ay_undo_stack_note_added(self->edits, node);
      ay_undo_stack_renew_version(self->edits);
    }
  }
  ay_record_go_to(record, node);
  finish_edit(self, AY_NO_GESTURE);
  return TRUE;
}

void ay_history_delete_from_here(AyHistory *self) {
  AyNode *deleted = ay_history_get_record(self)->place;
  g_return_if_fail(deleted->parent);
  const gboolean was_main = ay_record_is_main(ay_history_get_record(self), deleted);
  push_place(self, deleted->parent, AY_EDIT_PERSON);
  ay_undo_stack_put(self->edits, (AyNodeSlot){deleted, FALSE});
  AyTree *tree = ay_history_get_record(self)->tree;
  if (was_main || (tree->end && !tree->end->first_child))
    tree->end = NULL;
  ay_undo_stack_renew_version(self->edits);
  finish_edit(self, AY_NO_GESTURE);
}

void ay_history_make_main_line(AyHistory *self) {
  AyNode *place = ay_history_get_record(self)->place;
  g_return_if_fail(!ay_record_is_main(ay_history_get_record(self), place));
  push_place(self, place, AY_EDIT_PERSON);
  for (AyNode *node = place; node->parent; node = node->parent)
    if (node == place || node != node->parent->first_child)
      ay_undo_stack_put(self->edits, (AyNodeSlot){node, TRUE});
  ay_history_get_record(self)->tree->end = NULL;
  ay_undo_stack_renew_version(self->edits);
  finish_edit(self, AY_NO_GESTURE);
}

static void write_text(AyHistory *self, char **field, const char *text, AyGesture gesture) {
  if (g_str_equal(*field ? *field : "", text))
    return;
  if (self->origin == AY_ORIGIN_LESSON)
    self->origin = AY_ORIGIN_USER;
  ay_undo_stack_write(self->edits, field, text, kind_of_gesture(self, gesture));
  ay_undo_stack_renew_version(self->edits);
  finish_edit(self, gesture);
}

void ay_history_set_title(AyHistory *self, const char *title, AyGesture gesture) {
  g_return_if_fail(title);
  write_text(self, &ay_history_get_record(self)->tree->title, title, gesture);
}

void ay_history_set_note(AyHistory *self, AyNode *node, const char *note, AyGesture gesture) {
  g_return_if_fail(node && note);
  write_text(self, &node->note, note, gesture);
}

void ay_history_set_marks(AyHistory *self, const char *marks) {
  g_return_if_fail(ay_record_check_marks(marks, NULL));
  write_text(self, &ay_history_get_record(self)->place->marks, marks, AY_NO_GESTURE);
}

gboolean ay_history_has_edits(const AyHistory *self) {
  return ay_undo_stack_has_edits(self->edits);
}

gboolean ay_history_can_undo(const AyHistory *self) {
  return ay_undo_stack_can_undo(self->edits);
}

gboolean ay_history_can_redo(const AyHistory *self) {
  return ay_undo_stack_can_redo(self->edits);
}

/* A game that was played here before the app was restarted is undone like any other. One that came from a
 * file or another program is only gone back through. */
void ay_history_undo(AyHistory *self) {
  const gboolean was_played_here = self->origin != AY_ORIGIN_USER && !ay_history_get_record(self)->tree->tags;
  ay_undo_stack_undo(self->edits, was_played_here);
  finish_edit(self, AY_NO_GESTURE);
}

void ay_history_redo(AyHistory *self) {
  ay_undo_stack_redo(self->edits);
  finish_edit(self, AY_NO_GESTURE);
}
