#include "teach/advice.h"

#include "core/link.h"
#include "core/opponent.h"
#include "core/record.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/authoring.h"
#include "teach/condition.h"
#include "teach/goal.h"
#include "teach/practice.h"

#define TOLERATED_SHARE 0.02

static void clear_figure(gpointer data) {
  g_free(((AyFigure *)data)->name);
  g_free(((AyFigure *)data)->label);
}

void ay_advice_free(AyAdvice *self) {
  g_free(self->finding);
  g_free(self->warning);
  g_array_unref(self->figures);
  g_free(self);
}

static void add_figure(AyAdvice *self, const char *name, const char *label, double value) {
  g_array_append_vals(self->figures,
                      &(AyFigure){g_strdup(name), g_strdup(label), ay_figure_unit(name), value}, 1);
}

static void add_facts(AyAdvice *self, const AyFacts *facts) {
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    double value = 0;
    if (ay_figure_of_fact(fact, &value))
      add_figure(self, fact->key, fact->label, value);
  }
}

static void add_value(AyAdvice *self, const AyPosition *position, const AyAnalysis *analysis) {
  const AyValue value = analysis->value;
  self->finding = ay_tell_solution(position, analysis);
  if (value.result == AY_RESULT_UNKNOWN)
    return;
  self->winner = ay_winner_index(position, value);
  if (value.kind == AY_VALUE_DISTANCE)
    add_figure(self, "plies", _("Turns until the end"), value.plies);
  if (value.kind == AY_VALUE_SHARES)
    add_figure(self, ay_side_id(ay_position_to_move(position)), _("Share of the player to move"),
               (double)value.mine);
  if (!analysis->only_best && value.result != AY_RESULT_LOSS)
    add_figure(self, "sound", _("Number of right moves"), ay_analysis_count_sound(analysis));
}

/* The check's own message quotes the condition, which the editor does not show. */
static const char *find_fault_of_goal(const AyLessonStep *step, const AyJob *job) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  g_autoptr(AyPosition) solution =
      step->solution ? ay_link_parse(step->solution, ay_registry_find, NULL) : NULL;
  if (!solution)
    return _(
        "Choose Answer above the board, and set up a solution there. Learners who give up are shown it.");
  if (!ay_conditions_hold(step->goal, solution, job, NULL))
    return _("The position under Answer does not meet the goal.");
  if (ay_conditions_hold(step->goal, start, job, NULL))
    return _("The position under Question meets the goal already.");
  return NULL;
}

static char *find_fault(const AyLessonStep *step, const AyJob *job) {
  g_autoptr(GError) error = NULL;
  const char *of_goal = step->ask == AY_ASK_SETUP ? find_fault_of_goal(step, job) : NULL;
  if (of_goal)
    return g_strdup(of_goal);
  if (!ay_lesson_step_check(step, job, &error))
    /* Translators: %s is a cause, such as "the task has no solution: every move loses". */
    return g_strdup_printf(_("Check this step: %s."), error->message);
  g_autofree char *caution = ay_lesson_step_caution(step);
  return caution ? g_strdup_printf(_("Check this step: %s."), caution) : NULL;
}

AyAdvice *ay_advise(const AyLessonStep *step, const AyJob *job) {
  AyAdvice *self = g_new(AyAdvice, 1);
  *self = (AyAdvice){.winner = -1, .figures = g_array_new(FALSE, FALSE, sizeof(AyFigure))};
  g_array_set_clear_func(self->figures, clear_figure);
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  g_autoptr(AyAnalysis) analysis = start ? ay_position_analyse(start, AY_SHOW_NOTHING, job, NULL) : NULL;
  if (analysis && start->puzzle->game)
    add_value(self, start, analysis);
  if (analysis)
    add_facts(self, analysis->facts);
  self->warning = find_fault(step, job);
  const gboolean has_moves =
      analysis && start->puzzle->game && !analysis->only_best && analysis->moves->len > 0;
  if (!self->warning && step->ask == AY_ASK_MOVE && has_moves &&
      ay_analysis_count_sound(analysis) == analysis->moves->len)
    self->warning = g_strdup(_("Every move is right here, so there is nothing to find."));
  return self;
}

static void set_players(AyLessonStep *step, const char *first, const char *second) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (!start->puzzle->game)
    return;
  g_autofree char *one = g_strconcat("player1=", first, NULL), *other = g_strconcat("player2=", second, NULL);
  g_autoptr(AyParams) params =
      ay_params_with(start->params, (const char *const[]){one, other, NULL}, AY_NOTATION_PLAIN, NULL);
  g_autoptr(AyRecord) record = ay_record_new(start), changed = ay_record_with_params(record, params, NULL);
  g_free(step->link);
  step->link = ay_link_format(ay_record_position(changed));
}

void ay_lesson_step_set_learner(AyLessonStep *step, AySide side) {
  set_players(step, side == AY_SIDE_FIRST ? "person" : "perfect",
              side == AY_SIDE_FIRST ? "perfect" : "person");
}

/* The learner moves first against the computer, unless the step has said who plays what. */
static void choose_opponent(AyLessonStep *step) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (start->puzzle->game &&
      ay_player_is_person(start->params, AY_SIDE_FIRST) == ay_player_is_person(start->params, AY_SIDE_SECOND))
    ay_lesson_step_set_learner(step, ay_position_to_move(start));
}

static gboolean has_usual_choices(const AyLessonStep *step) {
  const char *const usual[] = {_("Yes"), _("No"), NULL};
  return step->answer == 1 && g_strv_equal((const char *const *)step->choices, usual);
}

static void put_answers_aside(AyLessonStep *step) {
  const gboolean keeps_choices = step->ask == AY_ASK_CHOICE && !has_usual_choices(step);
  for (int i = 0; i < AY_MAX_CHOICES; i++) {
    if (keeps_choices)
      ay_text_set(&step->spare.choices[i], step->choices[i]);
    g_clear_pointer(&step->choices[i], g_free);
  }
  if (keeps_choices)
    step->spare.right_choice = (int)step->answer;
  if (step->ask == AY_ASK_NUMBER)
    step->spare.number = step->answer;
  step->answer = 0;
}

static void take_choices_back(AyLessonStep *step) {
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    step->choices[i] = g_steal_pointer(&step->spare.choices[i]);
  if (!step->choices[0]) {
    step->choices[0] = g_strdup(_("Yes"));
    step->choices[1] = g_strdup(_("No"));
  }
  const int count = (int)g_strv_length(step->choices);
  step->answer = CLAMP(step->spare.right_choice, 1, count);
  step->spare.right_choice = 0;
}

void ay_lesson_step_set_ask(AyLessonStep *step, AyAsk ask) {
  put_answers_aside(step);
  step->ask = ask;
  if (ask == AY_ASK_CHOICE)
    take_choices_back(step);
  if (ask == AY_ASK_NUMBER) {
    step->answer = step->spare.number;
    step->spare.number = 0;
  }
  if (ask == AY_ASK_WIN)
    choose_opponent(step);
  /* A computer would play into what the learner is building. */
  if (ask == AY_ASK_SETUP && !step->goal) {
    set_players(step, "person", "person");
    step->goal = ay_goal_suggest(step);
  }
}

void ay_lesson_step_set_puzzle(AyLessonStep *step, const AyPuzzle *puzzle) {
  if (ay_lesson_step_puzzle(step) == puzzle)
    return;
  g_autoptr(AyPosition) old = ay_lesson_step_position(step),
                        opening = puzzle ? ay_position_opening(puzzle) : NULL;
  char **const of_the_position[] = {&step->link,   &step->solution,     &step->reveal_link,
                                    &step->marks,  &step->reveal_marks, &step->goal,
                                    &step->expect, &step->answer_is};
  for (gsize i = 0; i < G_N_ELEMENTS(of_the_position); i++)
    g_clear_pointer(of_the_position[i], g_free);
  const AyShow switches = puzzle ? puzzle->switches : AY_SHOW_NOTHING;
  step->link = opening ? ay_link_format(opening) : NULL;
  step->why_step = 0;
  step->show &= switches;
  step->reveal_show &= switches;
  if (old && g_strcmp0(step->text, ay_wording_question(old)) == 0)
    ay_text_set(&step->text, opening ? ay_wording_question(opening) : NULL);

  const gboolean can_be_done = puzzle && (puzzle->game || step->ask == AY_ASK_SETUP);
  if (ay_ask_is_task(step->ask))
    ay_lesson_step_set_ask(step, can_be_done ? step->ask : AY_ASK_NOTHING);
}

void ay_lesson_step_ask_winner(AyLessonStep *step, int winner) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  ay_lesson_step_set_ask(step, AY_ASK_CHOICE);
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    ay_text_set(&step->choices[i], i <= AY_NOBODY_WINS ? ay_winner_name(start, i) : NULL);
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    g_clear_pointer(&step->feedback[i], g_free);
  step->answer = winner + 1;
  g_clear_pointer(&step->answer_is, g_free);
  step->reveal_show |= AY_SHOW_ANSWERS;
  if (!step->text || g_str_equal(step->text, ay_wording_question(start)))
    ay_text_set(&step->text, _("Who wins with best play?"));
}

void ay_lesson_step_ask_figure(AyLessonStep *step, const AyFigure *figure) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const gboolean whole = figure->value == floor(figure->value);
  ay_lesson_step_set_ask(step, AY_ASK_NUMBER);
  step->answer = whole ? figure->value
                       : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.4g", figure->value), NULL);
  step->tolerance = whole ? 0
                          : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.1g",
                                                           TOLERATED_SHARE * fabs(figure->value)),
                                           NULL);
  step->answer_is = g_strdup(figure->name);
  step->reveal_show |= AY_SHOW_ANSWERS;
  ay_text_set(&step->unit, figure->unit);
}
