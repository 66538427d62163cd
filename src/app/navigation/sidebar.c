#include "app/navigation/sidebar.h"

#include "app/style.h"
#include "app/widgets/paragraph.h"
#include "core/link.h"
#include "core/wording.h"
#include "draw/shapes.h"
#include "puzzles/registry.h"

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

G_DECLARE_FINAL_TYPE(AySidebarRow, ay_sidebar_row, AY, SIDEBAR_ROW, GtkListBoxRow)

struct _AySidebarRow {
  GtkListBoxRow parent_instance;
  GtkWidget *thumbnail, *title;
};

G_DEFINE_FINAL_TYPE(AySidebarRow, ay_sidebar_row, GTK_TYPE_LIST_BOX_ROW)

static void ay_sidebar_row_class_init(AySidebarRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/sidebar-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AySidebarRow, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, AySidebarRow, title);
}

static void ay_sidebar_row_init(AySidebarRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_style_track(self->thumbnail);
}

/* Row number N stands for the registry's entry N. */
struct _AySidebar {
  AdwBin parent_instance;
  GtkListBox *rows;
  gboolean following;
};

G_DEFINE_FINAL_TYPE(AySidebar, ay_sidebar, ADW_TYPE_BIN)

static guint activated_signal;

void ay_sidebar_select(AySidebar *self, const AyPuzzle *puzzle) {
  self->following = TRUE;
  gtk_list_box_select_row(self->rows,
                          gtk_list_box_get_row_at_index(self->rows, (int)ay_registry_index(puzzle)));
  self->following = FALSE;
}

static void selected_cb(AySidebar *self, GtkListBoxRow *row) {
  if (row && !self->following && gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s",
                               ay_registry_get(gtk_list_box_row_get_index(row))->puzzle->id);
}

static void activated_cb(AySidebar *self) {
  g_signal_emit(self, activated_signal, 0);
}

/* The list is one stop for Tab, which would otherwise open each puzzle on its way. */
static gboolean ay_sidebar_focus(GtkWidget *widget, GtkDirectionType direction) {
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(AY_SIDEBAR(widget)->rows);
  return selected && !gtk_widget_get_focus_child(widget) && gtk_widget_grab_focus(GTK_WIDGET(selected));
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  const int index = gtk_list_box_row_get_index(row);
  const AyGroup group = ay_registry_get(index)->puzzle->group;
  if (!gtk_list_box_row_get_header(row) && (!before || ay_registry_get(index - 1)->puzzle->group != group))
    gtk_list_box_row_set_header(row, ay_paragraph_new(ay_wording_group(group), "group"));
}

static void ay_sidebar_class_init(AySidebarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->focus = ay_sidebar_focus;
  activated_signal =
      g_signal_new("activated", AY_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, AySidebar, rows);
  gtk_widget_class_bind_template_callback(widget_class, selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, activated_cb);
}

static void ay_sidebar_init(AySidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyEntry *entry = ay_registry_get(i);
    AySidebarRow *row = g_object_new(ay_sidebar_row_get_type(), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->thumbnail), draw_thumbnail, (gpointer)entry, NULL);
    ay_paragraph_set_text(row->title, _(entry->puzzle->title));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(entry->puzzle->title), -1);
    gtk_list_box_append(self->rows, GTK_WIDGET(row));
  }
  gtk_list_box_set_header_func(self->rows, head_group, NULL, NULL);
}
