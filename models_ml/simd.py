"""Vector and prefetch instructions for kernels.

Numba unrolls a short loop of fixed length and then fails to vectorize it. With these, a few numbers
in a row are one value that takes `+` and `*`. LLVM maps it onto whatever the processor has.
`scripts/benchmarks/vector_kernels.py` measures what they gain.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, njit, types, uint64
from numba.core import cgutils
from numba.extending import models, overload, register_model

# Callers leave out an intrinsic's first argument, which a type checker cannot be told.
intrinsic: Any = extending.intrinsic
# How many items ahead a loop should prefetch, to hide the wait for main memory.
LOOK_AHEAD = 32
# How many bytes of text are read at once.
WINDOW = 16
LANE_TYPES = {
    types.uint32: ir.IntType(32),
    types.float32: ir.FloatType(),
    types.float64: ir.DoubleType(),
}


class Vector(types.Type):
    def __init__(self, dtype: types.Number, width: int) -> None:
        self.dtype, self.width = dtype, width
        self.llvm_type = ir.VectorType(LANE_TYPES[dtype], width)
        super().__init__(f"{dtype}x{width}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm_type)


def _row_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array_type, row_type = signature.args[:2]
    array = context.make_array(array_type)(context, builder, arguments[0])
    row = context.cast(builder, arguments[1], row_type, types.intp)
    indices = [row] + [row.type(0)] * (array_type.ndim - 1)
    return cgutils.get_item_pointer(context, builder, array_type, array, indices)


@intrinsic(prefer_literal=True)
def load(_: Any, matrix: Any, row: Any, width: Any) -> Any:
    """`matrix[row, :width]`, or `width` items of a flat array. `width` is a constant."""
    vector = Vector(matrix.dtype, width.literal_value)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _row_address(context, builder, signature, arguments)
        return builder.load(builder.bitcast(address, vector.llvm_type.as_pointer()), align=4)

    return vector(matrix, row, width), generate


@intrinsic
def store(_: Any, matrix: Any, row: Any, vector: Any) -> Any:
    """`matrix[row, :width] = vector`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _row_address(context, builder, signature, arguments)
        builder.store(arguments[2], builder.bitcast(address, vector.llvm_type.as_pointer()), 4)

    return types.void(matrix, row, vector), generate


@intrinsic
def lesser(_: Any, left: Any, right: Any) -> Any:
    """`np.minimum` of two vectors of unsigned numbers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.icmp_unsigned("<", *arguments), *arguments)

    return left(left, right), generate


@intrinsic
def prefetch(_: Any, array: Any, row: Any) -> Any:
    """Start to bring `array[row]` into cache. It is harmless if there is no such row."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _row_address(context, builder, signature, arguments)
        # For reading, into every level of the data cache.
        hints = [cgutils.int32_t(hint) for hint in (0, 3, 1)]
        operands = [builder.bitcast(address, cgutils.voidptr_t), *hints]
        function_type = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
        function = cgutils.get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
        builder.call(function, operands)

    return types.void(array, row), generate


@intrinsic
def eight_bytes(_: Any, data: Any, at: Any) -> Any:
    """`data[at : at + 8]` as one number."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _row_address(context, builder, signature, arguments)
        return builder.load(builder.bitcast(address, ir.IntType(64).as_pointer()), align=1)

    return types.uint64(data, at), generate


@intrinsic
def printable_run(_: Any, data: Any, at: Any) -> Any:
    """How many bytes from `at` on, up to `WINDOW`, are ASCII and above the space."""
    window = ir.VectorType(ir.IntType(8), WINDOW)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _row_address(context, builder, signature, arguments)
        text = builder.load(builder.bitcast(address, window.as_pointer()), align=1)
        # With a sign, the bytes beyond ASCII are the lowest.
        stops = builder.icmp_signed("<=", text, window([ord(" ")] * WINDOW))
        first = builder.cttz(builder.bitcast(stops, ir.IntType(WINDOW)), cgutils.false_bit)
        return builder.zext(first, ir.IntType(64))

    return types.int64(data, at), generate


@njit(inline="always")
def prefetch_ahead(array: Any, rows: Any, at: int) -> None:
    """Prefetch the row of `array` that a loop over `rows`, now at `at`, will soon need."""
    prefetch(array, rows[uint64(min(at + LOOK_AHEAD, len(rows) - 1))])


def _define(operation: Callable[..., Any], instruction: str) -> None:
    """Let a vector be the left operand, with a vector or a number of its type on the right."""

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            first, second = arguments
            if right == left.dtype:
                scalar, second = second, first
                for lane in range(left.width):
                    second = builder.insert_element(second, scalar, cgutils.int32_t(lane))
            return getattr(builder, "f" * (left.dtype in types.real_domain) + instruction)(
                first, second
            )

        return left(left, right), generate

    @overload(operation)
    def choose(left, right):  # type: ignore[no-untyped-def]
        return (lambda left, right: apply(left, right)) if isinstance(left, Vector) else None


_define(operator.add, "add")
_define(operator.mul, "mul")
