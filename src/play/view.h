/* One way of looking at a match: its switches, hint, selection and place in the reason. A view with its
 * answers hidden hands out no analysis, so nothing that shows it can give one away. */
#pragma once

#include "draw/marks.h"
#include "play/argument.h"
#include "play/dispute.h"

typedef struct AyView AyView;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyView, ay_machine_unref)

enum {
  AY_VIEW_CHANGED = 1 << 0, /* at every change, for the scene */
  AY_VIEW_SETTLED = 1 << 1, /* during a drag only a few times a second, since text costs more than drawing */
  AY_VIEW_PICKED = 1 << 2   /* a move, while it polls */
};

AyView *ay_view_new(AyMatch *match);
AyMatch *ay_view_get_match(const AyView *self);
const AyPosition *ay_view_get_position(const AyView *self);
const AyScene *ay_view_get_scene(const AyView *self);
/* Its match has no puzzle, so there is no scene to show, and its heading is all there is. */
gboolean ay_view_is_blank(const AyView *self);
/* Each board counts itself in while it is on the screen. */
void ay_view_watch(AyView *self, gboolean watching);

AyShow ay_view_get_show(const AyView *self);
/* The switches that this page has. */
AyShow ay_view_offers(const AyView *self);
/* Whether it shows a game being played, and not a set-up or a proof. */
gboolean ay_view_is_playing(const AyView *self);
void ay_view_set_show(AyView *self, AyShow show);
/* Those of Answers, Why and the pass that are on, and have a game's position to speak of. */
AyShow ay_view_get_verdicts(const AyView *self);
/* Whether the board that is being set up is no legal position yet, so that the match still has the last one.
 */
gboolean ay_view_has_illegal_setup(const AyView *self);
void ay_view_drop_setup(AyView *self);
/* It holds the reason while Why is on. */
AyArgument *ay_view_get_argument(AyView *self);

/* What a move does while Why shows a proof. */
typedef enum {
  AY_WHY_ARGUES, /* it is tried against the proof */
  AY_WHY_EDITS,  /* it is played, unless the reason has left the match's position */
  AY_WHY_HINTS,  /* it is played, so the reason never leaves that position */
  AY_WHY_LEADS   /* the same, and the reason stops short of the move */
} AyWhyMode;

void ay_view_set_why_mode(AyView *self, AyWhyMode mode);
/* NULL unless there is a proof to argue with. */
AyDispute *ay_view_get_dispute(AyView *self);

/* With a tool in hand, the pointer draws marks instead of using the scene. */
AyTool ay_view_get_tool(const AyView *self);
void ay_view_set_tool(AyView *self, AyTool tool);
AyInk ay_view_get_ink(const AyView *self);
/* It takes up the pen, unless the tool in hand has ink too. */
void ay_view_set_ink(AyView *self, AyInk ink);
/* Takes the place of the puzzle's question, unless it is NULL. */
const char *ay_view_get_heading(const AyView *self);
void ay_view_set_heading(AyView *self, const char *heading);
/* An exercise brings its own question and position, so such a view asks nothing, and offers no set-up. */
gboolean ay_view_is_for_exercises(const AyView *self);
void ay_view_set_for_exercises(AyView *self);

/* NULL while the switches are off or nothing is known. */
const AyAnalysis *ay_view_get_analysis(const AyView *self);
/* The value of another position of the game; unknown unless Answers is on. */
AyValue ay_view_value_of(const AyView *self, const AyPosition *position);

typedef enum {
  AY_HINT_UNASKED,
  AY_HINT_PENDING,
  AY_HINT_BEST,
  AY_HINT_GUESS,
  AY_HINT_NONE
} AyHintState;

/* There is none while a lesson waits for a guess. */
gboolean ay_view_offers_hint(const AyView *self);
void ay_view_withhold_hint(AyView *self, gboolean withheld);
/* Nor while a step has a hint of its own to give first. */
void ay_view_defer_hint(AyView *self, gboolean deferred);
/* It lasts until the position changes, or until it is dropped. */
void ay_view_ask_hint(AyView *self);
void ay_view_drop_hint(AyView *self);
/* Sets the move, or else NULL. */
AyHintState ay_view_get_hint(AyView *self, const char **move);
/* Goes back to the position before the losing move, or leaves a notice of why it cannot. */
void ay_view_find_losing_move(AyView *self);
/* A sentence about the position that the user asked for, or NULL. */
const char *ay_view_get_notice(AyView *self);

/* The position that the reason has put on the board, which is mostly the match's. */
const AyPosition *ay_view_get_shown_position(AyView *self);
/* A frame at rest, without an area or a palette. What it points to lasts until the next change. */
AyFrame ay_view_get_frame(AyView *self);
/* While it polls, a move is not played, but picked. */
void ay_view_set_polling(AyView *self, gboolean polling);
const char *ay_view_get_picked(const AyView *self);
/* Does all of an action but `open` and `message`. */
gboolean ay_view_act(AyView *self, const AyAction *action, AyGesture gesture, GError **error);
