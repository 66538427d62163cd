/* Values against a slow, obvious solver that knows only the rules, and what Why makes of them. */
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

/* White has a king and one more man, or Black has taken it. */
enum {
  CORNERS = 2, /* without and with the right to castle */
  SLOTS = AY_CHESS_KINDS * CORNERS * 2 * AY_CHESS_SQUARES * AY_CHESS_SQUARES * AY_CHESS_SQUARES,
  BATCH = 4096
};

typedef struct {
  int slot;
  guint first_move, move_count;
} Entry;

typedef struct {
  AyChessPasses passes;
  GArray *entries;    /* every legal position of the endings that have been added */
  GArray *successors; /* their slots */
  guint8 results[SLOTS], plies[SLOTS];
} Slow;

static int slot_of(const AyChessBoard *board) {
  const AyChessSquares others =
      ay_chess_occupied(board) & ~ay_chess_only(board->kings[0]) & ~ay_chess_only(board->kings[1]);
  const int man = others ? __builtin_ctzll(others) : 0, kind = others ? board->men[man].kind : AY_CHESS_NONE;
  const int group = (kind * CORNERS + (board->castling != 0)) * 2 + (int)board->to_move;
  return ((group * AY_CHESS_SQUARES + man) * AY_CHESS_SQUARES + board->kings[0]) * AY_CHESS_SQUARES +
         board->kings[1];
}

static gboolean board_at(const Slow *slow, int slot, AyChessBoard *board) {
  const int group = slot >> 18, man = slot >> 12 & 63;
  *board = ay_chess_empty_board();
  ay_chess_put(board, man, (AyChessMan){group / 2 / CORNERS, AY_CHESS_WHITE});
  ay_chess_put(board, slot >> 6 & 63, (AyChessMan){AY_CHESS_KING, AY_CHESS_WHITE});
  ay_chess_put(board, slot & 63, (AyChessMan){AY_CHESS_KING, AY_CHESS_BLACK});
  board->to_move = group % 2;
  board->castling = group / 2 % CORNERS ? ay_chess_rooks_at_home(board) : 0;
  board->passes = slow->passes;
  return slot_of(board) == slot && ay_chess_check_legal(board, NULL);
}

static void add_ending(Slow *slow, AyChessKind kind) {
  const int size = SLOTS / AY_CHESS_KINDS;
  for (int slot = kind * size; slot < (kind + 1) * size; slot++) {
    AyChessBoard board;
    AyChessMoves moves;
    if (!board_at(slow, slot, &board))
      continue;
    ay_chess_list_moves(&board, &moves);
    g_array_append_vals(slow->entries, &(Entry){slot, slow->successors->len, moves.count}, 1);
    if (moves.count == 0 && ay_chess_in_check(&board, board.to_move))
      slow->results[slot] = AY_RESULT_LOSS;
    for (int i = 0; i < moves.count; i++) {
      const AyChessBoard next = ay_chess_play(&board, moves.list[i]);
      g_array_append_vals(slow->successors, &(int){slot_of(&next)}, 1);
    }
  }
}

/* Won in n plies if a move leaves a loss in fewer; lost in n if every move leaves a win in fewer. */
static gboolean find_distance(Slow *slow, int plies) {
  gboolean found = FALSE;
  for (guint i = 0; i < slow->entries->len; i++) {
    const Entry entry = g_array_index(slow->entries, Entry, i);
    guint losses = 0, wins = 0;
    for (guint j = 0; j < entry.move_count && slow->results[entry.slot] == AY_RESULT_UNKNOWN; j++) {
      const int next = g_array_index(slow->successors, int, entry.first_move + j);
      losses += slow->results[next] == AY_RESULT_LOSS && slow->plies[next] < plies;
      wins += slow->results[next] == AY_RESULT_WIN && slow->plies[next] < plies;
    }
    if (losses > 0 || (wins > 0 && wins == entry.move_count)) {
      slow->results[entry.slot] = losses > 0 ? AY_RESULT_WIN : AY_RESULT_LOSS;
      slow->plies[entry.slot] = plies;
      found = TRUE;
    }
  }
  return found;
}

static void compare_batch(const Slow *slow, guint first, int count) {
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, count);
  g_autofree AyValue *values = g_new(AyValue, count);
  for (int i = 0; i < count; i++)
    board_at(slow, g_array_index(slow->entries, Entry, first + i).slot, &boards[i]);
  g_assert_true(ay_chess_solve(boards, count, values, &(AyTablesRequest){0}, NULL));
  for (int i = 0; i < count; i++) {
    const int slot = slot_of(&boards[i]);
    g_assert_cmpint(values[i].result, ==, slow->results[slot] ? slow->results[slot] : AY_RESULT_DRAW);
    g_assert_cmpint(values[i].plies, ==, slow->plies[slot]);
  }
}

/* With passes, only the rook's ending, which is the one with castling; all five under --full. */
static void test_three_men(gconstpointer data) {
  if (ay_test_sanitized() && !ay_test_full() && data) {
    g_test_skip("slow under sanitizers");
    return;
  }
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_autoptr(GArray) successors = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree Slow *slow = g_new0(Slow, 1);
  slow->passes = GPOINTER_TO_INT(data);
  slow->entries = entries;
  slow->successors = successors;
  for (int kind = AY_CHESS_QUEEN; kind <= AY_CHESS_PAWN; kind++)
    if (kind == AY_CHESS_ROOK || ay_test_full() || (!data && !ay_test_sanitized()))
      add_ending(slow, kind);
  for (int plies = 1; find_distance(slow, plies); plies++)
    continue;
  g_assert_cmpuint(entries->len, >, 399000);
  for (guint first = 0; first < entries->len; first += BATCH)
    compare_batch(slow, first, (int)MIN(BATCH, entries->len - first));
}

static AyValue value_of(const char *query) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, query);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_NOTHING);
  g_assert_cmpint(
      ay_value_compare(analysis->value, ay_analysis_find(analysis, ay_analysis_best(analysis))->value), ==,
      0);
  return analysis->value;
}

static void test_castling_matters(void) {
  /* Castling checks the king and attacks the rook at once. */
  g_assert_cmpint(value_of("fen=3k4/8/8/8/8/8/1r6/R3K3 w Q").result, ==, AY_RESULT_WIN);
  g_assert_cmpint(value_of("fen=3k4/8/8/8/8/8/1r6/R3K3 w -").result, ==, AY_RESULT_DRAW);
  g_assert_cmpint(ay_value_compare(value_of("fen=r3k3/1R6/8/8/8/8/8/3K4 b q"),
                                   value_of("fen=3k4/8/8/8/8/8/1r6/R3K3 w Q")),
                  ==, 0);
}

/* Along random games that keep a right for as long as they can, each value is that of the best move. */
static void test_castling_agrees(void) {
  static const char *const starts[] = {"r3k3/8/8/8/8/8/8/4K2R w Kq", "4k3/8/8/8/8/8/8/R3K2R b KQ",
                                       "4k2r/8/8/8/8/8/3N4/3K4 w k", "4k3/8/8/3n4/8/8/8/R3K2R w KQ",
                                       "r3k3/1p6/8/P7/8/8/8/4K3 b q"};
  const gsize count = ay_test_sanitized() ? 3 : ay_test_full() ? 5 : 4; /* the last two have five men */
  g_autoptr(GRand) random = g_rand_new_with_seed(85);
  for (gsize i = 0; i < 5 * count; i++) {
    AyChessBoard board;
    g_assert_true(ay_chess_fen_parse(starts[i % count], &board, NULL, NULL));
    while (board.castling && ay_chess_ending(&board) == AY_CHESS_GOES_ON) {
      g_autofree char *query = ay_chess_query(&board);
      AyChessMoves moves;
      g_assert_cmpint(value_of(query).result, !=, AY_RESULT_UNKNOWN);
      ay_chess_list_moves(&board, &moves);
      board = ay_chess_play(&board, moves.list[g_rand_int_range(random, 0, moves.count)]);
    }
  }
}

static void test_stopped(void) {
  const AyJob job = {.deadline = 1};
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, "fen=4k3/8/8/8/8/8/2q5/4K2R b K");
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_SOLVED, &job, NULL);
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_UNKNOWN);
  g_assert_null(analysis->detail);
}

/* Every line is legal, and keeps the result of the move that it explains. */
static void test_lines_are_sound(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (int i = 0; i < 24; i++) {
    g_autofree char *query =
        ay_chess_puzzle.game->practice(ay_test_sanitized() ? AY_GRADE_EASY : i % 3, random);
    g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, query);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    const AyChessReason *reason = analysis->detail;
    g_assert_cmpint(reason->line_count, ==, analysis->moves->len);
    for (int j = 0; j < reason->line_count; j++) {
      const AyChessBoard end =
          ay_chess_line_board(ay_chess_board(position), &reason->lines[j], reason->lines[j].count);
      AyValue value = {0};
      g_assert_true(ay_chess_check_legal(&end, NULL) &&
                    ay_chess_solve(&end, 1, &value, &(AyTablesRequest){0}, NULL));
      g_assert_cmpint(ay_value_compare(value, reason->lines[j].left), ==, 0);
      g_assert_cmpint((reason->lines[j].count % 2 ? ay_value_flip(value) : value).result, ==,
                      ay_analysis_move(analysis, j)->value.result);
    }
  }
}

static void check_line(const char *query, const char *move, const char *moves, const char *goal) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, query);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  const AyChessReason *reason = analysis->detail;
  const AyChessLine *line = &reason->lines[ay_analysis_find(analysis, move) - ay_analysis_move(analysis, 0)];
  g_autofree char *told_moves = ay_chess_tell_moves(ay_chess_board(position), line, 0, line->count);
  g_autofree char *told_goal = ay_chess_tell_goal(line);
  if (!g_str_has_suffix(told_moves, moves) || !strstr(told_goal, goal))
    g_test_fail_printf("%s: %s. %s", query, told_moves, told_goal);
}

static void test_goals(void) {
  check_line("fen=8/8/8/3pK3/2kP4/8/8/8 w", "Kf4", "Kxd4", "White has lost a pawn");
  check_line("fen=k7/8/1K6/8/8/8/8/2Q5 w", "Qc7", "Qc7", "stalemate");
  check_line("fen=k7/8/1K6/8/8/8/8/2Q5 w", "Qc8#", "Qc8#", "White gives checkmate");
  check_line("fen=1k6/1P6/K7/8/8/8/8/8 b", "Kc7", "b8=Q+", "new queen");
  check_line("fen=8/2P5/6k1/8/8/2K3p1/8/8 b", "g2", "Qxg1", "Black has lost the queen");
}

static void test_puzzle_reason(void) {
  if (ay_test_sanitized()) {
    g_test_skip("five men");
    return;
  }
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, "");
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  g_assert_nonnull(strstr(analysis->why, "knight guards h7"));
  g_assert_nonnull(strstr(analysis->why, "king guards g5"));
  g_assert_nonnull(strstr(analysis->why, "8 of the 9"));
  check_line("", "Ne4+", "Bxe4 Kxe4 87.\u00A0h6 Kf4 88.\u00A0h7 Kg4 89.\u00A0h8=Q", "new queen");
  check_line("", "Ke3", "Kxg5", "Black has lost a knight");
  check_line("moves=Nf3 h6 Ng5", "h7", "Bxh7", "neither side can force mate");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/chess/stopped", test_stopped);
  g_test_add_data_func("/chess/three-men/no-passes", GINT_TO_POINTER(AY_CHESS_PASSES_NONE), test_three_men);
  g_test_add_data_func("/chess/three-men/white-passes", GINT_TO_POINTER(AY_CHESS_PASSES_WHITE),
                       test_three_men);
  g_test_add_data_func("/chess/three-men/black-passes", GINT_TO_POINTER(AY_CHESS_PASSES_BLACK),
                       test_three_men);
  g_test_add_func("/chess/castling/matters", test_castling_matters);
  g_test_add_func("/chess/castling/agrees", test_castling_agrees);
  g_test_add_func("/chess/why/sound", test_lines_are_sound);
  g_test_add_func("/chess/why/goals", test_goals);
  g_test_add_func("/chess/why/puzzle", test_puzzle_reason);
  return g_test_run();
}
