/* The words round a view's scene. */
#pragma once

#include "play/view.h"

/* The heading: a step's text, the user's title, or else the puzzle's question. */
char *ay_words_question(const AyView *view);
/* The line above the scene: what to do, what the computer is doing, or how the game ended. */
char *ay_words_prompt(AyView *view, const AyFrame *frame);
/* What stands before a verdict. That is the match's, even while the board shows a case of its proof. */
const char *ay_words_verdict_heading(AyView *view);
/* "Blue played AB.", for a position with a last move. */
char *ay_words_last_move(const AyPosition *position);
/* The note on the position, short enough to show; or NULL. */
char *ay_words_note(const AyView *view);
