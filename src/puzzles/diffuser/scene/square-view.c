/* Completing the square: a square whose side has grown is the old one, two strips and a corner. */
#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/layer.h"
#include "puzzles/diffuser/scene/layout.h"
#include "puzzles/diffuser/solver/squares.h"

#define CORNER "corner"
#define LEAST_CELL 6.0 /* in pixels; smaller ones are not ruled */

typedef enum {
  PART_SQUARE,
  PART_STRIPS,
  PART_CORNER,
  PART_COUNT
} Part;

static const AyRole roles[PART_COUNT] = {AY_ROLE_SECOND, AY_ROLE_WHY, AY_ROLE_HINT};
static const AyRole tints[PART_COUNT] = {AY_ROLE_SECOND_TINT, AY_ROLE_WHY_TINT, AY_ROLE_HINT_TINT};

/* The draft. */
typedef struct {
  int well;
} Choice;

typedef struct {
  AySquares squares;
  AyRect card, legend;
  AyPoint origin; /* the lower left corner */
  double cell;
  double well; /* n, which the story runs down and up again */
  double t;
} Layout;

static Layout lay_out(const AyFrame *frame) {
  const Choice *choice = AY_DRAFT_AS(Choice, frame->draft);
  const double em = ay_frame_em(frame);
  Layout self = {.card = ay_diffuser_stage(frame), .t = frame->pressed ? 1 : frame->story};
  ay_squares_find(ay_diffuser_of(frame), &self.squares);
  self.legend = ay_rect_inset(self.card, 0.8 * em);
  AyRect room = ay_diffuser_is_wide(self.card) ? ay_diffuser_split(frame, &self.legend, AY_EDGE_LEFT, 0.52)
                                               : ay_diffuser_split(frame, &self.legend, AY_EDGE_TOP, 0.55);
  ay_rect_cut(&room, AY_EDGE_BOTTOM, 1.8 * em);
  room = ay_rect_fit(room, 1);
  const int last = self.squares.prime - 1;
  self.origin = (AyPoint){room.x, room.y + room.height};
  self.cell = MAX(room.width, 1) / MAX(last + self.squares.shift, 1);
  self.well =
      ay_mix(choice ? choice->well : last, 1, ay_phase(self.t, 0.55, 0.75) - ay_phase(self.t, 0.78, 1));
  return self;
}

static AyPoint place(const Layout *self, double x, double y) {
  return (AyPoint){self->origin.x + x * self->cell, self->origin.y - y * self->cell};
}

static double shown(const Layout *self, Part part) {
  return ay_phase(self->t, 0.17 * part - 0.05, 0.17 * part + 0.12);
}

static void draw_tint(const AyFrame *frame, AyRect box, Part part, double alpha) {
  cairo_rectangle(frame->cr, box.x, box.y, box.width, box.height);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, tints[part]), alpha),
                     ay_colour_alpha(ay_colour(frame, roles[part]), alpha), 0.14 * ay_frame_em(frame));
}

/* `cells` has y growing upwards. */
static void draw_part(const AyFrame *frame, const Layout *self, AyRect cells, Part part, const char *text) {
  const AyPoint top = place(self, cells.x, cells.y + cells.height);
  const AyRect box = {top.x, top.y, cells.width * self->cell, cells.height * self->cell};
  const double alpha = shown(self, part), em = ay_frame_em(frame);
  draw_tint(frame, box, part, alpha);
  for (int i = 1; i < cells.width && self->cell >= LEAST_CELL; i++)
    ay_path_line(frame->cr, place(self, cells.x + i, cells.y),
                 place(self, cells.x + i, cells.y + cells.height));
  for (int i = 1; i < cells.height && self->cell >= LEAST_CELL; i++)
    ay_path_line(frame->cr, place(self, cells.x, cells.y + i),
                 place(self, cells.x + cells.width, cells.y + i));
  ay_stroke_plainly(frame->cr, ay_colour_alpha(ay_colour(frame, roles[part]), 0.18 * alpha), 1);
  ay_label(frame, ay_rect_inset(box, 2), text,
           (AyLabelStyle){2 * em, .role = roles[part], .bold = TRUE, .optional = TRUE, .fade = 1 - alpha});
}

static void draw_square(const AyFrame *frame, const Layout *self) {
  const int shift = self->squares.shift;
  const double n = self->well, em = ay_frame_em(frame);
  const double strip = shift * shown(self, PART_STRIPS), corner = shift * shown(self, PART_CORNER);
  g_autofree char *strip_text = g_strdup_printf("%d × n", shift);
  g_autofree char *corner_text = g_strdup_printf("%d²", shift);
  g_autofree char *side_text = g_strdup_printf("n = %ld", lround(n));
  g_autofree char *more_text = g_strdup_printf("+ %d", shift);
  draw_part(frame, self, (AyRect){0, 0, n, n}, PART_SQUARE, "n²");
  draw_part(frame, self, (AyRect){n, 0, strip, n}, PART_STRIPS, strip_text);
  draw_part(frame, self, (AyRect){0, n, n, strip}, PART_STRIPS, strip_text);
  draw_part(frame, self, (AyRect){n, n, corner, corner}, PART_CORNER, corner_text);
  const AyRect under = {self->origin.x, self->origin.y + 0.2 * em, n * self->cell, 1.6 * em};
  ay_label(frame, under, side_text, (AyLabelStyle){1.2 * em, .bold = TRUE, .optional = TRUE});
  ay_label(frame, (AyRect){under.x + under.width, under.y, shift * self->cell, under.height}, more_text,
           (AyLabelStyle){1.2 * em, .bold = TRUE, .optional = TRUE, .fade = 1 - shown(self, PART_STRIPS)});
}

static char *write_term(const AySquares *squares, Part part) {
  if (part == PART_SQUARE)
    return ay_squares_times(squares, "n²");
  if (part == PART_STRIPS)
    return g_strdup_printf("+ %d × n", 2 * squares->multiple * squares->shift);
  return g_strdup_printf("+ %d", squares->multiple * squares->shift * squares->shift);
}

static char *tell_term(const AySquares *squares, Part part) {
  if (part == PART_SQUARE)
    return g_strdup(_("the well’s own turn"));
  const gboolean is_ramp = part == PART_STRIPS;
  const char *meaning = is_ramp ? _("the lobe’s steady extra turn") : _("the same turn for every arrow");
  const int clicks = squares->multiple * squares->shift * (is_ramp ? 2 : squares->shift);
  const int least = is_ramp ? squares->ramp : squares->turn;
  g_autofree char *number = g_strdup_printf("%s%d", least < 0 ? "−" : "", ABS(least));
  if (clicks == least)
    return g_strdup(meaning);
  /* Translators: the first is such as "the same turn for every arrow". Full turns of a dial do not count. */
  return g_strdup_printf(_("%1$s: on a dial, %2$d is the same as %3$s"), meaning, clicks, number);
}

static void draw_legend(const AyFrame *frame, const Layout *self) {
  AyRect room = self->legend;
  const double em = ay_frame_em(frame);
  g_autofree char *shifted = g_strdup_printf("(n + %d)²", self->squares.shift);
  g_autofree char *whole = ay_squares_times(&self->squares, shifted);
  g_autofree char *heading = g_strconcat(whole, " =", NULL);
  room = ay_rect_around(ay_rect_centre(room), room.width, MIN(room.height, 21 * em));
  const AyRect top = ay_rect_cut(&room, AY_EDGE_TOP, 0.16 * room.height);
  ay_label(frame, top, heading,
           (AyLabelStyle){1.7 * em, .align = AY_ALIGN_START, .bold = TRUE, .optional = TRUE});
  for (Part part = 0; part < PART_COUNT; part++) {
    AyRect row = ay_rect_cut(&room, AY_EDGE_TOP, room.height / (PART_COUNT - part));
    g_autofree char *term = write_term(&self->squares, part);
    g_autofree char *meaning = tell_term(&self->squares, part);
    const double fade = 1 - shown(self, part);
    const AyRect first = row.height > 3.6 * em ? ay_rect_cut(&row, AY_EDGE_TOP, 0.42 * row.height)
                                               : ay_rect_cut(&row, AY_EDGE_LEFT, 0.28 * row.width);
    ay_label(frame, first, term,
             (AyLabelStyle){1.7 * em, .role = roles[part], .align = AY_ALIGN_START, .bold = TRUE,
                            .optional = TRUE, .fade = fade});
    ay_label(frame, row, meaning,
             (AyLabelStyle){1.15 * em, .align = AY_ALIGN_START,
                            .vertical = first.y < row.y ? AY_ALIGN_START : AY_ALIGN_CENTRE, .wrap = TRUE,
                            .optional = TRUE, .fade = fade});
  }
}

static void draw(const AyFrame *frame) {
  const Layout layout = lay_out(frame);
  ay_diffuser_draw_one_card(frame);
  draw_square(frame, &layout);
  draw_legend(frame, &layout);
  ay_draw_handle(frame, CORNER, place(&layout, layout.well, layout.well), 0.5 * ay_frame_em(frame));
}

static Layout lay_out_at_rest(const AyFrame *frame) {
  const AyFrame settled = ay_frame_settled(frame);
  return lay_out(&settled);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const Layout layout = lay_out_at_rest(frame);
  const int n = (int)layout.well, shift = layout.squares.shift;
  g_autofree char *name = g_strdup_printf(
      _("square of side %1$d, with two strips of %2$d and a corner of %3$d"), n, n * shift, shift * shift);
  g_auto(AyAction) onwards = {0};
  ay_diffuser_turn_to(ay_squares_next_direction(&layout.squares, ay_diffuser_of(frame), 1), &onwards);
  ay_targets_add(targets, &(AyTarget){CORNER, name, AY_TARGET_HANDLE,
                                      ay_shape_circle(place(&layout, n, n), AY_FINGER / 2)});
  ay_targets_add_command(targets, "next-lobe", _("Next Lobe"), onwards);
}

static void choose(const Layout *layout, double well, AyAction *action) {
  const Choice choice = {(int)lround(CLAMP(well, 1, layout->squares.prime - 1))};
  ay_action_set(action, (AyAction){.draft = AY_DRAFT(Choice, choice)});
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Layout layout = lay_out_at_rest(frame);
  const double diagonal = frame->pointer.x - layout.origin.x + layout.origin.y - frame->pointer.y;
  choose(&layout, diagonal / (2 * layout.cell), action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const Layout layout = lay_out_at_rest(frame);
  choose(&layout, layout.well + dx - dy, action);
}

const AyDiffuserView ay_diffuser_square_view = {
    draw,
    list_targets,
    drag,
    nudge,
    N_("Drag the corner: the strips grow steadily, and the small square stays."),
    9};
