#include "cli/output.h"
#include "config.h"
#include "teach/handout/worksheet.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

enum {
  EXIT_BAD_INPUT = 2
};

static const struct {
  const char *name;
  AyCommand *run;
  const char *usage;
  const char *summary;
} commands[] = {
    {"list", ay_command_list, "[ID]", N_("List the puzzles, their keys and examples")},
    {"solve", ay_command_solve, "POSITION", N_("Give the verdict and every move’s value")},
    {"prove", ay_command_prove, "POSITION", N_("Give the proof, or draw its map with -o")},
    {"render", ay_command_render, "POSITION -o FILE", N_("Draw a picture as PNG, SVG or PDF")},
    {"link", ay_command_link, "POSITION", N_("Print the canonical link")},
    {"save", ay_command_save, "POSITION -o FILE", N_("Write a document")},
    {"web", ay_command_web, "[POSITION] -o FILE", N_("Write the whole explorer as one web page")},
    {"hunt", ay_command_hunt, "ID [key=value…]", N_("Search for remarkable positions")},
    {"run", ay_command_run, "ID NAME [key=value…]", N_("Run one of a puzzle’s experiments")},
    {"worksheet", ay_command_worksheet, "POSITION -o FILE", N_("Make a pupil’s sheet, or its key, as PDF")},
    {"lesson", ay_command_lesson, "list|check|export|worksheet|…",
     N_("List, check, make and hand out lessons")},
    {"claims", ay_command_claims, "[ID]", N_("Recompute the published claims")},
};

static char *summarise_commands(void) {
  GString *text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autofree char *usage = g_strjoin(" ", commands[i].name, commands[i].usage, NULL);
    g_string_append_printf(text, "  %s%*s%s\n", usage, (int)(36 - g_utf8_strlen(usage, -1)), "",
                           _(commands[i].summary));
  }
  g_string_append_printf(text, "\n%s",
                         _("A POSITION is a puzzle’s id with key=value settings, a link or a file."));
  return g_string_free(text, FALSE);
}

static gboolean dispatch(AyRequest *request, char **words, GError **error) {
  for (gsize i = 0; words[0] && i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(commands[i].name, words[0])) {
      request->words = (const char *const *)words + 1;
      return commands[i].run(request, error);
    }
  }
  if (!words[0])
    return ay_refuse(error, _("Give a command; --help lists them"));
  g_autofree char *excerpt = ay_text_excerpt(words[0]);
  return ay_refuse(error, _("Unknown command “%s”; --help lists the commands"), excerpt);
}

static gboolean run(AyRequest *request, int argc, char **argv, GError **error) {
  gboolean version = FALSE;
  g_autofree char *time_limit = NULL;
  const GOptionEntry options[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &request->json, N_("Print JSON")},
      {"batch", 0, 0, G_OPTION_ARG_NONE, &request->batch, N_("Solve one link a line from standard input")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
       N_("The file to write; - is standard output"), "FILE"},
      {"format", 0, 0, G_OPTION_ARG_STRING, &request->format, N_("The format, instead of the file’s ending"),
       "ENDING"},
      {"answers", 0, 0, G_OPTION_ARG_NONE, &request->answers, N_("Show the answers")},
      {"why", 0, 0, G_OPTION_ARG_NONE, &request->why, N_("Show why it works")},
      {"step", 0, 0, G_OPTION_ARG_INT, &request->step, N_("Draw one step of the reason"), "N"},
      {"for", 0, 0, G_OPTION_ARG_STRING, &request->prover,
       N_("Who proves a draw or a share: first or second"), "SIDE"},
      {"dark", 0, 0, G_OPTION_ARG_NONE, &request->dark, N_("Draw on a dark background")},
      {"size", 0, 0, G_OPTION_ARG_STRING, &request->size, N_("The picture’s size"), "WxH"},
      {"paper", 0, 0, G_OPTION_ARG_STRING, &request->paper, N_("The worksheet’s paper: a4 or letter"),
       "NAME"},
      {"seed", 0, 0, G_OPTION_ARG_INT, &request->seed, N_("Choose the worksheet’s exercises"), "N"},
      {"count", 0, 0, G_OPTION_ARG_INT, &request->count, N_("How many exercises"), "N"},
      {"grade", 0, 0, G_OPTION_ARG_STRING, &request->grade,
       N_("How hard they are: rising, easy, medium or hard"), "NAME"},
      {"replace", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->replace,
       N_("Replace these exercises, and keep the rest"), "N,N…"},
      {"boards", 0, 0, G_OPTION_ARG_NONE, &request->boards, N_("Add a page of blank boards")},
      {"game", 0, 0, G_OPTION_ARG_INT, &request->game, N_("Choose a game from a file with several"), "N"},
      {"encoding", 0, 0, G_OPTION_ARG_STRING, &request->encoding,
       N_("The encoding of a file that is not UTF-8"), "NAME"},
      {"time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit, N_("Leave unknown what is not proved by then"),
       "SECONDS"},
      {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version")},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
  g_autofree char *summary = summarise_commands();
  g_option_context_set_summary(context, summary);
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  if (version)
    return puts("After You " AY_VERSION) >= 0;
  if (time_limit && (!ay_number_parse(time_limit, AY_NOTATION_PLAIN, &request->time_limit, NULL) ||
                     request->time_limit <= 0 || request->time_limit > G_MAXINT))
    return ay_refuse(error, _("--time-limit is a number of seconds above 0"));
  /* What programs read is the same in every locale. */
  if (request->json || request->batch)
    setlocale(LC_ALL, "C.UTF-8");
  argv[argc] = NULL;
  return dispatch(request, argv + 1, error);
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  AyRequest request = {.seed = 1, .count = AY_USUAL_EXERCISES};
  ay_text_init_locale();
  if (run(&request, argc, argv, &error) && (fflush(stdout) != 0 || ferror(stdout)))
    g_set_error(&error, AY_ERROR, AY_ERROR_FAILED, _("Cannot write the output: %s"), g_strerror(errno));
  g_free(request.output);
  g_free(request.format);
  g_free(request.size);
  g_free(request.paper);
  g_free(request.grade);
  g_strfreev(request.replace);
  g_free(request.prover);
  g_free(request.encoding);
  if (!error)
    return EXIT_SUCCESS;
  fprintf(stderr, "after-you-cli: %s\n", g_strdelimit(error->message, "\r\n", ' '));
  return ay_error_is_input(error) ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
