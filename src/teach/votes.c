#include "teach/votes.h"

#include "teach/classes.h"
#include "teach/lesson-keys.h"
#include "teach/lesson-section.h"

enum {
  MAX_VOTES = 999
};

/* The stored votes on one step. Each is "NAME:ANSWER". */
typedef struct {
  AyProgress *progress;
  const AyLessonStep *step;
  char *group, *key;
  GPtrArray *answers; /* those that can be chosen; NULL for a number */
  GPtrArray *votes;
} Ballot;

GPtrArray *ay_votes_list_moves(const AyLessonStep *step) {
  g_autoptr(AyPosition) start = step->ask == AY_ASK_MOVE ? ay_lesson_step_position(step) : NULL;
  return start ? ay_position_moves(start) : g_ptr_array_new();
}

/* A choice goes by its words in the file, so that votes outlast a change of language. */
static GPtrArray *list_choices(const AyLessonStep *step) {
  GPtrArray *answers = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; step->choices[i]; i++) {
    g_autofree char *digest = ay_progress_digest(ay_section_get(step->section, ay_choice_keys[i]));
    const gboolean is_twin = g_ptr_array_find_with_equal_func(answers, digest, g_str_equal, NULL);
    g_ptr_array_add(answers, is_twin ? g_strdup_printf("%s-%d", digest, i + 1) : g_strdup(digest));
  }
  return answers;
}

/* Votes are about one kind of question, in one unit, on one position however that looks. */
static char *basis_of(const AyLessonStep *step) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  const char *unit = step->ask == AY_ASK_NUMBER ? ay_section_get(step->section, "Unit") : NULL;
  g_autoptr(GString) all = g_string_new(NULL);
  g_string_printf(all, "%d\n%s\n", step->ask, unit ? unit : "");
  if (!start)
    return ay_progress_digest(all->str);
  g_autofree char *moves = ay_position_move_list(start);
  g_string_append_printf(all, "%s\n%s", start->puzzle->id, moves);
  for (const AyParamSpec *spec = start->puzzle->params; spec->key; spec++) {
    const char *value = ay_params_text(start->params, spec->key);
    if (spec->change != AY_CHANGE_APPEARANCE && !g_str_equal(value, spec->preset))
      g_string_append_printf(all, "\n%s=%s", spec->key, value);
  }
  return ay_progress_digest(all->str);
}

static Ballot open_ballot(AyProgress *progress, const AyLesson *lesson, int index) {
  g_assert(index >= 0 && index < lesson->count);
  const AyLessonStep *step = &lesson->steps[index];
  g_autofree char *basis = basis_of(step);
  Ballot self = {progress, step, ay_progress_group(progress, lesson->id),
                 g_strconcat(AY_VOTES_KEY, step->id, ".", basis, NULL)};
  if (step->ask == AY_ASK_CHOICE)
    self.answers = list_choices(step);
  else if (step->ask != AY_ASK_NUMBER)
    self.answers = ay_votes_list_moves(step);
  self.votes = g_ptr_array_new_with_free_func(g_free);
  g_autofree GStrv stored = g_key_file_get_string_list(progress, self.group, self.key, NULL, NULL);
  for (char **vote = stored; vote && *vote; vote++)
    g_ptr_array_add(self.votes, *vote);
  return self;
}

static void store(const Ballot *self) {
  if (self->votes->len > 0)
    g_key_file_set_string_list(self->progress, self->group, self->key,
                               (const char *const *)self->votes->pdata, self->votes->len);
  else
    g_key_file_remove_key(self->progress, self->group, self->key, NULL);
}

static void close_ballot(Ballot *self) {
  g_free(self->group);
  g_free(self->key);
  g_clear_pointer(&self->answers, g_ptr_array_unref);
  g_ptr_array_unref(self->votes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ballot, close_ballot)

/* FALSE for an answer that the step no longer offers. Its votes stay stored, in case it comes back. */
static gboolean read_vote(const Ballot *self, guint index, double *vote) {
  const char *colon = strchr(self->votes->pdata[index], ':');
  guint place = 0;
  if (!colon)
    return FALSE;
  if (!self->answers)
    return ay_number_parse(colon + 1, AY_NOTATION_PLAIN, vote, NULL);
  if (!g_ptr_array_find_with_equal_func(self->answers, colon + 1, g_str_equal, &place))
    return FALSE;
  *vote = place + 1;
  return TRUE;
}

GArray *ay_votes_get(AyProgress *progress, const AyLesson *lesson, int step) {
  g_auto(Ballot) ballot = open_ballot(progress, lesson, step);
  GArray *votes = g_array_new(FALSE, FALSE, sizeof(double));
  double vote = 0;
  for (guint i = 0; i < ballot.votes->len; i++)
    if (read_vote(&ballot, i, &vote))
      g_array_append_val(votes, vote);
  return votes;
}

void ay_votes_add(AyProgress *progress, const AyLesson *lesson, int step, double vote, const char *name) {
  g_auto(Ballot) ballot = open_ballot(progress, lesson, step);
  const gboolean is_offered = !ballot.answers || (vote >= 1 && vote <= ballot.answers->len);
  if (!is_offered || ballot.votes->len >= MAX_VOTES)
    return;
  g_autofree char *random_name = g_strdup_printf("%08x", g_random_int());
  g_autofree char *answer =
      ballot.answers ? g_strdup(ballot.answers->pdata[(int)vote - 1]) : ay_number_to_plain(vote);
  g_ptr_array_add(ballot.votes, g_strconcat(name ? name : random_name, ":", answer, NULL));
  store(&ballot);
}

void ay_votes_remove(AyProgress *progress, const AyLesson *lesson, int step, double vote) {
  g_auto(Ballot) ballot = open_ballot(progress, lesson, step);
  double stored = 0;
  for (guint i = ballot.votes->len; i-- > 0;) {
    if (read_vote(&ballot, i, &stored) && stored == vote) {
      g_ptr_array_remove_index(ballot.votes, i);
      store(&ballot);
      return;
    }
  }
}
