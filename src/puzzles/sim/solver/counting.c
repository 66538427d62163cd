#include "puzzles/sim/solver/counting.h"

enum {
  MOST_COUNTED = 8 /* safe edges of the doubter's; more are not taken in at a glance, and never suffice */
};

typedef struct {
  const AySimBoard *board;
  AySimEdges own;
  gboolean must_win, is_found;
  AySimEdges best;
} Search;

AySimCount ay_sim_count_with(const AySimBoard *board, AySimEdges reserve) {
  const AySimEdges safe = ay_sim_safe(board, ay_sim_to_move(board));
  AySimCount self = {reserve, reserve & safe};
  const int snatched = ay_sim_count(self.shared) / 2;
  self.provers_moves = ay_sim_count(reserve & ~safe) + snatched;
  self.doubters_moves = ay_sim_count(safe) - snatched;
  self.wins =
      self.provers_moves >= self.doubters_moves && ay_sim_count(ay_sim_free(board)) > 2 * self.doubters_moves;
  return self;
}

static gboolean is_enough(const Search *search, AySimEdges reserve) {
  const AySimCount count = ay_sim_count_with(search->board, reserve);
  const int turns_left = ay_sim_count(ay_sim_free(search->board)) / 2;
  return count.wins || (!search->must_win && count.provers_moves >= turns_left);
}

/* Tries each edge of `open` in and out of the reserve. */
static void try_reserves(Search *search, AySimEdges reserve, AySimEdges open) {
  open &= ~ay_sim_closing(search->board->points, search->own | reserve);
  if (search->is_found && ay_sim_count(reserve) >= ay_sim_count(search->best))
    return;
  if (is_enough(search, reserve)) {
    search->is_found = TRUE;
    search->best = reserve;
  } else if (is_enough(search, reserve | open)) {
    try_reserves(search, reserve | (open & -open), open & (open - 1));
    try_reserves(search, reserve, open & (open - 1));
  }
}

gboolean ay_sim_find_reserve(const AySimBoard *board, gboolean must_win, AySimEdges *reserve) {
  const AySide doubter = ay_sim_to_move(board);
  Search search = {board, board->coloured[ay_side_other(doubter)], must_win};
  if (ay_sim_count(ay_sim_safe(board, doubter)) <= MOST_COUNTED)
    try_reserves(&search, 0, ay_sim_free(board));
  *reserve = search.best;
  return search.is_found;
}
