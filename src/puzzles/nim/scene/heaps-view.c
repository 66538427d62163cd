#include "puzzles/nim/scene/heaps-view.h"

#include "draw/badge.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/nim/solver/grundy.h"
#include "puzzles/nim/solver/heaps.h"
#include "puzzles/nim/solver/values.h"

#define BRASS_LIT 0xf3d993
#define BRASS_SHADED 0xc2943a
#define BRASS_RIM 0x8f6420
#define LEAST_PICKED 18.0 /* pixels; smaller counters are taken with the buttons */
#define LARGEST_PITCH 4.2 /* in ems */

enum {
  MOST_PICKED = 200, /* counters that are targets of their own */
  LISTED_SIZES = 16, /* in the row of Grundy numbers */
  STRIDE = 10
};

typedef struct {
  const AyNimState *state, *start;
  AyRect names, trays, sums, sizes; /* the last two have no room unless Why shows them */
  double row_height, pitch;
  int columns, lines;
} Layout;

static Layout lay_out(const AyFrame *frame) {
  const AyPosition *start = frame->position;
  while (start->parent)
    start = start->parent;
  const double em = ay_frame_em(frame);
  Layout self = {frame->position->state, start->state, .trays = ay_rect_inset(frame->area, 0.8 * em)};
  const gboolean is_explained = frame->show & AY_SHOW_WHY && !ay_position_is_over(frame->position, NULL);
  const gboolean is_lone = ay_nim_lone_heap(self.state) >= 0;
  const gboolean is_counted = frame->analysis && frame->analysis->stand.idea == AY_IDEA_PARITY;
  const AyNimTheory theory = is_explained && !is_counted ? ay_nim_theory(self.state) : AY_NIM_THEORY_NONE;
  const gboolean is_plain = self.state->rules.rule == AY_NIM_ANY;
  if (is_explained && !is_plain && (is_lone || theory != AY_NIM_THEORY_NONE))
    self.sizes = ay_rect_cut(&self.trays, AY_EDGE_BOTTOM, MIN(3.4 * em, self.trays.height / 4));
  if (!is_lone && (is_plain ? theory == AY_NIM_THEORY_PAIRS : theory != AY_NIM_THEORY_NONE))
    self.sums = ay_rect_cut(&self.trays, AY_EDGE_RIGHT, 0.36 * self.trays.width);
  self.row_height = MIN(self.trays.height / self.state->heap_count, 2 * LARGEST_PITCH * em);
  self.trays.y += (self.trays.height - self.row_height * self.state->heap_count) / 2;
  self.names = ay_rect_cut(&self.trays, AY_EDGE_LEFT, MIN(3.2 * em, self.trays.width / 4));
  int largest = 1;
  for (int i = 0; i < self.start->heap_count; i++)
    largest = MAX(largest, self.start->heaps[i]);
  for (int lines = 1; lines <= largest; lines++) {
    const int columns = (largest + lines - 1) / lines;
    const double pitch =
        MIN(MIN(0.96 * self.trays.width / columns, 0.8 * self.row_height / lines), LARGEST_PITCH * em);
    if (pitch > self.pitch) {
      self.pitch = pitch;
      self.columns = columns;
      self.lines = lines;
    }
  }
  return self;
}

static AyRect row_in(const Layout *layout, AyRect column, int heap) {
  return (AyRect){column.x, layout->trays.y + (heap + 0.05) * layout->row_height, column.width,
                  0.9 * layout->row_height};
}

static AyPoint counter_place(const Layout *layout, int heap, int index) {
  const AyRect tray = row_in(layout, layout->trays, heap);
  const int line = index / MAX(layout->columns, 1), column = index - line * layout->columns;
  return (AyPoint){tray.x + 0.02 * tray.width + (column + 0.5) * layout->pitch,
                   ay_rect_centre(tray).y + (line - (layout->lines - 1) / 2.0) * layout->pitch};
}

/* A move takes the counter at this place and all after it. */
static AyPoint take_place(const Layout *layout, AyNimTake take) {
  return counter_place(layout, take.heap, layout->state->heaps[take.heap] - take.amount);
}

static gboolean read_take(const AyNimState *state, const char *id, AyNimTake *take) {
  return id && ay_nim_take_parse(state, id, take, NULL);
}

static void draw_heap(const AyFrame *frame, const Layout *layout, int heap) {
  const AyRect tray = row_in(layout, layout->trays, heap);
  const double radius = 0.43 * layout->pitch;
  g_autofree char *size = g_strdup_printf("%d", layout->state->heaps[heap]);
  ay_label(frame, row_in(layout, layout->names, heap), size,
           (AyLabelStyle){1.3 * ay_frame_em(frame), .bold = TRUE});
  ay_path_rounded(frame->cr, tray, MIN(tray.height / 4, ay_frame_em(frame)));
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_LINE), 1);
  for (int i = layout->state->heaps[heap]; i < layout->start->heaps[heap]; i++)
    ay_path_circle(frame->cr, counter_place(layout, heap, i), 0.25 * radius);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_LINE));
  for (int i = 0; i < layout->state->heaps[heap]; i++) {
    ay_path_circle(frame->cr, counter_place(layout, heap, i), radius);
    ay_source_ball(frame->cr, counter_place(layout, heap, i), radius, ay_material(frame, BRASS_LIT),
                   ay_material(frame, BRASS_SHADED));
    cairo_fill_preserve(frame->cr);
    ay_stroke(frame->cr, ay_material(frame, BRASS_RIM), 0.09 * radius);
  }
}

/* A column for each power of two, in which the blocks are tied in pairs. One that is left over is solid. */
static void draw_powers(const AyFrame *frame, const Layout *layout, const AyNimGrundy *grundy) {
  const AyNimState *state = layout->state;
  guint all = 1;
  for (int heap = 0; heap < state->heap_count; heap++)
    all |= grundy->of[state->heaps[heap]];
  const int powers = (int)g_bit_storage(all), sum = ay_nim_grundy_sum(grundy, state);
  const double width = MIN(layout->sums.width / (powers + 0.6), 4 * ay_frame_em(frame)),
               height = MIN(0.6 * layout->row_height, 0.86 * width);
  for (int heap = 0; heap < state->heap_count; heap++)
    if (grundy->of[state->heaps[heap]] == 0 && state->heaps[heap] > 0)
      ay_label(frame,
               ay_rect_around((AyPoint){layout->sums.x + (powers + 0.3) * width,
                                        ay_rect_centre(row_in(layout, layout->sums, heap)).y},
                              width / 2, height),
               "0", (AyLabelStyle){0.5 * height, .role = AY_ROLE_MUTED, .bold = TRUE, .optional = TRUE});
  for (int power = 0; power < powers; power++) {
    const double x = layout->sums.x + (powers - power - 0.1) * width;
    g_autofree char *text = g_strdup_printf("%d", 1 << power);
    int holders[AY_NIM_MAX_HEAPS], count = 0;
    for (int heap = 0; heap < state->heap_count; heap++)
      if (grundy->of[state->heaps[heap]] >> power & 1)
        holders[count++] = heap;
    for (int i = 0; i < count; i++) {
      const AyPoint centre = {x, ay_rect_centre(row_in(layout, layout->sums, holders[i])).y};
      const AyRect block = ay_rect_around(centre, 0.86 * width, height);
      const gboolean odd = sum >> power & 1 && i == count - 1;
      if (i % 2 == 0 && i + 1 < count) {
        ay_path_line(frame->cr, centre,
                     (AyPoint){x, ay_rect_centre(row_in(layout, layout->sums, holders[i + 1])).y});
        ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.1 * height);
      }
      ay_path_rounded(frame->cr, block, 0.2 * height);
      ay_fill_and_stroke(frame->cr, ay_colour(frame, odd ? AY_ROLE_WHY : AY_ROLE_WHY_TINT),
                         ay_colour(frame, AY_ROLE_WHY), 1.5);
      ay_label(frame, block, text,
               (AyLabelStyle){0.5 * height, .role = odd ? AY_ROLE_ON_STRONG : AY_ROLE_INK, .bold = TRUE,
                              .optional = TRUE});
    }
  }
}

static gboolean is_one_move_from(const AyNimRules *rules, int from, int size) {
  return size < from && ay_nim_next_amount(rules, from, from - size - 1) == from - size;
}

static void draw_sizes(const AyFrame *frame, const Layout *layout, const AyNimGrundy *grundy) {
  const double em = ay_frame_em(frame);
  const int newest = ay_frame_picture(frame) == AY_NIM_PICTURE_GRUNDY ? frame->step->subject : 0;
  AyRect rows[2] = {{0}, layout->sizes};
  rows[0] = ay_rect_cut(&rows[1], AY_EDGE_TOP, layout->sizes.height / 2);
  const double heading = MIN(8 * em, 0.4 * layout->sizes.width);
  const int count = MIN(LISTED_SIZES, (int)((layout->sizes.width - heading) / (1.7 * em)));
  for (int row = 0; row < 2; row++) {
    const AyLabelStyle style = {.role = row ? AY_ROLE_WHY : AY_ROLE_MUTED, .bold = row, .optional = TRUE};
    ay_label(frame, ay_rect_cut(&rows[row], AY_EDGE_LEFT, heading), row ? _("Grundy number") : _("A heap of"),
             style);
    for (int size = 0; size < count; size++) {
      g_autofree char *text = g_strdup_printf("%d", row ? grundy->of[size] : size);
      const AyRect cell = ay_rect_cut(&rows[row], AY_EDGE_LEFT, (layout->sizes.width - heading) / count);
      if ((newest && size == newest) || is_one_move_from(&layout->state->rules, newest, size)) {
        ay_path_rounded(frame->cr, ay_rect_inset(cell, 1), 0.3 * em);
        ay_fill(frame->cr, ay_colour(frame, size == newest ? AY_ROLE_HINT_TINT : AY_ROLE_WHY_TINT));
      }
      if (!row || newest == 0 || size <= newest)
        ay_label(frame, cell, text, style);
    }
  }
}

/* The sizes up to that of the only heap, with the rungs among them. */
static void draw_rungs(const AyFrame *frame, const Layout *layout) {
  const AyNimRules *rules = &layout->state->rules;
  const int largest = layout->state->heaps[ay_nim_lone_heap(layout->state)];
  const double em = ay_frame_em(frame);
  const int count = CLAMP((int)(layout->sizes.width / (2.6 * em)), 1, largest + 1);
  g_autofree gboolean *losing = ay_nim_losing_sizes(rules, largest);
  AyRect row =
      ay_rect_around(ay_rect_centre(layout->sizes), count * 2.6 * em, MIN(2.2 * em, layout->sizes.height));
  for (int size = largest + 1 - count; size <= largest; size++) {
    const AyRect tile = ay_rect_inset(ay_rect_cut(&row, AY_EDGE_LEFT, 2.6 * em), 0.12 * em);
    const gboolean is_reached = is_one_move_from(rules, largest, size);
    g_autofree char *text = g_strdup_printf("%d", size);
    ay_path_rounded(frame->cr, tile, 0.4 * em);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, losing[size] ? AY_ROLE_WHY : AY_ROLE_SURFACE),
                       is_reached ? ay_side_colour(frame, layout->state->to_move)
                                  : ay_colour(frame, AY_ROLE_LINE),
                       is_reached ? 0.2 * em : 1);
    ay_label(frame, tile, text,
             (AyLabelStyle){.role = losing[size] ? AY_ROLE_ON_STRONG : AY_ROLE_INK,
                            .bold = losing[size],
                            .optional = TRUE});
  }
}

/* Among many small counters only the winning moves are marked. */
static void draw_values(const AyFrame *frame, const Layout *layout) {
  guint index = 0;
  for (AyNimTake take = {0}; frame->analysis && frame->show & AY_SHOW_ANSWERS &&
                             ay_nim_next_take(layout->state, &take) && index < frame->analysis->moves->len;
       index++) {
    const AyMoveValue *move = ay_analysis_move(frame->analysis, index);
    if (layout->pitch >= LEAST_PICKED || move->value.result == AY_RESULT_WIN)
      ay_draw_badge_dot(frame, take_place(layout, take), MAX(0.55 * layout->pitch, 0.6 * LEAST_PICKED), move);
  }
}

static void draw_still(const AyFrame *frame) {
  const Layout layout = lay_out(frame);
  for (int heap = 0; heap < layout.state->heap_count; heap++)
    draw_heap(frame, &layout, heap);
  draw_values(frame, &layout);
  if (layout.sums.width <= 0 && layout.sizes.height > 0)
    draw_rungs(frame, &layout);
  if (layout.sums.width <= 0)
    return;
  g_autofree AyNimGrundy *grundy = g_new(AyNimGrundy, 1);
  ay_nim_grundy_init(grundy, &layout.state->rules);
  if (!ay_frame_picture(frame))
    draw_powers(frame, &layout, grundy);
  if (layout.sizes.height > 0)
    draw_sizes(frame, &layout, grundy);
}

static void ring_counters(const AyFrame *frame, const Layout *layout, AyNimTake take, int size,
                          AyColour colour) {
  for (int i = size - take.amount; i < size; i++)
    ay_path_circle(frame->cr, counter_place(layout, take.heap, i), 0.43 * layout->pitch);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(colour, 0.35 * colour.alpha), colour, 0.08 * layout->pitch);
}

void ay_nim_heaps_draw(const AyFrame *frame) {
  const Layout layout = lay_out(frame);
  const AyNimState *state = layout.state;
  ay_draw_layer(ay_frame_settled(frame), frame->area, draw_still);
  AyNimTake take;
  if (ay_frame_is_moving(frame) && read_take(frame->previous->state, frame->position->move, &take))
    ring_counters(frame, &layout, take, state->heaps[take.heap] + take.amount,
                  ay_colour_alpha(ay_side_colour(frame, ay_side_other(state->to_move)), 1 - frame->t));
  else if (read_take(state, frame->hover, &take) || read_take(state, frame->selected, &take))
    ring_counters(frame, &layout, take, state->heaps[take.heap], ay_side_colour(frame, state->to_move));
  if (frame->step && read_take(state, frame->hint, &take))
    ring_counters(frame, &layout, take, state->heaps[take.heap], ay_colour(frame, AY_ROLE_HINT));
  else if (read_take(state, frame->hint, &take))
    ay_draw_hint_ring(frame, take_place(&layout, take), MAX(0.45 * layout.pitch, LEAST_PICKED / 2));
}

static char *name_take(AyNimTake take) {
  return g_strdup_printf(_("Take %1$d from heap %2$d"), take.amount, take.heap + 1);
}

/* Steps through the heap's legal amounts, round at the ends. */
static void add_step(const AyNimState *state, AyNimTake take, int steps, const char *id, const char *name,
                     AyTargets *targets) {
  g_autoptr(GArray) amounts = g_array_new(FALSE, FALSE, sizeof(int));
  int index = 0;
  for (int amount = 0; (amount = ay_nim_next_amount(&state->rules, state->heaps[take.heap], amount));) {
    index = amount == take.amount ? (int)amounts->len : index;
    g_array_append_val(amounts, amount);
  }
  const int count = (int)amounts->len;
  if (count <= ABS(steps))
    return;
  take.amount = g_array_index(amounts, int, (index + steps + count) % count);
  g_autofree char *move = ay_nim_take_text(state, take);
  ay_targets_add_command(targets, id, name, (AyAction){.select = move});
}

static void add_tray(const Layout *layout, int heap, AyTargets *targets) {
  const AyNimState *state = layout->state;
  const AyNimTake least = {heap, ay_nim_next_amount(&state->rules, state->heaps[heap], 0)};
  g_autofree char *id = g_strdup_printf("heap-%d", heap + 1), *move = ay_nim_take_text(state, least);
  g_autofree char *name = g_strdup_printf(_("heap %1$d, of %2$d"), heap + 1, state->heaps[heap]);
  ay_targets_add(
      targets,
      &(AyTarget){id, name, .shape = ay_shape_rect(row_in(layout, layout->trays, heap)),
                  .action = least.amount ? (AyAction){.select = move}
                                         : (AyAction){.message = _("Nothing can be taken from this heap.")}});
}

void ay_nim_heaps_targets(const AyFrame *frame, AyTargets *targets) {
  const Layout layout = lay_out(frame);
  const AyNimState *state = layout.state;
  int moves = 0;
  for (AyNimTake take = {0}; ay_nim_next_take(state, &take);)
    moves++;
  const gboolean picked = layout.pitch >= LEAST_PICKED && moves > 0 && moves <= MOST_PICKED;
  for (int heap = 0; !picked && heap < state->heap_count; heap++)
    add_tray(&layout, heap, targets);
  for (AyNimTake take = {0}; picked && ay_nim_next_take(state, &take);) {
    g_autofree char *move = ay_nim_take_text(state, take), *name = name_take(take);
    ay_targets_add(targets, &(AyTarget){move, name,
                                        .shape = ay_shape_circle(take_place(&layout, take), layout.pitch / 2),
                                        .action = layout.pitch >= AY_FINGER ? (AyAction){.move = move}
                                                                            : (AyAction){.select = move}});
  }
  AyNimTake chosen;
  if (!read_take(state, frame->selected, &chosen))
    return;
  g_autofree char *name = name_take(chosen);
  add_step(state, chosen, -1, "less", _("Less"), targets);
  ay_targets_add_command(targets, "play", name, (AyAction){.move = frame->selected});
  add_step(state, chosen, 1, "more", _("More"), targets);
  add_step(state, chosen, STRIDE, "far-more", _("Much More"), targets);
}

void ay_nim_heaps_parts(const AyFrame *frame, AyTargets *parts) {
  const Layout layout = lay_out(frame);
  for (int heap = 0; heap < layout.state->heap_count; heap++) {
    g_autofree char *id = g_strdup_printf("row-%d", heap + 1);
    const AyPoint first = counter_place(&layout, heap, 0);
    ay_targets_add_part(parts, id,
                        (AyRect){first.x - layout.pitch / 2, first.y - layout.pitch / 2,
                                 layout.columns * layout.pitch, layout.lines * layout.pitch});
  }
}

/* The rule is folded away in the panel, and the usual one allows a single counter from a heap below ten. */
static char *tell_amounts(const AyNimRules *rules) {
  if (rules->rule == AY_NIM_ANY)
    return g_strdup(_("as many as you like"));
  if (rules->rule == AY_NIM_FIXED)
    return g_strdup_printf(_("at most %d"), rules->fixed_limit);
  if (rules->rule == AY_NIM_TENTH)
    return g_strdup(_("at most a tenth of it plus 1, so only 1 from fewer than 10"));
  if (rules->rule == AY_NIM_DIGIT)
    return g_strdup(_("at most its tens digit plus 1, so only 1 from fewer than 10"));
  g_autofree char *amounts = ay_nim_list_numbers(rules->takes, rules->take_count, ", ");
  /* Translators: %s is a list of numbers. */
  return g_strdup_printf(_("only the amounts %s"), amounts);
}

char *ay_nim_heaps_prompt(const AyFrame *frame) {
  const AyNimState *state = frame->position->state;
  g_autofree char *amounts = tell_amounts(&state->rules);
  return g_strdup_printf(state->rules.last_wins
                             /* Translators: a player, and a limit such as "at most 3". */
                             ? _("%1$s to move: take counters from one heap, %2$s. The last move wins.")
                             : _("%1$s to move: take counters from one heap, %2$s. The last move loses."),
                         ay_position_side(frame->position, state->to_move).name, amounts);
}
