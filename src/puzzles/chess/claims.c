#include "core/claim.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/puzzles.h"

#define TO_MOVE_87 "player1=person&moves=Nf3 h6 Ng5"

typedef struct {
  AyPosition *position;
  AyAnalysis *analysis;
} Study;

static void clear_study(Study *study) {
  ay_position_unref(study->position);
  g_clear_pointer(&study->analysis, ay_analysis_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, clear_study)

static gboolean give_up(AyFinding *finding, const GError *error) {
  finding->found = g_strdup(error ? error->message : _("Stopped before it had finished"));
  return FALSE;
}

/* Solves a position. The first that a claim studies is its evidence. */
static gboolean study(Study *self, const char *query, AyShow wanted, const AyJob *job, AyFinding *finding) {
  const AyJob part = ay_job_within(job, 0);
  g_autoptr(GError) error = NULL;
  self->position = ay_position_from_query(&ay_chess_puzzle, query, NULL);
  self->analysis = ay_position_analyse(self->position, wanted, &part, &error);
  if (!finding->link)
    finding->link = ay_link_format(self->position);
  return (self->analysis && !ay_job_stopped(job)) || give_up(finding, error);
}

static void add_name(GString *names, const char *move) {
  g_string_append_printf(names, "%s%s", names->len ? ", " : "", move);
}

static char *name_best(const AyAnalysis *analysis) {
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < analysis->moves->len; i++)
    if (ay_analysis_move(analysis, i)->best)
      add_name(names, ay_analysis_move(analysis, i)->move);
  return g_string_free(names, FALSE);
}

static void check_lost(const AyJob *job, AyFinding *finding) {
  g_auto(Study) puzzle = {0};
  if (!study(&puzzle, "", AY_SHOW_NOTHING, job, finding))
    return;
  const AyValue value = puzzle.analysis->value;
  g_autofree char *verdict = ay_wording_verdict(puzzle.position, value);
  g_autofree char *best = name_best(puzzle.analysis);
  finding->verdict = value.result == AY_RESULT_LOSS ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  /* Translators: the first %s is a verdict such as "White mates in 16 moves", the last a chess move. */
  finding->found = g_strdup_printf(
      _("%s (plies: %d). Black’s moves with that result: %u of %u. Longest defence: %s."), verdict,
      value.plies, ay_analysis_count_sound(puzzle.analysis), puzzle.analysis->moves->len, best);
}

static void check_zugzwang(const AyJob *job, AyFinding *finding) {
  g_auto(Study) once = {0};
  g_auto(Study) always = {0};
  if (!study(&always, "passes=black", AY_SHOW_NOTHING, job, finding) ||
      !study(&once, "", AY_SHOW_PASS, job, finding))
    return;
  const int saving =
      (once.analysis->if_pass.result != AY_RESULT_LOSS) + (always.analysis->value.result != AY_RESULT_LOSS);
  g_autofree char *after_one = ay_wording_verdict(once.position, once.analysis->if_pass);
  g_autofree char *at_will = ay_wording_verdict(always.position, always.analysis->value);
  finding->verdict = (const AyVerdict[]){AY_VERDICT_WRONG, AY_VERDICT_NEEDS_CARE, AY_VERDICT_HOLDS}[saving];
  /* Translators: each %s is a verdict, such as "A draw". */
  finding->found =
      g_strdup_printf(_("If Black passes once: %s (plies: %d). If he may pass whenever he likes: %s."),
                      after_one, once.analysis->if_pass.plies, at_will);
}

static void check_waiting(const AyJob *job, AyFinding *finding) {
  g_auto(Study) move_87 = {0};
  if (!study(&move_87, TO_MOVE_87, AY_SHOW_NOTHING, job, finding))
    return;
  const AyValue waiting = ay_analysis_find(move_87.analysis, "Kg6")->value;
  g_autofree char *after_waiting = ay_wording_verdict(move_87.position, waiting);
  g_autofree char *after_pushing =
      ay_wording_verdict(move_87.position, ay_analysis_find(move_87.analysis, "h7")->value);
  g_autofree char *best = name_best(move_87.analysis);
  finding->verdict = waiting.result == AY_RESULT_WIN ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  /* Translators: a verdict, a list of chess moves, and another verdict. */
  finding->found = g_strdup_printf(_("With 87. Kg6: %s. Fastest: %s. With the hasty 87. h7: %s."),
                                   after_waiting, best, after_pushing);
}

/* Whether White, to move, can take the knight and still win. */
static gboolean wins_knight(const AyChessBoard *board, const AyJob *job, GError **error) {
  AyChessMoves moves, captures = {0};
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++)
    if (board->men[moves.list[i].to].kind == AY_CHESS_KNIGHT)
      captures.list[captures.count++] = moves.list[i];
  g_autofree AyValue *values = g_new(AyValue, captures.count);
  if (!ay_chess_solve_moves(board, &captures, values, job, error))
    return FALSE;
  for (int i = 0; i < captures.count; i++)
    if (values[i].result == AY_RESULT_WIN)
      return TRUE;
  return FALSE;
}

/* The moves that do not lose the knight at once. `count` is set to the number of all moves. */
static char *name_safe_moves(const char *query, int *count, const AyJob *job, GError **error) {
  g_autoptr(AyPosition) position = ay_position_from_query(&ay_chess_puzzle, query, NULL);
  const AyChessBoard *board = ay_chess_board(position);
  GString *names = g_string_new(NULL);
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  *count = moves.count;
  for (int i = 0; i < moves.count && !*error; i++) {
    const AyChessBoard after = ay_chess_play(board, moves.list[i]);
    if (!wins_knight(&after, job, error))
      add_name(names, ay_chess_san(board, moves.list[i]).text);
  }
  return g_string_free(names, FALSE);
}

static void check_knight(const AyJob *job, AyFinding *finding) {
  g_autoptr(GError) error = NULL;
  int moves_before = 0, moves_after = 0;
  g_autofree char *before = name_safe_moves("", &moves_before, job, &error);
  g_autofree char *after = name_safe_moves(TO_MOVE_87 " Kg6", &moves_after, job, &error);
  finding->link = g_strdup(AY_LINK_SCHEME "chess");
  if (error) {
    give_up(finding, error);
    return;
  }
  finding->verdict =
      g_str_equal(before, "Nf3") && g_str_equal(after, "Nf3") ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  /* Translators: each %s is a chess move, such as Nf3. */
  finding->found =
      g_strdup_printf(_("At move 85 White takes the knight at once, and wins, after each of the %d moves "
                        "but %s. After 87. Kg6 he does so after each of the %d but %s."),
                      moves_before, before, moves_after, after);
}

const AyClaim ay_chess_claims[] = {
    {"chess-lost", N_("Taimanov, with Black, is lost after Fischer’s 85th move."), check_lost},
    {"chess-zugzwang", N_("Black would be safe if he did not have to move."), check_zugzwang},
    {"chess-waiting", N_("After 85… Nf3 86. h6 Ng5, White wins by waiting with 87. Kg6."), check_waiting},
    {"chess-knight", N_("Moving the king loses the knight, and so does every knight move except Nf3."),
     check_knight},
    {NULL},
};
