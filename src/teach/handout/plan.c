#include "teach/handout/plan.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"

static void free_view(AyPlanView *view) {
  if (!view)
    return;
  ay_position_unref((AyPosition *)view->picture.position);
  ay_analysis_unref((AyAnalysis *)view->picture.analysis);
  g_free(view->caption);
  g_free(view);
}

static void clear_plan(gpointer data) {
  AyPlan *self = data;
  for (AyPlanStep *step = self->steps; step < self->steps + self->lesson->count; step++) {
    free_view(step->question);
    free_view(step->answer);
    free_view(step->solved);
    g_free(step->rules);
    ay_solution_clear(&step->solution);
    g_free(step->answer_marks);
  }
  ay_lesson_free(self->lesson);
  g_free(self->steps);
}

AyPlan *ay_plan_ref(const AyPlan *self) {
  return g_atomic_rc_box_acquire((AyPlan *)self);
}

void ay_plan_unref(AyPlan *self) {
  g_atomic_rc_box_release_full(self, clear_plan);
}

/* What the window has in its panel: the verdict, and the figures that the switches allow. */
static char *tell_panel(const AyPosition *position, const AyAnalysis *analysis, AyShow show) {
  GString *text = g_string_new(NULL);
  if (position->puzzle->game && show & AY_SHOW_ANSWERS) {
    g_autofree char *verdict = ay_wording_verdict(position, analysis->value);
    g_string_append_printf(text, "%s.", verdict);
  }
  if (position->puzzle->game && show & AY_SHOW_PASS && analysis->can_pass) {
    g_autofree char *pass = ay_wording_pass(position, analysis);
    g_string_append_printf(text, "%s%s", text->len ? " " : "", pass);
  }
  ay_facts_tell(analysis->facts, show, text);
  return g_string_free(text, FALSE);
}

static AyPlanView *new_view(AyPicture picture, int why_step, AyExtent extent, const AyJob *job,
                            GError **error) {
  char *caption = NULL;
  if (picture.show & AY_SHOW_SOLVED) {
    picture.analysis = ay_position_analyse(picture.position, picture.show, job, error);
    if (!picture.analysis)
      return NULL;
    const int count = picture.show & AY_SHOW_WHY ? (int)ay_analysis_count_steps(picture.analysis, extent) : 0;
    picture.step = count > 0 ? ay_analysis_step(picture.analysis, MIN(why_step, count - 1)) : NULL;
    if (extent == AY_EXTENT_IDEA && !picture.step)
      picture.show &= ~AY_SHOW_WHY;
    caption = picture.step ? g_strdup(picture.step->text)
                           : tell_panel(picture.position, picture.analysis, picture.show);
  }
  picture.scene = ay_registry_scene(picture.position->puzzle);
  picture.position = ay_position_ref(picture.position);
  return g_memdup2(&(AyPlanView){picture, caption}, sizeof(AyPlanView));
}

static gboolean plan_answer(AyPlanStep *self, const AyJob *job, GError **error) {
  const AyLessonStep *step = self->step;
  const char *link = step->reveal_link ? step->reveal_link : step->solution ? step->solution : step->link;
  const gboolean is_played = step->ask == AY_ASK_MOVE || step->ask == AY_ASK_WIN;
  const AyPosition *solved = self->solution.position;
  /* One picture will do, unless the author has chosen another for the answer. */
  const gboolean shows_solution =
      solved && is_played && !step->reveal_link && !(step->reveal_show & AY_SHOW_WHY);
  g_autoptr(AyPosition) end =
      shows_solution ? ay_position_ref(solved) : ay_link_parse(link, ay_registry_find, error);
  if (!end)
    return FALSE;
  self->answer_marks = ay_lesson_step_answer_marks(step, end);
  const AyShow show = step->reveal_show | (is_played && end->puzzle->game ? AY_SHOW_ANSWERS : 0);
  self->answer = new_view((AyPicture){.position = end,
                                      .show = shows_solution ? AY_SHOW_NOTHING : show,
                                      .marks = self->answer_marks},
                          step->why_step, AY_EXTENT_ALL, job, error);
  if (self->answer && solved && solved->key != end->key)
    self->solved = new_view((AyPicture){.position = solved}, 0, AY_EXTENT_ALL, job, NULL);
  return self->answer != NULL;
}

static gboolean plan_step(AyPlanStep *self, const AyJob *job, GError **error) {
  const AyLessonStep *step = self->step;
  if (step->link) {
    g_autoptr(AyPosition) start = ay_link_parse(step->link, ay_registry_find, error);
    const AyPicture picture = {
        .position = start, .show = step->show, .marks = step->marks, .asking = ay_lesson_step_is_guess(step)};
    const AyExtent extent = ay_ask_is_task(step->ask) ? AY_EXTENT_IDEA : AY_EXTENT_ALL;
    self->question = start ? new_view(picture, step->why_step, extent, job, error) : NULL;
    if (!self->question)
      return FALSE;
    self->rules = ay_wording_rules(start);
  }
  self->solution = ay_solution_find(step, job);
  const gboolean has_answer = step->ask != AY_ASK_NOTHING || step->reveal;
  return !step->link || !has_answer || plan_answer(self, job, error);
}

AyPlan *ay_plan_new(const AyLesson *lesson, const AyJob *job, GError **error) {
  g_autoptr(AyPlan) self = g_atomic_rc_box_new0(AyPlan);
  const AyJob part = ay_job_within(job, 0);
  self->lesson = ay_lesson_copy(lesson);
  self->steps = g_new0(AyPlanStep, lesson->count);
  for (int i = 0; i < lesson->count; i++) {
    self->steps[i].step = &self->lesson->steps[i];
    if (!ay_lesson_reach_step(lesson, i, job, error))
      return NULL;
    if (!plan_step(&self->steps[i], &part, error)) {
      ay_lesson_blame(error, i);
      return NULL;
    }
    if (!ay_lesson_check_time(i, job, error))
      return NULL;
  }
  return g_steal_pointer(&self);
}

char *ay_plan_tell_unknown(const AyPlan *self) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < self->lesson->count; i++) {
    if (!self->steps[i].solution.is_unknown)
      continue;
    if (text->len)
      g_string_append_c(text, '\n');
    g_string_append_printf(
        text, _("Step %d asks for a move where the value is unknown, so it has no answer."), i + 1);
  }
  return g_string_free(text, text->len == 0);
}
