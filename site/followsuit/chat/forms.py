import unicodedata

from django import forms

from followsuit.chat.models import LONGEST_MESSAGE

QUICK_PHRASES = ("Hello!", "Good luck", "Nice play", "Ouch", "Thanks", "Good game", "One more?")


class MessageForm(forms.Form):
    text = forms.CharField(
        max_length=LONGEST_MESSAGE,
        error_messages={
            "required": "Type a message first.",
            "max_length": f"A message can have {LONGEST_MESSAGE} characters at most.",
        },
    )

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
