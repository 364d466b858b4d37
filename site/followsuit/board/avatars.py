"""The birds of static/board/avatars.svg, by their number there."""

BIRDS = (
    "Songbird",
    "Wren",
    "Finch",
    "Heron",
    "Owl",
    "Puffin",
    "Swift",
    "Magpie",
    "Kestrel",
    "Toucan",
    "Dove",
    "Raven",
    "Kingfisher",
)
