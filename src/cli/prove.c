#include "cli/output.h"
#include "core/link.h"
#include "core/proof.h"
#include "core/proving.h"
#include "core/wording.h"
#include "draw/poster.h"
#include "teach/printout.h"

#include <stdio.h>

static JsonObject *node_json(const AyProofNode *node) {
  const AyProver *prover = node->position->puzzle->game->prover;
  const AyIdea idea = ay_proof_node_idea(node);
  g_autofree char *link = ay_link_format(node->position);
  g_autoptr(AyFacts) members = ay_facts_new();
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "link", link);
  json_object_set_string_member(object, "idea", ay_idea_id(idea));
  json_object_set_string_member(object, "text", node->analysis->why);
  if (idea != AY_IDEA_SEARCH && idea != AY_IDEA_OVER && prover->add_members)
    prover->add_members(node->position, node->analysis, members);
  for (guint i = 0; i < members->len; i++) {
    const AyFact *fact = &g_array_index(members, AyFact, i);
    if (fact->key)
      json_object_set_member(object, fact->key, json_gvariant_serialize(fact->value));
  }
  if (idea != AY_IDEA_CASES)
    return object;
  JsonArray *cases = json_array_new();
  for (guint i = 0; i < node->branches->len; i++) {
    const AyProofBranch *branch = ay_proof_branch(node, i);
    JsonObject *entry = json_object_new();
    json_object_set_string_member(entry, "move", branch->move);
    if (branch->reply)
      json_object_set_string_member(entry, "reply", branch->reply);
    if (branch->next != AY_PROOF_NO_NODE)
      json_object_set_int_member(entry, "next", branch->next);
    json_array_add_object_element(cases, entry);
  }
  json_object_set_array_member(object, "cases", cases);
  return object;
}

static void print_json(const AyProof *proof, AyValue value) {
  const AyProofNode *first = ay_proof_node(proof, 0);
  JsonObject *object = json_object_new();
  JsonArray *nodes = json_array_new();
  for (guint i = 0; i < proof->nodes->len; i++)
    json_array_add_object_element(nodes, node_json(ay_proof_node(proof, i)));
  json_object_set_string_member(object, "prover", ay_side_id(first->analysis->stand.prover));
  g_autoptr(GVariant) printed = g_variant_ref_sink(ay_printout_value(first->position, value));
  json_object_set_member(object, "value", json_gvariant_serialize(printed));
  json_object_set_boolean_member(object, "complete", ay_proof_is_complete(proof));
  json_object_set_array_member(object, "nodes", nodes);
  ay_output_json(object);
}

/* Each position has a number, and its cases say with which one they go on. */
static void print_outline(const AyProof *proof, AyValue value) {
  g_autofree char *verdict = ay_wording_verdict(ay_proof_node(proof, 0)->position, value);
  printf("%s.\n", verdict);
  for (guint i = 0; i < proof->nodes->len; i++) {
    const AyProofNode *node = ay_proof_node(proof, i);
    g_autofree char *moves = ay_position_move_list(node->position);
    printf("\n[%u]%s%s\n    %s\n", i + 1, *moves ? " " : "", moves, node->analysis->why);
    if (node->is_cut_off)
      printf("    %s\n", _("Its cases do not fit into this proof. Ask about this position to see them."));
    for (guint k = 0; k < node->branches->len && !node->is_cut_off; k++) {
      const AyProofBranch *branch = ay_proof_branch(node, k);
      g_autofree char *next = branch->next == AY_PROOF_NO_NODE ? g_strdup(_("the game is over"))
                                                               : g_strdup_printf("[%d]", branch->next + 1);
      printf("    %s%s%s → %s\n", branch->move, branch->reply ? " " : "", branch->reply ? branch->reply : "",
             next);
    }
  }
}

static gboolean choose_prover(const AyRequest *request, const AyPosition *position, AyValue value,
                              AySide *prover, GError **error) {
  *prover = ay_usual_prover(position, value);
  if (!request->prover || g_str_equal(request->prover, ay_side_id(*prover)))
    return TRUE;
  *prover = ay_side_other(*prover);
  if (!g_str_equal(request->prover, ay_side_id(*prover)))
    return ay_refuse(error, _("--for is first or second"));
  if (value.result != AY_RESULT_DRAW && value.kind != AY_VALUE_SHARES)
    return ay_refuse(error, _("%s loses, and so has nothing to prove"),
                     ay_position_side(position, *prover).name);
  return TRUE;
}

static gboolean write_poster(const AyRequest *request, const AyProof *whole, const AyJob *job,
                             GError **error) {
  const AyProofNode *first = ay_proof_node(whole, 0);
  AyPictureFormat format = AY_PICTURE_PDF;
  if (!ay_picture_format_parse(request->format ? request->format : request->output, &format, error) ||
      !ay_position_fits_screen(first->position, error))
    return FALSE;
  g_autoptr(AyProof) map = ay_proof_map(first->position, first->analysis, job);
  g_autoptr(GBytes) bytes = ay_poster_export(ay_registry_scene(first->position->puzzle), map,
                                             request->dark ? AY_PALETTE_DARK : AY_PALETTE_LIGHT, format);
  return ay_output_write(request, bytes, error);
}

static gboolean prove(const AyRequest *request, const AyPosition *position, GError **error) {
  if (!position->puzzle->game || !position->puzzle->game->prover)
    return ay_refuse(error, _("Only games have proofs; solve --why gives this puzzle’s reason"));
  const AyJob job = ay_request_job(request);
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_NOTHING, &job, error);
  ay_request_end_progress();
  AySide prover = AY_SIDE_FIRST;
  if (!analysis)
    return FALSE;
  if (analysis->value.result == AY_RESULT_UNKNOWN) {
    g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                        _("The value of this position is unknown, so there is no proof"));
    return FALSE;
  }
  if (!choose_prover(request, position, analysis->value, &prover, error))
    return FALSE;
  const gboolean draws_map = request->output && !request->batch;
  if (draws_map && !ay_registry_scene(position->puzzle)->miniature)
    return ay_refuse(error, _("This game has too many moves for a map"));
  g_autoptr(AyProof) proof =
      ay_proof_find(position, prover, draws_map && !request->json ? 1 : AY_PROOF_MAX_NODES, &job);
  ay_request_end_progress();
  if (request->json || request->batch)
    print_json(proof, analysis->value);
  else if (!draws_map)
    print_outline(proof, analysis->value);
  return !draws_map || write_poster(request, proof, &job, error);
}

gboolean ay_command_prove(const AyRequest *request, GError **error) {
  return ay_request_each_position(request, prove, error);
}
