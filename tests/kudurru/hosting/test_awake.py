import threading

import wakepy

from kudurru.hosting import awake


def test_sleep_is_held_off_only_while_that_is_needed(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(awake, "EVERY", 0)
    answers, held, done = [False, True, True, False, True], [], threading.Event()

    def needed():
        held.append(wakepy.modecount())
        if not answers:
            done.set()
        return answers.pop(0) if answers else True

    with awake.as_long_as(needed):
        assert done.wait(60)
    assert (held[:6], wakepy.modecount()) == ([0, 0, 1, 1, 0, 1], 0)
