/* Every recipe side by side. While answers are hidden, only the chosen one shows its echo. */
#include "draw/badge.h"
#include "draw/layer.h"
#include "puzzles/diffuser/scene/fan.h"
#include "puzzles/diffuser/scene/section.h"

#define CARD_ASPECT 1.15

enum {
  CARDS = AY_RECIPE_CUSTOM + 1
};

static const char *const reasons[CARDS] = {
    [AY_RECIPE_QUADRATIC] = N_("Equal lobes at the design frequency."),
    [AY_RECIPE_PRIMITIVE] = N_("Powers weaken the echo straight back."),
    [AY_RECIPE_GOLDEN] = N_("Equal strides act like a tilted mirror."),
    [AY_RECIPE_RANDOM] = N_("Luck favours some lobes and starves others."),
    [AY_RECIPE_FLAT] = N_("All the echoes leave in step."),
    [AY_RECIPE_CUSTOM] = N_("One tone is easier to suit than a whole band."),
};

static AyRect card_of(const AyFrame *frame, AyRecipe recipe) {
  return ay_diffuser_cell(ay_diffuser_stage(frame), CARDS, recipe, CARD_ASPECT, 0.5 * ay_frame_em(frame));
}

static gboolean is_empty(const AyFrame *frame, AyRecipe recipe) {
  return recipe == AY_RECIPE_CUSTOM && ay_diffuser_of(frame)->panel.recipe != AY_RECIPE_CUSTOM;
}

static gboolean is_revealed(const AyFrame *frame, AyRecipe recipe) {
  return frame->show & AY_SHOW_ANSWERS || recipe == ay_diffuser_of(frame)->panel.recipe;
}

static AyPanel panel_of(const AyFrame *frame, AyRecipe recipe) {
  const AyPanel *own = &ay_diffuser_of(frame)->panel;
  return recipe == own->recipe ? *own : ay_panel_with_recipe(own, recipe);
}

static void draw_scores(const AyFrame *frame, AyRect line, const AyPanel *panel) {
  const double score = ay_panel_diffusion(panel, ay_diffuser_of(frame)->hz);
  const AyLabelStyle style = {
      .size = 1.2 * ay_frame_em(frame), .role = AY_ROLE_FIRST, .bold = TRUE, .optional = TRUE};
  g_autofree char *text = ay_diffuser_format_score(score);
  /* Translators: a panel's mean diffusion over its design band; keep it short. */
  g_autofree char *band = g_strdup_printf(_("whole band: %.3f"), ay_panel_band_diffusion(panel));
  const AyLabelStyle minor = {.size = ay_diffuser_small(frame), .role = AY_ROLE_MUTED, .align = AY_ALIGN_END};
  const double width = ay_label_measure(frame, 0, band, minor).width;
  AyLabelStyle major = style;
  if (frame->show & AY_SHOW_ANSWERS && ay_panel_has_band(panel) && width + 3.2 * style.size < line.width) {
    ay_label(frame, ay_rect_cut(&line, AY_EDGE_RIGHT, width), band, minor);
    major.align = AY_ALIGN_START;
  }
  ay_label(frame, line, text, major);
}

static gboolean is_best(const AyFrame *frame, AyRecipe recipe) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  const AyPanel panel = panel_of(frame, recipe),
                best = panel_of(frame, ay_panel_best_recipe(&self->panel, self->hz));
  return ay_panel_diffusion(&panel, self->hz) >
         fmax(ay_panel_diffusion(&best, self->hz), ay_panel_diffusion(&self->panel, self->hz)) - 1e-9;
}

static const char *name_within(const AyFrame *frame, AyRecipe recipe, double width) {
  const AyLabelStyle least = {.size = 0.8 * ay_frame_em(frame), .bold = TRUE};
  return ay_label_measure(frame, 0, ay_recipe_name(recipe), least).width + ay_frame_em(frame) < width
             ? ay_recipe_name(recipe)
             : ay_recipe_short_name(recipe);
}

static void draw_invitation(const AyFrame *frame, AyRect card) {
  const double em = ay_frame_em(frame);
  ay_path_rounded(frame->cr, card, 0.7 * em);
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1.2, 0.3 * em, 0.4 * em);
  ay_label(frame, ay_rect_inset(card, 0.1 * card.width), _("Can you do better? Dig your own wells."),
           (AyLabelStyle){.role = AY_ROLE_HINT, .bold = TRUE, .wrap = TRUE, .optional = TRUE});
}

static void draw_card(const AyFrame *frame, AyRecipe recipe) {
  const double em = ay_frame_em(frame), small = ay_diffuser_small(frame);
  const AyRect card = card_of(frame, recipe);
  const AyPanel panel = panel_of(frame, recipe);
  AyRect inner = ay_rect_inset(card, 0.5 * em);
  ay_draw_card(frame, card);
  if (recipe == ay_diffuser_of(frame)->panel.recipe) {
    ay_path_rounded(frame->cr, card, 0.7 * em);
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), MAX(2.5, em / 7));
  }
  if (frame->show & AY_SHOW_WHY) {
    const AyLabelStyle style = {.size = small, .role = AY_ROLE_WHY, .wrap = TRUE, .optional = TRUE};
    ay_label(frame, ay_rect_cut(&inner, AY_EDGE_BOTTOM, (inner.width > 23 * small ? 1.4 : 2.6) * small),
             _(reasons[recipe]), style);
  }
  const AyRect scores = ay_rect_cut(&inner, AY_EDGE_BOTTOM, 1.5 * em);
  const AyEchoLayout layout = ay_echo_layout_new(frame, &panel, inner, 0.32, FALSE);
  ay_echo_layout_draw_title(frame, &layout, name_within(frame, recipe, card.width));
  ay_fan_draw_plain_ground(frame, layout.centre, layout.radius);
  if (is_revealed(frame, recipe)) {
    AyFan fan;
    ay_fan_init(&fan, layout.centre, layout.radius, &panel, ay_diffuser_of(frame)->hz);
    ay_fan_draw_plot(frame, &fan);
    draw_scores(frame, scores, &panel);
  } else {
    ay_label(
        frame,
        ay_rect_around(ay_fan_point(layout.centre, layout.radius / 2, 0), layout.radius, 0.8 * layout.radius),
        "?",
        (AyLabelStyle){.size = 0.5 * layout.radius, .role = AY_ROLE_MUTED, .bold = TRUE, .optional = TRUE});
  }
  ay_section_draw(frame, &layout.section, &panel);
  if (frame->show & AY_SHOW_ANSWERS && is_best(frame, recipe))
    ay_draw_badge_dot(frame, (AyPoint){card.x + card.width - 1.2 * em, layout.title.y + 2.4 * em}, 1.3 * em,
                      &(AyMoveValue){.value = {AY_RESULT_WIN}});
}

static void draw_cards(const AyFrame *frame) {
  for (int recipe = 0; recipe < CARDS; recipe++) {
    if (is_empty(frame, recipe))
      draw_invitation(frame, card_of(frame, recipe));
    else
      draw_card(frame, recipe);
  }
  ay_diffuser_draw_model_note(frame, ay_diffuser_passed_limit(frame));
}

static void draw(const AyFrame *frame) {
  ay_draw_layer(ay_frame_settled(frame), frame->area, draw_cards);
  for (int recipe = 0; recipe < CARDS; recipe++) {
    if (g_strcmp0(frame->hover, ay_recipe_id(recipe)) != 0)
      continue;
    ay_path_rounded(frame->cr, card_of(frame, recipe), 0.7 * ay_frame_em(frame));
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), 1.5);
  }
}

static char *name_card(const AyFrame *frame, AyRecipe recipe) {
  if (is_empty(frame, recipe) || !is_revealed(frame, recipe))
    return g_strdup(ay_recipe_name(recipe));
  const AyPanel panel = panel_of(frame, recipe);
  /* Translators: a recipe for the depths, such as "Golden ratio", and its score. */
  return g_strdup_printf(_("%s, diffusion %.3f"), ay_recipe_name(recipe),
                         ay_panel_diffusion(&panel, ay_diffuser_of(frame)->hz));
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyPanel *own = &ay_diffuser_of(frame)->panel;
  g_autofree char *wells = ay_panel_wells_text(own);
  for (int recipe = 0; recipe < CARDS; recipe++) {
    g_autofree char *name = name_card(frame, recipe);
    g_autofree char *set = recipe == AY_RECIPE_CUSTOM
                               ? g_strconcat("sequence=custom&view=echo&wells=", wells, NULL)
                               : g_strconcat("sequence=", ay_recipe_id(recipe), NULL);
    ay_targets_add(targets, &(AyTarget){ay_recipe_id(recipe),
                                        name,
                                        AY_TARGET_BUTTON,
                                        ay_shape_rect(card_of(frame, recipe)),
                                        {.set = set}});
  }
  g_autofree char *again = g_strdup_printf("sequence=random&seed=%u", own->seed % AY_DIFFUSER_MAX_SEED + 1);
  ay_targets_add_command(targets, "reroll", _("Another Random Panel"), (AyAction){.set = again});
}

const AyDiffuserView ay_diffuser_compare_view = {
    draw, list_targets,
    .prompt = N_("Is it the number theory, or will any bumps do? Pick a panel to try it.")};
