/* Why the winner wins: a win at once, a pairing, or the threats and their answers; and the parts' scores. */
#include "puzzles/logic/solver/reason.h"

#define EXTRA_SECONDS 2.0 /* for searches that only the explanation needs */

enum {
  MAX_TOLD_MOVES = 8,
  MAX_TOLD_PAIRS = 12,
  MAX_OPENINGS_PAIRED = 4
};

typedef struct {
  AyLogicSolver *solver;
  const AyLogicState *state;
  const AyJob *job;
  const AyAnalysis *analysis;
  AyLogicMove moves[AY_LOGIC_MAX_MOVES]; /* in the analysis's order */
  int count;
  const char *mover, *opponent;
  AyLogicReason *reason;
  AyAssignment wishes; /* the values that suit the side with the pairing */
} Inquiry;

/* A list for a sentence, cut short with an ellipsis. */
typedef struct {
  GString *text;
  int count, most;
} List;

static void clear_list(List *list) {
  g_string_free(list->text, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(List, clear_list)

static void add_item(List *list, const char *item) {
  if (list->count < list->most)
    g_string_append_printf(list->text, "%s%s", list->count ? ", " : "", item);
  if (list->count++ == list->most)
    g_string_append(list->text, ", …");
}

static const AyMoveValue *value_of(const Inquiry *self, int index) {
  return ay_analysis_move(self->analysis, index);
}

static char *tell_win_at_once(Inquiry *self) {
  for (int i = 0; i < self->count; i++) {
    g_autofree AyFormulaNode *next =
        ay_tree_folded(self->state->rest, ay_assign(self->moves[i].atom, self->moves[i].value));
    if (next->kind == self->state->mover) {
      self->reason->key = ay_atom(self->moves[i].atom);
      /* Translators: a player's name and a move. */
      return g_strdup_printf(_("%s wins at once with %s."), self->mover, value_of(self, i)->move);
    }
  }
  return NULL;
}

/* Pairs within the carrier of the solver's proof are few and quickly found, so they are tried first. */
static gboolean find_pairs(Inquiry *self, const AyFormulaNode *tree, gboolean side) {
  AyAssignment best;
  AyProof proof;
  if (!ay_logic_is_one_sided(tree, &best) ||
      !ay_logic_solve(self->solver, tree, ay_tree_atoms(tree), !side, &proof) || proof.wins)
    return FALSE;
  self->wishes = ay_logic_give(best, G_MAXUINT64, side);
  g_autofree AyFormulaNode *core = ay_tree_folded(tree, ay_logic_give(best, ~proof.carrier, !side));
  return ay_pairing_find(core, side, self->job, &self->reason->pairing) ||
         (proof.carrier != ay_tree_atoms(tree) &&
          ay_pairing_find(tree, side, self->job, &self->reason->pairing));
}

static char *name_pair(const Inquiry *self, int index, const char *link) {
  AyAtoms pair = self->reason->pairing.pairs[index];
  const char *first = self->state->formula->names[ay_atoms_pop(&pair)];
  return g_strconcat(first, link, self->state->formula->names[ay_atoms_first(pair)], NULL);
}

static char *list_pairs(const Inquiry *self) {
  List list = {g_string_new(NULL), .most = MAX_TOLD_PAIRS};
  for (int i = 0; i < self->reason->pairing.count; i++) {
    g_autofree char *pair = name_pair(self, i, "–\u2060"); /* no line break after the dash */
    add_item(&list, pair);
  }
  return g_string_free(list.text, FALSE);
}

/* Where a move may set either value, to take an atom does not yet say which. */
static char *tell_pair_values(const Inquiry *self) {
  g_auto(List) moves = {g_string_new(NULL), .most = 2 * MAX_TOLD_PAIRS};
  for (int i = 0; self->state->free_choice && i < self->reason->pairing.count; i++) {
    for (AyAtoms pair = self->reason->pairing.pairs[i]; pair;) {
      const int atom = ay_atoms_pop(&pair);
      g_autofree char *move =
          ay_logic_move_text(self->state, atom, (self->wishes.of[TRUE] & ay_atom(atom)) != 0);
      add_item(&moves, move);
    }
  }
  /* Translators: %s is a list of moves such as "A=1, B=0". */
  return moves.count ? g_strdup_printf(_("The values to answer with are %s."), moves.text->str) : NULL;
}

static char *tell_pairing(Inquiry *self) {
  const AyLogicState *state = self->state;
  const gboolean wins = self->analysis->value.result == AY_RESULT_WIN, winner = wins == state->mover;
  if (find_pairs(self, state->rest, winner)) {
    g_autofree char *pairs = list_pairs(self);
    /* Translators: the winner's name, a list such as "A–B, C–D", and the loser's name. */
    return g_strdup_printf(
        _("%1$s pairs up %2$s. Whenever %3$s takes one of a pair, %1$s takes the other, and "
          "one from each pair is enough."),
        ay_logic_side_name(winner), pairs, ay_logic_side_name(!winner));
  }
  const int likeliest = ay_logic_guess(state->rest, state->mover).atom;
  for (int round = 0, tried = 0; round < 2; round++) {
    for (int i = 0; i < self->count && tried < MAX_OPENINGS_PAIRED; i++) {
      const AyLogicMove move = self->moves[i];
      if (value_of(self, i)->value.result != AY_RESULT_WIN || (move.atom == likeliest) != (round == 0))
        continue;
      g_autofree AyFormulaNode *next = ay_tree_folded(state->rest, ay_assign(move.atom, move.value));
      tried++;
      if (find_pairs(self, next, winner)) {
        g_autofree char *pairs = list_pairs(self);
        self->reason->key = ay_atom(move.atom);
        /* Translators: the winner's name, a move, a list such as "A–B, C–D", and the loser's name. */
        return g_strdup_printf(
            _("%1$s plays %2$s, and then pairs up %3$s: whenever %4$s takes one of a pair, "
              "%1$s takes the other."),
            self->mover, value_of(self, i)->move, pairs, self->opponent);
      }
    }
  }
  return NULL;
}

/* Lists the moves with which the opponent would win after a pass. */
static void find_threats(Inquiry *self, List *list) {
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  const gboolean opponent = !self->state->mover;
  const int count = ay_logic_moves(self->state, opponent, moves);
  for (int i = 0; i < count; i++) {
    AyProof reply;
    if (ay_logic_solve_after(self->solver, self->state, opponent, moves[i], &reply) && !reply.wins) {
      g_autofree char *move = ay_logic_move_text(self->state, moves[i].atom, moves[i].value);
      self->reason->threats |= ay_atom(moves[i].atom);
      add_item(list, move);
    }
  }
}

static char *tell_squeeze(Inquiry *self) {
  const AyLogicState *state = self->state;
  for (int i = 0; state->free_choice && i < self->count; i++) {
    g_autoptr(AyLogicState) next = ay_logic_state_play(state, self->moves[i].atom, self->moves[i].value);
    AyProof again;
    if (value_of(self, i)->value.result != AY_RESULT_WIN ||
        !ay_logic_solve(self->solver, next->rest, ay_logic_unset(next), state->mover, &again) || again.wins)
      continue;
    self->reason->key = ay_atom(self->moves[i].atom);
    /* Translators: the winner's name, a move, and the loser's name. */
    return g_strdup_printf(
        _("%s plays %s. Then whoever must move loses, and it is %s’s turn: that is zugzwang."), self->mover,
        value_of(self, i)->move, self->opponent);
  }
  return NULL;
}

static char *tell_threats(Inquiry *self) {
  g_auto(List) threats = {g_string_new(NULL), .most = MAX_TOLD_MOVES};
  g_auto(List) answers = {g_string_new(NULL), .most = MAX_TOLD_MOVES};
  gboolean all_known = TRUE;
  for (int i = 0; i < self->count; i++) {
    all_known &= value_of(self, i)->value.result != AY_RESULT_UNKNOWN;
    if (value_of(self, i)->value.result == AY_RESULT_WIN) {
      self->reason->key |= ay_atom(self->moves[i].atom);
      add_item(&answers, value_of(self, i)->move);
    }
  }
  if (self->analysis->if_pass.result == AY_RESULT_WIN)
    return g_strdup_printf(_("%s has no threat: %s would win even after a pass."), self->opponent,
                           self->mover);
  find_threats(self, &threats);
  if (!threats.count || !all_known)
    return g_strdup_printf(_("A search through every reply shows that %s wins."), self->mover);
  if (threats.count > threats.most)
    /* Translators: the players' names, and a list of moves such as "A, C". */
    return g_strdup_printf(ngettext("%s has many threats. %s must answer with %s.",
                                    "%s has many threats. %s must answer with one of %s.", answers.count),
                           self->opponent, self->mover, answers.text->str);
  /* Translators: the players' names, and lists of moves such as "A, C". */
  return g_strdup_printf(ngettext("%s threatens to win by playing %s. %s must answer with %s.",
                                  "%s threatens to win by playing %s. %s must answer with one of %s.",
                                  answers.count),
                         self->opponent, threats.text->str, self->mover, answers.text->str);
}

static char *tell_replies(Inquiry *self) {
  const AyLogicState *state = self->state;
  g_auto(List) replies = {g_string_new(NULL), .most = MAX_TOLD_MOVES};

  for (int i = 0; i < self->count && replies.count <= replies.most; i++) {
    g_autoptr(AyLogicState) next = ay_logic_state_play(state, self->moves[i].atom, self->moves[i].value);
    AyProof reply;
    if (ay_logic_is_over(next) ||
        !ay_logic_solve_after(self->solver, state, state->mover, self->moves[i], &reply))
      continue;
    const int atom =
        reply.atom >= 0 ? reply.atom : ay_atoms_first(ay_logic_unset(next) & ~ay_tree_atoms(next->rest));
    g_autofree char *answer = ay_logic_move_text(state, atom, reply.value);
    g_autofree char *exchange = g_strconcat(value_of(self, i)->move, "\u00A0→\u00A0", answer, NULL);
    add_item(&replies, exchange);
  }

  if (!replies.count)
    return g_strdup_printf(_("Every move that %s can make loses."), self->mover);
  if (self->analysis->if_pass.result == AY_RESULT_WIN)
    /* Translators: the players' names, and a list of moves and replies such as "A=0 → B=1". */
    return g_strdup_printf(
        _("%s would love to pass, but must move: that is zugzwang. %s answers each move: %s."), self->mover,
        self->opponent, replies.text->str);
  /* Translators: the players' names, and a list of moves and replies such as "A → B". */
  return g_strdup_printf(_("%s cannot stop every threat. %s answers each move: %s."), self->mover,
                         self->opponent, replies.text->str);
}

/* Returns NULL unless there are several parts. */
static char *tell_parts(Inquiry *self) {
  const AyFormulaNode *rest = self->state->rest;
  AyLogicReason *reason = self->reason;
  g_auto(List) scores = {g_string_new(NULL), .most = MAX_TOLD_PAIRS};
  const int count = ay_logic_parts(rest, reason->parts);
  const gboolean owner = ay_tree_owner(rest);
  int points = 0; /* for the owner of the root */
  for (int i = 0; count > 1 && i < count; i++) {
    g_autofree AyFormulaNode *part =
        ay_tree_folded(rest, ay_logic_give((AyAssignment){{0, G_MAXUINT64}}, ~reason->parts[i], !owner));
    for (int starter = FALSE; starter <= TRUE; starter++) {
      AyProof proof;
      if (!ay_logic_solve(self->solver, part, reason->parts[i], starter, &proof))
        return NULL;
      reason->scores[i] += proof.wins == starter;
    }
    points += owner ? reason->scores[i] : 2 - reason->scores[i];
    add_item(&scores, (char[]){(char)('0' + reason->scores[i]), '\0'});
  }
  if (count < 2)
    return NULL;
  reason->part_count = count;
  if (owner)
    /* Translators: %s is a list of scores such as "0, 1". */
    return g_strdup_printf(
        _("The independent parts score %s (0: False wins, 1: the starter wins, 2: True wins). "
          "“Or” adds them, up to 2, which makes %d."),
        scores.text->str, MIN(points, 2));
  /* Translators: %s is a list of scores such as "2, 1". */
  return g_strdup_printf(
      _("The independent parts score %s (0: False wins, 1: the starter wins, 2: True wins). "
        "“And” takes what each lacks away from 2, which leaves %d."),
      scores.text->str, MAX(2 - points, 0));
}

static void add_pairs(const Inquiry *self, AyFacts *facts) {
  GVariantBuilder pairs;
  g_variant_builder_init(&pairs, G_VARIANT_TYPE_STRING_ARRAY);
  for (int i = 0; i < self->reason->pairing.count; i++) {
    g_autofree char *pair = name_pair(self, i, " ");
    g_variant_builder_add(&pairs, "s", pair);
  }
  ay_facts_add(facts, (AyFact){"pairs", g_variant_builder_end(&pairs), .needs = AY_SHOW_WHY});
}

void ay_logic_explain(AyLogicSolver *solver, const AyLogicState *state, AySide to_move, const AyJob *job,
                      AyAnalysis *analysis) {
  const AyJob brief = ay_job_within(job, EXTRA_SECONDS);
  Inquiry inquiry = {solver,
                     state,
                     &brief,
                     analysis,
                     .mover = ay_logic_side_name(state->mover),
                     .opponent = ay_logic_side_name(!state->mover),
                     .reason = g_new0(AyLogicReason, 1)};
  inquiry.count = ay_logic_moves(state, state->mover, inquiry.moves);
  ay_logic_solver_set_job(solver, &brief);

  char *parts = state->free_choice ? NULL : tell_parts(&inquiry);
  char *plan = tell_win_at_once(&inquiry);
  if (!plan)
    plan = tell_pairing(&inquiry);
  if (!plan)
    plan = tell_squeeze(&inquiry);
  if (!plan)
    plan = analysis->value.result == AY_RESULT_WIN ? tell_threats(&inquiry) : tell_replies(&inquiry);
  const char *winner = ay_winner_id(to_move, analysis->value.result);
  ay_analysis_explain(analysis, plan, "winner = %s", winner);
  ay_analysis_explain(analysis, tell_pair_values(&inquiry), "winner = %s; mode = free", winner);
  ay_analysis_explain(analysis, parts, "winner = %s; mode = own", winner);
  if (inquiry.reason->pairing.count)
    add_pairs(&inquiry, analysis->facts);
  ay_analysis_set_detail(analysis, inquiry.reason, sizeof *inquiry.reason);
  ay_logic_solver_set_job(solver, job);
}
