#include "core/web/messages.h"

#include <string.h>

/* Offsets in the file's head. Each of the two tables has a length and an offset for every message. */
enum {
  COUNT = 8,
  ORIGINALS = 12,
  TRANSLATIONS = 16,
  ROW_BYTES = 8
};

static guint32 number_at(const char *catalogue, gsize offset) {
  guint32 number = 0;
  memcpy(&number, catalogue + offset, sizeof number);
  const gboolean is_big_endian = (guint8)catalogue[0] == 0x95;
  return is_big_endian ? GUINT32_FROM_BE(number) : GUINT32_FROM_LE(number);
}

static const char *text_of(const char *catalogue, gsize table, guint32 row) {
  return catalogue + number_at(catalogue, number_at(catalogue, table) + ROW_BYTES * row + sizeof(guint32));
}

const char *ay_messages_find(const char *catalogue, const char *message) {
  for (guint32 low = 0, high = number_at(catalogue, COUNT); low < high;) {
    const guint32 middle = (low + high) / 2;
    const int order = strcmp(message, text_of(catalogue, ORIGINALS, middle));
    if (order == 0)
      return text_of(catalogue, TRANSLATIONS, middle);
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}
