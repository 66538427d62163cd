#include "core/record.h"

static guint hash_node(gconstpointer data) {
  const AyNode *node = data;
  return g_direct_hash(node->parent) * 31 + g_str_hash(node->move);
}

static gboolean same_node(gconstpointer a, gconstpointer b) {
  const AyNode *one = a, *other = b;
  return one->parent == other->parent && g_str_equal(one->move, other->move);
}

static void free_node(gpointer data) {
  AyNode *node = data;
  ay_position_unref(node->position);
  g_free(node->move);
  g_free(node->note);
  g_free(node->marks);
  g_free(node->lead);
  g_free(node->tags);
  g_free(node);
}

static void clear_tree(gpointer data) {
  AyTree *tree = data;
  g_hash_table_unref(tree->by_move);
  g_ptr_array_unref(tree->owned);
  g_free(tree->title);
  g_free(tree->tags);
}

static AyNode *add_node(AyTree *tree, AyNode *parent, const AyPosition *position) {
  AyNode *node = g_new0(AyNode, 1);
  node->parent = parent;
  node->move = g_strdup(position->move);
  node->position = ay_position_ref(position);
  g_ptr_array_add(tree->owned, node);
  if (!parent)
    return tree->root = node;
  *(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = node;
  parent->last_child = node;
  g_hash_table_add(tree->by_move, node);
  tree->moves++;
  return node;
}

AyRecord *ay_record_new(const AyPosition *position) {
  AyRecord *self = g_new0(AyRecord, 1);
  g_autoptr(GPtrArray) history = ay_position_history(position);
  self->puzzle = position->puzzle;
  self->params = ay_params_ref(position->params);
  self->tree = g_rc_box_new0(AyTree);
  self->tree->owned = g_ptr_array_new_with_free_func(free_node);
  self->tree->by_move = g_hash_table_new(hash_node, same_node);
  for (guint i = 0; i < history->len; i++)
    self->place = add_node(self->tree, self->place, history->pdata[i]);
  return self;
}

AyRecord *ay_record_copy(const AyRecord *self) {
  AyRecord *copy = g_memdup2(self, sizeof *self);
  ay_params_ref(copy->params);
  g_rc_box_acquire(copy->tree);
  return copy;
}

AyRecord *ay_record_with_params(const AyRecord *self, const AyParams *params, GError **error) {
  g_autoptr(AyPosition) start = ay_position_new(self->puzzle, params, error);
  if (!start)
    return NULL;
  if (self->puzzle->game && ay_params_differ(self->params, params, AY_CHANGE_RESTARTS))
    return ay_record_new(start);
  AyRecord *copy = ay_record_copy(self);
  ay_params_unref(copy->params);
  copy->params = ay_params_ref(params);
  return copy;
}

void ay_record_free(AyRecord *self) {
  ay_params_unref(self->params);
  g_rc_box_release_full(self->tree, clear_tree);
  g_free(self);
}

/* Records with other parameters share the tree, so a node's position is replayed when it is stale. */
const AyPosition *ay_record_position_at(const AyRecord *self, AyNode *node) {
  if (node->position->params == self->params)
    return node->position;
  g_autoptr(GPtrArray) stale = g_ptr_array_new();
  for (AyNode *at = node; at && at->position->params != self->params; at = at->parent)
    g_ptr_array_add(stale, at);
  for (guint i = stale->len; i-- > 0;) {
    AyNode *at = stale->pdata[i];
    ay_position_unref(at->position);
    at->position = at->parent ? ay_position_play(at->parent->position, at->move, NULL)
                              : ay_position_new(self->puzzle, self->params, NULL);
    g_assert(at->position);
  }
  return node->position;
}

const AyPosition *ay_record_position(const AyRecord *self) {
  return ay_record_position_at(self, self->place);
}

AyNode *ay_record_add_move(AyRecord *self, AyNode *parent, const char *move, GError **error) {
  g_autoptr(AyPosition) next = ay_position_play(ay_record_position_at(self, parent), move, error);
  if (!next)
    return NULL;
  AyNode *known = g_hash_table_lookup(self->tree->by_move, &(AyNode){.parent = parent, .move = next->move});
  if (!known && self->tree->moves >= AY_MAX_MOVES) {
    ay_refuse(error, _("A document holds at most %d moves"), AY_MAX_MOVES);
    return NULL;
  }
  return known ? known : add_node(self->tree, parent, next);
}

AyNode *ay_record_walk(const AyNode *node, const AyNode *top) {
  if (node->first_child)
    return node->first_child;
  while (node != top && !node->next_sibling)
    node = node->parent;
  return node == top ? NULL : node->next_sibling;
}

/* The move and all that follow it. A loop, since a long game would overflow the stack. */
static guint count_from(const AyNode *top) {
  guint count = 0;
  for (const AyNode *node = top; node; node = ay_record_walk(node, top))
    count++;
  return count;
}

static AyNode **link_after(AyNode *parent, AyNode *sibling) {
  return sibling ? &sibling->next_sibling : &parent->first_child;
}

/* Returns the sibling that it stood after. */
static AyNode *unlink_node(AyNode *node) {
  AyNode *parent = node->parent;
  AyNode *before = NULL;
  while (*link_after(parent, before) != node)
    before = *link_after(parent, before);
  *link_after(parent, before) = g_steal_pointer(&node->next_sibling);
  if (parent->last_child == node)
    parent->last_child = before;
  return before;
}

static void link_node(AyNode *node, AyNode *after) {
  node->next_sibling = *link_after(node->parent, after);
  *link_after(node->parent, after) = node;
  if (!node->next_sibling)
    node->parent->last_child = node;
}

AyNodeSlot ay_record_put(AyRecord *self, AyNodeSlot slot) {
  AyNode *node = slot.node;
  AyTree *tree = self->tree;
  g_assert(node->parent);
  AyNodeSlot was = {node, g_hash_table_lookup(tree->by_move, node) == node};
  if (was.is_in_tree)
    was.after = unlink_node(node);
  if (slot.is_in_tree)
    link_node(node, slot.after);

  if (slot.is_in_tree && !was.is_in_tree) {
    g_hash_table_add(tree->by_move, node);
    tree->moves += count_from(node);
  } else if (was.is_in_tree && !slot.is_in_tree) {
    g_hash_table_remove(tree->by_move, node);
    tree->moves -= count_from(node);
    if (node->parent->followed == node)
      node->parent->followed = NULL;
  }
  return was;
}

gboolean ay_record_is_main(const AyRecord *self, const AyNode *node) {
  for (; node->parent; node = node->parent)
    if (node->parent->first_child != node || node->parent == self->tree->end)
      return FALSE;
  return TRUE;
}

void ay_record_go_to(AyRecord *self, AyNode *node) {
  self->place = node;
  for (; node->parent; node = node->parent)
    node->parent->followed = node;
}

GPtrArray *ay_record_line(const AyRecord *self) {
  GPtrArray *line = g_ptr_array_new();
  int ply = ay_record_position(self)->ply;
  g_ptr_array_set_size(line, ply + 1);
  for (AyNode *node = self->place; ply >= 0; node = node->parent)
    line->pdata[ply--] = node;
  for (AyNode *node = self->place; node->first_child;) {
    node = ay_record_next(node);
    g_ptr_array_add(line, node);
  }
  return line;
}

AyNode *ay_record_next(const AyNode *node) {
  return node->followed ? node->followed : node->first_child;
}

AyNode *ay_record_main_end(const AyRecord *self) {
  AyNode *node = self->tree->root;
  while (node->first_child && node != self->tree->end)
    node = node->first_child;
  return node;
}

gboolean ay_record_is_annotated(const AyRecord *self) {
  for (const AyNode *node = self->tree->root; node; node = node->first_child)
    if (node->note || node->marks || node->lead || node->tags || node->next_sibling)
      return TRUE;
  return self->tree->tags != NULL;
}

gboolean ay_record_check_marks(const char *marks, GError **error) {
  return !marks || strlen(marks) <= AY_MAX_MARKS_BYTES ||
         ay_refuse(error, _("The marks on one position are larger than the limit of %d kB"),
                   AY_MAX_MARKS_BYTES / 1000);
}
