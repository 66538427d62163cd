#include "teach/handout/native/web-view.h"

#include "draw/marks.h"

#include <cairo-svg.h>

/* So small a picture is laid out for a narrow window, and can be read on a phone. */
#define WIDTH 520.0
#define HEIGHT 480.0
#define LEAST_TEXT 13.0
#define OUTLINE_TOLERANCE 0.5

void ay_web_set_text(JsonObject *object, const char *name, const char *text) {
  if (text && *text)
    json_object_set_string_member(object, name, text);
}

static char *draw(const AyPicture *picture, AyFrame frame, AySvgStore *store) {
  g_autoptr(GByteArray) svg = g_byte_array_new();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(ay_picture_write_bytes, svg, WIDTH, HEIGHT);
  frame.cr = cairo_create(surface);
  cairo_save(frame.cr);
  picture->scene->draw(&frame);
  cairo_restore(frame.cr);
  ay_marks_draw(&frame, picture->scene, picture->marks);
  cairo_destroy(frame.cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return ay_svg_store_add(store, (const char *)g_byte_array_append(svg, (const guint8 *)"", 1)->data);
}

static void append_percent(GString *text, const char *before, double part, double whole) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(text, "%s%s%%", before,
                         g_ascii_formatd(digits, sizeof digits, "%.1f", 100 * part / whole));
}

/* The CSS that gives a button the target's place and outline. */
static char *style_of(const AyShape *shape) {
  const AyRect box = ay_shape_bounds(shape);
  GString *css = g_string_new(NULL);
  append_percent(css, "left:", box.x, WIDTH);
  append_percent(css, ";top:", box.y, HEIGHT);
  append_percent(css, ";width:", box.width, WIDTH);
  append_percent(css, ";height:", box.height, HEIGHT);
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create(surface);
  cairo_set_tolerance(cr, OUTLINE_TOLERANCE);
  ay_shape_path(cr, shape);
  cairo_path_t *path = cairo_copy_path_flat(cr);
  for (int i = 0; i < path->num_data && path->data[i].header.type != CAIRO_PATH_CLOSE_PATH;
       i += path->data[i].header.length) {
    append_percent(css, i ? "," : ";clip-path:polygon(", path->data[i + 1].point.x - box.x, box.width);
    append_percent(css, " ", path->data[i + 1].point.y - box.y, box.height);
  }
  cairo_path_destroy(path);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return g_string_free(g_string_append(css, ")"), FALSE);
}

static int find_move(const AyPlanView *view, const char *move) {
  g_autoptr(AyPosition) after = move ? ay_position_play(view->picture.position, move, NULL) : NULL;
  for (guint i = 0; after && i < view->moves->len; i++)
    if (g_str_equal(g_array_index(view->moves, AyPlanMove, i).move, after->move))
      return (int)i;
  return -1;
}

/* The targets that make a move in this frame. `reached` gets those moves. */
static JsonArray *list_buttons(const AyPlanView *view, const AyTargets *targets, gboolean *reached) {
  JsonArray *buttons = json_array_new();
  for (guint i = 0; i < targets->len; i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    const int move = target->kind == AY_TARGET_BUTTON ? find_move(view, target->action.move) : -1;
    if (move < 0)
      continue;
    g_autofree char *style = style_of(&target->shape);
    JsonObject *button = json_object_new();
    ay_web_set_text(button, "name", target->name);
    ay_web_set_text(button, "style", style);
    json_object_set_int_member(button, "move", move);
    json_array_add_object_element(buttons, button);
    reached[move] = TRUE;
  }
  return buttons;
}

static gboolean has_all(const gboolean *reached, guint count) {
  for (guint i = 0; i < count; i++)
    if (!reached[i])
      return FALSE;
  return TRUE;
}

/* Where some moves take two taps, as in chess, the first tap's button holds those of the second. */
static JsonArray *list_targets(const AyPlanView *view, AyFrame frame, gboolean *reached) {
  g_autoptr(AyTargets) targets = ay_targets_new();
  view->picture.scene->targets(&frame, targets);
  JsonArray *buttons = list_buttons(view, targets, reached);
  for (guint i = 0; i < targets->len && !has_all(reached, view->moves->len); i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    if (target->kind != AY_TARGET_BUTTON || !target->action.select || !*target->action.select)
      continue;
    g_autoptr(AyTargets) further = ay_targets_new();
    frame.selected = target->action.select;
    view->picture.scene->targets(&frame, further);
    g_autoptr(JsonArray) then = list_buttons(view, further, reached);
    if (json_array_get_length(then) == 0)
      continue;
    g_autofree char *style = style_of(&target->shape);
    JsonObject *button = json_object_new();
    ay_web_set_text(button, "name", target->name);
    ay_web_set_text(button, "style", style);
    json_object_set_array_member(button, "then", g_steal_pointer(&then));
    json_array_add_object_element(buttons, button);
  }
  return buttons;
}

static void add_moves(JsonObject *object, const AyPlanView *view, AyFrame frame) {
  g_autofree gboolean *reached = g_new0(gboolean, view->moves->len);
  json_object_set_array_member(object, "targets", list_targets(view, frame, reached));
  JsonArray *moves = json_array_new();
  for (guint i = 0; i < view->moves->len; i++) {
    const AyPlanMove *move = &g_array_index(view->moves, AyPlanMove, i);
    JsonObject *entry = json_object_new();
    ay_web_set_text(entry, "label", reached[i] ? NULL : move->label);
    ay_web_set_text(entry, "objection", move->objection);
    json_object_set_int_member(entry, "next", move->next);
    json_array_add_object_element(moves, entry);
  }
  json_object_set_array_member(object, "moves", moves);
}

void ay_web_view_fill(JsonObject *object, const AyPlanView *view, AySvgStore *store) {
  const AyPosition *position = view->picture.position;
  AyFrame frame = ay_picture_frame(&view->picture, NULL, (AyRect){0, 0, WIDTH, HEIGHT});
  frame.min_text = LEAST_TEXT;
  frame.interactive = view->moves->len > 0;
  g_autofree char *description = position->puzzle->describe(position);
  g_autofree char *pieces = draw(&view->picture, frame, store);
  ay_web_set_text(object, "picture", pieces);
  ay_web_set_text(object, "description", description);
  ay_web_set_text(object, "caption", view->caption);
  json_object_set_boolean_member(object, "solved", view->mark == AY_MARK_RIGHT);
  if (view->moves->len > 0)
    add_moves(object, view, frame);
}
