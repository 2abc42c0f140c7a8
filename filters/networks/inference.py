"""Runs an ONNX network of one input and one output, on one thread and with no telemetry."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_FATAL_ONLY = 4


class Network:
    def __init__(self, model: bytes | Path, simplified_copy: Path | None = None) -> None:
        """The copy is saved with its constants folded, and nothing particular to this CPU."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = _FATAL_ONLY
        # Both keep memory for every input shape seen, and pictures come in all shapes.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        if simplified_copy:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
            options.optimized_model_filepath = str(simplified_copy)
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name

    def __call__(self, batch: NDArray[np.float32]) -> NDArray[np.float32]:
        output: NDArray[np.float32] = self._session.run(None, {self._input: batch})[0]
        return output

    def metadata(self, key: str) -> str:
        return str(self._session.get_modelmeta().custom_metadata_map[key])
