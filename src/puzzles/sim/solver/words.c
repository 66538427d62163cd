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
  const AySide loser = ay_side_other(ay_sim_to_move(board));
  const int edge = ay_sim_edge_named(position->move);
  const guint apexes = ay_sim_apexes(board->points, board->coloured[loser], edge);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint rest = apexes; rest; rest &= rest - 1)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                           ay_sim_triangle_name(edge, ay_sim_first(rest)).text);
  /* Translators: a player's name, and a list such as "ABC, ABD". */
  return g_strdup_printf(
      ngettext("%s completed the triangle %s.", "%s completed the triangles %s.", ay_sim_count(apexes)),
      ay_position_side(position, loser).name, names->str);
}

static char *tell_why(const AyPosition *position) {
  const AySimBoard *board = position->state;
  const AySide mover = ay_sim_to_move(board);
  if (ay_sim_is_deadlock(board))
    return g_strdup(
        _("Every free edge is doomed: it completes a triangle in either colour. Whoever has to move loses."));
  if (!ay_sim_safe(board, mover))
    return g_strdup_printf(_("%s has no safe edge left: each free edge completes a triangle."),
                           ay_position_side(position, mover).name);
  if (board->points < AY_SIM_RAMSEY_POINTS)
    return g_strdup(_("With so few points, all the edges can be coloured without a triangle of one colour. "
                      "Only a mistake loses."));
  return g_strdup(_("Two edges of one colour that meet make the third side fatal to that colour. A draw is "
                    "impossible, so whoever runs out of safe edges first loses."));
}

static void add_count(AyAnalysis *analysis, const char *key, AySimEdges edges) {
  ay_facts_add(analysis->facts,
               (AyFact){.key = key, .value = g_variant_new_int32(ay_sim_count(edges)), .needs = AY_SHOW_WHY});
}

void ay_sim_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  analysis->why = tell_why(position);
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
