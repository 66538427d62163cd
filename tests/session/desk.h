/* What the tests of documents, lessons and storage start with: a home folder, one file and a workspace. */
#pragma once

#include "session/fixture.h"

#define STUDY                                                                                                \
  "[After You]\nVersion=1\nPuzzle=sim\nTitle=Tuesday\nPlace=3\n[Parameters]\nplayer2=person\n"               \
  "[Moves]\nLine1=0: AB CD\nLine2=1: EF\n[Notes]\n3=Why is this better?\n"

#define assert_holds(text, part) g_assert_nonnull(strstr(text, part))

typedef struct {
  char *folder;
  GFile *file; /* holds STUDY */
  AyWorkspace *workspace;
} Desk;

typedef struct {
  const char *path;
  void (*run)(Desk *desk, gconstpointer data);
} DeskTest;

/* The list ends with an empty test. */
int desk_run(int argc, char **argv, const DeskTest *tests);

void restart(Desk *desk);
/* In the home folder. */
GFile *file_named(const char *name);
/* Makes the file's folder too. */
void put(GFile *file, const char *text);
guint count_work(AyWorkspace *workspace);
AyLessonRun *start_lesson(Desk *desk, const char *puzzle);
/* The votes on the step for each of its choices, as in "2 0 5". */
void assert_votes(const AyLessonRun *run, const char *expected);
