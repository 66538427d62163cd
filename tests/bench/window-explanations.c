#include "bench/window.h"

#include <stdio.h>
#include <time.h>

enum {
  MOMENTS = 12, /* of each step's animation */
  MAP_FRAMES = 40,
  SETTLING_MS = 200
};
#define TARGET_MS (1000 / 60.0)
#define DRAG_RADIUS 250.0
#define ZOOM_STEP 1.06

static const char *const explained[] = {"coins",
                                        "nim",
                                        "nim?heaps=3,5,7&rule=any&last=wins",
                                        "sim",
                                        "pizza",
                                        "chess?fen=7K/8/k1P5/7p/8/8/8/8 w",
                                        "logic",
                                        "hex?moves=c3&player2=person",
                                        "rope?guess=skip",
                                        "rope?lift=point&peak_guess=skip",
                                        "angles",
                                        "diffuser"};

/* That of the window's own thread, which other programs on the machine disturb least. */
static double processor_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void painted_cb(gboolean *is_painted) {
  *is_painted = TRUE;
}

/* From `began`, which is before the event, until its frame has been painted. */
static double finish_frame(const Bench *bench, double began) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(bench->canvas));
  gboolean is_painted = FALSE;
  const gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(painted_cb), &is_painted);
  gtk_widget_queue_draw(GTK_WIDGET(bench->canvas));
  while (!is_painted)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(clock, handler);
  return processor_milliseconds() - began;
}

typedef struct {
  int count, late;
  double slowest;
  guint at;
} Tally;

static void note(Tally *self, double milliseconds, guint at) {
  self->count++;
  self->late += milliseconds > TARGET_MS;
  if (milliseconds > self->slowest) {
    self->slowest = milliseconds;
    self->at = at;
  }
}

static void open_reason(const Bench *bench, const char *path) {
  bench_open(bench, path, AY_SHOW_WHY);
  while (!ay_view_get_frame(bench_view(bench)).step)
    g_main_context_iteration(NULL, TRUE);
  bench_run_for(SETTLING_MS);
}

static void time_explanation(const Bench *bench, const char *path) {
  open_reason(bench, path);
  AyArgument *argument = ay_view_get_argument(bench_view(bench));
  const AyScene *scene = ay_view_get_scene(bench_view(bench));
  Tally first = {0}, later = {0};
  for (guint step = 0; step < ay_argument_count_steps(argument); step++) {
    double began = processor_milliseconds();
    if (step == 0)
      ay_board_replay(bench_board(bench));
    ay_argument_go_to(argument, step);
    note(&first, finish_frame(bench, began), step + 1);
    const AyFrame frame = ay_board_get_frame(bench_board(bench));
    const double seconds = scene->story_seconds ? scene->story_seconds(&frame) : 0;
    for (int moment = 0; moment < MOMENTS && ay_board_is_moving(bench_board(bench)); moment++) {
      began = processor_milliseconds();
      ay_board_tick(bench_board(bench), seconds / MOMENTS);
      note(&later, finish_frame(bench, began), step + 1);
    }
  }
  printf("%-32.32s a step's first frame: %4.1f ms in step %2u; others: %4.1f ms in step %2u, %d of %d late\n",
         path, first.slowest, first.at, later.slowest, later.at, later.late, later.count);
}

static void time_map(const Bench *bench) {
  open_reason(bench, "sim");
  AyBoard *board = bench_board(bench);
  AyDispute *dispute = ay_view_get_dispute(bench_view(bench));
  while (!ay_targets_find(ay_board_get_targets(board), "map")) {
    ay_argument_move(ay_view_get_argument(bench_view(bench)), 1);
    bench_run_for(SETTLING_MS);
  }
  ay_board_use(board, "map");
  while (!ay_dispute_get_map(dispute))
    g_main_context_iteration(NULL, TRUE);
  bench_run_for(SETTLING_MS);
  const AyPoint middle = ay_rect_centre(ay_board_get_frame(board).area);
  Tally zooming = {0}, dragging = {0};
  ay_board_hover(board, middle);
  for (guint i = 0; i < MAP_FRAMES / 2; i++) {
    const double began = processor_milliseconds();
    ay_board_zoom(board, ZOOM_STEP);
    note(&zooming, finish_frame(bench, began), i);
  }
  ay_board_press(board, middle);
  for (guint i = 1; i <= MAP_FRAMES; i++) {
    const double began = processor_milliseconds(), turned = 2 * G_PI * i / MAP_FRAMES;
    ay_board_drag(board,
                  (AyPoint){middle.x + DRAG_RADIUS * sin(turned), middle.y + DRAG_RADIUS * sin(2 * turned)});
    note(&dragging, finish_frame(bench, began), i);
  }
  ay_board_cancel_press(board);
  printf("Sim's map: zooming %.1f ms, %d of %d late; dragging %.1f ms, %d of %d late\n", zooming.slowest,
         zooming.late, zooming.count, dragging.slowest, dragging.late, dragging.count);
}

void bench_explanations(const Bench *bench, const char *only) {
  for (gsize i = 0; i < G_N_ELEMENTS(explained); i++)
    if (g_str_has_prefix(explained[i], only))
      time_explanation(bench, explained[i]);
  if (g_str_has_prefix("map", only))
    time_map(bench);
}
