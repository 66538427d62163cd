/* The squared paper and the corners to drag on it, which the triangle and its proofs share. */
#pragma once

#include "draw/scene.h"

/* The grid point in the middle of the triangle's board. */
enum {
  AY_GRID_MIDDLE_X = 2,
  AY_GRID_MIDDLE_Y = 1
};

void ay_angles_clip_to_paper(const AyFrame *frame, AyRect paper);
/* `strength` is 1 for the usual lines. Where cells are too small, only every fifth line is drawn. */
void ay_angles_draw_grid(const AyFrame *frame, AyRect paper, AyPoint origin, double cell, double strength);
/* The part of the grid that marks keep to. */
AyRect ay_angles_grid_part(AyPoint origin, double cell);

void ay_angles_draw_corners(const AyFrame *frame, const AyPoint corners[3]);
void ay_angles_add_corners(const AyFrame *frame, const AyPoint corners[3], AyTargets *targets);
void ay_angles_add_next_law(const AyFrame *frame, AyTargets *targets);
/* Moves a corner to a point of the grid, or as near as corners may go. */
char *ay_angles_corner_setting(const char *id, double x, double y);
