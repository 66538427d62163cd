#include "app/lesson-actions.h"

#include "app/dialogs/dialogs.h"
#include "app/toast.h"
#include "puzzles/registry.h"
#include "session/lesson-editor.h"
#include "teach/authoring.h"

/* The window holds both for as long as it has the actions. */
typedef struct {
  GtkWindow *window;
  AyWorkspace *workspace;
  AyChapterBar *chapters;
} Context;

static AyLessonPlayer *player_of(const Context *self) {
  AyPage *page = ay_workspace_get_page(self->workspace);
  return page && ay_page_get_mode(page) == AY_MODE_LESSON ? ay_page_get_player(page) : NULL;
}

/* In a lesson it is the whole step, with its question and answer. */
static AyLessonStep take_step(const Context *self) {
  AyPage *page = ay_workspace_get_page(self->workspace);
  if (player_of(self))
    return ay_lesson_step_copy(ay_lesson_player_get_step(player_of(self)));
  return page ? ay_lesson_step_from_view(ay_page_get_view(page))
              : ay_lesson_step_for_puzzle(ay_registry_get(0)->puzzle);
}

static void edit(const Context *self, const AyLesson *lesson) {
  g_autoptr(AyDocument) document = ay_document_new_from_lesson(lesson);
  ay_workspace_show(self->workspace, document);
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(AyLesson) lesson = ay_lesson_new(_("New lesson"), take_step(self));
  edit(self, lesson);
}

static void add_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyDocument *open = ay_workspace_find_lesson(self->workspace);
  g_autoptr(AyLesson) lesson =
      open ? ay_document_read_lesson(open) : ay_lesson_new(_("New lesson"), take_step(self));
  g_autoptr(AyDocument) document = open ? g_object_ref(open) : ay_document_new_from_lesson(lesson);
  g_autoptr(GError) error = NULL;
  if (open && ay_lesson_insert(lesson, lesson->count, take_step(self), &error))
    ay_document_write_lesson(document, lesson, AY_NO_GESTURE);
  ay_workspace_adopt(self->workspace, document);
  g_autofree char *title = ay_text_excerpt(lesson->title);
  g_autofree char *news = g_strdup_printf(_("Added to “%1$s” as step %2$d"), title, lesson->count);
  ay_toast_with_button(self->window, error ? error->message : news, _("Edit"), "win.show-document",
                       ay_document_get_id(document));
}

static AyDocument *find_document(const Context *self, const AyLesson *lesson) {
  GListModel *work = ay_workspace_get_work(self->workspace);
  for (guint i = 0; i < g_list_model_get_n_items(work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(work, i);
    g_autoptr(AyLesson) held = ay_document_is_lesson(document) ? ay_document_read_lesson(document) : NULL;
    if (held && g_str_equal(held->id, lesson->id))
      return document;
  }
  return NULL;
}

/* A built-in lesson, or one whose document has been closed, is copied. */
static void edit_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  const AyLesson *followed = player_of(self) ? ay_lesson_player_get_lesson(player_of(self)) : NULL;
  AyDocument *document = followed ? find_document(self, followed) : NULL;
  if (document) {
    ay_workspace_show(self->workspace, document);
  } else if (followed) {
    g_autoptr(AyLesson) copy = ay_lesson_copy(followed);
    ay_lesson_make_own(copy);
    edit(self, copy);
  }
}

static void convert_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyDocument *shown =
      ay_session_get_document(ay_view_get_session(ay_page_get_view(ay_workspace_get_page(self->workspace))));
  const AyCollection *study = ay_chapter_bar_get_collection(self->chapters);
  g_autoptr(AyReading) games = ay_reading_new();
  g_autoptr(GError) error = NULL;
  for (guint i = 0; i < (study ? study->documents->len : 1); i++)
    if (!study || study->documents->pdata[i])
      ay_reading_add(games,
                     ay_record_copy(ay_document_get_record(study ? study->documents->pdata[i] : shown)), NULL,
                     NULL);
  g_autofree char *name = ay_document_dup_name(shown);
  g_autoptr(AyLesson) lesson = ay_lesson_from_games(games, name, &error);
  if (!lesson) {
    ay_toast(self->window, error->message);
    return;
  }
  ay_lesson_make_own(lesson);
  edit(self, lesson);
}

static void follow_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  const Context *self = data;
  AyLesson *lesson = id ? ay_lesson_load(g_variant_get_string(id, NULL))
                        : ay_document_read_lesson(ay_workspace_get_edited(self->workspace));
  if (lesson)
    ay_workspace_follow(self->workspace, lesson);
}

static void export_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyDocument *edited = ay_workspace_get_edited(self->workspace);
  if (!edited)
    ay_page_set_mode(ay_workspace_get_page(self->workspace), AY_MODE_LESSON);
  ay_show_lesson_export(self->window, edited ? ay_document_read_lesson(edited)
                                             : ay_lesson_copy(ay_lesson_player_get_lesson(player_of(self))));
}

static void prepare_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  if (player_of(self))
    ay_show_lesson_prepare(self->window, ay_lesson_copy(ay_lesson_player_get_lesson(player_of(self))));
}

static void classes_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_classes(((const Context *)data)->window, ((const Context *)data)->workspace);
}

void ay_lesson_actions_add(GtkApplicationWindow *window, AyWorkspace *workspace, AyChapterBar *chapters) {
  static const GActionEntry actions[] = {
      {"new-lesson", new_cb},       {"add-to-lesson", add_cb},      {"edit-lesson", edit_cb},
      {"make-lesson", convert_cb},  {"follow", follow_cb},          {"follow-built-in", follow_cb, "s"},
      {"export-lesson", export_cb}, {"prepare-lesson", prepare_cb}, {"classes", classes_cb}};
  Context *self = g_memdup2(&(Context){GTK_WINDOW(window), workspace, chapters}, sizeof(Context));
  g_object_set_data_full(G_OBJECT(window), "lesson-actions", self, g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
}
