/* Goals that are chosen in words mean what they say, and those from files stay as they were written. */
#include "core/link.h"
#include "puzzles/registry.h"
#include "teach/advice.h"
#include "teach/condition.h"
#include "teach/goal.h"

static AyGoal *goal_of(const char *link, const char *conditions) {
  return ay_goal_new(&(AyLessonStep){.link = (char *)link, .goal = (char *)conditions});
}

static guint subject_named(const AyGoal *goal, const char *words) {
  for (guint i = 0; i < ay_goal_count_subjects(goal); i++)
    if (g_str_equal(ay_goal_get_subject(goal, i)->words, words))
      return i;
  g_error("“%s” is not offered", words);
}

static const char *words_of(const AyGoal *goal, guint part) {
  return ay_goal_get_subject(goal, ay_goal_get_part(goal, part)->subject)->words;
}

static gboolean is_met(const AyGoal *goal, const char *link) {
  g_autofree char *conditions = ay_goal_format(goal);
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  return ay_conditions_hold(conditions, position, NULL, NULL);
}

static void assert_reads(const AyGoal *goal, const char *wanted) {
  g_autofree char *conditions = ay_goal_format(goal);
  g_assert_cmpstr(conditions, ==, wanted);
}

static void test_who_wins(void) {
  g_autoptr(AyGoal) goal = goal_of("after-you:nim", NULL);
  ay_goal_add_part(goal, subject_named(goal, "Blue wins with best play"));
  g_assert_true(is_met(goal, "after-you:nim?start=93"));
  g_assert_false(is_met(goal, "after-you:nim?start=99"));

  ay_goal_add_part(goal, subject_named(goal, "Starting number"));
  ay_goal_set_relation(goal, 1, AY_GOAL_LESS_THAN);
  g_assert_true(ay_goal_set_value(goal, 1, "50", NULL));
  g_assert_false(is_met(goal, "after-you:nim?start=93"));
  g_assert_true(is_met(goal, "after-you:nim?start=1"));
  ay_goal_remove_part(goal, 0);
  assert_reads(goal, "start < 50");
}

static void test_what_is_typed(void) {
  g_autoptr(AyGoal) gap = goal_of("after-you:rope", "gap_m > 1");
  g_assert_cmpstr(words_of(gap, 0), ==, "Gap, lifted evenly");
  g_assert_true(ay_goal_set_value(gap, 0, "140 cm", NULL));
  g_assert_false(ay_goal_set_value(gap, 0, "3; extra = 1", NULL));
  g_assert_false(ay_goal_set_value(gap, 0, "", NULL));
  assert_reads(gap, "gap_m > 1.4");

  g_autoptr(AyGoal) heaps = goal_of("after-you:nim?heaps=1,2", "heaps = 1,2");
  g_assert_true(ay_goal_set_value(heaps, 0, "3 5 7", NULL));
  g_assert_true(is_met(heaps, "after-you:nim?heaps=3,5,7"));
  g_assert_false(ay_goal_set_value(heaps, 0, "many", NULL));
}

static void test_conditions_without_words_stay(void) {
  g_autoptr(AyGoal) goal =
      goal_of("after-you:rope", "gap_m~0.50; after-you:rope @ extra = 1; nonsense; extra>=2");
  g_assert_cmpuint(ay_goal_count_parts(goal), ==, 4);
  g_assert_cmpstr(words_of(goal, 1), ==, "after-you:rope @ extra = 1");
  ay_goal_set_relation(goal, 3, AY_GOAL_AT_MOST);
  assert_reads(goal, "gap_m~0.50; after-you:rope @ extra = 1; nonsense; extra <= 2");
}

/* Chess is left out, as its opening needs a table. */
static void test_all_that_is_offered_can_be_judged(void) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    if (puzzle->game && puzzle->game->prepare)
      continue;
    g_autoptr(AyPosition) opening = ay_position_opening(puzzle);
    g_autofree char *link = ay_link_format(opening);
    g_autoptr(AyGoal) goal = goal_of(link, NULL);
    ay_goal_add_part(goal, 0);
    for (guint subject = 0; subject < ay_goal_count_subjects(goal); subject++) {
      ay_goal_set_subject(goal, 0, subject);
      g_autofree char *text = ay_goal_format(goal);
      g_auto(AyCondition) condition = {0};
      g_autoptr(GError) error = NULL;
      g_assert_true(ay_condition_parse(text, &condition, NULL));
      g_autofree char *found = ay_condition_look_up(opening, condition.name, NULL, &error);
      g_assert_no_error(error);
      g_autoptr(AyGoal) again = goal_of(link, text);
      g_assert_cmpuint(ay_goal_count_parts(again), ==, 1);
      g_assert_cmpstr(words_of(again, 0), ==, words_of(goal, 0));
    }
  }
}

static void test_a_new_task_starts_in_words(void) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_autoptr(AyPosition) opening = ay_position_opening(ay_registry_get(i)->puzzle);
    g_auto(AyLessonStep) step = {.link = ay_link_format(opening)};
    ay_lesson_step_set_ask(&step, AY_ASK_SETUP);
    g_autoptr(AyGoal) goal = ay_goal_new(&step);
    g_assert_cmpstr(words_of(goal, 0), !=, step.goal);
  }
}

static void assert_warning(const char *goal, const char *solution, const char *wanted) {
  const AyLessonStep step = {AY_ASK_SETUP, (char *)"after-you:rope", .goal = (char *)goal,
                             .solution = (char *)solution};
  g_autoptr(AyAdvice) advice = ay_advise(&step, NULL);
  g_assert_cmpstr(advice->warning, ==, wanted);
}

static void test_warnings(void) {
  assert_warning("gap_m > 1", "after-you:rope?extra=9", NULL);
  assert_warning("gap_m > 2", "after-you:rope?extra=9", "The position under Answer does not meet the goal.");
  assert_warning("gap_m > 0.1", "after-you:rope?extra=9",
                 "The position under Question meets the goal already.");
}

static void test_another_puzzle(void) {
  g_auto(AyLessonStep) step = {AY_ASK_SETUP,
                               g_strdup("after-you:nim"),
                               g_strdup("My words"),
                               .goal = g_strdup("start = 93"),
                               .solution = g_strdup("after-you:nim?start=93"),
                               .marks = g_strdup("ring @93")};
  ay_lesson_step_set_puzzle(&step, ay_registry_find("nim", NULL));
  g_assert_cmpstr(step.goal, ==, "start = 93");
  ay_lesson_step_set_puzzle(&step, ay_registry_find("sim", NULL));
  g_assert_cmpstr(step.link, ==, "after-you:sim?player2=person");
  g_assert_cmpstr(step.text, ==, "My words");
  g_assert_cmpstr(step.goal, ==, "winner = second");
  g_assert_null(step.solution);
  g_assert_null(step.marks);

  ay_lesson_step_set_ask(&step, AY_ASK_WIN);
  ay_lesson_step_set_puzzle(&step, ay_registry_find("rope", NULL));
  g_assert_cmpint(step.ask, ==, AY_ASK_NOTHING);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goals/who-wins", test_who_wins);
  g_test_add_func("/goals/what-is-typed", test_what_is_typed);
  g_test_add_func("/goals/conditions-without-words-stay", test_conditions_without_words_stay);
  g_test_add_func("/goals/all-that-is-offered-can-be-judged", test_all_that_is_offered_can_be_judged);
  g_test_add_func("/goals/a-new-task-starts-in-words", test_a_new_task_starts_in_words);
  g_test_add_func("/goals/warnings", test_warnings);
  g_test_add_func("/goals/another-puzzle", test_another_puzzle);
  return g_test_run();
}
