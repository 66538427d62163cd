/* The round board on which Sim is drawn: pegs for points, and rods for coloured edges. Red rods are solid
 * and blue ones have a light core, so they differ in grey too. */
#pragma once

#include "draw/frame.h"
#include "draw/target.h"
#include "puzzles/sim/rules/state.h"

#define AY_SIM_ALL_PEGS G_MAXUINT

typedef struct {
  int points;
  AyPoint centre;
  double radius; /* of the board */
  double peg;    /* a peg's radius */
  double rod;    /* a rod's width */
  AyPoint pegs[AY_SIM_MAX_POINTS];
  AyRect notes; /* the room for text beside or under the board */
  gboolean notes_beside;
} AySimPegboard;

/* `note_lines` is the height, in lines, of the notes if they go under the board; 0 for no notes. */
AySimPegboard ay_sim_pegboard(const AyFrame *frame, int points, double note_lines);
AyShape ay_sim_edge_shape(const AySimPegboard *self, int edge);
/* It ends at the pegs, so that its outline leaves their letters clear. */
AyShape ay_sim_edge_target(const AySimPegboard *self, int edge);

void ay_sim_draw_board(const AyFrame *frame, const AySimPegboard *self);
/* Begins a frame with a board that has no notes beside it. */
AySimPegboard ay_sim_set_stage(const AyFrame *frame, int points);
/* Fades what is on the board so far. */
void ay_sim_draw_veil(const AyFrame *frame, const AySimPegboard *self, double alpha);
/* The dotted lines of free edges. */
void ay_sim_draw_free(const AyFrame *frame, const AySimPegboard *self, AySimEdges edges);
void ay_sim_draw_rod(const AyFrame *frame, AyPoint from, AyPoint to, double width, AySide side, double alpha);
/* A rod on an edge, grown from its first point to the share `length`. */
void ay_sim_draw_edge(const AyFrame *frame, const AySimPegboard *self, int edge, AySide side, double length,
                      double alpha);
/* A soft light round an edge. */
void ay_sim_draw_glow(const AyFrame *frame, const AySimPegboard *self, int edge, AyColour colour);
/* Tints the triangle between an edge and a third point. */
void ay_sim_draw_triangle(const AyFrame *frame, const AySimPegboard *self, int edge, int apex, AySide side,
                          double alpha);
/* The pegs in `pegs`, as bits. Those in `lit` are filled with the strong colour. */
void ay_sim_draw_pegs(const AyFrame *frame, const AySimPegboard *self, guint pegs, guint lit,
                      AyColour colour);
