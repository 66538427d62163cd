/* The bar of a proof: Back, the doubter's cases in groups, and Map. */
#include "play/board-state.h"

#include "core/prover.h"
#include "core/wording.h"
#include "draw/shapes.h"

#define CASE_PREFIX "case-"

enum {
  MOST_WRITTEN_MOVES = 3,
  MOST_SPOKEN_MOVES = 12
};

typedef struct {
  AyBoard *board;
  AyFrame frame; /* of the whole board */
  AyRect rest;
  AyTargets *targets;
} Bar;

static void add_chip(Bar *bar, AyChip chip, AyEdge edge, const char *name, AyAction action) {
  chip.bounds = ay_rect_cut(&bar->rest, edge, ay_chip_width(&bar->frame, &chip));
  chip.id = g_strdup(chip.id);
  chip.text = g_strdup(chip.text);
  g_array_append_val(bar->board->chips, chip);
  if (chip.kind != AY_CHIP_CAPTION)
    ay_targets_add(bar->targets, &(AyTarget){chip.id, name, .shape = ay_shape_rect(chip.bounds),
                                             .action = action, .is_in_bar = TRUE});
}

static void add_button(Bar *bar, const char *id, const char *text, AyEdge edge, const char *name,
                       AyProofAct act) {
  add_chip(bar, (AyChip){AY_CHIP_BUTTON, id, text}, edge, name, (AyAction){.proof = act});
}

/* A group of like cases, as a chip and in words. */
typedef struct {
  AyChip chip;
  char *name;
  const char *move;
} Group;

static void clear_group(gpointer data) {
  ay_chip_clear(&((Group *)data)->chip);
  g_free(((Group *)data)->name);
}

static char *name_group(const AyPosition *position, const AyCase *cases, guint count, gboolean is_seen) {
  g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < MIN(count, MOST_SPOKEN_MOVES + 1); i++) {
    g_autoptr(AyPosition) after = ay_position_play(position, cases[i].move, NULL);
    g_ptr_array_add(moves, ay_wording_move_in_words(after));
  }
  g_autofree char *list = ay_text_list(moves, MOST_SPOKEN_MOVES);
  /* Translators: in these two, %s is a list of moves that are alike. */
  return g_strdup_printf(is_seen ? _("Case %s, seen") : _("Case %s"), list);
}

static Group make_group(const AyDispute *dispute, const AyPosition *position, const AyCase *cases,
                        guint count) {
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean is_seen = FALSE;
  for (guint i = 0; i < count; i++)
    is_seen |= ay_dispute_has_seen(dispute, position, cases[i].move);
  const guint written = count <= MOST_WRITTEN_MOVES ? count : MOST_WRITTEN_MOVES - 1;
  for (guint i = 0; i < written; i++) {
    g_autofree char *label = ay_prover_label_move(position, cases[i].move);
    g_string_append_printf(text, "%s%s", i ? ", " : "", label);
  }
  if (written < count)
    g_string_append(text, ", …");
  const AyChip chip = {AY_CHIP_CASE, g_strdup_printf(CASE_PREFIX "%d", cases->group), g_strdup(text->str),
                       .is_ticked = is_seen};
  return (Group){chip, name_group(position, cases, count, is_seen), cases->move};
}

static GArray *list_groups(const AyDispute *dispute, const AyFrame *frame) {
  const AyStand *stand = &frame->analysis->stand;
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(Group));
  g_array_set_clear_func(groups, clear_group);
  for (guint first = 0, end = 1; first < stand->cases->len; end++) {
    if (end < stand->cases->len && !ay_stand_leads_group(stand, end))
      continue;
    const Group group = make_group(dispute, frame->position, ay_stand_case(stand, first), end - first);
    g_array_append_val(groups, group);
    first = end;
  }
  return groups;
}

static double width_of(const Bar *bar, const GArray *groups, guint first, guint end) {
  double width = 0;
  for (guint i = first; i < end; i++)
    width += ay_chip_width(&bar->frame, &g_array_index(groups, Group, i).chip);
  return width;
}

static char *tell_invitation(const AyPosition *position, gboolean has_cases) {
  const char *mover = ay_position_mover_name(position);
  /* Translators: buttons with moves follow this. */
  return g_strdup_printf(
      has_cases ? _("What if %s plays") : _("Try any move for %s. Your game stays as it is."), mover);
}

/* As many groups as fit, and a button that turns to the next ones. */
static void add_cases(Bar *bar, const AyDispute *dispute, const AyFrame *frame) {
  g_autoptr(GArray) groups = list_groups(dispute, frame);
  g_autofree char *invitation = tell_invitation(frame->position, groups->len > 0);
  const AyChip caption = {AY_CHIP_CAPTION, .text = invitation};
  const double caption_width = ay_chip_width(&bar->frame, &caption);
  if (caption_width + width_of(bar, groups, 0, MIN(groups->len, 3)) <= bar->rest.width)
    add_chip(bar, caption, AY_EDGE_LEFT, NULL, (AyAction){0});
  if (width_of(bar, groups, 0, groups->len) > bar->rest.width)
    add_button(bar, "more-cases", "›", AY_EDGE_RIGHT, _("More cases"), AY_PROOF_ACT_MORE_CASES);
  if (bar->board->first_case >= (int)groups->len)
    bar->board->first_case = 0;
  for (guint i = bar->board->first_case;
       i < groups->len && width_of(bar, groups, i, i + 1) <= bar->rest.width; i++) {
    const Group *group = &g_array_index(groups, Group, i);
    add_chip(bar, group->chip, AY_EDGE_LEFT, group->name, (AyAction){.move = group->move});
  }
}

static void add_map_buttons(Bar *bar) {
  add_button(bar, "zoom-in", "+", AY_EDGE_RIGHT, _("Zoom in"), AY_PROOF_ACT_ZOOM_IN);
  add_button(bar, "zoom-out", "−", AY_EDGE_RIGHT, _("Zoom out"), AY_PROOF_ACT_ZOOM_OUT);
  const AyChip poster = {AY_CHIP_BUTTON, .text = _("Poster…")};
  if (bar->board->offers_poster && ay_chip_width(&bar->frame, &poster) <= bar->rest.width)
    add_button(bar, "poster", poster.text, AY_EDGE_RIGHT, _("Save the map as a poster"), AY_PROOF_ACT_POSTER);
}

void ay_board_list_cases(AyBoard *self, const AyFrame *frame, AyTargets *targets) {
  const AyDispute *dispute = ay_view_get_dispute(ay_board_get_view(self));
  g_array_set_size(self->chips, 0);
  if (!dispute)
    return;
  const gboolean takes_moves = targets->len > 0; /* not if a picture has taken the board’s place */
  const double margin = 0.4 * ay_frame_em(frame);
  Bar bar = {self,
             *frame,
             {frame->area.x + margin, frame->area.y + frame->area.height, frame->area.width - 2 * margin,
              self->area.height - frame->area.height},
             targets};
  bar.frame.area = self->area;
  const gboolean can_go_back = ay_dispute_can_go_back(dispute);
  const gboolean has_map =
      ay_board_get_scene(self)->miniature && (frame->analysis->stand.idea != AY_IDEA_NONE || can_go_back);
  add_chip(&bar, (AyChip){AY_CHIP_BUTTON, "case-back", _("Back"), .is_dim = !can_go_back}, AY_EDGE_LEFT,
           _("Back to the case before"),
           can_go_back ? (AyAction){.proof = AY_PROOF_ACT_BACK}
                       : (AyAction){.message = _("This is where the proof begins.")});
  if (has_map)
    add_chip(&bar, (AyChip){AY_CHIP_BUTTON, "map", _("Map"), .is_ticked = self->map != NULL}, AY_EDGE_RIGHT,
             self->map ? _("Close the map") : _("Map of the proof"),
             (AyAction){.proof = self->map ? AY_PROOF_ACT_BACK : AY_PROOF_ACT_MAP});
  if (self->map)
    add_map_buttons(&bar);
  else if (!ay_position_is_over(frame->position, NULL) &&
           (takes_moves || frame->analysis->stand.cases->len > 0))
    add_cases(&bar, dispute, frame);
}

void ay_board_turn_cases(AyBoard *self) {
  int shown = 0;
  for (guint i = 0; i < self->chips->len; i++)
    shown += g_array_index(self->chips, AyChip, i).kind == AY_CHIP_CASE;
  self->first_case += MAX(shown, 1);
}

/* The moves of the group that is pointed at are outlined on the board. */
static void outline_group(const AyBoard *self, const AyFrame *frame) {
  if (!frame->hover || !g_str_has_prefix(frame->hover, CASE_PREFIX) ||
      !g_ascii_isdigit(frame->hover[strlen(CASE_PREFIX)]))
    return;
  const AyStand *stand = &frame->analysis->stand;
  const int group = (int)g_ascii_strtoll(frame->hover + strlen(CASE_PREFIX), NULL, 10);
  for (guint i = 0; i < self->targets->len; i++) {
    const AyTarget *target = ay_targets_get(self->targets, i);
    const char *move = target->action.move ? target->action.move : target->action.select;
    for (guint k = 0; !target->is_in_bar && k < stand->cases->len; k++)
      if (ay_stand_case(stand, k)->group == group && g_strcmp0(ay_stand_case(stand, k)->move, move) == 0)
        ay_shape_path(frame->cr, &target->shape);
  }
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 2.5);
}

void ay_board_draw_cases(const AyBoard *self, const AyFrame *scene) {
  if (scene->area.height == self->area.height)
    return;
  AyFrame frame = *scene;
  frame.area = self->area;
  outline_group(self, &frame);
  for (guint i = 0; i < self->chips->len; i++)
    ay_draw_chip(&frame, &g_array_index(self->chips, AyChip, i));
}
