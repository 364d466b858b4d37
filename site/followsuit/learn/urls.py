from django.urls import path

from followsuit.learn import views

urlpatterns = [
    path("learn/", views.courses, name="learn"),
    path("learn/<slug:game_key>/<slug:slug>/", views.lesson, name="lesson"),
    path("learn/<slug:game_key>/<slug:slug>/<int:step>/", views.lesson, name="lesson"),
    path("rules/<slug:game_key>/", views.rules, name="rules"),
    path("rules/<slug:game_key>/panel/", views.rules_panel, name="rules-panel"),
]
