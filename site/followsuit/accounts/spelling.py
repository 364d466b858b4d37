"""When two names count as the same."""

import re
import unicodedata

# Letters and marks that draw nothing: fillers, the blank Braille cell and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def name_key(name: str) -> str:
    """The name without its case, its styling, its spaces or anything else that can't be seen."""
    plain = _BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in plain if not c.isspace() and unicodedata.category(c) != "Cf")
