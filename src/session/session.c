#include "session/session.h"

#include "core/link.h"
#include "core/opponent.h"
#include "puzzles/registry.h"
#include "session/properties.h"
#include "session/solving.h"

enum {
  PAUSE_BEFORE_MOVING_MS = 550 /* so that the move before it can be seen */
};

/* Whether the computer moves when it is its turn. */
typedef enum {
  AUTOPLAY_OFF,
  AUTOPLAY_ONCE,
  AUTOPLAY_ON
} Autoplay;

struct _AySession {
  GObject parent_instance;
  AyOrigin origin; /* of the documents that it makes */
  AyDocument *document;
  GSignalGroup *document_signals;
  AyPosition *position; /* as it was last announced */
  gboolean changing;    /* the session itself is changing the document, and will announce it */
  AyAnalyser *analyser;
  GHashTable *demands; /* view to AyShow */
  gboolean cancelled, forbidden;
  Autoplay autoplay;
  AyActivity *thinking;
  guint pause_id;
  char *chosen; /* waits for the pause to end */
  char *chosen_remark, *remark;
};

G_DEFINE_FINAL_TYPE(AySession, ay_session, G_TYPE_OBJECT)

enum {
  PROP_DOCUMENT = 1,
  PROP_POSITION,
  PROP_ANALYSIS,
  PROP_COMPUTER,
  PROP_ACTIVITY,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint forked_signal;

AyDocument *ay_session_get_document(AySession *self) {
  return self->document;
}
AyRecord *ay_session_get_record(AySession *self) {
  return ay_document_get_record(self->document);
}
const AyPosition *ay_session_get_position(AySession *self) {
  return ay_record_position(ay_session_get_record(self));
}
gboolean ay_session_is_dragged(AySession *self) {
  return ay_document_get_gesture(self->document) != AY_NO_GESTURE;
}
const char *ay_session_get_remark(AySession *self) {
  return self->remark;
}
gboolean ay_session_is_stopped(AySession *self) {
  return self->cancelled || ay_analyser_has_failed(self->analyser, ay_session_get_position(self));
}

static void notify_work(AySession *self) {
  ay_notify_range(self, properties, PROP_ANALYSIS, PROP_COUNT);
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
  const AyPosition *position = ay_session_get_position(self);
  const AyScene *scene = ay_registry_scene(position->puzzle);
  return position->puzzle->game && !(scene->is_paused && scene->is_paused(position));
}

AyComputerState ay_session_get_computer(AySession *self) {
  const AyPosition *position = ay_session_get_position(self);
  if (!ay_session_shows_game(self) || self->forbidden || all_demands(self) & AY_SHOW_EDIT ||
      ay_position_is_over(position, NULL) ||
      ay_player_is_person(position->params, ay_position_to_move(position)))
    return AY_COMPUTER_IDLE;
  return self->autoplay == AUTOPLAY_OFF ? AY_COMPUTER_PAUSED : AY_COMPUTER_PLAYING;
}

static void stop_thinking(AySession *self) {
  ay_analyser_retire(self->analyser, &self->thinking, ay_session_get_record(self)->puzzle);
  g_clear_handle_id(&self->pause_id, g_source_remove);
  g_clear_pointer(&self->chosen, g_free);
  g_clear_pointer(&self->chosen_remark, g_free);
}

static void after_change(AySession *self, Autoplay autoplay, const char *remark);

static void give_up(AySession *self, const char *remark) {
  ay_text_set(&self->remark, remark);
  ay_session_set_playing(self, FALSE);
}

static gboolean play_as(AySession *self, const char *move, AyStep step, GError **error) {
  self->changing = TRUE;
  const gboolean played = ay_document_play(self->document, move, step, error);
  self->changing = FALSE;
  return played;
}

static void move_when_ready(AySession *self) {
  if (!self->chosen || self->pause_id)
    return;
  g_autoptr(GError) error = NULL;
  g_autofree char *remark = g_steal_pointer(&self->chosen_remark);
  if (play_as(self, self->chosen, AY_STEP_COMPUTER, &error))
    after_change(self, self->autoplay == AUTOPLAY_ONCE ? AUTOPLAY_OFF : AUTOPLAY_ON, remark);
  else
    give_up(self, remark ? remark : error->message);
}

static void thought_cb(GObject *activity, GAsyncResult *result, gpointer data) {
  AySession *self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *remark = NULL, *move = ay_choose_move_finish(result, &remark, &error);
  if (ay_was_cancelled(error) || AY_ACTIVITY(activity) != self->thinking)
    return;
  g_clear_object(&self->thinking);
  if (!move) {
    give_up(self, error ? error->message : remark);
    return;
  }
  self->chosen = g_steal_pointer(&move);
  self->chosen_remark = g_steal_pointer(&remark);
  move_when_ready(self);
}

static void paused_cb(gpointer data) {
  AY_SESSION(data)->pause_id = 0;
  move_when_ready(data);
}

static void update_work(AySession *self) {
  if (!self->cancelled)
    ay_analyser_work(self->analyser, ay_session_get_record(self), all_demands(self));
  if (g_hash_table_size(self->demands) == 0 || ay_session_get_computer(self) != AY_COMPUTER_PLAYING) {
    stop_thinking(self);
  } else if (!self->thinking && !self->chosen) {
    self->pause_id = g_timeout_add_once(PAUSE_BEFORE_MOVING_MS, paused_cb, self);
    ay_choose_move_async(ay_session_get_position(self), ay_activity_renew(&self->thinking), thought_cb, self);
    g_signal_connect_object(self->thinking, "notify::slow", G_CALLBACK(notify_work), self, G_CONNECT_SWAPPED);
  }
}

static void after_change(AySession *self, Autoplay autoplay, const char *remark) {
  stop_thinking(self);
  ay_text_set(&self->remark, remark);
  ay_position_unref(self->position);
  self->position = ay_position_ref(ay_session_get_position(self));
  self->autoplay = autoplay;
  self->cancelled = FALSE;
  update_work(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_POSITION]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ACTIVITY]);
}

/* Undo, a note, or another session on the same document. A note must not stop the computer. */
static void document_changed_cb(AySession *self) {
  if (self->changing)
    return;
  if (ay_session_get_position(self) == self->position)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_POSITION]);
  else
    after_change(self, AUTOPLAY_OFF, NULL);
}

/* Two computers wait for Play. */
static Autoplay autoplay_for_a_person(AySession *self) {
  const AyRecord *record = ay_session_get_record(self);
  return record->puzzle->game && (ay_player_is_person(record->params, AY_SIDE_FIRST) ||
                                  ay_player_is_person(record->params, AY_SIDE_SECOND))
             ? AUTOPLAY_ON
             : AUTOPLAY_OFF;
}

void ay_session_set_document(AySession *self, AyDocument *document, gboolean play) {
  const AyRecord *record = ay_document_get_record(document);
  const gboolean opens_quickly =
      record->puzzle->game && !record->puzzle->game->prepare && !record->tree->root->first_child;
  g_object_freeze_notify(G_OBJECT(self));
  g_signal_group_set_target(self->document_signals, document);
  if (g_set_object(&self->document, document))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DOCUMENT]);
  after_change(self, play || opens_quickly ? autoplay_for_a_person(self) : AUTOPLAY_OFF, NULL);
  g_object_thaw_notify(G_OBJECT(self));
}

static void open_query(AySession *self, const AyPuzzle *puzzle, const char *query, const char *label) {
  g_autoptr(AyPosition) position =
      query ? ay_position_from_query(puzzle, query, NULL) : ay_position_opening(puzzle);
  g_autoptr(AyDocument) document = ay_document_new(ay_record_new(position), self->origin, label);
  ay_session_set_document(self, document, FALSE);
}

void ay_session_open_example(AySession *self, const char *query, const char *label) {
  open_query(self, ay_session_get_record(self)->puzzle, query, label);
}

gboolean ay_session_play(AySession *self, const char *move, GError **error) {
  if (!play_as(self, move, AY_STEP_PERSON, error))
    return FALSE;
  after_change(self, autoplay_for_a_person(self), NULL);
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
  return params ? ay_record_with_params(old, params, error) : NULL;
}

/* Flipping a board must not wake the computer. */
static gboolean changes_the_game(const AyRecord *old, const AyRecord *now) {
  for (AySide side = AY_SIDE_FIRST; old->puzzle->game && side <= AY_SIDE_SECOND; side++)
    if (!g_str_equal(ay_player_of(old->params, side), ay_player_of(now->params, side)))
      return TRUE;
  return old->tree != now->tree;
}

/* Undo would bring the old tree back, but only until the app quits. So it stays in its own document. */
static void fork_document(AySession *self, AyRecord *record) {
  g_autoptr(AyDocument) old = g_object_ref(self->document);
  g_autoptr(AyDocument) next = ay_document_new(record, self->origin, NULL);
  ay_document_mark_unsaved(next);
  ay_session_set_document(self, next, TRUE);
  g_signal_emit(self, forked_signal, 0, old);
}

gboolean ay_session_set(AySession *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                        GError **error) {
  const AyRecord *old = ay_session_get_record(self);
  g_autoptr(AyRecord) record = record_with(old, settings, notation, error);
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return FALSE;
  if (record->tree == old->tree && !ay_params_differ(record->params, old->params, AY_CHANGE_APPEARANCE))
    return TRUE;
  if (record->tree != old->tree && ay_document_needs_its_tree(self->document)) {
    fork_document(self, g_steal_pointer(&record));
    return TRUE;
  }
  const gboolean wakes = !record->place->first_child && changes_the_game(old, record);
  self->changing = TRUE;
  ay_document_change(self->document, g_steal_pointer(&record), gesture);
  self->changing = FALSE;
  after_change(self, wakes ? autoplay_for_a_person(self) : self->autoplay, NULL);
  return TRUE;
}

void ay_session_go_to(AySession *self, AyNode *node) {
  ay_document_go_to(self->document, node);
}

void ay_session_restart(AySession *self) {
  self->changing = TRUE;
  ay_document_restart(self->document);
  self->changing = FALSE;
  after_change(self, autoplay_for_a_person(self), NULL);
}

void ay_session_demand(AySession *self, gconstpointer view, AyShow show) {
  g_hash_table_insert(self->demands, (gpointer)view, GUINT_TO_POINTER(show));
  ay_session_resume(self);
}

void ay_session_withdraw(AySession *self, gconstpointer view) {
  g_hash_table_remove(self->demands, view);
  update_work(self);
}

const AyAnalysis *ay_session_find_analysis(AySession *self, const AyPosition *position, AyShow wanted) {
  return ay_analyser_find(self->analyser, position, wanted);
}

AyActivity *ay_session_get_activity(AySession *self) {
  AyActivity *solving = ay_analyser_get_activity(self->analyser);
  return solving || !ay_activity_is_slow(self->thinking) ? solving : self->thinking;
}

void ay_session_cancel(AySession *self) {
  self->cancelled = TRUE;
  self->autoplay = AUTOPLAY_OFF;
  stop_thinking(self);
  ay_analyser_stop(self->analyser);
  notify_work(self);
}

void ay_session_resume(AySession *self) {
  self->cancelled = FALSE;
  update_work(self);
  notify_work(self);
}

static void set_autoplay(AySession *self, Autoplay autoplay) {
  self->autoplay = autoplay;
  update_work(self);
  notify_work(self);
}

void ay_session_set_playing(AySession *self, gboolean playing) {
  set_autoplay(self, playing ? AUTOPLAY_ON : AUTOPLAY_OFF);
}
void ay_session_step(AySession *self) {
  set_autoplay(self, AUTOPLAY_ONCE);
}

void ay_session_allow_computer(AySession *self, gboolean allowed) {
  self->forbidden = !allowed;
  set_autoplay(self, self->autoplay);
}

AySession *ay_session_new(const AyPuzzle *puzzle, AyOrigin origin) {
  AySession *self = g_object_new(AY_TYPE_SESSION, NULL);
  self->origin = origin;
  open_query(self, puzzle, NULL, NULL);
  return self;
}

static void ay_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AySession *self = AY_SESSION(object);
  if (id == PROP_DOCUMENT)
    g_value_set_object(value, self->document);
  else if (id == PROP_POSITION)
    g_value_set_pointer(value, self->position);
  else if (id == PROP_ANALYSIS)
    g_value_set_pointer(value, (gpointer)ay_session_find_analysis(self, self->position, AY_SHOW_NOTHING));
  else if (id == PROP_COMPUTER)
    g_value_set_int(value, ay_session_get_computer(self));
  else
    g_value_set_object(value, ay_session_get_activity(self));
}

static void ay_session_finalize(GObject *object) {
  AySession *self = AY_SESSION(object);
  stop_thinking(self);
  g_object_unref(self->analyser);
  g_object_unref(self->document_signals);
  g_object_unref(self->document);
  ay_position_unref(self->position);
  g_hash_table_unref(self->demands);
  g_free(self->remark);
  G_OBJECT_CLASS(ay_session_parent_class)->finalize(object);
}

static void ay_session_class_init(AySessionClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_session_get_property;
  object_class->finalize = ay_session_finalize;
  properties[PROP_DOCUMENT] = ay_object_property("document", AY_TYPE_DOCUMENT, AY_READABLE);
  properties[PROP_POSITION] = ay_struct_property("position");
  properties[PROP_ANALYSIS] = ay_struct_property("analysis");
  properties[PROP_COMPUTER] =
      g_param_spec_int("computer", NULL, NULL, 0, AY_COMPUTER_PLAYING, 0, AY_READABLE);
  properties[PROP_ACTIVITY] = ay_object_property("activity", AY_TYPE_ACTIVITY, AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  forked_signal = g_signal_new("forked", AY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, AY_TYPE_DOCUMENT);
}

static void ay_session_init(AySession *self) {
  self->analyser = g_object_new(AY_TYPE_ANALYSER, NULL);
  self->demands = g_hash_table_new(NULL, NULL);
  self->document_signals =
      ay_watch_new(AY_TYPE_DOCUMENT, "notify::record", G_CALLBACK(document_changed_cb), self);
  g_signal_connect_swapped(self->analyser, "solved", G_CALLBACK(notify_work), self);
  g_signal_connect_swapped(self->analyser, "notify::activity", G_CALLBACK(notify_work), self);
}
