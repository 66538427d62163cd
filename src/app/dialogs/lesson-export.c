#include "app/dialogs/dialog.h"
void ay_show_lesson_export(GtkWindow *parent, AyLesson *lesson) {
}
