#include "puzzles/logic/solver/exercises.h"

#include "core/link.h"
#include "puzzles/logic/rules/limits.h"

enum {
  LETTERS = 26
};

static void write_atom(GString *text, GRand *random, AyLogicRecipe recipe, int atom) {
  g_string_append_printf(text, "%s%c", recipe.negations && g_rand_boolean(random) ? "!" : "",
                         'A' + atom % LETTERS);
  if (atom >= LETTERS)
    g_string_append_printf(text, "%d", atom / LETTERS);
}

/* It holds one of the unused atoms, if there are any. */
static AyAtoms draw_clause(GRand *random, AyLogicRecipe recipe, AyAtoms unused) {
  const int length = g_rand_int_range(random, recipe.shortest, recipe.longest + 1);
  for (int skipped = unused ? g_rand_int_range(random, 0, ay_atoms_count(unused)) : 0; skipped > 0; skipped--)
    unused &= unused - 1;
  AyAtoms clause = unused & -unused;
  while (ay_atoms_count(clause) < length)
    clause |= ay_atom(g_rand_int_range(random, 0, recipe.atoms));
  return clause;
}

char *ay_logic_random_clauses(GRand *random, AyLogicRecipe recipe, int clauses, gboolean dual) {
  g_autofree AyAtoms *drawn = g_new(AyAtoms, clauses);
  GString *text = g_string_new(NULL);
  AyAtoms unused = G_MAXUINT64 >> (AY_LOGIC_MAX_ATOMS - recipe.atoms);
  for (int count = 0; count < clauses;) {
    gboolean fresh = TRUE;
    drawn[count] = draw_clause(random, recipe, unused);
    for (int i = 0; i < count; i++)
      fresh &= drawn[i] != drawn[count];
    if (!fresh)
      continue;
    unused &= ~drawn[count];
    g_string_append(text, !dual ? "(" : count ? "+" : "");
    for (AyAtoms rest = drawn[count++]; rest;) {
      write_atom(text, random, recipe, ay_atoms_pop(&rest));
      g_string_append(text, !rest ? "" : dual ? "*" : "+");
    }
    g_string_append(text, dual ? "" : ")");
  }
  return g_string_free(text, FALSE);
}

/* Sums of products and products of sums. The hardest grade has "not" in one formula of three. */
char *ay_logic_practice(AyGrade grade, GRand *random) {
  static const struct {
    int atoms, clauses;
  } sizes[] = {[AY_GRADE_EASY] = {5, 3}, [AY_GRADE_MEDIUM] = {7, 5}, [AY_GRADE_HARD] = {9, 8}};
  const gboolean negations = grade == AY_GRADE_HARD && g_rand_int_range(random, 0, 3) == 0;
  const AyLogicRecipe recipe = {sizes[negations ? AY_GRADE_MEDIUM : grade].atoms, 2, 3, negations};
  const int clauses = sizes[negations ? AY_GRADE_MEDIUM : grade].clauses + g_rand_int_range(random, 0, 2);
  g_autofree char *formula = ay_logic_random_clauses(random, recipe, clauses, g_rand_boolean(random));
  g_autofree char *setting = ay_query_setting("formula", formula);
  return g_strconcat(setting, negations ? "&mode=free" : "", g_rand_boolean(random) ? "&first=false" : "",
                     NULL);
}
