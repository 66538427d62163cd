#include "core/experiment.h"

#include "core/error.h"
#include "core/link.h"
#include "core/text.h"

static void clear_find(gpointer data) {
  AyFind *find = data;
  g_free(find->link);
  g_free(find->caption);
}

static void clear_bar(gpointer data) {
  AyBar *bar = data;
  g_free(bar->chart);
  g_free(bar->label);
  g_free(bar->value_text);
}

void ay_report_free(AyReport *self) {
  g_free(self->summary);
  g_array_unref(self->found);
  g_array_unref(self->bars);
  g_free(self);
}

void ay_report_add_find(AyReport *self, gboolean on_page, const char *query, const char *caption) {
  g_auto(GStrv) settings = ay_query_split(query, NULL);
  g_autoptr(AyPosition) position = ay_position_from_settings(
      self->page->puzzle, on_page ? self->page->params : NULL, (const char *const *)settings, NULL);
  const AyFind find = {ay_link_format(position), g_strdup(caption)};
  g_array_append_val(self->found, find);
  self->count = MAX(self->count, self->found->len);
}

void ay_report_add_bar(AyReport *self, const char *chart, const char *label, double value,
                       const char *value_text) {
  const AyBar bar = {g_strdup(chart), g_strdup(label), value, g_strdup(value_text)};
  g_array_append_val(self->bars, bar);
}

AyParams *ay_experiment_defaults(const AyExperiment *self) {
  static const AyParamSpec none[] = {{NULL}};
  return ay_params_new(self->params ? self->params : none);
}

AyReport *ay_experiment_run(const AyExperiment *self, const AyPosition *page, const AyParams *settings,
                            const AyJob *job, GError **error) {
  if (self->applies && !self->applies(page->params)) {
    ay_refuse(error, _("“%s” does not apply with these settings"), self->id);
    return NULL;
  }
  g_autoptr(AyReport) report = g_new0(AyReport, 1);
  report->found = g_array_new(FALSE, FALSE, sizeof(AyFind));
  report->bars = g_array_new(FALSE, FALSE, sizeof(AyBar));
  g_array_set_clear_func(report->found, clear_find);
  g_array_set_clear_func(report->bars, clear_bar);
  report->page = page;
  if (!self->run(page->params, settings, job, report, error))
    return NULL;
  if (ay_job_stopped(job)) {
    g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED, _("Stopped before it had finished"));
    return NULL;
  }
  return g_steal_pointer(&report);
}
