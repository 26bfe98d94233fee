"""As much of OpenAI's chat completions as a front end needs. Other fields are ignored."""

from typing import Literal

from pydantic import Field

from server.wire.base import Model

MODEL = "tidings"


class ContentPart(Model):
    type: str
    text: str = ""


class Message(Model):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.type == "text").strip()
        return (self.content or "").strip()


class StreamOptions(Model):
    include_usage: bool | None = None


class ChatRequest(Model):
    messages: list[Message] = Field(min_length=1)
    model: str = MODEL
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    user: str | None = Field(None, description="With a service's token: the reader.")
    safety_identifier: str | None = Field(None, description="The newer name of `user`.")


class Choice(Model):
    index: int = 0
    message: Message
    finish_reason: Literal["stop"] = "stop"


class Usage(Model):
    """In words, as there is no language model."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class Completion(Model):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str = MODEL
    choices: list[Choice]
    usage: Usage


class ChatModel(Model):
    id: str = MODEL
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = MODEL


class ChatModels(Model):
    object: Literal["list"] = "list"
    data: list[ChatModel]
