#include "teach/handout/slides.h"

#include "draw/shapes.h"
#include "teach/handout/step-words.h"

#define SLIDE ((AyRect){0, 0, 960, 540})
#define MARGIN 24.0
#define TITLE 44.0
#define LONE_TEXT 30.0 /* on a slide without a picture */
#define HEADING 24.0
#define TEXT 20.0
#define SMALL 15.0
#define FOOT 13.0
#define COLUMN 320.0
#define SOLUTION_SHARE 0.45 /* of the pictures' width */

typedef enum {
  QUESTION,
  HINT,
  ANSWER
} Stage;

static AyRect begin_slide(const AyFrame *frame) {
  cairo_rectangle(frame->cr, 0, 0, SLIDE.width, SLIDE.height);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_BACKGROUND));
  return ay_rect_inset(SLIDE, MARGIN);
}

/* Takes the room that the prose needs from one edge, but no more than a share of it. */
static void write_at_edge(const AyFrame *frame, AyRect *room, AyEdge edge, double share,
                          const AyProse *prose) {
  AyRect box =
      ay_rect_cut(room, edge, MIN(ay_prose_measure(prose, frame, room->width) + 1, share * room->height));
  ay_prose_write(prose, frame, &box);
}

static void write_foot(const AyFrame *frame, AyRect *room, const AyPlan *plan, int index) {
  g_autoptr(AyProse) foot = ay_prose_new();
  g_autofree char *place = ay_lesson_tell_place(plan->lesson, index);
  g_autofree char *line = g_strjoin(" · ", place, plan->steps[index].rules, NULL);
  ay_prose_add(foot, line, FOOT, FALSE);
  write_at_edge(frame, room, AY_EDGE_BOTTOM, 0.2, foot);
  ay_rect_cut(room, AY_EDGE_BOTTOM, AY_PAPER_GAP);
}

/* All that follows the question. */
static void add_rest(AyProse *prose, const AyPlanStep *step, Stage stage, double size) {
  if (stage == ANSWER) {
    ay_step_add_answer(prose, step, size);
    return;
  }
  ay_step_add_choices(prose, step, FALSE, size);
  ay_prose_add(prose, step->question ? step->question->caption : NULL, SMALL, FALSE);
  ay_prose_add_labelled(prose, _("Hint"), stage == HINT ? step->step->hint : NULL, size, TRUE);
}

static void draw_words_alone(const AyFrame *frame, AyRect room, const AyPlanStep *step, Stage stage) {
  g_autoptr(AyProse) prose = ay_prose_new();
  ay_prose_add(prose, ay_step_question(step), LONE_TEXT, step->step->ask != AY_ASK_NOTHING);
  add_rest(prose, step, stage, HEADING);
  room = ay_rect_inset(room, 2 * MARGIN);
  ay_prose_write(prose, frame, &room);
}

static void draw_with_picture(const AyFrame *frame, AyRect room, const AyPlanStep *step, Stage stage) {
  g_autoptr(AyProse) head = ay_prose_new(), rest = ay_prose_new();
  ay_prose_add(head, ay_step_question(step), HEADING, TRUE);
  write_at_edge(frame, &room, AY_EDGE_TOP, 1 / 3.0, head);
  add_rest(rest, step, stage, TEXT);
  if (rest->len > 0) {
    AyRect column = ay_rect_inset(ay_rect_cut(&room, AY_EDGE_RIGHT, COLUMN), AY_PAPER_GAP);
    ay_prose_write(rest, frame, &column);
  }
  if (stage == ANSWER && step->solved)
    ay_paper_draw(frame, ay_rect_cut(&room, AY_EDGE_LEFT, SOLUTION_SHARE * room.width),
                  step->solved->picture);
  ay_paper_draw(frame, room, (stage == ANSWER ? step->answer : step->question)->picture);
}

static void draw_slide(const AyFrame *frame, const AyPlan *plan, int index, Stage stage) {
  const AyPlanStep *step = &plan->steps[index];
  AyRect room = begin_slide(frame);
  write_foot(frame, &room, plan, index);
  (step->question ? draw_with_picture : draw_words_alone)(frame, room, step, stage);
  cairo_show_page(frame->cr);
}

static gboolean draw_slides(const AyFrame *frame, const AyPlan *plan, const AyJob *job, GError **error) {
  AyRect room = ay_rect_inset(begin_slide(frame), 3 * MARGIN);
  ay_rect_cut(&room, AY_EDGE_TOP, room.height / 3);
  ay_paper_write(frame, &room, plan->lesson->title, TITLE, TRUE);
  cairo_show_page(frame->cr);
  for (int i = 0; i < plan->lesson->count; i++) {
    const AyLessonStep *step = plan->steps[i].step;
    if (!ay_lesson_reach_step(plan->lesson, i, job, error))
      return FALSE;
    draw_slide(frame, plan, i, QUESTION);
    if (step->hint)
      draw_slide(frame, plan, i, HINT);
    if (step->reveal || (step->ask != AY_ASK_NOTHING && step->ask != AY_ASK_EXPLAIN))
      draw_slide(frame, plan, i, ANSWER);
  }
  return TRUE;
}

GBytes *ay_slides_to_pdf(const AyPlan *plan, const AyJob *job, GError **error) {
  const AyPdf pdf = ay_pdf_begin(SLIDE, plan->lesson->title);
  const AyFrame frame = {.cr = pdf.cr, .area = SLIDE, .min_text = AY_PAPER_SMALL};
  const gboolean is_whole = draw_slides(&frame, plan, job, error);
  g_autoptr(GBytes) bytes = ay_pdf_end(pdf);
  return is_whole ? g_steal_pointer(&bytes) : NULL;
}
