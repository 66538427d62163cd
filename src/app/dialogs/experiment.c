#include "app/compat.h"
#include "app/dialogs/dialog.h"
#include "app/style.h"
#include "app/widgets/param-row.h"
#include "app/widgets/wrap.h"
#include "core/link.h"
#include "draw/picture.h"
#include "draw/plot.h"
#include "puzzles/registry.h"

enum {
  WIDTH = 780,
  HEIGHT = 720,
  SPACING = 12,
  CHART_HEIGHT = 200,
  TILE_SIDE = 200,
  TILES_AT_A_TIME = 18,
  CAPTION_CHARACTERS = 20
};

typedef struct {
  const AyExperiment *experiment;
  AyParams *page, *settings;
  AyReport *report;
} Trial;

typedef struct {
  AyDialog *dialog;
  Trial trial;
  GtkListBox *rows;
  GtkWidget *start, *summary, *charts, *gallery, *more;
  guint tiles;
  AyRun *run;
} Lab;

static void clear_trial(Trial *trial) {
  ay_params_unref(trial->page);
  ay_params_unref(trial->settings);
  g_clear_pointer(&trial->report, ay_report_free);
}

static void free_trial(gpointer trial) {
  clear_trial(trial);
  g_free(trial);
}

static void free_lab(gpointer data) {
  Lab *self = data;
  ay_run_cancel(&self->run);
  clear_trial(&self->trial);
  g_free(self);
}

static gboolean apply(gpointer owner, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error) {
  Lab *self = owner;
  AyParams *changed = ay_params_with(self->trial.settings, settings, notation, error);
  if (!changed)
    return FALSE;
  ay_params_unref(self->trial.settings);
  self->trial.settings = changed;
  ay_param_rows_update(self->rows, changed);
  return TRUE;
}

static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const AyPosition *position = data;
  const AyPicture picture = {
      .scene = ay_registry_scene(position->puzzle), .position = position, .palette = ay_style_palette()};
  ay_picture_draw_scene(&picture, cr, (AyRect){0, 0, width, height});
}

static void tile_cb(GtkWidget *tile, const char *link) {
  ay_dialog_open_link(tile, link);
}

static void add_tile(Lab *self, const AyFind *find) {
  AyPosition *position = ay_link_parse(find->link, ay_registry_find, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *caption = ay_paragraph_new(find->caption, NULL);
  GtkWidget *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", TILE_SIDE, "content-height", TILE_SIDE, NULL);
  GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_tile, position,
                                 (GDestroyNotify)ay_position_unref);
  g_object_set(caption, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", CAPTION_CHARACTERS,
               NULL);
  gtk_widget_add_css_class(tile, "tile");
  ay_set_name(tile, find->caption);
  g_signal_connect(tile, "clicked", G_CALLBACK(tile_cb), find->link);
  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), caption);
  gtk_widget_set_parent(tile, self->gallery);
}

static void more_cb(Lab *self) {
  const GArray *found = self->trial.report->found;
  for (const guint end = MIN(found->len, self->tiles + TILES_AT_A_TIME); self->tiles < end; self->tiles++)
    add_tile(self, &g_array_index(found, AyFind, self->tiles));
  gtk_widget_set_visible(self->more, self->tiles < found->len);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const GArray *bars = data;
  const AyFrame frame = ay_style_frame(GTK_WIDGET(area), cr);
  ay_draw_bars(&frame, frame.area, &g_array_index(bars, AyChartBar, 0), (int)bars->len);
}

/* Charts the bars from `first` on that share its title, and returns the index after them. */
static guint add_chart(Lab *self, const GArray *all, guint first) {
  const char *title = g_array_index(all, AyBar, first).chart;
  GArray *bars = g_array_new(FALSE, FALSE, sizeof(AyChartBar));
  g_autoptr(GString) words = g_string_new(NULL);
  for (guint i = first; i < all->len && g_str_equal(g_array_index(all, AyBar, i).chart, title); i++) {
    const AyBar *bar = &g_array_index(all, AyBar, i);
    g_array_append_vals(bars, &(AyChartBar){bar->label, bar->value, bar->value_text}, 1);
    g_string_append_printf(words, "%s: %s. ", bar->label, bar->value_text);
  }
  GtkWidget *chart = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chart), draw_chart, bars, (GDestroyNotify)g_array_unref);
  ay_set_name(chart, words->str);
  gtk_box_append(GTK_BOX(self->charts), ay_paragraph_new(title, "heading"));
  gtk_box_append(GTK_BOX(self->charts), chart);
  return first + bars->len;
}

static void progress_cb(gpointer owner) {
  Lab *self = owner;
  ay_dialog_show_progress(self->dialog, self->run);
  ay_button_relabel(self->start, self->run ? _("Cancel") : C_("button", "Start"));
  ay_set_class(self->start, "suggested-action", !self->run);
}

static gpointer run_trial(gpointer input, const AyJob *job, GError **error) {
  Trial *trial = input;
  trial->report = ay_experiment_run(trial->experiment, trial->page, trial->settings, job, error);
  return NULL;
}

static void done_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  Lab *self = owner;
  const AyReport *report = self->trial.report = g_steal_pointer(&((Trial *)input)->report);
  progress_cb(self);
  ay_label_show(self->summary, error ? error->message : report->summary);
  ay_announce(self->summary, gtk_label_get_text(GTK_LABEL(self->summary)));
  if (error)
    return;
  for (guint i = 0; i < report->bars->len;)
    i = add_chart(self, report->bars, i);
  more_cb(self);
}

static void start_cb(Lab *self) {
  ay_empty(self->charts);
  ay_unparent_children(self->gallery);
  ay_label_show(self->summary, NULL);
  gtk_widget_set_visible(self->more, FALSE);
  g_clear_pointer(&self->trial.report, ay_report_free);
  self->tiles = 0;
  if (self->run) {
    ay_run_cancel(&self->run);
  } else {
    Trial *trial = g_new(Trial, 1);
    *trial =
        (Trial){self->trial.experiment, ay_params_ref(self->trial.page), ay_params_ref(self->trial.settings)};
    ay_run_start(&self->run, &(AyRunSpec){run_trial, trial, free_trial, NULL, self, done_cb, progress_cb});
  }
  progress_cb(self);
}

void ay_show_experiment(GtkWindow *parent, const AyPosition *position, const AyExperiment *experiment) {
  Lab *self = g_new0(Lab, 1);
  g_autofree char *title = g_strdup(_(experiment->label));
  if (g_str_has_suffix(title, "…"))
    title[strlen(title) - strlen("…")] = '\0';
  self->trial = (Trial){experiment, ay_params_ref(position->params), ay_experiment_defaults(experiment)};
  AyDialog *dialog = self->dialog = ay_dialog_new(parent, title, WIDTH, HEIGHT, self, free_lab);
  ay_dialog_add(dialog, ay_paragraph_new(_(experiment->description), "muted"));
  self->rows = ay_dialog_add_list(dialog);
  for (const AyParamSpec *spec = experiment->params; spec && spec->key; spec++)
    ay_param_rows_add(self->rows, spec, NULL, apply, self);
  gtk_widget_set_visible(GTK_WIDGET(self->rows), ay_param_rows_update(self->rows, self->trial.settings));
  self->summary = ay_dialog_add(dialog, ay_paragraph_new("", "title-4"));
  self->charts = ay_dialog_add(dialog, gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
  self->gallery = ay_dialog_add(dialog, ay_wrap_new());
  self->start = ay_dialog_add_button(dialog, C_("button", "Start"), G_CALLBACK(start_cb), TRUE);
  self->more = ay_dialog_add_button(dialog, _("Show More"), G_CALLBACK(more_cb), FALSE);
  gtk_widget_set_visible(self->more, FALSE);
  gtk_widget_grab_focus(self->start);
  gtk_window_present(GTK_WINDOW(dialog));
}
