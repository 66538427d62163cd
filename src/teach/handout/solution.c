#include "teach/handout/solution.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/practice.h"

enum {
  ANSWER_DIGITS = 6,
  MOST_LINE_MOVES = 60
};

void ay_solution_clear(AySolution *self) {
  g_free(self->words);
  ay_position_unref(self->position);
  *self = (AySolution){0};
}

/* Adds to a list the moves that led to `end`, after the first `skipped` of them. */
static void list_moves(GString *list, const AyPosition *end, int skipped) {
  g_autoptr(GPtrArray) history = ay_position_history(end);
  for (guint i = skipped + 1; i < history->len; i++) {
    const AyPosition *before = history->pdata[i - 1];
    g_autofree char *move = ay_wording_move_in_words(history->pdata[i]);
    g_string_append(list, list->len ? "; " : "");
    g_string_append_printf(list, _("%s: %s"), ay_position_mover_name(before), move);
  }
}

static char *tell_best_line(const AyPosition *start, const AyJob *job) {
  g_autoptr(AyPosition) now = ay_position_ref(start);
  for (int i = 0; i < MOST_LINE_MOVES && !ay_position_is_over(now, NULL); i++) {
    g_autoptr(AyAnalysis) analysis = ay_position_analyse(now, AY_SHOW_NOTHING, job, NULL);
    if (!analysis || !ay_analysis_best(analysis))
      break;
    g_autoptr(AyPosition) before = now;
    now = ay_position_play(before, ay_analysis_best(analysis), NULL);
  }
  g_autoptr(GString) line = g_string_new(NULL);
  list_moves(line, now, start->ply);
  if (line->len == 0)
    return NULL;
  g_string_append(line, ay_position_is_over(now, NULL) ? "" : " …");
  return g_strdup_printf(_("With best play it goes like this. %s."), line->str);
}

/* A move that is chosen from no list, such as a coin's place, has to be shown. */
static AySolution find_move(const AyPosition *start, const AyJob *job) {
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(start, AY_SHOW_NOTHING, job, NULL);
  if (!analysis)
    return (AySolution){.is_unknown = TRUE};
  const char *shown = start->puzzle->game->list_moves ? NULL : ay_analysis_best(analysis);
  return (AySolution){ay_tell_solution(start, analysis), shown ? ay_position_play(start, shown, NULL) : NULL,
                      analysis->value.result == AY_RESULT_UNKNOWN};
}

static char *tell_value(const AyParamSpec *spec, const AyParams *params) {
  const char *text = ay_params_text(params, spec->key);
  const int choice = spec->choices ? ay_params_choice(params, spec->key) : -1;
  if (choice >= 0)
    return g_strdup(_(spec->choices[choice].label));
  if (spec->type == AY_PARAM_FLAG)
    return g_strdup(ay_params_flag(params, spec->key) ? _("Yes") : _("No"));
  if (spec->type != AY_PARAM_TEXT)
    return ay_param_format(spec, ay_params_real(params, spec->key));
  return spec->display ? spec->display(text) : g_strdup(*text ? text : "–");
}

/* What has to be changed, and played, to get from the start to the author's solution. */
static AySolution find_setup(const AyPosition *start, const char *link) {
  AyPosition *end = ay_link_parse(link, ay_registry_find, NULL);
  g_autoptr(GString) changes = g_string_new(NULL);
  for (const AyParamSpec *spec = end->puzzle->params; end->puzzle == start->puzzle && spec->key; spec++) {
    if (spec->place == AY_PLACE_PLAYERS ||
        g_str_equal(ay_params_text(start->params, spec->key), ay_params_text(end->params, spec->key)))
      continue;
    g_autofree char *value = tell_value(spec, end->params);
    g_string_append(changes, changes->len ? "; " : "");
    g_string_append_printf(changes, _("%s: %s"), _(spec->label), value);
  }
  const AyPosition *earlier = end;
  while (earlier->parent && earlier->key != start->key)
    earlier = earlier->parent;
  list_moves(changes, end, earlier->ply);
  /* Translators: %s lists settings and moves, as in "Starting number: 24". */
  return (AySolution){changes->len ? g_strdup_printf(_("One solution is this. %s."), changes->str) : NULL,
                      end};
}

AySolution ay_solution_find(const AyLessonStep *step, const AyJob *job) {
  if (step->ask == AY_ASK_NUMBER) {
    g_autofree char *digits = ay_lesson_step_format_answer(step, ANSWER_DIGITS);
    return (AySolution){g_strjoin(" ", digits, step->unit, NULL)};
  }
  g_autoptr(AyPosition) start = ay_ask_is_task(step->ask) ? ay_lesson_step_position(step) : NULL;
  if (start && step->ask == AY_ASK_SETUP && step->solution)
    return find_setup(start, step->solution);
  if (!start || step->ask == AY_ASK_SETUP || !start->puzzle->game)
    return (AySolution){0};
  if (step->ask == AY_ASK_WIN && start->puzzle->game->list_moves)
    return (AySolution){tell_best_line(start, job)};
  AySolution self = find_move(start, job);
  self.is_unknown &= step->ask == AY_ASK_MOVE;
  return self;
}
