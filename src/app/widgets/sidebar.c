#include "app/widgets/sidebar.h"

#include "app/kit.h"
#include "app/style.h"
#include "core/link.h"
#include "draw/shapes.h"
#include "puzzles/registry.h"

enum {
  THUMBNAIL_SIDE = 40,
  SPACING = 12
};
#define CORNER 22.0

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const AyEntry *entry = data;
  g_autoptr(AyPosition) start = ay_position_from_query(entry->puzzle, "", NULL);
  const AyFrame frame = {.cr = cr,
                         .area = {0, 0, AY_THUMBNAIL_SIZE, AY_THUMBNAIL_SIZE},
                         .palette = ay_style_palette(),
                         .position = start,
                         .t = 1,
                         .story = 1};
  cairo_scale(cr, width / AY_THUMBNAIL_SIZE, height / AY_THUMBNAIL_SIZE);
  ay_path_rounded(cr, frame.area, CORNER);
  cairo_clip_preserve(cr);
  ay_fill(cr, ay_colour(&frame, AY_ROLE_BACKGROUND));
  entry->scene->thumbnail(&frame);
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  static const char *const names[] = {[AY_GROUP_GAMES] = N_("Who should start?"),
                                      [AY_GROUP_LOGIC] = N_("Logic"),
                                      [AY_GROUP_MEASURE] = N_("Measure")};
  const int index = gtk_list_box_row_get_index(row);
  const AyGroup group = ay_registry_get(index)->puzzle->group;
  if (!gtk_list_box_row_get_header(row) && (!before || ay_registry_get(index - 1)->puzzle->group != group))
    gtk_list_box_row_set_header(row, ay_paragraph_new(_(names[group]), "group"));
}

void ay_sidebar_fill(GtkListBox *list) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyEntry *entry = ay_registry_get(i);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
    GtkWidget *thumbnail =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE, "content-height", THUMBNAIL_SIDE,
                     "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, (gpointer)entry, NULL);
    ay_style_track(thumbnail);
    ay_set_name(row, _(entry->puzzle->title));
    gtk_box_append(GTK_BOX(box), thumbnail);
    gtk_box_append(GTK_BOX(box), ay_paragraph_new(_(entry->puzzle->title), NULL));
    gtk_list_box_append(list, row);
  }
  gtk_list_box_set_header_func(list, head_group, NULL, NULL);
}
