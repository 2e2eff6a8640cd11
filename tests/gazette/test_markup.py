import pytest

from gazette import markup

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        "![x](http://club.test/x.png)",
        "[x](/logout/)",
        "# x",
    ],
)
def test_markdown_gives_no_script_picture_heading_or_inner_link(text):
    assert not any(mark in markup.html(text) for mark in ("<script", "<img", "<h1", '="javascript', '="/'))


@pytest.mark.parametrize(
    "text",
    [
        "4*Sp contre 2*Kn",
        "3_Ax et 2_Ps",
        "LCh* et HCh*",
        "2**Bd, 3**Wb",
        "4 * Sp et 2 * Kn",
        "Cv (*) et Kn (*)",
    ],
)
def test_wargamers_notation_keeps_its_marks(text):
    assert markup.html(f"*Enfin* : {text} (**_gagné_**).") == (
        f"<p><em>Enfin</em> : {text} (<strong><em>gagné</em></strong>).</p>\n"
    )
