#include "app/widgets/banner.h"

#include "app/compat/announce.h"
#include "app/widgets/paragraph.h"
#include "session/properties.h"

struct _AyBanner {
  AdwBin parent_instance;
  GtkWidget *message;
};

G_DEFINE_FINAL_TYPE(AyBanner, ay_banner, ADW_TYPE_BIN)

static void ay_banner_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyBanner *self = AY_BANNER(object);
  ay_paragraph_set_text(self->message, g_value_get_string(value));
  if (gtk_widget_get_mapped(self->message))
    ay_announce(self->message, g_value_get_string(value));
}

static void ay_banner_class_init(AyBannerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  G_OBJECT_CLASS(klass)->set_property = ay_banner_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, ay_text_property("text", G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/banner.ui");
  gtk_widget_class_bind_template_child(widget_class, AyBanner, message);
}

static void ay_banner_init(AyBanner *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
