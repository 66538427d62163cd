#include "session/undo-stack.h"

#include "core/opponent.h"

enum {
  MAX_ENTRIES = 1000
};

/* Records share their tree, so a text cannot be kept as a copy of one. An entry that changed a text holds
 * the other version of it instead, and undo and redo both swap the two. */
typedef struct {
  AyRecord *record;
  AyStep step;
  char **field; /* in the record's tree, or NULL */
  char *other_text;
  guint text_version;
} Entry;

struct AyUndoStack {
  GArray *entries;
  guint current;
  guint last_text_version;
};

static Entry *entry_at(const AyUndoStack *self, guint index) {
  return &g_array_index(self->entries, Entry, index);
}

static void clear_entry(gpointer data) {
  Entry *entry = data;
  ay_record_free(entry->record);
  g_free(entry->other_text);
}

AyUndoStack *ay_undo_stack_new(AyRecord *record) {
  AyUndoStack *self = g_new0(AyUndoStack, 1);
  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(self->entries, clear_entry);
  g_array_append_vals(self->entries, &(Entry){record, AY_STEP_PERSON}, 1);
  return self;
}

void ay_undo_stack_free(AyUndoStack *self) {
  g_array_unref(self->entries);
  g_free(self);
}

AyRecord *ay_undo_stack_record(const AyUndoStack *self) {
  return entry_at(self, self->current)->record;
}

guint ay_undo_stack_text_version(const AyUndoStack *self) {
  return entry_at(self, self->current)->text_version;
}

void ay_undo_stack_push(AyUndoStack *self, AyRecord *record, AyStep step) {
  const Entry *last = entry_at(self, self->current);
  const gboolean merges =
      !last->field && (step == AY_STEP_MERGE || (step == AY_STEP_BROWSE && last->step == step));
  const Entry entry = {record, step == AY_STEP_MERGE ? AY_STEP_PERSON : step,
                       .text_version = last->text_version};
  g_array_set_size(self->entries, self->current + !merges);
  g_array_append_val(self->entries, entry);
  if (self->entries->len > MAX_ENTRIES) {
    g_array_remove_index(self->entries, 0);
    entry_at(self, 0)->field = NULL; /* the state before it is gone */
  }
  self->current = self->entries->len - 1;
}

void ay_undo_stack_write(AyUndoStack *self, char **field, const char *text, AyStep step) {
  if (step != AY_STEP_MERGE || entry_at(self, self->current)->field != field) {
    ay_undo_stack_push(self, ay_record_copy(ay_undo_stack_record(self)), AY_STEP_PERSON);
    entry_at(self, self->current)->field = field;
    entry_at(self, self->current)->other_text = g_strdup(*field);
  }
  entry_at(self, self->current)->text_version = ++self->last_text_version;
  ay_text_set(field, text);
}

gboolean ay_undo_stack_can_undo(const AyUndoStack *self) {
  return self->current > 0 || ay_undo_stack_record(self)->place->parent;
}

gboolean ay_undo_stack_can_redo(const AyUndoStack *self) {
  return self->current + 1 < self->entries->len;
}

/* Below the first entry lie the moves that its record came with. */
static void add_entry_below(AyUndoStack *self) {
  const Entry entry = {ay_record_copy(ay_undo_stack_record(self)), AY_STEP_PERSON,
                       .text_version = ay_undo_stack_text_version(self)};
  ay_record_go_to(entry.record, entry.record->place->parent);
  const AyPosition *before = ay_record_position(entry.record);
  const AySide mover = ay_position_to_move(before);
  const gboolean reply = !ay_player_is_person(before->params, mover) &&
                         ay_player_is_person(before->params, ay_side_other(mover));
  entry_at(self, 0)->step = reply ? AY_STEP_COMPUTER : AY_STEP_PERSON;
  g_array_prepend_val(self->entries, entry);
  self->current++;
}

static void swap_texts(Entry *entry) {
  if (!entry->field)
    return;
  char *text = *entry->field;
  *entry->field = entry->other_text;
  entry->other_text = text;
}

void ay_undo_stack_undo(AyUndoStack *self) {
  while (ay_undo_stack_can_undo(self)) {
    if (self->current == 0)
      add_entry_below(self);
    Entry *undone = entry_at(self, self->current--);
    swap_texts(undone);
    /* A note that was typed while the computer thought must not go with its move. */
    if (undone->step != AY_STEP_COMPUTER || entry_at(self, self->current)->field)
      break;
  }
}

void ay_undo_stack_redo(AyUndoStack *self) {
  if (ay_undo_stack_can_redo(self))
    swap_texts(entry_at(self, ++self->current));
  while (ay_undo_stack_can_redo(self) && entry_at(self, self->current + 1)->step == AY_STEP_COMPUTER)
    self->current++;
}
