/* A wave arrives, runs down the wells and scatters, beside the same wave on a flat panel. */
#include "draw/layer.h"
#include "puzzles/diffuser/scene/chain.h"
#include "puzzles/diffuser/scene/editor.h"
#include "puzzles/diffuser/scene/fan.h"

#define PANEL_THICKNESS 0.5 /* in radii, as are the next three */
#define PLANK_THICKNESS 0.09
#define STORY_DISTANCE 3.0 /* that the wave travels in the whole story */
#define RIPPLE_DISTANCE 0.4
#define STORY_LINGERING 0.3 /* slows the wave while it is in the wells */
#define STORY_BRAKING 1.4   /* brings it gently to rest */
#define PLOT_APPEARS 0.75   /* in the story */

typedef struct {
  AyEchoLayout own, flat;
  AyRect card;
} Layout;

static Layout lay_out(const AyFrame *frame) {
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  AyRect rest = ay_diffuser_stage(frame);
  const gboolean wide = ay_diffuser_is_wide(rest);
  const AyRect own = ay_diffuser_split(frame, &rest, wide ? AY_EDGE_LEFT : AY_EDGE_TOP, wide ? 0.65 : 0.68);
  const AyRect flat = ay_diffuser_split(frame, &rest, wide ? AY_EDGE_TOP : AY_EDGE_LEFT, wide ? 0.48 : 0.42);
  if (!(frame->show & AY_SHOW_WHY))
    rest = ay_rect_around(ay_rect_centre(rest), rest.width, MIN(rest.height, 14 * ay_frame_em(frame)));
  return (Layout){ay_echo_layout_new(frame, panel, own, PANEL_THICKNESS, TRUE),
                  ay_echo_layout_new(frame, panel, flat, PLANK_THICKNESS, FALSE), rest};
}

/* Taking hold of a well ends the story. */
static gboolean is_telling(const AyFrame *frame) {
  return frame->story < 1 && !ay_wells_are_dragged(frame);
}

static double story_of(const AyFrame *frame) {
  return is_telling(frame) ? frame->story : 1;
}

/* How far the wave's front has gone since it met the panel's face; negative before that. */
static double past_face(const AyFrame *frame, const AyEchoLayout *layout) {
  const double eased = 1 - pow(1 - story_of(frame), STORY_BRAKING);
  return (STORY_DISTANCE * eased + STORY_LINGERING * sin(AY_TURN * eased) - 1) * layout->radius;
}

static void draw_waves(const AyFrame *frame, const AyEchoLayout *layout, const AyPanel *panel, double hz) {
  AyFan fan;
  double mean_depth = 0;
  for (int n = 0; n < panel->count; n++)
    mean_depth += panel->steps[n] * layout->section.step / panel->count;
  ay_fan_init(&fan, layout->centre, layout->radius, panel, hz);
  const double grown = ay_phase(story_of(frame), PLOT_APPEARS, 1);
  ay_fan_fill_plot(frame, &fan, grown);
  ay_fan_draw_crests(frame, &fan, past_face(frame, layout) - mean_depth);
  ay_fan_draw_arrival(frame, &fan, past_face(frame, layout) + layout->radius);
  ay_fan_stroke_plot(frame, &fan, grown);
}

/* The first crest runs down each well and back, and leaves its mouth as a ripple. */
static void draw_bounces(const AyFrame *frame, const AyEchoLayout *layout, const AyPanel *panel) {
  const AySection *section = &layout->section;
  const AyColour colour = ay_colour(frame, AY_ROLE_SECOND);
  const double gone = past_face(frame, layout), thickness = MAX(2, layout->radius / 45);
  for (int n = 0; n < panel->count && gone > 0; n++) {
    const AyPoint mouth = ay_section_point(section, n, 0);
    const double depth = panel->steps[n] * section->step, out = gone - 2 * depth;
    const double fading = 1 - out / (RIPPLE_DISTANCE * layout->radius);
    if (out < 0) {
      cairo_rectangle(frame->cr, mouth.x - 0.44 * section->pitch,
                      mouth.y + depth - fabs(gone - depth) - thickness, 0.88 * section->pitch, thickness);
      ay_fill(frame->cr, colour);
    } else if (fading > 0) {
      cairo_arc(frame->cr, mouth.x, mouth.y, out, G_PI, AY_TURN);
      ay_stroke(frame->cr, ay_colour_alpha(colour, fading), thickness * MIN(0.5, 4.0 / panel->count));
    }
  }
}

static void draw_meter(const AyFrame *frame, AyRect row, const AyPanel *panel, AyRole role) {
  const double em = ay_frame_em(frame), score = ay_panel_diffusion(panel, ay_diffuser_of(frame)->hz);
  const gboolean narrow = row.width < MAX(12 * em, 14 * frame->min_text);
  row = ay_rect_around(ay_rect_centre(row), row.width, MIN(0.9 * row.height, 2.2 * em));
  AyRect bar = ay_rect_cut(&row, AY_EDGE_BOTTOM, MIN(0.27 * row.height, 0.6 * em));
  g_autofree char *text = ay_diffuser_format_score(score);
  const AyLabelStyle figure = {.size = MIN((narrow ? 0.9 : 1.15) * em, row.height),
                               .role = role,
                               .align = AY_ALIGN_END,
                               .bold = TRUE,
                               .optional = TRUE};
  ay_label(frame, ay_rect_cut(&row, AY_EDGE_RIGHT, 3.1 * MAX(figure.size, frame->min_text)), text, figure);
  ay_label(
      frame, row, narrow ? ay_recipe_short_name(panel->recipe) : ay_recipe_name(panel->recipe),
      (AyLabelStyle){
          .size = MIN(0.9 * em, 0.9 * row.height), .align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE});
  ay_path_rounded(frame->cr, bar, bar.height);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_TILE));
  bar.width = MAX(bar.width * score, bar.height);
  ay_path_rounded(frame->cr, bar, bar.height);
  ay_fill(frame->cr, ay_colour(frame, role));
}

/* The panel's score, a flat one's, and the one to beat: the best recipe's once answers are shown. */
static void draw_scores(const AyFrame *frame, AyRect card, const AyPanel *panel) {
  const double em = ay_frame_em(frame), hz = ay_diffuser_of(frame)->hz, small = ay_diffuser_small(frame);
  const AyRecipe recipe =
      frame->show & AY_SHOW_ANSWERS ? ay_panel_best_recipe(panel, hz) : AY_RECIPE_QUADRATIC;
  const gboolean has_rival = (frame->show & AY_SHOW_ANSWERS || panel->recipe == AY_RECIPE_CUSTOM) &&
                             recipe != panel->recipe && recipe != AY_RECIPE_FLAT;
  const gboolean has_flat = panel->recipe != AY_RECIPE_FLAT;
  const AyPanel flat = ay_panel_flattened(panel), rival = ay_panel_with_recipe(panel, recipe);
  g_autofree char *tone = ay_diffuser_format_hz(hz);
  g_autofree char *title = g_strdup_printf(_("Diffusion at %s"), tone);
  AyRect inner = ay_rect_inset(card, MIN(0.9 * em, 0.06 * card.height));
  ay_label(frame, ay_rect_cut(&inner, AY_EDGE_TOP, 1.5 * em),
           inner.width > 10 * MAX(frame->min_text, 0.8 * em) ? title : _("Diffusion"),
           (AyLabelStyle){.align = AY_ALIGN_START, .bold = TRUE, .optional = TRUE});
  if (inner.height > 8 * em && inner.width > 12 * em)
    ay_label(
        frame, ay_rect_cut(&inner, AY_EDGE_BOTTOM, 2.6 * small),
        _("0 is a single beam; 1 is the same in every direction."),
        (AyLabelStyle){
            .size = small, .role = AY_ROLE_MUTED, .align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE});
  const double height = inner.height / (1 + has_rival + has_flat);
  draw_meter(frame, ay_rect_cut(&inner, AY_EDGE_TOP, height), panel, AY_ROLE_FIRST);
  if (has_rival)
    draw_meter(frame, ay_rect_cut(&inner, AY_EDGE_TOP, height), &rival, AY_ROLE_WHY);
  if (has_flat)
    draw_meter(frame, inner, &flat, AY_ROLE_MUTED);
}

/* All that depends on the depths, but for the wood and the waves. */
static void draw_figures(const AyFrame *frame, const Layout *layout, const AyPanel *shown) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  ay_echo_layout_draw_title(frame, &layout->own, ay_recipe_name(shown->recipe));
  ay_echo_layout_draw_measures(frame, &layout->own, &self->panel);
  if (frame->show & AY_SHOW_WHY) {
    AyEcho echo;
    ay_echo_init(&echo, shown, self->hz);
    ay_chain_draw_lobes(frame, layout->card, &echo);
  } else {
    draw_scores(frame, layout->card, shown);
  }
}

static void draw_ground(const AyFrame *frame, const Layout *layout, double passed_limit) {
  ay_fan_draw_ground(frame, layout->own.centre, layout->own.radius);
  ay_fan_draw_ground(frame, layout->flat.centre, layout->flat.radius);
  ay_echo_layout_draw_title(frame, &layout->flat, ay_recipe_name(AY_RECIPE_FLAT));
  ay_diffuser_draw_model_note(frame, passed_limit);
  ay_draw_card(frame, layout->card);
}

/* While the story runs, the panel stands still. */
static void draw_behind_story(const AyFrame *frame) {
  const Layout layout = lay_out(frame);
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  const AyPanel flat = ay_panel_flattened(panel);
  draw_ground(frame, &layout, ay_diffuser_passed_limit(frame));
  ay_section_draw(frame, &layout.own.section, panel);
  draw_figures(frame, &layout, panel);
  ay_section_draw(frame, &layout.flat.section, &flat);
}

/* Afterwards the flat panel's waves do, while the depths change. */
typedef struct {
  Layout layout;
  double hz, passed_limit;
  AyPanel flat;
  AyPanel undug; /* the wells that are not being dragged; it has none unless one is */
} Backdrop;

static void draw_backdrop(const AyFrame *frame, gconstpointer value) {
  const Backdrop *self = value;
  draw_ground(frame, &self->layout, self->passed_limit);
  draw_waves(frame, &self->layout.flat, &self->flat, self->hz);
  if (self->undug.count > 0)
    ay_section_draw(frame, &self->layout.own.section, &self->undug);
  ay_section_draw(frame, &self->layout.flat.section, &self->flat);
}

static void draw(const AyFrame *frame) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  const Layout layout = lay_out(frame);
  const gboolean telling = is_telling(frame), digging = ay_wells_are_dragged(frame);
  const AyPanel shown = telling ? self->panel : ay_diffuser_shown_panel(frame),
                flat = ay_panel_flattened(&shown);
  const Backdrop backdrop = {layout, self->hz, ay_diffuser_passed_limit(frame), flat,
                             digging ? ay_wells_undug(frame) : (AyPanel){0}};
  if (telling)
    ay_draw_layer(ay_frame_settled(frame), frame->area, draw_behind_story);
  else
    AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_backdrop, backdrop);
  draw_waves(frame, &layout.own, &shown, self->hz);
  if (telling) {
    draw_waves(frame, &layout.flat, &flat, self->hz);
    draw_bounces(frame, &layout.own, &shown);
  } else {
    if (digging)
      ay_wells_draw_dragged(frame, &layout.own.section);
    else
      ay_section_draw(frame, &layout.own.section, &shown);
    draw_figures(frame, &layout, &shown);
  }
  ay_wells_draw_handles(frame, &layout.own.section, &shown);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const Layout layout = lay_out(frame);
  ay_wells_add_targets(frame, &layout.own.section, targets);
  ay_wells_add_commands(frame, targets);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const Layout layout = lay_out(frame);
  ay_wells_drag(frame, &layout.own.section, id, from, action);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const Layout layout = lay_out(frame);
  ay_echo_layout_add_parts(&layout.own, parts);
  ay_targets_add_part(parts, "flat",
                      ay_rect_around(layout.flat.centre, 2 * layout.flat.radius, 2 * layout.flat.radius));
  ay_targets_add_part(parts, "card", layout.card);
}

const AyDiffuserView ay_diffuser_echo_view = {
    draw,
    list_targets,
    drag,
    ay_wells_nudge,
    N_("Drag a well. The outline shows the echo’s strength in each direction."),
    6,
    .parts = list_parts};
