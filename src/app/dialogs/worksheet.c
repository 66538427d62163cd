#include "teach/worksheet.h"
#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "app/widgets/param-row.h"
#include "draw/shapes.h"

enum {
  WIDTH = 760,
  HEIGHT = 640,
  PREVIEW_HEIGHT = 250,
  PAGE_GAP = 8
};

static const AyChoice papers[] = {
    [AY_PAPER_A4] = {"a4", N_("A4")}, [AY_PAPER_LETTER] = {"letter", N_("US Letter")}, {NULL}};
static const AyParamSpec specs[] = {
    {"seed", N_("Set of exercises"), AY_PARAM_INT, "1", 1, 9999},
    {"key", N_("Answer key"), AY_PARAM_FLAG, "no"},
    {"paper", N_("Paper"), AY_PARAM_CHOICE, "a4", .choices = papers},
    {NULL},
};

typedef struct {
  AyPosition *position;
  AyParams *settings;
  AyWorksheet *sheet;
} Order;

typedef struct {
  AyDialog *dialog;
  Order order;
  GtkListBox *rows;
  GtkWidget *preview, *print, *save;
  AyRun *run;
} Press;

static void clear_order(Order *order) {
  ay_position_unref(order->position);
  ay_params_unref(order->settings);
  g_clear_pointer(&order->sheet, ay_worksheet_free);
}

static void free_order(gpointer order) {
  clear_order(order);
  g_free(order);
}

static void free_press(gpointer data) {
  Press *self = data;
  ay_run_cancel(&self->run);
  clear_order(&self->order);
  g_free(self);
}

static AyPaper paper_of(const Press *self) {
  return (AyPaper)ay_params_choice(self->order.settings, "paper");
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Press *self = data;
  const AyRect paper = ay_paper_size(paper_of(self));
  const int count = self->order.sheet ? ay_worksheet_page_count(self->order.sheet) : 0;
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
    ay_worksheet_draw(self->order.sheet, page, cr, paper);
    cairo_restore(cr);
  }
}

static void update(gpointer owner) {
  Press *self = owner;
  ay_dialog_show_progress(self->dialog, self->run);
  gtk_widget_set_sensitive(self->print, self->order.sheet != NULL);
  gtk_widget_set_sensitive(self->save, self->order.sheet != NULL);
  gtk_widget_queue_draw(self->preview);
}

static gpointer prepare(gpointer input, const AyJob *job, GError **error) {
  Order *order = input;
  order->sheet = ay_worksheet_new(order->position, ay_params_int(order->settings, "seed"),
                                  ay_params_flag(order->settings, "key"), job, error);
  return NULL;
}

static void prepared_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  Press *self = owner;
  self->order.sheet = g_steal_pointer(&((Order *)input)->sheet);
  if (error)
    ay_toast(self->dialog, error->message, NULL);
  update(self);
}

static gboolean apply(gpointer owner, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error) {
  Press *self = owner;
  AyParams *changed = ay_params_with(self->order.settings, settings, notation, error);
  if (!changed)
    return FALSE;
  Order *order = g_new(Order, 1);
  *order = (Order){ay_position_ref(self->order.position), ay_params_ref(changed)};
  ay_params_unref(self->order.settings);
  self->order.settings = changed;
  g_clear_pointer(&self->order.sheet, ay_worksheet_free);
  ay_param_rows_update(self->rows, changed);
  ay_run_start(&self->run, &(AyRunSpec){prepare, order, free_order, NULL, self, prepared_cb, update});
  update(self);
  return TRUE;
}

static void draw_page(gconstpointer sheet, int page, cairo_t *cr, AyRect paper) {
  ay_worksheet_draw(sheet, page, cr, paper);
}

static void print_cb(Press *self) {
  ay_print(GTK_WINDOW(self->dialog),
           paper_of(self) == AY_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER,
           ay_worksheet_page_count(self->order.sheet), draw_page, self->order.sheet);
}

static void save_cb(Press *self) {
  g_autofree char *name = g_strdup_printf(ay_params_flag(self->order.settings, "key") ? _("%s answer key.pdf")
                                                                                      : _("%s worksheet.pdf"),
                                          _(self->order.position->puzzle->title));
  ay_save_bytes(GTK_WINDOW(self->dialog), name, ay_worksheet_to_pdf(self->order.sheet, paper_of(self)));
}

void ay_show_worksheet(GtkWindow *parent, const AyPosition *position) {
  Press *self = g_new0(Press, 1);
  AyDialog *dialog = self->dialog = ay_dialog_new(parent, _("Worksheet"), WIDTH, HEIGHT, self, free_press);
  self->order = (Order){ay_position_ref(position), ay_params_new(specs)};
  self->preview = ay_dialog_add(dialog, g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT,
                                                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
  ay_set_name(self->preview, _("Preview"));
  self->rows = ay_dialog_add_list(dialog);
  for (const AyParamSpec *spec = specs; spec->key; spec++)
    ay_param_rows_add(self->rows, spec, NULL, apply, self);
  self->print = ay_dialog_add_button(dialog, _("Print…"), G_CALLBACK(print_cb), FALSE);
  self->save = ay_dialog_add_button(dialog, _("Save as PDF…"), G_CALLBACK(save_cb), TRUE);
  const gboolean letter = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
  apply(self, (const char *const[]){letter ? "paper=letter" : NULL, NULL}, AY_NOTATION_PLAIN, AY_NO_GESTURE,
        NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}
