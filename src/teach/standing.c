#include "teach/standing.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"

static const struct {
  const char *id, *sign, *words;
} standings[AY_STANDING_COUNT] = {
    [AY_STANDING_FIRST_TRY] = {"first-try", "✓", N_("right at the first try")},
    [AY_STANDING_HELPED] = {"helped", "(✓)", N_("right with help")},
    [AY_STANDING_LATER] = {"later", "✗✓", N_("right at a later try")},
    [AY_STANDING_WRONG] = {"wrong", "✗", N_("wrong")},
    [AY_STANDING_SHOWN] = {"shown", "○", N_("looked at the solution")},
    [AY_STANDING_WRITTEN] = {"written", "✎", N_("wrote a reason")},
    [AY_STANDING_NOT_DONE] = {"not-done", "–", N_("not done")},
    [AY_STANDING_OTHER_VERSION] = {"other-version", "?", N_("not asked in that version")},
};

AyStanding ay_standing_of(const AyAttempt *attempt) {
  if (!attempt)
    return AY_STANDING_OTHER_VERSION;
  if (attempt->ending == AY_ENDING_WRITTEN)
    return AY_STANDING_WRITTEN;
  if (attempt->ending == AY_ENDING_RIGHT && attempt->tries > 1)
    return AY_STANDING_LATER;
  if (attempt->ending == AY_ENDING_RIGHT)
    return attempt->help ? AY_STANDING_HELPED : AY_STANDING_FIRST_TRY;
  if (attempt->tries > 0)
    return AY_STANDING_WRONG;
  return attempt->ending == AY_ENDING_SHOWN ? AY_STANDING_SHOWN : AY_STANDING_NOT_DONE;
}

const char *ay_standing_id(AyStanding standing) {
  return standings[standing].id;
}

const char *ay_standing_sign(AyStanding standing) {
  return standings[standing].sign;
}

const char *ay_standing_words(AyStanding standing) {
  return _(standings[standing].words);
}

static char *tell_guess(const char *answer, const AyLessonStep *step) {
  double number = 0;
  return ay_number_parse(answer, AY_NOTATION_PLAIN, &number, NULL) ? ay_lesson_step_tell_guess(step, number)
                                                                   : NULL;
}

static char *tell_game(const char *link) {
  g_autoptr(AyPosition) end = ay_link_parse(link, ay_registry_find, NULL);
  return end ? ay_position_move_list(end) : NULL;
}

static char *tell_move(const char *answer, const AyLessonStep *step) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  g_autoptr(AyPosition) after = start->puzzle->game ? ay_position_play(start, answer, NULL) : NULL;
  return after ? ay_wording_move_in_words(after) : NULL;
}

char *ay_attempt_tell_answer(const AyAttempt *attempt, const AyLessonStep *step) {
  if (!attempt || !attempt->answer)
    return NULL;
  char *told = NULL;
  if (ay_lesson_step_is_guess(step))
    told = tell_guess(attempt->answer, step);
  else if (step->ask == AY_ASK_MOVE)
    told = tell_move(attempt->answer, step);
  else if (step->ask == AY_ASK_WIN)
    told = tell_game(attempt->answer);
  return told ? told : g_strdup(attempt->answer);
}

char *ay_attempt_tell_help(const AyAttempt *attempt) {
  /* In the order of their bits. */
  const char *const words[] = {_("a hint"), _("Answers or Why"), _("moves taken back"),
                               _("the model answer")};
  g_autoptr(GPtrArray) used = g_ptr_array_new();
  for (gsize i = 0; attempt && i < G_N_ELEMENTS(words); i++)
    if (attempt->help >> i & 1)
      g_ptr_array_add(used, (gpointer)words[i]);
  return used->len > 0 ? ay_text_list(used, used->len) : NULL;
}

char *ay_attempt_tell(const AyAttempt *attempt, const AyLessonStep *step) {
  const AyStanding standing = ay_standing_of(attempt);
  GString *text = g_string_new(ay_standing_words(standing));
  g_autofree char *answer = ay_attempt_tell_answer(attempt, step), *help = ay_attempt_tell_help(attempt);
  const gboolean was_wrong = standing == AY_STANDING_WRONG || standing == AY_STANDING_LATER;
  if (answer && standing == AY_STANDING_WRITTEN)
    g_string_append_printf(g_string_append(text, ": "), _("“%s”"), answer);
  else if (answer && was_wrong && step->ask != AY_ASK_WIN)
    g_string_append_printf(g_string_append(text, "; "), _("first answer: %s"), answer);
  if (attempt && attempt->tries > 1)
    g_string_append_printf(g_string_append(text, "; "), ngettext("%d try", "%d tries", attempt->tries),
                           attempt->tries);
  if (help)
    g_string_append_printf(g_string_append(text, "; "), _("help: %s"), help);
  return g_string_free(text, FALSE);
}

AyScore ay_pupil_result_score(const AyPupilResult *result, const AyLesson *lesson) {
  AyScore score = {0};
  for (const AyLessonStep *step = lesson->steps; step < lesson->steps + lesson->count; step++) {
    const AyAttempt *attempt = ay_pupil_result_find(result, lesson, step);
    if (!attempt || step->is_optional || step->ask == AY_ASK_EXPLAIN)
      continue;
    score.right += ay_standing_of(attempt) == AY_STANDING_FIRST_TRY;
    score.out_of++;
  }
  return score;
}

char *ay_pupil_result_tell(const AyPupilResult *result, const AyLesson *lesson) {
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  const AyScore score = ay_pupil_result_score(result, lesson);
  g_autofree char *total =
      g_strdup_printf(_("%1$d of %2$d right at the first try, without help."), score.right, score.out_of);
  g_autofree char *retake =
      g_strdup_printf(_("The lesson was begun %d times. These are the first answers."), result->takes);
  if (score.out_of > 0)
    g_strv_builder_add(lines, total);
  if (result->takes > 1)
    g_strv_builder_add(lines, retake);
  for (int i = 0; i < lesson->count; i++) {
    const AyLessonStep *step = &lesson->steps[i];
    if (step->ask == AY_ASK_NOTHING)
      continue;
    g_autofree char *told = ay_attempt_tell(ay_pupil_result_find(result, lesson, step), step);
    g_autofree char *line = ay_lesson_tell_of_step(lesson, i, told);
    g_strv_builder_add(lines, line);
  }
  g_auto(GStrv) all = g_strv_builder_end(lines);
  return g_strjoinv("\n", all);
}
