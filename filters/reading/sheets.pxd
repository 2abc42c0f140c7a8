cimport cython

@cython.locals(css=str, text=str, names=frozenset, rules_of=dict, nodes=list, applied=dict)
cpdef dict apply_sheets(tree, matcher, layout)

@cython.locals(text=str)
cpdef list _entries(str sheet, str media, layout)

@cython.locals(text=str, edge=str, prelude=str)
cdef list _blocks(str sheet, str media)

@cython.locals(selectors=str)
cdef _inner(outer, str prelude)
