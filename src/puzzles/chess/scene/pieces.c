#include "puzzles/chess/scene/pieces.h"

#include "draw/art.h"
#include "draw/shapes.h"

/* The art is 100 units high. */
#define UNITS 100.0
#define FLOOR 90.0
#define OUTLINE 2.3
#define LEAST_OUTLINE 0.7 /* in pixels */
#define LEAST_DETAIL 26.0 /* the size in pixels below which carving is left out */

#define FLAT(body, line, groove)                                                                             \
  ".man, .man circle{fill:" body "; stroke:" line "} .groove, .man .eye{stroke:" groove "}"
/* The files are in boxwood. Its lit side keeps its brightness in the dark. */
#define BOXWOOD ".lit{stop-color:rgb(255,254,250)} .body{stop-color:rgb(248,238,216)}"
#define EBONY                                                                                                \
  ".lit{stop-color:rgb(119,113,125)} .body{stop-color:rgb(55,51,61)} .shaded{stop-color:#17151b} "           \
  ".half-shaded{stop-color:#242129} .man{stroke:#0b0a0d} .groove, .eye{stroke:#a9a2b0}"

static void draw_styled(const AyFrame *frame, AyChessKind kind, const char *style, AyPoint centre,
                        double size, double least_line) {
  static const char *const names[] = {NULL,           "chess/king",   "chess/queen", "chess/rook",
                                      "chess/bishop", "chess/knight", "chess/pawn"};
  const double line = least_line * UNITS / size;
  g_autoptr(GString) css = g_string_new(style);
  if (line > OUTLINE)
    g_string_append_printf(css, ".man{stroke-width:%ld}", lround(MAX(line, OUTLINE + 0.5)));
  if (size < LEAST_DETAIL)
    g_string_append(css, ".groove{display:none}");
  ay_draw_art(frame, names[kind], css->str, ay_rect_around(centre, size, size));
}

void ay_chess_draw_man(const AyFrame *frame, AyChessMan man, AyPoint centre, double size) {
  static const char *const woods[] = {BOXWOOD, EBONY};
  static const char *const plain[] = {FLAT("white", "black", "black"),
                                      FLAT("black", "rgb(115,115,115)", "white")};
  const gboolean shaded = frame->palette == AY_PALETTE_LIGHT || frame->palette == AY_PALETTE_DARK;
  if (size >= 1)
    draw_styled(frame, man.kind, (shaded ? woods : plain)[man.side], centre, size, LEAST_OUTLINE);
}

void ay_chess_draw_standing(const AyFrame *frame, AyChessMan man, AyPoint centre, double size, double lift) {
  const double width = (man.kind == AY_CHESS_PAWN ? 0.54 : 0.64) * size;
  for (int ring = 0; ring < 3 && frame->palette != AY_PALETTE_PRINT; ring++) {
    const AyPoint foot = {centre.x + 0.02 * size, centre.y + (FLOOR / UNITS - 0.5) * size};
    ay_path_rounded(frame->cr,
                    ay_rect_around(foot, width + 0.035 * size * ring, 0.06 * size + 0.028 * size * ring),
                    size);
    ay_fill(frame->cr, (AyColour){0.12, 0.06, 0, 0.11});
  }
  ay_chess_draw_man(frame, man, (AyPoint){centre.x, centre.y - lift * size}, size);
}
