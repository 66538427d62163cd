#include "app/output.h"

#include "app/compat.h"
#include "app/kit.h"
#include "app/style.h"
#include "core/record-file.h"

#define PRINT_MARGIN 28.0

AyPicture ay_picture_of(AyView *view) {
  return (AyPicture){ay_view_scene(view),    ay_view_position(view),
                     ay_view_analysis(view), ay_view_show(view) & AY_SHOW_SOLVED,
                     ay_style_palette(),     ay_session_document(ay_view_session(view))->tree->title};
}

char *ay_suggest_name(const AyPuzzle *puzzle, const char *ending) {
  g_autofree char *lower = g_ascii_strdown(ending, -1);
  return g_strjoin(".", _(puzzle->title), lower, NULL);
}

static void write_bytes(GFile *file, GtkWindow *parent, gpointer bytes) {
  g_autoptr(GError) error = NULL;
  if (ay_file_save(g_file_peek_path(file), g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                   &error))
    ay_toast(parent, _("Saved"), NULL);
  else
    ay_alert(parent, _("Could Not Save"), error->message);
}

void ay_save_bytes(GtkWindow *parent, const char *suggested_name, GBytes *bytes) {
  ay_choose_file(parent, suggested_name, NULL, write_bytes, bytes, (GDestroyNotify)g_bytes_unref);
}

void ay_copy_picture(GtkWindow *parent, AyView *view) {
  const AyPicture picture = ay_picture_of(view);
  g_autoptr(GBytes) png = ay_picture_export(&picture, AY_PICTURE_PNG, AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(parent)), content);
  ay_toast(parent, _("Image copied"), NULL);
}

static void draw_page_cb(GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *pages) {
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  cairo_rectangle_t size;
  cairo_recording_surface_get_extents(pages->pdata[page], &size);
  const double scale = MIN(gtk_print_context_get_width(context) / size.width,
                           gtk_print_context_get_height(context) / size.height);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, pages->pdata[page], 0, 0);
  cairo_paint(cr);
}

void ay_print(GtkWindow *parent, const char *paper, int pages, AyDrawPage draw, gconstpointer data) {
  g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkWindow) held = g_object_ref(parent);
  g_autoptr(GError) error = NULL;
  GtkPaperSize *size = gtk_paper_size_new(paper);
  const AyRect sheet = {0, 0, gtk_paper_size_get_width(size, GTK_UNIT_POINTS),
                        gtk_paper_size_get_height(size, GTK_UNIT_POINTS)};
  GPtrArray *recordings = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
  for (int page = 0; page < pages; page++) {
    g_ptr_array_add(recordings,
                    cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                   &(cairo_rectangle_t){0, 0, sheet.width, sheet.height}));
    cairo_t *cr = cairo_create(recordings->pdata[page]);
    draw(data, page, cr, sheet);
    cairo_destroy(cr);
  }
  gtk_page_setup_set_paper_size(setup, size);
  gtk_paper_size_free(size);
  g_object_set(operation, "n-pages", pages, "default-page-setup", setup, "unit", GTK_UNIT_POINTS,
               "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  g_object_set_data_full(G_OBJECT(operation), "pages", recordings, (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page_cb), recordings);
  if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, held, &error) ==
      GTK_PRINT_OPERATION_RESULT_ERROR)
    ay_alert(held, _("Could Not Print"), error ? error->message : "");
}

static void draw_picture(gconstpointer picture, int page, cairo_t *cr, AyRect paper) {
  ay_picture_draw(picture, cr, ay_rect_inset(paper, PRINT_MARGIN));
}

void ay_print_picture(GtkWindow *parent, AyView *view) {
  AyPicture picture = ay_picture_of(view);
  picture.palette = AY_PALETTE_PRINT;
  ay_print(parent, NULL, 1, draw_picture, &picture);
}
