#include "puzzles/nim/solver/values.h"

#include "core/text.h"

/* The least number that cannot reach the rung. Under every rule a higher number reaches less far down, or
 * just as far, so bisection finds it. */
int ay_nim_next_rung(const AyNimRules *rules, int rung) {
  int reaches = rung, fails = G_MAXINT;
  while (fails - reaches > 1) {
    const int middle = reaches + (fails - reaches) / 2;
    *(middle - ay_nim_limit(rules, middle) <= rung ? &reaches : &fails) = middle;
  }
  g_assert(fails > rung);
  return fails;
}

AyNimRung ay_nim_rung_below(const AyNimRules *rules, int number) {
  /* Under `tenth` the gaps grow, and a billion has under 200 rungs. The other rules repeat, and so do their
   * ladders: once a rung has the last two digits of an earlier one, whole repeats are skipped. */
  AyNimRung rung = {rules->last_wins ? 0 : 1}, seen[AY_NIM_DIGIT_PERIOD] = {0};
  for (int next; (next = ay_nim_next_rung(rules, rung.number)) <= number;) {
    rung = (AyNimRung){next, rung.index + 1};
    AyNimRung *earlier = &seen[next % AY_NIM_DIGIT_PERIOD];
    if (rules->rule != AY_NIM_TENTH && earlier->index > 0) {
      const int repeats = (number - next) / (next - earlier->number);
      rung.number += repeats * (next - earlier->number);
      rung.index += repeats * (rung.index - earlier->index);
    }
    *earlier = rung;
  }
  return rung;
}

/* The winner lands on every rung on the way down, so each takes two moves. */
AyValue ay_nim_value_near(const AyNimRules *rules, AyNimRung rung, int number) {
  const int plies = 2 * rung.index + !rules->last_wins;
  if (number == rung.number)
    return ay_value_distance(AY_RESULT_LOSS, plies);
  return ay_value_distance(AY_RESULT_WIN, number > rung.number ? plies + 1 : plies - 1);
}

AyValue ay_nim_value(const AyNimRules *rules, int number) {
  return ay_nim_value_near(rules, ay_nim_rung_below(rules, number), number);
}

char *ay_nim_reason(const AyNimRules *rules, int number) {
  const AyNimRung rung = ay_nim_rung_below(rules, number);
  if (number == 0)
    return g_strdup(rules->last_wins ? _("At 0 the other player has just won. That is the first rung.")
                                     : _("Whoever lands on 0 has taken the last one, and loses."));
  if (number > rung.number)
    return g_strdup_printf(_("From %'d, take %'d and you land on the rung %'d."), number,
                           number - rung.number, rung.number);
  if (rung.index == 0)
    return g_strdup(_("At 1 you must take the last one, and lose. That is the first rung."));
  return g_strdup_printf(
      _("From %'d you can get no lower than %'d, so you miss the rung %'d. That makes %'d a rung too."),
      number, number - ay_nim_limit(rules, number), ay_nim_rung_below(rules, number - 1).number, number);
}
