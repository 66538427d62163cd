#include "puzzles/coins/solver/experiments.h"

#include "core/link.h"

enum {
  MOST_BARS = 12
};

static void play_game(AyCoinsSeries *self, AyCoinsTable table, const AyCoinsPlayer *players, GRand *random,
                      const AyJob *job) {
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(&(AyCoinsState){.table = table});
  guint first_failure = 0;
  while (ay_coins_room_size(arrangement.room) > 0) {
    gboolean failed;
    if (ay_job_stopped(job))
      return;
    ay_coins_arrangement_add(
        &arrangement, ay_coins_choose(&arrangement, players[arrangement.coins->len % 2], random, &failed));
    if (failed && !first_failure)
      first_failure = arrangement.coins->len;
  }
  const int length = (int)arrangement.coins->len;
  self->lengths[self->played++] = length;
  self->wins[length % 2 ? AY_SIDE_FIRST : AY_SIDE_SECOND]++;
  self->shortest = MIN(self->shortest, length);
  self->longest = MAX(self->longest, length);
  if (first_failure && self->failures++ < AY_COINS_KEPT_FAILURES)
    g_ptr_array_add(self->first_failures, ay_coins_arrangement_moves(&arrangement, first_failure));
}

AyCoinsSeries ay_coins_series(AyCoinsTable table, AyCoinsPlayer first, AyCoinsPlayer second, guint32 seed,
                              const AyJob *job) {
  AyCoinsSeries self = {.shortest = G_MAXINT, .first_failures = g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  while (self.played < AY_COINS_GAMES && !ay_job_stopped(job)) {
    ay_job_progress(job, (double)self.played / AY_COINS_GAMES, _("Playing"));
    play_game(&self, table, (const AyCoinsPlayer[]){first, second}, random, job);
  }
  return self;
}

void ay_coins_series_clear(AyCoinsSeries *self) {
  g_clear_pointer(&self->first_failures, g_ptr_array_unref);
}

static void add_bar(AyReport *report, const char *chart, const char *label, int games) {
  g_autofree char *figure = g_strdup_printf("%d", games);
  ay_report_add_bar(report, chart, label, games, figure);
}

/* Where each length has its own bar, one can see that a strategy makes them all odd or all even. */
static void chart_lengths(const AyCoinsSeries *self, AyReport *report) {
  const int span = self->longest - self->shortest;
  const int width = span < 2 * MOST_BARS ? 1 : span / MOST_BARS + 1;
  for (int from = self->shortest; from <= self->longest; from += width) {
    g_autofree char *label =
        width == 1 ? g_strdup_printf("%d", from) : g_strdup_printf("%d–%d", from, from + width - 1);
    int games = 0;
    for (int i = 0; i < self->played; i++)
      games += self->lengths[i] >= from && self->lengths[i] < from + width;
    add_bar(report, _("Games, by the number of coins placed"), label, games);
  }
}

static void add_failure(const AyParams *page, const AyParams *settings, const char *moves, AyReport *report) {
  const char *first = ay_params_text(settings, "first"), *second = ay_params_text(settings, "second");
  /* A person takes the place of a side that does not copy, so that the game waits when it is opened. */
  g_autofree char *query = g_strdup_printf(
      "table=%s&radius=%s&player1=%s&player2=%s&moves=%s", ay_params_text(page, "table"),
      ay_params_text(page, "radius"), ay_coins_player(first) >= AY_COINS_LINE ? first : "person",
      ay_coins_player(second) >= AY_COINS_LINE ? second : "person", moves);
  g_auto(GStrv) played = ay_text_words(moves, "");
  g_autofree char *caption = g_strdup_printf(_("Illegal reply at move %d"), (int)g_strv_length(played));
  ay_report_add_find(report, FALSE, query, caption);
}

static gboolean run_games(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                          GError **error) {
  g_auto(AyCoinsSeries) series = ay_coins_series(
      ay_coins_table(page), ay_coins_player(ay_params_text(settings, "first")),
      ay_coins_player(ay_params_text(settings, "second")), ay_params_int(settings, "seed"), job);
  if (series.played < AY_COINS_GAMES)
    return TRUE;
  GString *summary = g_string_new(NULL);
  g_string_printf(summary, _("Red won %d and Blue won %d of the %d games."), series.wins[AY_SIDE_FIRST],
                  series.wins[AY_SIDE_SECOND], series.played);
  if (series.failures) {
    g_string_append_c(summary, ' ');
    g_string_append_printf(summary,
                           ngettext("In %d game the copying broke down.",
                                    "In %d games the copying broke down.", series.failures),
                           series.failures);
  }
  report->summary = g_string_free(summary, FALSE);
  add_bar(report, _("Games won"), _("Red"), series.wins[AY_SIDE_FIRST]);
  add_bar(report, _("Games won"), _("Blue"), series.wins[AY_SIDE_SECOND]);
  chart_lengths(&series, report);
  for (guint i = 0; i < series.first_failures->len; i++)
    add_failure(page, settings, series.first_failures->pdata[i], report);
  report->count = series.failures;
  return TRUE;
}

static const AyChoice players[] = {
    {"perfect", N_("Perfect computer")}, {"random", N_("Random computer")}, AY_COINS_WRONG_CHOICES, {NULL}};

static const AyParamSpec settings[] = {
    {"first", N_("First player"), AY_PARAM_CHOICE, "perfect", .choices = players},
    {"second", N_("Second player"), AY_PARAM_CHOICE, "random", .choices = players},
    {"seed", N_("Number of the series"), AY_PARAM_INT, "1", .min = 1, .max = 1000000},
    {NULL},
};

const AyExperiment ay_coins_experiments[] = {
    {"games", N_("Play 200 Games…"),
     N_("Two computers play on this table, with coins of this size. The same series number gives the same "
        "games."),
     settings, run_games},
    {NULL},
};
