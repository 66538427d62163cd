#include "session/view-actions.h"

#include "play/lesson-run.h"
#include "session/properties.h"
#include "teach/lesson-keys.h"

struct _AyViewActions {
  GSimpleActionGroup parent_instance;
  AyFollower view, run;
  AyLessonDocument *lesson;
  GSignalGroup *lesson_signals;
};

G_DEFINE_FINAL_TYPE(AyViewActions, ay_view_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static AyPlayer player_of(const AyViewActions *self) {
  return (AyPlayer){self->view.machine, self->run.machine};
}

/* The way in which the command goes through the lesson's edits, or 0 if it is the player's. */
static int way_through_lesson(const AyViewActions *self, AyCommandId command) {
  if (!self->lesson)
    return 0;
  return (command == AY_COMMAND_REDO) - (command == AY_COMMAND_UNDO);
}

static GSimpleAction *enable(AyViewActions *self, const char *name, gboolean enabled) {
  GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
  g_simple_action_set_enabled(action, enabled);
  return action;
}

static void update(gpointer data) {
  AyViewActions *self = data;
  const AyPlayer player = player_of(self);
  for (AyCommandId command = 0; command < AY_COMMAND_COUNT; command++) {
    const int way = way_through_lesson(self, command);
    enable(self, ay_command_name(command),
           way ? ay_lesson_document_can_travel(self->lesson, way) : ay_command_is_enabled(command, &player));
  }

  const AyShow offered = player.view ? ay_view_offers(player.view) : AY_SHOW_NOTHING;
  const AyShow shown = player.view ? ay_view_get_show(player.view) : AY_SHOW_NOTHING;
  for (const char *const *key = ay_switch_keys; *key; key++) {
    GSimpleAction *action = enable(self, *key, (offered & ay_switch_named(*key)) != 0);
    g_simple_action_set_state(action, g_variant_new_boolean((shown & ay_switch_named(*key)) != 0));
  }

  const AyTool tool = player.view ? ay_view_get_tool(player.view) : AY_TOOL_NONE;
  g_simple_action_set_state(enable(self, "tool", player.view != NULL),
                            g_variant_new_string(ay_tool_id(tool)));
  const AyInk ink = player.view ? ay_view_get_ink(player.view) : AY_INK_PLAIN;
  g_simple_action_set_state(enable(self, "ink", player.view != NULL), g_variant_new_string(ay_ink_id(ink)));
  enable(self, "lesson", ay_run_as_lesson(player.run) != NULL);
  enable(self, "lesson-step", ay_run_as_lesson(player.run) != NULL);
}

void ay_view_actions_attach(AyViewActions *self, AyView *view, AyRun *run) {
  ay_follow(&self->view, view, AY_VIEW_SETTLED, update, self);
  ay_follow(&self->run, run, AY_RUN_CHANGED, update, self);
  update(self);
}

void ay_view_actions_set_lesson(AyViewActions *self, AyLessonDocument *lesson) {
  g_signal_group_set_target(self->lesson_signals, lesson);
  g_set_object(&self->lesson, lesson);
  update(self);
}

static void command_cb(GAction *action, GVariant *parameter, AyViewActions *self) {
  const AyCommandId command = ay_command_named(g_action_get_name(action));
  const AyPlayer player = player_of(self);
  const int way = way_through_lesson(self, command);
  if (way)
    ay_lesson_document_travel(self->lesson, way);
  else
    ay_command_run(command, &player);
}

static void switch_cb(GAction *action, GVariant *state, AyViewActions *self) {
  AyView *view = self->view.machine;
  const AyShow flipped = ay_switch_named(g_action_get_name(action));
  if (view)
    ay_view_set_show(view,
                     (ay_view_get_show(view) & ~flipped) | (g_variant_get_boolean(state) ? flipped : 0));
}

static void tool_cb(GSimpleAction *action, GVariant *state, gpointer data) {
  const AyViewActions *self = data;
  if (self->view.machine)
    ay_view_set_tool(self->view.machine, ay_tool_named(g_variant_get_string(state, NULL)));
}

static void ink_cb(GSimpleAction *action, GVariant *state, gpointer data) {
  const AyViewActions *self = data;
  if (self->view.machine)
    ay_view_set_ink(self->view.machine, ay_ink_named(g_variant_get_string(state, NULL)));
}

static void lesson_cb(GSimpleAction *action, GVariant *index, gpointer self) {
  ay_lesson_run_choose(ay_run_as_lesson(player_of(self).run), (guint)g_variant_get_int32(index));
}

static void lesson_step_cb(GSimpleAction *action, GVariant *index, gpointer self) {
  ay_lesson_run_go_to(ay_run_as_lesson(player_of(self).run), g_variant_get_int32(index));
}

AyViewActions *ay_view_actions_new(void) {
  return g_object_new(AY_TYPE_VIEW_ACTIONS, NULL);
}

static void ay_view_actions_finalize(GObject *object) {
  AyViewActions *self = AY_VIEW_ACTIONS(object);
  ay_unfollow(&self->view);
  ay_unfollow(&self->run);
  g_object_unref(self->lesson_signals);
  g_clear_object(&self->lesson);
  G_OBJECT_CLASS(ay_view_actions_parent_class)->finalize(object);
}

static void ay_view_actions_class_init(AyViewActionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_view_actions_finalize;
}

static void ay_view_actions_init(AyViewActions *self) {
  static const GActionEntry entries[] = {{"tool", NULL, "s", "'none'", tool_cb},
                                         {"ink", NULL, "s", "'plain'", ink_cb},
                                         {"lesson", lesson_cb, "i"},
                                         {"lesson-step", lesson_step_cb, "i"}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (AyCommandId command = 0; command < AY_COMMAND_COUNT; command++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(ay_command_name(command), NULL);
    g_signal_connect(action, "activate", G_CALLBACK(command_cb), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  for (const char *const *key = ay_switch_keys; *key; key++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(*key, NULL, g_variant_new_boolean(FALSE));
    g_signal_connect(action, "change-state", G_CALLBACK(switch_cb), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  self->lesson_signals = ay_watch_new(AY_TYPE_LESSON_DOCUMENT, "changed", G_CALLBACK(update), self);
  update(self);
}
