/* Reads gettext's binary catalogue. */
#pragma once

#include <glib.h>

/* NULL if it has no translation. The forms of a plural follow each other, with zero bytes between them. */
const char *ay_messages_find(const char *catalogue, const char *message);
