"""What is said of words that ask nothing and do nothing to the world, when no line is written for them."""

from companion.games.murderous_ghosts.scene.lookup import Lookup


def lines(lookup: Lookup) -> list[str]:
    """Return the ids of a thing's description if it is new or asked for again, or else of a line that says so."""
    said, fact = lookup.said, lookup.fact
    if fact is None:
        return [f"inquiry.unknown.{'ask' if said.is_question else 'deed'}"]
    line = lookup.turn.resolve(fact.line)
    if not fact.is_thing or said.form == "repeat" or lookup.unheard([line]):
        return [line]
    if said.form == "handle":
        return ["inquiry.handled"]
    other_parts = lookup.unheard(part.line for part in lookup.named if part.trace and fact.trace)
    return other_parts[:1] or ["inquiry.nothing-new"]
