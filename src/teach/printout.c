#include "teach/printout.h"

#include "core/link.h"
#include "teach/practice.h"

/* A builder keeps its members in order, which a GVariantDict does not. */
#define OBJECT G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_VARDICT)
#define LIST G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("aa{sv}"))

static void add(GVariantBuilder *object, const char *key, GVariant *value) {
  g_variant_builder_add(object, "{sv}", key, value);
}

static void add_text(GVariantBuilder *object, const char *key, const char *text) {
  add(object, key, g_variant_new("ms", text));
}

static void add_flag(GVariantBuilder *object, const char *key, gboolean flag) {
  add(object, key, g_variant_new_boolean(flag));
}

AyShow ay_printout_wants(gboolean with_reason) {
  return AY_SHOW_ANSWERS | AY_SHOW_PASS | (with_reason ? AY_SHOW_WHY : 0);
}

GVariant *ay_printout_value(const AyPosition *position, AyValue value) {
  GVariantBuilder object = OBJECT;
  add_text(&object, "result", ay_result_id(value.result));
  if (value.kind == AY_VALUE_DISTANCE || ay_position_is_over(position, NULL))
    add(&object, "plies", g_variant_new_int32(value.plies));
  if (value.kind == AY_VALUE_SHARES) {
    const AyValue of_first = ay_position_to_move(position) == AY_SIDE_FIRST ? value : ay_value_flip(value);
    add(&object, "first", g_variant_new_int64(of_first.mine));
    add(&object, "second", g_variant_new_int64(of_first.theirs));
  }
  return g_variant_builder_end(&object);
}

static void add_facts(GVariantBuilder *object, const AyFacts *facts) {
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    if (fact->key)
      add(object, fact->key, fact->value);
  }
}

static GVariant *list_moves(const AyPosition *position, const AyAnalysis *analysis) {
  GVariantBuilder moves = LIST;
  for (guint i = 0; i < analysis->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    GVariantBuilder entry = OBJECT;
    add_text(&entry, "move", move->move);
    add(&entry, "value", ay_printout_value(position, move->value));
    add_flag(&entry, "best", move->best);
    g_variant_builder_add_value(&moves, g_variant_builder_end(&entry));
  }
  return g_variant_builder_end(&moves);
}

static void add_game(GVariantBuilder *object, const AyPosition *position, const AyAnalysis *analysis) {
  add_text(object, "to_move", ay_side_id(ay_position_to_move(position)));
  add_flag(object, "over", ay_position_is_over(position, NULL));
  add(object, "value", ay_printout_value(position, analysis->value));
  add_facts(object, analysis->facts);
  if (analysis->can_pass) {
    add(object, "if_pass", ay_printout_value(position, analysis->if_pass));
    add_flag(object, "zugzwang", ay_analysis_is_zugzwang(analysis));
  }
  add(object, "moves", list_moves(position, analysis));
  if (analysis->only_best)
    add_flag(object, "moves_complete", FALSE);
}

static GVariant *describe_reason(const AyAnalysis *analysis) {
  GVariantBuilder object = OBJECT, steps = LIST;
  for (guint i = 0; i < analysis->steps->len; i++) {
    const AyReasonStep *step = ay_analysis_step(analysis, i);
    GVariantBuilder entry = OBJECT;
    add_text(&entry, "text", step->text);
    add_text(&entry, "expect", step->expect);
    g_auto(GStrv) line = step->line ? g_strsplit(step->line, " ", -1) : NULL;
    if (line)
      add(&entry, "line", g_variant_new_strv((const char *const *)line, -1));
    g_variant_builder_add_value(&steps, g_variant_builder_end(&entry));
  }
  add(&object, "steps", g_variant_builder_end(&steps));
  add_facts(&object, analysis->why_facts);
  return g_variant_builder_end(&object);
}

GVariant *ay_printout_solution(const AyPosition *position, const AyAnalysis *analysis, gboolean with_reason) {
  GVariantBuilder object = OBJECT;
  add_text(&object, "puzzle", position->puzzle->id);
  if (position->puzzle->game) {
    add_game(&object, position, analysis);
  } else {
    GVariantBuilder figures = OBJECT;
    add_facts(&figures, analysis->facts);
    add(&object, "figures", g_variant_builder_end(&figures));
  }
  if (with_reason)
    add(&object, "why", describe_reason(analysis));
  return g_variant_builder_end(&object);
}

GVariant *ay_printout_exercises(const AyWorksheet *sheet) {
  GVariantBuilder object = OBJECT, exercises = LIST;
  for (int i = 0; i < sheet->options.count; i++) {
    const AyExercise *words = &sheet->exercises[i].words;
    g_autofree char *link = ay_link_format(sheet->exercises[i].position);
    GVariantBuilder entry = OBJECT;
    add_text(&entry, "link", link);
    add_text(&entry, "grade", ay_grade_id(words->grade));
    add_text(&entry, "question", words->question);
    add_text(&entry, "answer", words->answer);
    add_text(&entry, "reason", words->reason);
    g_variant_builder_add_value(&exercises, g_variant_builder_end(&entry));
  }
  add(&object, "exercises", g_variant_builder_end(&exercises));
  return g_variant_builder_end(&object);
}

GVariant *ay_printout_error(const GError *error) {
  GVariantBuilder object = OBJECT;
  add_text(&object, "error", error->message);
  return g_variant_builder_end(&object);
}
