/* Plots with linear or logarithmic axes, and bar charts. */
#pragma once

#include "draw/frame.h"

typedef struct {
  double min, max;
  gboolean logarithmic;
  const char *title;             /* translated, or NULL */
  char *(*format)(double value); /* a tick's text; NULL for a plain number */
} AyAxis;

typedef struct {
  AyAxis x, y;
  AyRect box; /* where the data go; set by ay_plot_layout() */
} AyPlot;

/* Leaves room in `bounds` for ticks and titles. Needs no frame->cr. */
void ay_plot_layout(const AyFrame *frame, AyPlot *plot, AyRect bounds);
void ay_plot_draw_axes(const AyFrame *frame, const AyPlot *plot);
/* From data to the canvas, clamped to the box; and back. */
AyPoint ay_plot_place(const AyPlot *plot, AyPoint data);
AyPoint ay_plot_read(const AyPlot *plot, AyPoint place);
/* Adds a line through the data to the path. */
void ay_plot_path(const AyFrame *frame, const AyPlot *plot, const AyPoint *data, int count);

typedef struct {
  const char *label;
  double value;
  const char *value_text;
  gboolean marked; /* drawn as the right answer */
} AyChartBar;

/* Upright bars from 0, with the label under each and the value over it. */
void ay_draw_bars(const AyFrame *frame, AyRect bounds, const AyChartBar *bars, int count);
