#include "cli/request.h"

#include "core/forecast.h"
#include "core/link.h"
#include "core/native/file.h"

#include <gio/gunixinputstream.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)

static _Atomic gint64 next_progress;
static AyForecast forecast;
static GFile *source;
static char *source_tag;

const char *ay_request_tag_of(GFile *file) {
  return source && g_file_equal(file, source) ? source_tag : NULL;
}

char *ay_request_read_file(const AyRequest *self, const char *word, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(GInputStream) input =
      g_str_equal(word, "-") ? g_unix_input_stream_new(STDIN_FILENO, FALSE) : NULL;
  g_clear_object(&source);
  g_clear_pointer(&source_tag, g_free);
  source = input ? NULL : g_file_new_for_path(word);
  char *text = input ? ay_text_read(input, self->encoding, &cause)
                     : ay_file_load(source, self->encoding, self->encoding ? NULL : &source_tag, &cause);
  if (g_error_matches(cause, AY_ERROR, AY_ERROR_ENCODING))
    /* Translators: %s is "The file is not UTF-8 text". */
    ay_refuse(error, _("%s; name its encoding, as in --encoding latin1"), cause->message);
  else if (cause)
    ay_refuse(error, "%s", cause->message);
  return text;
}

/* A bare word that names no file was meant as an id. */
static gboolean may_be_file(const char *word) {
  return strpbrk(word, "./") || g_str_equal(word, "-") || g_file_test(word, G_FILE_TEST_EXISTS);
}

char *ay_request_read(const AyRequest *self, const char *word, GError **error) {
  if (ay_link_recognise(word) || ay_is_web_address(word))
    return g_strdup(word);
  return may_be_file(word) || ay_registry_find(word, error) ? ay_request_read_file(self, word, error) : NULL;
}

AyLesson *ay_request_lesson(const AyRequest *self, GError **error) {
  const char *name = self->words[1];
  AyLesson *lesson = strpbrk(name, "./") ? NULL : ay_lesson_load(name);
  if (lesson)
    return lesson;
  if (!may_be_file(name)) {
    g_autofree char *excerpt = ay_text_excerpt(name);
    ay_refuse(error, _("“%s” is no file, and “lesson list” does not name it"), excerpt);
    return NULL;
  }
  g_autofree char *text = ay_request_read(self, name, error);
  return text ? ay_lesson_parse(text, NULL, error) : NULL;
}

static AyRecord *read_record(const AyRequest *self, GError **error) {
  g_autofree char *text = ay_request_read(self, self->words[0], error);
  g_autoptr(AyReading) reading = text ? ay_registry_read(text, error) : NULL;
  if (!reading)
    return NULL;
  const int count = (int)reading->records->len, chosen = MAX(self->game, 1) - 1;
  const gboolean valid = self->game >= (count > 1) && self->game <= count;
  if (valid && reading->errors->pdata[chosen]) {
    g_propagate_error(error, g_steal_pointer(&reading->errors->pdata[chosen]));
    return NULL;
  }
  for (int i = 0; i < count; i++)
    if (reading->errors->pdata[i])
      fprintf(stderr, "%s\n", ((const GError *)reading->errors->pdata[i])->message);
  if (!valid)
    ay_refuse(error, _("Choose a game of the file with --game, from 1 to %u"), reading->records->len);
  return valid ? g_steal_pointer(&reading->records->pdata[chosen]) : NULL;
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
  ay_forecast_note(&forecast, fraction, now);
  g_autofree char *words = ay_forecast_tell(&forecast, doing ? doing : "…");
  if (fraction >= 0)
    g_printerr("\r\033[K%3.0f%% %s", 100 * fraction, words);
  else
    g_printerr("\r\033[K%s", words);
}

AyJob ay_request_job(const AyRequest *self) {
  forecast = (AyForecast){0};
  next_progress = g_get_monotonic_time() + PROGRESS_INTERVAL;
  return ay_job_within(&(AyJob){.progress = isatty(STDERR_FILENO) ? show_progress : NULL}, self->time_limit);
}

void ay_request_end_progress(void) {
  if (isatty(STDERR_FILENO))
    g_printerr("\r\033[K");
}
