#include "cli/output.h"
#include "core/wording.h"

#include <stdio.h>

enum {
  MOVE_COLUMN = 8,
  FACT_COLUMN = 26
};

JsonObject *ay_json_value(const AyPosition *position, AyValue value) {
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "result", ay_result_id(value.result));
  if (value.kind == AY_VALUE_DISTANCE || ay_position_is_over(position, NULL))
    json_object_set_int_member(object, "plies", value.plies);
  if (value.kind == AY_VALUE_SHARES) {
    const AyValue of_first = ay_position_to_move(position) == AY_SIDE_FIRST ? value : ay_value_flip(value);
    json_object_set_int_member(object, "first", of_first.mine);
    json_object_set_int_member(object, "second", of_first.theirs);
  }
  return object;
}

void ay_json_add_facts(JsonObject *object, const AyFacts *facts) {
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    if (fact->key)
      json_object_set_member(object, fact->key, json_gvariant_serialize(fact->value));
  }
}

static void add_game(JsonObject *object, const AyPosition *position, const AyAnalysis *analysis) {
  json_object_set_string_member(object, "to_move", ay_side_id(ay_position_to_move(position)));
  json_object_set_boolean_member(object, "over", ay_position_is_over(position, NULL));
  json_object_set_object_member(object, "value", ay_json_value(position, analysis->value));
  ay_json_add_facts(object, analysis->facts);
  if (analysis->can_pass) {
    json_object_set_object_member(object, "if_pass", ay_json_value(position, analysis->if_pass));
    json_object_set_boolean_member(object, "zugzwang", ay_analysis_is_zugzwang(analysis));
  }
  JsonArray *moves = json_array_new();
  for (guint i = 0; i < analysis->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    JsonObject *entry = json_object_new();
    json_object_set_string_member(entry, "move", move->move);
    json_object_set_object_member(entry, "value", ay_json_value(position, move->value));
    json_object_set_boolean_member(entry, "best", move->best);
    json_array_add_object_element(moves, entry);
  }
  json_object_set_array_member(object, "moves", moves);
  if (analysis->only_best)
    json_object_set_boolean_member(object, "moves_complete", FALSE);
}

static JsonObject *reason_json(const AyAnalysis *analysis) {
  JsonObject *object = json_object_new();
  JsonArray *steps = json_array_new();
  for (guint i = 0; i < analysis->steps->len; i++) {
    JsonObject *step = json_object_new();
    json_object_set_string_member(step, "text", g_array_index(analysis->steps, AyReasonStep, i).text);
    json_object_set_string_member(step, "expect", g_array_index(analysis->steps, AyReasonStep, i).expect);
    const char *line = ay_analysis_step(analysis, i)->line;
    if (line) {
      g_auto(GStrv) moves = g_strsplit(line, " ", -1);
      g_autoptr(GVariant) list = g_variant_ref_sink(g_variant_new_strv((const char *const *)moves, -1));
      json_object_set_member(step, "line", json_gvariant_serialize(list));
    }
    json_array_add_object_element(steps, step);
  }
  json_object_set_array_member(object, "steps", steps);
  ay_json_add_facts(object, analysis->why_facts);
  return object;
}

static void print_json(const AyPosition *position, const AyAnalysis *analysis, gboolean with_reason) {
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "puzzle", position->puzzle->id);
  if (position->puzzle->game) {
    add_game(object, position, analysis);
  } else {
    JsonObject *figures = json_object_new();
    ay_json_add_facts(figures, analysis->facts);
    json_object_set_object_member(object, "figures", figures);
  }
  if (with_reason)
    json_object_set_object_member(object, "why", reason_json(analysis));
  ay_output_json(object);
}

static void print_verdict(const AyPosition *position, const AyAnalysis *analysis) {
  if (ay_position_is_over(position, NULL)) {
    g_autofree char *ending = ay_wording_ending(position);
    puts(ending);
    return;
  }
  g_autofree char *verdict = ay_wording_verdict(position, analysis->value);
  printf(_("%s to move. With best play: %s.\n"),
         ay_position_side(position, ay_position_to_move(position)).name, verdict);
  if (analysis->remark)
    puts(analysis->remark);
  if (analysis->why)
    puts(analysis->why);
  if (ay_analysis_is_zugzwang(analysis)) {
    g_autofree char *pass = ay_wording_pass(position, analysis);
    puts(pass);
  }
}

static void print_for_people(const AyPosition *position, const AyAnalysis *analysis) {
  if (position->puzzle->game)
    print_verdict(position, analysis);
  else if (analysis->why)
    puts(analysis->why);
  for (guint i = 0; i < analysis->facts->len; i++) {
    const AyFact *fact = &g_array_index(analysis->facts, AyFact, i);
    if (fact->label)
      ay_output_row(fact->label, FACT_COLUMN, fact->text);
  }
  for (guint i = 0; i < analysis->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    g_autofree char *verdict = ay_wording_verdict(position, move->value);
    g_autofree char *text = move->best ? g_strdup_printf(_("%s (best)"), verdict) : g_strdup(verdict);
    ay_output_row(move->move, MOVE_COLUMN, text);
  }
}

static gboolean solve(const AyRequest *request, const AyPosition *position, GError **error) {
  const AyJob job = ay_request_job(request);
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(
      position, AY_SHOW_ANSWERS | AY_SHOW_PASS | (request->why ? AY_SHOW_WHY : 0), &job, error);
  ay_request_end_progress();
  if (analysis && (request->json || request->batch))
    print_json(position, analysis, request->why);
  else if (analysis)
    print_for_people(position, analysis);
  return analysis != NULL;
}

gboolean ay_command_solve(const AyRequest *request, GError **error) {
  return ay_request_each_position(request, solve, error);
}
