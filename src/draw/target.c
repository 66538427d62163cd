#include "draw/target.h"

#define SIDEWAYS_PENALTY 2.5

AyShape ay_shape_circle(AyPoint centre, double radius) {
  return (AyShape){{centre}, 1, radius};
}

AyShape ay_shape_line(AyPoint from, AyPoint to, double radius) {
  return (AyShape){{from, to}, 2, radius};
}

AyShape ay_shape_rect(AyRect rect) {
  const double right = rect.x + rect.width, bottom = rect.y + rect.height;
  return (AyShape){{{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}}, 4};
}

AyShape ay_shape_wedge(AyPoint centre, double inner, double outer, double from_angle, double to_angle) {
  enum {
    OUTER_CORNERS = 9,
    INNER_CORNERS = AY_SHAPE_MAX_CORNERS - OUTER_CORNERS
  };
  AyShape shape = {0};
  for (int i = 0; i < OUTER_CORNERS; i++)
    shape.corners[shape.count++] =
        ay_point_polar(centre, outer, ay_mix(from_angle, to_angle, i / (OUTER_CORNERS - 1.0)));
  for (int i = 0; i < INNER_CORNERS; i++)
    shape.corners[shape.count++] =
        ay_point_polar(centre, inner, ay_mix(to_angle, from_angle, i / (INNER_CORNERS - 1.0)));
  return shape;
}

AyRect ay_shape_bounds(const AyShape *shape) {
  AyPoint low = shape->corners[0], high = low;
  for (int i = 1; i < shape->count; i++) {
    low = (AyPoint){MIN(low.x, shape->corners[i].x), MIN(low.y, shape->corners[i].y)};
    high = (AyPoint){MAX(high.x, shape->corners[i].x), MAX(high.y, shape->corners[i].y)};
  }
  return ay_rect_inset((AyRect){low.x, low.y, high.x - low.x, high.y - low.y}, -shape->radius);
}

void ay_shape_path(cairo_t *cr, const AyShape *shape) {
  const AyPoint from = shape->corners[0], to = shape->corners[MAX(shape->count - 1, 0)];
  cairo_new_sub_path(cr);
  if (shape->count <= 2) {
    const double across = atan2(to.y - from.y, to.x - from.x) + G_PI_2;
    cairo_arc(cr, from.x, from.y, shape->radius, across, across + G_PI);
    cairo_arc(cr, to.x, to.y, shape->radius, across + G_PI, across + AY_TURN);
  } else {
    for (int i = 0; i < shape->count; i++)
      cairo_line_to(cr, shape->corners[i].x, shape->corners[i].y);
  }
  cairo_close_path(cr);
}

static double distance_to_line(AyPoint point, AyPoint from, AyPoint to) {
  const double dx = to.x - from.x, dy = to.y - from.y, square = dx * dx + dy * dy;
  const double along = square > 0 ? ((point.x - from.x) * dx + (point.y - from.y) * dy) / square : 0;
  return ay_point_distance(point, ay_point_mix(from, to, CLAMP(along, 0, 1)));
}

double ay_shape_distance(const AyShape *shape, AyPoint point) {
  double nearest = G_MAXDOUBLE;
  gboolean inside = FALSE;
  for (int i = 0; i < shape->count; i++) {
    const AyPoint a = shape->corners[i], b = shape->corners[(i + 1) % shape->count];
    nearest = MIN(nearest, distance_to_line(point, a, b));
    if ((a.y > point.y) != (b.y > point.y) && point.x < ay_mix(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
      inside = !inside;
  }
  return inside && shape->count > 2 ? 0 : nearest;
}

static AyAction copy_action(AyAction from) {
  AyAction copy = {.move = g_strdup(from.move),
                   .set = g_strdup(from.set),
                   .select = g_strdup(from.select),
                   .open = g_strdup(from.open),
                   .message = g_strdup(from.message),
                   .beat = from.beat,
                   .proof = from.proof,
                   .node = from.node};
  ay_draft_set(&copy.draft, from.draft);
  return copy;
}

void ay_action_set(AyAction *self, AyAction from) {
  const AyAction copy = copy_action(from);
  ay_action_clear(self);
  *self = copy;
}

void ay_action_clear(AyAction *self) {
  const char *const owned[] = {self->move, self->set, self->select, self->open, self->message};
  for (gsize i = 0; i < G_N_ELEMENTS(owned); i++)
    g_free((char *)owned[i]);
  ay_draft_set(&self->draft, (AyDraft){0});
  *self = (AyAction){0};
}

static void clear_target(gpointer data) {
  AyTarget *target = data;
  g_free((char *)target->id);
  g_free((char *)target->name);
  ay_action_clear(&target->action);
}

AyTargets *ay_targets_new(void) {
  AyTargets *self = g_array_new(FALSE, FALSE, sizeof(AyTarget));
  g_array_set_clear_func(self, clear_target);
  return self;
}

void ay_targets_add(AyTargets *self, const AyTarget *target) {
  AyTarget copy = *target;
  copy.id = g_strdup(target->id);
  copy.name = g_strdup(target->name);
  copy.action = copy_action(target->action);
  g_array_append_val(self, copy);
}

void ay_targets_add_command(AyTargets *self, const char *id, const char *name, AyAction action) {
  ay_targets_add(self, &(AyTarget){id, name, AY_TARGET_COMMAND, .action = action});
}

void ay_targets_add_part(AyTargets *self, const char *id, AyRect bounds) {
  ay_targets_add(self, &(AyTarget){id, .shape = ay_shape_rect(bounds)});
}

const AyTarget *ay_targets_find(const AyTargets *self, const char *id) {
  for (guint i = 0; id && i < self->len; i++)
    if (g_str_equal(ay_targets_get(self, i)->id, id))
      return ay_targets_get(self, i);
  return NULL;
}

const AyTarget *ay_targets_at(const AyTargets *self, AyPoint point) {
  const AyTarget *hit = NULL, *near = NULL;
  double hit_distance = 0, near_distance = AY_FINGER / 2;
  for (guint i = 0; i < self->len; i++) {
    const AyTarget *target = ay_targets_get(self, i);
    const double distance = ay_shape_distance(&target->shape, point);
    /* The later target wins, but of two lines or two dots that overlap, the nearer. */
    if (distance <= target->shape.radius &&
        (!hit || hit->shape.count != target->shape.count || distance <= hit_distance)) {
      hit = target;
      hit_distance = distance;
    }
    if (distance < near_distance && target->kind != AY_TARGET_SURFACE) {
      near = target;
      near_distance = distance;
    }
  }
  return hit ? hit : near;
}

static const AyTarget *find_cell(const AyTargets *self, int column, int row) {
  for (guint i = 0; column > 0 && i < self->len; i++)
    if (ay_targets_get(self, i)->column == column && ay_targets_get(self, i)->row == row)
      return ay_targets_get(self, i);
  return NULL;
}

const AyTarget *ay_targets_step(const AyTargets *self, const AyTarget *from, int dx, int dy) {
  if (from->column > 0)
    return find_cell(self, from->column + dx, from->row + dy);
  const AyPoint start = ay_rect_centre(ay_shape_bounds(&from->shape));
  const AyTarget *best = NULL;
  double lowest = G_MAXDOUBLE;
  for (guint i = 0; i < self->len; i++) {
    const AyTarget *target = ay_targets_get(self, i);
    const AyPoint centre = ay_rect_centre(ay_shape_bounds(&target->shape));
    const double ahead = (centre.x - start.x) * dx + (centre.y - start.y) * dy;
    const double aside = fabs((centre.x - start.x) * dy - (centre.y - start.y) * dx);
    /* Targets with one centre follow each other in the order of the list. */
    const gboolean stacked = fabs(ahead) + aside < 1 && (target - from) * (dx + dy) > 0;
    const double cost =
        stacked ? fabs((double)(target - from)) / self->len : ahead + SIDEWAYS_PENALTY * aside;
    if (target->kind == AY_TARGET_BUTTON && target->is_in_bar == from->is_in_bar && (stacked || ahead >= 1) &&
        cost < lowest) {
      best = target;
      lowest = cost;
    }
  }
  return best;
}
