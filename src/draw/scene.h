/* How a puzzle looks and is handled. A scene keeps no state: all that it shows comes from the frame. */
#pragma once

#include "draw/frame.h"
#include "draw/target.h"

/* The side of the square in which a thumbnail is drawn. */
#define AY_THUMBNAIL_SIZE 100.0

/* The moments at which a picture's explanation can be held. The player gives every scene the same buttons. */
typedef struct {
  int count;
  const char
      *key; /* a parameter that holds the beat in place of frame->beat, so that links keep it; or NULL */
} AyBeats;

typedef struct {
  void (*draw)(const AyFrame *frame);
  void (*targets)(const AyFrame *frame, AyTargets *targets);
  /* The line that says what to do. In a game it is asked only on a person's turn, or while editing. */
  char *(*prompt)(const AyFrame *frame);
  /* Optional: what a picture that is not for playing means, which takes the prompt's place; or NULL. */
  char *(*legend)(const AyFrame *frame);
  /* A bold emblem for the sidebar, where it is 40 pixels wide. It gives no answer away. */
  void (*thumbnail)(const AyFrame *frame);

  /* For a game whose proofs have a map: the position in a few plain shapes that fill a square area, for the
   * map. It is drawn hundreds of times a frame. frame->analysis has its stand. */
  void (*miniature)(const AyFrame *frame);

  /* The rest is optional. */
  /* What dragging a handle, or letting go on a surface, at frame->pointer does. The frame is as it was
   * when the drag began at `from`. Fill in the action with ay_action_set(). */
  void (*drag)(const AyFrame *frame, const char *id, AyPoint from, AyAction *action);
  /* What an arrow key does to a handle; dx and dy are -1, 0 or 1, and dy grows downwards. */
  void (*nudge)(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);
  /* How long the longer animation lasts in this frame, or 0 if it has none. It plays when it first
   * appears, when Why, its step or `view` changes, and on Replay. */
  double (*story_seconds)(const AyFrame *frame);
  AyBeats (*beats)(const AyFrame *frame);
  /* Whether the picture is not the game, such as a proof: then there is no hint, and the computer waits. */
  gboolean (*is_paused)(const AyPosition *position);
  /* Adds the parts of the picture that only ever move and grow as a whole, with ay_targets_add_part().
   * Marks keep to them. Without any, marks keep to the targets. */
  void (*parts)(const AyFrame *frame, AyTargets *parts);
  const char *edit_label; /* N_(); gives the panel a switch for AY_SHOW_EDIT */
} AyScene;
