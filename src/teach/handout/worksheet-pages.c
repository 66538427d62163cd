/* Lays a sheet out. A page has four places; the opening takes the first two. */
#include "teach/handout/worksheet.h"

#include "core/plan-words.h"
#include "core/wording.h"
#include "puzzles/registry.h"

enum {
  COLUMNS = 2,
  ROWS = 2,
  PLACES = COLUMNS * ROWS,
  OPENING_PLACES = COLUMNS,
  BOARDS = 6,
  WRITING_LINES = 3
};

#define LEAST_PICTURE_SHARE 0.4

static int count_exercise_pages(const AyWorksheet *self) {
  return (OPENING_PLACES + self->options.count + PLACES - 1) / PLACES;
}

int ay_worksheet_page_count(const AyWorksheet *self) {
  const AyGame *game = self->opening.position->puzzle->game;
  return count_exercise_pages(self) + (self->options.boards && game && game->on_paper && !self->options.key);
}

static void draw_position(const AyFrame *frame, AyRect box, AyPicture picture) {
  picture.scene = ay_registry_scene(picture.position->puzzle);
  picture.show = picture.step ? AY_SHOW_WHY : picture.analysis ? AY_SHOW_ANSWERS : AY_SHOW_NOTHING;
  ay_paper_draw(frame, box, picture);
}

/* The step with which the reason's words end, unless that shows a mere part of a plan or the end of the game.
 */
static const AyReasonStep *find_last_told(const AySheetTask *task) {
  for (guint i = task->proof ? task->proof->steps->len : 0; i-- > 0;) {
    const AyReasonStep *step = ay_analysis_step(task->proof, i);
    if (!step->is_aside && step->picture != AY_PLAN_PICTURE_LINK &&
        !ay_position_is_over(ay_analysis_show(task->proof, task->explained, step).position, NULL))
      return step;
  }
  return NULL;
}

/* A key has the proof's picture beside the exercise's. */
static void draw_task(const AyFrame *frame, AyRect box, const AySheetTask *task, const char *marks) {
  const AyReasonStep *step = find_last_told(task);
  if (step) {
    const gboolean is_beside = box.width > 1.25 * box.height;
    draw_position(frame,
                  ay_rect_cut(&box, is_beside ? AY_EDGE_RIGHT : AY_EDGE_BOTTOM,
                              (is_beside ? box.width : box.height) / 2),
                  (AyPicture){.position = task->explained, .analysis = task->proof, .step = step});
  }
  draw_position(frame, box,
                (AyPicture){.position = task->position, .analysis = task->analysis, .marks = marks});
}

static double measure_reply(const AyWorksheet *self, const AyFrame *frame, double width,
                            const AyExercise *words) {
  return !self->options.key ? WRITING_LINES * AY_PAPER_LINE
                            : ay_paper_measure(frame, width, words->answer, AY_PAPER_BODY, TRUE) +
                                  ay_paper_measure(frame, width, words->reason, AY_PAPER_SMALL, FALSE);
}

static void write_reply(const AyWorksheet *self, const AyFrame *frame, AyRect room, const AyExercise *words) {
  if (self->options.key) {
    ay_paper_write(frame, &room, words->answer, AY_PAPER_BODY, TRUE);
    ay_paper_write(frame, &room, words->reason, AY_PAPER_SMALL, FALSE);
  } else {
    ay_paper_rule(frame, room);
  }
}

static void draw_opening(const AyWorksheet *self, const AyFrame *frame, AyRect room) {
  const AySheetTask *task = &self->opening;
  g_autofree char *rules = ay_wording_rules(task->position);
  const char *others = _(task->position->puzzle->rules);
  g_autofree char *change = g_str_equal(rules, others) || task->position->puzzle->exercise
                                ? NULL
                                : g_strjoin(" ", _("The exercises have these rules:"), others, NULL);
  g_autofree char *turn = ay_wording_turn(task->position);
  AyRect foot =
      ay_rect_cut(&room, AY_EDGE_BOTTOM, ay_paper_measure(frame, room.width, change, AY_PAPER_SMALL, FALSE));
  ay_paper_write(frame, &foot, change, AY_PAPER_SMALL, FALSE);
  ay_paper_write(frame, &room, self->title ? self->title : ay_wording_question(task->position),
                 AY_PAPER_HEADING, TRUE);
  draw_task(frame, ay_rect_cut(&room, AY_EDGE_RIGHT, room.width / 2), task, self->marks);
  ay_rect_cut(&room, AY_EDGE_RIGHT, AY_PAPER_GAP);
  /* The key needs the room for the reason, and its reader has the pupil's sheet too. */
  ay_paper_write(frame, &room, self->options.key ? NULL : rules, AY_PAPER_BODY, FALSE);
  ay_paper_write(frame, &room, self->note, AY_PAPER_BODY, FALSE);
  ay_paper_write(frame, &room, turn, AY_PAPER_BODY, FALSE);
  if (!self->options.key && room.height > 2 * AY_PAPER_LINE)
    ay_paper_write(frame, &room, _("What do you think, and why?"), AY_PAPER_BODY, TRUE);
  write_reply(self, frame, room, &task->words);
}

static void draw_exercise(const AyWorksheet *self, const AyFrame *frame, AyRect room, int index) {
  static const char *const stars[] = {
      [AY_GRADE_EASY] = "★", [AY_GRADE_MEDIUM] = "★★", [AY_GRADE_HARD] = "★★★"};
  const AySheetTask *task = &self->exercises[index];
  g_autofree char *name = g_strdup_printf(_("Exercise %d"), index + 1);
  g_autofree char *heading = g_strjoin(" ", name, stars[task->words.grade], NULL);
  const gboolean is_wide = room.width > room.height;
  AyRect box = is_wide ? ay_rect_cut(&room, AY_EDGE_RIGHT,
                                     room.width * (self->options.key ? LEAST_PICTURE_SHARE : 0.56))
                       : room;
  ay_paper_write(frame, &room, heading, AY_PAPER_BODY, TRUE);
  ay_paper_write(frame, &room, task->words.question, self->options.key ? AY_PAPER_SMALL : AY_PAPER_BODY,
                 FALSE);
  if (!is_wide) {
    const double spare = room.height - measure_reply(self, frame, room.width, &task->words);
    box = ay_rect_cut(&room, AY_EDGE_TOP, MAX(spare, LEAST_PICTURE_SHARE * room.height));
  }
  draw_task(frame, box, task, NULL);
  write_reply(self, frame, room, &task->words);
}

static AyRect place_in(AyRect room, int columns, int rows, int index) {
  const double width = (room.width + AY_PAPER_GAP) / columns, height = (room.height + AY_PAPER_GAP) / rows;
  const int column = index % columns, row = index / columns;
  return (AyRect){room.x + column * width, room.y + row * height, width - AY_PAPER_GAP,
                  height - AY_PAPER_GAP};
}

static void draw_boards(const AyWorksheet *self, const AyFrame *frame, AyRect room) {
  const AyPosition *start = self->opening.position;
  const int columns = room.width > room.height ? 3 : 2;
  while (start->parent)
    start = start->parent;
  ay_paper_write(frame, &room, _("Play with a partner, and take turns to start."), AY_PAPER_BODY, TRUE);
  for (int i = 0; i < BOARDS; i++)
    draw_position(frame, place_in(room, columns, BOARDS / columns, i), (AyPicture){.position = start});
}

static char *tell_foot(const AyWorksheet *self, int page) {
  const int pages = ay_worksheet_page_count(self);
  if (self->options.replacement_count == 0)
    return g_strdup_printf(_("After You · set %u · page %d of %d"), self->options.seed, page + 1, pages);
  g_autofree char *replaced = ay_sheet_options_list_replacements(&self->options);
  /* Translators: %s is a list of exercises' numbers. */
  return g_strdup_printf(_("After You · set %u · replaced: %s · page %d of %d"), self->options.seed, replaced,
                         page + 1, pages);
}

void ay_worksheet_draw(const AyWorksheet *self, int page, cairo_t *cr, AyRect paper) {
  const AyFrame frame = {
      .cr = cr, .area = paper, .palette = AY_PALETTE_PRINT, .min_text = AY_PAPER_PICTURE_TEXT};
  g_autofree char *foot = tell_foot(self, page);
  const AyRect room = ay_paper_begin_page(&frame, _(self->opening.position->puzzle->title),
                                          self->options.key ? _("Answer key") : NULL, foot);
  if (page == count_exercise_pages(self)) {
    draw_boards(self, &frame, room);
    return;
  }
  if (page == 0)
    draw_opening(self, &frame, place_in(room, 1, ROWS, 0));
  for (int place = 0; place < PLACES; place++) {
    const int index = page * PLACES + place - OPENING_PLACES;
    if (index >= 0 && index < self->options.count)
      draw_exercise(self, &frame, place_in(room, COLUMNS, ROWS, place), index);
  }
}

GBytes *ay_worksheet_to_pdf(const AyWorksheet *self, AyPaper paper) {
  const AyPdf pdf = ay_pdf_begin(ay_paper_size(paper),
                                 self->title ? self->title : _(self->opening.position->puzzle->title));
  for (int page = 0; page < ay_worksheet_page_count(self); page++) {
    ay_worksheet_draw(self, page, pdf.cr, ay_paper_size(paper));
    cairo_show_page(pdf.cr);
  }
  return ay_pdf_end(pdf);
}
