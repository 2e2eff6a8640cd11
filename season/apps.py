from django.apps import AppConfig


class SeasonConfig(AppConfig):
    name = "season"

    def ready(self) -> None:
        from campaign.journal.companions import COMPANIONS
        from season import companion

        COMPANIONS["season"] = companion
