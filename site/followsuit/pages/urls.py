from django.urls import path
from django.views.generic import TemplateView

from followsuit.pages import views
from followsuit.pages.manifest import manifest

urlpatterns = [
    path("", views.home, name="home"),
    path(
        "fair-play/", TemplateView.as_view(template_name="pages/fair-play.html"), name="fair-play"
    ),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("healthz", views.health, name="health"),
]
