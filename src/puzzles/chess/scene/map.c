#include "puzzles/chess/scene/map.h"

#include "core/link.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"

#define WHITE_DISC 0xfffdf6
#define BLACK_DISC 0x26201c

gboolean ay_chess_shows_map(const AyFrame *frame) {
  return frame->show & AY_SHOW_ANSWERS && !(frame->show & (AY_SHOW_EDIT | AY_SHOW_WHY)) && frame->analysis &&
         (ay_chess_maps_kings(frame->position) || ay_chess_mapped_man(frame->position) != AY_CHESS_NOWHERE);
}

/* A square has the winner's colour, and a draw has an equals sign. */
static void draw_results(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  for (AyChessMapResult result = 0; result < AY_CHESS_MAP_RESULTS; result++) {
    for (AyChessSquares rest = ay_chess_map_squares(frame->analysis, result); rest;) {
      const AyRect rect =
          ay_rect_inset(ay_chess_layout_rect(layout, ay_chess_take(&rest)), 0.12 * layout->square);
      if (result == AY_CHESS_MAP_DRAWN) {
        ay_label(frame, rect, "=",
                 (AyLabelStyle){.size = 0.5 * layout->square,
                                .colour = ay_material(frame, BLACK_DISC),
                                .bold = TRUE,
                                .optional = TRUE});
        continue;
      }
      ay_path_rounded(frame->cr, rect, 0.2 * layout->square);
      ay_fill_and_stroke(frame->cr,
                         ay_material(frame, result == AY_CHESS_MAP_WHITE_WINS ? WHITE_DISC : 0x554b44),
                         ay_material(frame, BLACK_DISC), 0.025 * layout->square);
    }
  }
}

/* White's numbers take the lower half of a square that both kings use, and Black's the upper. */
static void draw_numbers(const AyChessLayout *layout, AySide side) {
  const AyFrame *frame = layout->frame;
  GString *numbers[AY_CHESS_SQUARES] = {0};
  AyChessSquares halved = ay_chess_occupied(&layout->board);
  for (gsize i = 0; ay_chess_map_group(frame->analysis, i, side); i++) {
    halved |= ay_chess_map_group(frame->analysis, i, ay_side_other(side));
    for (AyChessSquares rest = ay_chess_map_group(frame->analysis, i, side); rest;) {
      GString **text = &numbers[ay_chess_take(&rest)];
      *text = *text ? g_string_append_c(*text, ' ') : g_string_new(NULL);
      g_string_append_printf(*text, "%u", (guint)i + 1);
    }
  }
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    g_autoptr(GString) text = numbers[square];
    if (!text)
      continue;
    AyRect rect = ay_rect_inset(ay_chess_layout_rect(layout, square),
                                (ay_chess_has(halved, square) ? 0.06 : 0.14) * layout->square);
    if (ay_chess_has(halved, square))
      rect = ay_rect_cut(&rect, side == AY_CHESS_WHITE ? AY_EDGE_BOTTOM : AY_EDGE_TOP, 0.47 * rect.height);
    ay_path_rounded(frame->cr, rect, 0.2 * layout->square);
    ay_fill_and_stroke(frame->cr, ay_material(frame, side == AY_CHESS_WHITE ? WHITE_DISC : BLACK_DISC),
                       ay_material(frame, BLACK_DISC), 0.025 * layout->square);
    ay_label(frame, rect, text->str,
             (AyLabelStyle){.size = 0.65 * rect.height,
                            .colour = ay_material(frame, side == AY_CHESS_WHITE ? BLACK_DISC : WHITE_DISC),
                            .bold = TRUE,
                            .wrap = TRUE,
                            .optional = TRUE});
  }
}

void ay_chess_draw_corresponding(const AyChessLayout *layout) {
  draw_numbers(layout, AY_CHESS_WHITE);
  draw_numbers(layout, AY_CHESS_BLACK);
}

void ay_chess_draw_map(const AyChessLayout *layout) {
  draw_results(layout);
  ay_chess_draw_corresponding(layout);
}

static char *tell_square(const AyChessLayout *layout, AyChessSquare square) {
  static const char *const words[] = {N_("White wins"), N_("A draw"), N_("Black wins")};
  g_autofree char *what = ay_chess_tell_square(&layout->board, square);
  for (AyChessMapResult result = 0; result < AY_CHESS_MAP_RESULTS; result++)
    if (ay_chess_has(ay_chess_map_squares(layout->frame->analysis, result), square))
      return g_strdup_printf(_("%s: %s"), what, _(words[result]));
  GString *text = g_string_new(what);
  for (gsize i = 0; ay_chess_map_group(layout->frame->analysis, i, AY_CHESS_WHITE); i++)
    for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++)
      if (ay_chess_has(ay_chess_map_group(layout->frame->analysis, i, side), square))
        /* Translators: follows a square's name, as in "b1, empty, White’s number 5". */
        g_string_append_printf(
            text, side == AY_CHESS_WHITE ? _(", White’s number %u") : _(", Black’s number %u"), (guint)i + 1);
  return g_string_free(text, FALSE);
}

void ay_chess_add_map_squares(const AyChessLayout *layout, AyTargets *targets) {
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    g_autofree char *name = tell_square(layout, square),
                    *query = g_strconcat("map=", ay_chess_square_name(square), NULL);
    const AyAction action =
        layout->board.men[square].kind
            ? (AyAction){.set = query}
            : (AyAction){.message = _("Choose a man to map, or close the map to play on.")};
    ay_targets_add(targets, &(AyTarget){ay_chess_square_name(square), name,
                                        .shape = ay_shape_rect(ay_chess_layout_rect(layout, square)),
                                        .action = action});
  }
}

/* With five men the tables may take minutes, and the race has an answer at once. */
static gboolean offers_race(const AyChessLayout *layout, const AyChessBoard *race) {
  const AyAnalysis *analysis = layout->frame->analysis;
  return !layout->board.is_race && ay_chess_is_pawn_ending(race) &&
         __builtin_popcountll(ay_chess_occupied(race)) >= AY_TABLES_MAX_MEN &&
         (!analysis || analysis->value.result == AY_RESULT_UNKNOWN);
}

char *ay_chess_map_legend(const AyFrame *frame) {
  if (!ay_chess_shows_map(frame))
    return NULL;
  if (!ay_chess_maps_kings(frame->position))
    return g_strdup(_("If the ringed man stood on a white square, White would win; on a black one, "
                      "Black. Tap another man to map him."));
  if (ay_chess_map_group(frame->analysis, 0, AY_CHESS_WHITE))
    return g_strdup(_("With the kings on squares of one number, whoever must move is worse off."));
  return g_strdup(
      ay_chess_has_kings_map(frame->analysis)
          ? _("No squares correspond here: wherever the kings walk, having to move never spoils the result.")
          : _("The corresponding squares are not known so far."));
}

void ay_chess_add_map_commands(const AyChessLayout *layout, AyTargets *targets) {
  const AyFrame *frame = layout->frame;
  AyChessBoard race = layout->board;
  race.is_race = TRUE;
  if (ay_chess_shows_map(frame)) {
    if (!ay_chess_maps_kings(frame->position))
      ay_targets_add_command(targets, "kings", _("Corresponding Squares"),
                             (AyAction){.set = "map=" AY_CHESS_KINGS_MAP});
    ay_targets_add_command(targets, "map", _("Close the Map"), (AyAction){.set = "map=" AY_CHESS_NO_MAP});
  } else if (frame->analysis && frame->analysis->value.result != AY_RESULT_UNKNOWN &&
             !(frame->show & AY_SHOW_WHY) && frame->show & AY_SHOW_ANSWERS &&
             !ay_position_is_over(frame->position, NULL)) {
    g_autofree char *query =
        g_strconcat("map=", ay_chess_square_name(layout->board.kings[layout->board.to_move]), NULL);
    ay_targets_add_command(targets, "map", _("Map"), (AyAction){.set = query, .select = ""});
  } else if (offers_race(layout, &race)) {
    g_autofree char *query = ay_chess_query(&race), *link = g_strconcat(AY_LINK_SCHEME "chess?", query, NULL);
    ay_targets_add_command(targets, "race", _("Solve as a Pawn Race"), (AyAction){.open = link});
  }
}
