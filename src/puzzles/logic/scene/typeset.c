#include "puzzles/logic/scene/typeset.h"

#include "draw/label.h"
#include "draw/shapes.h"

/* Lengths are in units of the text's size. */
#define LINE 1.4
#define SUBSCRIPT 0.64
#define SUBSCRIPT_DROP 0.24
#define TAG_TEXT 0.62
#define TAG_PADDING 0.6
#define ATOM_PADDING 0.14
#define PLUS_PADDING 0.4
#define BAR_HEIGHT 0.52
#define BAR_PITCH 0.12
#define TAG_CLEARANCE 4.0 /* pixels, or a bar would pass for the edge of the tag under it */
#define ELLIPSIS_WIDTH 1.3
#define SHRINK 0.93
#define CUT_SIZE 1.15 /* in ems, for a formula that is too long to show whole */

enum {
  MAX_GLYPHS = 260,
  MAX_CUT_GLYPHS = 110,
  MAX_BARS = 2
};

static AyGlyph *glyph_at(const AyTypeset *self, guint index) {
  return &g_array_index(self->glyphs, AyGlyph, index);
}

static gboolean is_atom(const AyGlyph *glyph) {
  return glyph->token.kind == AY_TOKEN_LEAF && glyph->token.node.kind == AY_NODE_ATOM;
}

static const char *name_of(const AyFrame *frame, const AyToken *token) {
  static const char *const signs[] = {
      [AY_TOKEN_NOT] = "", [AY_TOKEN_PLUS] = "+", [AY_TOKEN_OPEN] = "(", [AY_TOKEN_CLOSE] = ")"};
  if (token->kind != AY_TOKEN_LEAF)
    return signs[token->kind];
  return token->node.kind == AY_NODE_ATOM ? ay_atoms_view_state(frame)->formula->names[token->node.atom]
                                          : ay_logic_value_name(token->node.kind == AY_NODE_TRUE);
}

static void measure_glyph(const AyFrame *frame, AyGlyph *glyph) {
  const char *name = name_of(frame, &glyph->token);
  if (is_atom(glyph)) {
    glyph->letters = ay_atoms_view_width(frame, (char[]){name[0], '\0'}) + ATOM_PADDING;
    glyph->digits = name[1] ? ay_atoms_view_width(frame, name + 1) : 0;
  } else if (glyph->token.kind == AY_TOKEN_LEAF) {
    glyph->letters = TAG_PADDING;
    glyph->digits = ay_atoms_view_width(frame, name);
  } else if (*name) {
    glyph->letters =
        ay_atoms_view_width(frame, name) + (glyph->token.kind == AY_TOKEN_PLUS ? PLUS_PADDING : 0);
  }
}

/* Finds what each bar covers, from the last to the first so that inner bars are known. */
static void span_bars(const AyTypeset *self) {
  for (guint i = self->glyphs->len; i-- > 0;) {
    AyGlyph *bar = glyph_at(self, i);
    bar->last = i;
    for (int depth = 0; bar->token.kind == AY_TOKEN_NOT && bar->last + 1 < self->glyphs->len;) {
      const AyGlyph *under = glyph_at(self, ++bar->last);
      depth += (under->token.kind == AY_TOKEN_OPEN) - (under->token.kind == AY_TOKEN_CLOSE);
      if (under->token.kind == AY_TOKEN_NOT || under->token.kind == AY_TOKEN_OPEN)
        bar->bars = CLAMP(under->bars + 1, bar->bars, MAX_BARS);
      if (depth == 0)
        break;
    }
  }
}

/* `root` is the whole tree, or NULL inside brackets. */
static AyBreak break_between(const AyToken *before, const AyToken *token, const AyFormulaNode *root) {
  if (root && (root->kind == AY_NODE_OR ? token->kind == AY_TOKEN_PLUS : before->kind != AY_TOKEN_NOT))
    return AY_BREAK_TERM;
  const gboolean after_bracket = before->kind == AY_TOKEN_CLOSE && token->kind != AY_TOKEN_CLOSE;
  return token->kind == AY_TOKEN_PLUS || after_bracket ? AY_BREAK_FAIR : AY_BREAK_POOR;
}

static void list_glyphs(const AyFrame *frame, const AyFormulaNode *tree, AyTypeset *self) {
  g_autoptr(GArray) tokens = ay_tree_tokens(tree);
  int depth = 0;
  self->cut = tokens->len > MAX_GLYPHS;
  self->glyphs = g_array_new(FALSE, FALSE, sizeof(AyGlyph));
  for (guint i = 0; i < (self->cut ? MAX_CUT_GLYPHS : tokens->len); i++) {
    const AyToken *token = &g_array_index(tokens, AyToken, i);
    AyGlyph glyph = {*token};
    glyph.before = i == 0 ? AY_BREAK_TERM : break_between(token - 1, token, depth == 0 ? tree : NULL);
    depth += (token->kind == AY_TOKEN_OPEN) - (token->kind == AY_TOKEN_CLOSE);
    measure_glyph(frame, &glyph);
    g_array_append_val(self->glyphs, glyph);
  }
}

static double small_size(const AyFrame *frame, double size) {
  return MAX(SUBSCRIPT * size, frame->min_text);
}

static double score_size(const AyFrame *frame, double size) {
  return 1.3 * MAX(0.36 * size, MAX(frame->min_text, 0.75 * ay_frame_em(frame)));
}

static double line_height(const AyFrame *frame, const AyTypeset *self) {
  return LINE * self->size + (self->scored ? score_size(frame, self->size) : 0);
}

/* The width up to the next place that is as good for a break. */
static double run_width(const AyTypeset *self, guint first, AyBreak quality) {
  double width = glyph_at(self, first)->width;
  for (guint i = first + 1; i < self->glyphs->len && glyph_at(self, i)->before < quality; i++)
    width += glyph_at(self, i)->width;
  return width;
}

/* The most from this glyph on that should stay together, and can. */
static double kept_width(const AyTypeset *self, guint index, double most) {
  for (AyBreak quality = glyph_at(self, index)->before; quality > AY_BREAK_POOR; quality--)
    if (run_width(self, index, quality) <= most)
      return run_width(self, index, quality);
  return glyph_at(self, index)->width;
}

/* Gives each glyph its place in its line, and the line's number for a height. Returns the number of lines. */
static int break_lines(const AyFrame *frame, AyTypeset *self, double width, double most) {
  AyPoint pen = {0, 0};
  for (guint i = 0; i < self->glyphs->len; i++)
    glyph_at(self, i)->width =
        glyph_at(self, i)->letters * self->size + glyph_at(self, i)->digits * small_size(frame, self->size);
  for (guint i = 0; i < self->glyphs->len; i++) {
    AyGlyph *glyph = glyph_at(self, i);
    if (pen.x > 0 && pen.x + kept_width(self, i, most) > width)
      pen = (AyPoint){0, pen.y + 1};
    glyph->at = pen;
    pen.x += glyph->width;
  }
  return (int)pen.y + 1;
}

static void cut_to(AyTypeset *self, int lines, double width) {
  guint kept = 1;
  for (; kept < self->glyphs->len; kept++) {
    const AyGlyph *glyph = glyph_at(self, kept);
    if (glyph->at.y >= lines ||
        (glyph->at.y == lines - 1 && glyph->at.x + glyph->width + ELLIPSIS_WIDTH * self->size > width))
      break;
  }
  g_array_set_size(self->glyphs, kept);
}

static void centre_lines(const AyFrame *frame, AyTypeset *self, AyRect box) {
  const guint count = self->glyphs->len;
  const double pitch = line_height(frame, self);
  self->height = (glyph_at(self, count - 1)->at.y + 1) * pitch;
  for (guint first = 0, end = 0; first < count; first = end) {
    while (end < count && glyph_at(self, end)->at.y == glyph_at(self, first)->at.y)
      end++;
    const double length = glyph_at(self, end - 1)->at.x + glyph_at(self, end - 1)->width;
    const double left =
        box.x + (box.width - length - (self->cut && end == count ? ELLIPSIS_WIDTH * self->size : 0)) / 2;
    const double y =
        box.y + (box.height - self->height) / 2 + glyph_at(self, first)->at.y * pitch + LINE * self->size / 2;
    for (guint i = first; i < end; i++)
      glyph_at(self, i)->at = (AyPoint){left + glyph_at(self, i)->at.x, y};
    self->end = (AyPoint){left + length, y};
  }
}

AyTypeset ay_typeset(const AyFrame *frame, const AyFormulaNode *tree, AyRect box, double largest,
                     gboolean scored) {
  AyTypeset self = {0};
  list_glyphs(frame, tree, &self);
  const double smallest = MAX(frame->min_text, MIN(largest, 0.8 * ay_frame_em(frame)));
  self.scored = scored && !self.cut;
  self.size = MAX(self.cut ? MIN(largest, CUT_SIZE * ay_frame_em(frame)) : largest, smallest);
  int lines = break_lines(frame, &self, box.width, box.width);
  while (!self.cut && lines * line_height(frame, &self) > box.height + 1) {
    if (self.size > smallest)
      self.size = MAX(floor(self.size * SHRINK), smallest);
    else if (self.scored)
      self.scored = FALSE;
    else
      self.cut = TRUE;
    lines = break_lines(frame, &self, box.width, box.width);
  }
  if (self.cut) {
    cut_to(&self, CLAMP((int)(box.height / line_height(frame, &self)), 1, lines), box.width);
  } else if (lines > 1) {
    /* Narrower lines are more even, as long as there are no more of them. */
    double width = box.width;
    for (guint i = 0; i < self.glyphs->len && break_lines(frame, &self, SHRINK * width, box.width) == lines;
         i++)
      width *= SHRINK;
    break_lines(frame, &self, width, box.width);
  }
  centre_lines(frame, &self, box);
  span_bars(&self);
  return self;
}

void ay_typeset_clear(AyTypeset *self) {
  g_clear_pointer(&self->glyphs, g_array_unref);
}

AyRect ay_typeset_bounds(const AyTypeset *self) {
  const AyPoint start = glyph_at(self, 0)->at;
  return (AyRect){start.x, start.y - LINE * self->size / 2, self->end.x - start.x, self->height};
}

static AyShape shape_of(const AyGlyph *glyph, double size) {
  const double bar = glyph->token.node.negated ? BAR_PITCH : 0;
  return ay_atoms_view_rounded(
      (AyRect){glyph->at.x, glyph->at.y - (0.6 + bar) * size, glyph->width, (1.24 + bar) * size},
      0.18 * size);
}

void ay_typeset_add_spots(const AyTypeset *self, GArray *spots) {
  for (guint i = 0; i < self->glyphs->len; i++) {
    const AyGlyph *glyph = glyph_at(self, i);
    if (is_atom(glyph))
      g_array_append_vals(spots,
                          &(AySpot){AY_SPOT_TEXT, glyph->token.node.atom, glyph->token.node.origin,
                                    shape_of(glyph, self->size)},
                          1);
  }
}

static double tag_height(const AyFrame *frame, double size) {
  return MAX(0.92 * size, 1.25 * frame->min_text);
}

static void draw_tag(const AyFrame *frame, const AyGlyph *glyph, double size, double alpha) {
  const gboolean value = glyph->token.node.kind == AY_NODE_TRUE;
  const double height = tag_height(frame, size), gap = 0.08 * size;
  const AyRect rect = {glyph->at.x + gap, glyph->at.y - height / 2, glyph->width - 2 * gap, height};
  ay_path_rounded(frame->cr, rect, (value ? 0.5 : 0.14) * height);
  ay_fill(frame->cr, ay_colour_alpha(ay_side_colour(frame, ay_atoms_view_side(value)), alpha));
  ay_label_at(frame, ay_rect_centre(rect), name_of(frame, &glyph->token),
              (AyLabelStyle){.size = TAG_TEXT * size,
                             .colour = ay_colour_alpha(ay_colour(frame, AY_ROLE_ON_STRONG), alpha),
                             .bold = TRUE});
}

static void draw_glyph(const AyFrame *frame, const AyGlyph *glyph, double size, AyRole role, double alpha) {
  const char *name = name_of(frame, &glyph->token);
  AyLabelStyle style = {.size = size,
                        .colour =
                            ay_colour_alpha(ay_colour(frame, is_atom(glyph) ? role : AY_ROLE_MUTED), alpha),
                        .bold = is_atom(glyph)};
  if (!*name || alpha <= 0)
    return;
  if (glyph->token.kind == AY_TOKEN_LEAF && !is_atom(glyph)) {
    draw_tag(frame, glyph, size, alpha);
    return;
  }
  ay_label_at(frame, (AyPoint){glyph->at.x + glyph->letters * size / 2, glyph->at.y}, (char[]){name[0], '\0'},
              style);
  style.size = small_size(frame, size);
  style.align = AY_ALIGN_START;
  if (name[1])
    ay_label_at(frame,
                (AyPoint){glyph->at.x + (glyph->letters - 0.4 * ATOM_PADDING) * size,
                          glyph->at.y + SUBSCRIPT_DROP * size},
                name + 1, style);
}

/* Adds a line at `rise` above the glyphs' middle, in one piece for each line of text that they are on. */
static void path_along(cairo_t *cr, const AyTypeset *self, guint first, guint last, double rise) {
  const double gap = 0.11 * self->size;
  for (guint start = first, i = first; i <= last; i++) {
    const AyGlyph *glyph = glyph_at(self, i);
    if (i < last && glyph[1].at.y == glyph->at.y)
      continue;
    if (glyph->at.x + glyph->width > glyph_at(self, start)->at.x)
      ay_path_line(cr, (AyPoint){glyph_at(self, start)->at.x + gap, glyph->at.y - rise},
                   (AyPoint){glyph->at.x + glyph->width - gap, glyph->at.y - rise});
    start = i + 1;
  }
}

static void draw_bars(const AyFrame *frame, const AyTypeset *self, double alpha) {

  for (guint i = 0; i < self->glyphs->len; i++) {
    const AyGlyph *bar = glyph_at(self, i);
    double lowest = BAR_HEIGHT * self->size;
    for (guint k = i + 1; k <= bar->last; k++)
      if (glyph_at(self, k)->token.kind == AY_TOKEN_LEAF && !is_atom(glyph_at(self, k)))
        lowest = tag_height(frame, self->size) / 2 + TAG_CLEARANCE;
    if (bar->last > i)
      path_along(frame->cr, self, i + 1, bar->last, lowest + bar->bars * BAR_PITCH * self->size);
  }
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), alpha), MAX(0.06 * self->size, 1.5));
}

static int part_of(const AyLogicParts *parts, const AyGlyph *glyph) {
  for (int part = 0; is_atom(glyph) && part < parts->count; part++)
    if (parts->atoms[part] & ay_atom(glyph->token.node.atom))
      return part;
  return -1;
}

/* A part's terms are underlined, in a pattern of its own if they lie apart, and the first carry its score. */
static void draw_score(const AyFrame *frame, const AyTypeset *self, guint first, guint last, int part,
                       gboolean again) {
  const double size = score_size(frame, self->size), drop = 0.66 * self->size + 0.42 * size;
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  const AyGlyph *start = glyph_at(self, first), *end = glyph_at(self, last);
  path_along(frame->cr, self, first, last, -drop);
  ay_stroke_dashed(frame->cr, colour, 0.1 * size, (part % 3 ? 0.6 * (part % 3 - 1) : 1000) * size,
                   0.25 * size);
  while (end->at.y != start->at.y)
    end--;
  const AyPoint centre = {(start->at.x + end->at.x + end->width) / 2, start->at.y + drop};
  if (again)
    return;
  ay_path_circle(frame->cr, centre, size / 2);
  ay_fill(frame->cr, colour);
  ay_label_at(frame, centre, (char[]){(char)('0' + ay_atoms_view_parts(frame)->scores[part]), '\0'},
              (AyLabelStyle){.size = size / 1.3, .role = AY_ROLE_ON_STRONG, .bold = TRUE});
}

static void draw_scores(const AyFrame *frame, const AyTypeset *self) {
  guint64 seen = 0;
  guint first = 0, term = 0;
  int current = -1;
  for (guint i = 0; i <= self->glyphs->len; i++) {
    const gboolean at_end = i == self->glyphs->len;
    const int part = at_end ? current + 1 : part_of(ay_atoms_view_parts(frame), glyph_at(self, i));
    term = at_end || glyph_at(self, i)->before == AY_BREAK_TERM ? i : term;
    if (part < 0 || part == current)
      continue;
    if (current >= 0) {
      draw_score(frame, self, first + (glyph_at(self, first)->token.kind == AY_TOKEN_PLUS), term - 1, current,
                 (seen & ay_atom(current)) != 0);
      seen |= ay_atom(current);
    }
    first = term;
    current = part;
  }
}

static gboolean same_token(const AyToken *a, const AyToken *b) {
  return a->kind == b->kind && a->node.origin == b->node.origin &&
         (a->kind != AY_TOKEN_LEAF || a->node.kind == b->node.kind);
}

static gboolean survives(const AyGlyph *glyph, const AyFormulaNode *next) {
  for (int i = 0; i < next->size; i++)
    if (next[i].origin == glyph->token.node.origin)
      return TRUE;
  return FALSE;
}

void ay_typeset_draw(const AyFrame *frame, const AyTypeset *self, const AyFormulaNode *next) {
  for (guint i = 0; i < self->glyphs->len; i++) {
    const AyGlyph *glyph = glyph_at(self, i);
    const gboolean key =
        is_atom(glyph) && !next && ay_atoms_view_plan(frame).keys & ay_atom(glyph->token.node.atom);
    const gboolean gone = next && is_atom(glyph) && !survives(glyph, next);
    const AyShape shape = shape_of(glyph, self->size);
    if (key)
      ay_atoms_view_draw_key(frame, &shape, 0.03 * self->size);
    draw_glyph(frame, glyph, self->size, gone ? AY_ROLE_MUTED : key ? AY_ROLE_WHY : AY_ROLE_INK, 1);
    if (gone) {
      ay_path_line(frame->cr, (AyPoint){glyph->at.x, glyph->at.y + 0.36 * self->size},
                   (AyPoint){glyph->at.x + glyph->width, glyph->at.y - 0.36 * self->size});
      ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LOSS), MAX(0.07 * self->size, 1));
    }
  }
  draw_bars(frame, self, 1);
  if (self->scored)
    draw_scores(frame, self);
  if (self->cut)
    ay_label_at(frame, (AyPoint){self->end.x + ELLIPSIS_WIDTH * self->size / 2, self->end.y}, "…",
                (AyLabelStyle){.size = self->size, .role = AY_ROLE_MUTED});
}

static const AyGlyph *find_glyph(const AyTypeset *self, const AyGlyph *like) {
  for (guint i = 0; i < self->glyphs->len; i++)
    if (same_token(&glyph_at(self, i)->token, &like->token))
      return glyph_at(self, i);
  return NULL;
}

void ay_typeset_draw_between(const AyFrame *frame, const AyTypeset *from, const AyTypeset *to, double t) {
  const double leaving = 1 - ay_phase(t, 0, 0.45), slide = ay_phase(t, 0.15, 1),
               coming = ay_phase(t, 0.55, 1);
  for (guint i = 0; i < from->glyphs->len; i++)
    if (!find_glyph(to, glyph_at(from, i)))
      draw_glyph(frame, glyph_at(from, i), from->size, AY_ROLE_INK, leaving);
  for (guint i = 0; i < to->glyphs->len; i++) {
    AyGlyph glyph = *glyph_at(to, i);
    const AyGlyph *before = find_glyph(from, &glyph);
    if (before) {
      glyph.at = ay_point_mix(before->at, glyph.at, slide);
      glyph.width = ay_mix(before->width, glyph.width, slide);
    }
    draw_glyph(frame, &glyph, before ? round(ay_mix(from->size, to->size, slide)) : to->size, AY_ROLE_INK,
               before ? 1 : coming);
  }
  draw_bars(frame, from, leaving);
  draw_bars(frame, to, ay_phase(t, 0.8, 1));
}
