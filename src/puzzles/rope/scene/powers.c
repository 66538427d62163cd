#include "puzzles/rope/scene/powers.h"

#include "draw/shapes.h"

#define DEPTH 0.4 /* how far the cube's back lies up and to the right, in sides */

/* A face, by a corner and the two corners next to it. */
typedef struct {
  AyPoint corner, one, other;
} Face;

static AyPoint on_face(Face face, double u, double v) {
  return (AyPoint){face.corner.x + u * (face.one.x - face.corner.x) + v * (face.other.x - face.corner.x),
                   face.corner.y + u * (face.one.y - face.corner.y) + v * (face.other.y - face.corner.y)};
}

static void path_part(cairo_t *cr, Face face, double share) {
  const AyPoint corners[] = {face.corner, on_face(face, share, 0), on_face(face, share, share),
                             on_face(face, 0, share)};
  ay_path_polygon(cr, corners, G_N_ELEMENTS(corners));
}

/* The whole face in quarters, and the part that is left at its corner. */
static void draw_face(const AyFrame *frame, Face face, AyColour colour, double light, double halved) {
  path_part(frame->cr, face, ay_mix(1, 0.5, halved));
  ay_fill(frame->cr, ay_colour_alpha(colour, light));
  path_part(frame->cr, face, 1);
  ay_path_line(frame->cr, on_face(face, 0.5, 0), on_face(face, 0.5, 1));
  ay_path_line(frame->cr, on_face(face, 0, 0.5), on_face(face, 1, 0.5));
  ay_stroke(frame->cr, colour, 0.1 * ay_frame_em(frame));
}

/* Writes the caption, and returns the square room above it. */
static AyRect caption(const AyFrame *frame, AyRect box, const char *text, AyRole role, double shown) {
  const double em = ay_frame_em(frame);
  ay_rope_stage_say(frame, ay_rect_cut(&box, AY_EDGE_BOTTOM, MIN(3 * em, box.height / 2)), text, role, shown);
  return ay_rect_fit(ay_rect_inset(box, 0.4 * em), 1);
}

void ay_rope_draw_square(const AyFrame *frame, AyRect box, double shown, double halved) {
  const AyRect room = caption(frame, box, _("Height: about ¼"), AY_ROLE_HINT, ay_phase(halved, 0.8, 1));
  const AyRect tile = ay_rect_inset(room, 0.08 * room.width);
  const AyPoint corner = {tile.x, tile.y + tile.height};
  const Face face = {corner, {tile.x + tile.width, corner.y}, {tile.x, tile.y}};
  draw_face(frame, face, ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_HINT), shown), 0.85, halved);
}

void ay_rope_draw_cube(const AyFrame *frame, AyRect box, double shown, double halved) {
  const AyRect room = caption(frame, box, _("Extra rope: about ⅛"), AY_ROLE_FIRST, ay_phase(halved, 0.8, 1));
  const AyColour colour = ay_colour_alpha(ay_rope_stage_colour(frame, AY_ROLE_FIRST), shown);
  const double side = room.width / (1 + DEPTH);
  const AyPoint near = {room.x + side, room.y + DEPTH * side};
  const AyPoint left = {room.x, near.y}, down = {near.x, near.y + side}, back = {room.x + room.width, room.y};
  draw_face(frame, (Face){near, left, down}, colour, 0.8, halved);
  draw_face(frame, (Face){near, left, back}, colour, 0.95, halved);
  draw_face(frame, (Face){near, down, back}, colour, 0.55, halved);
}
