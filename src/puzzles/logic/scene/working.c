#include "puzzles/logic/scene/working.h"

#include "draw/label.h"
#include "draw/shapes.h"

/* Lengths are in ems. */
#define LARGEST_TEXT 3.3
#define NOTE_TEXT 1.15
#define NOTE_HEIGHT 1.8
#define PADDING 0.45
#define ARROW 1.9
#define SCORES 1.0

#define SUBSTITUTED 0.3 /* the times in a move's animation when the value is in, and when folding starts */
#define FOLDING 0.42

enum {
  MAX_NOTED_STEPS = 4,
  MAX_MOVING_OCCURRENCES = 40 /* the eye cannot follow more */
};

double ay_working_height(const AyFrame *frame, double width, double most) {
  const double em = ay_frame_em(frame), around = (NOTE_HEIGHT + 2 * PADDING) * em;
  const AyRect box = {0, 0, width - 2 * em, MAX(most - around, em)};
  g_auto(AyTypeset) whole =
      ay_typeset(frame, ay_atoms_view_state(frame)->formula->tree, box, LARGEST_TEXT * em, FALSE);
  return around + MAX(whole.height, MIN(box.height, whole.height + SCORES * em));
}

static GPtrArray *list_steps(const AyPosition *position) {
  const AyLogicState *state = position->state;
  const AyLogicState *before = position->parent ? position->parent->state : NULL;
  GPtrArray *steps = g_ptr_array_new_with_free_func(g_free);
  for (AyFormulaNode *step = ay_tree_substituted(before ? before->rest : state->formula->tree, state->values);
       step; step = ay_tree_stepped(step))
    g_ptr_array_add(steps, step);
  return steps;
}

static gboolean is_stepping(const AyWorking *self) {
  return self->step + 1 < self->steps->len;
}

AyWorking ay_working(const AyFrame *frame, AyRect card) {
  const double em = ay_frame_em(frame);
  AyWorking self = {
      card, .box = {card.x + em, card.y + PADDING * em, card.width - 2 * em, card.height - 2 * PADDING * em},
      .steps = list_steps(frame->position)};
  self.note = ay_rect_cut(&self.box, AY_EDGE_TOP, NOTE_HEIGHT * em);
  self.step = self.steps->len - 1;
  if (frame->beat)
    self.step = MIN(self.step, (guint)frame->beat - 1);
  self.formula = ay_typeset(frame, self.steps->pdata[self.step], self.box, LARGEST_TEXT * em,
                            !is_stepping(&self) && ay_atoms_view_parts(frame)->count > 0);
  return self;
}

void ay_working_clear(AyWorking *self) {
  g_clear_pointer(&self->steps, g_ptr_array_unref);
  ay_typeset_clear(&self->formula);
}

static void draw_sentence(const AyFrame *frame, AyRect box, const char *text) {
  ay_label(frame, box, text, (AyLabelStyle){.role = AY_ROLE_MUTED, .optional = TRUE});
}

/* The first `count` steps on one line, each followed by an arrow. Returns whether they fit. */
static gboolean draw_steps(const AyFrame *frame, const AyWorking *self, guint count) {
  const double em = ay_frame_em(frame), size = MAX(NOTE_TEXT * em, frame->min_text);
  double widths[MAX_NOTED_STEPS], total = 0;
  for (guint i = 0; i < count; i++) {
    g_auto(AyTypeset) line = ay_typeset(
        frame, self->steps->pdata[i], (AyRect){0, 0, 10 * self->note.width, self->note.height}, size, FALSE);
    widths[i] = line.cut ? self->note.width : ay_typeset_bounds(&line).width + 1;
    total += widths[i] + ARROW * em;
  }
  if (total > self->note.width)
    return FALSE;
  AyRect rest = ay_rect_around(ay_rect_centre(self->note), total, self->note.height);
  for (guint i = 0; i < count; i++) {
    g_auto(AyTypeset) line =
        ay_typeset(frame, self->steps->pdata[i], ay_rect_cut(&rest, AY_EDGE_LEFT, widths[i]), size, FALSE);
    const AyPoint arrow = ay_rect_centre(ay_rect_cut(&rest, AY_EDGE_LEFT, ARROW * em));
    ay_typeset_draw(frame, &line,
                    i + 1 < count ? self->steps->pdata[i + 1] : ay_atoms_view_state(frame)->rest);
    ay_draw_arrow(frame->cr, (AyPoint){arrow.x - 0.5 * em, arrow.y}, (AyPoint){arrow.x + 0.5 * em, arrow.y},
                  0, ay_colour(frame, AY_ROLE_MUTED), 0.1 * em);
  }
  return TRUE;
}

static char *tell_note(const AyFrame *frame, const AyWorking *self) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const int occurrences = ay_tree_occurrences(state->rest);
  if (is_stepping(self))
    return g_strdup_printf(_("Step %u of %u"), self->step + 1, self->steps->len);
  if (self->formula.cut) {
    g_autofree char *count = ay_number_format(occurrences, 1);
    return g_strdup_printf(ngettext("The start of a formula with %s occurrence of atoms",
                                    "The start of a formula with %s occurrences of atoms", occurrences),
                           count);
  }
  if (state->last >= 0)
    /* Translators: an atom's name, such as A. */
    return g_strdup_printf(ay_atoms_view_value(frame, state->last) ? _("With %s true, this is left:")
                                                                   : _("With %s false, this is left:"),
                           state->formula->names[state->last]);
  /* On paper there is no prompt to say so. */
  if (state->free_choice && frame->palette == AY_PALETTE_PRINT)
    return g_strdup(_("A bar means “not”, and a move sets an atom to 1 (true) or 0 (false)"));
  return g_strdup(ay_formula_has_not(state->formula)
                      ? _("AB means “A and B”, A + B means “A or B”, a bar means “not”")
                      : _("AB means “A and B”, A + B means “A or B”"));
}

void ay_working_draw_ground(const AyFrame *frame, const AyWorking *self) {
  const guint before = self->steps->len - 1;
  ay_draw_shadow(frame, self->card, 0.7 * ay_frame_em(frame), 0.12 * ay_frame_em(frame));
  ay_draw_card(frame, self->card);
  if (!before || is_stepping(self) ||
      !((before <= MAX_NOTED_STEPS && draw_steps(frame, self, before)) || draw_steps(frame, self, 1))) {
    g_autofree char *note = tell_note(frame, self);
    draw_sentence(frame, self->note, note);
  }
}

gboolean ay_working_moves(const AyFrame *frame, const AyWorking *self) {
  return ay_frame_is_moving(frame) && !self->formula.cut &&
         ay_tree_occurrences(self->steps->pdata[0]) <= MAX_MOVING_OCCURRENCES;
}

void ay_working_draw_formula(const AyFrame *frame, const AyWorking *self) {
  if (!ay_working_moves(frame, self)) {
    ay_typeset_draw(frame, &self->formula, is_stepping(self) ? self->steps->pdata[self->step + 1] : NULL);
    return;
  }
  const double largest = LARGEST_TEXT * ay_frame_em(frame);
  const AyLogicState *before = frame->previous->state;
  g_auto(AyTypeset) middle = ay_typeset(frame, self->steps->pdata[0], self->box, largest, FALSE);
  if (frame->t < SUBSTITUTED) {
    g_auto(AyTypeset) start = ay_typeset(frame, before->rest, self->box, largest, FALSE);
    ay_typeset_draw_between(frame, &start, &middle, frame->t / SUBSTITUTED);
  } else {
    ay_typeset_draw_between(frame, &middle, &self->formula, MAX(frame->t - FOLDING, 0) / (1 - FOLDING));
  }
}
