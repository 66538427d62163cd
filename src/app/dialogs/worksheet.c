#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "app/setup/param-row.h"
#include "draw/shapes.h"
#include "session/solving.h"

enum {
  PAGE_GAP = 8
};

static const AyChoice papers[] = {
    [AY_PAPER_A4] = {"a4", N_("A4")}, [AY_PAPER_LETTER] = {"letter", N_("US Letter")}, {NULL}};
static const AyChoice grades[] = {{"rising", N_("From easy to hard")},
                                  {"easy", N_("Easy")},
                                  {"medium", N_("Medium")},
                                  {"hard", N_("Hard")},
                                  {NULL}};

/* Its numbers are checked later, against the count. */
static char *canonical_replacements(const char *text, char **notice, GError **error) {
  return ay_text_one_line(text);
}

static const AyParamSpec specs[] = {
    {"count", N_("Exercises"), AY_PARAM_INT, "6", 1, AY_MAX_EXERCISES},
    {"grade", N_("Grade"), AY_PARAM_CHOICE, "rising", .choices = grades},
    {"key", N_("Answer key"), AY_PARAM_FLAG, "no", .change = AY_CHANGE_APPEARANCE},
    {"seed", N_("Set of exercises"), AY_PARAM_INT, "1", 1, 9999},
    {"replace", N_("Replace exercises, such as 2, 5"), AY_PARAM_TEXT, "", .canonical = canonical_replacements,
     .change = AY_CHANGE_RESOLVES},
    {"boards", N_("Blank boards"), AY_PARAM_FLAG, "no", .change = AY_CHANGE_APPEARANCE},
    {"paper", N_("Paper"), AY_PARAM_CHOICE, "a4", .choices = papers, .change = AY_CHANGE_APPEARANCE},
    {NULL},
};

G_DECLARE_FINAL_TYPE(AyWorksheetDialog, ay_worksheet_dialog, AY, WORKSHEET_DIALOG, AyDialog)

struct _AyWorksheetDialog {
  AyDialog parent_instance;
  AyRecord *record;
  AyParams *settings;
  AyWorksheet *sheet; /* NULL while it is being made */
  AyActivity *activity;
  GtkListBox *rows;
  GtkWidget *preview, *save;
};

G_DEFINE_FINAL_TYPE(AyWorksheetDialog, ay_worksheet_dialog, AY_TYPE_DIALOG)

static AyPaper paper_of(const AyWorksheetDialog *self) {
  return (AyPaper)ay_params_choice(self->settings, "paper");
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const AyWorksheetDialog *self = data;
  const AyRect paper = ay_paper_size(paper_of(self));
  const int count = self->sheet ? ay_worksheet_page_count(self->sheet) : 0;
  for (int page = 0; page < count; page++) {
    const double slot = (double)width / count;
    const AyRect box = ay_rect_fit(ay_rect_inset((AyRect){page * slot, 0, slot, height}, PAGE_GAP / 2.0),
                                   paper.width / paper.height);
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    ay_fill_and_stroke(cr, ay_palette_colour(AY_PALETTE_PRINT, AY_ROLE_BACKGROUND),
                       ay_palette_colour(AY_PALETTE_PRINT, AY_ROLE_LINE), 1);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / paper.width, box.width / paper.width);
    ay_worksheet_draw(self->sheet, page, cr, paper);
    cairo_restore(cr);
  }
}

static void draw_page(gconstpointer sheet, int page, cairo_t *cr, AyRect paper) {
  ay_worksheet_draw(sheet, page, cr, paper);
}

static void print_cb(AyWorksheetDialog *self) {
  ay_print(GTK_WINDOW(self), paper_of(self) == AY_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER,
           ay_worksheet_page_count(self->sheet), draw_page, self->sheet);
}

static void save_cb(AyWorksheetDialog *self) {
  g_autofree char *name =
      g_strdup_printf(ay_params_flag(self->settings, "key") ? _("%s answer key.pdf") : _("%s worksheet.pdf"),
                      _(self->record->puzzle->title));
  ay_save_bytes(GTK_WINDOW(self), name, ay_worksheet_to_pdf(self->sheet, paper_of(self)));
}

static void set_sheet(AyWorksheetDialog *self, AyWorksheet *sheet) {
  g_clear_pointer(&self->sheet, ay_worksheet_free);
  self->sheet = sheet;
  gtk_widget_set_sensitive(self->save, sheet != NULL);
  gtk_widget_queue_draw(self->preview);
}

static void made_cb(GObject *source, GAsyncResult *result, gpointer self) {
  g_autoptr(GError) error = NULL;
  AyWorksheet *sheet = ay_worksheet_new_finish(result, &error);
  if (sheet)
    set_sheet(self, sheet);
  else if (!ay_was_cancelled(error))
    ay_toast(self, error->message);
}

/* Replacements are about one set of exercises, so another set starts without any. */
static AyParams *change_settings(const AyParams *old, const char *const *settings, AyNotation notation,
                                 GError **error) {
  g_autoptr(AyParams) changed = ay_params_with(old, settings, notation, error);
  if (changed && ay_params_differ(old, changed, AY_CHANGE_RESTARTS))
    return ay_params_with(changed, (const char *const[]){"replace=", NULL}, notation, error);
  return g_steal_pointer(&changed);
}

static gboolean read_options(const AyParams *settings, AySheetOptions *options, GError **error) {
  *options = (AySheetOptions){.seed = ay_params_int(settings, "seed"),
                              .count = ay_params_int(settings, "count"),
                              .key = ay_params_flag(settings, "key"),
                              .boards = ay_params_flag(settings, "boards")};
  return ay_sheet_options_set_grade(options, ay_params_text(settings, "grade"), error) &&
         ay_sheet_options_set_replacements(options, ay_params_text(settings, "replace"), error);
}

static gboolean apply(gpointer owner, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error) {
  AyWorksheetDialog *self = owner;
  AySheetOptions options;
  g_autoptr(AyParams) changed = change_settings(self->settings, settings, notation, error);
  if (!changed || !read_options(changed, &options, error))
    return FALSE;
  ay_params_unref(self->settings);
  self->settings = ay_params_ref(changed);
  set_sheet(self, NULL);
  ay_param_rows_update(self->rows, changed);
  ay_worksheet_new_async(self->record, options, ay_dialog_begin(self, &self->activity), made_cb, self);
  return TRUE;
}

void ay_show_worksheet(GtkWindow *parent, const AyRecord *record) {
  AyWorksheetDialog *self = ay_dialog_new(ay_worksheet_dialog_get_type(), parent);
  self->record = ay_record_copy(record);
  self->settings = ay_params_new(specs);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
  for (const AyParamSpec *spec = specs; spec->key; spec++)
    if (!g_str_equal(spec->key, "boards") || (record->puzzle->game && record->puzzle->game->on_paper))
      ay_param_rows_add(self->rows, spec, NULL, apply, self);
  const gboolean letter = ay_usual_paper() == AY_PAPER_LETTER;
  apply(self, (const char *const[]){letter ? "paper=letter" : NULL, NULL}, AY_NOTATION_PLAIN, AY_NO_GESTURE,
        NULL);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_worksheet_dialog_finalize(GObject *object) {
  AyWorksheetDialog *self = AY_WORKSHEET_DIALOG(object);
  ay_record_free(self->record);
  ay_params_unref(self->settings);
  g_clear_pointer(&self->sheet, ay_worksheet_free);
  G_OBJECT_CLASS(ay_worksheet_dialog_parent_class)->finalize(object);
}

static void ay_worksheet_dialog_class_init(AyWorksheetDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_worksheet_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/worksheet.ui");
  gtk_widget_class_bind_template_child(widget_class, AyWorksheetDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, AyWorksheetDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, AyWorksheetDialog, save);
  gtk_widget_class_bind_template_callback(widget_class, print_cb);
  gtk_widget_class_bind_template_callback(widget_class, save_cb);
}

static void ay_worksheet_dialog_init(AyWorksheetDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
