/* The cut list. */
#include "puzzles/diffuser/scene/layout.h"
#include "puzzles/diffuser/solver/workshop.h"

#define ROW 1.9 /* in ems, at most */
#define COLUMN_WIDTH 24.0

static void draw_row(const AyFrame *frame, AyRect row, const AyCutList *list, const AyDiffuserPart *part) {
  const gboolean is_whole = part == &list->whole;
  g_autofree char *size = ay_cut_list_tell_size(list, part);
  g_autofree char *name =
      is_whole ? g_strdup(_(part->name)) : g_strdup_printf("%d × %s", part->quantity, _(part->name));
  ay_path_line(frame->cr, (AyPoint){row.x, row.y + row.height},
               (AyPoint){row.x + row.width, row.y + row.height});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), 1);
  ay_label(frame, ay_rect_cut(&row, AY_EDGE_LEFT, row.width / 2), name,
           (AyLabelStyle){.bold = is_whole, .align = AY_ALIGN_START, .wrap = TRUE});
  ay_label(frame, row, size, (AyLabelStyle){.bold = TRUE, .align = AY_ALIGN_END, .wrap = TRUE});
}

static void draw_notes(const AyFrame *frame, AyRect *room) {
  const AyDiffuserState *self = ay_diffuser_of(frame);
  g_auto(GStrv) warnings = ay_diffuser_warnings(self);
  g_autofree char *range = ay_diffuser_tell_range(&self->panel), *doubts = g_strjoinv(" ", warnings);
  g_autofree char *text = g_strdup_printf(_("It serves %1$s. The deepest floors lie on the back board, and "
                                            "the others on two spacers each. Saw cuts need extra. %2$s"),
                                          range, doubts);
  const AyLabelStyle style = {
      .size = ay_diffuser_small(frame), .align = AY_ALIGN_START, .vertical = AY_ALIGN_END, .wrap = TRUE};
  ay_label(frame,
           ay_rect_cut(room, AY_EDGE_BOTTOM,
                       ay_label_measure(frame, room->width, text, style).height + style.size),
           text, style);
}

static void draw(const AyFrame *frame) {
  const double em = ay_frame_em(frame);
  g_auto(AyCutList) list = ay_cut_list(frame->position);
  AyRect room = ay_rect_inset(frame->area, 1.4 * em);
  ay_draw_card(frame, ay_rect_inset(frame->area, 0.6 * em));
  draw_notes(frame, &room);
  const int count = (int)list.parts->len + 1;
  const int columns =
      count * 0.75 * ROW * em > room.height ? MAX(1, (int)(room.width / (0.75 * COLUMN_WIDTH * em))) : 1;
  const int rows = (count + columns - 1) / columns;
  const double width = MIN((room.width + em) / columns, 1.5 * COLUMN_WIDTH * em),
               height = MIN(ROW * em, room.height / rows);
  for (int i = 0; i < count; i++) {
    const int column = i / rows;
    draw_row(frame, (AyRect){room.x + column * width, room.y + i % rows * height, width - em, height}, &list,
             i ? &g_array_index(list.parts, AyDiffuserPart, i - 1) : &list.whole);
  }
}

const AyDiffuserView ay_diffuser_parts_view = {
    draw, .prompt = N_("Print the list, or export it as PDF or CSV, from Share.")};
