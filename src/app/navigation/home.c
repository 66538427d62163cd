#include "app/navigation/home.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/navigation/document-row.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/preview.h"
#include "app/widgets/text-button.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"

enum {
  LATEST_WORK = 3, /* one line, which leaves the puzzles in view on a projector */
  MORE_WORK = 12
};

G_DECLARE_FINAL_TYPE(AyPuzzleCard, ay_puzzle_card, AY, PUZZLE_CARD, GtkButton)

struct _AyPuzzleCard {
  GtkButton parent_instance;
  AyPreview *preview;
  GtkWidget *title, *question;
};

G_DEFINE_FINAL_TYPE(AyPuzzleCard, ay_puzzle_card, GTK_TYPE_BUTTON)

static void ay_puzzle_card_class_init(AyPuzzleCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/puzzle-card.ui");
  gtk_widget_class_bind_template_child(widget_class, AyPuzzleCard, preview);
  gtk_widget_class_bind_template_child(widget_class, AyPuzzleCard, title);
  gtk_widget_class_bind_template_child(widget_class, AyPuzzleCard, question);
}

static void ay_puzzle_card_init(AyPuzzleCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

G_DECLARE_FINAL_TYPE(AyPuzzleGroup, ay_puzzle_group, AY, PUZZLE_GROUP, GtkBox)

struct _AyPuzzleGroup {
  GtkBox parent_instance;
  GtkWidget *heading, *cards;
};

G_DEFINE_FINAL_TYPE(AyPuzzleGroup, ay_puzzle_group, GTK_TYPE_BOX)

static void ay_puzzle_group_class_init(AyPuzzleGroupClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/puzzle-group.ui");
  gtk_widget_class_bind_template_child(widget_class, AyPuzzleGroup, heading);
  gtk_widget_class_bind_template_child(widget_class, AyPuzzleGroup, cards);
}

static void ay_puzzle_group_init(AyPuzzleGroup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

struct _AyHome {
  AdwBin parent_instance;
  AyWorkspace *workspace;    /* the window's */
  GPtrArray *cards;          /* in the registry's order */
  GtkSliceListModel *listed; /* of the workspace's work */
  GtkWidget *groups, *welcome, *work, *documents, *more;
};

G_DEFINE_FINAL_TYPE(AyHome, ay_home, ADW_TYPE_BIN)

static void add_cards(AyHome *self) {
  AyPuzzleGroup *group = NULL;
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    if (!group || puzzle->group != ay_registry_get(i - 1)->puzzle->group) {
      group = g_object_new(ay_puzzle_group_get_type(), NULL);
      ay_paragraph_set_text(group->heading, ay_wording_group(puzzle->group));
      gtk_widget_set_parent(GTK_WIDGET(group), self->groups);
    }
    AyPuzzleCard *card = g_object_new(ay_puzzle_card_get_type(), NULL);
    ay_paragraph_set_text(card->title, _(puzzle->title));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", puzzle->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.page");
    gtk_widget_set_parent(GTK_WIDGET(card), group->cards);
    g_ptr_array_add(self->cards, card);
  }
}

/* A card shows what a click on it leads to. */
static void update_card(AyHome *self, AyPuzzleCard *card, const AyPuzzle *puzzle) {
  AyDocument *shown = ay_workspace_get_shown(self->workspace, puzzle);
  g_autoptr(AyPosition) position = shown ? ay_position_ref(ay_record_position(ay_document_get_record(shown)))
                                         : ay_position_opening(puzzle);
  ay_preview_set_position(card->preview, position);
  ay_paragraph_set_text(card->question, ay_wording_question(position));
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, _(puzzle->title), -1);
  ay_describe(card, ay_wording_question(position));
}

static void update(AyHome *self) {
  if (ay_workspace_get_page(self->workspace))
    return;
  for (guint i = 0; i < self->cards->len; i++)
    update_card(self, self->cards->pdata[i], ay_registry_get(i)->puzzle);
}

static void update_work(AyHome *self) {
  const guint count = g_list_model_get_n_items(ay_workspace_get_work(self->workspace));
  gtk_widget_set_visible(self->work, count > 0);
  gtk_widget_set_visible(self->welcome, count == 0);
  gtk_widget_set_visible(self->more, count > gtk_slice_list_model_get_size(self->listed));
}

static void list_work(AyHome *self, guint count) {
  gtk_slice_list_model_set_size(self->listed, count);
  update_work(self);
}

/* The button may go, so the keyboard moves to the first document that it brought. */
static void more_cb(AyHome *self) {
  const guint count = gtk_slice_list_model_get_size(self->listed);
  list_work(self, count + MORE_WORK);
  gtk_widget_grab_focus(
      GTK_WIDGET(gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->documents), (int)count)));
}

static GtkWidget *new_document_card(gpointer document, gpointer data) {
  GtkWidget *card = ay_document_row_new_in(GTK_TYPE_FLOW_BOX_CHILD, document);
  gtk_widget_add_css_class(card, "card");
  return card;
}

static void document_activated_cb(AyHome *self, GtkWidget *card) {
  ay_document_row_open(card);
}

void ay_home_set_active(AyHome *self, gboolean active) {
  if (active && self->cards->len == 0)
    add_cards(self);
  update(self);
  list_work(self, active ? LATEST_WORK : 0);
  if (active)
    gtk_widget_grab_focus(self->cards->pdata[0]);
}

void ay_home_set_workspace(AyHome *self, AyWorkspace *workspace) {
  self->workspace = workspace;
  gtk_slice_list_model_set_model(self->listed, ay_workspace_get_work(workspace));
  g_signal_connect_object(ay_workspace_get_work(workspace), "items-changed", G_CALLBACK(update_work), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(workspace, "closed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void ay_home_finalize(GObject *object) {
  g_ptr_array_unref(AY_HOME(object)->cards);
  g_object_unref(AY_HOME(object)->listed);
  G_OBJECT_CLASS(ay_home_parent_class)->finalize(object);
}

static void ay_home_class_init(AyHomeClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_home_finalize;
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/home.ui");
  gtk_widget_class_bind_template_child(widget_class, AyHome, groups);
  gtk_widget_class_bind_template_child(widget_class, AyHome, work);
  gtk_widget_class_bind_template_child(widget_class, AyHome, documents);
  gtk_widget_class_bind_template_child(widget_class, AyHome, welcome);
  gtk_widget_class_bind_template_child(widget_class, AyHome, more);
  gtk_widget_class_bind_template_callback(widget_class, more_cb);
  gtk_widget_class_bind_template_callback(widget_class, document_activated_cb);
}

static void ay_home_init(AyHome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->cards = g_ptr_array_new();
  self->listed = gtk_slice_list_model_new(NULL, 0, 0);
  gtk_flow_box_bind_model(GTK_FLOW_BOX(self->documents), G_LIST_MODEL(self->listed), new_document_card, NULL,
                          NULL);
}
