#include "puzzles/registry.h"

#include "core/link.h"
#include "core/record-file.h"
#include "puzzles/puzzles.h"

#define DECLARE(id)                                                                                          \
  extern const AyScene ay_##id##_scene;                                                                      \
  extern const AyClaim ay_##id##_claims[];
#define ENTRY(id) {&ay_##id##_puzzle, &ay_##id##_scene, ay_##id##_claims},

AY_EACH_PUZZLE(DECLARE)

static const AyEntry entries[] = {AY_EACH_PUZZLE(ENTRY)};

guint ay_registry_count(void) {
  return G_N_ELEMENTS(entries);
}

const AyEntry *ay_registry_get(guint index) {
  return &entries[index];
}

guint ay_registry_index(const AyPuzzle *puzzle) {
  guint index = 0;
  while (!g_str_equal(entries[index].puzzle->id, puzzle->id))
    index++;
  return index;
}

const AyScene *ay_registry_scene(const AyPuzzle *puzzle) {
  return entries[ay_registry_index(puzzle)].scene;
}

const AyPuzzle *ay_registry_find(const char *id, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
    if (g_ascii_strcasecmp(entries[i].puzzle->id, id) == 0)
      return entries[i].puzzle;
    g_string_append_printf(known, "%s%s", i ? ", " : "", entries[i].puzzle->id);
  }
  g_autofree char *excerpt = ay_text_excerpt(id);
  ay_refuse(error, _("Unknown puzzle “%s”; the puzzles are %s"), excerpt, known->str);
  return NULL;
}

static gboolean read_into(const char *text, AyReading *reading, GError **error) {
  if (ay_link_recognise(text)) {
    g_autoptr(AyPosition) position = ay_link_parse(text, ay_registry_find, error);
    return position && ay_reading_add(reading, ay_record_new(position), NULL, error);
  }
  /* Other formats are known by how they start. They come first, since their comments may hold anything. */
  for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
    for (const AyFormat *format = entries[i].puzzle->formats; format && format->ending; format++)
      if (format->recognise && format->recognise(text))
        return format->read(entries[i].puzzle, text, reading, error) && ay_reading_check(reading, error);
  if (ay_is_web_address(text))
    return ay_refuse(error, _("This address spells out no position, and After You fetches nothing. Download "
                              "the file and open that"));
  if (!ay_record_recognise(text))
    return ay_refuse(error, _("This is not a link, a document or a game that After You can read"));
  AyRecord *record = ay_record_parse(text, ay_registry_find, error);
  reading->is_document = TRUE;
  return record && ay_reading_add(reading, record, NULL, error);
}

AyReading *ay_registry_read(const char *text, GError **error) {
  g_autoptr(AyReading) reading = ay_reading_new();
  if (strlen(text) > AY_MAX_TEXT_BYTES) {
    ay_refuse(error, _("The text is longer than the limit of %d MB"), AY_MAX_TEXT_BYTES >> 20);
    return NULL;
  }
  return read_into(text, reading, error) ? g_steal_pointer(&reading) : NULL;
}
