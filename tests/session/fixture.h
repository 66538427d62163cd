/* A workspace in a scratch folder, with its asynchronous calls made into blocking ones. */
#pragma once

#include "session/host.h"
#include "session/opening.h"

/* Waits until it is loaded, and fails the test if anything was set aside. */
AyWorkspace *ay_test_start(const char *folder);
AyWorkspace *ay_test_try_start(const char *folder, GError **error);
/* Ends it as a crash would, with whatever is unwritten. */
void ay_test_kill(AyWorkspace *workspace);
/* Ends it as quitting does, and starts it again. */
AyWorkspace *ay_test_restart(AyWorkspace *workspace, const char *folder);
gboolean ay_test_flush(AyWorkspace *workspace, GError **error);

/* These show what they open, or follow it if it is a lesson, and return it. */
AyDocument *ay_test_open_text(AyWorkspace *workspace, const char *text);
AyDocument *ay_test_open_file(AyWorkspace *workspace, GFile *file, AyDocument *reloaded);
gboolean ay_test_save(AyDocument *document, GFile *file, GError **error);

/* As closing does, before it asks. */
gboolean ay_test_would_ask(AyDocument *document);

AyLessonRun *ay_test_lesson(AyWorkspace *workspace);
AyMatch *ay_test_match(AyWorkspace *workspace);
AyDocument *ay_test_document(AyWorkspace *workspace);
void ay_test_set(AyWorkspace *workspace, const char *setting);
/* Adds to the note on the position that is on the screen. */
void ay_test_note(AyWorkspace *workspace, const char *text);
char *ay_test_text(AyDocument *document);
/* The texts of all kept documents, one after the other. */
char *ay_test_work(AyWorkspace *workspace);
/* An empty text if there is no such file. */
char *ay_test_contents(GFile *file);

/* While it is on, a write fails after a few bytes, as on a full disk. */
void ay_test_fill_disk(gboolean full);
