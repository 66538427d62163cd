#include "app/navigation/document-row.h"

#include "app/compat/announce.h"
#include "app/widgets/preview.h"
#include "session/game-document.h"
#include "session/properties.h"

struct _AyDocumentRow {
  AdwBin parent_instance;
  AyDocument *document;
  GtkWidget *holder; /* its parent */
  AyPreview *preview;
  GtkWidget *details, *close;
};

G_DEFINE_FINAL_TYPE(AyDocumentRow, ay_document_row, ADW_TYPE_BIN)

static void update_row(AyDocumentRow *self) {
  const AyRecord *record = ay_document_get_record(self->document);
  const guint count = record ? record->tree->moves : 0;
  g_autofree char *name = ay_document_dup_name(self->document);
  g_autofree char *moves = g_strdup_printf(ngettext("%u move", "%u moves", count), count);
  g_autoptr(GString) details = g_string_new(ay_document_get_status(self->document));
  g_autofree char *title = ay_text_title(AY_DOCUMENT_GET_CLASS(self->document)->get_title(self->document));
  if (!record)
    g_string_append_printf(details, " · %s", ay_document_get_file(self->document) ? title : _("Lesson"));
  else if (!g_str_equal(name, _(record->puzzle->title)))
    g_string_append_printf(details, " · %s", _(record->puzzle->title));
  if (count > 0)
    g_string_append_printf(details, " · %s", moves);
  /* Translators: the name of a button; %s is a document's name. */
  g_autofree char *close = g_strdup_printf(_("Close “%s”"), name);
  gtk_label_set_text(GTK_LABEL(self->details), details->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->holder), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ay_describe(self->holder, details->str);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->close), GTK_ACCESSIBLE_PROPERTY_LABEL, close, -1);
  g_autoptr(AyPosition) cover = ay_document_dup_cover(self->document);
  ay_preview_set_position(self->preview, cover);
}

void ay_document_row_open(GtkWidget *holder) {
  const AyDocumentRow *self = AY_DOCUMENT_ROW(gtk_widget_get_first_child(holder));
  gtk_widget_activate_action(holder, "win.show-document", "s", ay_document_get_id(self->document));
}

GtkWidget *ay_document_row_new_in(GType holder, AyDocument *document) {
  AyDocumentRow *self = g_object_new(AY_TYPE_DOCUMENT_ROW, NULL);
  self->holder = g_object_new(holder, "child", self, NULL);
  self->document = g_object_ref(document);
  g_object_notify(G_OBJECT(self), "document");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->close), "s", ay_document_get_id(document));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->close), "win.close-document");
  g_signal_connect_object(document, "changed", G_CALLBACK(update_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "notify::status", G_CALLBACK(update_row), self, G_CONNECT_SWAPPED);
  update_row(self);
  return self->holder;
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
