#include "core/plan-words.h"

enum {
  MOST_NAMED = 12,
  MOST_OPENED_LINKS = 2,
  MOST_OPENED_WAYS = 8
};

typedef struct {
  const AyPlanGame *game;
  const AyPosition *position;
  const AyPlanNode *plan;
  const char *prover, *doubter;
  AyAnalysis *analysis;
} Teller;

/* NULL if the way has none. */
static char *list_pairs(const Teller *self, const AyPlanNode *way) {
  g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
  AY_PLAN_EACH (link, way) {
    if (!ay_plan_is_pair(link))
      continue;
    g_autofree char *first = self->game->move_text(self->position, link + 1);
    g_autofree char *second = self->game->move_text(self->position, link + 2);
    /* No line break comes after the dash. */
    g_ptr_array_add(pairs, g_strconcat(first, "–\u2060", second, NULL));
  }
  return pairs->len ? ay_text_list(pairs, MOST_NAMED) : NULL;
}

static char *list_places(const Teller *self, AyPlaces places) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (; places; places &= places - 1)
    g_ptr_array_add(names, self->game->place_name(self->position, ay_places_first(places)));
  return ay_text_list(names, MOST_NAMED);
}

static gboolean has_only_pairs(const AyPlanNode *way) {
  AY_PLAN_EACH (link, way)
    if (!ay_plan_is_pair(link))
      return FALSE;
  return TRUE;
}

static char *tell_way(const Teller *self, const AyPlanNode *way) {
  g_autofree char *move = self->game->move_text(self->position, way);
  g_autofree char *pairs = list_pairs(self, way);
  g_autofree char *places = list_places(self, way->room);
  /* Translators: in these three, a player's name, a move, and a list. */
  if (way->size == 1)
    return g_strdup_printf(_("One way: %1$s plays %2$s, and needs nothing more in this patch."), self->prover,
                           move);
  if (has_only_pairs(way))
    return g_strdup_printf(ngettext("One way: %1$s plays %2$s, and then needs just one of the pair %3$s.",
                                    "One way: %1$s plays %2$s, and then needs just one from each pair: %3$s.",
                                    ay_plan_count_children(way)),
                           self->prover, move, pairs);
  return g_strdup_printf(
      _("One way: %1$s plays %2$s, and goes on with a smaller plan of the same kind, within %3$s alone."),
      self->prover, move, places);
}

static void tell_link(const Teller *self, const AyPlanNode *link) {
  g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
  const int ways = ay_plan_count_children(link);
  AY_PLAN_EACH (way, link) {
    g_autofree char *move = self->game->move_text(self->position, way);
    if (!g_ptr_array_find_with_equal_func(moves, move, g_str_equal, NULL))
      g_ptr_array_add(moves, g_steal_pointer(&move));
  }
  g_autofree char *keys = ay_text_list(moves, MOST_NAMED);
  g_autofree char *places = list_places(self, link->room);
  /* Translators: a list of places, a number above 1, a list of moves, and a player's name. */
  ay_analysis_say(self->analysis, g_strdup_printf(_("The patch of %1$s has %2$d ways, each beginning with "
                                                    "one of these moves: %3$s. Wherever %4$s plays, "
                                                    "one of them is untouched: the OR rule."),
                                                  places, ways, keys, self->doubter));
  ay_analysis_illustrate(self->analysis, AY_PLAN_PICTURE_LINK, (int)(link - self->plan));
  if (link->size == 1 + ways)
    return;
  int opened = 0;
  AY_PLAN_EACH (way, link) {
    g_autofree char *told = tell_way(self, way);
    const gboolean is_last = ++opened == MOST_OPENED_WAYS && opened < ways;
    ay_analysis_say(
        self->analysis,
        g_strjoin(" ", told,
                  is_last ? _("There are more ways. Try a move, and see which one answers it.") : NULL,
                  NULL));
    ay_analysis_illustrate_aside(self->analysis, AY_PLAN_PICTURE_WAY, (int)(way - self->plan));
    if (is_last)
      return;
  }
}

static char *tell_whole(const Teller *self) {
  const int links = ay_plan_count_children(self->plan);
  g_autofree char *pairs = list_pairs(self, self->plan);
  if (has_only_pairs(self->plan))
    /* Translators: the winner's name, a list such as "A–B, C–D", and the loser's name. */
    return g_strdup_printf(
        ngettext("%1$s wins with either of the pair %2$s, and %3$s can spoil only one of them.",
                 "%1$s pairs up %2$s. Whenever %3$s spoils one of a pair, %1$s takes the other, and "
                 "one from each pair is enough.",
                 links),
        self->prover, pairs, self->doubter);
  g_autofree char *purpose = self->game->tell_purpose(self->prover);
  g_autofree char *apart =
      links > 1
          ? g_strdup_printf(
                _("The patches do not overlap, so %1$s can answer wherever %2$s attacks: the AND rule."),
                self->prover, self->doubter)
          : NULL;
  /* Translators: %s is a list such as "A–B, C–D". */
  g_autofree char *small = pairs ? g_strdup_printf(_("In a pair, one answers the other: %s."), pairs) : NULL;
  return g_strjoin(" ", purpose, apart, small, NULL);
}

static void tell_first_pair(const Teller *self) {
  const AyPlanNode *pair = self->plan + 1;
  g_autofree char *first = self->game->move_text(self->position, pair + 1);
  g_autofree char *second = self->game->move_text(self->position, pair + 2);
  /* Translators: the players' names, and two moves. */
  ay_analysis_say(
      self->analysis,
      g_strdup_printf(
          _("The OR rule: %1$s’s plan needs %3$s or %4$s, and one move of %2$s’s cannot spoil both."),
          self->prover, self->doubter, first, second));
  ay_analysis_illustrate_aside(self->analysis, AY_PLAN_PICTURE_LINK, 1);
}

void ay_plan_tell(const AyPlanGame *game, const AyPosition *position, AyAnalysis *analysis) {
  const Teller teller = {game,
                         position,
                         ay_stand_recall(&analysis->stand),
                         ay_prover_name(position, analysis),
                         ay_doubter_name(position, analysis),
                         analysis};
  int opened = 0;
  /* A plan of several pairs is the smallest in which both rules are at work. */
  const gboolean names_rules =
      game->tells_rules && has_only_pairs(teller.plan) && ay_plan_count_children(teller.plan) > 1;
  g_autofree char *whole = tell_whole(&teller);
  ay_analysis_say(
      analysis,
      g_strjoin(" ", whole,
                names_rules ? _("The pairs share nothing, so all can be kept at once: the AND rule.") : NULL,
                NULL));
  if (names_rules)
    tell_first_pair(&teller);
  AY_PLAN_EACH (link, teller.plan)
    if (!ay_plan_is_pair(link) && opened++ < MOST_OPENED_LINKS)
      tell_link(&teller, link);
}

char *ay_plan_tell_answer(const AyPlanGame *game, const AyPosition *position, const AyStand *before,
                          const AyAnalysis *analysis) {
  if (before->idea != AY_IDEA_PLAN)
    return NULL;
  const AyPlanNode *link = ay_plan_link_at(ay_stand_recall(before), game->place_of(position, position->move));
  const char *prover = ay_prover_name(position, analysis);
  const char *answer = analysis->stand.move;
  /* Translators: in these three, a move, the other player's name, and the answer. */
  if (!link)
    return g_strdup_printf(_("%1$s does not disturb the plan, so %2$s gets on with %3$s."), position->move,
                           prover, answer);
  if (ay_plan_is_pair(link))
    return g_strdup_printf(_("%1$s touches one of a pair, so %2$s takes the other: %3$s."), position->move,
                           prover, answer);
  return g_strdup_printf(_("%1$s leaves a way through its patch untouched, and %2$s takes it with %3$s."),
                         position->move, prover, answer);
}

const AyPlanNode *ay_plan_shown_node(const AyAnalysis *analysis, const AyReasonStep *step) {
  const AyPlanNode *plan = analysis ? ay_stand_recall(&analysis->stand) : NULL;
  return plan && step && step->picture >= AY_PLAN_PICTURE_LINK ? plan + step->subject : plan;
}
