#include "app/model/session.h"

#include "app/model/signal.h"
#include "core/exploration.h"
#include "core/link.h"
#include "core/opponent.h"
#include "puzzles/registry.h"

enum {
  PAUSE_BEFORE_MOVING_MS = 550
}; /* so that the move before it can be seen */

typedef enum {
  DRIVE_OFF,
  DRIVE_ONCE,
  DRIVE_ON
} Drive;

struct _AySession {
  GObject parent_instance;
  AyExploration *exploration;
  AyAnalyst *analyst;
  GHashTable *demands; /* view to AyShow */
  AyGesture gesture;
  gboolean cancelled, forbidden;
  Drive drive;
  AyRun *thinking;
  guint pause_id;
  char *chosen; /* waits for the pause to end */
  char *chosen_remark, *remark;
};

typedef struct {
  AyPosition *position;
  char *move, *remark;
} Turn;

G_DEFINE_FINAL_TYPE(AySession, ay_session, G_TYPE_OBJECT)

static guint changed_signal, news_signal;

AyGesture ay_gesture_new(void) {
  static AyGesture last;
  return ++last;
}

AyRecord *ay_session_document(AySession *self) {
  return ay_exploration_record(self->exploration);
}
const AyPosition *ay_session_position(AySession *self) {
  return ay_exploration_position(self->exploration);
}
AyGesture ay_session_gesture(AySession *self) {
  return self->gesture;
}
const char *ay_session_remark(AySession *self) {
  return self->remark;
}
gboolean ay_session_is_cancelled(AySession *self) {
  return self->cancelled;
}
gboolean ay_session_can_undo(AySession *self) {
  return ay_exploration_can_undo(self->exploration);
}
gboolean ay_session_can_redo(AySession *self) {
  return ay_exploration_can_redo(self->exploration);
}

static void tell_news(gpointer self) {
  g_signal_emit(self, news_signal, 0);
}

static AyShow all_demands(AySession *self) {
  AyShow show = AY_SHOW_NOTHING;
  GHashTableIter iter;
  gpointer value = NULL;
  g_hash_table_iter_init(&iter, self->demands);
  while (g_hash_table_iter_next(&iter, NULL, &value))
    show |= GPOINTER_TO_UINT(value);
  return show;
}

gboolean ay_session_shows_game(AySession *self) {
  const AyPosition *position = ay_session_position(self);
  const AyScene *scene = ay_registry_scene(position->puzzle);
  return position->puzzle->game && !(scene->is_paused && scene->is_paused(position));
}

AyComputerState ay_session_computer(AySession *self) {
  const AyPosition *position = ay_session_position(self);
  if (!ay_session_shows_game(self) || self->forbidden || all_demands(self) & AY_SHOW_EDIT ||
      ay_position_is_over(position, NULL) ||
      ay_player_is_person(position->params, ay_position_to_move(position)))
    return AY_COMPUTER_IDLE;
  return self->drive == DRIVE_OFF ? AY_COMPUTER_PAUSED : AY_COMPUTER_PLAYING;
}

static void stop_thinking(AySession *self) {
  ay_analyst_retire(self->analyst, &self->thinking, ay_session_document(self)->puzzle);
  g_clear_handle_id(&self->pause_id, g_source_remove);
  g_clear_pointer(&self->chosen, g_free);
  g_clear_pointer(&self->chosen_remark, g_free);
}

static void free_turn(gpointer data) {
  Turn *turn = data;
  ay_position_unref(turn->position);
  g_free(turn->move);
  g_free(turn->remark);
  g_free(turn);
}

static gpointer think(gpointer input, const AyJob *job, GError **error) {
  Turn *turn = input;
  g_autoptr(GRand) random = g_rand_new();
  AyJob quiet = *job;
  quiet.partial = NULL;
  turn->move = ay_opponent_choose(turn->position,
                                  ay_player_of(turn->position->params, ay_position_to_move(turn->position)),
                                  random, &quiet, &turn->remark, error);
  return NULL;
}

static void after_change(AySession *self, Drive drive, char *remark);

static void give_up(AySession *self, const char *remark) {
  ay_record_set_text(&self->remark, remark);
  ay_session_set_playing(self, FALSE);
}

static void move_when_ready(AySession *self) {
  if (!self->chosen || self->pause_id)
    return;
  g_autoptr(GError) error = NULL;
  if (ay_exploration_play(self->exploration, self->chosen, AY_STEP_COMPUTER, &error))
    after_change(self, self->drive == DRIVE_ONCE ? DRIVE_OFF : DRIVE_ON,
                 g_steal_pointer(&self->chosen_remark));
  else
    give_up(self, self->chosen_remark ? self->chosen_remark : error->message);
}

static void thought_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  AySession *self = owner;
  Turn *turn = input;
  if (!turn->move) {
    give_up(self, error ? error->message : turn->remark);
    return;
  }
  self->chosen = g_steal_pointer(&turn->move);
  self->chosen_remark = g_steal_pointer(&turn->remark);
  move_when_ready(self);
}

static gboolean paused_cb(gpointer data) {
  AySession *self = data;
  self->pause_id = 0;
  move_when_ready(self);
  return G_SOURCE_REMOVE;
}

static void update_work(AySession *self) {
  if (!self->cancelled)
    ay_analyst_work(self->analyst, ay_session_document(self), all_demands(self));
  if (g_hash_table_size(self->demands) == 0 || ay_session_computer(self) != AY_COMPUTER_PLAYING) {
    stop_thinking(self);
  } else if (!self->thinking && !self->chosen) {
    Turn *turn = g_new0(Turn, 1);
    turn->position = ay_position_ref(ay_session_position(self));
    self->pause_id = g_timeout_add(PAUSE_BEFORE_MOVING_MS, paused_cb, self);
    ay_run_start(&self->thinking, &(AyRunSpec){think, turn, free_turn, NULL, self, thought_cb, tell_news});
  }
}

static void after_gesture(AySession *self, Drive drive, char *remark, AyGesture gesture) {
  stop_thinking(self);
  g_free(self->remark);
  self->remark = remark;
  self->drive = drive;
  self->gesture = gesture;
  self->cancelled = FALSE;
  update_work(self);
  g_signal_emit(self, changed_signal, 0);
}

static void after_change(AySession *self, Drive drive, char *remark) {
  after_gesture(self, drive, remark, AY_NO_GESTURE);
}

/* Two computers wait for Play. */
static Drive drive_for_a_person(AySession *self) {
  const AyRecord *document = ay_session_document(self);
  return document->puzzle->game && (ay_player_is_person(document->params, AY_SIDE_FIRST) ||
                                    ay_player_is_person(document->params, AY_SIDE_SECOND))
             ? DRIVE_ON
             : DRIVE_OFF;
}

static void after_opening(AySession *self, gboolean play) {
  const AyRecord *document = ay_session_document(self);
  const gboolean opens_quickly =
      document->puzzle->game && !document->puzzle->game->survives_undo && !document->tree->root->first_child;
  after_change(self, play || opens_quickly ? drive_for_a_person(self) : DRIVE_OFF, NULL);
}

void ay_session_open(AySession *self, AyRecord *document, gboolean play) {
  ay_exploration_push(self->exploration, document, AY_STEP_PERSON);
  after_opening(self, play);
}

void ay_session_begin(AySession *self, AyRecord *document, gboolean play) {
  g_clear_pointer(&self->exploration, ay_exploration_free);
  self->exploration = ay_exploration_new(document);
  after_opening(self, play);
}

gboolean ay_session_play(AySession *self, const char *move, GError **error) {
  if (!ay_exploration_play(self->exploration, move, AY_STEP_PERSON, error))
    return FALSE;
  after_change(self, drive_for_a_person(self), NULL);
  return TRUE;
}

static AyRecord *document_with(const AyRecord *old, const char *const *settings, AyNotation notation,
                               GError **error) {
  for (gsize i = 0; settings[i]; i++) {
    if (g_str_has_prefix(settings[i], "moves=")) {
      g_autoptr(AyPosition) position = ay_position_from_settings(old->puzzle, old->params, settings, error);
      return position ? ay_record_new(position) : NULL;
    }
  }
  g_autoptr(AyParams) params = ay_params_with(old->params, settings, notation, error);
  return params ? ay_record_with_params(old, params, error) : NULL;
}

/* Flipping a board must not wake the computer. */
static gboolean changes_the_game(const AyRecord *old, const AyRecord *now) {
  for (AySide side = AY_SIDE_FIRST; old->puzzle->game && side <= AY_SIDE_SECOND; side++)
    if (!g_str_equal(ay_player_of(old->params, side), ay_player_of(now->params, side)))
      return TRUE;
  return old->tree != now->tree;
}

gboolean ay_session_set(AySession *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                        GError **error) {
  const AyRecord *old = ay_session_document(self);
  g_autoptr(AyRecord) document = document_with(old, settings, notation, error);
  if (!document || !ay_position_fits_screen(ay_record_position(document), error))
    return FALSE;
  if (document->tree == old->tree && !ay_params_differ(document->params, old->params, AY_CHANGE_LOOK))
    return TRUE;
  const gboolean wakes = !document->place->first_child && changes_the_game(old, document);
  ay_exploration_push(self->exploration, g_steal_pointer(&document),
                      gesture && gesture == self->gesture ? AY_STEP_MERGE : AY_STEP_PERSON);
  after_gesture(self, wakes ? drive_for_a_person(self) : self->drive, NULL, gesture);
  return TRUE;
}

void ay_session_go_to(AySession *self, AyNode *node) {
  ay_exploration_go_to(self->exploration, node);
  after_change(self, DRIVE_OFF, NULL);
}

void ay_session_restart(AySession *self) {
  ay_exploration_restart(self->exploration);
  after_change(self, drive_for_a_person(self), NULL);
}

void ay_session_undo(AySession *self) {
  ay_exploration_undo(self->exploration);
  after_change(self, DRIVE_OFF, NULL);
}

void ay_session_redo(AySession *self) {
  ay_exploration_redo(self->exploration);
  after_change(self, DRIVE_OFF, NULL);
}

void ay_session_write(AySession *self, char **field, const char *text) {
  if (g_str_equal(*field ? *field : "", text))
    return;
  ay_record_set_text(field, text);
  g_signal_emit(self, changed_signal, 0);
}

void ay_session_demand(AySession *self, gconstpointer view, AyShow show) {
  g_hash_table_insert(self->demands, (gpointer)view, GUINT_TO_POINTER(show));
  ay_session_resume(self);
}

void ay_session_withdraw(AySession *self, gconstpointer view) {
  g_hash_table_remove(self->demands, view);
  update_work(self);
}

const AyAnalysis *ay_session_analysis(AySession *self, const AyPosition *position, AyShow wanted) {
  return ay_analyst_find(self->analyst, position, wanted);
}

gboolean ay_session_progress(AySession *self, AyRunProgress *progress) {
  return ay_analyst_progress(self->analyst, progress) || ay_run_progress(self->thinking, progress);
}

void ay_session_cancel(AySession *self) {
  self->cancelled = TRUE;
  self->drive = DRIVE_OFF;
  stop_thinking(self);
  ay_analyst_stop(self->analyst);
  tell_news(self);
}

void ay_session_resume(AySession *self) {
  self->cancelled = FALSE;
  update_work(self);
  tell_news(self);
}

static void set_drive(AySession *self, Drive drive) {
  self->drive = drive;
  update_work(self);
  tell_news(self);
}

void ay_session_set_playing(AySession *self, gboolean playing) {
  set_drive(self, playing ? DRIVE_ON : DRIVE_OFF);
}
void ay_session_step(AySession *self) {
  set_drive(self, DRIVE_ONCE);
}

void ay_session_allow_computer(AySession *self, gboolean allowed) {
  self->forbidden = !allowed;
  set_drive(self, self->drive);
}

AySession *ay_session_new(const AyPuzzle *puzzle) {
  AySession *self = g_object_new(AY_TYPE_SESSION, NULL);
  g_autoptr(AyPosition) start = ay_position_from_query(puzzle, "", NULL);
  ay_session_begin(self, ay_record_new(start), FALSE);
  return self;
}

static void ay_session_finalize(GObject *object) {
  AySession *self = AY_SESSION(object);
  stop_thinking(self);
  ay_analyst_free(self->analyst);
  ay_exploration_free(self->exploration);
  g_hash_table_unref(self->demands);
  g_free(self->remark);
  G_OBJECT_CLASS(ay_session_parent_class)->finalize(object);
}

static void ay_session_class_init(AySessionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_session_finalize;
  changed_signal = ay_signal_new(AY_TYPE_SESSION, "changed");
  news_signal = ay_signal_new(AY_TYPE_SESSION, "news");
}

static void ay_session_init(AySession *self) {
  self->analyst = ay_analyst_new(tell_news, self);
  self->demands = g_hash_table_new(NULL, NULL);
}
