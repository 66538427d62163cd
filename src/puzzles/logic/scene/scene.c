/* Puts the pictures of a formula together, and links them: an atom is one thing wherever it is shown. */
#include "draw/scene.h"

#include "core/link.h"
#include "draw/badge.h"
#include "draw/controls.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/logic/scene/board-view.h"
#include "puzzles/logic/scene/circuit.h"
#include "puzzles/logic/scene/lamp.h"
#include "puzzles/logic/scene/miniature.h"
#include "puzzles/logic/scene/tray.h"
#include "puzzles/logic/scene/tree-view.h"
#include "puzzles/logic/scene/working.h"

/* Lengths in ems. */
#define MARGIN 0.8
#define GAP 0.7
#define CHOICE_WIDTH 5.2
#define CHOICE_HEIGHT 2.4

#define HIGHLIGHT 0xffc62e
#define TREE_SECONDS 4.0

/* Shares of the room. */
#define BOARD_BESIDE 0.42
#define LARGE_BOARD_BESIDE 0.54
#define BOARD_ABOVE 0.5
#define TEXT_SHARE 0.3
#define TEXT_SHARE_WITH_BOARD 0.42
#define TRAY_SHARE 0.19
#define LARGE_TRAY_SHARE 0.42
#define WIDE 1.25 /* the aspect from which a board stands beside its formula */

enum {
  MANY_ATOMS = 26,
  SMALL_BOARD = 15 /* cells */
};

typedef struct {
  AyWorking working;
  AyWiring wiring;
  AyBoardView board;
  GArray *spots;        /* of AySpot */
  const AySpot *chosen; /* the one whose atom awaits its value, or NULL */
  AyRect choices[2];    /* the buttons for that */
} Layout;

static void clear_layout(Layout *self) {
  ay_working_clear(&self->working);
  ay_wiring_clear(&self->wiring);
  g_array_unref(self->spots);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, clear_layout)

/* Every id starts with its atom's name and a slash. */
static char *spot_id(const AyFrame *frame, const AySpot *spot) {
  static const char *const kinds[] = {"piece", "false", "true", "text", "switch"};
  return g_strdup_printf("%s/%s%d", ay_atoms_view_state(frame)->formula->names[spot->atom], kinds[spot->kind],
                         spot->origin);
}

/* The unset atom that an id or a move starts with, or -1. */
static int atom_named(const AyFrame *frame, const char *text) {
  g_autofree char *name = text ? g_strndup(text, strcspn(text, "/=")) : NULL;
  const int atom = name ? ay_formula_find(ay_atoms_view_state(frame)->formula, name) : -1;
  return atom >= 0 && ay_atoms_view_value(frame, atom) < 0 && !ay_logic_is_over(ay_atoms_view_state(frame))
             ? atom
             : -1;
}

static void place_choices(const AyFrame *frame, Layout *self) {
  const int atom = atom_named(frame, frame->selected);
  for (guint i = 0; atom >= 0 && i < self->spots->len; i++) {
    g_autofree char *id = spot_id(frame, &g_array_index(self->spots, AySpot, i));
    self->chosen = g_str_equal(id, frame->selected) ? &g_array_index(self->spots, AySpot, i) : self->chosen;
  }
  if (!self->chosen)
    return;
  const double em = ay_frame_em(frame), width = CHOICE_WIDTH * em,
               height = MAX(CHOICE_HEIGHT * em, AY_FINGER);
  const AyRect spot = ay_shape_bounds(&self->chosen->shape), area = ay_rect_inset(frame->area, em / 2);
  const double below = spot.y + spot.height + 0.6 * em, gap = 0.15 * em;
  const double x = CLAMP(ay_rect_centre(spot).x, area.x + width + gap, area.x + area.width - width - gap);
  const double y = below + height <= area.y + area.height ? below : spot.y - 0.6 * em - height;
  self->choices[TRUE] = (AyRect){x - gap - width, y, width, height};
  self->choices[FALSE] = (AyRect){x + gap, y, width, height};
}

static Layout lay_out(const AyFrame *frame) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const double em = ay_frame_em(frame);
  Layout self = {.spots = g_array_new(FALSE, FALSE, sizeof(AySpot))};
  AyRect rest = ay_rect_inset(frame->area, MARGIN * em);
  const double height = rest.height;
  if (state->has_board) {
    const gboolean beside = rest.width > WIDE * rest.height;
    const AyEdge edge = beside ? AY_EDGE_LEFT : AY_EDGE_TOP;
    const double share = state->formula->atom_count > SMALL_BOARD ? LARGE_BOARD_BESIDE : BOARD_BESIDE;
    const double size =
        beside ? MIN(share * rest.width, 1.4 * height) : MIN(BOARD_ABOVE * height, rest.width);
    self.board = ay_board_view(frame, ay_rect_cut(&rest, edge, size), self.spots);
    ay_rect_cut(&rest, edge, (beside ? 2 : 1) * GAP * em);
  } else {
    const int keys = state->formula->atom_count * (state->free_choice ? 2 : 1);
    ay_tray_lay_out(frame, &rest, (keys > MANY_ATOMS ? LARGE_TRAY_SHARE : TRAY_SHARE) * height, self.spots);
    ay_rect_cut(&rest, AY_EDGE_BOTTOM, GAP * em / 2);
  }
  /* An open box needs the room. */
  const double most = ay_wiring_open_part(frame) ? 0
                      : state->has_board         ? TEXT_SHARE_WITH_BOARD * rest.height
                                                 : TEXT_SHARE * height;
  self.working = ay_working(
      frame, ay_rect_cut(&rest, AY_EDGE_TOP, ay_working_height(frame, rest.width, MAX(most, 5.4 * em))));
  ay_rect_cut(&rest, AY_EDGE_TOP, GAP * em);
  self.wiring = ay_wiring(frame, rest);
  ay_typeset_add_spots(&self.working.formula, self.spots);
  ay_wiring_add_spots(&self.wiring, self.spots);
  place_choices(frame, &self);
  return self;
}

static void draw_atoms(const AyFrame *frame, const Layout *layout, AyAtoms atoms) {
  ay_circuit_draw_switches(frame, &layout->wiring, atoms);
  if (ay_atoms_view_state(frame)->has_board)
    ay_board_view_draw_pieces(frame, &layout->board, atoms);
  else
    ay_tray_draw_pieces(frame, layout->spots, atoms);
}

static AyAtoms moving_atoms(const AyFrame *frame) {
  return ay_frame_is_moving(frame) ? ay_atom(ay_atoms_view_state(frame)->last) : 0;
}

/* How brightly the lamp shines, from 0 to 1. */
static double light_of(const AyFrame *frame) {
  if (ay_atoms_view_state(frame)->rest->kind != AY_NODE_TRUE)
    return 0;
  return ay_frame_is_moving(frame) ? ay_phase(frame->t, 0.5, 1) : 1;
}

static void draw_still(const AyFrame *frame) {
  g_auto(Layout) layout = lay_out(frame);
  if (ay_atoms_view_state(frame)->has_board)
    ay_board_view_draw_ground(frame, &layout.board);
  else
    ay_tray_draw_ground(frame, layout.spots);
  ay_working_draw_ground(frame, &layout.working);
  ay_circuit_draw_wires(frame, &layout.wiring);
  draw_atoms(frame, &layout, ~moving_atoms(frame));
  ay_draw_lamp(frame, layout.wiring.socket, layout.wiring.bulb,
               ay_frame_is_moving(frame) ? 0 : light_of(frame));
  if (!ay_working_moves(frame, &layout.working))
    ay_working_draw_formula(frame, &layout.working);
}

/* The tray's buttons light up one at a time; all else lights up with its atom. */
static gboolean is_pointed_at(const AyFrame *frame, const AySpot *spot, const char *id_or_move) {
  if (!id_or_move || spot->atom != atom_named(frame, id_or_move))
    return FALSE;
  if (spot->kind != AY_SPOT_FALSE && spot->kind != AY_SPOT_TRUE)
    return TRUE;
  g_autofree char *id = spot_id(frame, spot);
  g_autofree char *move =
      ay_logic_move_text(ay_atoms_view_state(frame), spot->atom, spot->kind == AY_SPOT_TRUE);
  return g_str_equal(id, id_or_move) || g_str_equal(move, id_or_move);
}

static void draw_highlights(const AyFrame *frame, const Layout *layout) {
  const AyColour colour = ay_colour(frame, AY_ROLE_HINT);
  const double em = ay_frame_em(frame);
  const char *pointed = layout->chosen ? frame->selected : frame->hover;
  for (guint i = 0; (pointed || frame->hint) && i < layout->spots->len; i++) {
    const AySpot *spot = &g_array_index(layout->spots, AySpot, i);
    const gboolean hinted = is_pointed_at(frame, spot, frame->hint);
    if ((!hinted && !is_pointed_at(frame, spot, pointed)) ||
        (spot->kind == AY_SPOT_TEXT && ay_frame_is_moving(frame)))
      continue;
    ay_atoms_view_path(frame, &spot->shape);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_material(frame, HIGHLIGHT), 0.2), colour,
                       (hinted ? 0.18 : 0.09) * em);
  }
}

static char *choice_id(const AyFrame *frame, const Layout *layout, gboolean value) {
  return g_strdup_printf("%s/set%d", ay_atoms_view_state(frame)->formula->names[layout->chosen->atom], value);
}

static void draw_choices(const AyFrame *frame, const Layout *layout) {
  const double em = ay_frame_em(frame);
  AyRect both = layout->choices[TRUE];
  both.width = layout->choices[FALSE].x + both.width - both.x;
  both = ay_rect_inset(both, -0.3 * em);
  ay_draw_shadow(frame, both, em, 0.5 * em);
  ay_draw_card(frame, both);
  for (int value = FALSE; value <= TRUE; value++) {
    const AyRect button = layout->choices[value];
    const AyMoveValue *move = ay_atoms_view_move_value(frame, layout->chosen->atom, value);
    g_autofree char *id = choice_id(frame, layout, value);
    g_autofree char *text = ay_logic_move_text(ay_atoms_view_state(frame), layout->chosen->atom, value);
    ay_draw_button(frame, id, button, ay_logic_value_name(value), g_strcmp0(frame->hint, text) == 0);
    if (move)
      ay_draw_badge_dot(frame, (AyPoint){button.x + button.width - 0.4 * em, button.y + 0.2 * em}, 1.1 * em,
                        move);
  }
}

static void draw_position(const AyFrame *frame) {
  g_auto(Layout) layout = lay_out(frame);
  AyFrame still = ay_frame_still(frame);
  still.selected = still.hint = NULL;
  ay_draw_layer(still, frame->area, draw_still);
  if (ay_frame_is_moving(frame)) {
    if (light_of(frame) > 0)
      ay_draw_lamp(frame, layout.wiring.socket, layout.wiring.bulb, light_of(frame));
    draw_atoms(frame, &layout, moving_atoms(frame));
  }
  if (ay_working_moves(frame, &layout.working))
    ay_working_draw_formula(frame, &layout.working);
  draw_highlights(frame, &layout);
  if (layout.chosen)
    draw_choices(frame, &layout);
}

static void draw(const AyFrame *frame) {
  (ay_logic_shows_tree(frame) ? ay_logic_draw_tree : draw_position)(frame);
}

static double story_seconds(const AyFrame *frame) {
  return ay_logic_shows_tree(frame) ? TREE_SECONDS : 0;
}

static char *name_choice(const AyFrame *frame, int atom, gboolean value) {
  return g_strdup_printf(value ? _("set %s to true") : _("set %s to false"),
                         ay_atoms_view_state(frame)->formula->names[atom]);
}

static char *name_spot(const AyFrame *frame, const AySpot *spot) {
  const char *name = ay_atoms_view_state(frame)->formula->names[spot->atom];
  const int value = ay_atoms_view_value(frame, spot->atom);
  if (spot->kind == AY_SPOT_TEXT)
    return g_strdup_printf(_("%s in the formula, not set"), name);
  if (spot->kind == AY_SPOT_SWITCH)
    return g_strdup_printf(_("switch %s, not set"), name);
  if (spot->kind != AY_SPOT_PIECE)
    return name_choice(frame, spot->atom, spot->kind == AY_SPOT_TRUE);
  return g_strdup_printf(value < 0 ? _("atom %s, not set")
                         : value   ? _("atom %s, true")
                                   : _("atom %s, false"),
                         name);
}

static void add_spot(const AyFrame *frame, const AySpot *spot, AyTargets *targets) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const gboolean playable = ay_atoms_view_value(frame, spot->atom) < 0 && !ay_logic_is_over(state);
  if (!playable && spot->kind != AY_SPOT_PIECE)
    return;
  g_autofree char *id = spot_id(frame, spot);
  g_autofree char *name = name_spot(frame, spot);
  g_autofree char *move = ay_logic_move_text(state, spot->atom, spot->kind == AY_SPOT_TRUE);
  AyTarget target = {id, name, AY_TARGET_BUTTON,
                     spot->shape.count == 4 ? ay_shape_rect(ay_shape_bounds(&spot->shape)) : spot->shape};
  if (!playable)
    target.action.message = ay_logic_is_over(state) ? _("The game is over.") : _("That atom is already set.");
  else if (state->free_choice && spot->kind != AY_SPOT_FALSE && spot->kind != AY_SPOT_TRUE)
    target.action.select = id;
  else
    target.action.move = move;
  ay_targets_add(targets, &target);
}

static void add_text_command(const AyFrame *frame, AyTargets *targets) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  if (state->has_board && !frame->position->parent) {
    g_autofree char *text = ay_formula_write(state->formula, state->formula->tree);
    g_autofree char *query = ay_query_setting("formula", text);
    ay_targets_add_command(targets, "#text", _("Edit as Text"), (AyAction){.set = query});
  }
}

static void add_box_commands(const AyWiring *wiring, AyTargets *targets) {
  const AyOpenBox next = {wiring->part % MAX(wiring->part_count, 1) + 1}, closed = {0};
  if (wiring->part_count > 1)
    ay_targets_add_command(targets, "#part", wiring->part ? _("Next Part") : _("Open the Box"),
                           (AyAction){.draft = AY_DRAFT(AyOpenBox, next)});
  if (wiring->part_count > 1 && wiring->part)
    ay_targets_add_command(targets, "#box", _("Close the Box"),
                           (AyAction){.draft = AY_DRAFT(AyOpenBox, closed)});
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  if (ay_logic_shows_tree(frame))
    return;
  g_auto(Layout) layout = lay_out(frame);
  for (guint i = 0; i < layout.spots->len; i++)
    add_spot(frame, &g_array_index(layout.spots, AySpot, i), targets);
  for (int value = TRUE; layout.chosen && value >= FALSE; value--) {
    g_autofree char *id = choice_id(frame, &layout, value);
    g_autofree char *name = name_choice(frame, layout.chosen->atom, value);
    g_autofree char *move = ay_logic_move_text(ay_atoms_view_state(frame), layout.chosen->atom, value);
    ay_targets_add(
        targets,
        &(AyTarget){id, name, AY_TARGET_BUTTON, ay_shape_rect(layout.choices[value]), {.move = move}});
  }
  add_box_commands(&layout.wiring, targets);
  add_text_command(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const int chosen = atom_named(frame, frame->selected);
  if (chosen >= 0)
    return g_strdup_printf(_("Should %s be true or false?"), state->formula->names[chosen]);
  if (state->free_choice)
    return g_strdup(state->mover ? _("True: set any atom to true (1) or false (0), to light the lamp.")
                                 : _("False: set any atom to true (1) or false (0), to keep the lamp dark."));
  return g_strdup(state->mover ? _("True: choose an atom to make it true and close its switches.")
                               : _("False: choose an atom to make it false and break its switches."));
}

static void thumbnail(const AyFrame *frame) {
  const AyRect area = frame->area;
  const double unit = area.width / AY_THUMBNAIL_SIZE, y = area.y + 84 * unit;
  const AyPoint socket = {area.x + 64 * unit, y}, hinge = {area.x + 9 * unit, y};
  ay_path_line(frame->cr, (AyPoint){area.x + 40 * unit, y}, (AyPoint){area.x + 95 * unit, y});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_FIRST), 7 * unit);
  ay_path_line(frame->cr, hinge, ay_point_polar(hinge, 30 * unit, -0.8));
  ay_path_circle(frame->cr, hinge, 2.5 * unit);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_SECOND), 7 * unit);
  ay_draw_lamp(frame, socket, 25 * unit, 1);
}

static AyBeats count_beats(const AyFrame *frame) {
  g_auto(Layout) layout = lay_out(frame);
  return (AyBeats){layout.working.formula.cut ? 0 : (int)layout.working.steps->len};
}

const AyScene ay_logic_scene = {.draw = draw,
                                .targets = list_targets,
                                .prompt = prompt,
                                .thumbnail = thumbnail,
                                .miniature = ay_logic_draw_miniature,
                                .story_seconds = story_seconds,
                                .beats = count_beats};
