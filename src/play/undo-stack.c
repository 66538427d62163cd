#include "play/undo-stack.h"

#include "core/opponent.h"

enum {
  MAX_ENTRIES = 1000
};

/* Records share their tree, so what an edit did to the tree cannot be kept as a copy. Its entry holds the
 * other state of each thing that it changed, and undo and redo both swap the two. */
typedef struct {
  AyRecord *record;
  AyEditKind kind;
  guint version;
  char **field; /* in the record's tree, or NULL */
  char *other_text;
  GArray *other_slots; /* of AyNodeSlot, in the order in which they are redone; or NULL */
  AyNode *other_end;   /* goes with them */
} Entry;

struct AyUndoStack {
  GArray *entries;
  guint current;
  guint last_version;
};

static Entry *entry_at(const AyUndoStack *self, guint index) {
  return &g_array_index(self->entries, Entry, index);
}

static Entry *current_entry(const AyUndoStack *self) {
  return entry_at(self, self->current);
}

static void forget_other_state(Entry *entry) {
  entry->field = NULL;
  g_clear_pointer(&entry->other_text, g_free);
  g_clear_pointer(&entry->other_slots, g_array_unref);
}

static void clear_entry(gpointer data) {
  Entry *entry = data;
  forget_other_state(entry);
  ay_record_free(entry->record);
}

AyUndoStack *ay_undo_stack_new(AyRecord *record) {
  AyUndoStack *self = g_new0(AyUndoStack, 1);
  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(self->entries, clear_entry);
  g_array_append_vals(self->entries, &(Entry){record, AY_EDIT_PERSON}, 1);
  return self;
}

void ay_undo_stack_free(AyUndoStack *self) {
  g_array_unref(self->entries);
  g_free(self);
}

AyRecord *ay_undo_stack_record(const AyUndoStack *self) {
  return current_entry(self)->record;
}

guint ay_undo_stack_version(const AyUndoStack *self) {
  return current_entry(self)->version;
}

void ay_undo_stack_renew_version(AyUndoStack *self) {
  current_entry(self)->version = ++self->last_version;
}

static gboolean joins_last(const Entry *last, AyEditKind kind) {
  if (last->field || last->other_slots)
    return FALSE;
  return kind == AY_EDIT_MERGE || (kind == AY_EDIT_BROWSE && last->kind == kind);
}

void ay_undo_stack_push(AyUndoStack *self, AyRecord *record, AyEditKind kind) {
  Entry *last = current_entry(self);
  /* The moves that were undone are nowhere else, and looking round must not cost them. */
  if (kind == AY_EDIT_BROWSE && ay_undo_stack_can_redo(self)) {
    ay_record_free(last->record);
    last->record = record;
    return;
  }

  const Entry entry = {record, kind == AY_EDIT_MERGE ? AY_EDIT_PERSON : kind, last->version};
  g_array_set_size(self->entries, joins_last(last, kind) ? self->current : self->current + 1);
  g_array_append_val(self->entries, entry);
  if (self->entries->len > MAX_ENTRIES) {
    g_array_remove_index(self->entries, 0);
    forget_other_state(entry_at(self, 0));
  }
  self->current = self->entries->len - 1;
}

void ay_undo_stack_write(AyUndoStack *self, char **field, const char *text, AyEditKind kind) {
  if (kind != AY_EDIT_MERGE || current_entry(self)->field != field) {
    ay_undo_stack_push(self, ay_record_copy(ay_undo_stack_record(self)), AY_EDIT_PERSON);
    current_entry(self)->field = field;
    current_entry(self)->other_text = g_strdup(*field);
  }
  ay_text_set(field, text);
}

static void note_slot(Entry *entry, AyNodeSlot other) {
  if (!entry->other_slots) {
    entry->other_slots = g_array_new(FALSE, FALSE, sizeof(AyNodeSlot));
    entry->other_end = entry->record->tree->end;
  }
  g_array_append_val(entry->other_slots, other);
}

void ay_undo_stack_note_added(AyUndoStack *self, AyNode *node) {
  note_slot(current_entry(self), (AyNodeSlot){node, FALSE});
}

void ay_undo_stack_put(AyUndoStack *self, AyNodeSlot slot) {
  note_slot(current_entry(self), ay_record_put(ay_undo_stack_record(self), slot));
}

gboolean ay_undo_stack_has_edits(const AyUndoStack *self) {
  return self->current > 0;
}

gboolean ay_undo_stack_can_undo(const AyUndoStack *self) {
  return self->current > 0 || ay_undo_stack_record(self)->place->parent;
}

gboolean ay_undo_stack_can_redo(const AyUndoStack *self) {
  return self->current + 1 < self->entries->len;
}

static gboolean is_bare_leaf(const AyNode *node) {
  return !node->first_child && !node->note && !node->marks && !node->lead && !node->tags;
}

/* Makes the move that led to the first entry's place into an edit. */
static void add_entry_below(AyUndoStack *self, gboolean prunes) {
  Entry *first = entry_at(self, 0);
  AyNode *last_move = first->record->place;
  Entry below = {ay_record_copy(first->record), AY_EDIT_PERSON, first->version};
  ay_record_go_to(below.record, last_move->parent);
  /* What could be redone may hang on that move, or be written on it, but comes back only after it. */
  if (prunes && is_bare_leaf(last_move) && !first->record->tree->end) {
    note_slot(first, (AyNodeSlot){last_move, FALSE});
    below.version = ++self->last_version;
  }

  const AyPosition *before = ay_record_position(below.record);
  const AySide mover = ay_position_to_move(before);
  const gboolean was_reply = !ay_player_is_person(before->params, mover) &&
                             ay_player_is_person(before->params, ay_side_other(mover));
  first->kind = was_reply ? AY_EDIT_COMPUTER : AY_EDIT_PERSON;
  g_array_prepend_val(self->entries, below);
  self->current++;
}

static void swap_states(Entry *entry, gboolean backwards) {
  if (entry->field) {
    char *text = *entry->field;
    *entry->field = entry->other_text;
    entry->other_text = text;
  }
  if (!entry->other_slots)
    return;
  const guint count = entry->other_slots->len;
  for (guint i = 0; i < count; i++) {
    AyNodeSlot *slot = &g_array_index(entry->other_slots, AyNodeSlot, backwards ? count - 1 - i : i);
    *slot = ay_record_put(entry->record, *slot);
  }
  AyNode *end = entry->record->tree->end;
  entry->record->tree->end = entry->other_end;
  entry->other_end = end;
}

static void follow_place(const AyUndoStack *self) {
  AyRecord *record = ay_undo_stack_record(self);
  ay_record_go_to(record, record->place);
}

void ay_undo_stack_undo(AyUndoStack *self, gboolean prunes) {
  while (ay_undo_stack_can_undo(self)) {
    if (self->current == 0)
      add_entry_below(self, prunes);
    Entry *undone = entry_at(self, self->current--);
    swap_states(undone, TRUE);
    /* A note that was typed while the computer thought must not go with its move. */
    if (undone->kind != AY_EDIT_COMPUTER || current_entry(self)->field)
      break;
  }
  follow_place(self);
}

void ay_undo_stack_redo(AyUndoStack *self) {
  if (!ay_undo_stack_can_redo(self))
    return;
  do
    swap_states(entry_at(self, ++self->current), FALSE);
  while (ay_undo_stack_can_redo(self) && entry_at(self, self->current + 1)->kind == AY_EDIT_COMPUTER);
  follow_place(self);
}
