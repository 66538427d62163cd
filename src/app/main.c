#include "app/application.h"
#include "app/compat/compat.h"
#include "core/text.h"

int main(int argc, char **argv) {
  ay_text_init_locale();
  ay_compat_init();
  g_autoptr(GApplication) application = ay_application_new();
  return g_application_run(application, argc, argv);
}
