#include "app/board/move-list.h"

#include "app/compat/announce.h"
#include "app/menus.h"
#include "app/style.h"
#include "core/wording.h"
#include "draw/value-chart.h"
#include "play/words.h"

enum {
  MOST_POINTS = 2 * AY_LINE_REACH + 1,
  PEEK = 24
};

struct _AyMoveList {
  GtkBox parent_instance;
  AyFollower view;
  GtkWidget *scroller, *chips, *chart, *more, *current;
  AyNode *nodes[MOST_POINTS];
  AyChartPoint points[MOST_POINTS];
  int count, place;
  gconstpointer scrolled_to;
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE(AyMoveList, ay_move_list, GTK_TYPE_BOX)

static void chip_cb(GtkWidget *chip, AyMoveList *self) {
  ay_match_go_to(ay_view_get_match(self->view.machine), g_object_get_data(G_OBJECT(chip), "node"));
}

/* Chips are used again, so that the focus stays. Returns the one after it. */
static GtkWidget *show_chip(AyMoveList *self, GtkWidget *chip, AyNode *node, const char *label,
                            const char *name, int colour) {
  if (!chip) {
    chip = gtk_button_new_with_label("");
    g_signal_connect(chip, "clicked", G_CALLBACK(chip_cb), self);
    gtk_box_append(GTK_BOX(self->chips), chip);
  }
  if (g_strcmp0(g_object_get_data(G_OBJECT(chip), "name"), name) != 0) {
    g_object_set_data_full(G_OBJECT(chip), "name", g_strdup(name), g_free);
    gtk_widget_set_tooltip_text(chip, name);
    ay_describe(chip, name);
  }
  g_object_set_data(G_OBJECT(chip), "node", node);
  if (!g_str_equal(gtk_button_get_label(GTK_BUTTON(chip)), label))
    gtk_button_set_label(GTK_BUTTON(chip), label);
  ay_style_mark_side(chip, colour);
  ay_style_set_class(chip, "current", node == self->nodes[self->place]);
  if (node == self->nodes[self->place])
    self->current = chip;
  return gtk_widget_get_next_sibling(chip);
}

static GtkWidget *show_move(AyMoveList *self, GtkWidget *chip, const AyRecord *record, int index) {
  AyNode *node = self->nodes[index];
  if (!node->parent)
    return show_chip(self, chip, node, _("Start"), _("Go to the start"), -1);
  const AyPosition *position = ay_record_position_at(record, node);
  g_autofree char *move = ay_wording_move(position), *played = ay_words_last_move(position);
  g_autofree char *label =
      g_strconcat(move, self->points[index].mistake ? " ✕" : "", node->note || node->lead ? " ✎" : "", NULL);
  g_autofree char *name =
      g_strjoin(" ", played, self->points[index].mistake ? _("That was a mistake.") : NULL, NULL);
  chip = show_chip(self, chip, node, label, name,
                   (int)ay_position_side(position, ay_position_to_move(position->parent)).colour);
  AyNode *other = node->next_sibling ? node->next_sibling : node->parent->first_child;
  if (other == node)
    return chip;
  g_autofree char *instead = ay_wording_move(ay_record_position_at(record, other));
  /* Translators: a button that switches to another move that was tried in the same position. */
  g_autofree char *branch = g_strdup_printf(_("or %s"), instead);
  return show_chip(self, chip, other, branch, _("Switch to another line that was tried here"), -1);
}

static void gather(AyMoveList *self, const AyRecord *record) {
  g_autoptr(GPtrArray) line = ay_record_line(record);
  const int ply = ay_record_position(record)->ply, first = MAX(0, ply - AY_LINE_REACH);
  self->count = MIN((int)line->len, ply + AY_LINE_REACH + 1) - first;
  self->place = ply - first;
  for (int i = 0; i < self->count; i++) {
    self->nodes[i] = line->pdata[first + i];
    const AyPosition *position = ay_record_position_at(record, self->nodes[i]);
    const AyValue seen = ay_view_value_of(self->view.machine, position);
    const AyValue value = ay_position_to_move(position) == AY_SIDE_FIRST ? seen : ay_value_flip(seen);
    const gboolean known =
        i > 0 && value.result != AY_RESULT_UNKNOWN && self->points[i - 1].value.result != AY_RESULT_UNKNOWN;
    self->points[i] =
        (AyChartPoint){value, known && ay_value_compare_outcome(value, self->points[i - 1].value) != 0};
  }
}

static void scroll_to_current(AyMoveList *self) {
  graphene_rect_t bounds;
  if (self->current && gtk_widget_compute_bounds(self->current, self->chips, &bounds))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                              bounds.origin.x - PEEK, bounds.origin.x + bounds.size.width + PEEK);
}

/* A new chip has its place only after the next layout. */
static gboolean scroll_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  AyMoveList *self = AY_MOVE_LIST(widget);
  if (self->current && gtk_widget_get_mapped(self->current) && gtk_widget_get_width(self->current) == 0)
    return G_SOURCE_CONTINUE;
  scroll_to_current(self);
  self->scroll_id = 0;
  return G_SOURCE_REMOVE;
}

/* The adjustment changes while the chips are being laid out, when their places are still the old ones. */
static void scroll_soon(AyMoveList *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->scroll_id)
    self->scroll_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_cb, NULL, NULL);
}

static void update(gpointer data) {
  AyMoveList *self = data;
  const AyRecord *record = ay_match_get_record(ay_view_get_match(self->view.machine));
  GtkWidget *chip = gtk_widget_get_first_child(self->chips);
  self->count = 0;
  self->current = NULL;
  if (record->puzzle->game)
    gather(self, record);
  for (int i = 0; i < self->count; i++)
    chip = show_move(self, chip, record, i);
  for (GtkWidget *next; chip; chip = next) {
    next = gtk_widget_get_next_sibling(chip);
    gtk_box_remove(GTK_BOX(self->chips), chip);
  }
  gtk_widget_set_visible(self->chart,
                         self->count > 0 && ay_view_get_show(self->view.machine) & AY_SHOW_ANSWERS);
  gtk_widget_queue_draw(self->chart);
  gtk_widget_set_visible(self->more, self->count > 1);
  if (self->scrolled_to != record->place)
    scroll_soon(self);
  self->scrolled_to = record->place;
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  AyMoveList *self = data;
  AyFrame frame = ay_style_frame(self->chart, cr);
  frame.position = ay_view_get_position(self->view.machine);
  ay_draw_value_chart(&frame, self->points, self->count, self->place);
}

static void chart_pressed_cb(AyMoveList *self, int presses, double x, double y) {
  AyFrame frame = ay_style_frame(self->chart, NULL);
  frame.position = ay_view_get_position(self->view.machine);
  ay_match_go_to(ay_view_get_match(self->view.machine),
                 self->nodes[ay_value_chart_pick(&frame, self->count, x)]);
}

void ay_move_list_set_view(AyMoveList *self, AyView *view) {
  if (ay_follow(&self->view, view, AY_VIEW_SETTLED, update, self))
    update(self);
}

static void ay_move_list_dispose(GObject *object) {
  AyMoveList *self = AY_MOVE_LIST(object);
  ay_unfollow(&self->view);
  self->current = NULL;
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_MOVE_LIST);
  G_OBJECT_CLASS(ay_move_list_parent_class)->dispose(object);
}

static void ay_move_list_class_init(AyMoveListClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_move_list_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/move-list.ui");
  gtk_widget_class_bind_template_child(widget_class, AyMoveList, scroller);
  gtk_widget_class_bind_template_child(widget_class, AyMoveList, more);
  gtk_widget_class_bind_template_child(widget_class, AyMoveList, chips);
  gtk_widget_class_bind_template_child(widget_class, AyMoveList, chart);
  gtk_widget_class_bind_template_callback(widget_class, chart_pressed_cb);
}

static void ay_move_list_init(AyMoveList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, NULL);
  ay_style_track(self->chart);
  g_signal_connect_object(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->scroller)), "changed",
                          G_CALLBACK(scroll_soon), self, G_CONNECT_SWAPPED);
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("Make This the Main Line"), "view.make-main-line");
  g_menu_append(menu, _("Delete from Here"), "view.delete-from-here");
  ay_menu_attach_lazily(GTK_MENU_BUTTON(self->more), menu);
  g_signal_connect(self, "map", G_CALLBACK(scroll_soon), NULL);
}
