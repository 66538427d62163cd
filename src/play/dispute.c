#include "play/dispute.h"

#include "core/arguing.h"
#include "draw/proof-map.h"

struct AyDispute {
  AyMachine machine;
  AyMatch *match;
  GArray *trail; /* of AyDisputeCase; the first is the root */
  guint serial;
  GHashTable *seen; /* moves, each after the key of its position */
  AyTask *task;

  AyProof *map;
  AyDisputeCase map_case; /* it has a reason while the map is open */
  AyPosition *lit;
};

static void clear_case(gpointer data) {
  AyDisputeCase *self = data;
  g_clear_pointer(&self->position, ay_position_unref);
  g_clear_pointer(&self->reason, ay_analysis_unref);
}

static AyDisputeCase make_case(const AyPosition *position, const AyAnalysis *reason) {
  return (AyDisputeCase){ay_position_ref(position), reason ? ay_analysis_ref(reason) : NULL};
}

static AyDisputeCase *case_at(const AyDispute *self, guint index) {
  return &g_array_index(self->trail, AyDisputeCase, index);
}

const AyDisputeCase *ay_dispute_get_case(const AyDispute *self) {
  return self->map_case.reason ? &self->map_case : case_at(self, self->trail->len - 1);
}

guint ay_dispute_get_serial(const AyDispute *self) {
  return self->serial;
}

void ay_dispute_note_step(AyDispute *self, guint step) {
  if (!self->map_case.reason)
    case_at(self, self->trail->len - 1)->step = step;
}

static void move_on(AyDispute *self) {
  ay_match_drop(self->match, &self->task);
  self->serial++;
  ay_machine_announce(self, AY_DISPUTE_MOVED);
}

void ay_dispute_set_root(AyDispute *self, const AyPosition *position, const AyAnalysis *reason) {
  AyDisputeCase *root = case_at(self, 0);
  if (position == root->position && reason == root->reason)
    return;
  const gboolean is_same = reason && root->reason && position->key == root->position->key;
  AyDisputeCase next = make_case(position, reason);
  next.step = root->step;
  clear_case(root);
  *root = next;
  if (is_same)
    return;
  ay_match_drop(self->match, &self->task);
  g_array_set_size(self->trail, 1);
  g_hash_table_remove_all(self->seen);
  g_clear_pointer(&self->map, ay_proof_unref);
  clear_case(&self->map_case);
}

static char *name_case(const AyPosition *position, const char *move) {
  return g_strdup_printf("%" G_GUINT64_FORMAT " %s", position->key, move);
}

gboolean ay_dispute_has_seen(const AyDispute *self, const AyPosition *position, const char *move) {
  g_autofree char *name = name_case(position, move);
  return g_hash_table_contains(self->seen, name);
}

static void push_case(AyDispute *self, const AyPosition *position, const AyAnalysis *reason) {
  const AyDisputeCase added = make_case(position, reason);
  g_array_append_val(self->trail, added);
}

static void answered(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyDispute *self = owner;
  if (outcome->error) {
    outcome->analysis = ay_analysis_new();
    ay_analysis_say(outcome->analysis, g_strdup(outcome->error->message));
  }
  g_hash_table_add(self->seen, name_case(order->position->parent, order->position->move));
  push_case(self, order->position, outcome->analysis);
  case_at(self, self->trail->len - 1)->begins_proof =
      !ay_keeps_to_proof(order->position, &order->argued->stand);
  move_on(self);
}

static void run(AyDispute *self, const AyOrder *order,
                void (*finished)(gpointer, const AyOrder *, AyOutcome *)) {
  ay_match_run(self->match, &self->task, order, (AyTaskClient){finished, .owner = self});
  ay_match_resume(self->match);
}

gboolean ay_dispute_try(AyDispute *self, AyShown shown, const char *move, GError **error) {
  g_autoptr(AyPosition) position = ay_position_play(shown.position, move, error);
  if (position)
    run(self, &(AyOrder){AY_ORDER_ARGUE, position, .argued = shown.analysis}, answered);
  return position != NULL;
}

gboolean ay_dispute_can_go_back(const AyDispute *self) {
  return self->map_case.reason || self->trail->len > 1;
}

void ay_dispute_go_back(AyDispute *self) {
  g_return_if_fail(ay_dispute_can_go_back(self));
  if (self->map_case.reason)
    clear_case(&self->map_case);
  else
    g_array_set_size(self->trail, self->trail->len - 1);
  move_on(self);
}

void ay_dispute_restart(AyDispute *self) {
  clear_case(&self->map_case);
  g_array_set_size(self->trail, 1);
  move_on(self);
}

static void show_map(AyDispute *self) {
  g_autoptr(AyAnalysis) caption = ay_analysis_new();
  ay_analysis_say(caption, ay_proof_map_describe(self->map));
  clear_case(&self->map_case);
  self->map_case = make_case(self->lit, caption);
  move_on(self);
}

static void mapped(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyDispute *self = owner;
  g_clear_pointer(&self->map, ay_proof_unref);
  self->map = g_steal_pointer(&outcome->map);
  show_map(self);
}

/* Where the proof that is being argued about begins: at the root, unless a move has left that proof since. */
static AyShown find_beginning(const AyDispute *self, AyShown shown) {
  guint first = self->trail->len - 1;
  while (first > 0 && !case_at(self, first)->begins_proof)
    first--;
  for (guint i = first; i < self->trail->len; i++) {
    AyShown each = {case_at(self, i)->position, case_at(self, i)->reason};
    while (each.analysis->stand.idea == AY_IDEA_NONE && each.analysis->sequel)
      each = (AyShown){each.analysis->sequel_position, each.analysis->sequel};
    if (each.analysis->stand.idea != AY_IDEA_NONE &&
        each.analysis->stand.prover == shown.analysis->stand.prover)
      return each;
  }
  return shown;
}

void ay_dispute_open_map(AyDispute *self, AyShown shown) {
  ay_position_unref(self->lit);
  self->lit = ay_position_ref(shown.position);
  /* A map that could not hold everything unfolds from a case that lies at its rim, or beyond. */
  const int node = self->map ? ay_proof_locate(self->map, shown.position) : AY_PROOF_NO_NODE;
  const gboolean is_beyond =
      self->map && !ay_proof_is_complete(self->map) &&
      (node == AY_PROOF_NO_NODE || (node > 0 && ay_proof_node(self->map, node)->is_cut_off));
  const AyShown start = is_beyond ? shown : find_beginning(self, shown);
  if (self->map && ay_proof_node(self->map, 0)->position->key == start.position->key)
    show_map(self);
  else
    run(self, &(AyOrder){AY_ORDER_MAP, start.position, .argued = start.analysis}, mapped);
}

const AyProof *ay_dispute_get_map(const AyDispute *self) {
  return self->map_case.reason ? self->map : NULL;
}

int ay_dispute_get_lit_node(const AyDispute *self) {
  g_return_val_if_fail(self->map, 0);
  const int first_ply = ay_proof_node(self->map, 0)->position->ply;
  for (const AyPosition *at = self->lit; at && at->ply > first_ply; at = at->parent)
    if (ay_proof_locate(self->map, at) != AY_PROOF_NO_NODE)
      return ay_proof_locate(self->map, at);
  return 0;
}

static void push_path(AyDispute *self, int index) {
  const AyProofNode *node = ay_proof_node(self->map, index);
  if (index == 0) {
    if (node->position->key != case_at(self, 0)->position->key)
      push_case(self, node->position, node->analysis);
    case_at(self, self->trail->len - 1)->begins_proof = TRUE;
    return;
  }
  push_path(self, node->parent);
  const AyProofNode *parent = ay_proof_node(self->map, node->parent);
  for (guint i = 0; i < parent->branches->len; i++)
    if (ay_proof_branch(parent, i)->next == index)
      g_hash_table_add(self->seen, name_case(parent->position, ay_proof_branch(parent, i)->move));
  push_case(self, node->position, node->analysis);
}

void ay_dispute_go_to_node(AyDispute *self, int node) {
  g_return_if_fail(ay_dispute_get_map(self) && node >= 0 && node < (int)self->map->nodes->len);
  clear_case(&self->map_case);
  g_array_set_size(self->trail, 1);
  case_at(self, 0)->step = 0;
  push_path(self, node);
  move_on(self);
}

static void clear_dispute(gpointer data) {
  AyDispute *self = data;
  ay_match_drop(self->match, &self->task);
  ay_machine_unref(self->match);
  g_array_unref(self->trail);
  g_hash_table_unref(self->seen);
  ay_proof_unref(self->map);
  clear_case(&self->map_case);
  ay_position_unref(self->lit);
}

AyDispute *ay_dispute_new(AyMatch *match) {
  AyDispute *self = ay_machine_new(sizeof *self, clear_dispute);
  self->match = ay_machine_ref(match);
  self->trail = g_array_new(FALSE, FALSE, sizeof(AyDisputeCase));
  g_array_set_clear_func(self->trail, clear_case);
  self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  push_case(self, ay_match_get_position(match), NULL);
  return self;
}
