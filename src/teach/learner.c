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

typedef struct {
  AyDrill drills[MOST_MISSED];
  gsize count;
} Queue;

/* A missed exercise is stored as one number, of its seed and its grade. Two lists beside that one hold the
 * rest. Without them, a game's was to find a move, and another puzzle's took its variant from its seed. */
static Queue read_missed(AyProgress *progress, const AyPuzzle *puzzle) {
  g_autofree char *group = group_of(progress, puzzle);
  gsize count = 0, variant_count = 0, print_count = 0;
  g_autofree int *missed = g_key_file_get_integer_list(progress, group, "Missed", &count, NULL);
  g_autofree int *variants = g_key_file_get_integer_list(progress, group, "Variants", &variant_count, NULL);
  g_autofree int *prints = g_key_file_get_integer_list(progress, group, "Fingerprints", &print_count, NULL);
  Queue queue = {0};
  for (gsize i = 0; i < count && queue.count < MOST_MISSED; i++) {
    if (missed[i] < 0)
      continue;
    const guint32 seed = (guint32)(missed[i] / GRADES);
    const guint usual_variant = puzzle->exercise ? seed : 0;
    queue.drills[queue.count++] =
        (AyDrill){(AyGrade)(missed[i] % GRADES), variant_count == count ? (guint)variants[i] : usual_variant,
                  seed, print_count == count ? prints[i] : 0, .is_repeat = TRUE};
  }
  return queue;
}

static void write_missed(AyProgress *progress, const AyPuzzle *puzzle, const Queue *queue) {
  g_autofree char *group = group_of(progress, puzzle);
  int missed[MOST_MISSED], variants[MOST_MISSED], prints[MOST_MISSED];
  for (gsize i = 0; i < queue->count; i++) {
    missed[i] = (int)(queue->drills[i].seed * GRADES + queue->drills[i].grade);
    variants[i] = (int)queue->drills[i].variant;
    prints[i] = queue->drills[i].fingerprint;
  }
  g_key_file_set_integer_list(progress, group, "Missed", missed, queue->count);
  g_key_file_set_integer_list(progress, group, "Variants", variants, queue->count);
  g_key_file_set_integer_list(progress, group, "Fingerprints", prints, queue->count);
}

AyDrill ay_learner_next(AyProgress *progress, const AyPuzzle *puzzle, guint variant, guint32 seed) {
  const Queue missed = read_missed(progress, puzzle);
  if (missed.count > 0 && read_number(progress, puzzle, "Wait", 0, NEW_ONES_BEFORE_A_REPEAT) == 0)
    return missed.drills[0];
  return (AyDrill){ay_learner_grade(progress, puzzle), variant, seed % SEEDS};
}

gboolean ay_learner_has_missed(AyProgress *progress, const AyPuzzle *puzzle, int fingerprint) {
  const Queue missed = read_missed(progress, puzzle);
  for (gsize i = 0; fingerprint && i < missed.count; i++)
    if (missed.drills[i].fingerprint == fingerprint)
      return TRUE;
  return FALSE;
}

/* The drill leaves the queue if it was there, and joins its end if it was missed. A full queue loses its
 * oldest. */
static void queue_missed(AyProgress *progress, const AyPuzzle *puzzle, AyDrill drill, gboolean at_first_try) {
  const Queue before = read_missed(progress, puzzle);
  Queue after = {0};
  const gboolean drops_first = drill.is_repeat || (before.count == MOST_MISSED && !at_first_try);
  for (gsize i = drops_first; i < before.count; i++)
    if (!drill.fingerprint || before.drills[i].fingerprint != drill.fingerprint)
      after.drills[after.count++] = before.drills[i];
  const gboolean comes_next = after.count == 0;
  if (!at_first_try)
    after.drills[after.count++] = drill;
  write_missed(progress, puzzle, &after);
  write_number(progress, puzzle, "Wait",
               drill.is_repeat || comes_next
                   ? NEW_ONES_BEFORE_A_REPEAT
                   : read_number(progress, puzzle, "Wait", 1, NEW_ONES_BEFORE_A_REPEAT) - 1);
}

void ay_learner_record(AyProgress *progress, const AyPuzzle *puzzle, AyDrill drill, gboolean at_first_try) {
  const gboolean is_known = drill.is_repeat || ay_learner_has_missed(progress, puzzle, drill.fingerprint);
  queue_missed(progress, puzzle, drill, at_first_try);
  if (is_known)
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
