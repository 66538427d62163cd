#include "puzzles/logic/random-tree.h"

#define GROUP_NEGATION_CHANCE 0.15

static void write_tree(GString *text, GRand *random, AyLogicRecipe recipe, int occurrences, gboolean sum) {
  if (occurrences == 1) {
    const int atom = g_rand_int_range(random, 0, recipe.atoms);
    g_string_append_printf(text, "%s%c", recipe.negations && g_rand_boolean(random) ? "!" : "", 'A' + atom);
    return;
  }
  const int wanted = g_rand_int_range(random, recipe.shortest, recipe.longest + 1);
  g_string_append(text, recipe.negations && g_rand_double(random) < GROUP_NEGATION_CHANCE ? "!(" : "(");
  for (int children = CLAMP(wanted, 2, occurrences); children > 0; children--) {
    const int most = MIN(occurrences - children + 1, 2 * occurrences / children);
    const int share = children == 1 ? occurrences : g_rand_int_range(random, 1, most + 1);
    write_tree(text, random, recipe, share, !sum);
    g_string_append(text, children == 1 ? ")" : sum ? "+" : "*");
    occurrences -= share;
  }
}

char *random_tree(GRand *random, AyLogicRecipe recipe, int occurrences) {
  GString *text = g_string_new(NULL);
  write_tree(text, random, recipe, occurrences, g_rand_boolean(random));
  return g_string_free(text, FALSE);
}
