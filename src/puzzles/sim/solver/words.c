#include "puzzles/sim/solver/words.h"

#include "puzzles/sim/solver/proof.h"

static char *describe_proof(const AyParams *params) {
  const AySimProof proof = ay_sim_proof(params);
  const int held = ay_params_int(params, "step");
  GString *text = g_string_new(NULL);
  for (int step = 0; step < proof.steps && (!held || step < held); step++) {
    g_autofree char *sentence = ay_sim_proof_sentence(&proof, step);
    g_string_append_printf(text, "%s%s", step ? " " : "", sentence);
  }
  return g_string_free(text, FALSE);
}

char *ay_sim_describe(const AyPosition *position) {
  if (ay_params_choice(position->params, "view") == AY_SIM_VIEW_PROOF)
    return describe_proof(position->params);
  const AySimBoard *board = position->state;
  const AySimEdges sets[] = {board->coloured[AY_SIDE_FIRST], board->coloured[AY_SIDE_SECOND],
                             ay_sim_free(board)};
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("The points A to %s stand in a ring."), ay_sim_point_name(board->points - 1).text);
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
    g_autofree char *list = ay_sim_list(sets[i]);
    if (!sets[i])
      continue;
    g_string_append_c(text, ' ');
    /* Translators: %s is a list such as "AB, CD". */
    g_string_append_printf(text,
                           i == 0   ? _("Red edges: %s.")
                           : i == 1 ? _("Blue edges: %s.")
                                    : _("Free edges: %s."),
                           list);
  }
  return g_string_free(text, FALSE);
}

char *ay_sim_tell_ending(const AyPosition *position) {
  const AySimBoard *board = position->state;
  if (!board->over)
    return g_strdup(_("Every edge is coloured, and no triangle is all one colour."));
  const AySide closer = ay_side_other(ay_sim_to_move(board));
  const int edge = ay_sim_edge_named(position->move);
  const guint apexes = ay_sim_apexes(board->points, board->coloured[closer], edge);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint rest = apexes; rest; rest &= rest - 1)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                           ay_sim_triangle_name(edge, ay_sim_first(rest)).text);
  /* Translators: a player's name, and a list such as "ABC, ABD". */
  return g_strdup_printf(
      ngettext("%s completed the triangle %s.", "%s completed the triangles %s.", ay_sim_count(apexes)),
      ay_position_side(position, closer).name, names->str);
}

static void add_count(AyAnalysis *analysis, const char *key, AySimEdges edges) {
  ay_facts_add(analysis->facts,
               (AyFact){.key = key, .value = g_variant_new_int32(ay_sim_count(edges)), .needs = AY_SHOW_WHY});
}

void ay_sim_add_counts(const AySimBoard *board, AyAnalysis *analysis) {
  add_count(analysis, "safe_first", ay_sim_safe(board, AY_SIDE_FIRST));
  add_count(analysis, "safe_second", ay_sim_safe(board, AY_SIDE_SECOND));
  add_count(analysis, "doomed", ay_sim_doomed(board));
}

char *ay_sim_speak_edge(const AySimBoard *board, int edge) {
  const AySimName name = ay_sim_edge_name(edge);
  /* Translators: each %c is the letter of a point. */
  return g_strdup_printf(ay_sim_has(board->coloured[AY_SIDE_FIRST], edge)    ? _("edge %c to %c, red")
                         : ay_sim_has(board->coloured[AY_SIDE_SECOND], edge) ? _("edge %c to %c, blue")
                                                                             : _("edge %c to %c, free"),
                         name.text[0], name.text[1]);
}
