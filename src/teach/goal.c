#include "teach/goal.h"

#include "core/answer.h"
#include "core/link.h"
#include "core/text.h"
#include "puzzles/registry.h"
#include "teach/condition.h"

enum {
  OFFERED_DIGITS = 3,
  SHOWN_DIGITS = 12
};

struct AyGoal {
  AyPosition *model; /* the solution, or else the start: its figures are the ones that are offered */
  GArray *subjects, *parts;
};

static const struct {
  const char *sign, *words;
} relations[AY_GOAL_RELATION_COUNT] = {
    {">=", N_("At least")}, {">", N_("More than")}, {"<=", N_("At most")},     {"<", N_("Less than")},
    {"=", N_("Exactly")},   {"~", N_("Roughly")},   {"!=", N_("Anything but")}};

const char *ay_goal_relation_words(AyGoalRelation relation) {
  return _(relations[relation].words);
}

guint ay_goal_count_subjects(const AyGoal *self) {
  return self->subjects->len;
}

const AyGoalSubject *ay_goal_get_subject(const AyGoal *self, guint subject) {
  return &g_array_index(self->subjects, AyGoalSubject, subject);
}

guint ay_goal_count_parts(const AyGoal *self) {
  return self->parts->len;
}

const AyGoalPart *ay_goal_get_part(const AyGoal *self, guint part) {
  return &g_array_index(self->parts, AyGoalPart, part);
}

/* These take their words and values. */
static void offer(AyGoal *self, AyGoalSubject subject) {
  g_array_append_val(self->subjects, subject);
}

static void offer_statement(AyGoal *self, char *words, const char *name, const char *value) {
  offer(self, (AyGoalSubject){words, AY_GOAL_STATEMENT, .value = g_strdup_printf("%s = %s", name, value)});
}

static void offer_count(AyGoal *self, const char *words, const char *name, int count) {
  offer(self, (AyGoalSubject){g_strdup(words), AY_GOAL_NUMBER, .name = name, .relation = AY_GOAL_EXACTLY,
                              .value = g_strdup_printf("%d", count)});
}

static void offer_game(AyGoal *self) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    offer_statement(self,
                    g_strdup_printf(_("%s wins with best play"), ay_position_side(self->model, side).name),
                    "winner", ay_side_id(side));
  offer_statement(self, g_strdup(_("Nobody wins with best play")), "winner", "none");
  offer_statement(self, g_strdup(_("The game is over")), "over", "true");
  offer_statement(self, g_strdup(_("The game is not over")), "over", "false");
  if (self->model->puzzle->switches & AY_SHOW_PASS)
    offer_statement(self, g_strdup(_("The player to move is in zugzwang")), "zugzwang", "true");
  offer_count(self, _("Moves played"), "played", self->model->ply);
  if (!self->model->puzzle->game->list_moves)
    return;
  offer_count(self, _("Number of right moves"), "sound", 1);
  offer_count(self, _("Number of possible moves"), "moves", 1);
}

/* Rounded down, so that the model meets "at least" this. */
static char *round_for_offer(double value) {
  if (value == 0 || !isfinite(value))
    return g_strdup("0");
  const double scale = pow(10, OFFERED_DIGITS - 1 - floor(log10(fabs(value))));
  return ay_number_to_plain(ay_number_tidy(floor(value * scale) / scale));
}

static void offer_figures(AyGoal *self) {
  g_autoptr(AyFacts) facts = ay_facts_new();
  self->model->puzzle->figures(self->model, facts);
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    double value = 0;
    if (ay_figure_of_fact(fact, &value))
      offer(self, (AyGoalSubject){g_strdup(fact->label), AY_GOAL_NUMBER, ay_figure_unit(fact->key), fact->key,
                                  AY_GOAL_AT_LEAST, round_for_offer(value)});
  }
}

static void offer_param(AyGoal *self, const AyParamSpec *spec) {
  const AyChoice answers[] = {{"yes", N_("Yes")}, {"no", N_("No")}, {NULL}};
  if (spec->type == AY_PARAM_CHOICE || spec->type == AY_PARAM_FLAG) {
    for (const AyChoice *choice = spec->type == AY_PARAM_FLAG ? answers : spec->choices; choice->id; choice++)
      offer_statement(self, g_strdup_printf(_("%s: %s"), _(spec->label), _(choice->label)), spec->key,
                      choice->id);
    return;
  }
  const gboolean is_measured = spec->type == AY_PARAM_REAL || spec->type == AY_PARAM_LENGTH;
  offer(self,
        (AyGoalSubject){g_strdup(_(spec->label)), spec->type == AY_PARAM_TEXT ? AY_GOAL_TEXT : AY_GOAL_NUMBER,
                        spec->type == AY_PARAM_LENGTH ? "m" : spec->unit, spec->key,
                        is_measured ? AY_GOAL_AT_LEAST : AY_GOAL_EXACTLY,
                        g_strdup(ay_params_text(self->model->params, spec->key))});
}

/* A choice without a row is the scene's own business, such as a guess. */
static gboolean can_be_goal(const AyParamSpec *spec, const AyParams *params) {
  if (spec->place == AY_PLACE_PLAYERS || (spec->place == AY_PLACE_NONE && spec->type == AY_PARAM_CHOICE))
    return FALSE;
  return !spec->applies || spec->applies(params);
}

static void offer_subjects(AyGoal *self) {
  const AyPuzzle *puzzle = self->model->puzzle;
  if (puzzle->game)
    offer_game(self);
  if (puzzle->figures)
    offer_figures(self);
  for (const AyParamSpec *spec = puzzle->params; spec->key; spec++)
    if (can_be_goal(spec, self->model->params))
      offer_param(self, spec);
}

static AyGoalRelation relation_of(const AyCondition *condition) {
  AyGoalRelation relation = AY_GOAL_AT_LEAST;
  while (relation < AY_GOAL_OTHER_THAN && !g_str_equal(relations[relation].sign, condition->relation))
    relation++;
  return relation;
}

static gboolean can_say(const AyGoalSubject *subject, const AyCondition *condition) {
  if (condition->link)
    return FALSE;
  if (subject->kind == AY_GOAL_STATEMENT) {
    g_autofree char *plain = g_strjoin(" ", condition->name, condition->relation, condition->value, NULL);
    return g_str_equal(plain, subject->value);
  }
  if (!g_str_equal(subject->name, condition->name))
    return FALSE;
  if (subject->kind == AY_GOAL_TEXT)
    return relation_of(condition) == AY_GOAL_EXACTLY;
  return ay_number_parse(condition->value, AY_NOTATION_PLAIN, &(double){0}, NULL);
}

/* Each subject is tried in turn; the number of subjects means that none fits. */
static guint find_subject(const AyGoal *self, const AyCondition *condition) {
  guint subject = 0;
  while (subject < self->subjects->len && !can_say(ay_goal_get_subject(self, subject), condition))
    subject++;
  return subject;
}

static void read_part(AyGoal *self, const char *text) {
  g_auto(AyCondition) condition = {0};
  AyGoalPart part = {self->subjects->len, .spelling = g_strdup(text)};
  if (ay_condition_parse(text, &condition, NULL)) {
    part.subject = find_subject(self, &condition);
    part.relation = relation_of(&condition);
    part.value = g_strdup(condition.value);
  }
  if (part.subject == self->subjects->len)
    offer(self, (AyGoalSubject){g_strdup(text), AY_GOAL_STATEMENT, .value = g_strdup(text)});
  g_array_append_val(self->parts, part);
}

static void clear_subject(gpointer data) {
  g_free(((AyGoalSubject *)data)->words);
  g_free(((AyGoalSubject *)data)->value);
}

static void clear_part(gpointer data) {
  g_free(((AyGoalPart *)data)->value);
  g_free(((AyGoalPart *)data)->spelling);
}

static AyPosition *open_model(const AyLessonStep *step) {
  return ay_link_parse(step->solution ? step->solution : step->link, ay_registry_find, NULL);
}

AyGoal *ay_goal_new(const AyLessonStep *step) {
  AyGoal *self = g_new(AyGoal, 1);
  *self = (AyGoal){open_model(step), g_array_new(FALSE, FALSE, sizeof(AyGoalSubject)),
                   g_array_new(FALSE, FALSE, sizeof(AyGoalPart))};
  g_array_set_clear_func(self->subjects, clear_subject);
  g_array_set_clear_func(self->parts, clear_part);
  offer_subjects(self);
  g_auto(GStrv) conditions = g_strsplit(step->goal ? step->goal : "", ";", -1);
  for (char **condition = conditions; *condition; condition++)
    if (*g_strstrip(*condition))
      read_part(self, *condition);
  return self;
}

void ay_goal_free(AyGoal *self) {
  ay_position_unref(self->model);
  g_array_unref(self->subjects);
  g_array_unref(self->parts);
  g_free(self);
}

static char *format_part(const AyGoal *self, const AyGoalPart *part) {
  const AyGoalSubject *subject = ay_goal_get_subject(self, part->subject);
  if (part->spelling)
    return g_strdup(part->spelling);
  if (subject->kind == AY_GOAL_STATEMENT)
    return g_strdup(subject->value);
  return g_strchomp(g_strjoin(" ", subject->name, relations[part->relation].sign, part->value, NULL));
}

char *ay_goal_format(const AyGoal *self) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < self->parts->len; i++) {
    g_autofree char *condition = format_part(self, ay_goal_get_part(self, i));
    g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", condition);
  }
  return g_string_free(text, FALSE);
}

char *ay_goal_show_value(const AyGoal *self, guint part) {
  const AyGoalPart *shown = ay_goal_get_part(self, part);
  const AyGoalSubject *subject = ay_goal_get_subject(self, shown->subject);
  if (subject->kind == AY_GOAL_NUMBER)
    return ay_number_format(g_ascii_strtod(shown->value, NULL), SHOWN_DIGITS);
  if (subject->kind == AY_GOAL_STATEMENT)
    return NULL;
  const AyParamSpec *spec = ay_params_find(self->model->params, subject->name);
  return spec->display ? spec->display(shown->value) : g_strdup(shown->value);
}

static AyGoalPart *change_part(AyGoal *self, guint index) {
  g_assert(index < self->parts->len);
  AyGoalPart *part = &g_array_index(self->parts, AyGoalPart, index);
  g_clear_pointer(&part->spelling, g_free);
  return part;
}

void ay_goal_set_subject(AyGoal *self, guint part, guint subject) {
  g_return_if_fail(subject < self->subjects->len);
  AyGoalPart *changed = change_part(self, part);
  changed->subject = subject;
  changed->relation = ay_goal_get_subject(self, subject)->relation;
  g_free(changed->value);
  changed->value = g_strdup(ay_goal_get_subject(self, subject)->value);
}

void ay_goal_set_relation(AyGoal *self, guint part, AyGoalRelation relation) {
  g_return_if_fail(relation < AY_GOAL_RELATION_COUNT);
  change_part(self, part)->relation = relation;
}

/* Conditions compare a parameter's canonical text. */
static char *read_text(const AyGoal *self, const AyGoalSubject *subject, const char *typed, GError **error) {
  g_autofree char *setting = g_strjoin("=", subject->name, typed, NULL);
  g_autoptr(AyParams) params =
      ay_params_with(self->model->params, (const char *const[]){setting, NULL}, AY_NOTATION_LOCALE, error);
  return params ? g_strdup(ay_params_text(params, subject->name)) : NULL;
}

static char *read_number(const AyGoalSubject *subject, const char *typed, GError **error) {
  double number = 0;
  return ay_answer_parse(typed, subject->unit, AY_NOTATION_LOCALE, &number, error)
             ? ay_number_to_plain(ay_number_tidy(number))
             : NULL;
}

gboolean ay_goal_set_value(AyGoal *self, guint part, const char *typed, GError **error) {
  const AyGoalSubject *subject = ay_goal_get_subject(self, ay_goal_get_part(self, part)->subject);
  g_return_val_if_fail(subject->kind != AY_GOAL_STATEMENT, FALSE);
  g_autofree char *value = subject->kind == AY_GOAL_TEXT ? read_text(self, subject, typed, error)
                                                         : read_number(subject, typed, error);
  if (!value)
    return FALSE;
  AyGoalPart *changed = change_part(self, part);
  g_free(changed->value);
  changed->value = g_steal_pointer(&value);
  return TRUE;
}

void ay_goal_add_part(AyGoal *self, guint subject) {
  g_array_append_vals(self->parts, &(AyGoalPart){0}, 1);
  ay_goal_set_subject(self, self->parts->len - 1, subject);
}

void ay_goal_remove_part(AyGoal *self, guint part) {
  g_array_remove_index(self->parts, part);
}

static char *format_first_subject(const AyLessonStep *step) {
  g_autoptr(AyGoal) goal = ay_goal_new(&(AyLessonStep){.link = step->link, .solution = step->solution});
  ay_goal_add_part(goal, 0);
  return ay_goal_format(goal);
}

char *ay_goal_suggest(const AyLessonStep *step) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step), end = open_model(step);
  g_autoptr(GString) goal = g_string_new(NULL);
  AyValue value = {0};
  for (const AyParamSpec *spec = start->puzzle->params; spec->key; spec++)
    if (can_be_goal(spec, end->params) &&
        !g_str_equal(ay_params_text(start->params, spec->key), ay_params_text(end->params, spec->key)))
      g_string_append_printf(goal, "%s%s = %s", goal->len ? "; " : "", spec->key,
                             ay_params_text(end->params, spec->key));
  /* A step cannot be without a goal, so it gets one to change. */
  if (!start->puzzle->game && goal->len == 0)
    return format_first_subject(step);
  if (ay_position_is_over(end, &value))
    g_string_append_printf(goal, "%sover = true; winner = %s", goal->len ? "; " : "",
                           ay_winner_id(ay_position_to_move(end), value.result));
  else if (end->ply != start->ply)
    g_string_append_printf(goal, "%splayed = %d", goal->len ? "; " : "", end->ply);
  else if (goal->len == 0)
    g_string_printf(goal, "winner = %s", ay_side_id(ay_side_other(ay_position_to_move(start))));
  return g_strdup(goal->str);
}
