/* The page round the WebAssembly program, as the portable code's other halves see it. */
#pragma once

#include "core/page-files.h"

#include <glib.h>

/* Marks a function that the page's script calls. */
#define AY_EXPORT __attribute__((used, visibility("default")))

/* Takes the memory. */
AY_EXPORT void ay_page_load_files(gpointer data, gsize size);

/* NULL if the page lacks the file. It lasts, and ends in a zero byte which its size leaves out. */
GBytes *ay_page_file(const char *name);
const char *ay_page_text(const char *name);
/* The rest of each name that starts so. */
GStrv ay_page_list_files(const char *folder);
