#include "puzzles/angles/rules/fraction.h"

static AyWide common_factor(AyWide a, AyWide b) {
  while (b) {
    const AyWide rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static AyWide product(AyWide a, AyWide b) {
  AyWide result = 0;
  if (__builtin_mul_overflow(a, b, &result))
    g_error("A fraction has overflowed");
  return result;
}

AyFraction ay_fraction(AyWide top, AyWide bottom) {
  const AyWide factor = bottom ? common_factor(top, bottom) : 0;
  return factor ? (AyFraction){top / factor, bottom / factor} : (AyFraction){0};
}

AyFraction ay_fraction_add(AyFraction a, AyFraction b) {
  if (!a.bottom || !b.bottom)
    return (AyFraction){0};
  const AyFraction ratio = ay_fraction(a.bottom, b.bottom);
  AyWide top = 0;
  if (__builtin_add_overflow(product(a.top, ratio.bottom), product(b.top, ratio.top), &top))
    g_error("A fraction has overflowed");
  return ay_fraction(top, product(a.bottom, ratio.bottom));
}

AyFraction ay_fraction_multiply(AyFraction a, AyFraction b) {
  const AyFraction one = ay_fraction(a.top, b.bottom), other = ay_fraction(b.top, a.bottom);
  return (AyFraction){product(one.top, other.top), product(one.bottom, other.bottom)};
}

gboolean ay_fraction_equal(AyFraction a, AyFraction b) {
  return a.bottom && a.top == b.top && a.bottom == b.bottom;
}

static void prepend_digits(GString *text, AyWide number) {
  do {
    g_string_prepend_c(text, (char)('0' + number % 10));
    number /= 10;
  } while (number);
}

char *ay_fraction_text(AyFraction self) {
  if (!self.bottom)
    return NULL;
  GString *text = g_string_new(NULL);
  if (self.bottom != 1) {
    prepend_digits(text, self.bottom);
    g_string_prepend_c(text, '/');
  }
  prepend_digits(text, self.top);
  return g_string_free(text, FALSE);
}
