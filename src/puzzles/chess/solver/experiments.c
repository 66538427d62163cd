#include "puzzles/chess/solver/experiments.h"

#include "core/link.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/solver/values.h"

#define MEGABYTE G_GUINT64_CONSTANT(1000000)

static char *canonical_material(const char *text, char **notice, GError **error) {
  AyTablesPosition material;
  if (!ay_tables_parse_material(text, &material, error))
    return NULL;
  GString *name = g_string_new(NULL);
  for (int i = 0; i < material.count; i++) {
    if (i > 0 && material.men[i].side != material.men[i - 1].side)
      g_string_append_c(name, 'v');
    g_string_append_c(name, AY_CHESS_LETTERS[AY_CHESS_KING + material.men[i].kind]);
  }
  return g_string_free(name, FALSE);
}

/* It opens with the side to move that loses by it. */
static void add_zugzwang(AyReport *report, const AyTablesZugzwang *zugzwang) {
  const gboolean white_loses = zugzwang->values[AY_CHESS_WHITE].result == AY_RESULT_LOSS;
  const gboolean black_loses = zugzwang->values[AY_CHESS_BLACK].result == AY_RESULT_LOSS;
  AyChessBoard board = ay_chess_board_from_tables(&zugzwang->position);
  board.to_move = black_loses ? AY_CHESS_BLACK : AY_CHESS_WHITE;
  g_autofree char *query = ay_chess_query(&board);
  ay_report_add_find(report, FALSE, query,
                     white_loses && black_loses ? _("Whoever moves loses")
                     : black_loses              ? _("Black to move loses")
                                                : _("White to move loses"));
}

static gboolean hunt(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                     GError **error) {
  const char *name = ay_params_text(settings, "material");
  AyTablesPosition material;
  if (!ay_tables_parse_material(name, &material, error))
    return FALSE;
  g_autoptr(GError) failure = NULL;
  g_autoptr(AyTablesSurvey) survey = ay_tables_survey(&material, job, &failure);
  if (failure) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  if (!survey)
    return TRUE;
  const guint count = survey->zugzwangs->len;
  for (guint i = 0; i < count; i++)
    add_zugzwang(report, &g_array_index(survey->zugzwangs, AyTablesZugzwang, i));

  /* Translators: %s names an ending by its men, such as KRvKN. */
  g_autofree char *found =
      g_strdup_printf(ngettext("%s has %u mutual zugzwang, not counting mirror images.",
                               "%s has %u mutual zugzwangs, not counting mirror images.", count),
                      name, count);
  const int moves = (survey->longest_white_mate + 1) / 2;
  g_autofree char *longest =
      moves == 0 ? g_strdup(_("White can never force mate."))
                 : g_strdup_printf(ngettext("White’s longest forced mate takes %d move.",
                                            "White’s longest forced mate takes %d moves.", moves),
                                   moves);
  report->summary = g_strjoin(" ", found, longest, NULL);
  return TRUE;
}

static gboolean clear_cache(const AyParams *page, const AyParams *settings, const AyJob *job,
                            AyReport *report, GError **error) {
  const guint64 before = ay_tables_cache_size();
  ay_tables_cache_clear();
  const guint64 after = ay_tables_cache_size();
  g_autofree char *freed = g_format_size(before - MIN(after, before));
  g_autofree char *cap = g_format_size(AY_TABLES_CACHE_CAP_MB * MEGABYTE);
  /* Translators: two sizes, such as 120 MB and 2 GB. */
  report->summary = g_strdup_printf(_("Freed: %s. The solved endings never take more than %s."), freed, cap);
  return TRUE;
}

static char *cache_status(void) {
  g_autofree char *size = g_format_size(ay_tables_cache_size());
  g_autofree char *cap = g_format_size(AY_TABLES_CACHE_CAP_MB * MEGABYTE);
  /* Translators: two sizes, such as 120 MB and 2 GB. */
  return g_strdup_printf(_("Solved endings take %s of at most %s."), size, cap);
}

static const AyParamSpec hunt_params[] = {
    {"material", N_("Men, as in KRvKN"), AY_PARAM_TEXT, "KRvKN", .canonical = canonical_material},
    {NULL},
};

const AyExperiment ay_chess_experiments[] = {
    {"hunt", N_("Hunt for Zugzwangs…"),
     N_("Searches a whole ending for the positions in which each side wishes it were the other’s turn. Name "
        "White’s men and then Black’s: K king, Q queen, R rook, B bishop, N knight, P pawn."),
     hunt_params, hunt},
    {"clear-cache", N_("Clear the Chess Cache"),
     N_("Solved endings are kept on this computer, so that they open at once next time. This deletes them; "
        "they are solved again when they are needed."),
     NULL, clear_cache, cache_status},
    {NULL},
};
