#include "puzzles/hex/solver/experiments.h"
#include "core/link.h"

enum {
  SAMPLES = 6,
  BOARDS_BETWEEN_CHECKS = 1024
};

typedef enum {
  CHAINS_NEITHER,
  CHAINS_RED,
  CHAINS_BLUE,
  CHAINS_BOTH,
} Chains;

static const AyParamSpec fill_params[] = {
    {"boards", N_("Boards"), AY_PARAM_INT, "100000", .min = 1, .max = 10000000},
    {"seed", N_("Seed"), AY_PARAM_INT, "1", .min = 0, .max = 1000000, .place = AY_PLACE_FOLDED},
    {NULL},
};

/* Both play at random until the board is full. `moves` gets the game up to its first chain, unless NULL. */
static Chains fill_board(int size, GRand *random, GString *moves) {
  AyHexBoard board = {size};
  int cells[AY_HEX_MAX_CELLS] = {0}, count = 0;
  AY_HEX_EACH (cell, ay_hex_all(size))
    cells[count++] = cell;
  while (count > 0) {
    const int pick = g_rand_int_range(random, 0, count);
    if (moves && ay_hex_is_over(&board))
      moves = NULL;
    if (moves)
      g_string_append_printf(moves, "%s ", ay_hex_name(cells[pick]).text);
    board = ay_hex_play(&board, cells[pick]);
    cells[pick] = cells[--count];
  }
  return (ay_hex_joins(size, AY_SIDE_FIRST, board.stones[AY_SIDE_FIRST]) ? CHAINS_RED : 0) |
         (ay_hex_joins(size, AY_SIDE_SECOND, board.stones[AY_SIDE_SECOND]) ? CHAINS_BLUE : 0);
}

static Chains add_sample(int size, GRand *random, AyReport *report) {
  g_autoptr(GString) query = g_string_new(NULL);
  g_string_printf(query, "size=%d&moves=", size);
  const Chains chains = fill_board(size, random, query);
  g_auto(GStrv) moves = ay_text_words(query->str, "");
  const int count = (int)g_strv_length(moves);
  g_autofree char *caption =
      g_strdup_printf(ngettext("A chain after %d move", "A chain after %d moves", count), count);
  ay_report_add_find(report, FALSE, query->str, caption);
  return chains;
}

static gboolean fill_boards(const AyParams *page, const AyParams *settings, const AyJob *job,
                            AyReport *report, GError **error) {
  const char *const labels[] = {_("No chain"), _("Only Red"), _("Only Blue"), _("Both")};
  const int size = ay_params_int(page, "size"), boards = ay_params_int(settings, "boards");
  g_autoptr(GRand) random = g_rand_new_with_seed(ay_params_int(settings, "seed"));
  int counts[G_N_ELEMENTS(labels)] = {0};
  for (int i = 0; i < boards; i++) {
    if (i % BOARDS_BETWEEN_CHECKS == 0) {
      if (ay_job_stopped(job))
        return TRUE;
      ay_job_progress(job, (double)i / boards, NULL);
    }
    counts[i < SAMPLES ? add_sample(size, random, report) : fill_board(size, random, NULL)]++;
  }
  for (Chains chains = CHAINS_NEITHER; chains <= CHAINS_BOTH; chains++) {
    g_autofree char *count = ay_number_format(counts[chains], 1);
    ay_report_add_bar(report, _("Who has a chain on the full board"), labels[chains], counts[chains], count);
  }
  report->count = counts[CHAINS_RED] + counts[CHAINS_BLUE];
  g_autofree char *decided = ay_number_format((double)report->count, 1);
  g_autofree char *tried = ay_number_format(boards, 1);
  report->summary = g_strdup_printf(_("Boards with exactly one winner: %1$s of %2$s."), decided, tried);
  return TRUE;
}

const AyExperiment ay_hex_experiments[] = {
    {"fill", N_("Look for a Draw…"),
     N_("Fills board after board at random, and counts who has a chain when no cell is left."), fill_params,
     fill_boards},
    {NULL},
};
