"""Lists the abbreviations of books and journals, and tells whether the full stop after one also ends the sentence."""

import re

TITLES = {
    **{"Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Mx": "Mix", "Messrs": "Messers", "Mme": "Madame"},
    **{"Mlle": "Mademoiselle", "Prof": "Professor", "Rev": "Reverend", "Revd": "Reverend", "Fr": "Father"},
    **{"Sgt": "Sergeant", "Cpl": "Corporal", "Pvt": "Private", "Pte": "Private", "Lt": "Lieutenant"},
    **{"Lieut": "Lieutenant", "Capt": "Captain", "Maj": "Major", "Col": "Colonel", "Gen": "General", "Adm": "Admiral"},
    **{"Cmdr": "Commander", "Det": "Detective", "Insp": "Inspector", "Supt": "Superintendent", "Gov": "Governor"},
    **{"Sen": "Senator", "Hon": "Honorable", "Mt": "Mount", "Ft": "Fort"},
}
"""These come before a name."""
BEFORE_A_NUMBER = {
    **{"no": "number", "nos": "numbers", "p": "page", "pp": "pages", "pg": "page", "ch": "chapter", "vol": "volume"},
    **{"para": "paragraph", "fig": "figure", "apt": "apartment", "rm": "room", "ca": "circa", "lvl": "level"},
}
OTHERS = {
    **{"Jr": "Junior", "Sr": "Senior", "Esq": "Esquire", "Ave": "Avenue", "Rd": "Road", "Blvd": "Boulevard"},
    **{"Ltd": "Limited", "Inc": "Incorporated", "Bros": "Brothers", "Dept": "Department", "dept": "department"},
    **{"etc": "et cetera", "e.g": "for example", "E.g": "For example", "i.e": "that is", "I.e": "That is"},
    **{"vs": "versus", "cf": "compare", "approx": "approximately", "Ph.D": "PHD", "PhD": "PHD"},
}

_OPENER = re.compile(
    r"""[ "'(]{0,3}(?:The|An?|I|You|He|She|It|We|They|Th(?:is|at|ere|en|ese|ose)|His|Her|Its|Your|My|Our|Their"""
    r"|And|But|Or|So"
    r"|If|When|What|Who|Where|Why|How|In|On|At|As|By|For|To|No|Not|Now|Nobody|Nothing|Some(?:body|one|thing)|Every\w*"
    r"|Turn|Go|Roll|Take|Draw|Say|Do|Is|Are|Was|After|Before|One|All|Yes|Later|Next)\b(?!\.)"
)
_LAST_WORD = re.compile(r"(?<![\w.])([A-Za-z.]{1,16})\.$")
_MONTHS = frozenset(["Jan", "Feb", "Mar", "Apr", "Jun", "Jul", "Aug", "Sep", "Sept", "Oct", "Nov", "Dec"])
_UNITS = re.compile(r"[0-9][ -]?(?:ft|yds?|lbs?|oz|in|mi|hrs?|mins?|secs?|pts?|gal)\.$")
_DAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b")


def opens_a_sentence(text: str) -> bool:
    """Return whether `text` begins with a word that often begins a sentence, and is no name."""
    return bool(_OPENER.match(text))


def goes_on(before: str, after: str) -> bool:
    """Return whether the full stop that ends `before` belongs to an abbreviation, and the sentence goes on `after`."""
    if _UNITS.search(before):
        return after[:1].islower()
    if not (found := _LAST_WORD.search(before)) or opens_a_sentence(after):
        return False
    word, earlier = found[1], before[: found.start()]
    if word.title() in (*TITLES, "St", "Dr") and (word[0].isupper() or word in ("mr", "mrs", "dr")):
        return True
    if after[:1].isdecimal() and (word in _MONTHS or word.lower() in BEFORE_A_NUMBER):
        # "No. 17" at the start of a sentence is a player's correction.
        leads_up = r"\w,? $" if word == "No" else r"(?i)\b(?:room|ward|cell|entry|gate) $"
        return word.lower() != "no" or bool(re.search(leads_up, earlier))
    if word in OTHERS or "." in word.strip("."):
        leads_in = word.lower() in ("e.g", "i.e", "vs", "cf") or (word.isupper() and word not in ("A.M", "P.M"))
        return leads_in or not after[:1].isupper() or bool(_DAY.match(after))
    if len(word) == 1 and word.isupper():
        after_a_title = re.search(rf"\b(?:[A-Z]|Dr|{'|'.join(TITLES)})\. $", earlier)
        return after[:1].isupper() and bool(after_a_title or re.match(r"[A-Z]\. [A-Z]", after))
    return False
