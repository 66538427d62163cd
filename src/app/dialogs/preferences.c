#include "app/dialogs/dialog.h"
#include "core/link.h"
#include "puzzles/registry.h"
#include "session/solving.h"

G_DECLARE_FINAL_TYPE(AyUpkeepRow, ay_upkeep_row, AY, UPKEEP_ROW, GtkBox)

struct _AyUpkeepRow {
  GtkBox parent_instance;
  const AyPuzzle *puzzle;
  const AyExperiment *experiment;
  AyActivity *activity;
  GtkWidget *heading, *status, *description, *run;
};

G_DEFINE_FINAL_TYPE(AyUpkeepRow, ay_upkeep_row, GTK_TYPE_BOX)

static gpointer read_status(gpointer experiment, const AyJob *job, GError **error) {
  return ((const AyExperiment *)experiment)->status();
}

static void status_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree char *status = ay_activity_run_finish(result, NULL);
  if (status)
    ay_paragraph_set_text(AY_UPKEEP_ROW(data)->status, status);
}

static AyActivity *begin(AyUpkeepRow *row) {
  return ay_dialog_begin(gtk_widget_get_root(GTK_WIDGET(row)), &row->activity);
}

static void update_status(AyUpkeepRow *row) {
  static const AyWork work = {read_status, NULL, g_free};
  ay_activity_run_async(begin(row), &work, (gpointer)row->experiment, status_cb, row);
}

static void ran_cb(GObject *source, GAsyncResult *result, gpointer row) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AyReport) report = ay_experiment_run_finish(result, &error);
  if (ay_was_cancelled(error))
    return;
  ay_toast(row, error ? error->message : report->summary);
  update_status(row);
}

static void run_cb(AyUpkeepRow *row) {
  g_autoptr(AyPosition) page = ay_position_from_query(row->puzzle, "", NULL);
  g_autoptr(AyParams) settings = ay_experiment_defaults(row->experiment);
  ay_experiment_run_async(row->experiment, page, settings, begin(row), ran_cb, row);
}

static void ay_upkeep_row_class_init(AyUpkeepRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/upkeep-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyUpkeepRow, heading);
  gtk_widget_class_bind_template_child(widget_class, AyUpkeepRow, status);
  gtk_widget_class_bind_template_child(widget_class, AyUpkeepRow, description);
  gtk_widget_class_bind_template_child(widget_class, AyUpkeepRow, run);
  gtk_widget_class_bind_template_callback(widget_class, run_cb);
}

static void ay_upkeep_row_init(AyUpkeepRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

G_DECLARE_FINAL_TYPE(AyPreferencesDialog, ay_preferences_dialog, AY, PREFERENCES_DIALOG, AyDialog)

struct _AyPreferencesDialog {
  AyDialog parent_instance;
  GSettings *settings;
  AdwComboRow *style; /* in the order of the setting's values */
  GtkBox *upkeep;
};

G_DEFINE_FINAL_TYPE(AyPreferencesDialog, ay_preferences_dialog, AY_TYPE_DIALOG)

static void style_cb(AyPreferencesDialog *self) {
  if (adw_combo_row_get_selected_item(self->style))
    g_settings_set_enum(self->settings, "style", (int)adw_combo_row_get_selected(self->style));
}

static void add_upkeep(AyPreferencesDialog *self, const AyPuzzle *puzzle, const AyExperiment *experiment) {
  AyUpkeepRow *row = g_object_new(ay_upkeep_row_get_type(), NULL);
  row->puzzle = puzzle;
  row->experiment = experiment;
  ay_paragraph_set_text(row->heading, _(puzzle->title));
  ay_paragraph_set_text(row->description, _(experiment->description));
  ay_text_button_set_text(row->run, _(experiment->label));
  gtk_box_append(self->upkeep, GTK_WIDGET(row));
  update_status(row);
}

void ay_show_preferences(GtkWindow *parent, GSettings *settings) {
  AyPreferencesDialog *self = ay_dialog_new(ay_preferences_dialog_get_type(), parent);
  self->settings = g_object_ref(settings);
  adw_combo_row_set_selected(self->style, g_settings_get_enum(settings, "style"));
  g_signal_connect_object(self->style, "notify::selected-item", G_CALLBACK(style_cb), self,
                          G_CONNECT_SWAPPED);
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    for (const AyExperiment *experiment = puzzle->experiments; experiment && experiment->id; experiment++)
      if (experiment->status)
        add_upkeep(self, puzzle, experiment);
  }
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_preferences_dialog_finalize(GObject *object) {
  AyPreferencesDialog *self = AY_PREFERENCES_DIALOG(object);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(ay_preferences_dialog_parent_class)->finalize(object);
}

static void ay_preferences_dialog_class_init(AyPreferencesDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_preferences_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, AyPreferencesDialog, style);
  gtk_widget_class_bind_template_child(widget_class, AyPreferencesDialog, upkeep);
}

static void ay_preferences_dialog_init(AyPreferencesDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
