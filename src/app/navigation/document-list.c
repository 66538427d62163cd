#include "app/navigation/document-list.h"

#include "app/compat/announce.h"
#include "app/widgets/preview.h"
#include "session/game-document.h"
#include "session/properties.h"

enum {
  ROWS_AT_A_TIME = 12
};

G_DECLARE_FINAL_TYPE(AyDocumentRow, ay_document_row, AY, DOCUMENT_ROW, GtkListBoxRow)

struct _AyDocumentRow {
  GtkListBoxRow parent_instance;
  AyDocument *document;
  AyPreview *preview;
  GtkWidget *details, *close;
};

G_DEFINE_FINAL_TYPE(AyDocumentRow, ay_document_row, GTK_TYPE_LIST_BOX_ROW)

static void update_row(AyDocumentRow *self) {
  const AyRecord *record = ay_document_get_record(self->document);
  const guint count = record ? record->tree->moves : 0;
  g_autofree char *name = ay_document_dup_name(self->document);
  g_autofree char *moves = g_strdup_printf(ngettext("%u move", "%u moves", count), count);
  g_autoptr(GString) details = g_string_new(ay_document_get_status(self->document));
  if (!record)
    g_string_append_printf(details, " · %s", _("Lesson"));
  else if (!g_str_equal(name, _(record->puzzle->title)))
    g_string_append_printf(details, " · %s", _(record->puzzle->title));
  if (count > 0)
    g_string_append_printf(details, " · %s", moves);
  /* Translators: the name of a button; %s is a document's name. */
  g_autofree char *close = g_strdup_printf(_("Close “%s”"), name);
  gtk_label_set_text(GTK_LABEL(self->details), details->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ay_describe(self, details->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->close), GTK_ACCESSIBLE_PROPERTY_LABEL, close, -1);
  g_autoptr(AyPosition) cover = ay_document_dup_cover(self->document);
  ay_preview_set_position(self->preview, cover);
}

static GtkWidget *new_row(gpointer document, gpointer data) {
  AyDocumentRow *self = g_object_new(ay_document_row_get_type(), NULL);
  self->document = g_object_ref(document);
  g_object_notify(G_OBJECT(self), "document");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->close), "s", ay_document_get_id(document));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->close), "win.close-document");
  g_signal_connect_object(document, "changed", G_CALLBACK(update_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "notify::status", G_CALLBACK(update_row), self, G_CONNECT_SWAPPED);
  update_row(self);
  return GTK_WIDGET(self);
}

static void ay_document_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_DOCUMENT_ROW(object)->document);
}

static void ay_document_row_dispose(GObject *object) {
  AyDocumentRow *self = AY_DOCUMENT_ROW(object);
  if (self->document)
    g_signal_handlers_disconnect_by_data(self->document, self);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(ay_document_row_parent_class)->dispose(object);
}

static void ay_document_row_class_init(AyDocumentRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_document_row_dispose;
  g_type_ensure(AY_TYPE_PREVIEW);
  G_OBJECT_CLASS(klass)->get_property = ay_document_row_get_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_object_property("document", AY_TYPE_DOCUMENT, AY_READABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/document-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyDocumentRow, preview);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentRow, details);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentRow, close);
}

static void ay_document_row_init(AyDocumentRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

struct _AyDocumentList {
  GtkBox parent_instance;
  GtkSliceListModel *slice;
  GtkWidget *rows, *more;
};

G_DEFINE_FINAL_TYPE(AyDocumentList, ay_document_list, GTK_TYPE_BOX)

static void show_first(AyDocumentList *self, guint count) {
  gtk_slice_list_model_set_size(self->slice, count);
  gtk_widget_set_visible(self->more,
                         g_list_model_get_n_items(gtk_slice_list_model_get_model(self->slice)) > count);
}

static void count_changed_cb(AyDocumentList *self) {
  if (self->slice)
    show_first(self, gtk_slice_list_model_get_size(self->slice));
}

static void more_cb(AyDocumentList *self) {
  show_first(self, gtk_slice_list_model_get_size(self->slice) + ROWS_AT_A_TIME);
}

static void activated_cb(AyDocumentList *self, AyDocumentRow *row) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-document", "s", ay_document_get_id(row->document));
}

void ay_document_list_set_model(AyDocumentList *self, GListModel *documents) {
  gtk_slice_list_model_set_model(self->slice, documents);
  g_signal_connect_object(documents, "items-changed", G_CALLBACK(count_changed_cb), self, G_CONNECT_SWAPPED);
}

void ay_document_list_set_active(AyDocumentList *self, gboolean active) {
  show_first(self, active ? ROWS_AT_A_TIME : 0);
}

static void ay_document_list_dispose(GObject *object) {
  AyDocumentList *self = AY_DOCUMENT_LIST(object);
  g_clear_object(&self->slice);
  G_OBJECT_CLASS(ay_document_list_parent_class)->dispose(object);
}

static void ay_document_list_class_init(AyDocumentListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_document_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/document-list.ui");
  gtk_widget_class_bind_template_child(widget_class, AyDocumentList, rows);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentList, more);
  gtk_widget_class_bind_template_callback(widget_class, activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, more_cb);
}

static void ay_document_list_init(AyDocumentList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->slice = gtk_slice_list_model_new(NULL, 0, 0);
  gtk_list_box_bind_model(GTK_LIST_BOX(self->rows), G_LIST_MODEL(self->slice), new_row, NULL, NULL);
}
