/* The errors of the engine. A message is one translated line that names the cause. */
#pragma once

#include <glib.h>

#define AY_ERROR (ay_error_quark())
GQuark ay_error_quark(void);

typedef enum {
  AY_ERROR_INPUT,    /* bad input, or input past a limit: the command line exits with 2 */
  AY_ERROR_ENCODING, /* input too, which may be read once its encoding is named */
  AY_ERROR_NEWER,    /* a file from a later version */
  AY_ERROR_RESULT,   /* a pupil's result, which is no document */
  AY_ERROR_FAILED,   /* anything else, such as too little memory */
} AyErrorCode;

/* Sets an AY_ERROR_INPUT and returns FALSE. */
gboolean ay_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Marks the character of the typed text, counted from 0, at which an AY_ERROR arose. */
void ay_error_point_at(GError **error, int offset);
/* That character, or -1. */
int ay_error_get_offset(const GError *error);

/* Offers a way out: a button's label, and the parameters that it sets, as a query. Both are static. */
void ay_error_offer(GError **error, const char *label, const char *query);
gboolean ay_error_get_offer(const GError *error, const char **label, const char **query);

/* Whether the user can mend the error by giving other input. */
gboolean ay_error_is_input(const GError *error);
