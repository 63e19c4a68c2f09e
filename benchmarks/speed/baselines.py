"""The floor and DistilBERT, as FastAPI apps for `uvicorn --factory`."""

import os
from pathlib import Path

import numpy as np
import onnxruntime
from fastapi import FastAPI
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer

NETWORK, TOKENIZER = "distilbert-int8.onnx", "tokenizer.json"


class Text(BaseModel):
    text: str


class Tagged(Text):
    intent: int
    tags: list[int]


class Distilbert:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / NETWORK, options)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))

    def pieces(self, text: str) -> NDArray[np.int64]:
        return np.array([self._tokenizer.encode(text).ids], dtype=np.int64)

    def predict(self, pieces: NDArray[np.int64]) -> tuple[int, list[int]]:
        intents, tags = self._session.run(None, {"pieces": pieces})
        return int(intents.argmax()), tags[0].argmax(axis=1).tolist()


def floor() -> FastAPI:
    app = FastAPI()

    @app.post("/parse")
    async def echo(body: Text) -> Text:
        return body

    return app


def distilbert() -> FastAPI:
    app, model = FastAPI(), Distilbert(Path(os.environ["DISTILBERT_DIR"]))

    @app.post("/parse")
    async def parse(body: Text) -> Tagged:
        intent, tags = model.predict(model.pieces(body.text))
        return Tagged(text=body.text, intent=intent, tags=tags)

    return app
