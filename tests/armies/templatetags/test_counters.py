from django.template import Context, Template


def draw(arguments, **context):
    return Template("{% load counters %}{% counter " + arguments + " %}").render(Context(context))


def test_a_counter_says_in_words_what_its_look_shows():
    assert "Light chariots, general" in draw('"LCh" general=True')
    assert "Auxilia, set aside" in draw('"3Ax" look="set_aside"')
    assert "6×" in draw('"3Ax" count=6')
    assert "×" not in draw('"3Ax" count=1')


def test_a_counter_escapes_its_code():
    assert "<script" not in draw("code", code='"><script>')
