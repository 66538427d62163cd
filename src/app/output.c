#include "app/output.h"

#include "app/compat/compat.h"
#include "app/compat/file-dialog.h"
#include "app/style.h"
#include "app/toast.h"
#include "core/native/file.h"
#include "draw/poster.h"

#define PRINT_MARGIN 28.0

AyPicture ay_picture_of(AyView *view) {
  const AyMatch *match = ay_view_get_match(view);
  const AyRecord *record = ay_match_get_record(match);
  const AyDispute *dispute = ay_view_get_dispute(view);
  const AyDisputeCase *tried =
      dispute && ay_dispute_can_go_back(dispute) ? ay_dispute_get_case(dispute) : NULL;
  return (AyPicture){.scene = ay_view_get_scene(view),
                     .position = tried ? tried->position : ay_view_get_position(view),
                     .analysis = tried ? tried->reason : ay_view_get_analysis(view),
                     .show = ay_view_get_show(view) & (tried ? AY_SHOW_WHY : AY_SHOW_SOLVED),
                     .palette = ay_style_palette(),
                     .title = record->tree->title,
                     .tags = tried ? NULL : record->place->tags,
                     .marks = ay_match_get_marks(match),
                     .overlay = ay_match_get_overlay(match),
                     .step = ay_view_get_frame(view).step};
}

char *ay_suggest_name(AyDocument *document, const char *ending) {
  enum {
    MOST_CHARACTERS = 56 /* at four bytes each, they fit a file system's 255 with an ending */
  };
  g_autofree char *lower = g_ascii_strdown(ending, -1), *name = ay_document_dup_name(document);
  g_autoptr(GRegex) old_ending = g_regex_new("\\.[A-Za-z]{3,8}$", 0, 0, NULL);
  g_autofree char *stem = g_regex_replace_literal(old_ending, name, -1, 0, "", 0, NULL);
  g_autofree char *start = g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), MOST_CHARACTERS));
  return g_strjoin(".", start, lower, NULL);
}

typedef struct {
  GFile *file;
  GBytes *bytes;
} Export;

static void free_export(gpointer data) {
  Export *export = data;
  g_object_unref(export->file);
  g_bytes_unref(export->bytes);
  g_free(export);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Export *export = data;
  GError *error = NULL;
  if (ay_file_save(export->file, export->bytes, NULL, NULL, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWindow) asker = data;
  g_autoptr(GError) error = NULL;
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  /* The dialog that asked may have closed meanwhile, and a failure must still be told. */
  GtkWindow *parent = gtk_widget_get_realized(data) ? asker : gtk_application_get_active_window(application);
  if (g_task_propagate_boolean(G_TASK(result), &error))
    ay_toast(parent, _("Saved"));
  else
    ay_alert(parent, _("Could Not Save"), error->message);
}

static void chosen_cb(GObject *parent, GAsyncResult *result, gpointer data) {
  g_autoptr(GBytes) bytes = data;
  GFile *file = ay_choose_finish(result);
  if (!file)
    return;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, g_object_ref(parent));
  g_task_set_task_data(task, g_memdup2(&(Export){file, g_steal_pointer(&bytes)}, sizeof(Export)),
                       free_export);
  g_task_run_in_thread(task, write_in_thread);
}

void ay_save_bytes(GtkWindow *parent, const char *suggested_name, GBytes *bytes) {
  ay_choose_to_save_async(parent, NULL, suggested_name, chosen_cb, bytes);
}

void ay_save_poster(GtkWindow *parent, AyView *view) {
  g_autoptr(AyDocument) document = ay_game_document_for(ay_match_get_history(ay_view_get_match(view)));
  g_autofree char *name = ay_suggest_name(document, "pdf");
  const AyProof *map = ay_dispute_get_map(ay_view_get_dispute(view));
  ay_save_bytes(parent, name,
                ay_poster_export(ay_view_get_scene(view), map, AY_PALETTE_LIGHT, AY_PICTURE_PDF));
}

void ay_copy_picture(GtkWindow *parent, AyView *view) {
  const AyPicture picture = ay_picture_of(view);
  g_autoptr(GBytes) png = ay_picture_export(&picture, AY_PICTURE_PNG, AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(parent)), content);
  ay_toast(parent, _("Image copied"));
}

AyPaper ay_usual_paper(void) {
  return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? AY_PAPER_LETTER : AY_PAPER_A4;
}

/* Each page was drawn twice: upright, and then on its side. */
static void draw_page_cb(GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *pages) {
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  const double width = gtk_print_context_get_width(context), height = gtk_print_context_get_height(context);
  cairo_surface_t *recording = pages->pdata[2 * page + (width > height)];
  cairo_rectangle_t size;
  cairo_recording_surface_get_extents(recording, &size);
  const double scale = MIN(width / size.width, height / size.height);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_paint(cr);
}

static cairo_surface_t *record_page(AyDrawPage draw, gconstpointer data, int page, double width,
                                    double height) {
  cairo_surface_t *recording =
      cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, width, height});
  cairo_t *cr = cairo_create(recording);
  draw(data, page, cr, (AyRect){0, 0, width, height});
  cairo_destroy(cr);
  return recording;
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
    g_ptr_array_add(recordings, record_page(draw, data, page, sheet.width, sheet.height));
    g_ptr_array_add(recordings, record_page(draw, data, page, sheet.height, sheet.width));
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
