#include "app/board/canvas-input.h"
#include "bench/window.h"

#include <stdio.h>

enum {
  RUNS = 5,
  FRAMES = 24
};
#define DRAG_RADIUS 60.0
/* What a teacher might draw over any scene. */
#define MARKS                                                                                                \
  "ring @ 0.3,0.3 0.36,0.3; arrow @ 0.3,0.7 0.5,0.5; highlighter @ 0.5,0.3 0.6,0.32 0.7,0.3; pen @ "         \
  "0.55,0.6 0.58,0.66 0.62,0.6 0.66,0.66 0.7,0.6"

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

static const Bench *bench;
static GArray *samples;
static gint64 frame_began;

static int compare(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(GArray *numbers) {
  g_array_sort(numbers, compare);
  return g_array_index(numbers, double, numbers->len / 2);
}

static const AyTarget *find_draggable(void) {
  for (guint i = 0; i < ay_board_get_targets(bench_board(bench))->len; i++)
    if (ay_targets_get(ay_board_get_targets(bench_board(bench)), i)->kind != AY_TARGET_BUTTON)
      return ay_targets_get(ay_board_get_targets(bench_board(bench)), i);
  return NULL;
}

static AyPoint grip;

static void move_again(void) {
  AyHistory *history = ay_match_get_history(ay_view_get_match(bench_view(bench)));
  ay_history_undo(history);
  ay_history_redo(history);
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  const Motion motion = GPOINTER_TO_INT(data);
  const double turned = samples->len / 3.0;
  /* A figure of eight, since a handle may start at the end of its travel. */
  if (motion == MOTION_DRAG)
    ay_board_drag(bench_board(bench),
                  (AyPoint){grip.x + DRAG_RADIUS * sin(turned), grip.y + DRAG_RADIUS * sin(2 * turned)});
  else if (motion == MOTION_STORY && !ay_board_is_moving(bench_board(bench)))
    ay_board_replay(bench_board(bench));
  else if (motion == MOTION_MOVE && !ay_board_is_moving(bench_board(bench)))
    move_again();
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
  if (motion == MOTION_DRAG) {
    grip = ay_rect_centre(ay_shape_bounds(&find_draggable()->shape));
    ay_board_press(bench_board(bench), grip);
  }
  g_array_set_size(samples, 0);
  const gulong before = g_signal_connect(clock, "before-paint", before_paint_cb, NULL),
               after = g_signal_connect(clock, "after-paint", after_paint_cb, NULL);
  const guint tick = gtk_widget_add_tick_callback(widget, tick_cb, GINT_TO_POINTER(motion), NULL);
  while (samples->len < FRAMES)
    g_main_context_iteration(NULL, TRUE);
  gtk_widget_remove_tick_callback(widget, tick);
  g_signal_handler_disconnect(clock, before);
  g_signal_handler_disconnect(clock, after);
  ay_board_cancel_press(bench_board(bench));
  return median(samples);
}

static void fill(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  cairo_set_source_rgb(cr, 0.9, 0.9, samples->len / 100.0);
  cairo_paint(cr);
}

static void prepare_motion(const char *path, Motion motion) {
  bench_open(bench, path, AY_SHOW_ANSWERS | AY_SHOW_WHY);
  if (motion == MOTION_DRAG)
    ay_history_set_marks(ay_match_get_history(ay_view_get_match(bench_view(bench))), MARKS);
  if (motion == MOTION_MOVE)
    move_again();
  while (ay_view_get_position(bench_view(bench))->puzzle->game && !ay_view_get_analysis(bench_view(bench)))
    g_main_context_iteration(NULL, TRUE);
  bench_run_for(60);
  ay_board_tick(bench_board(bench), G_MAXINT);
}

static void compare_frames(GtkWidget *plain, const char *path, Motion motion) {
  static const char *const names[] = {"fill", "move", "story", "drag"};
  g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(double)),
                    fills = g_array_new(FALSE, FALSE, sizeof(double));
  for (int run = 0; run < RUNS; run++) {
    gtk_window_present(bench->window);
    prepare_motion(path, motion);
    if (motion == MOTION_MOVE    ? !ay_view_get_position(bench_view(bench))->parent
        : motion == MOTION_STORY ? !ay_board_has_story(bench_board(bench))
                                 : !find_draggable())
      return;
    const double own = time_frames(GTK_WIDGET(bench->canvas), motion);
    ay_board_tick(bench_board(bench), G_MAXINT);
    gtk_widget_set_visible(GTK_WIDGET(gtk_widget_get_root(plain)), TRUE);
    const double other = time_frames(plain, MOTION_FILL);
    gtk_widget_set_visible(GTK_WIDGET(gtk_widget_get_root(plain)), FALSE);
    g_array_append_val(ours, own);
    g_array_append_val(fills, other);
  }
  printf("%-42.42s %-5s %6.2f ms, fill %5.2f ms: %.2f times\n", path, names[motion], median(ours),
         median(fills), median(ours) / median(fills));
}

void bench_frames(const Bench *self, const char *only) {
  bench = self;
  samples = g_array_new(FALSE, FALSE, sizeof(double));
  GtkWidget *plain = gtk_drawing_area_new();
  GtkWindow *holder =
      g_object_new(ADW_TYPE_WINDOW, "default-width", WIDTH, "default-height", HEIGHT, "content", plain, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(plain), fill, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(heaviest); i++)
    for (Motion motion = MOTION_MOVE; motion <= MOTION_DRAG && g_str_has_prefix(heaviest[i], only); motion++)
      compare_frames(plain, heaviest[i], motion);
  gtk_window_destroy(holder);
}
