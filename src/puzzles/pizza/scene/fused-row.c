#include "puzzles/pizza/scene/fused-row.h"

#include "draw/label.h"
#include "draw/shapes.h"

#define WIDEST_TILE 0.8 /* of the row's height */
#define GAP 0.3         /* in ems */

/* Shares of one fusion's time. */
#define MERGE_BEGINS 0.5
#define MERGE_ENDS 0.9

typedef struct {
  const AyFrame *frame;
  const AyPizzaState *state;
  AyRect heading, tiles, names;
  double pitch;
} Row;

/* One step shows the first fusion, and the next one all the others. */
static int last_fusion(const AyFrame *frame, const AyPizzaState *state) {
  const gboolean is_first = ay_frame_picture(frame) == AY_PIZZA_PICTURE_FUSING && frame->step->subject == 0;
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(state, is_first ? 1 : G_MAXINT);
  return fusion.fusions;
}

int ay_pizza_fusions_in_step(const AyFrame *frame, const AyPizzaState *state) {
  return last_fusion(frame, state) - frame->step->subject;
}

double ay_pizza_fusions_shown(const AyFrame *frame, const AyPizzaState *state) {
  if (ay_frame_picture(frame) != AY_PIZZA_PICTURE_FUSING)
    return last_fusion(frame, state);
  const int count = ay_pizza_fusions_in_step(frame, state);
  return frame->step->subject + (frame->beat ? MIN(frame->beat - 1, count) : frame->story * count);
}

static AyRect extent_of(const Row *row, AyRect line, int first, int count) {
  const double gap = MIN(GAP * ay_frame_em(row->frame), row->pitch / 5);
  return (AyRect){line.x + first * row->pitch + gap / 2, line.y, count * row->pitch - gap, line.height};
}

static void draw_tile(const Row *row, const AyPizzaGroup *group, AyColour fill, AyColour line, double alpha) {
  const AyFrame *frame = row->frame;
  const AyRect tile = extent_of(row, row->tiles, group->first, group->count);
  g_autofree char *worth = ay_pizza_tell_worth(group->worth);
  ay_path_rounded(frame->cr, tile, MIN(0.25 * tile.height, tile.width / 3));
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(fill, alpha), ay_colour_alpha(line, alpha),
                     group->count > 1 ? 2.5 : 1.2);
  if (alpha > 0)
    ay_label(frame, tile, worth,
             (AyLabelStyle){0.6 * tile.height, ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), alpha),
                            .bold = TRUE, .optional = TRUE});
}

static void draw_name(const Row *row, const AyPizzaGroup *group) {
  const int first = ay_pizza_slice_at(row->state, group->first) + 1;
  const int last = ay_pizza_slice_at(row->state, group->first + group->count - 1) + 1;
  g_autofree char *name =
      group->count > 1 ? g_strdup_printf("#%d – #%d", first, last) : g_strdup_printf("#%d", first);
  ay_label(row->frame, extent_of(row, row->names, group->first, group->count), name,
           (AyLabelStyle){0.8 * ay_frame_em(row->frame), .role = AY_ROLE_MUTED, .optional = TRUE});
}

static void draw_plain_tile(const Row *row, const AyPizzaGroup *group, double alpha) {
  const gboolean is_fused = group->count > 1;
  draw_tile(row, group, ay_colour(row->frame, is_fused ? AY_ROLE_WHY_TINT : AY_ROLE_SURFACE),
            ay_colour(row->frame, is_fused ? AY_ROLE_WHY : AY_ROLE_MUTED), alpha);
}

/* The sum stands over the three that fuse next. At rest it is that of the last three, so that a still has
 * one. */
static void draw_fusing(const Row *row, double shown) {
  const AyFrame *frame = row->frame;
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(row->state, (int)shown);
  g_auto(AyPizzaFusion) told =
      ay_pizza_fuse(row->state, MIN(fusion.fusions, last_fusion(frame, row->state) - 1));
  const AyPizzaGroup *three = ay_pizza_group(&told, told.next);
  const AyPizzaGroup fused = {three[0].first, three[0].count + three[1].count + three[2].count,
                              three[0].worth - three[1].worth + three[2].worth};
  for (int i = 0; i < (int)fusion.groups->len; i++) {
    draw_plain_tile(row, ay_pizza_group(&fusion, i), 1);
    draw_name(row, ay_pizza_group(&fusion, i));
  }
  draw_plain_tile(row, &fused, ay_phase(shown - floor(shown), MERGE_BEGINS, MERGE_ENDS));
  const AyRect span = extent_of(row, row->tiles, fused.first, fused.count);
  ay_path_rounded(frame->cr, ay_rect_inset(span, -2), 0.3 * span.height);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 2);

  g_autofree char *sum = ay_pizza_tell_fusion(three);
  const AyLabelStyle style = {0.62 * row->heading.height, .role = AY_ROLE_WHY, .bold = TRUE,
                              .optional = TRUE};
  AyRect box = row->heading;
  box.width = MIN(ay_label_measure(frame, 0, sum, style).width + 2, frame->area.width);
  box.x = CLAMP(ay_rect_centre(span).x - box.width / 2, frame->area.x,
                frame->area.x + frame->area.width - box.width);
  ay_label(frame, box, sum, style);
}

/* Each tile has the colour of whoever takes it, and over it the turn and their name. */
static void draw_taking(const Row *row) {
  const AyFrame *frame = row->frame;
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(row->state, G_MAXINT);
  g_autofree int *turns = ay_pizza_fusion_turns(&fusion);
  for (int i = 0; i < (int)fusion.groups->len; i++) {
    const AyPizzaGroup *group = ay_pizza_group(&fusion, i);
    const AySide side = (ay_pizza_to_move(row->state) + turns[i]) % 2;
    draw_name(row, group);
    if (turns[i] >= frame->story * fusion.groups->len) {
      draw_plain_tile(row, group, 1);
      continue;
    }
    g_autofree char *taker =
        g_strdup_printf("%d. %s", turns[i] + 1, ay_position_side(frame->position, side).name);
    draw_tile(row, group, ay_side_tint(frame, side), ay_side_colour(frame, side), 1);
    ay_label(frame, extent_of(row, row->heading, group->first, group->count), taker,
             (AyLabelStyle){0.55 * row->heading.height, ay_side_colour(frame, side), .bold = TRUE,
                            .optional = TRUE});
  }
}

void ay_pizza_draw_fused_row(const AyFrame *frame, const AyPizzaLayout *layout, const AyPizzaState *state) {
  const AyRect room = layout->fused_row;
  Row row = {frame, state, .pitch = MIN(room.width / state->left, WIDEST_TILE * room.height)};
  row.tiles = ay_rect_around(ay_rect_centre(room), row.pitch * state->left, room.height);
  row.heading = ay_rect_cut(&row.tiles, AY_EDGE_TOP, 0.34 * room.height);
  row.names = ay_rect_cut(&row.tiles, AY_EDGE_BOTTOM, 0.26 * room.height);
  if (layout->picture == AY_PIZZA_PICTURE_FUSING)
    draw_fusing(&row, ay_pizza_fusions_shown(frame, state));
  else
    draw_taking(&row);
}
