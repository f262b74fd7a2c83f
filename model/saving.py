"""Writes a file whole or not at all.

Exported scripts carry this module, so it needs only the standard library.
"""

import os
import shutil
from pathlib import Path
from secrets import token_hex


def write_atomically(path: Path, data: bytes, *, executable: bool = False) -> None:
    """Whatever goes wrong, the path holds all of its old content or all of the new."""
    target = path.resolve()
    draft = target.with_name(f".{token_hex(8)}.tmp")
    mode = 0o777 if executable else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
