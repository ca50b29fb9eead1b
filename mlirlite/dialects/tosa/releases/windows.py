"""Before TOSA 1.0 a window could stop short of an image's edge. These make it end there."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, Shape, shape_of
from .building import UpgradeBuilder


def trim_to_windows(op: Op, builder: UpgradeBuilder) -> Value:
    """Drops the padding that no window reaches, and gives the image without the elements that none does."""
    image, strides, pads = op.operands[0], op.attrs.integers("stride"), list(op.attrs.integers("pad"))
    sizes, window = list(shape_of(image.type) or ()), _window(op)
    if len(sizes) != len(strides) + 2 or len(window) != len(strides):
        return image
    dilations = op.attrs.integers("dilation") if "dilation" in op.definition.attributes else [1] * len(window)
    for at, (taps, stride, dilation) in enumerate(zip(window, strides, dilations)):
        if DYNAMIC not in (sizes[at + 1], taps) and stride > 0:
            spare = (sizes[at + 1] - 1 + pads[2 * at] + pads[2 * at + 1] - (taps - 1) * dilation) % stride
            sizes[at + 1] -= max(spare - pads[2 * at + 1], 0)
            pads[2 * at + 1] -= min(spare, pads[2 * at + 1])
            if sizes[at + 1] < 1:
                raise builder.no_equal("its windows see only padding")
    op.attrs |= {"pad": DenseArrayAttr(pads)}
    return builder.cropped(image, sizes)


def _window(op: Op) -> Shape:
    if "kernel" in op.definition.attributes:
        return op.attrs.integers("kernel")
    weights = shape_of(op.operands[1].type) or ()
    return weights[:2] if op.name == "tosa.depthwise_conv2d" else weights[1:-1]


def fitted_out_pad(op: Op, image: Shape | None, weights: Shape | None) -> DenseArrayAttr:
    """A transposed convolution's output had the shape that it asked for, whatever the padding at its end."""
    pads, asked = list(op.attrs.integers("out_pad")), op.attrs.integers("out_shape")
    shapes = image or (), weights or (), shape_of(op.result.type) or asked, asked
    if all(len(shape) == 4 for shape in shapes):
        for at, stride in enumerate(op.attrs.integers("stride")):
            size, taps, *wanted = (shape[at + 1] for shape in shapes)
            if DYNAMIC not in (size, taps) and (known := [n for n in wanted if n > 0]):
                pads[2 * at + 1] = known[0] - (size - 1) * stride - pads[2 * at] - taps
    return DenseArrayAttr(pads)


def fitted_border(op: Op, image: Shape | None) -> Sequence[int]:
    """A resize's border, less what its last step does not reach."""
    scale, offset, border = (list(op.attrs.integers(name)) for name in ("scale", "offset", "border"))
    for at, size in enumerate((image or ())[1:3]):
        if size != DYNAMIC and scale[2 * at + 1] > 0:
            border[at] -= ((size - 1) * scale[2 * at] - offset[at] + border[at]) % scale[2 * at + 1]
    return border
