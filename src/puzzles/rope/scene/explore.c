#include "puzzles/rope/scene/explore.h"

#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/scene/gradient.h"
#include "puzzles/rope/scene/lens.h"
#include "puzzles/rope/scene/orbit.h"
#include "puzzles/rope/scene/plot-card.h"
#include "puzzles/rope/scene/settings.h"
#include "puzzles/rope/scene/things.h"

#define RISE_SECONDS 3.6
#define DRAG_PER_DECADE 0.2 /* of the width of the body's picture */

static gboolean is_lit(const AyFrame *frame, const char *id) {
  return g_strcmp0(frame->hover, id) == 0 || g_strcmp0(frame->pressed, id) == 0;
}

static AyRect guess_bounds(const AyRopeLayout *layout, int index) {
  AyRect box = layout->side;
  const int count = layout->guess_count, place = index - layout->first_guess;
  const int columns = box.width > 0.8 * box.height ? count / 2 : 2, rows = count / columns;
  const int column = place % columns, row = place / columns;
  box = ay_rect_around(ay_rect_centre(box), MIN(box.width, 1.3 * box.height * columns / rows),
                       MIN(box.height, 1.45 * box.width * rows / columns));
  const AyRect cell = {box.x + box.width * column / columns, box.y + box.height * row / rows,
                       box.width / columns, box.height / rows};
  return ay_rect_inset(cell, 0.3 * layout->em);
}

static AyRect body_bounds(const AyRopeLayout *layout, AyRopeBody body) {
  const double width = layout->picker.width / AY_BODY_OTHER;
  return (AyRect){layout->picker.x + body * width, layout->picker.y, width, layout->picker.height};
}

static void draw_guess(const AyFrame *frame, const AyRopeLayout *layout, int index) {
  const AyRopeThing thing = ay_rope_guess_thing(index);
  const AyRect card = guess_bounds(layout, index);
  const double em = MAX(frame->min_text, MIN(layout->em, card.height / 6.5));
  g_autofree char *size = ay_length_format(ay_rope_things[thing].height, 3);
  ay_path_rounded(frame->cr, card, 0.7 * em);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_LINE), 1);
  AyRect rest = ay_rect_inset(card, 0.35 * em);
  ay_label(frame, ay_rect_cut(&rest, AY_EDGE_BOTTOM, 1.2 * em), size,
           (AyLabelStyle){.size = 0.85 * em, .role = AY_ROLE_MUTED});
  ay_label(frame, ay_rect_cut(&rest, AY_EDGE_BOTTOM, 1.3 * em), _(ay_rope_things[thing].name),
           (AyLabelStyle){.size = em, .bold = TRUE});
  ay_rect_cut(&rest, AY_EDGE_BOTTOM, 0.2 * em);
  ay_rope_gradient_rect(frame, rest, 0.45 * em, ay_material(frame, 0xb5dcfa), ay_material(frame, 0xeef8ff));
  ay_rope_draw_emblem(frame, thing, ay_rect_inset(rest, 0.3 * em));
}

static AyRopeGlobe picker_globe(const AyRopeLayout *layout, AyRopeBody body) {
  const AyRect box = body_bounds(layout, body);
  return ay_rope_globe(ay_rect_centre(box), box.height * ay_mix(0.2, 0.38, body / (double)AY_BODY_SUN));
}

static void draw_picker(const AyFrame *frame, gconstpointer bounds) {
  const AyRopeLayout layout = {.picker = *(const AyRect *)bounds};
  for (AyRopeBody body = 0; body < AY_BODY_OTHER; body++) {
    const AyRopeGlobe globe = picker_globe(&layout, body);
    ay_rope_draw_globe(frame, &globe, body);
  }
}

/* All that stays while the rope moves, behind it. */
static void draw_backdrop(const AyFrame *frame, gconstpointer value) {
  const AyRopeBackdrop *backdrop = value;
  const AyRopeLayout layout = ay_rope_still_layout(&backdrop->still);
  ay_rope_draw_backdrop(frame, backdrop);
  if (layout.picker.width > 0 && layout.state->body != AY_BODY_OTHER) {
    const AyRopeGlobe chosen = picker_globe(&layout, layout.state->body);
    ay_path_circle(frame->cr, chosen.centre, chosen.radius + 0.09 * layout.picker.height);
    ay_stroke(frame->cr, ay_rope_sky_text(frame, 0, TRUE).colour, 0.04 * layout.picker.height);
  }
  if (layout.has_card)
    ay_draw_card(frame, layout.card_bounds);
  for (int i = layout.first_guess; i < layout.first_guess + layout.guess_count; i++)
    draw_guess(frame, &layout, i);
  if (layout.revealed) {
    const AyRopeLens lens = ay_rope_lens(&layout);
    ay_rope_draw_lens_back(frame, &layout, &lens);
  }
}

typedef struct {
  AyRopeStill still;
  AyRopeGlobe globe;
} Body;

static void draw_body(const AyFrame *frame, gconstpointer value) {
  const Body *body = value;
  const AyRopeLayout layout = ay_rope_still_layout(&body->still);
  ay_rope_draw_body(frame, &layout, &(AyRopeOrbit){.globe = body->globe});
}

static void draw_caption(const AyFrame *frame, const AyRopeLayout *layout, AyRect box, const char *first,
                         const char *second) {
  ay_label(frame, ay_rect_cut(&box, AY_EDGE_TOP, 0.55 * box.height), first,
           ay_rope_sky_text(frame, layout->em, TRUE));
  ay_label(frame, box, second, ay_rope_sky_text(frame, 0.8 * layout->em, FALSE));
}

static void draw_body_caption(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit) {
  const AyRopeState *state = layout->state;
  g_autofree char *radius = ay_length_format(state->radius, 5);
  g_autofree char *extra = ay_length_format(state->extra, 4);
  g_autofree char *first =
      state->corners ? g_strdup_printf(_("%s from centre to side"), radius)
      : state->body == AY_BODY_OTHER
          ? g_strdup_printf(_("Radius %s"), radius)
          /* Translators: a body and its size, such as "Earth, radius 6,371 km". */
          : g_strdup_printf(_("%s, radius %s"), _(ay_rope_bodies[state->body].label), radius);
  g_autofree char *second = state->extra <= 0 ? g_strdup(_("A tight rope"))
                                              : g_strdup_printf(layout->revealed && !orbit->to_scale
                                                                    ? _("%s more rope; gap not to scale")
                                                                    : _("%s more rope"),
                                                                extra);
  draw_caption(frame, layout, layout->orbit_caption, first, second);
}

static const char *judge_guess(const AyRopeLayout *layout) {
  const AyRopeThing guess = layout->state->guess, best = ay_rope_best_guess(layout->state->height);
  if (guess == AY_THING_NONE || layout->rise < 1)
    return NULL;
  return guess == best  ? _("Well guessed!")
         : guess < best ? _("Higher than you guessed!")
                        : _("Lower than you guessed!");
}

/* A ring on the rope, and two lines that widen from it to the magnifier. */
static void draw_beam(const AyFrame *frame, const AyRopeOrbit *orbit, const AyRopeLens *lens) {
  const double small = 1.5 * orbit->cord, large = 1.07 * lens->radius,
               distance = ay_point_distance(orbit->spot, lens->centre);
  const AyColour colour = ay_rope_sky_text(frame, 0, TRUE).colour;
  ay_path_circle(frame->cr, orbit->spot, small);
  ay_stroke(frame->cr, colour, 0.14 * orbit->cord);
  /* Above the magnifier, the lines would cross the caption. */
  if (distance <= large + small || lens->centre.x - large < orbit->globe.centre.x)
    return;
  const double towards = atan2(lens->centre.y - orbit->spot.y, lens->centre.x - orbit->spot.x),
               spread = acos((small - large) / distance);
  for (int side = -1; side <= 1; side += 2)
    ay_path_line(frame->cr, ay_point_polar(orbit->spot, small, towards + side * spread),
                 ay_point_polar(lens->centre, large, towards + side * spread));
  ay_stroke(frame->cr, ay_colour_alpha(colour, 0.35), 0.09 * orbit->cord);
}

static void draw_focus(const AyFrame *frame, const char *id, AyRect box, double em) {
  if (!is_lit(frame, id))
    return;
  ay_path_rounded(frame->cr, box, 0.7 * em);
  ay_stroke(frame->cr, ay_material(frame, 0xffc83d), 0.2 * em);
}

static AyPoint lens_grip(const AyRopeLens *lens) {
  return (AyPoint){lens->top.x, lens->top.y - 0.035 * lens->radius};
}

static void draw_ropes(const AyFrame *frame) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  const AyRopeOrbit orbit = ay_rope_orbit(&layout);
  const AyRopeLens lens = ay_rope_lens(&layout);
  const double side = 2.04 * orbit.globe.radius + 2;
  if (layout.revealed)
    ay_rope_draw_lens(frame, &layout, &lens);
  if (orbit.shrunk)
    ay_rope_draw_glow(frame, &layout, &orbit);
  ay_rope_draw_far_side(frame, &layout, &orbit);
  const Body body = {ay_rope_still(&layout), orbit.globe};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), ay_rect_around(orbit.globe.centre, side, side), draw_body, body);
  ay_rope_draw_ring(frame, &layout, &orbit);
  draw_body_caption(frame, &layout, &orbit);
  if (!layout.revealed)
    return;
  const char *judgement = judge_guess(&layout);
  draw_beam(frame, &orbit, &lens);
  draw_caption(frame, &layout, layout.lens_caption,
               judgement              ? judgement
               : layout.state->pulled ? _("Under the peak")
                                      : _("Under the rope"),
               _("True scale"));
}

static void draw(const AyFrame *frame) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  const AyRopeOrbit orbit = ay_rope_orbit(&layout);
  const AyRopeBackdrop backdrop = ay_rope_backdrop(&layout);
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_backdrop, backdrop);
  if (layout.picker.width > 0)
    AY_DRAW_LAYER_OF(ay_frame_bare(frame), layout.picker, draw_picker, layout.picker);
  ay_coarsen_while_moving(frame);
  draw_ropes(frame);
  if (layout.has_card)
    ay_rope_draw_plot(frame, &layout);
  for (int i = layout.first_guess; i < layout.first_guess + layout.guess_count; i++)
    draw_focus(frame, ay_rope_guess_id(i), guess_bounds(&layout, i), layout.em);
  for (AyRopeBody body = 0; body < AY_BODY_OTHER && layout.picker.width > 0; body++)
    draw_focus(frame, ay_rope_bodies[body].id, body_bounds(&layout, body), layout.em);
  if (layout.rise >= 1) {
    const AyRopeLens lens = ay_rope_lens(&layout);
    ay_draw_handle(frame, "rope", orbit.grip, 0.45 * layout.em);
    ay_draw_handle(frame, "magnified", lens_grip(&lens), 0.45 * layout.em);
  }
}

static void add_guesses(const AyFrame *frame, const AyRopeLayout *layout, AyTargets *targets) {
  for (int i = layout->first_guess; i < layout->first_guess + layout->guess_count; i++) {
    const AyRopeThingInfo *thing = &ay_rope_things[ay_rope_guess_thing(i)];
    g_autofree char *height = ay_length_format(thing->height, 3);
    /* Translators: a thing and its height. */
    g_autofree char *name = g_strdup_printf(_("Guess: %s, %s"), _(thing->name), height);
    g_autofree char *set = g_strdup_printf("%s=%s", layout->state->guess_key, ay_rope_guess_id(i));
    ay_targets_add(
        targets,
        &(AyTarget){
            ay_rope_guess_id(i), name, AY_TARGET_BUTTON, ay_shape_rect(guess_bounds(layout, i)),
            frame->asking
                ? (AyAction){.message = _("Answer the question first, with its buttons or its field.")}
                : (AyAction){.set = set}});
  }
}

static void add_command(AyTargets *targets, const char *id, const char *name, const char *set) {
  ay_targets_add_command(targets, id, name, (AyAction){.set = set});
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  const AyRopeState *state = layout.state;
  g_autofree char *toggle = g_strdup_printf("%s=%s", state->guess_key, state->asking ? "skip" : "none");
  if (!layout.revealed) {
    add_guesses(frame, &layout, targets);
    if (!frame->asking)
      add_command(targets, "reveal", _("Lift It Without a Guess"), toggle);
    return;
  }
  for (AyRopeBody body = 0; body < AY_BODY_OTHER && layout.picker.width > 0; body++) {
    const AyChoice *choice = &ay_rope_bodies[body];
    g_autofree char *set = ay_rope_set(state, "radius", choice->id);
    /* Translators: %s is a body, such as the Moon. */
    g_autofree char *name =
        body == state->body ? g_strdup_printf(_("%s, chosen"), _(choice->label)) : g_strdup(_(choice->label));
    ay_targets_add(
        targets,
        &(AyTarget){
            choice->id, name, AY_TARGET_BUTTON, ay_shape_rect(body_bounds(&layout, body)), {.set = set}});
  }
  const AyRopeLens lens = ay_rope_lens(&layout);
  g_autofree char *extra = ay_length_format(state->extra, 4);
  g_autofree char *whole = g_strdup_printf(_("The rope, %s longer"), extra);
  g_autofree char *close = g_strdup_printf(_("The rope in the magnifier, %s longer"), extra);
  g_autofree char *less = ay_rope_set_extra(state, state->extra / 2);
  g_autofree char *more = ay_rope_set_extra(state, MAX(2 * state->extra, AY_ROPE_LEAST_EXTRA));
  ay_targets_add(targets, &(AyTarget){"rope", whole, AY_TARGET_HANDLE,
                                      ay_shape_circle(ay_rope_orbit(&layout).grip, AY_FINGER / 2)});
  ay_targets_add(targets,
                 &(AyTarget){"magnified", close, AY_TARGET_HANDLE,
                             ay_shape_circle(lens_grip(&lens), MAX(AY_FINGER / 2, 0.2 * lens.radius))});
  add_command(targets, "less", _("Less Rope"), less);
  add_command(targets, "more", _("More Rope"), more);
  if (!(frame->show & AY_SHOW_SOLVED))
    add_command(targets, "again", _("Guess Again"), toggle);
}

/* In the magnifier the rope follows the pointer. Round the body, it runs through powers of ten. */
static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  const AyRopeState *state = layout.state;
  double extra = 0;
  if (g_str_equal(id, "magnified")) {
    const double height = MAX(0, state->height + (from.y - frame->pointer.y) / ay_rope_lens(&layout).scale);
    extra = state->pulled ? ay_rope_extra_for_peak(state->radius, height) : AY_TURN * height;
  } else {
    const AyPoint centre = ay_rope_orbit(&layout).globe.centre;
    const double outwards = ay_point_distance(frame->pointer, centre) - ay_point_distance(from, centre);
    extra = MAX(state->extra, AY_ROPE_LEAST_EXTRA) *
            pow(10, outwards / (DRAG_PER_DECADE * layout.orbit.width / 2));
  }
  g_autofree char *set = ay_rope_set_extra(state, extra);
  ay_action_set(action, (AyAction){.set = set});
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyRopeState *state = frame->position->state;
  g_autofree char *set = ay_rope_set_extra(state, ay_rope_nudged_extra(state, dx - dy));
  ay_action_set(action, (AyAction){.set = set});
}

static char *prompt(const AyFrame *frame) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  if (!layout.revealed && layout.guess_count == 0)
    return g_strdup(_("The rope is lifted once you have answered."));
  if (!layout.revealed)
    return g_strdup(_("Guess first: what is the tallest thing that will fit under the rope?"));
  return g_strdup(_("Try another body, or drag the rope. What changes the height?"));
}

static double story_seconds(const AyFrame *frame) {
  return ay_rope_layout(frame).revealed ? RISE_SECONDS : 0;
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const AyRopeLayout layout = ay_rope_layout(frame);
  ay_targets_add_part(parts, "body", ay_rect_fit(layout.orbit, 1));
  ay_targets_add_part(parts, "side", layout.revealed ? ay_rect_fit(layout.side, 1) : layout.side);
  ay_targets_add_part(parts, "card", layout.card_bounds);
}

const AyScene ay_rope_explore_scene = {.draw = draw,
                                       .parts = list_parts,
                                       .targets = targets,
                                       .prompt = prompt,
                                       .drag = drag,
                                       .nudge = nudge,
                                       .story_seconds = story_seconds};
