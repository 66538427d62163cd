#include "draw/marks.h"

#include "core/record.h"
#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/shapes.h"

/* In ems. */
#define PEN_WIDTH 0.36
#define HALO_WIDTH (1.5 * PEN_WIDTH)
#define HALO_OVERSHOOT 0.4 /* of an arrow, whose halo has a larger head */
#define HIGHLIGHTER_WIDTH 1.3
#define ERASER_REACH 0.9
#define TAP 0.4 /* a shorter drag is a tap */
#define LEAST_RING 1.2

#define FURTHEST 50.0 /* a point may lie so many widths away from its part */
#define HIGHLIGHT 0xffd21f

enum {
  RING_POINTS = 48,
  PIECE_POINTS = 16,
  LONG_LINE = 256,  /* points */
  MANY_MARKS = 2000 /* bytes */
};

static const char *const tool_ids[AY_TOOL_COUNT] = {"none", "pen", "highlighter", "arrow", "ring", "eraser"};

static const struct {
  const char *id, *name;
  AyRole role;
} inks[AY_INK_COUNT] = {{"plain", N_("Plain ink"), AY_ROLE_INK},
                        {"red", N_("Red ink"), AY_ROLE_FIRST},
                        {"blue", N_("Blue ink"), AY_ROLE_SECOND},
                        {"green", N_("Green ink"), AY_ROLE_WIN}};

/* Listing targets is slow, so it waits until a mark needs them. */
typedef struct {
  const AyScene *scene;
  AyFrame frame;
  AyTargets *parts, *targets;
} Anchors;

static void clear_anchors(Anchors *self) {
  g_array_unref(self->parts);
  g_clear_pointer(&self->targets, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Anchors, clear_anchors)

const char *ay_tool_id(AyTool tool) {
  return tool_ids[tool];
}

AyTool ay_tool_named(const char *id) {
  for (AyTool tool = AY_TOOL_NONE; tool < AY_TOOL_COUNT; tool++)
    if (g_strcmp0(id, tool_ids[tool]) == 0)
      return tool;
  return AY_TOOL_NONE;
}

gboolean ay_tool_has_ink(AyTool tool) {
  return tool == AY_TOOL_PEN || tool == AY_TOOL_ARROW || tool == AY_TOOL_RING;
}

const char *ay_ink_id(AyInk ink) {
  return inks[ink].id;
}

AyInk ay_ink_named(const char *id) {
  for (AyInk ink = AY_INK_PLAIN; ink < AY_INK_COUNT; ink++)
    if (g_strcmp0(id, inks[ink].id) == 0)
      return ink;
  return AY_INK_PLAIN;
}

const char *ay_ink_name(AyInk ink) {
  return _(inks[ink].name);
}

/* From the first word of a mark, which may be NULL. */
static AyPen read_pen(const char *word) {
  g_auto(GStrv) parts = g_strsplit(word ? word : "", ":", 2);
  return (AyPen){ay_tool_named(parts[0]), ay_ink_named(parts[0] ? parts[1] : NULL)};
}

static char *write_pen(AyPen pen) {
  const gboolean names_ink = ay_tool_has_ink(pen.tool) && pen.ink != AY_INK_PLAIN;
  return g_strjoin(":", tool_ids[pen.tool], names_ink ? inks[pen.ink].id : NULL, NULL);
}

static Anchors anchors_of(const AyFrame *frame, const AyScene *scene) {
  Anchors self = {scene, *frame, ay_targets_new()};
  self.frame.cr = NULL;
  self.frame.previous = NULL;
  self.frame.t = self.frame.story = 1;
  if (scene->parts)
    scene->parts(&self.frame, self.parts);
  return self;
}

static const AyTargets *targets_of(Anchors *self) {
  if (!self->targets)
    self->scene->targets(&self->frame, self->targets = ay_targets_new());
  return self->targets;
}

static AyRect bounds_named(Anchors *self, const char *id) {
  const AyTarget *found = ay_targets_find(self->parts, id);
  if (!found && *id)
    found = ay_targets_find(targets_of(self), id);
  return found ? ay_shape_bounds(&found->shape) : *id ? (AyRect){0} : self->frame.area;
}

/* A handle is of one size in every picture, so it cannot carry a drawing. The empty id is the whole area. */
static const char *nearest_anchor(Anchors *self, AyPoint point) {
  const AyTargets *among = self->parts->len ? self->parts : targets_of(self);
  const char *nearest = "";
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < among->len; i++) {
    const AyTarget *target = ay_targets_get(among, i);
    const AyRect bounds = ay_shape_bounds(&target->shape);
    const double distance = ay_shape_distance(&target->shape, point);
    if (target->kind == AY_TARGET_BUTTON && MIN(bounds.width, bounds.height) >= 1 && distance <= least) {
      least = distance;
      nearest = target->id;
    }
  }
  return nearest;
}

static void add_point(GArray *points, AyPoint point) {
  g_array_append_val(points, point);
}

/* The line of one mark on the canvas. It is empty if a part of it has no place. */
static GArray *trace(Anchors *anchors, const char *mark, AyPen *pen) {
  g_auto(GStrv) words = ay_text_words(mark, "");
  GArray *points = g_array_new(FALSE, FALSE, sizeof(AyPoint));
  AyRect box = {0};
  *pen = read_pen(words[0]);
  for (gsize i = 1; pen->tool != AY_TOOL_NONE && words[i]; i++) {
    char *end = NULL;
    const double x = g_ascii_strtod(words[i], &end),
                 y = *end == ',' ? g_ascii_strtod(end + 1, NULL) : (double)NAN;
    if (*words[i] == '@')
      box = bounds_named(anchors, words[i] + 1);
    if (box.width <= 0 || (*words[i] != '@' && !(fabs(x) <= FURTHEST && fabs(y) <= FURTHEST)))
      return g_array_set_size(points, 0);
    if (*words[i] != '@')
      add_point(points, (AyPoint){box.x + x * box.width, box.y + y * box.height});
    else if (!words[i + 1] || *words[i + 1] == '@')
      add_point(points, ay_rect_centre(box));
  }
  if (pen->tool != AY_TOOL_RING || points->len == 0)
    return points;

  const AyPoint centre = g_array_index(points, AyPoint, 0);
  const double em = ay_frame_em(&anchors->frame);
  const double radius = points->len > 1 ? ay_point_distance(centre, g_array_index(points, AyPoint, 1))
                                        : CLAMP(0.52 * MIN(box.width, box.height), 0.7 * em, 2.6 * em);
  g_array_set_size(points, 0);
  for (int i = 0; i <= RING_POINTS; i++)
    add_point(points, ay_point_polar(centre, radius, AY_TURN * i / RING_POINTS));
  return points;
}

static void path_through(cairo_t *cr, const AyPoint *points, guint count) {
  cairo_move_to(cr, points[0].x, points[0].y);
  for (guint i = 0; i < count; i++)
    cairo_line_to(cr, points[i].x, points[i].y);
}

/* The time that Cairo takes grows with a path's crossings, so a long scribble is stroked in pieces. They are
 * opaque, so that their joints do not show. */
static void draw_long_line(cairo_t *cr, const GArray *points, AyColour colour, double width) {
  cairo_push_group_with_content(cr, CAIRO_CONTENT_ALPHA);
  for (guint first = 0; first + 1 < points->len; first += PIECE_POINTS - 1) {
    path_through(cr, &g_array_index(points, AyPoint, first), MIN(PIECE_POINTS, points->len - first));
    ay_stroke(cr, (AyColour){.alpha = 1}, width);
  }
  cairo_pattern_t *line = cairo_pop_group(cr);
  ay_source(cr, colour);
  cairo_mask(cr, line);
  cairo_pattern_destroy(line);
}

static void draw_line(const AyFrame *frame, AyTool tool, const GArray *points, AyColour colour,
                      double width) {
  const AyPoint *at = (const AyPoint *)points->data;
  if (tool == AY_TOOL_ARROW && ay_point_distance(at[0], at[points->len - 1]) >= 1) {
    ay_draw_arrow(frame->cr, at[0], at[points->len - 1], 0, colour, width);
  } else if (points->len > LONG_LINE) {
    draw_long_line(frame->cr, points, colour, width);
  } else {
    path_through(frame->cr, at, points->len);
    ay_stroke(frame->cr, colour, width);
  }
}

/* It lets a mark read on wood and on the night sky alike. */
static void draw_halo(const AyFrame *frame, AyTool tool, GArray *points) {
  const double em = ay_frame_em(frame);
  g_autoptr(GArray) halo = g_array_copy(points);
  const AyPoint start = g_array_index(halo, AyPoint, 0);
  AyPoint *end = &g_array_index(halo, AyPoint, halo->len - 1);
  const double length = ay_point_distance(start, *end);
  if (tool == AY_TOOL_ARROW && length >= 1)
    *end = ay_point_mix(start, *end, 1 + HALO_OVERSHOOT * em / length);
  draw_line(frame, tool, halo, ay_colour_alpha(ay_colour(frame, AY_ROLE_BACKGROUND), 0.8), HALO_WIDTH * em);
}

static void draw_marks(const AyFrame *frame, const AyScene *scene, const char *marks) {
  g_auto(Anchors) anchors = anchors_of(frame, scene);
  g_auto(GStrv) list = g_strsplit(marks, ";", -1);
  const double em = ay_frame_em(frame);
  cairo_save(frame->cr);
  ay_coarsen_while_moving(frame);
  cairo_new_path(frame->cr);
  for (char **mark = list; *mark; mark++) {
    AyPen pen = {0};
    g_autoptr(GArray) points = trace(&anchors, *mark, &pen);
    if (points->len > 0 && pen.tool == AY_TOOL_HIGHLIGHTER) {
      draw_line(frame, pen.tool, points, ay_colour_alpha(ay_material(frame, HIGHLIGHT), 0.42),
                HIGHLIGHTER_WIDTH * em);
    } else if (points->len > 0) {
      draw_halo(frame, pen.tool, points);
      draw_line(frame, pen.tool, points, ay_colour(frame, inks[pen.ink].role), PEN_WIDTH * em);
    }
  }
  cairo_restore(frame->cr);
}

typedef struct {
  const AyScene *scene;
  char marks[];
} Drawing;

static void draw_drawing(const AyFrame *frame, gconstpointer value) {
  const Drawing *drawing = value;
  draw_marks(frame, drawing->scene, drawing->marks);
}

void ay_marks_draw(const AyFrame *frame, const AyScene *scene, const char *marks) {
  if (!marks)
    return;
  const gsize size = strlen(marks) + 1;

  if (!frame->layers || size < MANY_MARKS) {
    draw_marks(frame, scene, marks);
    return;
  }
  g_autofree Drawing *drawing = g_malloc(sizeof *drawing + size);
  drawing->scene = scene;
  memcpy(drawing->marks, marks, size);
  ay_layers_keep_clear(frame->layers);
  ay_draw_layer_of(ay_frame_settled(frame), frame->area, draw_drawing, drawing, sizeof *drawing + size);
}

static void append_mark(GString *marks, const char *mark) {
  g_autofree char *clean = g_strstrip(g_strdup(mark));
  if (*clean)
    g_string_append_printf(marks, "%s%s", marks->len ? "; " : "", clean);
}

static gboolean is_touched(const GArray *points, const GArray *path, double reach) {
  for (guint i = 0; i < points->len; i++) {
    const AyShape piece =
        ay_shape_line(g_array_index(points, AyPoint, i), g_array_index(points, AyPoint, i ? i - 1 : 0), 0);
    const AyRect near = ay_rect_inset(ay_shape_bounds(&piece), -reach);
    for (guint j = 0; j < path->len; j++) {
      const AyPoint point = g_array_index(path, AyPoint, j);
      if (ay_rect_contains(near, point) && ay_shape_distance(&piece, point) <= reach)
        return TRUE;
    }
  }
  return FALSE;
}

static char *erase(Anchors *anchors, const char *marks, const GArray *path) {
  g_auto(GStrv) list = g_strsplit(marks ? marks : "", ";", -1);
  GString *kept = g_string_new(NULL);
  for (char **mark = list; *mark; mark++) {
    g_autoptr(GArray) points = trace(anchors, *mark, &(AyPen){0});
    if (!is_touched(points, path, ERASER_REACH * ay_frame_em(&anchors->frame)))
      append_mark(kept, *mark);
  }
  return g_string_free(kept, FALSE);
}

static void write_points(GString *text, Anchors *anchors, const AyPoint *points, guint count) {
  const char *id = nearest_anchor(anchors, points[0]);
  const AyRect box = bounds_named(anchors, id);
  g_string_append_printf(text, " @%s", id);
  for (guint i = 0; i < count; i++) {
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, " %s,%s",
                           g_ascii_formatd(x, sizeof x, "%.3f", (points[i].x - box.x) / box.width),
                           g_ascii_formatd(y, sizeof y, "%.3f", (points[i].y - box.y) / box.height));
  }
}

char *ay_marks_drag(const AyFrame *frame, const AyScene *scene, const char *marks, AyPen pen,
                    const GArray *path) {
  const AyTool tool = pen.tool;
  g_auto(Anchors) anchors = anchors_of(frame, scene);
  if (tool == AY_TOOL_ERASER)
    return erase(&anchors, marks, path);
  const AyPoint *points = (const AyPoint *)path->data;
  const double em = ay_frame_em(frame);
  AyPoint ends[] = {points[0], points[path->len - 1]};
  const gboolean tapped = ay_point_distance(ends[0], ends[1]) < TAP * em;
  if (tapped && tool == AY_TOOL_ARROW)
    return g_strdup(marks ? marks : "");
  GString *text = g_string_new(marks);
  g_autofree char *first_word = write_pen(pen);
  append_mark(text, first_word);
  if (tool == AY_TOOL_ARROW) {
    write_points(text, &anchors, &ends[0], 1);
    write_points(text, &anchors, &ends[1], 1);
  } else if (tool == AY_TOOL_RING) {
    ends[1] = tapped ? ay_point_polar(ends[0], LEAST_RING * em, 0) : ends[1];
    write_points(text, &anchors, ends, G_N_ELEMENTS(ends));
  } else {
    write_points(text, &anchors, points, path->len);
  }
  return g_string_free(text, text->len > AY_MAX_MARKS_BYTES);
}

static gboolean is_mark_on(const char *mark, AyTool tool, const char *places) {
  g_auto(GStrv) parts = g_strsplit(mark, " ", 2);
  return read_pen(parts[0]).tool == tool && g_strcmp0(parts[1], places) == 0;
}

char *ay_marks_toggle(const char *marks, const char *from, const char *to, AyInk ink) {
  const AyPen pen = {from ? AY_TOOL_ARROW : AY_TOOL_RING, ink};
  g_autofree char *first_word = write_pen(pen);
  g_autofree char *places = from ? g_strdup_printf("@%s @%s", from, to) : g_strdup_printf("@%s", to);
  g_autofree char *toggled = g_strjoin(" ", first_word, places, NULL);
  g_auto(GStrv) list = g_strsplit(marks ? marks : "", ";", -1);
  GString *text = g_string_new(NULL);
  gboolean found = FALSE;
  for (char **mark = list; *mark; mark++) {
    if (is_mark_on(g_strstrip(*mark), pen.tool, places))
      found = TRUE;
    else
      append_mark(text, *mark);
  }
  append_mark(text, found ? "" : toggled);
  return g_string_free(text, text->len > AY_MAX_MARKS_BYTES);
}

char *ay_marks_join(const char *marks, const char *more) {
  if (marks && more)
    return g_strconcat(marks, "; ", more, NULL);
  return g_strdup(marks ? marks : more);
}

static const char *name_of(const AyTargets *targets, const char *word) {
  const AyTarget *target = word && *word == '@' ? ay_targets_find(targets, word + 1) : NULL;
  return target ? target->name : NULL;
}

char *ay_marks_describe(const AyTargets *targets, const char *marks) {
  if (!marks)
    return NULL;
  g_auto(GStrv) list = g_strsplit(marks, ";", -1);
  GString *text = g_string_new(NULL);
  int others = 0;
  for (char **mark = list; *mark; mark++) {
    g_auto(GStrv) words = ay_text_words(*mark, "");
    const char *from = words[0] ? name_of(targets, words[1]) : NULL,
               *to = from ? name_of(targets, words[2]) : NULL;
    const AyPen pen = read_pen(words[0]);
    const gboolean is_ring = from && pen.tool == AY_TOOL_RING;
    if ((is_ring || to) && pen.ink != AY_INK_PLAIN)
      g_string_append_printf(text, " %s:", ay_ink_name(pen.ink));
    if (is_ring)
      g_string_append_printf(g_string_append_c(text, ' '), _("A ring round %s."), from);
    else if (to)
      g_string_append_printf(g_string_append_c(text, ' '), _("An arrow from %1$s to %2$s."), from, to);
    else
      others++;
  }
  if (others)
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%d freehand mark.", "%d freehand marks.", others), others);
  return g_strchug(g_string_free(text, FALSE));
}
