/* The panes, legends and settings that the three views share. */
#pragma once

#include "draw/label.h"
#include "puzzles/angles/rules/state.h"
#include "puzzles/angles/solver/proof.h"

typedef struct {
  AyRect main, side;
} AyPanes;

/* Two cards, beside or above each other. The first gets `share` of the room. */
AyPanes ay_angles_panes(const AyFrame *frame, double share);
gboolean ay_angles_shows_numbers(const AyFrame *frame);
/* Whether the text fits the box at the least size that is pleasant to read. */
gboolean ay_angles_fits(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style);
/* Strokes the path as one of up to three series, which differ in dashes as well as in colour. */
void ay_angles_stroke_series(const AyFrame *frame, int series, double width);
AyRole ay_angles_series_role(int series);
/* A row of a legend: a sample of the series, its name and its value. */
void ay_angles_draw_key(const AyFrame *frame, AyRect row, int series, const char *name, const char *value);
/* Sets a parameter to a number, rounded by a format such as "%.2f". */
char *ay_angles_setting(const char *key, const char *format, double number);
