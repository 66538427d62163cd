#include "cli/output.h"
#include "core/link.h"
#include "teach/claims.h"
#include "teach/handout/worksheet.h"
#include "teach/printout.h"

#include <stdio.h>

gboolean ay_command_worksheet(const AyRequest *request, GError **error) {
  AyPaper paper = AY_PAPER_A4;
  AySheetOptions options = {.seed = request->seed,
                            .count = request->count,
                            .rising = TRUE,
                            .key = request->answers,
                            .boards = request->boards};
  const gboolean writes = request->output || !request->json;
  g_autofree char *replaced = request->replace ? g_strjoinv(",", request->replace) : NULL;
  if ((writes && !ay_output_names_a_pdf(request, error)) ||
      (request->paper && !ay_paper_parse(request->paper, &paper, error)) ||
      (request->grade && !ay_sheet_options_set_grade(&options, request->grade, error)) ||
      (replaced && !ay_sheet_options_set_replacements(&options, replaced, error)))
    return FALSE;
  g_autoptr(AyRecord) record = ay_request_record(request, error);
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return FALSE;
  const AyJob job = ay_request_job(request);
  g_autoptr(AyWorksheet) sheet = ay_worksheet_new(record, options, &job, error);
  ay_request_end_progress();
  g_autoptr(GBytes) bytes = sheet && writes ? ay_worksheet_to_pdf(sheet, paper) : NULL;
  if (!sheet || (bytes && !ay_output_write(request, bytes, error)))
    return FALSE;
  /* Standard output cannot hold both. */
  if (request->json && g_strcmp0(request->output, "-") != 0)
    ay_output_printout(ay_printout_exercises(sheet));
  return TRUE;
}

static JsonObject *describe_claim(const AyListedClaim *listed, const AyFinding *finding) {
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "id", listed->claim->id);
  json_object_set_string_member(object, "puzzle", listed->puzzle->id);
  json_object_set_string_member(object, "claim", _(listed->claim->claim));
  json_object_set_string_member(object, "verdict", ay_verdict_id(finding->verdict));
  json_object_set_string_member(object, "found", finding->found);
  if (finding->link)
    json_object_set_string_member(object, "link", finding->link);
  return object;
}

static void print_claim(const AyListedClaim *listed, const AyFinding *finding) {
  printf("%s: %s\n  %s\n  %s\n", listed->claim->id, ay_verdict_label(finding->verdict),
         _(listed->claim->claim), finding->found);
  if (finding->link)
    printf("  %s\n", finding->link);
  fflush(stdout);
}

gboolean ay_command_claims(const AyRequest *request, GError **error) {
  const AyPuzzle *only = request->words[0] ? ay_registry_find(request->words[0], error) : NULL;
  if (request->words[0] && !only)
    return FALSE;
  g_autoptr(GArray) claims = ay_claims_list();
  g_autoptr(JsonArray) results = json_array_new();
  for (guint i = 0; i < claims->len; i++) {
    const AyListedClaim *listed = &g_array_index(claims, AyListedClaim, i);
    if (only && listed->puzzle != only)
      continue;
    const AyJob job = ay_request_job(request);
    g_autoptr(AyFinding) finding = ay_claim_check(listed->claim, &job);
    ay_request_end_progress();
    if (request->json)
      json_array_add_object_element(results, describe_claim(listed, finding));
    else
      print_claim(listed, finding);
  }
  if (request->json) {
    JsonObject *object = json_object_new();
    json_object_set_array_member(object, "claims", g_steal_pointer(&results));
    ay_output_json(object);
  }
  return TRUE;
}
