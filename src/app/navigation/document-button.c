#include "app/navigation/document-button.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/navigation/document-list.h"
#include "app/widgets/paragraph.h"
#include "session/properties.h"

struct _AyDocumentButton {
  AdwBin parent_instance;
  AyDocument *document;
  AyDocumentList *documents;
  GtkWidget *button, *name, *status, *popover, *empty, *scroller;
};

G_DEFINE_FINAL_TYPE(AyDocumentButton, ay_document_button, ADW_TYPE_BIN)

void ay_document_button_pop_up(AyDocumentButton *self) {
  gtk_menu_button_popup(GTK_MENU_BUTTON(self->button));
}

void ay_document_button_pop_down(AyDocumentButton *self) {
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
}

void ay_document_button_set_brief(AyDocumentButton *self, gboolean is_brief) {
  gtk_widget_set_visible(self->status, !is_brief);
  gtk_menu_button_set_always_show_arrow(GTK_MENU_BUTTON(self->button), !is_brief);
  g_object_set(self->name, "ellipsize", is_brief ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE, "wrap",
               is_brief, "lines", is_brief ? 2 : -1, NULL);
}

static void popped_cb(AyDocumentButton *self) {
  ay_document_list_set_active(self->documents, gtk_widget_get_visible(self->popover));
}

static void count_changed_cb(AyDocumentButton *self, guint at, guint removed, guint added,
                             GListModel *documents) {
  gtk_widget_set_visible(self->empty, g_list_model_get_n_items(documents) == 0);
  gtk_widget_set_visible(self->scroller, g_list_model_get_n_items(documents) > 0);
}

void ay_document_button_set_model(AyDocumentButton *self, GListModel *documents) {
  ay_document_list_set_model(self->documents, documents);
  g_signal_connect_object(documents, "items-changed", G_CALLBACK(count_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->popover, "notify::visible", G_CALLBACK(popped_cb), self, G_CONNECT_SWAPPED);
  count_changed_cb(self, 0, 0, 0, documents);
}

static void describe_cb(AyDocumentButton *self) {
  g_autofree char *words = g_strjoin(", ", gtk_label_get_text(GTK_LABEL(self->name)),
                                     gtk_label_get_text(GTK_LABEL(self->status)), NULL);
  ay_describe(self->button, words);
}

static void set_document(AyDocumentButton *self, AyDocument *document) {
  if (g_set_object(&self->document, document))
    g_object_notify(G_OBJECT(self), "document");
}

static void ay_document_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_DOCUMENT_BUTTON(object)->document);
}

static void ay_document_button_set_property(GObject *object, guint id, const GValue *value,
                                            GParamSpec *spec) {
  set_document(AY_DOCUMENT_BUTTON(object), g_value_get_object(value));
}

static void ay_document_button_dispose(GObject *object) {
  AyDocumentButton *self = AY_DOCUMENT_BUTTON(object);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(ay_document_button_parent_class)->dispose(object);
}

static void ay_document_button_class_init(AyDocumentButtonClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_document_button_dispose;
  g_type_ensure(AY_TYPE_DOCUMENT_LIST);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  G_OBJECT_CLASS(klass)->get_property = ay_document_button_get_property;
  G_OBJECT_CLASS(klass)->set_property = ay_document_button_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_object_property("document", AY_TYPE_DOCUMENT, AY_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/document-button.ui");
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, documents);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, button);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, name);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, status);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, popover);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, empty);
  gtk_widget_class_bind_template_child(widget_class, AyDocumentButton, scroller);
  gtk_widget_class_bind_template_callback(widget_class, ay_document_button_pop_down);
}

static void ay_document_button_init(AyDocumentButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(self->name, "notify::label", G_CALLBACK(describe_cb), self);
  g_signal_connect_swapped(self->status, "notify::label", G_CALLBACK(describe_cb), self);
}
