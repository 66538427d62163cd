/* The parts of a lesson's file: its head, and each step. A part keeps its lines as they were written, and
 * what they meant. So a lesson is edited inside its file, and comments, translations and keys that this
 * version does not know survive a save. */
#pragma once

#include "teach/lesson.h"

/* One key and what it means, in the one spelling that is written. */
typedef struct {
  const char *key;     /* static */
  char *value;         /* NULL needs no line */
  gboolean is_implied; /* it needs no line either, since it follows from another key */
  gboolean decides_kind;
} AyLessonField;

/* Arrays of AyLessonField, which always have the same keys in the same order. */
GArray *ay_lesson_head_fields(const AyLesson *lesson);
GArray *ay_lesson_step_fields(const AyLessonStep *step);

/* It is immutable once its lesson has been read. */
struct AySection {
  char *above; /* the comments that stand directly above its heading */
  char *body;
  GArray *fields; /* as they were read, and untranslated */
  AyAsk ask;
  gboolean is_forgiven; /* its keys counted however they were spelt */
};

/* Whether a key as it was typed means this one. Case and spaces do not count. */
gboolean ay_key_is_spelt(const char *typed, gsize length, const char *key);

/* A section for each heading, still without its fields. */
GPtrArray *ay_sections_split(const char *text);
/* These two take NULL. */
AySection *ay_section_ref(AySection *self);
void ay_section_unref(AySection *self);
/* What a key meant when it was read, or NULL. */
const char *ay_section_get(const AySection *self, const char *key);
/* Appends the section, with the lines changed that no longer say what `fields` do. `self` may be NULL. */
void ay_section_write(const AySection *self, const char *heading, const GArray *fields, AyAsk ask,
                      GString *text);
