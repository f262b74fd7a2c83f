"""The bundled games that a device can play."""

import resources

DEVICE_EXAMPLES = {
    name: path
    for name, path in resources.examples().items()
    if "\ntable " not in path.read_text(encoding="utf-8")
}
