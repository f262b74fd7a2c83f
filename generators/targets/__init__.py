"""The printers, which write a kernel program for one kind of machine."""
