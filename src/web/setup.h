/* The controls for a puzzle's parameters, made from its table, and what using them does. */
#pragma once

#include "core/params.h"

void ay_write_params(GString *html, AyParamPlace place);
void ay_write_examples(GString *html);

/* Actions, whose argument is a parameter's key. */
void ay_setup_type(const char *key, const char *text);
void ay_setup_take_offer(const char *key, const char *unused);
void ay_setup_pick(const char *key, const char *index);
void ay_setup_toggle(const char *key, const char *unused);
void ay_setup_increase(const char *key, const char *unused);
void ay_setup_decrease(const char *key, const char *unused);
void ay_setup_slide(const char *key, const char *place);
void ay_setup_end_slide(const char *key, const char *unused);
void ay_setup_open_example(const char *unused, const char *index);
