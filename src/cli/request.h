/* One call of the command line: its options, its words, and the position that they name. */
#pragma once

#include "puzzles/registry.h"
#include "teach/lesson.h"

#include <gio/gio.h>

typedef struct {
  gboolean json, batch, answers, why, dark, boards;
  char *output, *format, *size, *paper, *encoding, *grade, *prover;
  GStrv replace; /* each --replace */
  double time_limit;
  int game, seed, step, count;
  const char *const *words; /* those after the command */
} AyRequest;

/* The text of a link, a file or standard input. */
char *ay_request_read(const AyRequest *self, const char *word, GError **error);
/* The same for a word that can only be a file, or - for standard input. */
char *ay_request_read_file(const AyRequest *self, const char *word, GError **error);
/* The lesson that the second word names: a built-in one, or a file. */
AyLesson *ay_request_lesson(const AyRequest *self, GError **error);
/* The record that the words name: an id with settings, a link or a file. */
AyRecord *ay_request_record(const AyRequest *self, GError **error);
/* If the record was read from this file, its tag at that time; else NULL. */
const char *ay_request_tag_of(GFile *file);
/* A job that keeps to the time limit, and shows progress on a terminal. */
AyJob ay_request_job(const AyRequest *self);
/* Wipes the progress line. */
void ay_request_end_progress(void);

typedef gboolean AyPositionCommand(const AyRequest *request, const AyPosition *position, GError **error);
/* Runs it on the position that the words name, or with --batch on each line of standard input. */
gboolean ay_request_each_position(const AyRequest *request, AyPositionCommand *command, GError **error);

typedef gboolean AyCommand(const AyRequest *request, GError **error);
AyCommand ay_command_list, ay_command_solve, ay_command_link, ay_command_render, ay_command_save,
    ay_command_hunt, ay_command_run, ay_command_worksheet, ay_command_claims, ay_command_lesson,
    ay_command_prove, ay_command_web, ay_command_results;
