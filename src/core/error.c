#include "core/error.h"

typedef struct {
  int offset;
  const char *offer_label;
  const char *offer_query;
} AyErrorPrivate;

static void ay_error_private_init(AyErrorPrivate *self) {
  *self = (AyErrorPrivate){.offset = -1};
}
static void ay_error_private_copy(const AyErrorPrivate *from, AyErrorPrivate *to) {
  *to = *from;
}
static void ay_error_private_clear(AyErrorPrivate *self) {
}

G_DEFINE_EXTENDED_ERROR(AyError, ay_error)

static AyErrorPrivate *details_of(const GError *error) {
  return error && error->domain == AY_ERROR ? ay_error_get_private(error) : NULL;
}

gboolean ay_refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(AY_ERROR, AY_ERROR_INPUT, format, arguments));
  va_end(arguments);
  return FALSE;
}

void ay_error_point_at(GError **error, int offset) {
  AyErrorPrivate *details = details_of(error ? *error : NULL);
  if (details)
    details->offset = offset;
}

int ay_error_get_offset(const GError *error) {
  const AyErrorPrivate *details = details_of(error);
  return details ? details->offset : -1;
}

void ay_error_offer(GError **error, const char *label, const char *query) {
  AyErrorPrivate *details = details_of(error ? *error : NULL);
  if (details) {
    details->offer_label = label;
    details->offer_query = query;
  }
}

gboolean ay_error_get_offer(const GError *error, const char **label, const char **query) {
  const AyErrorPrivate *details = details_of(error);
  if (!details || !details->offer_query)
    return FALSE;
  *label = details->offer_label;
  *query = details->offer_query;
  return TRUE;
}

gboolean ay_error_is_input(const GError *error) {
  return error->domain == G_OPTION_ERROR || (error->domain == AY_ERROR && error->code != AY_ERROR_FAILED);
}
