#include "puzzles/logic/solver/planner.h"

#include "core/plan-search.h"
#include "puzzles/logic/solver/pairing.h"

#define SECONDS_IF_LARGER 2.0

enum {
  MOST_WAYS = 100000,
  MOST_WAYS_IF_LARGER = 150,
  MOST_PARED_ATOMS = 16, /* up to here, a carrier is made as small as it can be, and every move is weighed */
  MOST_TWO_SIDED = 4     /* atoms, for which all values are tried */
};

typedef struct {
  AyLogicSolver *solver;
  const AyFormulaNode *tree; /* no atom has both signs */
  AyAssignment best;
  gboolean prover;
  const AyJob *job;
} Planner;

/* What is left of the tree if the doubter has all that the aim does not need. */
static AyFormulaNode *tree_for(const Planner *self, AyAtoms own, AyAtoms room) {
  const AyAssignment mine = ay_logic_give(self->best, own, self->prover);
  const AyAssignment theirs = ay_logic_give(self->best, ~own & ~room, !self->prover);
  return ay_tree_folded(self->tree,
                        (AyAssignment){{mine.of[FALSE] | theirs.of[FALSE], mine.of[TRUE] | theirs.of[TRUE]}});
}

/* Whether the prover wins with the doubter to move. Then the room is narrowed to what that needs. */
static gboolean holds(const Planner *self, AyAtoms own, AyAtoms *room) {
  g_autofree AyFormulaNode *tree = tree_for(self, own, *room);
  AyLogicProof proof = {.wins = tree->kind != self->prover};
  if (!ay_tree_is_constant(tree) &&
      !ay_logic_solve(self->solver, tree, ay_tree_atoms(tree), !self->prover, &proof))
    return FALSE;
  if (!proof.wins)
    *room &= proof.carrier;
  return !proof.wins;
}

static AyAtoms pare(const Planner *self, AyAtoms own, AyAtoms room) {
  holds(self, own, &room);
  for (AyAtoms rest = ay_atoms_count(room) <= MOST_PARED_ATOMS ? room : 0; rest; rest &= room) {
    AyAtoms smaller = room & ~ay_atom(ay_atoms_pop(&rest));
    if (holds(self, own, &smaller))
      room = smaller;
  }
  return room;
}

static int add_pairs(const Planner *self, AyAtoms own, const AyFormulaNode *tree, AyPlanAim *links) {
  AyPairing pairing;
  if (!ay_pairing_find(tree, self->prover, self->job, &pairing))
    return 0;
  for (int i = 0; i < pairing.count; i++)
    links[i] = (AyPlanAim){own, pairing.pairs[i]};
  return pairing.count;
}

/* Pairs are the plainest. Otherwise, where the prover needs all of several parts, each is an aim of its own.
 */
static int add_links(const Planner *self, AyAtoms own, AyAtoms room, AyPlanAim *links) {
  g_autofree AyFormulaNode *whole = tree_for(self, own, room);
  if (ay_tree_is_constant(whole))
    return 0;
  const gboolean is_small = ay_atoms_count(ay_tree_atoms(whole)) <= MOST_PARED_ATOMS;
  room = pare(self, own, room);
  g_autofree AyFormulaNode *core = tree_for(self, own, room);
  int count = add_pairs(self, own, core, links);
  if (count == 0 && is_small)
    count = add_pairs(self, own, whole, links);
  if (count > 0)
    return count;

  AyAtoms parts[AY_LOGIC_MAX_ATOMS];
  const int part_count = ay_tree_owner(core) == self->prover ? 1 : ay_logic_parts(core, parts);
  if (part_count < 2) {
    links[0] = (AyPlanAim){own, room};
    return 1;
  }
  for (int i = 0; i < part_count; i++)
    count += add_links(self, own | (room & ~parts[i]), parts[i], links + count);
  return count;
}

static int split(gpointer planner, AyPlanAim aim, AyPlanAim links[AY_PLAN_MAX_LINKS]) {
  return add_links(planner, (AyAtoms)aim.own, (AyAtoms)aim.room, links);
}

static int choose(gpointer planner, AyPlanAim *aim) {
  const Planner *self = planner;
  const AyAtoms own = (AyAtoms)aim->own;
  g_autofree AyFormulaNode *tree = tree_for(self, own, (AyAtoms)aim->room);
  const AyAtoms atoms = ay_tree_atoms(tree);
  AyLogicProof proof = {0};
  if (!atoms || !ay_logic_solve(self->solver, tree, atoms, self->prover, &proof) || !proof.wins)
    return AY_PLAN_NO_PLACE;
  if (ay_atoms_count(atoms) > MOST_PARED_ATOMS && proof.atom >= 0)
    return proof.atom;
  int best = AY_PLAN_NO_PLACE;
  AyAtoms least = 0;
  for (AyAtoms rest = atoms; rest;) {
    const int atom = ay_atoms_pop(&rest);
    AyAtoms room = atoms & ~ay_atom(atom);
    if (!holds(self, own | ay_atom(atom), &room))
      continue;
    room = pare(self, own | ay_atom(atom), room);
    if (best == AY_PLAN_NO_PLACE || ay_atoms_count(room) < ay_atoms_count(least)) {
      best = atom;
      least = room;
    }
  }
  aim->room = least;
  return best;
}

AyAtoms ay_logic_two_sided(const AyFormulaNode *tree) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  AyAtoms signs[2] = {0};
  for (const AyFormulaNode *node = circuit; node < ay_tree_end(circuit); node++)
    if (node->kind == AY_NODE_ATOM)
      signs[node->negated != 0] |= ay_atom(node->atom);
  return signs[FALSE] & signs[TRUE];
}

/* The tree in which the prover gives up on one sign of each of `atoms`: on "not" for those in `plain`. */
static AyFormulaNode *take_sides(const AyFormulaNode *tree, AyAtoms atoms, AyAtoms plain, gboolean prover) {
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  for (AyFormulaNode *node = circuit; node < ay_tree_end(circuit); node++) {
    const gboolean is_given_up = node->kind == AY_NODE_ATOM && atoms & ay_atom(node->atom) &&
                                 (node->negated != 0) == ((plain & ay_atom(node->atom)) != 0);
    if (is_given_up)
      *node = (AyFormulaNode){prover ? AY_NODE_FALSE : AY_NODE_TRUE, .size = 1, .origin = node->origin};
  }
  return ay_tree_folded(circuit, (AyAssignment){0});
}

static AyPlanNode *plan_for(Planner *self, gboolean is_provers_turn) {
  const AyAtoms atoms = ay_tree_atoms(self->tree);
  AyAtoms room = atoms;
  if (!atoms || !ay_logic_is_one_sided(self->tree, &self->best) ||
      (!is_provers_turn && !holds(self, 0, &room)))
    return NULL;
  const int most_ways = ay_atoms_count(atoms) <= AY_LOGIC_PROVED_ATOMS ? MOST_WAYS : MOST_WAYS_IF_LARGER;
  AyPlanNode *plan = ay_plan_search((AyPlanSearch){split, choose, self, most_ways, self->job},
                                    (AyPlanAim){0, atoms}, is_provers_turn);
  const AyAtoms wanted_true = ay_logic_give(self->best, atoms, self->prover).of[TRUE];
  for (int i = 0; plan && i < plan->size; i++)
    plan[i].value = plan[i].place != AY_PLAN_NO_PLACE && wanted_true & ay_atom(plan[i].place);
  return plan;
}

AyPlanNode *ay_logic_find_plan(AyLogicSolver *solver, const AyLogicState *state, gboolean prover,
                               const AyJob *job) {
  const AyAtoms two_sided = ay_logic_two_sided(state->rest);
  const gboolean is_large = ay_atoms_count(ay_tree_atoms(state->rest)) > AY_LOGIC_PROVED_ATOMS;
  const AyJob limited = ay_job_within(job, is_large ? SECONDS_IF_LARGER : 0);
  AyPlanNode *plan = NULL;
  if (ay_atoms_count(two_sided) > MOST_TWO_SIDED)
    return NULL;
  ay_logic_solver_set_job(solver, &limited);
  /* This goes through the subsets of the atoms with both signs. */
  AyAtoms plain = 0;
  do {
    g_autofree AyFormulaNode *tree = take_sides(state->rest, two_sided, plain, prover);
    plan = plan_for(&(Planner){solver, tree, .prover = prover, .job = &limited}, state->mover == prover);
    plain = (plain - two_sided) & two_sided;
  } while (!plan && plain);
  ay_logic_solver_set_job(solver, job);
  return plan;
}
