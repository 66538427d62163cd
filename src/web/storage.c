#include "web/storage.h"

#include "teach/classes.h"
#include "web/browser.h"

static AyProgress *parse(const char *text) {
  AyProgress *progress = ay_progress_new();
  if (text)
    ay_progress_load(progress, text, NULL);
  return progress;
}

static void note_synced(AyWebStorage *self) {
  g_free(self->synced);
  self->synced = ay_progress_format(self->progress);
}

AyWebStorage ay_web_storage_open(char *key, gboolean is_lasting) {
  AyWebStorage self = {key, is_lasting, ay_progress_new()};
  ay_web_storage_reload(&self);
  note_synced(&self);
  return self;
}

void ay_web_storage_save(AyWebStorage *self) {
  g_autofree char *now = ay_progress_format(self->progress);
  if (g_str_equal(now, self->synced))
    return;
  g_autofree char *found = ay_browser_load(self->key, self->is_lasting);
  g_autoptr(GKeyFile) stored = parse(found ? found : now), before = parse(self->synced);
  if (found)
    ay_progress_merge(stored, before, self->progress);
  g_autofree char *merged = ay_progress_format(stored);
  ay_browser_store(self->key, self->is_lasting, merged);
  note_synced(self);
}

void ay_web_storage_reload(AyWebStorage *self) {
  g_autofree char *found = ay_browser_load(self->key, self->is_lasting);
  g_autofree char *pupil = ay_classes_current(self->progress);
  if (!found || !ay_progress_load(self->progress, found, NULL))
    return;
  ay_classes_choose(self->progress, pupil);
  note_synced(self);
}
