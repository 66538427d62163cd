#include "app/results/results.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/file-dialog.h"
#include "app/drops.h"
#include "app/output.h"
#include "app/results/pupil-table.h"
#include "app/results/quote.h"
#include "app/results/step-digest.h"
#include "app/widgets/spoken.h"
#include "core/native/file.h"

enum {
  MOST_REMARKS = 40
};

struct _AyResults {
  AyDialog parent_instance;
  GSettings *settings;
  AyMarkbook *book;
  GtkWidget *name, *count, *invitation, *tabs, *remarks, *choose;
  GtkToggleButton *pupils_tab;
  AdwBin *pupils, *steps;
};

G_DEFINE_FINAL_TYPE(AyResults, ay_results, AY_TYPE_DIALOG)

static char *list_remarks(const AyMarkbook *book) {
  GString *text = g_string_new(NULL);
  /* The latest are what the teacher is looking for. */
  const guint first = MAX(book->remarks->len, MOST_REMARKS) - MOST_REMARKS;
  for (guint i = first; i < book->remarks->len; i++)
    g_string_append_printf(text, "%s%s",
                           i > first ? "\n"
                           : first   ? "…\n"
                                     : "",
                           (const char *)book->remarks->pdata[i]);
  return g_string_free(text, FALSE);
}

static void update(AyResults *self) {
  const guint count = self->book->rows->len;
  g_autofree char *counted = g_strdup_printf(ngettext("%u result", "%u results", count), count);
  g_autofree char *remarks = list_remarks(self->book);
  const gboolean has_news = !g_str_equal(remarks, ay_paragraph_get_text(self->remarks));
  ay_paragraph_set_text(self->count, count > 0 ? counted : NULL);
  ay_paragraph_set_text(self->remarks, remarks);
  gtk_widget_set_visible(self->invitation, count == 0);
  gtk_widget_set_visible(self->tabs, count > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "results.export", count > 0);
  adw_bin_set_child(self->pupils, count > 0 ? ay_pupil_table_new(self->book) : NULL);
  adw_bin_set_child(self->steps, count > 0 ? ay_step_digest_new(self->book, "results.quote") : NULL);
  ay_announce(self->count, ay_paragraph_get_text(self->count));
  if (has_news) {
    gtk_toggle_button_set_active(self->pupils_tab, TRUE);
    ay_announce(self->remarks, remarks);
  }
}

typedef struct {
  GFile *file;
  char *name, *text;
  GError *error;
} HandIn;

static void clear_hand_in(gpointer data) {
  HandIn *each = data;
  g_object_unref(each->file);
  g_free(each->name);
  g_free(each->text);
  g_clear_error(&each->error);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  GArray *hand_ins = data;
  for (guint i = 0; i < hand_ins->len; i++) {
    HandIn *each = &g_array_index(hand_ins, HandIn, i);
    each->name = ay_file_name(each->file);
    each->text = ay_file_load(each->file, NULL, NULL, &each->error);
    /* This much is enough to have it refused, and a folder of large files takes no memory. */
    if (each->text && strlen(each->text) > AY_MAX_RESULT_BYTES) {
      g_autofree char *whole = each->text;
      each->text = g_strndup(whole, AY_MAX_RESULT_BYTES + 1);
    }
  }
  g_task_return_boolean(task, TRUE);
}

static void read_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyResults *self = AY_RESULTS(source);
  const GArray *hand_ins = g_task_get_task_data(G_TASK(result));
  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  for (guint i = 0; i < hand_ins->len; i++) {
    const HandIn *each = &g_array_index(hand_ins, HandIn, i);
    if (each->text)
      ay_markbook_add(self->book, each->name, each->text);
    else
      ay_markbook_leave_out(self->book, each->name, each->error->message);
  }
  update(self);
}

static void read_files(AyResults *self, GSList *files) {
  if (g_slist_length(files) > AY_MAX_RESULTS) {
    g_autofree char *cause =
        g_strdup_printf(_("It would make more than the limit of %d results"), AY_MAX_RESULTS);
    ay_toast(self, cause);
    return;
  }
  GArray *hand_ins = g_array_new(FALSE, FALSE, sizeof(HandIn));
  g_array_set_clear_func(hand_ins, clear_hand_in);
  for (; files; files = files->next)
    g_array_append_vals(hand_ins, &(HandIn){g_object_ref(files->data)}, 1);
  g_autoptr(GTask) task = g_task_new(self, NULL, read_cb, NULL);
  g_task_set_task_data(task, hand_ins, (GDestroyNotify)g_array_unref);
  g_task_run_in_thread(task, read_in_thread);
}

void ay_results_add(AyResults *self, GSList *files, const char *text) {
  g_return_if_fail(AY_IS_RESULTS(self));
  if (files)
    read_files(self, files);
  if (text) {
    ay_markbook_add(self->book, _("Pasted text"), text);
    update(self);
  }
}

static void receive(gpointer self, GSList *files, const char *text) {
  ay_results_add(self, files, text);
}

static void paste_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  ay_receive_paste(self, receive, self);
}

static void chosen_cb(GObject *self, GAsyncResult *result, gpointer data) {
  g_autoptr(GListModel) chosen = ay_choose_several_finish(result);
  g_autoslist(GFile) files = NULL;
  for (guint i = chosen ? g_list_model_get_n_items(chosen) : 0; i > 0; i--)
    files = g_slist_prepend(files, g_list_model_get_item(chosen, i - 1));
  ay_results_add(AY_RESULTS(self), files, NULL);
}

static void choose_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("Pupils’ Results"));
  gtk_file_filter_add_suffix(filter, AY_RESULT_ENDING);
  ay_choose_several_async(GTK_WINDOW(self), filter, chosen_cb, NULL);
}

static void export_cb(GtkWidget *widget, const char *action, GVariant *parameter) {
  const AyResults *self = AY_RESULTS(widget);
  g_autofree char *title = ay_text_excerpt(self->book->lesson->title),
                  *name = g_strconcat(title, ".csv", NULL);
  ay_save_bytes(GTK_WINDOW(widget), name, ay_markbook_to_csv(self->book));
}

static void quote_cb(GtkWidget *widget, const char *action, GVariant *parameter) {
  const char *question = NULL, *sentence = NULL;
  g_variant_get(parameter, "(&s&s)", &question, &sentence);
  ay_show_quote(GTK_WINDOW(widget), AY_RESULTS(widget)->settings, question, sentence);
}

AyResults *ay_show_results(GtkWindow *parent, GSettings *settings, AyLesson *lesson) {
  AyResults *self = ay_dialog_new(ay_results_get_type(), parent);
  self->settings = g_object_ref(settings);
  self->book = ay_markbook_new(lesson);
  g_autofree char *title = ay_text_title(lesson->title);
  ay_paragraph_set_text(self->name, title);
  update(self);
  gtk_widget_grab_focus(self->choose);
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

static void answered_cb(GObject *self, GAsyncResult *result, gpointer data) {
  if (g_str_equal(ay_ask_finish(result), "discard"))
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Thirty pasted texts must not go with one Esc too many. */
static gboolean ay_results_close_request(GtkWindow *window) {
  static const AyResponse responses[] = {
      {"cancel", N_("Cancel")}, {"discard", N_("Discard"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  if (AY_RESULTS(window)->book->rows->len == 0)
    return GDK_EVENT_PROPAGATE;
  ay_ask_async(window, _("Close the Results?"),
               _("The app keeps no copy. To see them again, you will have to add them again."), responses,
               answered_cb, NULL);
  return GDK_EVENT_STOP;
}

static void ay_results_finalize(GObject *object) {
  g_object_unref(AY_RESULTS(object)->settings);
  ay_markbook_free(AY_RESULTS(object)->book);
  G_OBJECT_CLASS(ay_results_parent_class)->finalize(object);
}

static void ay_results_class_init(AyResultsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_results_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = ay_results_close_request;
  gtk_widget_class_install_action(widget_class, "results.choose", NULL, choose_cb);
  gtk_widget_class_install_action(widget_class, "results.paste", NULL, paste_cb);
  gtk_widget_class_install_action(widget_class, "results.export", NULL, export_cb);
  gtk_widget_class_install_action(widget_class, "results.quote", "(ss)", quote_cb);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "results.paste", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/results/results.ui");
  gtk_widget_class_bind_template_child(widget_class, AyResults, name);
  gtk_widget_class_bind_template_child(widget_class, AyResults, count);
  gtk_widget_class_bind_template_child(widget_class, AyResults, invitation);
  gtk_widget_class_bind_template_child(widget_class, AyResults, tabs);
  gtk_widget_class_bind_template_child(widget_class, AyResults, remarks);
  gtk_widget_class_bind_template_child(widget_class, AyResults, choose);
  gtk_widget_class_bind_template_child(widget_class, AyResults, pupils_tab);
  gtk_widget_class_bind_template_child(widget_class, AyResults, pupils);
  gtk_widget_class_bind_template_child(widget_class, AyResults, steps);
  gtk_widget_class_bind_template_callback(widget_class, ay_spoken_track_choice);
}

static void ay_results_init(AyResults *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_receive_drops(GTK_WIDGET(self), receive, self);
}
