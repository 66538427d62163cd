#include "puzzles/chess/solver/lines.h"

enum {
  NEAR_MATE_PLIES = 3, /* a mate this near is clearer than any capture */
  PAWN_HEAD_START = 8,
  FEW_ANSWERS = 3, /* a move that leaves no more is a test */
  RANKS = 7
};

static const int worths[AY_CHESS_KINDS] = {[AY_CHESS_QUEEN] = 9,
                                           [AY_CHESS_ROOK] = 5,
                                           [AY_CHESS_BISHOP] = 3,
                                           [AY_CHESS_KNIGHT] = 3,
                                           [AY_CHESS_PAWN] = 1};

/* Moves that keep the result are compared by these, the first one first. More is better. */
typedef struct {
  int of[RANKS];
} Rank;

typedef struct {
  AyChessOracle *oracle;
  gboolean is_testing;
  int count;
  AyChessBoard boards[AY_CHESS_MAX_LINE + 1]; /* so far */
} Player;

static gboolean moves_kind(const AyChessBoard *board, AyChessMove move, AyChessKind kind) {
  return !ay_chess_is_pass(move) && board->men[move.from].kind == kind;
}

AyChessKind ay_chess_victim_kind(const AyChessBoard *board, AyChessMove move) {
  const AyChessSquare victim = ay_chess_victim(board, move);
  return victim == AY_CHESS_NOWHERE ? AY_CHESS_NONE : board->men[victim].kind;
}

static gboolean can_be_taken_back(const AyChessBoard *board, AyChessMove move) {
  const AyChessBoard after = ay_chess_play(board, move);
  AyChessMoves replies;
  ay_chess_list_moves(&after, &replies);
  for (int i = 0; i < replies.count; i++)
    if (ay_chess_victim(&after, replies.list[i]) == move.to)
      return TRUE;
  return FALSE;
}

static gboolean leaves_a_man_hanging(const AyChessBoard *after) {
  AyChessMoves replies;
  ay_chess_list_moves(after, &replies);
  for (const AyChessMove *reply = replies.list; reply < replies.list + replies.count; reply++) {
    const AyChessKind victim = ay_chess_victim_kind(after, *reply);
    if (victim &&
        (!can_be_taken_back(after, *reply) || worths[victim] > worths[after->men[reply->from].kind]))
      return TRUE;
  }
  return FALSE;
}

/* How plainly a winning move shows that it wins. */
static int plainness(const AyChessBoard *board, AyChessMove move, AyValue value) {
  const gboolean captures = ay_chess_victim_kind(board, move) != AY_CHESS_NONE;
  if (board->is_race && move.promotion && !can_be_taken_back(board, move))
    return 4;
  if (value.plies <= NEAR_MATE_PLIES)
    return 3;
  return move.promotion || captures ? captures + !can_be_taken_back(board, move) : 0;
}

static Rank rank_win(const AyChessBoard *board, AyChessMove move, AyValue value) {
  /* Pushing a pawn shows how a game is won, so it is worth a few plies. */
  const gboolean pushes = value.plies > NEAR_MATE_PLIES && moves_kind(board, move, AY_CHESS_PAWN);
  const int plies = pushes ? MAX(value.plies - PAWN_HEAD_START, NEAR_MATE_PLIES + 1) : value.plies;
  return (Rank){
      {plainness(board, move, value), -plies, -value.plies, moves_kind(board, move, AY_CHESS_KING)}};
}

typedef struct {
  int count;           /* of the answers that keep the result */
  gboolean is_obvious; /* one of them wins on the spot */
} Answers;

static Answers count_answers(const Player *self, const AyChessBoard *after, AyResult result) {
  AyChessMoves moves;
  g_autofree AyValue *values = ay_chess_oracle_moves(self->oracle, after, &moves);
  Answers answers = {0};
  for (int i = 0; i < moves.count; i++) {
    if (values[i].result != result)
      continue;
    const gboolean is_surprising = moves.list[i].promotion > AY_CHESS_QUEEN;
    answers.count++;
    answers.is_obvious |=
        result == AY_RESULT_WIN && !is_surprising && plainness(after, moves.list[i], values[i]) > 0;
  }
  return answers;
}

/* How far a king without pieces is from stopping the most advanced enemy pawn; 0 if that is not its task. */
static int chase_distance(const AyChessBoard *after) {
  const AySide runner = after->to_move, chaser = ay_side_other(runner);
  const AyChessSquares pawns = ay_chess_find(after, AY_CHESS_PAWN);
  const AyChessSquares running = pawns & after->held[runner];
  if (!running || after->held[chaser] & ~pawns & ~ay_chess_only(after->kings[chaser]))
    return 0;
  const AyChessSquare pawn =
      runner == AY_CHESS_WHITE ? AY_CHESS_SQUARES - 1 - __builtin_clzll(running) : __builtin_ctzll(running);
  const AyChessSquare king = after->kings[chaser], ahead = pawn + ay_chess_forward(runner);
  return ABS(ay_chess_file(king) - ay_chess_file(ahead)) + ABS(ay_chess_rank(king) - ay_chess_rank(ahead));
}

static Rank rank_loss(const Player *self, const AyChessBoard *board, AyChessMove move, AyValue value) {
  const AyChessBoard after = ay_chess_play(board, move);
  const Answers answers =
      self->is_testing ? count_answers(self, &after, AY_RESULT_WIN) : (Answers){.is_obvious = TRUE};
  const int sharpness = answers.is_obvious ? 0 : MAX(FEW_ANSWERS + 1 - answers.count, 0);
  /* A reader would wonder why a man that can be taken is not. */
  const gboolean accepts = ay_chess_victim_kind(board, move) != AY_CHESS_NONE;
  return (Rank){{!answers.is_obvious, accepts, sharpness, -chase_distance(&after), value.plies,
                 -answers.count, moves_kind(board, move, AY_CHESS_KING)}};
}

static gboolean has_stood(const Player *self, const AyChessBoard *board) {
  for (int i = 0; i < self->count; i++)
    if (ay_chess_same_position(&self->boards[i], board))
      return TRUE;
  return FALSE;
}

int ay_chess_weigh_men(const AyChessBoard *board, AySide side) {
  int sum = 0;
  for (AyChessSquares men = board->held[side]; men;)
    sum += worths[board->men[ay_chess_take(&men)].kind];
  return sum == worths[AY_CHESS_BISHOP] && __builtin_popcountll(board->held[side]) == 2 ? 0 : sum;
}

static int distance_to_pawns(const AyChessBoard *board, AySide side) {
  int nearest = AY_CHESS_FILES;
  for (AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN); pawns;) {
    const AyChessSquare pawn = ay_chess_take(&pawns);
    nearest = MIN(nearest, ay_chess_distance(board->kings[side], pawn));
  }
  return nearest;
}

/* Both sides try what they can, and give nothing away. The weaker one is content to repeat. */
static Rank rank_draw(const Player *self, const AyChessBoard *board, AyChessMove move) {
  const AyChessBoard after = ay_chess_play(board, move);
  const AySide mover = board->to_move;
  const gboolean is_content =
      ay_chess_weigh_men(board, mover) <= ay_chess_weigh_men(board, ay_side_other(mover));
  const gboolean gives_up = ay_chess_ending(&after) == AY_CHESS_STALEMATE || move.promotion > AY_CHESS_QUEEN;
  const int answers = self->is_testing ? count_answers(self, &after, AY_RESULT_DRAW).count : 0;
  const gboolean gains = ay_chess_victim_kind(board, move) && (is_content || !can_be_taken_back(board, move));
  return (Rank){{gains, !leaves_a_man_hanging(&after), !gives_up,
                 moves_kind(board, move, AY_CHESS_PAWN) + (move.promotion != AY_CHESS_NONE),
                 is_content && has_stood(self, &after),
                 is_content ? -distance_to_pawns(&after, mover) : -answers,
                 is_content ? -answers : -distance_to_pawns(&after, mover)}};
}

static gboolean is_higher(const Rank *one, const Rank *other) {
  for (int i = 0; i < RANKS; i++)
    if (one->of[i] != other->of[i])
      return one->of[i] > other->of[i];
  return FALSE;
}

static int choose(const Player *self, const AyChessBoard *board, AyChessMoves *moves) {
  g_autofree AyValue *values = ay_chess_oracle_moves(self->oracle, board, moves);
  AyResult result = AY_RESULT_UNKNOWN;
  for (int i = 0; i < moves->count; i++)
    result = MAX(result, values[i].result);
  int best = -1;
  Rank highest = {0};
  for (int i = 0; i < moves->count; i++) {
    if (values[i].result != result)
      continue;
    Rank rank = {0};
    if (result == AY_RESULT_WIN)
      rank = rank_win(board, moves->list[i], values[i]);
    else if (result == AY_RESULT_LOSS)
      rank = rank_loss(self, board, moves->list[i], values[i]);
    else if (result == AY_RESULT_DRAW)
      rank = rank_draw(self, board, moves->list[i]);
    if (best < 0 || is_higher(&rank, &highest)) {
      best = i;
      highest = rank;
    }
  }
  return best;
}

int ay_chess_choose_model(AyChessOracle *oracle, const AyChessBoard *board) {
  const Player player = {oracle, TRUE};
  AyChessMoves moves;
  return choose(&player, board, &moves);
}

static AyChessGoal goal_in_draw(const Player *self, const AyChessBoard *board, AyChessMove move,
                                const AyChessBoard *after) {
  const AyChessEnding ending = ay_chess_ending(after);
  const gboolean has_pawns = ay_chess_find(after, AY_CHESS_PAWN) != 0;
  const gboolean is_settled = ending != AY_CHESS_GOES_ON || !can_be_taken_back(board, move);
  if (ending == AY_CHESS_STALEMATE)
    return AY_CHESS_GOAL_STALEMATE;
  if (ay_chess_victim_kind(board, move) && !has_pawns && is_settled)
    return AY_CHESS_GOAL_DRAWING_CAPTURE;
  if (move.promotion == AY_CHESS_QUEEN && ay_chess_find(after, AY_CHESS_QUEEN) & after->held[after->to_move])
    return AY_CHESS_GOAL_BOTH_QUEEN;
  return has_stood(self, after) ? AY_CHESS_GOAL_REPETITION : AY_CHESS_GOAL_HELD;
}

static gboolean can_promote(const AyChessBoard *board) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++)
    if (moves.list[i].promotion)
      return TRUE;
  return FALSE;
}

static AyChessGoal goal_in_win(const AyChessBoard *board, AyChessMove move, const AyChessBoard *after,
                               AyValue left) {
  if (ay_chess_ending(after) == AY_CHESS_CHECKMATE)
    return AY_CHESS_GOAL_MATE;
  const gboolean is_mate_near = !board->is_race && left.plies < NEAR_MATE_PLIES;
  if (left.result != AY_RESULT_LOSS || is_mate_near || can_be_taken_back(board, move))
    return AY_CHESS_GOAL_DISTANT;
  /* After an under-promotion, or if the loser can promote too, it is not plain yet that the game is won. */
  if (move.promotion > AY_CHESS_QUEEN || (!board->is_race && can_promote(after)))
    return AY_CHESS_GOAL_DISTANT;
  if (move.promotion)
    return AY_CHESS_GOAL_PROMOTION;
  return ay_chess_victim_kind(board, move) ? AY_CHESS_GOAL_CAPTURE : AY_CHESS_GOAL_DISTANT;
}

/* Adds a move to the line, and says whether the line goes on. */
static gboolean extend(Player *self, AyChessLine *line, AyChessMove move) {
  const AyChessBoard *board = &self->boards[self->count - 1];
  const AyChessBoard after = ay_chess_play(board, move);
  line->moves[line->count++] = move;
  line->left = ay_chess_oracle_value(self->oracle, &after);
  line->actor = line->left.result == AY_RESULT_WIN ? after.to_move : board->to_move;
  line->goal = line->left.result == AY_RESULT_DRAW ? goal_in_draw(self, board, move, &after)
                                                   : goal_in_win(board, move, &after, line->left);
  line->kind = line->goal == AY_CHESS_GOAL_PROMOTION ? move.promotion : ay_chess_victim_kind(board, move);
  self->boards[self->count++] = after;
  if (ay_chess_ending(&after) == AY_CHESS_QUEEN_STANDS) {
    line->goal = AY_CHESS_GOAL_PROMOTION;
    line->kind = AY_CHESS_QUEEN;
  }
  return !ay_chess_line_arrives(line) && line->count < AY_CHESS_MAX_LINE &&
         ay_chess_ending(&after) == AY_CHESS_GOES_ON && !ay_chess_oracle_is_silent(self->oracle);
}

AyChessLine ay_chess_play_out(AyChessOracle *oracle, const AyChessBoard *board, AyChessMove first,
                              gboolean is_testing) {
  Player player = {oracle, is_testing, 1, {*board}};
  AyChessLine line = {.is_race = board->is_race};
  for (AyChessMove move = first; extend(&player, &line, move);) {
    AyChessMoves moves;
    const int index = choose(&player, &player.boards[player.count - 1], &moves);
    move = moves.list[index];
  }
  return line;
}

AyChessBoard ay_chess_line_board(const AyChessBoard *board, const AyChessLine *line, int count) {
  AyChessBoard after = *board;
  for (int i = 0; i < count; i++)
    after = ay_chess_play(&after, line->moves[i]);
  return after;
}
