/* Writes the page's markup. An element with data-do names an action of web/actions.c, and data-with its
 * argument. */
#pragma once

#include "core/text.h"

/* Each argument is escaped, so a user's text stays text. */
void ay_html(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Nothing if the text is NULL or empty. */
void ay_html_paragraph(GString *html, const char *id, const char *style, const char *text);

typedef enum {
  AY_BUTTON_PLAIN,
  AY_BUTTON_OFF, /* it switches something */
  AY_BUTTON_ON
} AyButtonState;

/* Its element's id is the action and the argument, with a hyphen between them. */
typedef struct {
  const char *label;
  const char *action, *argument;
  const char
      *style; /* its class, or NULL. One that starts "icon " shows a picture, and the label is its name */
  gboolean is_disabled;
  AyButtonState state;
} AyButton;

void ay_html_button(GString *html, AyButton button);

/* Opens a list with its label. Its action is given the index of the choice. */
void ay_html_open_list(GString *html, const char *label, const char *action, const char *argument,
                       int chosen);
void ay_html_option(GString *html, const char *label);
void ay_html_close_list(GString *html);
