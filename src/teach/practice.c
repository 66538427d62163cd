#include "teach/practice.h"

#include "core/link.h"
#include "core/wording.h"

enum {
  MAX_TRIES = 5000,
  MOST_NAMED_MOVES = 12,
  MOVES_PER_SOUND_MOVE = 3
};

gboolean ay_practice_is_offered(const AyPuzzle *puzzle) {
  return puzzle->game && puzzle->game->practice;
}

void ay_exercise_clear(AyExercise *self) {
  g_free(self->query);
  g_free(self->question);
  g_free(self->answer);
  *self = (AyExercise){0};
}

static gboolean makes_exercise(const AyAnalysis *analysis) {
  const guint sound = ay_analysis_count_sound(analysis);
  const gboolean worth_playing =
      analysis->value.kind == AY_VALUE_SHARES || analysis->value.result > AY_RESULT_LOSS;
  return worth_playing && sound > 0 && sound * MOVES_PER_SOUND_MOVE <= analysis->moves->len;
}

static char *ask(const AyPosition *position, AyValue value) {
  const char *mover = ay_position_side(position, ay_position_to_move(position)).name;
  if (value.kind == AY_VALUE_SHARES)
    return g_strdup_printf(_("%s to move. Find a move that gets the most."), mover);
  if (value.result == AY_RESULT_DRAW)
    return g_strdup_printf(_("%s to move. Find a move that saves the game."), mover);
  return g_strdup_printf(_("%s to move. Find a move that wins."), mover);
}

char *ay_tell_solution(const AyPosition *position, const AyAnalysis *analysis) {
  const guint sound = ay_analysis_count_sound(analysis);
  g_autofree char *verdict = ay_wording_verdict(position, analysis->value);
  if (sound == 0 || sound > MOST_NAMED_MOVES || analysis->value.result == AY_RESULT_UNKNOWN ||
      (analysis->value.result == AY_RESULT_LOSS && analysis->value.kind != AY_VALUE_SHARES))
    return g_strconcat(verdict, ".", NULL);
  g_autoptr(GString) moves = g_string_new(NULL);
  for (guint i = 0; i < analysis->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    if (ay_value_compare_outcome(move->value, analysis->value) != 0)
      continue;
    g_autoptr(AyPosition) after = ay_position_play(position, move->move, NULL);
    g_autofree char *name = ay_wording_move(after);
    g_string_append_printf(moves, "%s%s", moves->len ? ", " : "", name);
  }
  /* Translators: a list of moves, and a verdict such as "Blue wins in 6 moves". */
  return g_strdup_printf(
      analysis->only_best ? _("One right move is %s. %s.")
                          : ngettext("The only right move is %s. %s.", "The right moves are %s. %s.", sound),
      moves->str, verdict);
}

gboolean ay_practice_find(const AyPuzzle *puzzle, AyGrade grade, GRand *random, const AyJob *job,
                          AyExercise *exercise, GError **error) {
  for (int tries = 0; tries < MAX_TRIES && !ay_job_stopped(job); tries++) {
    g_autofree char *query = puzzle->game->practice(grade, random);
    g_autoptr(AyPosition) position = query ? ay_position_from_query(puzzle, query, NULL) : NULL;
    g_autoptr(AyAnalysis) analysis =
        position ? ay_position_analyse(position, AY_SHOW_NOTHING, job, error) : NULL;
    if (position && !analysis)
      return FALSE;
    if (analysis && !ay_job_stopped(job) && makes_exercise(analysis)) {
      *exercise = (AyExercise){g_steal_pointer(&query), ask(position, analysis->value),
                               ay_tell_solution(position, analysis)};
      return TRUE;
    }
  }
  g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED, _("No exercise was found in time"));
  return FALSE;
}
