/* What a person draws over a scene. Marks are text, such as "ring @e4; arrow @e2 @e4; pen @board 0.1,0.2
 * 0.3,0.25". A word with @ names a part or a target of the scene, and the points after it are shares of its
 * width and height; with none it stands for its middle. So a mark stays on its spot at any size. */
#pragma once

#include "draw/scene.h"

typedef enum {
  AY_TOOL_NONE,
  AY_TOOL_PEN,
  AY_TOOL_HIGHLIGHTER,
  AY_TOOL_ARROW,
  AY_TOOL_RING,
  AY_TOOL_ERASER,
  AY_TOOL_COUNT
} AyTool;

const char *ay_tool_id(AyTool tool);
AyTool ay_tool_named(const char *id);

/* `marks` may be NULL in all of these. What cannot be read, or has no place in this frame, is not drawn. */
void ay_marks_draw(const AyFrame *frame, const AyScene *scene, const char *marks);
/* The marks with one more, which was dragged along `path`, an array of AyPoint; or less those that the eraser
 * touched. NULL if that would pass the limit. */
char *ay_marks_drag(const AyFrame *frame, const AyScene *scene, const char *marks, AyTool tool,
                    const GArray *path);
/* The marks with a ring on a target, or with an arrow to it if `from` is not NULL. If that mark is there
 * already, it is taken away. NULL if that would pass the limit. */
char *ay_marks_toggle(const char *marks, const char *from, const char *to);
/* Two lists of marks as one; NULL if both are. */
char *ay_marks_join(const char *marks, const char *more);
/* The rings and arrows on targets in words, and how many other marks there are; NULL without marks. */
char *ay_marks_describe(const AyTargets *targets, const char *marks);
