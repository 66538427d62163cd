#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "draw/picture.h"

enum {
  WIDTH = 640,
  HEIGHT = 700,
  PREVIEW_HEIGHT = 340,
  BUTTON_COUNT = 3
};

typedef struct {
  AyDialog *dialog;
  AyView *view; /* its own, so that answers for the picture do not show in the window */
  GtkWidget *preview, *answers, *why, *buttons[BUTTON_COUNT];
  AdwComboRow *format;
} Export;

static void free_export(gpointer data) {
  Export *self = data;
  g_signal_handlers_disconnect_by_data(self->view, self);
  ay_view_watch(self->view, FALSE);
  g_object_unref(self->view);
  g_free(self);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const AyPicture picture = ay_picture_of(((Export *)data)->view);
  const AyRect box = ay_rect_fit((AyRect){0, 0, width, height}, (double)AY_EXPORT_WIDTH / AY_EXPORT_HEIGHT);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, box.width / AY_EXPORT_WIDTH, box.width / AY_EXPORT_WIDTH);
  ay_picture_draw(&picture, cr, (AyRect){0, 0, AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT});
}

static void update(Export *self) {
  const gboolean waits =
      ay_view_position(self->view)->puzzle->game && ay_view_show(self->view) && !ay_view_analysis(self->view);
  for (int i = 0; i < BUTTON_COUNT; i++)
    gtk_widget_set_sensitive(self->buttons[i], !waits);
  gtk_widget_queue_draw(self->preview);
}

static void switch_cb(Export *self) {
  ay_view_set_show(self->view, (gtk_switch_get_active(GTK_SWITCH(self->answers)) ? AY_SHOW_ANSWERS : 0) |
                                   (gtk_switch_get_active(GTK_SWITCH(self->why)) ? AY_SHOW_WHY : 0));
}

static void copy_cb(Export *self) {
  ay_copy_picture(GTK_WINDOW(self->dialog), self->view);
}

static void save_cb(Export *self) {
  const char *ending = gtk_string_object_get_string(adw_combo_row_get_selected_item(self->format));
  const AyPicture picture = ay_picture_of(self->view);
  g_autofree char *name = ay_suggest_name(picture.position->puzzle, ending);
  ay_save_bytes(GTK_WINDOW(self->dialog), name,
                ay_picture_export(&picture, (AyPictureFormat)adw_combo_row_get_selected(self->format),
                                  AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT));
}

static void print_cb(Export *self) {
  ay_print_picture(GTK_WINDOW(self->dialog), self->view);
}

static GtkWidget *add_switch(Export *self, GtkListBox *list, const char *title, AyShow show,
                             AyView *original) {
  GtkWidget *toggle = NULL, *row = ay_switch_row_new(title, &toggle);
  gtk_switch_set_active(GTK_SWITCH(toggle), (ay_view_show(original) & show) != 0);
  gtk_widget_set_visible(row, (ay_view_offers(original) & show) != 0);
  g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(switch_cb), self);
  gtk_list_box_append(list, row);
  return toggle;
}

void ay_show_export(GtkWindow *parent, AyView *view) {
  Export *self = g_new0(Export, 1);
  AyDialog *dialog = self->dialog =
      ay_dialog_new(parent, _("Export a Picture"), WIDTH, HEIGHT, self, free_export);
  self->view = ay_view_new(ay_view_session(view));
  self->preview = ay_dialog_add(dialog, g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT,
                                                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
  ay_set_name(self->preview, _("Preview"));
  GtkListBox *list = ay_dialog_add_list(dialog);
  self->answers = add_switch(self, list, _("Answers"), AY_SHOW_ANSWERS, view);
  self->why = add_switch(self, list, _("Why it works"), AY_SHOW_WHY, view);
  self->format = ay_combo_row_new(
      _("Format"), (const char *const[]){
                       [AY_PICTURE_PNG] = "PNG", [AY_PICTURE_SVG] = "SVG", [AY_PICTURE_PDF] = "PDF", NULL});
  gtk_list_box_append(list, GTK_WIDGET(self->format));
  self->buttons[0] = ay_dialog_add_button(dialog, _("Copy Image"), G_CALLBACK(copy_cb), FALSE);
  self->buttons[1] = ay_dialog_add_button(dialog, _("Print…"), G_CALLBACK(print_cb), FALSE);
  self->buttons[2] = ay_dialog_add_button(dialog, _("Save…"), G_CALLBACK(save_cb), TRUE);
  g_signal_connect_swapped(self->view, "changed", G_CALLBACK(update), self);
  switch_cb(self);
  ay_view_watch(self->view, TRUE);
  gtk_window_present(GTK_WINDOW(dialog));
}
