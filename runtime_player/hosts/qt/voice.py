"""The system's voice, for spoken narration."""

from functools import cache

from model.wording import Phrase, phrase


class Voice:
    """With no `engine` it is the system's usual one."""

    def __init__(self, engine: str = "") -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech  # slow to load, and seldom wanted

        self.speech: QTextToSpeech = QTextToSpeech(engine)

    def trouble(self) -> Phrase | None:
        if self.speech.state() != self.speech.State.Error:
            return None
        return phrase(
            "There is no voice to speak with, so narration is shown as text. "
            "On Linux, install speech-dispatcher and espeak-ng. Elsewhere, add a voice in the "
            "system’s speech settings. Then start Meeplesmith again."
        )

    def say(self, text: str) -> None:
        """After what it is saying."""
        if not self.trouble():
            self.speech.enqueue(text)

    def hush(self) -> None:
        self.speech.stop(self.speech.BoundaryHint.Immediate)


@cache
def voice() -> Voice:
    return Voice()
