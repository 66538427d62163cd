/* Steps flow down the pages, each with its words on the left and its pictures on the right. */
#include "teach/handout/lesson-pages.h"

#include "core/wording.h"
#include "teach/handout/step-words.h"

#define PICTURE_WIDTH 240.0
#define PICTURE_HEIGHT 160.0

enum {
  MOST_PICTURES = 3,
  SHORT_REPLY = 1, /* in lines to write on */
  TASK_REPLY = 3,
  LONG_REPLY = 4
};

typedef struct {
  const AyPlan *plan;
  AyLessonPages kind;
  AyFrame frame;
  int page;
  AyRect blank, room; /* a page between its head and its foot, and what is left of this one */
  const char *rules;  /* the last that were stated */
} Pages;

typedef struct {
  const AyPlanView *view;
  const char *label;
} Figure;

/* What stays together on one page, if it can. */
typedef struct {
  AyProse *lead; /* across the page, above the rest */
  AyProse *prose;
  int lines; /* to write on */
  Figure figures[MOST_PICTURES];
  int figure_count;
} Block;

static Block new_block(void) {
  return (Block){ay_prose_new(), ay_prose_new()};
}

static void clear_block(Block *block) {
  g_array_unref(block->lead);
  g_array_unref(block->prose);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, clear_block)

static void begin_page(Pages *self) {
  const char *const kinds[] = {
      [AY_PAGES_KEY] = _("Answer key"), [AY_PAGES_NOTES] = _("Notes for the teacher")};
  g_autofree char *title = ay_text_title(self->plan->lesson->title);
  g_autofree char *foot = g_strdup_printf(_("After You · page %d"), ++self->page);
  self->room = self->blank = ay_paper_begin_page(&self->frame, title, kinds[self->kind], foot);
}

/* Turns the page unless so much is left of it. */
static void make_room(Pages *self, double height) {
  if (height <= self->room.height || self->room.y == self->blank.y)
    return;
  cairo_show_page(self->frame.cr);
  begin_page(self);
}

static AyRect take(Pages *self, double width, double height) {
  make_room(self, height);
  AyRect box = ay_rect_cut(&self->room, AY_EDGE_TOP, MIN(height, self->room.height));
  box.width = width;
  return box;
}

static void flow(Pages *self, const AyProse *prose, double width) {
  for (guint i = 0; i < prose->len; i++) {
    const AyProseParagraph *each = &g_array_index(prose, AyProseParagraph, i);
    AyRect box = take(self, width, ay_paper_measure(&self->frame, width, each->text, each->size, each->bold));
    ay_paper_write(&self->frame, &box, each->text, each->size, each->bold);
  }
}

static void draw_figures(const Pages *self, const Block *block) {
  AyRect column = self->room;
  column = ay_rect_cut(&column, AY_EDGE_RIGHT, PICTURE_WIDTH);
  for (int i = 0; i < block->figure_count; i++) {
    AyRect box = ay_rect_cut(&column, AY_EDGE_TOP, PICTURE_HEIGHT);
    ay_paper_write(&self->frame, &box, block->figure_count > 1 ? block->figures[i].label : NULL,
                   AY_PAPER_SMALL, TRUE);
    ay_paper_draw(&self->frame, box, block->figures[i].view->picture);
  }
}

static void write_block(Pages *self, const Block *block) {
  const double full = self->room.width, figures = block->figure_count * PICTURE_HEIGHT;
  const double width = block->figure_count ? full - PICTURE_WIDTH - AY_PAPER_GAP : full;
  const double words = ay_prose_measure(block->prose, &self->frame, width) + block->lines * AY_PAPER_LINE;
  const double lead = ay_prose_measure(block->lead, &self->frame, full) + block->lead->len * AY_PAPER_GAP;
  const double whole = lead + MAX(words, figures);
  make_room(self, whole <= self->blank.height ? whole : lead + figures);
  flow(self, block->lead, full);
  ay_rect_cut(&self->room, AY_EDGE_TOP, MIN(block->lead->len * AY_PAPER_GAP, self->room.height));
  make_room(self, figures);
  draw_figures(self, block);
  const int page = self->page;
  const double below_figures = self->room.y + figures;
  flow(self, block->prose, width);
  if (block->lines)
    ay_paper_rule(&self->frame, take(self, width, block->lines * AY_PAPER_LINE));
  const double spare = self->page == page ? MAX(below_figures - self->room.y, 0) : 0;
  ay_rect_cut(&self->room, AY_EDGE_TOP, MIN(spare + AY_PAPER_GAP, self->room.height));
}

static void add_figure(Block *block, const AyPlanView *view, const char *label) {
  if (view)
    block->figures[block->figure_count++] = (Figure){view, label};
}

/* A step's own words are written for the screen, so this says what to do with a pencil. */
static void add_room_to_answer(Block *block, const AyPlanStep *planned) {
  static const struct {
    const char *instruction;
    int lines;
  } replies[] = {
      [AY_ASK_CHOICE] = {N_("Circle one letter.")},
      [AY_ASK_NUMBER] = {N_("Write a number."), SHORT_REPLY},
      [AY_ASK_MOVE] = {N_("Mark your move in the picture, or write it down."), SHORT_REPLY},
      [AY_ASK_WIN] = {N_("On paper, play against a partner, and write down how to win."), TASK_REPLY},
      [AY_ASK_SETUP] = {N_("Write down or draw your solution."), TASK_REPLY},
      [AY_ASK_EXPLAIN] = {N_("Explain in your own words."), LONG_REPLY},
  };
  const AyLessonStep *step = planned->step;
  ay_prose_add(block->prose, planned->question ? planned->question->caption : NULL, AY_PAPER_SMALL, FALSE);
  ay_step_add_choices(block->prose, planned, FALSE, AY_PAPER_BODY);
  g_autofree char *in_unit = step->ask == AY_ASK_NUMBER && step->unit
                                 /* Translators: %s is a unit, such as cm. */
                                 ? g_strdup_printf(_("Write a number, in %s."), step->unit)
                                 : NULL;
  const char *instruction = replies[step->ask].instruction ? _(replies[step->ask].instruction) : NULL;
  g_autofree char *line = g_strjoin(" ",
                                    in_unit       ? in_unit
                                    : instruction ? instruction
                                                  : "",
                                    step->hint ? _("There is a hint at the end.") : NULL, NULL);
  ay_prose_add(block->prose, g_strstrip(line), AY_PAPER_SMALL, FALSE);
  /* A step that sets no task, and yet has an answer, asks in its own words. */
  block->lines = step->ask == AY_ASK_NOTHING && step->reveal ? TASK_REPLY : replies[step->ask].lines;
  add_figure(block, planned->question, NULL);
}

/* A key leaves the question's picture to the pupil's sheet, where it has another. */
static void add_answer(Block *block, const AyPlanStep *step, AyLessonPages kind) {
  ay_prose_add(block->prose, step->question && !step->answer ? step->question->caption : NULL, AY_PAPER_SMALL,
               FALSE);
  ay_prose_add_labelled(block->prose, _("Hint"), step->step->hint, AY_PAPER_SMALL, FALSE);
  ay_step_add_answer(block->prose, step, AY_PAPER_BODY);
  const gboolean answer_shows_question =
      step->question && step->answer &&
      step->answer->picture.position->key == step->question->picture.position->key;
  add_figure(block, answer_shows_question || (step->answer && kind == AY_PAGES_KEY) ? NULL : step->question,
             _("The question"));
  add_figure(block, step->solved, _("One solution"));
  add_figure(block, step->answer, _("The answer"));
}

static void write_step(Pages *self, int index) {
  const AyPlanStep *step = &self->plan->steps[index];
  g_auto(Block) block = new_block();
  g_autofree char *place = ay_lesson_tell_place(self->plan->lesson, index);
  const gboolean is_played = step->step->ask == AY_ASK_MOVE || step->step->ask == AY_ASK_WIN;
  const AyPosition *shown = step->question ? step->question->picture.position : NULL;
  g_autofree char *turn = shown && (is_played || shown->parent) ? ay_wording_turn(shown) : NULL;
  g_autofree char *heading = g_strjoin(" · ", place, turn, NULL);
  if (step->rules && g_strcmp0(step->rules, self->rules) != 0) {
    ay_prose_add_labelled(block.lead, self->rules ? _("The rules from here on") : _("Rules"), step->rules,
                          AY_PAPER_BODY, FALSE);
    self->rules = step->rules;
  }
  ay_prose_add(block.prose, heading, AY_PAPER_BODY, TRUE);
  ay_prose_add(block.prose, ay_step_question(step), AY_PAPER_BODY, FALSE);
  if (self->kind == AY_PAGES_SHEET)
    add_room_to_answer(&block, step);
  else
    add_answer(&block, step, self->kind);
  if (self->kind == AY_PAGES_NOTES)
    ay_prose_add_labelled(block.prose, _("Notes for the teacher"), step->step->notes, AY_PAPER_BODY, FALSE);
  write_block(self, &block);
}

static void write_opening(Pages *self) {
  const AyLesson *lesson = self->plan->lesson;
  g_auto(Block) block = new_block();
  g_autofree char *minutes = lesson->minutes ? g_strdup_printf("%d", lesson->minutes) : NULL;
  ay_prose_add(block.prose, lesson->title, AY_PAPER_HEADING, TRUE);
  if (self->kind == AY_PAGES_NOTES) {
    ay_prose_add_labelled(block.prose, _("Aim"), lesson->aim, AY_PAPER_BODY, FALSE);
    ay_prose_add_labelled(block.prose, _("Pupils need"), lesson->needs, AY_PAPER_BODY, FALSE);
    ay_prose_add_labelled(block.prose, _("Minutes"), minutes, AY_PAPER_BODY, FALSE);
  }
  write_block(self, &block);
}

/* They stand apart, so that a pupil sees one only by looking for it. */
static void write_hints(Pages *self) {
  g_auto(Block) block = new_block();
  for (int i = 0; i < self->plan->lesson->count; i++) {
    const char *hint = self->plan->steps[i].step->hint;
    g_autofree char *line = hint ? g_strdup_printf(_("Step %d: %s"), i + 1, hint) : NULL;
    ay_prose_add(block.prose, line, AY_PAPER_SMALL, FALSE);
  }
  ay_prose_add(block.lead, _("Hints"), AY_PAPER_BODY, TRUE);
  if (block.prose->len > 0)
    write_block(self, &block);
}

static gboolean write_pages(Pages *self, const AyJob *job, GError **error) {
  begin_page(self);
  write_opening(self);
  for (int i = 0; i < self->plan->lesson->count; i++) {
    if (!ay_lesson_reach_step(self->plan->lesson, i, job, error))
      return FALSE;
    write_step(self, i);
  }
  if (self->kind == AY_PAGES_SHEET)
    write_hints(self);
  return TRUE;
}

GBytes *ay_lesson_pages_to_pdf(const AyPlan *plan, AyLessonPages kind, AyPaper paper, const AyJob *job,
                               GError **error) {
  const AyPdf pdf = ay_pdf_begin(ay_paper_size(paper), plan->lesson->title);
  Pages self = {plan,
                kind,
                {.cr = pdf.cr,
                 .area = ay_paper_size(paper),
                 .palette = AY_PALETTE_PRINT,
                 .min_text = AY_PAPER_PICTURE_TEXT}};
  const gboolean is_whole = write_pages(&self, job, error);
  g_autoptr(GBytes) bytes = ay_pdf_end(pdf);
  return is_whole ? g_steal_pointer(&bytes) : NULL;
}
