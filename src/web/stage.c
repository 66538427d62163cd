#include "web/parts.h"

#include "play/practice-run.h"
#include "play/words.h"
#include "web/host.h"

enum {
  PERCENT = 100
};

void ay_write_board(GString *html) {
  const AyBoard *board = ay_site.board;
  const AyTargets *targets = ay_board_get_targets(board);
  ay_html(html,
          "<div id='board' role='application' tabindex='%d' aria-label='%s' aria-describedby='description'>"
          "<canvas id='canvas'></canvas><p id='description' hidden>%s</p>",
          ay_board_get_focus(board) ? -1 : 0, _(ay_view_get_position(ay_site.player.view)->puzzle->title),
          ay_board_get_description(board));
  for (guint i = 0; i < targets->len; i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    const AyRect box = ay_shape_bounds(&target->shape);
    const AyPoint centre = ay_rect_centre(box);
    g_autofree char *name = ay_board_name_target(board, target);
    ay_html(html,
            "<button id='use-%s' data-do='use' data-with='%s' tabindex='-1' aria-label='%s' "
            "style='left:%ldpx;top:%ldpx;width:%ldpx;height:%ldpx'></button>",
            target->id, target->id, name, lround(centre.x), lround(centre.y), lround(box.width),
            lround(box.height));
  }
  ay_html(html, "</div>");
}

void ay_write_command(GString *html, AyCommandId command, const char *label, const char *style) {
  ay_html_button(html, (AyButton){label, "command", ay_command_name(command), style,
                                  !ay_command_is_enabled(command, &ay_site.player)});
}

void ay_write_reason(GString *html) {
  const AyArgument *argument = ay_view_get_argument(ay_site.player.view);
  const AyReasonStep *step = ay_argument_get_step(argument);
  /* One that comes with an answer must not push that out of view. */
  const AyRun *run = ay_site.player.run;
  const gboolean is_news =
      step && !(run && ay_run_get_step(run)->reveal_show & AY_SHOW_WHY &&
                ay_argument_get_index(argument) == (guint)ay_run_get_step(run)->why_step);
  ay_html(html, "<div id='reason' class='%s' data-news='%u'>", step ? "reason" : "",
          is_news ? g_str_hash(step->text) : 0);
  if (step) {
    ay_html(html, "<div id='reason-buttons' class='buttons'><b>%u/%u</b>",
            ay_argument_get_index(argument) + 1, ay_argument_count_steps(argument));
    ay_write_command(html, AY_COMMAND_PREVIOUS_REASON, _("Previous step of the reason"), "icon earlier");
    ay_write_command(html, AY_COMMAND_PLAY_REASON, _("Play or pause the reason"),
                     ay_argument_is_playing(argument) ? "icon pause" : "icon play");
    ay_write_command(html, AY_COMMAND_NEXT_REASON, _("Next step of the reason"), "icon later");
    ay_html(html, "</div>");
  }
  ay_html(html, "<p id='sentence' aria-live='polite'>%s</p></div>", step ? step->text : "");
}

void ay_write_prompt(GString *html) {
  const AyFrame frame = ay_board_get_frame(ay_site.board);
  const gboolean is_over =
      ay_view_is_playing(ay_site.player.view) && ay_position_is_over(frame.position, NULL);
  const gboolean wants_hint = ay_view_get_hint(ay_site.player.view, &(const char *){NULL}) != AY_HINT_UNASKED;
  /* The reason is enough to read. */
  g_autofree char *prompt = frame.step && !wants_hint ? NULL : ay_words_prompt(ay_site.player.view, &frame);
  g_autofree char *move = frame.position->parent ? ay_words_last_move(frame.position) : NULL;
  /* What becomes of a set-up is said here, far above the switch for it. */
  const gboolean is_news =
      prompt && !ay_site.player.run && (frame.show & AY_SHOW_EDIT || ay_view_get_notice(ay_site.player.view));
  ay_html(html,
          "<p id='prompt' class='%s' data-news='%u' aria-live='polite' aria-atomic='true'>"
          "<span class='unseen'>%s </span>%s</p>",
          is_over ? "ending" : "muted", is_news ? g_str_hash(prompt) : 0, move ? move : "",
          prompt ? prompt : "");
}

static void write_progress(GString *html) {
  const AyWebProgress *progress = ay_web_host_find_progress(ay_view_get_match(ay_site.player.view));
  if (!progress)
    return;
  /* It must not push an answer out of view either. */
  const gboolean is_news = !ay_site.player.run || ay_run_get_phase(ay_site.player.run) != AY_PHASE_TOLD;
  ay_html(html,
          "<div id='progress' class='entry' data-news='%d'><label>"
          "<span class='muted small'>%s</span><progress max='%d'",
          is_news, progress->doing ? progress->doing : _("Solving…"), PERCENT);
  if (progress->fraction >= 0)
    ay_html(html, " value='%ld'", lround(PERCENT * progress->fraction));
  ay_html(html, "></progress></label>");
  ay_write_command(html, AY_COMMAND_CANCEL, _("Cancel"), NULL);
  ay_html(html, "</div>");
}

void ay_write_tools(GString *html) {
  AyView *view = ay_site.player.view;
  const gboolean is_playing = ay_match_get_computer(ay_view_get_match(view)) == AY_COMPUTER_PLAYING;
  const struct {
    AyCommandId command;
    const char *label;
  } buttons[] = {{AY_COMMAND_HINT, _("Hint")},
                 {AY_COMMAND_PLAY, is_playing ? _("Pause") : _("Play")},
                 {AY_COMMAND_ONE_MOVE, _("One Move")},
                 {AY_COMMAND_LOSING_MOVE, _("Find the Losing Move")},
                 {AY_COMMAND_RESUME, _("Solve")}};
  const AyTargets *commands = ay_board_get_commands(ay_site.board);
  ay_html(html, "<div id='tools' class='buttons'>");
  for (guint i = 0; i < commands->len; i++)
    ay_html_button(html,
                   (AyButton){ay_targets_get(commands, i)->name, "use", ay_targets_get(commands, i)->id});
  for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
    /* Practice has hints in words before the board has any. */
    const AyCommandId command = buttons[i].command;
    if (ay_command_has_button(command, view) ||
        (command == AY_COMMAND_HINT && ay_run_as_practice(ay_site.player.run) &&
         ay_command_is_enabled(command, &ay_site.player)))
      ay_write_command(html, command, buttons[i].label, NULL);
  }
  if (!ay_site.player.run && ay_command_has_button(AY_COMMAND_RESTART, view))
    ay_html_button(html, (AyButton){_("Play Again"), "again"});
  /* Its switch is far below. */
  if (!ay_site.player.run && ay_view_get_show(view) & AY_SHOW_EDIT)
    ay_html(html, "<button id='end-edit' class='main' data-do='switch' data-with='edit'>%s</button>",
            _("Done"));
  if (ay_board_has_story(ay_site.board))
    ay_html_button(html, (AyButton){_("Replay"), "replay"});
  ay_html(html, "</div>");
  write_progress(html);
}
