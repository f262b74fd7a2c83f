pytest_plugins = ["tests.xvfb"]
