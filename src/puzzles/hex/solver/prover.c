#include "puzzles/hex/solver/prover.h"

#include "core/plan-words.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/solver/planner.h"
#include "puzzles/hex/solver/search.h"

#define LONGEST_SEARCH_SECONDS 30.0

enum {
  MOST_SWAP_CASES = 25
};

static char *place_name(const AyPosition *position, int place) {
  return g_strdup(ay_hex_name(place).text);
}

static char *move_text(const AyPosition *position, const AyPlanNode *way) {
  return place_name(position, way->place);
}

static int place_of(const AyPosition *position, const char *move) {
  return ay_hex_parse(ay_hex_board(position)->size, move);
}

static char *tell_purpose(const char *prover) {
  return g_strdup_printf(_("With a way through each shaded patch, %s is joined from edge to edge."), prover);
}

static const AyPlanGame plans = {move_text, place_name, place_of, tell_purpose};

/* AY_HEX_NOWHERE if there is none, or none is found in time. Then `is_lost` tells which. */
static int find_win(const AyHexBoard *board, const AyJob *job, gboolean *is_lost) {
  const AyJob limited = ay_job_within(job, LONGEST_SEARCH_SECONDS);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(&limited);
  const AyHexNode node = ay_hex_search(search, board, G_MAXINT);
  *is_lost = node.to_lose == 0;
  if (node.to_win != 0)
    return AY_HEX_NOWHERE;
  if (node.best != AY_HEX_NOWHERE)
    return node.best;
  AY_HEX_EACH (cell, ay_hex_empty(board)) {
    const AyHexBoard next = ay_hex_play(board, cell);
    if (ay_hex_is_over(&next) || ay_hex_search(search, &next, G_MAXINT).to_lose == 0)
      return cell;
  }
  return AY_HEX_NOWHERE;
}

/* The move that the values have found, or else the search. Where no cell wins, a swap does. */
static char *choose_move(const AyPosition *position, const AyJob *job, const AyAnalysis *analysis) {
  if (ay_analysis_best(analysis))
    return g_strdup(ay_analysis_best(analysis));
  gboolean is_lost = FALSE;
  const int cell = find_win(ay_hex_board(position), job, &is_lost);
  if (cell != AY_HEX_NOWHERE)
    return place_name(position, cell);
  return is_lost && ay_hex_may_swap(position) ? g_strdup(AY_HEX_SWAP) : NULL;
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  const AyHexBoard *board = ay_hex_board(position);
  AyStand *stand = &analysis->stand;
  if (ay_plan_follow(&plans, position, before, stand))
    return;
  if (ay_hex_swap_is_open(position) && !ay_hex_may_swap(position)) {
    stand->idea = board->size * board->size <= MOST_SWAP_CASES ? AY_IDEA_CASES : AY_IDEA_SWAP;
    return;
  }
  const gboolean is_provers_turn = ay_is_provers_turn(position, analysis);
  g_autofree char *move = is_provers_turn ? choose_move(position, work->job, analysis) : NULL;
  if (is_provers_turn && !move)
    return;
  g_autofree AyPlanNode *plan =
      g_strcmp0(move, AY_HEX_SWAP) == 0 ? NULL : ay_hex_find_plan(board, stand->prover, work->job);
  if (plan) {
    ay_plan_adopt(&plans, position, plan, stand);
  } else {
    stand->idea = is_provers_turn ? AY_IDEA_CASES : AY_IDEA_SEARCH;
    stand->move = g_steal_pointer(&move);
  }
}

static void tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  if (analysis->stand.idea == AY_IDEA_PLAN)
    ay_plan_tell(&plans, position, analysis);
  else if (ay_hex_swap_is_open(position) && !ay_hex_may_swap(position))
    ay_analysis_say(analysis,
                    g_strdup(_("Red’s first stone either wins or loses. If it wins, Blue swaps and takes it "
                               "over. If it loses, Blue leaves it and plays on.")));
  else if (g_strcmp0(analysis->stand.move, AY_HEX_SWAP) == 0)
    ay_prover_point(analysis,
                    g_strdup(_("No cell wins for Blue. So Blue swaps, and then Red is in the same plight.")));
  else
    ay_prover_tell_plainly(position, TRUE, analysis);
}

static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AyHexBoard *board = ay_hex_board(position);
  if (analysis->stand.idea == AY_IDEA_PLAN)
    ay_plan_list_cases(&plans, position, &analysis->stand);
  if (analysis->stand.idea != AY_IDEA_CASES)
    return;
  /* These are the openings before a swap. Half a turn makes two alike, and the middle ones come first. */
  const int corner = ay_hex_cell(board->size - 1, board->size - 1);
  AY_HEX_EACH (cell, ay_hex_empty(board))
    ay_stand_add_case(&analysis->stand, ay_hex_name(cell).text, ABS(2 * cell - corner));
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  return ay_plan_tell_answer(&plans, position, before, analysis);
}

static char *form(const AyPosition *position) {
  const AyHexBoard *board = ay_hex_board(position);
  g_autofree char *red = ay_hex_names(board->stones[AY_SIDE_FIRST], "");
  g_autofree char *blue = ay_hex_names(board->stones[AY_SIDE_SECOND], "");
  return g_strconcat(red, "/", blue, NULL);
}

static void add_members(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members) {
  ay_plan_add_members(&plans, position, &analysis->stand, members);
}

const AyProver ay_hex_prover = {.settle = settle,
                                .tell = tell,
                                .list_cases = list_cases,
                                .tell_answer = tell_answer,
                                .form = form,
                                .add_members = add_members};
