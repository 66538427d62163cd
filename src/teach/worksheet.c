#include "teach/worksheet.h"

#include "core/link.h"
#include "core/wording.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/registry.h"
#include "teach/practice.h"

#include <cairo-pdf.h>

enum {
  EXERCISE_COUNT = 6,
  EXERCISES_PER_PAGE = 3,
  EXERCISES_PER_GRADE = 2,
  TRIES_FOR_A_NEW_ONE = 20,
  BOARD_COLUMNS = 2,
  BOARD_ROWS = 3
};

/* In points. */
#define MARGIN 44.0
#define BODY 11.0
#define SMALL 8.5
#define HEADING 19.0
#define GAP 10.0
#define WRITING_LINE 24.0
#define PICTURE_SHARE 0.62

typedef struct {
  AyExercise words;
  AyPosition *position;
  AyAnalysis *analysis; /* in a key only */
} Task;

struct AyWorksheet {
  guint32 seed;
  gboolean key;
  Task opening;
  Task exercises[EXERCISE_COUNT];
  int count;
};

AyRect ay_paper_size(AyPaper paper) {
  return paper == AY_PAPER_A4 ? (AyRect){0, 0, 595.276, 841.89} : (AyRect){0, 0, 612, 792};
}

gboolean ay_paper_parse(const char *name, AyPaper *paper, GError **error) {
  *paper = g_ascii_strcasecmp(name, "letter") == 0 ? AY_PAPER_LETTER : AY_PAPER_A4;
  return *paper == AY_PAPER_LETTER || g_ascii_strcasecmp(name, "a4") == 0 ||
         ay_refuse(error, _("--paper is a4 or letter"));
}

static void clear_task(Task *task) {
  ay_exercise_clear(&task->words);
  ay_position_unref(task->position);
  g_clear_pointer(&task->analysis, ay_analysis_unref);
}

void ay_worksheet_free(AyWorksheet *self) {
  clear_task(&self->opening);
  for (int i = 0; i < EXERCISE_COUNT; i++)
    clear_task(&self->exercises[i]);
  g_free(self);
}

static gboolean solve(const AyWorksheet *self, Task *task, const AyJob *job, GError **error) {
  if (self->key)
    task->analysis = ay_position_analyse(task->position, AY_SHOW_ANSWERS | AY_SHOW_WHY, job, error);
  return !self->key || task->analysis;
}

static gboolean is_repeated(const AyWorksheet *self, const AyExercise *words) {
  for (int i = 0; i < self->count; i++)
    if (g_str_equal(self->exercises[i].words.query, words->query) &&
        g_str_equal(self->exercises[i].words.question, words->question))
      return TRUE;
  return FALSE;
}

static gboolean add_exercise(AyWorksheet *self, GRand *random, const AyJob *job, GError **error) {
  const AyPuzzle *puzzle = self->opening.position->puzzle;
  Task *task = &self->exercises[self->count];
  for (int tries = 0; tries == 0 || (tries < TRIES_FOR_A_NEW_ONE && is_repeated(self, &task->words));
       tries++) {
    ay_exercise_clear(&task->words);
    if (puzzle->exercise)
      puzzle->exercise(self->count, random, &task->words);
    else if (!ay_practice_find(puzzle, (AyGrade)(self->count / EXERCISES_PER_GRADE), random, job,
                               &task->words, error))
      return FALSE;
  }
  self->count++;
  task->position = ay_position_from_query(puzzle, task->words.query, error);
  return task->position && solve(self, task, job, error);
}

static char *tell_solution(const Task *task) {
  GString *text = g_string_new(NULL);
  if (task->position->puzzle->game) {
    g_autofree char *verdict = ay_wording_verdict(task->position, task->analysis->value);
    g_string_append_printf(text, "%s. %s\n", verdict, task->analysis->why ? task->analysis->why : "");
  }
  for (guint i = 0; i < task->analysis->facts->len; i++) {
    const AyFact *fact = &g_array_index(task->analysis->facts, AyFact, i);
    if (fact->label)
      g_string_append_printf(text, "%s: %s\n", fact->label, fact->text);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

AyWorksheet *ay_worksheet_new(const AyPosition *position, guint32 seed, gboolean key, const AyJob *job,
                              GError **error) {
  g_autoptr(AyWorksheet) self = g_new0(AyWorksheet, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  self->seed = seed;
  self->key = key;
  self->opening.position = ay_position_ref(position);
  if (!solve(self, &self->opening, job, error))
    return NULL;
  self->opening.words.answer = key ? tell_solution(&self->opening) : NULL;
  while (self->count < EXERCISE_COUNT &&
         (position->puzzle->exercise || ay_practice_is_offered(position->puzzle)))
    if (!add_exercise(self, random, job, error))
      return NULL;
  return g_steal_pointer(&self);
}

int ay_worksheet_page_count(const AyWorksheet *self) {
  const AyGame *game = self->opening.position->puzzle->game;
  return 1 + self->count / EXERCISES_PER_PAGE + (game && game->on_paper && !self->key);
}

/* Writes at the top of the room that is left, and takes that part of it. */
static void write_text(const AyFrame *frame, AyRect *room, const char *text, double size, gboolean bold) {
  const AyLabelStyle style = {
      .size = size, .bold = bold, .align = AY_ALIGN_START, .vertical = AY_ALIGN_START, .wrap = TRUE};
  ay_label(frame,
           ay_rect_cut(room, AY_EDGE_TOP, ay_label_measure(frame, room->width, text, style).height + 1), text,
           style);
  ay_rect_cut(room, AY_EDGE_TOP, GAP / 2);
}

static void rule_line(const AyFrame *frame, AyRect above) {
  const double y = above.y + above.height;
  ay_path_line(frame->cr, (AyPoint){above.x, y}, (AyPoint){above.x + above.width, y});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), 0.6);
}

static void rule_for_writing(const AyFrame *frame, AyRect room) {
  while (room.height >= WRITING_LINE)
    rule_line(frame, ay_rect_cut(&room, AY_EDGE_TOP, WRITING_LINE));
}

static void draw_position(const AyFrame *frame, AyRect box, const AyPosition *position,
                          const AyAnalysis *analysis, AyShow show) {
  const AyPicture picture = {.scene = ay_registry_scene(position->puzzle),
                             .position = position,
                             .analysis = analysis,
                             .show = analysis ? show : AY_SHOW_NOTHING,
                             .palette = AY_PALETTE_PRINT};
  ay_picture_draw_scene(&picture, frame->cr, box);
}

static void draw_opening(const AyWorksheet *self, const AyFrame *frame, AyRect room) {
  const Task *task = &self->opening;
  write_text(frame, &room, ay_wording_question(task->position), HEADING, TRUE);
  write_text(frame, &room, ay_wording_rules(task->position), BODY, FALSE);
  const double needed = self->key ? ay_label_measure(frame, room.width, task->words.answer,
                                                     (AyLabelStyle){.size = BODY, .wrap = TRUE})
                                        .height
                                  : 0;
  AyRect foot = ay_rect_cut(&room, AY_EDGE_BOTTOM, self->key ? needed + 2 * WRITING_LINE : 5 * WRITING_LINE);
  draw_position(frame, ay_rect_inset(room, GAP / 2), task->position, task->analysis,
                AY_SHOW_ANSWERS | AY_SHOW_WHY);
  write_text(frame, &foot, self->key ? _("The answer") : _("What do you think, and why?"), BODY, TRUE);
  if (self->key)
    write_text(frame, &foot, task->words.answer, BODY, FALSE);
  else
    rule_for_writing(frame, foot);
}

static void draw_exercise(const AyWorksheet *self, const AyFrame *frame, AyRect room, int index) {
  const Task *task = &self->exercises[index];
  g_autofree char *heading = g_strdup_printf(_("Exercise %d"), index + 1);
  draw_position(frame, ay_rect_cut(&room, AY_EDGE_LEFT, PICTURE_SHARE * room.width), task->position,
                task->analysis, AY_SHOW_ANSWERS);
  room = ay_rect_inset(room, GAP);
  room.width += GAP;
  write_text(frame, &room, heading, BODY, TRUE);
  write_text(frame, &room, task->words.question, BODY, FALSE);
  if (self->key)
    write_text(frame, &room, task->words.answer, BODY, TRUE);
  else
    rule_for_writing(frame, room);
}

static void draw_boards(const AyWorksheet *self, const AyFrame *frame, AyRect room) {
  const AyPosition *start = self->opening.position;
  while (start->parent)
    start = start->parent;
  write_text(frame, &room, _("Play with a partner, and take turns to start."), BODY, TRUE);
  const double width = room.width / BOARD_COLUMNS, height = room.height / BOARD_ROWS;
  for (int row = 0; row < BOARD_ROWS; row++)
    for (int column = 0; column < BOARD_COLUMNS; column++)
      draw_position(
          frame,
          ay_rect_inset((AyRect){room.x + column * width, room.y + row * height, width, height}, GAP / 2),
          start, NULL, AY_SHOW_NOTHING);
}

static void draw_margins(const AyWorksheet *self, const AyFrame *frame, AyRect *room, int page) {
  const AyRect head = ay_rect_cut(room, AY_EDGE_TOP, WRITING_LINE);
  const AyRect right = {head.x + head.width / 2, head.y, head.width / 2, head.height};
  g_autofree char *foot = g_strdup_printf(_("After You · set %u · page %d of %d"), self->seed, page + 1,
                                          ay_worksheet_page_count(self));
  ay_label(frame, head, _(self->opening.position->puzzle->title),
           (AyLabelStyle){.size = BODY, .bold = TRUE, .align = AY_ALIGN_START});
  ay_label(
      frame, right, self->key ? _("Answer key") : _("Name:"),
      (AyLabelStyle){.size = BODY, .bold = self->key, .align = self->key ? AY_ALIGN_END : AY_ALIGN_START});
  rule_line(frame, head);
  ay_label(frame, ay_rect_cut(room, AY_EDGE_BOTTOM, WRITING_LINE), foot,
           (AyLabelStyle){.size = SMALL, .role = AY_ROLE_MUTED, .vertical = AY_ALIGN_END});
  ay_rect_cut(room, AY_EDGE_TOP, GAP);
}

void ay_worksheet_draw(const AyWorksheet *self, int page, cairo_t *cr, AyRect paper) {
  const AyFrame frame = {.cr = cr, .area = paper, .palette = AY_PALETTE_PRINT, .min_text = SMALL};
  const int first = (page - 1) * EXERCISES_PER_PAGE;
  AyRect room = ay_rect_inset(paper, MARGIN);
  draw_margins(self, &frame, &room, page);
  if (page == 0) {
    draw_opening(self, &frame, room);
  } else if (first < self->count) {
    const char *rules = ay_wording_rules(self->exercises[first].position);
    if (first == 0 && !g_str_equal(rules, ay_wording_rules(self->opening.position))) {
      write_text(&frame, &room, _("The exercises have these rules:"), BODY, TRUE);
      write_text(&frame, &room, rules, BODY, FALSE);
    }
    const double height = room.height / EXERCISES_PER_PAGE;
    for (int i = 0; i < EXERCISES_PER_PAGE; i++)
      draw_exercise(self, &frame, ay_rect_cut(&room, AY_EDGE_TOP, height), first + i);
  } else {
    draw_boards(self, &frame, room);
  }
}

GBytes *ay_worksheet_to_pdf(const AyWorksheet *self, AyPaper paper) {
  const AyRect size = ay_paper_size(paper);
  GByteArray *bytes = g_byte_array_new();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(ay_picture_write_bytes, bytes, size.width, size.height);
  cairo_t *cr = cairo_create(surface);
  for (int page = 0; page < ay_worksheet_page_count(self); page++) {
    ay_worksheet_draw(self, page, cr, size);
    cairo_show_page(cr);
  }
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(bytes);
}
