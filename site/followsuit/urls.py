from django.urls import include, path

urlpatterns = [
    path("", include("followsuit.pages.urls")),
    path("", include("followsuit.accounts.urls")),
    path("", include("followsuit.board.urls")),
    path("", include("followsuit.learn.urls")),
    path("", include("followsuit.tables.urls")),
]
