#include "teach/authoring.h"

#include "core/link.h"
#include "core/opponent.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/condition.h"
#include "teach/judge.h"
#include "teach/lesson-slips.h"

static gboolean check_game_task(const AyLessonStep *step, const AyPosition *start, const AyJob *job,
                                GError **error) {
  if (!start->puzzle->game || ay_position_is_over(start, NULL))
    return ay_refuse(error, _("the task needs a game that is not over"));
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(start, AY_SHOW_NOTHING, job, error);
  if (!analysis)
    return FALSE;
  const AySide mover = ay_position_to_move(start);
  const AySide learner = ay_learner_side(start);
  const AyValue value = learner == mover ? analysis->value : ay_value_flip(analysis->value);
  g_autofree char *verdict = ay_wording_verdict(start, analysis->value);
  if (step->ask == AY_ASK_MOVE && value.result == AY_RESULT_UNKNOWN)
    return ay_refuse(error, _("the position’s value is unknown, so no move can be judged"));
  if (step->ask == AY_ASK_MOVE && analysis->value.result == AY_RESULT_LOSS && value.kind != AY_VALUE_SHARES)
    return ay_refuse(error, _("the task has no solution: every move loses"));
  if (step->ask == AY_ASK_WIN && !ay_player_is_person(start->params, learner))
    return ay_refuse(error, _("the task needs a person as one of the players"));
  if (step->ask == AY_ASK_WIN && value.result != AY_RESULT_WIN &&
      g_str_equal(ay_player_of(start->params, ay_side_other(learner)), "perfect"))
    /* Translators: %s is a verdict such as "Blue wins in 6 moves". */
    return ay_refuse(error, _("the task has no solution against a perfect player: %s"), verdict);
  return TRUE;
}

static gboolean check_number(const AyLessonStep *step, const AyPosition *start, const AyJob *job,
                             GError **error) {
  g_autofree char *found = ay_condition_look_up(start, step->answer_is, job, error);
  if (!found)
    return FALSE;
  char *end = NULL;
  const double number = g_ascii_strtod(found, &end);
  const gboolean is_number = *found && !*end;
  g_autofree char *right = is_number ? ay_number_format(number, 6) : g_strdup(found);
  return (is_number && ay_lesson_step_accepts(step, number)) ||
         ay_refuse(error, _("the marked answer contradicts the solver, which finds %s"), right);
}

int ay_winner_index(const AyPosition *position, AyValue value) {
  return value.result == AY_RESULT_DRAW ? AY_NOBODY_WINS : (int)ay_winner(position, value);
}

const char *ay_winner_name(const AyPosition *position, int winner) {
  return winner == AY_NOBODY_WINS ? _("Neither: a draw") : ay_position_side(position, winner).name;
}

/* "White’s" is about something else than who wins. */
static gboolean goes_on_with_word(const char *rest) {
  return g_unichar_isalpha(g_utf8_get_char(rest)) || *rest == '\'' || g_str_has_prefix(rest, "’");
}

static gboolean starts_with(const char *choice, const char *words) {
  g_autofree char *folded = g_utf8_casefold(choice, -1), *start = g_utf8_casefold(words, -1);
  return g_str_has_prefix(folded, start) && !goes_on_with_word(folded + strlen(start));
}

/* Which winner a choice starts by naming, or -1. The draw comes first, since a player may be called A. */
static int find_named(const AyPosition *position, const char *choice) {
  if (starts_with(choice, _("A draw")))
    return AY_NOBODY_WINS;
  for (int winner = AY_NOBODY_WINS; winner >= 0; winner--)
    if (starts_with(choice, ay_winner_name(position, winner)))
      return winner;
  return -1;
}

static gboolean is_about_other(const AyLessonStep *step) {
  return g_strcmp0(step->answer_is, AY_ANSWER_IS_OTHER) == 0;
}

/* Choices that name the sides are taken to ask who wins, unless the step says otherwise. */
int ay_lesson_step_marked_winner(const AyLessonStep *step) {
  if (step->ask != AY_ASK_CHOICE || is_about_other(step))
    return -1;
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (!start || !start->puzzle->game)
    return -1;
  const int marked = find_named(start, step->choices[(int)step->answer - 1]);
  for (int i = 0; step->choices[i]; i++) {
    const int named = find_named(start, step->choices[i]);
    if (named >= 0 && named != marked)
      return marked;
  }
  return -1;
}

static gboolean check_marked_winner(const AyLessonStep *step, const AyPosition *start, const AyJob *job,
                                    GError **error) {
  const int marked = ay_lesson_step_marked_winner(step);
  if (marked < 0)
    return TRUE;
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(start, AY_SHOW_NOTHING, job, error);
  if (!analysis)
    return FALSE;
  const gboolean is_known = analysis->value.result != AY_RESULT_UNKNOWN;
  const int winner = is_known ? ay_winner_index(start, analysis->value) : -1;
  return marked == winner ||
         ay_refuse(error, _("the marked answer is “%1$s”, but the solver’s verdict is “%2$s”"),
                   ay_winner_name(start, marked), is_known ? ay_winner_name(start, winner) : _("Unknown"));
}

gboolean ay_lesson_step_check(const AyLessonStep *step, const AyJob *job, GError **error) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (!start)
    return !step->expect || ay_refuse(error, _("%s is missing"), "Position");
  g_autoptr(AyPosition) solution =
      step->solution ? ay_link_parse(step->solution, ay_registry_find, NULL) : NULL;
  if (step->expect && !ay_conditions_hold(step->expect, start, job, error))
    return FALSE;
  if (!check_marked_winner(step, start, job, error))
    return FALSE;
  if (step->ask == AY_ASK_NUMBER && step->answer_is && !is_about_other(step) &&
      !check_number(step, start, job, error))
    return FALSE;
  if (step->ask == AY_ASK_SETUP && solution && !ay_conditions_hold(step->goal, solution, job, error)) {
    g_prefix_error(error, "Solution: ");
    return FALSE;
  }
  return (step->ask != AY_ASK_MOVE && step->ask != AY_ASK_WIN) || check_game_task(step, start, job, error);
}

gboolean ay_lesson_step_has_unchecked_answer(const AyLessonStep *step) {
  if (step->ask == AY_ASK_NUMBER)
    return !step->link || !step->answer_is || is_about_other(step);
  return step->ask == AY_ASK_CHOICE && ay_lesson_step_marked_winner(step) < 0;
}

static gboolean fits_projector(const char *words) {
  return !words || g_utf8_strlen(words, -1) <= AY_PROJECTED_CHARACTERS;
}

static char *join_cautions(GPtrArray *cautions) {
  g_ptr_array_add(cautions, NULL);
  return cautions->len > 1 ? g_strjoinv("; ", (GStrv)cautions->pdata) : NULL;
}

char *ay_lesson_step_caution(const AyLessonStep *step) {
  g_autoptr(GPtrArray) cautions = g_ptr_array_new_with_free_func(g_free);
  ay_section_list_slips(step->section, cautions);
  if (!step->link && (!step->text || !*step->text))
    g_ptr_array_add(cautions, g_strdup(_("it has neither a text nor a position")));
  if (step->ask == AY_ASK_EXPLAIN && !step->reveal)
    g_ptr_array_add(cautions, g_strdup(_("no model answer is given")));
  if (step->ask == AY_ASK_SETUP && !step->solution)
    g_ptr_array_add(cautions, g_strdup(_("no solution is given, so the task may have none")));
  for (int i = 0; step->ask == AY_ASK_CHOICE && i < AY_MAX_CHOICES; i++)
    if (step->feedback[i] && !step->choices[i])
      g_ptr_array_add(cautions,
                      g_strdup_printf(_("there is feedback for choice %d, but no such choice"), i + 1));
  if (!fits_projector(step->text) || !fits_projector(step->reveal))
    g_ptr_array_add(cautions, g_strdup_printf(_("more than %d characters will not fit a projector"),
                                              AY_PROJECTED_CHARACTERS));
  return join_cautions(cautions);
}

char *ay_lesson_caution(const AyLesson *lesson) {
  g_autoptr(GPtrArray) cautions = g_ptr_array_new_with_free_func(g_free);
  ay_section_list_slips(lesson->section, cautions);
  return join_cautions(cautions);
}

AyLessonStep ay_lesson_step_from_exercise(const AyPuzzle *puzzle, const AyExercise *exercise) {
  static const AyAsk asks[] = {
      [AY_REPLY_MOVE] = AY_ASK_MOVE, [AY_REPLY_CHOICE] = AY_ASK_CHOICE, [AY_REPLY_NUMBER] = AY_ASK_NUMBER};
  /* The solver's own reason is shown in steps, by Why. */
  AyLessonStep step = {
      .ask = asks[exercise->reply],
      .link = g_strconcat(AY_LINK_SCHEME, puzzle->id, "?", exercise->query, NULL),
      .text = g_strdup(exercise->question),
      .answer = exercise->number,
      .tolerance = exercise->tolerance,
      .unit = g_strdup(exercise->unit),
      .reveal = g_strjoin("\n", exercise->answer, puzzle->exercise ? exercise->reason : NULL, NULL),
      .reveal_show = AY_SHOW_ANSWERS | (puzzle->exercise ? 0 : AY_SHOW_WHY)};
  /* What the learner has tried out on the board meanwhile must not be taken for the answer. */
  const char *answered = exercise->answered ? exercise->answered : exercise->explained;
  if (step.ask != AY_ASK_MOVE)
    step.reveal_link =
        g_strconcat(AY_LINK_SCHEME, puzzle->id, "?", answered ? answered : exercise->query, NULL);
  for (int i = 0; i < AY_EXERCISE_CHOICES; i++)
    step.choices[i] = g_strdup(exercise->choices[i]);
  return step;
}
