/* Numbers and lengths: in the user's locale on screen, with a decimal point everywhere else. */
#pragma once

#include <glib.h>

typedef enum {
  AY_NOTATION_PLAIN,  /* links, files and the command line */
  AY_NOTATION_LOCALE, /* the window */
} AyNotation;

/* Reads a finite number, with or without separators of thousands. */
gboolean ay_number_parse(const char *text, AyNotation notation, double *number, GError **error);

/* The shortest plain text that reads back as exactly this number. */
char *ay_number_to_plain(double number);
/* For the screen: at most `digits` significant digits, but every digit before the point. */
char *ay_number_format(double number, int digits);
/* For the screen: the length in the unit that suits it, such as "15.92 cm". */
char *ay_length_format(double metres, int digits);
/* A number in the unit `symbol`, such as "mm" or "Hz". It may be typed in another unit of that kind. */
gboolean ay_quantity_parse(const char *text, const char *symbol, AyNotation notation, double *number,
                           GError **error);

/* How much of the unit `to` one `from` is. Both are in small letters. FALSE unless they are of one kind. */
gboolean ay_unit_convert(const char *from, const char *to, double *worth);
/* Rounds what a conversion leaves over, so that 2 in are 50.8 mm and not 50.800000000000004. */
double ay_number_tidy(double number);
/* A tolerance with room for binary rounding, so that both of its ends lie within it: 0.7 is 0.8 ± 0.1. */
double ay_number_reach(double middle, double tolerance);
