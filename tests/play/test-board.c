/* The board, the match and the history, as a front end uses them. */
#include "core/record-file.h"
#include "draw/layer.h"
#include "play/commands.h"
#include "play/hands.h"
#include "play/queue-host.h"
#include "puzzles/registry.h"
#include "support/support.h"

enum {
  WIDTH = 420,
  HEIGHT = 300,
  EVENTS = 10,
  MOST_EXAMPLES = 6
};

static AyBoard *open_board(const char *id, const char *query) {
  g_autoptr(AyMatch) match = ay_match_new(&ay_test_host, ay_registry_find(id, NULL), AY_ORIGIN_EXAMPLE);
  ay_match_open_example(match, query, NULL);
  g_autoptr(AyView) view = ay_view_new(match);
  return ay_test_board(view);
}

static AyMatch *match_of(const AyBoard *board) {
  return ay_view_get_match(ay_board_get_view(board));
}

static void command(const AyBoard *board, AyCommandId id) {
  const AyPlayer player = {ay_board_get_view(board)};
  g_assert_true(ay_command_is_enabled(id, &player));
  ay_command_run(id, &player);
  ay_test_settle();
}

static void play(AyBoard *board, const char *moves) {
  g_auto(GStrv) list = ay_text_words(moves, "");
  for (char **move = list; *move; move++)
    ay_test_make_move(board, AY_BY_POINTER, *move);
}

static void assert_pgn(const AyBoard *board, const char *moves) {
  const AyRecord *record = ay_match_get_record(match_of(board));
  const AyFormat *format = record->puzzle->formats;
  while (!g_str_equal(format->ending, "pgn"))
    format++;
  g_autofree char *pgn = format->write(record);
  g_assert_cmpstr(g_strstrip(strstr(pgn, "\n\n")), ==, moves);
}

#define TWO_PEOPLE                                                                                           \
  "fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1&player1=person&player2=person"

static void test_undo_takes_a_slip_out(void) {
  g_autoptr(AyBoard) board = open_board("chess", TWO_PEOPLE);
  play(board, "e4 f6");
  command(board, AY_COMMAND_UNDO);
  assert_pgn(board, "1. e4 *");
  command(board, AY_COMMAND_REDO);
  assert_pgn(board, "1. e4 f6 *");
  command(board, AY_COMMAND_UNDO);
  play(board, "e5 Nf3");
  assert_pgn(board, "1. e4 e5 2. Nf3 *");
}

static void test_lines_are_promoted_and_deleted(void) {
  g_autoptr(AyBoard) board = open_board("chess", TWO_PEOPLE);
  play(board, "e4 e5");
  g_assert_false(ay_command_is_enabled(AY_COMMAND_MAKE_MAIN_LINE, &(AyPlayer){ay_board_get_view(board)}));
  command(board, AY_COMMAND_EARLIER);
  play(board, "c5 Nf3");
  assert_pgn(board, "1. e4 e5 (1... c5 2. Nf3) *");
  command(board, AY_COMMAND_MAKE_MAIN_LINE);
  assert_pgn(board, "1. e4 c5 (1... e5) 2. Nf3 *");
  command(board, AY_COMMAND_EARLIER);
  command(board, AY_COMMAND_DELETE_FROM_HERE);
  assert_pgn(board, "1. e4 e5 *");
  command(board, AY_COMMAND_UNDO);
  assert_pgn(board, "1. e4 c5 (1... e5) 2. Nf3 *");
  command(board, AY_COMMAND_UNDO);
  command(board, AY_COMMAND_UNDO);
  assert_pgn(board, "1. e4 e5 (1... c5 2. Nf3) *");
}

static void test_a_pawn_is_promoted(void) {
  for (AyHands hands = AY_BY_POINTER; hands <= AY_BY_KEYBOARD; hands++) {
    g_autoptr(AyBoard) board = open_board("chess", "fen=8/1P6/8/8/8/8/k6K/8 w&player2=person");
    ay_test_make_move(board, hands, "b8=R");
    g_assert_cmpstr(ay_match_get_position(match_of(board))->move, ==, "b8=R");
  }
}

static void test_two_computers_step_and_play(void) {
  g_autoptr(AyBoard) board = open_board("nim", "start=9&player1=perfect&player2=perfect");
  g_assert_cmpint(ay_match_get_position(match_of(board))->ply, ==, 0);
  g_assert_true(ay_command_has_button(AY_COMMAND_ONE_MOVE, ay_board_get_view(board)));
  command(board, AY_COMMAND_ONE_MOVE);
  g_assert_cmpint(ay_match_get_position(match_of(board))->ply, ==, 1);
  command(board, AY_COMMAND_PLAY);
  g_assert_true(ay_position_is_over(ay_match_get_position(match_of(board)), NULL));
}

static void test_arrows_follow_the_rows_and_columns_of_hex(void) {
  g_autoptr(AyBoard) board = open_board("hex", "size=5");
  AyNoticeKind kind = AY_NOTICE_SHOW;
  ay_test_nudge(board, "b1", "d");
  g_assert_cmpstr(ay_board_get_focus(board)->id, ==, "b2");
  ay_test_nudge(board, "d1", "r");
  g_assert_null(ay_board_take_notice(board, &kind));
  ay_test_nudge(board, "e1", "r");
  g_autofree char *notice = ay_board_take_notice(board, &kind);
  g_assert_cmpstr(ay_board_get_focus(board)->id, ==, "e1");
  g_assert_cmpstr(notice, ==, "Edge of the board");
}

static int beat_of(AyBoard *board) {
  const AyFrame frame = ay_board_get_frame(board);
  return ay_params_find(frame.position->params, "step") ? ay_params_int(frame.position->params, "step")
                                                        : frame.beat;
}

static void test_every_explanation_is_stepped_alike(void) {
  static const char *const pages[][2] = {{"sim", "view=proof"},
                                         {"chess", "fen=2k5/8/2KP4/8/8/8/8/8 b&view=1...Kb8&player2=person"},
                                         {"logic", "formula=(a|b)%26(c|d)%26(a|c)&moves=a&player2=person"}};
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autoptr(AyBoard) board = open_board(pages[i][0], pages[i][1]);
    ay_view_set_show(ay_board_get_view(board), AY_SHOW_WHY);
    ay_test_settle();
    ay_test_use(board, AY_BY_POINTER, "next-beat");
    ay_test_use(board, AY_BY_POINTER, "next-beat");
    g_assert_cmpint(beat_of(board), ==, 2);
    ay_test_use(board, AY_BY_POINTER, "previous-beat");
    g_assert_cmpint(beat_of(board), ==, 1);
  }
}

static void test_a_proof_is_stepped_like_a_reason(void) {
  g_autoptr(AyBoard) board = open_board("sim", "view=proof&step=2");
  command(board, AY_COMMAND_NEXT_REASON);
  g_assert_cmpint(beat_of(board), ==, 3);
  command(board, AY_COMMAND_PREVIOUS_REASON);
  g_assert_cmpint(beat_of(board), ==, 2);
}

static void test_marks_have_their_ink(void) {
  g_autoptr(AyBoard) board = open_board("hex", "size=3");
  AyView *view = ay_board_get_view(board);
  g_autofree char *cell = ay_test_find(board, "b2");
  ay_view_set_tool(view, AY_TOOL_ERASER);
  ay_view_set_ink(view, AY_INK_RED);
  ay_test_use(board, AY_BY_POINTER, cell);
  g_assert_true(g_str_has_prefix(ay_match_get_marks(match_of(board)), "pen:red @"));
  command(board, AY_COMMAND_CLEAR_MARKS);

  ay_test_use(board, AY_BY_KEYBOARD, cell);
  g_assert_nonnull(strstr(ay_board_get_description(board), "Red ink: A ring round"));
  ay_view_set_ink(view, AY_INK_PLAIN);
  ay_test_use(board, AY_BY_KEYBOARD, cell);
  g_assert_null(ay_match_get_marks(match_of(board)));
  /* Plain ink is written as it was before there were others. */
  ay_test_use(board, AY_BY_KEYBOARD, cell);
  g_assert_true(g_str_has_prefix(ay_match_get_marks(match_of(board)), "ring @"));
}

static void test_marks_stop_at_the_limit(void) {
  g_autoptr(AyBoard) board = open_board("sim", NULL);
  g_autoptr(GString) marks = g_string_new("pen @");
  while (marks->len < AY_MAX_MARKS_BYTES - strlen(" 0.5,0.5"))
    g_string_append(marks, " 0.5,0.5");
  ay_match_set_marks(match_of(board), marks->str);
  ay_view_set_tool(ay_board_get_view(board), AY_TOOL_PEN);
  ay_board_press(board, (AyPoint){100, 100});
  ay_board_drag(board, (AyPoint){200, 200});
  ay_board_release(board, (AyPoint){200, 200});
  AyNoticeKind kind = AY_NOTICE_SAY;
  g_autofree char *notice = ay_board_take_notice(board, &kind);
  g_assert_true(notice && kind == AY_NOTICE_SHOW);
  g_assert_cmpstr(ay_match_get_marks(match_of(board)), ==, marks->str);
  ay_test_settle();
}

static void test_no_work_is_done_unseen(void) {
  g_autoptr(AyBoard) board = open_board("sim", NULL);
  ay_view_set_show(ay_board_get_view(board), AY_SHOW_ANSWERS);
  g_assert_cmpuint(ay_test_count_jobs(), >, 0);
  ay_board_set_shown(board, FALSE);
  g_assert_cmpuint(ay_test_count_jobs(), ==, 0);
  ay_board_set_shown(board, TRUE);
  ay_match_cancel(match_of(board));
  g_assert_cmpuint(ay_test_count_jobs(), ==, 0);
  command(board, AY_COMMAND_RESUME);
  g_assert_nonnull(ay_view_get_analysis(ay_board_get_view(board)));
}

static GBytes *draw_pixels(AyBoard *board, AyLayers *layers) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  AyFrame frame = ay_board_get_frame(board);
  frame.cr = cairo_create(surface);
  frame.layers = layers;
  ay_layers_begin_frame(layers, 1);
  ay_view_get_scene(ay_board_get_view(board))->draw(&frame);
  cairo_destroy(frame.cr);
  cairo_surface_flush(surface);
  GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                               (gsize)cairo_image_surface_get_stride(surface) * HEIGHT);
  cairo_surface_destroy(surface);
  return pixels;
}

static void assert_layers_are_fresh(AyBoard *board, AyLayers *kept) {
  AyLayers *fresh = ay_layers_new();
  g_autoptr(GBytes) shown = draw_pixels(board, kept);
  g_autoptr(GBytes) expected = draw_pixels(board, fresh);
  g_assert_true(g_bytes_equal(shown, expected));
  ay_layers_free(fresh);
}

static void handle_at_random(AyBoard *board, AyLayers *kept, GRand *random) {
  const AyTargets *targets =
      g_rand_int_range(random, 0, 4) ? ay_board_get_targets(board) : ay_board_get_commands(board);
  if (targets->len == 0)
    return;
  const AyTarget *target = ay_targets_get(targets, g_rand_int_range(random, 0, (int)targets->len));
  if (target->kind == AY_TARGET_COMMAND) {
    ay_board_use(board, target->id);
    return;
  }
  const AyPoint from = ay_rect_centre(ay_shape_bounds(&target->shape));
  const AyPoint to = target->kind == AY_TARGET_HANDLE ? (AyPoint){from.x + 20, from.y - 20} : from;
  ay_board_hover(board, from);
  ay_board_press(board, from);
  ay_board_drag(board, to);
  assert_layers_are_fresh(board, kept);
  ay_board_release(board, to);
}

static void test_layers_are_never_stale(gconstpointer data) {
  const AyPuzzle *puzzle = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  AyLayers *kept = ay_layers_new();
  for (const AyExample *example = puzzle->examples;
       example->name && example < puzzle->examples + MOST_EXAMPLES; example++) {
    g_autoptr(AyBoard) board = open_board(puzzle->id, example->query);
    ay_match_allow_computer(match_of(board), FALSE);
    ay_board_set_stage(board, &(AyFrame){.area = {0, 0, WIDTH, HEIGHT}, .min_text = 9});
    ay_board_set_animated(board, TRUE);
    /* Solving is not what this is about, so only the first example has its reason shown. */
    const gboolean may_explain = !puzzle->game || (example == puzzle->examples && !puzzle->game->prepare);
    for (int event = 0; event < EVENTS; event++) {
      if (event == EVENTS / 2 && may_explain)
        ay_view_set_show(ay_board_get_view(board), AY_SHOW_WHY | AY_SHOW_ANSWERS);
      handle_at_random(board, kept, random);
      ay_test_settle();
      ay_board_tick(board, g_rand_double_range(random, 0, 1));
      assert_layers_are_fresh(board, kept);
    }
  }
  ay_layers_free(kept);
}

static void test_a_value_set_again_is_no_change(void) {
  g_autoptr(AyBoard) board = open_board("nim", "start=20&player2=person&moves=3");
  ay_board_set_animated(board, TRUE);
  g_autoptr(AyPosition) before = ay_position_ref(ay_match_get_position(match_of(board)));
  const char *const same[] = {"start=20", NULL};
  g_assert_true(ay_match_set(match_of(board), same, AY_NOTATION_PLAIN, AY_NO_GESTURE, NULL));
  g_assert_true(ay_match_get_position(match_of(board)) == before);
  g_assert_false(ay_board_is_moving(board));
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/slip", test_undo_takes_a_slip_out);
  g_test_add_func("/lines", test_lines_are_promoted_and_deleted);
  g_test_add_func("/promotion", test_a_pawn_is_promoted);
  g_test_add_func("/computers", test_two_computers_step_and_play);
  g_test_add_func("/arrows", test_arrows_follow_the_rows_and_columns_of_hex);
  g_test_add_func("/beats", test_every_explanation_is_stepped_alike);
  g_test_add_func("/proof", test_a_proof_is_stepped_like_a_reason);
  g_test_add_func("/same", test_a_value_set_again_is_no_change);
  g_test_add_func("/marks", test_marks_stop_at_the_limit);
  g_test_add_func("/inks", test_marks_have_their_ink);
  g_test_add_func("/unseen", test_no_work_is_done_unseen);
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_autofree char *path = g_strconcat("/layers/", ay_registry_get(i)->puzzle->id, NULL);
    g_test_add_data_func(path, ay_registry_get(i)->puzzle, test_layers_are_never_stale);
  }
  return g_test_run();
}
