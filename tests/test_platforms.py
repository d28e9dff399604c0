"""What decides whether the package installs, and with which kernels, on machines other than this one."""

import os
import platform
import sys
import sysconfig
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from .support import run_python, starts_process

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib  # which pytest needs there

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
WITHOUT_PSUTIL = "import sys; sys.modules['psutil'] = None; from fastpuzzles._cli import main\n"


def psutil_requirements(system, machine, python):
    environment = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    requirements = map(Requirement, PROJECT["dependencies"])
    return [r for r in requirements if r.name == "psutil" and (not r.marker or r.marker.evaluate(environment))]


@pytest.mark.parametrize(
    ("system", "machine", "python"),
    [
        *[("linux", machine, "3.12") for machine in ("armv7l", "i686", "ppc64le", "s390x", "riscv64")],
        ("win32", "x86", "3.14"),
        ("android", "aarch64", "3.13"),
        ("ios", "arm64", "3.13"),
        ("emscripten", "wasm32", "3.13"),
    ],
)
def test_psutil_is_not_required_where_it_may_have_no_wheel(system, machine, python):
    assert not psutil_requirements(system, machine, python)


@pytest.mark.parametrize("python", [f"3.{minor}" for minor in range(10, 20)])
@pytest.mark.parametrize(
    ("system", "machine"),
    [
        ("linux", "x86_64"),
        ("linux", "aarch64"),
        ("darwin", "x86_64"),
        ("darwin", "arm64"),
        ("win32", "AMD64"),
        ("win32", "ARM64"),
    ],
)
def test_psutil_is_required_for_every_python_on_the_ordinary_platforms(system, machine, python):
    assert len(psutil_requirements(system, machine, python)) == 1


@pytest.mark.parametrize(("python", "is_capped"), [("3.13", True), ("3.14", False)])
def test_windows_gets_a_psutil_with_a_32_bit_wheel_until_python_may_be_free_threaded(python, is_capped):
    (requirement,) = psutil_requirements("win32", "AMD64", python)
    assert ("7.1.2" not in requirement.specifier) == is_capped


@starts_process
def test_checking_a_program_says_that_it_needs_psutil():
    done = run_python("-c", WITHOUT_PSUTIL + "sys.exit(main(['check', 'block', '--', sys.executable]))")
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    assert message.endswith("pip install psutil")


@starts_process
@pytest.mark.parametrize(
    "call",
    [
        "f.check_blocks(f.max_block, cases=5)",
        "f.check_combos(f.max_combo, cases=5)",
        "f.check_slides(lambda board, direction: f.slide(board, direction) and None, cases=5)",
        "sys.exit(main(['generate', 'block', sys.argv[1], '--count', '2']))",
    ],
)
def test_nothing_else_needs_psutil(core, tmp_path, call):
    done = run_python("-c", f"{WITHOUT_PSUTIL}import fastpuzzles as f; {call}", tmp_path)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("machine", "flags", "tag", "kernels"),
    [
        ("arm64", "", "macosx-11.0-arm64", ["neon"]),
        ("x86_64", "", "macosx-10.15-x86_64", ["avx2", "avx512"]),
        ("arm64", "-arch x86_64", "macosx-10.15-x86_64", ["avx2", "avx512"]),
        ("arm64", "-arch arm64 -arch x86_64", "macosx-10.15-universal2", []),
    ],
)
def test_a_universal2_python_builds_the_real_kernels(monkeypatch, machine, flags, tag, kernels):
    pytest.importorskip("setuptools")
    import setup

    environment = {"ARCHFLAGS": flags}
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(
        sysconfig, "get_platform", lambda: environment.get("_PYTHON_HOST_PLATFORM", "macosx-10.15-universal2")
    )
    setup.build_for_one_mac_architecture()
    assert sysconfig.get_platform() == tag
    assert environment["ARCHFLAGS"] == (flags or f"-arch {machine}")
    assert [
        name for name in setup.INSTRUCTION_SETS if setup.suits_this_machine(setup.KERNELS + name)
    ] == kernels


@pytest.mark.parametrize("target", ["android-24-arm64_v8a", "ios-13.0-arm64-iphoneos"])
def test_a_phone_gets_the_neon_kernel(monkeypatch, target):
    pytest.importorskip("setuptools")
    import setup

    monkeypatch.setattr(sysconfig, "get_platform", lambda: target)
    assert [name for name in setup.INSTRUCTION_SETS if setup.suits_this_machine(setup.KERNELS + name)] == [
        "neon"
    ]


def test_an_int_is_not_mistaken_for_one_that_had_its_address(core):
    """Before Python 3.12, the reader remembers ints by their addresses."""
    for turn in range(5000):
        exponent = 9 + turn % 37
        assert core.max_block([[1 << exponent] * 2], 0) == 1 << exponent
