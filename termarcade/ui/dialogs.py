"""Small questions: yes or no, a line of text, or one of a list."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.options import Refusal
from termarcade.ui.form import Field
from termarcade.ui.page import Dialog
from termarcade.ui.palette import TEXT
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Notice, PushButton


class Question(Dialog):
    """Cancel is added after the answers."""

    def __init__(self, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._text = text
        self._answers = answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Notice(self._text, TEXT, id="question")
            with Horizontal(classes="buttons"):
                for label, action in self._answers.items():
                    yield PushButton(label, partial(self._answer, action))
                yield PushButton("Cancel", self.back)

    def _answer(self, action: Callable[[], object]) -> None:
        self.back()
        action()


class Prompt(Dialog):
    """It stays open while `accept` raises Refusal. What that returns is called once it closes."""

    def __init__(self, text: str, value: str, accept: Callable[[str], object]) -> None:
        super().__init__()
        self._text = text
        self._field = Field(value)
        self._accept = accept
        self._trouble = Notice(id="trouble")

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Notice(self._text, TEXT)
            yield self._field
            yield self._trouble
            with Horizontal(classes="buttons"):
                yield PushButton("OK", self.submit)
                yield PushButton("Cancel", self.back)

    def submit(self) -> None:
        try:
            then = self._accept(self._field.value.strip())
        except Refusal as refusal:
            self._trouble.complain(refusal)
        else:
            self.back()
            if callable(then):
                then()


class Picker(Dialog):
    def __init__(self, heading: str, names: Sequence[str], accept: Callable[[str], object]) -> None:
        super().__init__()
        self._names = names
        self._accept = accept
        self._table = Table(self._pick)
        self._table.show(
            [Column(heading)], len(names), lambda n: Row([names[n]]), empty="None yet."
        )

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield self._table
            with Horizontal(classes="buttons"):
                yield PushButton("Cancel", self.back)

    def _pick(self, index: int) -> None:
        self.back()
        self._accept(self._names[index])
