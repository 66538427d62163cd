#include "web/html.h"

void ay_html(GString *html, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(html, markup);
}

void ay_html_paragraph(GString *html, const char *id, const char *style, const char *text) {
  if (text && *text)
    ay_html(html, "<p id='%s' class='%s'>%s</p>", id, style, text);
}

void ay_html_button(GString *html, AyButton button) {
  const char *argument = button.argument ? button.argument : "", *style = button.style ? button.style : "";
  ay_html(html, "<button id='%s%s%s' class='%s' data-do='%s' data-with='%s'", button.action,
          *argument ? "-" : "", argument, style, button.action, argument);
  /* Unlike "disabled", this lets it keep the focus. */
  if (button.is_disabled)
    ay_html(html, " aria-disabled='true'");
  if (button.state != AY_BUTTON_PLAIN)
    ay_html(html, " aria-pressed='%s'", button.state == AY_BUTTON_ON ? "true" : "false");
  if (g_str_has_prefix(style, "icon "))
    ay_html(html, " aria-label='%s' title='%s'><svg aria-hidden='true'><use href='#icon-%s'/></svg></button>",
            button.label, button.label, style + strlen("icon "));
  else
    ay_html(html, ">%s</button>", button.label);
}

void ay_html_open_list(GString *html, const char *label, const char *action, const char *argument,
                       int chosen) {
  ay_html(html,
          "<label class='row' id='row-%s-%s'><span>%s</span>"
          "<select id='%s-%s' data-do='%s' data-with='%s' data-chosen='%d'>",
          action, argument, label, action, argument, action, argument, chosen);
}

void ay_html_option(GString *html, const char *label) {
  ay_html(html, "<option>%s</option>", label);
}

void ay_html_close_list(GString *html) {
  ay_html(html, "</select></label>");
}
