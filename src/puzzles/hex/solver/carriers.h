/* Lists of carriers, in which one that holds all of another is worth nothing. */
#pragma once

#include "puzzles/hex/rules/state.h"

static inline gboolean ay_hex_has_part(const AyHexCells *carriers, int count, AyHexCells whole) {
  for (int i = 0; i < count; i++)
    if (ay_hex_within(carriers[i], whole))
      return TRUE;
  return FALSE;
}

/* Drops the carriers from `first` on that hold all of `part`, and returns the new count. */
static inline int ay_hex_drop_wholes(AyHexCells *carriers, int first, int count, AyHexCells part) {
  int kept = first;
  for (int i = first; i < count; i++) {
    carriers[kept] = carriers[i];
    kept += !ay_hex_within(part, carriers[i]);
  }
  return kept;
}
