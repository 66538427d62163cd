#include "teach/handout/plan.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/practice.h"

enum {
  ANSWER_DIGITS = 6,
  MOST_LINE_MOVES = 60
};

void ay_plan_free(AyPlan *self) {
  for (int i = 0; i < self->lesson->count && self->steps[i].step; i++) {
    g_ptr_array_unref(self->steps[i].question);
    g_ptr_array_unref(self->steps[i].answer);
    g_free(self->steps[i].solution);
    g_free(self->steps[i].answer_marks);
  }
  ay_lesson_free(self->lesson);
  g_free(self->steps);
  g_free(self);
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

static void free_view(gpointer data) {
  AyPlanView *view = data;
  ay_position_unref((AyPosition *)view->picture.position);
  if (view->picture.analysis)
    ay_analysis_unref((AyAnalysis *)view->picture.analysis);
  g_free(view->caption);
  g_free(view);
}

/* Takes the caption. */
static void add_view(GPtrArray *views, AyPicture picture, char *caption) {
  picture.scene = ay_registry_scene(picture.position->puzzle);
  picture.position = ay_position_ref(picture.position);
  picture.analysis = picture.analysis ? ay_analysis_ref(picture.analysis) : NULL;
  g_ptr_array_add(views, g_memdup2(&(AyPlanView){picture, caption}, sizeof(AyPlanView)));
}

static gboolean add_views(GPtrArray *views, AyPicture picture, const AyJob *job, GError **error) {
  if (!(picture.show & AY_SHOW_SOLVED)) {
    add_view(views, picture, NULL);
    return TRUE;
  }
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(picture.position, picture.show, job, error);
  if (!analysis)
    return FALSE;
  picture.analysis = analysis;
  if (!(picture.show & AY_SHOW_WHY) || analysis->steps->len == 0)
    add_view(views, picture, tell_panel(picture.position, analysis, picture.show));
  for (guint i = 0; picture.show & AY_SHOW_WHY && i < analysis->steps->len; i++) {
    picture.step = ay_analysis_step(analysis, i);
    add_view(views, picture, g_strdup(picture.step->text));
  }
  return TRUE;
}

static char *tell_best_line(const AyPosition *start, const AyJob *job) {
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(AyPosition) now = ay_position_ref(start);
  for (int i = 0; i < MOST_LINE_MOVES && !ay_position_is_over(now, NULL); i++) {
    g_autoptr(AyAnalysis) analysis = ay_position_analyse(now, AY_SHOW_NOTHING, job, NULL);
    if (!analysis || !ay_analysis_best(analysis))
      break;
    g_autoptr(AyPosition) before = now;
    now = ay_position_play(before, ay_analysis_best(analysis), NULL);
    g_autofree char *label = ay_wording_move(now);
    g_string_append_printf(line, "%s%s", i ? "; " : "", label);
  }
  return line->len ? g_strdup_printf(_("With best play it goes: %s."),
                                     g_string_append(line, ay_position_is_over(now, NULL) ? "" : " …")->str)
                   : NULL;
}

static char *tell_solution(const AyLessonStep *step, const AyPosition *start, const AyJob *job) {
  if (step->ask == AY_ASK_CHOICE)
    return g_strdup(step->choices[(int)step->answer - 1]);
  if (step->ask == AY_ASK_NUMBER) {
    g_autofree char *digits = ay_lesson_step_format_answer(step, ANSWER_DIGITS);
    return g_strjoin(" ", digits, step->unit, NULL);
  }
  if (step->ask == AY_ASK_WIN && start->puzzle->game)
    return tell_best_line(start, job);
  g_autoptr(AyAnalysis) analysis = step->ask == AY_ASK_MOVE && start->puzzle->game
                                       ? ay_position_analyse(start, AY_SHOW_NOTHING, job, NULL)
                                       : NULL;
  return analysis ? ay_tell_solution(start, analysis) : NULL;
}

static gboolean has_known_value(const AyPosition *position, const AyJob *job) {
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_NOTHING, job, NULL);
  return analysis && analysis->value.result != AY_RESULT_UNKNOWN;
}

static gboolean plan_step(AyPlanStep *self, const AyJob *job, GError **error) {
  const AyLessonStep *step = self->step;
  if (!step->link) {
    self->solution = ay_lesson_step_is_guess(step) ? tell_solution(step, NULL, job) : NULL;
    return TRUE;
  }
  g_autoptr(AyPosition) start = ay_link_parse(step->link, ay_registry_find, error);
  if (!start || !add_views(self->question,
                           (AyPicture){.position = start,
                                       .show = step->show,
                                       .marks = step->marks,
                                       .asking = ay_lesson_step_is_guess(step)},
                           job, error))
    return FALSE;
  if (step->ask == AY_ASK_NOTHING && !step->reveal)
    return TRUE;
  const char *link = step->reveal_link ? step->reveal_link : step->solution ? step->solution : step->link;
  const gboolean is_game = start->puzzle->game && (step->ask == AY_ASK_MOVE || step->ask == AY_ASK_WIN);
  g_autoptr(AyPosition) end = ay_link_parse(link, ay_registry_find, error);
  self->answer_marks = end ? ay_lesson_step_answer_marks(step, end) : NULL;
  if (!end || !add_views(self->answer,
                         (AyPicture){.position = end,
                                     .show = step->reveal_show | (is_game ? AY_SHOW_ANSWERS : 0),
                                     .marks = self->answer_marks},
                         job, error))
    return FALSE;
  self->solution = tell_solution(step, start, job);
  self->is_unknown = step->ask == AY_ASK_MOVE && is_game && !has_known_value(start, job);
  return TRUE;
}

AyPlan *ay_plan_new(const AyLesson *lesson, const AyJob *job, GError **error) {
  g_autoptr(AyPlan) self = g_new0(AyPlan, 1);
  const AyJob part = ay_job_within(job, 0);
  self->lesson = ay_lesson_copy(lesson);
  self->steps = g_new0(AyPlanStep, lesson->count);
  for (int i = 0; i < lesson->count; i++) {
    g_autofree char *doing = g_strdup_printf(_("Step %d of %d"), i + 1, lesson->count);
    ay_job_progress(job, (double)i / lesson->count, doing);
    self->steps[i] = (AyPlanStep){&self->lesson->steps[i], g_ptr_array_new_with_free_func(free_view),
                                  g_ptr_array_new_with_free_func(free_view)};
    if (!plan_step(&self->steps[i], &part, error) ||
        (ay_job_stopped(job) && !ay_refuse(error, _("It was not solved in time")))) {
      ay_lesson_blame(error, i);
      return NULL;
    }
  }
  return g_steal_pointer(&self);
}

guint ay_plan_first_view(const AyPlanStep *step, const GPtrArray *views) {
  return views->len && ((const AyPlanView *)views->pdata[0])->picture.step
             ? MIN((guint)step->step->why_step, views->len - 1)
             : 0;
}

char *ay_plan_tell_unknown(const AyPlan *self) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < self->lesson->count; i++) {
    if (!self->steps[i].is_unknown)
      continue;
    if (text->len)
      g_string_append_c(text, '\n');
    g_string_append_printf(
        text, _("Step %d asks for a move where the value is unknown, so it has no answer."), i + 1);
  }
  return g_string_free(text, text->len == 0);
}
