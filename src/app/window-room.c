/* How the window's parts give way to a small screen or large text. */
#include "app/style.h"
#include "app/widgets/text-button.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

#define LARGE_TEXT 1.25 /* from this scale on, icons look lost beside the text */

static AyRoom room_of(AyWindow *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const AyRoom folded = ay_room_without_panel(gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                                              ay_style_text_scale(widget));
  const GtkWidget *shown = gtk_stack_get_visible_child(self->pages);
  if (shown == self->home_page && !self->page)
    return folded == AY_ROOM_SLIM ? folded : AY_ROOM_AMPLE;
  const gboolean is_folded = self->page || !self->editor ? ay_split_view_is_collapsed(self->inner)
                                                         : ay_editor_page_is_folded(self->editor);
  return is_folded ? folded : AY_ROOM_AMPLE;
}

void ay_window_fit_to_room(AyWindow *self) {
  g_clear_handle_id(&self->fit_id, g_source_remove);
  ay_style_set_class(self, "large-text", ay_style_text_scale(GTK_WIDGET(self)) >= LARGE_TEXT);
  if (self->room == room_of(self))
    return;
  self->room = room_of(self);
  ay_stage_set_room(self->stage, self->room);
  ay_document_button_set_brief(self->documents, self->room == AY_ROOM_SLIM);
  if (self->editor)
    ay_editor_page_set_room(self->editor, self->room);
  ay_button_abbreviate(self->open, _("Open…"), self->room == AY_ROOM_SLIM ? "document-open-symbolic" : NULL);
  adw_header_bar_set_decoration_layout(self->home_header, self->room == AY_ROOM_SLIM ? ":close" : NULL);
  gtk_widget_set_visible(self->undo_at_end, self->room == AY_ROOM_SLIM);
  ay_style_set_class(self, "narrow", self->room != AY_ROOM_AMPLE);
  ay_style_set_class(self, "slim", self->room == AY_ROOM_SLIM);
}

/* The menu takes over the buttons for which the header has no room. */
void ay_window_fit_header(AyWindow *self) {
  if (!self->page)
    return;
  adw_header_bar_set_decoration_layout(self->header,
                                       ay_split_view_is_collapsed(self->outer) ? ":close" : NULL);
  g_menu_remove_all(self->narrow_menu);
  if (ay_split_view_is_collapsed(self->outer))
    g_menu_append(self->narrow_menu, _("Redo"), "view.redo");
  if (ay_split_view_is_collapsed(self->inner)) {
    g_menu_append(self->narrow_menu, _("Rules"), "win.rules");
    g_menu_append(self->narrow_menu, _("Restart"), "view.restart");
    g_menu_append(self->narrow_menu, _("Draw"), "view.draw");
    g_menu_append_submenu(self->narrow_menu, _("Share"), G_MENU_MODEL(self->share_menu));
  }
}

gboolean ay_window_has_board(const AyWindow *self) {
  return self->page && !ay_view_is_blank(ay_page_get_view(self->page));
}

/* For want of room, or by Shift+F9. */
static gboolean is_panel_folded(const AyWindow *self) {
  return !ay_split_view_shows_sidebar(self->inner) || ay_split_view_is_collapsed(self->inner);
}

/* While the panel is folded, the stage shows the verdict and a lesson's card, whose buttons take the place of
 * the moves. There are two of each, since GTK 4.8 loses track of the accessible parts of a widget that
 * changes its parent. */
void ay_window_arrange(AyWindow *self) {
  if (!self->page)
    return;
  AyRun *run = ay_page_get_run(self->page);
  const gboolean folded = is_panel_folded(self), crowded = folded && run;
  self->has_cards_on_stage = folded;
  ay_lesson_card_set_run(self->card_beside, folded ? NULL : run, FALSE);
  ay_lesson_card_set_run(self->card_on_stage, folded ? run : NULL, FALSE);
  gtk_widget_set_visible(self->lesson_foot, crowded);
  gtk_widget_set_visible(GTK_WIDGET(self->moves),
                         ay_window_has_board(self) &&
                             ay_view_get_position(ay_page_get_view(self->page))->puzzle->game && !crowded);
  ay_stage_set_crowded(self->stage, crowded);
  ay_verdict_card_set_view(self->verdict_on_stage,
                           folded && ay_window_has_board(self) ? ay_page_get_view(self->page) : NULL);
  ay_window_fit_to_room(self);
  ay_window_fit_header(self);
}

/* A split view also tells of its sidebar sliding in and out, which must not reset a lesson's card. */
void ay_window_panel_moved_cb(AyWindow *self) {
  if (self->has_cards_on_stage != is_panel_folded(self))
    ay_window_arrange(self);
  /* A panel that slides shut must not take the keyboard with it. */
  const gboolean is_shown = ay_split_view_shows_sidebar(self->inner);
  if (self->was_panel_over_stage && !is_shown && ay_window_has_board(self))
    ay_stage_focus(self->stage);
  self->was_panel_over_stage = is_shown && ay_split_view_is_collapsed(self->inner);
  ay_window_fit_header(self);
}

static void fit_cb(gpointer data) {
  AyWindow *self = data;
  self->fit_id = 0;
  ay_window_fit_to_room(self);
}

/* Widgets must not change while they are laid out. */
void ay_window_fit_soon(AyWindow *self) {
  if (self->room != room_of(self) && !self->fit_id)
    self->fit_id = g_idle_add_once(fit_cb, self);
}
