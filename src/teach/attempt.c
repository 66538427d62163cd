#include "teach/attempt.h"

#include "teach/classes.h"

enum {
  MOST_TRIES = 9999
};

const char *const ay_attempt_keys[] = {"Ending", "Tries", "Help", "Answer", NULL};
static const char *const ending_words[] = {"open", "right", "wrong", "shown", "written", NULL};
const char *const ay_help_ids[] = {"hint", "answers", "undo", "solution", NULL};

void ay_attempt_clear(AyAttempt *self) {
  g_free(self->answer);
  *self = (AyAttempt){0};
}

static void add_event(AyAttempt *self, const AyAttempt *event) {
  /* A sentence is worth reading even then. */
  const gboolean writes_late = self->ending == AY_ENDING_SHOWN && event->ending == AY_ENDING_WRITTEN;
  if (self->ending != AY_ENDING_OPEN && !writes_late)
    return;
  if (self->tries == 0 && event->answer && g_utf8_strlen(event->answer, -1) <= AY_MAX_SENTENCE)
    ay_text_set(&self->answer, event->answer);
  self->ending = event->ending;
  self->tries = MIN(self->tries + event->tries, MOST_TRIES);
  self->help |= event->help | (writes_late ? AY_HELP_SOLUTION : 0);
}

void ay_attempt_write(const AyAttempt *self, GKeyFile *keys, const char *group) {
  g_autoptr(GString) help = g_string_new(NULL);
  for (int i = 0; ay_help_ids[i]; i++)
    if (self->help >> i & 1)
      g_string_append_printf(help, "%s%s", help->len ? " " : "", ay_help_ids[i]);
  g_key_file_set_string(keys, group, "Ending", ending_words[self->ending]);
  if (self->tries > 0)
    g_key_file_set_integer(keys, group, "Tries", self->tries);
  if (self->help)
    g_key_file_set_string(keys, group, "Help", help->str);
  if (self->answer)
    g_key_file_set_string(keys, group, "Answer", self->answer);
}

static int find_word(const char *const *words, const char *word) {
  for (int i = 0; words[i]; i++)
    if (g_strcmp0(words[i], word) == 0)
      return i;
  return -1;
}

static gboolean read_help(AyAttempt *self, const char *text) {
  g_auto(GStrv) words = ay_text_words(text ? text : "", "");
  for (char **word = words; *word; word++) {
    const int bit = find_word(ay_help_ids, *word);
    if (bit < 0)
      return FALSE;
    self->help |= 1 << bit;
  }
  return TRUE;
}

gboolean ay_attempt_read(AyAttempt *self, GKeyFile *keys, const char *group, GError **error) {
  *self = (AyAttempt){0};
  if (!g_key_file_has_group(keys, group))
    return TRUE;
  g_autofree char *ending = g_key_file_get_string(keys, group, "Ending", NULL);
  g_autofree char *tries = g_key_file_get_string(keys, group, "Tries", NULL);
  g_autofree char *help = g_key_file_get_string(keys, group, "Help", NULL);
  const int ended = find_word(ending_words, ending);
  guint64 count = 0;
  if (ended < 0)
    return ay_refuse(error, _("It is damaged at “%s”"), "Ending");
  const guint least = ended == AY_ENDING_OPEN || ended == AY_ENDING_SHOWN ? 0 : 1;
  if (!g_ascii_string_to_unsigned(tries ? tries : "0", 10, least, MOST_TRIES, &count, NULL))
    return ay_refuse(error, _("It is damaged at “%s”"), "Tries");
  if (!read_help(self, help))
    return ay_refuse(error, _("It is damaged at “%s”"), "Help");
  self->ending = ended;
  self->tries = (int)count;
  self->answer = g_key_file_get_string(keys, group, "Answer", NULL);
  return TRUE;
}

/* A built-in lesson's words are left out, since a pupil may have them in another language than the teacher. A
 * question about a position may be reworded; any other is only its words. */
char *ay_attempt_basis(const AyLesson *lesson, const AyLessonStep *step) {
  const gboolean is_number = step->ask == AY_ASK_NUMBER;
  g_autofree char *answer = ay_number_to_plain(ay_lesson_step_is_guess(step) ? step->answer : 0);
  g_autofree char *tolerance = ay_number_to_plain(is_number ? step->tolerance : 0);
  g_autoptr(GString) asked = g_string_new(NULL);
  g_string_printf(asked, "%d\n%s\n%s\n%s\n%s", step->ask, answer, tolerance, step->link ? step->link : "",
                  step->ask == AY_ASK_SETUP ? step->goal : "");
  if (!lesson->is_built_in) {
    g_autofree char *choices = g_strjoinv("\n", (GStrv)step->choices);
    const gboolean is_only_words = step->ask == AY_ASK_EXPLAIN || !step->link;
    g_string_append_printf(asked, "\n%s\n%s\n%s", choices, is_number && step->unit ? step->unit : "",
                           is_only_words && step->text ? step->text : "");
  }
  return ay_progress_digest(asked->str);
}

static char *group_of(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step) {
  g_autofree char *basis = ay_attempt_basis(lesson, step);
  g_autofree char *name = g_strjoin(" ", lesson->id, step->id, basis, NULL);
  return ay_progress_group(progress, name);
}

AyAttempt ay_attempt_recall(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step) {
  g_autofree char *group = group_of(progress, lesson, step);
  AyAttempt attempt;
  ay_attempt_read(&attempt, progress, group, NULL);
  return attempt;
}

void ay_attempt_note(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step,
                     const AyAttempt *event) {
  g_autofree char *group = group_of(progress, lesson, step);
  g_auto(AyAttempt) attempt = ay_attempt_recall(progress, lesson, step);
  add_event(&attempt, event);
  ay_attempt_write(&attempt, progress, group);
}

int ay_takes_count(AyProgress *progress, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(progress, lesson->id);
  const int takes = g_key_file_get_integer(progress, group, "Takes", NULL);
  return CLAMP(takes, 1, MOST_TRIES);
}

void ay_takes_add(AyProgress *progress, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(progress, lesson->id);
  g_key_file_set_integer(progress, group, "Takes", ay_takes_count(progress, lesson) + 1);
}
