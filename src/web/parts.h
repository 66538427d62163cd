/* The parts of the screen. Each adds its markup, for web/site.h as it is now. */
#pragma once

#include "web/html.h"
#include "web/site.h"

/* front.c: what a page opens on. */
void ay_write_home(GString *html);
void ay_write_cover(GString *html);

/* stage.c: the board, and the words and buttons that belong to it. */
void ay_write_board(GString *html);
void ay_write_reason(GString *html);
void ay_write_prompt(GString *html);
void ay_write_tools(GString *html);
void ay_write_command(GString *html, AyCommandId command, const char *label, const char *style);

/* card.c: a run's step, and the buttons that lead through it. */
void ay_write_card(GString *html);
void ay_write_run_buttons(GString *html);
void ay_write_run_choices(GString *html);

/* verdict.c */
void ay_write_verdict(GString *html);
/* Those of `which` that the puzzle has. */
void ay_write_switches(GString *html, AyShow which);
