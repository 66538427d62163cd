#include "teach/learner.h"

#include "teach/classes.h"

enum {
  GRADES = AY_GRADE_HARD + 1,
  SUCCESSES_TO_RISE = 3,
  MISSES_TO_EASE = 2,
  NEW_ONES_BEFORE_A_REPEAT = 2,
  MOST_MISSED = 10,
  MOST_COUNTED = 1000000,
  SEEDS = G_MAXINT / GRADES
};

static char *group_of(AyProgress *progress, const AyPuzzle *puzzle) {
  g_autofree char *name = g_strconcat("practice:", puzzle->id, NULL);
  return ay_progress_group(progress, name);
}

static int read_number(AyProgress *progress, const AyPuzzle *puzzle, const char *key, int least, int most) {
  g_autofree char *group = group_of(progress, puzzle);
  const int number = g_key_file_get_integer(progress, group, key, NULL);
  return CLAMP(number, least, most);
}

static void write_number(AyProgress *progress, const AyPuzzle *puzzle, const char *key, int number) {
  g_autofree char *group = group_of(progress, puzzle);
  g_key_file_set_integer(progress, group, key, number);
}

AyGrade ay_learner_grade(AyProgress *progress, const AyPuzzle *puzzle) {
  return (AyGrade)read_number(progress, puzzle, "Grade", AY_GRADE_EASY, AY_GRADE_HARD);
}

void ay_learner_set_grade(AyProgress *progress, const AyPuzzle *puzzle, AyGrade grade) {
  write_number(progress, puzzle, "Grade", (int)grade);
  write_number(progress, puzzle, "Run", 0);
}

int ay_learner_solved(AyProgress *progress, const AyPuzzle *puzzle) {
  return read_number(progress, puzzle, "Solved", 0, MOST_COUNTED);
}

/* A missed exercise is stored as one number, of its seed and its grade. */
AyDrill ay_learner_next(AyProgress *progress, const AyPuzzle *puzzle, guint32 seed) {
  g_autofree char *group = group_of(progress, puzzle);
  gsize count = 0;
  g_autofree int *missed = g_key_file_get_integer_list(progress, group, "Missed", &count, NULL);
  if (count > 0 && missed[0] >= 0 && read_number(progress, puzzle, "Wait", 0, NEW_ONES_BEFORE_A_REPEAT) == 0)
    return (AyDrill){(AyGrade)(missed[0] % GRADES), (guint32)(missed[0] / GRADES), TRUE};
  return (AyDrill){ay_learner_grade(progress, puzzle), seed % SEEDS, FALSE};
}

static void queue_missed(AyProgress *progress, const AyPuzzle *puzzle, AyDrill drill, gboolean at_first_try) {
  g_autofree char *group = group_of(progress, puzzle);
  gsize count = 0, kept = 0;
  g_autofree int *missed = g_key_file_get_integer_list(progress, group, "Missed", &count, NULL);
  int queue[MOST_MISSED];
  for (gsize i = drill.is_repeat; i < count && kept < MOST_MISSED - 1; i++)
    if (missed[i] >= 0)
      queue[kept++] = missed[i];
  if (!at_first_try)
    queue[kept++] = (int)(drill.seed * GRADES + drill.grade);
  g_key_file_set_integer_list(progress, group, "Missed", queue, kept);
  write_number(progress, puzzle, "Wait",
               drill.is_repeat || count == 0
                   ? NEW_ONES_BEFORE_A_REPEAT
                   : read_number(progress, puzzle, "Wait", 1, NEW_ONES_BEFORE_A_REPEAT) - 1);
}

void ay_learner_record(AyProgress *progress, const AyPuzzle *puzzle, AyDrill drill, gboolean at_first_try) {
  queue_missed(progress, puzzle, drill, at_first_try);
  if (drill.is_repeat)
    return;
  /* Successes in a row count upwards, and misses downwards. */
  const int before = read_number(progress, puzzle, "Run", -MISSES_TO_EASE, SUCCESSES_TO_RISE);
  const int run = at_first_try ? MAX(before, 0) + 1 : MIN(before, 0) - 1;
  const int grade = (int)ay_learner_grade(progress, puzzle) + (run > 0 ? 1 : -1);
  write_number(progress, puzzle, "Run", run);
  write_number(progress, puzzle, "Solved", ay_learner_solved(progress, puzzle) + at_first_try);
  if (run >= SUCCESSES_TO_RISE || run <= -MISSES_TO_EASE)
    ay_learner_set_grade(progress, puzzle, (AyGrade)CLAMP(grade, AY_GRADE_EASY, AY_GRADE_HARD));
}
