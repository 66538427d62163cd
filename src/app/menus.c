#include "app/menus.h"

#include "puzzles/registry.h"

void ay_menu_add_plain(GMenu *menu, const char *text, const char *action, GVariant *target) {
  g_autoptr(GString) label = g_string_new(text);
  g_string_replace(label, "_", "__", 0);
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

GMenuModel *ay_menu_of_puzzles(const char *action) {
  GMenu *menu = g_menu_new();
  for (guint i = 0; i < ay_registry_count(); i++)
    ay_menu_add_plain(menu, _(ay_registry_get(i)->puzzle->title), action,
                      g_variant_new_string(ay_registry_get(i)->puzzle->id));
  return G_MENU_MODEL(menu);
}

GMenu *ay_menu_of_steps(const AyLessonRun *run) {
  const AyLesson *lesson = ay_lesson_run_get_lesson(run);
  const GPtrArray *lessons = ay_lesson_run_get_lessons(run);
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) others = g_menu_new();
  for (int i = 0; i < lesson->count; i++) {
    g_autofree char *start = ay_text_excerpt(lesson->steps[i].text),
                    *label = g_strdup_printf("%d. %s", i + 1, start);
    ay_menu_add_plain(menu, label, "view.lesson-step", g_variant_new_int32(i));
  }
  for (guint i = 0; i < lessons->len; i++) {
    g_autofree char *title = ay_text_excerpt(((const AyLesson *)lessons->pdata[i])->title);
    if (lessons->pdata[i] != lesson)
      ay_menu_add_plain(others, title, "view.lesson", g_variant_new_int32((int)i));
  }
  if (lessons->len > 1)
    g_menu_append_section(menu, _("Other lessons"), G_MENU_MODEL(others));
  return menu;
}

static void attach(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

void ay_menu_attach_lazily(GtkMenuButton *button, GMenu *menu) {
  gtk_menu_button_set_create_popup_func(button, attach, g_object_ref(menu), g_object_unref);
}
