"""A form made from a list of options."""

from collections.abc import Callable, Mapping, Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Input

from termarcade.engine.options import Choice, Option
from termarcade.ui.palette import TEXT
from termarcade.ui.widgets import Notice, Selector

LONGEST_TEXT = 1024


class Field(Input):
    """A line of text that sends no bytes while it waits: its cursor does not blink."""

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=LONGEST_TEXT, compact=True, classes="field")
        self.cursor_blink = False


class Form(Container):
    """`changed` is called after every edit."""

    def __init__(
        self,
        options: Sequence[Option],
        texts: Mapping[str, str],
        changed: Callable[[], object] = lambda: None,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self.options = options
        self._changed = changed
        self.inputs = {
            option.name: self._input(option, texts.get(option.name, "")) for option in options
        }

    @property
    def texts(self) -> dict[str, str]:
        return {name: widget.value for name, widget in self.inputs.items()}

    @property
    def focused_option(self) -> Option | None:
        return next((o for o in self.options if self.inputs[o.name] is self.screen.focused), None)

    def fill(self, name: str, text: str) -> None:
        """A long path shows its end."""
        widget = self.inputs[name]
        widget.value = text
        if isinstance(widget, Field):
            widget.call_after_refresh(widget.action_end)

    def suggest(self, values: Mapping[str, object]) -> None:
        """Show what blank fields come to."""
        for name, widget in self.inputs.items():
            value = values.get(name.replace("-", "_"))
            if value:
                widget.placeholder = str(value)
                widget.refresh()

    def compose(self) -> ComposeResult:
        for option in self.options:
            yield Notice(option.label, TEXT)
            yield self.inputs[option.name]

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._changed()

    def _input(self, option: Option, text: str) -> Selector | Field:
        if isinstance(option, Choice):
            choices = option.choices if option.default else ("", *option.choices)
            text = text or option.default
            value = next((choice for choice in choices if choice.lower() == text.lower()), text)
            return Selector(choices, value, lambda value: self._changed())
        return Field(text, option.default)
