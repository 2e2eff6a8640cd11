from unicodedata import combining, normalize


def unaccented(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", text) if not combining(letter))
