/* The words of a lesson's file that both its reader and its writer need. */
#pragma once

#include "teach/lesson.h"

/* In the order of their bits in AyShow. */
static const char *const ay_switch_keys[] = {"answers", "why", "pass", "edit", NULL};
static const char *const ay_task_keys[] = {
    [AY_ASK_MOVE] = "move", [AY_ASK_WIN] = "win", [AY_ASK_SETUP] = "setup", [AY_ASK_EXPLAIN] = "explain"};
static const char *const ay_choice_keys[AY_MAX_CHOICES] = {"Choice1", "Choice2", "Choice3", "Choice4"};
static const char *const ay_feedback_keys[AY_MAX_CHOICES] = {"Feedback1", "Feedback2", "Feedback3",
                                                             "Feedback4"};
static const char *const ay_spare_choice_keys[AY_MAX_CHOICES] = {"SpareChoice1", "SpareChoice2",
                                                                 "SpareChoice3", "SpareChoice4"};

/* AY_SHOW_NOTHING for any other word. */
static inline AyShow ay_switch_named(const char *key) {
  for (guint i = 0; ay_switch_keys[i]; i++)
    if (g_str_equal(ay_switch_keys[i], key))
      return 1U << i;
  return AY_SHOW_NOTHING;
}
