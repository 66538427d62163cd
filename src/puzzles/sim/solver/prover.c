#include "puzzles/sim/solver/prover.h"

#include "puzzles/sim/solver/counting.h"
#include "puzzles/sim/solver/reason.h"
#include "puzzles/sim/solver/symmetry.h"
#include "puzzles/sim/solver/values.h"

enum {
  MOST_WEIGHED_EDGES = 15, /* with more free ones, the quickest win stands in for the shortest proof */
  NO_EDGE = -1
};

static guint64 key_of(const AySimBoard *board) {
  return ay_sim_form_key(
      ay_sim_form(board->points, board->coloured[AY_SIDE_FIRST], board->coloured[AY_SIDE_SECOND]));
}

static gboolean is_over(const AySimBoard *board) {
  return board->over || !ay_sim_free(board);
}

/* Whether every triangle has an edge of the prover's already. */
static gboolean blocks_all(const AySimBoard *board) {
  const AySimEdges open = ay_sim_free(board) | board->coloured[ay_sim_to_move(board)];
  return !(ay_sim_closing(board->points, open) & open);
}

/* With the doubter to move. */
static AyIdea find_idea(const AySimBoard *board, const AyJob *job, AySimEdges *reserve) {
  const AySide prover = ay_side_other(ay_sim_to_move(board));
  const gboolean wins = ay_sim_value(board, job).result == AY_RESULT_LOSS;
  *reserve = 0;
  if (!board->triangle_wins)
    return ay_sim_find_reserve(board, wins, reserve) ? AY_IDEA_COUNT : AY_IDEA_CASES;
  if (ay_sim_count(ay_sim_fatal(board, prover)) > 1)
    return AY_IDEA_FORK;
  return !wins && blocks_all(board) ? AY_IDEA_BLOCKED : AY_IDEA_CASES;
}

typedef struct {
  int edge;
  int cost;
} Reply;

static Reply choose_reply(const AySimBoard *board, AyProofWork *work);

/* How many positions the proof has, if none were merged but those that follow from the same one. */
static int weigh(const AySimBoard *board, AyProofWork *work) {
  if (is_over(board))
    return 0;
  if (ay_sim_count(ay_sim_free(board)) > MOST_WEIGHED_EDGES)
    return ay_sim_value(board, work->job).plies;
  const guint64 key = key_of(board);
  int cost = GPOINTER_TO_INT(g_hash_table_lookup(work->memo, &key));
  if (cost)
    return cost;
  AySimEdges reserve;
  guint64 seen[AY_SIM_MAX_EDGES];
  int count = 0;
  cost = 1;
  for (AySimEdges rest = find_idea(board, work->job, &reserve) == AY_IDEA_CASES ? ay_sim_free(board) : 0;
       rest; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    if (is_over(&next))
      continue;
    int alike = 0;
    seen[count] = key_of(&next);
    while (seen[alike] != seen[count])
      alike++;
    if (alike < count)
      continue;
    count++;
    cost += choose_reply(&next, work).cost;
  }
  g_hash_table_insert(work->memo, g_memdup2(&key, sizeof key), GINT_TO_POINTER(cost));
  return cost;
}

/* Ties go to the least form, so that boards which are alike get replies which are alike, and merge. */
static Reply choose_reply(const AySimBoard *board, AyProofWork *work) {
  const AyResult result = ay_sim_value(board, work->job).result;
  Reply best = {NO_EDGE};
  guint64 best_key = 0;
  for (AySimEdges rest = result == AY_RESULT_UNKNOWN ? 0 : ay_sim_free(board); rest; rest &= rest - 1) {
    const int edge = ay_sim_first(rest);
    if (ay_sim_move_value(board, edge, work->job).result != result)
      continue;
    const AySimBoard next = ay_sim_play(board, edge);
    const int cost = weigh(&next, work);
    const guint64 key = key_of(&next);
    if (best.edge == NO_EDGE || cost < best.cost || (cost == best.cost && key < best_key)) {
      best = (Reply){edge, cost};
      best_key = key;
    }
  }
  return best;
}

static void start_work(AyProofWork *work) {
  if (work->memo)
    return;
  work->memo = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  work->free_memo = (GDestroyNotify)g_hash_table_unref;
}

/* The prover keeps to the reserve, and first takes what the doubter could use. */
static void follow_count(const AySimBoard *board, const AyStand *before, AyStand *stand) {
  const AySimEdges reserve = *(const AySimEdges *)ay_stand_recall(before) & ay_sim_free(board);
  const AySimEdges shared = reserve & ay_sim_safe(board, ay_side_other(stand->prover));
  stand->idea = AY_IDEA_COUNT;
  ay_stand_remember(stand, &reserve, sizeof reserve);
  if (ay_sim_to_move(board) == stand->prover && reserve)
    stand->move = g_strdup(ay_sim_edge_name(ay_sim_first(shared ? shared : reserve)).text);
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  AyStand *stand = &analysis->stand;
  start_work(work);
  if (before && before->idea == AY_IDEA_COUNT) {
    follow_count(board, before, stand);
    return;
  }
  if (ay_sim_value(board, work->job).result == AY_RESULT_UNKNOWN)
    return;
  if (!ay_is_provers_turn(position, analysis)) {
    AySimEdges reserve;
    stand->idea = find_idea(board, work->job, &reserve);
    if (stand->idea == AY_IDEA_COUNT)
      ay_stand_remember(stand, &reserve, sizeof reserve);
    return;
  }
  const Reply reply = choose_reply(board, work);
  if (reply.edge != NO_EDGE) {
    stand->idea = AY_IDEA_CASES;
    stand->move = g_strdup(ay_sim_edge_name(reply.edge).text);
  }
}

/* Moves are alike if they lead to boards that are, and so are all that lose at once. */
static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  guint64 keys[AY_SIM_MAX_EDGES];
  start_work(work);
  for (guint i = 0; i < moves->len; i++) {
    const AySimBoard next = ay_sim_play(board, ay_sim_edge_named(moves->pdata[i]));
    const int cost = is_over(&next) ? 0 : choose_reply(&next, work).cost;
    const gboolean ends_at_once =
        next.over || (board->triangle_wins && ay_sim_fatal(&next, analysis->stand.prover));
    /* In a draw, a move that loses tests nothing. */
    const gboolean is_blunder =
        ay_sim_move_value(board, ay_sim_edge_named(moves->pdata[i]), work->job).result == AY_RESULT_LOSS;
    int alike = 0;
    keys[i] = ends_at_once ? 0 : key_of(&next);
    while (keys[alike] != keys[i])
      alike++;
    ay_stand_add_case(&analysis->stand, moves->pdata[i],
                      ends_at_once ? G_MAXINT
                                   : is_blunder * (G_MAXINT / 2) + alike - AY_SIM_MAX_EDGES * cost);
  }
}

static char *form(const AyPosition *position) {
  return g_strdup_printf("%" G_GINT64_MODIFIER "x", key_of(position->state));
}

static void add_members(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members) {
  if (analysis->stand.idea != AY_IDEA_COUNT)
    return;
  g_autofree char *list = ay_sim_list(*(const AySimEdges *)ay_stand_recall(&analysis->stand));
  g_auto(GStrv) edges = ay_text_words(list, ",");
  ay_facts_add(members, (AyFact){"reserve", g_variant_new_strv((const char *const *)edges, -1)});
}

const AyProver ay_sim_prover = {.settle = settle,
                                .tell = ay_sim_tell,
                                .list_cases = list_cases,
                                .tell_answer = ay_sim_tell_answer,
                                .add_postscript = ay_sim_add_postscript,
                                .form = form,
                                .add_members = add_members};
