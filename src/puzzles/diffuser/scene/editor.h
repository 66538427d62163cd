/* Changing the depths of a section's wells: by drag, tap, key or button. */
#pragma once

#include "puzzles/diffuser/scene/section.h"

void ay_wells_add_targets(const AyFrame *frame, const AySection *section, AyTargets *targets);
/* Buttons that reach the wells when they are narrower than a finger. */
void ay_wells_add_commands(const AyFrame *frame, AyTargets *targets);
/* While one well is dragged, the rest can stay in a layer. These give the panel for that layer, in which the
 * dragged well is not dug at all, and draw that well over it. */
gboolean ay_wells_are_dragged(const AyFrame *frame);
AyPanel ay_wells_undug(const AyFrame *frame);
void ay_wells_draw_dragged(const AyFrame *frame, const AySection *section);

void ay_wells_draw_handles(const AyFrame *frame, const AySection *section, const AyPanel *shown);
void ay_wells_drag(const AyFrame *frame, const AySection *section, const char *id, AyPoint from,
                   AyAction *action);
void ay_wells_nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);
