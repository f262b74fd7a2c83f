"""The Qt host."""
