"""Compiles each module that has a .pxd beside it. All else is in pyproject.toml.

Without a C compiler the install still succeeds, and those modules run as the Python they are.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Bounds checks stay on, as these loops read strangers' text.
DIRECTIVES = {"language_level": 3, "annotation_typing": False, "infer_types": True}
DIRECTIVES |= {"wraparound": False, "initializedcheck": False}

sources = [path.with_suffix(".py") for path in sorted(Path("filters").rglob("*.pxd"))]
extensions = cythonize(
    [
        Extension(".".join(path.with_suffix("").parts), [str(path)], extra_compile_args=["-g0"])
        for path in sources
    ],
    build_dir="build/cython",
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True
setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
