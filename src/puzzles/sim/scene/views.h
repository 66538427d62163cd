/* The two pictures of Sim's page: the game, and the proof that it cannot end in a draw. */
#pragma once

#include "draw/scene.h"
#include "puzzles/sim/scene/board.h"

void ay_sim_game_draw(const AyFrame *frame);
void ay_sim_game_targets(const AyFrame *frame, AyTargets *targets);
char *ay_sim_game_prompt(const AyFrame *frame);

void ay_sim_proof_draw(const AyFrame *frame);
void ay_sim_proof_targets(const AyFrame *frame, AyTargets *targets);
char *ay_sim_proof_prompt(const AyFrame *frame);
double ay_sim_proof_seconds(const AyFrame *frame);
AyBeats ay_sim_proof_beats(const AyFrame *frame);

/* These fill the stage with one step of a reason, and move with its story. */
void ay_sim_draw_forced_triangle(const AyFrame *frame);
void ay_sim_draw_corners(const AyFrame *frame);
void ay_sim_draw_doom(const AyFrame *frame);

/* A step of Blue's rule, with the pegs, over the game's rods. */
void ay_sim_draw_blue_rule(const AyFrame *frame, const AySimPegboard *pegboard);

/* The same for a step of a count. */
void ay_sim_draw_count(const AyFrame *frame, const AySimPegboard *pegboard);
/* A number in a disc on an edge, clear of those on other edges. One that is `kept` is solid. */
void ay_sim_draw_figure(const AyFrame *frame, const AySimPegboard *pegboard, int edge, int count, AySide side,
                        gboolean kept);
