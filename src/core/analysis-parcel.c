#include "core/analysis-parcel.h"

#define VALUE "(iiixx)"
#define MOVE "(s" VALUE "b)"
#define STEP "(ssiibbims)"
#define FACT "(msmvmsmsi)"

GVariant *ay_route_pack(const AyPosition *from, const AyPosition *to) {
  const int shared = MIN(from->ply, to->ply);
  g_autoptr(GPtrArray) history = ay_position_history(to);
  GVariantBuilder moves;
  g_variant_builder_init(&moves, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint ply = shared + 1; ply < history->len; ply++)
    g_variant_builder_add(&moves, "s", ((const AyPosition *)history->pdata[ply])->move);
  return g_variant_new("(ias)", shared, &moves);
}

AyPosition *ay_route_unpack(GVariant *parcel, const AyPosition *from) {
  int shared = 0;
  g_autofree const char **moves = NULL;
  g_variant_get(parcel, "(i^a&s)", &shared, &moves);
  while (from->ply > shared)
    from = from->parent;
  return ay_position_play_words(from, moves, NULL);
}

static GVariant *pack_value(AyValue value) {
  return g_variant_new(VALUE, value.result, value.kind, value.plies, value.mine, value.theirs);
}

static AyValue unpack_value(GVariant *parcel) {
  AyValue value = {0};
  g_variant_get(parcel, VALUE, &value.result, &value.kind, &value.plies, &value.mine, &value.theirs);
  return value;
}

static GVariant *pack_block(gconstpointer block, gsize size) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, block, size, 1);
}

static GVariant *pack_moves(const AyAnalysis *self) {
  GVariantBuilder all;
  g_variant_builder_init(&all, G_VARIANT_TYPE("a" MOVE));
  for (guint i = 0; i < self->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(self, i);
    g_variant_builder_add(&all, "(s@" VALUE "b)", move->move, pack_value(move->value), move->best);
  }
  return g_variant_builder_end(&all);
}

static void unpack_moves(GVariant *parcel, GArray *moves) {
  for (gsize i = 0; i < g_variant_n_children(parcel); i++) {
    AyMoveValue move = {0};
    g_autoptr(GVariant) value = NULL;
    g_variant_get_child(parcel, i, "(s@" VALUE "b)", &move.move, &value, &move.best);
    move.value = unpack_value(value);
    g_array_append_val(moves, move);
  }
}

static GVariant *pack_steps(const AyAnalysis *self) {
  GVariantBuilder all;
  g_variant_builder_init(&all, G_VARIANT_TYPE("a" STEP));
  for (guint i = 0; i < self->steps->len; i++) {
    const AyReasonStep *step = ay_analysis_step(self, i);
    g_variant_builder_add(&all, STEP, step->text, step->expect, step->picture, step->subject, step->is_aside,
                          step->points_at_move, step->depth, step->line);
  }
  return g_variant_builder_end(&all);
}

static void unpack_steps(GVariant *parcel, GArray *steps) {
  for (gsize i = 0; i < g_variant_n_children(parcel); i++) {
    AyReasonStep step = {0};
    g_variant_get_child(parcel, i, STEP, &step.text, &step.expect, &step.picture, &step.subject,
                        &step.is_aside, &step.points_at_move, &step.depth, &step.line);
    g_array_append_val(steps, step);
  }
}

static GVariant *pack_facts(const AyFacts *facts) {
  GVariantBuilder all;
  g_variant_builder_init(&all, G_VARIANT_TYPE("a" FACT));
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    g_variant_builder_add(&all, FACT, fact->key, fact->value, fact->label, fact->text, fact->needs);
  }
  return g_variant_builder_end(&all);
}

static void unpack_facts(GVariant *parcel, AyFacts *facts) {
  for (gsize i = 0; i < g_variant_n_children(parcel); i++) {
    AyFact fact = {0};
    g_autofree char *key = NULL;
    g_autofree char *label = NULL;
    g_variant_get_child(parcel, i, FACT, &key, &fact.value, &label, &fact.text, &fact.needs);
    fact.key = g_intern_string(key);
    fact.label = g_intern_string(label);
    g_array_append_val(facts, fact);
  }
}

static GVariant *pack_stand(const AyStand *stand) {
  GVariantBuilder cases;
  g_variant_builder_init(&cases, G_VARIANT_TYPE("a(si)"));
  for (guint i = 0; i < stand->cases->len; i++)
    g_variant_builder_add(&cases, "(si)", ay_stand_case(stand, i)->move, ay_stand_case(stand, i)->group);
  const gsize size = stand->memory ? g_bytes_get_size(stand->memory) : 0;
  return g_variant_new("(iimsa(si)@ay)", stand->idea, stand->prover, stand->move, &cases,
                       pack_block(ay_stand_recall(stand), size));
}

static void unpack_stand(GVariant *parcel, AyStand *stand) {
  g_autoptr(GVariantIter) cases = NULL;
  g_autoptr(GVariant) memory = NULL;
  g_variant_get(parcel, "(iimsa(si)@ay)", &stand->idea, &stand->prover, &stand->move, &cases, &memory);
  const char *move = NULL;
  for (int group = 0; g_variant_iter_next(cases, "(&si)", &move, &group);)
    ay_stand_add_case(stand, move, group);
  if (g_variant_get_size(memory) > 0)
    ay_stand_remember(stand, g_variant_get_data(memory), g_variant_get_size(memory));
}

/* The parts of a parcel that are not plain. */
enum {
  PART_VALUE,
  PART_IF_PASS,
  PART_MOVES,
  PART_STEPS,
  PART_FACTS,
  PART_WHY_FACTS,
  PART_DETAIL,
  PART_STAND,
  PARTS
};

GVariant *ay_analysis_pack(const AyAnalysis *self, const AyPosition *position) {
  GVariant *const parts[PARTS] = {[PART_VALUE] = pack_value(self->value),
                                  [PART_IF_PASS] = pack_value(self->if_pass),
                                  [PART_MOVES] = pack_moves(self),
                                  [PART_STEPS] = pack_steps(self),
                                  [PART_FACTS] = pack_facts(self->facts),
                                  [PART_WHY_FACTS] = pack_facts(self->why_facts),
                                  [PART_DETAIL] = pack_block(self->detail, self->detail_size),
                                  [PART_STAND] = pack_stand(&self->stand)};
  GVariant *sequel = self->sequel ? g_variant_new("(vv)", ay_route_pack(position, self->sequel_position),
                                                  ay_analysis_pack(self->sequel, self->sequel_position))
                                  : NULL;
  return g_variant_new("(bbmsmsmsmsvmv)", self->only_best, self->can_pass, self->guess, self->remark,
                       self->why, self->pass_remark, g_variant_new_tuple(parts, PARTS), sequel);
}

static void unpack_sequel(GVariant *parcel, const AyPosition *position, AyAnalysis *self) {
  g_autoptr(GVariant) route = NULL;
  g_autoptr(GVariant) analysis = NULL;
  g_variant_get(parcel, "(vv)", &route, &analysis);
  self->sequel_position = ay_route_unpack(route, position);
  self->sequel = ay_analysis_unpack(analysis, self->sequel_position);
}

AyAnalysis *ay_analysis_unpack(GVariant *parcel, const AyPosition *position) {
  AyAnalysis *self = ay_analysis_new();
  g_autoptr(GVariant) tuple = NULL;
  g_autoptr(GVariant) sequel = NULL;
  g_variant_get(parcel, "(bbmsmsmsmsvmv)", &self->only_best, &self->can_pass, &self->guess, &self->remark,
                &self->why, &self->pass_remark, &tuple, &sequel);
  GVariant *parts[PARTS];
  for (int i = 0; i < PARTS; i++)
    parts[i] = g_variant_get_child_value(tuple, i);
  self->value = unpack_value(parts[PART_VALUE]);
  self->if_pass = unpack_value(parts[PART_IF_PASS]);
  unpack_moves(parts[PART_MOVES], self->moves);
  unpack_steps(parts[PART_STEPS], self->steps);
  unpack_facts(parts[PART_FACTS], self->facts);
  unpack_facts(parts[PART_WHY_FACTS], self->why_facts);
  const gsize size = g_variant_get_size(parts[PART_DETAIL]);
  ay_analysis_set_detail(self, g_memdup2(g_variant_get_data(parts[PART_DETAIL]), size), size);
  unpack_stand(parts[PART_STAND], &self->stand);
  for (int i = 0; i < PARTS; i++)
    g_variant_unref(parts[i]);
  if (sequel)
    unpack_sequel(sequel, position, self);
  return self;
}
