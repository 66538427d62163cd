#include "app/dialogs/dialog.h"
#include "session/solving.h"

G_DECLARE_FINAL_TYPE(AyClaimRow, ay_claim_row, AY, CLAIM_ROW, GtkBox)

struct _AyClaimRow {
  GtkBox parent_instance;
  const AyClaim *checked;
  GtkWidget *claim, *verdict, *found, *open;
  char *link;
};

G_DEFINE_FINAL_TYPE(AyClaimRow, ay_claim_row, GTK_TYPE_BOX)

static void open_cb(AyClaimRow *row) {
  ay_dialog_open_link(row, row->link);
}

static void ay_claim_row_finalize(GObject *object) {
  AyClaimRow *self = AY_CLAIM_ROW(object);
  g_free(self->link);
  G_OBJECT_CLASS(ay_claim_row_parent_class)->finalize(object);
}

static void ay_claim_row_class_init(AyClaimRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_claim_row_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/claim-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyClaimRow, claim);
  gtk_widget_class_bind_template_child(widget_class, AyClaimRow, verdict);
  gtk_widget_class_bind_template_child(widget_class, AyClaimRow, found);
  gtk_widget_class_bind_template_child(widget_class, AyClaimRow, open);
  gtk_widget_class_bind_template_callback(widget_class, open_cb);
}

static void ay_claim_row_init(AyClaimRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* Slow claims get a lane of their own, so that they do not hold the others up. */
typedef struct {
  GQueue rows;
  AyActivity *activity;
} Lane;

G_DECLARE_FINAL_TYPE(AyClaimsDialog, ay_claims_dialog, AY, CLAIMS_DIALOG, AyDialog)

struct _AyClaimsDialog {
  AyDialog parent_instance;
  GtkBox *list;
  Lane lanes[2];
};

G_DEFINE_FINAL_TYPE(AyClaimsDialog, ay_claims_dialog, AY_TYPE_DIALOG)

static void check_next(Lane *lane);

static void checked_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AyFinding) finding = ay_claim_check_finish(result, NULL);
  if (!finding)
    return;
  AyClaimRow *row = g_queue_pop_head(&((Lane *)data)->rows);
  row->link = g_strdup(finding->link);
  gtk_widget_add_css_class(row->verdict, ay_verdict_id(finding->verdict));
  gtk_label_set_text(GTK_LABEL(row->verdict), ay_verdict_label(finding->verdict));
  ay_paragraph_set_text(row->found, finding->found);
  gtk_widget_set_visible(row->open, row->link != NULL);
  check_next(data);
}

static void check_next(Lane *lane) {
  AyClaimRow *row = g_queue_peek_head(&lane->rows);
  if (row)
    ay_claim_check_async(row->checked, ay_dialog_begin(gtk_widget_get_root(GTK_WIDGET(row)), &lane->activity),
                         checked_cb, lane);
}

void ay_show_claims(GtkWindow *parent) {
  AyClaimsDialog *self = ay_dialog_new(ay_claims_dialog_get_type(), parent);
  g_autoptr(GArray) all = ay_claims_list();
  for (guint i = 0; i < all->len; i++) {
    const AyListedClaim *listed = &g_array_index(all, AyListedClaim, i);
    const gboolean slow = listed->puzzle->game && listed->puzzle->game->prepare;
    AyClaimRow *row = g_object_new(ay_claim_row_get_type(), NULL);
    row->checked = listed->claim;
    ay_paragraph_set_text(row->claim, _(listed->claim->claim));
    if (i == 0 || listed[-1].puzzle != listed->puzzle)
      gtk_box_append(self->list, ay_paragraph_new(_(listed->puzzle->title), "title-3"));
    gtk_box_append(self->list, GTK_WIDGET(row));
    g_queue_push_tail(&self->lanes[slow].rows, row);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(self->lanes); i++)
    check_next(&self->lanes[i]);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_claims_dialog_finalize(GObject *object) {
  AyClaimsDialog *self = AY_CLAIMS_DIALOG(object);
  for (gsize i = 0; i < G_N_ELEMENTS(self->lanes); i++)
    g_queue_clear(&self->lanes[i].rows);
  G_OBJECT_CLASS(ay_claims_dialog_parent_class)->finalize(object);
}

static void ay_claims_dialog_class_init(AyClaimsDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_claims_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/claims.ui");
  gtk_widget_class_bind_template_child(widget_class, AyClaimsDialog, list);
}

static void ay_claims_dialog_init(AyClaimsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
