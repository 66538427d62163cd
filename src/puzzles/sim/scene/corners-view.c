/* The count that forces two triangles, on a colouring that has just two. */
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/reason.h"

#define FADED 0.13

enum {
  POINTS = AY_SIM_RAMSEY_POINTS,
  TRIANGLES = 20,
  MOST_CORNERS = 6
};

static AySide colour_of(int a, int b) {
  return (a + b) % 2 ? AY_SIDE_SECOND : AY_SIDE_FIRST;
}

/* Adds the arc at one point from the direction of a second to that of a third, the short way round, and
 * returns its middle. */
static AyPoint path_corner(cairo_t *cr, AyPoint at, AyPoint a, AyPoint b, double radius, double shown) {
  const double from = atan2(a.y - at.y, a.x - at.x);
  const double turn = remainder(atan2(b.y - at.y, b.x - at.x) - from, AY_TURN);
  cairo_new_sub_path(cr);
  (turn > 0 ? cairo_arc : cairo_arc_negative)(cr, at.x, at.y, radius, from, from + shown * turn);
  return ay_point_polar(at, radius, from + turn / 2);
}

static void draw_corner(const AyFrame *frame, const AySimPegboard *pegboard, const int points[3],
                        double radius, int number, double shown) {
  const AyPoint *pegs = pegboard->pegs;
  const double disc = MAX(0.55 * pegboard->peg, 0.7 * frame->min_text);
  g_autofree char *text = g_strdup_printf("%d", number);
  if (shown <= 0)
    return;
  const AyPoint middle =
      path_corner(frame->cr, pegs[points[0]], pegs[points[1]], pegs[points[2]], radius, shown);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), pegboard->rod / 2);
  ay_path_circle(frame->cr, middle, disc * shown);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  ay_label_at(frame, middle, text,
              (AyLabelStyle){1.3 * disc, .role = AY_ROLE_ON_STRONG, .bold = TRUE, .fade = 1 - shown});
}

/* The edges outside `lit` are faint. */
static void draw_colouring(const AyFrame *frame, const AySimPegboard *pegboard, AySimEdges lit,
                           double faded) {

  for (int is_lit = FALSE; is_lit <= TRUE; is_lit++)
    for (int high = 1; high < POINTS; high++)
      for (int low = 0; low < high; low++)
        if (ay_sim_has(lit, ay_sim_edge(low, high)) == is_lit)
          ay_sim_draw_edge(frame, pegboard, ay_sim_edge(low, high), colour_of(low, high), 1,
                           is_lit ? 1 : ay_mix(1, FADED, faded));
}

static void draw_mixed_triangle(const AyFrame *frame, const AySimPegboard *pegboard) {
  static const int corners[][3] = {{0, 2, 3}, {2, 3, 0}};
  draw_colouring(frame, pegboard, 1U << ay_sim_edge(0, 2) | 1U << ay_sim_edge(0, 3) | 1U << ay_sim_edge(2, 3),
                 ay_phase(frame->story, 0.15, 0.4));
  for (int i = 0; i < 2; i++)
    draw_corner(frame, pegboard, corners[i], (i ? 0.3 : 0.5) * pegboard->radius, i + 1,
                ay_phase(frame->story, 0.45 + 0.25 * i, 0.65 + 0.25 * i));
  ay_sim_draw_pegs(frame, pegboard, AY_SIM_ALL_PEGS, 1U << 0 | 1U << 2, ay_colour(frame, AY_ROLE_WHY));
}

static void draw_corners_at_a(const AyFrame *frame, const AySimPegboard *pegboard) {
  static const int corners[MOST_CORNERS][3] = {{0, 2, 5}, {0, 4, 1}, {0, 2, 1},
                                               {0, 4, 5}, {0, 2, 3}, {0, 4, 3}};
  static const double radii[MOST_CORNERS] = {0.27, 0.42, 0.6, 0.6, 0.8, 0.8};
  AySimEdges fan = 0;
  for (int end = 1; end < POINTS; end++)
    fan |= 1U << ay_sim_edge(0, end);
  draw_colouring(frame, pegboard, fan, 1);
  for (int i = 0; i < MOST_CORNERS; i++)
    draw_corner(frame, pegboard, corners[i], radii[i] * pegboard->radius, i + 1,
                ay_phase(MOST_CORNERS * frame->story, i, i + 0.7));
  ay_sim_draw_pegs(frame, pegboard, AY_SIM_ALL_PEGS, 1, ay_colour(frame, AY_ROLE_WHY));
}

/* One triangle among the six points, with a dot at each corner where the colours meet. */
static void draw_small_triangle(const AyFrame *frame, AyRect cell, const int points[3], const char *caption) {
  const AyRect label = ay_rect_cut(&cell, AY_EDGE_BOTTOM, MAX(0.2 * cell.height, 1.2 * frame->min_text));
  const double radius = 0.44 * MIN(cell.width, cell.height);
  const gboolean is_plain = points[0] % 2 == points[1] % 2 && points[1] % 2 == points[2] % 2;
  AyPoint pegs[POINTS];
  for (int i = 0; i < POINTS; i++)
    pegs[i] = ay_point_polar(ay_rect_centre(cell), radius, AY_TURN * i / POINTS - G_PI_2);
  ay_path_polygon(frame->cr, pegs, POINTS);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, is_plain ? AY_ROLE_WHY_TINT : AY_ROLE_SURFACE),
                     ay_colour(frame, is_plain ? AY_ROLE_WHY : AY_ROLE_LINE), is_plain ? 3 : 1);
  for (int i = 0; i < 3; i++)
    ay_sim_draw_rod(frame, pegs[points[i]], pegs[points[(i + 1) % 3]], radius / 8,
                    colour_of(points[i], points[(i + 1) % 3]), 1);
  for (int i = 0; i < 3; i++)
    if (colour_of(points[i], points[(i + 1) % 3]) != colour_of(points[i], points[(i + 2) % 3]))
      ay_path_circle(frame->cr, pegs[points[i]], radius / 6);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  ay_label(frame, label, is_plain ? _("one colour") : caption,
           (AyLabelStyle){.bold = is_plain, .role = AY_ROLE_WHY, .optional = TRUE});
}

/* The mixed triangles use up the corners, two at a time. The plain ones come last. */
static void draw_all_triangles(const AyFrame *frame) {
  const AyRect area = ay_rect_inset(frame->area, 0.6 * ay_frame_em(frame));
  const int columns = area.width > area.height ? 5 : 4, rows = TRIANGLES / columns;
  int mixed = 0, plain = TRIANGLES - 2;
  for (guint set = 0; set < 1U << POINTS; set++) {
    if (ay_sim_count(set) != 3)
      continue;
    const guint rest = set & (set - 1);
    const int points[3] = {ay_sim_first(set), ay_sim_first(rest), ay_sim_first(rest & (rest - 1))};
    const int index = points[0] % 2 == points[1] % 2 && points[1] % 2 == points[2] % 2 ? plain++ : mixed++;
    const int column = index % columns, row = index / columns;
    g_autofree char *caption = g_strdup_printf("%d", 2 * (index + 1));
    if (index <= frame->story * TRIANGLES)
      draw_small_triangle(frame,
                          (AyRect){area.x + column * area.width / columns, area.y + row * area.height / rows,
                                   area.width / columns, area.height / rows},
                          points, caption);
  }
}

void ay_sim_draw_corners(const AyFrame *frame) {
  if (ay_frame_picture(frame) == AY_SIM_PICTURE_ALL_TRIANGLES) {
    draw_all_triangles(frame);
    return;
  }
  const AySimPegboard pegboard = ay_sim_set_stage(frame, POINTS);
  (ay_frame_picture(frame) == AY_SIM_PICTURE_CORNERS ? draw_corners_at_a : draw_mixed_triangle)(frame,
                                                                                                &pegboard);
}
