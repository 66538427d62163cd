#include "play/run-private.h"

#include "core/answer.h"
#include "core/link.h"
#include "puzzles/registry.h"

enum {
  PAUSE_BEFORE_REFUTING_MS = 700
};

AyMatch *ay_run_get_match(const AyRun *self) {
  return self->match.machine;
}

AyView *ay_run_get_view(const AyRun *self) {
  return self->view.machine;
}

const AyPosition *ay_run_get_start(const AyRun *self) {
  return self->start;
}

AyStepPhase ay_run_get_phase(const AyRun *self) {
  return self->phase;
}

gboolean ay_run_is_open(const AyRun *self) {
  return self->phase == AY_PHASE_ASKING || self->phase == AY_PHASE_WRONG;
}

gboolean ay_run_was_right(const AyRun *self) {
  return self->was_right;
}

const AyLessonStep *ay_run_get_step(const AyRun *self) {
  return self->step;
}

guint ay_run_get_serial(const AyRun *self) {
  return self->serial;
}

void ay_run_words_clear(AyRunWords *words) {
  char *const owned[] = {words->title, words->counter,  words->text,
                         words->hint,  words->feedback, words->reveal};
  for (gsize i = 0; i < G_N_ELEMENTS(owned); i++)
    g_free(owned[i]);
  *words = (AyRunWords){0};
}

gboolean ay_run_can_show_answer(const AyRun *self) {
  const AyLessonStep *step = self->step;
  return ay_run_is_open(self) && (step->ask != AY_ASK_EXPLAIN || step->reveal || step->reveal_link ||
                                  step->reveal_marks || step->reveal_show != step->show);
}

static char *tell_reveal(const AyLessonStep *step) {
  if (!step->reveal && ay_lesson_step_is_guess(step)) {
    g_autofree char *answer = ay_lesson_step_tell_guess(step, step->answer);
    return g_strdup_printf(_("%s: %s"), _("The answer"), answer);
  }
  return step->ask == AY_ASK_EXPLAIN && step->reveal ? g_strdup_printf(_("One good answer: %s"), step->reveal)
                                                     : g_strdup(step->reveal);
}

AyRunWords ay_run_get_words(AyRun *self) {
  const gboolean shows_hint = self->step->hint && self->hints_given > 0 && ay_run_is_open(self);
  AyRunWords words = {.text = g_strdup(self->step->text),
                      .hint = shows_hint ? g_strdup_printf(_("%s: %s"), _("Hint"), self->step->hint) : NULL,
                      .feedback = g_strdup(self->feedback),
                      .reveal = self->phase == AY_PHASE_TOLD ? tell_reveal(self->step) : NULL,
                      .next_label = ay_run_can_show_answer(self) ? _("Show Me") : _("Next")};
  self->kind->add_words(self, &words);
  return words;
}

static void stop_judging(AyRun *self) {
  ay_match_drop(ay_run_get_match(self), &self->task);
  ay_alarm_clear(&self->refuting);
}

/* What the run itself puts on the board is not to be judged. */
static void accept_position(AyRun *self) {
  ay_position_unref(self->seen);
  self->seen = ay_position_ref(ay_match_get_position(ay_run_get_match(self)));
}

/* A best move is no hint at a sentence. */
static void defer_board_hint(AyRun *self) {
  const gboolean waits_for_sentence = ay_run_is_open(self) && self->step->ask == AY_ASK_EXPLAIN;
  ay_view_defer_hint(ay_run_get_view(self), waits_for_sentence || ay_run_has_hint(self));
}

void ay_run_enter(AyRun *self, AyStepPhase phase, const char *feedback) {
  stop_judging(self);
  self->phase = phase;
  self->was_right = FALSE;
  ay_text_set(&self->feedback, feedback);
  ay_view_set_polling(ay_run_get_view(self), FALSE);
  const gboolean wants_moves = ay_run_is_open(self) && ay_ask_is_task(self->step->ask);
  /* A Why that comes with a task must not do it. One that the learner switches on counts as help. */
  const AyWhyMode helping = self->step->show & AY_SHOW_WHY ? AY_WHY_LEADS : AY_WHY_HINTS;
  ay_view_set_why_mode(ay_run_get_view(self), wants_moves ? helping : AY_WHY_ARGUES);
  const gboolean waits_for_guess = phase == AY_PHASE_ASKING && ay_lesson_step_is_guess(self->step);
  ay_view_withhold_hint(ay_run_get_view(self), phase == AY_PHASE_PREPARING || waits_for_guess);
  defer_board_hint(self);
  self->kind->advanced(self);
  ay_machine_announce(self, AY_RUN_CHANGED);
}

AyHistory *ay_run_new_history(const AyRun *self, const AyPosition *position, const char *label) {
  AyRecord *record = ay_record_new(position);
  if (position->key == self->start->key)
    record->place->marks = g_strdup(self->step->marks);
  return ay_history_new(record, AY_ORIGIN_LESSON, label);
}

static void put_on_board(AyRun *self, const AyPosition *position, gboolean play) {
  g_autoptr(AyHistory) history = self->kind->history_for(self, position);
  ay_match_set_history(ay_run_get_match(self), history, play);
  accept_position(self);
}

static void note_attempt(AyRun *self, gboolean right) {
  if (self->kind->attempted)
    self->kind->attempted(self, right);
}

static void log_event(AyRun *self, AyAttempt event) {
  if (self->kind->log && self->step->ask != AY_ASK_NOTHING)
    self->kind->log(self, &event);
}

/* A move, or else the link to what the learner has reached. */
static void log_position(AyRun *self, const AyPosition *reached, AyEnding ending) {
  g_autofree char *answer =
      self->step->ask == AY_ASK_MOVE ? g_strdup(reached->move) : ay_link_format(reached);
  log_event(self, (AyAttempt){ending, 1, .answer = answer});
}

static void log_help(gpointer data) {
  AyRun *self = data;
  if (!self->step || !ay_run_is_open(self))
    return;
  AyView *view = ay_run_get_view(self);
  const gboolean has_hint = ay_view_get_hint(view, &(const char *){NULL}) != AY_HINT_UNASKED;
  const gboolean has_answers = ay_view_get_show(view) & AY_SHOW_SOLVED & ~self->step->show;
  if (has_hint || has_answers)
    log_event(self, (AyAttempt){.help = (has_hint ? AY_HELP_HINT : 0) | (has_answers ? AY_HELP_ANSWERS : 0)});
}

/* Going back in a game that is not lost yet. */
static void log_undo(AyRun *self, int ply) {
  if (self->step->ask == AY_ASK_WIN && self->phase == AY_PHASE_ASKING && ply < self->seen->ply)
    log_event(self, (AyAttempt){.help = AY_HELP_UNDO});
}

typedef enum {
  ANSWER_RIGHT,
  ANSWER_WRONG,
  ANSWER_WRITTEN, /* a sentence, which nobody judges */
  ANSWER_SKIPPED  /* the learner did not do the task, so the board shows how it is done */
} Answer;

static void show_answer_position(AyRun *self, gboolean skipped, gboolean shows_moves) {
  const AyLessonStep *step = self->step;
  const char *link = step->reveal_link;
  if (!link && skipped)
    link = step->solution;
  if (link) {
    g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
    put_on_board(self, position, FALSE);
  } else if (shows_moves && skipped) {
    put_on_board(self, self->start, FALSE);
  } else if (shows_moves) {
    ay_match_go_to(ay_run_get_match(self), ay_match_get_record(ay_run_get_match(self))->place->parent);
    accept_position(self);
  }
}

static void reveal(AyRun *self, Answer answer, const char *feedback) {
  const AyLessonStep *step = self->step;
  const gboolean asks_move = step->ask == AY_ASK_MOVE && self->start->puzzle->game;
  /* Of a game that its author says nothing about, the moves' values are all there is to show. */
  const gboolean is_bare_game = step->ask == AY_ASK_WIN && !step->reveal && !step->solution;
  const gboolean shows_moves =
      answer == ANSWER_SKIPPED ? asks_move || is_bare_game : asks_move && self->kind->reviews_moves;
  note_attempt(self, answer == ANSWER_RIGHT);
  show_answer_position(self, answer == ANSWER_SKIPPED, shows_moves);
  ay_match_set_overlay(ay_run_get_match(self), step->reveal_marks);
  ay_match_set_playing(ay_run_get_match(self), FALSE);
  ay_match_allow_computer(ay_run_get_match(self), TRUE);
  ay_view_set_show(ay_run_get_view(self), step->reveal_show | (shows_moves ? AY_SHOW_ANSWERS : 0));
  if (!(step->show & AY_SHOW_WHY))
    ay_argument_go_to(ay_view_get_argument(ay_run_get_view(self)), step->why_step);
  self->is_revealed = TRUE;
  ay_run_enter(self, AY_PHASE_TOLD, feedback);
  self->was_right = answer == ANSWER_RIGHT;
}

void ay_run_guess(AyRun *self, double guess) {
  const AyLessonStep *step = self->step;
  g_return_if_fail(ay_lesson_step_is_guess(step));
  g_return_if_fail(step->ask != AY_ASK_CHOICE ||
                   (guess >= 1 && guess <= g_strv_length((GStrv)step->choices)));
  AY_EVENT;
  const char *remark = step->ask == AY_ASK_CHOICE ? step->feedback[(int)guess - 1] : NULL;
  const gboolean is_right = ay_lesson_step_accepts(step, guess);
  g_autofree char *plain = ay_number_to_plain(guess);
  log_event(self, (AyAttempt){is_right ? AY_ENDING_RIGHT : AY_ENDING_WRONG, 1, .answer = plain});
  if (is_right) {
    g_autofree char *praise = g_strjoin(" ", _("Right!"), remark, NULL);
    reveal(self, ANSWER_RIGHT, praise);
    return;
  }
  g_autofree char *said = ay_lesson_step_tell_guess(step, guess);
  if (step->ask == AY_ASK_NUMBER && self->kind->retries_numbers) {
    g_autofree char *again = g_strdup_printf(_("It is not %s. Try again."), said);
    note_attempt(self, FALSE);
    ay_run_enter(self, AY_PHASE_ASKING, again);
    return;
  }
  g_autofree char *verdict = g_strdup_printf(_("You said “%s”. Not quite."), said);
  g_autofree char *feedback = g_strjoin(" ", verdict, remark, NULL);
  reveal(self, ANSWER_WRONG, feedback);
}

gboolean ay_run_guess_typed(AyRun *self, const char *typed, GError **error) {
  double guess = 0;
  if (!ay_answer_parse(typed, self->step->unit, AY_NOTATION_LOCALE, &guess, error))
    return FALSE;
  ay_run_guess(self, guess);
  return TRUE;
}

const char *ay_run_get_unsent(const AyRun *self) {
  return self->step->id ? g_hash_table_lookup(self->unsent, self->step->id) : NULL;
}

void ay_run_keep_unsent(AyRun *self, const char *typed) {
  if (self->step->id)
    g_hash_table_insert(self->unsent, g_strdup(self->step->id), g_strdup(typed));
}

gboolean ay_run_explain(AyRun *self, const char *typed, GError **error) {
  g_return_val_if_fail(self->step->ask == AY_ASK_EXPLAIN, FALSE);
  g_autofree char *sentence = ay_text_one_line(typed);
  if (!*sentence)
    return ay_refuse(error, _("Write a sentence first."));
  if (g_utf8_strlen(sentence, -1) > AY_MAX_SENTENCE)
    return ay_refuse(error, _("Keep it to %d characters."), AY_MAX_SENTENCE);
  AY_EVENT;
  g_autofree char *feedback = g_strdup_printf(_("You wrote: “%s”"), sentence);
  ay_run_keep_unsent(self, NULL);
  log_event(self, (AyAttempt){AY_ENDING_WRITTEN, 1, .answer = sentence});
  reveal(self, ANSWER_WRITTEN, feedback);
  return TRUE;
}

gboolean ay_run_has_hint(const AyRun *self) {
  return ay_run_is_open(self) && self->hints_given < self->kind->count_hints(self);
}

void ay_run_give_hint(AyRun *self) {
  g_return_if_fail(ay_run_has_hint(self));
  AY_EVENT;
  self->hints_given++;
  if (self->kind->show_hint)
    self->kind->show_hint(self);
  defer_board_hint(self);
  log_event(self, (AyAttempt){.help = AY_HELP_HINT});
  ay_machine_announce(self, AY_RUN_CHANGED);
}

gboolean ay_run_can_skip(const AyRun *self) {
  return ay_run_is_open(self) && self->step->is_optional;
}

void ay_run_skip(AyRun *self) {
  g_return_if_fail(ay_run_can_skip(self));
  AY_EVENT;
  self->kind->go_on(self);
}

static void refute(gpointer data) {
  AyRun *self = data;
  ay_match_play(ay_run_get_match(self), self->refutation, NULL);
  accept_position(self);
}

static void judged(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyRun *self = owner;
  const AyJudgement *judgement = outcome->judgement;
  if (judgement->mark == AY_MARK_OPEN)
    return;
  if (judgement->mark == AY_MARK_RIGHT) {
    log_position(self, order->position, AY_ENDING_RIGHT);
    reveal(self, ANSWER_RIGHT, _("Well done!"));
    return;
  }
  if (judgement->mark == AY_MARK_WRONG)
    note_attempt(self, FALSE);
  if (judgement->mark == AY_MARK_WRONG && order->position->key != self->counted_key)
    log_position(self, order->position, AY_ENDING_OPEN);
  self->counted_key = order->position->key;
  ay_run_enter(self, AY_PHASE_WRONG, judgement->text);
  ay_text_set(&self->refutation, judgement->refutation);
  if (self->refutation)
    ay_alarm_set(&self->refuting, self->host, PAUSE_BEFORE_REFUTING_MS, refute, self);
}

static void judge(AyRun *self) {
  if (!ay_ask_is_task(self->step->ask) || !ay_run_is_open(self))
    return;
  stop_judging(self);
  const gboolean was_taken_back = self->seen->key == self->start->key || self->step->ask == AY_ASK_WIN;
  if (self->phase == AY_PHASE_WRONG && was_taken_back)
    ay_run_enter(self, AY_PHASE_ASKING, NULL);
  ay_match_run(ay_run_get_match(self), &self->task, &(AyOrder){AY_ORDER_JUDGE, self->seen, self->step},
               (AyTaskClient){judged, .owner = self});
}

/* Typing a note leaves the position as it is, and is no new attempt. */
static void match_edited(gpointer data) {
  AyRun *self = data;
  if (ay_match_get_position(ay_run_get_match(self)) == self->seen)
    return;
  log_undo(self, ay_match_get_position(ay_run_get_match(self))->ply);
  accept_position(self);
  self->kind->advanced(self);
  judge(self);
}

/* A front end builds its controls for the puzzle of a view, so each puzzle gets a new one. */
static void turn_to(AyRun *self, const AyPuzzle *puzzle) {
  if (ay_run_get_match(self) && ay_match_get_puzzle(ay_run_get_match(self)) == puzzle)
    return;
  if (ay_run_get_match(self))
    stop_judging(self);
  g_autoptr(AyMatch) match = ay_match_new(self->host, puzzle, AY_ORIGIN_LESSON);
  g_autoptr(AyView) view = ay_view_new(match);
  ay_match_allow_computer(match, FALSE);
  ay_follow(&self->match, match, AY_MATCH_EDITED, match_edited, self);
  ay_follow(&self->view, view, AY_VIEW_CHANGED, log_help, self);
  accept_position(self);
  ay_machine_announce(self, AY_RUN_TURNED);
}

static gboolean may_play(const AyLessonStep *step) {
  return step->link && (step->ask == AY_ASK_WIN || step->ask == AY_ASK_NOTHING);
}

static void set_step_up(AyRun *self) {
  const AyLessonStep *step = self->step;
  if (!step->link && !step->text)
    return;
  AY_EVENT;
  self->is_revealed = FALSE;
  self->counted_key = 0;
  ay_position_unref(self->start);
  self->start = ay_lesson_step_position(step);
  turn_to(self, self->start ? self->start->puzzle : NULL);
  if (!self->start) {
    self->start = ay_position_ref(ay_match_get_position(ay_run_get_match(self)));
    ay_view_set_heading(ay_run_get_view(self), step->text);
  }
  ay_match_allow_computer(ay_run_get_match(self), step->ask != AY_ASK_MOVE);
  put_on_board(self, self->start, may_play(step));
  ay_view_set_show(ay_run_get_view(self), step->show);
  ay_argument_go_to(ay_view_get_argument(ay_run_get_view(self)), step->why_step);
  const gboolean has_answer = step->ask != AY_ASK_NOTHING || step->reveal || step->reveal_marks;
  ay_run_enter(self, has_answer ? AY_PHASE_ASKING : AY_PHASE_TOLD, NULL);
}

void ay_run_retry(AyRun *self) {
  AY_EVENT;
  if (self->start)
    log_undo(self, self->start->ply);
  set_step_up(self);
}

void ay_run_begin_step(AyRun *self, const AyLessonStep *step) {
  self->step = step;
  self->serial++;
  self->hints_given = 0;
  /* The step before may have been about the same position. */
  ay_view_drop_hint(ay_run_get_view(self));
  set_step_up(self);
}

void ay_run_restore(AyRun *self, const AyPosition *reached, gboolean revealed) {
  self->counted_key = reached->key;
  if (revealed) {
    log_event(self, (AyAttempt){AY_ENDING_SHOWN});
    reveal(self, ANSWER_WRONG, NULL);
  }
  put_on_board(self, reached, !revealed && may_play(self->step));
  if (revealed)
    ay_match_set_overlay(ay_run_get_match(self), self->step->reveal_marks);
  ay_argument_go_to(ay_view_get_argument(ay_run_get_view(self)), self->step->why_step);
  self->kind->advanced(self);
  judge(self);
}

gboolean ay_run_can_go_on(const AyRun *self) {
  return self->phase != AY_PHASE_PREPARING && self->phase != AY_PHASE_FINISHED;
}

void ay_run_next(AyRun *self) {
  AY_EVENT;
  if (ay_run_can_show_answer(self)) {
    log_event(self, (AyAttempt){AY_ENDING_SHOWN});
    reveal(self, ANSWER_SKIPPED, NULL);
  } else if (ay_run_can_go_on(self)) {
    self->kind->go_on(self);
  }
}

void ay_run_init(AyRun *self, const AyRunKind *kind, const AyHost *host, const AyPuzzle *puzzle) {
  self->kind = kind;
  self->host = host;
  self->unsent = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  turn_to(self, puzzle);
}

void ay_run_clear(AyRun *self) {
  stop_judging(self);
  ay_unfollow(&self->view);
  ay_unfollow(&self->match);
  ay_position_unref(self->start);
  ay_position_unref(self->seen);
  g_free(self->feedback);
  g_free(self->refutation);
  g_hash_table_unref(self->unsent);
}
