#include "puzzles/diffuser/solver/experiments.h"

#include "core/position.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"

enum {
  KEPT_PANELS = 12
};

typedef struct {
  guint32 seed;
  double tone, band; /* its diffusion at the page's frequency, and its mean over the design band */
} Entry;

static Entry measure(const AyPanel *panel, double hz) {
  return (Entry){panel->seed, ay_panel_diffusion(panel, hz), ay_panel_band_diffusion(panel)};
}

/* Many panels are others turned round or sunk deeper, and score the same but for rounding. */
static gboolean beats(double score, double other) {
  return score > other + 1e-9;
}

static int compare_entries(gconstpointer a, gconstpointer b) {
  const Entry *one = a, *other = b;
  return (one->tone < other->tone) - (one->tone > other->tone);
}

static void add_find(AyReport *report, const Entry *entry) {
  g_autofree char *query = g_strdup_printf("sequence=random&view=echo&seed=%u", entry->seed);
  g_autofree char *caption =
      g_strdup_printf(_("%.3f for this tone, %.3f over the band"), entry->tone, entry->band);
  ay_report_add_find(report, TRUE, query, caption);
}

static void add_chart(AyReport *report, const char *title, double quadratic, double mean, double best) {
  const char *const labels[] = {ay_recipe_name(AY_RECIPE_QUADRATIC), _("Average random panel"),
                                _("Best random panel")};
  const double values[] = {quadratic, mean, best};
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
    g_autofree char *text = ay_diffuser_format_score(values[i]);
    ay_report_add_bar(report, title, labels[i], values[i], text);
  }
}

static gboolean run_hunt(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                         GError **error) {
  const AyDiffuserState diffuser = ay_diffuser_from_params(page);
  const int panels = ay_params_int(settings, "panels");
  AyPanel panel = ay_panel_with_recipe(&diffuser.panel, AY_RECIPE_QUADRATIC);
  if (!ay_panel_has_band(&panel))
    return ay_refuse(error, _("These wells are too wide for the design frequency; make them narrower"));

  const Entry champion = measure(&panel, diffuser.hz);
  g_autoptr(GArray) winners = g_array_new(FALSE, FALSE, sizeof(Entry));
  Entry mean = {0}, best = {0};
  int band_winners = 0;
  for (int seed = 1; seed <= panels && !ay_job_stopped(job); seed++) {
    panel.seed = seed;
    panel = ay_panel_with_recipe(&panel, AY_RECIPE_RANDOM);
    const Entry entry = measure(&panel, diffuser.hz);
    mean = (Entry){0, mean.tone + entry.tone / panels, mean.band + entry.band / panels};
    best = (Entry){0, MAX(best.tone, entry.tone), MAX(best.band, entry.band)};
    band_winners += beats(entry.band, champion.band);
    if (beats(entry.tone, champion.tone))
      g_array_append_val(winners, entry);
    ay_job_progress(job, (double)seed / panels, NULL);
  }

  g_array_sort(winners, compare_entries);
  for (guint i = 0; i < MIN(winners->len, KEPT_PANELS); i++)
    add_find(report, &g_array_index(winners, Entry, i));
  add_chart(report, _("Diffusion for this tone"), champion.tone, mean.tone, best.tone);
  add_chart(report, _("Mean over the design band"), champion.band, mean.band, best.band);
  report->count = winners->len;
  report->summary = g_strdup_printf(_("Random panels tried: %d. Better than the quadratic residues for this "
                                      "tone: %u. Better over the whole "
                                      "design band: %d."),
                                    panels, winners->len, band_winners);
  return TRUE;
}

static const AyParamSpec hunt_params[] = {
    {"panels", N_("Panels to try"), AY_PARAM_INT, "2000", .min = 1, .max = AY_DIFFUSER_MAX_SEED},
    {NULL},
};

const AyExperiment ay_diffuser_experiments[] = {
    {"hunt", N_("Race Random Panels…"),
     N_("Can luck beat number theory? Try many random panels against the quadratic residues."), hunt_params,
     run_hunt},
    {NULL},
};
