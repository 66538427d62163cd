/* Lays a sheet out. A page has four places; the opening takes the first two. */
#include "teach/handout/worksheet.h"

#include "core/plan-words.h"
#include "core/wording.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/registry.h"

enum {
  COLUMNS = 2,
  ROWS = 2,
  PLACES = COLUMNS * ROWS,
  OPENING_PLACES = COLUMNS,
  BOARDS = 6,
  WRITING_LINES = 3
};

#define HEADING 17.0
#define WRITING_LINE 21.0
#define PICTURE_TEXT 6.5
#define LEAST_PICTURE_SHARE 0.4

static int count_exercise_pages(const AyWorksheet *self) {
  return (OPENING_PLACES + self->options.count + PLACES - 1) / PLACES;
}

int ay_worksheet_page_count(const AyWorksheet *self) {
  const AyGame *game = self->opening.position->puzzle->game;
  return count_exercise_pages(self) + (self->options.boards && game && game->on_paper && !self->options.key);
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

static void draw_position(const AyFrame *frame, AyRect box, AyPicture picture) {
  picture.scene = ay_registry_scene(picture.position->puzzle);
  picture.show = picture.step ? AY_SHOW_WHY : picture.analysis ? AY_SHOW_ANSWERS : AY_SHOW_NOTHING;
  picture.palette = AY_PALETTE_PRINT;
  picture.least_text = PICTURE_TEXT;
  ay_picture_draw_scene(&picture, frame->cr, box);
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
static void draw_task(const AyFrame *frame, AyRect box, const AySheetTask *task) {
  const AyReasonStep *step = find_last_told(task);
  if (step) {
    const gboolean is_beside = box.width > 1.25 * box.height;
    draw_position(frame,
                  ay_rect_cut(&box, is_beside ? AY_EDGE_RIGHT : AY_EDGE_BOTTOM,
                              (is_beside ? box.width : box.height) / 2),
                  (AyPicture){.position = task->explained, .analysis = task->proof, .step = step});
  }
  draw_position(frame, box, (AyPicture){.position = task->position, .analysis = task->analysis});
}

static double measure_reply(const AyWorksheet *self, const AyFrame *frame, double width,
                            const AyExercise *words) {
  return !self->options.key ? WRITING_LINES * WRITING_LINE
                            : ay_paper_measure(frame, width, words->answer, AY_PAPER_BODY, TRUE) +
                                  ay_paper_measure(frame, width, words->reason, AY_PAPER_SMALL, FALSE);
}

static void write_reply(const AyWorksheet *self, const AyFrame *frame, AyRect room, const AyExercise *words) {
  if (self->options.key) {
    ay_paper_write(frame, &room, words->answer, AY_PAPER_BODY, TRUE);
    ay_paper_write(frame, &room, words->reason, AY_PAPER_SMALL, FALSE);
  } else {
    rule_for_writing(frame, ay_rect_inset(room, -0.01));
  }
}

static void draw_opening(const AyWorksheet *self, const AyFrame *frame, AyRect room) {
  const AySheetTask *task = &self->opening;
  const char *rules = ay_wording_rules(task->position), *others = _(task->position->puzzle->rules);
  g_autofree char *change = g_str_equal(rules, others) || task->position->puzzle->exercise
                                ? NULL
                                : g_strjoin(" ", _("The exercises have these rules:"), others, NULL);
  g_autofree char *turn =
      task->position->puzzle->game && !ay_position_is_over(task->position, NULL)
          ? g_strdup_printf(_("%s to move."),
                            ay_position_side(task->position, ay_position_to_move(task->position)).name)
          : NULL;
  AyRect foot =
      ay_rect_cut(&room, AY_EDGE_BOTTOM, ay_paper_measure(frame, room.width, change, AY_PAPER_SMALL, FALSE));
  ay_paper_write(frame, &foot, change, AY_PAPER_SMALL, FALSE);
  ay_paper_write(frame, &room, self->title ? self->title : ay_wording_question(task->position), HEADING,
                 TRUE);
  draw_position(frame, ay_rect_cut(&room, AY_EDGE_RIGHT, room.width / 2),
                (AyPicture){.position = task->position, .analysis = task->analysis, .marks = self->marks});
  ay_rect_cut(&room, AY_EDGE_RIGHT, AY_PAPER_GAP);
  /* The key needs the room for the reason, and its reader has the pupil's sheet too. */
  ay_paper_write(frame, &room, self->options.key ? NULL : rules, AY_PAPER_BODY, FALSE);
  ay_paper_write(frame, &room, self->note, AY_PAPER_BODY, FALSE);
  ay_paper_write(frame, &room, turn, AY_PAPER_BODY, FALSE);
  if (!self->options.key && room.height > 2 * WRITING_LINE)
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
  draw_task(frame, box, task);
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

static void draw_margins(const AyWorksheet *self, const AyFrame *frame, AyRect *room, int page) {
  const AyRect head = ay_rect_cut(room, AY_EDGE_TOP, WRITING_LINE);
  const AyRect right = {head.x + head.width / 2, head.y, head.width / 2, head.height};
  g_autofree char *foot = g_strdup_printf(_("After You · set %u · page %d of %d"), self->options.seed,
                                          page + 1, ay_worksheet_page_count(self));
  ay_label(frame, head, _(self->opening.position->puzzle->title),
           (AyLabelStyle){.size = AY_PAPER_BODY, .bold = TRUE, .align = AY_ALIGN_START});
  ay_label(frame, right, self->options.key ? _("Answer key") : _("Name:"),
           (AyLabelStyle){.size = AY_PAPER_BODY,
                          .bold = self->options.key,
                          .align = self->options.key ? AY_ALIGN_END : AY_ALIGN_START});
  rule_line(frame, head);
  ay_label(frame, ay_rect_cut(room, AY_EDGE_BOTTOM, WRITING_LINE), foot,
           (AyLabelStyle){.size = AY_PAPER_SMALL, .role = AY_ROLE_MUTED, .vertical = AY_ALIGN_END});
  ay_rect_cut(room, AY_EDGE_TOP, AY_PAPER_GAP);
}

void ay_worksheet_draw(const AyWorksheet *self, int page, cairo_t *cr, AyRect paper) {
  const AyFrame frame = {.cr = cr, .area = paper, .palette = AY_PALETTE_PRINT, .min_text = PICTURE_TEXT};
  AyRect room = ay_rect_inset(paper, AY_PAPER_MARGIN);
  draw_margins(self, &frame, &room, page);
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
