#include "teach/lesson-from-games.h"

#include "core/link.h"
#include "core/wording.h"
#include "draw/marks.h"
#include "teach/authoring.h"

typedef struct {
  GArray *steps;
  const AyRecord *record;
  AyStudy study;
} Maker;

static char *marks_of(const Maker *self, const AyNode *node) {
  const AyPuzzle *puzzle = self->record->puzzle;
  g_autofree char *drawn = puzzle->read_marks ? puzzle->read_marks(node->tags) : NULL;
  return ay_marks_join(node->marks, drawn);
}

/* With `names_move`, the move stands between its lead and its note. */
static char *tell(const Maker *self, AyNode *node, gboolean names_move) {
  g_autofree char *move =
      node->parent && names_move ? ay_wording_move(ay_record_position_at(self->record, node)) : NULL;
  const char *const parts[] = {node->parent ? node->lead : self->record->tree->title, move, node->note};
  GString *text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (parts[i] && text->len > 0)
      g_string_append(text, node->parent ? " " : ": ");
    if (parts[i])
      g_string_append(text, parts[i]);
  }
  return g_string_free(text, text->len == 0);
}

/* The most that ends at `boundary` and fits a projector; NULL if nothing does. */
static const char *find_cut(const char *text, const char *boundary) {
  const char *limit = g_utf8_offset_to_pointer(text, AY_PROJECTED_CHARACTERS);
  const char *cut = NULL;
  for (const char *at = text + 1; at <= limit; at++) {
    /* A full stop after a digit is a move's or an item's number. */
    const gboolean is_number = *boundary == '.' && (g_ascii_isdigit(at[-1]) || at[-1] == '.');
    if (strncmp(at, boundary, strlen(boundary)) == 0 && !is_number && at + (*boundary != '\n') <= limit)
      cut = at + (*boundary != '\n');
  }
  return cut;
}

/* Takes the next step's words off the text: whole paragraphs if that can be done, else lines or sentences. */
static char *take_screenful(const char **text) {
  static const char *const boundaries[] = {"\n\n", "\n", ". ", "? ", "! "};
  const char *start = *text;
  const char *cut = NULL;
  const gboolean is_long = g_utf8_strlen(start, 4 * AY_PROJECTED_CHARACTERS + 4) > AY_PROJECTED_CHARACTERS;
  for (gsize i = 0; is_long && !cut && i < G_N_ELEMENTS(boundaries); i++)
    cut = find_cut(start, boundaries[i]);
  if (!cut)
    cut = start + (is_long ? strcspn(start, "\n") : strlen(start));
  *text = cut + strspn(cut, " \n");
  return g_strchomp(g_strndup(start, cut - start));
}

/* Returns the last of the steps that the node's words take. */
static AyLessonStep *add_steps(Maker *self, AyNode *node) {
  g_autofree char *words = tell(self, node, TRUE);
  const char *rest = words ? words + strspn(words, " \n") : "";
  g_autofree char *marks = marks_of(self, node);
  const gboolean is_text_alone = self->study.is_text && *rest && !marks;
  do {
    const AyLessonStep step = {
        .link = is_text_alone ? NULL : ay_link_format(ay_record_position_at(self->record, node)),
        .text = *rest ? take_screenful(&rest) : NULL,
        .marks = g_strdup(marks)};
    g_array_append_vals(self->steps, &step, 1);
  } while (*rest && self->steps->len <= AY_MAX_STEPS);
  return &g_array_index(self->steps, AyLessonStep, self->steps->len - 1);
}

/* In a quiz the learner finds each move of their side's main line, wherever the solver can judge it. */
static gboolean is_asked(const Maker *self, AyNode *node) {
  if (!self->study.is_quiz || !node || !node->first_child || !ay_record_is_main(self->record, node))
    return FALSE;
  const AyPosition *position = ay_record_position_at(self->record, node);
  return ay_position_to_move(position) == self->study.learner && self->study.can_judge(position);
}

static void ask_for_move(const Maker *self, AyLessonStep *step, AyNode *answer) {
  step->ask = AY_ASK_MOVE;
  step->reveal = tell(self, answer, FALSE);
  step->reveal_link = ay_link_format(ay_record_position_at(self->record, answer));
  step->reveal_marks = marks_of(self, answer);
}

static gboolean has_step(const Maker *self, AyNode *node) {
  if (!node->parent || is_asked(self, node))
    return TRUE;
  const gboolean is_revealed = node == node->parent->first_child && is_asked(self, node->parent);
  g_autofree char *marks = marks_of(self, node);
  return !is_revealed && (node->note || node->lead || marks);
}

static gboolean add_game(Maker *self, const AyRecord *game, GError **error) {
  /* With the computer as a player, it would move on from the position that the note is about. */
  const char *const people[] = {"player1=person", "player2=person", NULL};
  g_autoptr(AyParams) params = game->puzzle->game
                                   ? ay_params_with(game->params, people, AY_NOTATION_PLAIN, NULL)
                                   : ay_params_ref(game->params);
  g_autoptr(AyRecord) record = ay_record_with_params(game, params, error);
  if (!record)
    return FALSE;
  self->record = record;
  g_free(self->study.title);
  self->study = record->puzzle->read_study ? record->puzzle->read_study(record) : (AyStudy){0};
  for (AyNode *node = record->tree->root; node; node = ay_record_walk(node, record->tree->root)) {
    AyLessonStep *step = has_step(self, node) ? add_steps(self, node) : NULL;
    if (self->steps->len > AY_MAX_STEPS)
      return ay_refuse(error, _("A lesson has at most %d steps"), AY_MAX_STEPS);
    if (step && is_asked(self, node))
      ask_for_move(self, step, node->first_child);
  }
  return TRUE;
}

AyLesson *ay_lesson_from_games(const AyReading *games, const char *name, GError **error) {
  Maker maker = {g_array_new(FALSE, FALSE, sizeof(AyLessonStep))};
  gboolean is_whole = TRUE;
  for (guint i = 0; is_whole && i < games->records->len; i++)
    is_whole = !games->records->pdata[i] || add_game(&maker, games->records->pdata[i], error);

  const AyRecord *only = games->records->len == 1 ? games->records->pdata[0] : NULL;
  g_autoptr(AyLesson) lesson = g_new0(AyLesson, 1);
  lesson->title =
      maker.study.title ? maker.study.title : g_strdup(only && only->tree->title ? only->tree->title : name);
  lesson->count = (int)maker.steps->len;
  lesson->steps = (AyLessonStep *)g_array_free(maker.steps, FALSE);
  if (!is_whole)
    return NULL;
  ay_lesson_make_own(lesson);
  /* Reading it back applies the limits that opening it would. */
  g_autofree char *text = ay_lesson_format(lesson);
  return ay_lesson_parse(text, NULL, error);
}
