#include "puzzles/logic/solver/analyse.h"

#define PARTIAL_SECONDS 0.25 /* a quicker analysis is shown whole */

/* What is proved so far. */
typedef struct {
  const AyLogicState *state;
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  AyResult results[AY_LOGIC_MAX_MOVES];
  int count;
  AyResult result, if_pass;
  gboolean one_sided; /* no atom has both signs, so a move of the right value never hurts */
  AyAssignment best;
  int proved;        /* the index of the move that the first proof wins with, or -1 */
  AyAtoms must_play; /* a move elsewhere is known to lose */
} Findings;

static void add_class(const Findings *findings, AyFacts *facts) {
  /* By whether True wins as the starter, and as the other. */
  static const AyChoice classes[2][2] = {
      {{"false", N_("False wins, whoever starts")}, {"second", N_("Whoever starts loses")}},
      {{"starter", N_("Whoever starts wins")}, {"true", N_("True wins, whoever starts")}}};
  const gboolean mover = findings->state->mover;
  const gboolean now = (findings->result == AY_RESULT_WIN) == mover;
  const gboolean passed = (findings->if_pass == AY_RESULT_WIN) == mover;
  const AyChoice *found = mover ? &classes[now][passed] : &classes[passed][now];
  ay_facts_add(facts, (AyFact){"class", g_variant_new_string(found->id), _("From here on"),
                               g_strdup(_(found->label)), AY_SHOW_ANSWERS});
  if (!findings->state->free_choice)
    ay_facts_add(facts, (AyFact){"score", g_variant_new_int32(now + passed), _("Score, from 0 to 2"),
                                 g_strdup_printf("%d", now + passed), AY_SHOW_WHY});
}

static void report(const Findings *findings, AyShow wanted, AyAnalysis *analysis) {
  for (int i = 0; i < findings->count; i++) {
    g_autofree char *move =
        ay_logic_move_text(findings->state, findings->moves[i].atom, findings->moves[i].value);
    ay_analysis_add_move(analysis, move, (AyValue){findings->results[i]});
  }
  analysis->value.result = findings->result;
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass.result = findings->if_pass;
  if (findings->result != AY_RESULT_UNKNOWN && findings->if_pass != AY_RESULT_UNKNOWN)
    add_class(findings, analysis->facts);
}

static void publish(const Findings *findings, AyShow wanted, const AyJob *job) {
  g_autoptr(AyAnalysis) partial = ay_analysis_new();
  report(findings, wanted, partial);
  ay_analysis_conclude(partial);
  ay_job_partial(job, partial);
}

/* Whether the move sets an atom as the opponent would like it. */
static gboolean hurts(const Findings *findings, AyLogicMove move) {
  return (findings->best.of[move.value != findings->state->mover] & ay_atom(move.atom)) != 0;
}

/* The result of a move, if it follows from what is proved. */
static AyResult deduce(const Findings *findings, AyLogicMove move) {
  if (findings->result == AY_RESULT_LOSS || !(findings->must_play & ay_atom(move.atom)))
    return AY_RESULT_LOSS;

  return findings->one_sided && findings->if_pass == AY_RESULT_WIN && !hurts(findings, move)
             ? AY_RESULT_WIN
             : AY_RESULT_UNKNOWN;
}

/* Takes in a proof of the position in which the opponent is to move, after a move or a pass. A win
 * that the move itself made possible says nothing about other moves. */
static AyResult learn(Findings *findings, const AyLogicProof *reply, gboolean helped) {
  if (reply->wins && findings->one_sided && !helped)
    findings->must_play &= reply->carrier;
  return reply->wins ? AY_RESULT_LOSS : AY_RESULT_WIN;
}

static void solve_position(AyLogicSolver *solver, Findings *findings) {
  const AyLogicState *state = findings->state;
  AyLogicProof proof;
  if (!ay_logic_solve(solver, state->rest, ay_logic_unset(state), state->mover, &proof))
    return;
  findings->result = proof.wins ? AY_RESULT_WIN : AY_RESULT_LOSS;
  for (int i = 0; proof.wins && i < findings->count; i++)
    if (findings->moves[i].atom == proof.atom && findings->moves[i].value == proof.value)
      findings->proved = i;
  if (findings->proved >= 0)
    findings->results[findings->proved] = AY_RESULT_WIN;
}

static void solve_pass(AyLogicSolver *solver, Findings *findings) {
  const AyLogicState *state = findings->state;
  AyLogicProof proof;
  if (findings->one_sided && findings->result == AY_RESULT_LOSS)
    findings->if_pass = AY_RESULT_LOSS;
  else if (ay_logic_solve(solver, state->rest, ay_logic_unset(state), !state->mover, &proof))
    findings->if_pass = learn(findings, &proof, FALSE);
}

static void solve_move(AyLogicSolver *solver, Findings *findings, int index) {
  AyResult *result = &findings->results[index];
  AyLogicProof reply;
  if (*result == AY_RESULT_UNKNOWN)
    *result = deduce(findings, findings->moves[index]);
  if (*result == AY_RESULT_UNKNOWN &&
      ay_logic_solve_after(solver, findings->state, findings->state->mover, findings->moves[index], &reply))
    *result = learn(findings, &reply, hurts(findings, findings->moves[index]));
}

gboolean ay_logic_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  const AyLogicState *state = position->state;
  g_autoptr(AyLogicSolver) solver = ay_logic_solver_new(job, AY_LOGIC_MAX_TABLE_BYTES);
  Findings findings = {state, .proved = -1, .must_play = G_MAXUINT64};
  findings.count = ay_logic_moves(state, state->mover, findings.moves);
  findings.one_sided = ay_logic_is_one_sided(state->rest, &findings.best);
  AyJob quiet = ay_job_within(NULL, PARTIAL_SECONDS);

  ay_job_progress(job, -1, _("Finding out who wins"));
  solve_position(solver, &findings);
  for (int i = -1; i < findings.count; i++) {
    ay_job_progress(job, (i + 2.0) / (findings.count + 2), _("Trying each atom"));
    if (ay_job_stopped(&quiet)) {
      publish(&findings, wanted, job);
      quiet = ay_job_within(NULL, PARTIAL_SECONDS);
    }
    if (i < 0)
      solve_pass(solver, &findings);
    else
      solve_move(solver, &findings, i);
  }
  report(&findings, wanted, analysis);

  /* Among wins that tie, the computer plays the proof's, which gets on with it. */
  if (findings.proved >= 0)
    analysis->guess = g_strdup(ay_analysis_move(analysis, findings.proved)->move);
  if (analysis->value.result == AY_RESULT_UNKNOWN) {
    const AyLogicProof guess = ay_logic_guess(state->rest, state->mover);
    analysis->guess = ay_logic_move_text(state, guess.atom, guess.value);
    analysis->remark = g_strdup(_("The search was stopped before it found a proof."));
  }
  return TRUE;
}
