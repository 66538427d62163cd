#include "teach/handout/slides.h"

#include "core/wording.h"
#include "draw/shapes.h"

#define SLIDE ((AyRect){0, 0, 960, 540})
#define SLIDE_MARGIN 24.0
#define SLIDE_TITLE 44.0
#define SLIDE_HEADING 24.0
#define SLIDE_TEXT 20.0
#define SLIDE_SMALL 15.0
#define SLIDE_COLUMN 300.0
#define NOTES_TITLE 19.0
#define NOTES_PICTURE 150.0

static const AyPlanView *first_view(const AyPlanStep *step, const GPtrArray *views) {
  return views->len > 0 ? views->pdata[ay_plan_first_view(step, views)] : NULL;
}

static const char *question_of(const AyPlanStep *step) {
  const AyPlanView *view = first_view(step, step->question);
  return step->step->text || !view ? step->step->text : ay_wording_question(view->picture.position);
}

static char *list_choices(const AyLessonStep *step, gboolean answered) {
  GString *text = g_string_new(NULL);
  for (int i = 0; step->ask == AY_ASK_CHOICE && step->choices[i]; i++)
    g_string_append_printf(text, "%s%c) %s%s", i ? "\n" : "", 'A' + i, step->choices[i],
                           answered && step->answer == i + 1 ? " ✓" : "");
  return g_string_free(text, FALSE);
}

static AyRect begin_slide(const AyFrame *frame) {
  cairo_rectangle(frame->cr, 0, 0, SLIDE.width, SLIDE.height);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_BACKGROUND));
  return ay_rect_inset(SLIDE, SLIDE_MARGIN);
}

static void draw_slide(const AyFrame *frame, const AyPlanStep *step, gboolean answered) {
  const AyPlanView *view = first_view(step, answered ? step->answer : step->question);
  g_autofree char *choices = list_choices(step->step, answered);
  AyRect room = begin_slide(frame);
  if (!view) {
    ay_paper_write(frame, &room, question_of(step), SLIDE_HEADING, TRUE);
    ay_paper_write(frame, &room, *choices ? choices : answered ? step->solution : NULL, SLIDE_TEXT, TRUE);
    ay_paper_write(frame, &room, answered ? step->step->reveal : NULL, SLIDE_TEXT, FALSE);
    cairo_show_page(frame->cr);
    return;
  }
  const double needed = ay_paper_measure(frame, room.width, question_of(step), SLIDE_HEADING, TRUE);
  AyRect head = ay_rect_cut(&room, AY_EDGE_TOP, MIN(needed, room.height / 3));
  ay_paper_write(frame, &head, question_of(step), SLIDE_HEADING, TRUE);
  if (answered || *choices || (view->caption && *view->caption)) {
    AyRect column = ay_rect_inset(ay_rect_cut(&room, AY_EDGE_RIGHT, SLIDE_COLUMN), AY_PAPER_GAP);
    ay_paper_write(frame, &column, *choices ? choices : answered ? step->solution : NULL, SLIDE_TEXT, TRUE);
    ay_paper_write(frame, &column, answered ? step->step->reveal : NULL, SLIDE_TEXT, FALSE);
    if (column.height >= ay_paper_measure(frame, column.width, view->caption, SLIDE_SMALL, FALSE))
      ay_paper_write(frame, &column, view->caption, SLIDE_SMALL, FALSE);
  }
  ay_picture_draw_scene(&view->picture, frame->cr, room);
  cairo_show_page(frame->cr);
}

GBytes *ay_slides_to_pdf(const AyPlan *plan) {
  const AyPdf pdf = ay_pdf_begin(SLIDE, plan->lesson->title);
  const AyFrame frame = {.cr = pdf.cr, .area = SLIDE, .min_text = AY_PAPER_SMALL};
  AyRect room = ay_rect_inset(begin_slide(&frame), 3 * SLIDE_MARGIN);
  ay_rect_cut(&room, AY_EDGE_TOP, room.height / 3);
  ay_paper_write(&frame, &room, plan->lesson->title, SLIDE_TITLE, TRUE);
  cairo_show_page(pdf.cr);
  for (int i = 0; i < plan->lesson->count; i++) {
    draw_slide(&frame, &plan->steps[i], FALSE);
    if (plan->steps[i].step->ask != AY_ASK_NOTHING || plan->steps[i].step->reveal)
      draw_slide(&frame, &plan->steps[i], TRUE);
  }
  return ay_pdf_end(pdf);
}

/* Turns the page unless so much is left of it. */
static void make_room(const AyFrame *frame, AyRect *room, double height) {
  if (height <= room->height)
    return;
  cairo_show_page(frame->cr);
  room->y = AY_PAPER_MARGIN;
  room->height = frame->area.height - 2 * AY_PAPER_MARGIN;
}

/* Nothing is written without a text. */
static void write_note(const AyFrame *frame, AyRect *room, const char *label, const char *text,
                       gboolean bold) {
  g_autofree char *line = !text || !*text ? NULL
                          : label         ? g_strdup_printf(_("%s: %s"), label, text)
                                          : g_strdup(text);
  make_room(frame, room, ay_paper_measure(frame, room->width, line, AY_PAPER_BODY, bold));
  ay_paper_write(frame, room, line, AY_PAPER_BODY, bold);
}

static void write_step(const AyFrame *frame, AyRect *room, const AyPlanStep *step, int number) {
  g_autofree char *heading = g_strdup_printf(_("Step %d: %s"), number, question_of(step));
  g_autofree char *choices = list_choices(step->step, TRUE);
  make_room(frame, room, NOTES_PICTURE);
  if (step->question->len > 0) {
    AyPicture picture = first_view(step, step->question)->picture;
    picture.palette = AY_PALETTE_PRINT;
    ay_picture_draw_scene(&picture, frame->cr,
                          (AyRect){room->x, room->y, NOTES_PICTURE, NOTES_PICTURE - AY_PAPER_GAP});
  }
  AyRect column = *room;
  ay_rect_cut(&column, AY_EDGE_LEFT, NOTES_PICTURE + AY_PAPER_GAP);
  write_note(frame, &column, NULL, heading, TRUE);
  write_note(frame, &column, *choices ? NULL : _("The answer"), *choices ? choices : step->solution, FALSE);
  write_note(frame, &column, NULL, step->step->reveal, FALSE);
  write_note(frame, &column, _("Notes for the teacher"), step->step->notes, FALSE);
  const double end = (column.y > room->y ? MAX(column.y, room->y + NOTES_PICTURE) : column.y) + AY_PAPER_GAP;
  *room = (AyRect){room->x, end, room->width, frame->area.height - AY_PAPER_MARGIN - end};
}

GBytes *ay_notes_to_pdf(const AyPlan *plan, AyPaper paper) {
  const AyLesson *lesson = plan->lesson;
  const AyPdf pdf = ay_pdf_begin(ay_paper_size(paper), lesson->title);
  const AyFrame frame = {
      .cr = pdf.cr, .area = ay_paper_size(paper), .palette = AY_PALETTE_PRINT, .min_text = AY_PAPER_SMALL};
  g_autofree char *minutes = lesson->minutes ? g_strdup_printf("%d", lesson->minutes) : NULL;
  AyRect room = ay_rect_inset(frame.area, AY_PAPER_MARGIN);
  ay_paper_write(&frame, &room, lesson->title, NOTES_TITLE, TRUE);
  write_note(&frame, &room, _("Aim"), lesson->aim, FALSE);
  write_note(&frame, &room, _("Pupils need"), lesson->needs, FALSE);
  write_note(&frame, &room, _("Minutes"), minutes, FALSE);
  ay_rect_cut(&room, AY_EDGE_TOP, AY_PAPER_GAP);
  for (int i = 0; i < lesson->count; i++)
    write_step(&frame, &room, &plan->steps[i], i + 1);
  return ay_pdf_end(pdf);
}
