/* The processor time of one frame at 1920×1080, for a wall of five periods of 37 wells. A frame of a drag
 * holds all that the window asks of the page: the action, the new position, its figures, targets and picture.
 */
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/registry.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
  WIDTH = 1920,
  HEIGHT = 1080,
  FRAMES = 120
};

typedef struct {
  const char *name, *view;
  const char *handle; /* NULL plays the story */
  AyPoint travel;
} Case;

static const Case cases[] = {
    {"drag a well, Echo", "echo", "well-2", {0, 250}},
    {"drag a well, Arrows", "arrows", "well-2", {0, 200}},
    {"drag the listener", "arrows", "listener", {450, 300}},
    {"drag the frequency", "sweep", "frequency", {-300, 0}},
    {"the wave's story", "echo"},
};

static double processor_ms(void) {
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *name, const char *switches, double *times) {
  qsort(times, FRAMES, sizeof *times, compare_doubles);
  printf("%-22s %-4s median %5.1f ms, 95th percentile %5.1f ms\n", name, switches, times[FRAMES / 2],
         times[FRAMES * 95 / 100]);
}

static void clear(const AyFrame *frame) {
  ay_source(frame->cr, ay_colour(frame, AY_ROLE_BACKGROUND));
  cairo_paint(frame->cr);
}

static void drag_to(const AyScene *scene, AyFrame frame, AyPoint from, AyPoint to) {
  g_auto(AyAction) action = {0};
  frame.has_pointer = TRUE;
  frame.pointer = to;
  scene->drag(&frame, frame.pressed, from, &action);
  g_auto(GStrv) settings = ay_query_split(action.set, NULL);
  g_autoptr(AyPosition) next = ay_position_from_settings(frame.position->puzzle, frame.position->params,
                                                         (const char *const *)settings, NULL);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(next, frame.show);
  g_autoptr(AyTargets) targets = ay_targets_new();
  frame.position = next;
  frame.analysis = analysis;
  scene->targets(&frame, targets);
  scene->draw(&frame);
}

static void run_case(const AyPuzzle *puzzle, AyFrame frame, const Case *work) {
  const AyScene *scene = ay_registry_scene(puzzle);
  g_autofree char *query = g_strconcat("prime=37&periods=5&view=", work->view, NULL);
  g_autoptr(AyPosition) position = ay_test_position(puzzle, query);
  g_autoptr(AyTargets) targets = ay_targets_new();
  double times[FRAMES];
  frame.position = position;
  frame.pressed = work->handle;
  frame.layers = ay_layers_new();
  scene->targets(&frame, targets);
  for (int i = 0; i < FRAMES; i++) {
    const double start = processor_ms(), share = (double)i / FRAMES;
    clear(&frame);
    ay_layers_begin_frame(frame.layers, 1);
    if (work->handle) {
      const AyPoint from = ay_rect_centre(ay_shape_bounds(&ay_targets_find(targets, work->handle)->shape));
      drag_to(scene, frame, from,
              (AyPoint){from.x + share * work->travel.x, from.y + share * work->travel.y});
    } else {
      frame.story = share;
      scene->draw(&frame);
    }
    times[i] = processor_ms() - start;
  }
  ay_layers_free(frame.layers);
  report(work->name, frame.show ? "why" : "", times);
}

int main(void) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  AyFrame frame = {cairo_create(surface), {0, 0, WIDTH, HEIGHT}, .min_text = 9, .t = 1, .story = 1,
                   .interactive = TRUE};
  double times[FRAMES];
  for (int i = 0; i < FRAMES; i++) {
    const double start = processor_ms();
    clear(&frame);
    times[i] = processor_ms() - start;
  }
  report("a plain fill", "", times);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    frame.show = i % 2 ? AY_SHOW_WHY : AY_SHOW_NOTHING;
    run_case(ay_registry_find("diffuser", NULL), frame, &cases[i / 2]);
  }
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
  return 0;
}
