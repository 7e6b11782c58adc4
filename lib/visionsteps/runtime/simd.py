"""SIMD vectors of 8 or 32 lanes for Numba kernels, which use them to test many windows at a time.

The compiler vectorises a loop over a whole row by itself, but not a loop over the scattered runs of
windows that a cascade has not yet rejected, nor one whose sums should stay in registers. This
module exposes LLVM's vector type to Numba, and LLVM compiles it to AVX, SSE or NEON instructions.
It contains no computer vision. Inside a kernel, vectors support + += - * / >> < > >= and `abs`,
with each other or with a scalar, and these functions. None checks array bounds.

    load(array, i)               array[i : i + 8]
    load_wide(array, i)          array[i : i + 32]
    load_runs(array, starts, i)  load(array, start + i) for each of four starts, concatenated
    gather(array, i, offsets)    array[i + offsets], for a vector of offsets below GATHER_SPAN
    store(array, i, vector)
    broadcast(scalar)            32 float32 lanes of that value
    convert(vector, dtype)       integers or float64 to np.float32, or unsigned integers to others
    where(mask, if_true, if_false)  as float32
    any_lane(mask)
    prefix_sum(vector)           the cumulative sum of eight integers
    broadcast_last(vector)       the last lane's value, in every lane
    sqrt(vector), floor(vector)
"""

import operator
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from .arrays import Array
from .compilation import inline

LANES = 8
WIDE = 4 * LANES  # lanes in a wide vector
GATHER_SPAN = 2 * LANES


class Vector(types.Type):  # type: ignore[misc, unused-ignore]
    """The Numba type of a SIMD vector.

    Parameters
    ----------
    dtype : numba.types.Type
        The type of one lane.
    count : int
        The number of lanes.
    """

    def __init__(self, dtype: Any, count: int = LANES) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"Vector({dtype}, {count})")


class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector_type: Vector) -> None:
        element = manager.lookup(vector_type.dtype).get_value_type()
        super().__init__(manager, vector_type, ir.VectorType(element, vector_type.count))


register_model(Vector)(_VectorModel)


def _shuffle_lanes(builder: Any, first: Any, second: Any, indices: list[int]) -> Any:
    """Select lanes by their indices in the concatenation of `first` and `second`."""
    return builder.shuffle_vector(
        first, second, ir.VectorType(ir.IntType(32), len(indices))(indices)
    )


def _as_vector(context: Any, builder: Any, value: Any, type_: Any, target: Vector) -> Any:
    """Return a vector unchanged, or broadcast a scalar to the type `target`."""
    if isinstance(type_, Vector):
        return value
    empty = ir.Constant(context.get_value_type(target), None)
    scalar = context.cast(builder, value, type_, target.dtype)
    first = builder.insert_element(empty, scalar, ir.IntType(32)(0))
    return _shuffle_lanes(builder, first, empty, [0] * target.count)


def _define_operator(operation: Any, instruction: str, is_comparison: bool = False) -> None:
    def infer_type(left: Any, right: Any) -> Vector | None:
        vector, other = (left, right) if isinstance(left, Vector) else (right, left)
        if isinstance(vector, Vector) and (other == vector or isinstance(other, types.Number)):
            return Vector(types.boolean, vector.count) if is_comparison else vector
        return None

    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        type_ = next(arg for arg in signature.args if isinstance(arg, Vector))
        operands = [_as_vector(context, builder, args[i], signature.args[i], type_) for i in (0, 1)]
        prefix = "f" if isinstance(type_.dtype, types.Float) else ""
        if is_comparison:
            return (builder.fcmp_ordered if prefix else builder.icmp_signed)(instruction, *operands)
        return getattr(builder, prefix + instruction)(*operands)

    type_callable(operation)(lambda context: infer_type)
    for arg_types in ((Vector, Vector), (Vector, types.Number), (types.Number, Vector)):
        lower_builtin(operation, *arg_types)(emit_ir)


_define_operator(operator.add, "add")
_define_operator(operator.iadd, "add")
_define_operator(operator.sub, "sub")
_define_operator(operator.mul, "mul")
_define_operator(operator.truediv, "div")
_define_operator(operator.rshift, "ashr")
_define_operator(operator.lt, "<", is_comparison=True)
_define_operator(operator.gt, ">", is_comparison=True)
_define_operator(operator.ge, ">=", is_comparison=True)


def _get_ptr(context: Any, builder: Any, arg_types: Any, values: Any, count: int) -> Any:
    """Return a vector pointer into array `values[0]`, at the sum of the indices `values[1:]`."""
    element = context.make_array(arg_types[0])(context, builder, values[0]).data
    for type_, index in zip(arg_types[1:], values[1:], strict=True):
        element = builder.gep(element, [context.cast(builder, index, type_, types.intp)])
    vector = context.get_value_type(Vector(arg_types[0].dtype, count))
    return builder.bitcast(element, vector.as_pointer())


def _make_load(count: int) -> Any:
    def type_load(_: Any, array: Any, index: Any) -> Any:
        def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.load(_get_ptr(context, builder, signature.args, args, count), align=1)

        return Vector(array.dtype, count)(array, index), emit_ir

    return type_load


def _type_load_runs(_: Any, array: Any, starts: Any, index: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def load_run(start: Any) -> Any:
            arg_types, values = (array, starts.dtype, index), (args[0], start, args[2])
            return builder.load(_get_ptr(context, builder, arg_types, values, LANES), align=1)

        def join_vectors(first: Any, second: Any) -> Any:
            return _shuffle_lanes(builder, first, second, list(range(2 * first.type.count)))

        a, b, c, d = map(load_run, cgutils.unpack_tuple(builder, args[1]))
        return join_vectors(join_vectors(a, b), join_vectors(c, d))

    return Vector(array.dtype, WIDE)(array, starts, index), emit_ir


@inline
def get_four_starts(starts: Array, first: int, count: int) -> tuple[int, int, int, int]:
    """Return four consecutive entries of `starts`, repeating the last if fewer remain.

    Parameters
    ----------
    starts : array of shape (count,)
        The start offset of each run.
    first : int
        Index of the first entry to return.
    count : int

    Returns
    -------
    tuple of four int
        The `starts` argument of `load_runs`.
    """
    top = count - 1
    second, third, fourth = min(first + 1, top), min(first + 2, top), min(first + 3, top)
    return starts[first], starts[second], starts[third], starts[fourth]


def _type_gather(_: Any, array: Any, index: Any, offsets: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        span = builder.load(
            _get_ptr(context, builder, (array, index), args[:2], GATHER_SPAN), align=1
        )
        indices = builder.and_(args[2], args[2].type([GATHER_SPAN - 1] * LANES))
        result = context.get_value_type(signature.return_type)(None)
        for lane in map(ir.IntType(32), range(LANES)):  # LLVM fuses these into one shuffle
            value = builder.extract_element(span, builder.extract_element(indices, lane))
            result = builder.insert_element(result, value, lane)
        return result

    return Vector(array.dtype)(array, index, offsets), emit_ir


def _type_store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = _get_ptr(context, builder, signature.args[:2], args[:2], vector.count)
        builder.store(args[2], address, align=1)

    return types.void(array, index, Vector(array.dtype, vector.count)), emit_ir


def _type_broadcast(_: Any, scalar: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _as_vector(context, builder, args[0], scalar, signature.return_type)

    return Vector(types.float32, WIDE)(scalar), emit_ir


def _type_convert(_: Any, vector: Any, dtype: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        convert = builder.sitofp if isinstance(vector.dtype, types.Integer) else builder.fptrunc
        if isinstance(dtype.instance_type, types.Integer):
            convert = (
                builder.zext
                if signature.return_type.dtype.bitwidth > vector.dtype.bitwidth
                else builder.trunc
            )
        return convert(args[0], context.get_value_type(signature.return_type))

    return Vector(dtype.instance_type, vector.count)(vector, dtype), emit_ir


def _type_where(_: Any, mask: Any, if_true: Any, if_false: Any) -> Any:
    result = Vector(types.float32, mask.count)

    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        choices = [_as_vector(context, builder, args[i], signature.args[i], result) for i in (1, 2)]
        return builder.select(args[0], *choices)

    return result(mask, if_true, if_false), emit_ir


def _type_any(_: Any, mask: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(args[0], ir.IntType(mask.count))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(mask), emit_ir


def _type_prefix_sum(_: Any, vector: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, zeros = args[0], args[0].type(None)
        for shift in (1, 2, 4):
            indices = [i - shift if i >= shift else LANES for i in range(LANES)]
            sums = builder.add(sums, _shuffle_lanes(builder, sums, zeros, indices))
        return sums

    return vector(vector), emit_ir


def _type_broadcast_last(_: Any, vector: Any) -> Any:
    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _shuffle_lanes(builder, args[0], args[0], [vector.count - 1] * vector.count)

    return vector(vector), emit_ir


def _make_llvm_call(intrinsic_name: str) -> Any:
    """Return a code generator that calls a unary floating-point LLVM intrinsic."""

    def emit_ir(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, type_ = signature.return_type, ir.FunctionType(args[0].type, [args[0].type])
        name = f"llvm.{intrinsic_name}.v{vector.count}f{vector.dtype.bitwidth}"
        return builder.call(cgutils.get_or_insert_function(builder.module, type_, name), args)

    return emit_ir


type_callable(abs)(lambda context: lambda vector: vector if isinstance(vector, Vector) else None)
lower_builtin(abs, Vector)(_make_llvm_call("fabs"))
sqrt = intrinsic(lambda _, vector: (vector(vector), _make_llvm_call("sqrt")))
floor = intrinsic(lambda _, vector: (vector(vector), _make_llvm_call("floor")))
load, load_wide = intrinsic(_make_load(LANES)), intrinsic(_make_load(WIDE))
load_runs, gather = intrinsic(_type_load_runs), intrinsic(_type_gather)
store, broadcast = intrinsic(_type_store), intrinsic(_type_broadcast)
convert, where = intrinsic(_type_convert), intrinsic(_type_where)
any_lane = intrinsic(_type_any)
prefix_sum, broadcast_last = intrinsic(_type_prefix_sum), intrinsic(_type_broadcast_last)
