/* Uses a board as a person does: only with the pointer, or only with keys. */
#pragma once

#include "play/board.h"

typedef enum {
  AY_BY_POINTER,
  AY_BY_KEYBOARD
} AyHands;

/* A board that is on a screen of a usual size. */
AyBoard *ay_test_board(AyView *view);
/* The id of the target or command whose name matches. */
char *ay_test_find(const AyBoard *board, const char *pattern);
void ay_test_use(AyBoard *board, AyHands hands, const char *id);
/* Finds the targets that make the move, and uses them. */
void ay_test_make_move(AyBoard *board, AyHands hands, const char *move);
/* Goes to a handle, and presses arrow keys. They are the letters l, r, u and d. */
void ay_test_nudge(AyBoard *board, const char *id, const char *keys);
/* Where the target is in another position. */
AyPoint ay_test_locate(AyBoard *board, const char *id, const AyPosition *position);
void ay_test_drag(AyBoard *board, const char *id, AyPoint to);
