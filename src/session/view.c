#include "session/view.h"

#include "core/link.h"
#include "core/opponent.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/properties.h"
#include "session/solving.h"

struct _AyView {
  GObject parent_instance;
  AySession *session;
  AyShow show;
  int watchers;
  guint64 key; /* of the position to which the rest belongs */
  gboolean wants_hint, withholds_hint, setting, polling;
  char *selected, *draft, *notice;
  AyFrame frame; /* as it was last read through a property */
  AyActivity *search;
  AyStepper *stepper;
  AyPosition *explained; /* whose reason the stepper has, on a page without a game */
  AyTool tool;
  char *heading, *first_step;
  guint settle_id;
  gboolean unsettled;
};

G_DEFINE_FINAL_TYPE(AyView, ay_view, G_TYPE_OBJECT)

enum {
  SETTLE_MS = 120,
  SHOWN_NOTE_CHARACTERS = 4000 /* laying out a longer one would stall the window; F2 shows all of it */
};

enum {
  PROP_SESSION = 1,
  PROP_STEPPER,
  PROP_FRAME,
  PROP_SETTLED_FRAME,
  PROP_QUESTION,
  PROP_RULES,
  PROP_NOTE,
  PROP_ANSWERS, /* the switches, and then whether each is offered, in the order of AyShow */
  PROP_WHY,
  PROP_PASS,
  PROP_EDIT,
  PROP_OFFERS_ANSWERS,
  PROP_OFFERS_WHY,
  PROP_OFFERS_PASS,
  PROP_OFFERS_EDIT,
  PROP_CAN_HINT,
  PROP_CAN_PLAY,
  PROP_CAN_STEP,
  PROP_CAN_RESUME,
  PROP_IS_OVER,
  PROP_IS_LOST,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint picked_signal;

AySession *ay_view_get_session(AyView *self) {
  return self->session;
}
const AyPosition *ay_view_get_position(AyView *self) {
  return ay_session_get_position(self->session);
}
const AyScene *ay_view_get_scene(AyView *self) {
  return ay_registry_scene(ay_view_get_position(self)->puzzle);
}
AyShow ay_view_get_show(AyView *self) {
  return self->show;
}
const char *ay_view_get_notice(AyView *self) {
  return self->notice;
}

AyShow ay_view_offers(AyView *self) {
  const AyPosition *position = ay_view_get_position(self);
  const gboolean edits = ay_view_get_scene(self)->edit_label && ay_session_shows_game(self->session);
  return position->puzzle->switches | (edits ? AY_SHOW_EDIT : 0);
}

gboolean ay_view_is_playing(AyView *self) {
  return ay_session_shows_game(self->session) && !(self->show & AY_SHOW_EDIT);
}

AyStepper *ay_view_get_stepper(AyView *self) {
  return self->stepper;
}

AyTool ay_view_get_tool(AyView *self) {
  return self->tool;
}

static void update_reason(AyView *self) {
  const AyPosition *position = ay_view_get_position(self);
  const gboolean wanted = self->show & AY_SHOW_WHY && (!position->puzzle->game || ay_view_is_playing(self));
  if (wanted && position == self->explained)
    return;
  g_clear_pointer(&self->explained, ay_position_unref);
  if (!wanted || !position->puzzle->explain) {
    ay_stepper_set_reason(self->stepper, wanted ? ay_view_get_analysis(self) : NULL);
    return;
  }
  g_autoptr(AyAnalysis) reason = ay_analysis_new();
  position->puzzle->explain(position, reason);
  self->explained = ay_position_ref(position);
  ay_stepper_set_reason(self->stepper, reason);
  /* Another view of the page has another reason. */
  if (ay_text_set(&self->first_step, ay_analysis_step(reason, 0)->text))
    ay_stepper_go_to(self->stepper, 0);
}

static gboolean settle_cb(gpointer data) {
  AyView *self = data;
  if (!self->unsettled) {
    self->settle_id = 0;
    return G_SOURCE_REMOVE;
  }
  self->unsettled = FALSE;
  ay_stepper_publish(self->stepper);
  ay_notify_range(self, properties, PROP_SETTLED_FRAME, PROP_COUNT);
  return G_SOURCE_CONTINUE;
}

static void publish(AyView *self) {
  const gboolean dragged = ay_session_is_dragged(self->session);
  self->unsettled = dragged && self->settle_id;
  if (dragged && !self->settle_id)
    self->settle_id = g_timeout_add(SETTLE_MS, settle_cb, self);
  update_reason(self);
  if (!self->unsettled)
    ay_stepper_publish(self->stepper);
  ay_notify_range(self, properties, PROP_FRAME, self->unsettled ? PROP_SETTLED_FRAME : PROP_COUNT);
}

void ay_view_set_tool(AyView *self, AyTool tool) {
  self->tool = tool;
  publish(self);
}

void ay_view_set_heading(AyView *self, const char *heading) {
  if (ay_text_set(&self->heading, heading))
    publish(self);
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
  const gboolean starts_reason = show & ~self->show & AY_SHOW_WHY;
  self->show = show;
  if (starts_reason)
    ay_stepper_go_to(self->stepper, 0);
  state_demand(self);
  publish(self);
}

const AyAnalysis *ay_view_get_analysis(AyView *self) {
  return self->show & AY_SHOW_SOLVED
             ? ay_session_find_analysis(self->session, ay_view_get_position(self), self->show)
             : NULL;
}

AyValue ay_view_value_of(AyView *self, const AyPosition *position) {
  const AyAnalysis *analysis = self->show & AY_SHOW_ANSWERS
                                   ? ay_session_find_analysis(self->session, position, AY_SHOW_ANSWERS)
                                   : NULL;
  return analysis ? analysis->value : (AyValue){0};
}

gboolean ay_view_offers_hint(AyView *self) {
  return ay_view_is_playing(self) && !self->withholds_hint &&
         !ay_position_is_over(ay_view_get_position(self), NULL);
}

void ay_view_withhold_hint(AyView *self, gboolean withheld) {
  self->withholds_hint = withheld;
  publish(self);
}

void ay_view_ask_hint(AyView *self) {
  self->wants_hint = TRUE;
  state_demand(self);
}

AyHintState ay_view_get_hint(AyView *self, const char **move) {
  const AyAnalysis *analysis =
      self->wants_hint ? ay_session_find_analysis(self->session, ay_view_get_position(self), AY_SHOW_ANSWERS)
                       : NULL;
  const char *best = analysis ? ay_analysis_best(analysis) : NULL;
  if (move)
    *move = best || !analysis ? best : analysis->guess;
  if (!analysis)
    return self->wants_hint && !ay_session_is_stopped(self->session) ? AY_HINT_PENDING : AY_HINT_UNASKED;
  return best ? AY_HINT_BEST : analysis->guess ? AY_HINT_GUESS : AY_HINT_NONE;
}

static void found_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyView *self = data;
  g_autoptr(GError) error = NULL;
  const int ply = ay_find_losing_move_finish(result, &error);
  if (error)
    return;
  char *notice = NULL;
  if (ply > 0) {
    const AyRecord *record = ay_session_get_record(self->session);
    g_autoptr(GPtrArray) line = ay_record_line(record);
    g_autofree char *move = ay_wording_move(ay_record_position_at(record, line->pdata[ply]));
    notice = g_strdup_printf(_("Here %s threw the game away. Can you find a better move?"), move);
    ay_session_go_to(self->session, line->pdata[ply - 1]);
  } else {
    notice = g_strdup(ply == AY_LOST_FROM_THE_START
                          ? _("No move lost it: against best play, it was lost from the start.")
                          : _("It is unknown which move lost the game."));
  }
  g_free(self->notice);
  self->notice = notice;
  publish(self);
}

void ay_view_find_losing_move(AyView *self) {
  ay_text_set(&self->notice, _("Looking for the losing move…"));
  ay_find_losing_move_async(ay_view_get_position(self), ay_activity_renew(&self->search), found_cb, self);
  publish(self);
}

AyFrame ay_view_get_frame(AyView *self) {
  AyFrame frame = {.position = ay_view_get_position(self),
                   .tags = ay_session_get_record(self->session)->place->tags,
                   .t = 1,
                   .story = 1,
                   .show = self->show,
                   .analysis = ay_view_get_analysis(self),
                   .step = ay_stepper_get_step(self->stepper),
                   .interactive = TRUE,
                   .asking = self->withholds_hint,
                   .selected = self->selected,
                   .draft = self->draft};
  ay_view_get_hint(self, &frame.hint);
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

void ay_view_set_polling(AyView *self, gboolean polling) {
  self->polling = polling;
  publish(self);
}

gboolean ay_view_is_polling(AyView *self) {
  return self->polling;
}

gboolean ay_view_act(AyView *self, const AyAction *action, AyGesture gesture, GError **error) {
  if (action->move && self->polling) {
    g_signal_emit(self, picked_signal, 0, action->move);
    return ay_view_act(self, &(AyAction){.select = ""}, gesture, error);
  }
  if (action->move && ay_session_get_computer(self->session) == AY_COMPUTER_PLAYING)
    return ay_refuse(error, _("It is the computer’s turn"));
  if ((action->set && !set_query(self, action->set, gesture, error)) ||
      (action->move && !ay_session_play(self->session, action->move, error)))
    return FALSE;
  if (action->select)
    ay_text_set(&self->selected, action->select);
  if (action->draft)
    ay_text_set(&self->draft, action->draft);
  if (action->select || action->draft)
    publish(self);
  return TRUE;
}

static void session_changed_cb(AyView *self) {
  const guint64 key = ay_view_get_position(self)->key;
  if (key != self->key) {
    self->key = key;
    ay_activity_clear(&self->search);
    g_clear_pointer(&self->draft, g_free);
    g_clear_pointer(&self->notice, g_free);
    if (!self->setting)
      g_clear_pointer(&self->selected, g_free);
    if (self->wants_hint) {
      self->wants_hint = FALSE;
      state_demand(self);
    }
    /* A picture that is being dragged keeps its step, to be watched. */
    if (ay_view_get_position(self)->puzzle->game)
      ay_stepper_go_to(self->stepper, 0);
  }
  publish(self);
}

/* What was picked or slid in one step's picture means nothing in another's. */
static void stepped_cb(AyView *self) {
  if (!(self->show & AY_SHOW_EDIT)) {
    g_clear_pointer(&self->selected, g_free);
    g_clear_pointer(&self->draft, g_free);
  }
  publish(self);
}

AyView *ay_view_new(AySession *session) {
  AyView *self = g_object_new(AY_TYPE_VIEW, NULL);
  self->session = g_object_ref(session);
  self->stepper = g_object_new(AY_TYPE_STEPPER, NULL);
  g_signal_connect_object(self->stepper, "moved", G_CALLBACK(stepped_cb), self, G_CONNECT_SWAPPED);
  self->key = ay_view_get_position(self)->key;
  g_signal_connect_object(session, "notify::position", G_CALLBACK(session_changed_cb), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "notify::analysis", G_CALLBACK(publish), self, G_CONNECT_SWAPPED);
  return self;
}

/* A comment that leads up to the move is shown as in a book: before the move, and the note after it. */
static char *tell_note(const AyRecord *record) {
  const AyNode *place = record->place;
  if (!place->lead || !place->parent)
    return g_strdup(place->note);
  g_autofree char *move = ay_wording_move(ay_record_position(record));
  return g_strjoin(" ", place->lead, move, place->note, NULL);
}

static char *tell(AyView *self, guint id) {
  const AyRecord *record = ay_session_get_record(self->session);
  const char *title = record->tree->title;
  if (id == PROP_QUESTION && self->heading)
    return g_strdup(self->heading);
  if (id == PROP_QUESTION)
    return title ? ay_text_title(title) : g_strdup(ay_wording_question(ay_record_position(record)));
  if (id == PROP_RULES)
    return g_strdup(ay_wording_rules(ay_record_position(record)));
  g_autofree char *note = tell_note(record);
  if (!note || g_utf8_strlen(note, -1) <= SHOWN_NOTE_CHARACTERS)
    return g_strdup(note);
  g_autofree char *start = g_utf8_substring(note, 0, SHOWN_NOTE_CHARACTERS);
  return g_strconcat(start, "…", NULL);
}

static gboolean holds(AyView *self, guint id) {
  const AyPosition *position = ay_view_get_position(self);
  const AyComputerState computer = ay_session_get_computer(self->session);
  const gboolean two_computers = computer != AY_COMPUTER_IDLE &&
                                 !ay_player_is_person(position->params, AY_SIDE_FIRST) &&
                                 !ay_player_is_person(position->params, AY_SIDE_SECOND);
  AyValue end = {0};
  switch (id) {
  case PROP_CAN_HINT:
    return ay_view_offers_hint(self);
  case PROP_CAN_PLAY:
    return two_computers || computer == AY_COMPUTER_PAUSED;
  case PROP_CAN_STEP:
    return two_computers;
  case PROP_CAN_RESUME:
    return ay_session_is_stopped(self->session) && self->show & AY_SHOW_SOLVED;
  default:
    return ay_view_is_playing(self) && ay_position_is_over(position, &end) &&
           (id == PROP_IS_OVER || (position->parent && end.result != AY_RESULT_DRAW));
  }
}

static void ay_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyView *self = AY_VIEW(object);
  if (id <= PROP_STEPPER) {
    g_value_set_object(value, id == PROP_SESSION ? (gpointer)self->session : (gpointer)self->stepper);
  } else if (id <= PROP_SETTLED_FRAME) {
    self->frame = ay_view_get_frame(self);
    g_value_set_pointer(value, &self->frame);
  } else if (id <= PROP_NOTE) {
    g_value_take_string(value, tell(self, id));
  } else if (id <= PROP_EDIT) {
    g_value_set_boolean(value, (self->show & 1u << (id - PROP_ANSWERS)) != 0);
  } else if (id <= PROP_OFFERS_EDIT) {
    g_value_set_boolean(value, (ay_view_offers(self) & 1u << (id - PROP_OFFERS_ANSWERS)) != 0);
  } else {
    g_value_set_boolean(value, holds(self, id));
  }
}

static void ay_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyView *self = AY_VIEW(object);
  const AyShow which = 1u << (id - PROP_ANSWERS);
  ay_view_set_show(self, g_value_get_boolean(value) ? self->show | which : self->show & ~which);
}

static void ay_view_finalize(GObject *object) {
  AyView *self = AY_VIEW(object);
  ay_activity_clear(&self->search);
  g_clear_handle_id(&self->settle_id, g_source_remove);
  g_object_unref(self->session);
  g_object_unref(self->stepper);
  ay_position_unref(self->explained);
  g_free(self->heading);
  g_free(self->first_step);
  g_free(self->selected);
  g_free(self->draft);
  g_free(self->notice);
  G_OBJECT_CLASS(ay_view_parent_class)->finalize(object);
}

static void ay_view_class_init(AyViewClass *klass) {
  static const char *const flags[] = {
      "answers",     "why",      "pass",     "edit",     "offers-answers", "offers-why", "offers-pass",
      "offers-edit", "can-hint", "can-play", "can-step", "can-resume",     "is-over",    "is-lost"};
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_view_get_property;
  object_class->set_property = ay_view_set_property;
  object_class->finalize = ay_view_finalize;
  properties[PROP_SESSION] = ay_object_property("session", AY_TYPE_SESSION, AY_READABLE);
  properties[PROP_STEPPER] = ay_object_property("stepper", AY_TYPE_STEPPER, AY_READABLE);
  properties[PROP_FRAME] = ay_struct_property("frame");
  properties[PROP_SETTLED_FRAME] = ay_struct_property("settled-frame");
  properties[PROP_QUESTION] = ay_text_property("question", AY_READABLE);
  properties[PROP_RULES] = ay_text_property("rules", AY_READABLE);
  properties[PROP_NOTE] = ay_text_property("note", AY_READABLE);
  for (int id = PROP_ANSWERS; id < PROP_COUNT; id++)
    properties[id] = ay_flag_property(flags[id - PROP_ANSWERS], id <= PROP_EDIT ? AY_WRITABLE : AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  picked_signal = g_signal_new("picked", AY_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                               G_TYPE_STRING);
}

static void ay_view_init(AyView *self) {
}
