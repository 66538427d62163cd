#include "play/order.h"

#include "core/arguing.h"
#include "core/opponent.h"
#include "teach/practice.h"

enum {
  /* Finding the losing move solves many positions, so it gets as long as the computer has for so many. */
  MOVES_OF_PATIENCE = 4
};

AyOrder *ay_order_copy(const AyOrder *self) {
  AyOrder *copy = g_memdup2(self, sizeof *self);
  if (self->position)
    ay_position_ref(self->position);
  if (self->argued)
    ay_analysis_ref(self->argued);
  if (self->step) {
    const AyLessonStep step = ay_lesson_step_copy(self->step);
    copy->step = g_memdup2(&step, sizeof step);
  }
  return copy;
}

void ay_order_free(AyOrder *copy) {
  g_autofree AyLessonStep *step = (AyLessonStep *)copy->step;
  if (step)
    ay_lesson_step_clear(step);
  ay_position_unref((AyPosition *)copy->position);
  ay_analysis_unref((AyAnalysis *)copy->argued);
  g_free(copy);
}

static AyAnalysis *analyse(const AyOrder *self, const AyJob *job, GError **error) {
  const AyJob brief = ay_job_within(job, self->seconds);
  return ay_position_analyse(self->position, self->wanted, self->seconds > 0 ? &brief : job, error);
}

static char *choose_move(const AyOrder *self, const AyJob *job, char **remark, GError **error) {
  g_autoptr(GRand) random = g_rand_new_with_seed(self->seed);
  const char *player = ay_player_of(self->position->params, ay_position_to_move(self->position));
  return ay_opponent_choose(self->position, player, random, job, remark, error);
}

static int find_losing_move(const AyOrder *self, const AyJob *job) {
  const AyJob patient = ay_job_within(job, MOVES_OF_PATIENCE * self->position->puzzle->game->patience);
  return ay_find_losing_move(self->position, &patient);
}

static AyJudgement *judge(const AyOrder *self, const AyJob *job) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(self->step);
  return ay_judge(self->step->ask, self->step->goal, start, self->position, job);
}

AyOutcome *ay_order_carry_out(const AyOrder *self, const AyJob *job) {
  AyOutcome *outcome = g_new0(AyOutcome, 1);
  /* The other kinds analyse too, but what they find on the way is not for showing. */
  const AyJob quiet = ay_job_within(job, 0);
  switch (self->kind) {
  case AY_ORDER_ANALYSE:
    outcome->analysis = analyse(self, job, &outcome->error);
    break;
  case AY_ORDER_CHOOSE_MOVE:
    outcome->move = choose_move(self, &quiet, &outcome->remark, &outcome->error);
    break;
  case AY_ORDER_FIND_LOSING_MOVE:
    outcome->ply = find_losing_move(self, &quiet);
    break;
  case AY_ORDER_JUDGE:
    outcome->judgement = judge(self, &quiet);
    break;
  case AY_ORDER_ADVISE:
    outcome->advice = ay_advise(self->step, &quiet);
    break;
  case AY_ORDER_ARGUE:
    outcome->analysis = ay_argue(self->position, &self->argued->stand, &quiet, &outcome->error);
    break;
  case AY_ORDER_MAP:
    outcome->map = ay_proof_map(self->position, self->argued, &quiet);
    break;
  case AY_ORDER_FIND_EXERCISE:
    ay_practice_find(self->puzzle, self->grade, self->variant, self->seed, &quiet, &outcome->exercise,
                     &outcome->error);
    break;
  }
  return outcome;
}

void ay_outcome_free(AyOutcome *self) {
  g_clear_error(&self->error);
  g_clear_pointer(&self->analysis, ay_analysis_unref);
  ay_proof_unref(self->map);
  g_free(self->move);
  g_free(self->remark);
  g_clear_pointer(&self->judgement, ay_judgement_free);
  g_clear_pointer(&self->advice, ay_advice_free);
  ay_exercise_clear(&self->exercise);
  g_free(self);
}
