#include "puzzles/sim/scene/dangers.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sim/solver/words.h"

#define KEY_ROW 1.7 /* in ems */

enum {
  NONE = -1 /* an edge or a point */
};

/* To whom a free edge is fatal: a bit for each side. */
typedef enum {
  DANGER_RED = 1,
  DANGER_BLUE,
  DANGER_BOTH
} Danger;

gboolean ay_sim_shows_dangers(const AyFrame *frame) {
  return frame->show & AY_SHOW_WHY && !ay_frame_picture(frame) &&
         !ay_position_is_over(frame->position, NULL) &&
         (ay_sim_fatal(frame->position->state, AY_SIDE_FIRST) |
          ay_sim_fatal(frame->position->state, AY_SIDE_SECOND));
}

int ay_sim_edge_among(AySimEdges among, const char *id) {
  for (; id && among; among &= among - 1)
    if (g_str_equal(ay_sim_edge_name(ay_sim_first(among)).text, id))
      return ay_sim_first(among);
  return NONE;
}

static AySimEdges endangered(const AySimBoard *board, Danger danger) {
  const AySimEdges doomed = ay_sim_doomed(board);
  return danger == DANGER_BOTH ? doomed : ay_sim_fatal(board, danger == DANGER_BLUE) & ~doomed;
}

AySimEdges ay_sim_fatal_edges(const AySimBoard *board) {
  return ay_sim_fatal(board, AY_SIDE_FIRST) | ay_sim_fatal(board, AY_SIDE_SECOND);
}

int ay_sim_explained_edge(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const AySimEdges fatal = ay_sim_shows_dangers(frame) ? ay_sim_fatal_edges(board) : 0,
                   doomed = ay_sim_doomed(board);
  const int hovered = ay_sim_edge_among(fatal, frame->hover),
            chosen = ay_sim_edge_among(fatal, frame->selected);
  if (!fatal)
    return NONE;
  if (hovered != NONE || chosen != NONE)
    return hovered != NONE ? hovered : chosen;
  /* Where a triangle wins, the reason is about the prover's threats. */
  const AyStand *stand = board->triangle_wins && frame->analysis ? &frame->analysis->stand : NULL;
  const AySimEdges threats = stand ? ay_sim_fatal(board, stand->prover) : 0;
  const int named = stand ? ay_sim_edge_among(fatal, stand->move) : NONE;
  return named != NONE ? named : ay_sim_first(threats ? threats : doomed ? doomed : fatal);
}

/* The first point that makes a triangle of this side's colour with the edge. */
static int apex_of(const AySimBoard *board, int edge, AySide side) {
  const guint apexes = edge == NONE ? 0 : ay_sim_apexes(board->points, board->coloured[side], edge);
  return apexes ? ay_sim_first(apexes) : NONE;
}

/* Dashes for Red, rings for Blue and crosses for both. */
static void draw_danger(const AyFrame *frame, AyPoint from, AyPoint to, double size, Danger danger) {
  cairo_t *cr = frame->cr;
  const double angle = atan2(to.y - from.y, to.x - from.x), arm = 0.42 * size;
  const int marks = MAX((int)(ay_point_distance(from, to) / (1.5 * size)), 1);
  for (int i = 0; i < marks; i++) {
    const AyPoint at = ay_point_mix(from, to, (i + 0.5) / marks);
    if (danger == DANGER_BLUE)
      ay_path_circle(cr, at, 0.7 * arm);
    else if (danger == DANGER_RED)
      ay_path_line(cr, ay_point_polar(at, -0.8 * arm, angle), ay_point_polar(at, 0.8 * arm, angle));
    for (int way = -1; danger == DANGER_BOTH && way <= 1; way += 2)
      ay_path_line(cr, ay_point_polar(at, -arm, angle + way * G_PI_4),
                   ay_point_polar(at, arm, angle + way * G_PI_4));
  }
  ay_stroke(cr,
            danger == DANGER_BOTH ? ay_colour(frame, AY_ROLE_INK)
                                  : ay_side_colour(frame, danger == DANGER_BLUE),
            (danger == DANGER_RED ? 0.3 : 0.2) * size);
}

void ay_sim_draw_dangers(const AyFrame *frame, const AySimPegboard *pegboard) {
  const AySimBoard *board = frame->position->state;
  const int explained = ay_sim_explained_edge(frame);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    if (apex_of(board, explained, side) != NONE)
      ay_sim_draw_triangle(frame, pegboard, explained, apex_of(board, explained, side), side, 1);
  if (explained != NONE)
    ay_sim_draw_glow(frame, pegboard, explained, ay_colour(frame, AY_ROLE_WHY));
  for (Danger danger = DANGER_RED; danger <= DANGER_BOTH; danger++) {
    for (AySimEdges rest = endangered(board, danger); rest; rest &= rest - 1) {
      const AyShape shape = ay_sim_edge_shape(pegboard, ay_sim_first(rest));
      draw_danger(frame, shape.corners[0], shape.corners[1], pegboard->rod, danger);
    }
  }
}

static char *tell_explained(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const int edge = ay_sim_explained_edge(frame);
  const int red = apex_of(board, edge, AY_SIDE_FIRST), blue = apex_of(board, edge, AY_SIDE_SECOND);
  const AySimName name = ay_sim_edge_name(edge);
  const AySide closer =
      red != NONE && blue != NONE && frame->analysis ? frame->analysis->stand.prover : red == NONE;
  if (board->triangle_wins)
    /* Translators: the name of an edge, of a player, and of a triangle. */
    return g_strdup_printf(_("With %1$s, %2$s would close %3$s and win."), name.text,
                           ay_position_side(frame->position, closer).name,
                           ay_sim_triangle_name(edge, apex_of(board, edge, closer)).text);
  if (red != NONE && blue != NONE)
    /* Translators: the name of an edge, and of two triangles. */
    return g_strdup_printf(_("%s is doomed: red would close %s, and blue would close %s."), name.text,
                           ay_sim_triangle_name(edge, red).text, ay_sim_triangle_name(edge, blue).text);
  /* Translators: the name of an edge, and of a triangle. */
  return g_strdup_printf(red != NONE ? _("%s is fatal to Red: it would close %s.")
                                     : _("%s is fatal to Blue: it would close %s."),
                         name.text, ay_sim_triangle_name(edge, MAX(red, blue)).text);
}

/* A row for each kind of mark that is on the board, with the number of such edges. */
static void draw_key(const AyFrame *frame, AyRect box, double row_height) {
  const gboolean wins = ((const AySimBoard *)frame->position->state)->triangle_wins;
  const char *const names[] = {[DANGER_RED] = wins ? _("Wins for Red") : _("Fatal to Red"),
                               [DANGER_BLUE] = wins ? _("Wins for Blue") : _("Fatal to Blue"),
                               [DANGER_BOTH] = wins ? _("Wins for either") : _("Fatal to both")};
  const double em = ay_frame_em(frame);
  for (Danger danger = DANGER_RED; danger <= DANGER_BOTH; danger++) {
    const int count = ay_sim_count(endangered(frame->position->state, danger));
    if (count == 0)
      continue;
    AyRect row = ay_rect_cut(&box, AY_EDGE_TOP, row_height);
    const AyRect sample = ay_rect_cut(&row, AY_EDGE_LEFT, 2.7 * em);
    const double middle = ay_rect_centre(row).y;
    g_autofree char *figure = g_strdup_printf("%d", count);
    draw_danger(frame, (AyPoint){sample.x, middle}, (AyPoint){sample.x + 2.3 * em, middle}, em / 2, danger);
    ay_label(frame, ay_rect_cut(&row, AY_EDGE_RIGHT, 1.4 * em), figure,
             (AyLabelStyle){.bold = TRUE, .align = AY_ALIGN_END});
    ay_label(frame, row, names[danger], (AyLabelStyle){.align = AY_ALIGN_START});
  }
}

/* The key, and under it or beside it the sentence about the shaded triangles. */
void ay_sim_draw_danger_legend(const AyFrame *frame, const AySimPegboard *pegboard) {
  const double em = ay_frame_em(frame);
  g_autofree char *sentence = tell_explained(frame);
  AyLabelStyle style = {.role = AY_ROLE_WHY, .bold = TRUE, .align = AY_ALIGN_START, .wrap = TRUE};
  AyRect rest = pegboard->notes;
  int rows = 0;
  for (Danger danger = DANGER_RED; danger <= DANGER_BOTH; danger++)
    rows += endangered(frame->position->state, danger) != 0;
  if (pegboard->notes_beside) {
    rest = ay_rect_around(ay_rect_centre(rest), MIN(rest.width, 15 * em),
                          MIN(rest.height, (rows * KEY_ROW + 6.5) * em));
    draw_key(frame, ay_rect_cut(&rest, AY_EDGE_TOP, (rows * KEY_ROW + 0.7) * em), KEY_ROW * em);
    style.vertical = AY_ALIGN_START;
    style.size = 1.15 * em;
  } else {
    rest = ay_rect_around(ay_rect_centre(rest), MIN(rest.width, 32 * em), rest.height);
    const AyRect key = ay_rect_cut(&rest, AY_EDGE_LEFT, MIN(13 * em, 0.52 * rest.width));
    const double row_height = key.height / DANGER_BOTH;
    draw_key(frame, ay_rect_around(ay_rect_centre(key), key.width, rows * row_height), row_height);
    ay_rect_cut(&rest, AY_EDGE_LEFT, 1.2 * em);
  }
  ay_label(frame, rest, sentence, style);
}
