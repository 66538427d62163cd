#include "app/model/controls.h"

#include "app/model/signal.h"

struct _AyControls {
  GSimpleActionGroup parent_instance;
  AyView *view;
  AyTutor *tutor;
};

G_DEFINE_FINAL_TYPE(AyControls, ay_controls, G_TYPE_SIMPLE_ACTION_GROUP)

static const struct {
  const char *name;
  AyShow show;
} switches[] = {
    {"answers", AY_SHOW_ANSWERS}, {"why", AY_SHOW_WHY}, {"pass", AY_SHOW_PASS}, {"edit", AY_SHOW_EDIT}};

static AySession *session_of(const AyControls *self) {
  return ay_view_session(self->view);
}
static AyNode *place_of(const AyControls *self) {
  return ay_session_document(session_of(self))->place;
}
static AyNode *after(const AyNode *node) {
  return node->followed ? node->followed : node->first_child;
}

static void undo(AyControls *self) {
  ay_session_undo(session_of(self));
}
static void redo(AyControls *self) {
  ay_session_redo(session_of(self));
}
static void hint(AyControls *self) {
  ay_view_ask_hint(self->view);
}
static void step(AyControls *self) {
  ay_session_step(session_of(self));
}
static void cancel(AyControls *self) {
  ay_session_cancel(session_of(self));
}
static void resume(AyControls *self) {
  ay_session_resume(session_of(self));
}
static void find_losing_move(AyControls *self) {
  ay_view_find_losing_move(self->view);
}
static void go_earlier(AyControls *self) {
  ay_session_go_to(session_of(self), place_of(self)->parent);
}
static void go_later(AyControls *self) {
  ay_session_go_to(session_of(self), after(place_of(self)));
}
static void go_to_start(AyControls *self) {
  ay_session_go_to(session_of(self), ay_session_document(session_of(self))->tree->root);
}
static void play(AyControls *self) {
  ay_session_set_playing(session_of(self), ay_session_computer(session_of(self)) != AY_COMPUTER_PLAYING);
}

static void restart(AyControls *self) {
  if (self->tutor)
    ay_tutor_retry(self->tutor);
  else
    ay_session_restart(session_of(self));
}

/* The switch that Next turns on, or Back turns off, at the end of a document. */
static AyShow next_reveal(const AyControls *self) {
  const AyShow hidden = ay_view_offers(self->view) & ~ay_view_show(self->view);
  return hidden & AY_SHOW_ANSWERS ? AY_SHOW_ANSWERS : hidden & AY_SHOW_WHY;
}

static AyShow last_reveal(const AyControls *self) {
  const AyShow shown = after(place_of(self)) ? AY_SHOW_NOTHING : ay_view_show(self->view);
  return shown & AY_SHOW_WHY ? AY_SHOW_WHY : shown & AY_SHOW_ANSWERS;
}

static void next(AyControls *self) {
  if (self->tutor)
    ay_tutor_next(self->tutor);
  else if (after(place_of(self)))
    go_later(self);
  else
    ay_view_set_show(self->view, ay_view_show(self->view) | next_reveal(self));
}

static void back(AyControls *self) {
  if (self->tutor)
    ay_tutor_back(self->tutor);
  else if (last_reveal(self))
    ay_view_set_show(self->view, ay_view_show(self->view) & ~last_reveal(self));
  else
    go_earlier(self);
}

static GSimpleAction *enable(AyControls *self, const char *name, gboolean enabled) {
  GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
  g_simple_action_set_enabled(action, enabled != FALSE);
  return action;
}

static void update(AyControls *self) {
  AySession *session = session_of(self);
  const AyPosition *position = ay_session_position(session);
  const AyNode *place = place_of(self);
  const AyComputerState computer = ay_session_computer(session);
  AyValue end = {0};
  const gboolean over = ay_position_is_over(position, &end);
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    g_simple_action_set_state(
        enable(self, switches[i].name, (ay_view_offers(self->view) & switches[i].show) != 0),
        g_variant_new_boolean((ay_view_show(self->view) & switches[i].show) != 0));
  enable(self, "undo", ay_session_can_undo(session));
  enable(self, "redo", ay_session_can_redo(session));
  enable(self, "hint", ay_view_offers_hint(self->view) && computer != AY_COMPUTER_PLAYING);
  enable(self, "play", computer != AY_COMPUTER_IDLE);
  enable(self, "step", computer == AY_COMPUTER_PAUSED);
  enable(self, "losing-move", over && place->parent && end.result != AY_RESULT_DRAW);
  enable(self, "earlier", place->parent != NULL);
  enable(self, "start", place->parent != NULL);
  enable(self, "later", after(place) != NULL);
  enable(self, "next",
         self->tutor ? ay_tutor_state(self->tutor) != AY_TUTOR_PREPARING : after(place) || next_reveal(self));
  enable(self, "back", self->tutor ? ay_tutor_can_go_back(self->tutor) : place->parent || last_reveal(self));
}

void ay_controls_attach(AyControls *self, AyView *view, AyTutor *tutor) {
  ay_follow(&self->view, view, G_CALLBACK(update), self);
  ay_follow(&self->tutor, tutor, G_CALLBACK(update), self);
  if (view)
    update(self);
}

static void switch_cb(GAction *action, GVariant *state, AyControls *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (g_str_equal(switches[i].name, g_action_get_name(action)))
      ay_view_set_show(self->view, (ay_view_show(self->view) & ~switches[i].show) |
                                       (g_variant_get_boolean(state) ? switches[i].show : 0));
}

AyControls *ay_controls_new(void) {
  return g_object_new(AY_TYPE_CONTROLS, NULL);
}

static void ay_controls_dispose(GObject *object) {
  ay_controls_attach(AY_CONTROLS(object), NULL, NULL);
  G_OBJECT_CLASS(ay_controls_parent_class)->dispose(object);
}

static void ay_controls_class_init(AyControlsClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_controls_dispose;
}

static void ay_controls_init(AyControls *self) {
  static const struct {
    const char *name;
    void (*run)(AyControls *self);
  } commands[] = {{"undo", undo},          {"redo", redo},      {"restart", restart},
                  {"hint", hint},          {"play", play},      {"step", step},
                  {"cancel", cancel},      {"resume", resume},  {"losing-move", find_losing_move},
                  {"earlier", go_earlier}, {"later", go_later}, {"start", go_to_start},
                  {"next", next},          {"back", back}};
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    ay_listen(action, "activate", commands[i].run, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(switches[i].name, NULL, g_variant_new_boolean(FALSE));
    g_signal_connect(action, "change-state", G_CALLBACK(switch_cb), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
}
