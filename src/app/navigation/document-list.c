#include "app/navigation/document-list.h"

#include "app/navigation/document-row.h"

enum {
  ROWS_AT_A_TIME = 12
};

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

static GtkWidget *new_row(gpointer document, gpointer data) {
  return ay_document_row_new_in(GTK_TYPE_LIST_BOX_ROW, document);
}

static void activated_cb(AyDocumentList *self, GtkWidget *row) {
  ay_document_row_open(row);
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
