/* "But what if I play here?" and the map, as a front end uses them. */
#include "play/commands.h"
#include "play/hands.h"
#include "play/queue-host.h"
#include "play/words.h"
#include "puzzles/registry.h"
#include "support/support.h"

static AyBoard *open_why(const char *id, const char *query) {
  g_autoptr(AyMatch) match = ay_match_new(&ay_test_host, ay_registry_find(id, NULL), AY_ORIGIN_EXAMPLE);
  ay_match_allow_computer(match, FALSE);
  ay_match_open_example(match, query, NULL);
  g_autoptr(AyView) view = ay_view_new(match);
  AyBoard *board = ay_test_board(view);
  ay_view_set_show(view, AY_SHOW_WHY);
  ay_test_settle();
  return board;
}

static void assert_shown(AyBoard *board, const char *moves, const char *words) {
  const AyFrame frame = ay_board_get_frame(board);
  g_autofree char *shown = ay_position_move_list(frame.position);
  g_assert_cmpstr(shown, ==, moves);
  if (!strstr(frame.step->text, words))
    g_test_fail_printf("“%s” lacks “%s”", frame.step->text, words);
}

static void use(AyBoard *board, AyHands hands, const char *pattern) {
  g_autofree char *id = ay_test_find(board, pattern);
  ay_test_use(board, hands, id);
  ay_test_settle();
}

static void command(const AyBoard *board, AyCommandId id) {
  ay_command_run(id, &(AyPlayer){ay_board_get_view(board)});
  ay_test_settle();
}

static void assert_untouched(const AyBoard *board, const char *moves) {
  const AyMatch *match = ay_view_get_match(ay_board_get_view(board));
  g_autofree char *played = ay_position_move_list(ay_match_get_position(match));
  g_assert_cmpstr(played, ==, moves);
  g_assert_false(ay_history_has_edits(ay_match_get_history(match)));
}

static void test_a_doubt_is_answered(gconstpointer data) {
  const AyHands hands = GPOINTER_TO_INT(data);
  g_autoptr(AyBoard) board = open_why("hex", "size=3&moves=b2");
  use(board, hands, "^cell b1");
  assert_shown(board, "b2 b1 c1", "takes the other: c1");
  use(board, hands, "^Case a3, b3$");
  assert_shown(board, "b2 b1 c1 a3 b3", "Red wins");
  use(board, hands, "^Back to the case");
  use(board, hands, "^Case a3, b3, seen$");
  g_assert_true(ay_board_escape(board));
  command(board, AY_COMMAND_UNDO);
  assert_shown(board, "b2", "pairs up");
  g_free(ay_test_find(board, "^Case b1, c1, seen$"));
  g_free(ay_test_find(board, "^Case a3, b3$"));
  g_assert_false(ay_board_escape(board));
  assert_untouched(board, "b2");
}

static void test_a_mistake_changes_sides(void) {
  g_autoptr(AyBoard) board = open_why("nim", "start=23");
  use(board, AY_BY_POINTER, "^21, take");
  assert_shown(board, "2 3", "Blue wins");
  use(board, AY_BY_POINTER, "^Back to the case");
  use(board, AY_BY_POINTER, "^22, take");
  assert_shown(board, "1", "From the rung 22, Blue");
  assert_untouched(board, "");
}

static void test_the_map_leads_to_a_case(gconstpointer data) {
  const AyHands hands = GPOINTER_TO_INT(data);
  g_autoptr(AyBoard) board = open_why("sim", "");
  use(board, hands, "^edge E to F");
  use(board, hands, "^Map of the proof");
  /* It is the same case with other letters. */
  g_free(ay_test_find(board, "^Position 2, .*You are here"));
  const guint whole = ay_board_get_targets(board)->len;
  use(board, hands, "^Zoom in");
  use(board, hands, "^Zoom in");
  g_assert_cmpuint(ay_board_get_targets(board)->len, <, whole);
  use(board, hands, "^Position 3,");
  g_assert_cmpint(ay_board_get_frame(board).position->ply, ==, 4);
  use(board, hands, "^Back to the case");
  g_assert_cmpint(ay_board_get_frame(board).position->ply, ==, 2);
  assert_untouched(board, "");
}

static void test_the_map_follows_another_win(void) {
  g_autoptr(AyBoard) board = open_why("hex", "size=3&moves=c1 a1");
  g_autofree char *usual = g_strdup(ay_board_get_frame(board).analysis->stand.move);
  const char *other = g_str_equal(usual, "b2") ? "b3" : "b2";
  ay_test_make_move(board, AY_BY_POINTER, other);
  use(board, AY_BY_POINTER, "^Map of the proof");
  use(board, AY_BY_POINTER, "^The start of the proof. You are here");
  g_assert_cmpstr(ay_board_get_frame(board).position->move, ==, other);
}

static void test_the_end_of_a_case(void) {
  g_autoptr(AyBoard) board = open_why("hex", "size=3&moves=b2");
  use(board, AY_BY_POINTER, "^cell b1");
  use(board, AY_BY_POINTER, "^cell a3");
  use(board, AY_BY_POINTER, "^Map of the proof");
  g_free(ay_test_find(board, "^Position 2,"));
  command(board, AY_COMMAND_RESTART);
  assert_shown(board, "b2", "pairs up");
  assert_untouched(board, "b2");
}

static void test_a_flip_reaches_the_case(void) {
  g_autoptr(AyBoard) board = open_why("chess", "fen=8/4k3/8/4K3/4P3/8/8/8 b");
  ay_test_make_move(board, AY_BY_POINTER, "Kd8");
  use(board, AY_BY_POINTER, "^Flip");
  g_assert_cmpint(ay_board_get_frame(board).position->ply, ==, 2);
  g_assert_true(ay_params_flag(ay_board_get_frame(board).position->params, "flip"));
}

static gboolean shows_a_picked_line(const AyBoard *board) {
  return ay_targets_find(ay_board_get_commands(board), "leave-line") != NULL;
}

static void test_a_picked_line_gives_way_to_the_next_step(void) {
  g_autoptr(AyBoard) board = open_why("chess", "fen=7K/8/k1P5/7p/8/8/8/8 w");
  use(board, AY_BY_POINTER, "^1\\..Kg8");
  g_assert_true(shows_a_picked_line(board));
  command(board, AY_COMMAND_NEXT_REASON);
  g_assert_false(shows_a_picked_line(board));
  g_autoptr(AyBoard) lost = open_why("chess", "fen=8/8/8/3pK3/2kP4/8/8/8 w");
  use(lost, AY_BY_POINTER, "^1\\..Kf4");
  command(lost, AY_COMMAND_NEXT_REASON);
  g_assert_false(shows_a_picked_line(lost));
  use(lost, AY_BY_POINTER, "^1\\..Ke6");
  g_assert_true(shows_a_picked_line(lost));
}

static void test_a_task_keeps_its_moves(void) {
  g_autoptr(AyBoard) board = open_why("hex", "size=3");
  AyView *view = ay_board_get_view(board);
  ay_view_set_why_mode(view, AY_WHY_HINTS);
  ay_argument_go_to(ay_view_get_argument(view), G_MAXINT);
  assert_shown(board, "", "Red wins with this move");
  use(board, AY_BY_POINTER, "^cell a1");
  g_assert_cmpstr(ay_view_get_position(view)->move, ==, "a1");
}

static void test_a_case_is_not_taken_for_the_game(void) {
  g_autoptr(AyBoard) board = open_why("sim", "moves=AB DE AD CD EF AC BC BF");
  AyView *view = ay_board_get_view(board);
  ay_view_ask_hint(view);
  g_assert_cmpstr(ay_words_verdict_heading(view), ==, "With best play");
  ay_test_make_move(board, AY_BY_POINTER, "CF");
  g_assert_cmpstr(ay_words_verdict_heading(view), ==, "In your own game");
  g_assert_cmpint(ay_view_get_hint(view, &(const char *){NULL}), ==, AY_HINT_UNASKED);
}

static void put_the_kings_side_by_side(AyBoard *board) {
  use(board, AY_BY_POINTER, "^black king");
  use(board, AY_BY_POINTER, "^f7");
  g_assert_null(ay_view_get_analysis(ay_board_get_view(board)));
  g_assert_cmpint(ay_view_get_verdicts(ay_board_get_view(board)), ==, AY_SHOW_NOTHING);
}

static void test_an_illegal_setup_has_no_verdict(void) {
  g_autoptr(AyBoard) board = open_why("chess", "fen=7k/8/5K2/8/8/8/8/R7 b");
  AyView *view = ay_board_get_view(board);
  ay_view_set_show(view, AY_SHOW_ANSWERS | AY_SHOW_EDIT);
  ay_test_settle();
  put_the_kings_side_by_side(board);
  command(board, AY_COMMAND_UNDO);
  g_assert_cmpint(ay_view_get_analysis(view)->value.plies, ==, 4);
  put_the_kings_side_by_side(board);
  ay_view_set_show(view, AY_SHOW_ANSWERS);
  g_assert_nonnull(strstr(ay_view_get_notice(view), "not legal"));
  g_assert_cmpint(ay_view_get_analysis(view)->value.plies, ==, 4);
}

static void test_a_finished_game_is_reviewed(void) {
  g_autoptr(AyBoard) board = open_why("hex", "size=3&moves=a1 b2 b1 a2 a3 c2");
  assert_shown(board, "a1 b2 b1 a2 a3 c2", "Blue wins");
  command(board, AY_COMMAND_NEXT_REASON);
  assert_shown(board, "", "Red lost the game here, on turn 1, with this mistake: a1.");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_data_func("/arguing/answered/pointer", GINT_TO_POINTER(AY_BY_POINTER), test_a_doubt_is_answered);
  g_test_add_data_func("/arguing/answered/keyboard", GINT_TO_POINTER(AY_BY_KEYBOARD),
                       test_a_doubt_is_answered);
  g_test_add_func("/arguing/mistake", test_a_mistake_changes_sides);
  g_test_add_data_func("/arguing/map/pointer", GINT_TO_POINTER(AY_BY_POINTER), test_the_map_leads_to_a_case);
  g_test_add_data_func("/arguing/map/keyboard", GINT_TO_POINTER(AY_BY_KEYBOARD),
                       test_the_map_leads_to_a_case);
  g_test_add_func("/arguing/map/another-win", test_the_map_follows_another_win);
  g_test_add_func("/arguing/end", test_the_end_of_a_case);
  g_test_add_func("/arguing/flip", test_a_flip_reaches_the_case);
  g_test_add_func("/arguing/picked-line", test_a_picked_line_gives_way_to_the_next_step);
  g_test_add_func("/arguing/task", test_a_task_keeps_its_moves);
  g_test_add_func("/arguing/case-and-game", test_a_case_is_not_taken_for_the_game);
  g_test_add_func("/arguing/illegal-setup", test_an_illegal_setup_has_no_verdict);
  g_test_add_func("/arguing/finished", test_a_finished_game_is_reviewed);
  return g_test_run();
}
