#include "puzzles/sim/solver/proof.h"

#include "core/text.h"

/* A red pentagon round a blue star, or as much of them as there are points for. */
static AySimProof escape(int points) {
  AySimProof self = {.steps = AY_SIM_STEP_CLOSE + 1, .board.points = points};
  for (int high = 1; high < points; high++)
    for (int low = 0; low < high; low++)
      self.board.coloured[high - low == 2 || high - low == 3] |= 1U << ay_sim_edge(low, high);
  return self;
}

AySimProof ay_sim_proof_for(int points, guint fan) {
  if (points < AY_SIM_RAMSEY_POINTS)
    return escape(points);
  AySimProof self = {AY_SIM_STEP_COUNT, TRUE, {points}, 2 * ay_sim_count(fan) > AY_SIM_FAN_EDGES};
  for (int end = 1, found = 0; end <= AY_SIM_FAN_EDGES; end++) {
    const AySide side = fan >> (end - 1) & 1;
    self.board.coloured[side] |= 1U << ay_sim_edge(0, end);
    if (side == self.shared && found < 3)
      self.ends[found++] = end;
  }
  return self;
}

AySimProof ay_sim_proof(const AyParams *params) {
  return ay_sim_proof_for(ay_params_int(params, "points"), ay_params_int(params, "fan"));
}

static char *tell_escape(const AySimProof *self, int step) {
  const int edges = self->board.points - 1;
  if (step == AY_SIM_STEP_FAN)
    return g_strdup_printf(ngettext("Now only %d edge meets at A.", "Now only %d edges meet at A.", edges),
                           edges);
  return g_strdup(step == AY_SIM_STEP_THREE
                      ? _("No three of them need share a colour, so the proof for six points breaks down.")
                      : _("Here every edge is coloured, with no triangle of one colour: a draw."));
}

char *ay_sim_proof_sentence(const AySimProof *self, int step) {
  if (!self->holds)
    return tell_escape(self, step);
  const gboolean red = self->shared == AY_SIDE_FIRST;
  const int a = 'A' + self->ends[0], b = 'A' + self->ends[1], c = 'A' + self->ends[2];
  switch (step) {
  case AY_SIM_STEP_FAN:
    return g_strdup(_("A draw would colour every edge. Look at five that meet at A."));
  case AY_SIM_STEP_THREE:
    /* Translators: each %c is the letter of a point. */
    return g_strdup_printf(
        red ? _("Five edges, two colours: three must match. Say those to %c, %c and %c are red.")
            : _("Five edges, two colours: three must match. Say those to %c, %c and %c are blue."),
        a, b, c);
  case AY_SIM_STEP_CLOSE:
    return g_strdup(red ? _("A red edge between two of these points would close a red triangle with A.")
                        : _("A blue edge between two of these points would close a blue triangle with A."));
  case AY_SIM_STEP_OTHER:
    /* Translators: %c%c%c is the name of a triangle, such as BDE. */
    return g_strdup_printf(red ? _("So all three must be blue. But then %c%c%c is a blue triangle!")
                               : _("So all three must be red. But then %c%c%c is a red triangle!"),
                           a, b, c);
  default:
    return g_strdup(_("There is a triangle either way, so a draw is impossible."));
  }
}
