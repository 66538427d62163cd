#include "core/analysis.h"

#include "core/position.h"

static void clear_move(gpointer data) {
  g_free(((AyMoveValue *)data)->move);
}

static void clear_step(gpointer data) {
  g_free(((AyReasonStep *)data)->text);
  g_free(((AyReasonStep *)data)->expect);
  g_free(((AyReasonStep *)data)->line);
}

AyAnalysis *ay_analysis_new(void) {
  AyAnalysis *self = g_atomic_rc_box_new0(AyAnalysis);
  self->moves = g_array_new(FALSE, FALSE, sizeof(AyMoveValue));
  g_array_set_clear_func(self->moves, clear_move);
  self->steps = g_array_new(FALSE, FALSE, sizeof(AyReasonStep));
  g_array_set_clear_func(self->steps, clear_step);
  self->facts = ay_facts_new();
  self->why_facts = ay_facts_new();
  ay_stand_init(&self->stand);
  return self;
}

AyAnalysis *ay_analysis_ref(const AyAnalysis *self) {
  return g_atomic_rc_box_acquire((AyAnalysis *)self);
}

static void clear_analysis(gpointer data) {
  AyAnalysis *self = data;
  g_array_unref(self->moves);
  g_array_unref(self->facts);
  g_array_unref(self->why_facts);
  g_free(self->pass_remark);
  g_free(self->guess);
  g_free(self->remark);
  g_array_unref(self->steps);
  g_free(self->why);
  g_free(self->detail);
  ay_stand_clear(&self->stand);
  ay_position_unref(self->sequel_position);
  ay_analysis_unref(self->sequel);
}

void ay_analysis_unref(AyAnalysis *self) {
  if (self)
    g_atomic_rc_box_release_full(self, clear_analysis);
}

void ay_analysis_add_move(AyAnalysis *self, const char *move, AyValue value) {
  const AyMoveValue entry = {.move = g_strdup(move), .value = value};
  g_array_append_val(self->moves, entry);
}

void ay_analysis_conclude(AyAnalysis *self) {
  AyValue best = {0};
  gboolean all_known = TRUE;
  for (guint i = 0; i < self->moves->len; i++) {
    const AyValue value = ay_analysis_move(self, i)->value;
    all_known &= value.result != AY_RESULT_UNKNOWN;
    if (ay_value_compare(value, best) > 0)
      best = value;
  }
  /* One winning move proves a win, but neither its distance nor its share. */
  if (self->value.result == AY_RESULT_UNKNOWN && all_known)
    self->value = best;
  else if (self->value.result == AY_RESULT_UNKNOWN && best.result == AY_RESULT_WIN)
    self->value.result = AY_RESULT_WIN;

  for (guint i = 0; i < self->moves->len; i++) {
    AyMoveValue *entry = &g_array_index(self->moves, AyMoveValue, i);
    entry->best = best.result != AY_RESULT_UNKNOWN && best.result == self->value.result &&
                  ay_value_compare(entry->value, best) == 0;
  }
}

const AyMoveValue *ay_analysis_find(const AyAnalysis *self, const char *move) {
  for (guint i = 0; self && i < self->moves->len; i++)
    if (g_str_equal(ay_analysis_move(self, i)->move, move))
      return ay_analysis_move(self, i);
  return NULL;
}

const char *ay_analysis_best(const AyAnalysis *self) {
  const AyMoveValue *guess = self->guess ? ay_analysis_find(self, self->guess) : NULL;
  if (guess && guess->best)
    return guess->move;
  for (guint i = 0; i < self->moves->len; i++)
    if (ay_analysis_move(self, i)->best)
      return ay_analysis_move(self, i)->move;
  return NULL;
}

guint ay_analysis_count_sound(const AyAnalysis *self) {
  guint count = 0;
  for (guint i = 0; i < self->moves->len; i++)
    count += ay_value_compare_outcome(ay_analysis_move(self, i)->value, self->value) == 0;
  return count;
}

gboolean ay_analysis_is_zugzwang(const AyAnalysis *self) {
  return self->can_pass && self->value.result != AY_RESULT_UNKNOWN &&
         ay_value_compare_outcome(self->if_pass, self->value) > 0;
}

void ay_analysis_set_detail(AyAnalysis *self, gpointer detail, gsize size) {
  g_free(self->detail);
  self->detail = detail;
  self->detail_size = size;
}

static void add_step(AyAnalysis *self, AyReasonStep step) {
  g_array_append_val(self->steps, step);
  if (step.is_aside)
    return;
  g_autofree char *before = self->why;
  self->why = before ? g_strjoin(" ", before, step.text, NULL) : g_strdup(step.text);
}

void ay_analysis_say(AyAnalysis *self, char *text) {
  if (text)
    add_step(self, (AyReasonStep){text, g_strdup("")});
}

void ay_analysis_explain(AyAnalysis *self, char *text, const char *expect, ...) {
  if (!text)
    return;
  va_list arguments;
  va_start(arguments, expect);
  add_step(self, (AyReasonStep){text, g_strdup_vprintf(expect, arguments)});
  va_end(arguments);
}

AyReasonStep *ay_analysis_last_step(AyAnalysis *self) {
  g_assert(self->steps->len > 0);
  return &g_array_index(self->steps, AyReasonStep, self->steps->len - 1);
}

void ay_analysis_go_on(AyAnalysis *self, const AyPosition *position, const AyAnalysis *sequel,
                       const char *line, const char *lead) {
  g_return_if_fail(!self->sequel);
  self->sequel_position = ay_position_ref(position);
  self->sequel = ay_analysis_ref(sequel);
  for (guint i = 0; i < sequel->steps->len; i++) {
    AyReasonStep step = *ay_analysis_step(sequel, i);
    step.text = i == 0 && lead ? g_strjoin(" ", lead, step.text, NULL) : g_strdup(step.text);
    /* Its conditions would be read as those of this position. */
    step.expect = g_strdup("");
    step.line = line ? g_strjoin(" ", line, step.line, NULL) : NULL;
    step.depth++;
    add_step(self, step);
  }
}

AyShown ay_analysis_show(const AyAnalysis *self, const AyPosition *position, const AyReasonStep *step) {
  AyShown shown = {position, self};
  for (int depth = 0; self && step && depth < step->depth; depth++)
    shown = (AyShown){shown.analysis->sequel_position, shown.analysis->sequel};
  return shown;
}

void ay_analysis_illustrate(AyAnalysis *self, int picture, int subject) {
  AyReasonStep *step = ay_analysis_last_step(self);
  step->picture = picture;
  step->subject = subject;
}

const AyReasonStep *ay_analysis_step(const AyAnalysis *self, guint index) {
  return self && self->steps->len
             ? &g_array_index(self->steps, AyReasonStep, MIN(index, self->steps->len - 1))
             : NULL;
}

void ay_analysis_illustrate_aside(AyAnalysis *self, int picture, int subject) {
  AyReasonStep *step = ay_analysis_last_step(self);
  const gsize start = strlen(self->why) - strlen(step->text);
  ay_analysis_illustrate(self, picture, subject);
  step->is_aside = TRUE;
  if (start > 0)
    self->why[start - 1] = '\0';
  else
    g_clear_pointer(&self->why, g_free);
}

guint ay_analysis_count_steps(const AyAnalysis *self, AyExtent extent) {
  for (guint i = 0; extent != AY_EXTENT_ALL && i < self->steps->len; i++) {
    const AyReasonStep *step = ay_analysis_step(self, i);
    /* A reason that goes on after its move has just named that, whether it pointed at it or not. */
    if (step->depth > 0)
      return extent == AY_EXTENT_IDEA && self->stand.move && i > 0 ? i - 1 : i;
    if (extent == AY_EXTENT_IDEA && (step->points_at_move || step->line))
      return i;
  }
  return self->steps->len;
}
