/* Changing the depths of a section's wells: by drag, tap, key or button. */
#pragma once

#include "puzzles/diffuser/section.h"

void ay_wells_add_targets(const AyFrame *frame, const AySection *section, AyTargets *targets);
/* Buttons that reach the wells when they are narrower than a finger. */
void ay_wells_add_commands(const AyFrame *frame, AyTargets *targets);
void ay_wells_draw_handles(const AyFrame *frame, const AySection *section, const AyPanel *shown);
void ay_wells_drag(const AyFrame *frame, const AySection *section, const char *id, AyPoint from,
                   AyAction *action);
void ay_wells_nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);
