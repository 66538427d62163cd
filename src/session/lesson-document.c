#include "session/lesson-document.h"

#include "core/keys.h"

enum {
  MOST_EDITS = 1000
};

struct _AyLessonDocument {
  AyDocument parent_instance;
  GPtrArray *texts; /* every edit, oldest first */
  guint current;
  AyGesture gesture; /* of the last edit */
  AyLesson *parsed;  /* the current text, once it has been read; else NULL */
  char *title;
  AyPosition *cover;
  int place;
  char *saved;   /* the text that its file holds, or NULL */
  char *copy_id; /* since it was saved as a copy. Undo does not take that back */
  char *saving, *saving_id;
};

G_DEFINE_FINAL_TYPE(AyLessonDocument, ay_lesson_document, AY_TYPE_DOCUMENT)

const char *ay_lesson_document_get_text(AyLessonDocument *self) {
  return self->texts->pdata[self->current];
}

AyLesson *ay_lesson_document_read(AyLessonDocument *self) {
  if (!self->parsed)
    self->parsed = ay_lesson_parse(ay_lesson_document_get_text(self), NULL, NULL);
  return ay_lesson_copy(self->parsed);
}

int ay_lesson_document_get_place(AyLessonDocument *self) {
  return self->place;
}

void ay_lesson_document_set_place(AyLessonDocument *self, int step) {
  self->place = step;
}

static void finish_edit(AyLessonDocument *self, const AyLesson *lesson, AyGesture gesture) {
  ay_text_set(&self->title, lesson->title);
  ay_position_unref(self->cover);
  self->cover = ay_lesson_cover(lesson);
  self->gesture = gesture;
  ay_document_note_change(AY_DOCUMENT(self));
}

static void push_text(AyLessonDocument *self, const char *text, gboolean merges) {
  g_clear_pointer(&self->parsed, ay_lesson_free);
  g_ptr_array_set_size(self->texts, (int)self->current + (merges ? 0 : 1));
  g_ptr_array_add(self->texts, g_strdup(text));
  if (self->texts->len > MOST_EDITS + 1)
    g_ptr_array_remove_index(self->texts, 0);
  self->current = self->texts->len - 1;
}

void ay_lesson_document_write(AyLessonDocument *self, const AyLesson *lesson, AyGesture gesture) {
  g_autofree char *text = ay_lesson_format(lesson);
  if (g_str_equal(text, ay_lesson_document_get_text(self)))
    return;
  push_text(self, text, gesture != AY_NO_GESTURE && gesture == self->gesture);
  finish_edit(self, lesson, gesture);
}

static void take_up_current_text(AyLessonDocument *self) {
  g_autoptr(AyLesson) lesson = ay_lesson_document_read(self);
  if (self->copy_id && ay_text_set(&lesson->id, self->copy_id)) {
    g_free(self->texts->pdata[self->current]);
    self->texts->pdata[self->current] = ay_lesson_format(lesson);
    g_clear_pointer(&self->parsed, ay_lesson_free);
  }
  finish_edit(self, lesson, AY_NO_GESTURE);
}

void ay_lesson_document_reload(AyLessonDocument *self, AyLessonDocument *read) {
  g_return_if_fail(self != read && ay_document_get_file(AY_DOCUMENT(self)));
  const char *text = ay_lesson_document_get_text(read);
  if (!g_str_equal(text, ay_lesson_document_get_text(self)))
    push_text(self, text, FALSE);
  ay_text_set(&self->saved, text);
  g_clear_pointer(&self->copy_id, g_free);
  ay_document_set_file(AY_DOCUMENT(self), ay_document_get_file(AY_DOCUMENT(self)),
                       ay_document_get_tag(AY_DOCUMENT(read)));
  take_up_current_text(self);
}

gboolean ay_lesson_document_can_travel(AyLessonDocument *self, int way) {
  return way < 0 ? self->current > 0 : self->current + 1 < self->texts->len;
}

void ay_lesson_document_travel(AyLessonDocument *self, int way) {
  g_return_if_fail(ABS(way) == 1 && ay_lesson_document_can_travel(self, way));
  self->current += way;
  g_clear_pointer(&self->parsed, ay_lesson_free);
  take_up_current_text(self);
}

static AyDocument *new_document(const AyLesson *lesson, const char *text, gboolean is_saved) {
  AyLessonDocument *self = g_object_new(AY_TYPE_LESSON_DOCUMENT, NULL);
  g_ptr_array_add(self->texts, g_strdup(text));
  self->saved = is_saved ? g_strdup(text) : NULL;
  finish_edit(self, lesson, AY_NO_GESTURE);
  return AY_DOCUMENT(self);
}

AyDocument *ay_lesson_document_parse(const char *text, GError **error) {
  g_autoptr(AyLesson) lesson = ay_lesson_parse(text, NULL, error);
  if (!lesson)
    return NULL;
  AyDocument *self = new_document(lesson, text, TRUE);
  AY_LESSON_DOCUMENT(self)->parsed = g_steal_pointer(&lesson);
  return self;
}

AyDocument *ay_lesson_document_new(const AyLesson *lesson) {
  g_autofree char *text = ay_lesson_format(lesson);
  return new_document(lesson, text, FALSE);
}

gboolean ay_draft_is_lesson(GKeyFile *draft) {
  return g_key_file_has_key(draft, AY_DRAFT_GROUP, "Lesson", NULL);
}

AyDocument *ay_lesson_document_new_from_draft(const char *id, GKeyFile *draft, GError **error) {
  g_autofree char *text = g_key_file_get_string(draft, AY_DRAFT_GROUP, "Lesson", error);
  AyDocument *self = text ? ay_lesson_document_parse(text, error) : NULL;
  if (self)
    ay_document_read_draft(self, id, draft);
  return self;
}

static GKeyFile *to_draft(AyDocument *self) {
  GKeyFile *draft = g_key_file_new();
  g_key_file_set_integer(draft, AY_DOCUMENT_HEAD, "Version", AY_FORMAT_VERSION);
  g_key_file_set_string(draft, AY_DRAFT_GROUP, "Lesson",
                        ay_lesson_document_get_text(AY_LESSON_DOCUMENT(self)));
  return draft;
}

static const char *get_title(AyDocument *self) {
  return AY_LESSON_DOCUMENT(self)->title;
}

static AyPosition *dup_cover(AyDocument *self) {
  return ay_position_ref(AY_LESSON_DOCUMENT(self)->cover);
}

static gboolean is_modified(AyDocument *document) {
  AyLessonDocument *self = AY_LESSON_DOCUMENT(document);
  return g_strcmp0(self->saved, ay_lesson_document_get_text(self)) != 0;
}

static gboolean is_kept(AyDocument *self) {
  return TRUE;
}

static void mark_unsaved(AyDocument *self) {
  g_clear_pointer(&AY_LESSON_DOCUMENT(self)->saved, g_free);
  ay_document_note_change(self);
}

/* A copy gets an id of its own, so that its classes' places and votes are apart from the original's. */
static GBytes *begin_save(AyDocument *document, gboolean is_copy, GError **error) {
  AyLessonDocument *self = AY_LESSON_DOCUMENT(document);
  if (is_copy) {
    g_autoptr(AyLesson) copy = ay_lesson_document_read(self);
    ay_lesson_make_own(copy);
    self->saving_id = g_strdup(copy->id);
    self->saving = ay_lesson_format(copy);
  } else {
    self->saving = g_strdup(ay_lesson_document_get_text(self));
  }
  return ay_text_to_file(g_strdup(self->saving), error);
}

static void end_save(AyDocument *document, gboolean succeeded) {
  AyLessonDocument *self = AY_LESSON_DOCUMENT(document);
  g_autofree char *written = g_steal_pointer(&self->saving);
  g_autofree char *new_id = g_steal_pointer(&self->saving_id);
  if (!succeeded)
    return;
  ay_text_set(&self->saved, written);
  self->gesture = AY_NO_GESTURE;
  if (new_id) {
    ay_text_set(&self->copy_id, new_id);
    take_up_current_text(self);
  }
}

static void ay_lesson_document_finalize(GObject *object) {
  AyLessonDocument *self = AY_LESSON_DOCUMENT(object);
  g_ptr_array_unref(self->texts);
  g_clear_pointer(&self->parsed, ay_lesson_free);
  g_free(self->title);
  ay_position_unref(self->cover);
  g_free(self->saved);
  g_free(self->copy_id);
  G_OBJECT_CLASS(ay_lesson_document_parent_class)->finalize(object);
}

static void ay_lesson_document_class_init(AyLessonDocumentClass *klass) {
  AyDocumentClass *document_class = AY_DOCUMENT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_lesson_document_finalize;
  document_class->ending = AY_LESSON_ENDING;
  document_class->get_title = get_title;
  document_class->dup_cover = dup_cover;
  document_class->is_modified = is_modified;
  document_class->is_kept = is_kept;
  document_class->mark_unsaved = mark_unsaved;
  document_class->to_draft = to_draft;
  document_class->begin_save = begin_save;
  document_class->end_save = end_save;
}

static void ay_lesson_document_init(AyLessonDocument *self) {
  self->texts = g_ptr_array_new_with_free_func(g_free);
}
