/* The value of a game from move to move, with a cross on each mistake. */
#pragma once

#include "draw/frame.h"

typedef struct {
  AyValue value;    /* for the first player */
  gboolean mistake; /* the move that led here made the value worse for its player */
} AyChartPoint;

/* `place` is the index of the position on the board. */
void ay_draw_value_chart(const AyFrame *frame, const AyChartPoint *points, int count, int place);
/* The index of the point nearest to x. */
int ay_value_chart_pick(const AyFrame *frame, int count, double x);
