/* A move's value as a small badge. A win is solid with a tick, a loss is hollow with a cross, a draw has
 * an equals sign and an unknown value a question mark. The best moves get a ring. Of shares, only the best is
 * solid. */
#pragma once

#include "draw/frame.h"

/* What a badge says beside its glyph, or NULL. */
char *ay_badge_figure(const AyFrame *frame, AyValue value);
/* The height at which a badge is as easy to read as the frame's least text. */
double ay_badge_least_height(const AyFrame *frame);
/* The room that the badge takes, which is more than `height` if its text would be too small. */
AyRect ay_badge_bounds(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move);
/* With the number of turns left, or the final score, as ay_wording_badges() explains. */
void ay_draw_badge(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move);
/* The glyph alone, for tight places. */
void ay_draw_badge_dot(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move);
/* The ring that marks a hinted move. */
void ay_draw_hint_ring(const AyFrame *frame, AyPoint centre, double radius);
