from django.urls import include, path

from gazette.views import articles, issues

app_name = "gazette"
in_a_campaign = [
    path("story/", issues.story, name="story"),
    path("story.html", issues.story_file, name="story-file"),
    path("story/<number:turn>/<number:player>/against/<number:opponent>/", articles.account, name="account"),
    path("story/announce/", articles.announce, name="announce"),
    path("story/publish/", articles.publish, name="publish"),
    path("story/moderate/", articles.moderate, name="moderate"),
    path("photos/<slug:name>.jpg", issues.photo, name="photo"),
    path("board/<number:row>/<number:column>/photo/", articles.board_photo, name="board-photo"),
]
urlpatterns = [path("c/<slug:key>/", include(in_a_campaign))]
