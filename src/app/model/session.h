/* An exploration at work: it solves what its views ask for, and plays the computer's sides.
 *
 * The computer starts to play after a person's move, a restart or a change of set-up, and stops on undo
 * and on browsing. The signal "changed" follows each change of the document, and "news" each change of
 * what is known or being done. */
#pragma once

#include "app/model/analyst.h"

#define AY_TYPE_SESSION (ay_session_get_type())
G_DECLARE_FINAL_TYPE(AySession, ay_session, AY, SESSION, GObject)

/* Changes that name the same gesture, one after the other, are one undo step. */
typedef guint AyGesture;
#define AY_NO_GESTURE 0u
AyGesture ay_gesture_new(void);

typedef enum {
  AY_COMPUTER_IDLE, /* it is a person's turn, or the game is over */
  AY_COMPUTER_PAUSED,
  AY_COMPUTER_PLAYING,
} AyComputerState;

/* Starts with the puzzle's defaults. */
AySession *ay_session_new(const AyPuzzle *puzzle);
AyRecord *ay_session_document(AySession *self);
const AyPosition *ay_session_position(AySession *self);
/* That of the last change. */
AyGesture ay_session_gesture(AySession *self);

/* Takes the document. `play` lets the computer start if it is to move; else only an empty game does. */
void ay_session_open(AySession *self, AyRecord *document, gboolean play);
/* The same, but the past cannot be brought back by undo. */
void ay_session_begin(AySession *self, AyRecord *document, gboolean play);
gboolean ay_session_play(AySession *self, const char *move, GError **error);
/* Applies a list of "key=value". Plain ones may hold moves. */
gboolean ay_session_set(AySession *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                        GError **error);
void ay_session_go_to(AySession *self, AyNode *node);
void ay_session_restart(AySession *self);
gboolean ay_session_can_undo(AySession *self);
gboolean ay_session_can_redo(AySession *self);
void ay_session_undo(AySession *self);
void ay_session_redo(AySession *self);
/* Sets the title or a note. */
void ay_session_write(AySession *self, char **field, const char *text);

/* A view on the screen says what it shows. With none on the screen, all work rests. */
void ay_session_demand(AySession *self, gconstpointer view, AyShow show);
void ay_session_withdraw(AySession *self, gconstpointer view);
const AyAnalysis *ay_session_analysis(AySession *self, const AyPosition *position, AyShow wanted);
gboolean ay_session_progress(AySession *self, AyRunProgress *progress);
/* Stops all solving until the position or a switch changes, or until it is resumed. */
void ay_session_cancel(AySession *self);
gboolean ay_session_is_cancelled(AySession *self);
void ay_session_resume(AySession *self);

/* FALSE without a game, and while the scene has paused it. */
gboolean ay_session_shows_game(AySession *self);
AyComputerState ay_session_computer(AySession *self);
void ay_session_set_playing(AySession *self, gboolean playing);
/* Lets the computer make one move. */
void ay_session_step(AySession *self);
/* While it is off, a person moves for both sides. */
void ay_session_allow_computer(AySession *self, gboolean allowed);
/* What the computer said about its last move, or NULL. */
const char *ay_session_remark(AySession *self);
