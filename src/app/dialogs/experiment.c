#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/dialogs/dialog.h"
#include "app/setup/param-row.h"
#include "app/style.h"
#include "app/widgets/preview.h"
#include "core/link.h"
#include "draw/plot.h"
#include "puzzles/registry.h"
#include "session/solving.h"

enum {
  CHART_HEIGHT = 200,
  TILES_AT_A_TIME = 18
};

G_DECLARE_FINAL_TYPE(AyFindTile, ay_find_tile, AY, FIND_TILE, GtkButton)

struct _AyFindTile {
  GtkButton parent_instance;
  AyPreview *preview;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(AyFindTile, ay_find_tile, GTK_TYPE_BUTTON)

static void ay_find_tile_class_init(AyFindTileClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/find-tile.ui");
  gtk_widget_class_bind_template_child(widget_class, AyFindTile, preview);
  gtk_widget_class_bind_template_child(widget_class, AyFindTile, caption);
}

static void ay_find_tile_init(AyFindTile *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

G_DECLARE_FINAL_TYPE(AyExperimentDialog, ay_experiment_dialog, AY, EXPERIMENT_DIALOG, AyDialog)

struct _AyExperimentDialog {
  AyDialog parent_instance;
  const AyExperiment *experiment;
  AyPosition *page;
  AyParams *settings;
  AyReport *report;
  AyActivity *activity; /* while it runs */
  GtkListBox *rows;
  GtkWidget *description, *start, *summary, *charts, *gallery, *more;
  guint tiles;
};

G_DEFINE_FINAL_TYPE(AyExperimentDialog, ay_experiment_dialog, AY_TYPE_DIALOG)

static gboolean apply(gpointer owner, const char *const *settings, AyNotation notation, AyGesture gesture,
                      GError **error) {
  AyExperimentDialog *self = owner;
  AyParams *changed = ay_params_with(self->settings, settings, notation, error);
  if (!changed)
    return FALSE;
  ay_params_unref(self->settings);
  self->settings = changed;
  ay_param_rows_update(self->rows, changed);
  return TRUE;
}

static void add_tile(AyExperimentDialog *self, const AyFind *find) {
  g_autoptr(AyPosition) position = ay_link_parse(find->link, ay_registry_find, NULL);
  AyFindTile *tile = g_object_new(ay_find_tile_get_type(), NULL);
  ay_preview_set_position(tile->preview, position);
  gtk_label_set_text(tile->caption, find->caption);
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, find->caption, -1);
  g_signal_connect(tile, "clicked", G_CALLBACK(ay_dialog_open_link), find->link);
  gtk_widget_set_parent(GTK_WIDGET(tile), self->gallery);
}

static void more_cb(AyExperimentDialog *self) {
  const GArray *found = self->report->found;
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
static guint add_chart(AyExperimentDialog *self, const GArray *all, guint first) {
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
  gtk_accessible_update_property(GTK_ACCESSIBLE(chart), GTK_ACCESSIBLE_PROPERTY_LABEL, words->str, -1);
  gtk_box_append(GTK_BOX(self->charts), ay_paragraph_new(title, "heading"));
  gtk_box_append(GTK_BOX(self->charts), chart);
  return first + bars->len;
}

static void update_button(AyExperimentDialog *self) {
  ay_text_button_set_text(self->start, self->activity ? _("Cancel") : C_("button", "Start"));
  ay_style_set_class(self->start, "suggested-action", !self->activity);
}

static void done_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyExperimentDialog *self = data;
  g_autoptr(GError) error = NULL;
  AyReport *report = ay_experiment_run_finish(result, &error);
  if (ay_was_cancelled(error))
    return;
  self->report = report;
  g_clear_object(&self->activity);
  update_button(self);
  ay_paragraph_set_text(self->summary, error ? error->message : report->summary);
  ay_announce(self->summary, ay_paragraph_get_text(self->summary));
  if (error)
    return;
  for (guint i = 0; i < report->bars->len;)
    i = add_chart(self, report->bars, i);
  more_cb(self);
}

static void start_cb(AyExperimentDialog *self) {
  ay_remove_children(self->charts);
  ay_remove_children(self->gallery);
  ay_paragraph_set_text(self->summary, NULL);
  gtk_widget_set_visible(self->more, FALSE);
  g_clear_pointer(&self->report, ay_report_free);
  self->tiles = 0;
  if (self->activity)
    ay_activity_clear(&self->activity);
  else
    ay_experiment_run_async(self->experiment, self->page, self->settings,
                            ay_dialog_begin(self, &self->activity), done_cb, self);
  update_button(self);
}

void ay_show_experiment(GtkWindow *parent, const AyPosition *position, const AyExperiment *experiment) {
  AyExperimentDialog *self = ay_dialog_new(ay_experiment_dialog_get_type(), parent);
  g_autofree char *title = g_strdup(_(experiment->label));
  if (g_str_has_suffix(title, "…"))
    title[strlen(title) - strlen("…")] = '\0';
  self->experiment = experiment;
  self->page = ay_position_ref(position);
  self->settings = ay_experiment_defaults(experiment);
  gtk_window_set_title(GTK_WINDOW(self), title);
  ay_paragraph_set_text(self->description, _(experiment->description));
  for (const AyParamSpec *spec = experiment->params; spec && spec->key; spec++)
    ay_param_rows_add(self->rows, spec, NULL, apply, self);
  gtk_widget_set_visible(GTK_WIDGET(self->rows), ay_param_rows_update(self->rows, self->settings));
  start_cb(self);
  gtk_widget_grab_focus(self->start);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_experiment_dialog_finalize(GObject *object) {
  AyExperimentDialog *self = AY_EXPERIMENT_DIALOG(object);
  ay_position_unref(self->page);
  ay_params_unref(self->settings);
  g_clear_pointer(&self->report, ay_report_free);
  G_OBJECT_CLASS(ay_experiment_dialog_parent_class)->finalize(object);
}

static void ay_experiment_dialog_class_init(AyExperimentDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_experiment_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/experiment.ui");
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, description);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, start);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, charts);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, gallery);
  gtk_widget_class_bind_template_child(widget_class, AyExperimentDialog, more);
  gtk_widget_class_bind_template_callback(widget_class, start_cb);
  gtk_widget_class_bind_template_callback(widget_class, more_cb);
}

static void ay_experiment_dialog_init(AyExperimentDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
