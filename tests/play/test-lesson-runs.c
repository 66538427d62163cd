/* Plays every built-in lesson to its end through the player, once by pointer and once by keyboard, and
 * tries each kind of step. */
#include "core/opponent.h"
#include "play/commands.h"
#include "play/hands.h"
#include "play/lesson-run.h"
#include "play/practice-run.h"
#include "play/queue-host.h"
#include "play/words.h"
#include "puzzles/registry.h"
#include "support/support.h"
#include "teach/learner.h"

/* How the tasks of setting something up are done: by buttons, by moves, or by handles and their keys. */
static const struct {
  const char *lesson;
  int step;
  const char *name, *keys; /* of a target; it has keys if it is a handle */
  const char *moves;
  int taps;      /* that do what the keys do */
  double beyond; /* how far left of its place in the solution the pointer goes, where the handle lags */
} deeds[] = {
    {"angles", 4, "^Corner C", "d"},
    {"angles", 5, "^Corner C", "ddrr"},
    {"angles", 8, "^The angle between", "llllllllllllllllllll"},
    {"coins", 6, "^free place at \\(0, 0\\)"},
    {"coins", 7, "^free place at \\(0, -0.6\\)"},
    {"diffuser", 2, "^well 2", "dd", .taps = 2},
    {"diffuser", 2, "^well 4", "ddd", .taps = 3},
    {"diffuser", 2, "^well 5", "ddd", .taps = 3},
    {"diffuser", 2, "^well 7", "dd", .taps = 2},
    {"diffuser", 5, "^listener", "rrrrrrr"},
    {"diffuser", 8, "^well 3", "d", .taps = 1},
    {"pizza", 10, "^slice 7,"},
    {"pizza", 10, "^Make slice 7 smaller"},
    {"pizza", 10, "^slice 9,"},
    {"pizza", 10, "^Make slice 9 smaller"},
    {"pizza", 10, "^slice 14,"},
    {"pizza", 10, "^Make slice 14 smaller"},
    {"rope", 3, "^Sun"},
    {"rope", 4, "^The rope, ", "uuuuuuuuuu", .beyond = 100},
    {"sim", 8, .moves = "AB AC BC BD CD CE DE AD AE BE"},
};

static void do_deed(AyBoard *board, AyHands hands, gsize index, const AyLessonStep *step) {
  g_auto(GStrv) moves = ay_text_words(deeds[index].moves ? deeds[index].moves : "", "");
  for (char **move = moves; *move; move++)
    ay_test_make_move(board, hands, *move);
  if (!deeds[index].name)
    return;

  g_autofree char *id = ay_test_find(board, deeds[index].name);
  g_autoptr(AyPosition) solution = ay_link_parse(step->solution, ay_registry_find, NULL);
  if (!deeds[index].keys)
    ay_test_use(board, hands, id);
  else if (hands == AY_BY_KEYBOARD)
    ay_test_nudge(board, id, deeds[index].keys);
  else if (deeds[index].taps) {
    for (int tap = 0; tap < deeds[index].taps; tap++)
      ay_test_use(board, hands, id);
  } else {
    const AyPoint place = ay_test_locate(board, id, solution);
    ay_test_drag(board, id, (AyPoint){place.x - deeds[index].beyond, place.y});
  }
}

static void set_up(AyLessonRun *lesson, AyBoard *board, AyHands hands) {
  AyRun *run = ay_lesson_run_base(lesson);
  for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++)
    if (g_str_equal(deeds[i].lesson, ay_lesson_run_get_lesson(lesson)->id) &&
        deeds[i].step == ay_lesson_run_get_index(lesson) + 1)
      do_deed(board, hands, i, ay_run_get_step(run));
}

static void play_best(AyBoard *board, AyHands hands) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *remark = NULL;
  g_autofree char *move = ay_opponent_choose(ay_view_get_position(ay_board_get_view(board)), "perfect",
                                             random, NULL, &remark, NULL);
  ay_test_make_move(board, hands, move);
}

#define SENTENCE "Because 3 < 4 & <b>so</b> on, 100%s."

static void answer(AyRun *run, AyHands hands) {
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  const AyLessonStep *step = ay_run_get_step(run);
  if (step->ask == AY_ASK_NOTHING)
    return;
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_ASKING);
  g_autofree char *typed = ay_number_to_plain(step->answer);
  if (step->ask == AY_ASK_CHOICE)
    ay_run_guess(run, step->answer);
  else if (step->ask == AY_ASK_NUMBER)
    g_assert_true(ay_run_guess_typed(run, typed, NULL));
  else if (step->ask == AY_ASK_EXPLAIN)
    g_assert_true(ay_run_explain(run, SENTENCE, NULL));
  else if (step->ask == AY_ASK_SETUP)
    set_up(ay_run_as_lesson(run), board, hands);
  while (ay_run_get_phase(run) == AY_PHASE_ASKING && (step->ask == AY_ASK_MOVE || step->ask == AY_ASK_WIN))
    play_best(board, hands);
  ay_test_settle();

  g_auto(AyRunWords) words = ay_run_get_words(run);
  g_autofree char *reached = ay_link_format(ay_view_get_position(ay_run_get_view(run)));
  g_test_message("%s", reached);
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_TOLD);
  if (step->ask == AY_ASK_EXPLAIN)
    g_assert_cmpstr(words.feedback, ==, "You wrote: “" SENTENCE "”");
  g_assert_cmpint(ay_run_was_right(run), ==, step->ask != AY_ASK_EXPLAIN);
  g_autofree char *revealed =
      g_strconcat(step->ask == AY_ASK_EXPLAIN ? "One good answer: " : "", step->reveal, NULL);
  g_assert_cmpstr(words.reveal, ==, revealed);
}

static gboolean can(AyRun *run, AyCommandId command) {
  return ay_command_is_enabled(command, &(AyPlayer){ay_run_get_view(run), run});
}

static void press(AyRun *run, AyCommandId command) {
  ay_command_run(command, &(AyPlayer){ay_run_get_view(run), run});
}

static void follow_to_the_end(AyLessonRun *lesson, AyHands hands) {
  AyRun *run = ay_lesson_run_base(lesson);
  const AyLesson *followed = ay_lesson_run_get_lesson(lesson);
  for (int step = 0; step < followed->count; step++) {
    g_test_message("%s, step %d", followed->id, step + 1);
    g_assert_cmpint(ay_lesson_run_get_index(lesson), ==, step);
    answer(run, hands);
    press(run, AY_COMMAND_NEXT);
  }
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_FINISHED);
}

static void follow_lessons(const AyPuzzle *puzzle, AyHands hands) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  AyLessonRun *lesson = ay_lesson_run_new(&ay_test_host, puzzle, progress, NULL, NULL);
  for (guint i = 0; i < ay_lesson_run_get_lessons(lesson)->len; i++) {
    ay_lesson_run_choose(lesson, i);
    follow_to_the_end(lesson, hands);
  }
  ay_machine_unref(lesson);
  g_assert_cmpuint(ay_test_count_jobs(), ==, 0);
}

static void test_by_pointer(gconstpointer puzzle) {
  follow_lessons(puzzle, AY_BY_POINTER);
}

static void test_by_keyboard(gconstpointer puzzle) {
  follow_lessons(puzzle, AY_BY_KEYBOARD);
}

static void test_each_exercise_is_a_new_step(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run =
      ay_practice_run_base(ay_practice_run_new(&ay_test_host, ay_registry_find("nim", NULL), progress));
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  for (int round = 0; round < 4; round++) {
    const guint serial = ay_run_get_serial(run);
    g_assert_cmpint(ay_run_get_step(run)->ask, ==, round % 2 ? AY_ASK_CHOICE : AY_ASK_MOVE);
    answer(run, AY_BY_POINTER);
    press(run, AY_COMMAND_NEXT);
    ay_test_settle();
    g_assert_cmpuint(ay_run_get_serial(run), !=, serial);
  }
}

/* The rope has few questions, so new seeds often bring old ones. Here every one is missed. */
static void test_a_missed_question_waits_and_is_shown_answered(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run =
      ay_practice_run_base(ay_practice_run_new(&ay_test_host, ay_registry_find("rope", NULL), progress));
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  g_autofree char *heading = ay_words_question(ay_run_get_view(run));
  g_assert_cmpstr(heading, ==, "Rope");
  double last = 0, before_last = 0;
  for (int round = 0; round < 100; round++) {
    const double asked = ay_run_get_step(run)->answer;
    g_assert_true(asked != last && asked != before_last);
    before_last = last;
    last = asked;
    press(run, AY_COMMAND_NEXT);
    g_assert_cmpfloat(ay_params_real(ay_view_get_position(ay_run_get_view(run))->params, "extra"), >, 0);
    press(run, AY_COMMAND_NEXT);
    ay_test_settle();
  }
}

static void test_hints_lead_to_the_move_and_cost_the_first_try(void) {
  const AyPuzzle *nim = ay_registry_find("nim", NULL);
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = ay_practice_run_base(ay_practice_run_new(&ay_test_host, nim, progress));
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  const char *move = NULL;
  for (int hint = 0; hint < 3; hint++) {
    g_assert_cmpint(ay_view_get_hint(ay_run_get_view(run), &move), ==, AY_HINT_UNASKED);
    press(run, AY_COMMAND_HINT);
    ay_test_settle();
  }
  g_assert_cmpint(ay_view_get_hint(ay_run_get_view(run), &move), ==, AY_HINT_BEST);
  ay_test_make_move(board, AY_BY_KEYBOARD, move);
  g_assert_true(ay_run_was_right(run));
  g_assert_cmpint(ay_learner_solved(progress, nim), ==, 0);
}

static AyLessonRun *follow_own(const char *steps, AyProgress *progress) {
  g_autofree char *text = g_strconcat("[Lesson]\nVersion=1\nTitle=Own\n[Step 1]\nText=Well?\n", steps, NULL);
  g_autoptr(GError) error = NULL;
  AyLesson *lesson = ay_lesson_parse(text, NULL, &error);
  g_assert_no_error(error);
  AyLessonRun *run = ay_lesson_run_new(&ay_test_host, ay_lesson_puzzle(lesson), progress, NULL, NULL);
  ay_lesson_run_open(run, lesson);
  return run;
}

static void test_unknown_is_never_right(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = ay_lesson_run_base(follow_own(
      "Position=after-you:chess?fen=6k1/5ppp/8/8/8/8/5PPP/3Q2K1 b&player1=person&player2=person\nTask=move\n",
      progress));
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  ay_test_make_move(board, AY_BY_POINTER, "Kh8");
  g_auto(AyRunWords) words = ay_run_get_words(run);
  g_assert_false(ay_run_was_right(run));
  g_assert_nonnull(strstr(words.feedback, "know"));
}

static void test_a_wrong_move_is_tried_again(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = ay_lesson_run_base(
      follow_own("Position=after-you:sim?moves=AB CD AC DE&player2=person\nTask=move\n", progress));
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  const AyPlayer player = {ay_run_get_view(run), run};
  g_assert_false(ay_command_is_enabled(AY_COMMAND_UNDO, &player));
  g_assert_false(ay_command_is_enabled(AY_COMMAND_DELETE_FROM_HERE, &player));
  ay_test_make_move(board, AY_BY_KEYBOARD, "BC");
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_WRONG);
  ay_command_run(AY_COMMAND_UNDO, &player);
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_ASKING);
  g_assert_cmpint(ay_view_get_position(ay_run_get_view(run))->ply, ==, 4);
}

/* The steps of every-kind.lesson. */
enum {
  TEXT_STEP,
  CHOICE_STEP,
  NUMBER_STEP,
  MOVE_STEP,
  SENTENCE_STEP,
  SETUP_STEP,
  EXTENSION_STEP
};

static AyRun *every_kind_at(int step) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "every-kind.lesson", NULL),
                                    &text, NULL, NULL));
  g_autoptr(GKeyFile) progress = ay_progress_new();
  AyLessonRun *lesson =
      ay_lesson_run_new_homework(&ay_test_host, ay_lesson_parse(text, NULL, NULL), progress);
  ay_lesson_run_go_to(lesson, step);
  return ay_lesson_run_base(lesson);
}

#define assert_says(run, part, expected)                                                                     \
  G_STMT_START {                                                                                             \
    g_auto(AyRunWords) said = ay_run_get_words(run);                                                         \
    g_assert_cmpstr(said.part, ==, expected);                                                                \
  }                                                                                                          \
  G_STMT_END

static void test_the_written_hint_comes_once_and_first(void) {
  g_autoptr(AyRun) run = every_kind_at(MOVE_STEP);
  g_autoptr(AyBoard) board = ay_test_board(ay_run_get_view(run));
  const char *move = NULL;
  assert_says(run, hint, NULL);
  g_assert_false(ay_command_has_button(AY_COMMAND_HINT, ay_run_get_view(run)));
  press(run, AY_COMMAND_HINT);
  ay_test_settle();
  assert_says(run, hint, "Hint: Leave a multiple of 4.");
  g_assert_cmpint(ay_view_get_hint(ay_run_get_view(run), &move), ==, AY_HINT_UNASKED);
  g_assert_false(can(run, AY_COMMAND_WRITTEN_HINT));

  press(run, AY_COMMAND_RESTART);
  assert_says(run, hint, "Hint: Leave a multiple of 4.");
  g_assert_true(ay_command_has_button(AY_COMMAND_HINT, ay_run_get_view(run)));
  press(run, AY_COMMAND_HINT);
  ay_test_settle();
  g_assert_cmpint(ay_view_get_hint(ay_run_get_view(run), &move), ==, AY_HINT_BEST);
  ay_test_make_move(board, AY_BY_KEYBOARD, move);
  assert_says(run, hint, NULL);
}

static void test_the_board_never_hints_at_a_guess(void) {
  g_autoptr(AyRun) run = every_kind_at(CHOICE_STEP);
  press(run, AY_COMMAND_HINT);
  assert_says(run, hint, "Hint: Try 4 counters first.");
  g_assert_false(can(run, AY_COMMAND_HINT));
}

static void test_feedback_is_for_whoever_chose_it(void) {
  g_autoptr(AyRun) wrong = every_kind_at(CHOICE_STEP), right = every_kind_at(CHOICE_STEP),
                   shown = every_kind_at(CHOICE_STEP);
  assert_says(wrong, feedback, NULL);
  ay_run_guess(wrong, 1);
  assert_says(wrong, feedback,
              "You said “First”. Not quite. Whatever you take, the other player can make it up to 4.");
  ay_run_guess(right, 2);
  assert_says(right, feedback, "Right!");
  press(shown, AY_COMMAND_NEXT);
  assert_says(shown, feedback, NULL);
}

static void refuse_an_answer(gpointer run) {
  g_auto(AyRunWords) words = ay_run_get_words(run);
  g_assert_null(strstr(words.reveal ? words.reveal : "", ay_run_get_step(run)->reveal));
}

static void test_only_an_extension_can_be_skipped(void) {
  for (int step = TEXT_STEP; step < EXTENSION_STEP; step++) {
    g_autoptr(AyRun) run = every_kind_at(step);
    g_assert_false(can(run, AY_COMMAND_SKIP));
    press(run, AY_COMMAND_SKIP);
    g_assert_cmpint(ay_lesson_run_get_index(ay_run_as_lesson(run)), ==, step);
  }
  g_autoptr(AyRun) run = every_kind_at(EXTENSION_STEP);
  AyFollower card = {0};
  ay_follow(&card, run, AY_RUN_CHANGED, refuse_an_answer, run);
  assert_says(run, counter, "Step 7 of 7 · Extension");
  press(run, AY_COMMAND_SKIP);
  g_assert_cmpint(ay_run_get_phase(run), ==, AY_PHASE_FINISHED);
  refuse_an_answer(run);
  ay_unfollow(&card);
}

/* The limit counts characters, and not bytes. */
static void test_a_sentence_is_neither_empty_nor_too_long(void) {
  g_autoptr(AyRun) run = every_kind_at(SENTENCE_STEP);
  g_autoptr(GString) longest = g_string_new(NULL);
  for (int i = 0; i < AY_MAX_SENTENCE; i++)
    g_string_append(longest, "ñ");
  g_autofree char *too_long = g_strconcat(longest->str, ".", NULL);
  const char *const refused[] = {"", " \t\n ", too_long};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(ay_run_explain(run, refused[i], &error));
    g_assert_nonnull(error);
    g_assert_true(ay_run_is_open(run));
    assert_says(run, reveal, NULL);
  }
  g_assert_true(ay_run_explain(run, longest->str, NULL));
  assert_says(run, reveal, "One good answer: Any move leaves no multiple of 4, and the reply restores one.");
}

static void test_a_why_that_comes_with_a_task_never_does_it(void) {
  static const char *const positions[][2] = {
      {"hex?player1=perfect&player2=person&moves=e4", "move: c3"},
      {"nim?heaps=3,5,7&rule=any&last=wins", "taking 1"},
      {"sim?player1=perfect&player2=person&moves=AB BF BE BD DE AD AF EF CE", "move: AC"},
      {"pizza?slices=4,9,2,7,5,3&shape=row", "#6"},
      {"coins?player1=person", "takes the centre"},
      {"logic", "move: A"}};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(positions); i++) {
    const gboolean is_given = i % 2;
    g_autoptr(GKeyFile) progress = ay_progress_new();
    g_autofree char *step = g_strdup_printf("Position=after-you:%s\nTask=move\nShow=%s\n",
                                            positions[i / 2][0], is_given ? "why" : "");
    g_autoptr(AyRun) run = ay_lesson_run_base(follow_own(step, progress));
    AyView *view = ay_run_get_view(run);
    g_autoptr(AyBoard) board = ay_test_board(view);
    ay_view_set_show(view, AY_SHOW_WHY);
    ay_test_settle();
    gboolean is_named = FALSE;
    for (guint at = 0; at < ay_argument_count_steps(ay_view_get_argument(view)); at++) {
      ay_argument_go_to(ay_view_get_argument(view), at);
      is_named |= strstr(ay_view_get_frame(view).step->text, positions[i / 2][1]) != NULL;
    }
    g_assert_cmpint(is_named, ==, !is_given);
    g_assert_cmpint(!ay_view_get_frame(view).step, ==, !(ay_view_get_frame(view).show & AY_SHOW_WHY));
  }
}

static void test_a_sentence_waits_while_another_step_is_looked_at(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  AyLessonRun *lesson = follow_own("Task=explain\n[Step 2]\nText=And?\nTask=explain\n", progress);
  g_autoptr(AyRun) run = ay_lesson_run_base(lesson);
  ay_run_keep_unsent(run, "Because");
  ay_lesson_run_go_to(lesson, 1);
  g_assert_null(ay_run_get_unsent(run));
  ay_lesson_run_go_to(lesson, 0);
  g_assert_cmpstr(ay_run_get_unsent(run), ==, "Because");
  ay_lesson_run_resume(lesson); /* as for another class */
  g_assert_null(ay_run_get_unsent(run));
}

/* In binary, 0.8 − 0.1 is a little more than 0.7. */
static void test_both_ends_of_a_tolerance_are_right(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 2000; i++) {
    const double unit = pow(10, g_rand_int_range(random, 0, 7));
    const int answer = g_rand_int_range(random, -100000, 100000) >> g_rand_int_range(random, 0, 16);
    const int tolerance = i % 2 ? g_rand_int_range(random, 0, 50) : ABS(answer) - (answer != 0);
    const AyLessonStep step = {.ask = AY_ASK_NUMBER, .answer = answer / unit, .tolerance = tolerance / unit};
    for (int way = -1; way <= 1; way += 2) {
      g_assert_true(ay_lesson_step_accepts(&step, (answer + way * tolerance) / unit));
      g_assert_false(ay_lesson_step_accepts(&step, (answer + way * (tolerance + 0.001)) / unit));
    }
  }
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) run = ay_lesson_run_base(follow_own("Answer=0.8\nTolerance=0.1\n", progress));
  g_assert_true(ay_run_guess_typed(run, "0.7", NULL));
  g_assert_true(ay_run_was_right(run));
}

static void assert_enabled(AyRun *run, const char *expected) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (AyCommandId command = 0; command < AY_COMMAND_COUNT; command++)
    if (can(run, command))
      g_string_append_printf(names, " %s", ay_command_name(command));
  g_assert_cmpstr(g_strchug(names->str), ==, expected);
}

static void test_without_a_position_there_is_no_board_to_command(void) {
  g_autoptr(AyRun) text = every_kind_at(TEXT_STEP), number = every_kind_at(CHOICE_STEP);
  assert_enabled(text, "next");
  ay_run_guess(number, 2);
  press(number, AY_COMMAND_NEXT);
  assert_enabled(number, "next back");
  g_assert_true(ay_run_guess_typed(number, "12", NULL));
  assert_enabled(number, "next back");
  press(number, AY_COMMAND_NEXT);
  g_assert_true(can(number, AY_COMMAND_DRAW));

  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_autoptr(AyRun) extension =
      ay_lesson_run_base(follow_own("Task=explain\nHint=Think.\nOptional=true\n", progress));
  assert_enabled(extension, "hint written-hint next skip");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    g_autofree char *pointer = g_strdup_printf("/%s/pointer", puzzle->id);
    g_autofree char *keyboard = g_strdup_printf("/%s/keyboard", puzzle->id);
    g_test_add_data_func(pointer, puzzle, test_by_pointer);
    g_test_add_data_func(keyboard, puzzle, test_by_keyboard);
  }
  g_test_add_func("/practice", test_each_exercise_is_a_new_step);
  g_test_add_func("/missed", test_a_missed_question_waits_and_is_shown_answered);
  g_test_add_func("/hints", test_hints_lead_to_the_move_and_cost_the_first_try);
  g_test_add_func("/unknown", test_unknown_is_never_right);
  g_test_add_func("/wrong", test_a_wrong_move_is_tried_again);
  g_test_add_func("/kinds/hint", test_the_written_hint_comes_once_and_first);
  g_test_add_func("/kinds/hint-at-a-guess", test_the_board_never_hints_at_a_guess);
  g_test_add_func("/kinds/why-with-a-task", test_a_why_that_comes_with_a_task_never_does_it);
  g_test_add_func("/kinds/unsent", test_a_sentence_waits_while_another_step_is_looked_at);
  g_test_add_func("/kinds/tolerance", test_both_ends_of_a_tolerance_are_right);
  g_test_add_func("/kinds/feedback", test_feedback_is_for_whoever_chose_it);
  g_test_add_func("/kinds/extension", test_only_an_extension_can_be_skipped);
  g_test_add_func("/kinds/sentence", test_a_sentence_is_neither_empty_nor_too_long);
  g_test_add_func("/kinds/no-position", test_without_a_position_there_is_no_board_to_command);
  return g_test_run();
}
