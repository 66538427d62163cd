/* Paths and small things that several scenes draw. */
#pragma once

#include "draw/frame.h"

void ay_source(cairo_t *cr, AyColour colour);
void ay_source_linear(cairo_t *cr, AyPoint from, AyColour first, AyPoint to, AyColour last);
/* A disc lit from the upper left. */
void ay_source_ball(cairo_t *cr, AyPoint centre, double radius, AyColour lit, AyColour shaded);

/* These use up the path. Lines have round caps and joins. */
void ay_fill(cairo_t *cr, AyColour colour);
void ay_stroke(cairo_t *cr, AyColour colour, double width);
void ay_stroke_dashed(cairo_t *cr, AyColour colour, double width, double dash, double gap);
void ay_fill_and_stroke(cairo_t *cr, AyColour fill, AyColour line, double width);
/* Fills the path with slanted lines, so that a region differs in more than hue. */
void ay_hatch(cairo_t *cr, AyColour colour, double spacing, double angle);

void ay_path_line(cairo_t *cr, AyPoint from, AyPoint to);
void ay_path_circle(cairo_t *cr, AyPoint centre, double radius);
void ay_path_rounded(cairo_t *cr, AyRect rect, double radius);
void ay_path_polygon(cairo_t *cr, const AyPoint *corners, int count);

/* An arrow that bows to its left by `bend` times its length. */
void ay_draw_arrow(cairo_t *cr, AyPoint from, AyPoint to, double bend, AyColour colour, double width);
/* A measurement: a line with a tick across each end. */
void ay_draw_dimension(cairo_t *cr, AyPoint from, AyPoint to, AyColour colour, double width);
/* The soft shadow of a rounded rectangle; with a radius of half its side, of a disc. None in print. */
void ay_draw_shadow(const AyFrame *frame, AyRect rect, double radius, double depth);
/* A raised surface to put a plot or a legend on. */
void ay_draw_card(const AyFrame *frame, AyRect rect);

/* The strong colour of the red or the blue player, and its tint. */
AyColour ay_side_colour(const AyFrame *frame, AySide side);
AyColour ay_side_tint(const AyFrame *frame, AySide side);
