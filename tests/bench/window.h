/* The real window, for the benchmarks to drive. bench_window.py gives it a screen. */
#pragma once

#include "app/board/canvas.h"

#include "app/window.h"

enum {
  WIDTH = 1920,
  HEIGHT = 1080
};

typedef struct {
  GtkWindow *window;
  AyWorkspace *workspace;
  AyCanvas *canvas; /* the one on the puzzles' page */
} Bench;

static inline AyBoard *bench_board(const Bench *self) {
  return ay_canvas_get_board(self->canvas);
}

static inline AyView *bench_view(const Bench *self) {
  return ay_board_get_view(bench_board(self));
}

void bench_run_for(guint milliseconds);
/* The first of that type within the widget, or NULL. */
GtkWidget *bench_find(GtkWidget *widget, GType type);
/* `path` is a link without its scheme. */
void bench_open(const Bench *self, const char *path, AyShow show);

/* Whole frames against a plain fill, of the pages whose links start with `only`. */
void bench_frames(const Bench *self, const char *only);
/* The slowest frames of each explanation whose link starts with `only`, and of Sim's "map". */
void bench_explanations(const Bench *bench, const char *only);
/* Stalls of the main loop while solvers run and in a long lesson, and the time that Cancel takes. */
void bench_stalls(const Bench *bench);
void bench_memory(const Bench *bench, int games);
/* Prints the seconds of processor time that it takes to open, show and save a file. */
void bench_document(const Bench *bench, const char *path);
