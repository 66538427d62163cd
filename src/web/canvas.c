/* The board's picture, pointer and keys, as data/web/board.js calls them. There may be no board by then. */
#include "draw/picture.h"
#include "puzzles/registry.h"
#include "web/browser.h"
#include "web/exports.h"
#include "web/site.h"

#define LEAST_TEXT 11.0

void ay_web_set_stage(double width, double height, AyPalette palette, double text_scale,
                      gboolean is_animated) {
  ay_site.stage = (AyFrame){
      .area = {0, 0, width, height}, .palette = palette, .min_text = LEAST_TEXT * MAX(1, text_scale)};
  ay_site.is_animated = is_animated;
  if (!ay_site.board)
    return;
  ay_board_set_stage(ay_site.board, &ay_site.stage);
  ay_board_set_animated(ay_site.board, is_animated);
  ay_board_refresh(ay_site.board);
}

gboolean ay_web_draw(cairo_t *cr, double scale, double seconds) {
  if (ay_board_is_moving(ay_site.board))
    ay_board_tick(ay_site.board, seconds);
  ay_board_draw(ay_site.board, cr, scale);
  return ay_board_is_moving(ay_site.board);
}

AyCursor ay_web_get_cursor(void) {
  return ay_board_get_cursor(ay_site.board);
}

void ay_web_draw_preview(cairo_t *cr, const char *id, double width, double height) {
  const AyPuzzle *puzzle = ay_registry_find(id, NULL);
  g_autoptr(AyPosition) position = ay_site_peek(puzzle);
  const AyPicture picture = {ay_registry_scene(puzzle), position, .palette = ay_site.stage.palette};
  if (!ay_site.lesson) {
    ay_picture_draw_scene(&picture, cr, (AyRect){0, 0, width, height});
    return;
  }
  const AyFrame frame = ay_picture_frame(&picture, cr, (AyRect){0, 0, AY_THUMBNAIL_SIZE, AY_THUMBNAIL_SIZE});
  cairo_scale(cr, width / AY_THUMBNAIL_SIZE, height / AY_THUMBNAIL_SIZE);
  picture.scene->thumbnail(&frame);
}

void ay_web_point(AyPointerEvent kind, double x, double y) {
  g_autoptr(AyBoard) board = ay_machine_ref(ay_site.board);
  const AyPoint point = {x, y};
  if (!board)
    return;
  switch (kind) {
  case AY_POINTER_HOVER:
    ay_board_hover(board, point);
    break;
  case AY_POINTER_PRESS:
    ay_board_press(board, point);
    break;
  case AY_POINTER_DRAG:
    ay_board_drag(board, point);
    break;
  case AY_POINTER_RELEASE:
    ay_board_release(board, point);
    break;
  case AY_POINTER_CANCEL:
    ay_board_cancel_press(board);
    break;
  case AY_POINTER_LEAVE:
    ay_board_leave(board);
    break;
  }
}

gboolean ay_web_zoom(double factor) {
  return ay_board_zoom(ay_site.board, factor);
}

gboolean ay_web_press_key(const char *key, gboolean with_shift) {
  g_autoptr(AyBoard) board = ay_machine_ref(ay_site.board);
  const int dx = g_str_equal(key, "ArrowRight") - g_str_equal(key, "ArrowLeft");
  const int dy = g_str_equal(key, "ArrowDown") - g_str_equal(key, "ArrowUp");
  if (g_str_equal(key, "Tab"))
    return ay_board_tab(board, with_shift);
  if (g_str_equal(key, "Escape"))
    return ay_board_escape(board);
  if (dx || dy)
    ay_board_arrow(board, dx, dy, with_shift);
  else if (g_str_equal(key, "Enter") || g_str_equal(key, " "))
    ay_board_enter(board);
  else
    return FALSE;
  return TRUE;
}

void ay_web_note_focus(gboolean has_focus, const char *id) {
  if (ay_site.board)
    ay_board_note_focus(ay_site.board, has_focus, *id ? id : NULL);
  ay_browser_update();
}
