#include "puzzles/chess/solver/motifs.h"

#include "core/text.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/solver/words.h"

/* One move of a line. */
typedef struct {
  AyChessOracle *oracle;
  const AyChessLine *line;
  int index;
  AyChessMove move;
  AySide mover, other;
  AyChessBoard before, after;
} Moment;

static int ranks_to_go(AySide side, AyChessSquare pawn) {
  return side == AY_CHESS_WHITE ? AY_CHESS_FILES - 1 - ay_chess_rank(pawn) : ay_chess_rank(pawn);
}

static AyChessSquare queening_square(const AyChessBoard *board, AyChessSquare pawn) {
  const AySide side = board->men[pawn].side;
  return pawn + ranks_to_go(side, pawn) * ay_chess_forward(side);
}

/* Its first step may be a double one. */
static int moves_to_queen(const AyChessBoard *board, AyChessSquare pawn) {
  return MIN(ranks_to_go(board->men[pawn].side, pawn), AY_CHESS_FILES - 3);
}

/* How many steps a king lacks to stand in the square of the pawn. */
static int steps_to_square(const AyChessBoard *board, AyChessSquare king, AyChessSquare pawn) {
  return ay_chess_distance(king, queening_square(board, pawn)) - moves_to_queen(board, pawn);
}

AyChessSquares ay_chess_pawn_square(const AyChessBoard *board, AyChessSquare pawn) {
  AyChessSquares squares = 0;
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    if (steps_to_square(board, square, pawn) <= 0)
      squares |= ay_chess_only(square);
  return squares;
}

AyChessSquares ay_chess_key_squares(const AyChessBoard *board, AyChessSquare pawn) {
  const AySide side = board->men[pawn].side;
  const int left = ranks_to_go(side, pawn);
  AyChessSquares squares = 0;
  if (ay_chess_file(pawn) == 0 || ay_chess_file(pawn) == AY_CHESS_FILES - 1)
    return 0;
  for (int ahead = left > 3 ? 2 : 1; ahead <= MIN(2, left); ahead++)
    for (int aside = -1; aside <= 1; aside++)
      squares |= ay_chess_only(pawn + ahead * ay_chess_forward(side) + aside);
  return squares;
}

/* The side's most advanced pawn that no pawn can stop and nothing blocks, or AY_CHESS_NOWHERE. */
static AyChessSquare find_runner(const AyChessBoard *board, AySide side) {
  const AyChessSquares pawns = ay_chess_find(board, AY_CHESS_PAWN);
  AyChessSquare runner = AY_CHESS_NOWHERE;
  for (AyChessSquares own = pawns & board->held[side]; own;) {
    const AyChessSquare pawn = ay_chess_take(&own);
    gboolean is_free = TRUE;
    for (AyChessSquares others = ay_chess_occupied(board); others;) {
      const AyChessSquare square = ay_chess_take(&others);
      const int aside = ABS(ay_chess_file(square) - ay_chess_file(pawn));
      const gboolean is_enemy_pawn = ay_chess_has(pawns & ~board->held[side], square);
      is_free &= ranks_to_go(side, square) >= ranks_to_go(side, pawn) || aside > is_enemy_pawn;
    }
    if (is_free && (runner == AY_CHESS_NOWHERE || ranks_to_go(side, pawn) < ranks_to_go(side, runner)))
      runner = pawn;
  }
  return runner;
}

static gboolean has_only_pawns(const AyChessBoard *board, AySide side) {
  return !(board->held[side] & ~ay_chess_find(board, AY_CHESS_PAWN) & ~ay_chess_only(board->kings[side]));
}

static gboolean is_draw(const Moment *self) {
  return self->line->left.result == AY_RESULT_DRAW;
}

static gboolean find_chase(const Moment *self, AyChessMotif *motif) {
  const AyChessSquare runner = find_runner(&self->before, self->other);
  const AyChessSquare own = find_runner(&self->after, self->mover);
  if (runner == AY_CHESS_NOWHERE || self->move.to == runner ||
      self->move.to != self->after.kings[self->mover] || !has_only_pawns(&self->before, self->mover) ||
      steps_to_square(&self->before, self->move.from, runner) <= 0)
    return FALSE;
  const int lacking = steps_to_square(&self->before, self->move.to, runner);
  const gboolean nears_both = own != AY_CHESS_NOWHERE &&
                              lacking < steps_to_square(&self->before, self->move.from, runner) &&
                              ay_chess_distance(self->move.to, own) < ay_chess_distance(self->move.from, own);
  *motif = (AyChessMotif){lacking <= 0 ? AY_CHESS_MOTIF_INTO_SQUARE : AY_CHESS_MOTIF_DOUBLE_PURPOSE,
                          .one = runner, .other = own};
  /* Two purposes are worth naming where a line begins, and when the pawn has just run. */
  const gboolean sets_out = self->index == 0 || self->line->moves[self->index - 1].to == runner;
  return lacking <= 0 || (nears_both && sets_out && has_only_pawns(&self->before, self->other));
}

static gboolean find_run(const Moment *self, AyChessMotif *motif) {
  const AyChessSquare king = self->after.kings[self->other];
  *motif = (AyChessMotif){AY_CHESS_MOTIF_OUT_OF_SQUARE, .one = self->move.to, .other = king};
  return !is_draw(self) && self->line->goal == AY_CHESS_GOAL_PROMOTION &&
         has_only_pawns(&self->after, self->other) &&
         self->move.to == find_runner(&self->after, self->mover) &&
         steps_to_square(&self->after, king, self->move.to) > 1;
}

/* Face to face is only worth a name where having to move does hurt. */
static gboolean find_opposition(const Moment *self, AyChessMotif *motif) {
  const AyChessSquare king = self->after.kings[self->mover];
  const AyChessSquare facing = self->after.kings[self->other];
  const gboolean is_in_line =
      ay_chess_file(king) == ay_chess_file(facing) || ay_chess_rank(king) == ay_chess_rank(facing);
  if (self->move.to != king || !is_in_line || ay_chess_distance(king, facing) != 2 ||
      !ay_chess_is_pawn_ending(&self->after) || ay_chess_in_check(&self->after, self->other))
    return FALSE;
  const AyChessBoard passed = ay_chess_play(&self->after, (AyChessMove){0});
  *motif = (AyChessMotif){AY_CHESS_MOTIF_OPPOSITION, .one = king, .other = facing};
  return ay_value_flip(ay_chess_oracle_value(self->oracle, &passed)).result >
         ay_chess_oracle_value(self->oracle, &self->after).result;
}

static gboolean find_key_square(const Moment *self, AyChessMotif *motif) {
  const AyChessSquares pawns = ay_chess_find(&self->after, AY_CHESS_PAWN) & self->after.held[self->mover];
  if (is_draw(self) || !pawns || __builtin_popcountll(ay_chess_occupied(&self->after)) != 3 ||
      self->move.to != self->after.kings[self->mover])
    return FALSE;
  *motif = (AyChessMotif){AY_CHESS_MOTIF_KEY_SQUARE, .one = __builtin_ctzll(pawns)};
  const AyChessSquares keys = ay_chess_key_squares(&self->after, motif->one);
  return ay_chess_has(keys, self->move.to) && !ay_chess_has(keys, self->move.from);
}

/* Only a fork that the line cashes in, and not in a draw, where it could have been avoided. */
static gboolean find_fork(const Moment *self, AyChessMotif *motif) {
  if (is_draw(self) || self->index + 2 >= self->line->count)
    return FALSE;
  const AyChessMove harvest = self->line->moves[self->index + 2];
  const AyChessSquares attacked =
      ay_chess_guarded(&self->after, self->move.to) & self->after.held[self->other];
  const AyChessSquares others =
      attacked & ~ay_chess_only(harvest.to) & ~ay_chess_find(&self->after, AY_CHESS_PAWN);
  if (harvest.from != self->move.to || !ay_chess_has(attacked, harvest.to) || !others ||
      self->line->moves[self->index + 1].from == harvest.to)
    return FALSE;
  *motif = (AyChessMotif){AY_CHESS_MOTIF_FORK, .one = __builtin_ctzll(others), .other = harvest.to};
  return TRUE;
}

static gboolean find_sacrifice(const Moment *self, AyChessMotif *motif) {
  if (is_draw(self) || self->index + 2 >= self->line->count ||
      ay_chess_victim_kind(&self->before, self->move))
    return FALSE;
  const AyChessMove acceptance = self->line->moves[self->index + 1];
  *motif = (AyChessMotif){AY_CHESS_MOTIF_SACRIFICE, .one = self->move.to, .other = acceptance.from};
  /* A pawn cannot come back, so only its capture gives something up for good. */
  return ay_chess_victim(&self->after, acceptance) == self->move.to &&
         self->after.men[acceptance.from].kind == AY_CHESS_PAWN &&
         self->line->moves[self->index + 2].to != acceptance.to;
}

static gboolean find_under_promotion(const Moment *self, AyChessMotif *motif) {
  if (self->move.promotion <= AY_CHESS_QUEEN)
    return FALSE;
  const AyChessMove queening = {self->move.from, self->move.to, AY_CHESS_QUEEN};
  const AyChessBoard queened = ay_chess_play(&self->before, queening);
  *motif = (AyChessMotif){AY_CHESS_MOTIF_UNDER_PROMOTION, .one = self->move.to,
                          .avoids_stalemate =
                              ay_chess_play_out(self->oracle, &self->before, queening, FALSE).goal ==
                              AY_CHESS_GOAL_STALEMATE};
  return ay_chess_oracle_value(self->oracle, &queened).result >
         ay_chess_oracle_value(self->oracle, &self->after).result;
}

/* Sacrifices come in series, but the others need naming only once. */
static gboolean is_news(const AyChessLine *line, AyChessMotifKind kind) {
  for (int i = 0; i < line->motif_count; i++)
    if (line->motifs[i].kind == kind && kind != AY_CHESS_MOTIF_SACRIFICE)
      return FALSE;
  return line->motif_count < AY_CHESS_MAX_MOTIFS;
}

void ay_chess_find_motifs(AyChessOracle *oracle, const AyChessBoard *board, AyChessLine *line) {
  static gboolean (*const finders[])(const Moment *, AyChessMotif *) = {
      find_under_promotion, find_sacrifice, find_fork, find_chase, find_run,
      find_key_square,      find_opposition};
  Moment moment = {oracle, line, .after = *board};
  for (; moment.index < line->count; moment.index++) {
    moment.before = moment.after;
    moment.move = line->moves[moment.index];
    moment.after = ay_chess_play(&moment.before, moment.move);
    moment.mover = moment.before.to_move;
    moment.other = moment.after.to_move;
    if (ay_chess_is_pass(moment.move) || (!is_draw(&moment) && moment.mover != line->actor))
      continue;
    for (gsize i = 0; i < G_N_ELEMENTS(finders); i++) {
      AyChessMotif motif;
      if (finders[i](&moment, &motif) && is_news(line, motif.kind)) {
        motif.played = moment.index + 1;
        line->motifs[line->motif_count++] = motif;
        break;
      }
    }
  }
}

char *ay_chess_tell_motif(const AyChessBoard *board, const AyChessLine *line, const AyChessMotif *motif) {
  const AyChessBoard before = ay_chess_line_board(board, line, motif->played - 1);
  const AyChessMove played = line->moves[motif->played - 1];
  const AyChessSan san = ay_chess_san(&before, played);
  const char *mover = _(ay_chess_side_name(before.to_move));
  const char *other = _(ay_chess_side_name(ay_side_other(before.to_move)));
  const char *one = ay_chess_square_name(motif->one);
  switch (motif->kind) {
  case AY_CHESS_MOTIF_DOUBLE_PURPOSE:
    /* Translators: in these, the first %s is a move, and then come squares and the players' names. */
    return g_strdup_printf(_("%1$s has two purposes. The king nears the marked square, inside which it could "
                             "catch the pawn on %2$s. "
                             "And it nears its own pawn on %3$s, which it could help to queen."),
                           san.text, one, ay_chess_square_name(motif->other));
  case AY_CHESS_MOTIF_INTO_SQUARE:
    return g_strdup_printf(_("With %1$s the king steps into the marked square of the pawn on %2$s. From "
                             "inside it, a king is fast enough to "
                             "catch the pawn."),
                           san.text, one);
  case AY_CHESS_MOTIF_OUT_OF_SQUARE:
    return g_strdup_printf(_("After %1$s, the king on %2$s cannot step into the marked square of the pawn, "
                             "so it is too slow to catch it."),
                           san.text, ay_chess_square_name(motif->other));
  case AY_CHESS_MOTIF_OPPOSITION:
    return g_strdup_printf(_("With %1$s, %2$s takes the opposition: the kings stand face to face, and %3$s "
                             "would rather not have to move."),
                           san.text, mover, other);
  case AY_CHESS_MOTIF_KEY_SQUARE:
    return g_strdup_printf(_("With %1$s the king reaches one of the marked key squares of the pawn on %2$s. "
                             "From there it can clear the pawn’s way."),
                           san.text, one);
  case AY_CHESS_MOTIF_FORK:
    return g_strdup_printf(_("%1$s is a fork: it attacks %2$s and %3$s at once."), san.text, one,
                           ay_chess_square_name(motif->other));
  case AY_CHESS_MOTIF_SACRIFICE:
    return g_strdup_printf(
        _("%1$s is a sacrifice: %2$s may take it, but the capture drags the defender away from %3$s."),
        san.text, other, ay_chess_square_name(motif->other));
  default:
    return g_strdup_printf(
        motif->avoids_stalemate
            ? _("%1$s is an under-promotion. With a queen, %2$s would get only a draw, by stalemate!")
            : _("%1$s is an under-promotion. %2$s would do worse with a queen!"),
        san.text, mover);
  }
}
