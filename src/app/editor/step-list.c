#include "app/editor/step-list.h"

#include "app/widgets/preview.h"
#include "session/properties.h"

enum {
  ROWS_AT_A_TIME = 8
};

/* The model only counts the steps. A row shows whichever step has its place, so moving one rebuilds nothing.
 */
struct _AyStepList {
  AdwBin parent_instance;
  AyLessonEditor *editor;
  GSignalGroup *editor_signals;
  GtkListView *list;
  GtkStringList *places;
  GtkSingleSelection *selection;
  gboolean updating;
  guint grow_id;
};

G_DEFINE_FINAL_TYPE(AyStepList, ay_step_list, ADW_TYPE_BIN)

static guint changed_signal;

G_DECLARE_FINAL_TYPE(AyStepRow, ay_step_row, AY, STEP_ROW, GtkBox)

struct _AyStepRow {
  GtkBox parent_instance;
  AyStepList *list;
  int index;
  guint link_hash;
  AyPreview *preview;
  GtkLabel *words;
};

G_DEFINE_FINAL_TYPE(AyStepRow, ay_step_row, GTK_TYPE_BOX)

static void update_row(AyStepRow *self) {
  const AyLesson *lesson = self->list->editor ? ay_lesson_editor_get_lesson(self->list->editor) : NULL;
  if (!lesson || self->index >= lesson->count)
    return;
  const AyLessonStep *step = &lesson->steps[self->index];
  g_autofree char *start = ay_text_title(step->text ? step->text : "");
  /* Translators: a step's number, and the start of its text. */
  g_autofree char *words =
      g_strdup_printf(step->is_optional ? _("%d. Extension: %s") : "%d. %s", self->index + 1, start);
  if (!g_str_equal(gtk_label_get_text(self->words), words))
    gtk_label_set_text(self->words, words);
  const guint link_hash = step->link ? g_str_hash(step->link) : 0;
  if (self->link_hash == link_hash)
    return;
  g_autoptr(AyPosition) position = ay_lesson_step_position(step);
  self->link_hash = link_hash;
  ay_preview_set_position(self->preview, position);
}

static GdkContentProvider *prepare_cb(AyStepRow *self) {
  return gdk_content_provider_new_typed(G_TYPE_INT, self->index);
}

static gboolean dropped_cb(AyStepRow *self, const GValue *from) {
  ay_lesson_editor_move(self->list->editor, g_value_get_int(from), self->index);
  return TRUE;
}

static void ay_step_row_class_init(AyStepRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/step-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyStepRow, preview);
  gtk_widget_class_bind_template_child(widget_class, AyStepRow, words);
  gtk_widget_class_bind_template_callback(widget_class, prepare_cb);
}

static void ay_step_row_init(AyStepRow *self) {
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INT, GDK_ACTION_MOVE);
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(dropped_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}

static void bind_cb(AyStepList *self, GtkListItem *item) {
  if (!gtk_list_item_get_child(item)) {
    AyStepRow *made = g_object_new(ay_step_row_get_type(), NULL);
    made->list = self;
    g_signal_connect_object(self, "changed", G_CALLBACK(update_row), made, G_CONNECT_SWAPPED);
    gtk_list_item_set_child(item, GTK_WIDGET(made));
  }
  AyStepRow *row = AY_STEP_ROW(gtk_list_item_get_child(item));
  row->index = (int)gtk_list_item_get_position(item);
  update_row(row);
}

/* Lists at least so many of the steps, and none that are gone. Returns whether some are left out. */
static gboolean list_places(AyStepList *self, guint least) {
  const guint count = ay_lesson_editor_get_lesson(self->editor)->count;
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  if (listed > count)
    gtk_string_list_splice(self->places, count, listed - count, NULL);
  for (; listed < MIN(least, count); listed++)
    gtk_string_list_append(self->places, "");
  return listed < count;
}

/* GTK builds two hundred rows at once, seen or not, so a long lesson is listed a few in each frame. */
static gboolean grow_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  AyStepList *self = AY_STEP_LIST(widget);
  if (self->editor &&
      list_places(self, g_list_model_get_n_items(G_LIST_MODEL(self->places)) + ROWS_AT_A_TIME))
    return G_SOURCE_CONTINUE;
  self->grow_id = 0;
  return G_SOURCE_REMOVE;
}

static void update(AyStepList *self) {
  const guint index = ay_lesson_editor_get_index(self->editor);
  self->updating = TRUE;
  if (list_places(self, index + ROWS_AT_A_TIME) && !self->grow_id)
    self->grow_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), grow_cb, NULL, NULL);
  if (gtk_single_selection_get_selected(self->selection) != index) {
    gtk_single_selection_set_selected(self->selection, index);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", index);
  }
  self->updating = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

static void selected_cb(AyStepList *self) {
  if (!self->updating && self->editor)
    ay_lesson_editor_select(self->editor, (int)gtk_single_selection_get_selected(self->selection), FALSE);
}

void ay_step_list_set_editor(AyStepList *self, AyLessonEditor *editor) {
  g_signal_group_set_target(self->editor_signals, editor);
  g_set_object(&self->editor, editor);
  if (editor)
    update(self);
}

static void ay_step_list_dispose(GObject *object) {
  g_clear_object(&AY_STEP_LIST(object)->editor_signals);
  g_clear_object(&AY_STEP_LIST(object)->editor);
  G_OBJECT_CLASS(ay_step_list_parent_class)->dispose(object);
}

static void ay_step_list_class_init(AyStepListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_step_list_dispose;
  changed_signal =
      g_signal_new("changed", AY_TYPE_STEP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/step-list.ui");
  gtk_widget_class_bind_template_child(widget_class, AyStepList, list);
}

static void ay_step_list_init(AyStepList *self) {
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  self->places = gtk_string_list_new(NULL);
  g_autoptr(GtkSingleSelection) selection = self->selection =
      gtk_single_selection_new(G_LIST_MODEL(self->places));
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(selection, "notify::selected", G_CALLBACK(selected_cb), self, G_CONNECT_SWAPPED);
  g_object_set(self->list, "factory", factory, "model", selection, NULL);
  self->editor_signals = ay_watch_new(AY_TYPE_LESSON_EDITOR, "changed", G_CALLBACK(update), self);
}
