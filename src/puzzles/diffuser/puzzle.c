#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/exercises.h"
#include "puzzles/diffuser/solver/experiments.h"
#include "puzzles/diffuser/solver/figures.h"
#include "puzzles/diffuser/solver/reason.h"

static const AyExample examples[] = {
    {N_("Seven wells"), ""},
    {N_("A studio panel"), "prime=17&width=40&frequency=1500"},
    {N_("Seven lobes"), "design=1500&width=100&periods=4&frequency=1500&view=arrows"},
    {N_("A concert hall’s wall"), "prime=37&periods=5"},
    {N_("A high note"), "frequency=3500&width=45"},
    {N_("Five recipes"), "prime=13&view=compare"},
    {N_("The golden cable"), "cable=yes"},
    {N_("Ready for the workshop"), "prime=11&design=800&width=45&periods=2&view=drawing"},
    {N_("What to cut"), "prime=7&design=700&width=50&fin=4&periods=2&view=drawing&parts=yes"},
    {N_("Sound from the side"), "prime=13&incidence=-40"},
    {NULL},
};

static const AyFormat formats[] = {
    {"csv", N_("Export the Table as CSV…"), .write = ay_diffuser_write_csv},
    {NULL},
};

static gpointer start(const AyParams *params, GError **error) {
  const AyDiffuserState self = ay_diffuser_from_params(params);
  return g_memdup2(&self, sizeof self);
}

static const char *question_for(const AyParams *params) {
  static const char *const questions[] = {
      [AY_DIFFUSER_ECHO] = NULL,
      [AY_DIFFUSER_SWEEP] = N_("Which tones does it scatter well?"),
      [AY_DIFFUSER_ARROWS] = N_("How do the wells’ echoes add up?"),
      [AY_DIFFUSER_COMPARE] = NULL,
      [AY_DIFFUSER_DRAWING] = N_("How would you build it?"),
  };
  return ay_params_flag(params, "cable") ? N_("Do golden strands make a better cable?")
                                         : questions[ay_params_choice(params, "view")];
}

static gboolean fits_screen(const AyParams *params, GError **error) {
  return ay_diffuser_from_params(params).panel.count <= AY_DIFFUSER_SCREEN_WELLS ||
         ay_refuse(error, _("wells: pictures go up to %d wells; the command line solves more"),
                   AY_DIFFUSER_SCREEN_WELLS);
}

const AyPuzzle ay_diffuser_puzzle = {
    .id = "diffuser",
    .title = N_("Diffuser"),
    .question = N_("Which depths scatter an echo best?"),
    .rules = N_(
        "A flat wall throws sound back in one beam. Cut wells into it, and each well sends its echo back a "
        "little late, so the echoes add up in some directions and cancel in others. The diffusion is 0 "
        "when all the sound goes one way, and 1 when every direction gets the same. All figures are "
        "predictions of Fraunhofer’s model, not measurements: the sound comes from far away and is heard "
        "from far away, nothing is absorbed, and each well must be narrower than half a wavelength."),
    .controls =
        N_("Drag the floor of a well, or tap the well to make it one step deeper. In Tones, drag the "
           "frequency; in Arrows, drag the listener. With the keyboard, Tab reaches each of these and the "
           "arrow keys move it."),
    .concealed = "numbers=no&sequence=flat",
    .first_hint =
        N_("An echo goes down a well and up again. What counts is how late it is, as a share of one wave."),
    .origin =
        N_("Manfred Schroeder proposed walls built from number sequences in the 1970s, and they now line "
           "studios and concert halls. The sums behind them go back to Gauss. The page follows the blog "
           "post “Quadratic Residues and Acoustics”."),
    .group = AY_GROUP_MEASURE,
    .switches = AY_SHOW_ANSWERS | AY_SHOW_WHY,
    .params = ay_diffuser_params,
    .examples = examples,
    .start = start,
    .free_state = g_free,
    .describe = ay_diffuser_describe,
    .figures = ay_diffuser_figures,
    .explain = ay_diffuser_explain,
    .question_for = question_for,
    .fits_screen = fits_screen,
    .experiments = ay_diffuser_experiments,
    .formats = formats,
    .exercise = ay_diffuser_exercise,
};
