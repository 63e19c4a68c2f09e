"""Exports DistilBERT with an intent head and a slot head, in int8.

The heads are not trained: their weights do not change how long a pass takes.
"""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel, AutoTokenizer

from benchmarks.speed.baselines import NETWORK, TOKENIZER
from nlu_service.model.schema import Schema

NAME = "distilbert/distilbert-base-uncased"


class _Joint(torch.nn.Module):
    def __init__(self, schema: Schema) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(NAME, attn_implementation="eager")
        self.intents = torch.nn.Linear(self.encoder.config.dim, len(schema.intents))
        self.tags = torch.nn.Linear(self.encoder.config.dim, 1 + 2 * len(schema.slots))

    def forward(self, pieces: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.encoder(pieces).last_hidden_state  # [1, piece, width]
        return self.intents(states[:, 0]), self.tags(states)


def export_distilbert(folder: Path, schema: Schema) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    AutoTokenizer.from_pretrained(NAME).backend_tokenizer.save(str(folder / TOKENIZER))
    program = torch.onnx.export(
        _Joint(schema).eval(),
        (torch.ones((1, 9), dtype=torch.int64),),
        input_names=["pieces"],
        dynamic_shapes=({1: torch.export.Dim("length", max=512)},),
        verbose=False,
    )
    assert program
    graph: onnx.ModelProto = program.model_proto
    # The quantizer infers shapes afresh, and stumbles on the exporter's.
    del graph.graph.value_info[:]
    quantize_dynamic(graph, folder / NETWORK)
