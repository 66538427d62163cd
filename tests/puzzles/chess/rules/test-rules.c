/* The rules of chess against published counts, and positions and moves as text. */
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

#define OPENING "fen=" AY_CHESS_OPENING_FEN
#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

enum {
  QUICK_NODES = 700000,
  PERFT_DEPTHS = 6
};

static AyChessBoard board_of(const char *fen) {
  AyChessBoard board;
  g_assert_true(ay_chess_fen_parse(fen, &board, NULL, NULL));
  return board;
}

static guint64 perft(const AyChessBoard *board, int depth) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  guint64 count = depth == 1 ? moves.count : 0;
  for (int i = 0; depth > 1 && i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(board, moves.list[i]);
    count += perft(&next, depth - 1);
  }
  return count;
}

/* The six positions of the Chess Programming Wiki's perft results. */
static void test_perft(void) {
  static const struct {
    const char *fen;
    guint64 counts[PERFT_DEPTHS];
  } rows[] = {
      {AY_CHESS_OPENING_FEN, {20, 400, 8902, 197281, 4865609, 119060324}},
      {KIWIPETE, {48, 2039, 97862, 4085603, 193690690}},
      {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", {14, 191, 2812, 43238, 674624, 11030083}},
      {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", {6, 264, 9467, 422333, 15833292}},
      {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379, 2103487, 89941194}},
      {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
       {46, 2079, 89890, 3894594}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    const AyChessBoard board = board_of(rows[i].fen);
    for (int depth = 0; depth < PERFT_DEPTHS && rows[i].counts[depth]; depth++)
      if (ay_test_full() || rows[i].counts[depth] < QUICK_NODES)
        g_assert_cmpuint(perft(&board, depth + 1), ==, rows[i].counts[depth]);
  }
}

static void check_reads_back(const AyChessBoard *board, const char *text, AyChessMove move) {
  AyChessMove read;
  g_assert_true(ay_chess_move_parse(board, text, &read, NULL));
  g_assert_cmpmem(&read, sizeof read, &move, sizeof move);
}

static void test_random_games(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1971);
  for (int game = 0; game < 12; game++) {
    AyChessBoard board = board_of(game % 2 ? KIWIPETE : AY_CHESS_OPENING_FEN);
    for (int ply = 0; ply < 200 && ay_chess_ending(&board) == AY_CHESS_GOES_ON; ply++) {
      AyChessMoves moves;
      ay_chess_list_moves(&board, &moves);
      for (int i = 0; i < moves.count; i++) {
        const AyChessMove move = moves.list[i];
        g_autofree char *uci =
            g_strdup_printf("%s%s%.*s", ay_chess_square_name(move.from), ay_chess_square_name(move.to),
                            move.promotion != 0, &" kqrbn"[move.promotion]);
        check_reads_back(&board, ay_chess_san(&board, move).text, move);
        check_reads_back(&board, uci, move);
      }
      board = ay_chess_play(&board, moves.list[g_rand_int_range(random, 0, moves.count)]);
      g_autofree char *fen = ay_chess_fen_format(&board);
      const AyChessBoard read = board_of(fen);
      g_assert_true(ay_chess_same_position(&read, &board));
      g_assert_cmpint(read.quiet_plies, ==, board.quiet_plies);
    }
  }
}

static void test_fen_forms(void) {
  static const char *const rows[][3] = {
      {"8/8/5K2/5BnP/5k2/8/8/8 b", "8/8/5K2/5BnP/5k2/8/8/8 b - - 0 1"},
      {"8/8/5K2/5BnP/5k2/8/8/8 b - -", "8/8/5K2/5BnP/5k2/8/8/8 b - - 0 1"},
      {"8/8/5K2/5BnP/5k2/8/8/8", "8/8/5K2/5BnP/5k2/8/8/8 w - - 0 1"},
      {" 8/8/5K2/5BnP/5k2/8/8/8\u00A0b − −  2 85\n", AY_CHESS_PUZZLE_FEN},
      {"8/8/5K2/5BnP/5k2/8/8/8_b_-_-_2_85", AY_CHESS_PUZZLE_FEN},
      {"8/8/5K2/5BnP/5k2/8/8/8 b - - bm Nf3;", "8/8/5K2/5BnP/5k2/8/8/8 b - - 0 1"},
      {"8/8/5K2/5BnP/5k2/8/8/8 b KQkq - 0 1", "8/8/5K2/5BnP/5k2/8/8/8 b - - 0 1", "Castling"},
      {"4k3/8/8/8/8/8/8/4K2R w KQ - 0 0", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Castling"},
      {"7k/8/8/1pP5/8/5n2/8/4K3 w - b6 0 1", "7k/8/8/1pP5/8/5n2/8/4K3 w - - 0 1", "en-passant"},
      {"7k/8/8/1pP5/8/8/8/4K3 w - h1 0 1", "7k/8/8/1pP5/8/8/8/4K3 w - - 0 1", "en-passant"},
      {"7k/8/8/1pP5/8/8/8/4K3 w - b6 0 1", "7k/8/8/1pP5/8/8/8/4K3 w - b6 0 1"},
      {"7k/8/8/1p6/8/8/8/4K3 w - b6 0 1", "7k/8/8/1p6/8/8/8/4K3 w - - 0 1"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *query = ay_query_setting("fen", rows[i][0]);
    g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, query);
    const char *notice = ay_params_notice(position->params);
    g_assert_cmpstr(ay_params_text(position->params, "fen"), ==, rows[i][1]);
    g_assert_true(rows[i][2] ? notice && strstr(notice, rows[i][2]) : !notice);
  }
}

static void test_refusals(void) {
  static const char *const rows[][2] = {
      {"fen=4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "Black is in check with White to move"},
      {"fen=8/8/5K2/8/5K2/8/8/8 w - - 0 1", "one king"},
      {"fen=8/8/8/3kK3/8/8/4P3/8 w - - 0 1", "next to each other"},
      {"fen=P3k3/8/8/8/8/8/8/4K3 w", "rank 1 or 8"},
      {"fen=4k3/8/8/8/8/8/8/p3K3 w", "a1"},
      {"fen=4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "at most 8"},
      {"fen=", "8 ranks"},
      {"fen=4k3/8/8/8/8/8/4K3 w", "8 ranks"},
      {"fen=4k3/8/8/8/9/8/8/4K3 w", "Rank 4"},
      {"fen=4k3/8/8/8/3é4/8/8/4K3 w", "“é” on rank 4"},
      {"fen=4k3/8/8/8/8/8/8/4K3 x", "w or b"},
      {"fen=4k3/8/8/8/8/8/8/4K3 w - - -1 1", "count"},
      {"fen=4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "six fields"},
      {"fen=4k3/8/8/8/8/8/4K3/R6R w&moves=Rd1", "ambiguous, and could be Rad1 or Rhd1"},
      {"fen=4k3/P7/8/8/8/8/8/4K3 w&moves=a8", "a8=Q"},
      {"fen=4k3/P7/8/8/8/8/8/4K3 w&moves=a8=K", "no such legal move"},
      {"fen=4kr2/8/8/8/8/8/8/4K2R w K&moves=O-O", "no such legal move"},
      {"moves=Kxf5", "Black has no such legal move"},
      {"moves=--", "may not pass"},
      {"moves=85", "written like"},
      {"passes=black&fen=4k3/8/8/8/8/8/8/K3R3 b&moves=--", "in check"},
      {"view=<b>", "85...Nf3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
    ay_test_refused(&ay_chess_puzzle, rows[i][0], rows[i][1]);
}

static void test_move_forms(void) {
  static const char *const rows[][2] = {
      {"fen=4k3/8/8/b7/8/2N5/8/4K1N1 w&moves=Nge2", "Ne2"},
      {"fen=8/2P5/8/8/3r4/8/2K5/k7 w&moves=c8R", "c8=R"},
      {"fen=8/2P5/8/8/3r4/8/2K5/k7 w&moves=c7c8n", "c8=N"},
      {"fen=4k3/8/8/8/8/8/8/R3K3 w Q&moves=0-0-0", "O-O-O"},
      {"fen=5k2/8/8/8/8/8/8/4K2R w K&moves=e1h1", "O-O+"},
      {"fen=7k/8/8/1pP5/8/8/8/4K3 w - b6&moves=cxb6 e.p.", "cxb6"},
      {"fen=6k1/8/8/8/Q7/8/8/Q2Q3K w&moves=a1d4", "Qa1d4"},
      {"fen=6k1/8/8/R7/8/8/8/R6K w&moves=a1a3", "R1a3"},
      {"fen=6k1/8/8/8/2p5/1P6/4B3/7K w&moves=bxc4", "bxc4"},
      {"fen=6k1/8/8/8/2p5/8/4B3/7K w&moves=bxc4", "Bxc4+"},
      {"moves=85...Nf3 86. h6 ♞g5!? 87.Kf6-g6 1-0", "Kg6"},
      {"moves=85… nf3", "Nf3"},
      {"passes=black&moves=0000", "--"},
      {OPENING "&moves=f3 e5 g4 Qh4", "Qh4#"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, rows[i][0]);
    g_assert_cmpstr(position->move, ==, rows[i][1]);
  }
}

static void test_endings(void) {
  static const struct {
    const char *query;
    AyChessEnding ending;
  } rows[] = {
      {OPENING "&moves=f3 e5 g4 Qh4", AY_CHESS_CHECKMATE},
      {"fen=k7/2Q5/1K6/8/8/8/8/8 b", AY_CHESS_STALEMATE},
      {"fen=k7/2Q5/1K6/8/8/8/8/8 b&passes=black", AY_CHESS_GOES_ON},
      {"fen=k7/8/1K6/8/8/8/8/8 b", AY_CHESS_TOO_FEW_MEN},
      {"fen=k7/8/1K6/8/8/8/8/6N1 b", AY_CHESS_TOO_FEW_MEN},
      {"fen=k7/8/1K6/8/8/8/8/5NN1 b", AY_CHESS_GOES_ON},
      {"fen=k7/8/1K6/8/8/8/8/5bN1 b", AY_CHESS_GOES_ON},
      {"fen=k7/8/1K6/8/8/8/8/6R1 b - - 150 200", AY_CHESS_GOES_ON},
      {OPENING "&moves=Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", AY_CHESS_GOES_ON},
      {OPENING "&moves=Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", AY_CHESS_REPETITION},
      {OPENING "&play_on=yes&moves=Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", AY_CHESS_GOES_ON},
      /* The first of the three had a right to castle. */
      {"fen=4k3/8/8/8/8/8/8/4K2R w K&moves=Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", AY_CHESS_GOES_ON},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, rows[i].query);
    g_assert_cmpint(ay_chess_state(position)->ending, ==, rows[i].ending);
  }
}

static void test_too_many_men(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_chess_puzzle, OPENING "&moves=e4 e5 Nf3 Qh4");
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_SOLVED);
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_UNKNOWN);
  g_assert_nonnull(strstr(analysis->remark, "cannot solve"));
  g_assert_cmpstr(analysis->guess, ==, "Nxh4");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/chess/perft", test_perft);
  g_test_add_func("/chess/random-games", test_random_games);
  g_test_add_func("/chess/fen-forms", test_fen_forms);
  g_test_add_func("/chess/refusals", test_refusals);
  g_test_add_func("/chess/move-forms", test_move_forms);
  g_test_add_func("/chess/endings", test_endings);
  g_test_add_func("/chess/too-many-men", test_too_many_men);
  return g_test_run();
}
