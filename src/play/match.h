/* A history at work: the match solves what its views ask for, and plays the computer's sides. It stays when
 * another history takes the place of this one.
 *
 * The computer starts to play after a person's move, a restart or a change of set-up, and stops on undo and
 * on browsing, so that looking never changes anything.
 *
 * All long work about the position runs here, so that one progress bar shows it and one Cancel stops it. None
 * runs while no view is on the screen. */
#pragma once

#include "play/analyser.h"
#include "play/history.h"

typedef struct AyMatch AyMatch;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyMatch, ay_machine_unref)

enum {
  AY_MATCH_SWITCHED = 1 << 0, /* to another history */
  AY_MATCH_FORKED = 1 << 1,   /* which it made, to spare the last one */
  AY_MATCH_EDITED = 1 << 2,
  AY_MATCH_WORKED = 1 << 3 /* anything new is known, or the computer or the slow work has changed */
};

typedef enum {
  AY_COMPUTER_IDLE, /* it is a person's turn, or the game is over */
  AY_COMPUTER_PAUSED,
  AY_COMPUTER_PLAYING,
} AyComputerState;

/* It starts on the puzzle's opening. `origin` is that of the histories that it makes. A step without a
 * position has a match without a puzzle, whose position is a stand-in that nobody is shown. */
AyMatch *ay_match_new(const AyHost *host, const AyPuzzle *puzzle, AyOrigin origin);
const AyPuzzle *ay_match_get_puzzle(const AyMatch *self);
const AyHost *ay_match_get_host(const AyMatch *self);
AyHistory *ay_match_get_history(const AyMatch *self);
/* The one that the last fork left behind. */
AyHistory *ay_match_get_spared(const AyMatch *self);
/* `play` lets the computer start if it is to move; else only an empty game does. */
void ay_match_set_history(AyMatch *self, AyHistory *history, gboolean play);
/* Starts a new history, at the position that a query of the puzzle's own gives; with NULL, its opening. */
void ay_match_open_example(AyMatch *self, const char *query, const char *label);
AyRecord *ay_match_get_record(const AyMatch *self);
const AyPosition *ay_match_get_position(const AyMatch *self);
/* Whether the last change was part of a drag. */
gboolean ay_match_is_dragged(const AyMatch *self);

gboolean ay_match_play(AyMatch *self, const char *move, GError **error);
/* Applies a list of "key=value". Plain ones may hold moves. */
gboolean ay_match_set(AyMatch *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error);
void ay_match_go_to(AyMatch *self, AyNode *node);
/* Goes to the start of a game, whose tree stays, or back to the opening of another puzzle. */
void ay_match_restart(AyMatch *self);

/* The marks that a person can change, or NULL. They are those of the place, unless they are pinned. */
const char *ay_match_get_marks(const AyMatch *self);
void ay_match_set_marks(AyMatch *self, const char *marks);
/* From now on the marks belong to the match, and stay whatever is played or set up. */
void ay_match_pin_marks(AyMatch *self, const char *marks);
/* Marks that are only shown, until the next history. */
const char *ay_match_get_overlay(const AyMatch *self);
void ay_match_set_overlay(AyMatch *self, const char *marks);

/* A view on the screen says what it shows. */
void ay_match_demand(AyMatch *self, gconstpointer view, AyShow show);
void ay_match_withdraw(AyMatch *self, gconstpointer view);
const AyAnalysis *ay_match_find_analysis(const AyMatch *self, const AyPosition *position, AyShow wanted);
/* Runs another machine's work with the match's own. The task goes into the field, in place of any other. */
void ay_match_run(AyMatch *self, AyTask **field, const AyOrder *order, AyTaskClient client);
/* Clears such a field. Its owner must do so before it goes. */
void ay_match_drop(AyMatch *self, AyTask **field);
/* NULL if none is slow. */
const AyTask *ay_match_get_slow_task(const AyMatch *self);
/* Stops all work until the position or a switch changes, or until it is resumed. */
void ay_match_cancel(AyMatch *self);
/* Whether solving was cancelled, or has failed. */
gboolean ay_match_is_stopped(const AyMatch *self);
/* Whether another machine's work is still to be done. */
gboolean ay_match_has_other_work(const AyMatch *self);
void ay_match_resume(AyMatch *self);

/* FALSE without a game, and while the scene has paused it. */
gboolean ay_match_shows_game(const AyMatch *self);
AyComputerState ay_match_get_computer(const AyMatch *self);
void ay_match_set_playing(AyMatch *self, gboolean playing);
/* Lets the computer make one move. */
void ay_match_play_once(AyMatch *self);
/* While it is off, a person moves for both sides. */
void ay_match_allow_computer(AyMatch *self, gboolean allowed);
/* What the computer said about its last move, or NULL. */
const char *ay_match_get_remark(const AyMatch *self);
