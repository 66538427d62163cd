#include "app/lesson-actions.h"

#include "app/dialogs/dialogs.h"
#include "app/toast.h"
#include "puzzles/registry.h"
#include "session/lesson-editor.h"
#include "teach/lesson-from-games.h"

/* The window holds both for as long as it has the actions. */
typedef struct {
  GtkWindow *window;
  AyWorkspace *workspace;
  AyChapterBar *chapters;
} Context;

static AyLessonRun *run_of(const Context *self) {
  AyPage *page = ay_workspace_get_page(self->workspace);
  return page ? ay_run_as_lesson(ay_page_get_run(page)) : NULL;
}

/* In a lesson it is the whole step, with its question and answer. */
static AyLessonStep take_step(const Context *self) {
  AyPage *page = ay_workspace_get_page(self->workspace);
  if (run_of(self))
    return ay_lesson_step_copy(ay_run_get_step(ay_page_get_run(page)));
  return ay_lesson_step_from_view(ay_page_get_view(page));
}

static void edit(const Context *self, const AyLesson *lesson) {
  g_autoptr(AyDocument) document = ay_lesson_document_new(lesson);
  ay_workspace_show(self->workspace, document);
}

static void start_lesson(const Context *self, AyLessonStep first) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AyLesson) lesson = ay_lesson_new(_("New lesson"), first, &error);
  if (lesson)
    edit(self, lesson);
  else
    ay_toast(self->window, error->message);
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  if (ay_workspace_get_page(self->workspace))
    start_lesson(self, take_step(self));
  else
    ay_show_new_lesson(self->window);
}

static void new_about_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  const AyPuzzle *puzzle = ay_registry_find(g_variant_get_string(id, NULL), NULL);
  if (puzzle)
    start_lesson(data, ay_lesson_step_for_puzzle(puzzle));
}

/* The lesson, or a new one, with the step on the screen at its end. */
static AyLesson *read_with_step(const Context *self, AyLessonDocument *open, GError **error) {
  if (!open)
    return ay_lesson_new(_("New lesson"), take_step(self), error);
  g_autoptr(AyLesson) lesson = ay_lesson_document_read(open);
  return ay_lesson_insert(lesson, lesson->count, take_step(self), error) ? g_steal_pointer(&lesson) : NULL;
}

static void add_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyLessonDocument *open = ay_workspace_find_lesson(self->workspace);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyLesson) lesson = read_with_step(self, open, &error);
  if (!lesson) {
    ay_toast(self->window, error->message);
    return;
  }

  g_autoptr(AyDocument) document = open ? g_object_ref(AY_DOCUMENT(open)) : ay_lesson_document_new(lesson);
  ay_lesson_document_write(AY_LESSON_DOCUMENT(document), lesson, AY_NO_GESTURE);
  ay_lesson_document_set_place(AY_LESSON_DOCUMENT(document), lesson->count - 1);
  ay_workspace_adopt(self->workspace, document);
  g_autofree char *title = ay_text_excerpt(lesson->title);
  g_autofree char *news = g_strdup_printf(_("Added to “%1$s” as step %2$d"), title, lesson->count);
  ay_toast_with_button(self->window, news, _("Edit"), "win.edit-document", ay_document_get_id(document));
}

static void edit_document_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  const Context *self = data;
  AyDocument *document = ay_workspace_find_id(self->workspace, g_variant_get_string(id, NULL));
  if (document)
    ay_workspace_show(self->workspace, document);
}

/* A built-in lesson is copied. */
static void edit_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyLessonDocument *document = ay_workspace_get_followed(self->workspace);
  if (document) {
    ay_lesson_document_set_place(document, ay_lesson_run_get_index(run_of(self)));
    ay_workspace_show(self->workspace, AY_DOCUMENT(document));
  } else if (run_of(self)) {
    g_autoptr(AyLesson) copy = ay_lesson_copy(ay_lesson_run_get_lesson(run_of(self)));
    ay_lesson_make_own(copy);
    edit(self, copy);
  }
}

static void convert_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  AyDocument *shown = ay_workspace_get_current(self->workspace);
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

static void try_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  ay_workspace_try(self->workspace, ay_workspace_get_edited(self->workspace));
}

static void follow_built_in_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  AyLesson *lesson = ay_lesson_load(g_variant_get_string(id, NULL));
  if (lesson)
    ay_workspace_follow_built_in(((const Context *)data)->workspace, lesson);
}

static void export_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  if (ay_workspace_get_page(self->workspace))
    ay_page_set_mode(ay_workspace_get_page(self->workspace), AY_MODE_LESSON);
  ay_show_lesson_export(self->window, ay_workspace_read_lesson(self->workspace));
}

static void prepare_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Context *self = data;
  if (run_of(self))
    ay_show_lesson_prepare(self->window, ay_lesson_copy(ay_lesson_run_get_lesson(run_of(self))));
}

static void classes_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_classes(((const Context *)data)->window, ((const Context *)data)->workspace);
}

void ay_lesson_actions_add(GtkApplicationWindow *window, AyWorkspace *workspace, AyChapterBar *chapters) {
  static const GActionEntry actions[] = {{"new-lesson", new_cb},
                                         {"add-to-lesson", add_cb},
                                         {"edit-lesson", edit_cb},
                                         {"make-lesson", convert_cb},
                                         {"try-lesson", try_cb},
                                         {"follow-built-in", follow_built_in_cb, "s"},
                                         {"export-lesson", export_cb},
                                         {"prepare-lesson", prepare_cb},
                                         {"classes", classes_cb},
                                         {"new-lesson-about", new_about_cb, "s"},
                                         {"edit-document", edit_document_cb, "s"}};
  Context *self = g_memdup2(&(Context){GTK_WINDOW(window), workspace, chapters}, sizeof(Context));
  g_object_set_data_full(G_OBJECT(window), "lesson-actions", self, g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
}
