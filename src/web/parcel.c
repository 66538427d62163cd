/* A struct travels as its own bytes, so a new plain member needs nothing here. Each pointer in it is sent by
 * what it points to, and is set anew on arrival. */
#include "web/parcel.h"

#include "core/analysis-parcel.h"
#include "core/link.h"
#include "puzzles/registry.h"

/* If one of these fails, a struct has a new member. Pack it below if it is a pointer or an outcome's. */
G_STATIC_ASSERT(sizeof(gpointer) != 4 || sizeof(AyOrder) == 48);
G_STATIC_ASSERT(sizeof(gpointer) != 4 || sizeof(AyExercise) == 72);
G_STATIC_ASSERT(sizeof(gpointer) != 4 || sizeof(AyOutcome) == 104);

GBytes *ay_parcel_wrap(GVariant *packed) {
  g_autoptr(GVariant) boxed = g_variant_ref_sink(g_variant_new_variant(packed));
  return g_variant_get_data_as_bytes(boxed);
}

GVariant *ay_parcel_unwrap(gconstpointer parcel, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(parcel, size);
  g_autoptr(GVariant) boxed =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARIANT, bytes, TRUE));
  return g_variant_get_variant(boxed);
}

static GVariant *pack_bytes(gconstpointer data, gsize size) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, data, size, 1);
}

static const AyPosition *argued_position(const AyOrder *order) {
  return order->kind == AY_ORDER_ARGUE ? order->position->parent : order->position;
}

/* Of a step, the judge needs no more than this. Advice is for authors, and is never ordered here. */
GVariant *ay_order_pack(const AyOrder *order) {
  g_autofree char *link = order->position ? ay_link_format(order->position) : NULL;
  const AyLessonStep *step = order->step ? order->step : &(const AyLessonStep){0};
  return g_variant_new("(@aymsmsimsmsmv)", pack_bytes(order, sizeof *order), link,
                       order->puzzle ? order->puzzle->id : NULL, step->ask, step->link, step->goal,
                       order->argued ? ay_analysis_pack(order->argued, argued_position(order)) : NULL);
}

AyOrder *ay_order_unpack(GVariant *packed) {
  g_autoptr(GVariant) bytes = NULL, analysis = NULL;
  const char *link = NULL, *puzzle = NULL;
  AyLessonStep step = {0};
  g_variant_get(packed, "(@aym&sm&sim&sm&smv)", &bytes, &link, &puzzle, &step.ask, &step.link, &step.goal,
                &analysis);
  AyOrder order;
  memcpy(&order, g_variant_get_data(bytes), sizeof order);
  g_autoptr(AyPosition) position = link ? ay_link_parse(link, ay_registry_find, NULL) : NULL;
  order.position = position;
  order.puzzle = puzzle ? ay_registry_find(puzzle, NULL) : NULL;
  order.step = step.link ? &step : NULL;
  g_autoptr(AyAnalysis) argued = analysis ? ay_analysis_unpack(analysis, argued_position(&order)) : NULL;
  order.argued = argued;
  return ay_order_copy(&order);
}

static GVariant *pack_exercise(const AyExercise *self) {
  G_STATIC_ASSERT(AY_EXERCISE_CHOICES == 3);
  return g_variant_new("(@aymsmsmsmsmsmsmsmsmsmsms)", pack_bytes(self, sizeof *self), self->query,
                       self->question, self->answer, self->reason, self->explained, self->answered,
                       self->clue, self->unit, self->choices[0], self->choices[1], self->choices[2]);
}

static void unpack_exercise(GVariant *packed, AyExercise *self) {
  g_autoptr(GVariant) bytes = g_variant_get_child_value(packed, 0);
  memcpy(self, g_variant_get_data(bytes), sizeof *self);
  g_variant_get(packed, "(@aymsmsmsmsmsmsmsm&sm&sm&sm&s)", NULL, &self->query, &self->question, &self->answer,
                &self->reason, &self->explained, &self->answered, &self->clue, &self->unit, &self->choices[0],
                &self->choices[1], &self->choices[2]);
  self->unit = g_intern_string(self->unit);
  for (int i = 0; i < AY_EXERCISE_CHOICES; i++)
    self->choices[i] = g_intern_string(self->choices[i]);
}

GVariant *ay_outcome_pack(const AyOutcome *outcome, const AyOrder *order) {
  const GError *error = outcome->error;
  const AyJudgement *judgement = outcome->judgement ? outcome->judgement : &(const AyJudgement){0};
  return g_variant_new("(imsmvmsmsibimsmsvmv)", error ? error->code : 0, error ? error->message : NULL,
                       outcome->analysis ? ay_analysis_pack(outcome->analysis, order->position) : NULL,
                       outcome->move, outcome->remark, outcome->ply, outcome->judgement != NULL,
                       judgement->mark, judgement->text, judgement->refutation,
                       pack_exercise(&outcome->exercise), outcome->map ? ay_proof_pack(outcome->map) : NULL);
}

AyOutcome *ay_outcome_unpack(GVariant *packed, const AyOrder *order) {
  AyOutcome *outcome = g_new0(AyOutcome, 1);
  AyJudgement judgement = {0};
  g_autoptr(GVariant) analysis = NULL, exercise = NULL, map = NULL;
  const char *message = NULL;
  int code = 0;
  gboolean is_judged = FALSE;
  g_variant_get(packed, "(im&smvmsmsibimsmsvmv)", &code, &message, &analysis, &outcome->move,
                &outcome->remark, &outcome->ply, &is_judged, &judgement.mark, &judgement.text,
                &judgement.refutation, &exercise, &map);
  outcome->map = map ? ay_proof_unpack(map, order->position) : NULL;
  outcome->error = message ? g_error_new_literal(AY_ERROR, code, message) : NULL;
  outcome->analysis = analysis ? ay_analysis_unpack(analysis, order->position) : NULL;
  outcome->judgement = is_judged ? g_memdup2(&judgement, sizeof judgement) : NULL;
  unpack_exercise(exercise, &outcome->exercise);
  return outcome;
}
