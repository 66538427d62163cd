#include "app/widgets/preview.h"

#include "app/style.h"
#include "draw/picture.h"
#include "puzzles/registry.h"

/* A page of these would take longer to draw than the rest of start-up. So each is drawn when the window
 * has nothing else to do, and kept as a texture. */
struct _AyPreview {
  GtkWidget parent_instance;
  AyPosition *position;
  GdkTexture *texture;
  AyPalette palette; /* of the texture */
  gboolean stale;
  gboolean waiting;
};

G_DEFINE_FINAL_TYPE(AyPreview, ay_preview, GTK_TYPE_WIDGET)

/* One is drawn in each turn of the main loop, so that a long list of them never holds the window up. */
static GQueue waiting = G_QUEUE_INIT;
static guint render_id;

void ay_preview_set_position(AyPreview *self, const AyPosition *position) {
  if (position == self->position)
    return;
  ay_position_unref(self->position);
  self->position = position ? ay_position_ref(position) : NULL;
  self->stale = TRUE;
  if (!position)
    g_clear_object(&self->texture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void render(AyPreview *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const int scale = gtk_widget_get_scale_factor(widget);
  const int width = MAX(1, gtk_widget_get_width(widget)), height = MAX(1, gtk_widget_get_height(widget));
  const AyPicture picture = {ay_registry_scene(self->position->puzzle), self->position,
                             .palette = ay_style_palette()};
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, scale * width, scale * height);
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, scale, scale);
  ay_picture_draw_scene(&picture, cr, (AyRect){0, 0, width, height});
  cairo_destroy(cr);
  const int stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * scale * height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  g_clear_object(&self->texture);
  self->texture = gdk_memory_texture_new(scale * width, scale * height, GDK_MEMORY_DEFAULT, pixels, stride);
  self->palette = picture.palette;
  self->stale = FALSE;
  gtk_widget_queue_draw(widget);
}

static int compare_unseen(gconstpointer preview, gconstpointer unused) {
  GtkWidget *widget = (GtkWidget *)preview, *root = GTK_WIDGET(gtk_widget_get_root(widget));
  graphene_rect_t bounds;
  return !(gtk_widget_get_mapped(widget) && gtk_widget_compute_bounds(widget, root, &bounds) &&
           bounds.origin.y + bounds.size.height > 0 && bounds.origin.y < (float)gtk_widget_get_height(root));
}

/* Those that are on the screen go first. */
static gboolean render_cb(gpointer data) {
  GList *seen = g_queue_find_custom(&waiting, NULL, compare_unseen);
  AyPreview *self = seen ? seen->data : g_queue_peek_head(&waiting);
  if (!self) {
    render_id = 0;
    return G_SOURCE_REMOVE;
  }
  g_queue_remove(&waiting, self);
  self->waiting = FALSE;
  if (self->position)
    render(self);
  return G_SOURCE_CONTINUE;
}

static void ay_preview_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  AyPreview *self = AY_PREVIEW(widget);
  const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  const gboolean fits =
      self->texture && self->palette == ay_style_palette() &&
      gdk_texture_get_width(self->texture) == MAX(1, width) * gtk_widget_get_scale_factor(widget);
  if (self->texture)
    gtk_snapshot_append_texture(snapshot, self->texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
  if (self->position && (self->stale || !fits) && !self->waiting) {
    self->waiting = TRUE;
    g_queue_push_tail(&waiting, self);
    if (!render_id)
      render_id = g_idle_add(render_cb, NULL);
  }
}

static void ay_preview_dispose(GObject *object) {
  AyPreview *self = AY_PREVIEW(object);
  g_queue_remove(&waiting, self);
  g_clear_pointer(&self->position, ay_position_unref);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(ay_preview_parent_class)->dispose(object);
}

static void ay_preview_class_init(AyPreviewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_preview_dispose;
  widget_class->snapshot = ay_preview_snapshot;
  gtk_widget_class_set_css_name(widget_class, "preview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void ay_preview_init(AyPreview *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  ay_style_track(GTK_WIDGET(self));
}
