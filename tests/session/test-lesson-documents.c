/* A teacher's lesson, from its file through the editor to a class, loses nothing and mixes nothing up. */
#include "puzzles/registry.h"
#include "session/desk.h"
#include "session/lesson-editor.h"

#define HEAD "# For 7B\n[Lesson]\nVersion=1\nTitle=Counting\nAuthor=A teacher\n\n"
#define WARM_UP(start)                                                                                       \
  "[Warm-up]\n# Keep this short\nPosition=after-you:nim?start=" start                                        \
  "&player2=person\nText=Who wins?\nText[de]=Wer gewinnt?\nRevael=A "                                        \
  "typo\nChoice1=Red\nChoice2=Blue\nChoice3=Nobody\nAnswer=2\n\n"
#define PIZZA "[Pizza]\nPosition=after-you:pizza?slices=4,9,2,7,5\nText=Look.\nMarks=ring @1\n"
#define LESSON HEAD WARM_UP("20") PIZZA

static AyLessonDocument *open_lesson(Desk *desk, const char *name, const char *text) {
  g_autoptr(GFile) file = file_named(name);
  if (text)
    put(file, text);
  return AY_LESSON_DOCUMENT(ay_test_open_file(desk->workspace, file, NULL));
}

static int shown_start(Desk *desk) {
  return ay_params_int(ay_match_get_position(ay_test_match(desk->workspace))->params, "start");
}

static AyMatch *match_of(AyLessonEditor *editor) {
  return ay_view_get_match(ay_lesson_editor_get_view(editor));
}

static void test_saving_keeps_what_is_not_understood(Desk *desk, gconstpointer data) {
  AyLessonDocument *lesson = open_lesson(desk, "a.lesson", LESSON);
  g_autoptr(AyLessonEditor) editor = ay_lesson_editor_new(lesson);
  ay_lesson_editor_select(editor, 1, TRUE);
  ay_lesson_editor_select(editor, 0, FALSE);
  g_assert_false(ay_document_is_modified(AY_DOCUMENT(lesson)));
  ay_text_set(&ay_lesson_editor_get_step(editor)->text, "First.\n\nSecond.");
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
  ay_lesson_editor_move(editor, 0, 1);
  g_assert_true(ay_test_save(AY_DOCUMENT(lesson), NULL, NULL));

  g_autofree char *saved = ay_test_contents(ay_document_get_file(AY_DOCUMENT(lesson)));
  static const char *const kept[] = {"# For 7B\n",
                                     "Author=A teacher\n",
                                     "[Warm-up]\n",
                                     "# Keep this short\n",
                                     "Text[de]=Wer gewinnt?\n",
                                     "Revael=A typo\n",
                                     "Text=First.\\n\\nSecond.\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
    assert_holds(saved, kept[i]);
  g_assert_true(strstr(saved, "[Pizza]") < strstr(saved, "[Warm-up]"));
  while (ay_lesson_document_can_travel(lesson, -1))
    ay_lesson_document_travel(lesson, -1);
  g_assert_cmpstr(ay_lesson_document_get_text(lesson), ==, LESSON);
}

static void test_marks_stay(Desk *desk, gconstpointer data) {
  AyLessonDocument *document = open_lesson(desk, "a.lesson", LESSON);
  g_autoptr(AyLessonEditor) editor = ay_lesson_editor_new(document);
  ay_lesson_editor_select(editor, 1, TRUE);
  ay_match_set_marks(match_of(editor), "ring @2");
  ay_lesson_editor_select(editor, 1, FALSE);
  g_assert_true(ay_match_set(match_of(editor), (const char *const[]){"slices=4,9,3,7,5", NULL},
                             AY_NOTATION_PLAIN, AY_NO_GESTURE, NULL));

  g_autoptr(AyLesson) lesson = ay_lesson_document_read(document);
  assert_holds(lesson->steps[1].link, "4,9,3,7,5");
  g_assert_cmpstr(lesson->steps[1].marks, ==, "ring @1");
  g_assert_cmpstr(lesson->steps[1].reveal_marks, ==, "ring @2");
}

static void test_choices_outlast_another_kind(Desk *desk, gconstpointer data) {
  AyLessonEditor *editor = ay_lesson_editor_new(open_lesson(desk, "a.lesson", LESSON));
  ay_lesson_step_set_ask(ay_lesson_editor_get_step(editor), AY_ASK_NUMBER);
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
  g_object_unref(editor);
  restart(desk);

  editor = ay_lesson_editor_new(ay_workspace_find_lesson(desk->workspace));
  AyLessonStep *step = ay_lesson_editor_get_step(editor);
  g_assert_cmpint(step->ask, ==, AY_ASK_NUMBER);
  ay_lesson_step_set_ask(step, AY_ASK_CHOICE);
  g_assert_cmpstrv(step->choices, ((const char *const[]){"Red", "Blue", "Nobody", NULL}));
  g_assert_cmpfloat(step->answer, ==, 2);
  g_object_unref(editor);
}

static void test_a_step_shows_its_own_board(Desk *desk, gconstpointer data) {
  open_lesson(desk, "a.lesson", LESSON);
  ay_lesson_run_vote(ay_test_lesson(desk->workspace), 1, TRUE);
  g_assert_true(ay_match_play(ay_test_match(desk->workspace), "1", NULL));
  open_lesson(desk, "a.lesson", HEAD WARM_UP("57") PIZZA);
  g_assert_cmpint(shown_start(desk), ==, 57);
  assert_votes(ay_test_lesson(desk->workspace), "0 0 0");
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);

  open_lesson(desk, "same-title.lesson", HEAD WARM_UP("33"));
  g_assert_cmpint(shown_start(desk), ==, 33);
}

static void test_a_copy_is_another_lesson(Desk *desk, gconstpointer data) {
  AyLessonDocument *document = open_lesson(desk, "a.lesson", LESSON);
  ay_lesson_run_vote(ay_test_lesson(desk->workspace), 1, TRUE);
  g_autoptr(GFile) copy = file_named("copy.lesson");
  g_assert_true(ay_test_save(AY_DOCUMENT(document), copy, NULL));
  g_assert_false(ay_document_is_modified(AY_DOCUMENT(document)));
  assert_votes(ay_test_lesson(desk->workspace), "0 0 0");
  open_lesson(desk, "a.lesson", NULL);
  assert_votes(ay_test_lesson(desk->workspace), "1 0 0");
}

static void test_votes_stay_with_their_answer(Desk *desk, gconstpointer data) {
  g_autoptr(AyLessonEditor) editor = ay_lesson_editor_new(open_lesson(desk, "a.lesson", LESSON));
  AyLessonRun *run = ay_test_lesson(desk->workspace);
  for (int choice = 1; choice <= 3; choice++)
    for (int hand = 0; hand < choice; hand++)
      ay_lesson_run_vote(run, choice, TRUE);
  char **choices = ay_lesson_editor_get_step(editor)->choices;
  g_free(choices[0]);
  memmove(choices, choices + 1, AY_MAX_CHOICES * sizeof *choices);
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
  assert_votes(run, "2 3");
  ay_lesson_document_travel(ay_lesson_editor_get_document(editor), -1);
  assert_votes(run, "1 2 3");
}

static void test_trying_leaves_the_class_alone(Desk *desk, gconstpointer data) {
  AyLessonDocument *lesson = open_lesson(desk, "a.lesson", LESSON);
  ay_lesson_run_go_to(ay_test_lesson(desk->workspace), 1);
  g_autofree char *before = ay_progress_format(ay_workspace_get_progress(desk->workspace));
  ay_workspace_try(desk->workspace, lesson);
  AyLessonRun *run = ay_test_lesson(desk->workspace);
  g_assert_cmpint(ay_lesson_run_get_index(run), ==, 0);
  g_assert_true(ay_workspace_get_subject(desk->workspace) == AY_DOCUMENT(lesson));
  ay_lesson_run_vote(run, 1, TRUE);
  g_autofree char *after = ay_progress_format(ay_workspace_get_progress(desk->workspace));
  g_assert_cmpstr(before, ==, after);
  ay_workspace_follow(desk->workspace, lesson);
  g_assert_cmpint(ay_lesson_run_get_index(run), ==, 1);
}

static void test_a_change_while_the_app_was_closed(Desk *desk, gconstpointer data) {
  g_autoptr(GFile) file = file_named("a.lesson");
  open_lesson(desk, "a.lesson", LESSON);
  restart(desk);
  put(file, HEAD WARM_UP("57"));
  ay_check_lesson_files(desk->workspace);
  AyLessonDocument *lesson = ay_workspace_find_lesson(desk->workspace);
  while (g_str_equal(ay_lesson_document_get_text(lesson), LESSON))
    g_main_context_iteration(NULL, TRUE);
  g_assert_false(ay_document_is_modified(AY_DOCUMENT(lesson)));
  ay_workspace_follow(desk->workspace, lesson);
  g_assert_cmpint(shown_start(desk), ==, 57);
}

static void test_solving_is_seen_and_ends(Desk *desk, gconstpointer data) {
  AyLessonDocument *lesson =
      open_lesson(desk, "a.lesson", HEAD "[Hard]\nPosition=after-you:hex?size=9\nText=Well?\nTask=move\n");
  g_assert_null(ay_workspace_get_edited(desk->workspace));
  AyLessonEditor *editor = ay_lesson_editor_new(lesson);
  while (!ay_match_has_other_work(match_of(editor)))
    g_main_context_iteration(NULL, TRUE);
  ay_view_watch(ay_lesson_editor_get_view(editor), TRUE);
  while (!ay_host_find_activity(match_of(editor)))
    g_main_context_iteration(NULL, TRUE);
  g_autoptr(GCancellable) solving = g_object_ref(G_CANCELLABLE(ay_host_find_activity(match_of(editor))));
  g_object_unref(editor);
  g_assert_true(g_cancellable_is_cancelled(solving));

  ay_workspace_close(desk->workspace, AY_DOCUMENT(lesson));
  g_assert_true(ay_lesson_run_get_lesson(ay_test_lesson(desk->workspace))->is_built_in);
}

static void test_a_long_note_is_refused_as_a_step(Desk *desk, gconstpointer data) {
  g_autofree char *note = g_strnfill(AY_MAX_STEP_CHARACTERS + 1, 'x');
  g_autoptr(GError) error = NULL;
  ay_test_open_text(desk->workspace, "after-you:sim");
  ay_test_note(desk->workspace, note);
  g_assert_null(ay_lesson_new(
      "Long", ay_lesson_step_from_view(ay_page_get_view(ay_workspace_get_page(desk->workspace))), &error));
  assert_holds(error->message, "4000");
}

static void edit_at_random(AyLessonEditor *editor, GRand *random) {
  static const char *const ids[] = {"", "nim", "sim", "rope"};
  const AyPuzzle *puzzle = ay_registry_find(ids[g_rand_int_range(random, 0, G_N_ELEMENTS(ids))], NULL);
  const AyAsk ask = g_rand_int_range(random, 0, AY_ASK_EXPLAIN + 1);
  const int count = ay_lesson_editor_get_lesson(editor)->count;
  const int index = g_rand_int_range(random, 0, count);
  ay_lesson_editor_select(editor, index, g_rand_boolean(random));
  AyLessonStep *step = ay_lesson_editor_get_step(editor);
  const int edit = g_rand_int_range(random, 0, 6);
  if (edit == 0)
    g_assert_true(ay_lesson_editor_add(editor, ay_lesson_editor_follow_on(editor, ask), NULL));
  else if (edit == 1)
    g_assert_true(ay_lesson_editor_add(editor, ay_lesson_step_for_puzzle(puzzle), NULL));
  else if (edit == 2)
    ay_lesson_editor_remove(editor);
  else if (edit == 3)
    ay_lesson_step_set_puzzle(step, puzzle);
  else if (edit == 4 && (step->link || !ay_ask_is_task(ask)))
    ay_lesson_step_set_ask(step, ask);
  else
    ay_text_set(&step->text, puzzle ? "after-you:sim" : NULL);
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
}

static void test_any_edit_leaves_a_lesson_that_opens(Desk *desk, gconstpointer data) {
  AyLessonDocument *document = open_lesson(desk, "a.lesson", LESSON);
  g_autoptr(AyLessonEditor) editor = ay_lesson_editor_new(document);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 300; round++) {
    edit_at_random(editor, random);
    g_autoptr(GError) error = NULL;
    g_autoptr(AyLesson) read = ay_lesson_parse(ay_lesson_document_get_text(document), NULL, &error);
    g_assert_no_error(error);
    const AyLesson *edited = ay_lesson_editor_get_lesson(editor);
    g_assert_cmpint(read->count, ==, edited->count);
    for (int i = 0; i < read->count; i++) {
      g_assert_cmpstr(read->steps[i].link, ==, edited->steps[i].link);
      g_assert_cmpint(read->steps[i].ask, ==, edited->steps[i].ask);
    }
  }
}

int main(int argc, char **argv) {
  static const DeskTest tests[] = {{"/not-understood", test_saving_keeps_what_is_not_understood},
                                   {"/marks", test_marks_stay},
                                   {"/kinds", test_choices_outlast_another_kind},
                                   {"/own-board", test_a_step_shows_its_own_board},
                                   {"/copy", test_a_copy_is_another_lesson},
                                   {"/votes", test_votes_stay_with_their_answer},
                                   {"/try", test_trying_leaves_the_class_alone},
                                   {"/changed-on-disk", test_a_change_while_the_app_was_closed},
                                   {"/solving", test_solving_is_seen_and_ends},
                                   {"/any-edit", test_any_edit_leaves_a_lesson_that_opens},
                                   {"/long-note", test_a_long_note_is_refused_as_a_step},
                                   {NULL}};
  return desk_run(argc, argv, tests);
}
