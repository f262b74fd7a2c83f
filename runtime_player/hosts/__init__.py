"""What runs a cartridge and the console on one platform. No host holds a rule."""
