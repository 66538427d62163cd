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

/* The atoms in order, but each one's partner right after it. */
static void order_atoms(const AyFrame *frame, int order[AY_LOGIC_MAX_ATOMS]) {
  const AyPairing *pairing = &ay_atoms_view_reason(frame)->pairing;
  int count = 0;
  for (AyAtoms rest = ay_formula_atoms(ay_atoms_view_state(frame)->formula); rest;) {
    AyAtoms group = rest & -rest;
    for (int i = 0; i < pairing->count; i++)
      group |= pairing->pairs[i] & group ? pairing->pairs[i] : 0;
    for (rest &= ~group; group;)
      order[count++] = ay_atoms_pop(&group);
  }
}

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
  int rows = 0, order[AY_LOGIC_MAX_ATOMS] = {0};
  if (count == 0)
    return;
  do {
    height *= SHRINK;
    const int fitting = MAX((int)(rest->width / height / (width + gap)), 1);
    rows = (count + fitting - 1) / fitting;
  } while (rows * (1 + GAP) * height > most && height > 1);

  const AyRect tray = ay_rect_cut(rest, AY_EDGE_BOTTOM, rows * (1 + GAP) * height);
  const int columns = (count + rows - 1) / rows;
  order_atoms(frame, order);
  for (int i = 0; i < count; i++) {
    const int row = i / columns, in_row = MIN(columns, count - row * columns);
    const AyPoint centre = {ay_rect_centre(tray).x +
                                (i % columns - (in_row - 1) / 2.0) * (width + gap) * height,
                            tray.y + (row + 0.5) * (1 + GAP) * height};
    add_key(frame, order[i], ay_rect_around(centre, width * height, height), spots);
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

void ay_tray_draw_ground(const AyFrame *frame, const GArray *spots) {
  const AyPairing *pairing = &ay_atoms_view_reason(frame)->pairing;
  for (int i = 0; i < pairing->count; i++) {
    AyAtoms pair = pairing->pairs[i];
    AyRect ends[2];
    for (int end = 0; end < 2; end++)
      ends[end] = bounds_of(spots, ay_atoms_pop(&pair));
    /* A pair that the end of a row parts reaches out on both rows. */
    const double height = ends[0].height, reach = GAP * height / 2;
    const gboolean parted = fabs(ends[0].y - ends[1].y) > 1;
    ends[0].width = parted ? ends[0].width + reach : ends[1].x + ends[1].width - ends[0].x;
    ends[1] = (AyRect){ends[1].x - reach, ends[1].y, ends[1].width + reach, height};
    for (int end = 0; end <= parted; end++) {
      const AyShape shape = ay_atoms_view_rounded(ay_rect_inset(ends[end], -0.09 * height), 0.59 * height);
      ay_atoms_view_draw_key(frame, &shape, MAX(0.04 * height, 1));
    }
  }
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
  if (ay_atoms_view_reason(frame)->key & ay_atom(spot->atom))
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
    if (spot->kind == AY_SPOT_PIECE && value >= 0)
      ay_atoms_view_draw_stone(frame, ay_spot_centre(spot), spot->shape.radius, value,
                               ay_atoms_view_state(frame)->formula->names[spot->atom], progress);
  }
}
