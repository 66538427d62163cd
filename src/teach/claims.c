#include "teach/claims.h"

#include "puzzles/registry.h"

static const AyChoice verdicts[] = {
    [AY_VERDICT_UNKNOWN] = {"unknown", N_("Unknown")},
    [AY_VERDICT_HOLDS] = {"holds", N_("Holds")},
    [AY_VERDICT_WRONG] = {"wrong", N_("Wrong")},
    [AY_VERDICT_NEEDS_CARE] = {"needs-care", N_("Needs care")},
};

GArray *ay_claims_list(void) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(AyListedClaim));
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyEntry *entry = ay_registry_get(i);
    for (const AyClaim *claim = entry->claims; claim->id; claim++)
      g_array_append_vals(list, &(AyListedClaim){entry->puzzle, claim}, 1);
  }
  return list;
}

AyFinding *ay_claim_check(const AyClaim *claim, const AyJob *job) {
  AyFinding *finding = g_new0(AyFinding, 1);
  if (!ay_job_stopped(job))
    claim->check(job, finding);
  if (ay_job_stopped(job) || !finding->found) {
    g_free(finding->found);
    finding->verdict = AY_VERDICT_UNKNOWN;
    finding->found = g_strdup(_("The check did not finish."));
  }
  return finding;
}

void ay_finding_free(AyFinding *self) {
  g_free(self->found);
  g_free(self->link);
  g_free(self);
}
const char *ay_verdict_id(AyVerdict verdict) {
  return verdicts[verdict].id;
}
const char *ay_verdict_label(AyVerdict verdict) {
  return _(verdicts[verdict].label);
}
