/* What the commands write: JSON, aligned rows and files. */
#pragma once

#include "cli/request.h"

#include <json-glib/json-glib.h>

/* Prints the object on one line, and takes it. */
void ay_output_json(JsonObject *object);
/* The same for a floating value of teach/printout.h. */
void ay_output_printout(GVariant *printout);
/* Prints a label, padded to a column, and a text. */
void ay_output_row(const char *label, int width, const char *text);
/* The file that -o names, or NULL with an error if there is none. */
const char *ay_output_name(const AyRequest *request, GError **error);
/* Refuses any but a PDF file, as a worksheet must be. */
gboolean ay_output_names_a_pdf(const AyRequest *request, GError **error);
/* Writes to that file, or to standard output for "-". */
gboolean ay_output_write(const AyRequest *request, GBytes *bytes, GError **error);
