/* Any text as a .pgn file. */
#include "fuzz/fuzz-formats.h"
#include "puzzles/puzzles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ay_fuzz_format(&ay_chess_puzzle, "pgn", data, size);
  return 0;
}
