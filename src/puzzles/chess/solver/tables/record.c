#include "puzzles/chess/solver/tables/record.h"

/* Returns the words that are not empty, and points at the first of their masks. */
static AyChessSquares filled_words(const AyTableFinding *self, const guint8 **masks) {
  AyChessSquares words = 0;
  *masks = self->packed + 1;
  for (AyChessSquares ranks = self->packed[0]; ranks;)
    words |= (AyChessSquares) * (*masks)++ << 8 * ay_chess_take(&ranks);
  return words;
}

static int count_below(AyChessSquares set, int bit) {
  return __builtin_popcountll(set & (ay_chess_only(bit) - 1));
}

gboolean ay_finding_has(const AyTableFinding *self, const int kings[2]) {
  const int word = kings[AY_SIDE_FIRST], byte = kings[AY_SIDE_SECOND] / 8, bit = kings[AY_SIDE_SECOND] % 8;
  const guint8 *masks;
  const AyChessSquares words = filled_words(self, &masks);
  if (!(words >> word & 1))
    return FALSE;
  const int place = count_below(words, word);
  if (!(masks[place] >> byte & 1))
    return FALSE;
  const guint8 *bytes = masks + __builtin_popcountll(words);
  for (int i = 0; i < place; i++)
    bytes += __builtin_popcount(masks[i]);
  return bytes[count_below(masks[place], byte)] >> bit & 1;
}

void ay_finding_toggle(const AyTableFinding *self, AyPlane *plane) {
  const guint8 *masks;
  AyChessSquares words = filled_words(self, &masks);
  for (const guint8 *bytes = masks + __builtin_popcountll(words); words; masks++) {
    AyChessSquares word = 0;
    for (AyChessSquares filled = *masks; filled;)
      word |= (AyChessSquares)*bytes++ << 8 * ay_chess_take(&filled);
    plane->words[ay_chess_take(&words)] ^= word;
  }
}

gboolean ay_table_record_well_formed(const AyTableRecord *self) {
  for (AyTableRecord rest = *self; rest.first < rest.end; rest.first = ay_finding_next(rest.first))
    if (ay_table_record_size(&rest) < sizeof(AyTableFinding) ||
        ay_table_record_size(&rest) < sizeof(AyTableFinding) + rest.first->size)
      return FALSE;
  return TRUE;
}

AyValue ay_table_record_value(const AyTableRecord *self, const int kings[2]) {
  for (const AyTableFinding *finding = self->first; finding < self->end; finding = ay_finding_next(finding))
    if (ay_finding_has(finding, kings))
      return ay_value_of_ply(finding->tag);
  return ay_value_distance(AY_RESULT_DRAW, 0);
}
