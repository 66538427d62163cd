/* The map of a proof, in the scene's place. */
#include "play/board-state.h"

#include "draw/shapes.h"

#define NODE_PREFIX "node-"

void ay_board_follow_map(AyBoard *self) {
  const AyDispute *dispute = ay_view_get_dispute(ay_board_get_view(self));
  const AyProof *proof = dispute ? ay_dispute_get_map(dispute) : NULL;
  if (proof == (self->map ? ay_proof_map_get_proof(self->map) : NULL))
    return;
  g_clear_pointer(&self->map, ay_proof_map_free);
  if (!proof)
    return;
  self->map = ay_proof_map_new(ay_board_get_scene(self), proof);
  self->map_serial++;
  self->lit_node = ay_dispute_get_lit_node(dispute);
  self->look = (AyMapLook){.zoom = 1};
  ay_proof_map_fit(self->map, ay_board_get_frame(self).area);
  self->look = ay_proof_map_limit(self->map, self->look);
}

static char *name_node(const AyBoard *self, int index) {
  const AyProofNode *node = ay_proof_node(ay_proof_map_get_proof(self->map), index);
  g_autofree char *place =
      index == 0
          ? g_strdup(_("The start of the proof"))
          /* Translators: two numbers of positions on the map, and the moves from the one to the other. */
          : g_strdup_printf(_("Position %1$d, from position %2$d by %3$s"), index + 1, node->parent + 1,
                            ay_proof_map_label(self->map, index));
  return g_strjoin(". ", place, index == self->lit_node ? _("You are here") : NULL, NULL);
}

void ay_board_list_nodes(AyBoard *self, const AyFrame *frame, AyTargets *targets) {
  ay_proof_map_fit(self->map, frame->area);
  self->look = ay_proof_map_limit(self->map, self->look);
  for (int node = 0; node < (int)ay_proof_map_get_proof(self->map)->nodes->len; node++) {
    const AyRect bounds = ay_proof_map_bounds(self->map, self->look, node);
    if (!ay_rect_contains(frame->area, ay_rect_centre(bounds)))
      continue;
    g_autofree char *id = g_strdup_printf(NODE_PREFIX "%d", node);
    g_autofree char *name = name_node(self, node);
    ay_targets_add(targets, &(AyTarget){id, name, .shape = ay_shape_rect(bounds),
                                        .action = {.proof = AY_PROOF_ACT_GO_TO_NODE, .node = node}});
  }
}

/* The map does not change while it has its serial. */
typedef struct {
  const AyProofMap *map;
  guint serial;
  AyMapLook look;
  int lit;
} Sight;

static void draw_sight(const AyFrame *frame, gconstpointer value) {
  const Sight *sight = value;
  ay_proof_map_draw(sight->map, frame, sight->look, sight->lit);
}

void ay_board_draw_map(const AyBoard *self, const AyFrame *frame) {
  const Sight sight = {self->map, self->map_serial, self->look, self->lit_node};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_sight, sight);
  const AyTarget *pointed = self->press.has_dragged ? NULL : ay_targets_find(self->targets, frame->hover);
  if (pointed && !pointed->is_in_bar) {
    ay_shape_path(frame->cr, &pointed->shape);
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_INK), 2);
  }
}

void ay_board_shift_map(AyBoard *self, double dx, double dy) {
  const double scale = ay_proof_map_scale(self->map, self->look);
  self->look.centre.x -= dx / scale;
  self->look.centre.y -= dy / scale;
  self->look = ay_proof_map_limit(self->map, self->look);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

void ay_board_zoom_map(AyBoard *self, double factor, const AyPoint *fixed) {
  const AyPoint middle = ay_rect_centre(ay_board_get_frame(self).area);
  const AyMapLook before = self->look;
  self->look.zoom = ay_proof_map_limit(self->map, (AyMapLook){.zoom = factor * before.zoom}).zoom;
  const double growth = self->look.zoom / before.zoom - 1;
  if (!fixed && before.zoom == 1)
    self->look.centre = ay_proof_map_place(self->map, self->lit_node);
  ay_board_shift_map(self, fixed ? growth * (middle.x - fixed->x) : 0,
                     fixed ? growth * (middle.y - fixed->y) : 0);
  self->look = ay_proof_map_keep_in_sight(self->map, self->look);
}

void ay_board_offer_poster(AyBoard *self) {
  self->offers_poster = TRUE;
}
