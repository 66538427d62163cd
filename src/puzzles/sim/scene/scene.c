#include "draw/shapes.h"

#include "puzzles/sim/rules/state.h"
#include "puzzles/sim/scene/miniature.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/reason.h"

#define STAGED_SECONDS 4.0

static gboolean is_paused(const AyPosition *position) {
  return ay_params_choice(position->params, "view") == AY_SIM_VIEW_PROOF;
}

/* A worksheet asks the proof's question, so without answers it gets a board to try it on. One chosen step is
 * what the words beside it speak of. */
static gboolean shows_proof(const AyFrame *frame) {
  const gboolean is_asked = frame->palette == AY_PALETTE_PRINT && !(frame->show & AY_SHOW_SOLVED) &&
                            ay_params_int(frame->position->params, "step") == 0;
  return is_paused(frame->position) && !is_asked;
}

/* Whether a step of the reason has the stage to itself. */
static gboolean is_staged(const AyFrame *frame) {
  return ay_frame_picture(frame) >= AY_SIM_PICTURE_DOOMED &&
         ay_frame_picture(frame) <= AY_SIM_PICTURE_ALL_TRIANGLES;
}

static void draw(const AyFrame *frame) {
  if (shows_proof(frame))
    ay_sim_proof_draw(frame);
  else if (!is_staged(frame))
    ay_sim_game_draw(frame);
  else if (ay_frame_picture(frame) == AY_SIM_PICTURE_DOOMED)
    ay_sim_draw_doom(frame);
  else if (ay_frame_picture(frame) == AY_SIM_PICTURE_FORCED)
    ay_sim_draw_forced_triangle(frame);
  else
    ay_sim_draw_corners(frame);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  if (shows_proof(frame))
    ay_sim_proof_targets(frame, targets);
  else if (ay_frame_picture(frame) != AY_SIM_PICTURE_ALL_TRIANGLES)
    ay_sim_game_targets(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  return (shows_proof(frame) ? ay_sim_proof_prompt : ay_sim_game_prompt)(frame);
}

static double story_seconds(const AyFrame *frame) {
  return shows_proof(frame) ? ay_sim_proof_seconds(frame) : is_staged(frame) ? STAGED_SECONDS : 0;
}

static AyBeats count_beats(const AyFrame *frame) {
  return shows_proof(frame) ? ay_sim_proof_beats(frame) : (AyBeats){0};
}

static void thumbnail(const AyFrame *frame) {
  static const int rods[][2] = {{0, 1}, {2, 3}, {0, 3}, {2, 5}, {1, 4}, {4, 5}};
  const double ring = 0.4 * AY_THUMBNAIL_SIZE, rod = 0.1 * AY_THUMBNAIL_SIZE;
  AyPoint pegs[6];
  for (gsize i = 0; i < G_N_ELEMENTS(pegs); i++)
    pegs[i] = ay_point_polar((AyPoint){AY_THUMBNAIL_SIZE / 2, AY_THUMBNAIL_SIZE / 2}, ring,
                             AY_TURN * i / 6 - G_PI_2);
  ay_path_polygon(frame->cr, pegs, G_N_ELEMENTS(pegs));
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_LINE), rod / 3);
  for (gsize i = 0; i < G_N_ELEMENTS(rods); i++) {
    ay_path_line(frame->cr, pegs[rods[i][0]], pegs[rods[i][1]]);
    ay_stroke(frame->cr, ay_side_colour(frame, i % 2), rod);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pegs); i++) {
    ay_path_circle(frame->cr, pegs[i], 0.85 * rod);
    ay_fill_and_stroke(frame->cr, ay_material(frame, 0xf3d993), ay_material(frame, 0x8f6420), rod / 4);
  }
}

const AyScene ay_sim_scene = {
    .draw = draw,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = thumbnail,
    .miniature = ay_sim_draw_miniature,
    .story_seconds = story_seconds,
    .beats = count_beats,
    .is_paused = is_paused,
};
