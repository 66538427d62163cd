#include "puzzles/chess/scene/card.h"

#include "core/wording.h"
#include "draw/badge.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/solver/words.h"

/* In text sizes. */
#define PADDING 0.7
#define HEAD_HEIGHT 2.4
#define LEAST_ROW_HEIGHT 1.85
#define MOST_ROW_HEIGHT 2.6
#define LEAST_ROW_WIDTH 8.8
#define WIDE_ROW 15.0 /* has room for the way its line goes on */
#define CAPTION_HEIGHT 8.0
#define LONE_CAPTION_HEIGHT 15.0 /* in a narrow card with no room for the list */

#define TURN_WIDTH 7.5

typedef struct {
  double text; /* the size of its text */
  AyRect outline, head, list, caption;
  AyChessMoves moves;
  int order[AY_CHESS_MAX_MOVES]; /* indices of the moves, the best first */
  int columns, rows, shown;
  double row_height;
} Card;

static const AyMoveValue *value_at(const AyChessLayout *layout, int index) {
  const AyAnalysis *analysis = layout->frame->analysis;
  return analysis && index < (int)analysis->moves->len ? ay_analysis_move(analysis, index) : NULL;
}

static int compare_moves(gconstpointer a, gconstpointer b, gpointer layout) {
  const AyMoveValue *one = value_at(layout, *(const int *)a), *other = value_at(layout, *(const int *)b);
  const AyChessReason *reason = ((const AyChessLayout *)layout)->reason;
  if (reason && one && other && one->value.result == AY_RESULT_LOSS &&
      other->value.result == AY_RESULT_LOSS &&
      reason->lines[*(const int *)a].dropped != reason->lines[*(const int *)b].dropped)
    return reason->lines[*(const int *)a].dropped - reason->lines[*(const int *)b].dropped;
  return one && other ? ay_value_compare(other->value, one->value) : 0;
}

static void order_moves(const AyChessLayout *layout, Card *card) {
  card->moves.count = 0;
  if (!ay_position_is_over(layout->frame->position, NULL))
    ay_chess_list_moves(ay_chess_board(layout->frame->position), &card->moves);
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < card->moves.count; i++)
    g_array_append_val(order, i);
  g_array_sort_with_data(order, compare_moves, (gpointer)layout);
  for (int i = 0; i < card->moves.count; i++)
    card->order[i] = g_array_index(order, int, i);
}

static void fit_rows(Card *card) {
  const int most_rows = (int)(card->list.height / (LEAST_ROW_HEIGHT * card->text));
  const int most_columns = MAX((int)(card->list.width / (LEAST_ROW_WIDTH * card->text)), 1);
  card->shown = card->rows = 0;
  card->row_height = 0;
  if (most_rows == 0 || card->moves.count == 0)
    return;
  card->columns = MIN((card->moves.count + most_rows - 1) / most_rows, most_columns);
  card->rows = MIN((card->moves.count + card->columns - 1) / card->columns, most_rows);
  card->row_height = MIN(card->list.height / card->rows, MAX(MOST_ROW_HEIGHT * card->text, AY_FINGER));
  /* If they do not all fit, the last place says how many are left out. */
  card->shown =
      card->moves.count <= card->rows * card->columns ? card->moves.count : card->rows * card->columns - 1;
}

static void lay_out(const AyChessLayout *layout, Card *card) {
  card->text = MAX(0.8 * ay_frame_em(layout->frame), MAX(layout->frame->min_text, 12));
  card->list = ay_rect_inset(layout->card, PADDING * card->text);
  card->caption = card->head = (AyRect){0};
  const gboolean roomy = card->list.height > 3 * CAPTION_HEIGHT * card->text;
  if (layout->mode == AY_CHESS_MODE_LINE)
    card->caption =
        ay_rect_cut(&card->list, AY_EDGE_BOTTOM, roomy ? CAPTION_HEIGHT * card->text : card->list.height);
  card->head = ay_rect_cut(&card->list, AY_EDGE_TOP, HEAD_HEIGHT * card->text);
  order_moves(layout, card);
  fit_rows(card);
  card->outline = layout->card;
  if (card->caption.height > 0 && !roomy) {
    card->caption.height = MIN(card->caption.height, LONE_CAPTION_HEIGHT * card->text);
    card->caption.y = layout->card.y + PADDING * card->text;
  } else {
    card->caption.y = card->list.y + card->rows * card->row_height;
  }
  card->outline.height = card->caption.y + card->caption.height + PADDING * card->text - card->outline.y;
}

static AyRect row_rect(const Card *card, int place) {
  const double width = card->list.width / card->columns;
  const int column = place / card->rows;
  return (AyRect){card->list.x + column * width, card->list.y + place % card->rows * card->row_height, width,
                  card->row_height};
}

/* A man on a pale tile, on which the black ones show in the dark too. */
static void draw_icon(const AyFrame *frame, AyChessMan man, AyPoint centre, double size) {
  if (ay_palette_is_dark(frame->palette)) {
    ay_path_rounded(frame->cr, ay_rect_around(centre, size, size), 0.22 * size);
    ay_fill(frame->cr, ay_material(frame, 0xcdbb9c));
  }
  ay_chess_draw_man(frame, man, centre, size);
}

/* The reply and the last move of a line, as in "h6 … h8=Q". */
static char *sketch_line(const AyChessBoard *board, const AyChessLine *line) {
  GString *text = g_string_new(NULL);
  for (int i = 1; i < line->count; i++) {
    if (i > 1 && i < line->count - 1)
      continue;
    const AyChessBoard at = ay_chess_line_board(board, line, i);
    g_string_append_printf(text, "%s%s",
                           i == 1   ? ""
                           : i == 2 ? " "
                                    : " … ",
                           ay_chess_san(&at, line->moves[i]).text);
  }
  return g_string_free(text, FALSE);
}

/* Whether a move loses in the same way as the one that is played out. */
static gboolean is_in_group(const AyChessLayout *layout, int index) {
  return layout->line >= 0 && layout->line < layout->reason->line_count &&
         value_at(layout, index)->value.result == AY_RESULT_LOSS &&
         value_at(layout, layout->line)->value.result == AY_RESULT_LOSS &&
         layout->reason->lines[index].dropped == layout->reason->lines[layout->line].dropped;
}

static void draw_row(const AyChessLayout *layout, const Card *card, int place) {
  const AyFrame *frame = layout->frame;
  const AyChessBoard *board = ay_chess_board(frame->position);
  const int index = card->order[place];
  const AyChessMove move = card->moves.list[index];
  const AyChessSan san = ay_chess_san(board, move);
  g_autofree char *id = g_strconcat(AY_CHESS_ROW_PREFIX, san.text, NULL);
  AyRect rect = ay_rect_inset(row_rect(card, place), 0.1 * card->text);
  const gboolean chosen = index == layout->line,
                 lit = chosen || is_in_group(layout, index) || g_strcmp0(frame->hover, id) == 0;
  const AyColour ground =
      ay_colour_alpha(ay_colour(frame, lit ? AY_ROLE_WHY_TINT : AY_ROLE_TILE), layout->reason ? 1 : 0.5);
  ay_path_rounded(frame->cr, rect, 0.45 * card->text);
  ay_fill_and_stroke(frame->cr, ground, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), chosen),
                     0.1 * card->text);
  const gboolean wide = rect.width >= WIDE_ROW * card->text;
  const AyPoint icon = ay_rect_centre(ay_rect_cut(&rect, AY_EDGE_LEFT, (wide ? 2.2 : 1.7) * card->text));
  if (!ay_chess_is_pass(move))
    draw_icon(frame, board->men[move.from], icon, MIN(0.9 * rect.height, (wide ? 1.7 : 1.4) * card->text));
  const AyMoveValue *value = ay_frame_move_value(frame, san.text);
  if (value) {
    const double width = ay_badge_bounds(frame, icon, 1.2 * card->text, value).width + 0.7 * card->text;
    ay_draw_badge(frame, ay_rect_centre(ay_rect_cut(&rect, AY_EDGE_RIGHT, width)), 1.2 * card->text, value);
  }
  ay_label(frame, wide && layout->reason ? ay_rect_cut(&rect, AY_EDGE_LEFT, 4.2 * card->text) : rect,
           ay_chess_is_pass(move) ? _("Pass") : san.text,
           (AyLabelStyle){.size = card->text, .bold = TRUE, .align = AY_ALIGN_START, .optional = TRUE});
  if (wide && layout->reason) {
    g_autofree char *sketch = sketch_line(board, &layout->reason->lines[index]);
    const AyLabelStyle style = {
        .size = 0.92 * card->text, .role = AY_ROLE_MUTED, .align = AY_ALIGN_START, .optional = TRUE};
    if (ay_label(frame, rect, sketch, style).width == 0) {
      sketch[strcspn(sketch, " ")] = '\0';
      ay_label(frame, rect, sketch, style);
    }
  }
}

static void draw_list(const AyChessLayout *layout, const Card *card) {
  for (int place = 0; place < card->shown; place++)
    draw_row(layout, card, place);
  const int hidden = card->moves.count - card->shown;
  if (card->shown > 0 && hidden > 0) {
    g_autofree char *text = g_strdup_printf(ngettext("%d more move", "%d more moves", hidden), hidden);
    ay_label(layout->frame, row_rect(card, card->shown), text,
             (AyLabelStyle){.size = 0.9 * card->text, .role = AY_ROLE_MUTED, .optional = TRUE});
  }
}

static void draw_caption(const AyChessLayout *layout, const Card *card) {
  const AyFrame *frame = layout->frame;
  AyRect rest = card->caption;
  AyLabelStyle style = {
      .size = card->text, .role = AY_ROLE_MUTED, .align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE};
  const AyChessLine *line = &layout->reason->lines[layout->line];
  g_autofree char *goal = ay_chess_tell_goal(line);
  g_autofree char *moves = ay_chess_tell_moves(ay_chess_board(frame->position), line, 0, layout->last_step);
  ay_rect_cut(&rest, AY_EDGE_TOP, 0.3 * card->text);
  style.vertical = AY_ALIGN_START;
  AyLabelStyle strong = style;
  strong.role = AY_ROLE_WHY;
  strong.bold = TRUE;
  /* A step has its own sentence. */
  if (ay_frame_picture(frame) != AY_CHESS_PICTURE_LINE ||
      ay_chess_subject_passage(frame->step->subject).line != layout->line)
    ay_rect_cut(&rest, AY_EDGE_TOP, ay_label(frame, rest, goal, strong).height + 0.3 * card->text);
  style.role = AY_ROLE_INK;
  if (ay_label(frame, rest, moves, style).width == 0) {
    g_autofree char *sketch = sketch_line(ay_chess_board(frame->position), line);
    g_autofree char *short_moves =
        g_strjoin(" ", ay_chess_san(ay_chess_board(frame->position), line->moves[0]).text, sketch, NULL);
    ay_label(frame, rest, short_moves, style);
  }
}

static const char *tell_state(const AyChessLayout *layout) {
  const AyChessState *state = ay_chess_state(layout->frame->position);
  switch (state->ending) {
  case AY_CHESS_GOES_ON:
    return ay_chess_tell_turn(&state->board);
  case AY_CHESS_CHECKMATE:
    return _("Checkmate");
  case AY_CHESS_STALEMATE:
    return _("Stalemate");
  default:
    return _("A draw");
  }
}

static void draw_state(const AyChessLayout *layout, AyRect rect, double text) {
  const AyPoint icon = ay_rect_centre(ay_rect_cut(&rect, AY_EDGE_LEFT, 2.2 * text));
  draw_icon(layout->frame, (AyChessMan){AY_CHESS_KING, ay_position_to_move(layout->frame->position)}, icon,
            1.8 * text);
  ay_rect_cut(&rect, AY_EDGE_LEFT, 0.2 * text);
  ay_label(layout->frame, rect, tell_state(layout),
           (AyLabelStyle){
               .size = 1.1 * text, .bold = TRUE, .align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE});
}

void ay_chess_draw_card(const AyChessLayout *layout) {
  Card card = {0};
  lay_out(layout, &card);
  ay_draw_card(layout->frame, card.outline);
  if (card.head.height > 0)
    draw_state(layout, card.head, card.text);
  draw_list(layout, &card);
  if (card.caption.height > 0)
    draw_caption(layout, &card);
}

void ay_chess_draw_turn(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const AyRect outer = layout->outer;
  const double text = MAX(0.85 * ay_frame_em(frame), frame->min_text), height = 3 * text;
  const gboolean near = (layout->board.to_move == AY_CHESS_WHITE) != layout->flipped;
  const double left = outer.x + outer.width + 0.6 * text, spare = frame->area.x + frame->area.width - left;
  if (spare >= TURN_WIDTH * text && layout->card.width == 0) {
    draw_state(layout,
               (AyRect){left, near ? outer.y + outer.height - height : outer.y, spare - 0.3 * text, height},
               text);
  } else if (outer.y - frame->area.y >= height && layout->card.width == 0) {
    draw_state(layout,
               (AyRect){outer.x, near ? outer.y + outer.height : outer.y - height, outer.width, height},
               text);
  } else {
    /* As in a printed diagram: a disc of the mover's colour at the mover's edge. */
    const double radius = MAX(0.27 * layout->rim, 4.5), inset = layout->rim / 2;
    const double grey = layout->board.to_move == AY_CHESS_WHITE ? 1 : 0;
    ay_path_circle(frame->cr,
                   (AyPoint){outer.x + outer.width - MAX(inset, 2),
                             near ? outer.y + outer.height - inset : outer.y + inset},
                   radius);
    ay_fill_and_stroke(frame->cr, (AyColour){grey, grey, grey, 1}, (AyColour){0.7, 0.66, 0.6, 1},
                       0.2 * radius);
  }
}

static void add_row_target(const AyChessLayout *layout, const Card *card, int place, AyTargets *targets) {
  const AyFrame *frame = layout->frame;
  const int index = card->order[place];
  const char *move = value_at(layout, index)->move;
  g_autofree char *id = g_strconcat(AY_CHESS_ROW_PREFIX, move, NULL);
  g_autofree char *moves = ay_chess_tell_moves(ay_chess_board(frame->position), &layout->reason->lines[index],
                                               0, layout->reason->lines[index].count);
  g_autofree char *goal = ay_chess_tell_goal(&layout->reason->lines[index]);
  g_autofree char *name = g_strdup_printf("%s. %s", moves, goal);
  g_autofree char *query =
      index == layout->line ? g_strdup("view=" AY_CHESS_BOARD_VIEW) : ay_chess_line_query(frame, move);
  const AyChessPick pick = {index};
  ay_targets_add(targets, &(AyTarget){id,
                                      name,
                                      AY_TARGET_BUTTON,
                                      ay_shape_rect(row_rect(card, place)),
                                      {.set = query, .select = "", .draft = AY_DRAFT(AyChessPick, pick)}});
}

void ay_chess_add_line_targets(const AyChessLayout *layout, AyTargets *targets) {
  if (!layout->reason || layout->card.width <= 0)
    return;
  Card card = {0};
  lay_out(layout, &card);
  for (int place = 0; place < card.shown; place++)
    add_row_target(layout, &card, place, targets);

  if (layout->mode != AY_CHESS_MODE_LINE)
    return;
  if (ay_frame_picture(layout->frame) != AY_CHESS_PICTURE_LINE ||
      ay_chess_subject_passage(layout->frame->step->subject).line != layout->line)
    ay_targets_add_command(targets, "leave-line", _("Back to the Game"),
                           (AyAction){.set = "view=" AY_CHESS_BOARD_VIEW, .select = ""});
}
