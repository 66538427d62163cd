/* Every atom once, as a large key: the way in for a finger, and the only place of one that no longer occurs.
 */
#pragma once

#include "puzzles/logic/scene/atoms.h"

/* Takes what room it needs from the bottom of `rest`, up to `most`, and adds its spots. */
void ay_tray_lay_out(const AyFrame *frame, AyRect *rest, double most, GArray *spots);
/* What lies under the keys: the pairs. */
void ay_tray_draw_ground(const AyFrame *frame, const GArray *spots);
void ay_tray_draw_pieces(const AyFrame *frame, const GArray *spots, AyAtoms atoms);
