from django.urls import path

import kudurru.common.converters  # noqa: F401 - registers `number`.
from club import backups, ownership, views

app_name = "club"
urlpatterns = [
    path("club/<slug:club>/people/", views.manage, name="manage"),
    path("club/<slug:club>/people/<number:pk>/", views.member, name="member"),
    path("installation/", views.installation, name="installation"),
    path("installation/backups/", backups.page, name="backups"),
    path("installation/owner/", ownership.pass_on, name="pass-on"),
    path("installation/stop/", views.stop, name="stop"),
]
