/* Chooses and solves a sheet's exercises. */
#include "teach/handout/worksheet.h"

#include "core/link.h"
#include "core/wording.h"
#include "teach/practice.h"

enum {
  TRIES_FOR_A_NEW_ONE = 200,
  TRIES_PER_VARIANT = 4
};

gboolean ay_sheet_options_set_grade(AySheetOptions *self, const char *name, GError **error) {
  self->rising = g_ascii_strcasecmp(name, "rising") == 0;
  for (self->grade = AY_GRADE_EASY; self->grade <= AY_GRADE_HARD; self->grade++)
    if (self->rising || g_ascii_strcasecmp(name, ay_grade_id(self->grade)) == 0)
      return TRUE;
  return ay_refuse(error, _("--grade is rising, easy, medium or hard"));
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

/* A game's exercise is its position. A sum is its words, whatever is pictured beside them. */
static gboolean is_repeated(const AyWorksheet *self, int index) {
  const AyExercise *words = &self->exercises[index].words;
  const AyPuzzle *puzzle = self->opening.position->puzzle;
  for (int i = 0; i < index; i++) {
    const gboolean same_picture = g_str_equal(self->exercises[i].words.query, words->query);
    const gboolean same_words = g_str_equal(self->exercises[i].words.question, words->question);
    if (!puzzle->game ? same_words : same_picture && (same_words || !puzzle->exercise))
      return TRUE;
  }
  return FALSE;
}

static gboolean add_exercise(AyWorksheet *self, int index, GRand *random, const AyJob *job, GError **error) {
  const AyPuzzle *puzzle = self->opening.position->puzzle;
  const AyGrade grade = self->options.rising ? (AyGrade)((AY_GRADE_HARD + 1) * index / self->options.count)
                                             : self->options.grade;
  AySheetTask *task = &self->exercises[index];
  for (int tries = 0; tries == 0 || is_repeated(self, index); tries++) {
    if (tries == TRIES_FOR_A_NEW_ONE)
      return ay_refuse(error, _("Only %d different exercises were found; ask for fewer"), index);
    if (!ay_exercise_find(puzzle, grade, (guint)(index + tries / TRIES_PER_VARIANT), random, job,
                          &task->words, error))
      return FALSE;
  }
  const gboolean is_answered = self->options.key && task->words.answered;
  task->position =
      ay_position_from_query(puzzle, is_answered ? task->words.answered : task->words.query, error);
  return task->position && solve(self, task, job, error);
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
}

AyWorksheet *ay_worksheet_new(const AyRecord *record, AySheetOptions options, const AyJob *job,
                              GError **error) {
  if (options.count < 1 || options.count > AY_MAX_EXERCISES) {
    ay_refuse(error, _("A worksheet has from 1 to %d exercises"), AY_MAX_EXERCISES);
    return NULL;
  }
  g_autoptr(AyWorksheet) self = g_new0(AyWorksheet, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(options.seed);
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
  for (int i = 0; i < options.count; i++)
    if (!add_exercise(self, i, random, job, error))
      return NULL;
  return g_steal_pointer(&self);
}
