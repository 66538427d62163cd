#include "app/editor/editor-page.h"
#include "app/editor/step-form.h"
#include "app/editor/step-list.h"
#include "bench/window.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/registry.h"
#include "session/lesson-editor.h"
#include "session/solving.h"

#include <stdio.h>

enum {
  SOLVING_MS = 2000,
  BRIEF_SOLVING_MS = 150,
  SETTLING_MS = 300,
  LESSON_STEPS = 200,
  TRIES = 20
};

static double milliseconds_since(gint64 began) {
  return (double)(g_get_monotonic_time() - began) / G_TIME_SPAN_MILLISECOND;
}

/* Runs the main loop, and returns the longest that one turn took, or the work before it since `began`. */
static double longest_stall(gint64 began, int milliseconds) {
  double longest = milliseconds_since(began);
  for (const gint64 start = g_get_monotonic_time(); milliseconds_since(start) < milliseconds;) {
    const gint64 turn = g_get_monotonic_time();
    const gboolean worked = g_main_context_iteration(NULL, FALSE);
    longest = MAX(longest, milliseconds_since(turn));
    if (!worked)
      g_usleep(G_TIME_SPAN_MILLISECOND);
  }
  return longest;
}

static void measure_solving(const Bench *bench, const char *path, int milliseconds) {
  bench_open(bench, path, AY_SHOW_NOTHING);
  bench_run_for(SETTLING_MS);
  AyView *view = bench_view(bench);
  gint64 began = g_get_monotonic_time();
  ay_view_set_show(view, AY_SHOW_ANSWERS);
  const double longest = longest_stall(began, milliseconds);
  const gboolean solving = !ay_view_get_analysis(view) || ay_match_get_slow_task(ay_view_get_match(view));
  began = g_get_monotonic_time();
  ay_match_cancel(ay_view_get_match(view));
  ay_activity_stop_all();
  printf("%-42.42s longest stall %.0f ms, Cancel %.0f ms%s\n", path, longest, milliseconds_since(began),
         solving ? "" : ", but it had finished");
}

/* The built-in lessons' steps, one after another. */
static AyLesson *new_long_lesson(void) {
  AyLesson *lesson = ay_lesson_new("Long", ay_lesson_step_for_puzzle(ay_registry_get(0)->puzzle), NULL);
  for (guint i = 0; lesson->count < LESSON_STEPS; i++) {
    g_autoptr(AyLesson) source = ay_lesson_load(ay_registry_get(i % ay_registry_count())->puzzle->id);
    for (int step = 0; step < source->count && lesson->count < LESSON_STEPS; step++)
      ay_lesson_insert(lesson, lesson->count, ay_lesson_step_copy(&source->steps[step]), NULL);
  }
  return lesson;
}

static void report(const char *doing, double longest) {
  printf("a lesson of %d steps, %-19s longest stall %.0f ms\n", LESSON_STEPS, doing, longest);
}

/* The window does this part on a thread. */
static AyDocument *read_as_a_file(const AyLesson *lesson) {
  g_autofree char *text = ay_lesson_format(lesson);
  return ay_lesson_document_parse(text, NULL);
}

static void measure_editing(const Bench *bench, const AyLesson *lesson) {
  g_autoptr(AyDocument) document = read_as_a_file(lesson);
  const gint64 opened = g_get_monotonic_time();
  ay_workspace_show(bench->workspace, document);
  report("opening it:", longest_stall(opened, SOLVING_MS));

  GtkWidget *page = bench_find(GTK_WIDGET(bench->window), AY_TYPE_EDITOR_PAGE);
  GtkSelectionModel *steps = gtk_list_view_get_model(
      GTK_LIST_VIEW(bench_find(bench_find(page, AY_TYPE_STEP_LIST), GTK_TYPE_LIST_VIEW)));
  GtkTextBuffer *text = gtk_text_view_get_buffer(
      GTK_TEXT_VIEW(bench_find(bench_find(page, AY_TYPE_STEP_FORM), GTK_TYPE_TEXT_VIEW)));
  double choosing = 0, typing = 0;
  for (int i = 1; i <= TRIES; i++) {
    gint64 began = g_get_monotonic_time();
    gtk_selection_model_select_item(steps, i * LESSON_STEPS / TRIES - 1, TRUE);
    choosing = fmax(choosing, longest_stall(began, SETTLING_MS));
    began = g_get_monotonic_time();
    gtk_text_buffer_insert_at_cursor(text, "a", 1);
    typing = fmax(typing, longest_stall(began, SETTLING_MS));
  }
  report("choosing steps:", choosing);
  report("typing:", typing);
}

static void measure_following(const Bench *bench, const AyLesson *lesson) {
  g_autoptr(AyDocument) document = read_as_a_file(lesson);
  gint64 began = g_get_monotonic_time();
  ay_workspace_follow(bench->workspace, AY_LESSON_DOCUMENT(document));
  double longest = longest_stall(began, SETTLING_MS);
  AyLessonRun *run = ay_page_peek_lesson(ay_workspace_get_page(bench->workspace));
  for (int i = 1; i <= TRIES; i++) {
    began = g_get_monotonic_time();
    ay_lesson_run_go_to(run, i * LESSON_STEPS / TRIES - 1);
    longest = fmax(longest, longest_stall(began, SETTLING_MS));
  }
  report("following it:", longest);
}

static void drawn_cb(GObject *source, GAsyncResult *result, gpointer is_done) {
  g_autoptr(GBytes) bytes = ay_handout_finish(result, NULL);
  *(gboolean *)is_done = TRUE;
}

/* The diffuser's pictures are the slowest to draw. */
static void measure_slides(void) {
  g_autoptr(AyLesson) source = ay_lesson_load("diffuser");
  g_autoptr(AyLesson) lesson = ay_lesson_copy(source);
  while (lesson->count < AY_MAX_STEPS)
    ay_lesson_insert(lesson, lesson->count,
                     ay_lesson_step_copy(&source->steps[lesson->count % source->count]), NULL);
  g_autoptr(AyPlan) plan = ay_plan_new(lesson, NULL, NULL);
  AyActivity *activity = NULL;
  gboolean is_done = FALSE;
  gint64 began = g_get_monotonic_time();
  ay_slides_to_pdf_async(plan, ay_activity_renew(&activity), drawn_cb, &is_done);
  double longest = milliseconds_since(began);
  while (!is_done)
    longest = fmax(longest, longest_stall(g_get_monotonic_time(), BRIEF_SOLVING_MS));
  const double whole = milliseconds_since(began);

  ay_slides_to_pdf_async(plan, ay_activity_renew(&activity), drawn_cb, &is_done);
  bench_run_for(SOLVING_MS);
  began = g_get_monotonic_time();
  ay_activity_stop_all();
  printf("slides of %d diffuser steps: %.1f s, longest stall %.0f ms, Cancel %.0f ms\n", AY_MAX_STEPS,
         whole / 1000, longest, milliseconds_since(began));
  ay_activity_clear(&activity);
}

void bench_stalls(const Bench *bench) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *formula = ay_logic_random_clauses(random, (AyLogicRecipe){64, 4, 4}, 110, FALSE);
  g_autofree char *hard = g_strconcat("logic?formula=", formula, NULL);
  g_autoptr(AyLesson) lesson = new_long_lesson();
  measure_solving(bench, "chess?fen=8/8/8/8/1p2P3/4P3/1k6/3K4 w", SOLVING_MS);
  measure_solving(bench, "hex?size=7", SOLVING_MS);
  measure_solving(bench, "sim?points=7", BRIEF_SOLVING_MS);
  measure_solving(bench, hard, SOLVING_MS / 4);
  measure_editing(bench, lesson);
  measure_following(bench, lesson);
  measure_slides();
}
