/* Any text as a .cnf file. */
#include "fuzz/fuzz-formats.h"
#include "puzzles/puzzles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ay_fuzz_format(&ay_logic_puzzle, "cnf", data, size);
  return 0;
}
