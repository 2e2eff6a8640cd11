from django.urls import URLPattern, path

from armies import views

app_name = "armies"


def routes(use: views.Use) -> list[URLPattern]:
    return [
        path("", views.index, name="index"),
        path("troops/", views.troops, name="troops"),
        path("new/", views.new, {"use": use}, name="new"),
        path("<int:pk>/", views.edit, {"use": use}, name="edit"),
        path("<int:pk>/delete/", views.delete, name="delete"),
        path("<int:pk>/offer/", views.offer, name="offer"),
    ]
