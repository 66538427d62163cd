#include "draw/proof-map.h"

#include "core/prover.h"
#include "draw/coarse.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define PITCH 1.42 /* the least distance between two boards, which leaves room for a label */
#define RING_GAP 1.75
#define ENTRANCE 0.2 /* the least angle that is left for the way in */
#define SLACK 1.02
#define MARGIN 0.95
#define LARGEST_BOARD 0.3 /* of the area's shorter side */
#define LABEL_SIZE 0.2
#define MOST_STRETCH 1.7

enum {
  SPREADING_ROUNDS = 200
};

typedef struct {
  int children, leaves; /* in the tree of first ways */
  int ring;
  double wish, angle; /* where it would lie, and where its neighbours let it */
  AyPoint place;
  char *label;
} Spot;

struct AyProofMap {
  const AyScene *scene;
  AyProof *proof;
  int count;
  Spot *spots;
  AyRect area, extent;
};

const AyProof *ay_proof_map_get_proof(const AyProofMap *self) {
  return self->proof;
}

AyPoint ay_proof_map_place(const AyProofMap *self, int node) {
  return self->spots[node].place;
}

const char *ay_proof_map_label(const AyProofMap *self, int node) {
  return self->spots[node].label;
}

static char *label_moves(const AyPosition *from, const AyPosition *to) {
  g_autofree char *earlier =
      to->parent != from && to->parent->key != from->key ? label_moves(from, to->parent) : NULL;
  g_autofree char *last = ay_prover_label_move(to->parent, to->move);
  return earlier ? g_strjoin(" ", earlier, last, NULL) : g_strdup(last);
}

/* The first board with a choice lies in the middle, and those before it lead in from the left. */
static int find_hub(const AyProofMap *self) {
  int hub = 0;
  while (hub + 1 < self->count && self->spots[hub].children == 1)
    hub++;
  return hub;
}

/* Each board's descendants share its part of the circle, so that the first ways to them never cross. */
static void share_circle(AyProofMap *self, int hub) {
  for (int node = self->count - 1; node > hub; node--) {
    self->spots[node].leaves = MAX(self->spots[node].leaves, 1);
    self->spots[ay_proof_node(self->proof, node)->parent].leaves += self->spots[node].leaves;
  }
  const int leaves = MAX(self->spots[hub].leaves, 1);
  const double entrance = hub > 0 ? MAX(AY_TURN / (leaves + 1), ENTRANCE) : 0;
  const double unit = (AY_TURN - entrance) / leaves;
  g_autofree double *given = g_new(double, self->count); /* the angle up to which a node's part is used up */
  given[hub] = entrance / 2 - G_PI;
  for (int node = 0; node <= hub; node++) {
    self->spots[node].ring = hub - node;
    self->spots[node].wish = G_PI;
  }
  for (int node = hub + 1; node < self->count; node++) {
    const int parent = ay_proof_node(self->proof, node)->parent;
    given[node] = given[parent];
    given[parent] += unit * self->spots[node].leaves;
    self->spots[node].ring = self->spots[parent].ring + 1;
    self->spots[node].wish = (given[node] + given[parent]) / 2;
  }
}

static int compare_angles(gconstpointer a, gconstpointer b, gpointer data) {
  const double one = (*(Spot *const *)a)->angle;
  const double other = (*(Spot *const *)b)->angle;
  return (one > other) - (one < other);
}

/* Neighbours on a ring push each other apart until each has this much of it. */
static void spread(GPtrArray *ring, double gap) {
  g_ptr_array_sort_with_data(ring, compare_angles, NULL);
  for (int round = 0; round < SPREADING_ROUNDS * (int)ring->len / 4 && ring->len > 1; round++) {
    for (guint i = 0; i < ring->len; i++) {
      Spot *one = ring->pdata[i];
      Spot *next = ring->pdata[(i + 1) % ring->len];
      const double apart = next->angle - one->angle + (i + 1 == ring->len ? AY_TURN : 0);
      const double push = MAX(gap - apart, 0) / 2;
      one->angle -= push;
      next->angle += push;
    }
  }
}

static int count_ring(const AyProofMap *self, int ring) {
  int count = 0;
  for (int node = 0; node < self->count; node++)
    count += self->spots[node].ring == ring;
  return count;
}

/* A ring has room for its boards, and keeps in step with any crowded ring further out. */
static double find_radius(const AyProofMap *self, int ring, double inner) {
  double radius = inner + RING_GAP;
  for (int outer = ring; count_ring(self, outer) > 0; outer++)
    radius = MAX(radius, SLACK * count_ring(self, outer) * PITCH / AY_TURN * ring / outer);
  return radius;
}

static void lay_out(AyProofMap *self) {
  double radius = 0;
  for (int index = 1; index < self->count; index++) {
    g_autoptr(GPtrArray) ring = g_ptr_array_new();
    for (Spot *spot = self->spots; spot < self->spots + self->count; spot++) {
      if (spot->ring != index)
        continue;
      spot->angle = spot->wish;
      g_ptr_array_add(ring, spot);
    }
    if (ring->len == 0)
      return;
    radius = find_radius(self, index, radius);
    spread(ring, PITCH / radius);
    for (guint i = 0; i < ring->len; i++) {
      Spot *spot = ring->pdata[i];
      spot->place = ay_point_polar((AyPoint){0}, radius, spot->angle);
    }
  }
}

AyProofMap *ay_proof_map_new(const AyScene *scene, const AyProof *proof) {
  AyProofMap *self = g_new(AyProofMap, 1);
  *self = (AyProofMap){scene, ay_proof_ref(proof), (int)proof->nodes->len, g_new0(Spot, proof->nodes->len)};
  for (int i = 1; i < self->count; i++) {
    const AyProofNode *node = ay_proof_node(proof, i);
    self->spots[node->parent].children++;
    self->spots[i].label = label_moves(ay_proof_node(proof, node->parent)->position, node->position);
  }
  share_circle(self, find_hub(self));
  return self;
}

void ay_proof_map_free(AyProofMap *self) {
  for (int i = 0; i < self->count; i++)
    g_free(self->spots[i].label);
  g_free(self->spots);
  ay_proof_unref(self->proof);
  g_free(self);
}

static AyRect find_extent(const AyProofMap *self) {
  AyPoint low = {0};
  AyPoint high = {0};
  for (const Spot *spot = self->spots; spot < self->spots + self->count; spot++) {
    low = (AyPoint){MIN(low.x, spot->place.x), MIN(low.y, spot->place.y)};
    high = (AyPoint){MAX(high.x, spot->place.x), MAX(high.y, spot->place.y)};
  }
  return ay_rect_inset((AyRect){low.x, low.y, high.x - low.x, high.y - low.y}, -MARGIN);
}

void ay_proof_map_fit(AyProofMap *self, AyRect area) {
  if (area.width == self->area.width && area.height == self->area.height && area.y == self->area.y)
    return;
  self->area = area;
  lay_out(self);
  /* The rings become ovals where there is room to spare. */
  const AyRect round = find_extent(self);
  const double stretch = CLAMP(area.width / area.height * round.height / round.width, 1, MOST_STRETCH);
  for (int i = 0; i < self->count; i++)
    self->spots[i].place.x *= stretch;
  self->extent = find_extent(self);
}

static double largest_scale(const AyProofMap *self) {
  return LARGEST_BOARD * MIN(self->area.width, self->area.height);
}

double ay_proof_map_scale(const AyProofMap *self, AyMapLook look) {
  const double fitting = MIN(self->area.width / self->extent.width, self->area.height / self->extent.height);
  return look.zoom * MIN(fitting, largest_scale(self));
}

static double limit_axis(double centre, double start, double length, double seen) {
  return seen >= length ? start + length / 2 : CLAMP(centre, start + seen / 2, start + length - seen / 2);
}

AyMapLook ay_proof_map_limit(const AyProofMap *self, AyMapLook look) {
  look.zoom = CLAMP(look.zoom, 1, largest_scale(self) / ay_proof_map_scale(self, (AyMapLook){.zoom = 1}));
  const double scale = ay_proof_map_scale(self, look);
  look.centre.x = limit_axis(look.centre.x, self->extent.x, self->extent.width, self->area.width / scale);
  look.centre.y = limit_axis(look.centre.y, self->extent.y, self->extent.height, self->area.height / scale);
  return look;
}

AyMapLook ay_proof_map_keep_in_sight(const AyProofMap *self, AyMapLook look) {
  const double scale = ay_proof_map_scale(self, look);
  const AyPoint reach = {self->area.width / scale / 2 - MARGIN, self->area.height / scale / 2 - MARGIN};
  AyPoint best = look.centre;
  double least = G_MAXDOUBLE;
  for (const Spot *spot = self->spots; spot < self->spots + self->count; spot++) {
    const AyPoint centre = {CLAMP(look.centre.x, spot->place.x - reach.x, spot->place.x + reach.x),
                            CLAMP(look.centre.y, spot->place.y - reach.y, spot->place.y + reach.y)};
    if (ay_point_distance(centre, look.centre) < least) {
      least = ay_point_distance(centre, look.centre);
      best = centre;
    }
  }
  look.centre = best;
  return look;
}

AyRect ay_proof_map_bounds(const AyProofMap *self, AyMapLook look, int node) {
  const double scale = ay_proof_map_scale(self, look);
  const AyPoint middle = ay_rect_centre(self->area);
  const AyPoint place = self->spots[node].place;
  return ay_rect_around(
      (AyPoint){middle.x + scale * (place.x - look.centre.x), middle.y + scale * (place.y - look.centre.y)},
      scale, scale);
}

static void path_join(const AyProofMap *self, cairo_t *cr, AyMapLook look, int from, int to) {
  ay_path_line(cr, ay_rect_centre(ay_proof_map_bounds(self, look, from)),
               ay_rect_centre(ay_proof_map_bounds(self, look, to)));
}

/* A join to a board that has been reached in another way already is faint. */
static void draw_joins(const AyProofMap *self, const AyFrame *frame, AyMapLook look, gboolean are_first) {
  for (int from = 0; from < self->count; from++) {
    const AyProofNode *node = ay_proof_node(self->proof, from);
    for (guint i = 0; i < node->branches->len; i++) {
      const int to = ay_proof_branch(node, i)->next;
      if (to == AY_PROOF_NO_NODE || (ay_proof_node(self->proof, to)->parent == from) != are_first)
        continue;
      path_join(self, frame->cr, look, from, to);
      ay_stroke_plainly(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_MUTED), are_first ? 0.7 : 0.2),
                        CLAMP(ay_proof_map_scale(self, look) / (are_first ? 40 : 70), 0.5, 2.5));
    }
  }
}

static void draw_node(const AyProofMap *self, const AyFrame *frame, AyRect bounds, int index) {
  const AyProofNode *node = ay_proof_node(self->proof, index);
  const gboolean is_settled =
      node->analysis->stand.idea != AY_IDEA_CASES && ay_proof_node_idea(node) != AY_IDEA_SEARCH;
  ay_path_rounded(frame->cr, bounds, 0.2 * bounds.width);
  ay_fill(frame->cr, ay_colour(frame, is_settled ? AY_ROLE_WHY_TINT : AY_ROLE_SURFACE));
  ay_path_rounded(frame->cr, bounds, 0.2 * bounds.width);
  if (ay_proof_node_idea(node) == AY_IDEA_SEARCH)
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1, 3, 3);
  else
    ay_stroke(frame->cr, ay_colour(frame, is_settled ? AY_ROLE_WHY : AY_ROLE_MUTED),
              MAX(bounds.width / (is_settled ? 22 : 90), 0.6));
  const AyFrame small = {frame->cr,      ay_rect_inset(bounds, 0.07 * bounds.width),
                         frame->palette, frame->min_text,
                         node->position, .t = 1,
                         .story = 1,     .analysis = node->analysis};
  self->scene->miniature(&small);
}

static void draw_label(const AyProofMap *self, const AyFrame *frame, AyRect bounds, int index) {
  const AyLabelStyle style = {MIN(LABEL_SIZE * bounds.width, ay_frame_em(frame)), .bold = TRUE};
  if (!self->spots[index].label || style.size < frame->min_text)
    return;
  const AyRect size = ay_label_measure(frame, 0, self->spots[index].label, style);
  const AyPoint at = {ay_rect_centre(bounds).x, bounds.y + bounds.height + 0.52 * size.height};
  if (size.width > PITCH * bounds.width)
    return;
  ay_path_rounded(frame->cr, ay_rect_around(at, size.width + style.size / 2, 0.9 * size.height),
                  style.size / 2);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_BACKGROUND), 0.85));
  ay_label_at(frame, at, self->spots[index].label, style);
}

static void ring_node(const AyFrame *frame, AyRect bounds) {
  const double width = CLAMP(bounds.width / 14, 2.5, 6);
  ay_path_rounded(frame->cr, ay_rect_inset(bounds, -width / 2 - 2), 0.22 * bounds.width + 2);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), width);
}

void ay_proof_map_draw(const AyProofMap *self, const AyFrame *frame, AyMapLook look, int lit) {
  cairo_save(frame->cr);
  cairo_rectangle(frame->cr, self->area.x, self->area.y, self->area.width, self->area.height);
  cairo_clip(frame->cr);
  /* There are hundreds of the faint ones, and they are long. */
  cairo_save(frame->cr);
  cairo_set_antialias(frame->cr, CAIRO_ANTIALIAS_FAST);
  draw_joins(self, frame, look, FALSE);
  cairo_restore(frame->cr);
  draw_joins(self, frame, look, TRUE);
  for (int node = lit; node > 0; node = ay_proof_node(self->proof, node)->parent)
    path_join(self, frame->cr, look, ay_proof_node(self->proof, node)->parent, node);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), CLAMP(ay_proof_map_scale(self, look) / 14, 2.5, 6));
  for (int node = 0; node < self->count; node++) {
    const AyRect bounds = ay_proof_map_bounds(self, look, node);
    if (!ay_rect_overlaps(bounds, self->area))
      continue;
    draw_node(self, frame, bounds, node);
    if (node == lit)
      ring_node(frame, bounds);
    draw_label(self, frame, bounds, node);
  }
  cairo_restore(frame->cr);
}

char *ay_proof_map_describe(const AyProof *proof) {
  const AyProofNode *first = ay_proof_node(proof, 0);
  const char *prover = ay_prover_name(first->position, first->analysis);
  const guint count = proof->nodes->len;
  if (ay_proof_is_complete(proof))
    return g_strdup_printf(
        ngettext("%2$s’s proof has %1$u position.",
                 "%2$s’s proof, in %1$u positions. Each line is a case with its answer, and a thick "
                 "frame means that one idea settles the rest.",
                 count),
        count, prover);
  if (count == 1)
    return g_strdup_printf(_("%s’s proof is too large for a map, so here is only its first position."),
                           prover);
  /* Translators: a number above 1, and a player's name. */
  return g_strdup_printf(
      _("The first %1$u positions of %2$s’s proof, which goes on beyond the dashed frames. Each line is a "
        "case with its answer, and a thick frame means that one idea settles the rest."),
      count, prover);
}
