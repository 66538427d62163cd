#include "puzzles/chess/scene/editor.h"

#include "core/link.h"
#include "draw/shapes.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/scene/board.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"

#define BARE_KINGS "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
#define TOOL_INK 0x3a2a1a

/* The palette has a line for each side: its six men, and then the mover for White and the eraser for Black.
 */
enum {
  TOOLS_IN_A_LINE = 7,
  TOOL_MOVER = TOOLS_IN_A_LINE - 1,
  TOOL_ERASER = 2 * TOOLS_IN_A_LINE - 1,
  TOOLS
};

static const char *const tool_ids[TOOLS] = {"tool-K", "tool-Q",     "tool-R", "tool-B",     "tool-N",
                                            "tool-P", "tool-mover", "tool-k", "tool-q",     "tool-r",
                                            "tool-b", "tool-n",     "tool-p", "tool-eraser"};

static int chosen_tool(const AyChessLayout *layout) {
  for (int tool = 0; tool < TOOLS; tool++)
    if (g_strcmp0(layout->frame->selected, tool_ids[tool]) == 0)
      return tool;
  return TOOL_MOVER;
}

static AyChessMan man_of(int tool) {
  if (tool == TOOL_MOVER || tool == TOOL_ERASER)
    return (AyChessMan){0};
  return (AyChessMan){AY_CHESS_KING + tool % TOOLS_IN_A_LINE, tool / TOOLS_IN_A_LINE};
}

AyChessMan ay_chess_chosen_man(const AyChessLayout *layout) {
  return man_of(chosen_tool(layout));
}

static AyRect tool_rect(const AyChessLayout *layout, int tool) {
  const int along = tool % TOOLS_IN_A_LINE, across = tool / TOOLS_IN_A_LINE;
  const AyRect grid =
      ay_rect_fit(ay_rect_inset(layout->card, 0.04 * MIN(layout->card.width, layout->card.height)),
                  layout->card_beside ? 2.0 / TOOLS_IN_A_LINE : TOOLS_IN_A_LINE / 2.0);
  const double size = MIN(grid.width, grid.height) / 2;
  return (AyRect){grid.x + size * (layout->card_beside ? across : along),
                  grid.y + size * (layout->card_beside ? along : across), size, size};
}

static void draw_mover(const AyFrame *frame, AyPoint centre, double size) {
  for (int way = 0; way < 4; way++)
    ay_draw_arrow(frame->cr, centre, ay_point_polar(centre, 0.32 * size, way * G_PI_2), 0,
                  ay_material(frame, TOOL_INK), 0.05 * size);
}

static void draw_eraser(const AyFrame *frame, AyPoint centre, double size) {
  cairo_save(frame->cr);
  cairo_translate(frame->cr, centre.x, centre.y);
  cairo_rotate(frame->cr, -G_PI_4);
  ay_path_rounded(frame->cr, ay_rect_around((AyPoint){0}, 0.58 * size, 0.28 * size), 0.06 * size);
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0xf2a0a0), ay_material(frame, TOOL_INK), 0.025 * size);
  ay_path_rounded(frame->cr, (AyRect){-0.07 * size, -0.15 * size, 0.37 * size, 0.3 * size}, 0.02 * size);
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0x4f7fc4), ay_material(frame, TOOL_INK), 0.025 * size);
  cairo_restore(frame->cr);
}

void ay_chess_draw_palette(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const AyRect first = tool_rect(layout, 0), last = tool_rect(layout, TOOLS - 1);
  ay_draw_card(frame, ay_rect_inset((AyRect){first.x, first.y, last.x + last.width - first.x,
                                             last.y + last.height - first.y},
                                    -0.08 * first.width));
  for (int tool = 0; tool < TOOLS; tool++) {
    const AyRect rect = tool_rect(layout, tool);
    const double size = rect.width;
    const gboolean chosen = tool == chosen_tool(layout);
    const AyColour ground =
        ay_chess_square_colour(frame, chosen || g_strcmp0(frame->hover, tool_ids[tool]) == 0);
    ay_path_rounded(frame->cr, ay_rect_inset(rect, 0.05 * size), 0.14 * size);
    ay_fill_and_stroke(frame->cr, ground, ay_colour(frame, chosen ? AY_ROLE_HINT : AY_ROLE_LINE),
                       chosen ? 0.06 * size : 1);
    if (tool == TOOL_MOVER)
      draw_mover(frame, ay_rect_centre(rect), size);
    else if (tool == TOOL_ERASER)
      draw_eraser(frame, ay_rect_centre(rect), size);
    else
      ay_chess_draw_man(frame, man_of(tool), ay_rect_centre(rect), 0.84 * size);
  }
}

/* Adds the target, whose action is to make this the board. */
static void add_change(const AyChessLayout *layout, AyTargets *targets, AyTarget target, AyChessBoard board) {
  board.castling &= ay_chess_rooks_at_home(&board);
  board.en_passant = AY_CHESS_NOWHERE;
  board.quiet_plies = 0;
  board.move_number = 1;
  g_autofree char *fen = ay_chess_fen_format(&board);
  g_autofree char *setting = ay_query_setting("fen", fen);
  /* The moves must go even if the game happens to have started from this very board. */
  g_autofree char *query = g_strconcat(setting, layout->frame->position->parent ? "&moves=" : "", NULL);
  target.action.set = ay_chess_check_legal(&board, NULL) ? query : NULL;
  target.action.draft = AY_DRAFT(AyChessBoard, board);
  ay_targets_add(targets, &target);
}

/* A second king takes the place of the first, and a man put on its like takes that off. */
static AyChessBoard place(AyChessBoard board, AyChessSquare square, AyChessMan man) {
  const gboolean same = board.men[square].kind == man.kind && board.men[square].side == man.side;
  for (AyChessSquares kings = ay_chess_find(&board, AY_CHESS_KING) & board.held[man.side];
       kings && man.kind == AY_CHESS_KING;)
    ay_chess_put(&board, ay_chess_take(&kings), (AyChessMan){0});
  ay_chess_put(&board, square, same ? (AyChessMan){0} : man);
  return board;
}

static void add_square(const AyChessLayout *layout, AyChessSquare square, AyTargets *targets) {
  g_autofree char *name = ay_chess_tell_square(&layout->board, square);
  AyTarget target = {ay_chess_square_name(square), name, AY_TARGET_BUTTON,
                     ay_shape_rect(ay_chess_layout_rect(layout, square))};
  AyChessBoard board = layout->board;
  if (chosen_tool(layout) != TOOL_MOVER) {
    add_change(layout, targets, target, place(board, square, ay_chess_chosen_man(layout)));
  } else if (layout->selected != AY_CHESS_NOWHERE && layout->selected != square) {
    ay_chess_put(&board, layout->selected, (AyChessMan){0});
    ay_chess_put(&board, square, layout->board.men[layout->selected]);
    target.action.select = "";
    add_change(layout, targets, target, board);
  } else {
    target.action.select = board.men[square].kind ? target.id : "";
    ay_targets_add(targets, &target);
  }
}

static void add_commands(const AyChessLayout *layout, AyTargets *targets) {
  AyChessBoard board = layout->board;
  board.to_move = ay_side_other(board.to_move);
  add_change(layout, targets,
             (AyTarget){"turn", board.to_move == AY_CHESS_WHITE ? _("Let White Start") : _("Let Black Start"),
                        AY_TARGET_COMMAND},
             board);
  board = layout->board;
  board.castling = board.castling ? 0 : ay_chess_rooks_at_home(&board);
  if (ay_chess_rooks_at_home(&board))
    add_change(layout, targets,
               (AyTarget){"castling", board.castling ? _("Allow Castling") : _("Forbid Castling"),
                          AY_TARGET_COMMAND},
               board);
  ay_chess_fen_parse(BARE_KINGS, &board, NULL, NULL);
  add_change(layout, targets, (AyTarget){"clear", _("Kings Only"), AY_TARGET_COMMAND}, board);
}

void ay_chess_add_setup_targets(const AyChessLayout *layout, AyTargets *targets) {
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    add_square(layout, square, targets);
  for (int tool = 0; tool < TOOLS; tool++) {
    const char *what = tool == TOOL_MOVER    ? _("Move pieces")
                       : tool == TOOL_ERASER ? _("Take pieces off")
                                             : ay_chess_man_name(man_of(tool));
    /* Translators: %s is a tool of the palette, such as "white rook". */
    g_autofree char *name =
        tool == chosen_tool(layout) ? g_strdup_printf(_("%s, chosen"), what) : g_strdup(what);
    ay_targets_add(targets, &(AyTarget){tool_ids[tool],
                                        name,
                                        AY_TARGET_BUTTON,
                                        ay_shape_rect(tool_rect(layout, tool)),
                                        {.select = tool_ids[tool]}});
  }
  add_commands(layout, targets);
}

char *ay_chess_setup_prompt(const AyChessLayout *layout) {
  g_autoptr(GError) error = NULL;
  if (!ay_chess_check_legal(&layout->board, &error))
    /* Translators: %s is the cause, such as "Each side needs exactly one king". */
    return g_strdup_printf(_("Not a legal position yet. %s."), error->message);
  if (!ay_chess_is_solvable(&layout->board))
    return g_strdup(_("This can be played, but not solved: that takes five men or fewer."));
  return g_strdup(_("Choose a piece and then its square, or drag the pieces about."));
}
