#include "session/page.h"

#include "session/properties.h"

struct _AyPage {
  GObject parent_instance;
  const AyPuzzle *puzzle;
  AyProgress *progress;
  GListModel *work;
  AyMode mode;
  AyView *explore;
  AyLessonPlayer *players[AY_MODE_COUNT]; /* made when first needed */
};

G_DEFINE_FINAL_TYPE(AyPage, ay_page, G_TYPE_OBJECT)

enum {
  PROP_PLAYER = 1,
  PROP_VIEW,
  PROP_MODE,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

const char *ay_mode_id(AyMode mode) {
  static const char *const ids[] = {
      [AY_MODE_EXPLORE] = "explore", [AY_MODE_LESSON] = "lesson", [AY_MODE_PRACTICE] = "practice"};
  return ids[mode];
}

const AyPuzzle *ay_page_get_puzzle(AyPage *self) {
  return self->puzzle;
}
AyMode ay_page_get_mode(AyPage *self) {
  return self->mode;
}
AyLessonPlayer *ay_page_get_player(AyPage *self) {
  return self->players[self->mode];
}
AyView *ay_page_get_view(AyPage *self) {
  return ay_page_peek_view(self, self->mode);
}

AyView *ay_page_peek_view(AyPage *self, AyMode mode) {
  if (mode == AY_MODE_EXPLORE)
    return self->explore;
  return self->players[mode] ? ay_lesson_player_get_view(self->players[mode]) : NULL;
}

static void view_changed_cb(AyPage *self) {
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VIEW]);
}

void ay_page_set_mode(AyPage *self, AyMode mode) {
  if (mode == AY_MODE_LESSON && !self->players[mode] &&
      (self->players[mode] = ay_lesson_player_new(self->puzzle, self->progress, self->work)))
    g_signal_connect_object(self->players[mode], "notify::view", G_CALLBACK(view_changed_cb), self,
                            G_CONNECT_SWAPPED);
  if (mode == AY_MODE_PRACTICE && !self->players[mode])
    self->players[mode] = ay_lesson_player_new_for_practice(self->puzzle, self->progress);
  if (mode == self->mode || !ay_page_peek_view(self, mode))
    return;
  self->mode = mode;
  ay_notify_range(self, properties, PROP_PLAYER, PROP_COUNT);
}

void ay_page_resume_lesson(AyPage *self) {
  if (self->players[AY_MODE_LESSON])
    ay_lesson_player_resume(self->players[AY_MODE_LESSON]);
}

AyPage *ay_page_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work) {
  AyPage *self = g_object_new(AY_TYPE_PAGE, NULL);
  g_autoptr(AySession) session = ay_session_new(puzzle, AY_ORIGIN_EXAMPLE);
  self->puzzle = puzzle;
  self->progress = g_key_file_ref(progress);
  self->work = g_object_ref(work);
  self->explore = ay_view_new(session);
  return self;
}

static void ay_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyPage *self = AY_PAGE(object);
  if (id == PROP_MODE)
    g_value_set_string(value, ay_mode_id(self->mode));
  else if (id == PROP_VIEW)
    g_value_set_object(value, ay_page_get_view(self));
  else
    g_value_set_object(value, ay_page_get_player(self));
}

static void ay_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    if (g_strcmp0(ay_mode_id(mode), g_value_get_string(value)) == 0)
      ay_page_set_mode(AY_PAGE(object), mode);
}

static void ay_page_finalize(GObject *object) {
  AyPage *self = AY_PAGE(object);
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    g_clear_object(&self->players[mode]);
  g_object_unref(self->explore);
  g_object_unref(self->work);
  g_key_file_unref(self->progress);
  G_OBJECT_CLASS(ay_page_parent_class)->finalize(object);
}

static void ay_page_class_init(AyPageClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_page_get_property;
  object_class->set_property = ay_page_set_property;
  object_class->finalize = ay_page_finalize;
  properties[PROP_PLAYER] = ay_object_property("player", AY_TYPE_LESSON_PLAYER, AY_READABLE);
  properties[PROP_VIEW] = ay_object_property("view", AY_TYPE_VIEW, AY_READABLE);
  properties[PROP_MODE] = ay_text_property("mode", AY_WRITABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_page_init(AyPage *self) {
}
