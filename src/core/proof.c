#include "core/proof.h"

#include "core/analysis-parcel.h"
#include "core/link.h"
#include "core/plan.h"
#include "core/proving.h"

enum {
  MOST_OPENED_NODES = 24,
  SHORT_NODES = 24,
  SHORT_WAYS = 12,
  MOST_LINK_BYTES = 16 << 20 /* of all nodes together, which bounds the proof of a huge pizza */
};

typedef struct {
  AyProof *proof;
  AyProofWork work;
  GHashTable *indices; /* by form */
} Builder;

static void clear_branch(gpointer data) {
  g_free(((AyProofBranch *)data)->move);
  g_free(((AyProofBranch *)data)->reply);
}

static void clear_node(gpointer data) {
  AyProofNode *node = data;
  ay_position_unref(node->position);
  ay_analysis_unref(node->analysis);
  g_array_unref(node->branches);
}

static AyProof *new_proof(void) {
  AyProof *self = g_atomic_rc_box_new0(AyProof);
  self->nodes = g_array_new(FALSE, FALSE, sizeof(AyProofNode));
  g_array_set_clear_func(self->nodes, clear_node);
  return self;
}

AyProof *ay_proof_ref(const AyProof *self) {
  return g_atomic_rc_box_acquire((AyProof *)self);
}

static void clear_proof(gpointer data) {
  g_array_unref(((AyProof *)data)->nodes);
}

void ay_proof_unref(AyProof *self) {
  if (self)
    g_atomic_rc_box_release_full(self, clear_proof);
}

static AyProofNode *add_node(AyProof *self, const AyPosition *position, const AyAnalysis *analysis,
                             int parent) {
  const AyProofNode node = {ay_position_ref(position), ay_analysis_ref(analysis),
                            g_array_new(FALSE, FALSE, sizeof(AyProofBranch)), parent};
  g_array_set_clear_func(node.branches, clear_branch);
  g_array_append_val(self->nodes, node);
  return &g_array_index(self->nodes, AyProofNode, self->nodes->len - 1);
}

static char *form_of(const AyPosition *position) {
  const AyProver *prover = position->puzzle->game->prover;
  return prover->form ? prover->form(position) : ay_position_move_list(position);
}

int ay_proof_locate(const AyProof *self, const AyPosition *position) {
  g_autofree char *wanted = form_of(position);
  for (guint i = 0; i < self->nodes->len; i++) {
    g_autofree char *form = form_of(ay_proof_node(self, i)->position);
    if (g_str_equal(form, wanted))
      return (int)i;
  }
  return AY_PROOF_NO_NODE;
}

/* The node of a position on the doubter's turn, which is added if it is new. */
static int reach(Builder *self, const AyPosition *position, const AyStand *before, int parent) {
  if (ay_position_is_over(position, NULL))
    return AY_PROOF_NO_NODE;
  g_autofree char *form = form_of(position);
  gpointer index = NULL;
  if (g_hash_table_lookup_extended(self->indices, form, NULL, &index))
    return GPOINTER_TO_INT(index);
  g_autoptr(AyAnalysis) analysis = ay_proof_settle(position, before->prover, before, &self->work);
  ay_proof_tell(position, AY_TELL_NEW, &self->work, analysis);
  add_node(self->proof, position, analysis, parent);
  g_hash_table_insert(self->indices, g_steal_pointer(&form), GINT_TO_POINTER(self->proof->nodes->len - 1));
  return (int)self->proof->nodes->len - 1;
}

/* Returns FALSE if the prover has no answer, since the job has stopped. */
static gboolean add_branch(Builder *self, int index, const char *move) {
  const AyProofNode node = *ay_proof_node(self->proof, index);
  const AyStand *stand = &node.analysis->stand;
  g_autoptr(AyPosition) position = ay_position_play(node.position, move, NULL);
  g_autoptr(AyAnalysis) answer = NULL;
  if (!stand->move && !ay_position_is_over(position, NULL)) {
    answer = ay_proof_settle(position, stand->prover, stand, &self->work);
    if (!answer->stand.move)
      return FALSE;
    g_autoptr(AyPosition) doubted = position;
    stand = &answer->stand;
    position = ay_position_play(doubted, stand->move, NULL);
  }
  const AyProofBranch branch = {g_strdup(move), answer ? g_strdup(stand->move) : NULL,
                                reach(self, position, stand, index)};
  g_array_append_val(node.branches, branch);
  return TRUE;
}

/* Adds a branch for each case, or with `leaders_only` for each group. Returns FALSE if they do not fit. */
static gboolean open_node(Builder *self, int index, gboolean leaders_only, guint most_nodes) {
  const AyStand *stand = &ay_proof_node(self->proof, index)->analysis->stand;
  const guint count = leaders_only ? (guint)ay_stand_count_groups(stand) : stand->cases->len;
  if (self->proof->nodes->len + MAX(count, 1) > most_nodes)
    return FALSE;
  if (stand->move)
    return add_branch(self, index, stand->move);
  for (guint i = 0; i < stand->cases->len; i++) {
    const gboolean is_wanted = !leaders_only || ay_stand_leads_group(stand, i);
    if (is_wanted &&
        (ay_job_stopped(self->work.job) || !add_branch(self, index, ay_stand_case(stand, i)->move)))
      return FALSE;
  }
  return TRUE;
}

static Builder start_building(const AyJob *job) {
  return (Builder){new_proof(), {job}, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void open_cases(Builder *self, gboolean leaders_only, guint most_nodes) {
  for (guint i = 0; i < self->proof->nodes->len; i++) {
    if (ay_proof_node(self->proof, i)->analysis->stand.idea != AY_IDEA_CASES)
      continue;
    const gboolean fits = open_node(self, (int)i, leaders_only, most_nodes);
    g_array_index(self->proof->nodes, AyProofNode, i).is_cut_off = !fits;
  }
}

static AyProof *finish_building(Builder *self) {
  ay_proof_work_clear(&self->work);
  g_hash_table_unref(self->indices);
  return self->proof;
}

AyProof *ay_proof_find(const AyPosition *position, AySide prover, guint most_nodes, const AyJob *job) {
  Builder builder = start_building(job);
  g_autofree char *link = ay_link_format(position);
  g_autoptr(AyAnalysis) analysis = ay_proof_settle(position, prover, NULL, &builder.work);
  ay_proof_tell(position, AY_TELL_NEW, &builder.work, analysis);
  add_node(builder.proof, position, analysis, AY_PROOF_NO_NODE);
  open_cases(&builder, FALSE, MIN(most_nodes, MOST_LINK_BYTES / strlen(link)));
  return finish_building(&builder);
}

AyProof *ay_proof_map(const AyPosition *position, const AyAnalysis *analysis, const AyJob *job) {
  Builder builder = start_building(job);
  add_node(builder.proof, position, analysis, AY_PROOF_NO_NODE);
  open_cases(&builder, TRUE, AY_MAP_MAX_NODES);
  const gboolean is_small = builder.proof->nodes->len < MOST_OPENED_NODES / 2;
  for (guint i = 0; is_small && i < builder.proof->nodes->len; i++) {
    const AyIdea idea = ay_proof_node(builder.proof, i)->analysis->stand.idea;
    if (idea != AY_IDEA_CASES && idea != AY_IDEA_NONE &&
        !open_node(&builder, (int)i, TRUE, MOST_OPENED_NODES))
      break;
  }
  return finish_building(&builder);
}

AyIdea ay_proof_node_idea(const AyProofNode *node) {
  const AyIdea idea = node->analysis->stand.idea;
  if (ay_position_is_over(node->position, NULL))
    return AY_IDEA_OVER;
  return node->is_cut_off || idea == AY_IDEA_NONE ? AY_IDEA_SEARCH : idea;
}

gboolean ay_proof_is_complete(const AyProof *self) {
  for (guint i = 0; i < self->nodes->len; i++)
    if (ay_proof_node_idea(ay_proof_node(self, i)) == AY_IDEA_SEARCH)
      return FALSE;
  return TRUE;
}

gboolean ay_proof_is_short(const AyPosition *position, const AyAnalysis *analysis, const AyJob *job) {
  if (!position->puzzle->game->prover || ay_position_is_over(position, NULL))
    return TRUE;
  g_autoptr(AyProof) proof = ay_proof_find(position, analysis->stand.prover, SHORT_NODES, job);
  int ways = 0;
  for (guint i = 0; i < proof->nodes->len; i++) {
    const AyStand *stand = &ay_proof_node(proof, i)->analysis->stand;
    ways += stand->idea == AY_IDEA_PLAN ? ay_plan_count_ways(ay_stand_recall(stand)) : 0;
  }
  return ay_proof_is_complete(proof) && ways <= SHORT_WAYS;
}

#define BRANCH "(smsi)"
#define NODE "(vviba" BRANCH ")"

GVariant *ay_proof_pack(const AyProof *self) {
  GVariantBuilder nodes;
  g_variant_builder_init(&nodes, G_VARIANT_TYPE("a" NODE));
  for (guint i = 0; i < self->nodes->len; i++) {
    const AyProofNode *node = ay_proof_node(self, i);
    GVariantBuilder branches;
    g_variant_builder_init(&branches, G_VARIANT_TYPE("a" BRANCH));
    for (guint k = 0; k < node->branches->len; k++) {
      const AyProofBranch *branch = ay_proof_branch(node, k);
      g_variant_builder_add(&branches, BRANCH, branch->move, branch->reply, branch->next);
    }
    g_variant_builder_add(
        &nodes, NODE, ay_route_pack(ay_proof_node(self, MAX(node->parent, 0))->position, node->position),
        ay_analysis_pack(node->analysis, node->position), node->parent, node->is_cut_off, &branches);
  }
  return g_variant_builder_end(&nodes);
}

AyProof *ay_proof_unpack(GVariant *parcel, const AyPosition *position) {
  AyProof *self = new_proof();
  for (gsize i = 0; i < g_variant_n_children(parcel); i++) {
    g_autoptr(GVariant) route = NULL;
    g_autoptr(GVariant) packed = NULL;
    g_autoptr(GVariantIter) branches = NULL;
    int parent = 0;
    gboolean is_cut_off = FALSE;
    g_variant_get_child(parcel, i, NODE, &route, &packed, &parent, &is_cut_off, &branches);
    g_autoptr(AyPosition) reached =
        ay_route_unpack(route, i ? ay_proof_node(self, parent)->position : position);
    g_autoptr(AyAnalysis) analysis = ay_analysis_unpack(packed, reached);
    AyProofNode *node = add_node(self, reached, analysis, parent);
    node->is_cut_off = is_cut_off;
    for (AyProofBranch branch;
         g_variant_iter_next(branches, BRANCH, &branch.move, &branch.reply, &branch.next);)
      g_array_append_val(node->branches, branch);
  }
  return self;
}
