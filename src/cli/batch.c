#include "cli/output.h"
#include "core/link.h"
#include "teach/printout.h"

#include <stdio.h>

/* Keeps one byte past the limit, so that an endless line is refused without being stored. */
static gboolean read_line(GString *line) {
  int byte;
  g_string_truncate(line, 0);
  while ((byte = getchar_unlocked()) != EOF && byte != '\n')
    if (line->len <= AY_MAX_TEXT_BYTES)
      g_string_append_c(line, byte ? (char)byte : '?');
  return byte != EOF || line->len > 0;
}

static void run_batch(const AyRequest *request, AyPositionCommand *command) {
  g_autoptr(GString) line = g_string_new(NULL);
  /* With SIGPIPE ignored, only the error tells that nobody reads any more. */
  while (!ferror(stdout) && read_line(line)) {
    g_autoptr(GError) error = NULL;
    g_autoptr(AyPosition) position = ay_link_parse(line->str, ay_registry_find, &error);
    if (!position || !command(request, position, &error))
      ay_output_printout(ay_printout_error(error));
  }
}

gboolean ay_request_each_position(const AyRequest *request, AyPositionCommand *command, GError **error) {
  if (request->batch) {
    if (request->words[0] && !g_str_equal(request->words[0], "-"))
      return ay_refuse(error, _("--batch reads its links from standard input"));
    run_batch(request, command);
    return TRUE;
  }
  g_autoptr(AyRecord) record = ay_request_record(request, error);
  return record && command(request, ay_record_position(record), error);
}
