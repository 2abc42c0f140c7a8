"""The shipped network for reading lines is what the script makes, and suits every CPU."""

import numpy as np
import pytest

from filters.attachments.line_finder import model_input
from filters.attachments.ocr import LINE_HEIGHT, NETWORK
from filters.networks.inference import Network
from tests.filters.attachments.drawing import ADVERT, written

onnx = pytest.importorskip("onnx")


def test_the_script_makes_the_shipped_network():
    from training.ocr_network import derived_network

    line = written(ADVERT[:1]).crop((16, 16, 300, 52)).resize((240, LINE_HEIGHT))
    batch = model_input(np.asarray(line))
    made, shipped = Network(derived_network())(batch), Network(NETWORK)(batch)
    np.testing.assert_allclose(made, shipped, atol=0.01)


def test_two_products_fit_sixteen_bits():
    """A CPU with only AVX2 would clip a larger sum, and so read other characters."""
    tensors = map(onnx.numpy_helper.to_array, onnx.load(NETWORK).graph.initializer)
    matrices = [values.astype(int) for values in tensors if values.dtype == np.int8]
    largest = max(np.abs(matrix[::2] + matrix[1::2]).max() for matrix in matrices)
    assert 255 * largest <= np.iinfo(np.int16).max
