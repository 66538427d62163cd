#include "puzzles/sim/examples.h"

#include "puzzles/sim/solver/players.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/values.h"
#include "puzzles/sim/solver/words.h"

static const AyChoice players[] = {AY_PLAYER_CHOICES, {"thrifty", N_("Avoids doomed edges")}, {NULL}};
static const AyChoice views[] = {{"game", N_("The game")}, {"proof", N_("Can it be a draw?")}, {NULL}};

static const AyParamSpec params[] = {
    {"points", N_("Points"), AY_PARAM_INT, "6", .min = 3, .max = AY_SIM_MAX_POINTS},
    {"view", N_("View"), AY_PARAM_CHOICE, "game", .choices = views, .place = AY_PLACE_TOP,
     .change = AY_CHANGE_LOOK},
    {"fan", N_("Colours of the edges at A in the proof"), AY_PARAM_INT, "9",
     .max = (1 << AY_SIM_FAN_EDGES) - 1, .place = AY_PLACE_NONE, .change = AY_CHANGE_LOOK},
    {"step", N_("Step of the proof, or 0 for all"), AY_PARAM_INT, "0", .max = AY_SIM_STEP_COUNT,
     .place = AY_PLACE_NONE, .change = AY_CHANGE_LOOK},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Six points"), ""},
    {N_("You go second"), "player1=perfect&player2=person"},
    {N_("After nine moves"), "player2=person&moves=" AY_SIM_NINE_MOVES},
    {N_("A perfect game"), "player2=person&moves=" AY_SIM_PERFECT_GAME " CD"},
    {N_("Five points"), "points=5"},
    {N_("Seven points"), "points=7"},
    {N_("Against a rule of thumb"), "player2=thrifty"},
    {NULL},
};

static gpointer start(const AyParams *settings, GError **error) {
  return g_memdup2(&(AySimBoard){.points = ay_params_int(settings, "points")}, sizeof(AySimBoard));
}

static const char *question_for(const AyParams *settings) {
  return ay_params_choice(settings, "view") == AY_SIM_VIEW_PROOF
             ? N_("Can every edge be coloured without a triangle of one colour?")
             : NULL;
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
  if (!ay_sim_has(ay_sim_free(board), ay_sim_edge(a, b))) {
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
      if (ay_sim_has(ay_sim_free(board), ay_sim_edge(a, b)))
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
  if (wanted & AY_SHOW_WHY)
    ay_sim_explain(position, analysis);
  return TRUE;
}

static int pick_edge(AySimEdges edges, GRand *random) {
  for (int skipped = g_rand_int_range(random, 0, ay_sim_count(edges)); skipped > 0; skipped--)
    edges &= edges - 1;
  return ay_sim_first(edges);
}

static char *play_thriftily(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AySimEdges allowed = ay_sim_thrifty_edges(position->state, 0);
  return g_strdup(ay_sim_edge_name(pick_edge(allowed ? allowed : ay_sim_free(position->state), random)).text);
}

/* Whether the player to move can win, but by at most half of the safe edges. */
static gboolean needs_thought(const AySimBoard *board) {
  const AySimEdges safe = ay_sim_safe(board, ay_sim_to_move(board));
  const int winning = ay_sim_count(ay_sim_winning(board, NULL));
  return winning > 0 && 2 * winning <= ay_sim_count(safe);
}

/* The fewer edges are coloured, the further one has to look ahead. */
static char *practice(AyGrade grade, GRand *random) {
  static const int lengths[] = {[AY_GRADE_EASY] = 10, [AY_GRADE_MEDIUM] = 8, [AY_GRADE_HARD] = 5};
  for (;;) {
    AySimBoard board = {.points = AY_SIM_RAMSEY_POINTS};
    int missing = lengths[grade] + g_rand_int_range(random, 0, 2);
    for (; missing > 0 && ay_sim_safe(&board, ay_sim_to_move(&board)); missing--)
      board = ay_sim_play(&board, pick_edge(ay_sim_safe(&board, ay_sim_to_move(&board)), random));
    if (missing == 0 && needs_thought(&board)) {
      g_autofree char *moves = ay_sim_moves_to(&board);
      return g_strconcat("moves=", moves, NULL);
    }
  }
}

static const AyGame game = {
    .side = side,
    .to_move = to_move,
    .outcome = outcome,
    .apply = apply,
    .list_moves = list_moves,
    .analyse = analyse,
    .strategy = play_thriftily,
    .ending = ay_sim_tell_ending,
    .practice = practice,
    .on_paper = TRUE,
};

const AyPuzzle ay_sim_puzzle = {
    .id = "sim",
    .title = N_("Sim"),
    .question = N_("Who is forced to draw a triangle?"),
    .rules = N_("Red and Blue take turns to colour an edge between two points. Red begins. Whoever completes "
                "a triangle of their own colour loses. Only triangles with lettered points at all three "
                "corners count."),
    .controls = N_(
        "Click an edge, or click its two points, or drag from one point to the other. The arrow keys move "
        "among edges and points, and Enter picks one. In the proof, click an edge at A to swap its colour."),
    .origin =
        N_("Gustavus Simmons described the game in 1969. That it cannot end in a draw is a case of Ramsey’s "
           "theorem. The nine-move puzzle is from the Insights column “The Secrets of Zugzwang in Chess, "
           "Math and Pizzas” (2022), where the reader sunil nandella gave a perfect game."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = ay_sim_describe,
    .game = &game,
    .question_for = question_for,
    .experiments = ay_sim_experiments,
};
