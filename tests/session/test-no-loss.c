/* Two logins on one home folder do random things, against a model that knows only this. A file changes when
 * it is saved to, and at no other time. What was written (a note, a mark, a step's text, a choice, a comment)
 * exists somewhere until the user agrees to lose it; each is a number between angle brackets, and is called a
 * note here. A vote that was stored stays, and stays with its answer. */
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/fixture.h"
#include "session/lesson-editor.h"
#include "support/support.h"
#include "teach/classes.h"

#include <glib/gstdio.h>

enum {
  STEPS = 10000,
  SANITIZED_STEPS = 1500,
  FILES = 3,
  SIM_QUESTION = 2,
  SIM_CHOICES = 3,
  CROWDED = 6 /* with more documents than this, closing is likelier than opening */
};

typedef struct {
  AyWorkspace *workspace;
  GHashTable *drafted; /* "ID<note>" for each note that was in a draft at the last flush, and still is */
  int unstored_votes[SIM_CHOICES]; /* of the first class, on Sim's question */
} Login;

typedef struct {
  GRand *random;
  char *folder;
  Login logins[2];
  GFile *files[FILES];
  char *contents[FILES];
  gboolean given_up[STEPS];
  int votes_for[STEPS]; /* on teachers' lessons, by the note that is the choice */
  int stored_votes[SIM_CHOICES], cast_votes[SIM_CHOICES];
  int typed, conflicts, failures, forks, lesson_edits, pruned, own_votes;
} World;

static int roll(World *world, int sides) {
  return g_rand_int_range(world->random, 0, sides);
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
    g_autofree char *text = ay_test_text(document);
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
  AyMatch *match = ay_test_match(login->workspace);
  if (!ay_test_lesson(login->workspace))
    ay_match_open_example(match, ay_match_get_record(match)->puzzle->examples->query, "Example");
}

static AyDocument *some_work(World *world, Login *login) {
  GListModel *work = ay_workspace_get_work(login->workspace);
  return g_list_model_get_item(work, roll(world, (int)g_list_model_get_n_items(work) + 1));
}

static void switch_document(World *world, Login *login) {
  g_autoptr(AyDocument) document = some_work(world, login);
  if (AY_IS_LESSON_DOCUMENT(document))
    ay_workspace_follow(login->workspace, AY_LESSON_DOCUMENT(document));
  else if (document)
    ay_workspace_show(login->workspace, document);
}

static void follow_lesson(World *world, Login *login) {
  ay_workspace_go_to_mode(login->workspace, ay_registry_find("sim", NULL), AY_MODE_LESSON);
  AyLessonRun *run = ay_test_lesson(login->workspace);
  if (roll(world, 3) && ay_run_can_go_on(ay_lesson_run_base(run)))
    ay_run_next(ay_lesson_run_base(run));
  else if (ay_lesson_run_can_go_back(run))
    ay_lesson_run_back(run);
}

static void play(World *world, Login *login) {
  const AyPosition *position = ay_match_get_position(ay_test_match(login->workspace));
  g_autofree char *move = position->puzzle->game && !ay_position_is_over(position, NULL)
                              ? ay_position_random_move(position, world->random)
                              : NULL;
  if (move)
    g_assert_true(ay_match_play(ay_test_match(login->workspace), move, NULL));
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

static char *new_note(World *world) {
  return g_strdup_printf("<%d>", world->typed++);
}

static void type_note(World *world, Login *login) {
  g_autofree char *note = new_note(world);
  ay_test_note(login->workspace, note);
}

static void draw_on(World *world, AyMatch *match) {
  g_autofree char *note = new_note(world);
  g_autofree char *marks = ay_marks_toggle(ay_match_get_marks(match), NULL, note, AY_INK_PLAIN);
  ay_match_set_marks(match, marks);
}

static void draw(World *world, Login *login) {
  draw_on(world, ay_test_match(login->workspace));
}

/* Gives up what the document held before and holds no more, and returns how many notes that is. */
static int give_up_missing(World *world, const char *before, AyDocument *document) {
  gboolean had[STEPS] = {0}, has[STEPS] = {0};
  g_autofree char *after = ay_test_text(document);
  mark_notes(before, had);
  mark_notes(after, has);
  int gone = 0;
  for (int i = 0; i < world->typed; i++) {
    gone += had[i] && !has[i];
    world->given_up[i] |= had[i] && !has[i];
  }
  return gone;
}

static int count_notes(const char *text) {
  int count = 0;
  for (const char *at = text; at && (at = strchr(at, '<')); at++)
    count++;
  return count;
}

static int count_notes_from(const AyNode *node) {
  int count = count_notes(node->note) + count_notes(node->marks);
  for (const AyNode *child = node->first_child; child; child = child->next_sibling)
    count += count_notes_from(child);
  return count;
}

static void go_earlier(World *world, Login *login) {
  AyNode *place = ay_match_get_record(ay_test_match(login->workspace))->place;
  if (place->parent)
    ay_match_go_to(ay_test_match(login->workspace), place->parent);
}

static void change_lines(World *world, Login *login) {
  g_autoptr(AyDocument) document = g_object_ref(ay_test_document(login->workspace));
  const AyRecord *record = ay_document_get_record(document);
  g_autofree char *before = ay_test_text(document);
  const int doomed = count_notes_from(record->place);
  if (!ay_record_is_main(record, record->place)) {
    ay_history_make_main_line(ay_document_get_history(document));
  } else if (record->place->parent) {
    ay_history_delete_from_here(ay_document_get_history(document));
    g_assert_cmpint(give_up_missing(world, before, document), ==, doomed);
    world->pruned++;
  }
}

static void write_lesson(World *world, Login *login) {
  const int first = world->typed;
  world->typed += 4;
  g_autofree char *text =
      g_strdup_printf("[Lesson]\nVersion=1\nTitle=One title\n[Warm-up]\n# "
                      "<%d>\nPosition=after-you:sim?points=4&player2=person\nText=Well?\nOdd="
                      "<%d>\nChoice1=<%d>\nChoice2=<%d>\nAnswer=1\n",
                      first, first + 1, first + 2, first + 3);
  ay_test_open_text(login->workspace, text);
}

static void change_choices(World *world, AyLessonStep *step) {
  const guint count = g_strv_length(step->choices);
  if (count < AY_MAX_CHOICES && roll(world, 2)) {
    step->choices[count] = new_note(world);
  } else if (count > 1) {
    mark_notes(step->choices[0], world->given_up);
    g_free(step->choices[0]);
    memmove(step->choices, step->choices + 1, AY_MAX_CHOICES * sizeof *step->choices);
  }
}

static void change_step(World *world, AyLessonEditor *editor) {
  AyLessonStep *step = ay_lesson_editor_get_step(editor);
  if (roll(world, 3) == 0) {
    g_autofree char *note = new_note(world), *text = g_strjoin("\n\n", note, step->reveal, NULL);
    ay_text_set(&step->reveal, text);
  } else if (step->ask != AY_ASK_CHOICE || roll(world, 4) == 0) {
    ay_lesson_step_set_ask(step, step->ask == AY_ASK_CHOICE ? AY_ASK_NUMBER : AY_ASK_CHOICE);
  } else {
    change_choices(world, step);
  }
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
}

static void edit_lesson(World *world, Login *login) {
  AyLessonDocument *lesson = ay_workspace_find_lesson(login->workspace);
  if (!lesson)
    return;
  g_autoptr(AyLessonEditor) editor = ay_lesson_editor_new(lesson);
  const int count = ay_lesson_editor_get_lesson(editor)->count;
  ay_lesson_editor_select(editor, roll(world, count), roll(world, 2));
  AyMatch *match = ay_view_get_match(ay_lesson_editor_get_view(editor));
  g_autofree char *before = ay_test_text(AY_DOCUMENT(lesson));
  world->lesson_edits++;
  switch (roll(world, 8)) {
  case 0:
    draw_on(world, match);
    break;
  case 1:
    ay_match_set(match, (const char *const[]){roll(world, 2) ? "points=4" : "points=5", NULL},
                 AY_NOTATION_PLAIN, AY_NO_GESTURE, NULL);
    break;
  case 2:
    if (count < 3)
      ay_lesson_editor_add(editor, ay_lesson_step_copy(ay_lesson_editor_get_step(editor)), NULL);
    ay_lesson_editor_move(editor, 0, count - 1);
    break;
  case 3:
    if (ay_lesson_document_can_travel(lesson, -1))
      ay_lesson_document_travel(lesson, -1);
    give_up_missing(world, before, AY_DOCUMENT(lesson));
    break;
  default:
    change_step(world, editor);
  }
}

static int note_of_choice(const AyLessonStep *step, int choice) {
  return (int)g_ascii_strtoull(step->choices[choice - 1] + 1, NULL, 10);
}

static guint count_votes(const AyLessonRun *run, int choice) {
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(run);
  guint count = 0;
  for (guint i = 0; i < votes->len; i++)
    count += g_array_index(votes, double, i) == choice;
  return count;
}

static void vote_on_own_lesson(World *world, Login *login) {
  AyLessonDocument *lesson = ay_workspace_find_lesson(login->workspace);
  if (!lesson)
    return;
  ay_workspace_follow(login->workspace, lesson);
  AyLessonRun *run = ay_test_lesson(login->workspace);
  const AyLessonStep *step = ay_run_get_step(ay_lesson_run_base(run));
  if (step->ask != AY_ASK_CHOICE)
    return;
  const int choices = (int)g_strv_length((GStrv)step->choices);
  const int chosen = 1 + roll(world, choices);
  ay_lesson_run_vote(run, chosen, TRUE);
  world->votes_for[note_of_choice(step, chosen)]++;
  world->own_votes++;
  g_assert_cmpuint(count_votes(run, chosen), >, 0);
  for (int choice = 1; choice <= choices; choice++)
    g_assert_cmpuint(count_votes(run, choice), <=, world->votes_for[note_of_choice(step, choice)]);
}

static AyLessonRun *ask_first_class(Login *login) {
  ay_classes_choose(ay_workspace_get_progress(login->workspace), AY_FIRST_CLASS);
  ay_workspace_classes_changed(login->workspace, TRUE);
  ay_workspace_follow_built_in(login->workspace, ay_lesson_load("sim"));
  ay_lesson_run_go_to(ay_test_lesson(login->workspace), SIM_QUESTION);
  return ay_test_lesson(login->workspace);
}

static void vote_on_sim(World *world, Login *login) {
  const int index = roll(world, SIM_CHOICES);
  ay_lesson_run_vote(ask_first_class(login), index + 1, TRUE);
  login->unstored_votes[index]++;
  world->cast_votes[index]++;
}

static void note_votes_stored(World *world, Login *login) {
  for (int i = 0; i < SIM_CHOICES; i++)
    world->stored_votes[i] += login->unstored_votes[i];
  memset(login->unstored_votes, 0, sizeof login->unstored_votes);
}

/* For a login that has just started, and so has read what both have stored. */
static void check_votes(const World *world, Login *login) {
  const AyLessonRun *run = ask_first_class(login);
  for (int i = 0; i < SIM_CHOICES; i++) {
    g_assert_cmpuint(count_votes(run, i + 1), >=, world->stored_votes[i]);
    g_assert_cmpuint(count_votes(run, i + 1), <=, world->cast_votes[i]);
  }
}

/* Undo takes back one note at most. */
static void undo(World *world, Login *login) {
  g_autoptr(AyDocument) document = g_object_ref(ay_test_document(login->workspace));
  g_autofree char *before = ay_test_text(document);
  ay_history_undo(ay_document_get_history(document));
  g_assert_cmpint(give_up_missing(world, before, document), <=, 1);
}

static void redo(World *world, Login *login) {
  ay_history_redo(ay_document_get_history(ay_test_document(login->workspace)));
}

static void restart(World *world, Login *login) {
  ay_match_restart(ay_test_match(login->workspace));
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
  ay_test_fill_disk(full);
  const gboolean saved = ay_test_save(document, agreed ? world->files[index] : NULL, error);
  ay_test_fill_disk(FALSE);
  g_autofree char *text = ay_test_text(document);
  g_assert_true(full ? !saved : saved || !agreed);
  world->failures += full;
  if (saved && agreed)
    mark_notes(world->contents[index], world->given_up);
  if (saved)
    ay_text_set(&world->contents[index], text);
  return saved;
}

static AyDocument *choose_to_save(World *world, Login *login) {
  AyLessonDocument *lesson = ay_workspace_find_lesson(login->workspace);
  return g_object_ref(lesson && roll(world, 3) == 0 ? AY_DOCUMENT(lesson)
                                                    : ay_test_document(login->workspace));
}

static void save_as(World *world, Login *login) {
  g_autoptr(AyDocument) document = choose_to_save(world, login);
  write_file(world, document, roll(world, FILES), TRUE, NULL);
}

static void save(World *world, Login *login) {
  g_autoptr(AyDocument) document = choose_to_save(world, login);
  g_autoptr(GError) error = NULL;
  int index = 0;
  while (index < FILES && !(ay_document_get_file(document) &&
                            g_file_equal(world->files[index], ay_document_get_file(document))))
    index++;
  if (index == FILES || write_file(world, document, index, FALSE, &error) ||
      !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    return;
  g_autofree char *mine = ay_test_text(document);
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
  g_autofree char *text = document ? ay_test_text(document) : NULL;
  if (document && ay_test_would_ask(document))
    mark_notes(text, world->given_up); /* the window asks in this case alone */
  if (document)
    ay_workspace_close(login->workspace, document);
}

static void autosave(World *world, Login *login) {
  const gboolean full = roll(world, 4) == 0;
  ay_test_fill_disk(full);
  const gboolean said_kept = ay_test_flush(login->workspace, NULL);
  ay_test_fill_disk(FALSE);
  if (said_kept || !full) {
    remember_drafted(login);
    note_votes_stored(world, login);
  }
}

/* A crash may cost what has not been in a draft yet, and nothing else. */
static void crash(World *world, Login *login) {
  g_autoptr(GHashTable) notes = list_notes(login);
  g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(notes, NULL);
  for (gsize i = 0; keys[i]; i++)
    if (!g_hash_table_contains(login->drafted, keys[i]))
      mark_notes(keys[i], world->given_up);
  memset(login->unstored_votes, 0, sizeof login->unstored_votes);
  ay_test_kill(login->workspace);
  start(world, login);
}

static void quit(World *world, Login *login) {
  ay_test_flush(login->workspace, NULL);
  note_votes_stored(world, login);
  ay_test_kill(login->workspace);
  start(world, login);
  check_votes(world, login);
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
  static void (*const actions[])(World *,
                                 Login *) = {open_link,     open_file,   open_example, switch_document,
                                             follow_lesson, play,        play,         play,
                                             change_set_up, type_note,   type_note,    type_note,
                                             undo,          undo,        redo,         restart,
                                             save,          save,        save_as,      close_document,
                                             autosave,      draw,        go_earlier,   change_lines,
                                             edit_lesson,   edit_lesson, edit_lesson,  vote_on_own_lesson,
                                             vote_on_sim};
  static void (*const rare_actions[])(World *, Login *) = {crash,        crash,        quit,
                                                           switch_class, write_lesson, write_lesson};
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
  const int steps = ay_test_sanitized() ? SANITIZED_STEPS : STEPS;
  for (int step = 0; step < steps; step++) {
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
  const int least = steps / 1000;
  const int met[] = {world.conflicts,    world.failures, world.forks,
                     world.lesson_edits, world.pruned,   world.own_votes};
  for (gsize i = 0; i < G_N_ELEMENTS(met); i++)
    g_assert_cmpint(met[i], >=, least);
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
