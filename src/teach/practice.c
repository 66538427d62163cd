#include "teach/practice.h"

#include "core/link.h"
#include "core/proof.h"
#include "core/wording.h"
#include "teach/authoring.h"
#include "teach/judge.h"

enum {
  MAX_TRIES = 5000,
  MOST_NAMED_MOVES = 12,
  MOVES_PER_SOUND_MOVE = 3,
  SHORTLIST = 3
};

/* What can be asked about any game's position. */
typedef enum {
  FIND_MOVE,
  FORETELL,
  EXPLAIN_MISTAKE,
  SPOT_MISTAKE,
  CONSTRUCT
} Kind;

const char *ay_grade_id(AyGrade grade) {
  static const char *const ids[] = {
      [AY_GRADE_EASY] = "easy", [AY_GRADE_MEDIUM] = "medium", [AY_GRADE_HARD] = "hard"};
  return ids[grade];
}

void ay_exercise_clear(AyExercise *self) {
  g_free(self->query);
  g_free(self->question);
  g_free(self->answer);
  g_free(self->reason);
  g_free(self->explained);
  g_free(self->answered);
  g_free(self->clue);
  *self = (AyExercise){0};
}

/* A sum with the same result is the same sum, whichever planet it is about. */
int ay_exercise_fingerprint(const AyExercise *self) {
  const gboolean is_sum = self->reply == AY_REPLY_NUMBER && !self->explained;
  g_autofree char *essence = is_sum ? ay_number_to_plain(self->number) : g_strdup(self->query);
  return (int)(g_str_hash(essence) % G_MAXINT) + 1;
}

static gboolean makes_exercise(const AyAnalysis *analysis) {
  const guint sound = ay_analysis_count_sound(analysis);
  const gboolean worth_playing =
      analysis->value.kind == AY_VALUE_SHARES || analysis->value.result > AY_RESULT_LOSS;
  return worth_playing && sound > 0 && sound * MOVES_PER_SOUND_MOVE <= analysis->moves->len;
}

static char *ask(const AyPosition *position, AyValue value) {
  const char *mover = ay_position_mover_name(position);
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
    g_autofree char *name = ay_wording_move_in_words(after);
    g_string_append_printf(moves, "%s%s", moves->len ? ", " : "", name);
  }
  /* Translators: a list of moves, and a verdict such as "Blue wins in 6 moves". */
  return g_strdup_printf(
      analysis->only_best ? _("One right move is %s. %s.")
                          : ngettext("The only right move is %s. %s.", "The right moves are %s. %s.", sound),
      moves->str, verdict);
}

/* A move that is sound, or one that is not, chosen at random. */
static AyPosition *play_some(const AyPosition *position, const AyAnalysis *analysis, gboolean sound,
                             GRand *random) {
  for (;;) {
    const AyMoveValue *move =
        ay_analysis_move(analysis, g_rand_int_range(random, 0, (int)analysis->moves->len));
    if ((ay_value_compare_outcome(move->value, analysis->value) == 0) == sound)
      return ay_position_play(position, move->move, NULL);
  }
}

/* A few moves that stand together in the list, and so mostly on the board, with a best one among them. */
static char *tell_place(const AyPosition *position, const AyAnalysis *analysis, GRand *random) {
  const int count = (int)analysis->moves->len, length = MIN(SHORTLIST, count - 1);
  const int best =
      (int)(ay_analysis_find(analysis, ay_analysis_best(analysis)) - ay_analysis_move(analysis, 0));
  const int first = g_rand_int_range(random, MAX(0, best - length + 1), MIN(best, count - length) + 1);
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = first; i < first + length; i++) {
    g_autoptr(AyPosition) after = ay_position_play(position, ay_analysis_move(analysis, i)->move, NULL);
    g_autofree char *name = ay_wording_move_in_words(after);
    g_string_append_printf(list, "%s%s", i > first ? "; " : "", name);
  }
  return g_strdup_printf(_("It is one of these: %s."), list->str);
}

static char *query_of(const AyPosition *position) {
  g_autofree char *link = ay_link_format(position);
  return g_strdup(strchr(link, '?') ? strchr(link, '?') + 1 : "");
}

/* Gives none if the proof is too long to set. */
static gboolean give_reason(const AyPosition *position, const AyJob *job, AyExercise *exercise,
                            GError **error) {
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_WHY, job, error);
  if (!analysis)
    return FALSE;
  if (!ay_proof_is_short(position, analysis, job))
    return TRUE;
  exercise->explained = query_of(position);
  exercise->reason = analysis->why ? g_strdup(analysis->why) : ay_wording_ending(position);
  if (!exercise->answer)
    exercise->answer = ay_tell_solution(position, analysis);
  return TRUE;
}

/* Who wins; or, where the one who starts nearly always does, by how much. */
static gboolean ask_for_outcome(const AyPosition *position, const AyJob *job, AyExercise *exercise,
                                GError **error) {
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_NOTHING, job, error);
  if (!analysis)
    return FALSE;
  if (analysis->value.result == AY_RESULT_UNKNOWN)
    return TRUE;
  if (analysis->value.kind == AY_VALUE_SHARES) {
    exercise->question = g_strdup_printf(_("%1$s to move. How much does %1$s get in all, with best play?"),
                                         ay_position_mover_name(position));
    exercise->reply = AY_REPLY_NUMBER;
    exercise->number = (double)analysis->value.mine;
    g_autofree char *solution = ay_tell_solution(position, analysis);
    /* Translators: a player, an amount of pizza, and sentences about the right moves. */
    exercise->answer = g_strdup_printf(_("%1$s gets %2$d. %3$s"), ay_position_mover_name(position),
                                       (int)analysis->value.mine, solution);
  } else {
    exercise->question =
        g_strdup_printf(_("%s to move. Who wins with best play?"), ay_position_mover_name(position));
    exercise->reply = AY_REPLY_CHOICE;
    for (int winner = 0; winner <= AY_NOBODY_WINS; winner++)
      exercise->choices[winner] = ay_winner_name(position, winner);
    exercise->number = ay_winner_index(position, analysis->value) + 1;
  }
  exercise->clue = g_strdup(_("Try it out on the board, and move for both sides."));
  return give_reason(position, job, exercise, error);
}

static gboolean ask_if_mistake(const AyPosition *after, const AyAnalysis *before, const AyJob *job,
                               AyExercise *exercise, GError **error) {
  g_autoptr(AyJudgement) judgement = ay_judge(AY_ASK_MOVE, NULL, after->parent, after, job);
  if (judgement->mark == AY_MARK_UNKNOWN)
    return TRUE;
  const gboolean is_mistake = judgement->mark == AY_MARK_WRONG;
  g_autofree char *move = ay_wording_move_in_words(after);
  g_autofree char *cause = is_mistake ? g_strdup(judgement->text) : ay_tell_solution(after->parent, before);
  exercise->question =
      g_strdup_printf(_("%1$s to move. Imagine that you are %1$s, and choose %2$s. Is that a mistake?"),
                      ay_position_mover_name(after->parent), move);
  exercise->reply = AY_REPLY_CHOICE;
  exercise->choices[0] = _("Yes");
  exercise->choices[1] = _("No");
  exercise->number = is_mistake ? 1 : 2;
  exercise->answer = g_strconcat(exercise->choices[!is_mistake], ". ", cause, NULL);
  exercise->clue = g_strdup(_("Make that move on the board, and look for the best reply."));
  return give_reason(after, job, exercise, error);
}

/* `position` has few sound moves. So that guessing fails, half of the questions of who wins are set after
 * one, and half of the moves that may be mistakes are none. */
static gboolean pose(Kind kind, const AyPosition *position, const AyAnalysis *analysis, GRand *random,
                     const AyJob *job, AyExercise *exercise, GError **error) {
  const gboolean is_sound = kind == SPOT_MISTAKE ? g_rand_boolean(random) : kind != EXPLAIN_MISTAKE;
  g_autoptr(AyPosition) after = play_some(position, analysis, is_sound, random);
  g_autofree char *move = ay_wording_move_in_words(after);
  const gboolean goes_on =
      !ay_position_is_over(after, NULL) && ay_position_to_move(after) != ay_position_to_move(position);
  const AyPosition *asked = kind == FORETELL && goes_on && g_rand_boolean(random) ? after : position;
  exercise->query = query_of(asked);
  if (kind == FORETELL)
    return ask_for_outcome(asked, job, exercise, error);
  if (kind == SPOT_MISTAKE)
    return ask_if_mistake(after, analysis, job, exercise, error);
  if (kind == EXPLAIN_MISTAKE) {
    g_autoptr(AyJudgement) judgement = ay_judge(AY_ASK_MOVE, NULL, position, after, job);
    exercise->question = g_strdup_printf(
        _("%1$s to move. Imagine that you are %1$s, and choose %2$s. Explain why that is a mistake."),
        ay_position_mover_name(position), move);
    exercise->answer = g_strdup(judgement->text);
    return give_reason(after, job, exercise, error);
  }
  if (kind == CONSTRUCT && goes_on && analysis->value.result == AY_RESULT_WIN) {
    exercise->question = g_strdup_printf(_("%1$s to move. Change the picture into a position in which %2$s "
                                           "is to move and must lose, and say how you know."),
                                         ay_position_mover_name(position), ay_position_mover_name(after));
    exercise->answer = g_strdup_printf(_("Many answers are right. One is the position after %s."), move);
    return give_reason(after, job, exercise, error);
  }
  exercise->reply = AY_REPLY_MOVE;
  exercise->question = ask(position, analysis->value);
  exercise->clue = tell_place(position, analysis, random);
  return give_reason(position, job, exercise, error);
}

/* An exercise on a variant of the game begins with its rules. */
static void tell_other_rules(const AyPosition *position, AyExercise *exercise) {
  g_autofree char *rules = ay_wording_rules(position);
  if (!g_str_equal(rules, _(position->puzzle->rules))) {
    g_autofree char *question = exercise->question;
    exercise->question = g_strjoin(" ", rules, question, NULL);
  }
}

static gboolean find_in_game(const AyPuzzle *puzzle, AyGrade grade, Kind kind, GRand *random,
                             const AyJob *job, AyExercise *exercise, GError **error) {
  for (int tries = 0; tries < MAX_TRIES && !ay_job_stopped(job); tries++) {
    g_autofree char *query = puzzle->game->practice(grade, random);
    g_autoptr(AyPosition) position = query ? ay_position_from_query(puzzle, query, NULL) : NULL;
    g_autoptr(AyAnalysis) analysis =
        position ? ay_position_analyse(position, AY_SHOW_NOTHING, job, error) : NULL;
    if (position && !analysis)
      return FALSE;
    if (!analysis || ay_job_stopped(job) || !makes_exercise(analysis))
      continue;
    if (!pose(kind, position, analysis, random, job, exercise, error))
      return FALSE;
    tell_other_rules(position, exercise);
    if (exercise->reason && !ay_job_stopped(job))
      return TRUE;
    ay_exercise_clear(exercise);
    exercise->grade = grade;
  }
  g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED, _("No exercise was found in time"));
  return FALSE;
}

gboolean ay_exercise_find(const AyPuzzle *puzzle, AyGrade grade, guint variant, GRand *random,
                          const AyJob *job, AyExercise *exercise, GError **error) {
  static const Kind kinds[] = {FIND_MOVE, FORETELL, EXPLAIN_MISTAKE, CONSTRUCT};
  ay_exercise_clear(exercise);
  if (puzzle->exercise)
    puzzle->exercise(grade, variant, random, exercise);
  exercise->grade = grade;
  return puzzle->exercise ||
         find_in_game(puzzle, grade, kinds[variant % G_N_ELEMENTS(kinds)], random, job, exercise, error);
}

gboolean ay_practice_find(const AyPuzzle *puzzle, AyGrade grade, guint variant, guint32 seed,
                          const AyJob *job, AyExercise *exercise, GError **error) {
  static const Kind kinds[] = {FIND_MOVE, FORETELL, FIND_MOVE, SPOT_MISTAKE};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  if (!puzzle->exercise) {
    ay_exercise_clear(exercise);
    exercise->grade = grade;
    return find_in_game(puzzle, grade, kinds[variant % G_N_ELEMENTS(kinds)], random, job, exercise, error);
  }
  /* One of the next grade stands in for a written one, since its own grade may have only one other kind. */
  const AyGrade next = grade == AY_GRADE_EASY ? AY_GRADE_MEDIUM : grade - 1;
  gboolean found = ay_exercise_find(puzzle, grade, variant, random, job, exercise, error);
  while (found && exercise->reply == AY_REPLY_WRITTEN)
    found = ay_exercise_find(puzzle, next, variant++, random, job, exercise, error);
  return found;
}
