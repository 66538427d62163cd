#include "puzzles/coins/solver/reason.h"

static char *list_sizes(const AyCoinsStrip *strip) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < strip->count; i++)
    g_string_append_printf(list, "%s%d", i ? ", " : "", strip->numbers[i]);
  return g_string_free(list, FALSE);
}

static void explain_sizes(const AyCoinsStrip *strip, const char *sizes, AyAnalysis *analysis) {
  int largest = 0;
  for (int i = 0; i < strip->count; i++)
    largest = strip->numbers[i] > strip->numbers[largest] ? i : largest;
  ay_analysis_explain(
      analysis,
      g_strdup_printf(ngettext("The free stretch plays like a heap of Nim from which any amount may be "
                               "taken. That heap’s size, which is not the length, is %s.",
                               "Each free stretch plays like a heap of Nim from which any amount may be "
                               "taken. The heaps’ sizes, which are not the lengths, are %s.",
                               strip->count),
                      sizes),
      "stretches = %d", strip->count);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_STRETCHES, 0);
  ay_analysis_say(
      analysis,
      g_strdup_printf(
          _("Why %d? The graph shows what a coin leaves at each place: the sizes of the shorter stretches, "
            "less the powers of two that pair off, or 0 if there are none. The first number that cannot be "
            "left is the size. From any larger one, a reply can bring it back."),
          strip->numbers[largest]));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_WHAT_IS_LEFT, largest);
}

void ay_coins_explain_strip(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyCoinsStrip *strip = analysis->detail;
  const char *prover = ay_prover_name(position, analysis);
  g_autofree char *sizes = list_sizes(strip);
  if (telling != AY_TELL_AGAIN)
    explain_sizes(strip, sizes, analysis);
  if (analysis->stand.move)
    ay_prover_point(analysis,
                    g_strdup_printf(_("Split the sizes into 1, 2, 4 and so on: they do not all pair off. %s "
                                      "puts a coin on a place that makes them."),
                                    prover));
  else
    /* Translators: a list of numbers, and the players' names. */
    ay_analysis_say(analysis,
                    g_strdup_printf(_("Split into 1, 2, 4 and so on, the sizes (%1$s) leave nothing "
                                      "unpaired, just as on a full table. Any coin of %2$s’s spoils "
                                      "that, and %3$s restores it."),
                                    sizes, ay_doubter_name(position, analysis), prover));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_WINNING_PLACES, 0);
}

static char *tell_count(const AyCoinsPockets *pockets) {
  if (pockets->pairs == 0)
    return g_strdup_printf(
        ngettext(
            "Nothing can block it, so exactly %d more coin fits.",
            "None can be blocked from the others, so exactly %d more coins fit, however they are placed.",
            pockets->sure),
        pockets->sure);
  return g_strdup_printf(_("Where two pockets are joined, the first coin can block the other pocket or "
                           "leave it. Such pairs: %1$d. Pockets that get a coin whatever happens: %2$d."),
                         pockets->pairs, pockets->sure);
}

static const char *tell_outcome(const AyCoinsPockets *pockets) {
  const gboolean is_even = !pockets->wins;
  if (pockets->pairs == 0)
    return is_even ? _("That is an even number, so whoever places the first of them does not get the last.")
                   : _("That is an odd number, so whoever places the first of them also gets the last.");
  return is_even ? _("Both counts are even. So whatever is done in one pair or pocket, the other player can "
                     "do in a second one, and gets the last coin.")
                 : _("One coin can make both counts even. After that, copy in a second pair or pocket "
                     "whatever is done in one.");
}

void ay_coins_explain_pockets(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyCoinsPockets *pockets = analysis->detail;
  const guint count = pockets->count;
  if (telling == AY_TELL_AGAIN) {
    g_autofree char *counts = tell_count(pockets);
    ay_analysis_say(analysis, g_strjoin(" ", counts, tell_outcome(pockets), NULL));
    ay_analysis_illustrate(analysis, AY_COINS_PICTURE_COUNTING, 0);
    return;
  }
  ay_analysis_say(
      analysis,
      g_strdup_printf(
          ngettext("The room has shrunk to %u pocket, which takes one coin.",
                   "Divide the room that is left into %u pockets, each of which takes one coin at most.",
                   count),
          count));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_POCKETS, 0);
  ay_analysis_say(analysis, tell_count(pockets));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_COUNTING, 0);
  ay_analysis_say(analysis, g_strdup(tell_outcome(pockets)));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_COUNTING, 1);
  ay_analysis_last_step(analysis)->points_at_move = pockets->wins;
}
