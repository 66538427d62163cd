#include "puzzles/logic/scene/tree-view.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/logic/rules/state.h"
#include "puzzles/logic/solver/game-tree.h"
#include "puzzles/logic/solver/reason.h"

typedef struct {
  AyLogicGameTree tree;
  AyRect area;          /* of the tree, from its starts to its lowest leaves */
  double radius;        /* of a leaf */
  double grown, folded; /* in levels, from the top and from the bottom */
  double shrunk;        /* from 0 to 1 */
} View;

gboolean ay_logic_shows_tree(const AyFrame *frame) {
  return ay_frame_picture(frame) >= AY_LOGIC_PICTURE_TREE;
}

static AyColour colour_of(const AyFrame *frame, gboolean side) {
  return ay_colour(frame, side ? AY_ROLE_FIRST : AY_ROLE_SECOND);
}

/* ⊤ or ⊥ is drawn, since not every font has them. */
static void draw_sign(const AyFrame *frame, AyPoint at, double size, gboolean value, AyColour colour) {
  const double bar = at.y + (value ? -size : size);
  ay_path_line(frame->cr, (AyPoint){at.x - size, bar}, (AyPoint){at.x + size, bar});
  ay_path_line(frame->cr, (AyPoint){at.x, at.y - size}, (AyPoint){at.x, at.y + size});
  ay_stroke(frame->cr, colour, MAX(size / 3.5, 1));
}

/* There is room for one more leaf between the two starts. */
static AyPoint place_of(const View *self, const AyLogicTreeNode *node) {
  const double gap = node >= self->tree.nodes + self->tree.starts[FALSE];
  return (AyPoint){self->area.x + self->area.width * (node->first_leaf + gap + node->leaves / 2.0) /
                                      (self->tree.leaves + 1),
                   self->area.y + self->area.height * node->depth / self->tree.depth};
}

static double radius_of(const AyFrame *frame, const View *self, const AyLogicTreeNode *node) {
  return MIN(self->radius * sqrt(node->leaves), 1.3 * ay_frame_em(frame));
}

static gboolean is_folded(const View *self, const AyLogicTreeNode *node) {
  return node->is_leaf || self->tree.depth - node->depth <= self->folded;
}

/* A move, in its player's colour. Once its parent has folded, it is bold if it is one to pick. */
static void draw_branch(const AyFrame *frame, const View *self, const AyLogicTreeNode *node) {
  const AyLogicState *state = frame->position->state;
  const AyLogicTreeNode *parent = &self->tree.nodes[node->parent];
  const double shown = CLAMP(self->grown - parent->depth, 0, 1), em = ay_frame_em(frame);
  const gboolean is_picked = is_folded(self, parent) && node->value == parent->mover;
  const AyPoint from = place_of(self, parent), to = place_of(self, node), label = ay_point_mix(from, to, 0.6);
  if (shown <= 0)
    return;
  ay_path_line(frame->cr, from, ay_point_mix(from, to, shown));
  ay_stroke(
      frame->cr,
      ay_colour_alpha(colour_of(frame, parent->mover), is_picked || !is_folded(self, parent) ? 1 : 0.35),
      is_picked ? em / 4 : em / 10);
  const double size = MIN(1.6 * em, 1.3 * self->radius * node->leaves);
  if (shown < 1 || size < 1.15 * frame->min_text)
    return;
  ay_path_circle(frame->cr, label, size / 2);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_SURFACE));
  ay_label(frame, ay_rect_around(label, 1.3 * size, 1.2 * size), state->formula->names[node->atom],
           (AyLabelStyle){0.7 * size, colour_of(frame, parent->mover), .bold = TRUE, .optional = TRUE});
}

static void draw_node(const AyFrame *frame, const View *self, const AyLogicTreeNode *node) {
  const AyPoint at = place_of(self, node);
  const double radius = radius_of(frame, self, node);
  if (node->depth > self->grown)
    return;
  ay_path_circle(frame->cr, at, is_folded(self, node) ? radius : radius / 2);
  ay_fill(frame->cr, is_folded(self, node) ? colour_of(frame, node->value) : ay_colour(frame, AY_ROLE_MUTED));
  if (is_folded(self, node))
    draw_sign(frame, at, 0.45 * radius, node->value, ay_colour(frame, AY_ROLE_ON_STRONG));
}

static void draw_whole_tree(const AyFrame *frame, const View *self) {
  const double em = ay_frame_em(frame);
  for (const AyLogicTreeNode *node = self->tree.nodes; node < self->tree.nodes + self->tree.count; node++)
    if (node->parent >= 0)
      draw_branch(frame, self, node);
  for (const AyLogicTreeNode *node = self->tree.nodes; node < self->tree.nodes + self->tree.count; node++)
    draw_node(frame, self, node);
  for (int side = FALSE; side <= TRUE; side++) {
    const AyPoint at = place_of(self, &self->tree.nodes[self->tree.starts[side]]);
    ay_label(frame, ay_rect_around((AyPoint){at.x, at.y - 2.3 * em}, self->area.width / 3, 1.6 * em),
             side ? _("True starts") : _("False starts"),
             (AyLabelStyle){.colour = colour_of(frame, side), .bold = TRUE, .optional = TRUE});
  }
}

/* The two starts come together: into one sign if they agree, and else between braces. */
static void draw_value(const AyFrame *frame, const View *self) {
  const AyPoint centre = ay_rect_centre(self->area);
  const double size = MIN(self->area.width / 12, self->area.height / 6);
  const AyLogicTreeNode *starts[] = {&self->tree.nodes[self->tree.starts[FALSE]],
                                     &self->tree.nodes[self->tree.starts[TRUE]]};
  const gboolean differ = starts[FALSE]->value != starts[TRUE]->value;
  for (int side = FALSE; side <= TRUE; side++) {
    const AyPoint goal = {centre.x + (side ? -2 : 2) * size * differ, centre.y};
    draw_sign(frame, ay_point_mix(place_of(self, starts[side]), goal, self->shrunk),
              ay_mix(0.45 * radius_of(frame, self, starts[side]), size, self->shrunk), starts[side]->value,
              colour_of(frame, starts[side]->value));
    if (differ)
      ay_label(
          frame, ay_rect_around((AyPoint){goal.x, goal.y + 2.3 * size}, 3.8 * size, size),
          side ? _("True starts") : _("False starts"),
          (AyLabelStyle){
              .colour = colour_of(frame, side), .bold = TRUE, .optional = TRUE, .fade = 1 - self->shrunk});
  }
  static const char *const marks[] = {"{", "|", "}"};
  for (int i = 0; differ && i < 3; i++)
    ay_label_at(frame, (AyPoint){centre.x + 4.2 * size * (i - 1), centre.y - 0.3 * size}, marks[i],
                (AyLabelStyle){3 * size, .fade = 1 - ay_phase(self->shrunk, 0.6, 1)});
}

void ay_logic_draw_tree(const AyFrame *frame) {
  const AyLogicState *state = frame->position->state;
  const int picture = ay_frame_picture(frame);
  const double em = ay_frame_em(frame);
  g_autofree char *formula = ay_formula_write(state->formula, state->rest);
  View self = {ay_logic_game_tree(state->rest), ay_rect_inset(frame->area, 0.8 * em)};
  ay_label(frame, ay_rect_cut(&self.area, AY_EDGE_TOP, 2.2 * em), formula,
           (AyLabelStyle){1.6 * em, .bold = TRUE, .optional = TRUE});
  ay_rect_cut(&self.area, AY_EDGE_TOP, MIN(3.4 * em, self.area.height / 3));
  ay_rect_cut(&self.area, AY_EDGE_BOTTOM, MIN(1.3 * em, self.area.height / 8));
  self.radius = MIN(0.46 * self.area.width / (self.tree.leaves + 1), 1.1 * em);
  self.grown = self.tree.depth * (picture == AY_LOGIC_PICTURE_TREE ? frame->story : 1);
  self.folded =
      picture == AY_LOGIC_PICTURE_TREE
          ? 0
          : self.tree.depth * (picture == AY_LOGIC_PICTURE_FOLDING ? MIN(1.2 * frame->story, 1) : 1);
  self.shrunk = picture == AY_LOGIC_PICTURE_FOLDED ? ay_phase(frame->story, 0, 0.6) : 0;
  if (self.shrunk == 0)
    draw_whole_tree(frame, &self);
  else
    draw_value(frame, &self);
}
