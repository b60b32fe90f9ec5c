"""A hassil sentences file, as `companion hear --sentences` takes it."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from companion.core.moves import Move, Option, Phrasing, Value
from companion.language.language import Language
from companion.language.templates.grammar import Grammar
from companion.language.templates.slots import FreeWords, Listed, Slot, number_between
from companion.rulebook.files import read_yaml
from companion.rulebook.templates import Template


def _typed(value: object) -> object:
    return int(value) if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 16 else value


_Value = Annotated[Value, BeforeValidator(_typed)]


# hassil's format has keys that only Home Assistant uses, so unknown ones are passed over.
class _Spoken(BaseModel):
    spoken: Template = Field(alias="in")
    out: _Value


class _Range(BaseModel):
    least: int = Field(alias="from")
    to: int
    step: int = Field(1, gt=0)


class _List(BaseModel):
    values: list[Annotated[_Spoken, BeforeValidator(lambda v: v if isinstance(v, dict) else {"in": v, "out": v})]] = []
    range: _Range | None = None
    wildcard: bool = False

    def slot(self) -> Slot:
        if self.range:
            return number_between(self.range.least, self.range.to, self.range.step)
        return FreeWords() if self.wildcard else Listed(tuple((value.spoken, value.out) for value in self.values))


class _Scope(BaseModel):
    lists: dict[str, _List] = {}
    expansion_rules: dict[str, Template] = {}


class _Data(_Scope):
    sentences: list[Template] = Field(min_length=1)
    slots: dict[str, _Value] = {}


class _Intent(BaseModel):
    data: list[_Data]


class _File(_Scope):
    intents: dict[str, _Intent] = Field(min_length=1)


def read_sentences(path: Path) -> Grammar:
    """Return the grammar that the file describes. Raises an error that names the line of a bad template."""
    document = read_yaml(path, keep_case=True)
    file = document.read_as(_File)
    scopes = [*(data for intent in file.intents.values() for data in intent.data), file]
    language = Language(
        rules={name: rule for scope in scopes for name, rule in scope.expansion_rules.items()},
        slots={name: values.slot() for scope in scopes for name, values in scope.lists.items()},
    )
    options = []
    for name, intent in file.intents.items():
        for index, data in enumerate(intent.data):
            phrasing = Phrasing(data.sentences[0], tuple(data.sentences[1:]))
            try:
                language.check(phrasing)
            except ValueError as error:
                raise document.fault(("intents", name, "data", index, "sentences"), str(error)) from None
            options.append(Option(Move(name, data.slots), phrasing))
    return Grammar(language, options)
