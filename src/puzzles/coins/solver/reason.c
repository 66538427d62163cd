#include "puzzles/coins/solver/reason.h"

static const char *winner_of(const AyPosition *position, const AyAnalysis *analysis) {
  return ay_winner_id(ay_position_to_move(position), analysis->value.result);
}

void ay_coins_explain_strip(const AyPosition *position, const AyCoinsStrip *strip, AyAnalysis *analysis) {
  const guint count = strip->count;
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(list, "%s%d", i ? ", " : "", strip->numbers[i]);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(ngettext("The free stretch plays like a heap of Nim from which any amount may be "
                               "taken. Worked out from all shorter stretches, its size is %s.",
                               "Each free stretch plays like a heap of Nim from which any amount may be "
                               "taken. Worked out from all shorter stretches, their sizes are %s.",
                               count),
                      list->str),
      "stretches = %u", count);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_STRETCHES, 0);
  ay_analysis_explain(analysis,
                      g_strdup(strip->sum ? _("Split the sizes into 1, 2, 4 and so on: they do not all pair "
                                              "off. A coin on a marked place makes them pair off, and wins.")
                                          : _("Split the sizes into 1, 2, 4 and so on: they all pair off. "
                                              "Any coin spoils that, and the reply restores it.")),
                      "grundy = %d; winner = %s", strip->sum, winner_of(position, analysis));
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
  return g_strdup_printf(_("Where a line joins two pockets, the first coin can block the other pocket or "
                           "leave it. Such pairs: %1$d. Pockets that get a coin whatever happens: %2$d."),
                         pockets->pairs, pockets->sure);
}

static const char *tell_outcome(const AyCoinsPockets *pockets) {
  const gboolean is_even = !pockets->wins || pockets->after_move;
  if (pockets->pairs == 0)
    return is_even ? _("That is an even number, so whoever places the first of them does not get the last.")
                   : _("That is an odd number, so whoever places the first of them also gets the last.");
  return is_even ? _("Both counts are even. So whatever is done in one pair or pocket, the other player can "
                     "do in a second one, and gets the last coin.")
                 : _("One coin can make both counts even. After that, copy in a second pair or pocket "
                     "whatever is done in one.");
}

void ay_coins_explain_pockets(const AyPosition *position, const AyCoinsPockets *pockets,
                              AyAnalysis *analysis) {
  const guint count = pockets->count;
  g_autofree char *place = ay_coins_spot_tell(pockets->move);
  if (count == 0) {
    ay_analysis_explain(analysis, g_strdup(_("One more coin can block all the room that is left.")),
                        "winner = %s", winner_of(position, analysis));
    return;
  }
  ay_analysis_explain(
      analysis,
      pockets->after_move
          ? g_strdup_printf(ngettext("A coin at %s leaves %u pocket, with room for one coin.",
                                     "A coin at %s leaves %u pockets, each with room for one coin.", count),
                            place, count)
          : g_strdup_printf(
                ngettext("The room has shrunk to %u pocket, which takes one coin.",
                         "The room has fallen into %u pockets, each of which takes one coin at most.", count),
                count),
      "pockets = %u", count);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_POCKETS, 0);
  ay_analysis_explain(analysis, tell_count(pockets), "sure_pockets = %d; pocket_pairs = %d", pockets->sure,
                      pockets->pairs);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_COUNTING, 0);
  ay_analysis_explain(analysis, g_strdup(tell_outcome(pockets)), "winner = %s",
                      winner_of(position, analysis));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_COUNTING, 1);
}
