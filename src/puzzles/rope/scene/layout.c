#include "puzzles/rope/scene/layout.h"

#include "draw/shapes.h"
#include "draw/target.h"
#include "puzzles/rope/scene/gradient.h"

#define FIRST_HEIGHT 1e-4 /* in metres: the rise starts just above a hair */
#define CARD_BESIDE_FROM 1.45
#define LEAST_WIDTH_BESIDE 46.0 /* in the least size of text */
#define STACK_BELOW 0.95

enum {
  LESSON_GUESSES = 4, /* as many as a step can have choices */
  STARS = 170,
  SEED = 1702
};

/* Heights span many powers of ten, so they move by equal factors. */
static double zoom(double from, double to, double t) {
  return t >= 1 || from <= 0 || to <= 0 ? ay_mix(from, to, t) : from * pow(to / from, t);
}

static void set_height(const AyFrame *frame, AyRopeLayout *layout) {
  const double height = layout->state->height;
  layout->rise = layout->revealed ? ay_phase(frame->story, 0, 1) : 0;
  layout->height = layout->revealed ? zoom(MIN(FIRST_HEIGHT, height), height, layout->rise) : 0;
  if (layout->rise >= 1 && frame->previous && !frame->pressed &&
      frame->previous->puzzle == frame->position->puzzle)
    layout->height =
        zoom(((const AyRopeState *)frame->previous->state)->height, height, ay_phase(frame->t, 0, 1));
}

static void place_card(const AyFrame *frame, AyRopeLayout *layout, AyRect *rest) {
  const gboolean beside =
      rest->width > MAX(CARD_BESIDE_FROM * rest->height, LEAST_WIDTH_BESIDE * frame->min_text);
  const AyEdge edge = beside ? AY_EDGE_RIGHT : AY_EDGE_BOTTOM;
  layout->card_bounds = ay_rect_cut(rest, edge, beside ? 0.34 * rest->width : 0.4 * rest->height);
  ay_rect_cut(rest, edge, 0.5 * layout->em);
}

/* While a lesson asks, cards would be taken for its choices. So only the classic question keeps any: the four
 * that its lesson offers. */
static void choose_guesses(const AyFrame *frame, AyRopeLayout *layout) {
  const AyRopeState *state = layout->state;
  const gboolean is_classic = state->body == AY_BODY_EARTH && state->extra == 1 && !state->corners;
  if (layout->revealed || frame->is_handout || (frame->asking && !is_classic))
    return;
  layout->guess_count = frame->asking ? LESSON_GUESSES : AY_ROPE_GUESSES;
  layout->first_guess = state->pulled ? AY_ROPE_GUESSES - layout->guess_count : 0;
}

AyRopeLayout ay_rope_layout(const AyFrame *frame) {
  AyRopeLayout layout = {.state = frame->position->state, .em = ay_frame_em(frame)};
  const double em = layout.em;
  layout.revealed = !layout.state->asking || frame->show & (AY_SHOW_ANSWERS | AY_SHOW_WHY);
  layout.has_card = layout.revealed && layout.state->pulled;
  set_height(frame, &layout);
  choose_guesses(frame, &layout);

  layout.sky = ay_rect_inset(frame->area, 0.5 * em);
  if (layout.has_card)
    place_card(frame, &layout, &layout.sky);
  AyRect rest = ay_rect_inset(layout.sky, 0.6 * em);
  const double button = MAX(AY_FINGER, 2.7 * em);
  if (frame->interactive && layout.revealed && rest.height > 5.5 * button)
    layout.picker = ay_rect_fit(ay_rect_cut(&rest, AY_EDGE_BOTTOM, button),
                                AY_BODY_OTHER * MIN(1.2, rest.width / button / AY_BODY_OTHER));

  if (!layout.revealed && layout.guess_count == 0)
    layout.side = (AyRect){0};
  else if (rest.width < (layout.revealed ? STACK_BELOW : 1.2) * rest.height)
    layout.side = ay_rect_cut(&rest, AY_EDGE_BOTTOM, (layout.revealed ? 0.56 : 0.47) * rest.height);
  else
    layout.side = ay_rect_cut(&rest, AY_EDGE_RIGHT, 0.46 * rest.width);
  const double caption = 2.7 * em;
  rest = ay_rect_around(ay_rect_centre(rest), rest.width, MIN(rest.height, rest.width + caption));
  layout.orbit_caption = ay_rect_cut(&rest, AY_EDGE_BOTTOM, caption);
  layout.orbit = rest;
  if (layout.revealed) {
    layout.side = ay_rect_around(ay_rect_centre(layout.side), layout.side.width,
                                 MIN(layout.side.height, layout.side.width + caption));
    layout.lens_caption = ay_rect_cut(&layout.side, AY_EDGE_BOTTOM, caption);
  }
  return layout;
}

static gboolean is_plain(const AyFrame *frame) {
  return frame->palette != AY_PALETTE_LIGHT && frame->palette != AY_PALETTE_DARK;
}

void ay_rope_draw_night(const AyFrame *frame, AyRect sky) {
  if (frame->palette != AY_PALETTE_PRINT)
    ay_rope_gradient_rect(frame, sky, 0.8 * ay_frame_em(frame),
                          ay_material(frame, is_plain(frame) ? 0 : 0x0b1030),
                          ay_material(frame, is_plain(frame) ? 0 : 0x23275e));
}

void ay_rope_draw_sky(const AyFrame *frame, const AyRopeLayout *layout) {
  cairo_t *cr = frame->cr;
  const AyRect field = ay_rect_inset(layout->sky, 0.5 * layout->em);
  ay_rope_draw_night(frame, layout->sky);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < STARS && !is_plain(frame); i++) {
    const double x = field.x + field.width * g_rand_double(random),
                 y = field.y + field.height * g_rand_double(random);
    const double brightness = pow(g_rand_double(random), 3);
    if (ay_rect_contains(layout->orbit_caption, (AyPoint){x, y}) ||
        ay_rect_contains(layout->lens_caption, (AyPoint){x, y}))
      continue;
    ay_path_circle(cr, (AyPoint){x, y}, layout->em * (0.03 + 0.06 * brightness));
    ay_fill(cr, (AyColour){1, 0.97, 0.9, 0.3 + 0.6 * brightness});
  }
}

AyLabelStyle ay_rope_sky_text(const AyFrame *frame, double size, gboolean bold) {
  const AyColour light = bold ? (AyColour){1, 1, 1, 1} : (AyColour){0.8, 0.85, 0.96, 1};
  return (AyLabelStyle){.size = size,
                        .bold = bold,
                        .optional = TRUE,
                        .colour = frame->palette == AY_PALETTE_PRINT ? ay_colour(frame, AY_ROLE_INK) : light};
}

void ay_rope_draw_tag(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style) {
  style.size = MAX(style.size, frame->min_text);
  const double natural = ay_label_measure(frame, 0, text, style).width + style.size;
  style.size = MAX(frame->min_text, style.size * MIN(1, box.width / natural));
  const AyRect size = ay_label_measure(frame, 0, text, style);
  if (size.width + 0.5 * style.size > box.width)
    return;
  const AyRect plate =
      ay_rect_around(ay_rect_centre(box), size.width + style.size, size.height + 0.1 * style.size);
  ay_path_rounded(frame->cr, plate, plate.height / 2);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), 0.94));
  ay_label_at(frame, ay_rect_centre(box), text, style);
}

AyRopeStill ay_rope_still(const AyRopeLayout *layout) {
  const AyRopeState *state = layout->state;
  AyRopeStill still = {{.radius = 1, .body = state->body, .corners = state->corners, .pulled = state->pulled},
                       *layout};
  still.layout.state = NULL;
  still.layout.rise = still.layout.height = 0;
  return still;
}

AyRopeLayout ay_rope_still_layout(const AyRopeStill *still) {
  AyRopeLayout layout = still->layout;
  layout.state = &still->state;
  return layout;
}
