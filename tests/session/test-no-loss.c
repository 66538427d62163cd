/* Two logins on one home folder do random things, against a model that knows only this: a file changes
 * when it is saved to and at no other time, and a note that was typed exists somewhere until the user
 * agrees to lose it. Each note is a number between angle brackets. */
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/fixture.h"
#include "support/support.h"
#include "teach/classes.h"

#include <glib/gstdio.h>

enum {
  STEPS = 10000,
  FILES = 3,
  CROWDED = 6 /* with more documents than this, closing is likelier than opening */
};

typedef struct {
  AyWorkspace *workspace;
  GHashTable *drafted; /* "ID<note>" for each note that was in a draft at the last flush, and still is */
} Login;

typedef struct {
  GRand *random;
  char *folder;
  Login logins[2];
  GFile *files[FILES];
  char *contents[FILES];
  gboolean given_up[STEPS];
  int typed, conflicts, failures, forks;
} World;

static int roll(World *world, int sides) {
  return g_rand_int_range(world->random, 0, sides);
}

static char *text_of(AyDocument *document) {
  return ay_record_format(ay_document_get_record(document));
}

static void mark_notes(const char *text, gboolean *marks) {
  for (const char *at = text; (at = strchr(at, '<')); at++)
    marks[g_ascii_strtoull(at + 1, NULL, 10)] = TRUE;
}

static GHashTable *list_notes(const Login *login) {
  GHashTable *notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GListModel *work = ay_workspace_get_work(login->workspace);
  for (guint i = 0; i < g_list_model_get_n_items(work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(work, i);
    g_autofree char *text = text_of(document);
    for (const char *at = text; (at = strchr(at, '<')); at++)
      g_hash_table_add(notes,
                       g_strdup_printf("%s%.*s", ay_document_get_id(document), (int)strcspn(at, ">"), at));
  }
  return notes;
}

static void remember_drafted(Login *login) {
  g_clear_pointer(&login->drafted, g_hash_table_unref);
  login->drafted = list_notes(login);
}

static void open_link(World *world, Login *login) {
  static const char *const links[] = {"after-you:sim", "after-you:sim?moves=AB", "after-you:hex?size=3",
                                      "after-you:rope?extra=3"};
  ay_test_open_text(login->workspace, links[roll(world, G_N_ELEMENTS(links))]);
}

static void start(World *world, Login *login) {
  login->workspace = ay_test_start(world->folder);
  ay_workspace_go_to(login->workspace, ay_registry_find("sim", NULL));
  remember_drafted(login);
}

static void open_file(World *world, Login *login) {
  const int index = roll(world, FILES);
  if (*world->contents[index])
    ay_test_open_file(login->workspace, world->files[index], NULL);
}

static void open_example(World *world, Login *login) {
  AySession *session = ay_test_session(login->workspace);
  if (!ay_page_get_player(ay_workspace_get_page(login->workspace)))
    ay_session_open_example(session, ay_session_get_record(session)->puzzle->examples->query, "Example");
}

static AyDocument *some_work(World *world, Login *login) {
  GListModel *work = ay_workspace_get_work(login->workspace);
  return g_list_model_get_item(work, roll(world, (int)g_list_model_get_n_items(work) + 1));
}

static void switch_document(World *world, Login *login) {
  g_autoptr(AyDocument) document = some_work(world, login);
  if (document)
    ay_workspace_show(login->workspace, document);
}

static void follow_lesson(World *world, Login *login) {
  ay_workspace_go_to(login->workspace, ay_registry_find("sim", NULL));
  ay_page_set_mode(ay_workspace_get_page(login->workspace), AY_MODE_LESSON);
  (roll(world, 3) ? ay_lesson_player_next
                  : ay_lesson_player_back)(ay_page_get_player(ay_workspace_get_page(login->workspace)));
}

static void play(World *world, Login *login) {
  const AyPosition *position = ay_session_get_position(ay_test_session(login->workspace));
  g_autofree char *move = position->puzzle->game && !ay_position_is_over(position, NULL)
                              ? ay_position_random_move(position, world->random)
                              : NULL;
  if (move)
    g_assert_true(ay_session_play(ay_test_session(login->workspace), move, NULL));
}

static void change_set_up(World *world, Login *login) {
  g_autoptr(AyDocument) before = g_object_ref(ay_test_document(login->workspace));
  const char *id = ay_document_get_record(before)->puzzle->id;
  g_autofree char *setting = g_strdup_printf("%s=%d",
                                             g_str_equal(id, "sim")   ? "points"
                                             : g_str_equal(id, "hex") ? "size"
                                                                      : "extra",
                                             3 + roll(world, 2));
  ay_test_set(login->workspace, setting);
  world->forks += ay_test_document(login->workspace) != before;
}

static void type_note(World *world, Login *login) {
  g_autofree char *note = g_strdup_printf("<%d>", world->typed++);
  ay_test_note(login->workspace, note);
}

/* Undo takes back one note at most. */
static void undo(World *world, Login *login) {
  AyDocument *document = ay_test_document(login->workspace);
  gboolean had[STEPS] = {0}, has[STEPS] = {0};
  g_autofree char *before = text_of(document);
  ay_document_undo(document);
  g_autofree char *after = text_of(document);
  mark_notes(before, had);
  mark_notes(after, has);
  int gone = 0;
  for (int i = 0; i < world->typed; i++) {
    gone += had[i] && !has[i];
    world->given_up[i] |= had[i] && !has[i];
  }
  g_assert_cmpint(gone, <=, 1);
}

static void redo(World *world, Login *login) {
  ay_document_redo(ay_test_document(login->workspace));
}

static void restart(World *world, Login *login) {
  ay_session_restart(ay_test_session(login->workspace));
}

static void switch_class(World *world, Login *login) {
  g_autofree char *id =
      roll(world, 3) ? ay_classes_add(ay_workspace_get_progress(login->workspace)) : g_strdup(AY_FIRST_CLASS);
  ay_classes_choose(ay_workspace_get_progress(login->workspace), id);
  ay_workspace_classes_changed(login->workspace, TRUE);
}

/* With `agreed`, the user has chosen to replace the file. One time in five the disk is full. */
static gboolean write_file(World *world, AyDocument *document, int index, gboolean agreed, GError **error) {
  const gboolean full = roll(world, 5) == 0;
  g_autofree char *text = text_of(document);
  ay_test_fill_disk(full);
  const gboolean saved = ay_test_save(document, agreed ? world->files[index] : NULL, error);
  ay_test_fill_disk(FALSE);
  g_assert_true(full ? !saved : saved || !agreed);
  world->failures += full;
  if (saved && agreed)
    mark_notes(world->contents[index], world->given_up);
  if (saved)
    ay_text_set(&world->contents[index], text);
  return saved;
}

static void save_as(World *world, Login *login) {
  g_autoptr(AyDocument) document = g_object_ref(ay_test_document(login->workspace));
  write_file(world, document, roll(world, FILES), TRUE, NULL);
}

static void save(World *world, Login *login) {
  g_autoptr(AyDocument) document = g_object_ref(ay_test_document(login->workspace));
  g_autoptr(GError) error = NULL;
  int index = 0;
  while (index < FILES && !(ay_document_get_file(document) &&
                            g_file_equal(world->files[index], ay_document_get_file(document))))
    index++;
  if (index == FILES || write_file(world, document, index, FALSE, &error) ||
      !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    return;
  g_autofree char *mine = text_of(document);
  world->conflicts++;
  if (roll(world, 2)) {
    write_file(world, document, index, TRUE, NULL);
  } else if (roll(world, 2)) {
    mark_notes(mine, world->given_up);
    ay_test_open_file(login->workspace, world->files[index], document);
  }
}

static void close_document(World *world, Login *login) {
  g_autoptr(AyDocument) document = some_work(world, login);
  g_autofree char *text = document ? text_of(document) : NULL;
  if (document && ay_document_has_unsaved_work(document))
    mark_notes(text, world->given_up); /* the window asks in this case alone */
  if (document)
    ay_workspace_close(login->workspace, document);
}

static void autosave(World *world, Login *login) {
  const gboolean full = roll(world, 4) == 0;
  ay_test_fill_disk(full);
  const gboolean said_kept = ay_test_flush(login->workspace, NULL);
  ay_test_fill_disk(FALSE);
  if (said_kept || !full)
    remember_drafted(login);
}

/* A crash may cost what has not been in a draft yet, and nothing else. */
static void crash(World *world, Login *login) {
  g_autoptr(GHashTable) notes = list_notes(login);
  g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(notes, NULL);
  for (gsize i = 0; keys[i]; i++)
    if (!g_hash_table_contains(login->drafted, keys[i]))
      mark_notes(keys[i], world->given_up);
  ay_test_kill(login->workspace);
  start(world, login);
}

static void quit(World *world, Login *login) {
  ay_test_flush(login->workspace, NULL);
  ay_test_kill(login->workspace);
  start(world, login);
}

static gboolean is_gone(gpointer note, gpointer value, gpointer notes) {
  return !g_hash_table_contains(notes, note);
}

static void check(World *world, int step) {
  gboolean found[STEPS] = {0};
  for (int i = 0; i < FILES; i++) {
    g_autofree char *text = ay_test_contents(world->files[i]);
    g_assert_cmpstr(text, ==, world->contents[i]);
    mark_notes(text, found);
  }
  for (Login *login = world->logins; login < world->logins + 2; login++) {
    g_autoptr(GHashTable) notes = list_notes(login);
    g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(notes, NULL);
    for (gsize i = 0; keys[i]; i++)
      mark_notes(keys[i], found);
    g_hash_table_foreach_remove(login->drafted, is_gone, notes);
  }
  for (int note = 0; note < world->typed; note++)
    if (!found[note] && !world->given_up[note])
      g_error("Step %d lost note %d", step, note);
}

static void test_nothing_is_lost(void) {
  static void (*const actions[])(World *, Login *) = {
      open_link,     open_file, open_example, switch_document, follow_lesson, play, play, play,
      change_set_up, type_note, type_note,    type_note,       undo,          undo, redo, restart,
      save,          save,      save_as,      close_document,  autosave};
  static void (*const rare_actions[])(World *, Login *) = {crash, crash, quit, switch_class};
  const char *seed = g_getenv("AFTER_YOU_SEED");
  g_autoptr(GRand) random = g_rand_new_with_seed(seed ? g_ascii_strtoull(seed, NULL, 10) : 1);
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "after-you", NULL);
  World world = {random, folder};
  g_mkdir_with_parents(g_get_home_dir(), 0700);
  for (int i = 0; i < FILES; i++) {
    world.files[i] = g_file_new_build_filename(g_get_home_dir(), (const char[]){'a' + i, 0}, NULL);
    world.contents[i] = g_strdup("");
  }
  start(&world, &world.logins[0]);
  start(&world, &world.logins[1]);
  for (int step = 0; step < STEPS; step++) {
    Login *login = &world.logins[roll(&world, 2)];
    if (roll(&world, 40) == 0)
      rare_actions[roll(&world, G_N_ELEMENTS(rare_actions))](&world, login);
    else if (g_list_model_get_n_items(ay_workspace_get_work(login->workspace)) > CROWDED &&
             roll(&world, 3) == 0)
      close_document(&world, login);
    else
      actions[roll(&world, G_N_ELEMENTS(actions))](&world, login);
    check(&world, step);
  }
  /* The walk must have met what it is for. */
  g_assert_true(world.conflicts > 10 && world.failures > 10 && world.forks > 10);
  for (int i = 0; i < 2; i++) {
    ay_test_kill(world.logins[i].workspace);
    g_hash_table_unref(world.logins[i].drafted);
  }
  for (int i = 0; i < FILES; i++) {
    g_object_unref(world.files[i]);
    g_free(world.contents[i]);
  }
  ay_activity_stop_all();
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/nothing-is-lost", test_nothing_is_lost);
  return g_test_run();
}
