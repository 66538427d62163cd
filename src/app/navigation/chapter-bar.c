#include "app/navigation/chapter-bar.h"

#include "app/compat/announce.h"
#include "app/dialogs/dialogs.h"

struct _AyChapterBar {
  GtkBox parent_instance;
  GActionMap *window; /* which holds the bar */
  AyWorkspace *workspace;
  AyCollection *collection;
  AyDocument *document;
  GtkButton *list;
};

G_DEFINE_FINAL_TYPE(AyChapterBar, ay_chapter_bar, GTK_TYPE_BOX)

static void enable(const AyChapterBar *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->window, name)), enabled);
}

static void update(AyChapterBar *self) {
  guint index = 0;
  const gboolean shown = self->collection && self->document &&
                         g_ptr_array_find(self->collection->documents, self->document, &index);
  gtk_widget_set_visible(GTK_WIDGET(self), shown);
  enable(self, "chapters", shown);
  enable(self, "previous-chapter", shown && ay_collection_step(self->collection, self->document, -1));
  enable(self, "next-chapter", shown && ay_collection_step(self->collection, self->document, 1));
  if (!shown)
    return;
  g_autofree char *label =
      g_strdup_printf(self->collection->is_study ? _("Chapter %1$u of %2$u") : _("Game %1$u of %2$u"),
                      index + 1, self->collection->documents->len);
  gtk_button_set_label(self->list, label);
}

void ay_chapter_bar_set_collection(AyChapterBar *self, AyCollection *collection) {
  g_autoptr(AyCollection) old = self->collection;
  self->collection = ay_collection_ref(collection);
  update(self);
}

const AyCollection *ay_chapter_bar_get_collection(AyChapterBar *self) {
  return gtk_widget_get_visible(GTK_WIDGET(self)) ? self->collection : NULL;
}

void ay_chapter_bar_set_document(AyChapterBar *self, AyDocument *document) {
  g_set_object(&self->document, document);
  update(self);
}

static void step_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyChapterBar *self = data;
  const int step = g_str_equal(g_action_get_name(G_ACTION(action)), "next-chapter") ? 1 : -1;
  AyDocument *document = ay_collection_step(self->collection, self->document, step);
  ay_workspace_show(self->workspace, document);
  g_autofree char *news =
      g_strjoin(". ", gtk_button_get_label(self->list), ay_document_get_record(document)->tree->title, NULL);
  ay_announce(data, news);
}

static void list_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const AyChapterBar *self = data;
  ay_show_games(GTK_WINDOW(self->window), self->workspace, self->collection);
}

void ay_chapter_bar_attach(AyChapterBar *self, GActionMap *window, AyWorkspace *workspace) {
  static const GActionEntry actions[] = {
      {"previous-chapter", step_cb}, {"next-chapter", step_cb}, {"chapters", list_cb}};
  self->window = window;
  self->workspace = g_object_ref(workspace);
  g_action_map_add_action_entries(window, actions, G_N_ELEMENTS(actions), self);
  update(self);
}

static void ay_chapter_bar_finalize(GObject *object) {
  AyChapterBar *self = AY_CHAPTER_BAR(object);
  g_clear_object(&self->workspace);
  g_clear_object(&self->document);
  g_clear_pointer(&self->collection, ay_collection_unref);
  G_OBJECT_CLASS(ay_chapter_bar_parent_class)->finalize(object);
}

static void ay_chapter_bar_class_init(AyChapterBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_chapter_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/chapter-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, AyChapterBar, list);
}

static void ay_chapter_bar_init(AyChapterBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
