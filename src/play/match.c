#include "play/match.h"

#include "core/link.h"
#include "core/opponent.h"
#include "puzzles/registry.h"

enum {
  PAUSE_BEFORE_MOVING_MS = 550 /* so that the move before it can be seen */
};

/* Whether the computer moves when it is its turn. */
typedef enum {
  AUTOPLAY_OFF,
  AUTOPLAY_ONCE,
  AUTOPLAY_ON
} Autoplay;

struct AyMatch {
  AyMachine machine;
  const AyHost *host;
  AyOrigin origin;
  gboolean is_blank;
  AyFollower history;
  AyHistory *spared;
  AyPosition *position; /* for which the work was last chosen */

  gboolean pins_marks;
  char *pinned_marks, *overlay;

  AyAnalyser *analyser;
  GHashTable *demands;   /* view to AyShow */
  GPtrArray *other_work; /* the fields that hold other machines' tasks */
  gboolean is_cancelled;

  gboolean forbids_computer;
  Autoplay autoplay;
  AyTask *thinking;
  AyAlarm pause;
  char *chosen, *chosen_remark; /* they wait for the pause to end */
  char *remark;
};

const AyHost *ay_match_get_host(const AyMatch *self) {
  return self->host;
}

AyHistory *ay_match_get_history(const AyMatch *self) {
  return self->history.machine;
}

AyHistory *ay_match_get_spared(const AyMatch *self) {
  return self->spared;
}

AyRecord *ay_match_get_record(const AyMatch *self) {
  return ay_history_get_record(ay_match_get_history(self));
}

const AyPosition *ay_match_get_position(const AyMatch *self) {
  return ay_record_position(ay_match_get_record(self));
}

gboolean ay_match_is_dragged(const AyMatch *self) {
  return ay_history_get_gesture(ay_match_get_history(self)) != AY_NO_GESTURE;
}

const char *ay_match_get_remark(const AyMatch *self) {
  return self->remark;
}

gboolean ay_match_is_stopped(const AyMatch *self) {
  return self->is_cancelled || ay_analyser_has_failed(self->analyser, ay_match_get_position(self));
}

static AyShow all_demands(const AyMatch *self) {
  AyShow show = AY_SHOW_NOTHING;
  GHashTableIter iter;
  gpointer value = NULL;
  g_hash_table_iter_init(&iter, self->demands);
  while (g_hash_table_iter_next(&iter, NULL, &value))
    show |= GPOINTER_TO_UINT(value);
  return show;
}

gboolean ay_match_shows_game(const AyMatch *self) {
  const AyPosition *position = ay_match_get_position(self);
  const AyScene *scene = ay_registry_scene(position->puzzle);
  return position->puzzle->game && !(scene->is_paused && scene->is_paused(position));
}

AyComputerState ay_match_get_computer(const AyMatch *self) {
  const AyPosition *position = ay_match_get_position(self);
  if (!ay_match_shows_game(self) || self->forbids_computer || all_demands(self) & AY_SHOW_EDIT)
    return AY_COMPUTER_IDLE;
  if (ay_position_is_over(position, NULL) ||
      ay_player_is_person(position->params, ay_position_to_move(position)))
    return AY_COMPUTER_IDLE;
  return self->autoplay == AUTOPLAY_OFF ? AY_COMPUTER_PAUSED : AY_COMPUTER_PLAYING;
}

static AyTask model_task(AyMatch *self, AyTaskClient client) {
  return (AyTask){.host = self->host, .client = client, .announcer = self, .progress = AY_MATCH_WORKED};
}

static void stop_thinking(AyMatch *self) {
  ay_analyser_retire(self->analyser, &self->thinking);
  ay_alarm_clear(&self->pause);
  g_clear_pointer(&self->chosen, g_free);
  g_clear_pointer(&self->chosen_remark, g_free);
}

static void take_up_position(AyMatch *self, Autoplay autoplay, const char *remark);

static void give_up(AyMatch *self, const char *remark) {
  ay_text_set(&self->remark, remark);
  ay_match_set_playing(self, FALSE);
}

static void move_when_ready(gpointer data) {
  AyMatch *self = data;
  if (!self->chosen || self->pause.id)
    return;
  g_autoptr(GError) error = NULL;
  g_autofree char *remark = g_steal_pointer(&self->chosen_remark);
  if (ay_history_play(ay_match_get_history(self), self->chosen, AY_EDIT_COMPUTER, &error))
    take_up_position(self, self->autoplay == AUTOPLAY_ONCE ? AUTOPLAY_OFF : AUTOPLAY_ON, remark);
  else
    give_up(self, remark ? remark : error->message);
}

static void thought(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyMatch *self = owner;
  if (!outcome->move) {
    give_up(self, outcome->error ? outcome->error->message : outcome->remark);
    return;
  }
  self->chosen = g_steal_pointer(&outcome->move);
  self->chosen_remark = g_steal_pointer(&outcome->remark);
  move_when_ready(self);
}

static void start_thinking(AyMatch *self) {
  const AyOrder order = {AY_ORDER_CHOOSE_MOVE, ay_match_get_position(self), .seed = g_random_int()};
  const AyTask model = model_task(self, (AyTaskClient){thought, .owner = self});
  ay_alarm_set(&self->pause, self->host, PAUSE_BEFORE_MOVING_MS, move_when_ready, self);
  ay_task_place(&self->thinking, &order, &model);
  ay_task_set_running(self->thinking, TRUE);
}

static AyTask *other_task(const AyMatch *self, guint index) {
  return *(AyTask **)self->other_work->pdata[index];
}

static gboolean is_watched(const AyMatch *self) {
  return g_hash_table_size(self->demands) > 0;
}

static void update_work(AyMatch *self) {
  if (!is_watched(self) || ay_match_get_computer(self) != AY_COMPUTER_PLAYING)
    stop_thinking(self);
  else if (!self->thinking && !self->chosen)
    start_thinking(self);

  const gboolean may_solve = is_watched(self) && !self->is_cancelled;
  if (may_solve)
    ay_analyser_work(self->analyser, ay_match_get_record(self), all_demands(self));
  else
    ay_analyser_stop(self->analyser);
  for (guint i = 0; i < self->other_work->len; i++)
    ay_task_set_running(other_task(self, i), may_solve);
  ay_machine_announce(self, AY_MATCH_WORKED);
}

static void take_up_position(AyMatch *self, Autoplay autoplay, const char *remark) {
  stop_thinking(self);
  ay_text_set(&self->remark, remark);
  ay_position_unref(self->position);
  self->position = ay_position_ref(ay_match_get_position(self));
  self->autoplay = autoplay;
  self->is_cancelled = FALSE;
  update_work(self);
}

/* A position that the match did not bring about comes from Undo, or from another match on the same history.
 * A note leaves the position as it is, and must not stop the computer. */
static void history_edited(gpointer data) {
  AyMatch *self = data;
  if (ay_match_get_position(self) != self->position)
    take_up_position(self, AUTOPLAY_OFF, NULL);
  ay_machine_announce(self, AY_MATCH_EDITED);
}

/* Two computers wait for Play. */
static Autoplay autoplay_for_a_person(const AyMatch *self) {
  const AyRecord *record = ay_match_get_record(self);
  for (AySide side = AY_SIDE_FIRST; record->puzzle->game && side <= AY_SIDE_SECOND; side++)
    if (ay_player_is_person(record->params, side))
      return AUTOPLAY_ON;
  return AUTOPLAY_OFF;
}

void ay_match_set_history(AyMatch *self, AyHistory *history, gboolean play) {
  g_return_if_fail(history);
  AY_EVENT;
  const AyRecord *record = ay_history_get_record(history);
  const AyGame *game = record->puzzle->game;
  const gboolean opens_quickly = game && !game->prepare && !record->tree->root->first_child;
  const gboolean is_other = history != ay_match_get_history(self);
  ay_follow(&self->history, history, AY_HISTORY_EDITED, history_edited, self);
  g_clear_pointer(&self->overlay, g_free);
  take_up_position(self, play || opens_quickly ? autoplay_for_a_person(self) : AUTOPLAY_OFF, NULL);
  if (is_other)
    ay_analyser_drop_retired(self->analyser);
  ay_machine_announce(self, AY_MATCH_EDITED | (is_other ? AY_MATCH_SWITCHED : 0));
}

static void open_query(AyMatch *self, const AyPuzzle *puzzle, const char *query, const char *label) {
  g_autoptr(AyPosition) position =
      query ? ay_position_from_query(puzzle, query, NULL) : ay_position_opening(puzzle);
  g_return_if_fail(position);
  g_autoptr(AyHistory) history = ay_history_new(ay_record_new(position), self->origin, label);
  ay_match_set_history(self, history, FALSE);
}

void ay_match_open_example(AyMatch *self, const char *query, const char *label) {
  open_query(self, ay_match_get_record(self)->puzzle, query, label);
}

gboolean ay_match_play(AyMatch *self, const char *move, GError **error) {
  AY_EVENT;
  if (!ay_history_play(ay_match_get_history(self), move, AY_EDIT_PERSON, error))
    return FALSE;
  take_up_position(self, autoplay_for_a_person(self), NULL);
  return TRUE;
}

static AyRecord *record_with(const AyRecord *old, const char *const *settings, AyNotation notation,
                             GError **error) {
  for (gsize i = 0; settings[i]; i++) {
    if (g_str_has_prefix(settings[i], "moves=")) {
      g_autoptr(AyPosition) position = ay_position_from_settings(old->puzzle, old->params, settings, error);
      return position ? ay_record_new(position) : NULL;
    }
  }
  g_autoptr(AyParams) params = ay_params_with(old->params, settings, notation, error);
  if (!params)
    return NULL;
  /* Other parameters, though equal, would have the tree's positions replayed, and animated as new. */
  if (!ay_params_differ(params, old->params, AY_CHANGE_APPEARANCE))
    return ay_record_copy(old);
  return ay_record_with_params(old, params, error);
}

/* Flipping a board must not wake the computer. */
static gboolean changes_the_game(const AyRecord *old, const AyRecord *now) {
  for (AySide side = AY_SIDE_FIRST; old->puzzle->game && side <= AY_SIDE_SECOND; side++)
    if (!g_str_equal(ay_player_of(old->params, side), ay_player_of(now->params, side)))
      return TRUE;
  return old->tree != now->tree;
}

/* Undo would bring the old record back, but only until the app quits. So it stays in its own history. */
static void fork_history(AyMatch *self, AyRecord *record) {
  g_autoptr(AyHistory) next = ay_history_new(record, self->origin, NULL);
  if (record->puzzle->game)
    ay_history_mark_unsaved(next);
  ay_machine_unref(self->spared);
  self->spared = ay_machine_ref(ay_match_get_history(self));
  ay_match_set_history(self, next, TRUE);
  ay_machine_announce(self, AY_MATCH_FORKED);
}

gboolean ay_match_set(AyMatch *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error) {
  AY_EVENT;
  const AyRecord *old = ay_match_get_record(self);
  g_autoptr(AyRecord) record = record_with(old, settings, notation, error);
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return FALSE;
  const gboolean keeps_tree = record->tree == old->tree;
  if (keeps_tree && record->params == old->params)
    return TRUE;
  if (!keeps_tree && ay_history_is_precious(ay_match_get_history(self))) {
    fork_history(self, g_steal_pointer(&record));
    return TRUE;
  }
  const gboolean wakes = !record->place->first_child && changes_the_game(old, record);
  ay_history_change(ay_match_get_history(self), g_steal_pointer(&record), gesture);
  take_up_position(self, wakes ? autoplay_for_a_person(self) : self->autoplay, NULL);
  return TRUE;
}

void ay_match_go_to(AyMatch *self, AyNode *node) {
  AY_EVENT;
  ay_history_go_to(ay_match_get_history(self), node);
  take_up_position(self, AUTOPLAY_OFF, NULL);
}

void ay_match_restart(AyMatch *self) {
  AY_EVENT;
  const AyRecord *record = ay_match_get_record(self);
  g_autoptr(AyPosition) opening = ay_position_opening(record->puzzle);
  const AyParams *params = record->puzzle->game ? record->params : opening->params;
  const gboolean loses_values = ay_params_differ(record->params, params, AY_CHANGE_APPEARANCE);
  if (loses_values && ay_history_is_precious(ay_match_get_history(self))) {
    fork_history(self, ay_record_new(opening));
    return;
  }
  AyRecord *start = ay_record_with_params(record, params, NULL);
  ay_record_go_to(start, start->tree->root);
  ay_history_change(ay_match_get_history(self), start, AY_NO_GESTURE);
  take_up_position(self, autoplay_for_a_person(self), NULL);
}

const char *ay_match_get_marks(const AyMatch *self) {
  return self->pins_marks ? self->pinned_marks : ay_match_get_record(self)->place->marks;
}

void ay_match_set_marks(AyMatch *self, const char *marks) {
  if (self->pins_marks)
    ay_match_pin_marks(self, marks);
  else
    ay_history_set_marks(ay_match_get_history(self), marks);
}

void ay_match_pin_marks(AyMatch *self, const char *marks) {
  self->pins_marks = TRUE;
  if (ay_text_set(&self->pinned_marks, marks))
    ay_machine_announce(self, AY_MATCH_EDITED);
}

const char *ay_match_get_overlay(const AyMatch *self) {
  return self->overlay;
}

void ay_match_set_overlay(AyMatch *self, const char *marks) {
  if (ay_text_set(&self->overlay, marks))
    ay_machine_announce(self, AY_MATCH_EDITED);
}

void ay_match_demand(AyMatch *self, gconstpointer view, AyShow show) {
  g_hash_table_insert(self->demands, (gpointer)view, GUINT_TO_POINTER(show));
  ay_match_resume(self);
}

void ay_match_withdraw(AyMatch *self, gconstpointer view) {
  AY_EVENT;
  if (g_hash_table_remove(self->demands, view))
    update_work(self);
}

const AyAnalysis *ay_match_find_analysis(const AyMatch *self, const AyPosition *position, AyShow wanted) {
  return ay_analyser_find(self->analyser, position, wanted);
}

void ay_match_run(AyMatch *self, AyTask **field, const AyOrder *order, AyTaskClient client) {
  AY_EVENT;
  const AyTask model = model_task(self, client);
  ay_task_place(field, order, &model);
  if (!g_ptr_array_find(self->other_work, field, NULL))
    g_ptr_array_add(self->other_work, field);
  ay_task_set_running(*field, is_watched(self) && !self->is_cancelled);
  if (self->is_cancelled)
    ay_machine_announce(self, AY_MATCH_WORKED);
}

void ay_match_drop(AyMatch *self, AyTask **field) {
  g_ptr_array_remove(self->other_work, field);
  ay_task_clear(field);
}

const AyTask *ay_match_get_slow_task(const AyMatch *self) {
  const AyTask *solving = ay_analyser_get_slow_task(self->analyser);
  if (solving)
    return solving;
  for (guint i = 0; i < self->other_work->len; i++)
    if (ay_task_is_slow(other_task(self, i)))
      return other_task(self, i);
  return ay_task_is_slow(self->thinking) ? self->thinking : NULL;
}

gboolean ay_match_has_other_work(const AyMatch *self) {
  for (guint i = 0; i < self->other_work->len; i++)
    if (other_task(self, i))
      return TRUE;
  return FALSE;
}

void ay_match_cancel(AyMatch *self) {
  AY_EVENT;
  self->is_cancelled = TRUE;
  self->autoplay = AUTOPLAY_OFF;
  update_work(self);
}

void ay_match_resume(AyMatch *self) {
  AY_EVENT;
  self->is_cancelled = FALSE;
  update_work(self);
}

static void set_autoplay(AyMatch *self, Autoplay autoplay) {
  AY_EVENT;
  self->autoplay = autoplay;
  update_work(self);
}

void ay_match_set_playing(AyMatch *self, gboolean playing) {
  set_autoplay(self, playing ? AUTOPLAY_ON : AUTOPLAY_OFF);
}

void ay_match_play_once(AyMatch *self) {
  set_autoplay(self, AUTOPLAY_ONCE);
}

void ay_match_allow_computer(AyMatch *self, gboolean allowed) {
  self->forbids_computer = !allowed;
  set_autoplay(self, self->autoplay);
}

static void clear_match(gpointer data) {
  AyMatch *self = data;
  stop_thinking(self);
  ay_analyser_free(self->analyser);
  ay_unfollow(&self->history);
  ay_machine_unref(self->spared);
  ay_position_unref(self->position);
  g_hash_table_unref(self->demands);
  g_ptr_array_unref(self->other_work);
  g_free(self->pinned_marks);
  g_free(self->overlay);
  g_free(self->remark);
}

const AyPuzzle *ay_match_get_puzzle(const AyMatch *self) {
  return self->is_blank ? NULL : ay_match_get_position(self)->puzzle;
}

AyMatch *ay_match_new(const AyHost *host, const AyPuzzle *puzzle, AyOrigin origin) {
  g_return_val_if_fail(host, NULL);
  AyMatch *self = ay_machine_new(sizeof *self, clear_match);
  self->host = host;
  self->origin = origin;
  self->analyser = ay_analyser_new(host, self, AY_MATCH_WORKED);
  self->demands = g_hash_table_new(NULL, NULL);
  self->other_work = g_ptr_array_new();
  self->is_blank = !puzzle;
  open_query(self, puzzle ? puzzle : ay_registry_get(0)->puzzle, NULL, NULL);
  return self;
}
