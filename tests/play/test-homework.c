/* What a pupil's run records, where that depends on more than one answer. */
#include "play/commands.h"
#include "play/hands.h"
#include "play/lesson-run.h"
#include "play/queue-host.h"
#include "support/support.h"
#include "teach/standing.h"

#define GAME "Position=after-you:nim?start=6&rule=fixed&last=wins\nTask=win\n"
#define GUESS "Position=after-you:nim\nChoice1=Red\nChoice2=Blue\nAnswer=2\n"

static AyRun *begin(const char *step, AyProgress *progress) {
  g_autofree char *text = g_strconcat("[Lesson]\nTitle=Own\n[Step 1]\nId=one\nText=Well?\n", step, NULL);
  AyLessonRun *run = ay_lesson_run_new_homework(&ay_test_host, ay_lesson_parse(text, NULL, NULL), progress);
  return ay_lesson_run_base(run);
}

static void assert_told(AyRun *run, AyProgress *progress, const char *expected) {
  ay_test_settle();
  const AyLesson *lesson = ay_lesson_run_get_lesson(ay_run_as_lesson(run));
  g_auto(AyAttempt) attempt = ay_attempt_recall(progress, lesson, ay_run_get_step(run));
  g_autofree char *told = ay_attempt_tell(&attempt, ay_run_get_step(run));
  g_assert_cmpstr(told, ==, expected);
}

static void play(AyRun *run, const char *moves) {
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  g_auto(GStrv) all = g_strsplit(moves, " ", -1);
  for (char **move = all; *move; move++) {
    ay_test_make_move(board, AY_BY_POINTER, *move);
    ay_test_settle();
  }
}

/* The computer's reply to a heap of 4 is its own choice. */
static void win(AyRun *run) {
  play(run, "2");
  g_autoptr(GPtrArray) moves = ay_position_moves(ay_view_get_position(ay_run_get_view(run)));
  g_autofree char *all = g_strdup_printf("%u", moves->len);
  play(run, all);
}

static void test_taking_back_is_help(gconstpointer command) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin(GAME, progress);
  play(run, "1");
  ay_command_run(GPOINTER_TO_INT(command), &(AyPlayer){ay_run_get_view(run), run});
  win(run);
  assert_told(run, progress, "right with help; help: moves taken back");
}

static void test_a_lost_game_is_one_try_however_often_it_is_opened(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) first = begin(GAME, progress);
  play(first, "3");
  assert_told(first, progress, "wrong");
  g_autoptr(AyRun) second = begin(GAME, progress);
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(second));
  assert_told(second, progress, "wrong");
  g_assert_cmpint(ay_run_get_phase(second), ==, AY_PHASE_WRONG);
  ay_run_retry(second);
  win(second);
  assert_told(second, progress, "right at a later try; 2 tries");
}

static void test_a_look_at_the_answers_outlasts_a_reload(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) first = begin(GUESS, progress);
  ay_view_set_show(ay_run_get_view(first), AY_SHOW_ANSWERS);
  g_autoptr(AyRun) second = begin(GUESS, progress);
  ay_run_guess(second, 2);
  assert_told(second, progress, "right with help; help: Answers or Why");
}

static void test_what_the_step_shows_is_no_help(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin(GUESS "Show=why\nRevealShow=answers\n", progress);
  ay_run_guess(run, 2);
  assert_told(run, progress, "right at the first try");
}

static void test_a_sentence_after_the_model_answer_says_so(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin("Task=explain\nReveal=Because.\n", progress);
  ay_run_next(run);
  for (int round = 0; round < 2; round++) {
    ay_run_retry(run);
    g_assert_true(ay_run_explain(run, round ? "Better" : " Two\n lines ", NULL));
  }
  assert_told(run, progress, "wrote a reason: “Two lines”; help: the model answer");
}

static void test_a_hint_stays_with_its_step(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin(GAME "[Step 2]\nText=Again?\n" GAME, progress);
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  ay_command_run(AY_COMMAND_HINT, &(AyPlayer){ay_run_get_view(run), run});
  assert_told(run, progress, "not done; help: a hint");
  ay_run_next(run);
  ay_run_next(run);
  ay_test_settle();
  g_assert_cmpint(ay_view_get_hint(ay_run_get_view(run), &(const char *){NULL}), ==, AY_HINT_UNASKED);
  win(run);
  assert_told(run, progress, "right at the first try");
}

static void test_a_win_in_an_easier_game_is_no_answer(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin(GAME, progress);
  g_assert_true(ay_view_act(ay_run_get_view(run), &(AyAction){.set = "start=1"}, AY_NO_GESTURE, NULL));
  play(run, "1");
  assert_told(run, progress, "not done");
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_WRONG);
  ay_run_retry(run);
  win(run);
  assert_told(run, progress, "right at the first try");
}

static void test_no_model_answer_is_no_help(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = begin("Task=explain\n", progress);
  ay_run_next(run);
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_FINISHED);
  ay_run_retry(run);
  g_assert_true(ay_run_explain(run, "Mine", NULL));
  assert_told(run, progress, "wrote a reason: “Mine”");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_data_func("/undo", GINT_TO_POINTER(AY_COMMAND_UNDO), test_taking_back_is_help);
  g_test_add_data_func("/restart", GINT_TO_POINTER(AY_COMMAND_RESTART), test_taking_back_is_help);
  g_test_add_func("/lost", test_a_lost_game_is_one_try_however_often_it_is_opened);
  g_test_add_func("/look", test_a_look_at_the_answers_outlasts_a_reload);
  g_test_add_func("/shown", test_what_the_step_shows_is_no_help);
  g_test_add_func("/no-model", test_no_model_answer_is_no_help);
  g_test_add_func("/sentence", test_a_sentence_after_the_model_answer_says_so);
  g_test_add_func("/hint", test_a_hint_stays_with_its_step);
  g_test_add_func("/easier", test_a_win_in_an_easier_game_is_no_answer);
  return g_test_run();
}
