/* What runs in a Worker: the player's orders, and the questions of the page's afterYou object. Each blocks.
 */
#include "core/analysis-parcel.h"
#include "core/link.h"
#include "core/web/locale.h"
#include "puzzles/registry.h"
#include "teach/printout.h"
#include "web/exports.h"
#include "web/json.h"
#include "web/parcel.h"

#define BETWEEN_REPORTS (G_USEC_PER_SEC / 10)

/* From worker.js, which passes them on to the page. */
void ay_browser_post_progress(double fraction, const char *doing);
void ay_browser_post_partial(gconstpointer parcel, gsize size);
void ay_browser_post_outcome(gconstpointer parcel, gsize size);

/* Takes a floating value. */
static void post(void (*send)(gconstpointer parcel, gsize size), GVariant *packed) {
  g_autoptr(GBytes) parcel = ay_parcel_wrap(packed);
  send(g_bytes_get_data(parcel, NULL), g_bytes_get_size(parcel));
}

static void report_progress(double fraction, const char *doing, gpointer data) {
  static gint64 last_time;
  if (g_get_monotonic_time() < last_time + BETWEEN_REPORTS)
    return;
  last_time = g_get_monotonic_time();
  ay_browser_post_progress(fraction, doing ? doing : "");
}

static void report_partial(const AyAnalysis *analysis, gpointer order) {
  post(ay_browser_post_partial, ay_analysis_pack(analysis, ((const AyOrder *)order)->position));
}

static AyNotebook *notebook(void) {
  static AyNotebook *loaded;
  if (!loaded && ay_page_file(AY_PAGE_NOTEBOOK))
    loaded = ay_notebook_load(ay_page_file(AY_PAGE_NOTEBOOK));
  return loaded;
}

void ay_web_carry_out(gconstpointer parcel, gsize size) {
  ay_locale_set_translated(TRUE);
  g_autoptr(GVariant) packed = ay_parcel_unwrap(parcel, size);
  AyOrder *order = ay_order_unpack(packed);
  const AyJob job = {
      .progress = report_progress, .partial = report_partial, .data = order, .notebook = notebook()};
  g_autoptr(AyOutcome) outcome = ay_order_carry_out(order, &job);
  post(ay_browser_post_outcome, ay_outcome_pack(outcome, order));
  ay_order_free(order);
}

/* Takes a floating answer, which is NULL if there is an error. */
static char *write_answer(GVariant *answer, const GError *error) {
  g_autoptr(GVariant) value = g_variant_ref_sink(answer ? answer : ay_printout_error(error));
  return ay_json_write(value);
}

char *ay_web_solve(const char *link, gboolean with_reason) {
  ay_locale_set_translated(FALSE);
  g_autoptr(GError) error = NULL;
  const AyJob job = {.notebook = notebook()};
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, &error);
  g_autoptr(AyAnalysis) analysis =
      position ? ay_position_analyse(position, ay_printout_wants(with_reason), &job, &error) : NULL;
  return write_answer(analysis ? ay_printout_solution(position, analysis, with_reason) : NULL, error);
}

char *ay_web_list_exercises(const char *link, guint32 seed, int count) {
  ay_locale_set_translated(FALSE);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, &error);
  g_autoptr(AyRecord) record = position ? ay_record_new(position) : NULL;
  g_autoptr(AyWorksheet) sheet =
      record ? ay_worksheet_new(record, (AySheetOptions){seed, count, .rising = TRUE}, NULL, &error) : NULL;
  return write_answer(sheet ? ay_printout_exercises(sheet) : NULL, error);
}
