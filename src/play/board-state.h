/* What the board's parts share. board.c follows the view and draws; board-pointer.c and board-keys.c take
 * input; board-acts.c does what that input means; board-cases.c and board-map.c
 * show a proof; board-marks.c, board-focus.c and board-state.c serve them all. */
#pragma once

#include "draw/case-bar.h"
#include "draw/layer.h"
#include "draw/proof-map.h"
#include "play/board.h"

/* A press, from its start until it is let go or something else changes the position. */
typedef struct {
  char *id;
  AyTargetKind kind;
  AyPoint from;
  AyPosition *start;   /* the position as it was then */
  AyPosition *reached; /* and as the press itself has left it */
  AyGesture gesture;
  gboolean has_acted, has_dragged;
} AyPress;

typedef struct {
  double elapsed, length; /* in seconds; it is over once they are equal */
} AyClock;

struct AyBoard {
  AyMachine machine;
  AyFollower view, settled_view;
  gboolean is_shown, is_animated;
  AyRect area;
  AyPalette palette;
  double min_text;
  AyLayers *layers;

  AyTargets *targets, *commands;
  char *description;
  GQueue notices;

  AyPosition *shown, *previous;
  AyShow shown_switches;
  int shown_picture, shown_subject;
  AyClock move, story;
  gboolean has_story;

  char *hover;
  gboolean has_pointer, by_keyboard;
  AyPoint pointer, mouse; /* they differ once arrow keys have moved the pointer */
  AyPress press;
  guint64 carried_key; /* of a position whose last move was dragged there, and needs no animation */

  gboolean has_focus;
  char *focus;         /* a target's id */
  AyPoint focus_place; /* where the focus was last */
  guint64 focus_key;   /* of the position for which it was last checked */

  GArray *stroke;      /* of AyPoint, while a mark is being drawn; else NULL */
  char *arrow_start;   /* the target at which the keyboard has begun an arrow */
  AyPoint arrow_point; /* and where, if that is a surface */

  GArray *chips;    /* of AyChip, in the bar of a proof */
  int first_case;   /* the group with which that bar begins */
  AyProofMap *map;  /* while it is open */
  guint map_serial; /* tells its layer from that of an earlier one */
  int lit_node;
  AyMapLook look;
  gboolean offers_poster;
  guint shown_plays;
};

/* board-state.c */
const AyScene *ay_board_get_scene(const AyBoard *self);
AyMatch *ay_board_get_match(const AyBoard *self);
AyTool ay_board_get_tool(const AyBoard *self);
AyPoint ay_target_centre(const AyTarget *target);
/* `text` may be NULL, for none. */
void ay_board_add_notice(AyBoard *self, AyNoticeKind kind, const char *text);

/* board-focus.c */
/* `target` may be NULL, which changes nothing. */
void ay_board_focus_on(AyBoard *self, const AyTarget *target);
/* After the targets have changed, keeps the focus on one that can be used. */
void ay_board_keep_focus(AyBoard *self);

/* board-marks.c */
/* Begins a stroke, or goes on with it. */
void ay_board_stroke_to(AyBoard *self, AyPoint point);
void ay_board_end_stroke(AyBoard *self);
/* Uses the tool on a target, as the keyboard and the screen reader do. */
void ay_board_mark_target(AyBoard *self, const AyTarget *target);
/* With the stroke that is on its way. */
void ay_board_draw_marks(AyBoard *self, const AyFrame *frame);

/* board-cases.c */
/* Lays out the bar under the scene, if there is a proof to argue with, and adds its targets. */
void ay_board_list_cases(AyBoard *self, const AyFrame *frame, AyTargets *targets);
void ay_board_draw_cases(const AyBoard *self, const AyFrame *scene);
void ay_board_turn_cases(AyBoard *self);

/* board-map.c */
/* Makes or drops the map, as the view's dispute has it. */
void ay_board_follow_map(AyBoard *self);
void ay_board_list_nodes(AyBoard *self, const AyFrame *frame, AyTargets *targets);
void ay_board_draw_map(const AyBoard *self, const AyFrame *frame);
/* Moves the map by so many pixels. The targets stay as they are. */
void ay_board_shift_map(AyBoard *self, double dx, double dy);
/* Keeps the map's place at `fixed` where it is; with NULL, a whole map grows towards the lit node. */
void ay_board_zoom_map(AyBoard *self, double factor, const AyPoint *fixed);

/* board-acts.c */
/* A drag, which has a gesture, stays quiet about what it cannot do. */
void ay_board_act(AyBoard *self, const AyAction *action, AyGesture gesture);
/* Does what the scene makes of the pointer, for a drag that began at `from` on the position `start`. */
void ay_board_act_on_drag(AyBoard *self, const char *id, const AyPosition *start, AyPoint from,
                          AyGesture gesture);
