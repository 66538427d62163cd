/* The card with the formula: what is left of it, and above that how the last move simplified it. */
#pragma once

#include "puzzles/logic/scene/typeset.h"

typedef struct {
  AyRect card, note, box; /* the note is the line above the formula's box */
  GPtrArray *steps; /* of trees, from the last move's substitution to what is left; that alone at the start */
  guint step;       /* the one that is shown; each is a beat */
  AyTypeset formula;
} AyWorking;

/* The height that suits the formula as it was written, so that nothing jumps during a game. */
double ay_working_height(const AyFrame *frame, double width, double most);
AyWorking ay_working(const AyFrame *frame, AyRect card);
void ay_working_clear(AyWorking *self);

/* The card and its note. */
void ay_working_draw_ground(const AyFrame *frame, const AyWorking *self);
void ay_working_draw_formula(const AyFrame *frame, const AyWorking *self);
/* Whether the formula is being simplified before the eye, rather than standing still. */
gboolean ay_working_moves(const AyFrame *frame, const AyWorking *self);
