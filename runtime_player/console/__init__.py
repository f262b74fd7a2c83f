"""What every game shares: input, scene and animation, in kernel Python."""
