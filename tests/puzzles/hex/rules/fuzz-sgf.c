/* Any text as a .sgf file. */
#include "fuzz/fuzz-formats.h"
#include "puzzles/puzzles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ay_fuzz_format(&ay_hex_puzzle, "sgf", data, size);
  return 0;
}
