#include "core/arguing.h"

#include "core/proving.h"
#include "core/wording.h"

static AyAnalysis *take_over(const AyPosition *position, const AyJob *job, GError **error) {
  g_autoptr(AyAnalysis) values = ay_position_analyse(position, AY_SHOW_NOTHING, job, error);
  if (!values)
    return NULL;
  const AyValue value = values->value;
  if (value.result == AY_RESULT_UNKNOWN) {
    ay_analysis_say(values, g_strjoin(" ", _("No proof is known from here."), values->remark, NULL));
    return g_steal_pointer(&values);
  }
  g_autofree char *verdict = ay_wording_verdict(position, value);
  /* Translators: %s is a verdict such as "Blue wins in 6 moves". */
  g_autofree char *lead = g_strdup_printf(_("With best play after that: %s."), verdict);
  /* Where there are shares each side is sure of something, so the viewer can always be answered. */
  const AySide prover =
      value.kind == AY_VALUE_SHARES ? ay_position_to_move(position) : ay_usual_prover(position, value);
  return ay_proof_answer(position, prover, NULL, ay_position_is_over(position, NULL) ? NULL : lead, job);
}

gboolean ay_keeps_to_proof(const AyPosition *position, const AyStand *before) {
  return before->idea != AY_IDEA_NONE && (!before->move || g_str_equal(before->move, position->move));
}

AyAnalysis *ay_argue(const AyPosition *position, const AyStand *before, const AyJob *job, GError **error) {
  g_return_val_if_fail(position->parent, NULL);
  if (!ay_keeps_to_proof(position, before))
    return take_over(position, job, error);
  return ay_proof_answer(position, before->prover, before, NULL, job);
}
