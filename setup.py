"""Builds the compiled core. Everything else about the package is in pyproject.toml."""

import os
import platform
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src")
# One copy of Cython's memoryview and function machinery, not one in every module.
SHARED_UTILITIES = "fastpuzzles._cython_runtime"
# For tests: every memoryview index is checked, and sanitizers see signed overflow.
CHECKED = os.environ.get("FASTPUZZLES_CHECKED") == "1"
# For tests: the AVX-512 kernel runs on SIMDe's emulation.
EMULATE_AVX512 = os.environ.get("FASTPUZZLES_EMULATE_AVX512") == "1"
# For tests: gcov counts the calls of every function, so none is inlined.
COVERAGE = os.environ.get("FASTPUZZLES_COVERAGE") == "1"
PURE_PYTHON = os.environ.get("FASTPUZZLES_PURE_PYTHON") == "1"

KERNELS = "fastpuzzles._blocks.kernels."
# Each of these kernels is built only for its architecture, with its flags for GCC or Clang and for MSVC.
# It is loaded only on a processor that has its instructions.
INSTRUCTION_SETS = {
    "avx2": (("x86_64", "amd64"), ["-mavx2"], ["/arch:AVX2"]),
    "avx512": (("x86_64", "amd64"), ["-mavx2", "-mavx512bw", "-mavx512vl", "-mavx512vbmi"], ["/arch:AVX512"]),
    "neon": (("aarch64", "arm64"), [], []),
}
# A kernel's sweeps are fast only once they are inlined where their sizes are constants, and unrolled.
UNROLLING = [
    "-DCYTHON_INLINE=inline __attribute__((always_inline, unused))",
    "--param=max-completely-peel-times=20",
    "--param=max-completely-peeled-insns=1000",
]

NO_CORE = """{error}

fastpuzzles could not compile its core, which needs a C compiler and Python's header files.
For the pure-Python version instead, which is often thousands of times slower, set the
environment variable FASTPUZZLES_PURE_PYTHON=1 and install again with --no-cache-dir.
"""


class BuildCore(build_ext):
    optimization = ("-O1", "-g") if CHECKED else ("-O3", "-g0")

    def run(self):
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            raise SystemExit(NO_CORE.format(error=error)) from error

    def build_extensions(self):
        if self.compiler.compiler_type == "msvc" and not self.compiler.initialized:
            self.compiler.initialize()  # before the parallel builds race to do it
        for extension in self.extensions:
            extension.extra_compile_args += self.flags(extension.name)
            extension.extra_link_args += ["--coverage"] if COVERAGE else []
        super().build_extensions()

    def flags(self, module):
        _, kernel_flags, msvc_kernel_flags = INSTRUCTION_SETS.get(module.removeprefix(KERNELS), ((), [], []))
        if self.compiler.compiler_type == "msvc":
            return msvc_kernel_flags + ["/DCYTHON_INLINE=__forceinline"] * module.startswith(KERNELS)
        flags = list(self.optimization)
        if EMULATE_AVX512 and kernel_flags:
            flags += ["-DFASTPUZZLES_EMULATE_AVX512", "-mavx2", "-Wno-psabi"]
        elif COVERAGE:
            flags += [*kernel_flags, "-O0", "--coverage"]
        elif module.startswith(KERNELS):
            flags += [*kernel_flags, *UNROLLING]
        if self.compiler.compiler_type == "mingw32":
            flags.append("-Wa,-muse-unaligned-vector-move")  # it cannot align the stack for AVX
        # Fused multiply-adds would round differently, and so steer some searches to another path.
        # Python's own flags make integers wrap, which slows indexing and hides overflow from the sanitizers.
        return [*flags, "-fno-wrapv", "-fstrict-overflow", "-ffp-contract=off", "-Wno-unused-function"]


def build_for_one_mac_architecture():
    """A universal2 Python compiles for both processors at once, which suits only the portable kernel."""
    if not sysconfig.get_platform().endswith("universal2"):
        return
    architectures = set(os.environ.get("ARCHFLAGS", "").split()) - {"-arch"} or {platform.machine()}
    if len(architectures) > 1 or "_PYTHON_HOST_PLATFORM" in os.environ:
        return  # both were asked for
    (architecture,) = architectures
    oldest_macos = sysconfig.get_platform().split("-")[1]
    if architecture == "arm64" and oldest_macos.startswith("10."):
        oldest_macos = "11.0"  # the first for that processor
    os.environ["ARCHFLAGS"] = f"-arch {architecture}"
    os.environ["_PYTHON_HOST_PLATFORM"] = f"macosx-{oldest_macos}-{architecture}"  # which names the wheel too


def suits_this_machine(module):
    if module.removeprefix(KERNELS) not in INSTRUCTION_SETS:
        return True
    architectures, _, _ = INSTRUCTION_SETS[module.removeprefix(KERNELS)]
    # Android's name ends in arm64_v8a, and that of iOS in arm64-iphoneos.
    return any(architecture in sysconfig.get_platform() for architecture in architectures)


def translate(modules, build_dir, checked, **options):
    """Turn Cython into C. The tests' probes are built with this too."""
    from Cython.Build import cythonize

    for module in modules:
        module.include_dirs = [str(SOURCE)]
        module.depends = [path.as_posix() for path in sorted(SOURCE.rglob("*.h"))]
    directives = {
        "language_level": 3,
        "boundscheck": checked,
        "initializedcheck": checked,
        "wraparound": False,
        "cdivision": True,
        "annotation_typing": False,
        "auto_pickle": False,
        "show_performance_hints": False,
        "freethreading_compatible": True,
    }
    return cythonize(
        modules, build_dir=build_dir, include_path=[str(SOURCE)], compiler_directives=directives, **options
    )


def extensions():
    modules = [
        Extension(".".join(path.relative_to(SOURCE).with_suffix("").parts), [path.as_posix()])
        for path in sorted(SOURCE.rglob("*.pyx"))
    ]
    modules = [module for module in modules if suits_this_machine(module.name)]
    runtime = Extension(SHARED_UTILITIES, ["src/fastpuzzles/_cython_runtime.c"])
    build_dir = "build/checked" if CHECKED else "build/cython"
    return translate([*modules, runtime], build_dir, CHECKED, shared_utility_qualified_name=SHARED_UTILITIES)


if __name__ == "__main__":
    build_for_one_mac_architecture()
    setup(
        ext_modules=[] if PURE_PYTHON else extensions(),
        cmdclass={"build_ext": BuildCore},
        options={"build_ext": {"parallel": os.cpu_count()}},
    )
