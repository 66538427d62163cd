#include "cli/output.h"
#include "core/link.h"

#include <stdio.h>

enum {
  CAPTION_COLUMN = 24
};

static void print_json(const AyReport *report) {
  JsonObject *object = json_object_new();
  JsonArray *found = json_array_new(), *bars = json_array_new();
  for (guint i = 0; i < report->found->len; i++)
    json_array_add_string_element(found, g_array_index(report->found, AyFind, i).link);
  for (guint i = 0; i < report->bars->len; i++)
    json_array_add_double_element(bars, g_array_index(report->bars, AyBar, i).value);
  json_object_set_int_member(object, "count", (gint64)report->count);
  json_object_set_array_member(object, "found", found);
  if (report->bars->len)
    json_object_set_array_member(object, "bars", bars);
  else
    json_array_unref(bars);
  ay_output_json(object);
}

static void print_for_people(const AyReport *report) {
  puts(report->summary);
  for (guint i = 0; i < report->bars->len; i++) {
    const AyBar *bar = &g_array_index(report->bars, AyBar, i);
    if (i == 0 || !g_str_equal(bar[-1].chart, bar->chart))
      puts(bar->chart);
    ay_output_row(bar->label, CAPTION_COLUMN, bar->value_text);
  }
  for (guint i = 0; i < report->found->len; i++)
    ay_output_row(g_array_index(report->found, AyFind, i).caption, CAPTION_COLUMN,
                  g_array_index(report->found, AyFind, i).link);
}

/* A setting is the experiment's if it has that key, or if the puzzle has not. */
static gboolean run(const AyRequest *request, const AyPuzzle *puzzle, const AyExperiment *experiment,
                    const char *const *words, GError **error) {
  g_autoptr(AyParams) defaults = ay_experiment_defaults(experiment);
  g_autoptr(AyParams) page_defaults = ay_params_new(puzzle->params);
  g_autoptr(GPtrArray) own = g_ptr_array_new();
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  for (; *words; words++) {
    g_autofree char *key = g_strndup(*words, strcspn(*words, "="));
    g_ptr_array_add(ay_params_find(defaults, key) || !ay_params_find(page_defaults, key) ? own : others,
                    (gpointer)*words);
  }
  g_ptr_array_add(own, NULL);
  g_ptr_array_add(others, NULL);
  g_autoptr(AyParams) settings =
      ay_params_with(defaults, (const char *const *)own->pdata, AY_NOTATION_PLAIN, error);
  g_autoptr(AyPosition) page =
      settings ? ay_position_from_settings(puzzle, NULL, (const char *const *)others->pdata, error) : NULL;
  if (!page)
    return FALSE;
  const AyJob job = ay_request_job(request);
  g_autoptr(AyReport) report = ay_experiment_run(experiment, page, settings, &job, error);
  ay_request_end_progress();
  if (report)
    (request->json ? print_json : print_for_people)(report);
  return report != NULL;
}

static gboolean find_and_run(const AyRequest *request, const char *id, const char *const *words,
                             GError **error) {
  const AyPuzzle *puzzle = ay_registry_find(request->words[0], error);
  if (!puzzle)
    return FALSE;
  for (const AyExperiment *experiment = puzzle->experiments; experiment && experiment->id; experiment++)
    if (g_str_equal(experiment->id, id))
      return run(request, puzzle, experiment, words, error);
  g_autofree char *excerpt = ay_text_excerpt(id);
  return ay_refuse(error, _("The puzzle %s has no experiment “%s”"), puzzle->id, excerpt);
}

gboolean ay_command_hunt(const AyRequest *request, GError **error) {
  if (!request->words[0])
    return ay_refuse(error, _("Name the puzzle to hunt in"));
  return find_and_run(request, "hunt", request->words + 1, error);
}

gboolean ay_command_run(const AyRequest *request, GError **error) {
  if (!request->words[0] || !request->words[1])
    return ay_refuse(error, _("Name a puzzle and one of its experiments"));
  return find_and_run(request, request->words[1], request->words + 2, error);
}
