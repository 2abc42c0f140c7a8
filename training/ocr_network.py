"""Makes the network that reads a line of text, from the PP-OCRv6 model in RapidOCR's wheel.

    python -m training.ocr_network filters/networks/ocr/recognition.onnx

Nothing is trained. The large layers are changed to work on 8-bit integers, and the network to take
lines 32 pixels high in place of 48. It then costs about 40% as much. Needs `onnx`.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from filters.attachments.line_finder import MODELS
from filters.attachments.ocr import LINE_HEIGHT
from filters.networks.inference import Network

ORIGINAL = MODELS / "PP-OCRv6_rec_small.onnx"
NOTICE = (
    "Changed from PP-OCRv6_small_rec, copyright Baidu and the PaddleOCR authors, Apache-2.0: "
    "quantised, and made to take lower lines."
)
# A CPU without VNNI adds the products of rows 0 and 1, 2 and 3, and so on, in 16 bits. Inputs reach
# 255, so the sum of each such pair of weights is held to this limit too, and nothing is clipped.
MAX_WEIGHT = 127
MIN_HALVED_WEIGHTS = 1000
_PIXELS_PER_ROW = 16  # of the network's last feature map
_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators


def derived_network() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Network(ORIGINAL, simplified_copy=Path(scratch, "simple.onnx"))
        model = onnx.load(Path(scratch, "simple.onnx"))
    _lower(model.graph)
    _quantise(model.graph)
    _store_as_halves(model.graph)
    model.doc_string = NOTICE
    del model.graph.value_info[:]
    used = [opset for opset in model.opset_import if opset.domain in ("", _RUNTIME)]
    del model.opset_import[:]
    model.opset_import.extend(used)
    return bytes(model.SerializeToString())


def _lower(graph: onnx.GraphProto) -> None:
    """Only the pooling after the last convolution depends on the height."""
    graph.input[0].type.tensor_type.shape.dim[2].dim_value = LINE_HEIGHT
    (pooling,) = (node for node in graph.node if node.op_type == "AveragePool")
    for attribute in pooling.attribute:
        if attribute.name in ("kernel_shape", "strides"):
            attribute.ints[0] = LINE_HEIGHT // _PIXELS_PER_ROW


def _quantise(graph: onnx.GraphProto) -> None:
    """Most of the work is in the 1x1 convolutions around each GELU, and in the last layer."""
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    maker = {name: node for node in graph.node for name in node.output}
    user = {name: node for node in graph.node for name in node.input}
    costly = set()
    for erf in (node for node in graph.node if node.op_type == "Erf"):
        before = after = erf
        while before.op_type != "Conv":
            before = maker[before.input[0]]
        while after.op_type != "Conv":
            after = user[after.output[0]]
        costly |= {before.name, after.name}
    last = [node for node in graph.node if node.op_type == "MatMul"][-1]
    last_bias = user[last.output[0]]

    nodes = []
    for node in graph.node:
        result = node.output[0]
        if node.name in costly:
            # The runtime cancels the transposes that meet between two of these layers.
            source, kernel, bias = node.input
            matrix = weights[kernel][:, :, 0, 0].T
            nodes += [
                helper.make_node("Transpose", [source], [f"{result}.in"], perm=[0, 2, 3, 1]),
                _product(f"{result}.in", matrix, bias, f"{result}.out", weights),
                helper.make_node("Transpose", [f"{result}.out"], [result], perm=[0, 3, 1, 2]),
            ]
        elif node == last_bias:
            source, kernel = last.input
            nodes.append(_product(source, weights[kernel], node.input[1], result, weights))
        elif node != last:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(weights[n], n) for n in weights if n in used)


def _product(
    source: str,
    matrix: NDArray[np.float32],
    bias: str,
    result: str,
    weights: dict[str, NDArray[np.generic]],
) -> onnx.NodeProto:
    """A node for `source @ matrix + bias`. Its integers and their scales are added to `weights`."""
    pairs = matrix[::2] + matrix[1::2]
    scales = np.abs(np.concatenate([matrix, pairs])).max(axis=0) / MAX_WEIGHT
    weights[f"{result}.integers"] = np.round(matrix / scales).astype(np.int8)
    weights[f"{result}.scales"] = scales
    inputs = [source, f"{result}.integers", f"{result}.scales", "", bias]
    return helper.make_node("DynamicQuantizeMatMul", inputs, [result], domain=_RUNTIME)


def _store_as_halves(graph: onnx.GraphProto) -> None:
    """This only makes the file smaller: the runtime widens the weights again as it loads them."""
    for tensor in graph.initializer:
        name, values = tensor.name, numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.ndim > 1 and values.size >= MIN_HALVED_WEIGHTS:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            widen = helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="FILE")
    parser.parse_args().out.write_bytes(derived_network())


if __name__ == "__main__":
    main()
