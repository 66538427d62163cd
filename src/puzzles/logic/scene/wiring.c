#include "puzzles/logic/scene/wiring.h"

/* Lengths are in rows of switches. */
enum {
  SWITCHES_IN_A_PART = 12
};

#define LEVER_WIDTH 1.5
#define LEVER_RISE 0.2 /* a lever's wire runs this far below the middle of its plate */
#define PLATE_HEIGHT 0.86
#define SWITCH_GAP 0.3
#define BUS 0.3
#define RETURN_GAP 0.5 /* between rows, and for the rails of banks */
#define BANK_GAP 0.2
#define MAX_STRETCH 1.25
#define FOLDING_GAIN 1.12 /* another row or bank must make switches this much larger, */
#define ROOMY_GAIN 1.6    /* or this much, if they are large already */

/* Lengths in ems. */
#define LARGEST_UNIT 5.0
#define SMALLEST_LEVER 2.0
#define LARGEST_BULB 3.2

/* Lengths in radii of the bulb. */
#define LAMP_WIDTH 2.9
#define LAMP_HEIGHT 3.2
#define BATTERY_HEIGHT 0.62

enum {
  MAX_SWITCHES = 64,
  MAX_FOLDS = 8
};

typedef struct {
  double width, height;
} Size;

/* The root's children are folded into rows if it is "and", and into banks side by side if it is "or". */
typedef struct {
  const AyFormulaNode *starts[MAX_FOLDS + 1];
  int count;
  Size size;
} Folds;

typedef struct {
  AyWiring *wiring;
  AyAssignment values;
  double cell; /* the width that a switch takes */
  double rise; /* in pixels */
} Builder;

static Size measure(const Builder *self, const AyFormulaNode *node);

static Size measure_run(const Builder *self, const AyFormulaNode *first, const AyFormulaNode *end,
                        gboolean parallel) {
  Size size = {0, 0};
  for (const AyFormulaNode *child = first; child < end; child = ay_tree_end(child)) {
    const Size part = measure(self, child);
    size.width = parallel ? MAX(size.width, part.width + 2 * BUS) : size.width + part.width;
    size.height = parallel ? size.height + part.height : MAX(size.height, part.height);
  }
  return size;
}

static Size measure(const Builder *self, const AyFormulaNode *node) {
  return ay_tree_is_group(node) ? measure_run(self, node + 1, ay_tree_end(node), ay_tree_owner(node))
                                : (Size){self->cell, 1};
}

static Folds fold(const Builder *self, const AyFormulaNode *root, int wanted) {
  const gboolean banks = ay_tree_owner(root);
  Folds folds = {{ay_tree_is_group(root) ? root + 1 : root}};
  const Size whole = measure(self, root);
  double done = 0;
  for (const AyFormulaNode *child = folds.starts[0]; child < ay_tree_end(root); child = ay_tree_end(child)) {
    const Size size = measure(self, child);
    const double share = banks ? size.height / whole.height : size.width / whole.width;
    if (done > 0 && (done + share / 2) * wanted > folds.count + 1)
      folds.starts[++folds.count] = child;
    done += share;
  }
  folds.starts[++folds.count] = ay_tree_end(root);
  for (int i = 0; i < folds.count; i++) {
    const Size size = measure_run(self, folds.starts[i], folds.starts[i + 1], banks);
    const double gap = folds.count == 1 ? 0 : RETURN_GAP;
    folds.size.width =
        banks ? folds.size.width + size.width + (i ? BANK_GAP : 0) : MAX(folds.size.width, size.width + gap);
    folds.size.height = banks ? MAX(folds.size.height, size.height + 2 * gap)
                              : folds.size.height + size.height + (i ? gap : 0);
  }
  return folds;
}

static double unit_for(Size size, AyRect room, double largest) {
  return MIN(largest, MIN(room.width / size.width, room.height / size.height));
}

static Folds best_folds(const Builder *self, const AyFormulaNode *root, AyRect room, double largest) {
  Folds best = fold(self, root, 1);
  for (int count = 2; count <= MAX_FOLDS; count++) {
    const Folds folds = fold(self, root, count);
    const double unit = unit_for(best.size, room, largest);
    if (unit_for(folds.size, room, largest) > unit * (unit > largest / 2 ? ROOMY_GAIN : FOLDING_GAIN))
      best = folds;
  }
  return best;
}

static void add_wire(const Builder *self, AyWire wire) {
  g_array_append_val(self->wiring->wires, wire);
}

/* AY_NODE_TRUE, AY_NODE_FALSE, or another kind while it is open. */
static AyFormulaNodeKind settled(const Builder *self, const AyFormulaNode *node) {
  g_autofree AyFormulaNode *folded = ay_tree_folded(node, self->values);
  return folded->kind;
}

static AyWireState state_of(gboolean live, gboolean matters) {
  return live ? AY_WIRE_LIVE : matters ? AY_WIRE_IDLE : AY_WIRE_CUT_OFF;
}

/* A stretch of wire at one height, and the state in which it starts. */
typedef struct {
  double left, right, y;
  gboolean live, matters, follows;
} Span;

static gboolean place(const Builder *self, const AyFormulaNode *node, Span span);

/* These return whether the right end is live. */
static gboolean place_series(const Builder *self, const AyFormulaNode *first, const AyFormulaNode *end,
                             Span span) {
  span.follows = FALSE;
  const double scale = (span.right - span.left) / measure_run(self, first, end, FALSE).width;
  for (const AyFormulaNode *child = first; child < end; child = ay_tree_end(child)) {
    span.right = span.left + scale * measure(self, child).width;
    span.live = place(self, child, span);
    span.follows = !ay_tree_is_group(child);
    span.left = span.right;
  }
  return span.live;
}

/* Each branch has a wire of its own from `from` to `to`, so that only those that carry current light up. */
static gboolean place_parallel(const Builder *self, const AyFormulaNode *first, const AyFormulaNode *end,
                               Span span, AyPoint from, AyPoint to) {
  const double unit = self->wiring->unit, left = span.left + BUS * unit / 2,
               right = span.right - BUS * unit / 2;
  const double inset = BUS * unit / 2;
  double top = span.y - unit * measure_run(self, first, end, TRUE).height / 2;
  gboolean live = FALSE, follows = FALSE;
  for (const AyFormulaNode *child = first; child < end; child = ay_tree_end(child)) {
    const double height = unit * measure(self, child).height, y = top + height / 2;
    const AyFormulaNodeKind kind = settled(self, child);
    const gboolean matters = kind == AY_NODE_TRUE || (span.matters && kind != AY_NODE_FALSE);
    const gboolean through =
        place(self, child, (Span){left + inset, right - inset, y, span.live, matters, follows});
    follows = !ay_tree_is_group(child);
    add_wire(self,
             (AyWire){state_of(span.live, matters), 4, {from, {left, from.y}, {left, y}, {left + inset, y}}});
    add_wire(self,
             (AyWire){state_of(through, matters), 4, {{right - inset, y}, {right, y}, {right, to.y}, to}});
    live |= through;
    top += height;
  }
  return live;
}

static gboolean place(const Builder *self, const AyFormulaNode *node, Span span) {
  const AyPoint from = {span.left, span.y}, to = {span.right, span.y}, centre = ay_point_mix(from, to, 0.5);
  const gboolean closed = settled(self, node) == AY_NODE_TRUE;
  if (node->kind == AY_NODE_AND)
    return place_series(self, node + 1, ay_tree_end(node), span);
  if (node->kind == AY_NODE_OR) {
    span.matters &= !closed;
    return place_parallel(self, node + 1, ay_tree_end(node), span, from, to);
  }
  const AySwitch part = {*node,
                         centre,
                         span.matters,
                         {state_of(span.live, span.matters), state_of(span.live && closed, span.matters)},
                         span.follows};
  g_array_append_val(self->wiring->switches, part);
  add_wire(self, (AyWire){part.sides[0], 2, {from, centre}});
  add_wire(self, (AyWire){part.sides[1], 2, {centre, to}});
  return span.live && closed;
}

/* These two set the ends of the network. */
static void place_rows(const Builder *self, const Folds *folds, AyRect rect, Span span, AyPoint ends[2]) {
  const double unit = self->wiring->unit, margin = folds->count > 1 ? RETURN_GAP * unit / 2 : 0;
  const double right = rect.x + rect.width;
  double top = rect.y + self->rise;
  span.left = rect.x + margin;
  span.right = right - margin;
  for (int i = 0; i < folds->count; i++) {
    const double height = unit * measure_run(self, folds->starts[i], folds->starts[i + 1], FALSE).height;
    const double before = span.y, between = top - RETURN_GAP * unit / 2 - self->rise;
    span.y = top + height / 2;
    if (i == 0)
      ends[0] = (AyPoint){span.left, span.y};
    else
      add_wire(self, (AyWire){state_of(span.live, span.matters),
                              6,
                              {{span.right, before},
                               {right, before},
                               {right, between},
                               {rect.x, between},
                               {rect.x, span.y},
                               {span.left, span.y}}});
    span.live = place_series(self, folds->starts[i], folds->starts[i + 1], span);
    top += height + RETURN_GAP * unit;
  }
  ends[1] = (AyPoint){span.right, span.y};
}

static void place_banks(const Builder *self, const Folds *folds, AyRect rect, Span span, AyPoint ends[2]) {
  const double scale = rect.width / folds->size.width, margin = RETURN_GAP * self->wiring->unit / 2;
  span.y = ay_rect_centre(rect).y + self->rise;
  span.left = rect.x;
  ends[0] = (AyPoint){rect.x, folds->count > 1 ? rect.y + margin : span.y};
  ends[1] = (AyPoint){rect.x + rect.width, folds->count > 1 ? rect.y + rect.height - margin : span.y};
  for (int i = 0; i < folds->count; i++) {
    span.right = span.left + scale * measure_run(self, folds->starts[i], folds->starts[i + 1], TRUE).width;
    place_parallel(self, folds->starts[i], folds->starts[i + 1], span, ends[0], ends[1]);
    span.left = span.right + scale * BANK_GAP;
  }
}

/* Runs the wires from the network's ends round to the lamp and the battery. */
static void close_loop(const Builder *self, AyRect bounds, AyRect network, const AyPoint ends[2],
                       gboolean lit) {
  AyWiring *wiring = self->wiring;
  const double bulb = wiring->bulb, left = network.x - 0.55 * bulb,
               right = network.x + network.width + 0.3 * bulb;
  const double socket = MAX(ends[1].y, bounds.y + LAMP_HEIGHT * bulb);
  const double foot = MIN(MAX(network.y + network.height + 0.6 * bulb, socket + 0.9 * bulb),
                          bounds.y + bounds.height - BATTERY_HEIGHT * bulb / 2);
  wiring->socket = (AyPoint){right + (LAMP_WIDTH - 1.5) * bulb,
                             socket < ends[1].y + 0.4 * bulb ? ends[1].y : MIN(socket, foot - 0.5 * bulb)};
  wiring->battery = ay_rect_around((AyPoint){(left + wiring->socket.x) / 2, foot},
                                   2.9 * BATTERY_HEIGHT * bulb, BATTERY_HEIGHT * bulb);
  const AyPoint battery = ay_rect_centre(wiring->battery);
  add_wire(self, (AyWire){AY_WIRE_LIVE, 4, {battery, {left, foot}, {left, ends[0].y}, ends[0]}});
  add_wire(self, (AyWire){state_of(lit, TRUE),
                          4,
                          {ends[1], {right, ends[1].y}, {right, wiring->socket.y}, wiring->socket}});
  add_wire(self, (AyWire){state_of(lit, TRUE), 3, {wiring->socket, {wiring->socket.x, foot}, battery}});
}

/* Lays the tree out if its names can be read. */
static gboolean try_style(const AyFrame *frame, Builder *self, const AyFormulaNode *tree, AyWiringStyle style,
                          AyRect room, AyPoint ends[2]) {
  if (ay_tree_occurrences(tree) > MAX_SWITCHES)
    return FALSE;
  AyWiring *wiring = self->wiring;
  const double em = ay_frame_em(frame), name = ay_atoms_view_name_width(frame);
  const gboolean levers = style == AY_WIRING_LEVERS;
  const double width = levers ? LEVER_WIDTH : MAX(PLATE_HEIGHT, AY_TILE_TEXT * name + 0.3);
  const double least = levers ? MAX(SMALLEST_LEVER * MIN(em, 18),
                                    frame->min_text * MAX(1 / AY_LEVER_TEXT, name / AY_LEVER_TEXT_WIDTH))
                              : frame->min_text / AY_TILE_TEXT;
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  self->cell = width + SWITCH_GAP;
  const Folds folds = best_folds(self, circuit, room, LARGEST_UNIT * em);
  const double unit = unit_for(folds.size, room, LARGEST_UNIT * em);
  if (unit < least)
    return FALSE;
  wiring->style = style;
  wiring->unit = unit;
  wiring->switch_width = width * unit;
  wiring->box = ay_rect_around(ay_rect_centre(room), MIN(room.width, MAX_STRETCH * unit * folds.size.width),
                               unit * folds.size.height);
  self->rise = levers ? LEVER_RISE * unit : 0;
  const Span span = {.live = TRUE, .matters = !ay_logic_is_over(ay_atoms_view_state(frame))};
  if (circuit->kind == AY_NODE_OR)
    place_banks(self, &folds, wiring->box, span, ends);
  else
    place_rows(self, &folds, wiring->box, span, ends);
  return TRUE;
}

typedef struct {
  int wanted, count;
  AyFormulaNode *part, *end;
} Dealer;

/* Deals the members of a group out into parts. One that is too large for a part is dealt out in its turn. */
static void deal(Dealer *self, const AyFormulaNode *group) {
  int held = SWITCHES_IN_A_PART;
  for (const AyFormulaNode *child = group + 1; child < ay_tree_end(group); child = ay_tree_end(child)) {
    const int switches = ay_tree_occurrences(child);
    if (switches > SWITCHES_IN_A_PART) {
      deal(self, child);
      held = SWITCHES_IN_A_PART;
      continue;
    }
    const gboolean starts = held + switches > SWITCHES_IN_A_PART;
    self->count += starts;
    held = (starts ? 0 : held) + switches;
    if (self->count == self->wanted) {
      *self->part = *group;
      self->end = mempcpy(self->end, child, child->size * sizeof *child);
    }
  }
}

/* The wanted part as a group of its own, or NULL. */
static AyFormulaNode *cut_part(const AyFormulaNode *group, int wanted, int *count) {
  g_autofree AyFormulaNode *part = g_new(AyFormulaNode, group->size + 1);
  Dealer dealer = {wanted, 0, part, part + 1};
  deal(&dealer, group);
  *count = dealer.count;
  if (dealer.end == part + 1)
    return NULL;
  ay_tree_close(part, dealer.end);
  return g_steal_pointer(&part);
}

static gboolean try_part(const AyFrame *frame, Builder *builder, AyWiring *wiring, AyRect room,
                         AyPoint *ends) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(ay_atoms_view_state(frame)->rest);
  wiring->part = ay_wiring_open_part(frame);
  g_autofree AyFormulaNode *part = cut_part(circuit, wiring->part, &wiring->part_count);
  if (!part)
    return FALSE;
  wiring->part_caption = ay_rect_cut(&room, AY_EDGE_TOP, 1.1 * ay_frame_em(frame));
  return try_style(frame, builder, part, AY_WIRING_LEVERS, room, ends) ||
         try_style(frame, builder, part, AY_WIRING_TILES, room, ends);
}

AyWiring ay_wiring(const AyFrame *frame, AyRect bounds) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const double em = ay_frame_em(frame);
  AyWiring wiring = {.wires = g_array_new(FALSE, FALSE, sizeof(AyWire)),
                     .switches = g_array_new(FALSE, FALSE, sizeof(AySwitch)),
                     .bulb =
                         MIN(LARGEST_BULB * em, MIN(bounds.width / 17, bounds.height / (LAMP_HEIGHT + 1.3)))};
  if (ay_tree_occurrences(state->formula->tree) > MAX_SWITCHES / 3)
    wiring.bulb = MIN(wiring.bulb, MIN(bounds.width / 22, 2 * em));
  Builder builder = {&wiring, state->values};
  AyRect room = bounds;
  AyPoint ends[2] = {0};
  ay_rect_cut(&room, AY_EDGE_LEFT, 0.75 * wiring.bulb);
  ay_rect_cut(&room, AY_EDGE_RIGHT, LAMP_WIDTH * wiring.bulb);
  ay_rect_cut(&room, AY_EDGE_BOTTOM, (BATTERY_HEIGHT + 0.2) * wiring.bulb);

  gboolean placed = FALSE;
  for (int i = 0; i < 4 && !placed; i++)
    placed = try_style(frame, &builder, i < 2 ? state->formula->tree : state->rest,
                       i % 2 ? AY_WIRING_TILES : AY_WIRING_LEVERS, room, ends);
  if (!placed && !try_part(frame, &builder, &wiring, room, ends)) {
    wiring.style = AY_WIRING_BOX;
    wiring.unit = 1.5 * wiring.bulb;
    wiring.box = ay_rect_around(ay_rect_centre(room), MIN(room.width, 20 * em), MIN(room.height, 8 * em));
    ends[0] = (AyPoint){wiring.box.x, ay_rect_centre(room).y};
    ends[1] = (AyPoint){wiring.box.x + wiring.box.width, ends[0].y};
  }
  close_loop(&builder, bounds, wiring.box, ends, state->rest->kind == AY_NODE_TRUE);
  return wiring;
}

void ay_wiring_clear(AyWiring *self) {
  g_clear_pointer(&self->wires, g_array_unref);
  g_clear_pointer(&self->switches, g_array_unref);
}

AyRect ay_wiring_plate(const AyWiring *self, const AySwitch *part) {
  const double rise = self->style == AY_WIRING_LEVERS ? LEVER_RISE * self->unit : 0;
  return ay_rect_around((AyPoint){part->centre.x, part->centre.y - rise}, self->switch_width,
                        PLATE_HEIGHT * self->unit);
}

void ay_wiring_add_spots(const AyWiring *self, GArray *spots) {
  for (guint i = 0; self->switches && i < self->switches->len; i++) {
    const AySwitch *part = &g_array_index(self->switches, AySwitch, i);
    const AySpot spot = {AY_SPOT_SWITCH, part->leaf.atom, part->leaf.origin,
                         ay_atoms_view_rounded(ay_wiring_plate(self, part), AY_PLATE_CORNER * self->unit)};
    if (part->leaf.kind == AY_NODE_ATOM)
      g_array_append_val(spots, spot);
  }
}
