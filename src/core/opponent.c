#include "core/opponent.h"

#define MISTAKE_CHANCE 0.25
#define TRAP_SECONDS 0.3

const char *ay_player_of(const AyParams *params, AySide side) {
  return ay_params_text(params, side == AY_SIDE_FIRST ? "player1" : "player2");
}

gboolean ay_player_is_person(const AyParams *params, AySide side) {
  return g_str_equal(ay_player_of(params, side), "person");
}

/* The best moves, in a random order. */
static GPtrArray *shuffle_best(const AyAnalysis *analysis, GRand *random) {
  GPtrArray *moves = g_ptr_array_new();
  for (guint i = 0; i < analysis->moves->len; i++)
    if (ay_analysis_move(analysis, i)->best)
      g_ptr_array_insert(moves, g_rand_int_range(random, 0, (int)moves->len + 1),
                         ay_analysis_move(analysis, i)->move);
  return moves;
}

/* How hard a move is to meet: the fewer replies keep the result the harder, and then the fewer are quickest.
 */
static double hardness(const AyPosition *position, const char *move, const AyJob *job) {
  g_autoptr(AyPosition) next = ay_position_play(position, move, NULL);
  g_autoptr(AyAnalysis) replies = next ? ay_position_analyse(next, AY_SHOW_NOTHING, job, NULL) : NULL;
  if (!replies || replies->moves->len == 0 || ay_job_stopped(job))
    return 0;
  guint quickest = 0;
  for (guint i = 0; i < replies->moves->len; i++)
    quickest += ay_analysis_move(replies, i)->best;
  return 1 / (ay_analysis_count_sound(replies) + quickest / (replies->moves->len + 1.0));
}

static const char *set_trap(const AyPosition *position, const GPtrArray *moves, const AyJob *job) {
  AyJob brief = ay_job_within(job, TRAP_SECONDS);
  const char *choice = moves->pdata[0];
  double highest = 0;
  brief.progress = NULL;
  for (guint i = 0; moves->len > 1 && i < moves->len && !ay_job_stopped(&brief); i++) {
    const double chance = hardness(position, moves->pdata[i], &brief);
    if (chance > highest) {
      highest = chance;
      choice = moves->pdata[i];
    }
  }
  return choice;
}

static char *choose_perfectly(const AyPosition *position, GRand *random, const AyJob *job, char **remark,
                              GError **error) {
  AyJob patient = ay_job_within(job, position->puzzle->game->patience);
  patient.wants_guess = TRUE;
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_NOTHING, &patient, error);
  if (!analysis)
    return NULL;
  g_autoptr(GPtrArray) best = shuffle_best(analysis, random);
  const gboolean winning = analysis->value.result == AY_RESULT_WIN;
  /* Without distances many moves tie, and the solver's guess is the one that resists or hurries. */
  if (analysis->guess && g_strcmp0(ay_analysis_best(analysis), analysis->guess) == 0)
    return g_strdup(analysis->guess);
  if (best->len > 0)
    return g_strdup(winning ? best->pdata[0] : set_trap(position, best, &patient));

  if (analysis->value.result == AY_RESULT_UNKNOWN)
    *remark = g_strdup(ay_job_stopped(&patient)
                           ? _("The computer found no proof in time, so this move is its best guess.")
                           : _("The value is unknown here, so the computer is improvising."));
  return analysis->guess ? g_strdup(analysis->guess) : ay_position_random_move(position, random);
}

char *ay_opponent_choose(const AyPosition *position, const char *player, GRand *random, const AyJob *job,
                         char **remark, GError **error) {
  const gboolean fallible = g_str_equal(player, "fallible");
  if (g_str_equal(player, "random") || (fallible && g_rand_double(random) < MISTAKE_CHANCE))
    return ay_position_random_move(position, random);
  if (fallible || g_str_equal(player, "perfect"))
    return choose_perfectly(position, random, job, remark, error);
  return position->puzzle->game->strategy(position, player, random, remark);
}
