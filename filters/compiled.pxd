# Names for array types, as `cython.locals` takes no other. Const ones are only read.
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

ctypedef const uint8_t[::1] ConstU8
ctypedef const uint16_t[::1] ConstU16
ctypedef const uint32_t[::1] ConstU32
ctypedef const uint64_t[::1] ConstU64
ctypedef const int32_t[::1] ConstI32
ctypedef const int64_t[::1] ConstI64
ctypedef const float[::1] ConstF32
ctypedef const double[::1] ConstF64
ctypedef const float[:, ::1] ConstTableF32

ctypedef uint8_t[::1] U8
ctypedef uint16_t[::1] U16
ctypedef uint32_t[::1] U32
ctypedef uint64_t[::1] U64
ctypedef int16_t[::1] I16
ctypedef int32_t[::1] I32
ctypedef int64_t[::1] I64
ctypedef float[::1] F32
ctypedef double[::1] F64
