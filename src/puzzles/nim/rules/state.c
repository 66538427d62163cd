#include "puzzles/nim/rules/state.h"

int ay_nim_limit(const AyNimRules *rules, int number) {
  if (rules->rule == AY_NIM_FIXED)
    return rules->fixed_limit;
  return (rules->rule == AY_NIM_DIGIT ? number % AY_NIM_DIGIT_PERIOD : number) / 10 + 1;
}

AyNimReach ay_nim_reach(const AyNimState *state) {
  if (state->choosing)
    return (AyNimReach){MAX(state->number - AY_NIM_CHOICES + 1, 1), state->number};
  return (AyNimReach){MAX(state->number - ay_nim_limit(&state->rules, state->number), 0), state->number - 1};
}

char *ay_nim_move_to(const AyNimState *state, int number) {
  return g_strdup_printf("%d", state->choosing ? number : state->number - number);
}
