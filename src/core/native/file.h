/* The user's files, wherever GIO can reach them. These block, so the window calls them on a thread.
 *
 * A tag names one state of a file on disk. It is GIO's entity tag with a checksum of the text, because
 * the entity tag is only a time, which a memory stick counts in steps of two seconds. */
#pragma once

#include <gio/gio.h>

/* Reads all of a stream, without a byte-order mark and with plain line ends. A NULL encoding is UTF-8. */
char *ay_text_read(GInputStream *stream, const char *encoding, GError **error);
/* The file's text, as ay_text_read() gives it. `tag` may be NULL. */
char *ay_file_load(GFile *file, const char *encoding, char **tag, GError **error);

/* Whether the two states of a file differ at most in when it was written. */
gboolean ay_tags_have_same_text(const char *one, const char *other);

/* Writes a file whole or not at all, keeping its mode and symbolic links to it. It refuses a read-only file
 * and a document from a later version. With a `tag` it fails with G_IO_ERROR_WRONG_ETAG if the file has
 * changed since. Both tags may be NULL. */
gboolean ay_file_save(GFile *given, GBytes *bytes, const char *tag, char **new_tag, GError **error);

/* The same for a file of the program's own, with no questions asked. An error names the folder. */
gboolean ay_path_replace(const char *path, const char *data, gsize length, int mode, GError **error);

/* The file's name without its folder, for people. */
char *ay_file_name(GFile *file);
