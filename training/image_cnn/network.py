"""The window classifier in torch: its layers, its training, and its export to ONNX."""

from collections.abc import Callable, Sequence

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from filters.image_cnn import centred
from training.image_cnn.patches import NOT_TEXT, TEXT, Tile
from training.progress import progress

BATCH = 32
LEARNING_RATE = 0.01
# Most windows of a photograph are easy, and one region of mistakes sends it to OCR.
HARD_SHARE = 0.03
HARD_WEIGHT = 0.3
MINING_AT = (0.15, 0.35, 0.55, 0.75)  # shares of the training
MINED_A_BATCH = 8
_OPSET, _IR_VERSION = 17, 8


def _block(inputs: int, outputs: int, kernel: int, stride: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]


def build() -> nn.Sequential:
    """With no padding, each output sees exactly one 19x19 window, 4 pixels from the next."""
    return nn.Sequential(
        *_block(1, 16, kernel=5, stride=2),
        nn.MaxPool2d(2),
        *_block(16, 32, kernel=2),
        *_block(32, 32, kernel=2),
        *_block(32, 32, kernel=2),
        nn.Conv2d(32, 1, 1),
    )


def fit(
    tiles: Sequence[Tile], epochs: int, seed: int, mine: Callable[[bytes], list[Tile]]
) -> nn.Sequential:
    """`mine` is given the network so far, as ONNX, and returns tiles that it gets wrong."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network = build().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    steps = max(2, epochs * len(tiles) // BATCH)
    optimiser = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps)
    mining_steps = {int(share * steps) for share in MINING_AT}
    mined: list[Tile] = []
    for step in progress(range(steps), "training"):
        if step in mining_steps:
            mined += mine(export(network.eval()))
            network.train()
        batch = [mined[i] for i in rng.integers(len(mined), size=MINED_A_BATCH)] if mined else []
        batch += [tiles[i] for i in rng.integers(len(tiles), size=BATCH - len(batch))]
        batch = [_turned(rng, tile) for tile in batch]
        pixels = torch.from_numpy(centred(np.stack([tile.pixels for tile in batch])))
        labels = torch.from_numpy(np.stack([tile.labels for tile in batch]))
        optimiser.zero_grad()
        _loss(network(pixels[:, None])[:, 0], labels).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    trained: nn.Sequential = network.eval()
    return trained


def _turned(rng: np.random.Generator, tile: Tile) -> Tile:
    """Text is still text on its side, or light on dark."""
    turns = rng.choice(4, p=[0.6, 0.15, 0.1, 0.15])
    pixels = 255 - tile.pixels if rng.random() < 0.3 else tile.pixels
    return Tile(np.rot90(pixels, turns), np.rot90(tile.labels, turns))


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    missed = nn.functional.softplus(-logits[labels == TEXT])
    false = nn.functional.softplus(logits[labels == NOT_TEXT])
    hardest = false.topk(1 + int(HARD_SHARE * len(false)), sorted=False).values
    return missed.sum() / max(1, len(missed)) + false.mean() + HARD_WEIGHT * hardest.mean()


def export(network: nn.Sequential) -> bytes:
    """Write the layers as ONNX. torch's own exporter would need more packages."""
    nodes: list[onnx.NodeProto] = []
    weights: list[TensorProto] = []

    def add(kind: str, *tensors: torch.Tensor | None, **attributes: Sequence[int]) -> None:
        at = len(nodes)
        constants = [
            numpy_helper.from_array(tensor.detach().contiguous().numpy(), f"weight{at}_{i}")
            for i, tensor in enumerate(tensors)
            if tensor is not None
        ]
        weights.extend(constants)
        nodes.append(
            helper.make_node(kind, [f"x{at}", *(c.name for c in constants)], [f"x{at + 1}"])
        )
        nodes[-1].attribute.extend(helper.make_attribute(*item) for item in attributes.items())

    for layer, following in zip(network, [*list(network)[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            if isinstance(following, nn.BatchNorm2d):
                layer = fuse_conv_bn_eval(layer, following)
            add("Conv", layer.weight, layer.bias, strides=layer.stride)
        elif isinstance(layer, nn.MaxPool2d):
            add("MaxPool", kernel_shape=(2, 2), strides=(2, 2))
        elif isinstance(layer, nn.ReLU):
            add("Relu")
    grey = helper.make_tensor_value_info("x0", TensorProto.FLOAT, [1, 1, "height", "width"])
    logits = helper.make_tensor_value_info(f"x{len(nodes)}", TensorProto.FLOAT, [1, 1, None, None])
    graph = helper.make_graph(nodes, "image_cnn", [grey], [logits], weights)
    opsets = [helper.make_opsetid("", _OPSET)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
    return bytes(model.SerializeToString())
