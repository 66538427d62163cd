#include "core/text.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/sim/scene/board.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/words.h"

#define STEP_SECONDS 4.0
#define CAPTION_LINES 3.2
#define BULLET_WIDTH 2.3 /* in ems */
#define FADED 0.22       /* how much is left of the edges that the proof does not need */
#define SETTLED 0.8      /* the part of a step after which nothing moves */
#define STEP_HEIGHT 6.2  /* in ems, at most */

typedef struct {
  AySimProof proof;
  AySimPegboard pegboard;
  int step;
  double time; /* in steps: the picture of step n is complete at n + 1 */
} Film;

static int held_step(const AyParams *params) {
  return ay_params_int(params, "step");
}

/* With `step` at 0 the story plays all the steps. Otherwise that step plays when it is chosen. */
static Film film_of(const AyFrame *frame) {
  const AyParams *params = frame->position->params;
  Film film = {ay_sim_proof(params)};
  const int held = MIN(held_step(params), film.proof.steps);
  const gboolean stepping = frame->previous && held_step(frame->previous->params) != held_step(params);
  film.pegboard = ay_sim_pegboard(frame, film.proof.board.points, CAPTION_LINES);
  film.time = held ? held - 1 + (stepping ? frame->t : 1) : frame->story * film.proof.steps;
  film.step = held ? held - 1 : MIN((int)film.time, film.proof.steps - 1);
  return film;
}

/* How far the picture is between two moments of a step. */
static double progress(const Film *film, AySimStep step, double begin, double end) {
  return ay_phase(film->time - step, begin, end);
}

static AySide colour_of(const AySimBoard *board, int edge) {
  return ay_sim_has(board->coloured[AY_SIDE_SECOND], edge);
}

static void draw_escape(const AyFrame *frame, const Film *film) {
  const AySimBoard *board = &film->proof.board;
  for (int edge = 0; edge < ay_sim_edge(0, board->points); edge++) {
    int low, high;
    ay_sim_edge_ends(edge, &low, &high);
    const double begin = 0.1 * high;
    ay_sim_draw_edge(frame, &film->pegboard, edge, colour_of(board, edge),
                     progress(film, low ? AY_SIM_STEP_CLOSE : AY_SIM_STEP_FAN, begin, begin + 0.2), 1);
  }
  ay_sim_draw_pegs(frame, &film->pegboard, AY_SIM_ALL_PEGS, film->step < AY_SIM_STEP_CLOSE,
                   ay_colour(frame, AY_ROLE_WHY));
}

/* The edge between two of the three ends. */
static int far_edge(const AySimProof *proof, int index) {
  return ay_sim_edge(proof->ends[index], proof->ends[(index + 1) % 3]);
}

static guint three_ends(const AySimProof *proof) {
  return 1U << proof->ends[0] | 1U << proof->ends[1] | 1U << proof->ends[2];
}

static double singled_out(const Film *film) {
  return progress(film, AY_SIM_STEP_THREE, 0.1, 0.4);
}

static void draw_fan(const AyFrame *frame, const Film *film) {
  for (int end = 1; end <= AY_SIM_FAN_EDGES; end++) {
    const int edge = ay_sim_edge(0, end);
    if (g_strcmp0(frame->hover, ay_sim_edge_name(edge).text) == 0)
      ay_sim_draw_glow(frame, &film->pegboard, edge, ay_colour(frame, AY_ROLE_HINT));
    ay_sim_draw_edge(frame, &film->pegboard, edge, colour_of(&film->proof.board, edge),
                     progress(film, AY_SIM_STEP_FAN, 0.1 * end, 0.1 * end + 0.2),
                     ay_sim_has(three_ends(&film->proof), end) ? 1 : ay_mix(1, FADED, singled_out(film)));
  }
}

/* The edges between the three ends, and the triangles that they close. */
static void draw_trap(const AyFrame *frame, const Film *film) {
  const AySimProof *proof = &film->proof;
  const AySimPegboard *pegboard = &film->pegboard;
  const AySide other = ay_side_other(proof->shared);
  const double closed = progress(film, AY_SIM_STEP_OTHER, 0.5, 0.7);
  ay_sim_draw_triangle(frame, pegboard, far_edge(proof, 0), proof->ends[2], other, 1.4 * closed);
  for (int i = 0; i < 3; i++) {
    /* Each edge is tried in turn, and the last try stays until the next step. */
    const double begin = i / 3.0;
    const double gone = i < 2 ? progress(film, AY_SIM_STEP_CLOSE, begin + 0.28, begin + 0.33)
                              : progress(film, AY_SIM_STEP_OTHER, 0, 0.1);
    const double tried = progress(film, AY_SIM_STEP_CLOSE, begin, begin + 0.1) - gone;
    ay_sim_draw_triangle(frame, pegboard, far_edge(proof, i), 0, proof->shared, 1.4 * tried);
    if (closed > 0)
      ay_sim_draw_glow(frame, pegboard, far_edge(proof, i),
                       ay_colour_alpha(ay_side_colour(frame, other), closed));
    ay_sim_draw_edge(frame, pegboard, far_edge(proof, i), proof->shared, 1, 0.6 * tried);
    ay_sim_draw_edge(frame, pegboard, far_edge(proof, i), other,
                     progress(film, AY_SIM_STEP_OTHER, 0.1 + 0.12 * i, 0.3 + 0.12 * i), 1);
  }
}

static gboolean is_settled(const Film *film) {
  return film->time - film->step >= SETTLED || film->step > AY_SIM_STEP_OTHER;
}

/* The pegs that something is moving under, or that change colour, as bits. */
static guint moving_pegs(const Film *film) {
  if (is_settled(film))
    return 0;
  if (film->step > AY_SIM_STEP_THREE)
    return three_ends(&film->proof) | 1;
  return AY_SIM_ALL_PEGS;
}

/* Draws either what is moving or what stands still. */
static void draw_proof(const AyFrame *frame, const Film *film, gboolean moving) {
  if (moving == (film->step <= AY_SIM_STEP_THREE && !is_settled(film)))
    draw_fan(frame, film);
  if (moving != is_settled(film))
    draw_trap(frame, film);
  ay_sim_draw_pegs(frame, &film->pegboard, moving ? moving_pegs(film) : ~moving_pegs(film),
                   singled_out(film) > 0 ? three_ends(&film->proof) : 1, ay_colour(frame, AY_ROLE_WHY));
}

static AyRect step_box(const AyFrame *frame, const Film *film, int step) {
  const AyRect notes = film->pegboard.notes;
  const double height = MIN(notes.height / film->proof.steps, STEP_HEIGHT * ay_frame_em(frame));
  const double top = ay_rect_centre(notes).y - height * film->proof.steps / 2;
  return (AyRect){notes.x, top + step * height, notes.width, height};
}

/* The largest size at which every step's sentence fits. */
static double caption_size(const AyFrame *frame, const Film *film, AyRect box) {
  AyLabelStyle style = {.size = 1.15 * ay_frame_em(frame), .wrap = TRUE};
  for (int step = 0; step < film->proof.steps; step++) {
    g_autofree char *sentence = ay_sim_proof_sentence(&film->proof, step);
    while (style.size > frame->min_text &&
           ay_label_measure(frame, box.width, sentence, style).height > box.height)
      style.size--;
  }
  return style.size;
}

static AyRect text_box(const AyFrame *frame, AyRect box) {
  box = ay_rect_inset(box, 0.3 * ay_frame_em(frame));
  ay_rect_cut(&box, AY_EDGE_RIGHT, 0.3 * ay_frame_em(frame));
  ay_rect_cut(&box, AY_EDGE_LEFT, BULLET_WIDTH * ay_frame_em(frame));
  return box;
}

/* Whether there is room for all the steps' sentences, and not only the current one. */
static gboolean lists_steps(const AyFrame *frame, const Film *film) {
  const AyRect box = text_box(frame, step_box(frame, film, 0));
  gboolean fits = film->pegboard.notes_beside;
  for (int step = 0; fits && step < film->proof.steps; step++) {
    g_autofree char *sentence = ay_sim_proof_sentence(&film->proof, step);
    fits =
        ay_label_measure(frame, box.width, sentence,
                         (AyLabelStyle){.size = MAX(frame->min_text, 0.9 * ay_frame_em(frame)), .wrap = TRUE})
            .height <= box.height;
  }
  return fits;
}

static void draw_caption(const AyFrame *frame, const Film *film, int step, AyRect box) {
  const double em = ay_frame_em(frame);
  const gboolean current = step == film->step;
  g_autofree char *number = g_strdup_printf("%d", step + 1);
  g_autofree char *sentence = ay_sim_proof_sentence(&film->proof, step);
  if (current) {
    ay_path_rounded(frame->cr, ay_rect_inset(box, 0.1 * em), 0.7 * em);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY_TINT));
  }
  box = text_box(frame, box);
  const AyPoint bullet = {box.x - BULLET_WIDTH * em / 2, ay_rect_centre(box).y};
  ay_path_circle(frame->cr, bullet, 0.75 * em);
  ay_fill(frame->cr, ay_colour(frame, current ? AY_ROLE_WHY : AY_ROLE_TILE));
  ay_label_at(frame, bullet, number,
              (AyLabelStyle){.bold = TRUE, .role = current ? AY_ROLE_ON_STRONG : AY_ROLE_MUTED});
  if (step <= film->step)
    ay_label(frame, box, sentence,
             (AyLabelStyle){.size = caption_size(frame, film, box),
                            .role = current ? AY_ROLE_INK : AY_ROLE_MUTED,
                            .align = AY_ALIGN_START,
                            .wrap = TRUE});
}

/* What stands still is the same at any time until the step has settled, and at any time after that. */
typedef struct {
  int step;
  gboolean is_settled;
} Stage;

static void draw_still(const AyFrame *frame, gconstpointer value) {
  const Stage *stage = value;
  Film film = film_of(frame);
  film.step = stage->step;
  film.time = stage->step + stage->is_settled;
  ay_sim_draw_board(frame, &film.pegboard);
  ay_sim_draw_free(frame, &film.pegboard, ay_sim_all(film.pegboard.points));
  if (film.proof.holds)
    draw_proof(frame, &film, FALSE);
  const AyRect notes = film.pegboard.notes;
  const gboolean listed = lists_steps(frame, &film);
  if (!listed)
    draw_caption(frame, &film, film.step,
                 ay_rect_around(ay_rect_centre(notes), notes.width,
                                MIN(notes.height, 1.6 * STEP_HEIGHT * ay_frame_em(frame))));
  for (int step = 0; listed && step < film.proof.steps; step++)
    draw_caption(frame, &film, step, step_box(frame, &film, step));
}

void ay_sim_proof_draw(const AyFrame *frame) {
  const Film film = film_of(frame);
  const Stage stage = {film.step, is_settled(&film)};
  AyFrame still = ay_frame_settled(frame);
  still.hover = frame->hover;
  AY_DRAW_LAYER_OF(still, frame->area, draw_still, stage);
  if (film.proof.holds)
    draw_proof(frame, &film, TRUE);
  else
    draw_escape(frame, &film);
}

void ay_sim_draw_forced_triangle(const AyFrame *frame) {
  const int points = ((const AySimBoard *)frame->position->state)->points, step = frame->step->subject;
  const Film film = {ay_sim_proof_for(points, AY_SIM_TOLD_FAN), ay_sim_set_stage(frame, points), step,
                     step + frame->story};
  ay_sim_draw_free(frame, &film.pegboard, ay_sim_all(points));
  draw_proof(frame, &film, FALSE);
  draw_proof(frame, &film, TRUE);
}

static void add_step(AyTargets *targets, AyTarget target, int step) {
  g_autofree char *setting = g_strdup_printf("step=%d", step);
  target.action.set = setting;
  ay_targets_add(targets, &target);
}

void ay_sim_proof_targets(const AyFrame *frame, AyTargets *targets) {
  const Film film = film_of(frame);
  const int held = MIN(held_step(frame->position->params), film.proof.steps);
  for (int end = 1; film.proof.holds && end <= AY_SIM_FAN_EDGES; end++) {
    const int edge = ay_sim_edge(0, end);
    const AySimName id = ay_sim_edge_name(edge);
    g_autofree char *name = ay_sim_speak_edge(&film.proof.board, edge);
    g_autofree char *setting =
        g_strdup_printf("fan=%d", ay_params_int(frame->position->params, "fan") ^ 1 << (end - 1));
    ay_targets_add(targets, &(AyTarget){.id = id.text,
                                        .name = name,
                                        .shape = ay_sim_edge_target(&film.pegboard, edge),
                                        .action.set = setting});
  }
  const gboolean listed = lists_steps(frame, &film);
  for (int step = 0; listed && step < film.proof.steps; step++) {
    g_autofree char *id = g_strdup_printf("step%d", step + 1);
    g_autofree char *name = !held || step < held ? ay_sim_proof_sentence(&film.proof, step)
                                                 : g_strdup_printf(_("step %d of the proof"), step + 1);
    add_step(targets,
             (AyTarget){.id = id, .name = name, .shape = ay_shape_rect(step_box(frame, &film, step))},
             step + 1);
  }
  if (held)
    add_step(targets, (AyTarget){.id = "all", .name = _("Play All Steps"), .kind = AY_TARGET_COMMAND}, 0);
}

char *ay_sim_proof_prompt(const AyFrame *frame) {
  return g_strdup(ay_sim_proof(frame->position->params).holds
                      ? _("Click an edge at A to swap its colour. Can you escape?")
                      : _("Look for a triangle of one colour. Then try six points."));
}

double ay_sim_proof_seconds(const AyFrame *frame) {
  const AyParams *params = frame->position->params;
  return held_step(params) ? 0 : STEP_SECONDS * ay_sim_proof(params).steps;
}

AyBeats ay_sim_proof_beats(const AyFrame *frame) {
  return (AyBeats){ay_sim_proof(frame->position->params).steps, "step"};
}
