/* The three views, each a scene of its own, and the parts that they share. */
#pragma once

#include "draw/label.h"
#include "draw/scene.h"
#include "puzzles/angles/rules/state.h"

extern const AyScene ay_triangle_view, ay_turning_view, ay_parallel_view;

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

/* The laws' tiles change only with their look; their numbers change with every move of a corner. */
guint64 ay_angles_laws_look(const AyAngles *self);
void ay_angles_draw_laws(const AyFrame *frame, AyRect card);
void ay_angles_fill_in_laws(const AyFrame *frame, AyRect card);

/* The card on which a cosine gives the other five functions. */
void ay_six_draw(const AyFrame *frame, AyRect card);
void ay_six_draw_handle(const AyFrame *frame, AyRect card);
void ay_six_add_target(const AyFrame *frame, AyRect card, AyTargets *targets);
char *ay_six_drag(const AyFrame *frame, AyRect card);
char *ay_six_nudge(const AyFrame *frame, int dx, int dy);
