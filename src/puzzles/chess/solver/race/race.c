#include "puzzles/chess/solver/race/race.h"

#include "core/text.h"
#include "puzzles/chess/solver/race/structure.h"

enum {
  STRUCTURES_BETWEEN_NEWS = 256
};

typedef struct {
  AyRacePlane wins[2], losses[2]; /* by the side to move */
} Solution;

struct AyRace {
  const AyJob *job;
  GHashTable *solutions; /* from AyRacePawns to a Solution, or to NULL until it is solved */
  guint structures, solved;
  gboolean stopped;
};

/* What the moves that leave a structure give one side, and where its king may go within it. */
typedef struct {
  AyRacePlane legal, wins, holds; /* a move wins; a move does not lose */
  AyRacePlane can_lose;           /* it has a move or is in check, and so is not stalemated */
} Outlook;

AyRace *ay_race_new(const AyJob *job) {
  AyRace *self = g_new(AyRace, 1);
  *self = (AyRace){job, g_hash_table_new_full(ay_race_pawns_hash, ay_race_pawns_equal, g_free, g_free)};
  return self;
}

void ay_race_free(AyRace *self) {
  g_hash_table_unref(self->solutions);
  g_free(self);
}

guint ay_race_count_structures(const AyRace *self) {
  return self->structures;
}

/* Lists all that can be reached before any is solved, so that too many are refused at once. */
static void survey(AyRace *self, AyRacePawns pawns) {
  if (self->structures > AY_RACE_MAX_STRUCTURES || g_hash_table_contains(self->solutions, &pawns))
    return;
  g_hash_table_insert(self->solutions, g_memdup2(&pawns, sizeof pawns), NULL);
  self->structures += !pawns.skipped;
  if (pawns.skipped)
    survey(self, (AyRacePawns){{pawns.pawns[0], pawns.pawns[1]}});
  for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++) {
    AyRaceExit exits[AY_RACE_MAX_EXITS];
    for (int i = ay_race_list_exits(pawns, side, exits); i-- > 0;)
      survey(self, exits[i].next);
  }
}

static const Solution *solve(AyRace *self, AyRacePawns pawns);

static gboolean find_results(AyRace *self, AyRacePawns pawns, AySide to_move, AyRaceResults *results) {
  const Solution *solution = solve(self, pawns);
  if (!solution)
    return FALSE;
  ay_race_find_legal(pawns, to_move, &results->legal);
  results->wins = solution->wins[to_move];
  results->losses = solution->losses[to_move];
  return TRUE;
}

/* `after` holds the opponent's results, and is used up. */
static void add_move(Outlook *outlook, AyRaceResults *after, AySide side, AyChessSquares king_goals,
                     AyChessSquares crossed) {
  AyRacePlane *const from[] = {&after->losses, &after->wins, &after->legal};
  AyRacePlane *const to[] = {&outlook->wins, &outlook->holds, &outlook->can_lose};
  for (int king = 0; king < AY_CHESS_SQUARES; king++)
    after->wins.rows[king] = after->legal.rows[king] & ~after->wins.rows[king];
  for (gsize i = 0; i < G_N_ELEMENTS(from); i++) {
    AyRacePlane pulled;
    if (king_goals) {
      ay_race_confine(from[i], side, king_goals);
      ay_race_pull(from[i], side, &pulled);
    }
    for (int king = 0; king < AY_CHESS_SQUARES; king++)
      to[i]->rows[king] |= king_goals                    ? pulled.rows[king]
                           : ay_chess_has(crossed, king) ? 0
                                                         : from[i]->rows[king] & ~crossed;
  }
}

static gboolean look_out(AyRace *self, AyRacePawns pawns, AySide side, Outlook *outlook) {
  const AySide other = ay_side_other(side);
  AyRaceExit exits[AY_RACE_MAX_EXITS];
  AyRaceResults after, without;
  *outlook = (Outlook){0};
  ay_race_find_legal(pawns, side, &outlook->legal);
  outlook->can_lose = outlook->legal;
  ay_race_confine(&outlook->can_lose, side, ay_race_pawn_attacks(pawns.pawns[other], other));
  for (int i = ay_race_list_exits(pawns, side, exits); i-- > 0;) {
    if (!find_results(self, exits[i].next, exits[i].queen ? side : other, exits[i].queen ? &without : &after))
      return FALSE;
    if (exits[i].queen)
      ay_race_judge_promotion(&exits[i], side, &without, &after);
    add_move(outlook, &after, side, exits[i].taken, exits[i].crossed);
  }
  return TRUE;
}

/* One side's results, from those that the opponent has after a king's move. Says whether they grew. */
static gboolean step_back(const Outlook outlooks[2], AySide side, const Solution *after, Solution *solution) {
  const Outlook *own = &outlooks[side];
  const AySide other = ay_side_other(side);
  AyRacePlane safe, holds, wins;
  AyChessSquares grown = 0;
  for (int king = 0; king < AY_CHESS_SQUARES; king++)
    safe.rows[king] = outlooks[other].legal.rows[king] & ~after->wins[other].rows[king];
  ay_race_pull(&safe, side, &holds);
  ay_race_pull(&after->losses[other], side, &wins);
  for (int king = 0; king < AY_CHESS_SQUARES; king++) {
    const AyChessSquares won = own->legal.rows[king] & (own->wins.rows[king] | wins.rows[king]);
    const AyChessSquares lost =
        own->legal.rows[king] & own->can_lose.rows[king] & ~(own->holds.rows[king] | holds.rows[king]);
    grown |= (won ^ solution->wins[side].rows[king]) | (lost ^ solution->losses[side].rows[king]);
    solution->wins[side].rows[king] = won;
    solution->losses[side].rows[king] = lost;
  }
  return grown != 0;
}

static gboolean look_out_both(AyRace *self, AyRacePawns pawns, Outlook outlooks[2]) {
  if (!look_out(self, pawns, AY_CHESS_WHITE, &outlooks[AY_CHESS_WHITE]) ||
      !look_out(self, pawns, AY_CHESS_BLACK, &outlooks[AY_CHESS_BLACK]))
    return FALSE;
  for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++) {
    AyRacePlane moves;
    ay_race_pull(&outlooks[ay_side_other(side)].legal, side, &moves);
    for (int king = 0; king < AY_CHESS_SQUARES; king++)
      outlooks[side].can_lose.rows[king] |= moves.rows[king];
  }
  return TRUE;
}

static gboolean step_back_both(const Outlook outlooks[2], const Solution *after, Solution *solution) {
  const gboolean grew = step_back(outlooks, AY_CHESS_WHITE, after, solution);
  return step_back(outlooks, AY_CHESS_BLACK, after, solution) || grew;
}

static const Solution *solve(AyRace *self, AyRacePawns pawns) {
  Solution *solution = g_hash_table_lookup(self->solutions, &pawns);
  if (solution || self->stopped)
    return solution;
  /* A king's move gives up the right to take en passant. */
  const Solution *plain = pawns.skipped ? solve(self, (AyRacePawns){{pawns.pawns[0], pawns.pawns[1]}}) : NULL;
  Outlook outlooks[2];
  if (self->stopped || !look_out_both(self, pawns, outlooks))
    return NULL;
  solution = g_new0(Solution, 1);
  while (step_back_both(outlooks, plain ? plain : solution, solution))
    continue;
  g_hash_table_insert(self->solutions, g_memdup2(&pawns, sizeof pawns), solution);
  if (++self->solved % STRUCTURES_BETWEEN_NEWS == 0) {
    ay_job_progress(self->job, (double)self->solved / g_hash_table_size(self->solutions),
                    _("Solving the pawn race"));
    self->stopped = ay_job_stopped(self->job);
  }
  return solution;
}

static AyRacePawns pawns_of(const AyChessBoard *board) {
  const AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN);
  return (AyRacePawns){{pawns & board->held[AY_CHESS_WHITE], pawns & board->held[AY_CHESS_BLACK]},
                       board->en_passant == AY_CHESS_NOWHERE ? 0 : ay_chess_only(board->en_passant)};
}

static gboolean has_kings(const AyRacePlane *plane, const AyChessBoard *board) {
  return ay_race_plane_has(plane, board->kings[AY_CHESS_WHITE], board->kings[AY_CHESS_BLACK]);
}

static AyResult judge_replies(AyRace *self, const AyChessBoard *board) {
  AyChessMoves moves;
  AyResult best = AY_RESULT_LOSS;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(board, moves.list[i]);
    const AyResult result = ay_value_flip(ay_race_value(self, &next)).result;
    if (result == AY_RESULT_UNKNOWN)
      return result;
    best = MAX(best, result);
  }
  return best;
}

AyValue ay_race_value(AyRace *self, const AyChessBoard *board) {
  const AyChessEnding ending = ay_chess_ending(board);
  if (ending != AY_CHESS_GOES_ON)
    return (AyValue){ay_chess_ending_value(ending).result};
  if (!ay_chess_is_pawn_ending(board))
    return (AyValue){judge_replies(self, board)};
  survey(self, pawns_of(board));
  const Solution *solution = self->structures > AY_RACE_MAX_STRUCTURES ? NULL : solve(self, pawns_of(board));
  return (AyValue){!solution                                             ? AY_RESULT_UNKNOWN
                   : has_kings(&solution->wins[board->to_move], board)   ? AY_RESULT_WIN
                   : has_kings(&solution->losses[board->to_move], board) ? AY_RESULT_LOSS
                                                                         : AY_RESULT_DRAW};
}

int ay_race_delay(AyRace *self, const AyChessBoard *board) {
  Outlook outlooks[2];
  Solution solution = {0};
  int rounds = 0;
  if (look_out_both(self, pawns_of(board), outlooks))
    while (!has_kings(&solution.losses[board->to_move], board) &&
           step_back_both(outlooks, &solution, &solution))
      rounds++;
  return rounds;
}
