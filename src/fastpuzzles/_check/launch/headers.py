"""A stand-in for <bits/stdc++.h>, which contest programs include and only GCC's library has."""

from pathlib import Path

HEADERS = """
    algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes climits cmath compare complex
    concepts cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list fstream functional
    initializer_list iomanip ios iostream istream iterator limits list map memory numbers numeric optional
    ostream queue random ranges regex set span sstream stack stdexcept string string_view tuple type_traits
    unordered_map unordered_set utility valarray variant vector
"""


def write_stand_in(build: Path) -> Path:
    """Return the folder to search for it."""
    folder = build / "include"
    (folder / "bits").mkdir(parents=True, exist_ok=True)
    lines = [f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in HEADERS.split()]
    (folder / "bits" / "stdc++.h").write_text("".join(lines), "ascii")
    return folder
