#include "puzzles/sim/examples.h"

#include "puzzles/sim/rules/game.h"
#include "puzzles/sim/solver/analyse.h"
#include "puzzles/sim/solver/exercises.h"
#include "puzzles/sim/solver/experiments.h"
#include "puzzles/sim/solver/players.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/prover.h"
#include "puzzles/sim/solver/words.h"

static const AyChoice players[] = {AY_PLAYER_CHOICES, {"thrifty", N_("Avoids doomed edges")}, {NULL}};
static const AyChoice views[] = {{"game", N_("The game")}, {"proof", N_("Can it be a draw?")}, {NULL}};

static const AyChoice goals[] = {{"avoid", N_("Loses the game")}, {"make", N_("Wins the game")}, {NULL}};

/* The proof says that somebody must lose by a triangle. A link may still open it, and needs the way back. */
static gboolean offers_views(const AyParams *settings) {
  return !ay_sim_triangle_wins(settings) || ay_params_choice(settings, "view") == AY_SIM_VIEW_PROOF;
}

static const AyParamSpec params[] = {
    {"points", N_("Points"), AY_PARAM_INT, "6", .min = 3, .max = AY_SIM_MAX_POINTS},
    {"goal", N_("A triangle"), AY_PARAM_CHOICE, "avoid", .choices = goals, .place = AY_PLACE_FOLDED},
    {"view", N_("View"), AY_PARAM_CHOICE, "game", .choices = views, .applies = offers_views,
     .place = AY_PLACE_TOP, .change = AY_CHANGE_APPEARANCE},
    {"fan", N_("Colours of the edges at A in the proof"), AY_PARAM_INT, "9",
     .max = (1 << AY_SIM_FAN_EDGES) - 1, .place = AY_PLACE_NONE, .change = AY_CHANGE_APPEARANCE},
    {"step", N_("Step of the proof, or 0 for all"), AY_PARAM_INT, "0", .max = AY_SIM_STEP_COUNT,
     .place = AY_PLACE_NONE, .change = AY_CHANGE_APPEARANCE},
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
    {N_("And if a triangle won?"), "goal=make"},
    {N_("Against a rule of thumb"), "player2=thrifty"},
    {NULL},
};

static char *rules_for(const AyParams *settings) {
  if (!ay_sim_triangle_wins(settings))
    return NULL;
  return g_strdup(_("Red and Blue take turns to colour an edge between two points. Red "
                    "begins. Whoever first completes a triangle of their own colour wins. "
                    "Only triangles with lettered points at all three corners count."));
}

static const char *question_for(const AyParams *settings) {
  return ay_params_choice(settings, "view") == AY_SIM_VIEW_PROOF
             ? N_("Can every edge be coloured without a triangle of one colour?")
         : ay_sim_triangle_wins(settings) ? N_("Who draws the first triangle?")
                                          : NULL;
}

static const AyGame game = {
    .outcome = ay_sim_outcome,
    .apply = ay_sim_apply,
    .list_moves = ay_sim_list_moves,
    .analyse = ay_sim_analyse,
    .prover = &ay_sim_prover,
    .strategy = ay_sim_play_by_rule,
    .ending = ay_sim_tell_ending,
    .practice = ay_sim_practice,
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
    .first_hint = N_(
        "Count the edges that each player can still colour safely, and how each move changes those counts."),
    .origin =
        N_("Gustavus Simmons described the game in 1969. That it cannot end in a draw is a case of Ramsey’s "
           "theorem. The nine-move puzzle is from the Insights column “The Secrets of Zugzwang in Chess, "
           "Math and Pizzas” (2022), where the reader sunil nandella gave a perfect game."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = examples,
    .start = ay_sim_start,
    .free_state = g_free,
    .describe = ay_sim_describe,
    .game = &game,
    .question_for = question_for,
    .rules_for = rules_for,
    .experiments = ay_sim_experiments,
};
