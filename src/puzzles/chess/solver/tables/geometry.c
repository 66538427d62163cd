#include "puzzles/chess/solver/tables/geometry.h"

#include "core/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

AyGeometry ay_geometry;

static gboolean on_board(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

static int find_path(AyChessSquares squares, int *count) {
  for (int i = 0; i < *count; i++)
    if (ay_geometry.paths[i] == squares)
      return i;
  g_assert(*count < AY_PATHS);
  ay_geometry.paths[*count] = squares;
  return (*count)++;
}

static void fill_pair(AyChessSquare from, AyChessSquare to, int *path_count) {
  const int across = to % 8 - from % 8, up = to / 8 - from / 8;
  const int distance = MAX(abs(across), abs(up));
  if (abs(across * up) == 2)
    ay_geometry.knight[from] |= ay_chess_only(to);
  if (distance == 0 || (across && up && abs(across) != abs(up)))
    return;

  if (distance == 1)
    ay_geometry.king[from] |= ay_chess_only(to);
  if (distance == 1 && across && up)
    ay_geometry.pawn[up > 0 ? AY_SIDE_FIRST : AY_SIDE_SECOND][from] |= ay_chess_only(to);
  (across && up ? ay_geometry.diagonal : ay_geometry.straight)[from] |= ay_chess_only(to);

  AyChessSquares between = 0;
  for (int step = 1;; step++) {
    const int file = from % 8 + step * across / distance, rank = from / 8 + step * up / distance;
    if (!on_board(file, rank))
      break;
    if (step < distance)
      between |= ay_chess_only(8 * rank + file);
    else if (step > distance)
      ay_geometry.beyond[from][to] |= ay_chess_only(8 * rank + file);
  }
  ay_geometry.path[from][to] = find_path(between, path_count);
}

static void fill(void) {
  int path_count = 1;
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    ay_geometry.paths[path_count++] = ay_chess_only(square);
    for (int symmetry = 0; symmetry < AY_SYMMETRIES; symmetry++) {
      const int file = symmetry & AY_SYMMETRY_FLIP_FILES ? 7 - square % 8 : square % 8;
      const int rank = symmetry & AY_SYMMETRY_FLIP_RANKS ? 7 - square / 8 : square / 8;
      ay_geometry.image[symmetry][square] =
          symmetry & AY_SYMMETRY_TRANSPOSE ? 8 * file + rank : 8 * rank + file;
    }
  }
  for (AyChessSquare from = 0; from < AY_CHESS_SQUARES; from++)
    for (AyChessSquare to = 0; to < AY_CHESS_SQUARES; to++)
      fill_pair(from, to, &path_count);
}

void ay_geometry_init(void) {
  static AyLock lock;
  static atomic_bool is_filled;
  if (is_filled)
    return;
  ay_lock(&lock);
  if (!is_filled)
    fill();
  is_filled = TRUE;
  ay_unlock(&lock);
}

AyChessSquares ay_geometry_attacks(const AyTablesMan *man, AyChessSquares occupied) {
  const AyChessSquare square = man->square;
  if (man->kind == AY_TABLES_KING)
    return ay_geometry.king[square];
  if (man->kind == AY_TABLES_KNIGHT)
    return ay_geometry.knight[square];
  if (man->kind == AY_TABLES_PAWN)
    return ay_geometry.pawn[man->side][square];

  AyChessSquares attacks = (man->kind == AY_TABLES_BISHOP ? 0 : ay_geometry.straight[square]) |
                           (man->kind == AY_TABLES_ROOK ? 0 : ay_geometry.diagonal[square]);
  for (AyChessSquares blockers = attacks & occupied; blockers;)
    attacks &= ~ay_geometry.beyond[square][ay_chess_take(&blockers)];
  return attacks;
}
