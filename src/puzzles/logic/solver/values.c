#include "puzzles/logic/solver/values.h"

#include "puzzles/logic/solver/survey.h"

#define BOTH_SIGNS_BONUS 0.25 /* an atom that matters a lot is worth taking, even if its signs cancel out */

enum {
  NODES_BETWEEN_POLLS = 1 << 16,
  MAX_LEVELS = AY_LOGIC_MAX_ATOMS + 2 /* a move or a split leaves fewer atoms */
};

struct AyLogicSolver {
  const AyJob *job;
  AyLogicProofTable *table;
  AyFormulaNode *stack; /* the circuits on the path of the search, one after another */
  AyAtomNote *notes;    /* of the circuit that was surveyed last */
  int room;             /* the largest circuit that these two have room for */
  guint64 positions;
  int unpolled;
  gboolean stopped;
};

typedef struct {
  double promise;
  int atom;
  gboolean value;
} Candidate;

static AyLogicProof search(AyLogicSolver *self, AyFormulaNode *circuit, AyAtoms unset, gboolean mover);

static AyLogicProof search_after(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment values,
                                 AyAtoms unset, gboolean mover) {
  AyFormulaNode *next = circuit + circuit->size;
  ay_tree_fold(circuit, values, next);
  return search(self, next, unset, mover);
}

static AyLogicProof win_by(int atom, AyAtoms carrier, AyAssignment best, gboolean mover) {
  return (AyLogicProof){carrier | ay_atom(atom), TRUE, atom, (best.of[mover] & ay_atom(atom)) != 0};
}

static int heaviest(const AyRanking *ranking, AyAtoms atoms) {
  int choice = ay_atoms_first(atoms);
  while (atoms) {
    const int atom = ay_atoms_pop(&atoms);
    const double *weight = ranking->weight[atom], *most = ranking->weight[choice];
    choice = weight[FALSE] + weight[TRUE] > most[FALSE] + most[TRUE] ? atom : choice;
  }
  return choice;
}

static AyLogicProof search_part(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment best, AyAtoms part,
                                gboolean mover) {
  return search_after(self, circuit, ay_logic_give(best, ~part, !ay_tree_owner(circuit)), part, mover);
}

/* The owner of the root needs one part. Moving first, it needs a part that it wins by starting. Moving
 * second, it needs two such parts, or one that it wins anyway. */
static AyLogicProof search_parts(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment best,
                                 const AyAtoms *parts, int count, gboolean mover) {
  const gboolean owner = ay_tree_owner(circuit);
  AyAtoms defence = 0, attack = 0, hot = 0;
  for (int i = 0; i < count && !self->stopped; i++) {
    const AyLogicProof proof = search_part(self, circuit, best, parts[i], owner);
    if (!proof.wins) {
      defence |= proof.carrier;
    } else if (mover == owner) {
      return proof;
    } else if (hot) {
      return (AyLogicProof){attack | proof.carrier};
    } else {
      attack = proof.carrier;
      hot = parts[i];
    }
  }
  if (mover == owner || self->stopped)
    return (AyLogicProof){defence};
  if (!hot)
    return win_by(ay_atoms_first(defence), defence, best, mover);
  AyLogicProof proof = search_part(self, circuit, best, hot, mover);
  proof.carrier |= proof.wins ? defence : 0;
  return proof;
}

/* Two atoms that are each as good as the other, or none. */
static AyAtoms find_twins(const AyRanking *ranking, AyAtoms atoms) {
  while (atoms) {
    const int atom = ay_atoms_pop(&atoms);
    for (AyAtoms rest = ranking->betters[atom] & atoms; rest; rest &= rest - 1)
      if (ranking->betters[ay_atoms_first(rest)] & ay_atom(atom))
        return ay_atom(atom) | (rest & -rest);
  }
  return 0;
}

/* Each side may as well have one twin already, since the winner can answer either with the other. */
static AyLogicProof search_without_twins(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment best,
                                         AyAtoms twins, gboolean mover) {
  const AyAssignment mine = ay_logic_give(best, twins & -twins, mover);
  const AyAssignment theirs = ay_logic_give(best, twins & (twins - 1), !mover);
  const AyAssignment both = {{mine.of[FALSE] | theirs.of[FALSE], mine.of[TRUE] | theirs.of[TRUE]}};
  AyLogicProof proof = search_after(self, circuit, both, self->notes->atoms & ~twins, mover);
  proof.carrier |= twins;
  return proof.wins && proof.atom < 0 ? win_by(ay_atoms_first(twins), twins, best, mover) : proof;
}

/* A move that fails shows a win for the opponent, and only a move within its carrier can stop that win. */
static AyLogicProof search_must_play(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment best,
                                     gboolean mover) {
  const AyAtoms atoms = self->notes->atoms, threat = self->notes->decisive[!mover];
  AyAtoms must_play = threat ? threat : atoms, carrier = threat;
  AyRanking ranking;
  if (!threat)
    ay_survey_rank(circuit, self->notes, &ranking);
  const AyAtoms twins = threat ? 0 : find_twins(&ranking, atoms);
  if (twins)
    return search_without_twins(self, circuit, best, twins, mover);
  while (must_play && !self->stopped) {
    const int atom = threat ? ay_atoms_first(threat) : heaviest(&ranking, must_play);
    const AyAtoms move = ay_atom(atom);
    const AyLogicProof reply =
        search_after(self, circuit, ay_logic_give(best, move, mover), atoms & ~move, !mover);
    if (!reply.wins)
      return win_by(atom, reply.carrier, best, mover);
    g_assert(self->stopped || !(reply.carrier & move)); /* so the loop makes progress */
    must_play &= reply.carrier;
    carrier |= reply.carrier;
    /* A move that is no better than this one loses to the same strategy, with the two swapped. */
    for (AyAtoms rest = must_play; rest;) {
      const int other = ay_atoms_pop(&rest);
      if (ranking.betters[other] & move) {
        must_play &= ~ay_atom(other);
        carrier |= move;
      }
    }
  }
  return (AyLogicProof){carrier};
}

static AyLogicProof search_one_sided(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment best,
                                     gboolean mover) {
  const AyAtomNote root = *self->notes;
  AyAtoms parts[AY_LOGIC_MAX_ATOMS];
  const int count = root.decisive[!mover] ? 1 : ay_survey_parts(circuit, self->notes, parts);
  if (count > 1)
    return search_parts(self, circuit, best, parts, count, mover);
  /* Erdős and Selfridge: a side whose potential is below a half cannot win, even by starting. */
  if (root.potential[mover] < 0.5)
    return (AyLogicProof){root.atoms};
  return search_must_play(self, circuit, best, mover);
}

/* The values that give the circuit to a side at once. */
static AyAssignment decisive_values(const AyFormulaNode *node, gboolean side) {
  if (!ay_tree_is_group(node))
    return ay_assign(node->atom, side != node->negated);
  const gboolean any = ay_tree_owner(node) == side;
  AyAssignment values = decisive_values(node + 1, side);
  for (const AyFormulaNode *child = ay_tree_end(node + 1); child < ay_tree_end(node);
       child = ay_tree_end(child)) {
    if (!any && !(values.of[FALSE] | values.of[TRUE]))
      break;
    const AyAssignment more = decisive_values(child, side);
    for (int value = FALSE; value <= TRUE; value++)
      values.of[value] = any ? values.of[value] | more.of[value] : values.of[value] & more.of[value];
  }
  return values;
}

/* The most promising first. An atom with one sign is only ever given the value that suits the mover. */
static int list_candidates(const AyFormulaNode *circuit, const AyAtomNote *notes, AyAssignment signs,
                           gboolean mover, Candidate *candidates) {
  AyRanking ranking;
  int count = 0;
  ay_survey_rank(circuit, notes, &ranking);
  for (int sign = FALSE; sign <= TRUE; sign++) {
    for (AyAtoms rest = signs.of[sign]; rest;) {
      const int atom = ay_atoms_pop(&rest);
      const double *weight = ranking.weight[atom];
      const Candidate candidate = {weight[sign] - weight[!sign] + BOTH_SIGNS_BONUS * (weight[0] + weight[1]),
                                   atom, sign == mover};
      int place = count++;
      for (; place > 0 && candidates[place - 1].promise < candidate.promise; place--)
        candidates[place] = candidates[place - 1];
      candidates[place] = candidate;
    }
  }
  return count;
}

/* Spare atoms are waiting moves. Two of them cancel out, since the winner answers one with the other. */
static AyLogicProof search_free(AyLogicSolver *self, AyFormulaNode *circuit, AyAssignment signs,
                                AyAtoms unset, gboolean mover) {
  const AyAtoms atoms = self->notes->atoms, spare = unset & ~atoms;
  const AyAssignment decisive = decisive_values(circuit, mover);
  for (int value = FALSE; value <= TRUE; value++)
    if (decisive.of[value])
      return (AyLogicProof){atoms, TRUE, ay_atoms_first(decisive.of[value]), value};

  Candidate candidates[2 * AY_LOGIC_MAX_ATOMS];
  const int count = list_candidates(circuit, self->notes, signs, mover, candidates);
  for (int i = 0; i < count && !self->stopped; i++) {
    const Candidate move = candidates[i];
    if (!search_after(self, circuit, ay_assign(move.atom, move.value), unset & ~ay_atom(move.atom), !mover)
             .wins)
      return (AyLogicProof){atoms, TRUE, move.atom, move.value};
  }
  const gboolean waiting_wins = ay_atoms_count(spare) % 2 && !search(self, circuit, atoms, !mover).wins;
  return (AyLogicProof){atoms, waiting_wins, -1, mover};
}

static AyLogicProof search(AyLogicSolver *self, AyFormulaNode *circuit, AyAtoms unset, gboolean mover) {
  if (ay_tree_is_constant(circuit))
    return (AyLogicProof){0, circuit->kind == mover, -1, mover};
  const guint64 before = self->positions++;
  self->unpolled += circuit->size;
  if (self->unpolled > NODES_BETWEEN_POLLS) {
    self->unpolled = 0;
    self->stopped |= ay_job_stopped(self->job);
  }

  /* 1. A win at once, or two threats that cannot both be met. */
  const AyAssignment signs = ay_survey(circuit, self->notes);
  const AyAtomNote *root = self->notes;
  const gboolean one_sided = !(signs.of[FALSE] & signs.of[TRUE]);
  const AyAtoms threats = root->decisive[!mover], others = threats & (threats - 1);
  if (one_sided && root->decisive[mover])
    return win_by(ay_atoms_first(root->decisive[mover]), 0, signs, mover);
  if (one_sided && others)
    return (AyLogicProof){(threats & -threats) | (others & -others)};

  /* 2. The same circuit, met before by any path. */
  const gboolean can_wait = !one_sided && ay_atoms_count(unset & ~root->atoms) % 2;
  const AyLogicProofKey key = {root->hash + (mover + 2 * can_wait), root->atoms};
  AyLogicProof proof;
  if (ay_logic_table_find(self->table, key, &proof))
    return proof;

  /* 3. The search. */
  proof = one_sided ? search_one_sided(self, circuit, signs, mover)
                    : search_free(self, circuit, signs, unset, mover);
  if (!self->stopped)
    ay_logic_table_store(self->table, key, proof, self->positions - before);
  return proof;
}

gboolean ay_logic_solve(AyLogicSolver *self, const AyFormulaNode *tree, AyAtoms unset, gboolean mover,
                        AyLogicProof *proof) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  if (circuit->size > self->room) {
    self->room = circuit->size;
    self->stack = g_renew(AyFormulaNode, self->stack, self->room * MAX_LEVELS);
    self->notes = g_renew(AyAtomNote, self->notes, self->room);
  }
  ay_tree_fold(circuit, (AyAssignment){0}, self->stack);
  self->stopped = !ay_tree_is_constant(self->stack) && ay_job_stopped(self->job);
  *proof = search(self, self->stack, unset, mover);
  return !self->stopped;
}

AyLogicProof ay_logic_guess(const AyFormulaNode *tree, gboolean mover) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  g_autofree AyAtomNote *notes = g_new(AyAtomNote, circuit->size);
  const AyAssignment signs = ay_survey(circuit, notes);
  const AyAssignment wins = decisive_values(circuit, mover), threats = decisive_values(circuit, !mover);
  Candidate candidates[2 * AY_LOGIC_MAX_ATOMS] = {0};
  for (int value = FALSE; value <= TRUE; value++)
    if (wins.of[value])
      return (AyLogicProof){.atom = ay_atoms_first(wins.of[value]), .value = value};
  for (int value = FALSE; value <= TRUE; value++)
    if (threats.of[value])
      return (AyLogicProof){.atom = ay_atoms_first(threats.of[value]), .value = !value};
  list_candidates(circuit, notes, signs, mover, candidates);
  return (AyLogicProof){.atom = candidates[0].atom, .value = candidates[0].value};
}

gboolean ay_logic_is_one_sided(const AyFormulaNode *tree, AyAssignment *best) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  g_autofree AyAtomNote *notes = g_new(AyAtomNote, circuit->size);
  *best = ay_tree_is_constant(circuit) ? (AyAssignment){0} : ay_survey(circuit, notes);
  return !(best->of[FALSE] & best->of[TRUE]);
}

int ay_logic_parts(const AyFormulaNode *tree, AyAtoms parts[AY_LOGIC_MAX_ATOMS]) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  g_autofree AyAtomNote *notes = g_new(AyAtomNote, circuit->size);
  ay_survey(circuit, notes);
  return ay_survey_parts(circuit, notes, parts);
}

AyLogicSolver *ay_logic_solver_new(const AyJob *job, gsize max_table_bytes) {
  return g_memdup2(&(AyLogicSolver){job, ay_logic_table_new(max_table_bytes)}, sizeof(AyLogicSolver));
}

void ay_logic_solver_free(AyLogicSolver *self) {
  ay_logic_table_free(self->table);
  g_free(self->stack);
  g_free(self->notes);
  g_free(self);
}

void ay_logic_solver_set_job(AyLogicSolver *self, const AyJob *job) {
  self->job = job;
}

gboolean ay_logic_solve_after(AyLogicSolver *solver, const AyLogicState *state, gboolean side,
                              AyLogicMove move, AyLogicProof *reply) {
  g_autofree AyFormulaNode *next = ay_tree_folded(state->rest, ay_assign(move.atom, move.value));
  return ay_logic_solve(solver, next, ay_logic_unset(state) & ~ay_atom(move.atom), !side, reply);
}
