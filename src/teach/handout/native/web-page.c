#include "teach/handout/web-page.h"

#include "art-resources.h"
#include "config.h"
#include "core/link.h"
#include "core/page-files.h"
#include "puzzles/registry.h"
#include "teach/built-in-lessons.h"
#include "teach/handout/rehearsal.h"
#include "teach/lesson-section.h"

#define PLAYER "player.html"

static const char *language(void) {
  /* Translators: the code of your language, such as "de". */
  return C_("language of a web page", "en");
}

/* A build folder has it beside the program. */
static char *read_player(GError **error) {
  g_autofree char *built = ay_beside_program("web/" PLAYER);
  char *player = NULL;
  if (!g_file_get_contents(built, &player, NULL, NULL) &&
      !g_file_get_contents(AY_DATA_DIR "/" PLAYER, &player, NULL, NULL))
    g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                        _("This copy of After You was built without the player for web pages. Install the "
                          "package emscripten, and build it again with -Dweb=enabled."));
  return player;
}

static void add_file(GVariantBuilder *files, const char *name, gconstpointer data, gsize size) {
  g_autoptr(GString) ended = g_string_new_len(data, (gssize)size);
  g_variant_builder_add(files, "{s@ay}", name,
                        g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, ended->str, size + 1, 1));
}

/* Takes the bytes. */
static void add_bytes(GVariantBuilder *files, const char *name, GBytes *bytes) {
  add_file(files, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_bytes_unref(bytes);
}

/* Takes the text. */
static void add_text(GVariantBuilder *files, const char *name, char *text) {
  add_bytes(files, name, g_bytes_new_take(text, strlen(text)));
}

static void add_art(GVariantBuilder *files, const char *folder) {
  g_auto(GStrv) names = g_resource_enumerate_children(ay_art_get_resource(), folder, 0, NULL);
  for (char **name = names; *name; name++) {
    g_autofree char *path = g_strconcat(folder, *name, NULL);
    if (g_str_has_suffix(path, "/"))
      add_art(files, path);
    else
      add_bytes(files, path, g_resource_lookup_data(ay_art_get_resource(), path, 0, NULL));
  }
}

static void add_messages(GVariantBuilder *files) {
  g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), language(), "LC_MESSAGES",
                                           GETTEXT_PACKAGE ".mo", NULL);
  g_autofree char *catalogue = NULL;
  gsize size = 0;
  if (g_file_get_contents(path, &catalogue, &size, NULL))
    add_file(files, AY_PAGE_MESSAGES, catalogue, size);
}

/* With gzip, and then in Base64. */
static char *encode(GVariantBuilder *files) {
  g_autoptr(GVariant) packed = g_variant_ref_sink(g_variant_builder_end(files));
  g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
  g_output_stream_write_all(stream, g_variant_get_data(packed), g_variant_get_size(packed), NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
  return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The player has a gap, written @@, for each of these in turn. */
static GBytes *fill_in(const char *player, const char *title, GVariantBuilder *files) {
  add_art(files, AY_PAGE_ART);
  add_messages(files);
  g_autofree char *encoded = encode(files);
  const char *const fillings[] = {
      language(), title, title,
      _("This page has to run its script. If it does not start, save the file and open it in an up-to-date "
        "browser, and not in the preview of a mail or a folder."),
      encoded};
  g_auto(GStrv) parts = g_strsplit(player, "@@", G_N_ELEMENTS(fillings) + 1);
  GString *page = g_string_new(parts[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(fillings) && parts[i + 1]; i++) {
    g_autofree char *escaped = g_markup_escape_text(fillings[i], -1);
    g_string_append(g_string_append(page, escaped), parts[i + 1]);
  }
  return g_string_free_to_bytes(page);
}

/* Written afresh, so that the comments in its file stay with the teacher too. */
static char *format_for_pupils(const AyLesson *lesson) {
  g_autoptr(AyLesson) copy = ay_lesson_copy(lesson);
  g_clear_pointer(&copy->section, ay_section_unref);
  for (AyLessonStep *step = copy->steps; step < copy->steps + copy->count; step++) {
    g_clear_pointer(&step->section, ay_section_unref);
    g_clear_pointer(&step->heading, g_free);
    g_clear_pointer(&step->notes, g_free);
  }
  return ay_lesson_format(copy);
}

static gboolean rehearse(const AyLesson *lesson, AyNotebook *notebook, const AyJob *job, GError **error) {
  AyJob noting = ay_job_within(job, 0);
  noting.notebook = notebook;
  return ay_lesson_rehearse(lesson, &noting, error);
}

GBytes *ay_web_page_of_lesson(const AyLesson *lesson, const AyJob *job, GError **error) {
  g_autofree char *player = read_player(error);
  g_autoptr(AyNotebook) notebook = ay_notebook_new();
  if (!player || !rehearse(lesson, notebook, job, error))
    return NULL;
  GVariantBuilder files = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(AY_PAGE_FILES_TYPE));
  add_text(&files, AY_PAGE_LESSON, format_for_pupils(lesson));
  if (lesson->is_built_in)
    add_text(&files, AY_PAGE_BUILT_IN, g_strdup(lesson->id));
  add_bytes(&files, AY_PAGE_NOTEBOOK, ay_notebook_save(notebook));
  return fill_in(player, lesson->title, &files);
}

static gboolean rehearse_built_in(AyNotebook *notebook, const AyJob *job, GError **error) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_autoptr(GPtrArray) lessons = ay_lessons_load(ay_registry_get(i)->puzzle);
    for (guint j = 0; j < lessons->len; j++)
      if (!rehearse(lessons->pdata[j], notebook, job, error))
        return FALSE;
  }
  return TRUE;
}

GBytes *ay_web_page_of_explorer(const AyPosition *position, const AyJob *job, GError **error) {
  if (position && !ay_position_fits_screen(position, error))
    return NULL;
  g_autofree char *player = read_player(error);
  g_autoptr(AyNotebook) notebook = ay_notebook_new();
  if (!player || !rehearse_built_in(notebook, job, error))
    return NULL;
  GVariantBuilder files = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(AY_PAGE_FILES_TYPE));
  g_auto(GStrv) lessons = ay_built_in_lesson_files();
  for (char **file = lessons; *file; file++) {
    g_autofree char *name = g_strconcat(AY_PAGE_LESSONS, *file, NULL);
    add_bytes(&files, name, ay_built_in_lesson_text(*file));
  }
  add_bytes(&files, AY_PAGE_NOTEBOOK, ay_notebook_save(notebook));
  if (position)
    add_text(&files, AY_PAGE_LINK, ay_link_format(position));
  return fill_in(player, "After You", &files);
}
