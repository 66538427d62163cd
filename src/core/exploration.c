#include "core/exploration.h"

#include "core/opponent.h"

enum {
  MAX_ENTRIES = 1000
};

typedef struct {
  AyRecord *record;
  AyStep step;
} Entry;

struct AyExploration {
  GArray *entries;
  guint current;
};

static Entry *entry_at(const AyExploration *self, guint index) {
  return &g_array_index(self->entries, Entry, index);
}

static void clear_entry(gpointer data) {
  ay_record_free(((Entry *)data)->record);
}

AyExploration *ay_exploration_new(AyRecord *record) {
  AyExploration *self = g_new0(AyExploration, 1);
  const Entry entry = {record, AY_STEP_PERSON};
  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(self->entries, clear_entry);
  g_array_append_val(self->entries, entry);
  return self;
}

void ay_exploration_free(AyExploration *self) {
  g_array_unref(self->entries);
  g_free(self);
}

AyRecord *ay_exploration_record(const AyExploration *self) {
  return entry_at(self, self->current)->record;
}

const AyPosition *ay_exploration_position(const AyExploration *self) {
  return ay_record_position(ay_exploration_record(self));
}

void ay_exploration_push(AyExploration *self, AyRecord *record, AyStep step) {
  const gboolean merges =
      step == AY_STEP_MERGE || (step == AY_STEP_BROWSE && entry_at(self, self->current)->step == step);
  const Entry entry = {record, step == AY_STEP_MERGE ? AY_STEP_PERSON : step};
  g_array_set_size(self->entries, self->current + !merges);
  g_array_append_val(self->entries, entry);
  if (self->entries->len > MAX_ENTRIES)
    g_array_remove_index(self->entries, 0);
  self->current = self->entries->len - 1;
}

static AyRecord *copy_at(const AyExploration *self, AyNode *node) {
  AyRecord *copy = ay_record_copy(ay_exploration_record(self));
  ay_record_go_to(copy, node);
  return copy;
}

gboolean ay_exploration_play(AyExploration *self, const char *move, AyStep step, GError **error) {
  AyRecord *record = ay_exploration_record(self);
  AyNode *node = ay_record_add_move(record, record->place, move, error);
  if (node)
    ay_exploration_push(self, copy_at(self, node), step);
  return node != NULL;
}

void ay_exploration_go_to(AyExploration *self, AyNode *node) {
  ay_exploration_push(self, copy_at(self, node), AY_STEP_BROWSE);
}

void ay_exploration_restart(AyExploration *self) {
  const AyRecord *record = ay_exploration_record(self);
  g_autoptr(AyPosition) defaults = NULL;
  if (!record->puzzle->game) {
    g_autoptr(AyParams) params = ay_params_new(record->puzzle->params);
    defaults = ay_position_new(record->puzzle, params, NULL);
  }
  AyRecord *fresh = ay_record_new(defaults ? defaults : ay_record_position_at(record, record->tree->root));
  ay_exploration_push(self, fresh, AY_STEP_PERSON);
}

gboolean ay_exploration_can_undo(const AyExploration *self) {
  return self->current > 0 || ay_exploration_record(self)->place->parent;
}

gboolean ay_exploration_can_redo(const AyExploration *self) {
  return self->current + 1 < self->entries->len;
}

/* Below the first entry lie the moves that its document came with. */
static void add_entry_below(AyExploration *self) {
  const Entry entry = {copy_at(self, ay_exploration_record(self)->place->parent), AY_STEP_PERSON};
  const AyPosition *before = ay_record_position(entry.record);
  const AySide mover = ay_position_to_move(before);
  const gboolean reply = !ay_player_is_person(before->params, mover) &&
                         ay_player_is_person(before->params, ay_side_other(mover));
  entry_at(self, 0)->step = reply ? AY_STEP_COMPUTER : AY_STEP_PERSON;
  g_array_prepend_val(self->entries, entry);
  self->current++;
}

void ay_exploration_undo(AyExploration *self) {
  while (ay_exploration_can_undo(self)) {
    if (self->current == 0)
      add_entry_below(self);
    if (entry_at(self, self->current--)->step != AY_STEP_COMPUTER)
      break;
  }
}

void ay_exploration_redo(AyExploration *self) {
  if (ay_exploration_can_redo(self))
    self->current++;
  while (ay_exploration_can_redo(self) && entry_at(self, self->current + 1)->step == AY_STEP_COMPUTER)
    self->current++;
}
