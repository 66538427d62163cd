#include "core/position.h"
#include "puzzles/sim/solver.h"

static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static const AyParamSpec params[] = {
    {"points", N_("Points"), AY_PARAM_INT, "6", .min = 3, .max = AY_SIM_MAX_POINTS},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Six points"), ""},
    {N_("After nine moves"), "moves=AB BE AC CE AD DE AF EF AE"},
    {NULL},
};

static gpointer start(const AyParams *settings, GError **error) {
  return g_memdup2(&(AySimBoard){.points = ay_params_int(settings, "points")}, sizeof(AySimBoard));
}

static char *describe(const AyPosition *position) {
  const AySimBoard *board = position->state;
  return g_strdup_printf(_("Points: %d. Free edges: %d."), board->points,
                         __builtin_popcount(ay_sim_free(board)));
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return which == AY_SIDE_FIRST ? (AySideInfo){N_("Red"), AY_LOOK_RED}
                                : (AySideInfo){N_("Blue"), AY_LOOK_BLUE};
}

static AySide to_move(const AyPosition *position) {
  return ay_sim_to_move(position->state);
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AySimBoard *board = position->state;
  if (!board->over && ay_sim_free(board))
    return FALSE;
  *value = ay_value_distance(board->over ? AY_RESULT_WIN : AY_RESULT_DRAW, 0);
  return TRUE;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AySimBoard *board = position->state;
  const gsize length = strlen(move);
  const gboolean shaped = length == 2 || (length == 3 && move[1] == '-');
  const int a = g_ascii_toupper(move[0]) - 'A', b = shaped ? g_ascii_toupper(move[length - 1]) - 'A' : -1;
  if (MIN(a, b) < 0 || MAX(a, b) >= board->points || a == b) {
    ay_refuse(error, _("an edge joins two different points from A to %c"), 'A' + board->points - 1);
    return NULL;
  }
  if (!(ay_sim_free(board) >> ay_sim_edge(a, b) & 1)) {
    ay_refuse(error, _("that edge is already coloured"));
    return NULL;
  }
  const AySimBoard next = ay_sim_play(board, ay_sim_edge(a, b));
  *canonical = g_strdup_printf("%c%c", 'A' + MIN(a, b), 'A' + MAX(a, b));
  return g_memdup2(&next, sizeof next);
}

static void list_moves(const AyPosition *position, GPtrArray *moves) {
  const AySimBoard *board = position->state;
  for (int a = 0; a < board->points; a++)
    for (int b = a + 1; b < board->points; b++)
      if (ay_sim_free(board) >> ay_sim_edge(a, b) & 1)
        g_ptr_array_add(moves, g_strdup_printf("%c%c", 'A' + a, 'A' + b));
}

static gboolean analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  const AySimBoard *board = position->state;
  const AySide mover = ay_sim_to_move(board);
  const AySimEdges mine = board->coloured[mover], theirs = board->coloured[ay_side_other(mover)];
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    const char *move = moves->pdata[i];
    ay_analysis_add_move(analysis, move, ay_sim_move_value(board, ay_sim_edge_named(move), job));
  }
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  if (analysis->can_pass)
    analysis->if_pass = ay_value_flip(ay_sim_solve(board->points, theirs, mine, job));
  return TRUE;
}

static const AyGame game = {.side = side,
                            .to_move = to_move,
                            .outcome = outcome,
                            .apply = apply,
                            .list_moves = list_moves,
                            .analyse = analyse,
                            .on_paper = TRUE};

const AyPuzzle ay_sim_puzzle = {
    .id = "sim",
    .title = N_("Sim"),
    .question = N_("Who is forced to draw a triangle?"),
    .rules = N_("Red and Blue take turns to colour an edge between two points. Whoever completes a triangle "
                "of their own colour loses."),
    .controls = N_("Click an edge, or its two points."),
    .origin = N_("Gustavus Simmons described the game in 1969."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .game = &game,
};
