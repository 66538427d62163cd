#include "core/claim.h"
#include "core/text.h"
#include "puzzles/nim/solver/values.h"

static void check_start(const AyJob *job, AyFinding *finding) {
  const AyNimRules rules = {AY_NIM_TENTH};
  g_autoptr(GString) ladder = g_string_new(NULL);
  gboolean only_93 = TRUE;
  for (int number = 1; number <= 99; number++) {
    const gboolean loses = ay_nim_value(&rules, number).result == AY_RESULT_LOSS;
    if (loses)
      g_string_append_printf(ladder, "%s%d", ladder->len ? ", " : "", number);
    only_93 &= number < 90 || loses == (number == 93);
  }
  finding->verdict = only_93 ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found =
      g_strdup_printf(_("Up to 99, whoever must move from one of these numbers loses: %s."), ladder->str);
  finding->link = g_strdup("after-you:nim?choose=yes&player1=perfect&player2=person");
}

const AyClaim ay_nim_claims[] = {
    {"nim-93", N_("Of the starts from 90 to 99, the second player should pick 93."), check_start},
    {NULL},
};
