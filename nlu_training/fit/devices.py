"""Where training runs, and in what precision."""

import os

import torch


def seeded_device(seed: int) -> torch.device:
    """A GPU if there is one, set up so that a seed repeats."""
    torch.manual_seed(seed)
    # Paths of vanishing probability would otherwise slow the processor a hundredfold.
    torch.set_flush_denormal(True)
    if not torch.cuda.is_available():
        return torch.device("cpu")
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    torch.use_deterministic_algorithms(True, warn_only=True)
    return torch.device("cuda")


def fast_arithmetic(device: torch.device, wanted: bool = True) -> torch.autocast:
    """Matrix products in bfloat16, where the hardware has it."""
    if device.type == "cuda":
        present = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        present = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16 if present else None, wanted and present)
