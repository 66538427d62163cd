/* Everything that a scene needs to draw one picture, or to list its targets. What drawing keeps
 * for the next frame is kept for each thread. A layer is keyed on its frame, so a new member belongs in
 * layer.c too. */
#pragma once

#include "core/position.h"
#include "draw/draft.h"
#include "draw/geometry.h"
#include "draw/palette.h"

#include <cairo.h>

typedef struct AyLayers AyLayers;

typedef struct {
  cairo_t *cr; /* NULL unless drawing; the background is painted already */
  AyRect area; /* all of it is the scene's; leave a margin */
  AyPalette palette;
  double min_text; /* no text is drawn smaller: 24 when presenting at 1080p */

  const AyPosition *position;
  const AyPosition *previous; /* what was shown before, while `t` is below 1; else NULL */
  double t;                   /* from 0 to 1 after a move or a change, not eased */
  double story;               /* from 0 to 1 during the scene's longer animation; 1 at rest */

  AyShow show;
  const AyAnalysis *analysis; /* NULL while answers are hidden or not yet known, and without a game */
  /* The step of the reason that Why shows. Without one, Why shows all that fits into one picture. */
  const AyReasonStep *step;
  const char *tags; /* the move's, as in AyNode, which may ask for marks on the board; or NULL */
  const char *hint; /* a move to point out, or NULL */
  /* A sheet or a slide, which leaves out what serves only for playing on a screen. */
  gboolean is_handout;

  /* The rest is empty in pictures for export. */
  gboolean interactive;
  gboolean asking;      /* a lesson waits for a guess, which nothing in the scene may reveal */
  const char *hover;    /* the id of the target under the pointer or with the keyboard's focus */
  const char *pressed;  /* the id of the target being held or dragged */
  const char *selected; /* as the scene's last action set it */
  AyDraft draft;        /* the same */
  int beat;             /* at which the viewer holds the scene's explanation, from 1; or 0 */
  gboolean has_pointer;
  AyPoint pointer; /* the mouse, a finger, or the place that arrow keys moved to on a surface */
  AyLayers *layers;
  GArray *labels; /* of AyDrawnLabel; if set, all text is listed here, for tests */
} AyFrame;

static inline AyColour ay_colour(const AyFrame *frame, AyRole role) {
  return ay_palette_colour(frame->palette, role);
}

static inline AyColour ay_material(const AyFrame *frame, guint32 rgb) {
  return ay_palette_material(frame->palette, rgb);
}

/* A text size for captions that suits the frame. Use it as the unit of margins too. */
static inline double ay_frame_em(const AyFrame *frame) {
  return MAX(frame->min_text, MAX(12, sqrt(frame->area.width * frame->area.height) / 44));
}

/* Whether the last move is being animated. */
static inline gboolean ay_frame_is_moving(const AyFrame *frame) {
  return frame->previous && frame->position->parent && frame->previous->key == frame->position->parent->key;
}

/* Shows the prover's move as a hint, if the step is about it. */
static inline void ay_frame_point_out_move(AyFrame *frame) {
  if (frame->analysis && frame->step && frame->step->points_at_move)
    frame->hint = frame->analysis->stand.move;
}

/* The picture that the step of the reason asks for, or 0. */
static inline int ay_frame_picture(const AyFrame *frame) {
  return frame->step ? frame->step->picture : 0;
}

/* The value to show on a move, or NULL. */
static inline const AyMoveValue *ay_frame_move_value(const AyFrame *frame, const char *move) {
  /* A step with a picture of its own may have numbers of its own, and one set is enough. */
  return frame->show & AY_SHOW_ANSWERS && !ay_frame_picture(frame) ? ay_analysis_find(frame->analysis, move)
                                                                   : NULL;
}
