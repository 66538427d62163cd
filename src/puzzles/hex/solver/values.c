#include "puzzles/hex/solver/values.h"

#include "core/text.h"
#include "core/threads.h"
#include "puzzles/hex/solver/search.h"

enum {
  SLICE = 400,     /* positions that a worker expands before it chooses a move again */
  WIDE_SLICE = 40, /* the same on a large board, where each takes longer */
  LONE_SLICE = 20, /* what is solved in so many is not worth starting threads for */
};

typedef struct {
  const AyHexBoard *board;
  const AyJob *job;
  AyHexListener listener;
  gpointer data;
  gboolean symmetric;
  AyHexCells moves; /* of two that a half-turn swaps, only one */

  AyLock lock; /* for the rest */
  AyHexValues values;
  int slices[AY_HEX_PLACES];
  int workers[AY_HEX_PLACES];
} Task;

static AyHexCells unknown_moves(const Task *task) {
  return task->moves & ~(task->values.wins | task->values.losses);
}

static void record(Task *task, AyHexCells *known, AyHexCells cells) {
  const AyHexCells empty = ay_hex_empty(task->board);
  ay_lock(&task->lock);
  const AyHexCells before = *known;
  *known |= cells & empty;
  if (task->symmetric)
    *known |= ay_hex_turn(task->board->size, *known);
  g_assert(!(task->values.wins & task->values.losses));
  if (*known != before) {
    const int count = ay_hex_count(task->values.wins | task->values.losses);
    ay_job_progress(task->job, (double)count / ay_hex_count(empty), _("Proving which cells win"));
    if (task->listener)
      task->listener(task->values, task->data);
  }
  ay_unlock(&task->lock);
}

/* Returns whether the position itself is solved. */
static gboolean search_position(Task *task, AyHexSearch *search, int budget) {
  const AyHexNode node = ay_hex_search(search, task->board, budget);
  if (node.to_lose == 0)
    record(task, &task->values.losses, ay_hex_empty(task->board));
  else if (node.to_win == 0 && node.best != AY_HEX_NOWHERE)
    record(task, &task->values.wins, ay_hex_only(node.best));
  return ay_hex_node_is_solved(&node);
}

static gboolean search_move(Task *task, AyHexSearch *search, int cell, int budget) {
  const AyHexBoard next = ay_hex_play(task->board, cell);
  const AyHexNode node = ay_hex_search(search, &next, budget);
  if (node.to_lose == 0)
    record(task, &task->values.wins, ay_hex_only(cell));
  else if (node.to_win == 0)
    record(task, &task->values.losses, ~node.carrier);
  return ay_hex_node_is_solved(&node);
}

/* Moves take turns, so that the easy ones are known first. Workers share a move only if they must. */
static int swap_move(Task *task, int finished) {
  int next = AY_HEX_NOWHERE;
  ay_lock(&task->lock);
  if (finished != AY_HEX_NOWHERE)
    task->workers[finished]--;
  AY_HEX_EACH (cell, unknown_moves(task))
    if (next == AY_HEX_NOWHERE || task->workers[cell] < task->workers[next] ||
        (task->workers[cell] == task->workers[next] && task->slices[cell] < task->slices[next]))
      next = cell;
  if (next != AY_HEX_NOWHERE) {
    task->workers[next]++;
    task->slices[next]++;
  }
  ay_unlock(&task->lock);
  return next;
}

/* The verdict comes first, as one winning move is enough to play on. */
static void work(int worker, gpointer data) {
  Task *task = data;
  g_autoptr(AyHexSearch) search = ay_hex_search_new(task->job);
  for (gboolean solved = FALSE; !solved && !ay_job_stopped(task->job);)
    solved = search_position(task, search, SLICE);
  for (int cell = swap_move(task, AY_HEX_NOWHERE); cell != AY_HEX_NOWHERE && !ay_job_stopped(task->job);
       cell = swap_move(task, cell))
    search_move(task, search, cell, task->board->size > AY_HEX_NARROW_SIZE ? WIDE_SLICE : SLICE);
}

static void work_alone(Task *task) {
  g_autoptr(AyHexSearch) search = ay_hex_search_new(task->job);
  gboolean easy = search_position(task, search, LONE_SLICE);
  while (easy && unknown_moves(task) && !ay_job_stopped(task->job))
    easy = search_move(task, search, ay_hex_first(unknown_moves(task)), LONE_SLICE);
}

AyHexValues ay_hex_solve(const AyHexBoard *board, const AyJob *job, AyHexValues known, AyHexListener listener,
                         gpointer data) {
  Task task = {board, job, listener, data, TRUE, ay_hex_empty(board), {{0}}, known};
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    task.symmetric &= board->stones[side] == ay_hex_turn(board->size, board->stones[side]);
  if (task.symmetric)
    task.moves &= ay_hex_only(ay_hex_cell(board->size - 1, board->size - 1) / 2 + 1) - 1;
  work_alone(&task);
  if (unknown_moves(&task) && !ay_job_stopped(job))
    ay_run_workers(ay_worker_count(), work, &task);
  return task.values;
}

/* The fewest empty cells that the side needs for a chain, if it were left alone. */
static int gaps_left(const AyHexBoard *board, AySide side) {
  const AyHexCells near = ay_hex_shore(board->size, side, AY_HEX_NEAR_EDGE), stones = board->stones[side];
  AyHexCells reached = ay_hex_flood(near, stones);
  int gaps = 0;
  for (; gaps < AY_HEX_MAX_CELLS && !(reached & ay_hex_shore(board->size, side, AY_HEX_FAR_EDGE)); gaps++) {
    reached |= (ay_hex_spread(reached) | near) & ay_hex_empty(board);
    reached = ay_hex_flood(reached, reached | stones);
  }
  return gaps;
}

/* The moves after which the side to move lacks the fewest cells. */
static AyHexCells shortest_chain_moves(const AyHexBoard *board, AyHexCells moves) {
  AyHexCells best = 0;
  int fewest = G_MAXINT;
  AY_HEX_EACH (cell, moves) {
    const AyHexBoard next = ay_hex_play(board, cell);
    const int gaps = gaps_left(&next, board->to_move);
    if (gaps <= fewest)
      best = (gaps == fewest ? best : 0) | ay_hex_only(cell);
    fewest = MIN(fewest, gaps);
  }
  return best;
}

int ay_hex_suggest(const AyHexBoard *board, AyHexValues values) {
  g_autoptr(AyHexSearch) search = ay_hex_search_new(NULL);
  const AyHexCells empty = ay_hex_empty(board);
  if (values.wins)
    return board->stones[board->to_move] || board->size > AY_HEX_NARROW_SIZE
               ? ay_hex_hunch(search, board, shortest_chain_moves(board, values.wins))
               : AY_HEX_NOWHERE;
  const AyHexCells moves = values.losses == empty ? empty : empty & ~values.losses;
  const AyHexNode node = ay_hex_search(search, board, 0);
  return node.best != AY_HEX_NOWHERE && ay_hex_has(moves, node.best) ? node.best
                                                                     : ay_hex_hunch(search, board, moves);
}
