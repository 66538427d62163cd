/* JSON as json-glib makes it of a GVariant, since that library needs GObject. */
#pragma once

#include <glib.h>

char *ay_json_write(GVariant *value);
