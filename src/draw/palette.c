#include "draw/palette.h"

#include "draw/geometry.h"

#define DARK_DIMMING 0.92

// clang-format off
static const guint32 colours[AY_ROLE_COUNT][AY_PALETTE_COUNT] = {
  /*                       light     dark      light hc  dark hc   print */
  [AY_ROLE_INK]         = {0x241f31, 0xf4f1ea, 0x000000, 0xffffff, 0x000000},
  [AY_ROLE_MUTED]       = {0x5e5a66, 0xb9b5c2, 0x2e2e2e, 0xe2e2e2, 0x454545},
  [AY_ROLE_FIRST]       = {0xb8331c, 0xff9580, 0x961600, 0xffb0a0, 0x101010},
  [AY_ROLE_SECOND]      = {0x175cb8, 0x86baff, 0x00408f, 0xa6cdff, 0x505050},
  [AY_ROLE_WIN]         = {0x146e48, 0x6fdba6, 0x004d2a, 0x8ff5c2, 0x000000},
  [AY_ROLE_LOSS]        = {0x7d4350, 0xe3abb6, 0x5c1626, 0xffcdd6, 0x505050},
  [AY_ROLE_WHY]         = {0x62429e, 0xc7aeff, 0x451c8c, 0xdcccff, 0x303030},
  [AY_ROLE_HINT]        = {0x855400, 0xffd166, 0x5c3a00, 0xffe08f, 0x202020},
  [AY_ROLE_BACKGROUND]  = {0xfbf8f1, 0x1e1d26, 0xffffff, 0x000000, 0xffffff},
  [AY_ROLE_SURFACE]     = {0xffffff, 0x2c2b37, 0xffffff, 0x121212, 0xffffff},
  [AY_ROLE_TILE]        = {0xeee9df, 0x363543, 0xe6e6e6, 0x2a2a2a, 0xf0f0f0},
  [AY_ROLE_FIRST_TINT]  = {0xfae2db, 0x4d2c2b, 0xffdfd8, 0x471a12, 0xdadada},
  [AY_ROLE_SECOND_TINT] = {0xdde9f9, 0x253854, 0xd9e9ff, 0x102a4d, 0xefefef},
  [AY_ROLE_WIN_TINT]    = {0xd9f0e2, 0x1f4236, 0xd2f5e0, 0x0b3623, 0xe6e6e6},
  [AY_ROLE_WHY_TINT]    = {0xeae2f7, 0x3b3158, 0xe9dfff, 0x2c1c52, 0xe2e2e2},
  [AY_ROLE_HINT_TINT]   = {0xfde9b0, 0x4a3d1c, 0xffe9a3, 0x3d2f05, 0xe9e9e9},
  [AY_ROLE_ON_STRONG]   = {0xffffff, 0x1a1922, 0xffffff, 0x000000, 0xffffff},
  [AY_ROLE_LINE]        = {0xc9c2b6, 0x565466, 0x6b6b6b, 0x9c9c9c, 0x999999},
};
// clang-format on

const AyRoleName ay_role_names[] = {
    {"ink", AY_ROLE_INK},
    {"muted", AY_ROLE_MUTED},
    {"red", AY_ROLE_FIRST},
    {"blue", AY_ROLE_SECOND},
    {"win", AY_ROLE_WIN},
    {"why", AY_ROLE_WHY},
    {"hint", AY_ROLE_HINT},
    {"paper", AY_ROLE_BACKGROUND},
    {"surface", AY_ROLE_SURFACE},
    {"tile", AY_ROLE_TILE},
    {"red_tint", AY_ROLE_FIRST_TINT},
    {"blue_tint", AY_ROLE_SECOND_TINT},
    {"win_tint", AY_ROLE_WIN_TINT},
    {"hint_tint", AY_ROLE_HINT_TINT},
    {"why_tint", AY_ROLE_WHY_TINT},
    {"on_strong", AY_ROLE_ON_STRONG},
    {"line", AY_ROLE_LINE},
    {NULL},
};

static AyColour from_rgb(guint32 rgb) {
  return (AyColour){(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

gboolean ay_palette_is_dark(AyPalette palette) {
  return palette == AY_PALETTE_DARK || palette == AY_PALETTE_DARK_CONTRAST;
}

AyColour ay_palette_colour(AyPalette palette, AyRole role) {
  return from_rgb(colours[role][palette]);
}

AyColour ay_palette_material(AyPalette palette, guint32 rgb) {
  const AyColour colour = from_rgb(rgb);
  if (palette == AY_PALETTE_PRINT) {
    /* The root lightens the middle tones, which saves toner and keeps black text readable on them. */
    const double grey = sqrt(0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue);
    return (AyColour){grey, grey, grey, 1};
  }
  return palette == AY_PALETTE_DARK ? ay_colour_mix(from_rgb(0), colour, DARK_DIMMING) : colour;
}

AyColour ay_colour_mix(AyColour from, AyColour to, double t) {
  return (AyColour){ay_mix(from.red, to.red, t), ay_mix(from.green, to.green, t),
                    ay_mix(from.blue, to.blue, t), ay_mix(from.alpha, to.alpha, t)};
}

AyColour ay_colour_alpha(AyColour colour, double alpha) {
  colour.alpha *= alpha;
  return colour;
}
