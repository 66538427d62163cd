#include "core/reading.h"

#include "core/link.h"

static void free_record(gpointer record) {
  if (record)
    ay_record_free(record);
}

static void free_error(gpointer error) {
  if (error)
    g_error_free(error);
}

AyReading *ay_reading_new(void) {
  AyReading *self = g_new0(AyReading, 1);
  self->records = g_ptr_array_new_with_free_func(free_record);
  self->errors = g_ptr_array_new_with_free_func(free_error);
  return self;
}

void ay_reading_free(AyReading *self) {
  g_ptr_array_unref(self->records);
  g_ptr_array_unref(self->errors);
  g_free(self);
}

gboolean ay_reading_add(AyReading *self, AyRecord *record, GError *cause, GError **error) {
  g_assert(!record != !cause);
  g_ptr_array_add(self->records, record);
  g_ptr_array_add(self->errors, cause);
  return self->records->len <= AY_MAX_GAMES ||
         ay_refuse(error, _("A file holds at most %d games"), AY_MAX_GAMES);
}

AyRecord *ay_reading_add_settings(AyReading *self, const AyPuzzle *puzzle, const char *const *settings,
                                  GError **error) {
  g_autoptr(AyPosition) position = ay_position_from_settings(puzzle, NULL, settings, error);
  AyRecord *record = position ? ay_record_new(position) : NULL;
  return record && ay_reading_add(self, record, NULL, error) ? record : NULL;
}

gboolean ay_reading_check(const AyReading *self, GError **error) {
  for (guint i = 0; i < self->records->len; i++)
    if (self->records->pdata[i])
      return TRUE;
  g_propagate_error(error, g_error_copy(self->errors->pdata[0]));
  return FALSE;
}
