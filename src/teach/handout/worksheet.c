/* Chooses and solves a sheet's exercises. */
#include "teach/handout/worksheet.h"

#include "core/link.h"
#include "core/text.h"
#include "teach/practice.h"

enum {
  TRIES_FOR_A_NEW_POSITION = 200,
  TRIES_FOR_A_NEW_ONE = 600,
  TRIES_PER_VARIANT = 4
};

gboolean ay_sheet_options_set_grade(AySheetOptions *self, const char *name, GError **error) {
  self->rising = g_ascii_strcasecmp(name, "rising") == 0;
  for (self->grade = AY_GRADE_EASY; self->grade <= AY_GRADE_HARD; self->grade++)
    if (self->rising || g_ascii_strcasecmp(name, ay_grade_id(self->grade)) == 0)
      return TRUE;
  return ay_refuse(error, _("--grade is rising, easy, medium or hard"));
}

gboolean ay_sheet_options_set_replacements(AySheetOptions *self, const char *list, GError **error) {
  g_auto(GStrv) words = ay_text_words(list, ",;");
  if (g_strv_length(words) > AY_MAX_REPLACEMENTS)
    return ay_refuse(error, _("At most %d exercises can be replaced; choose another set"),
                     AY_MAX_REPLACEMENTS);
  self->replacement_count = 0;
  for (char **word = words; *word; word++) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(*word, 10, 1, MAX(self->count, 1), &number, NULL))
      return ay_refuse(error, _("Name the exercises to replace by their numbers, from 1 to %d"), self->count);
    self->replacements[self->replacement_count++] = (int)number;
  }
  return TRUE;
}

char *ay_sheet_options_list_replacements(const AySheetOptions *self) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < self->replacement_count; i++)
    g_string_append_printf(list, "%s%d", i ? ", " : "", self->replacements[i]);
  return g_string_free(list, FALSE);
}

static void clear_task(AySheetTask *task) {
  ay_exercise_clear(&task->words);
  ay_position_unref(task->position);
  g_clear_pointer(&task->analysis, ay_analysis_unref);
  ay_position_unref(task->explained);
  ay_analysis_unref(task->proof);
}

void ay_worksheet_free(AyWorksheet *self) {
  clear_task(&self->opening);
  for (int i = 0; i < AY_MAX_EXERCISES; i++)
    clear_task(&self->exercises[i]);
  g_free(self->title);
  g_free(self->note);
  g_free(self->marks);
  g_free(self);
}

static gboolean solve(const AyWorksheet *self, AySheetTask *task, const AyJob *job, GError **error) {
  if (!self->options.key)
    return TRUE;
  task->analysis = ay_position_analyse(task->position, AY_SHOW_ANSWERS | AY_SHOW_WHY, job, error);
  if (!task->analysis || !task->words.explained)
    return task->analysis != NULL;
  task->explained = ay_position_from_query(task->position->puzzle, task->words.explained, error);
  task->proof = task->explained ? ay_position_analyse(task->explained, AY_SHOW_WHY, job, error) : NULL;
  return task->proof != NULL;
}

/* A sum is its words, whatever is pictured beside them. A game's exercise is its position, until the
 * positions run short; then another question about the same one will do. */
static gboolean is_same(const AyPuzzle *puzzle, const AyExercise *a, const AyExercise *b,
                        gboolean runs_short) {
  const gboolean same_picture = g_str_equal(a->query, b->query);
  const gboolean same_words = g_str_equal(a->question, b->question);
  return !puzzle->game ? same_words : same_picture && (same_words || !(puzzle->exercise || runs_short));
}

/* `used` holds the query and the question of each exercise so far, also of those that have been replaced. */
static gboolean is_used(const AyPuzzle *puzzle, const GArray *used, const AyExercise *words, int tries) {
  for (guint i = 0; i < used->len; i++)
    if (is_same(puzzle, &g_array_index(used, AyExercise, i), words, tries >= TRIES_FOR_A_NEW_POSITION))
      return TRUE;
  return FALSE;
}

static gboolean choose_exercise(AyWorksheet *self, int index, GArray *used, GRand *random, const AyJob *job,
                                GError **error) {
  const AyPuzzle *puzzle = self->opening.position->puzzle;
  const AyGrade grade = self->options.rising ? (AyGrade)((AY_GRADE_HARD + 1) * index / self->options.count)
                                             : self->options.grade;
  AyExercise *words = &self->exercises[index].words;
  for (int tries = 0; tries == 0 || is_used(puzzle, used, words, tries); tries++) {
    if (tries == TRIES_FOR_A_NEW_ONE)
      return ay_refuse(error, _("Only %d different exercises were found; ask for fewer"), (int)used->len);
    if (!ay_exercise_find(puzzle, grade, (guint)(index + tries / TRIES_PER_VARIANT), random, job, words,
                          error))
      return FALSE;
  }
  const AyExercise entry = {.query = g_strdup(words->query), .question = g_strdup(words->question)};
  g_array_append_vals(used, &entry, 1);
  return TRUE;
}

/* Replacements are drawn last, so that they change no other exercise. */
static gboolean choose_exercises(AyWorksheet *self, const AyJob *job, GError **error) {
  const AySheetOptions *options = &self->options;
  g_autoptr(GRand) random = g_rand_new_with_seed(options->seed);
  g_autoptr(GArray) used = g_array_new(FALSE, FALSE, sizeof(AyExercise));
  g_array_set_clear_func(used, (GDestroyNotify)ay_exercise_clear);
  for (int i = 0; i < options->count; i++)
    if (!choose_exercise(self, i, used, random, job, error))
      return FALSE;
  for (int i = 0; i < options->replacement_count; i++)
    if (!choose_exercise(self, options->replacements[i] - 1, used, random, job, error))
      return FALSE;
  return TRUE;
}

static void answer_opening(AySheetTask *task) {
  const AyPuzzle *puzzle = task->position->puzzle;
  const AyAnalysis *analysis = task->analysis;
  g_autofree char *answer = puzzle->answer ? puzzle->answer(task->position, analysis->value) : NULL;
  if (!answer && puzzle->game)
    answer = ay_tell_solution(task->position, analysis);
  GString *text = g_string_new(answer);
  if (!puzzle->game)
    ay_facts_tell(analysis->facts, AY_SHOW_SOLVED, text);
  task->words.answer = g_string_free(text, FALSE);
  task->words.reason = g_strdup(analysis->why);
  if (puzzle->game) {
    task->explained = ay_position_ref(task->position);
    task->proof = ay_analysis_ref(analysis);
  }
}

AyWorksheet *ay_worksheet_new(const AyRecord *record, AySheetOptions options, const AyJob *job,
                              GError **error) {
  if (options.count < 1 || options.count > AY_MAX_EXERCISES) {
    ay_refuse(error, _("A worksheet has from 1 to %d exercises"), AY_MAX_EXERCISES);
    return NULL;
  }
  g_autoptr(AyWorksheet) self = g_new0(AyWorksheet, 1);
  self->options = options;
  self->title = record->tree->title ? ay_text_title(record->tree->title) : NULL;
  self->note = g_strdup(record->place->note);
  self->marks = g_strdup(record->place->marks);
  g_auto(GStrv) concealing =
      !options.key && record->puzzle->concealed ? ay_query_split(record->puzzle->concealed, NULL) : NULL;
  self->opening.position = concealing ? ay_position_from_settings(record->puzzle, record->params,
                                                                  (const char *const *)concealing, error)
                                      : ay_position_ref(ay_record_position(record));
  if (!self->opening.position || !solve(self, &self->opening, job, error))
    return NULL;
  if (options.key)
    answer_opening(&self->opening);
  if (!choose_exercises(self, job, error))
    return NULL;
  for (AySheetTask *task = self->exercises; task < self->exercises + options.count; task++) {
    const char *query = options.key && task->words.answered ? task->words.answered : task->words.query;
    task->position = ay_position_from_query(record->puzzle, query, error);
    if (!task->position || !solve(self, task, job, error))
      return NULL;
  }
  return g_steal_pointer(&self);
}
