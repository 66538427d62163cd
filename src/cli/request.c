#include "cli/request.h"

#include "core/file.h"
#include "core/link.h"

#include <gio/gunixinputstream.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)

static _Atomic gint64 next_progress;
static GFile *source;
static char *source_tag;

const char *ay_request_tag_of(GFile *file) {
  return source && g_file_equal(file, source) ? source_tag : NULL;
}

static char *read_source(const char *word, GError **error) {
  if (ay_link_recognise(word))
    return g_strdup(word);
  if (g_str_equal(word, "-")) {
    g_autoptr(GInputStream) input = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    return ay_text_read(input, error);
  }
  g_autoptr(GError) cause = NULL;
  source = g_file_new_for_path(word);
  char *text = ay_file_load(source, &source_tag, &cause);
  if (text)
    return text;
  if (strpbrk(word, "./") || g_file_query_exists(source, NULL))
    ay_refuse(error, "%s", cause->message);
  else
    ay_registry_find(word, error);
  return NULL;
}

static AyRecord *read_record(const AyRequest *self, GError **error) {
  g_autofree char *text = read_source(self->words[0], error);
  g_autoptr(GPtrArray) records = text ? ay_registry_read(text, error) : NULL;
  if (!records)
    return NULL;
  if (self->game < (records->len > 1) || self->game > (int)records->len) {
    ay_refuse(error, _("Choose a game of the file with --game, from 1 to %u"), records->len);
    return NULL;
  }
  return g_ptr_array_steal_index(records, MAX(self->game, 1) - 1);
}

AyRecord *ay_request_record(const AyRequest *self, GError **error) {
  g_autofree char *id = self->words[0] ? ay_text_clean(self->words[0]) : NULL;
  const AyPuzzle *puzzle = id ? ay_registry_find(id, NULL) : NULL;
  AyRecord *record = NULL;
  if (puzzle) {
    g_autoptr(AyPosition) position = ay_position_from_settings(puzzle, NULL, self->words + 1, error);
    record = position ? ay_record_new(position) : NULL;
  } else if (!id) {
    ay_refuse(error, _("Give a position: a puzzle with settings, a link or a file"));
  } else if (self->words[1] && (ay_link_recognise(id) || g_file_test(id, G_FILE_TEST_EXISTS))) {
    ay_refuse(error, _("A link or a file takes no further settings"));
  } else {
    record = read_record(self, error);
  }
  if (record && ay_params_notice(record->params))
    fprintf(stderr, "%s\n", ay_params_notice(record->params));
  return record;
}

static void show_progress(double fraction, const char *doing, gpointer data) {
  const gint64 now = g_get_monotonic_time();
  if (now < next_progress)
    return;
  next_progress = now + PROGRESS_INTERVAL;
  if (fraction >= 0)
    g_printerr("\r\033[K%3.0f%% %s", 100 * fraction, doing ? doing : "");
  else
    g_printerr("\r\033[K%s", doing ? doing : "…");
}

AyJob ay_request_job(const AyRequest *self) {
  next_progress = g_get_monotonic_time() + PROGRESS_INTERVAL;
  return ay_job_within(&(AyJob){.progress = isatty(STDERR_FILENO) ? show_progress : NULL}, self->time_limit);
}

void ay_request_end_progress(void) {
  if (isatty(STDERR_FILENO))
    g_printerr("\r\033[K");
}
