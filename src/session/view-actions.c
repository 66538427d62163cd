#include "session/view-actions.h"

#include "session/properties.h"

struct _AyViewActions {
  GSimpleActionGroup parent_instance;
  AyView *view;
  AyLessonPlayer *player;
  AyDocument *owner;
  GSignalGroup *view_signals, *player_signals, *owner_signals;
};

G_DEFINE_FINAL_TYPE(AyViewActions, ay_view_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static const struct {
  const char *name;
  AyShow show;
} switches[] = {
    {"answers", AY_SHOW_ANSWERS}, {"why", AY_SHOW_WHY}, {"pass", AY_SHOW_PASS}, {"edit", AY_SHOW_EDIT}};

static AySession *session_of(const AyViewActions *self) {
  return ay_view_get_session(self->view);
}
static AyNode *place_of(const AyViewActions *self) {
  return ay_session_get_record(session_of(self))->place;
}
static AyDocument *document_of(const AyViewActions *self) {
  return ay_session_get_document(session_of(self));
}

static AyDocument *undone_by(const AyViewActions *self) {
  return self->owner ? self->owner : document_of(self);
}

static void undo(AyViewActions *self) {
  ay_document_undo(undone_by(self));
}
static void redo(AyViewActions *self) {
  ay_document_redo(undone_by(self));
}
static void hint(AyViewActions *self) {
  if (!self->player || !ay_lesson_player_hint(self->player))
    ay_view_ask_hint(self->view);
}
static void step(AyViewActions *self) {
  ay_session_step(session_of(self));
}
static void cancel(AyViewActions *self) {
  ay_session_cancel(session_of(self));
}
static void resume(AyViewActions *self) {
  ay_session_resume(session_of(self));
}
static void find_losing_move(AyViewActions *self) {
  ay_view_find_losing_move(self->view);
}
static void go_earlier(AyViewActions *self) {
  ay_session_go_to(session_of(self), place_of(self)->parent);
}
static void go_later(AyViewActions *self) {
  ay_session_go_to(session_of(self), ay_record_next(place_of(self)));
}
static void go_to_start(AyViewActions *self) {
  ay_session_go_to(session_of(self), ay_session_get_record(session_of(self))->tree->root);
}
static void play(AyViewActions *self) {
  ay_session_set_playing(session_of(self), ay_session_get_computer(session_of(self)) != AY_COMPUTER_PLAYING);
}

static void restart(AyViewActions *self) {
  if (self->player)
    ay_lesson_player_retry(self->player);
  else
    ay_session_restart(session_of(self));
}

static AyStepper *stepper_of(const AyViewActions *self) {
  return ay_view_get_stepper(self->view);
}

static void next_reason(AyViewActions *self) {
  ay_stepper_move(stepper_of(self), 1);
}

static void previous_reason(AyViewActions *self) {
  ay_stepper_move(stepper_of(self), -1);
}

static void play_reason(AyViewActions *self) {
  ay_stepper_toggle_playing(stepper_of(self));
}

static void clear_marks(AyViewActions *self) {
  ay_document_set_marks(document_of(self), "");
}

static void toggle_drawing(AyViewActions *self) {
  ay_view_set_tool(self->view, ay_view_get_tool(self->view) ? AY_TOOL_NONE : AY_TOOL_PEN);
}

static void tool_cb(GAction *action, GVariant *state, AyViewActions *self) {
  ay_view_set_tool(self->view, ay_tool_named(g_variant_get_string(state, NULL)));
}

/* The switch that Next turns on, or Back turns off, at the end of a document. */
static AyShow next_reveal(const AyViewActions *self) {
  const AyShow hidden = ay_view_offers(self->view) & ~ay_view_get_show(self->view);
  return hidden & AY_SHOW_ANSWERS ? AY_SHOW_ANSWERS : hidden & AY_SHOW_WHY;
}

static AyShow last_reveal(const AyViewActions *self) {
  const AyShow shown = ay_record_next(place_of(self)) ? AY_SHOW_NOTHING : ay_view_get_show(self->view);
  return shown & AY_SHOW_WHY ? AY_SHOW_WHY : shown & AY_SHOW_ANSWERS;
}

static void next(AyViewActions *self) {
  if (self->player)
    ay_lesson_player_next(self->player);
  else if (ay_record_next(place_of(self)))
    go_later(self);
  else if (!next_reveal(self))
    next_reason(self);
  else
    ay_view_set_show(self->view, ay_view_get_show(self->view) | next_reveal(self));
}

static void back(AyViewActions *self) {
  if (self->player)
    ay_lesson_player_back(self->player);
  else if (ay_stepper_can_move(stepper_of(self), -1))
    previous_reason(self);
  else if (last_reveal(self))
    ay_view_set_show(self->view, ay_view_get_show(self->view) & ~last_reveal(self));
  else
    go_earlier(self);
}

static GSimpleAction *enable(AyViewActions *self, const char *name, gboolean enabled) {
  GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
  g_simple_action_set_enabled(action, enabled != FALSE);
  return action;
}

static void update(AyViewActions *self) {
  if (!self->view)
    return;
  AySession *session = session_of(self);
  const AyPosition *position = ay_session_get_position(session);
  const AyNode *place = place_of(self);
  const AyComputerState computer = ay_session_get_computer(session);
  AyValue end = {0};
  const gboolean over = ay_position_is_over(position, &end);
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    g_simple_action_set_state(
        enable(self, switches[i].name, (ay_view_offers(self->view) & switches[i].show) != 0),
        g_variant_new_boolean((ay_view_get_show(self->view) & switches[i].show) != 0));
  enable(self, "undo", ay_document_can_undo(undone_by(self)));
  enable(self, "redo", ay_document_can_redo(undone_by(self)));
  gboolean hints_in_steps = FALSE;
  if (self->player)
    g_object_get(self->player, "can-hint", &hints_in_steps, NULL);
  enable(self, "hint",
         hints_in_steps || (ay_view_offers_hint(self->view) && computer != AY_COMPUTER_PLAYING));
  enable(self, "play", computer != AY_COMPUTER_IDLE);
  enable(self, "step", computer == AY_COMPUTER_PAUSED);
  enable(self, "losing-move", over && place->parent && end.result != AY_RESULT_DRAW);
  enable(self, "previous-reason", ay_stepper_can_move(stepper_of(self), -1));
  enable(self, "next-reason", ay_stepper_can_move(stepper_of(self), 1));
  enable(self, "play-reason",
         ay_stepper_can_move(stepper_of(self), 1) || ay_stepper_can_move(stepper_of(self), -1));
  enable(self, "clear-marks", place->marks != NULL);
  g_simple_action_set_state(enable(self, "tool", TRUE),
                            g_variant_new_string(ay_tool_id(ay_view_get_tool(self->view))));
  enable(self, "earlier", place->parent != NULL);
  enable(self, "start", place->parent != NULL);
  enable(self, "later", ay_record_next(place) != NULL);
  enable(self, "next",
         self->player
             ? ay_lesson_player_get_phase(self->player) != AY_PHASE_PREPARING &&
                   ay_lesson_player_get_phase(self->player) != AY_PHASE_FINISHED
             : ay_record_next(place) || next_reveal(self) || ay_stepper_can_move(stepper_of(self), 1));
  enable(self, "back",
         self->player ? ay_lesson_player_can_go_back(self->player) : place->parent || last_reveal(self));
}

void ay_view_actions_attach(AyViewActions *self, AyView *view, AyLessonPlayer *player) {
  g_signal_group_set_target(self->view_signals, view);
  g_signal_group_set_target(self->player_signals, player);
  g_set_object(&self->view, view);
  g_set_object(&self->player, player);
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));
  for (char **name = names; *name; name++)
    enable(self, *name, view != NULL);
  update(self);
}

void ay_view_actions_set_owner(AyViewActions *self, AyDocument *owner) {
  g_signal_group_set_target(self->owner_signals, owner);
  g_set_object(&self->owner, owner);
}

static void jump_cb(GAction *action, GVariant *index, AyViewActions *self) {
  if (!self->player || !ay_lesson_player_get_lesson(self->player))
    return;
  if (g_str_equal(g_action_get_name(action), "lesson"))
    ay_lesson_player_choose(self->player, g_variant_get_int32(index));
  else
    ay_lesson_player_go_to(self->player, g_variant_get_int32(index));
}

static void switch_cb(GAction *action, GVariant *state, AyViewActions *self) {
  g_object_set(self->view, g_action_get_name(action), g_variant_get_boolean(state), NULL);
}

AyViewActions *ay_view_actions_new(void) {
  return g_object_new(AY_TYPE_VIEW_ACTIONS, NULL);
}

static void ay_view_actions_finalize(GObject *object) {
  AyViewActions *self = AY_VIEW_ACTIONS(object);
  g_object_unref(self->view_signals);
  g_object_unref(self->player_signals);
  g_object_unref(self->owner_signals);
  g_clear_object(&self->owner);
  g_clear_object(&self->view);
  g_clear_object(&self->player);
  G_OBJECT_CLASS(ay_view_actions_parent_class)->finalize(object);
}

static void ay_view_actions_class_init(AyViewActionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_view_actions_finalize;
}

static void ay_view_actions_init(AyViewActions *self) {
  static const struct {
    const char *name;
    void (*run)(AyViewActions *self);
  } commands[] = {{"undo", undo},
                  {"redo", redo},
                  {"restart", restart},
                  {"hint", hint},
                  {"play", play},
                  {"step", step},
                  {"cancel", cancel},
                  {"resume", resume},
                  {"losing-move", find_losing_move},
                  {"earlier", go_earlier},
                  {"later", go_later},
                  {"start", go_to_start},
                  {"next", next},
                  {"back", back},
                  {"next-reason", next_reason},
                  {"previous-reason", previous_reason},
                  {"play-reason", play_reason},
                  {"draw", toggle_drawing},
                  {"clear-marks", clear_marks}};
  g_autoptr(GSimpleAction) tool = g_simple_action_new_stateful(
      "tool", G_VARIANT_TYPE_STRING, g_variant_new_string(ay_tool_id(AY_TOOL_NONE)));
  g_signal_connect(tool, "change-state", G_CALLBACK(tool_cb), self);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(tool));
  self->view_signals = ay_watch_new(AY_TYPE_VIEW, "notify::settled-frame", G_CALLBACK(update), self);
  self->player_signals = ay_watch_new(AY_TYPE_LESSON_PLAYER, "notify::step", G_CALLBACK(update), self);
  self->owner_signals = ay_watch_new(AY_TYPE_DOCUMENT, "notify::modified", G_CALLBACK(update), self);
  for (const char *const *name = (const char *const[]){"lesson", "lesson-step", NULL}; *name; name++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(*name, G_VARIANT_TYPE_INT32);
    g_signal_connect(action, "activate", G_CALLBACK(jump_cb), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(switches[i].name, NULL, g_variant_new_boolean(FALSE));
    g_signal_connect(action, "change-state", G_CALLBACK(switch_cb), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
}
