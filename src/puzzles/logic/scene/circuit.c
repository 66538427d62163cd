#include "puzzles/logic/scene/circuit.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/logic/scene/lamp.h"

/* Lengths are in rows of switches. */
#define WIRE_WIDTH 0.065
#define BEND 0.2
#define HINGE (-0.26)
#define LEVER 0.74
#define TERMINAL 0.075
#define TIE 0.07

#define UNDECIDED_ANGLE 0.36
#define OPEN_ANGLE 0.85
#define STEEL 0x9996a8
#define COPPER 0xb9814f
#define BRASS_LIGHT 0xf7e2a4
#define BRASS_DARK 0x94701f
#define SPARK 0xffd98a

static const double wire_widths[] = {[AY_WIRE_CUT_OFF] = 0.55, [AY_WIRE_IDLE] = 1, [AY_WIRE_LIVE] = 1.55};

/* In the dark, copper would look too like a live wire, and in print it would be too faint. */
static AyColour wire_colour(const AyFrame *frame, AyWireState state) {
  if (state != AY_WIRE_IDLE)
    return ay_colour(frame, state == AY_WIRE_LIVE ? AY_ROLE_FIRST : AY_ROLE_LINE);
  if (frame->palette == AY_PALETTE_PRINT)
    return ay_colour(frame, AY_ROLE_MUTED);
  return ay_material(frame, ay_palette_is_dark(frame->palette) ? STEEL : COPPER);
}

static void path_wire(cairo_t *cr, const AyWire *wire, double bend) {
  cairo_move_to(cr, wire->points[0].x, wire->points[0].y);
  for (int i = 1; i + 1 < wire->count; i++) {
    const AyPoint corner = wire->points[i], before = wire->points[i - 1], after = wire->points[i + 1];
    const double in = ay_point_distance(before, corner), out = ay_point_distance(corner, after);
    const double radius = MIN(bend, MIN(i > 1 ? in / 2 : in, i + 2 < wire->count ? out / 2 : out));
    const AyPoint start = ay_point_mix(corner, before, radius / MAX(in, 1e-6)),
                  end = ay_point_mix(corner, after, radius / MAX(out, 1e-6));
    const AyPoint a = ay_point_mix(start, corner, 0.55), b = ay_point_mix(end, corner, 0.55);
    cairo_line_to(cr, start.x, start.y);
    cairo_curve_to(cr, a.x, a.y, b.x, b.y, end.x, end.y);
  }
  cairo_line_to(cr, wire->points[wire->count - 1].x, wire->points[wire->count - 1].y);
}

static void stroke_wires(const AyFrame *frame, const AyWiring *wiring, AyWireState state, AyColour colour,
                         double width) {
  for (guint i = 0; i < wiring->wires->len; i++)
    if (g_array_index(wiring->wires, AyWire, i).state == state)
      path_wire(frame->cr, &g_array_index(wiring->wires, AyWire, i), BEND * wiring->unit);
  ay_stroke(frame->cr, colour, width * MAX(WIRE_WIDTH * wiring->unit, 1.5));
}

static void draw_name(const AyFrame *frame, const AyFormulaNode *leaf, AyRect box, double size, AyRole role) {
  const char *name = leaf->kind == AY_NODE_ATOM   ? ay_atoms_view_state(frame)->formula->names[leaf->atom]
                     : leaf->kind == AY_NODE_TRUE ? "1"
                                                  : "0";
  box.y += leaf->negated ? 0.08 * size : 0;
  const AyRect ink = ay_label(frame, box, name, (AyLabelStyle){.size = size, .role = role, .bold = TRUE});
  if (!leaf->negated)
    return;
  const double y = ay_rect_centre(ink).y - 0.39 * ink.height;
  ay_path_line(frame->cr, (AyPoint){ink.x + 0.05 * size, y}, (AyPoint){ink.x + ink.width - 0.05 * size, y});
  ay_stroke(frame->cr, ay_colour(frame, role), MAX(0.08 * size, 1));
}

static void draw_terminal(const AyFrame *frame, AyPoint centre, double radius) {
  ay_path_circle(frame->cr, centre, radius);
  ay_source_ball(frame->cr, centre, radius, ay_material(frame, BRASS_LIGHT), ay_material(frame, BRASS_DARK));
  cairo_fill(frame->cr);
}

static void draw_cross(const AyFrame *frame, AyPoint centre, double radius, AyColour colour) {
  for (int way = -1; way <= 1; way += 2)
    ay_path_line(frame->cr, (AyPoint){centre.x - radius, centre.y - way * radius},
                 (AyPoint){centre.x + radius, centre.y + way * radius});
  ay_stroke(frame->cr, colour, 0.65 * radius);
}

/* `closed` is TRUE, FALSE, or -1 while the atom is not set. */
static void draw_lever(const AyFrame *frame, const AyWiring *wiring, const AySwitch *part, int closed,
                       double progress) {
  cairo_t *cr = frame->cr;
  const double unit = wiring->unit, y = part->centre.y;
  const AyRect plate = ay_wiring_plate(wiring, part);
  const AyPoint hinge = {part->centre.x + HINGE * unit, y}, contact = {hinge.x + LEVER * unit, y};
  const AyColour idle = ay_colour(frame, part->matters ? AY_ROLE_MUTED : AY_ROLE_LINE);
  const AyColour colour =
      closed < 0 ? idle : ay_colour_mix(idle, ay_side_colour(frame, ay_atoms_view_side(closed)), progress);
  const double angle =
      closed < 0 ? UNDECIDED_ANGLE : ay_mix(UNDECIDED_ANGLE, closed ? 0 : OPEN_ANGLE, progress);
  const AyPoint tip = ay_point_polar(hinge, LEVER * unit, -angle);
  for (int side = 0; side < 2; side++) {
    ay_path_line(cr, side ? contact : hinge, (AyPoint){plate.x + side * plate.width, y});
    ay_stroke(cr, wire_colour(frame, part->sides[side]), wire_widths[part->sides[side]] * WIRE_WIDTH * unit);
  }
  ay_path_line(cr, hinge, tip);
  ay_stroke(cr, colour, (closed < 0 ? 0.075 : 0.105) * unit);
  if (closed != TRUE || progress < 1) {
    ay_path_circle(cr, tip, 0.07 * unit);
    ay_fill(cr, colour);
  }
  draw_terminal(frame, hinge, TERMINAL * unit * 1.2);
  if (closed == FALSE)
    draw_cross(frame, (AyPoint){contact.x - 0.04 * unit, y}, 0.1 * unit * progress, colour);
  else
    draw_terminal(frame, contact, TERMINAL * unit * 1.2);
}

static void draw_switch(const AyFrame *frame, const AyWiring *wiring, const AySwitch *part) {
  const AyFormulaNode *leaf = &part->leaf;
  const gboolean atom = leaf->kind == AY_NODE_ATOM, levers = wiring->style == AY_WIRING_LEVERS;
  const int value = atom ? ay_atoms_view_value(frame, leaf->atom) : leaf->kind,
            closed = value < 0 ? -1 : value != leaf->negated;
  const double unit = wiring->unit, progress = atom ? ay_atoms_view_progress(frame, leaf->atom) : 1;
  const AyRect plate = ay_wiring_plate(wiring, part);
  const AyShape shape = ay_atoms_view_rounded(plate, AY_PLATE_CORNER * unit);
  const AyRole own = closed ? AY_ROLE_FIRST : AY_ROLE_SECOND;
  const gboolean solid = closed == TRUE && !levers;
  const AyColour blank = ay_colour(frame, part->matters ? AY_ROLE_SURFACE : AY_ROLE_BACKGROUND),
                 line = ay_colour(frame, AY_ROLE_LINE);
  if (closed < 0 && part->matters)
    ay_draw_shadow(frame, plate, shape.radius, 0.06 * unit);
  ay_atoms_view_path(frame, &shape);
  if (closed >= 0)
    ay_fill_and_stroke(
        frame->cr,
        ay_colour_mix(blank, solid ? ay_colour(frame, own) : ay_side_tint(frame, ay_atoms_view_side(closed)),
                      progress),
        ay_colour_mix(line, ay_colour(frame, own), 0.6 * progress), MAX(0.02 * unit, 1));

  else
    ay_fill_and_stroke(frame->cr, blank, line, MAX(0.015 * unit, 1));
  if (closed < 0 && part->matters && ay_atoms_view_plan(frame).keys & ay_atom(leaf->atom))
    ay_atoms_view_draw_key(frame, &shape, MAX(0.045 * unit, 1.5));

  const AyRole ink = solid && progress > 0.5 ? AY_ROLE_ON_STRONG
                     : closed >= 0           ? own
                     : part->matters         ? AY_ROLE_INK
                                             : AY_ROLE_MUTED;
  if (levers) {
    draw_lever(frame, wiring, part, closed, progress);
    draw_name(frame, leaf,
              (AyRect){plate.x + 0.04 * unit, plate.y + 0.04 * unit, (AY_LEVER_TEXT_WIDTH + 0.01) * unit,
                       0.48 * unit},
              AY_LEVER_TEXT * unit, ink);
    return;
  }
  draw_name(frame, leaf, plate, AY_TILE_TEXT * unit, ink);
  if (closed == FALSE)
    draw_cross(frame, (AyPoint){plate.x + plate.width, part->centre.y}, 0.12 * unit * progress,
               ay_colour(frame, own));
}

/* Partners that are neighbours are tied together, in a group where either will do for the prover. With a free
 * choice of values the same atoms may stand for the opposite moves, so only their keys are tied. */
static void draw_pairs(const AyFrame *frame, const AyWiring *wiring) {
  if (!frame->analysis || ay_atoms_view_state(frame)->free_choice)
    return;
  const gboolean side = ay_atoms_view_state(frame)->mover ==
                        (ay_position_to_move(frame->position) == frame->analysis->stand.prover);
  const AyShownPlan plan = ay_atoms_view_plan(frame);
  for (guint i = 1; i < wiring->switches->len; i++) {
    const AySwitch *second = &g_array_index(wiring->switches, AySwitch, i), *first = second - 1;
    const AyRect from = ay_wiring_plate(wiring, first), to = ay_wiring_plate(wiring, second);
    const AyRect both = {from.x, from.y, to.x + to.width - from.x, to.y + to.height - from.y};
    const AyShape shape = ay_atoms_view_rounded(ay_rect_inset(both, -TIE * wiring->unit),
                                                (AY_PLATE_CORNER + TIE) * wiring->unit);
    const gboolean is_parallel = to.y > from.y + from.height / 2;
    for (int k = 0; k < plan.count && second->follows && second->matters && is_parallel == side; k++)
      if (plan.patches[k] == (ay_atom(first->leaf.atom) | ay_atom(second->leaf.atom)))
        ay_atoms_view_draw_key(frame, &shape, MAX(0.03 * wiring->unit, 1));
  }
}

static void draw_box(const AyFrame *frame, const AyWiring *wiring) {
  const AyFormulaNode *rest = ay_atoms_view_state(frame)->rest;
  const int switches = ay_tree_occurrences(rest);
  const double em = ay_frame_em(frame);
  g_autofree char *count = ay_number_format(switches, 1);
  g_autofree char *text = g_strdup_printf(ngettext("%s switch", "%s switches", switches), count);
  ay_draw_shadow(frame, wiring->box, 0.7 * em, 0.25 * em);
  ay_draw_card(frame, wiring->box);
  for (int corner = 0; corner < 4; corner++) {
    const AyRect inner = ay_rect_inset(wiring->box, MIN(0.7 * em, wiring->box.height / 4));
    draw_terminal(frame,
                  (AyPoint){inner.x + (corner & 1) * inner.width, inner.y + (corner >> 1) * inner.height},
                  0.22 * em);
  }
  ay_label(frame, ay_rect_around(ay_rect_centre(wiring->box), wiring->box.width - 2 * em, wiring->box.height),
           text, (AyLabelStyle){.size = 1.7 * em, .role = AY_ROLE_MUTED, .bold = TRUE, .optional = TRUE});
}

void ay_circuit_draw_wires(const AyFrame *frame, const AyWiring *wiring) {
  draw_pairs(frame, wiring);
  stroke_wires(frame, wiring, AY_WIRE_LIVE, ay_colour_alpha(wire_colour(frame, AY_WIRE_LIVE), 0.13), 3.2);
  for (AyWireState state = AY_WIRE_CUT_OFF; state <= AY_WIRE_LIVE; state++)
    stroke_wires(frame, wiring, state, wire_colour(frame, state), wire_widths[state]);
  stroke_wires(frame, wiring, AY_WIRE_LIVE, ay_material(frame, SPARK), 0.4);
  ay_draw_battery(frame, wiring->battery);
  if (wiring->style == AY_WIRING_BOX)
    draw_box(frame, wiring);
  if (wiring->part_caption.height > 0) {
    g_autofree char *caption =
        g_strdup_printf(_("Part %1$d of %2$d of the box"), wiring->part, wiring->part_count);
    ay_label(frame, wiring->part_caption, caption, (AyLabelStyle){.role = AY_ROLE_MUTED, .optional = TRUE});
  }
  for (guint i = 0; i < wiring->switches->len; i++)
    if (g_array_index(wiring->switches, AySwitch, i).leaf.kind != AY_NODE_ATOM)
      draw_switch(frame, wiring, &g_array_index(wiring->switches, AySwitch, i));
}

void ay_circuit_draw_switches(const AyFrame *frame, const AyWiring *wiring, AyAtoms atoms) {
  for (guint i = 0; i < wiring->switches->len; i++) {
    const AySwitch *part = &g_array_index(wiring->switches, AySwitch, i);
    if (part->leaf.kind == AY_NODE_ATOM && atoms & ay_atom(part->leaf.atom))
      draw_switch(frame, wiring, part);
  }
}
