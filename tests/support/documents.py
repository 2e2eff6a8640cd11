"""A club's own document for the rules reference."""

DOCUMENT = """\
title = { fr = "Décisions du club", en = "Club rulings" }
edition = { fr = "4e édition", en = "4th edition" }
about = { fr = "Nos usages.", en = "Our customs." }
"""
CHAPTER = """\
id = "club"
title = { fr = "Au club", en = "At the club" }

[[entry]]
id = "cocked-dice"
page = 7
title = { fr = "Dés cassés", en = "Cocked dice" }
related = ["evade"]

[[entry.ruling]]
id = "again"
fr = "Un dé cassé se relance : c'est l'usage."
en = "A cocked die is rolled again."
"""
