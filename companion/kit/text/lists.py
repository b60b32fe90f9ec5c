"""Splits a spoken list into its items."""


def items_in(text: str) -> list[str]:
    """Return `text` cut at each comma, "and" and ampersand."""
    items: list[list[str]] = [[]]
    for word in text.replace(",", " , ").split():
        if word.casefold() in (",", "and", "&"):
            items.append([])
        else:
            items[-1].append(word)
    return [" ".join(item) for item in items if item]
