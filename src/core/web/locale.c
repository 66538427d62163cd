#include "core/web/locale.h"

#include "core/text.h"
#include "core/web/messages.h"
#include "core/web/page.h"

#include <langinfo.h>

/* No text in UTF-8 holds these bytes, so they can mark where printf() has put a number. */
enum {
  NUMBER = 0xfd,
  GROUPED_NUMBER = 0xfe,
  END_OF_NUMBER = 0xff
};

static const char *catalogue;
static const char *decimal_mark = ".", *group_mark = "";

void ay_locale_set_translated(gboolean translated) {
  catalogue = translated ? ay_page_text(AY_PAGE_MESSAGES) : NULL;
  /* Translators: as in 3.5. A web page takes it from here, and not from the system. */
  decimal_mark = C_("decimal mark", ".");
  /* Translators: as in 40,000. */
  group_mark = translated ? C_("separator of thousands", ",") : "";
  /* Chess names its men by this. */
  g_setenv("LANGUAGE", C_("language of a web page", "en"), TRUE);
}

static char *translate(const char *message) {
  const char *found = catalogue ? ay_messages_find(catalogue, message) : NULL;
  return (char *)(found ? found : message);
}

/* The linker sends each call of NAME to __wrap_NAME, and __real_NAME to the library's own. */
char *__wrap_gettext(const char *message);
char *__wrap_dgettext(const char *domain, const char *message);
char *__wrap_ngettext(const char *one, const char *many, unsigned long count);
char *__wrap_nl_langinfo(nl_item item);
char *__real_nl_langinfo(nl_item item);
int __wrap_vasprintf(char **text, const char *format, va_list arguments);
int __real_vasprintf(char **text, const char *format, va_list arguments);

char *__wrap_gettext(const char *message) {
  return translate(message);
}

char *__wrap_dgettext(const char *domain, const char *message) {
  return translate(message);
}

/* Every language of po/LINGUAS has these two forms, and a test makes sure of it. */
char *__wrap_ngettext(const char *one, const char *many, unsigned long count) {
  char *found = translate(one);
  if (count == 1)
    return found;
  return found == one ? (char *)many : found + strlen(found) + 1;
}

char *__wrap_nl_langinfo(nl_item item) {
  return item == RADIXCHAR ? (char *)decimal_mark : __real_nl_langinfo(item);
}

/* The format with marks round each conversion of a floating number, or NULL if it has none. */
static char *mark_numbers(const char *format) {
  GString *marked = NULL;
  const char *copied = format;
  for (const char *start = strchr(format, '%'), *letter; start; start = strchr(letter + 1, '%')) {
    letter = start + 1 + strspn(start + 1, "0123456789$'#+-.* L");
    if (!*letter)
      break;
    if (!strchr("efg", *letter))
      continue;
    marked = g_string_append_len(marked ? marked : g_string_new(NULL), copied, start - copied);
    g_string_append_c(marked, (char)(memchr(start, '\'', letter - start) ? GROUPED_NUMBER : NUMBER));
    copied = letter + 1;
    g_string_append_len(marked, start, copied - start);
    g_string_append_c(marked, (char)END_OF_NUMBER);
  }
  return marked ? g_string_free(g_string_append(marked, copied), FALSE) : NULL;
}

static GString *localise_numbers(const char *marked) {
  GString *text = g_string_new(NULL);
  guint8 state = END_OF_NUMBER;
  for (const char *at = marked; *at; at++) {
    if ((guint8)*at >= NUMBER) {
      state = (guint8)*at;
    } else if (*at == '.' && state != END_OF_NUMBER) {
      g_string_append(text, decimal_mark);
      state = NUMBER;
    } else {
      g_string_append_c(text, *at);
      const gsize following = state == GROUPED_NUMBER ? strspn(at + 1, "0123456789") : 0;
      if (g_ascii_isdigit(*at) && following > 0 && following % 3 == 0)
        g_string_append(text, group_mark);
    }
  }
  return text;
}

/* All of GLib's printing to new memory ends here. */
int __wrap_vasprintf(char **text, const char *format, va_list arguments) {
  g_autofree char *marked = mark_numbers(format);
  const int length = __real_vasprintf(text, marked ? marked : format, arguments);
  if (!marked || length < 0)
    return length;
  g_autofree char *plain = *text;
  *text = g_string_free(localise_numbers(plain), FALSE);
  return (int)strlen(*text);
}
