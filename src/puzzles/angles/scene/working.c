/* The law that is being proved, and the equations that the pictures have given so far. */
#include "puzzles/angles/scene/views.h"
#include "puzzles/angles/solver/laws.h"

enum {
  MAX_LINES = 3 + 2 * AY_ANGLES_MAX_PICTURES
};

typedef struct {
  char *text;
  AyLabelStyle style;
  double space; /* above it, in text sizes */
} Line;

typedef struct {
  Line lines[MAX_LINES];
  int count;
} Working;

static void add_line(Working *self, const char *text, AyLabelStyle style, double space) {
  /* An equation that is too long for one line breaks only before its equals sign. */
  GString *joined = g_string_new(text);
  if (strchr(text, '=')) {
    g_string_replace(joined, " ", "\u00A0", 0);
    g_string_replace(joined, "\u00A0=", " =", 0);
    g_string_replace(joined, "/", "/\u2060", 0);
  }
  style.wrap = style.optional = TRUE;
  self->lines[self->count++] = (Line){g_string_free(joined, FALSE), style, space};
}

static Working list_lines(const AyFrame *frame, const AyAnglesProof *proof, int index, double t) {
  const AyAnglesState *state = frame->position->state;
  const AyLawCheck check = ay_triangle_check(proof->triangle, proof->law, state->corner);
  const double size = 1.2 * ay_frame_em(frame), fade = 1 - ay_phase(t, 0.8, 1);
  g_autofree char *law = ay_angles_write_law(state, proof->law, &check, FALSE);
  Working self = {0};
  add_line(&self, _(ay_angles_laws[proof->law].label), (AyLabelStyle){1.25 * size, .bold = TRUE}, 0);
  /* A law that fails for this triangle is only the question. */
  g_autofree char *headline = g_strconcat(law, check.defined && !check.balances ? "\u00A0?" : "", NULL);
  add_line(&self, headline, (AyLabelStyle){size}, 0.3);
  for (int i = 0; i <= index; i++) {
    g_autofree char *working = ay_angles_write_working(proof, proof->pictures[i]);
    g_auto(GStrv) equations = g_strsplit(working ? working : "", "\n", -1);
    const AyLabelStyle now = {size, .role = AY_ROLE_WHY, .bold = TRUE, .fade = fade};
    const AyLabelStyle earlier = {size, .role = AY_ROLE_MUTED};
    for (gsize j = 0; equations[j]; j++)
      add_line(&self, equations[j], i == index ? now : earlier, self.count == 2 ? 1.6 : 0.55);
  }
  if (index == proof->count - 1) {
    g_autofree char *values = ay_angles_write_values(&check);
    g_autofree char *verdict = g_strconcat(check.balances ? "✓ " : "✕ ", values, NULL);
    const AyRole role = check.balances ? AY_ROLE_WIN : AY_ROLE_LOSS;
    add_line(&self, verdict, (AyLabelStyle){size, .role = role, .bold = TRUE, .fade = fade}, 1);
  }
  return self;
}

/* The size at which no part of an equation is wider than the room. */
static void shrink_to_fit(const AyFrame *frame, Line *line, double width) {
  const double needed = ay_label_measure(frame, width, line->text, line->style).width;
  if (needed > width)
    line->style.size = MAX(frame->min_text, 0.97 * line->style.size * width / needed);
}

void ay_angles_draw_working(const AyFrame *frame, AyRect room, const AyAnglesProof *proof, int index,
                            double t) {
  Working self = list_lines(frame, proof, index, t);
  double heights[MAX_LINES] = {0}, total = 0;
  for (int i = 0; i < self.count; i++) {
    Line *line = &self.lines[i];
    shrink_to_fit(frame, line, room.width);
    heights[i] = ay_label_measure(frame, room.width, line->text, line->style).height;
    total += heights[i] + line->space * line->style.size;
  }
  /* With little room the oldest lines give way. Otherwise lines stay where they are from step to step. */
  int first = 0;
  for (;
       first < self.count - 1 && total - self.lines[first].space * self.lines[first].style.size > room.height;
       first++)
    total -= heights[first] + self.lines[first].space * self.lines[first].style.size;
  ay_rect_cut(&room, AY_EDGE_TOP, CLAMP(room.height - total, 0, 0.1 * room.height));
  for (int i = first; i < self.count; i++) {
    const Line *line = &self.lines[i];
    ay_rect_cut(&room, AY_EDGE_TOP, i > first ? line->space * line->style.size : 0);
    ay_label(frame, ay_rect_cut(&room, AY_EDGE_TOP, heights[i]), line->text, line->style);
  }
  for (int i = 0; i < self.count; i++)
    g_free(self.lines[i].text);
}
