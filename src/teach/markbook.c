#include "teach/markbook.h"

enum {
  MOST_WRONG_ANSWERS = 4
};

static void free_row(gpointer data) {
  AyMarkRow *row = data;
  ay_pupil_result_free(row->result);
  g_free(row->label);
  g_free(row->folded_name);
  g_free(row);
}

AyMarkbook *ay_markbook_new(AyLesson *lesson) {
  AyMarkbook *self = g_new(AyMarkbook, 1);
  *self =
      (AyMarkbook){lesson, g_ptr_array_new_with_free_func(free_row), g_ptr_array_new_with_free_func(g_free)};
  return self;
}

void ay_markbook_free(AyMarkbook *self) {
  ay_lesson_free(self->lesson);
  g_ptr_array_unref(self->rows);
  g_ptr_array_unref(self->remarks);
  g_free(self);
}

/* Takes the sentence. */
static void remark(AyMarkbook *self, const char *source, char *sentence) {
  g_autofree char *name = ay_text_title(source);
  g_ptr_array_add(self->remarks, g_strdup_printf(_("%s: %s"), name, sentence));
  g_free(sentence);
}

void ay_markbook_leave_out(AyMarkbook *self, const char *source, const char *cause) {
  /* Translators: %s is a cause, such as "It holds no pupil’s result". */
  remark(self, source, g_strdup_printf(_("%s, so it is left out."), cause));
}

/* The numbers of the steps that the result cannot speak of, or NULL. */
static char *list_other_steps(const AyMarkbook *self, const AyPupilResult *result) {
  GString *numbers = g_string_new(NULL);
  for (int i = 0; i < self->lesson->count; i++) {
    const AyLessonStep *step = &self->lesson->steps[i];
    if (step->ask != AY_ASK_NOTHING && !ay_pupil_result_find(result, self->lesson, step))
      g_string_append_printf(numbers, numbers->len ? ", %d" : "%d", i + 1);
  }
  return g_string_free(numbers, numbers->len == 0);
}

static void check_version(AyMarkbook *self, const char *source, const AyPupilResult *result) {
  g_autofree char *others = list_other_steps(self, result);
  guint asked = 0;
  for (int i = 0; i < self->lesson->count; i++)
    asked += self->lesson->steps[i].ask != AY_ASK_NOTHING;
  if (others)
    remark(self, source,
           g_strdup_printf(_("%1$s did another version of the lesson. These steps are not counted: %2$s."),
                           result->name, others));
  else if (result->steps->len > asked)
    remark(self, source,
           g_strdup_printf(_("%s did another version of the lesson, with more questions."), result->name));
}

/* It only grows while a pupil works, so it tells which of their hand-ins is the later one. */
static gint64 measure_work(const AyPupilResult *result) {
  gint64 work = result->takes;
  for (guint i = 0; i < result->steps->len; i++) {
    const AyAttempt *attempt = &g_array_index(result->steps, AyResultStep, i).attempt;
    work += attempt->tries + attempt->help + (attempt->ending != AY_ENDING_OPEN);
  }
  return work;
}

static int count_usable(const AyMarkbook *self, const AyPupilResult *result) {
  int count = 0;
  for (int i = 0; i < self->lesson->count; i++)
    count += ay_pupil_result_find(result, self->lesson, &self->lesson->steps[i]) != NULL;
  return count;
}

/* Takes the result. */
static void hand_in_again(AyMarkbook *self, const char *source, AyMarkRow *row, AyPupilResult *result) {
  g_autofree char *old = ay_pupil_result_format(row->result), *new = ay_pupil_result_format(result);
  const int fit = count_usable(self, result) - count_usable(self, row->result);
  const gboolean is_better = fit ? fit > 0 : measure_work(result) > measure_work(row->result);
  remark(self, source,
         g_strdup_printf(g_str_equal(old, new)
                             ? _("The result of %s is in already, and counts once.")
                             : _("%s has handed in twice. The more complete result counts."),
                         row->label));
  ay_pupil_result_free(is_better ? row->result : result);
  if (is_better)
    row->result = result;
}

/* Takes the result. */
static void add_result(AyMarkbook *self, const char *source, AyPupilResult *result) {
  g_autofree char *folded = ay_text_fold_name(result->name);
  int namesakes = 0, place = 0;
  for (guint i = 0; i < self->rows->len; i++) {
    AyMarkRow *row = self->rows->pdata[i];
    const int order = strcmp(row->folded_name, folded);
    place += order <= 0;
    if (order != 0)
      continue;
    if (g_str_equal(row->result->pupil, result->pupil)) {
      hand_in_again(self, source, row, result);
      return;
    }
    namesakes++;
  }
  AyMarkRow *row = g_new(AyMarkRow, 1);
  *row = (AyMarkRow){
      result, namesakes ? g_strdup_printf("%s (%d)", result->name, namesakes + 1) : g_strdup(result->name),
      g_steal_pointer(&folded)};
  if (namesakes)
    remark(self, source,
           g_strdup_printf(_("There is another result named %1$s. This one is listed as %2$s: it is a second "
                             "attempt in another browser, or a second pupil."),
                           result->name, row->label));
  check_version(self, source, result);
  g_ptr_array_insert(self->rows, place, row);
}

void ay_markbook_add(AyMarkbook *self, const char *source, const char *text) {
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) texts = ay_pupil_results_split(text, &error);
  if (texts && self->rows->len + g_strv_length(texts) > AY_MAX_RESULTS)
    ay_refuse(&error, _("It would make more than the limit of %d results"), AY_MAX_RESULTS);
  if (!texts || error) {
    ay_markbook_leave_out(self, source, error->message);
    return;
  }
  for (int i = 0; texts[i]; i++) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *part =
        texts[1] ? g_strdup_printf(_("%1$s, result %2$d"), source, i + 1) : g_strdup(source);
    g_autoptr(AyPupilResult) result = ay_pupil_result_parse(texts[i], &cause);
    if (result && !g_str_equal(result->lesson_id, self->lesson->id))
      ay_refuse(&cause, _("The result of %1$s is for another lesson, “%2$s”"), result->name, result->title);
    if (cause)
      ay_markbook_leave_out(self, part, cause->message);
    else
      add_result(self, part, g_steal_pointer(&result));
  }
}

const AyAttempt *ay_markbook_get(const AyMarkbook *self, guint row, int step) {
  g_return_val_if_fail(row < self->rows->len && step >= 0 && step < self->lesson->count, NULL);
  const AyMarkRow *pupil = self->rows->pdata[row];
  return ay_pupil_result_find(pupil->result, self->lesson, &self->lesson->steps[step]);
}

char *ay_markbook_tell_signs(const AyMarkbook *self) {
  gboolean is_used[AY_STANDING_COUNT] = {FALSE};
  for (int step = 0; step < self->lesson->count; step++)
    for (guint row = 0; self->lesson->steps[step].ask != AY_ASK_NOTHING && row < self->rows->len; row++)
      is_used[ay_standing_of(ay_markbook_get(self, row, step))] = TRUE;
  GString *text = g_string_new(NULL);
  for (AyStanding standing = 0; standing < AY_STANDING_COUNT; standing++) {
    /* A line breaks between signs, and not within one's meaning. */
    g_autoptr(GString) words = g_string_new(ay_standing_words(standing));
    g_string_replace(words, " ", "\u00A0", 0);
    if (is_used[standing])
      g_string_append_printf(text, "%s%s\u00A0%s", text->len ? "    " : "", ay_standing_sign(standing),
                             words->str);
  }
  return g_string_free(text, FALSE);
}

char *ay_markbook_tell_question(const AyMarkbook *self, int step) {
  g_autofree char *question = ay_text_one_line(self->lesson->steps[step].text);
  return ay_lesson_tell_of_step(self->lesson, step, question);
}

char *ay_markbook_tell_step(const AyMarkbook *self, int step) {
  int counts[AY_STANDING_COUNT] = {0};
  for (guint row = 0; row < self->rows->len; row++)
    counts[ay_standing_of(ay_markbook_get(self, row, step))]++;
  GString *text = g_string_new(NULL);
  for (AyStanding standing = 0; standing < AY_STANDING_COUNT; standing++)
    if (counts[standing] > 0)
      g_string_append_printf(text, "%s%s: %d", text->len ? " · " : "", ay_standing_words(standing),
                             counts[standing]);
  return g_string_free(text, FALSE);
}

static void clear_tally(gpointer data) {
  g_free(((AyTally *)data)->answer);
}

static int compare_tallies(gconstpointer a, gconstpointer b, gpointer unused) {
  const AyTally *one = a, *other = b;
  return one->count != other->count ? other->count - one->count : strcmp(one->answer, other->answer);
}

/* Takes the answer. */
static void count_answer(GArray *tallies, char *answer, gboolean follows_model) {
  for (guint i = 0; i < tallies->len; i++) {
    AyTally *each = &g_array_index(tallies, AyTally, i);
    if (g_str_equal(each->answer, answer) && each->follows_model == follows_model) {
      each->count++;
      g_free(answer);
      return;
    }
  }
  g_array_append_vals(tallies, &(AyTally){answer, 1, follows_model}, 1);
}

/* The first answers of those whose standing is one of these bits, the commonest first. */
static GArray *tally(const AyMarkbook *self, int step, guint standings) {
  GArray *tallies = g_array_new(FALSE, FALSE, sizeof(AyTally));
  g_array_set_clear_func(tallies, clear_tally);
  const AyLessonStep *asked = &self->lesson->steps[step];
  for (guint row = 0; row < self->rows->len; row++) {
    const AyAttempt *attempt = ay_markbook_get(self, row, step);
    if (standings >> ay_standing_of(attempt) & 1 && attempt->answer)
      count_answer(tallies, ay_attempt_tell_answer(attempt, asked), (attempt->help & AY_HELP_SOLUTION) != 0);
  }
  g_array_sort_with_data(tallies, compare_tallies, NULL);
  return tallies;
}

char *ay_tally_tell(const AyTally *sentence) {
  GString *text = g_string_new(NULL);
  if (sentence->count > 1)
    g_string_printf(text, "%d × ", sentence->count);
  g_string_append(text, sentence->answer);
  if (sentence->follows_model)
    g_string_append_printf(text, " (%s)", _("after seeing the model answer"));
  return g_string_free(text, FALSE);
}

GArray *ay_markbook_list_sentences(const AyMarkbook *self, int step) {
  return tally(self, step, self->lesson->steps[step].ask == AY_ASK_EXPLAIN ? 1 << AY_STANDING_WRITTEN : 0);
}

char *ay_markbook_tell_wrong(const AyMarkbook *self, int step) {
  /* No two lost games are alike. */
  if (self->lesson->steps[step].ask == AY_ASK_WIN)
    return NULL;
  g_autoptr(GArray) wrong = tally(self, step, 1 << AY_STANDING_WRONG | 1 << AY_STANDING_LATER);
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < wrong->len; i++) {
    const AyTally *each = &g_array_index(wrong, AyTally, i);
    /* Translators: an answer, and how many pupils gave it. */
    g_ptr_array_add(items,
                    g_strdup_printf(ngettext("“%1$s” (%2$d pupil)", "“%1$s” (%2$d pupils)", each->count),
                                    each->answer, each->count));
  }
  g_autofree char *list = ay_text_list(items, MOST_WRONG_ANSWERS);
  return wrong->len > 0 ? g_strdup_printf(_("Wrong first answers: %s"), list) : NULL;
}
