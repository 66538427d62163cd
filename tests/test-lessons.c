/* Checks every lesson's words and figures, and tries practice. play/test-lesson-runs.c plays them. */
#include "puzzles/registry.h"
#include "support/support.h"
#include "teach/authoring.h"
#include "teach/condition.h"
#include "teach/judge.h"
#include "teach/learner.h"
#include "teach/practice.h"

enum {
  MIN_STEPS = 6,
  MIN_STEPS_OF_A_SEQUEL = 5,
  MAX_STEPS = 12,
  MAX_CHARACTERS = 240,
  PRACTICE_VARIANTS = 4,
  MAX_FEEDBACK_CHARACTERS = 90, /* it shares a phone's screen with the answer */
};

static gboolean is_too_slow(const AyPuzzle *puzzle) {
  return ay_test_sanitized() && puzzle->game && puzzle->game->prepare;
}

static AyPosition *open_link(const char *link) {
  g_autoptr(GError) error = NULL;
  g_assert_nonnull(link);
  AyPosition *position = ay_link_parse(link, ay_registry_find, &error);
  g_assert_no_error(error);
  g_assert_true(ay_position_fits_screen(position, NULL));
  return position;
}

static AyMark mark_of(AyAsk ask, const char *goal, const AyPosition *start, const AyPosition *now) {
  g_autoptr(AyJudgement) judgement = ay_judge(ask, goal, start, now, NULL);
  g_assert_true((judgement->mark == AY_MARK_WRONG) == (judgement->text != NULL));
  return judgement->mark;
}

/* The judge accepts just the sound moves, and the task can be both passed and failed. */
static void try_every_move(const AyPosition *start) {
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(start, AY_SHOW_NOTHING);
  guint right = 0;
  for (guint i = 0; i < analysis->moves->len; i++) {
    g_autoptr(AyPosition) now = ay_test_play(start, ay_analysis_move(analysis, i)->move);
    right += mark_of(AY_ASK_MOVE, NULL, start, now) == AY_MARK_RIGHT;
  }
  g_assert_cmpuint(right, ==, ay_analysis_count_sound(analysis));
  g_assert_cmpuint(right, >, 0);
  if (start->puzzle->game->list_moves)
    g_assert_cmpuint(right, <, analysis->moves->len);
}

static void check_words(const AyLessonStep *step) {
  g_assert_cmpint(g_utf8_strlen(step->text, -1), <=, MAX_CHARACTERS);
  g_assert_true(step->ask == AY_ASK_NOTHING || step->reveal);
  if (step->reveal)
    g_assert_cmpint(g_utf8_strlen(step->reveal, -1), <=, MAX_CHARACTERS);
  g_assert_true(step->hint || !(ay_ask_is_task(step->ask) || step->ask == AY_ASK_EXPLAIN));
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    if (step->feedback[i])
      g_assert_cmpint(g_utf8_strlen(step->feedback[i], -1), <=, MAX_FEEDBACK_CHARACTERS);
  g_autofree char *caution = ay_lesson_step_caution(step);
  g_assert_cmpstr(caution, ==, NULL);
  if (step->ask == AY_ASK_CHOICE)
    g_assert_true(step->answer >= 1 && step->answer <= g_strv_length((GStrv)step->choices));
  if (step->solution)
    ay_position_unref(open_link(step->solution));
  if (step->reveal_link)
    ay_position_unref(open_link(step->reveal_link));
}

static void play_step(const AyLessonStep *step) {
  g_autoptr(AyPosition) start = step->link ? open_link(step->link) : NULL;
  g_autoptr(GError) error = NULL;
  check_words(step);
  if (start && is_too_slow(start->puzzle))
    return;
  ay_lesson_step_check(step, NULL, &error);
  g_assert_no_error(error);
  if (step->ask == AY_ASK_MOVE)
    try_every_move(start);

  if (step->ask == AY_ASK_SETUP) {
    g_autoptr(AyPosition) solution = open_link(step->solution);
    ay_conditions_hold(step->goal, solution, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(mark_of(step->ask, step->goal, start, solution), ==, AY_MARK_RIGHT);
    g_assert_cmpint(mark_of(step->ask, step->goal, start, start), ==, AY_MARK_OPEN);
  }
}

static void test_lessons(gconstpointer data) {
  g_autoptr(GPtrArray) lessons = ay_lessons_load(data);
  g_assert_cmpuint(lessons->len, >, 0);
  for (guint i = 0; i < lessons->len; i++) {
    const AyLesson *lesson = lessons->pdata[i];
    g_assert_true(lesson->title && lesson->aim && lesson->needs && lesson->minutes > 0);
    g_assert_cmpint(lesson->count, >=, i ? MIN_STEPS_OF_A_SEQUEL : MIN_STEPS);
    g_assert_cmpint(lesson->count, <=, MAX_STEPS);
    int reasons_asked = 0;
    for (int step = 0; step < lesson->count; step++) {
      g_test_message("%s, step %d", lesson->id, step + 1);
      play_step(&lesson->steps[step]);
      reasons_asked += lesson->steps[step].ask == AY_ASK_EXPLAIN;
    }
    g_assert_cmpint(reasons_asked, >, 0);
  }
}

/* A step that is written from its fields has none of its file's lines to fall back on. */
static void test_every_kind_survives_a_save(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "every-kind.lesson", NULL),
                                    &text, NULL, NULL));
  g_autoptr(AyLesson) lesson = ay_lesson_parse(text, NULL, NULL);
  g_autofree char *untouched = ay_lesson_format(lesson);
  g_assert_cmpstr(untouched, ==, text);

  AyLessonStep *choice = &lesson->steps[1], *game = &lesson->steps[6];
  choice->feedback[1] = g_steal_pointer(&choice->feedback[0]);
  game->hint = g_steal_pointer(&choice->hint);
  choice->is_optional = TRUE;
  game->is_optional = FALSE;
  const AyLessonStep question = {
      .ask = AY_ASK_EXPLAIN, .text = g_strdup("Why?"), .hint = g_strdup("One.\nTwo."), .is_optional = TRUE};
  g_assert_true(ay_lesson_insert(lesson, lesson->count, question, NULL));
  g_autofree char *saved = ay_lesson_format(lesson);
  g_autoptr(AyLesson) again = ay_lesson_parse(saved, NULL, NULL);
  g_assert_cmpint(again->count, ==, lesson->count);
  for (int i = 0; i < lesson->count; i++) {
    const AyLessonStep *before = &lesson->steps[i], *after = &again->steps[i];
    g_assert_cmpint(after->ask, ==, before->ask);
    g_assert_cmpstr(after->link, ==, before->link);
    g_assert_cmpstr(after->hint, ==, before->hint);
    g_assert_cmpint(after->is_optional, ==, before->is_optional);
    for (int each = 0; each < AY_MAX_CHOICES; each++)
      g_assert_cmpstr(after->feedback[each], ==, before->feedback[each]);
  }
}

static void test_a_mistyped_position_is_not_text_alone(void) {
  static const char *const asks[] = {"", "Task=explain\n", "Answer=3\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(asks); i++) {
    g_autofree char *alone = g_strconcat("[Lesson]\nTitle=T\n[A]\nText=Look.\n", asks[i], NULL);
    g_autofree char *mistyped = g_strconcat(alone, "Postion=after-you:nim?start=8\n", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(AyLesson) lesson = ay_lesson_parse(alone, NULL, &error);
    g_assert_no_error(error);
    g_assert_null(lesson->steps[0].link);
    g_assert_null(ay_lesson_parse(mistyped, NULL, &error));
    g_assert_cmpstr(error->message, ==, "Step 1: Position is missing");
  }
}

/* Every exercise can be marked. A game's kinds take turns, and a marked winner is the solver's. */
static void test_practice(gconstpointer data) {
  const AyPuzzle *puzzle = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (guint variant = 0; variant < PRACTICE_VARIANTS; variant++) {
    for (AyGrade grade = AY_GRADE_EASY; grade <= AY_GRADE_HARD; grade++) {
      /* A game's exercises take a search, so each of its variants has one grade. */
      if (!puzzle->exercise && grade != variant % (AY_GRADE_HARD + 1))
        continue;
      g_auto(AyExercise) exercise = {0};
      g_assert_true(ay_practice_find(puzzle, grade, variant, g_rand_int(random), NULL, &exercise, NULL));
      g_autoptr(AyPosition) position = ay_test_position(puzzle, exercise.query);
      g_assert_true(ay_position_fits_screen(position, NULL));
      g_assert_true(exercise.answer && exercise.reason && exercise.clue &&
                    exercise.reply != AY_REPLY_WRITTEN);
      if (puzzle->exercise)
        continue;
      g_assert_cmpint(exercise.reply == AY_REPLY_MOVE, ==, variant % 2 == 0);
      g_auto(AyLessonStep) step = ay_lesson_step_from_exercise(puzzle, &exercise);
      g_assert_true(ay_lesson_step_check(&step, NULL, NULL));
      if (exercise.reply == AY_REPLY_MOVE)
        try_every_move(position);
    }
  }
}

/* The picture that goes with an answer can be shown, and hides no numbers. A rope's has the extra length. */
static void test_answers_are_pictured(void) {
  static const char *const ids[] = {"rope", "angles", "diffuser"};
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (guint i = 0; i < 300; i++) {
    const AyPuzzle *puzzle = ay_registry_find(ids[i % 3], NULL);
    g_auto(AyExercise) exercise = {0};
    g_assert_true(ay_exercise_find(puzzle, i / 3 % 3, i / 9, random, NULL, &exercise, NULL));
    g_autoptr(AyPosition) shown =
        ay_test_position(puzzle, exercise.answered ? exercise.answered : exercise.query);
    g_assert_true(ay_position_fits_screen(shown, NULL));
    if (i % 3 == 0) {
      const double extra = ay_params_real(shown->params, "extra");
      g_assert_cmpfloat(extra, >, 0);
      if (exercise.answered)
        g_assert_cmpfloat_with_epsilon(extra, exercise.number, 1e-6);
    } else {
      g_autofree char *link = ay_link_format(shown);
      g_assert_true(!strstr(link, "numbers=no") && !strstr(link, "flat"));
    }
  }
}

static void test_a_draw_is_not_player_a(void) {
  const char *const draws[] = {"A draw", ay_winner_name(NULL, AY_NOBODY_WINS)};
  g_assert_false(g_str_has_prefix(draws[1], "A "));
  for (gsize i = 0; i < G_N_ELEMENTS(draws); i++) {
    g_auto(AyLessonStep) step = {AY_ASK_CHOICE, g_strdup("after-you:pizza?slices=1,1"), .answer = 3,
                                 .choices = {g_strdup("A"), g_strdup("B"), g_strdup(draws[i])}};
    g_assert_cmpint(ay_lesson_step_marked_winner(&step), ==, AY_NOBODY_WINS);
  }
}

static void record(AyProgress *progress, const AyPuzzle *puzzle, guint32 seed, gboolean right) {
  const AyDrill drill = ay_learner_next(progress, puzzle, seed + 1, seed);
  g_assert_cmpuint(drill.seed, ==, seed);
  ay_learner_record(progress, puzzle, drill, right);
}

static void test_learner(void) {
  const AyPuzzle *puzzle = ay_registry_find("nim", NULL);
  g_autoptr(GKeyFile) progress = ay_progress_new(), later = ay_progress_new();
  record(progress, puzzle, 1, TRUE);
  record(progress, puzzle, 2, TRUE);
  g_assert_cmpint(ay_learner_grade(progress, puzzle), ==, AY_GRADE_EASY);
  record(progress, puzzle, 3, TRUE);
  record(progress, puzzle, 4, FALSE);
  record(progress, puzzle, 5, FALSE);
  record(progress, puzzle, 6, TRUE);
  g_autofree char *text = ay_progress_format(progress);
  g_assert_true(ay_progress_load(later, text, NULL));
  const AyDrill again = ay_learner_next(later, puzzle, 0, 7);
  g_assert_true(again.is_repeat && again.seed == 4 && again.variant == 5 && again.grade == AY_GRADE_MEDIUM);
  ay_learner_record(later, puzzle, again, TRUE);
  record(later, puzzle, 8, TRUE);
  g_assert_cmpint(ay_learner_grade(later, puzzle), ==, AY_GRADE_EASY);
  g_assert_cmpint(ay_learner_solved(later, puzzle), ==, 5);
}

static void test_a_missed_one_is_no_first_try_under_another_seed(void) {
  const AyPuzzle *puzzle = ay_registry_find("rope", NULL);
  g_autoptr(GKeyFile) progress = ay_progress_new();
  ay_learner_record(progress, puzzle, (AyDrill){.seed = 1, .fingerprint = 77}, FALSE);
  ay_learner_record(progress, puzzle, (AyDrill){.seed = 2, .fingerprint = 77}, TRUE);
  g_assert_cmpint(ay_learner_solved(progress, puzzle), ==, 0);
  g_assert_false(ay_learner_has_missed(progress, puzzle, 77));
}

static void test_a_missed_one_stored_without_its_variant(void) {
  g_autoptr(GKeyFile) progress = ay_progress_new();
  g_assert_true(
      ay_progress_load(progress, "[Progress]\nVersion=1\n[practice:nim]\nMissed=881552248;\nWait=0\n", NULL));
  const AyPuzzle *nim = ay_registry_find("nim", NULL);
  const AyDrill drill = ay_learner_next(progress, nim, 1, 1);
  g_auto(AyExercise) exercise = {0};
  g_assert_true(drill.is_repeat && drill.grade == AY_GRADE_MEDIUM && drill.seed == 293850749);
  g_assert_true(ay_practice_find(nim, drill.grade, drill.variant, drill.seed, NULL, &exercise, NULL));
  g_assert_cmpint(exercise.reply, ==, AY_REPLY_MOVE);
}

static void test_conditions(void) {
  g_autoptr(AyPosition) position = open_link("after-you:sim");
  g_assert_true(ay_conditions_hold(
      "winner = second; plies >= 15; plies ~ 15.0; points != 5; after-you:sim?points=5 @ winner = none",
      position, NULL, NULL));
  static const char *const failing[] = {"winner = first", "plies > 15",   "plies < 15", "plies ~ 15.1",
                                        "points != 6",    "colour = red", "winner"};
  for (gsize i = 0; i < G_N_ELEMENTS(failing); i++)
    g_assert_false(ay_conditions_hold(failing[i], position, NULL, NULL));
}

/* In the shortest zugzwang Blue errs at moves 4 and 8, and Red at move 5. */
static void test_losing_move(void) {
  g_autoptr(AyPosition) end = open_link("after-you:sim?moves=AB BE AC CE AD DE AF FE AE BC");
  g_assert_cmpint(ay_find_losing_move(end, NULL), ==, 8);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/conditions", test_conditions);
  g_test_add_func("/reader/save", test_every_kind_survives_a_save);
  g_test_add_func("/reader/mistyped", test_a_mistyped_position_is_not_text_alone);
  g_test_add_func("/learner", test_learner);
  g_test_add_func("/losing-move", test_losing_move);
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    g_autofree char *lessons = g_strdup_printf("/%s/lessons", puzzle->id);
    g_autofree char *practice = g_strdup_printf("/%s/practice", puzzle->id);
    g_test_add_data_func(lessons, puzzle, test_lessons);
    if (!is_too_slow(puzzle))
      g_test_add_data_func(practice, puzzle, test_practice);
  }
  g_test_add_func("/learner-knows", test_a_missed_one_is_no_first_try_under_another_seed);
  g_test_add_func("/learner-released", test_a_missed_one_stored_without_its_variant);
  g_test_add_func("/answers-pictured", test_answers_are_pictured);
  g_test_add_func("/draw", test_a_draw_is_not_player_a);
  return g_test_run();
}
