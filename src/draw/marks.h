/* What a person draws over a scene. Marks are text, such as "ring @e4; arrow @e2 @e4; pen @board 0.1,0.2
 * 0.3,0.25". A word with @ names a part or a target of the scene, and the points after it are shares of its
 * width and height; with none it stands for its middle. So a mark stays on its spot at any size. A tool may
 * name its ink, as in "pen:red". */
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

/* For the pen, arrows and rings. The highlighter is always yellow. */
typedef enum {
  AY_INK_PLAIN,
  AY_INK_RED,
  AY_INK_BLUE,
  AY_INK_GREEN,
  AY_INK_COUNT
} AyInk;

typedef struct {
  AyTool tool;
  AyInk ink;
} AyPen;

const char *ay_tool_id(AyTool tool);
AyTool ay_tool_named(const char *id);
gboolean ay_tool_has_ink(AyTool tool);
const char *ay_ink_id(AyInk ink);
/* The plain one, if there is no such ink. */
AyInk ay_ink_named(const char *id);
/* For people. */
const char *ay_ink_name(AyInk ink);

/* `marks` may be NULL in all of these. What cannot be read, or has no place in this frame, is not drawn. */
void ay_marks_draw(const AyFrame *frame, const AyScene *scene, const char *marks);
/* The marks with one more, which was dragged along `path`, an array of AyPoint; or less those that the eraser
 * touched. NULL if that would pass the limit. */
char *ay_marks_drag(const AyFrame *frame, const AyScene *scene, const char *marks, AyPen pen,
                    const GArray *path);
/* The marks with a ring on a target, or with an arrow to it if `from` is not NULL. If that mark is there
 * already, in any ink, it is taken away. NULL if that would pass the limit. */
char *ay_marks_toggle(const char *marks, const char *from, const char *to, AyInk ink);
/* Two lists of marks as one; NULL if both are. */
char *ay_marks_join(const char *marks, const char *more);
/* The rings and arrows on targets in words, and how many other marks there are; NULL without marks. */
char *ay_marks_describe(const AyTargets *targets, const char *marks);
