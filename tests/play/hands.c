#include "play/hands.h"

#include "play/queue-host.h"

enum {
  MOST_PICKS = 2,
  GRID = 24,
  DRAG_EVENTS = 4
};

static const struct {
  char letter;
  int dx, dy;
} arrows[] = {{'l', -1, 0}, {'r', 1, 0}, {'u', 0, -1}, {'d', 0, 1}};

AyBoard *ay_test_board(AyView *view) {
  AyBoard *board = ay_board_new(view);
  ay_board_set_stage(board, &(AyFrame){.area = {0, 0, 1100, 720}, .min_text = 11});
  ay_board_set_shown(board, TRUE);
  ay_board_refresh(board);
  ay_test_settle();
  return board;
}

static const AyScene *scene_of(const AyBoard *board) {
  return ay_view_get_scene(ay_board_get_view(board));
}

static const AyTarget *find_named(const AyTargets *targets, const char *pattern) {
  for (guint i = 0; i < targets->len; i++)
    if (g_regex_match_simple(pattern, ay_targets_get(targets, i)->name, 0, 0))
      return ay_targets_get(targets, i);
  return NULL;
}

char *ay_test_find(const AyBoard *board, const char *pattern) {
  const AyTarget *target = find_named(ay_board_get_targets(board), pattern);
  if (!target)
    target = find_named(ay_board_get_commands(board), pattern);
  if (!target)
    g_error("Nothing on the board is called %s", pattern);
  return g_strdup(target->id);
}

static AyPoint centre_of(const AyTarget *target) {
  return ay_rect_centre(ay_shape_bounds(&target->shape));
}

/* Other targets may cover its middle. */
static AyPoint find_point_on(const AyTargets *targets, const AyTarget *target) {
  const AyRect bounds = ay_shape_bounds(&target->shape);
  AyPoint point = centre_of(target);
  for (int i = 0; ay_targets_at(targets, point) != target; i++) {
    if (i == GRID * GRID)
      g_error("The pointer cannot reach %s", target->name);
    const int column = i % GRID, row = i / GRID;
    point = (AyPoint){bounds.x + bounds.width * (column + 0.5) / GRID,
                      bounds.y + bounds.height * (row + 0.5) / GRID};
  }
  return point;
}

/* The arrow key with which a shortest way from one button to another begins. */
static int find_arrow(const AyTargets *targets, const AyTarget *from, const AyTarget *to) {
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  g_autofree int *first_arrow = g_new0(int, targets->len);
  g_ptr_array_add(reached, (gpointer)from);
  for (guint i = 0; i < reached->len; i++) {
    for (int arrow = 0; arrow < (int)G_N_ELEMENTS(arrows); arrow++) {
      const AyTarget *next = ay_targets_step(targets, reached->pdata[i], arrows[arrow].dx, arrows[arrow].dy);
      if (!next || g_ptr_array_find(reached, next, NULL))
        continue;
      first_arrow[reached->len] = i == 0 ? arrow : first_arrow[i];
      if (next == to)
        return first_arrow[reached->len];
      g_ptr_array_add(reached, (gpointer)next);
    }
  }
  g_error("No arrow keys lead from %s to %s", from->name, to->name);
}

static void go_by_keys(AyBoard *board, const char *id) {
  const AyTargets *targets = ay_board_get_targets(board);
  const AyTarget *wanted = ay_targets_find(targets, id);
  for (guint presses = 0; ay_board_get_focus(board) != wanted; presses++) {
    const AyTarget *focus = ay_board_get_focus(board);
    g_assert_cmpuint(presses, <=, 2 * targets->len);
    if (focus && focus->kind == AY_TARGET_BUTTON && wanted->kind == AY_TARGET_BUTTON &&
        focus->is_in_bar == wanted->is_in_bar) {
      const int arrow = find_arrow(targets, focus, wanted);
      ay_board_arrow(board, arrows[arrow].dx, arrows[arrow].dy, FALSE);
    } else if (!ay_board_tab(board, FALSE)) {
      ay_board_note_focus(board, FALSE, NULL);
    }
  }
}

void ay_test_use(AyBoard *board, AyHands hands, const char *id) {
  const AyTarget *target = ay_targets_find(ay_board_get_targets(board), id);
  if (!target) {
    g_assert_nonnull(ay_targets_find(ay_board_get_commands(board), id));
    ay_board_use(board, id);
  } else if (hands == AY_BY_KEYBOARD) {
    go_by_keys(board, id);
    ay_board_enter(board);
  } else {
    const AyPoint point = find_point_on(ay_board_get_targets(board), target);
    ay_board_hover(board, point);
    ay_board_press(board, point);
    ay_board_release(board, point);
  }
  ay_test_settle();
}

/* Adds the ids of targets that make the move after just so many picks, the last one first. */
static gboolean plan_move(const AyScene *scene, const AyFrame *frame, const char *move, int picks,
                          GPtrArray *ids) {
  g_autoptr(AyTargets) targets = ay_targets_new();
  scene->targets(frame, targets);
  for (guint i = 0; i < targets->len; i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    AyFrame picked = *frame;
    picked.selected = target->action.select;
    picked.draft = target->action.draft;
    const gboolean leads_there = picks == 0
                                     ? g_strcmp0(target->action.move, move) == 0
                                     : picked.selected && plan_move(scene, &picked, move, picks - 1, ids);
    if (leads_there) {
      g_ptr_array_add(ids, g_strdup(target->id));
      return TRUE;
    }
  }
  return FALSE;
}

void ay_test_make_move(AyBoard *board, AyHands hands, const char *move) {
  const AyFrame frame = ay_board_get_frame(board);
  g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
  for (int picks = 0; !plan_move(scene_of(board), &frame, move, picks, ids); picks++)
    if (picks == MOST_PICKS)
      g_error("Nothing on the board plays %s", move);
  for (guint i = ids->len; i-- > 0;)
    ay_test_use(board, hands, ids->pdata[i]);
}

void ay_test_nudge(AyBoard *board, const char *id, const char *keys) {
  go_by_keys(board, id);
  for (const char *key = keys; *key; key++) {
    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++)
      if (arrows[i].letter == *key)
        ay_board_arrow(board, arrows[i].dx, arrows[i].dy, FALSE);
    ay_test_settle();
  }
}

AyPoint ay_test_locate(AyBoard *board, const char *id, const AyPosition *position) {
  AyFrame frame = ay_board_get_frame(board);
  frame.position = position;
  g_autoptr(AyTargets) targets = ay_targets_new();
  scene_of(board)->targets(&frame, targets);
  return centre_of(ay_targets_find(targets, id));
}

void ay_test_drag(AyBoard *board, const char *id, AyPoint to) {
  const AyTargets *targets = ay_board_get_targets(board);
  const AyPoint from = find_point_on(targets, ay_targets_find(targets, id));
  ay_board_press(board, from);
  for (int event = 1; event <= DRAG_EVENTS; event++)
    ay_board_drag(board, ay_point_mix(from, to, (double)event / DRAG_EVENTS));
  ay_board_release(board, to);
  ay_test_settle();
}
