#include "puzzles/coins/scene/mirror.h"

#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/coins/scene/sample.h"
#include "puzzles/coins/scene/swing.h"
#include "puzzles/coins/scene/why.h"
#include "puzzles/coins/solver/reason.h"

#define TRACING_FROM 0.3 /* in the story, after the pairs that fill the table a little */
#define FILLED_BY 0.92

enum {
  TRACED_COINS = 7, /* fewer make too plain a tracing */
  MOST_SHADED = 120,
  ROUNDS_PER_LAYER = 3,
  MOST_ROUNDS = 14 /* in which the game is played out; many small coins come several at a time */
};

typedef struct {
  const AyFrame *frame;
  const AyCoinsView *view;
  const AyCoinsMirror *mirror;
  guint start; /* the number of coins on the balanced table */
  double t;
  guint lying; /* the number of coins that the picture ends with */
} Stage;

gboolean ay_coins_shows_mirror(const AyFrame *frame) {
  return ay_frame_picture(frame) >= AY_COINS_PICTURE_OPENING &&
         ay_frame_picture(frame) <= AY_COINS_PICTURE_PLAYED_OUT;
}

static AyPoint place_of(const Stage *stage, guint index) {
  return ay_coins_to_canvas(stage->view, ay_coins_nth(stage->mirror->full.coins, index));
}

static void draw_furniture(const AyFrame *frame) {
  const AyCoinsView view = ay_coins_view(frame);
  ay_coins_draw_table(frame, &view);
  ay_coins_draw_piles(frame, &view, FALSE);
}

/* Coins of the game that lie still, from one number of coins up to another. */
typedef struct {
  guint from, to;
} Span;

static void draw_coins(const AyFrame *frame, gconstpointer value) {
  const Span *span = value;
  const AyCoinsView view = ay_coins_view(frame);
  const GArray *coins = ay_coins_shown_mirror(frame)->full.coins;
  for (guint i = span->from; i < span->to; i++)
    ay_coins_draw_coin(frame, ay_coins_to_canvas(&view, ay_coins_nth(coins, i)), view.coin, (int)i + 1, 0);
}

/* The room that they leave, as a plain shade: it changes too often for the hatching of the position's own. */
static void draw_room(const AyFrame *frame, gconstpointer value) {
  const Span *span = value;
  const AyCoinsView view = ay_coins_view(frame);
  const GArray *coins = ay_coins_shown_mirror(frame)->full.coins;
  cairo_push_group(frame->cr);
  ay_coins_path_table(frame->cr, &view, view.coin);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), 0.35));
  cairo_set_operator(frame->cr, CAIRO_OPERATOR_CLEAR);
  for (guint i = span->from; i < span->to; i++) {
    ay_path_circle(frame->cr, ay_coins_to_canvas(&view, ay_coins_nth(coins, i)), 2 * view.coin);
    cairo_fill(frame->cr);
  }
  cairo_set_operator(frame->cr, CAIRO_OPERATOR_OVER);
  cairo_pop_group_to_source(frame->cr);
  cairo_paint(frame->cr);
}

static void keep(const Stage *stage, void (*draw)(const AyFrame *frame, gconstpointer value), Span span) {
  AyFrame bare = ay_frame_bare(stage->frame);
  bare.position = stage->frame->position;
  if (span.from < span.to)
    AY_DRAW_LAYER_OF(bare, ay_rect_inset(stage->view->box, -ay_frame_em(stage->frame)), draw, span);
}

static void draw_settled(const Stage *stage, guint count) {
  keep(stage, draw_coins, (Span){0, count});
}

static gboolean hides_number(const Stage *stage, AyRect plate) {
  const double side = stage->view->coin;
  for (guint i = 0; i < stage->lying; i++)
    if (ay_rect_overlaps(plate, ay_rect_around(place_of(stage, i), side, side)))
      return TRUE;
  return FALSE;
}

/* Words on a plate, `distance` from a place: away from the centre if they fit there, or else on another side.
 */
static void draw_tag(const Stage *stage, AyPoint at, double distance, const char *text, double shown) {
  const AyFrame *frame = stage->frame;
  const double em = ay_frame_em(frame), outwards = at.y > stage->view->centre.y ? 1 : -1;
  const AyLabelStyle style = {1.2 * em, .bold = TRUE, .fade = 1 - shown};
  const AyRect size = ay_label_measure(frame, 0, text, style);
  const double width = size.width + em, height = size.height + 0.3 * em;
  const AyPoint ways[] = {{0, outwards}, {-outwards, 0}, {outwards, 0}, {0, -outwards}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    const AyPoint middle = {at.x + ways[i].x * (distance + width / 2),
                            at.y + ways[i].y * (distance + height / 2)};
    const AyRect plate = ay_rect_around(middle, width, height);
    if (!ay_rect_contains(frame->area, (AyPoint){plate.x, plate.y}) ||
        !ay_rect_contains(frame->area, (AyPoint){plate.x + width, plate.y + height}) ||
        hides_number(stage, plate))
      continue;
    ay_path_rounded(frame->cr, plate, height / 2);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), 0.95 * shown),
                       ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), shown), 1);
    ay_label_at(frame, middle, text, style);
    return;
  }
}

static void tag_coin(const Stage *stage, AyPoint at, const char *text, double shown) {
  draw_tag(stage, at, stage->view->coin + 0.5 * ay_frame_em(stage->frame), text, shown);
}

static void draw_pin(const Stage *stage) {
  const double width = ay_coins_line_width(stage->view);
  ay_path_circle(stage->frame->cr, stage->view->centre, 3 * width);
  ay_fill_and_stroke(stage->frame->cr, ay_colour(stage->frame, AY_ROLE_SURFACE),
                     ay_colour(stage->frame, AY_ROLE_INK), 1.3 * width);
}

static void set_down(const Stage *stage, guint index, double t) {
  if (t > 0)
    ay_coins_draw_coin(stage->frame, place_of(stage, index), stage->view->coin, (int)index + 1, 1 - t);
}

static void swing_in(const Stage *stage, guint index, double t) {
  const AyCoinsSpot answered = ay_coins_twin(ay_coins_nth(stage->mirror->full.coins, index));
  const AyPoint at = ay_coins_swing(stage->frame, stage->view, ay_coins_to_canvas(stage->view, answered), t);
  if (t > 0)
    ay_coins_draw_coin(stage->frame, at, stage->view->coin, (int)index + 1, sin(G_PI * t));
}

static guint count_rounds(Span span) {
  return MIN((span.to - span.from) / 2, MOST_ROUNDS);
}

/* The number of coins after some rounds. */
static guint count_after(Span span, guint rounds) {
  return rounds >= count_rounds(span)
             ? span.to
             : span.from + 2 * ((span.to - span.from) / 2 * rounds / count_rounds(span));
}

/* Plays some pairs in rounds. Every few rounds have a layer of their own, so that no frame draws them all. */
static void play_pairs(const Stage *stage, Span span, double t) {
  const guint round = (guint)(t * count_rounds(span));
  const double within = t * count_rounds(span) - round;
  draw_settled(stage, span.from);
  for (guint i = 0; i < round; i += ROUNDS_PER_LAYER)
    keep(stage, draw_coins,
         (Span){count_after(span, i), count_after(span, MIN(i + ROUNDS_PER_LAYER, round))});
  for (guint i = count_after(span, round); i < count_after(span, round + 1); i += 2)
    set_down(stage, i, ay_phase(within, 0, 0.25));
  for (guint i = count_after(span, round) + 1; i < count_after(span, round + 1); i += 2)
    swing_in(stage, i, ay_phase(within, 0.3, 0.95));
}

/* Two arrows that chase each other round the centre. One has its middle in the direction `middle`. */
static void draw_turning(const Stage *stage, double radius, double middle, double sweep, double shown) {
  const AyPoint centre = stage->view->centre;
  const double width = 4 * ay_coins_line_width(stage->view), head = 7.5 * width / radius;
  const AyColour colour = ay_colour_alpha(ay_colour(stage->frame, AY_ROLE_WHY), shown);
  for (int half = 0; half < 2; half++) {
    const double end = middle + G_PI * half + sweep / 2;
    cairo_arc(stage->frame->cr, centre.x, centre.y, radius, end - MAX(sweep, head), end - head);
    ay_stroke(stage->frame->cr, colour, width);
    ay_draw_arrow(stage->frame->cr, ay_point_polar(centre, radius, end - head),
                  ay_point_polar(centre, radius, end), head / 8, colour, width);
  }
}

/* Round the coin or the hole in the centre. */
static void draw_turning_centre(const Stage *stage) {
  const AyCoinsView *view = stage->view;
  const gboolean has_hole = view->table.shape == AY_COINS_HOLE;
  const double inside = has_hole ? view->scale * AY_COINS_HOLE_RADIUS / AY_COINS_UNIT : view->coin;
  draw_turning(stage, MIN(inside + 0.22 * view->scale, 0.45 * stage->frame->area.height),
               G_PI * (ay_phase(stage->t, 0.5, 1) - 0.5), 0.7 * G_PI, ay_phase(stage->t, 0.35, 0.5));
}

/* Beside the table, or over and under it, wherever there is more room. */
static void draw_turning_table(const Stage *stage, double shown) {
  const AyRect area = stage->frame->area, box = stage->view->box;
  const double em = ay_frame_em(stage->frame);
  const gboolean is_beside = area.width - box.width > area.height - box.height;
  const double radius = (is_beside ? box.width : box.height) / 2 + 1.8 * em;
  if (2 * radius + em < (is_beside ? area.width : area.height))
    draw_turning(stage, radius, is_beside ? 0 : G_PI_2, 1.6 * acos(1 - 1.5 * em / radius), shown);
}

static void draw_opening(Stage *stage) {
  const AyCoinsReason reason = stage->mirror->reason;
  const guint played = ((const AyCoinsState *)stage->frame->position->state)->count;
  stage->lying = stage->start;
  if (reason == AY_COINS_BALANCED)
    ay_coins_draw_twins(stage->frame, stage->view);
  if (reason == AY_COINS_TAKE_TWIN) {
    const AyCoinsSpot single = ay_coins_twin(ay_coins_nth(stage->mirror->full.coins, played));
    const double swung = ay_phase(stage->t, 0.15, 0.85);
    ay_coins_draw_swing(stage->frame, stage->view, ay_coins_to_canvas(stage->view, single), swung, 1);
    draw_settled(stage, played);
    swing_in(stage, played, swung);
    tag_coin(stage, place_of(stage, played), _("twin"), ay_phase(stage->t, 0.85, 1));
    return;
  }
  draw_settled(stage, played);
  if (reason == AY_COINS_TAKE_CENTRE) {
    draw_pin(stage);
    set_down(stage, played, ay_phase(stage->t, 0.1, 0.4));
  }
  if (played == 0)
    draw_turning_centre(stage);
}

static void draw_reply(Stage *stage) {
  const AyPoint coin = place_of(stage, stage->start);
  const double swung = ay_phase(stage->t, 0.3, 0.88);
  stage->lying = stage->start + 2;
  ay_coins_draw_swing(stage->frame, stage->view, coin, swung, ay_phase(stage->t, 0.2, 0.3));
  draw_pin(stage);
  draw_settled(stage, stage->start);
  set_down(stage, stage->start, ay_phase(stage->t, 0.03, 0.2));
  swing_in(stage, stage->start + 1, swung);
  tag_coin(stage, place_of(stage, stage->start + 1), _("twin"), ay_phase(stage->t, 0.88, 1));
}

/* The number of coins on the tracing. One pair is kept back, to be the free place and its twin. */
static guint count_traced(const Stage *stage) {
  guint count = stage->start + 2;
  while (count < TRACED_COINS - 1)
    count += 2;
  return MIN(count, stage->mirror->full.coins->len - 2);
}

static void draw_half_turn(Stage *stage) {
  const AyFrame *frame = stage->frame;
  const guint count = count_traced(stage), before = MIN(stage->start + 2, count);
  const double t = count > before ? stage->t : ay_mix(TRACING_FROM, 1, stage->t);
  const double shown = ay_phase(t, TRACING_FROM, 0.42), turned = ay_phase(t, 0.48, 0.9);
  const AyPoint place = place_of(stage, count);
  const AyColour colour = ay_side_colour(frame, ay_coins_mirror_loser(stage->mirror));
  const AyColour answer = ay_side_colour(frame, !ay_coins_mirror_loser(stage->mirror));
  stage->lying = count;
  if (shown <= 0) {
    play_pairs(stage, (Span){before, count}, MIN(1, t / TRACING_FROM));
    return;
  }
  ay_coins_draw_swing(frame, stage->view, place, turned, 0.6 * shown);
  draw_settled(stage, count);
  ay_coins_draw_tracing(frame, stage->view, stage->mirror->full.coins, count, turned, shown);
  draw_turning_table(stage, shown);
  ay_coins_draw_ghost(frame, ay_coins_swing(frame, stage->view, place, turned), stage->view->coin,
                      ay_colour_mix(colour, answer, turned), FALSE);
  ay_coins_draw_ghost(frame, place, stage->view->coin, colour, FALSE);
  tag_coin(stage, place, _("free"), shown);
  tag_coin(stage, place_of(stage, count + 1), _("free too"), ay_phase(t, 0.9, 1));
}

/* A measure from one twin's edge to the other's, beside the line through both. */
static void draw_distance(const Stage *stage, AyPoint coin, AyPoint twin) {
  const AyCoinsView *view = stage->view;
  const double width = 1.6 * ay_coins_line_width(view), aside = view->coin + 8 * width;
  const double along = atan2(twin.y - coin.y, twin.x - coin.x),
               across = along + (twin.x > coin.x ? -G_PI_2 : G_PI_2);
  const AyPoint edges[] = {ay_point_polar(coin, view->coin, along), ay_point_polar(twin, -view->coin, along)};
  const AyColour ink = ay_colour(stage->frame, AY_ROLE_INK);
  for (int i = 0; i < 2; i++)
    ay_path_line(stage->frame->cr, edges[i], ay_point_polar(edges[i], aside, across));
  ay_stroke(stage->frame->cr, ink, width / 2);
  const AyPoint middle = ay_point_polar(view->centre, aside, across);
  ay_draw_dimension(stage->frame->cr, ay_point_polar(edges[0], aside, across),
                    ay_point_polar(edges[1], aside, across), ink, width);
  const double clear = ay_frame_em(stage->frame) * (1.5 + 3.2 * fabs(cos(across)));
  draw_tag(stage, ay_point_polar(middle, clear, across), 0, _("always a gap"), 1);
}

static void draw_apart(Stage *stage) {
  const AyFrame *frame = stage->frame;
  const AyCoinsView *view = stage->view;
  const AySide loser = ay_coins_mirror_loser(stage->mirror);
  const double closed = ay_phase(stage->t, 0.15, 0.85);
  const AyPoint coin = ay_point_mix(place_of(stage, stage->start),
                                    ay_coins_to_canvas(view, ay_coins_tried_spot(frame)), closed);
  const AyPoint twin = ay_point_mix(coin, view->centre, 2);
  stage->lying = stage->start;
  ay_path_line(frame->cr, coin, twin);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_INK), ay_coins_line_width(view));
  draw_pin(stage);
  draw_settled(stage, stage->start);
  ay_coins_draw_blank(frame, coin, view->coin, loser, 0);
  ay_coins_draw_blank(frame, twin, view->coin, !loser, 0);
  draw_distance(stage, coin, twin);
  if (stage->t >= 1)
    ay_draw_handle(frame, AY_COINS_TRIED_ID, coin, MIN(0.5 * ay_frame_em(frame), 0.6 * view->coin));
}

static void draw_played_out(Stage *stage) {
  const guint end = stage->mirror->full.coins->len;
  const Span rest = {stage->start, end};
  const double t = MIN(1, stage->t / FILLED_BY);
  if (t < 1 && end <= MOST_SHADED)
    keep(stage, draw_room, (Span){0, count_after(rest, (guint)(t * count_rounds(rest)))});
  play_pairs(stage, rest, t);
  const double shown = ay_phase(stage->t, FILLED_BY, 1);
  ay_path_circle(stage->frame->cr, place_of(stage, end - 1),
                 stage->view->coin + 4 * ay_coins_line_width(stage->view));
  ay_stroke(stage->frame->cr, ay_colour_alpha(ay_colour(stage->frame, AY_ROLE_INK), shown),
            3 * ay_coins_line_width(stage->view));
  if (shown > 0)
    ay_coins_draw_stuck(stage->frame, stage->view, ay_coins_mirror_loser(stage->mirror), shown);
}

static const struct {
  void (*draw)(Stage *stage);
  double seconds;
} pictures[] = {
    [AY_COINS_PICTURE_OPENING] = {draw_opening, 4},         [AY_COINS_PICTURE_REPLY] = {draw_reply, 5},
    [AY_COINS_PICTURE_HALF_TURN] = {draw_half_turn, 9},     [AY_COINS_PICTURE_APART] = {draw_apart, 4},
    [AY_COINS_PICTURE_PLAYED_OUT] = {draw_played_out, 1.1},
};

/* The game that is played out takes its time for each round. */
double ay_coins_mirror_seconds(const AyFrame *frame) {
  const double seconds = pictures[ay_frame_picture(frame)].seconds;
  if (ay_frame_picture(frame) != AY_COINS_PICTURE_PLAYED_OUT)
    return seconds;
  return seconds * (1 + MIN(ay_coins_mirror_count_pairs(ay_coins_shown_mirror(frame)), MOST_ROUNDS));
}

void ay_coins_draw_mirror(const AyFrame *frame, const AyCoinsView *view) {
  const AyCoinsMirror *mirror = ay_coins_shown_mirror(frame);
  const gboolean is_tried = g_strcmp0(frame->pressed, AY_COINS_TRIED_ID) == 0;
  Stage stage = {frame, view, mirror, mirror->balanced.coins->len, is_tried ? 1 : frame->story};
  AyFrame bare = ay_frame_bare(frame);
  bare.position = frame->position;
  ay_draw_layer(bare, frame->area, draw_furniture);
  cairo_save(frame->cr);
  ay_coarsen_while_moving(frame);
  pictures[ay_frame_picture(frame)].draw(&stage);
  cairo_restore(frame->cr);
}
