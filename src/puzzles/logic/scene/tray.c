#include "puzzles/logic/scene/tray.h"

#include "draw/badge.h"
#include "draw/label.h"
#include "draw/shapes.h"

/* Lengths are in heights of a key. */
#define GAP 0.26
#define TEXT 0.55
#define CHOICE_WIDTH 0.95
#define LARGEST_EMS 2.9
#define SHRINK 0.95

static void add_key(const AyFrame *frame, int atom, AyRect rect, GArray *spots) {
  const double height = rect.height;
  for (int value = FALSE; ay_atoms_view_state(frame)->free_choice && value <= TRUE; value++) {
    const AyRect button = ay_rect_cut(&rect, AY_EDGE_RIGHT, CHOICE_WIDTH * height);
    g_array_append_vals(spots,
                        &(AySpot){AY_SPOT_FALSE + value, atom, 0,
                                  ay_atoms_view_rounded(ay_rect_inset(button, 0.04 * height), 0.2 * height)},
                        1);
  }
  g_array_append_vals(spots, &(AySpot){AY_SPOT_PIECE, atom, 0, ay_atoms_view_rounded(rect, height / 2)}, 1);
}

void ay_tray_lay_out(const AyFrame *frame, AyRect *rest, double most, GArray *spots) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const int count = state->formula->atom_count;
  const double name = ay_atoms_view_name_width(frame), extra = state->free_choice ? 2 * CHOICE_WIDTH : 0;
  const double width = MAX(1, TEXT * (name - 1.4) + 1) + extra, gap = state->free_choice ? 1.6 * GAP : GAP;
  double height = MAX(LARGEST_EMS * ay_frame_em(frame), AY_FINGER) / SHRINK;
  int rows = 0;
  if (count == 0)
    return;
  do {
    height *= SHRINK;
    const int fitting = MAX((int)(rest->width / height / (width + gap)), 1);
    rows = (count + fitting - 1) / fitting;
  } while (rows * (1 + GAP) * height > most && height > 1);

  const AyRect tray = ay_rect_cut(rest, AY_EDGE_BOTTOM, rows * (1 + GAP) * height);
  const int columns = (count + rows - 1) / rows;

  for (int i = 0; i < count; i++) {
    const int row = i / columns, in_row = MIN(columns, count - row * columns);
    const AyPoint centre = {ay_rect_centre(tray).x +
                                (i % columns - (in_row - 1) / 2.0) * (width + gap) * height,
                            tray.y + (row + 0.5) * (1 + GAP) * height};
    add_key(frame, i, ay_rect_around(centre, width * height, height), spots);
  }
}

static AyRect bounds_of(const GArray *spots, int atom) {
  double left = G_MAXDOUBLE, right = -G_MAXDOUBLE;
  AyRect piece = {0};
  for (guint i = 0; i < spots->len; i++) {
    const AySpot *spot = &g_array_index(spots, AySpot, i);
    const AyRect rect = ay_shape_bounds(&spot->shape);
    if (spot->atom != atom || spot->kind > AY_SPOT_TRUE)
      continue;
    left = MIN(left, rect.x);
    right = MAX(right, rect.x + rect.width);
    piece = spot->kind == AY_SPOT_PIECE ? rect : piece;
  }
  return (AyRect){left, piece.y, right - left, piece.height};
}

/* The last atom of a patch that lies in one run with this one, on the same row. */
static int end_of_run(const GArray *spots, AyAtoms patch, int atom) {
  while (atom + 1 < AY_LOGIC_MAX_ATOMS && patch & ay_atom(atom + 1) &&
         fabs(bounds_of(spots, atom).y - bounds_of(spots, atom + 1).y) < 1)
    atom++;
  return atom;
}

/* The keys keep their order, so that none moves away during an argument. */
void ay_tray_draw_ground(const AyFrame *frame, const GArray *spots) {
  const AyShownPlan plan = ay_atoms_view_plan(frame);
  for (int i = 0; i < plan.count; i++) {
    for (AyAtoms rest = plan.patches[i]; rest;) {
      const int first = ay_atoms_first(rest);
      const int last = end_of_run(spots, rest, first);
      AyRect run = bounds_of(spots, first);
      run.width = bounds_of(spots, last).x + bounds_of(spots, last).width - run.x;
      const AyShape shape = ay_atoms_view_rounded(ay_rect_inset(run, -0.1 * run.height), 0.6 * run.height);
      ay_atoms_view_draw_key(frame, &shape, MAX(0.04 * run.height, 1));
      rest &= ~(2 * ay_atom(last) - 1);
    }
  }
}

/* Numbers tell the patches apart, unless each is one run. */
static void draw_patch_number(const AyFrame *frame, const GArray *spots, const AySpot *spot) {
  const AyShownPlan plan = ay_atoms_view_plan(frame);
  gboolean is_scattered = FALSE;
  for (int i = 0; i < plan.count; i++)
    is_scattered |=
        plan.patches[i] >> end_of_run(spots, plan.patches[i], ay_atoms_first(plan.patches[i])) > 1;
  for (int i = 0; is_scattered && plan.count > 1 && i < plan.count; i++)
    if (plan.patches[i] & ay_atom(spot->atom))
      ay_atoms_view_draw_patch_number(frame, ay_spot_centre(spot), 1.1 * spot->shape.radius, i);
}

static void draw_key(const AyFrame *frame, const AySpot *spot) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const AyRect rect = ay_shape_bounds(&spot->shape);
  const double height = rect.height;
  const gboolean matters = (ay_tree_atoms(state->rest) & ay_atom(spot->atom)) != 0;
  const char *name = state->formula->names[spot->atom];
  if (matters)
    ay_draw_shadow(frame, rect, height / 2, 0.07 * height);
  ay_atoms_view_path(frame, &spot->shape);
  if (matters)
    ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_LINE),
                       MAX(0.025 * height, 1));
  else
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_LINE), MAX(0.03 * height, 1), 0.08 * height,
                     0.1 * height);
  if (ay_atoms_view_plan(frame).keys & ay_atom(spot->atom))
    ay_atoms_view_draw_key(frame, &spot->shape, 0.07 * height);
  if (ay_atoms_view_value(frame, spot->atom) < 0)
    ay_label(frame, rect, name,
             (AyLabelStyle){.size = (name[1] ? 0.8 : 1) * TEXT * height,
                            .role = matters ? AY_ROLE_INK : AY_ROLE_MUTED,
                            .bold = TRUE,
                            .optional = TRUE});
  ay_atoms_view_draw_marks(frame, spot->atom, ay_rect_centre(rect), height / 2, !state->free_choice);
}

static void draw_choice(const AyFrame *frame, const AySpot *spot) {
  const gboolean value = spot->kind == AY_SPOT_TRUE;
  const int set = ay_atoms_view_value(frame, spot->atom);
  const AyRect rect = ay_shape_bounds(&spot->shape);
  const AyColour colour = ay_side_colour(frame, ay_atoms_view_side(value));
  const AyMoveValue *move = ay_atoms_view_move_value(frame, spot->atom, value);
  ay_atoms_view_path(frame, &spot->shape);
  if (set == !value) {
    ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.6), 1);
    return;
  }
  ay_fill_and_stroke(frame->cr, set < 0 ? ay_side_tint(frame, ay_atoms_view_side(value)) : colour,
                     ay_colour_alpha(colour, 0.5), 1);
  ay_label(frame, rect, value ? "1" : "0",
           (AyLabelStyle){.size = TEXT * rect.height,
                          .colour = set < 0 ? colour : ay_colour(frame, AY_ROLE_ON_STRONG),
                          .bold = TRUE,
                          .optional = TRUE});
  if (move)
    ay_draw_badge_dot(frame, (AyPoint){rect.x + 0.82 * rect.width, rect.y + 0.06 * rect.height},
                      0.4 * rect.height, move);
}

void ay_tray_draw_pieces(const AyFrame *frame, const GArray *spots, AyAtoms atoms) {
  for (guint i = 0; i < spots->len; i++) {
    const AySpot *spot = &g_array_index(spots, AySpot, i);
    if (spot->kind > AY_SPOT_TRUE || !(atoms & ay_atom(spot->atom)))
      continue;
    const int value = ay_atoms_view_value(frame, spot->atom);
    const double progress = ay_atoms_view_progress(frame, spot->atom);
    if (spot->kind != AY_SPOT_PIECE)
      draw_choice(frame, spot);
    else if (value < 0 || progress < 1)
      draw_key(frame, spot);
    if (spot->kind == AY_SPOT_PIECE)
      draw_patch_number(frame, spots, spot);
    if (spot->kind == AY_SPOT_PIECE && value >= 0)
      ay_atoms_view_draw_stone(frame, ay_spot_centre(spot), spot->shape.radius, value,
                               ay_atoms_view_state(frame)->formula->names[spot->atom], progress);
  }
}
