#include "app/model/view.h"

#include "app/model/signal.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/judge.h"

struct _AyView {
  GObject parent_instance;
  AySession *session;
  AyShow show;
  int watchers;
  guint64 key; /* of the position to which the rest belongs */
  gboolean wants_hint, withholds_hint, setting;
  char *selected, *draft, *notice;
  AyRun *search;
  guint lull_id;
  gboolean untold;
};

G_DEFINE_FINAL_TYPE(AyView, ay_view, G_TYPE_OBJECT)

enum {
  LULL_MS = 120
};

static guint changed_signal, stirred_signal;

AySession *ay_view_session(AyView *self) {
  return self->session;
}
const AyPosition *ay_view_position(AyView *self) {
  return ay_session_position(self->session);
}
const AyScene *ay_view_scene(AyView *self) {
  return ay_registry_scene(ay_view_position(self)->puzzle);
}
AyShow ay_view_show(AyView *self) {
  return self->show;
}
const char *ay_view_notice(AyView *self) {
  return self->notice;
}

AyShow ay_view_offers(AyView *self) {
  return ay_view_position(self)->puzzle->switches | (ay_view_scene(self)->edit_label ? AY_SHOW_EDIT : 0);
}

gboolean ay_view_is_playing(AyView *self) {
  return ay_session_shows_game(self->session) && !(self->show & AY_SHOW_EDIT);
}

static gboolean lull_cb(gpointer data) {
  AyView *self = data;
  if (!self->untold) {
    self->lull_id = 0;
    return G_SOURCE_REMOVE;
  }
  self->untold = FALSE;
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void tell_changed(AyView *self) {
  const gboolean dragging = ay_session_gesture(self->session) != AY_NO_GESTURE;
  self->untold = dragging && self->lull_id;
  if (dragging && !self->lull_id)
    self->lull_id = g_timeout_add(LULL_MS, lull_cb, self);
  g_signal_emit(self, stirred_signal, 0);
  if (!self->untold)
    g_signal_emit(self, changed_signal, 0);
}

static void state_demand(AyView *self) {
  if (self->watchers > 0)
    ay_session_demand(self->session, self, self->show | (self->wants_hint ? AY_SHOW_ANSWERS : 0));
  else
    ay_session_withdraw(self->session, self);
}

void ay_view_watch(AyView *self, gboolean watching) {
  self->watchers += watching ? 1 : -1;
  state_demand(self);
}

void ay_view_set_show(AyView *self, AyShow show) {
  show &= ay_view_offers(self);
  if (show == self->show)
    return;
  if ((show ^ self->show) & AY_SHOW_EDIT) {
    g_clear_pointer(&self->selected, g_free);
    g_clear_pointer(&self->draft, g_free);
  }
  self->show = show;
  state_demand(self);
  tell_changed(self);
}

const AyAnalysis *ay_view_analysis(AyView *self) {
  return self->show & AY_SHOW_SOLVED ? ay_session_analysis(self->session, ay_view_position(self), self->show)
                                     : NULL;
}

AyValue ay_view_value_of(AyView *self, const AyPosition *position) {
  const AyAnalysis *analysis =
      self->show & AY_SHOW_ANSWERS ? ay_session_analysis(self->session, position, AY_SHOW_ANSWERS) : NULL;
  return analysis ? analysis->value : (AyValue){0};
}

gboolean ay_view_offers_hint(AyView *self) {
  return ay_view_is_playing(self) && !self->withholds_hint &&
         !ay_position_is_over(ay_view_position(self), NULL);
}

void ay_view_withhold_hint(AyView *self, gboolean withheld) {
  self->withholds_hint = withheld;
  tell_changed(self);
}

void ay_view_ask_hint(AyView *self) {
  self->wants_hint = TRUE;
  state_demand(self);
}

AyHintState ay_view_hint(AyView *self, const char **move) {
  const AyAnalysis *analysis =
      self->wants_hint ? ay_session_analysis(self->session, ay_view_position(self), AY_SHOW_ANSWERS) : NULL;
  const char *best = analysis ? ay_analysis_best(analysis) : NULL;
  if (move)
    *move = best || !analysis ? best : analysis->guess;
  if (!analysis)
    return self->wants_hint && !ay_session_is_cancelled(self->session) ? AY_HINT_PENDING : AY_HINT_UNASKED;
  return best ? AY_HINT_BEST : analysis->guess ? AY_HINT_GUESS : AY_HINT_NONE;
}

static gpointer search(gpointer input, const AyJob *job, GError **error) {
  const AyPosition *end = input;
  const AyJob patient = ay_job_within(job, 4 * end->puzzle->game->patience);
  const int ply = ay_find_losing_move(end, &patient);
  return g_memdup2(&ply, sizeof ply);
}

static void found_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  AyView *self = owner;
  const int ply = *(const int *)result;
  char *notice = NULL;
  if (ply > 0) {
    g_autoptr(GPtrArray) line = ay_record_line(ay_session_document(self->session));
    g_autoptr(GPtrArray) history = ay_position_history(input);
    g_autofree char *move = ay_wording_move(history->pdata[ply]);
    notice = g_strdup_printf(_("Here %s threw the game away. Can you find a better move?"), move);
    ay_session_go_to(self->session, line->pdata[ply - 1]);
  } else {
    notice = g_strdup(ply == AY_LOST_FROM_THE_START
                          ? _("No move lost it: against best play, it was lost from the start.")
                          : _("It is unknown which move lost the game."));
  }
  g_free(self->notice);
  self->notice = notice;
  tell_changed(self);
}

void ay_view_find_losing_move(AyView *self) {
  ay_record_set_text(&self->notice, _("Looking for the losing move…"));
  ay_run_start(&self->search, &(AyRunSpec){search, ay_position_ref(ay_view_position(self)),
                                           (GDestroyNotify)ay_position_unref, g_free, self, found_cb});
  tell_changed(self);
}

AyFrame ay_view_frame(AyView *self) {
  AyFrame frame = {.position = ay_view_position(self),
                   .t = 1,
                   .story = 1,
                   .show = self->show,
                   .analysis = ay_view_analysis(self),
                   .interactive = TRUE,
                   .selected = self->selected,
                   .draft = self->draft};
  ay_view_hint(self, &frame.hint);
  return frame;
}

static gboolean set_query(AyView *self, const char *query, AyGesture gesture, GError **error) {
  g_auto(GStrv) settings = ay_query_split(query, error);
  self->setting = TRUE;
  const gboolean done = settings && ay_session_set(self->session, (const char *const *)settings,
                                                   AY_NOTATION_PLAIN, gesture, error);
  self->setting = FALSE;
  return done;
}

gboolean ay_view_act(AyView *self, const AyAction *action, AyGesture gesture, GError **error) {
  if (action->move && ay_session_computer(self->session) == AY_COMPUTER_PLAYING)
    return ay_refuse(error, _("It is the computer’s turn"));
  if ((action->set && !set_query(self, action->set, gesture, error)) ||
      (action->move && !ay_session_play(self->session, action->move, error)))
    return FALSE;
  if (action->select)
    ay_record_set_text(&self->selected, action->select);
  if (action->draft)
    ay_record_set_text(&self->draft, action->draft);
  if (action->select || action->draft)
    tell_changed(self);
  return TRUE;
}

static void session_changed_cb(AyView *self) {
  const guint64 key = ay_view_position(self)->key;
  if (key != self->key) {
    self->key = key;
    ay_run_cancel(&self->search);
    g_clear_pointer(&self->draft, g_free);
    g_clear_pointer(&self->notice, g_free);
    if (!self->setting)
      g_clear_pointer(&self->selected, g_free);
    if (self->wants_hint) {
      self->wants_hint = FALSE;
      state_demand(self);
    }
  }
  tell_changed(self);
}

AyView *ay_view_new(AySession *session) {
  AyView *self = g_object_new(AY_TYPE_VIEW, NULL);
  self->session = g_object_ref(session);
  self->key = ay_view_position(self)->key;
  ay_listen(session, "changed", session_changed_cb, self);
  ay_listen(session, "news", tell_changed, self);
  return self;
}

static void ay_view_finalize(GObject *object) {
  AyView *self = AY_VIEW(object);
  ay_run_cancel(&self->search);
  g_clear_handle_id(&self->lull_id, g_source_remove);
  g_object_unref(self->session);
  g_free(self->selected);
  g_free(self->draft);
  g_free(self->notice);
  G_OBJECT_CLASS(ay_view_parent_class)->finalize(object);
}

static void ay_view_class_init(AyViewClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_view_finalize;
  stirred_signal = ay_signal_new(AY_TYPE_VIEW, "stirred");
  changed_signal = ay_signal_new(AY_TYPE_VIEW, "changed");
}

static void ay_view_init(AyView *self) {
}
