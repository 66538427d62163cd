/* What every scene must do, on the positions under [draw] in tests/data/positions: its text neither
 * overlaps nor clips, its targets work, and its vector pictures hold no bitmap. */
#include "draw/badge.h"
#include "draw/label.h"
#include "draw/picture.h"
#include "puzzles/registry.h"
#include "support/support.h"

#define SKIPPED 77
#define LARGE_TEXT_SCREENS 2
#define SLACK 1.0 /* pixels by which labels may touch */

typedef struct {
  double width, height, min_text;
} Screen;

/* A phone, a small laptop, a large window, presenting at 1024×768 and at 1080p, and a laptop with text of 1.5
 * and of 2 times the size. */
static const Screen screens[] = {{360, 380, 9},   {540, 380, 9},    {1380, 820, 9}, {1024, 500, 17},
                                 {1920, 760, 24}, {890, 450, 13.5}, {1350, 420, 18}};
static const AyShow shows[] = {AY_SHOW_NOTHING, AY_SHOW_ANSWERS, AY_SHOW_SOLVED, AY_SHOW_EDIT};

static void report(const AyFrame *frame, const char *fault, const char *one, const char *other) {
  g_autofree char *link = ay_link_format(frame->position);
  g_autofree char *text =
      g_strdup_printf("%s at %.0fx%.0f, switches %d: %s: “%s” “%s”", link, frame->area.width,
                      frame->area.height, frame->show, fault, one, other);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_test_message("%s", valid);
  g_test_fail();
}

static void check_labels(const AyFrame *frame) {
  for (guint i = 0; i < frame->labels->len; i++) {
    const AyDrawnLabel *label = &g_array_index(frame->labels, AyDrawnLabel, i);
    const AyRect ink = ay_rect_inset(label->ink, SLACK);
    if (label->cut)
      report(frame, "cut short", label->text, "");
    if (!ay_rect_contains(frame->area, (AyPoint){ink.x, ink.y}) ||
        !ay_rect_contains(frame->area, (AyPoint){ink.x + ink.width, ink.y + ink.height}))
      report(frame, "outside", label->text, "");
    for (guint j = 0; j < i; j++) {
      const AyDrawnLabel *other = &g_array_index(frame->labels, AyDrawnLabel, j);
      if (ay_rect_overlaps(ink, ay_rect_inset(other->ink, SLACK)))
        report(frame, "overlap", label->text, other->text);
    }
  }
}

static void check_action(const AyFrame *frame, const AyTarget *target, const AyAction *action) {
  g_autoptr(GError) error = NULL;
  if (action->move) {
    ay_position_unref(ay_position_play(frame->position, action->move, &error));
  } else if (action->open) {
    ay_position_unref(ay_link_parse(action->open, ay_registry_find, &error));
  } else if (action->set) {
    g_auto(GStrv) settings = ay_query_split(action->set, &error);
    if (settings)
      ay_position_unref(ay_position_from_settings(frame->position->puzzle, frame->position->params,
                                                  (const char *const *)settings, &error));
  }
  if (error)
    report(frame, "refused", target->id, error->message);
}

static gboolean do_the_same(gconstpointer a, gconstpointer b) {
  const AyTarget *one = a, *other = b;
  return one == other || (one->action.move && g_strcmp0(one->action.move, other->action.move) == 0);
}

/* Tab stops once for all the buttons, so arrow keys must lead from the first to all that they can do. */
static void check_arrow_keys(const AyFrame *frame, const AyTargets *all) {
  static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  g_autoptr(AyTargets) buttons = ay_targets_new();
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  for (guint i = 0; i < all->len; i++)
    if (ay_targets_get(all, i)->kind == AY_TARGET_BUTTON)
      ay_targets_add(buttons, ay_targets_get(all, i));
  if (buttons->len)
    g_ptr_array_add(reached, (gpointer)ay_targets_get(buttons, 0));
  for (guint i = 0; i < reached->len; i++) {
    for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
      const AyTarget *next = ay_targets_step(buttons, reached->pdata[i], ways[way][0], ways[way][1]);
      if (next && !g_ptr_array_find(reached, next, NULL))
        g_ptr_array_add(reached, (gpointer)next);
    }
  }
  for (guint i = 0; i < buttons->len; i++)
    if (!ay_targets_get(buttons, i)->action.message &&
        !g_ptr_array_find_with_equal_func(reached, ay_targets_get(buttons, i), do_the_same, NULL))
      report(frame, "beyond the arrow keys", ay_targets_get(buttons, i)->id, "");
}

static void check_targets(const AyFrame *frame, const AyScene *scene) {
  g_autoptr(AyTargets) targets = ay_targets_new();
  scene->targets(frame, targets);
  check_arrow_keys(frame, targets);
  for (guint i = 0; i < targets->len; i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    const AyPoint centre = ay_rect_centre(ay_shape_bounds(&target->shape));
    g_assert_true(ay_targets_find(targets, target->id) == target);
    g_assert_cmpuint(strlen(target->name), >, 0);
    g_assert_true(ay_rect_contains(frame->area, centre));
    check_action(frame, target, &target->action);
    for (int way = -1; target->kind == AY_TARGET_HANDLE && way <= 1; way += 2) {
      g_auto(AyAction) dragged = {0};
      g_auto(AyAction) nudged = {0};
      AyFrame far = *frame;
      far.has_pointer = TRUE;
      far.pointer = (AyPoint){centre.x + way * frame->area.width, centre.y - way * frame->area.height};
      scene->drag(&far, target->id, centre, &dragged);
      scene->nudge(frame, target->id, way, 0, &nudged);
      check_action(frame, target, &dragged);
      check_action(frame, target, &nudged);
    }
  }
}

static void check_screen(const AyPicture *picture, Screen screen) {
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
  AyFrame frame = ay_picture_frame(picture, NULL, (AyRect){0, 0, screen.width, screen.height});
  frame.min_text = screen.min_text;
  frame.interactive = TRUE;
  check_targets(&frame, picture->scene);

  frame.cr = cairo_create(surface);
  frame.labels = g_array_new(FALSE, FALSE, sizeof(AyDrawnLabel));
  picture->scene->draw(&frame);
  check_labels(&frame);
  g_clear_pointer(&frame.labels, g_array_unref);

  frame.previous = frame.position->parent ? frame.position->parent : frame.position;
  frame.t = frame.story = 0;
  picture->scene->draw(&frame);
  g_assert_cmpint(cairo_status(frame.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
}

static void check_vectors(const AyPicture *picture) {
  g_autoptr(GBytes) bytes = ay_picture_export(picture, AY_PICTURE_SVG, 800, 600);
  g_assert_nonnull(g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), "<path"));
  g_assert_null(g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), "<image"));
}

static void test_scene(gconstpointer data) {
  const AyEntry *entry = data;
  g_auto(GStrv) queries = ay_test_queries(entry->puzzle, "[draw]");
  g_assert_nonnull(queries[0]);
  for (gsize i = 0; queries[i]; i++) {
    g_autoptr(AyPosition) position = ay_test_position(entry->puzzle, queries[i]);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_SOLVED);
    for (gsize j = 0; j < G_N_ELEMENTS(shows); j++) {
      const AyShow offered = entry->puzzle->switches | (entry->scene->edit_label ? AY_SHOW_EDIT : 0);
      const AyPicture picture = {entry->scene, position, analysis, shows[j] & offered};
      for (gsize k = 0; k < G_N_ELEMENTS(screens); k++)
        check_screen(&picture, screens[k]);
      if (shows[j] == AY_SHOW_SOLVED)
        check_vectors(&picture);
    }
    guint64 last_drawn = 0;
    for (guint j = 0; j < analysis->steps->len; j++) {
      const AyPicture picture = {entry->scene, position, analysis, AY_SHOW_WHY,
                                 .step = ay_analysis_step(analysis, j)};
      const guint64 kind = picture.step->picture + (picture.step->is_aside ? 0 : 64 * picture.step->subject);
      for (gsize k = 0; kind != last_drawn && k < G_N_ELEMENTS(screens); k += 2)
        check_screen(&picture, screens[k]);
      last_drawn = kind;
    }
  }
}

static int count_labels(const char *link, AyShow show, Screen screen, const char *part) {
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, show);
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(AyDrawnLabel));
  const AyPicture picture = {ay_registry_get(ay_registry_index(position->puzzle))->scene, position, analysis,
                             show};
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
  AyFrame frame =
      ay_picture_frame(&picture, cairo_create(surface), (AyRect){0, 0, screen.width, screen.height});
  frame.min_text = screen.min_text;
  frame.interactive = TRUE;
  frame.labels = labels;
  picture.scene->draw(&frame);
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
  int count = 0;
  for (guint i = 0; i < labels->len; i++)
    count += strstr(g_array_index(labels, AyDrawnLabel, i).text, part) != NULL;
  return count;
}

/* Optional labels are left out where they do not fit, which is no fault to check_labels(). */
static void test_large_text_keeps_figures(void) {
  static const char *const laws[] = {"pythagoras", "triple-quad", "spread", "cross", "triple-spread"};
  for (gsize i = G_N_ELEMENTS(screens) - LARGE_TEXT_SCREENS; i < G_N_ELEMENTS(screens); i++) {
    /* The ten moves from 99 end the game in 37 to 39 turns. */
    int badges = 0;
    for (int plies = 37; plies <= 39; plies++) {
      g_autofree char *figure =
          ay_badge_figure(&(AyFrame){0}, (AyValue){.kind = AY_VALUE_DISTANCE, .plies = plies});
      badges += count_labels("after-you:nim", AY_SHOW_ANSWERS, screens[i], figure);
    }
    g_assert_cmpint(badges, ==, 10);
    for (gsize law = 0; law < G_N_ELEMENTS(laws); law++) {
      g_autofree char *link = g_strconcat("after-you:angles?law=", laws[law], NULL);
      g_assert_cmpint(count_labels(link, AY_SHOW_NOTHING, screens[i], "₁ + ") +
                          count_labels(link, AY_SHOW_NOTHING, screens[i], "₂ + ") +
                          count_labels(link, AY_SHOW_NOTHING, screens[i], "₁ / "),
                      >, 0);
    }
  }
}

static double linear(double channel) {
  return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double luminance(AyColour colour) {
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

/* The contrast ratio of WCAG 2, from 1 to 21. */
static double contrast(AyColour a, AyColour b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return MAX(ratio, 1 / ratio);
}

static void test_contrast(void) {
  static const AyRole tinted[][2] = {{AY_ROLE_FIRST, AY_ROLE_FIRST_TINT},
                                     {AY_ROLE_SECOND, AY_ROLE_SECOND_TINT},
                                     {AY_ROLE_WIN, AY_ROLE_WIN_TINT},
                                     {AY_ROLE_WHY, AY_ROLE_WHY_TINT},
                                     {AY_ROLE_HINT, AY_ROLE_HINT_TINT}};
  static const AyRole grounds[] = {AY_ROLE_BACKGROUND, AY_ROLE_SURFACE, AY_ROLE_TILE, AY_ROLE_ON_STRONG};
  for (AyPalette palette = 0; palette < AY_PALETTE_COUNT; palette++) {
    const double least = palette == AY_PALETTE_LIGHT || palette == AY_PALETTE_DARK ? 4.5 : 6.5;
    for (AyRole role = AY_ROLE_INK; role <= AY_ROLE_HINT; role++)
      for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
        g_assert_cmpfloat(contrast(ay_palette_colour(palette, role), ay_palette_colour(palette, grounds[i])),
                          >=, least);
    for (gsize i = 0; i < G_N_ELEMENTS(tinted); i++) {
      g_assert_cmpfloat(
          contrast(ay_palette_colour(palette, tinted[i][0]), ay_palette_colour(palette, tinted[i][1])), >=,
          least);
      g_assert_cmpfloat(
          contrast(ay_palette_colour(palette, AY_ROLE_INK), ay_palette_colour(palette, tinted[i][1])), >=,
          least);
    }
  }
}

int main(int argc, char **argv) {
  /* The full run checks the other languages too. */
  if (argc > 1 && argv[1][0] != '-') {
    if (!ay_test_full())
      return SKIPPED;
    g_setenv("LANGUAGE", argv[1], TRUE);
  }
  ay_test_init(&argc, &argv);
  g_test_add_func("/large-text/keeps-figures", test_large_text_keeps_figures);
  g_test_add_func("/palettes/contrast", test_contrast);
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_autofree char *path = g_strdup_printf("/%s/scene", ay_registry_get(i)->puzzle->id);
    g_test_add_data_func(path, ay_registry_get(i), test_scene);
  }
  return g_test_run();
}
