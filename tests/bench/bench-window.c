/* Measures the real window: whole frames against a plain fill, stalls and Cancel while solvers run, and
 * memory over many games. bench_window.py gives it a screen. */
#include "app/application.h"
#include "app/widgets/canvas-input.h"
#include "app/widgets/canvas.h"
#include "app/window.h"
#include "core/link.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/registry.h"

#include <stdio.h>

enum {
  WIDTH = 1920,
  HEIGHT = 1080,
  RUNS = 5,
  FRAMES = 24,
  GAMES = 4000,
  SOLVING_MS = 2000,
  BRIEF_SOLVING_MS = 150
};
#define DRAG_RADIUS 60.0

typedef enum {
  MOTION_FILL,
  MOTION_MOVE,
  MOTION_STORY,
  MOTION_DRAG
} Motion;

static const char *const heaviest[] = {
    "coins?player1=person&radius=0.08&moves=0,0 0.5,0.5 -0.5,-0.5 0.3,-0.6 -0.3,0.6 0.7,0 -0.7,0",
    "nim?player2=person&moves=6",
    "sim?player2=person&moves=AB BE AC CE AD DE AF",
    "sim?view=proof",
    "pizza?slices=1,3,1,3,1,1,5,1,5,1,1,3,1,5,1&player2=person&moves=7 6",
    "chess?player1=person&fen=8/8/8/4k3/8/8/2Q5/K7 w&moves=Qc4",
    "logic?player2=person&moves=A B",
    "hex?player2=person&moves=c3 c2 b2",
    "pizza?challenge=cut&slices=1,3,1,3,1,1,5,1,5,1,1,3,1,5,1",
    "hex?moves=e4",
    "rope?guess=skip",
    "rope?lift=point&peak_guess=skip",
    "angles",
    "angles?view=turning",
    "angles?view=parallel",
    "diffuser?prime=37&periods=5",
    "diffuser?prime=37&periods=5&view=arrows"};

static AyWindow *window;
static AyWorkspace *workspace;
static AyCanvas *canvas;
static GArray *samples;
static gint64 frame_began;

static void note_cb(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

static void run_for(guint milliseconds) {
  gboolean over = FALSE;
  g_timeout_add_once(milliseconds, note_cb, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
}

static GtkWidget *find_canvas(GtkWidget *widget) {
  GtkWidget *found = AY_IS_CANVAS(widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_canvas(child);
  return found;
}

static void open_page(const char *path, AyShow show) {
  g_autofree char *link = g_strconcat(AY_LINK_SCHEME, path, NULL);
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  /* A lesson's document is never kept, so the games do not pile up as work. */
  g_autoptr(AyDocument) document = ay_document_new(ay_record_new(position), AY_ORIGIN_LESSON, NULL);
  ay_workspace_show(workspace, document);
  ay_view_set_show(canvas->view, show);
}

static int compare(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(GArray *numbers) {
  g_array_sort(numbers, compare);
  return g_array_index(numbers, double, numbers->len / 2);
}

static const AyTarget *find_draggable(void) {
  for (guint i = 0; i < canvas->targets->len; i++)
    if (ay_targets_get(canvas->targets, i)->kind != AY_TARGET_BUTTON)
      return ay_targets_get(canvas->targets, i);
  return NULL;
}

static void emit_drag(const char *signal, double x, double y) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(canvas));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_DRAG(controller))
      g_signal_emit_by_name(controller, signal, x, y);
  }
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  const Motion motion = GPOINTER_TO_INT(data);
  AdwAnimation *animation = motion == MOTION_MOVE ? canvas->move : canvas->story;
  if (motion == MOTION_DRAG)
    emit_drag("drag-update", DRAG_RADIUS * sin(samples->len / 3.0),
              -DRAG_RADIUS * (1 - cos(samples->len / 3.0)));
  else if (motion != MOTION_FILL && adw_animation_get_state(animation) != ADW_ANIMATION_PLAYING)
    adw_animation_play(animation);
  gtk_widget_queue_draw(widget);
  return G_SOURCE_CONTINUE;
}

static void before_paint_cb(void) {
  frame_began = g_get_monotonic_time();
}

static void after_paint_cb(void) {
  gdk_display_sync(gdk_display_get_default());
  const double milliseconds = (double)(g_get_monotonic_time() - frame_began) / 1000;
  g_array_append_val(samples, milliseconds);
}

static double time_frames(GtkWidget *widget, Motion motion) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  const AyPoint grip =
      motion == MOTION_DRAG ? ay_rect_centre(ay_shape_bounds(&find_draggable()->shape)) : (AyPoint){0};
  if (motion == MOTION_DRAG)
    emit_drag("drag-begin", grip.x, grip.y);
  g_array_set_size(samples, 0);
  const gulong before = g_signal_connect(clock, "before-paint", before_paint_cb, NULL),
               after = g_signal_connect(clock, "after-paint", after_paint_cb, NULL);
  const guint tick = gtk_widget_add_tick_callback(widget, tick_cb, GINT_TO_POINTER(motion), NULL);
  while (samples->len < FRAMES)
    g_main_context_iteration(NULL, TRUE);
  gtk_widget_remove_tick_callback(widget, tick);
  g_signal_handler_disconnect(clock, before);
  g_signal_handler_disconnect(clock, after);
  ay_canvas_drop_press(canvas);
  return median(samples);
}

static void fill(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  cairo_set_source_rgb(cr, 0.9, 0.9, samples->len / 100.0);
  cairo_paint(cr);
}

static void prepare_motion(const char *path, Motion motion) {
  open_page(path, AY_SHOW_ANSWERS | AY_SHOW_WHY);
  if (motion == MOTION_MOVE) {
    ay_document_undo(ay_session_get_document(ay_view_get_session(canvas->view)));
    ay_document_redo(ay_session_get_document(ay_view_get_session(canvas->view)));
  }
  while (ay_view_get_position(canvas->view)->puzzle->game && !ay_view_get_analysis(canvas->view))
    g_main_context_iteration(NULL, TRUE);
  run_for(60);
  if (motion != MOTION_STORY)
    adw_animation_skip(canvas->story);
  if (motion != MOTION_MOVE)
    adw_animation_skip(canvas->move);
}

static void compare_frames(GtkWidget *plain, const char *path, Motion motion) {
  static const char *const names[] = {"fill", "move", "story", "drag"};
  g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(double)),
                    fills = g_array_new(FALSE, FALSE, sizeof(double));
  for (int run = 0; run < RUNS; run++) {
    gtk_window_present(GTK_WINDOW(window));
    prepare_motion(path, motion);
    if (motion == MOTION_MOVE    ? !canvas->shown->parent
        : motion == MOTION_STORY ? !canvas->has_story
                                 : !find_draggable())
      return;
    const double own = time_frames(GTK_WIDGET(canvas), motion);
    adw_animation_skip(canvas->story);
    adw_animation_skip(canvas->move);
    gtk_widget_set_visible(GTK_WIDGET(gtk_widget_get_root(plain)), TRUE);
    const double other = time_frames(plain, MOTION_FILL);
    gtk_widget_set_visible(GTK_WIDGET(gtk_widget_get_root(plain)), FALSE);
    g_array_append_val(ours, own);
    g_array_append_val(fills, other);
  }
  printf("%-42.42s %-5s %6.2f ms, fill %5.2f ms: %.2f times\n", path, names[motion], median(ours),
         median(fills), median(ours) / median(fills));
}

static void measure_frames(const char *only) {
  GtkWidget *plain = gtk_drawing_area_new();
  GtkWindow *holder =
      g_object_new(ADW_TYPE_WINDOW, "default-width", WIDTH, "default-height", HEIGHT, "content", plain, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(plain), fill, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(heaviest); i++)
    for (Motion motion = MOTION_MOVE; motion <= MOTION_DRAG && g_str_has_prefix(heaviest[i], only); motion++)
      compare_frames(plain, heaviest[i], motion);
  gtk_window_destroy(holder);
}

static void measure_stalls(const char *path, int milliseconds) {
  open_page(path, AY_SHOW_NOTHING);
  run_for(300);
  gint64 longest = 0;
  ay_view_set_show(canvas->view, AY_SHOW_ANSWERS);
  for (gint64 last = g_get_monotonic_time(), end = last + milliseconds * G_TIME_SPAN_MILLISECOND; last < end;
       last = g_get_monotonic_time()) {
    run_for(1);
    longest = MAX(longest, g_get_monotonic_time() - last);
  }
  const AyAnalysis *analysis = ay_view_get_analysis(canvas->view);
  const gboolean solving = !analysis || ay_session_get_activity(ay_view_get_session(canvas->view));
  const gint64 began = g_get_monotonic_time();
  ay_session_cancel(ay_view_get_session(canvas->view));
  ay_activity_stop_all();
  printf("%-42.42s longest stall %.0f ms, Cancel %.0f ms%s\n", path, (double)longest / 1000,
         (double)(g_get_monotonic_time() - began) / 1000, solving ? "" : ", but it had finished");
}

static double resident_megabytes(void) {
  g_autofree char *status = NULL;
  g_file_get_contents("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

static void measure_memory(void) {
  static const char *const pages[] = {"sim?player2=person",        "nim?start=30&player2=person",
                                      "pizza?player2=person",      "logic?player2=person",
                                      "hex?size=3&player2=person", "coins?radius=0.4&player1=person"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  gtk_window_set_default_size(GTK_WINDOW(window), WIDTH / 2, HEIGHT / 2);
  for (int game = 1; game <= GAMES; game++) {
    open_page(pages[game % G_N_ELEMENTS(pages)], AY_SHOW_ANSWERS);
    while (!ay_position_is_over(ay_view_get_position(canvas->view), NULL)) {
      g_autofree char *move = ay_position_random_move(ay_view_get_position(canvas->view), random);
      ay_session_play(ay_view_get_session(canvas->view), move, NULL);
    }
    run_for(8);
    if (game % (GAMES / 8) == 0)
      printf("after %4d games and page changes: %.1f MB\n", game, resident_megabytes());
  }
}

int main(int argc, char **argv) {
  g_autoptr(GApplication) application = ay_application_new();
  g_application_register(application, NULL, NULL);
  g_application_activate(application);
  setvbuf(stdout, NULL, _IOLBF, 0);
  samples = g_array_new(FALSE, FALSE, sizeof(double));
  window = AY_WINDOW(gtk_application_get_windows(GTK_APPLICATION(application))->data);
  g_object_get(window, "workspace", &workspace, NULL);
  canvas = AY_CANVAS(find_canvas(GTK_WIDGET(window)));
  gtk_window_set_default_size(GTK_WINDOW(window), WIDTH, HEIGHT);
  run_for(500);
  measure_frames(argc > 1 ? argv[1] : "");
  if (argc > 1)
    return 0;
  measure_memory();
  measure_stalls("chess?fen=8/8/5K2/3kn3/6B1/7P/8/8 b", SOLVING_MS);
  measure_stalls("hex?size=7", SOLVING_MS);
  measure_stalls("sim?points=7", BRIEF_SOLVING_MS);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *formula = ay_logic_random_clauses(random, (AyLogicRecipe){64, 4, 4}, 110, FALSE);
  g_autofree char *hard = g_strconcat("logic?formula=", formula, NULL);
  measure_stalls(hard, SOLVING_MS / 4);
  return 0;
}
