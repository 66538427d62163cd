#include "puzzles/chess/solver/tables/sweep.h"

const AySweeper *const *ay_sweepers(void) {
#ifdef __x86_64__
  static const AySweeper *const all[] = {&ay_sweeper_avx512, &ay_sweeper_avx2, &ay_sweeper_portable, NULL};
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
    return all + 2;
  if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
      !__builtin_cpu_supports("avx512vbmi2") || !__builtin_cpu_supports("gfni"))
    return all + 1;
#else
  static const AySweeper *const all[] = {&ay_sweeper_portable, NULL};
#endif
  return all;
}

const AySweeper *ay_sweeper_choose(void) {
  const char *wanted = g_getenv("AFTER_YOU_VECTORS");
  for (const AySweeper *const *each = ay_sweepers(); *each; each++)
    if (g_strcmp0((*each)->name, wanted) == 0)
      return *each;
  return ay_sweepers()[0];
}
